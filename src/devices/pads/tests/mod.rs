mod filters;
mod makes;
mod setting_up;

use std::sync::{Arc, LazyLock, mpsc};
use std::time::{Duration, Instant};

use super::hardware::{Guid, Hardware, PadAxis, System, linux_axis, linux_button};
use super::model::Model;
use super::readings::Reading;
use super::translator::Translator;
use super::{PadEvent, PadId, PadLayout, Settings};
use crate::devices::{DeviceEvent, MenuAction, Stamped};
use crate::intent::Input;

static DEFAULTS: LazyLock<Settings> = LazyLock::new(|| crate::store::Settings::built_in().pads);

/// A Linux device, by evdev's numbers. Its axes run from 0 to 255, and its hats from -1 to 1.
fn device(name: &str, guid: &str, buttons: impl IntoIterator<Item = u32>, axes: &[u32]) -> Hardware {
    let axis = |&number: &u32| {
        let (min, max) = if (0x10..0x18).contains(&number) { (-1, 1) } else { (0, 255) };
        PadAxis { code: linux_axis(number), min, max }
    };
    Hardware {
        system: System::Linux,
        name: name.to_owned(),
        guid: Guid::parse(guid).unwrap(),
        buttons: buttons.into_iter().map(linux_button).collect(),
        axes: axes.iter().map(axis).collect(),
    }
}

/// A pad that has just been plugged in, and a clock.
pub struct Plugged {
    pub layout: Arc<PadLayout>,
    translator: Translator,
    events: mpsc::Receiver<Stamped>,
    now: Instant,
}

impl Plugged {
    pub fn new(hardware: Hardware) -> Self {
        Self::with(hardware, "", &DEFAULTS)
    }

    pub fn under_environment(hardware: Hardware, environment: &str) -> Self {
        Self::with(hardware, environment, &DEFAULTS)
    }

    fn with(hardware: Hardware, environment: &str, settings: &Settings) -> Self {
        let layout = Arc::new(PadLayout::new(Arc::new(Model::recognise(hardware, environment)), settings));
        let ((send, events), now) = (mpsc::channel(), Instant::now());
        let sink = Arc::new(move |event| send.send(event).unwrap());
        Self { translator: Translator::connected(PadId(0), layout.clone(), sink, now), layout, events, now }
    }

    /// Takes one reading, and lets 50 ms pass.
    pub fn read(&mut self, reading: Reading) -> &mut Self {
        self.translator.take(reading, self.now);
        self.translator.settle(self.now);
        self.ms(50)
    }

    /// Wakes the pad only when it asked to be, as the reading thread does.
    pub fn ms(&mut self, ms: u64) -> &mut Self {
        self.now += Duration::from_millis(ms);
        while let Some(deadline) = self.translator.deadline().filter(|&at| at <= self.now) {
            self.translator.settle(deadline);
        }
        self
    }

    fn key(&mut self, number: u32, down: bool) -> &mut Self {
        self.read(Reading::Button(linux_button(number), down))
    }

    fn tap(&mut self, number: u32) -> &mut Self {
        self.key(number, true).key(number, false)
    }

    /// Moves an axis through each of `values`, and then rests.
    fn abs(&mut self, number: u32, values: &[i32]) -> &mut Self {
        values.iter().for_each(|&value| _ = self.read(Reading::Axis(linux_axis(number), value)));
        self.ms(100)
    }

    /// The events since the last call.
    pub fn events(&mut self) -> Vec<DeviceEvent> {
        self.events.try_iter().map(|stamped| stamped.event).collect()
    }

    /// What the game has been told since the last call, such as `+left -left pause`.
    fn played(&mut self) -> String {
        let word = |event: &DeviceEvent| match (event.input(), event.menu(), event) {
            (Some((_, Input::Press(button))), ..) => Some(format!("+{button}")),
            (Some((_, Input::Release(button))), ..) => Some(format!("-{button}")),
            (_, Some((_, MenuAction::Start)), _) => Some("pause".to_owned()),
            (.., DeviceEvent::Pad(_, PadEvent::AsksForSetUp)) => Some("set-up".to_owned()),
            _ => None,
        };
        self.events().iter().filter_map(word).collect::<Vec<_>>().join(" ")
    }

    fn menus(&mut self) -> Vec<MenuAction> {
        self.events().iter().filter_map(|event| Some(event.menu()?.1)).collect()
    }
}
