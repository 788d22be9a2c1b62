//! What is known about a kind of pad, before the player's settings.

use super::hardware::{Hardware, PadControls};
use super::mapping::{Mapping, MappingLine};
use super::{PadButton, database, guess};

/// Pads have at most two sticks, two triggers and a few more. Lighting controllers that pose as
/// joysticks declare a row of ten or more.
const MOST_AXES_OF_A_PAD: usize = 8;

/// Where a mapping came from, the most trusted first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MappingOrigin {
    Setup,
    Environment,
    Database,
    Driver,
    /// The database's entry for another version of the same product.
    Relative,
    Guess,
}

impl MappingOrigin {
    /// Whether the mapping may well be wrong.
    pub fn is_guess(self) -> bool {
        self >= Self::Relative
    }

    pub fn in_words(self) -> &'static str {
        match self {
            Self::Setup => "as set up in pads.setups",
            Self::Environment => "from SDL_GAMECONTROLLERCONFIG",
            Self::Database => "from the mapping database",
            Self::Driver => "as its driver names them",
            Self::Relative => "guessed from a similar model",
            Self::Guess => "guessed, since the model is unknown",
        }
    }
}

#[derive(Debug)]
pub struct Model {
    pub hardware: Hardware,
    /// The mapping's name for it, which is often plainer than its own.
    pub name: String,
    pub controls: PadControls,
    pub mapping: Mapping,
    pub origin: MappingOrigin,
}

impl Model {
    /// `environment` holds the mappings that the player gives to every SDL game.
    pub fn recognise(hardware: Hardware, environment: &str) -> Self {
        let mut model = Self::best(&hardware, environment);
        model.mapping.0.retain(|(_, control)| control.exists_on(&model.controls));
        guess::complete(&mut model.mapping, &hardware, &model.controls);
        model
    }

    /// Whether it is more likely some other device.
    pub fn is_doubtful(&self) -> bool {
        self.origin == MappingOrigin::Guess && self.controls.axes.len() > MOST_AXES_OF_A_PAD
    }

    fn best(hardware: &Hardware, environment: &str) -> Self {
        let listed = |entry, origin| Self::listed(hardware, entry, origin);
        if let Some(entry) = database::find(environment.lines(), hardware) {
            return listed(entry, MappingOrigin::Environment);
        }
        // Clones borrow identifiers, and drivers change, so an entry must fit the controls.
        let exact = database::exact(hardware).map(|entry| listed(entry, MappingOrigin::Database));
        if let Some(model) = exact.filter(Self::has_its_main_buttons) {
            return model;
        }
        let controls = PadControls::numbered(hardware, 1);
        let unlisted = |mapping, origin| {
            let (hardware, name, controls) = (hardware.clone(), hardware.name.clone(), controls.clone());
            Self { hardware, name, controls, mapping, origin }
        };
        if let Some(mapping) = guess::from_driver(hardware, &controls) {
            return unlisted(mapping, MappingOrigin::Driver);
        }
        let relative = database::relatives(hardware).into_iter().find_map(|entry| {
            let model = listed(entry, MappingOrigin::Relative);
            entry.controls().all(|control| control.exists_on(&model.controls)).then_some(model)
        });
        relative.unwrap_or_else(|| unlisted(guess::blind(hardware, &controls), MappingOrigin::Guess))
    }

    fn listed(hardware: &Hardware, entry: MappingLine, origin: MappingOrigin) -> Self {
        let mut mapping = entry.mapping();
        // This version may rest in the middle of an axis that is a trigger on the other.
        for (role, control) in mapping.0.iter_mut().filter(|_| origin == MappingOrigin::Relative) {
            if !role.is_stick() {
                *control = control.far_half();
            }
        }
        // A similar model's name may be wrong, since no-name pads share identifiers.
        let name = if origin == MappingOrigin::Relative { &hardware.name } else { entry.name };
        let (name, controls) =
            (name.replace(char::is_control, ""), PadControls::numbered(hardware, mapping.hats()));
        Self { hardware: hardware.clone(), name, controls, mapping, origin }
    }

    fn has_its_main_buttons(&self) -> bool {
        let main = [PadButton::South, PadButton::East].map(|button| self.mapping.control_of(button));
        main.into_iter().flatten().all(|control| control.exists_on(&self.controls))
    }
}
