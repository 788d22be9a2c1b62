use std::fs;

use super::*;
use crate::scene::{Direction, TilePos};
use crate::store::{Catalogue, Folders};

const BY_HAND: &str = "# My bay.\nNAME = 'Bay' # its name\n\n# Slow.\ngrowth = 80\nmap = '''\n  #####\n  #1.N#\n  #####\n''' # the deck\n# The end.\n";

fn draft(text: &str) -> Draft {
    Draft::parse(Path::new("bay.toml"), text.to_owned()).unwrap()
}

fn painted(draft: &Draft, x: i32, y: i32, symbol: char) -> Draft {
    let mut draft = draft.clone();
    draft.map.set(TilePos::new(x, y), symbol);
    draft
}

fn files(home: &Path) -> DraftFile {
    DraftFile::new(Ok(Folders { config: home.join("config"), data: home.to_owned() }))
}

#[test]
fn every_built_in_level_and_mission_is_unchanged_by_opening_saving_and_sharing() {
    let (home, catalogue) = (tempfile::tempdir().unwrap(), Catalogue::built_in());
    assert!(catalogue.entries().filter(|entry| entry.level.mission.is_some()).count() >= 24);
    for entry in catalogue.entries() {
        let (id, mut files) = (&entry.level.deck.id, files(home.path()));
        let opened = files.open(&entry.source()).unwrap();
        assert!(opened.is_copy && opened.file.is_none(), "{id}");
        let saved = files.save(&opened.saved, SaveMode::IfUnchanged).unwrap().unwrap();
        assert_eq!(fs::read(&saved).unwrap(), levels::built_in_file(id).unwrap(), "{id}");
        assert!(levels::built_in_file(&levels::id_of(&saved)).is_none(), "{id} is shadowed");

        let code = opened.saved.code().unwrap();
        let is_standard_arena = entry.level.deck.is_standard_size() && entry.level.mission.is_none();
        assert!(code.len() <= 400 || !is_standard_arena, "{id}: {}", code.len());
        for copy in [Draft::of_code(&code).unwrap(), draft(&opened.saved.bare_text())] {
            assert_eq!(copy.level(Path::new(&format!("{id}.toml"))).unwrap().value, entry.level, "{id}");
        }
    }
}

#[test]
fn an_edit_keeps_comments_and_spelling() {
    let edited = painted(&draft(BY_HAND), 2, 1, 'x')
        .with("name", Some("Dock".into()))
        .with("author", Some("Ash".into()));
    let expected = "# My bay.\nNAME = \"Dock\" # its name\n\n# Slow.\ngrowth = 80\nauthor = \"Ash\"\nmap = '''\n#####\n#1xN#\n#####\n''' # the deck\n# The end.\n";
    assert_eq!(edited.text(), expected);
}

#[test]
fn saving_keeps_line_ends_a_guessed_encoding_and_the_comment_of_a_removed_field() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("bay.toml");
    // Russian, in a code page that can only be guessed.
    let greeting: &[u8] = b"# \xcf\xf0\xe8\xe2\xe5\xf2.\r\n";
    fs::write(&path, [greeting, BY_HAND.replace('\n', "\r\n").as_bytes()].concat()).unwrap();
    let mut files = files(home.path());
    let opened = files.open(&DraftSource::File(path.clone())).unwrap().saved;
    files.save(&painted(&opened, 2, 1, 'x').with("growth", None), SaveMode::IfUnchanged).unwrap().unwrap();
    let bytes = fs::read(&path).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    assert!(
        bytes.starts_with(greeting) && text.contains("#1xN#\r\n") && text.contains("# Slow.\r\n"),
        "{text}"
    );
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 1, "nothing is left beside it");
}

#[test]
fn a_problem_is_on_its_own_tile_whatever_the_margins() {
    let mut wide = draft("map = '''\n......\n..1...\n......\n'''");
    (0..6).for_each(|x| wide.map.set(TilePos::new(x, 0), ' '));
    (0..3).for_each(|y| wide.map.set(TilePos::new(0, y), ' '));
    let refused = painted(&wide, 4, 2, 'B').check();
    assert!(refused.level.is_none() && refused.problems[0].message.contains("unpaired"));
    assert_eq!(refused.problems[0].at, Some(TilePos::new(4, 2)));
    assert_eq!(painted(&wide, 4, 2, '\'').check().problems[0].at, Some(TilePos::new(4, 2)));

    let sealed = [(1, 1), (3, 1), (2, 2)]
        .into_iter()
        .fold(painted(&wide, 5, 1, 'N'), |draft, (x, y)| painted(&draft, x, y, '#'));
    let warned = painted(&sealed, 4, 2, '2').check();
    assert!(warned.level.is_some());
    assert!(
        warned
            .problems
            .iter()
            .any(|problem| problem.tiles == [TilePos::new(2, 1)] && problem.message.contains("[2, 1]"))
    );
    assert_eq!(wide.with("growth", Some((-1).into())).check().problems[0].at, None);
}

#[test]
fn only_a_file_that_could_not_be_saved_whole_is_refused() {
    let too_wide = format!("map = '{}'", ".".repeat(129));
    for (text, cause) in [
        ("map = '\n#\n'", "three quotes"),
        ("map = 1", "text in quotes"),
        (&too_wide, "128x128"),
        ("format = 2", "newer"),
    ] {
        let fault = Draft::parse(Path::new("bay.toml"), text.to_owned()).unwrap_err();
        assert!(fault.message.contains(cause), "{fault}");
    }
    for text in ["", "map = ''", "nmae = 1\nmap = '?'"] {
        assert_eq!(draft(&draft(text).text()).map, draft(text).map);
    }
}

#[test]
fn a_wall_moves_with_its_edge() {
    let mut map = draft(BY_HAND).map;
    map.move_edge(Direction::Right, 2);
    map.move_edge(Direction::Up, 1);
    assert_eq!(map.drawing(), "#######\n#.....#\n#1.N..#\n#######\n");
    map.move_edge(Direction::Left, -1);
    map.move_edge(Direction::Down, 1000);
    assert_eq!((map.width(), map.height(), map.places_of('1').count()), (6, 128, 0));
    map.move_edge(Direction::Right, -1000);
    assert_eq!(map.width(), 1);
}

#[test]
fn a_change_of_goal_takes_the_old_goals_fields_along() {
    let hold = draft(&format!("goal = 'hold'\nswarms = 3\npar = 9\nnmae = 1\n{BY_HAND}"));
    let names = |draft: Draft| draft.field_names().collect::<Vec<_>>().join(" ");
    assert_eq!(names(hold.with("goal", Some("purge".into()))), "goal par nmae NAME growth map");
    assert_eq!(names(hold.with("goal", None)), "nmae NAME growth map");
}

#[test]
fn two_editors_keep_their_own_drafts_and_each_comes_back() {
    let home = tempfile::tempdir().unwrap();
    let source = DraftSource::File(home.path().join("bay.toml"));
    let editors = ['x', 'o'].map(|symbol| {
        let mut files = files(home.path());
        let opened = files.open(&source).unwrap();
        assert_eq!(opened.recovered, None);
        files.keep(Some(&painted(&opened.saved, 1, 1, symbol))).unwrap();
        files
    });
    drop(editors);
    let mut editors = [(); 2].map(|()| files(home.path()));
    assert_eq!(editors[0].open(&DraftSource::NewArena).unwrap().recovered, None);
    let mut found = editors
        .each_mut()
        .map(|files| files.open(&source).unwrap().recovered.unwrap().map.get(TilePos::new(1, 1)));
    found.sort();
    assert_eq!(found, [Some('o'), Some('x')]);
    editors.iter_mut().for_each(|files| files.keep(None).unwrap());
    assert_eq!(fs::read_dir(home.path().join("drafts")).unwrap().count(), 0);
}

#[test]
fn a_file_that_changed_since_the_draft_began_is_replaced_only_on_request() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("bay.toml");
    fs::write(&path, BY_HAND).unwrap();
    let (mut first, mine) = (files(home.path()), painted(&draft(BY_HAND), 2, 1, 'x'));
    first.open(&DraftSource::File(path.clone())).unwrap();
    first.keep(Some(&mine)).unwrap();
    drop(first);

    fs::write(&path, "half a sa").unwrap();
    let mut second = files(home.path());
    assert_eq!(second.open(&DraftSource::Latest).unwrap().recovered.unwrap().map, mine.map);
    assert_eq!(second.save(&mine, SaveMode::IfUnchanged), Ok(None));
    assert_eq!(fs::read_to_string(&path).unwrap(), "half a sa");
    second.save(&mine, SaveMode::Replace).unwrap().unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), mine.text());
}

#[test]
fn the_sample_of_a_kept_draft_opens() {
    let home = tempfile::tempdir().unwrap();
    fs::create_dir(home.path().join("drafts")).unwrap();
    fs::write(home.path().join("drafts/1.toml"), include_str!("../../../tests/samples/draft.toml")).unwrap();
    let opened = files(home.path()).open(&DraftSource::BuiltIn("hothouse".into())).unwrap();
    assert_eq!(
        (opened.saved.name(), opened.recovered.unwrap().name()),
        ("Hothouse".into(), "Half Done".into())
    );
}
