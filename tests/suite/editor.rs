//! The editor, through the real binary.

#![cfg(unix)]

mod keeping;
mod making;

use vt100::MouseProtocolMode;

use crate::support::{Home, Pty};

const LEVELS: &str = "data/termkreep/levels";

/// The editor in the ASCII look, once it shows `name`.
fn open(home: &Home, level: &str, name: &str) -> Pty {
    let game = Pty::legacy(home, &["edit", level]).env("NO_COLOR", "1").start();
    game.wait_for(name);
    game
}

fn read(home: &Home, file: &str) -> String {
    std::fs::read_to_string(home.path(file)).unwrap_or_default()
}

/// A mouse report. `code` is 0 for the left button, 2 for the right, and 32 more while it moves.
fn mouse(game: &Pty, code: u16, (column, row): (u16, u16), is_down: bool) {
    game.send(format!("\x1b[<{code};{};{}{}", column + 1, row + 1, if is_down { 'M' } else { 'm' }));
}

fn click(game: &Pty, cell: (u16, u16)) {
    mouse(game, 0, cell, true);
    mouse(game, 0, cell, false);
}

/// Clicks the first place that shows `text`, once one does.
#[track_caller]
fn click_on(game: &Pty, text: &str) {
    let screen = game.wait_for_screen(text, |screen| screen.contents().contains(text));
    let place = |row: u16| {
        let cells = (0..screen.size().1.get())
            .map(|column| screen.cell(row, column).unwrap().contents().chars().next().unwrap_or(' '));
        let line: String = cells.collect();
        Some((line[..line.find(text)?].chars().count() as u16, row))
    };
    click(game, (0..screen.size().0.get()).find_map(place).unwrap());
}

#[track_caller]
fn wait_for_mouse(game: &Pty, mode: MouseProtocolMode) {
    game.wait_for_screen(&format!("{mode:?}"), |screen| screen.mouse_protocol_mode() == mode);
}

#[test]
fn the_mouse_is_tracked_only_while_painting() {
    use rustix::process::Signal;
    let home = Home::new();
    let mut game = Pty::kitty(&home, &[]).start();
    game.choose("Editor");
    game.wait_for("Untitled");
    wait_for_mouse(&game, MouseProtocolMode::AnyMotion);
    game.tap("1 space p");
    wait_for_mouse(&game, MouseProtocolMode::PressRelease);
    game.tap("esc c");
    wait_for_mouse(&game, MouseProtocolMode::None);
    game.tap("esc");
    wait_for_mouse(&game, MouseProtocolMode::AnyMotion);
    game.tap("ctrl+z");
    game.wait_for_screen("the shell", |screen| !screen.alternate_screen());
    wait_for_mouse(&game, MouseProtocolMode::None);
    crate::support::wait_until(|| {
        game.signal(Signal::CONT);
        (game.screen().mouse_protocol_mode() == MouseProtocolMode::AnyMotion)
            .then_some(())
            .ok_or_else(|| game.text())
    });
    game.tap("z q");
    game.wait_for("Party");
    wait_for_mouse(&game, MouseProtocolMode::PressRelease);
    game.quit();

    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let mut game = open(&home, "new.toml", "new");
        wait_for_mouse(&game, MouseProtocolMode::AnyMotion);
        game.signal(signal);
        game.wait_for_exit();
        game.assert_given_back();
    }
}

#[test]
fn painting_shows_in_the_very_frame_that_moves_the_cursor_while_the_bots_judge_the_largest_level() {
    let home = Home::new();
    let row = |y| match y {
        0 | 127 => "#".repeat(128),
        100 => format!("#1.2.3.4{}N#", ".".repeat(118)),
        _ => format!("#{}#", ".".repeat(126)),
    };
    home.write("vast.toml", format!("map = '''\n{}\n'''", (0..128).map(row).collect::<Vec<_>>().join("\n")));
    let mut game = open(&home, "vast.toml", "Playable by 4");
    game.tap("j o");
    game.wait_for("Judging");
    let tiles: Vec<(u16, u16)> = (3..13).map(|n| (2 * n, n)).collect();
    let is_at = |screen: &vt100::Screen, (x, y): (u16, u16)| {
        screen.rows(0, 80).next().unwrap().contains(&format!(" {x},{y} "))
    };
    for &(x, y) in &tiles {
        click(&game, (2 * x, y + 1));
        game.wait_for_screen("the cursor", |screen| is_at(screen, (x, y)));
    }
    let mut awaited = tiles.iter().peekable();
    for screen in game.frames() {
        if let Some(&(x, y)) = awaited.next_if(|&&tile| is_at(&screen, tile)) {
            assert_eq!(screen.cell(y + 1, 2 * x).unwrap().contents(), "(", "{}", screen.contents());
            assert!(screen.contents().contains("Judging"));
        }
    }
    assert_eq!(awaited.next(), None);
    game.quit();
}

#[test]
fn a_large_deck_scrolls_to_a_problem_and_marks_it() {
    let home = Home::new();
    home.write("long.toml", format!("map = '1{}B'", ".".repeat(100)));
    let game = open(&home, "long.toml", "Teleporter B is unpaired");
    assert!(!game.text().contains("B!"));
    game.tap("w");
    assert!(game.wait_for("B!").contains("101,0"));
    game.tap("backspace");
    game.wait_for("No KREEP yet");
    // An undo that is out of view is scrolled to.
    game.tap(&"left ".repeat(60));
    game.wait_for("41,0");
    game.tap("z");
    assert!(game.wait_for("B!").contains("101,0"));
}

#[test]
fn held_keys_paint_move_undo_and_erase_text() {
    let home = Home::new();
    home.write("bay.toml", "name = 'Bay Nine'\nmap = '1.........N'");
    let game = Pty::kitty(&home, &["edit", "bay.toml"]).start();
    let hold = |key, repeats| {
        game.hold(key);
        (0..repeats).for_each(|_| game.repeat(key));
        game.release(key);
    };
    game.wait_for("Bay Nine");
    game.tap("x");
    game.hold("space");
    hold("right", 2);
    game.release("space");
    game.tap("o right space right space right space");
    // The tool's letter, which walks right in play.
    hold("d", 3);
    hold("z", 1);
    game.tap("_ space e enter right");
    hold("backspace", 4);
    game.tap("enter esc s");
    game.wait_until_shown("Saved as");
    assert_eq!(read(&home, "bay.toml"), "name = \"Bay\"\nmap = '''\n1.xxxxo._.N\n'''\n");
}

#[test]
fn the_bots_report_is_that_of_bench_and_their_growth_can_be_taken() {
    let home = Home::new();
    // Short rounds, which the crew wins only against a slower KREEP.
    home.write(
        "config/termkreep/config.toml",
        "[rules]\nround_limit = 150\n[rules.kreep]\nnest_hits = 1\nbud = 6\n",
    );
    home.write("tiny.toml", "growth = 600\nmap = '''\n1.....*N*....2\n3......*.....4\n'''");
    let game = open(&home, "tiny.toml", "Playable by 4");
    game.tap("j");
    let table = home.run(&["bench", "arenas", "--level", "tiny.toml", "--matches", "100"]).ok();
    let figures: Vec<&str> = table.lines().last().unwrap().split_whitespace().collect();
    let report = game.wait_for("Try growth ");
    let shares: String =
        figures[4..].iter().zip(1..).map(|(share, spawn)| format!("{spawn}:{share}% ")).collect();
    for part in [&format!("Purged {}  Median round {} s", figures[1], figures[2]), &shares, "Deaths 1 to 9"] {
        assert!(report.contains(part), "no {part} in\n{report}\n{table}");
    }
    let advice: u32 = report.split_once("Try growth ").unwrap().1.split(' ').next().unwrap().parse().unwrap();
    game.tap("r");
    game.wait_for_screen("the deck alone", |screen| !screen.contents().contains("Purged"));
    game.tap("g s");
    game.wait_until_shown("Saved as");
    assert!(advice < 600 && read(&home, "tiny.toml").starts_with(&format!("growth = {advice}\n")));
}

#[test]
fn a_mission_is_edited_as_a_copy_with_its_own_tiles_and_details() {
    let home = Home::new();
    let game = Pty::legacy(&home, &["edit", "first-light"]).size(160, 46).start();
    game.wait_for("First Light (copy)");
    game.tap("tab");
    game.wait_for("Airlock");
    game.tap("tab e");
    click_on(&game, "Par time");
    game.tap("7 7 enter esc");
    game.wait_for("S save");
    game.tap("s");
    game.wait_until_shown("Saved as");
    assert!(read(&home, &format!("{LEVELS}/first-light-2.toml")).contains("\npar = 77\n"));
}

#[test]
fn a_code_pasted_in_the_arena_browser_is_listed_at_once_and_opens_in_the_editor() {
    let home = Home::new();
    home.write("gift.toml", "name = 'Gift'\nauthor = 'Kit'\nmap = '1234.N'");
    let code = home.run(&["share", "gift.toml"]).ok();
    let game = Pty::kitty(&home, &[]).start();
    game.choose("Party");
    game.wait_for("rotation");
    game.tap("tab");
    game.choose("Arena");
    game.wait_for("Add code");
    game.send(format!("\x1b[200~{}\x1b[201~", &code[..40]));
    game.wait_for("cut short");
    game.send(format!("\x1b[200~> {}\n> {}\x1b[201~", &code[..40], &code[40..]));
    game.wait_for("Added Gift by Kit");
    game.tap("enter");
    assert!(game.wait_for("own").contains("by Kit"));
    game.tap("left left enter");
    assert!(game.wait_for("Playable by 4").contains("Gift"));
}
