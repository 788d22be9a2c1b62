//! What the lesson says. `{move}`, `{fire}` and `{leap}` stand for the player's own controls.

use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span};

use crate::devices::Device;
use crate::intent::Scheme;
use crate::party::{Hint, Step};
use crate::scene::Direction;
use crate::screens::Context;
use crate::screens::labels::PlayKeys;
use crate::view::ui;

/// What to do in the room.
pub fn task(step: Step) -> &'static str {
    match step {
        Step::Walk => "Walk to the door",
        Step::Lanes => "Run to the door, and change lane without stopping",
        Step::Pivot => "Burn all four cells, and stay on your island",
        Step::Leap => "Leap the pits",
        Step::Lash => "Shoot a nest until it lashes back, and dodge",
        Step::Flank => "Burn out the nest",
        Step::Drone => "The dead fly on as drones. Dash into three cells",
    }
}

/// What a pupil plays with.
#[derive(Clone, Copy)]
pub enum PupilControls {
    /// With no scheme, the keyboard knows when a key comes up.
    Keys(Option<Scheme>),
    Pad,
    Phone,
}

impl PupilControls {
    pub fn of(device: Device, cx: &Context) -> Self {
        match device {
            Device::Keys(..) => Self::Keys(cx.viewer.keyboard.mode().scheme()),
            Device::Pad(_) => Self::Pad,
            Device::Phone(_) => Self::Phone,
        }
    }
}

/// How to do it.
pub fn how(step: Step, controls: PupilControls) -> &'static str {
    use PupilControls::{Keys, Pad, Phone};
    use Scheme::{Steer, Step as Stepping};
    match (step, controls) {
        (Step::Walk, Keys(None) | Pad) => "{move}: hold a direction to walk, and let go to stop.",
        (Step::Walk, Keys(Some(Steer))) => {
            "{move}: tap a direction to keep walking. Tap the opposite to stop."
        }
        (Step::Walk, Keys(Some(Stepping))) => "{move}: tap for one step. Hold to walk, and let go to stop.",
        (Step::Walk, Phone) => "{move}: slide your left thumb to walk, and lift it to stop.",
        (Step::Lanes, Keys(None)) => "Keep holding right, and tap up or down. No tap is too short.",
        (Step::Lanes, Keys(Some(Steer))) => "Tap right to run. Tap up or down, then quickly right again.",
        (Step::Lanes, Keys(Some(Stepping))) => "Hold right to run. Tap up or down, then hold right again.",
        (Step::Lanes, Pad) => "Keep pushing right, and rock your thumb up or down and back.",
        (Step::Lanes, Phone) => "Keep your thumb to the right, and flick it up or down and back.",
        (Step::Pivot, Keys(Some(_))) => {
            "Tap {fire} to fire, then at once a new direction: you turn on the spot."
        }
        (Step::Pivot, Phone) => "Hold {fire}, and flick the stick: you turn on the spot.",
        (Step::Pivot, _) => "Hold {fire} to fire, and tap a new direction: you turn on the spot.",
        (Step::Leap, Keys(Some(Steer))) => "You stop at a ledge by yourself. {leap} leaps the way you face.",
        (Step::Leap, _) => "Press {leap} at the edge. A little early or late still counts.",
        (Step::Lash, _) => "Fire with {fire}. When your lane lights up, step up or down out of it.",
        (Step::Flank, _) => "Three hits shut that side of it. Run round, and fire from another.",
        (Step::Drone, Phone) => "Touch the map on your phone, and the drone flies there. DASH dashes.",
        (Step::Drone, _) => "{move}: fly at any angle, over pits too. {fire} dashes.",
    }
}

pub fn praise(step: Step) -> &'static str {
    match step {
        Step::Walk => "That is walking.",
        Step::Lanes => "That tap will save your life.",
        Step::Pivot => "Now nothing can sneak up on you.",
        Step::Leap => "You can leap cells and bolts too.",
        Step::Lash => "Every threat is announced like that.",
        Step::Flank => "Flanked. With a friend it is quicker still.",
        Step::Drone => "Even dead, you are in the fight.",
    }
}

pub fn hint(hint: Hint, step: Step) -> &'static str {
    match (hint, step) {
        (Hint::WrongKeys, _) => "Those keys have no marine yet. You move with {move}.",
        (Hint::Lit, _) => "Your lane is lit: step out of it!",
        (Hint::Lashed, _) => "The lash got you. Step aside as soon as your lane lights up.",
        (Hint::Fell, Step::Pivot) => "A step. Fire first, tap briefly, and not the way you already face.",
        (Hint::Fell, Step::Leap) => "You fell. Press {leap} as you reach the edge.",
        (Hint::Fell, _) => "You fell. Bolts cross a pit, so fire from further back.",
        (Hint::WrongButton, Step::Pivot) => "No need to leap. {fire} fires.",
        (Hint::WrongButton, Step::Leap) => "That was fire. {leap} leaps.",
        (Hint::WrongButton, _) => "No need for that button yet. {move} is all it takes.",
        (Hint::Shut(Direction::Left), _) => "Its left side is shut. Go above or below it, and fire.",
        (Hint::Shut(Direction::Right), _) => "Its right side is shut. Go above or below it, and fire.",
        (Hint::Shut(Direction::Up), _) => "Its top is shut. Go round to another side, and fire.",
        (Hint::Shut(Direction::Down), _) => "Its bottom is shut. Go round to another side, and fire.",
        (Hint::Blocked, Step::Walk) => "A wall. Turn, and look for the gap: the door is at the far right.",
        (Hint::Blocked, Step::Lanes) => "A wall. Tap up or down to get by it, and go on to the right.",
        (_, Step::Walk) => "Press right to set off. The door is at the far right.",
        (_, Step::Lanes) => "Press right to run, and tap up or down before each pillar.",
        (_, Step::Pivot) => "Face each pink cell in turn, and press {fire}.",
        (_, Step::Leap) => "Walk right, up to the pit, and press {leap}.",
        (_, Step::Lash) => "Face right, in line with a nest, and press {fire} three times.",
        (_, Step::Flank) => "Get in line with the nest, face it, and press {fire}.",
        (_, Step::Drone) => "Fly to a corner, and press {fire} as you reach the pink cells.",
    }
}

/// `text` in `colour`, with the names of `keys` standing out.
pub fn filled(text: &'static str, keys: &PlayKeys, colour: Color) -> Line<'static> {
    let span = |piece: &'static str| -> Span<'static> {
        match piece {
            "move" => keys.moves.clone().fg(ui::ACCENT).bold(),
            "fire" => keys.fire.clone().fg(ui::ACCENT).bold(),
            "leap" => keys.leap.clone().fg(ui::ACCENT).bold(),
            words => words.fg(colour),
        }
    };
    text.split(['{', '}']).map(span).collect::<Line>().centered()
}
