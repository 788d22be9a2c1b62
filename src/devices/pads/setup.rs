//! Learning a pad's controls from a player who presses each in turn.

use std::sync::Arc;

use strum::{Display, VariantArray};

use super::layout::PadLayout;
use super::mapping::{ControlRole, Mapping, MappingLine, PadControl};
use super::{PadButton, PadEvent, Settings, database};
use crate::intent::Direction;

/// The most models in `pads.setups`. The one set up longest ago makes room.
pub const MOST_SETUPS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum SetupStep {
    Up,
    Down,
    Left,
    Right,
    Fire,
    Leap,
    /// Fire or leap skips it.
    Pause,
}

pub struct SetupProgress {
    layout: Arc<PadLayout>,
    /// By step. A skipped one has `None`.
    answers: Vec<Option<PadControl>>,
    /// What has been pushed since the last answer, in order.
    pushed: Vec<PadControl>,
    /// Passed over once, because something pushed before it was still down.
    brushed: Option<PadControl>,
}

impl SetupProgress {
    pub fn new(layout: Arc<PadLayout>) -> Self {
        Self { layout, answers: Vec::new(), pushed: Vec::new(), brushed: None }
    }

    pub fn name(&self) -> &str {
        &self.layout.model.name
    }

    /// `None` when every step is answered.
    pub fn step(&self) -> Option<SetupStep> {
        SetupStep::VARIANTS.get(self.answers.len()).copied()
    }

    pub fn answers(&self) -> &[Option<PadControl>] {
        &self.answers
    }

    /// A control counts when it is let go, so one that is stuck or rests off centre never does.
    ///
    /// # Errors
    /// The step that already has this control.
    pub fn take(&mut self, event: PadEvent) -> Result<(), SetupStep> {
        let Some(step) = self.step() else { return Ok(()) };
        let control = match event {
            PadEvent::Pushed(control) => {
                self.pushed.push(control);
                return Ok(());
            }
            PadEvent::LetGo(control) => control,
            PadEvent::AsksForSetUp => return Ok(()),
        };
        let Some(place) = self.pushed.iter().position(|&other| other == control) else { return Ok(()) };
        self.pushed.remove(place);
        let is_direction = self.answers.len() < Direction::ALL.len();
        // A thumb that is still on an earlier direction only brushed this one, unless that one is stuck.
        if is_direction && place > 0 && self.brushed.replace(control) != Some(control) {
            return Ok(());
        }
        let answer = match self.owner(control, is_direction) {
            None => Some(control),
            Some(SetupStep::Fire | SetupStep::Leap) if step == SetupStep::Pause => None,
            Some(owner) => return Err(owner),
        };
        self.answers.push(answer);
        self.pushed.clear();
        self.brushed = None;
        Ok(())
    }

    /// Two directions can share an axis. A trigger's other half is where it rests.
    fn owner(&self, control: PadControl, is_direction: bool) -> Option<SetupStep> {
        let clashes =
            |other: PadControl| if is_direction { other == control } else { other.shares_with(control) };
        Some(SetupStep::VARIANTS[self.answers.iter().position(|answer| answer.is_some_and(clashes))?])
    }

    /// Puts what was learned into `settings.setups`, in place of any earlier set-up of this model.
    pub fn store(&self, settings: &mut Settings) {
        let hardware = &self.layout.model.hardware;
        let platform = hardware.system.sdl_name();
        let (name, mapping) = (self.name().replace(',', " "), self.mapping(settings));
        let setups = &mut settings.setups;
        setups.retain(|line| MappingLine::parse(line).filter(database::is_for(hardware)).is_none());
        setups.push(format!("{},{},{mapping}platform:{platform},", hardware.sdl_guid(), name.trim()));
        setups.drain(..setups.len().saturating_sub(MOST_SETUPS));
    }

    /// The answers, and whatever else of the model's mapping does not get in their way.
    fn mapping(&self, settings: &Settings) -> Mapping {
        let (ways, buttons) = self.answers.split_at(Direction::ALL.len().min(self.answers.len()));
        let ways = Direction::ALL.into_iter().zip(ways.iter().flatten()).map(|(way, &control)| {
            (
                if control.axis_index().is_some() {
                    ControlRole::HalfStick(way)
                } else {
                    ControlRole::Dpad(way)
                },
                control,
            )
        });
        let uses = [
            (&settings.fire, PadButton::South),
            (&settings.leap, PadButton::East),
            (&settings.pause, PadButton::Start),
        ];
        let roles = uses.map(|(bound, usual)| ControlRole::Button(bound.first().copied().unwrap_or(usual)));
        let buttons = roles.into_iter().zip(buttons).filter_map(|(role, control)| Some((role, (*control)?)));
        let answered = Mapping(ways.chain(buttons).collect());

        let model = &self.layout.model;
        let stays = |&&(role, control): &&(ControlRole, PadControl)| {
            let is_replaced = answered.has(|new| new == role || (new.is_stick() && role.is_stick()));
            // A guessed axis may be what walks by itself, and a guessed pause button may not exist.
            let is_suspect =
                model.origin.is_guess() && (control.axis_index().is_some() || roles.contains(&role));
            !is_replaced && !is_suspect && !answered.uses(control)
        };
        Mapping(answered.0.iter().chain(model.mapping.0.iter().filter(stays)).copied().collect())
    }
}
