use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::adding::id_for;
use super::*;

const LEVEL: &str = "# A comment.\nname = \"Bay\"\nauthor = \"Zoë\"\nmap = '''\n#####\n#1.N#\n#####\n'''\n";

fn draft(text: &str) -> Draft {
    Draft::parse(Path::new("bay.toml"), text.to_owned()).unwrap()
}

/// Words that do not compress.
fn noise(length: usize) -> String {
    (0..length as u32).map(|n| char::from(b'a' + (checksum(&n.pow(2).to_be_bytes()) % 26) as u8)).collect()
}

#[test]
fn comments_travel_unless_they_make_the_code_long() {
    assert_eq!(Draft::of_code(&draft(LEVEL).code().unwrap()).unwrap().text(), LEVEL);
    let code = draft(&format!("# {}\n{LEVEL}", noise(900))).code().unwrap();
    assert!(code.len() <= SHORT);
    assert_eq!(Draft::of_code(&code).unwrap().text(), LEVEL.replace("# A comment.\n", ""));
}

#[test]
fn a_level_with_more_comments_than_a_code_may_hold_travels_without_them() {
    let long = format!("description = '{}'\n{LEVEL}", noise(900));
    let code = draft(&format!("{}{long}", "#\n".repeat(MOST_TOKENS / 2))).code().unwrap();
    assert_eq!(Draft::of_code(&code).unwrap().text(), long.replace("# A comment.\n", ""));
}

#[test]
fn a_level_with_no_name_keeps_that_of_its_file() {
    assert_eq!(Draft::of_code(&draft("map = '1.'").code().unwrap()).unwrap().name(), "bay");
}

#[test]
fn a_code_that_unpacks_past_a_levels_limit_is_refused() {
    let padded =
        |bytes: usize| code::pack(&format!("{LEVEL}#{}", "x".repeat(bytes - LEVEL.len() - 1))).unwrap();
    assert_eq!(code::unpack(&padded(1 << 20)).unwrap().len(), 1 << 20);
    assert!(code::unpack(&padded((1 << 20) + 1)).unwrap_err().to_string().contains("1 MiB"));
    assert_eq!(code::unpack(&"A".repeat((64 << 10) + 1)), Err(CodeError::TooLong));
    assert_eq!(code::unpack(&"A".repeat(64 << 10)), Err(CodeError::Missing));
}

#[test]
fn a_sound_code_of_a_bad_level_and_one_of_a_later_version_say_so() {
    let unplayable = Draft::of_code(&code::pack("map = '..'").unwrap()).unwrap_err();
    assert!(unplayable.to_string().contains("no spawn"), "{unplayable}");
    assert_eq!(
        Draft::of_code(&draft(LEVEL).code().unwrap().replace("KREEP1", "KREEP2")),
        Err(CodeError::Newer)
    );
}

#[test]
fn a_level_is_added_beside_every_other_and_only_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("BAY.TOML"), "broken").unwrap();
    let added = |text: &str, id| {
        add(&draft(text), id, folder.path()).map(|added| (added.level.deck.id.clone(), added.is_new))
    };
    assert_eq!(added(LEVEL, "Bay"), Ok(("bay-2".into(), true)));
    assert_eq!(added(LEVEL, "Bay"), Ok(("bay-2".into(), false)));
    assert_eq!(added(&LEVEL.replace("1.N", "1xN"), "Bay"), Ok(("bay-3".into(), true)));
    assert_eq!(added(&LEVEL.replace("1.N", "1oN"), "Hothouse"), Ok(("hothouse-2".into(), true)));
    assert!(added("map = '.'", "Bay").is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
    assert_eq!(fs::read_to_string(folder.path().join("BAY.TOML")).unwrap(), "broken");
}

#[test]
fn an_id_is_the_names_words_and_never_a_device() {
    let names = ["../../etc/passwd", "C:\\x", "Zoë's Bay!", "...", "CON", "nul.", "Com1", "LPT²", "Comet"];
    let ids = [
        "etc-passwd",
        "c-x",
        "zoës-bay",
        "level",
        "con-level",
        "nul-level",
        "com1-level",
        "lpt²-level",
        "comet",
    ];
    assert_eq!(names.map(id_for), ids);
}

proptest! {
    #![proptest_config(crate::seeds::config(150))]

    #[test]
    fn a_code_survives_a_chat(
        width in 1..90_usize,
        between in select(&["\n", "\r\n> ", " ", "-\n", "\u{200b}", "`\n`", "\\\n>> ", "_", "**"][..]),
        (before, after) in select(&[("", ""), ("`", "`"), ("```\n", "\n```"), ("“", "”"), ("_", "_"), ("KREEP 4 u: ", " have fun")][..]),
    ) {
        let code = draft(LEVEL).code().unwrap();
        prop_assert!(code.bytes().all(|letter| letter.is_ascii_alphanumeric()));
        let pieces: Vec<_> = code.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        prop_assert_eq!(Draft::of_code(&format!("{before}{}{after}", pieces.join(between))).unwrap().text(), LEVEL);
    }

    #[test]
    fn a_letter_that_is_changed_lost_or_added_is_noticed(at: Index, letter in "[0-9A-Za-z]", damage in 0..4) {
        let code = draft(LEVEL).code().unwrap();
        let (head, tail) = code.split_at(1 + at.index(code.len() - 1));
        let damaged = [format!("{head}{letter}{}", &tail[1..]), format!("{head}{}", &tail[1..]), format!("{head}{letter}{tail}"), head.to_owned()];
        // A second K at the front leaves the code whole.
        prop_assert!(damaged[damage as usize].ends_with(&code) || Draft::of_code(&damaged[damage as usize]).is_err());
    }

    #[test]
    fn a_random_code_is_refused(text in "(KREEP100[0-9])?[0-9A-Za-z]{0,120}", junk: String) {
        prop_assert!(Draft::of_code(&text).is_err() && Draft::of_code(&junk).is_err());
    }

    #[test]
    fn any_standard_arena_with_a_line_about_it_is_short(tiles in vec(select(&b"#.N*xo_-|+^v<>"[..]), 220)) {
        let rows: Vec<_> = tiles.chunks(20).map(String::from_utf8_lossy).collect();
        let idea = "Gantries over nothing. A lash crosses the gaps, and a charger does not.";
        let fields = format!("name = \"Wild Jumble\"\nauthor = \"Sam Smith\"\ndescription = \"{idea}\"\ntheme = \"void\"\ngrowth = 73");
        let code = draft(&format!("{fields}\nmap = '''\n{}\n'''\n", rows.join("\n"))).code().unwrap();
        prop_assert!(code.len() <= SHORT, "{}", code.len());
    }

    #[test]
    fn no_name_leaves_the_folder(name in "[./\\\\:~ a-cé\u{0}\u{202e}]{0,9}|\\PC{0,300}") {
        let folder = tempfile::tempdir().unwrap();
        let file = place(folder.path(), &name, "").unwrap();
        prop_assert_eq!(file.parent(), Some(folder.path()));
        prop_assert!(levels::is_level_file(&file) && file.is_file());
    }
}
