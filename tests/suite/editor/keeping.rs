//! Work is never lost.

use rustix::process::Signal;

use super::{open, read};
use crate::support::{Home, Pty, wait_until};

const LEVEL: &str = "# Mine.\nname = 'Bay'\nmap = '''\n#######\n#1...N#\n#.....#\n#######\n'''\n";
const PAINTED: &str = "#.o...#";

fn paint(game: &Pty) {
    game.tap("o space");
    game.wait_for("Bay*");
}

fn drafts(home: &Home) -> String {
    let files = home.path("data/termkreep/drafts").read_dir().into_iter().flatten();
    files.filter_map(|file| std::fs::read_to_string(file.ok()?.path()).ok()).collect()
}

#[test]
fn unsaved_work_comes_back_after_a_kill_a_signal_or_quitting() {
    for signal in [Some(Signal::KILL), Some(Signal::TERM), None] {
        let home = Home::new();
        home.write("bay.toml", LEVEL);
        let mut game = open(&home, "bay.toml", "Bay");
        paint(&game);
        if signal == Some(Signal::KILL) {
            wait_until(|| drafts(&home).contains(PAINTED).then_some(()).ok_or_else(|| drafts(&home)));
        }
        signal.map_or_else(|| game.hold("ctrl+c"), |signal| game.signal(signal));
        game.wait_for_exit();
        assert_eq!(read(&home, "bay.toml"), LEVEL);

        let mut game = open(&home, "bay.toml", "Your unsaved work is back");
        game.tap("q enter");
        assert_eq!(game.wait_for_exit(), Some(0));
        assert_eq!(
            (read(&home, "bay.toml"), drafts(&home)),
            (LEVEL.replace("#.....#", PAINTED), String::new())
        );
    }
}

#[test]
fn changes_are_thrown_away_only_on_request() {
    let home = Home::new();
    home.write("bay.toml", LEVEL);
    for (answer, is_kept) in [("down enter", true), ("up enter", false)] {
        let mut game = open(&home, "bay.toml", "Bay");
        paint(&game);
        game.tap(&format!("q {answer}"));
        game.wait_for_exit();
        assert_eq!((read(&home, "bay.toml"), drafts(&home).contains(PAINTED)), (LEVEL.to_owned(), is_kept));
    }
}

#[test]
fn a_file_that_changed_meanwhile_is_kept_beside_the_edit() {
    let home = Home::new();
    home.write("bay.toml", LEVEL);
    let game = open(&home, "bay.toml", "Bay");
    paint(&game);
    let theirs = LEVEL.replace("Mine", "Theirs");
    home.write("bay.toml", &theirs);
    game.tap("s");
    game.wait_for("has changed on disk");
    game.tap("enter");
    game.wait_until_shown("Saved as");
    assert_eq!(
        (read(&home, "bay.toml"), read(&home, "bay-2.toml")),
        (theirs, LEVEL.replace("#.....#", PAINTED))
    );
}

#[test]
fn with_no_room_on_disk_the_file_stays_whole_and_quitting_prints_the_work() {
    let home = Home::new();
    home.write("bay.toml", LEVEL);
    let launch = Pty::legacy(&home, &["edit", "bay.toml"]);
    let mut game = launch.under(["sh", "-c", "ulimit -f 0 && exec \"$@\"", "sh"]).start();
    game.wait_for("Bay");
    paint(&game);
    game.wait_for("Not on disk");
    game.tap("s");
    assert!(game.wait_for("Not saved").contains("Bay*"));
    game.quit();
    assert!(game.wait_for("Your level was not saved").contains(PAINTED));
    assert_eq!(read(&home, "bay.toml"), LEVEL);
}
