//! What is on each page of the options, and what changing it does.

use std::time::Duration;

use strum::VariantArray;

use super::binding::{Bindable, BoundAction, KeyUse, PadUse};
use crate::devices::keyboard::KeySet;
use crate::intent::{Button, Resolver};
use crate::scene::{MAX_SEATS, Seat};
use crate::screens::Context;
use crate::screens::menu::{MenuItem, cycled};
use crate::store::{DEFAULT_RESOLVER, SettingChange};

const PERCENT_STEP: i32 = 10;
const TRIAL_RUMBLE: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OptionsPage {
    Game,
    Players,
    Keys(KeySet),
    Pads,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OptionRow {
    Difficulty,
    Creatures,
    Pickups,
    SuddenDeath,
    Resolver,
    Keyboard,
    Colours,
    Calm,
    Sound,
    Music,
    Volume,
    Player(Seat),
    Profiles,
    Binding(BoundAction),
    Rumble,
    SetUpPad,
    ForgetSetups,
    DefaultKeys,
    DefaultButtons,
}

impl OptionsPage {
    pub const ALL: [Self; 5] =
        [Self::Game, Self::Players, Self::Keys(KeySet::Wasd), Self::Keys(KeySet::Arrows), Self::Pads];

    pub fn title(self) -> &'static str {
        match self {
            Self::Game => "Game",
            Self::Players => "Players",
            Self::Keys(KeySet::Wasd) => "WASD keys",
            Self::Keys(KeySet::Arrows) => "Arrow keys",
            Self::Pads => "Pads",
        }
    }

    pub fn help(self) -> &'static str {
        match self {
            Self::Game => "Every change applies at once, and is saved.",
            Self::Players => "Who a player with no profile is, in each seat.",
            Self::Keys(KeySet::Wasd) => "The player on the left of the keyboard.",
            Self::Keys(KeySet::Arrows) => "The player on the right of the keyboard.",
            Self::Pads => "The same for every pad. The d-pad and the left stick always move.",
        }
    }

    pub fn rows(self) -> Vec<OptionRow> {
        use OptionRow::*;
        match self {
            Self::Game => vec![
                Difficulty,
                Creatures,
                Pickups,
                SuddenDeath,
                Resolver,
                Keyboard,
                Colours,
                Calm,
                Sound,
                Music,
                Volume,
            ],
            Self::Players => (0..MAX_SEATS).map(Player).chain([Profiles]).collect(),
            Self::Keys(set) => {
                let uses =
                    Button::ALL.map(|button| KeyUse::Own(set, button)).into_iter().chain([KeyUse::LoneFire]);
                uses.map(|key| Binding(BoundAction::Key(key))).chain([DefaultKeys]).collect()
            }
            Self::Pads => {
                let bindings = PadUse::all().into_iter().map(|button| Binding(BoundAction::Pad(button)));
                bindings.chain([Rumble, DefaultButtons, SetUpPad, ForgetSetups]).collect()
            }
        }
    }
}

impl OptionRow {
    pub fn item(self, cx: &Context) -> MenuItem {
        let settings = &cx.party.settings;
        let switch = |on: bool| if on { "on" } else { "off" };
        match self {
            Self::Difficulty => MenuItem::new("Difficulty").set_to(settings.rules.difficulty),
            Self::Creatures => MenuItem::new("Creatures").set_to(switch(settings.rules.creatures)),
            Self::Pickups => MenuItem::new("Pickups").set_to(switch(settings.rules.pickups)),
            Self::SuddenDeath => MenuItem::new("Sudden death").set_to(switch(settings.rules.sudden_death)),
            Self::Resolver => MenuItem::new("Resolver")
                .set_to(cx.party.setup.resolver.unwrap_or(settings.controls.resolver)),
            Self::Keyboard => MenuItem::new("Keyboard mode").set_to(settings.keyboard.mode),
            Self::Colours => MenuItem::new("Colours").set_to(settings.view.colours),
            Self::Calm => MenuItem::new("Calm mode").set_to(switch(settings.view.calm)),
            Self::Sound => MenuItem::new("Sound").set_to(switch(!settings.sound.mute)),
            Self::Music => MenuItem::new("Music").set_to(format!("{}%", settings.sound.music)),
            Self::Volume => MenuItem::new("Volume").set_to(format!("{}%", settings.sound.volume)),
            Self::Player(seat) => MenuItem::new(format!("{} {}", seat + 1, settings.players[seat].name))
                .set_to(resolver_name(settings.players[seat].resolver)),
            Self::Profiles => MenuItem::new("Profiles").showing(cx.party.profiles().iter().count()),
            Self::Binding(action) => MenuItem::new(action.label()).showing(action.bound(cx)),
            Self::Rumble => MenuItem::new("Rumble").set_to(format!("{}%", settings.pads.rumble)),
            Self::DefaultKeys => MenuItem::new("Restore the default keys"),
            Self::DefaultButtons => MenuItem::new("Restore the default buttons"),
            Self::SetUpPad => MenuItem::new("Set up a pad"),
            Self::ForgetSetups => {
                MenuItem::new("Forget the set-ups").showing(settings.pads.setups.len().to_string())
            }
        }
    }

    pub fn help(self, cx: &Context) -> String {
        let settings = &cx.party.settings;
        let text = match self {
            Self::Difficulty => "How fast the KREEP grows and hatches, from the next match.",
            Self::Creatures => "Nests hatch crawlers, chargers and pods. From the next match.",
            Self::Pickups => "Supply drops bring weapons and shields. From the next match.",
            Self::SuddenDeath => "A flood closes in on a long round. From the next match.",
            Self::Resolver => resolver_help(cx.party.setup.resolver.unwrap_or(settings.controls.resolver)),
            Self::Keyboard => {
                let mode = cx.viewer.keyboard.mode();
                return format!("Now {mode}. {}", mode.how_to_play());
            }
            Self::Colours => "Auto picks the best that this terminal has. ASCII works anywhere.",
            Self::Calm => "No shake, flashes or ambient animation.",
            Self::Sound => "M also mutes, until you quit.",
            Self::Music => "A share of the volume. With none, you hear the pulse of the KREEP.",
            Self::Volume => "The effects and the music together.",
            Self::Player(seat) => settings.players[seat].resolver.map_or(
                "The Game page sets the default resolver. Profiles are picked in the lobby.",
                resolver_help,
            ),
            Self::Profiles => "Rename or delete the players that were made in the lobby.",
            Self::Binding(BoundAction::Key(KeyUse::LoneFire)) => {
                "Also fires, for a player who has the keyboard alone."
            }
            Self::Binding(_) => "Choosing one that is in use takes it from its other use.",
            Self::Rumble => "How hard hits and blasts shake a pad.",
            Self::SetUpPad => {
                "For a pad whose controls are wrong. Holding any two of its buttons for three seconds does this too."
            }
            Self::ForgetSetups => "Every pad goes back to the controls that the game finds for it.",
            Self::DefaultKeys => "For both players, as they were when the game was new.",
            Self::DefaultButtons => "As they were when the game was new.",
        };
        text.to_owned()
    }

    /// Moves the row's setting `by` places, then applies and saves it.
    pub fn adjust(self, by: isize, cx: &mut Context) {
        let settings = &mut cx.party.settings;
        let change = match self {
            Self::Difficulty => {
                SettingChange::new("rules.difficulty", turn(&mut settings.rules.difficulty, by))
            }
            Self::Creatures => SettingChange::new("rules.creatures", flip(&mut settings.rules.creatures)),
            Self::Pickups => SettingChange::new("rules.pickups", flip(&mut settings.rules.pickups)),
            Self::SuddenDeath => {
                SettingChange::new("rules.sudden_death", flip(&mut settings.rules.sudden_death))
            }
            Self::Resolver => {
                // `--resolver` gives way to a later choice.
                let resolver = &mut settings.controls.resolver;
                *resolver = cx.party.setup.resolver.take().unwrap_or(*resolver);
                SettingChange::new("controls.resolver", turn(resolver, by))
            }
            Self::Keyboard => {
                settings.keyboard.mode = settings.keyboard.mode.turned(by);
                SettingChange::new("keyboard.mode", settings.keyboard.mode.to_string())
            }
            Self::Colours => SettingChange::new("view.colours", turn(&mut settings.view.colours, by)),
            Self::Calm => SettingChange::new("view.calm", flip(&mut settings.view.calm)),
            Self::Sound => SettingChange::new("sound.mute", flip(&mut settings.sound.mute)),
            Self::Music => SettingChange::new("sound.music", nudge(&mut settings.sound.music, by)),
            Self::Volume => SettingChange::new("sound.volume", nudge(&mut settings.sound.volume, by)),
            Self::Rumble => SettingChange::new("pads.rumble", nudge(&mut settings.pads.rumble, by)),
            Self::Player(seat) => {
                settings.controls.resolver =
                    cx.party.setup.resolver.take().unwrap_or(settings.controls.resolver);
                let choices: Vec<_> =
                    [None].into_iter().chain(Resolver::VARIANTS.iter().copied().map(Some)).collect();
                let own = &mut settings.players[seat].resolver;
                *own = cycled(&choices, own, by);
                SettingChange::new(format!("players.{}.resolver", seat + 1), resolver_name(*own))
            }
            Self::Profiles
            | Self::Binding(_)
            | Self::DefaultKeys
            | Self::DefaultButtons
            | Self::SetUpPad
            | Self::ForgetSetups => return,
        };
        cx.party.save_settings(&[change]);
        if self == Self::Rumble {
            cx.party
                .devices
                .pads
                .connected()
                .iter()
                .for_each(|pad| cx.party.devices.pads.rumble(pad.id, 1.0, TRIAL_RUMBLE));
        }
    }
}

fn turn<T: VariantArray + Clone + PartialEq + ToString>(choice: &mut T, by: isize) -> String {
    *choice = cycled(T::VARIANTS, choice, by);
    choice.to_string()
}

fn flip(flag: &mut bool) -> bool {
    *flag ^= true;
    *flag
}

fn nudge(percent: &mut u32, by: isize) -> i64 {
    *percent = percent.saturating_add_signed(PERCENT_STEP * by as i32).min(100);
    i64::from(*percent)
}

fn resolver_name(own: Option<Resolver>) -> String {
    own.map_or(DEFAULT_RESOLVER.to_owned(), |resolver| resolver.to_string())
}

fn resolver_help(resolver: Resolver) -> &'static str {
    match resolver {
        Resolver::Fixed => "Keeps going while its direction is held, so a tap between steps is lost.",
        Resolver::Recent => "The latest held direction wins, so a tap must last until the step ends.",
        Resolver::Buffered => "Remembers a tap that ended just before the step did.",
        Resolver::Intent => "Every tap is served, and early and late turns are forgiven.",
    }
}
