//! What the terminal can show, judged from the environment so that launch waits for no answer.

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
    pub utf8: bool,
}

const TRUECOLOUR_NAMES: [&str; 8] =
    ["direct", "truecolor", "kitty", "alacritty", "foot", "ghostty", "wezterm", "contour"];
const TRUECOLOUR_PROGRAMS: [&str; 4] = ["iTerm.app", "vscode", "WezTerm", "ghostty"];
/// Set by terminals that have truecolour and may not say so.
const TRUECOLOUR_MARKS: [&str; 4] = ["XTERM_VERSION", "VTE_VERSION", "KONSOLE_VERSION", "WT_SESSION"];

impl Environment {
    pub fn detect() -> Self {
        Self::read(|name| std::env::var_os(name).map(|value| value.to_string_lossy().into_owned()))
    }

    pub fn colours(self) -> ColourSupport {
        if self.no_color || !self.utf8 { ColourSupport::Ascii } else { self.depth }
    }

    /// From the variables of whichever machine the terminal is on.
    pub fn read(variable: impl Fn(&str) -> Option<String>) -> Self {
        let variable = |name: &str| variable(name).filter(|value| !value.is_empty());
        // No locale at all is a container or a bare ssh login, nearly always shown in UTF-8.
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let utf8 = locale.is_none_or(|name| name.to_lowercase().replace('-', "").contains("utf8"));
        Self { depth: depth(variable), no_color: variable("NO_COLOR").is_some(), utf8: utf8 || cfg!(windows) }
    }
}

fn depth(variable: impl Fn(&str) -> Option<String>) -> ColourSupport {
    let term = variable("TERM").unwrap_or_default();
    let program = variable("TERM_PROGRAM").unwrap_or_default();
    let few = ["dumb", "linux", "ansi", "cons25"].contains(&term.as_str())
        || (term.starts_with("vt") && !term.starts_with("vte"))
        || ["-16color", "-8color", "-color", "-mono", "-m"].iter().any(|end| term.ends_with(end));
    // GNU screen passes on the variables of the terminal around it, but not its colours.
    let in_screen = term.starts_with("screen") && variable("TMUX").is_none();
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
            ("TERM=screen-256color COLORTERM=truecolor", Indexed),
            ("TERM=screen", Ascii),
            ("TERM=linux COLORTERM=truecolor", Ascii),
            ("TERM=xterm-16color XTERM_VERSION=XTerm(379)", Ascii),
            ("TERM=vt100", Ascii),
            ("TERM=xterm-kitty NO_COLOR=1", Ascii),
            ("TERM=xterm-kitty LC_ALL=C LANG=en_US.UTF-8", Ascii),
            ("TERM=xterm-kitty LANG=de_DE.ISO-8859-1", Ascii),
            ("", Ascii),
        ] {
            let lookup = |name: &str| {
                let mut pairs = variables.split(' ').filter_map(|pair| pair.split_once('='));
                pairs.find(|(key, _)| *key == name).map(|(_, value)| value.to_owned())
            };
            assert_eq!(Environment::read(lookup).colours(), expected, "{variables}");
        }
    }
}
