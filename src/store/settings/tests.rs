use toml_edit::Item;

use super::schema::ValueKind;
use super::*;
use crate::view::Colours;

fn parsed(text: &str) -> Result<Settings, FileError> {
    Settings::parse(Path::new("mine.toml"), text.to_owned())
}

#[track_caller]
fn assert_refused(text: &str, line: usize, words: &[&str]) {
    let error = parsed(text).unwrap_err();
    assert_eq!(error.place.map(|place| place.line), Some(line), "{error}");
    assert!(words.iter().all(|word| error.message.contains(word)), "{error}");
}

#[test]
fn the_defaults_pass_every_check_and_an_empty_file_changes_nothing() {
    assert_eq!(parsed(BUILT_IN), Ok(Settings::built_in()));
    assert_eq!(parsed(""), Ok(Settings::built_in()));
    assert_eq!(Settings::built_in().players.len(), crate::scene::MAX_SEATS);
}

#[test]
fn every_number_states_a_range_whose_ends_are_the_last_accepted() {
    for (path, item) in schema::all_paths() {
        let Item::Value(default @ toml_edit::Value::Integer(_)) = item else { continue };
        if path == "format" {
            continue;
        }
        let Some(ValueKind::Number(range)) = schema::kind_of(&path, default) else {
            panic!("{path} has no `# A to B` after it");
        };
        let stick = match &*path {
            "pads.stick_press" => "\npads.stick_release = 5",
            "pads.stick_release" => "\npads.stick_press = 95",
            _ => "",
        };
        for inside in [*range.start(), *range.end()] {
            parsed(&format!("{path} = {inside}{stick}")).unwrap();
        }
        for outside in [range.start() - 1, range.end() + 1] {
            let stated = format!("from {} to {}", range.start(), range.end());
            assert_refused(&format!("{path} = {outside}"), 1, &[&path, &stated]);
        }
    }
}

#[test]
fn a_file_overrides_key_by_key() {
    let mut expected = Settings::built_in();
    expected.rules.kreep.bud = 40;
    expected.players[1].resolver = Some(Resolver::Fixed);
    let settings = parsed("[rules.kreep]\nbud = 40\n[players.2]\nresolver = 'fixed'").unwrap();
    assert_eq!(settings, expected);
    assert_eq!([0, 1].map(|seat| settings.players[seat].resolver), [None, Some(Resolver::Fixed)]);
}

#[test]
fn letter_case_and_small_liberties_do_not_matter() {
    let clean = "view.calm = true\nview.colours = '256'\ncontrols.resolver = 'fixed'\ncontrols.late_turn = 1\n\
                 pads.leap = ['left-trigger']";
    let untidy = "[VIEW]\nCalm = True\ncolours = 256\n[Controls]\nRESOLVER = 'Fixed'\nlate-turn = 1\n\
                  [pads]\nleap = 'Left Trigger'";
    assert_eq!(parsed(untidy), parsed(clean));
    assert_eq!(parsed(clean).unwrap().view.colours, Colours::Indexed);
}

#[test]
fn a_key_is_the_same_however_it_is_spelled() {
    let bound = |key: &str| parsed(&format!("keyboard.wasd.fire = [{key}]")).unwrap().keyboard.wasd.fire;
    for (spellings, key) in
        [(&["'Space'", "'space'", "' '"][..], ' '), (&["'Ц'", "'ц'"], 'ц'), (&["1", "'1'"], '1')]
    {
        assert!(spellings.iter().all(|spelling| bound(spelling) == [key.into()]), "{spellings:?}");
    }
    assert_refused("[keyboard]\nlone_fire = ['spcae']", 2, &["did you mean \"space\""]);
}

#[test]
fn a_pad_button_goes_by_any_makers_label() {
    let fire = |label: &str| {
        parsed(&format!("[pads]\nfire = ['{label}']\nleap = []\npause = []")).unwrap().pads.fire[0]
            .to_string()
    };
    for (labels, button) in [
        ("A,a,Cross,CROSS,nintendo-b", "south"),
        ("B,circle,Nintendo A", "east"),
        ("X,Square", "west"),
        ("Y,Triangle,△", "north"),
        ("LB,L1,L", "left-bumper"),
        ("RB,r1,R", "right-bumper"),
        ("LT,L2,ZL", "left-trigger"),
        ("RT,R2,zr", "right-trigger"),
        ("LS,L3", "left-stick"),
        ("RS,R3", "right-stick"),
        ("Back,View,Share,-", "select"),
        ("Menu,Options,+", "start"),
    ] {
        labels.split(',').for_each(|label| assert_eq!(fire(label), button, "{label}"));
    }
    assert_refused("pads.fire = ['Crsos']", 1, &["did you mean \"Cross\""]);
    assert_refused("pads.fire = ['Q']", 1, &["\"Q\"; write a label such as A", "south"]);
}

#[test]
fn an_unknown_name_gets_the_nearest_known_one() {
    assert_refused("[sound]\nvolme = 1", 2, &["\"sound.volme\"", "did you mean \"volume\"?"]);
    assert_refused("[view]\ncolors = 'auto'", 2, &["did you mean \"colours\"?"]);
    assert_refused("\n[sounds]\nvolume = 1", 2, &["did you mean \"sound\"?"]);
    assert_refused("volume = 1", 1, &["\"volume\", under [sound]"]);
    assert_refused("[controls]\nledge_grace = 13", 2, &["under [forgiveness]"]);
    assert_refused("[players]\n9 = { name = 'x' }", 2, &["the seats are 1 to 8"]);
    assert_refused("[controls]\nresolver = 'intnet'", 2, &["did you mean \"intent\"", "fixed, recent"]);
    assert_refused("[pads]\nfire = [\n'south',\n'est']", 4, &["did you mean"]);
}

#[test]
fn a_wrong_value_is_explained() {
    assert_refused("[sound]\nvolume = '60'", 2, &["the text \"60\"", "from 0 to 100"]);
    assert_refused("[sound]\nvolume = 0.5", 2, &["0.5", "whole number"]);
    assert_refused("[sound]\nmute = 1", 2, &["true or false"]);
    assert_refused("sound = 1", 1, &["under [sound]"]);
    assert_refused("[sound.volume]", 1, &["a section"]);
    assert_refused("[sound]\nmute = true\n[SOUND]\nMute = false", 4, &["already set on line 2"]);
    assert_refused("players.1.name = ' '", 1, &["1 to 16"]);
    assert_refused("warp = 1\nformat = 7", 2, &["format 7 is newer"]);
    assert_refused("[pads]\nstick_press = 20", 2, &["stick_release", "stick_press"]);
}

#[test]
fn something_bound_twice_names_both_uses() {
    assert_refused("[keyboard.arrows]\nleap = ['W']", 2, &["keyboard.wasd.up", "keyboard.arrows.leap"]);
    assert_refused("\n[pads]\nfire = ['East']", 3, &["pads.fire", "pads.leap"]);
}

#[test]
fn a_name_carries_no_control_characters() {
    assert_eq!(parsed("players.1.name = \"Zo\\u001b[1m\"").unwrap().players[0].name, "Zo?[1m");
}

#[test]
fn a_switch_can_be_yes_no_on_or_off_and_any_other_word_is_explained() {
    for (word, meant) in [("yes", true), ("On", true), ("TRUE", true), ("no", false), ("OFF", false)] {
        let settings = parsed(&format!("view.calm = {word} # so\nsound = {{ mute = {word} }}")).unwrap();
        assert_eq!((settings.view.calm, settings.sound.mute), (meant, meant));
    }
    for word in ["y", "ja", "enabled", "'yes'", "'true'", "ture", "flase", "t", "n", "nein"] {
        assert_refused(&format!("[sound]\nmute = {word}"), 2, &["true or false"]);
    }
    assert_refused("[sound]\nvolume = \u{feff}5", 2, &["byte-order mark"]);
}

#[test]
fn a_pad_set_up_that_cannot_be_read_is_refused_with_its_cause() {
    let setups = |line: &str| format!("[pads]\nsetups = [\n'{line}']");
    let model = "03000000790000000600000010010000,Stick";
    assert_eq!(parsed(&setups(&format!("{model},a:b2,dpup:-a1,"))).unwrap().pads.setups.len(), 1);
    assert_refused(&setups("Stick,a:b2"), 3, &["32 hexadecimal digits", "set the pad up again"]);
    assert_refused(&setups(&format!("{model},a:b2,dpup:up")), 3, &["\"dpup\" is not a control"]);
    assert_refused(&setups(&format!("{model},")), 3, &["names no control"]);
}

#[test]
fn an_action_that_nobody_could_use_is_named() {
    let warnings = |text: &str| -> Vec<String> {
        let (file, _) = parse(Path::new("f"), text.to_owned()).unwrap();
        file.warnings().map(|warning| warning.to_string()).collect()
    };
    let lists = schema::all_paths()
        .into_iter()
        .filter(|(path, item)| item.is_array() && !super::unplayable::MAY_BE_EMPTY.contains(&path.as_str()));
    for (path, _) in lists {
        let found = warnings(&format!("\n{path} = []"));
        assert!(
            found.len() == 1 && found[0].starts_with("f, line 2") && found[0].contains(&path),
            "{found:?}"
        );
    }
    for (keys, words) in [
        (
            "['↑']",
            "keyboard.wasd.up has \"↑\", which no key types, so that player cannot go up; write the key's name, such as \"up\"",
        ),
        ("['w', '⏎']", "which no key types; write the key's name, such as \"enter\""),
        ("'🔥'", "cannot go up"),
    ] {
        assert!(warnings(&format!("keyboard.wasd.up = {keys}"))[0].contains(words), "{keys}");
    }
    for playable in
        [BUILT_IN, "keyboard.lone_fire = []", "keyboard.wasd.up = ['ц', 'é', '€', '§', '№', 'ㅈ']"]
    {
        assert_eq!(warnings(playable), [""; 0]);
    }
}

/// Every key that `config --write` wrote in the first release, at both ends of the range that it stated.
#[test]
fn every_setting_of_the_first_release_is_still_accepted() {
    let written = include_str!("../../../tests/samples/settings-written.toml");
    parsed(written).unwrap();
    let (mut section, mut ranges) = ("", 0);
    for line in written.lines() {
        section = if line.starts_with('[') { line } else { section };
        let Some((name, rest)) = line.split_once(" = ").filter(|_| !line.starts_with('#')) else { continue };
        let Some((least, most)) = rest.split_once("# ").and_then(|(_, range)| range.split_once(" to "))
        else {
            continue;
        };
        let partner = match name {
            "stick_press" => "stick_release = 5",
            "stick_release" => "stick_press = 95",
            _ => "",
        };
        for end in [least, most] {
            parsed(&format!("{section}\n{name} = {end}\n{partner}")).unwrap();
        }
        ranges += 1;
    }
    assert_eq!(ranges, 43);
    for (path, choices) in [
        ("controls.resolver", "fixed recent buffered intent"),
        ("keyboard.mode", "auto hold x11 steer"),
        ("view.colours", "auto truecolor 256 ascii"),
        ("rules.difficulty", "easy normal hard"),
    ] {
        choices.split(' ').for_each(|choice| drop(parsed(&format!("{path} = '{choice}'")).unwrap()));
    }
}

fn saved(before: impl AsRef<[u8]>, changes: &[SettingChange]) -> (Result<(), FileError>, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.toml");
    std::fs::write(&path, before).unwrap();
    (Settings::save(Some(&path), changes), std::fs::read_to_string(&path).unwrap())
}

#[test]
fn saving_keeps_comments_spelling_and_line_ends() {
    let before = "# mine\r\n[SOUND] # ears\r\n# not at night\r\nVolume  = 10 # quiet\r\n";
    let (result, after) =
        saved(before, &[SettingChange::new("sound.volume", 20), SettingChange::new("sound.mute", true)]);
    assert_eq!((result, after), (Ok(()), before.replace("10", "20") + "mute = true\r\n"));
}

#[test]
fn saving_adds_only_what_changed_below_the_last_comment() {
    let changes =
        [SettingChange::new("players.2.name", "Zoë \"Z\""), SettingChange::new("rules.kreep.bud", 40)];
    let expected = "# mine\n\n[players]\n2 = { name = 'Zoë \"Z\"' }\n\n[rules.kreep]\nbud = 40\n";
    assert_eq!(saved("# mine\n", &changes), (Ok(()), expected.to_owned()));
}

#[test]
fn saving_works_in_every_style_of_section() {
    for before in ["rules.stun = 1", "rules = { stun = 1 }", "[rules.credits]\npurge = 1", BUILT_IN] {
        let changes =
            [SettingChange::new("rules.kreep.bud", 40), SettingChange::new("rules.difficulty", "hard")];
        let (result, after) = saved(before, &changes);
        let mut expected = parsed(before).unwrap();
        (expected.rules.kreep.bud, expected.rules.difficulty) = (40, game::Difficulty::Hard);
        assert_eq!((result, parsed(&after)), (Ok(()), Ok(expected)), "{after}");
    }
}

#[test]
fn a_file_that_cannot_be_read_or_would_be_spoiled_is_left_alone() {
    let volume = SettingChange::new("sound.volume", 20);
    let clash = SettingChange::new("pads.fire", "north");
    for (before, change) in [("[sound", &volume), ("format = 2", &volume), ("pads.leap = 'north'", &clash)] {
        let (result, after) = saved(before, std::slice::from_ref(change));
        assert!(result.is_err());
        assert_eq!(after, before);
    }
}
