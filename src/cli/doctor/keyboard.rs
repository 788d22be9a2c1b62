//! What the report says of the keyboard, and the quickest way to true releases on this machine.

use std::env;

use super::findings::Finding;
use super::live::Tested;
use crate::devices::keyboard::{Mode, ModeChoice, desktop};

/// Terminals that report releases as they come, and what starts the game in each.
const TERMINALS: [(&str, &str); 4] = [
    ("kitty", "kitty termkreep"),
    ("foot", "foot termkreep"),
    ("ghostty", "ghostty -e termkreep"),
    ("alacritty", "alacritty -e termkreep"),
];
const ANY_TERMINAL: &str = "Use a terminal that reports releases: kitty, foot, Ghostty, Alacritty from 0.13, \
    iTerm2 or Windows Terminal. A pad or a phone has them too.";
const PERMISSION: &str = if cfg!(target_os = "macos") {
    "Switch this terminal on in System Settings > Privacy & Security > Input Monitoring, and restart it. \
    Every program that it runs can then read the keyboard."
} else {
    "Join the input group with `sudo usermod -aG input $USER`, and log in again. Every program that you run \
    can then read the keyboard."
};

pub fn finding(tested: Option<Tested>, choice: ModeChoice) -> Finding {
    let Some(Tested { mode, source, pressed, .. }) = tested else { return untested() };
    let cause = match mode {
        Mode::Hold => "the terminal reports when a key comes up".to_owned(),
        Mode::Desktop => format!("{} tells when a key comes up", source.unwrap_or("the system")),
        Mode::Strokes(_) if choice.scheme().is_some() => "as the settings ask".to_owned(),
        Mode::Strokes(_) => "nothing reports when a key comes up".to_owned(),
    };
    let mut finding = Finding::new("Keyboard", format!("{mode} mode: {cause}."));
    finding.note(mode.how_to_play());
    let Some(scheme) = mode.scheme() else {
        if !pressed {
            finding.note("No key was pressed, so this is expected and not yet proven.");
        }
        return finding;
    };
    if choice.scheme().is_some() || choice == ModeChoice::Hold {
        finding
            .remedy(&format!("keyboard.mode is \"{choice}\". Set it to \"auto\" for the best that works."));
    }
    if choice.scheme().is_none() {
        name_ways_to_releases(&mut finding);
        let other = scheme.other();
        finding.note(format!("Or try `--keyboard {other}`. {}", Mode::Strokes(other).how_to_play()));
    }
    finding
}

fn untested() -> Finding {
    let mut finding = Finding::new("Keyboard", "Not tested, since standard output is not a terminal.");
    let source = desktop::likely_source();
    finding.note(match source {
        Some(source) => {
            format!("{source} can tell when a key comes up, so the mode will be hold or desktop.")
        }
        None => {
            "The mode will be hold if the terminal reports releases, and steer or step if not.".to_owned()
        }
    });
    finding.remedy("Run `termkreep doctor` in the terminal that you play in.");
    if source.is_none() {
        name_ways_to_releases(&mut finding);
    }
    finding
}

fn name_ways_to_releases(finding: &mut Finding) {
    for (index, way) in ways_to_releases().iter().enumerate() {
        finding.remedy(&format!("{}{way}", if index == 0 { "Quickest for true releases: " } else { "" }));
    }
}

/// Those that apply to this machine, the quickest first.
fn ways_to_releases() -> Vec<String> {
    let mut ways = Vec::new();
    if is_set("TMUX") || is_set("ZELLIJ") || is_set("STY") {
        ways.push("Play outside tmux, screen or zellij, which do not pass releases on.".to_owned());
    }
    match env::var("TERM_PROGRAM").as_deref() {
        Ok("WezTerm") => ways.push("Set `enable_kitty_keyboard = true` in WezTerm's settings.".to_owned()),
        Ok("vscode") => {
            ways.push("Update VS Code, and switch on its kitty keyboard protocol setting.".to_owned())
        }
        _ => {}
    }
    // Over ssh, this machine's terminals and keyboards are not the player's.
    if desktop::is_over_ssh() {
        ways.push(format!("{ANY_TERMINAL} Over ssh, only the terminal on your side counts."));
        return ways;
    }
    let installed =
        installed_terminal().map(|(name, command)| format!("Run `{command}`, as {name} is installed."));
    let is_installed = installed.is_some();
    let terminal = installed.or_else(|| Some(ANY_TERMINAL.to_owned()));
    let permission = desktop::is_refused().then(|| PERMISSION.to_owned());
    // On Linux, installing a terminal is as quick as logging in again, and gives nothing away.
    let both = if cfg!(target_os = "macos") && !is_installed {
        [permission, terminal]
    } else {
        [terminal, permission]
    };
    ways.extend(both.into_iter().flatten());
    ways
}

fn installed_terminal() -> Option<(&'static str, &'static str)> {
    let (wayland, x11) = (is_set("WAYLAND_DISPLAY"), is_set("DISPLAY"));
    let can_open = |name| wayland || name != "foot" && (x11 || !cfg!(target_os = "linux"));
    // Xwayland sees the keys of its own windows.
    let xterm = x11.then_some(("xterm", "xterm -e termkreep")).filter(|_| wayland);
    let path = env::var_os("PATH")?;
    let is_installed = |name| env::split_paths(&path).any(|folder| folder.join(name).is_file());
    TERMINALS.into_iter().chain(xterm).find(|&(name, _)| can_open(name) && is_installed(name))
}

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some()
}
