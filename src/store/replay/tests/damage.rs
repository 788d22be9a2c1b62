//! Files that are cut, damaged or made to exhaust the reader, in each format.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use ratatui::layout::Rect;

use super::recording::whole_fight;
use super::*;
use crate::store::EventLog;
use crate::store::replay::file::{LARGEST_PART, Packed};
use crate::store::replay::format2::{self, MOST_SEQUELS, OPENING, SETUP, Summary};
use crate::store::replay::value::Value;
use crate::store::tests::damage::damaged;
use crate::view::{Depth, Look, Renderer};

/// A file of three blocks in each format, and the frames on which they end.
fn both_formats() -> [(Vec<u8>, [usize; 3]); 2] {
    let old = file_of(1, &parts_of(&sample("replays/format1-party"))[..3]);
    [(old, [120, 240, 360]), (SHORT.1.clone(), [120, 240, 300])]
}

#[test]
fn a_file_cut_anywhere_plays_its_whole_blocks() {
    for (bytes, ends) in both_formats() {
        let mut lengths: Vec<usize> = (0..bytes.len())
            .step_by(29)
            .chain([bytes.len() - 1])
            .filter_map(|cut| opened(&bytes[..cut]).ok())
            .inspect(|replay| assert_eq!(replay.ending(), &Ending::CutShort))
            .map(|replay| replay.frames())
            .collect();
        lengths.dedup();
        assert_eq!(lengths, ends);
    }
}

#[test]
fn a_flipped_bit_is_noticed_and_what_is_before_it_plays() {
    for (mut bytes, _) in both_formats() {
        let in_the_last_block = bytes.len() - END_MARK.len() - 5;
        bytes[in_the_last_block] ^= 1;
        let replay = opened(&bytes).unwrap();
        assert_eq!(replay.frames(), 240);
        assert!(matches!(replay.ending(), Ending::Damaged(error) if error.message.contains("from 0:04")));
    }
}

#[test]
fn a_newer_format_is_refused_by_name() {
    let error = opened(&file_of(7, &[])).err().unwrap();
    assert!(error.message.contains("format 7 is newer"), "{error}");
}

fn one_frame() -> Summary {
    Summary { frames: 1, ..Summary::default() }
}

#[test]
fn a_small_file_that_unpacks_past_the_limit_is_refused() {
    let zeros = vec![0; LARGEST_PART];
    let new =
        [vec![parts_of(&SHORT.1).remove(0)], vec![format2::part(OPENING, one_frame(), &zeros); 65]].concat();
    for bytes in [file_of(1, &vec![format1_part(&zeros); 65]), file_of(2, &new)] {
        let error = opened(&bytes).err().unwrap();
        assert!(error.message.contains("256 MiB"), "{error}");
    }
}

#[test]
fn a_sequel_to_nothing_and_too_many_in_a_row_are_damage() {
    let [setup, opening, sequel, _] = &parts_of(&SHORT.1)[..] else { panic!("three blocks follow a setup") };
    let error = opened(&file_of(2, &[setup.clone(), sequel.clone()])).err().unwrap();
    assert!(error.message.contains("damaged from 0:00"), "{error}");
    let endless = [vec![setup.clone(), opening.clone()], vec![sequel.clone(); 99]].concat();
    let replay = opened(&file_of(2, &endless)).unwrap();
    assert!(matches!(replay.ending(), Ending::Damaged(_)) && replay.frames() == 120 * (1 + MOST_SEQUELS));
}

#[test]
fn endless_nesting_and_false_lengths_are_damage() {
    let longest_list = [&[0x9b][..], &[0xff; 8], &vec![0; 1 << 20]].concat();
    for content in [vec![0x81; 1 << 20], longest_list] {
        let parts = [parts_of(&SHORT.1).remove(0), format2::part(OPENING, one_frame(), &content)];
        assert!(opened(&file_of(2, &parts)).err().unwrap().message.contains("damaged from 0:00"));
    }
}

/// Sends every scene that the reader lets through to everything that reads scenes.
fn play_through(bytes: &[u8], depth: Depth) {
    let Ok(mut replay) = opened(bytes) else { return };
    let mut renderer = Renderer::new(Look { depth, calm: false });
    let mut buffer = crate::view::Frame::empty(Rect::new(0, 0, 80, 24));
    let mut log = EventLog::new(std::io::sink());
    for frame in 0..replay.frames() {
        let Ok(scene) = replay.scene(frame) else { return };
        assert!(!scene.deck.name.chars().any(char::is_control));
        log.write(scene).unwrap();
        renderer.observe(scene);
        // Drawing is slow.
        if frame % 59 == 1 {
            renderer.draw(scene, buffer.area, &mut buffer);
        }
    }
}

/// A block of format 1: its frames, its landmarks, and its content's length and deflated bytes.
type Format1Block = (u8, Vec<(u8, u8)>, u32, Vec<u8>);

fn format1_part(content: &[u8]) -> Vec<u8> {
    let Packed { length, deflated } = Packed::new(content);
    postcard::to_stdvec::<Format1Block>(&(120, Vec::new(), length, deflated)).unwrap()
}

fn format1_content() -> Vec<u8> {
    let part = parts_of(&sample("replays/format1-mutators")).remove(1);
    let (_, _, length, deflated): Format1Block = postcard::from_bytes(&part).unwrap();
    Packed { length, deflated }.unpacked().unwrap()
}

/// The unpacked setup and first block of a busy match, and of a scene with everything in it.
static FORMAT2_CONTENTS: LazyLock<[[Vec<u8>; 2]; 2]> = LazyLock::new(|| {
    let fight = whole_fight();
    let lasting = Scene { tick: 1, events: Vec::new(), ..fight.clone() };
    [contents_of(&played(4, wild(), 1, 720)[600..]), contents_of(&[fight, lasting])]
});

fn contents_of(scenes: &[Scene]) -> [Vec<u8>; 2] {
    let parts = parts_of(&recorded(scenes));
    [0, 1].map(|index| {
        let mut rest = &*parts[index];
        let _kind_and_summary = [Value::read(&mut rest), Value::read(&mut rest)];
        Packed { length: LARGEST_PART as u32, deflated: rest.to_vec() }.unpacked().unwrap()
    })
}

fn format2_file([setup, block]: &[Vec<u8>; 2]) -> Vec<u8> {
    let summary = Summary { frames: 120, ..Summary::default() };
    file_of(2, &[format2::part(SETUP, Summary::default(), setup), format2::part(OPENING, summary, block)])
}

fn numbers_in(value: &mut Value) -> Vec<&mut i64> {
    match value {
        Value::Number(number) => vec![number],
        Value::List(items) => items.iter_mut().flat_map(numbers_in).collect(),
        Value::Record(fields) => fields.iter_mut().flat_map(|(_, field)| numbers_in(field)).collect(),
        Value::Nothing | Value::Text(_) => Vec::new(),
    }
}

#[test]
fn the_files_that_are_damaged_below_play_when_they_are_not() {
    for bytes in [
        file_of(1, &[format1_part(&format1_content())]),
        format2_file(&FORMAT2_CONTENTS[0]),
        format2_file(&FORMAT2_CONTENTS[1]),
    ] {
        assert!(opened(&bytes).unwrap().scene(0).is_ok());
    }
}

fn any_depth() -> impl Strategy<Value = Depth> {
    select(vec![Depth::Truecolor, Depth::Ascii])
}

proptest! {
    #![proptest_config(crate::seeds::config(200))]

    #[test]
    fn a_damaged_file_never_panics(
        bytes in prop_oneof![damaged(sample("match")), damaged(SHORT.1.clone())],
    ) {
        play_through(&bytes, Depth::Truecolor);
    }

    // The checksum stops nearly all damage, so the rest put it behind a good one.

    #[test]
    fn damage_inside_format_1_never_panics(content in damaged(format1_content()), depth in any_depth()) {
        play_through(&file_of(1, &[format1_part(&content)]), depth);
    }

    #[test]
    fn damage_inside_format_2_never_panics(
        (part, content) in (0..2_usize).prop_flat_map(|part| (Just(part), damaged(FORMAT2_CONTENTS[0][part].clone()))),
        depth in any_depth(),
    ) {
        let mut contents = FORMAT2_CONTENTS[0].clone();
        contents[part] = content;
        play_through(&format2_file(&contents), depth);
    }

    #[test]
    fn a_wrong_number_in_format_2_never_panics(
        source in 0..2_usize,
        part in select(vec![0, 1, 1, 1]),
        place in any::<Index>(),
        wrong in prop_oneof![-2..30_i64, select(vec![255, 1 << 15, 1 << 26, -(1 << 26), i64::MAX, i64::MIN])],
        depth in any_depth(),
    ) {
        let mut contents = FORMAT2_CONTENTS[source].clone();
        let mut value = Value::read(&mut &*contents[part]).unwrap();
        **place.get_mut(&mut numbers_in(&mut value)) = wrong;
        contents[part] = value.to_bytes();
        play_through(&format2_file(&contents), depth);
    }
}
