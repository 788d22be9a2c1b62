//! `termkreep doctor`.

use crate::support::{Home, Pty, VirtualPads};

#[test]
fn without_a_terminal_it_prints_what_it_can() {
    let home = Home::new();
    home.write("data/termkreep/levels/broken.toml", "map = '?'");
    let output = home.command(&["doctor"]).env_remove("DISPLAY").env("NO_COLOR", "1").output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && !report.contains('\x1b'), "{report}");
    let folder = if cfg!(target_os = "macos") { "Library/Application Support" } else { "config" };
    let settings = home.path(folder).join("termkreep/config.toml");
    for text in
        ["Keyboard", "NO_COLOR is set", "80x24", "Pads", "Sound", "broken.toml", settings.to_str().unwrap()]
    {
        assert!(report.contains(text), "no {text} in\n{report}");
    }
}

#[test]
fn a_broken_settings_file_is_reported_with_the_rest() {
    let home = Home::new();
    home.write("config/termkreep/config.toml", "[keyboard]\nmood = \"hold\"\n");
    let run = home.run(&["doctor"]);
    assert_eq!(run.status, Some(1));
    assert!(run.stdout.contains("mood") && run.stdout.contains("Replays"), "{run:?}");
}

#[test]
fn each_damaged_file_of_the_game_is_named_with_its_line() {
    let (home, files) = (Home::new(), ["setup.toml", "profiles.toml", "records.toml", "progress.toml"]);
    files.iter().for_each(|file| drop(home.write(format!("data/termkreep/{file}"), "\n[half typed")));
    let report = home.run(&["doctor"]).ok().split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(files.iter().all(|file| report.contains(&format!("{file}, line 2"))), "{report}");
}

#[test]
fn the_key_test_shows_what_is_held_and_the_report_names_the_mode() {
    let home = Home::new();
    let mut game = Pty::kitty(&home, &["doctor"]).size(80, 50).start();
    game.wait_for("key test");
    game.tap("p");
    game.hold("right");
    game.hold("f");
    game.wait_for_screen("two lamps", |screen| {
        ["[Right]", "[  F  ]"].iter().all(|lamp| screen.contents().contains(lamp))
    });
    game.release("right");
    game.wait_for("right for");
    game.release("f");
    game.tap("esc");
    assert_eq!(game.wait_for_exit(), Some(0));
    game.assert_given_back();
    assert!(game.text().contains("hold mode") && game.text().contains("80x50"), "{}", game.text());
}

#[test]
fn a_terminal_without_releases_is_told_what_would_be_better() {
    let home = Home::new();
    let mut game = Pty::legacy(&home, &["doctor"]).size(70, 50).env("TMUX", "yes").start();
    game.wait_for("key test");
    game.tap("up q");
    assert_eq!(game.wait_for_exit(), Some(0));
    for text in ["steer mode", "outside tmux", "kitty", "--keyboard step", "too small"] {
        assert!(game.text().contains(text), "no {text} in\n{}", game.text());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_quickest_way_to_releases_depends_on_the_machine() {
    for (variables, quickest) in [
        (&[("WAYLAND_DISPLAY", "none")][..], "Run `foot termkreep`"),
        (&[("WAYLAND_DISPLAY", "none"), ("STY", "1")], "Play outside tmux, screen or zellij"),
        (&[("WAYLAND_DISPLAY", "none"), ("SSH_CONNECTION", "1")], "Use a terminal that reports releases"),
        (&[("TERM_PROGRAM", "WezTerm")], "Set `enable_kitty_keyboard = true`"),
        (&[], "Use a terminal that reports releases"),
    ] {
        let home = Home::new();
        home.write("bin/foot", "");
        let launch =
            Pty::legacy(&home, &["doctor"]).size(80, 60).env("PATH", home.path("bin").to_str().unwrap());
        let mut game = variables.iter().fold(launch, |launch, (name, value)| launch.env(name, value)).start();
        game.wait_for("key test");
        game.tap("up");
        game.quit();
        let report = game.text().split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(report.contains(&format!("Quickest for true releases: {quickest}")), "{report}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_udev_the_keyboard_game_runs_and_doctor_says_why_there_are_no_pads() {
    let field = super::field::Field::new("arrows");
    let mut game =
        field.begin(Pty::legacy(&field.home, &field.arguments(&[])).env("GILRS_DISABLE_UDEV", "1"));
    game.tap("right");
    field.wait_for_trail(1, |trail| trail.starts_with("RR"));
    game.quit();
    let output = field.home.command(&["doctor"]).env("GILRS_DISABLE_UDEV", "1").output().unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    let no_devices = !std::path::Path::new("/dev/input").exists();
    assert_eq!(report.contains("There is no /dev/input"), no_devices, "{report}");
    assert_eq!(report.contains("Unset GILRS_DISABLE_UDEV"), no_devices, "{report}");
}

#[test]
#[ignore = "needs umockdev"]
fn pads_are_listed_and_tested() {
    let home = Home::new();
    let pads = VirtualPads::new(&home, 2);
    let mut game = Pty::kitty(&home, &["doctor"]).size(80, 50).pads(&pads).start();
    game.wait_for("pad 2");
    pads.play("1 trigger right 1");
    game.wait_for("[fire ]");
    crate::support::wait_until(|| {
        pads.rumbles(1).ends_with(&[0]).then_some(()).ok_or("no rumble that ended".into())
    });
    assert!(pads.rumbles(1)[0] > 0 && pads.rumbles(0).is_empty());
    game.quit();
    assert!(game.text().contains("2. Xbox 360 Controller, with rumble"), "{}", game.text());
}
