use super::*;
use crate::scene::Theme;

const CLEAN: &str = "name = \"Bay\"\ntheme = \"rust\"\nmap = '''\n #####\n#1.xN#\n#A.A2#\n######\n'''\n";

pub(super) fn parsed(text: &str) -> Result<Level, FileError> {
    file::parse(Path::new("bay.toml"), text.to_owned()).map(|file| file.level)
}

#[track_caller]
pub(super) fn assert_refused(text: &str, line: usize, column: usize, words: &str) {
    let error = parsed(text).unwrap_err().to_string();
    assert!(error.starts_with(&format!("bay.toml, line {line}, column {column}: ")), "{error}");
    assert!(error.contains(words), "{error}");
}

#[test]
fn the_other_fields_are_read_and_optional() {
    let level = parsed(&format!("format = 1\ngrowth = 80\n{CLEAN}")).unwrap();
    assert_eq!((&*level.deck.id, &*level.deck.name, level.deck.theme), ("bay", "Bay", Theme::Rust));
    assert_eq!((level.growth, level.spawns.len()), (80, 2));
    let bare = parsed("map = '1.'").unwrap();
    assert_eq!((&*bare.deck.name, bare.growth), ("bay", 100));
}

#[test]
fn an_author_and_a_description_become_one_printable_line_each() {
    let signed = format!("author = \"Ash\\u001b[2J\"\ndescription = '''\nTwo\n  lines\n'''\n{CLEAN}");
    let level = parsed(&signed).unwrap();
    assert_eq!((level.author.unwrap(), level.description.unwrap()), ("Ash?[2J".into(), "Two lines".into()));
    let blank = parsed(&format!("author = ' '\n{CLEAN}")).unwrap();
    assert_eq!((blank.author, blank.description), (None, None));
}

#[test]
fn untidy_files_give_the_same_level() {
    for untidy in [
        CLEAN.replace('\n', " \t\n"),
        CLEAN.replace('\n', "\n    "),
        CLEAN.replace('\n', "\n\t"),
        CLEAN.replace("'''\n ", "'''\n\n  \n ").replace("#\n'''", "#\n\n \n'''"),
        CLEAN.replace("'''\n ", "'''\n\u{a0}"),
        CLEAN.replace("#\n'''\n", "#'''"),
        CLEAN.replace("'''", "\"\"\""),
        CLEAN.to_uppercase().replace("BAY", "Bay"),
        CLEAN.to_lowercase().replace("bay", "Bay"),
    ] {
        assert_eq!(parsed(&untidy), parsed(CLEAN), "{untidy:?}");
    }
}

#[test]
fn a_bad_tile_is_named_at_its_place_in_the_file() {
    assert_refused(&CLEAN.replace('x', "?"), 5, 4, "unknown character '?'");
    assert_refused("\nmap = '''\n\n    ###\n    #1é\n'''", 5, 7, "'é'");
    assert_refused("map = '''1?\n..'''", 1, 11, "'?'");
    assert_refused("map = '1.?'", 1, 10, "'?'");
    assert_refused("map = \"1.\\n.?\"", 1, 7, "at [1, 1] of the map");
    assert_refused("map = '''\n\t1.\n    ..\n'''", 2, 1, "tab");
    assert_refused("\nmap = '.'", 2, 7, "no spawn");
}

#[test]
fn a_bad_field_is_explained() {
    assert_refused("nmae = 'x'\nmap = '1'", 1, 1, "did you mean \"name\"");
    assert_refused("map = '1'\ntheme = 'rusty'", 2, 9, "did you mean \"rust\"");
    assert_refused("map = '1'\nMAP = '1'", 2, 1, "already set on line 1");
    assert_refused("map = '1'\ngrowth = -1", 2, 10, "from 0 to 1000");
    assert_refused("map = ['1']", 1, 7, "text in quotes");
    assert_refused("name = 'x'", 1, 1, "no map");
    assert_refused("name = “x”", 1, 8, "straight quotes");
    assert_refused("future = true\nformat = 2", 2, 10, "format 2 is newer");
}

#[test]
fn a_map_in_the_wrong_quotes_is_told_to_use_three() {
    for quotes in ["'", "\"", "''", "\"\"", "", "```", "‘‘‘"] {
        for rows in ["\n###\n#1#\n###\n", "\n1.\n..\n", "###\n#1#\n###"] {
            let error = parsed(&format!("name = 'x'\nmap = {quotes}{rows}{quotes}\n")).unwrap_err();
            assert!(error.message.contains("three quotes") && error.place.unwrap().line == 2, "{error}");
        }
    }
    assert_refused("map = '''\n1.\n'", 3, 2, "same three quotes");
}

#[test]
fn a_warning_is_at_its_tiles_place_in_the_file() {
    let path = Path::new("bay.toml");
    let warnings = |text: &str| file::parse(path, text.to_owned()).unwrap().map_warnings(path);
    let indented = warnings("\nmap = '''\n\n  1.|N\n  ###.\n'''");
    assert!(
        indented[0]
            .to_string()
            .starts_with("bay.toml, line 5, column 6: warning: the KREEP can grow onto tile [3, 1],")
    );
    let many = warnings(&format!("map = '''\n1.|{}\n###{}'''", "N.".repeat(30), ".#".repeat(30)));
    assert_eq!((many.len(), many[20].to_string().contains("and 10 more")), (21, true));
}

#[test]
fn no_built_in_level_has_a_warning() {
    for level in Catalogue::built_in().levels() {
        assert_eq!(level.warnings(), [], "{}", level.deck.id);
    }
}

/// A bud would appear under that marine at once, safe start or not.
#[test]
fn no_built_in_spawn_is_beside_the_kreep() {
    for CatalogueEntry { level, .. } in Catalogue::built_in().entries() {
        for (spawn, number) in level.spawns.iter().zip(1..) {
            let is_beside = spawn.neighbours().iter().any(|&pos| level.contents.get(pos).is_alive());
            assert!(!is_beside, "spawn {number} of {}", level.deck.id);
        }
    }
}

#[test]
fn a_level_under_a_name_that_is_not_read_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let misnamed = ["a.toml.txt", "b.txt", "c", "d.tml", "e.TOML.rtf", "f.toml (1)", "pack/g.toml"];
    let unwanted = ["a.toml~", "a.toml.bak", "#a.toml#", ".a.toml.swp"];
    fs::create_dir(folder.path().join("pack")).unwrap();
    fs::create_dir(folder.path().join("empty")).unwrap();
    fs::write(folder.path().join("README.txt"), "My maps.").unwrap();
    for name in misnamed.iter().chain(&unwanted) {
        fs::write(folder.path().join(name), CLEAN).unwrap();
    }
    let mut catalogue = Catalogue::built_in();
    catalogue.add_folder(folder.path());
    assert_eq!((catalogue.warnings.len(), catalogue.skipped.len()), (misnamed.len(), 0));
    for (warning, name) in catalogue.warnings.iter().zip(misnamed) {
        assert!(
            warning.to_string().contains(&format!("{}: warning: ", name.trim_end_matches("/g.toml"))),
            "{warning}"
        );
    }
    assert!(catalogue.warnings[0].brief().contains("rename it to a.toml"));
}

#[test]
fn a_name_carries_no_control_characters() {
    assert_eq!(parsed("name = \"a\\u001b[2J\"\nmap = '1'").unwrap().deck.name, "a?[2J");
}

#[test]
fn a_bad_level_is_skipped_and_an_unknown_id_gets_the_nearest() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("My-Bay.TOML", CLEAN), ("bad.toml", "map = '?'"), ("._x.toml", "\0"), ("a.txt", "")]
    {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let mut catalogue = Catalogue::built_in();
    let built_in = catalogue.listed.len();
    catalogue.add_folder(folder.path());
    assert_eq!((catalogue.listed.len(), catalogue.skipped.len()), (built_in + 1, 1));
    let resolve = |name: &str| catalogue.resolve(Path::new(name));
    assert_eq!(resolve("my-bay").unwrap().level.deck.id, "My-Bay");
    assert!(matches!(resolve("my-bya"), Err(LevelError::UnknownId(words)) if words.contains("\"My-Bay\"")));
    assert!(matches!(resolve("bad"), Err(LevelError::BadFile(error)) if error.place.is_some()));
    assert!(matches!(resolve("missing.toml"), Err(LevelError::BadFile(_))));
}

#[test]
fn the_watcher_reports_each_save_once_it_has_settled() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bay.toml");
    fs::write(&path, "map = '1'").unwrap();
    let mut watcher = LevelWatcher::new(&path);
    assert_eq!(watcher.changed(), None);
    fs::write(&path, "").unwrap();
    assert_eq!(watcher.changed(), None);
    fs::write(&path, CLEAN).unwrap();
    assert_eq!([(); 3].map(|()| watcher.changed()), [None, Some(parsed(CLEAN)), None]);
    fs::remove_file(&path).unwrap();
    assert_eq!([(); 3].map(|()| watcher.changed().map(|level| level.is_ok())), [None, Some(false), None]);
}
