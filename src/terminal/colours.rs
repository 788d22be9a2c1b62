//! What the terminal can show, judged from the environment so that launch waits for no answer.

use super::{locale, tmux};

/// The best look that the terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourSupport {
    Truecolour,
    Indexed,
    /// Sixteen colours or fewer, `NO_COLOR`, or no UTF-8.
    Ascii,
}

/// What the environment says of the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Environment {
    /// What the terminal's name alone promises.
    pub depth: ColourSupport,
    pub no_color: bool,
    /// Whether characters beyond ASCII come out rightly.
    pub utf8: bool,
    pub in_gnu_screen: bool,
}

const TRUECOLOUR_NAMES: [&str; 8] =
    ["direct", "truecolor", "kitty", "alacritty", "foot", "ghostty", "wezterm", "contour"];
const TRUECOLOUR_PROGRAMS: [&str; 4] = ["iTerm.app", "vscode", "WezTerm", "ghostty"];
/// Set by terminals that have truecolour and may not say so.
const TRUECOLOUR_MARKS: [&str; 4] = ["XTERM_VERSION", "VTE_VERSION", "KONSOLE_VERSION", "WT_SESSION"];

impl Environment {
    pub fn detect() -> Self {
        let variable = |name: &str| std::env::var_os(name).map(|value| value.to_string_lossy().into_owned());
        Self::read(variable, tmux::client_has_utf8)
    }

    pub fn colours(self) -> ColourSupport {
        if self.no_color || !self.utf8 { ColourSupport::Ascii } else { self.depth }
    }

    /// From the variables of whichever machine the terminal is on. `ask_tmux` is called only where they
    /// name a tmux, and gives `None` if that cannot be asked.
    pub fn read(variable: impl Fn(&str) -> Option<String>, ask_tmux: impl FnOnce() -> Option<bool>) -> Self {
        let variable = |name: &str| variable(name).filter(|value| !value.is_empty());
        let utf8 = cfg!(windows) || has_utf8(variable, ask_tmux);
        Self {
            depth: depth(variable),
            no_color: variable("NO_COLOR").is_some(),
            utf8,
            in_gnu_screen: in_gnu_screen(variable),
        }
    }
}

fn in_gnu_screen(variable: impl Fn(&str) -> Option<String>) -> bool {
    let is_named = variable("TERM").is_some_and(|term| term.starts_with("screen"));
    (is_named || variable("STY").is_some()) && variable("TMUX").is_none()
}

fn has_utf8(variable: impl Fn(&str) -> Option<String>, ask_tmux: impl FnOnce() -> Option<bool>) -> bool {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable);
    let term = variable("TERM").unwrap_or_default();
    match locale.as_deref() {
        Some(name) if !locale::is_utf8(name) => false,
        // Where tmux does not say, this is the rule that it judges a client by.
        name if variable("TMUX").is_some() => ask_tmux().unwrap_or(name.is_some_and(locale::names_utf8)),
        Some(_) => true,
        // No locale at all is a container or a bare ssh login, nearly always shown in UTF-8. But tmux
        // and GNU screen take it to mean ASCII.
        None => !term.starts_with("tmux") && !in_gnu_screen(variable),
    }
}

fn depth(variable: impl Fn(&str) -> Option<String>) -> ColourSupport {
    let term = variable("TERM").unwrap_or_default();
    let program = variable("TERM_PROGRAM").unwrap_or_default();
    let few = ["dumb", "linux", "ansi", "cons25"].contains(&term.as_str())
        || (term.starts_with("vt") && !term.starts_with("vte"))
        || ["-16color", "-8color", "-color", "-mono", "-m"].iter().any(|end| term.ends_with(end));
    // GNU screen passes on the variables of the terminal around it, but not its colours.
    let in_screen = in_gnu_screen(&variable);
    let truecolour = matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
        || TRUECOLOUR_NAMES.iter().any(|name| term.contains(name))
        || TRUECOLOUR_PROGRAMS.contains(&program.as_str())
        || TRUECOLOUR_MARKS.iter().any(|mark| variable(mark).is_some())
        || (cfg!(windows) && term.is_empty());
    if few {
        ColourSupport::Ascii
    } else if truecolour && !in_screen {
        ColourSupport::Truecolour
    } else if term.contains("256") || ["xterm", "tmux", "putty"].iter().any(|name| term.starts_with(name)) {
        ColourSupport::Indexed
    } else {
        ColourSupport::Ascii
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::ColourSupport::{Ascii, Indexed, Truecolour};
    use super::*;

    fn look(variables: &str, tmux_answer: Option<bool>) -> ColourSupport {
        let lookup = |name: &str| {
            let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|(key, _)| *key == name).map(|(_, value)| value.to_owned())
        };
        Environment::read(lookup, || tmux_answer).colours()
    }

    #[test]
    fn each_environment_gets_the_best_look_that_it_can_show() {
        for (variables, expected) in [
            ("TERM=xterm-256color COLORTERM=truecolor LANG=en_GB.UTF-8", Truecolour),
            ("TERM=xterm XTERM_VERSION=XTerm(379) LC_ALL=C.utf8 LANG=C", Truecolour),
            ("TERM=xterm-kitty", Truecolour),
            ("TERM=vte-256color VTE_VERSION=7006", Truecolour),
            ("TERM=xterm-kitty NO_COLOR= LC_ALL=", Truecolour),
            ("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", Indexed),
            ("TERM=xterm", Indexed),
            ("TERM=screen-256color COLORTERM=truecolor LANG=C.UTF-8", Indexed),
            ("TERM=xterm-256color STY=1.pts-0 COLORTERM=truecolor LANG=en_IN", Indexed),
            ("TERM=screen.xterm-256color", Ascii),
            ("TERM=xterm-256color STY=1.pts-0", Ascii),
            ("TERM=tmux-256color", Ascii),
            ("TERM=xterm-kitty LANG=en_IN", Truecolour),
            ("TERM=screen", Ascii),
            ("TERM=linux COLORTERM=truecolor", Ascii),
            ("TERM=xterm-16color XTERM_VERSION=XTerm(379)", Ascii),
            ("TERM=vt100", Ascii),
            ("TERM=xterm-kitty NO_COLOR=1", Ascii),
            ("TERM=xterm-kitty LC_ALL=C LANG=en_US.UTF-8", Ascii),
            ("TERM=xterm-kitty LANG=de_DE.ISO-8859-1", Ascii),
            ("", Ascii),
        ] {
            assert_eq!(look(variables, None), expected, "{variables}");
        }
    }

    #[test]
    fn tmux_is_believed_about_its_client_and_guessed_at_when_it_does_not_say() {
        for (locale, answer, expected) in [
            ("", Some(true), Indexed),
            ("", Some(false), Ascii),
            ("", None, Ascii),
            ("en_US.UTF-8", Some(false), Ascii),
            ("en_US.UTF-8", None, Indexed),
            ("en_IN", Some(true), Indexed),
            ("en_IN", None, Ascii),
            ("C", Some(true), Ascii),
        ] {
            let variables = format!("TERM=tmux-256color TMUX=yes LANG={locale}");
            assert_eq!(look(&variables, answer), expected, "{locale:?} and {answer:?}");
        }
    }
}
