//! Settings that are each good, and wrong together.

use super::Settings;

pub struct Clash {
    /// The dotted paths of the settings involved.
    pub paths: Vec<String>,
    pub message: String,
}

pub fn first(settings: &Settings) -> Option<Clash> {
    let (keyboard, pads) = (&settings.keyboard, &settings.pads);
    let mut keys = Vec::new();
    for (set, bindings) in [("wasd", &keyboard.wasd), ("arrows", &keyboard.arrows)] {
        let crate::devices::keyboard::Bindings { up, down, left, right, fire, leap } = bindings;
        let lists = [up, down, left, right, fire, leap];
        keys.extend(
            crate::intent::Button::ALL
                .map(|button| format!("keyboard.{set}.{button}"))
                .into_iter()
                .zip(lists),
        );
    }
    keys.push(("keyboard.lone_fire".to_owned(), &keyboard.lone_fire));
    let buttons = [("fire", &pads.fire), ("leap", &pads.leap), ("pause", &pads.pause)];
    let buttons = buttons.map(|(action, list)| (format!("pads.{action}"), list));
    bound_twice("key", &keys).or_else(|| bound_twice("pad button", &buttons)).or_else(|| {
        (pads.stick_release >= pads.stick_press).then(|| Clash {
            paths: vec!["pads.stick_press".to_owned(), "pads.stick_release".to_owned()],
            message: format!(
                "pads.stick_release ({}) is not below pads.stick_press ({}); lower one or raise the other",
                pads.stick_release, pads.stick_press
            ),
        })
    })
}

fn bound_twice<T: PartialEq + std::fmt::Debug>(what: &str, uses: &[(String, &Vec<T>)]) -> Option<Clash> {
    uses.iter().enumerate().find_map(|(index, (first, list))| {
        uses[index + 1..].iter().find_map(|(second, other)| {
            let shared = list.iter().find(|bound| other.contains(bound))?;
            let message =
                format!("the {what} {shared:?} is bound to both {first} and {second}; change one of them");
            Some(Clash { paths: vec![first.clone(), second.clone()], message })
        })
    })
}
