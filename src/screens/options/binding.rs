//! Giving keys and pad buttons new uses, so that none has two and no action is left with none.

use crate::devices::keyboard::{Key, KeySet};
use crate::devices::pads::{PadButton, PadLabels};
use crate::intent::Button;
use crate::screens::Context;
use crate::screens::labels::labels_in_hand;
use crate::store::{SettingChange, Settings};

/// More than this would not fit on a row.
const MOST_FOR_AN_ACTION: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyUse {
    Own(KeySet, Button),
    LoneFire,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadUse {
    Fire,
    Leap,
    Pause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BoundAction {
    Key(KeyUse),
    Pad(PadUse),
}

/// Something that keys or buttons are bound to.
pub trait Bindable: Copy + PartialEq {
    type Control: Copy + PartialEq;

    fn all() -> Vec<Self>;
    fn controls(self, settings: &mut Settings) -> &mut Vec<Self::Control>;
    fn path(self) -> String;
    /// As a sentence names it.
    fn name(self) -> String;
    fn written(control: Self::Control) -> String;
    fn shown(control: Self::Control, labels: &PadLabels) -> String;

    fn can_go_without(self) -> bool {
        false
    }
}

impl Bindable for KeyUse {
    type Control = Key;

    fn all() -> Vec<Self> {
        let own = KeySet::ALL.into_iter().flat_map(|set| Button::ALL.map(|button| Self::Own(set, button)));
        own.chain([Self::LoneFire]).collect()
    }

    fn controls(self, settings: &mut Settings) -> &mut Vec<Key> {
        let (bindings, button) = match self {
            Self::Own(KeySet::Wasd, button) => (&mut settings.keyboard.wasd, button),
            Self::Own(KeySet::Arrows, button) => (&mut settings.keyboard.arrows, button),
            Self::LoneFire => return &mut settings.keyboard.lone_fire,
        };
        match button {
            Button::Up => &mut bindings.up,
            Button::Down => &mut bindings.down,
            Button::Left => &mut bindings.left,
            Button::Right => &mut bindings.right,
            Button::Fire => &mut bindings.fire,
            Button::Leap => &mut bindings.leap,
        }
    }

    fn path(self) -> String {
        match self {
            Self::Own(set, button) => format!("keyboard.{set}.{button}"),
            Self::LoneFire => "keyboard.lone_fire".to_owned(),
        }
    }

    fn name(self) -> String {
        match self {
            Self::Own(KeySet::Wasd, button) => format!("the WASD player's {button}"),
            Self::Own(KeySet::Arrows, button) => format!("the arrow player's {button}"),
            Self::LoneFire => "a lone player's fire".to_owned(),
        }
    }

    fn written(key: Key) -> String {
        key.name()
    }

    fn shown(key: Key, _: &PadLabels) -> String {
        format!("[{key}]")
    }

    fn can_go_without(self) -> bool {
        self == Self::LoneFire
    }
}

impl Bindable for PadUse {
    type Control = PadButton;

    fn all() -> Vec<Self> {
        vec![Self::Fire, Self::Leap, Self::Pause]
    }

    fn controls(self, settings: &mut Settings) -> &mut Vec<PadButton> {
        match self {
            Self::Fire => &mut settings.pads.fire,
            Self::Leap => &mut settings.pads.leap,
            Self::Pause => &mut settings.pads.pause,
        }
    }

    fn path(self) -> String {
        format!("pads.{}", self.name())
    }

    fn name(self) -> String {
        let name = match self {
            Self::Fire => "fire",
            Self::Leap => "leap",
            Self::Pause => "pause",
        };
        name.to_owned()
    }

    fn written(button: PadButton) -> String {
        button.to_string()
    }

    fn shown(button: PadButton, labels: &PadLabels) -> String {
        labels.of(button).to_owned()
    }
}

impl BoundAction {
    pub fn label(self) -> String {
        let name = match self {
            Self::Key(KeyUse::Own(_, button)) => button.to_string(),
            Self::Key(KeyUse::LoneFire) => "fire, when alone".to_owned(),
            Self::Pad(action) => action.name(),
        };
        name[..1].to_uppercase() + &name[1..]
    }

    /// Its keys or buttons, for showing.
    pub fn bound(self, cx: &Context) -> String {
        fn listed<U: Bindable>(action: U, cx: &Context) -> String {
            let (settings, labels) = (&cx.party.settings, labels_in_hand(cx));
            let shown: Vec<_> =
                action.controls(&mut settings.clone()).iter().map(|&one| U::shown(one, &labels)).collect();
            if shown.is_empty() { "none".to_owned() } else { shown.join(" ") }
        }
        match self {
            Self::Key(action) => listed(action, cx),
            Self::Pad(action) => listed(action, cx),
        }
    }
}

/// Binds `control` to `action`, beside its others or in their place. Returns what else that
/// changed, or why it was refused.
pub fn bind<U: Bindable>(action: U, control: U::Control, adding: bool, cx: &mut Context) -> Option<String> {
    match rebound(action, control, adding, &cx.party.settings, &labels_in_hand(cx)) {
        Ok((settings, remark)) => {
            adopt::<U>(settings, cx);
            remark
        }
        Err(refusal) => Some(refusal),
    }
}

fn rebound<U: Bindable>(
    action: U,
    control: U::Control,
    adding: bool,
    settings: &Settings,
    labels: &PadLabels,
) -> Result<(Settings, Option<String>), String> {
    let mut settings = settings.clone();
    let own = action.controls(&mut settings);
    let freed = if adding { Vec::new() } else { std::mem::take(own) };
    own.retain(|&other| other != control);
    own.push(control);
    if own.len() > MOST_FOR_AN_ACTION {
        return Err(format!("{MOST_FOR_AN_ACTION} is the most. Remove one first."));
    }
    let is_sound = |settings: &Settings| settings.keyboard.check().and(settings.pads.check()).is_ok();
    let (shown, mut remark) = (U::shown(control, labels), None);
    for other in U::all().into_iter().filter(|&other| other != action) {
        // A lone player's fire key may be a set's fire key too, so sharing is not always a clash.
        if is_sound(&settings) || !other.controls(&mut settings).contains(&control) {
            continue;
        }
        let theirs = other.controls(&mut settings);
        theirs.retain(|&bound| bound != control);
        remark = Some(match freed.iter().find(|&&old| old != control) {
            _ if !theirs.is_empty() || other.can_go_without() => {
                format!("{shown} is no longer {}.", other.name())
            }
            Some(&old) => {
                theirs.push(old);
                format!("{shown} was {}, which is now {}.", other.name(), U::shown(old, labels))
            }
            None => return Err(format!("{shown} is all that {} has. Change that first.", other.name())),
        });
    }
    if is_sound(&settings) {
        Ok((settings, remark))
    } else {
        Err(format!("{shown} cannot be swapped with this. Change its other use first."))
    }
}

/// Unbinds an action's last key or button, or says why not.
pub fn drop_last(action: BoundAction, cx: &mut Context) -> Option<String> {
    fn shorten<U: Bindable>(action: U, cx: &mut Context) -> Option<String> {
        let mut settings = cx.party.settings.clone();
        let controls = action.controls(&mut settings);
        controls.pop();
        if controls.is_empty() && !action.can_go_without() {
            return Some("That is its only one. Replace it instead.".to_owned());
        }
        adopt::<U>(settings, cx);
        None
    }
    match action {
        BoundAction::Key(action) => shorten(action, cx),
        BoundAction::Pad(action) => shorten(action, cx),
    }
}

pub fn restore_keys(cx: &mut Context) -> String {
    adopt::<KeyUse>(Settings::built_in(), cx);
    "The default keys are back.".to_owned()
}

pub fn restore_buttons(cx: &mut Context) -> String {
    adopt::<PadUse>(Settings::built_in(), cx);
    "The default buttons are back.".to_owned()
}

/// Takes one kind of binding from `wanted`, and saves those that differ.
fn adopt<U: Bindable>(mut wanted: Settings, cx: &mut Context) {
    let mut changes = Vec::new();
    for action in U::all() {
        let (old, new) = (action.controls(&mut cx.party.settings), action.controls(&mut wanted));
        if old != new {
            old.clone_from(new);
            changes.push(SettingChange::list(action.path(), new.iter().map(|&control| U::written(control))));
        }
    }
    cx.party.save_settings(&changes);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    const FIRE: KeyUse = KeyUse::Own(KeySet::Wasd, Button::Fire);

    #[test]
    fn a_key_in_use_is_taken_swapped_or_refused() {
        let settings = Settings::built_in();
        let bind = |key: char, adding| {
            rebound(FIRE, key.into(), adding, &settings, &PadLabels::usual(&settings.pads))
        };
        let (taken, remark) = bind('.', false).unwrap();
        assert_eq!(
            (taken.keyboard.wasd.fire, taken.keyboard.arrows.fire),
            (vec!['.'.into()], vec![Key::Enter])
        );
        assert_eq!(remark.unwrap(), "[.] is no longer the arrow player's fire.");
        assert_eq!(bind('g', false).unwrap().0.keyboard.wasd.leap, ['f'.into()]);
        assert!(bind('g', true).unwrap_err().contains("all that the WASD player's leap has"));
        assert_eq!(bind(' ', true).unwrap().0.keyboard.lone_fire, [Key::Space]);
    }

    proptest! {
        #![proptest_config(crate::seeds::config(40))]

        #[test]
        fn no_rebinding_leaves_a_clash_or_an_action_with_no_key(
            steps in prop::collection::vec((select(KeyUse::all()), select(&['w', 'f', 'g', '.', ' ', 'e']), any::<bool>()), 30),
        ) {
            let mut settings = Settings::built_in();
            for (action, key, adding) in steps {
                let Ok((after, _)) = rebound(action, key.into(), adding, &settings, &PadLabels::usual(&settings.pads)) else { continue };
                settings = after;
                prop_assert!(settings.keyboard.check().is_ok() && action.controls(&mut settings).contains(&key.into()));
                for other in KeyUse::all() {
                    prop_assert!(other.can_go_without() || !other.controls(&mut settings).is_empty());
                }
            }
        }
    }
}
