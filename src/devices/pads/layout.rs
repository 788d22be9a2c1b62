//! One model under the player's settings: what each control does, and what prompts call it.

use std::sync::Arc;

use strum::VariantArray;

use super::makers::{XBOX, maker_of, number_label};
use super::mapping::{ControlRole, Mapping};
use super::model::{MappingOrigin, Model};
use super::{PadButton, Settings, database};

const UNBOUND: &str = "none";
const TWO_BUTTONS: &str = "Hold 2 buttons";
/// Whichever of a guessed pad's main buttons a player tries first should join and shoot.
const SPARES_THAT_FIRE: [PadButton; 3] = [PadButton::West, PadButton::North, PadButton::RightBumper];

/// What prompts call a pad's controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PadLabels {
    pub moves: &'static str,
    pub fire: &'static str,
    pub leap: &'static str,
    pub pause: &'static str,
    pub confirm: &'static str,
    pub back: &'static str,
    buttons: [&'static str; 12],
}

impl PadLabels {
    /// For when no pad is in hand: an Xbox pad's, which most others follow.
    pub fn usual(settings: &Settings) -> Self {
        Self::new(settings, "Stick", PadButton::South, |button| Some(XBOX.label(button)))
    }

    /// `label` is `None` for a button that the pad lacks.
    fn new(
        settings: &Settings,
        moves: &'static str,
        confirm: PadButton,
        label: impl Fn(PadButton) -> Option<&'static str>,
    ) -> Self {
        let first = |buttons: &[PadButton]| buttons.iter().find_map(|&button| label(button));
        let [fire, leap] = [&settings.fire, &settings.leap].map(|bound| first(bound).unwrap_or(UNBOUND));
        Self {
            moves,
            fire,
            leap,
            pause: first(&settings.pause).unwrap_or(TWO_BUTTONS),
            confirm: label(confirm).unwrap_or(fire),
            back: label(back_beside(confirm)).unwrap_or(leap),
            buttons: std::array::from_fn(|index| {
                let button = PadButton::VARIANTS[index];
                label(button).unwrap_or(XBOX.label(button))
            }),
        }
    }

    pub fn of(&self, button: PadButton) -> &'static str {
        self.buttons[button as usize]
    }
}

/// The button that goes back in a menu, given the one that confirms.
pub fn back_beside(confirm: PadButton) -> PadButton {
    if confirm == PadButton::South { PadButton::East } else { PadButton::South }
}

#[derive(Debug)]
pub struct PadLayout {
    pub model: Arc<Model>,
    pub origin: MappingOrigin,
    pub labels: PadLabels,
    pub(super) mapping: Mapping,
    /// The player's, with fire, leap and pause on buttons that this pad has.
    pub(super) settings: Settings,
    pub(super) confirm: PadButton,
}

impl PadLayout {
    pub fn new(model: Arc<Model>, settings: &Settings) -> Self {
        let setup = database::find(settings.setups.iter().map(String::as_str), &model.hardware);
        let (mut mapping, origin) = match setup {
            Some(entry) => (entry.mapping(), MappingOrigin::Setup),
            None => (model.mapping.clone(), model.origin),
        };
        mapping.0.retain(|(_, control)| control.exists_on(&model.controls));
        let settings = adapted(settings, &mapping, origin);
        let maker = maker_of(&model);
        let label = |button: PadButton| {
            let control = mapping.control_of(button)?;
            // A set-up moves a use to another button, which keeps its own label.
            let printed = model.mapping.button_on(control);
            let is_start = printed == Some(PadButton::Start) && !model.origin.is_guess();
            let by_maker = maker.or(is_start.then_some(&XBOX)).zip(printed);
            let label = by_maker.map(|(maker, printed)| maker.label(printed)).or(number_label(control));
            Some(label.unwrap_or(XBOX.label(button)))
        };
        let confirm = maker.filter(|_| origin != MappingOrigin::Setup).unwrap_or(&XBOX).confirm;
        let moves = if mapping.has(ControlRole::is_stick) { "Stick" } else { "D-pad" };
        let mut labels = PadLabels::new(&settings, moves, confirm, label);
        if origin.is_guess() {
            labels.pause = TWO_BUTTONS;
        }
        Self { model, origin, labels, mapping, settings, confirm }
    }

    /// Whether holding two buttons pauses, because no pause button is sure to be there.
    pub fn pauses_on_two_buttons(&self) -> bool {
        self.origin.is_guess() || self.settings.pause.is_empty()
    }

    /// Whether it is more likely some other device than a pad.
    pub fn is_doubtful(&self) -> bool {
        self.model.is_doubtful() && self.origin != MappingOrigin::Setup
    }
}

/// An action whose buttons are all missing gets the first button with no use.
fn adapted(settings: &Settings, mapping: &Mapping, origin: MappingOrigin) -> Settings {
    let is_present = |button: &PadButton| mapping.control_of(*button).is_some();
    let bound = [&settings.fire[..], &settings.leap, &settings.pause].concat();
    let mut spares = PadButton::VARIANTS.iter().copied().filter(|b| is_present(b) && !bound.contains(b));
    let mut adapted = Settings { setups: Vec::new(), ..settings.clone() };
    for buttons in [&mut adapted.fire, &mut adapted.leap] {
        if !buttons.is_empty() && !buttons.iter().any(is_present) {
            buttons.extend(spares.next());
        }
    }
    if origin.is_guess() {
        adapted.fire.extend(spares.filter(|button| SPARES_THAT_FIRE.contains(button)));
    }
    adapted.pause.retain(is_present);
    adapted
}
