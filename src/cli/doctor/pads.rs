//! What `doctor` says about pads.

use super::findings::Finding;
use crate::devices::pads::{PadInfo, Pads};

pub fn finding(pads: &Pads) -> Finding {
    let (problems, connected) = (pads.wait_for_scan(), pads.connected());
    let summary =
        if connected.is_empty() { "No pads.".into() } else { format!("{} connected.", connected.len()) };
    let mut finding = Finding::new("Pads", summary);
    connected.iter().for_each(|pad| describe(pad, &mut finding));
    for problem in &problems {
        finding.note(&problem.cause);
        finding.remedy(problem.remedy);
    }
    if connected.is_empty() && problems.is_empty() {
        finding.remedy("Plug one in or pair it, at any time. A phone can be a pad too: see the lobby.");
    }
    if cfg!(windows) {
        finding.note("Windows shows at most four pads, and only XInput (Xbox) ones.");
    }
    finding
}

fn describe(PadInfo { id, layout, rumbles }: &PadInfo, finding: &mut Finding) {
    let (model, labels) = (&layout.model, layout.labels);
    let (buttons, axes, hats) =
        (model.controls.buttons.len(), model.controls.axes.len(), model.controls.hats.len());
    finding.note(format!(
        "{}. {}, {} rumble",
        id.0 + 1,
        model.name,
        if *rumbles { "with" } else { "without" }
    ));
    finding
        .note(format!("Model {}: buttons {buttons}, axes {axes}, hats {hats}.", model.hardware.sdl_guid()));
    if layout.is_doubtful() {
        return finding
            .note("With so many axes it may not be a pad. It gets no seat until it presses something.");
    }
    finding.note(format!("Its controls are {}.", layout.origin.in_words()));
    finding.note(format!(
        "Move: {}. Fire: {}. Leap: {}. Pause: {}.",
        labels.moves, labels.fire, labels.leap, labels.pause
    ));
    if layout.origin.is_guess() {
        finding.remedy(
            "If that is wrong, set it up: in the game, hold any two of its buttons for three seconds, or \
             choose Options, Pads, Set up a pad.",
        );
    }
}
