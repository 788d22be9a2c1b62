//! The type that a replay stores, and its bytes, which are CBOR.
//!
//! A value describes itself, so it can be read, followed from tick to tick and passed over without
//! knowing what it means.

use minicbor::data::Type;
use minicbor::encode::{self, Write};
use minicbor::{Decoder, Encode, Encoder};

/// The number of a field in a record.
pub type Tag = u16;

/// The field that holds a variant's own number. Other fields count from 1.
pub const VARIANT: Tag = 0;

/// The most values in a value, counting itself. It bounds the memory that one takes.
pub const MOST_VALUES: usize = 1 << 19;
const DEEPEST: usize = 24;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Value<N = i64> {
    #[default]
    Nothing,
    Number(N),
    Text(String),
    List(Vec<Self>),
    /// In rising order of tag.
    Record(Vec<(Tag, Self)>),
}

impl<N> Value<N> {
    /// The same shape, with each number converted.
    pub fn map<M>(&self, convert: &impl Fn(&N) -> M) -> Value<M> {
        match self {
            Self::Nothing => Value::Nothing,
            Self::Number(number) => Value::Number(convert(number)),
            Self::Text(text) => Value::Text(text.clone()),
            Self::List(items) => Value::List(items.iter().map(|item| item.map(convert)).collect()),
            Self::Record(fields) => {
                Value::Record(fields.iter().map(|(tag, field)| (*tag, field.map(convert))).collect())
            }
        }
    }

    /// As [`Self::map`], in the storage of `copy` wherever that has the same shape.
    pub fn map_into<M>(&self, copy: &mut Value<M>, convert: &impl Fn(&N) -> M) {
        match (self, copy) {
            (Self::Number(number), Value::Number(copy)) => *copy = convert(number),
            (Self::Nothing, Value::Nothing) => {}
            (Self::List(items), Value::List(copies)) => {
                copies.resize_with(items.len(), || Value::Nothing);
                (0..items.len()).for_each(|index| items[index].map_into(&mut copies[index], convert));
            }
            (Self::Record(fields), Value::Record(copies)) if fields.len() == copies.len() => {
                for (index, (tag, field)) in fields.iter().enumerate() {
                    copies[index].0 = *tag;
                    field.map_into(&mut copies[index].1, convert);
                }
            }
            (_, copy) => *copy = self.map(convert),
        }
    }

    /// How many values it holds, counting itself. One that nests too deeply is over [`MOST_VALUES`].
    pub fn size(&self) -> usize {
        self.size_at(0)
    }

    fn size_at(&self, depth: usize) -> usize {
        let add = |sum: usize, inner: &Self| sum.saturating_add(inner.size_at(depth + 1));
        match self {
            _ if depth > DEEPEST => usize::MAX,
            Self::List(items) => items.iter().fold(1, add),
            Self::Record(fields) => fields.iter().map(|(_, field)| field).fold(1, add),
            _ => 1,
        }
    }
}

impl Value {
    /// A record whose fields are tagged 1, 2, 3 and so on.
    pub fn record(fields: impl IntoIterator<Item = Self>) -> Self {
        Self::Record((1..).zip(fields).collect())
    }

    /// A variant with no fields is just its number.
    pub fn variant(number: i64, mut fields: Vec<(Tag, Self)>) -> Self {
        if fields.is_empty() {
            return Self::Number(number);
        }
        fields.insert(0, (VARIANT, Self::Number(number)));
        Self::Record(fields)
    }

    /// `Nothing` if there is no such field.
    pub fn field(&self, tag: Tag) -> &Self {
        let Self::Record(fields) = self else { return &Self::Nothing };
        fields.iter().find(|(found, _)| *found == tag).map_or(&Self::Nothing, |(_, field)| field)
    }

    pub fn has_fields_after(&self, tag: Tag) -> bool {
        matches!(self, Self::Record(fields) if fields.last().is_some_and(|(last, _)| *last > tag))
    }

    /// The fields tagged 1 to `COUNT`.
    pub fn into_fields<const COUNT: usize>(self) -> [Self; COUNT] {
        let mut wanted = [const { Self::Nothing }; COUNT];
        if let Self::Record(fields) = self {
            for (tag, field) in fields {
                if let Some(slot) = wanted.get_mut(usize::from(tag).wrapping_sub(1)) {
                    *slot = field;
                }
            }
        }
        wanted
    }

    pub fn into_list(self) -> Option<Vec<Self>> {
        if let Self::List(items) = self { Some(items) } else { None }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        minicbor::to_vec(self).expect("memory can be written")
    }

    /// Takes one value off the front of `bytes`.
    pub fn read(bytes: &mut &[u8]) -> Option<Self> {
        let (mut from, mut allowance) = (Decoder::new(bytes), MOST_VALUES);
        let value = Self::decode(&mut from, 0, &mut allowance)?;
        *bytes = &bytes[from.position()..];
        Some(value)
    }

    fn decode(from: &mut Decoder, depth: usize, allowance: &mut usize) -> Option<Self> {
        *allowance = allowance.checked_sub(1).filter(|_| depth <= DEEPEST)?;
        // A length is never used to reserve memory, since a damaged one can be anything.
        Some(match from.datatype().ok()? {
            Type::Null => from.null().ok().map(|()| Self::Nothing)?,
            Type::String => Self::Text(from.str().ok()?.to_owned()),
            Type::Array => {
                let items = (0..from.array().ok()??).map(|_| Self::decode(from, depth + 1, allowance));
                Self::List(items.collect::<Option<_>>()?)
            }
            Type::Map => {
                let fields = (0..from.map().ok()??)
                    .map(|_| Some((from.u16().ok()?, Self::decode(from, depth + 1, allowance)?)));
                let fields: Vec<_> = fields.collect::<Option<_>>()?;
                fields.is_sorted_by(|a, b| a.0 < b.0).then_some(Self::Record(fields))?
            }
            _ => Self::Number(from.i64().ok()?),
        })
    }
}

impl Encode<()> for Value {
    fn encode<W: Write>(&self, to: &mut Encoder<W>, (): &mut ()) -> Result<(), encode::Error<W::Error>> {
        match self {
            Self::Nothing => to.null()?.ok(),
            Self::Number(number) => to.i64(*number)?.ok(),
            Self::Text(text) => to.str(text)?.ok(),
            Self::List(items) => to.encode(items)?.ok(),
            Self::Record(fields) => {
                to.map(fields.len() as u64)?;
                fields.iter().try_for_each(|(tag, field)| to.u16(*tag)?.encode(field)?.ok())
            }
        }
    }
}
