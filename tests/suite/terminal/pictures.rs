//! What real xterm shows, read back through its printer: in odd locales, in tmux and in GNU screen.

use std::process::Command;

use crate::support::{BINARY, Desktop, Home, wait_until};

const RANGE: &str = "map = '''\n##########\n#1.....x.#\n##########\n'''";
/// F12 writes the text in the window to the file `shown`.
const PRINTER: &str = "
XTerm*printerCommand: cat > printing && mv printing shown
XTerm*printerAutoClose: true
XTerm*printAttributes: 0
XTerm*VT100.translations: #override <Key>F12: print()
";
/// Each has a server of its own, which ends with the window.
const TMUX: &str = "tmux -S \"$PWD/tmux\" -f tmux.conf";
const SCREEN: &str = "SCREENDIR=\"$PWD/screens\" screen -c screenrc";
/// Runs the game, and then stands in for a shell.
const GAME: &str = "sh game.sh";

struct Xterm {
    desktop: Desktop,
    home: Home,
}

impl Xterm {
    /// Runs the shell `command` with no locale, in an xterm that has these X `resources`.
    fn start(resources: &str, command: &str) -> Self {
        let home = Home::new();
        home.write(".Xdefaults", format!("{PRINTER}{resources}\n"));
        home.write("range.toml", RANGE);
        home.write("tmux.conf", "set -g status off; set -g exit-unattached on");
        home.write("screenrc", "startup_message off\nautodetach off\n");
        let game = format!("'{BINARY}' play --level range.toml --seats arrows --calm");
        home.write("game.sh", format!("{game}; printf 'ended %s> ' $?; read line"));
        let script = format!("unset LANG LC_ALL LC_CTYPE TMUX STY; export TERM=xterm-256color; {command}");
        Self { desktop: Desktop::start(&home, "xterm", &["sh", "-c", &script]), home }
    }

    #[track_caller]
    fn wait_for(&self, condition: impl Fn(&str) -> bool) {
        let shown = self.home.path("shown");
        wait_until(|| {
            let _ = std::fs::remove_file(&shown);
            self.desktop.play("tap F12 20");
            let bytes = wait_until(|| std::fs::read(&shown).map_err(|error| error.to_string()));
            let text = String::from_utf8_lossy(&bytes).into_owned();
            if condition(&text) { Ok(()) } else { Err(format!("xterm shows\n{text}")) }
        });
    }

    #[track_caller]
    fn shows_the_ascii_look(&self) {
        let is_clean = |text: &str| text.is_ascii() && !text.contains(['_', '?']);
        self.wait_for(|text| {
            text.contains("##1> . . . . .[] .##") && text.contains("Practice") && is_clean(text)
        });
        self.desktop.play("tap Escape 50");
        self.wait_for(|text| text.contains("Resume") && text.contains("Quit") && is_clean(text));
    }

    #[track_caller]
    fn shows_the_full_look(&self) {
        self.wait_for(|text| text.contains("Practice") && text.contains('▀'));
        // By now any answer that would have ended the full look has come.
        self.desktop.play("tap Escape 50");
        self.wait_for(|text| {
            text.contains("Resume") && text.contains('▀') && !text.contains(['_', '\u{fffd}'])
        });
    }

    #[track_caller]
    fn quits_to_a_clean_prompt(&self) {
        self.desktop.play("down Control_L; tap c 30; up Control_L");
        self.wait_for(|text| text.trim_end() == "ended 0>");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and xterm"]
fn xterm_with_wide_ambiguous_characters_shows_a_whole_picture() {
    let xterm = Xterm::start("XTerm*cjkWidth: true", &format!("LANG=C.UTF-8 {GAME}"));
    xterm.shows_the_ascii_look();
    xterm.quits_to_a_clean_prompt();
}

#[test]
#[ignore = "needs Xvfb, xdotool and xterm"]
fn xterm_without_utf8_shows_a_clean_picture_whatever_the_locale_claims() {
    let xterm = Xterm::start(
        "xterm.vt100.utf8: false\nxterm.vt100.locale: false",
        &format!("LANG=en_US.UTF-8 {GAME}"),
    );
    xterm.shows_the_ascii_look();
    xterm.quits_to_a_clean_prompt();
}

#[test]
#[ignore = "needs Xvfb, xdotool, xterm, GNU screen and locales"]
fn a_utf8_locale_with_no_suffix_gets_the_full_look_in_xterm_and_in_gnu_screen() {
    let locales = Home::new();
    let mut localedef = Command::new("localedef");
    assert!(
        localedef.args(["-i", "en_IN", "-f", "UTF-8"]).arg(locales.path("en_IN")).status().unwrap().success()
    );
    for wrapper in ["", SCREEN] {
        let command = format!("LOCPATH='{}' LANG=en_IN {wrapper} {GAME}", locales.path("").display());
        let xterm = Xterm::start("", &command);
        xterm.shows_the_full_look();
        xterm.quits_to_a_clean_prompt();
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, xterm and GNU screen"]
fn gnu_screen_with_no_locale_shows_a_clean_picture() {
    // The second is a shell that sets a locale only once screen has started without one.
    for inside in ["", "env LANG=C.UTF-8"] {
        let xterm = Xterm::start("", &format!("{SCREEN} {inside} {GAME}"));
        xterm.shows_the_ascii_look();
        xterm.quits_to_a_clean_prompt();
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, xterm and tmux"]
fn tmux_with_no_locale_shows_a_clean_picture() {
    for inside in ["", "env LANG=C.UTF-8"] {
        let xterm = Xterm::start("", &format!("{TMUX} new-session {inside} {GAME}"));
        xterm.shows_the_ascii_look();
        xterm.quits_to_a_clean_prompt();
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, xterm and tmux"]
fn tmux_with_utf8_shows_the_full_look() {
    for start in [format!("LANG=C.UTF-8 {TMUX}"), format!("{TMUX} -u")] {
        let xterm = Xterm::start("", &format!("{start} new-session {GAME}"));
        xterm.shows_the_full_look();
        xterm.quits_to_a_clean_prompt();
    }
}
