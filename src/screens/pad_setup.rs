//! Setting a pad up: press up, press fire, and so on. It needs no other device, and no control that works.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::labels::{MenuKeys, device_label};
use super::{Context, Next, Screen, SizeClass, widgets};
use crate::devices::pads::{PadControl, PadEvent, PadId, SetupProgress, SetupStep};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::scene::TICKS_PER_SECOND;
use crate::sound::Cue;
use crate::store::SettingChange;
use crate::view::{Banner, Frame, Lettering, Look, ui};

/// No button of the pad can be trusted to cancel, so waiting does.
const PATIENCE: u32 = 10 * TICKS_PER_SECOND;

/// Offers the set-up to pads that may need it, over whatever screen is up.
#[derive(Default)]
pub struct SetupOffers {
    told: Vec<PadId>,
}

impl SetupOffers {
    pub fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Option<Next> {
        let DeviceEvent::Pad(pad, event) = *event else { return None };
        let layout = cx.party.devices.pads.layout(pad)?;
        match event {
            PadEvent::Pushed(PadControl::Button(_))
                if layout.origin.is_guess() && !self.told.contains(&pad) =>
            {
                self.told.push(pad);
                let name = device_label(Device::Pad(pad));
                cx.viewer
                    .announce(format!("Wrong controls on {name}? Hold any two buttons for 3 s to set it up"));
                None
            }
            PadEvent::AsksForSetUp => {
                // With a pad that is known to work, it is only someone holding fire and leap.
                if cx.party.live_match().is_some_and(|live| live.pause.is_none()) && !layout.origin.is_guess()
                {
                    return None;
                }
                cx.party.pause(Some(Device::Pad(pad)));
                cx.party.release_all_at(cx.viewer.terminal);
                Some(Next::open(PadSetup {
                    chosen: Some((pad, SetupProgress::new(layout))),
                    ..PadSetup::default()
                }))
            }
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct PadSetup {
    /// Until there is one, the first pad to let go of a button is chosen.
    chosen: Option<(PadId, SetupProgress)>,
    /// The step that already has the control that was just tried.
    taken_by: Option<SetupStep>,
    idle_ticks: u32,
}

impl PadSetup {
    fn take(&mut self, from: PadId, event: PadEvent, cx: &mut Context) -> Next {
        let Some((pad, setup)) = &mut self.chosen else {
            if let PadEvent::LetGo(PadControl::Button(_)) = event {
                self.chosen =
                    cx.party.devices.pads.layout(from).map(|layout| (from, SetupProgress::new(layout)));
                self.idle_ticks = 0;
            }
            return Next::Stay;
        };
        if *pad != from {
            return Next::Stay;
        }
        let step = setup.step();
        let taken_by = setup.take(event).err();
        if taken_by.is_none() && setup.step() == step {
            return Next::Stay;
        }
        (self.taken_by, self.idle_ticks) = (taken_by, 0);
        cx.viewer.sound.cue(if taken_by.is_some() { Cue::Back } else { Cue::Confirm });
        if setup.step().is_some() {
            return Next::Stay;
        }
        setup.store(&mut cx.party.settings.pads);
        cx.party.save_settings(&[SettingChange::list("pads.setups", cx.party.settings.pads.setups.clone())]);
        cx.viewer.announce(format!("{} is set up", setup.name()));
        Next::Close
    }

    fn advice(&self, step: SetupStep) -> Line<'static> {
        if let Some(owner) = self.taken_by {
            return Line::from(format!("That one is {owner} already. Press another for {step}."))
                .fg(ui::DANGER);
        }
        Line::from(match step {
            SetupStep::Fire | SetupStep::Leap => format!("Press the button for {step}, and let go."),
            SetupStep::Pause => "Press the button for pause, or fire if there is none to spare.".to_owned(),
            _ => format!("Press {step} on the stick or d-pad that you play with, and let go."),
        })
        .fg(ui::TEXT)
    }
}

/// A column for each step, with the control that it was given.
fn draw_steps(setup: &SetupProgress, area: Rect, frame: &mut Frame, look: Look) {
    // In pixel letters, equal columns would run the longer names together.
    let is_lettered = area.height > 2 && !look.is_ascii();
    let share = |step: &SetupStep| if is_lettered { step.to_string().len() as u16 + 1 } else { 1 };
    let columns = Layout::horizontal(SetupStep::VARIANTS.iter().map(share).map(Constraint::Fill)).split(area);
    for (index, (&step, &column)) in SetupStep::VARIANTS.iter().zip(columns.iter()).enumerate() {
        let answer = setup.answers().get(index).copied().flatten();
        let is_asked = answer.is_none() && setup.step() == Some(step);
        let colour = if is_asked { ui::ACCENT } else { answer.map_or(ui::MUTED, |_| ui::GOOD) };
        let (name, top) = (step.to_string(), Rect { height: column.height - 1, ..column });
        let letters = Lettering::new(&name, colour, look).centred();
        if is_asked && !letters.fits(top) {
            let name = format!("▸ {step} ").fg(ui::BACKGROUND).bg(colour).bold();
            Line::from(name).centered().render(widgets::row(top, top.height / 2), frame);
        } else {
            letters.render(top, frame);
        }
        let control = answer.map(PadControl::in_words).unwrap_or_default();
        Line::from(control).fg(ui::MUTED).centered().render(widgets::last_row(column), frame);
    }
}

impl Screen for PadSetup {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        let is_chosen = |pad| self.chosen.as_ref().is_some_and(|&(chosen, _)| chosen == pad);
        match (event, event.menu()) {
            (&DeviceEvent::Pad(pad, event), _) => self.take(pad, event, cx),
            (&DeviceEvent::Disconnected(Device::Pad(pad)), _) if is_chosen(pad) => Next::Close,
            (_, Some((Device::Keys(..) | Device::Phone(_), MenuAction::Escape | MenuAction::Back))) => {
                Next::Close
            }
            _ => Next::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        self.idle_ticks += 1;
        if self.idle_ticks < PATIENCE {
            return Next::Stay;
        }
        cx.viewer.announce("The pad was left as it was");
        Next::Close
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let (class, look) = (SizeClass::of(area), cx.viewer.look);
        let (banner_rows, step_rows) = (class.pick([6, 10, 15, 20]), class.pick([1, 1, 3, 3]) + 1);
        let inside =
            widgets::page("Set up a pad", class.page_width(), banner_rows + step_rows + 8, area, frame, cx);
        let [_, name, _, banner, _, advice, _, steps] =
            Layout::vertical([1, 1, 1, banner_rows, 1, 1, 2, step_rows].map(Constraint::Length))
                .areas(inside);
        let asked = self.chosen.as_ref().and_then(|(pad, setup)| Some((*pad, setup, setup.step()?)));
        let word = asked.map_or("ANY BUTTON".to_owned(), |(.., step)| step.to_string().to_uppercase());
        Banner { text: &word, colour: ui::ACCENT, look }.render(banner, frame);
        if let Some((pad, setup, step)) = asked {
            let label = format!("{}: {}", device_label(Device::Pad(pad)), setup.name());
            Line::from(label).fg(ui::MUTED).centered().render(name, frame);
            self.advice(step).centered().render(advice, frame);
            draw_steps(setup, steps, frame, look);
        } else {
            Line::from("Press any button on the pad that you want to set up.")
                .fg(ui::TEXT)
                .centered()
                .render(advice, frame);
        }
        let seconds = (PATIENCE - self.idle_ticks).div_ceil(TICKS_PER_SECOND);
        let (key, action) = match cx.viewer.last_device {
            Device::Pad(_) => ("Wait", format!("{seconds} s to cancel")),
            _ => (MenuKeys::of(cx).back, format!("cancel, or wait {seconds} s")),
        };
        widgets::footer([(key, action.as_str())], area, frame);
    }

    fn wants_every_key(&self) -> bool {
        true
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        Some(
            PhonePrompt::new("Pad set-up", "Follow the big screen, with the pad in hand.")
                .buttons("", "Cancel"),
        )
    }
}
