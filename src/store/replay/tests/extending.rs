//! Replays from newer and older versions of format 2.

use super::*;
use crate::scene::{Event, GameKind, Motion, Theme, Tile, TileContent, TilePos};
use crate::store::replay::file::Packed;
use crate::store::replay::format2::{self, EditFinder, OPENING, SETUP, Summary};
use crate::store::replay::rows::{self, stored_struct};
use crate::store::replay::stored::{self, ReadContext, Stored, Unreadable};
use crate::store::replay::tags::store_scene;
use crate::store::replay::value::Value;

/// A number that no tag, variant or kind of part will have for a long while.
const UNKNOWN: u16 = 900;

/// A block's values, to be changed as another version would have written them.
struct Written {
    setup: Value,
    summary: Value,
    contents: Value,
    /// By tick: the scene and the tiles that changed.
    states: Vec<Value>,
    events: Vec<Value>,
}

impl Written {
    /// A second of play, in which no tile changes.
    fn busy() -> (Vec<Scene>, Self) {
        let first = &SHORT.0[0];
        let still = |scene: &Scene| Scene { contents: first.contents.clone(), ..scene.clone() };
        let scenes: Vec<Scene> = SHORT.0[..60].iter().map(still).collect();
        let landmarks = vec![(0, Landmark::Death)];
        let written = Self {
            setup: Value::record([first.info.store(), first.deck.store()]),
            summary: Summary { unpacked_length: 1 << 20, frames: 60, landmarks }.store(),
            contents: first.contents.store(),
            states: scenes.iter().map(|scene| Value::record([store_scene(scene), Value::Nothing])).collect(),
            events: scenes.iter().map(|scene| scene.events.store()).collect(),
        };
        (scenes, written)
    }

    fn into_parts(self) -> Vec<Vec<u8>> {
        let mut edit_finder = EditFinder::default();
        self.states.into_iter().for_each(|state| edit_finder.add(state));
        let content = Value::record([self.contents, edit_finder.take_edits(), Value::List(self.events)]);
        let block = [
            Value::Number(OPENING).to_bytes(),
            self.summary.to_bytes(),
            Packed::new(&content.to_bytes()).deflated,
        ];
        vec![format2::part(SETUP, Summary::default(), &self.setup.to_bytes()), block.concat()]
    }
}

/// The scenes, and whether the reader says that it left something out.
fn read(parts: &[Vec<u8>]) -> (Vec<Scene>, bool) {
    let mut replay = opened(&file_of(2, parts)).unwrap();
    assert_eq!(replay.ending(), &Ending::Whole);
    assert!(replay.frames_of(Landmark::Death).eq([0]));
    (scenes_of(&mut replay), replay.has_skipped())
}

/// What lies down `path`: a tag in each record, and an index in each list.
fn at<'a>(value: &'a mut Value, path: &[u16]) -> &'a mut Value {
    path.iter().fold(value, |value, &step| match value {
        Value::List(items) => &mut items[usize::from(step)],
        Value::Record(fields) => &mut fields.iter_mut().find(|(tag, _)| *tag == step).unwrap().1,
        other => panic!("{other:?} has no {step}"),
    })
}

fn prepend(list: &mut Value, item: Value) {
    let Value::List(items) = list else { panic!("{list:?} is no list") };
    items.insert(0, item);
}

fn unknown_variant() -> Value {
    Value::variant(UNKNOWN.into(), vec![(1, Value::Text("?".into())), (2, (-5000, 5000).store())])
}

fn add_to_every_record(value: &mut Value, field: &Value) {
    match value {
        Value::List(items) => items.iter_mut().for_each(|item| add_to_every_record(item, field)),
        Value::Record(fields) => {
            fields.iter_mut().for_each(|(_, inner)| add_to_every_record(inner, field));
            fields.push((UNKNOWN, field.clone()));
        }
        _ => {}
    }
}

#[test]
fn with_nothing_new_nothing_is_skipped() {
    let (scenes, written) = Written::busy();
    assert!(read(&written.into_parts()) == (scenes, false));
}

#[test]
fn unknown_parts_are_skipped() {
    let (scenes, written) = Written::busy();
    let unknown = [Value::Number(UNKNOWN.into()).to_bytes(), vec![0xff; 99]].concat();
    let parts = written.into_parts().into_iter().flat_map(|part| [unknown.clone(), part, unknown.clone()]);
    assert!(read(&parts.collect::<Vec<_>>()) == (scenes, true));
}

#[test]
fn unknown_fields_are_skipped_wherever_they_are() {
    let (scenes, mut written) = Written::busy();
    for value in [&mut written.setup, &mut written.summary, &mut written.contents] {
        add_to_every_record(value, &unknown_variant());
    }
    for (tick, (state, events)) in (0..).zip(written.states.iter_mut().zip(&mut written.events)) {
        // Actors of a new kind, which come, move and go.
        let actor = |born: i32| Value::record([(born * 9, tick * 20).store(), (tick - born).store()]);
        let actors = Value::List((tick / 20..tick / 10).map(actor).collect());
        add_to_every_record(state, &actors);
        add_to_every_record(events, &actors);
    }
    assert!(read(&written.into_parts()) == (scenes, true));
}

#[test]
fn unknown_events_mutators_and_landmarks_are_left_out_of_their_lists() {
    let (scenes, mut written) = Written::busy();
    let mut known_with_unknown_direction =
        Event::Shot { seat: 0, direction: crate::scene::Direction::Up }.store();
    *at(&mut known_with_unknown_direction, &[2]) = Value::Number(UNKNOWN.into());
    for events in &mut written.events {
        prepend(events, unknown_variant());
        prepend(events, known_with_unknown_direction.clone());
    }
    prepend(at(&mut written.setup, &[1, 3]), Value::Number(UNKNOWN.into()));
    prepend(at(&mut written.summary, &[3]), Value::List(vec![Value::Number(0), unknown_variant()]));
    assert!(read(&written.into_parts()) == (scenes, true));
}

#[test]
fn other_unknown_variants_have_stand_ins() {
    let (scenes, mut written) = Written::busy();
    let (seat, _) = scenes[0].marines().next().unwrap();
    for path in [&[1, 2][..], &[2, 3], &[2, 5, 3, 0]] {
        *at(&mut written.setup, path) = unknown_variant();
    }
    *at(&mut written.contents, &[3, 0]) = unknown_variant();
    for path in [&[1, 6][..], &[1, 7, seat as u16, 6, 1, 11]] {
        *at(&mut written.states[0], path) = unknown_variant();
    }
    let (read, skipped) = read(&written.into_parts());
    let (scene, corner) = (&read[0], TilePos::new(0, 0));
    assert!(skipped);
    assert_eq!((scene.info.kind, scene.deck.theme, scene.outcome), (GameKind::Party, Theme::Steel, None));
    assert_eq!((scene.deck.tiles[corner], scene.contents[corner]), (Tile::Floor, TileContent::Nothing));
    assert_eq!(scene.players[seat].marine().unwrap().motion, Motion::Standing);
    assert_eq!(read[1].players, scenes[1].players);
}

#[test]
fn fields_that_an_older_replay_lacks_are_empty_or_as_their_row_says() {
    #[derive(Debug, PartialEq)]
    struct Grown {
        age: u32,
        armed: bool,
        target: Option<TilePos>,
        eggs: Vec<TilePos>,
        hits: u8,
    }
    stored_struct!(Grown { 1 => age, 2 => armed, 3 => target, 4 => eggs, 5 => hits or(3) in 1.. });

    let older = Value::Record(vec![(1, Value::Number(7))]);
    let grown = Grown { age: 7, armed: false, target: None, eggs: Vec::new(), hits: 3 };
    let mut reading = ReadContext::WIDEST;
    assert_eq!((reading.restore(&older), reading.skipped), (Ok(grown), false));
}
