use std::path::Path;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use strum::VariantArray;

use super::brushes::{brush_for, palette};
use super::dialogs::{FIELDS, FieldKind};
use super::easel::Easel;
use super::judge::{GOOD_RATES, best_growth};
use super::shapes::{Mirror, Tool};
use crate::scene::{Direction, MissionGoal, SiteKind, TilePos};
use crate::store::{Catalogue, Draft};

fn easel(map: &str) -> Easel {
    Easel::new(Draft::parse(Path::new("test.toml"), format!("map = '''\n{map}\n'''")).unwrap())
}

/// Returns whether the level had room for it.
fn stroke(easel: &mut Easel, symbol: char, tool: Tool, from: (i32, i32), to: (i32, i32)) -> bool {
    easel.move_to(TilePos::new(from.0, from.1));
    let had_room = easel.begin(brush_for(symbol, true).unwrap(), tool);
    easel.move_to(TilePos::new(to.0, to.1));
    easel.end();
    had_room
}

fn rows(easel: &Easel) -> String {
    easel.draft().map.rows().map(String::from_iter).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_tool_paints_its_shape() {
    let shapes = [
        "#.... .##.. ...##",
        "#.... .##.. ...##",
        "##### #...# #####",
        "##### ##### #####",
        "##### ##### #####",
    ];
    for (&tool, shape) in Tool::VARIANTS.iter().zip(shapes) {
        let mut easel = easel(".....\n.....\n.....");
        stroke(&mut easel, '#', tool, (0, 0), (9, 9));
        assert_eq!(rows(&easel), shape, "{tool}");
    }
    let mut easel = easel("..#..\n.#...\n#....");
    stroke(&mut easel, '_', Tool::Fill, (0, 0), (0, 0));
    assert_eq!(rows(&easel), "__#.. _#... #....");
}

#[test]
fn a_mirror_numbers_spawns_in_opposite_pairs_pairs_teleporters_and_turns_belts() {
    let mut easel = easel("......\n......\n......\n......");
    easel.mirror = Mirror::FourWay;
    for (symbol, at) in [('1', (0, 0)), ('>', (1, 0)), ('A', (0, 1)), ('1', (2, 1))] {
        assert!(stroke(&mut easel, symbol, Tool::Block, at, at));
    }
    assert_eq!(rows(&easel), "1>..<3 A.57.B B.86.A 4>..<2");
    assert!(!stroke(&mut easel, '1', Tool::Draw, (2, 0), (2, 0)));
    easel.mirror = Mirror::Off;
    stroke(&mut easel, '.', Tool::Draw, (5, 0), (5, 1));
    stroke(&mut easel, '1', Tool::Draw, (2, 0), (2, 0));
    stroke(&mut easel, 'A', Tool::Draw, (3, 0), (3, 0));
    assert_eq!(rows(&easel), "1>3B<. A.57.. B.86.A 4>..<2");
}

#[test]
fn a_line_that_is_let_go_leaves_nothing() {
    let mut easel = easel("...");
    easel.begin(brush_for('#', false).unwrap(), Tool::Line);
    easel.move_to(TilePos::new(0, 0));
    assert_eq!(rows(&easel), "###");
    easel.let_go();
    assert_eq!((rows(&easel), easel.undo()), ("...".into(), false));
}

#[test]
fn the_palette_and_the_details_have_all_that_the_built_in_levels_use() {
    assert!(SiteKind::VARIANTS.iter().all(|kind| brush_for(kind.symbol(), true).is_some()));
    for entry in Catalogue::built_in().entries() {
        let draft = Draft::built_in(&entry.level.deck.id).unwrap();
        assert!(
            draft.map.rows().flatten().all(|&symbol| brush_for(symbol, draft.goal().is_some()).is_some())
        );
        for name in draft.field_names().filter(|name| !["map", "format"].contains(name)) {
            assert!(FIELDS.iter().any(|field| field.name == name), "the details lack {name}");
        }
    }
}

#[test]
fn the_details_offer_exactly_the_numbers_that_a_file_may_have() {
    let hold = easel("@..1.H").draft().with("goal", Some(MissionGoal::Hold.to_string().into()));
    for field in FIELDS {
        let FieldKind::Number(range, _) = &field.kind else { continue };
        let is_taken = |number: i64| hold.with(field.name, Some(number.into())).check().level.is_some();
        let ends = [range.start() - 1, *range.start(), *range.end(), range.end() + 1];
        assert_eq!(ends.map(is_taken), [false, true, true, false], "{}", field.name);
    }
}

#[test]
fn the_suggested_growth_is_a_good_one_from_either_side() {
    for (own, edge) in [(0, 60.0), (100, 40.0), (100, 90.0), (100, 300.0), (300, 70.0)] {
        let rate = |growth: u32| (78.0 - 2.0 * (f64::from(growth) - edge)).clamp(0.0, 100.0);
        let (growth, found) = best_growth((own, rate(own)), |growth| Some(rate(growth))).unwrap();
        assert!(GOOD_RATES.contains(&found) && found == rate(growth), "{own} to {edge}: {growth}");
    }
    assert_eq!(best_growth((80, 88.0), |_| panic!("it is good as it is")), Some((80, 88.0)));
    assert_eq!(best_growth((80, 0.0), |_| Some(0.0)), Some((80, 0.0)));
}

#[derive(Clone, Debug)]
enum Edit {
    Stroke(usize, Tool, Mirror, (i32, i32), (i32, i32)),
    Resize(Direction, i32),
    Set(&'static str, Option<&'static str>),
    Undo,
    Redo,
}

fn edit() -> impl Strategy<Value = Edit> {
    let tile = || (-1..23, -1..13);
    let stroke = (0..palette(true).len(), select(Tool::VARIANTS), select(Mirror::VARIANTS), tile(), tile());
    let values = [None, Some("hold"), Some("ice"), Some("a \"b\"\n'''")];
    prop_oneof![
        5 => stroke.prop_map(|(brush, tool, mirror, from, to)| Edit::Stroke(brush, tool, mirror, from, to)),
        1 => (select(Direction::ALL.to_vec()), -22..6).prop_map(|(edge, tiles)| Edit::Resize(edge, tiles)),
        1 => (select(vec!["name", "theme", "goal", "story"]), select(values.to_vec())).prop_map(|(name, value)| Edit::Set(name, value)),
        2 => Just(Edit::Undo),
        1 => Just(Edit::Redo),
    ]
}

proptest! {
    #![proptest_config(crate::seeds::config(60))]

    #[test]
    fn any_run_of_edits_is_undone_and_redone_exactly(edits in vec(edit(), 0..30)) {
        let mut easel = Easel::new(Draft::built_in("core").unwrap());
        let state = |easel: &Easel| (easel.draft().text(), rows(easel));
        let (mut states, mut now) = (vec![state(&easel)], 0);
        for edit in edits {
            let mut draft = easel.draft().clone();
            match edit {
                Edit::Undo => now -= usize::from(easel.undo()),
                Edit::Redo => now += usize::from(easel.redo()),
                Edit::Stroke(brush, tool, mirror, from, to) => {
                    easel.mirror = mirror;
                    stroke(&mut easel, palette(true)[brush].symbol, tool, from, to);
                }
                Edit::Resize(edge, tiles) => {
                    draft.map.move_edge(edge, tiles);
                    easel.change(draft);
                }
                Edit::Set(name, value) => easel.change(draft.with(name, value.map(Into::into))),
            }
            if !matches!(edit, Edit::Undo | Edit::Redo) && state(&easel) != states[now] {
                now += 1;
                states.splice(now.., [state(&easel)]);
            }
            prop_assert_eq!(&state(&easel), &states[now]);
            prop_assert!(easel.draft().map.get(easel.cursor()).is_some());
        }
        let last = easel.draft();
        prop_assert_eq!(Draft::parse(Path::new("core.toml"), last.text()).unwrap().name(), last.name());
        prop_assert!(last.check().problems.iter().flat_map(|problem| problem.at).all(|at| at.x >= 0 && at.y >= 0));
        while easel.redo() {}
        for earlier in states.iter().rev() {
            prop_assert_eq!(&state(&easel), earlier);
            easel.undo();
        }
        prop_assert!(!easel.undo());
    }
}
