//! The macros that turn the rows of `tags.rs` into code that stores and restores a type.

/// One field, from its row in a table.
macro_rules! restored_field {
    ($value:ident, $reading:ident, $tag:literal $(or($default:expr))? $(outside($margin:expr))? $(in $range:expr)?) => {
        match $value.field($tag) {
            $(Value::Nothing => $default,)?
            field => $reading
                .restore_outside(0 $(+ $margin)?, field)
                $(.and_then(|found| stored::within(found, $range)))??,
        }
    };
}

/// Stores a struct as a record. Every field needs a row, or it does not build.
macro_rules! stored_struct {
    ($type:ident { $(
        $tag:literal => $field:ident $(or($default:expr))? $(outside($margin:expr))? $(in $range:expr)?
    ),* $(,)? }) => {
        impl Stored for $type {
            fn store(&self) -> Value {
                let Self { $($field),* } = self;
                Value::Record(vec![$(($tag, $field.store())),*])
            }

            fn restore(value: &Value, reading: &mut ReadContext) -> Result<Self, Unreadable> {
                reading.enter(value, const { stored::last_tag(&[$($tag),*]) })?;
                Ok(Self {
                    $($field: rows::restored_field!(value, reading, $tag $(or($default))? $(outside($margin))? $(in $range)?)),*
                })
            }
        }
    };
}

/// Stores a variant as its number and its fields. Every variant and field needs a row, or it does not
/// build. What follows `else` stands in for a variant that is not known.
macro_rules! stored_enum {
    ($type:ident { $(
        $number:literal => $variant:ident
            $(($inner:ident $(in $inner_range:expr)?))?
            $({ $(
                $tag:literal => $field:ident $(or($default:expr))? $(outside($margin:expr))? $(in $range:expr)?
            ),* $(,)? })?
    ),* $(,)? } $(else $stand_in:expr)?) => {
        impl Stored for $type {
            fn store(&self) -> Value {
                match self {
                    $(Self::$variant $(($inner))? $({ $($field),* })? => {
                        Value::variant($number, vec![$((1, $inner.store()))? $($(($tag, $field.store())),*)?])
                    })*
                }
            }

            #[deny(unreachable_patterns, reason = "two variants have the same number")]
            fn restore(value: &Value, reading: &mut ReadContext) -> Result<Self, Unreadable> {
                let known = |reading: &mut ReadContext| match reading.enter(value, Tag::MAX)? {
                    $($number => {
                        const TAGS: &[Tag] = &[$({ stringify!($inner); 1 })? $($($tag),*)?];
                        reading.enter(value, const { stored::last_tag(TAGS) })?;
                        $(let $inner = rows::restored_field!(value, reading, 1 $(in $inner_range)?);)?
                        Ok(Self::$variant $(($inner))? $({ $(
                            $field: rows::restored_field!(value, reading, $tag $(or($default))? $(outside($margin))? $(in $range)?)
                        ),* })?)
                    })*
                    _ => reading.unknown(),
                };
                stored::if_known(known(reading))?$(.or(Some($stand_in)))?.ok_or(Unreadable::Unknown)
            }
        }
    };
}

/// Like [`stored_struct`], for the scene, whose info, deck, contents and events are stored apart.
/// An `or` may use the contents, by the name that comes first.
macro_rules! stored_scene {
    ($contents:ident; $(
        $tag:literal => $field:ident $(or($default:expr))? $(outside($margin:expr))? $(in $range:expr)?
    ),* $(,)?) => {
        pub fn store_scene(scene: &Scene) -> Value {
            let Scene { $($field,)* info: _, deck: _, contents: _, events: _ } = scene;
            Value::Record(vec![$(($tag, $field.store())),*])
        }

        pub fn restore_scene(
            value: &Value,
            reading: &mut ReadContext,
            (info, deck, $contents): (Arc<MatchInfo>, Arc<Deck>, Grid<TileContent>),
            events: Vec<Event>,
        ) -> Result<Scene, Unreadable> {
            reading.enter(value, const { stored::last_tag(&[$($tag),*]) })?;
            Ok(Scene {
                $($field: rows::restored_field!(value, reading, $tag $(or($default))? $(outside($margin))? $(in $range)?),)*
                info, deck, contents: $contents, events,
            })
        }
    };
}

pub(super) use {restored_field, stored_enum, stored_scene, stored_struct};
