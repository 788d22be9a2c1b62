//! The list of profiles, to rename or delete one. They are made in the lobby.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent};
use crate::screens::labels::MenuKeys;
use crate::screens::menu::{ItemSize, Menu, MenuItem, Pick};
use crate::screens::text_box::{TextBox, TextOutcome};
use crate::screens::{Context, Next, Screen, widgets};
use crate::store::{LONGEST_NAME, MOST_PROFILES, PlayerProfile, ProfileId};
use crate::view::{Frame, ui};

#[derive(Default)]
pub struct ProfileList {
    menu: Menu,
    /// Otherwise choosing renames.
    is_deleting: bool,
    /// The profile that was chosen once for deleting, and needs choosing again.
    asked: Option<ProfileId>,
    naming: Option<(ProfileId, TextBox)>,
}

fn by_name(cx: &Context) -> Vec<PlayerProfile> {
    let mut profiles: Vec<_> = cx.party.profiles().iter().cloned().collect();
    profiles.sort_by_cached_key(|profile| profile.name.to_lowercase());
    profiles
}

impl ProfileList {
    fn action(&self) -> &'static str {
        match (self.is_deleting, self.asked) {
            (false, _) => "rename",
            (true, None) => "delete",
            (true, Some(_)) => "yes, delete",
        }
    }

    fn help(&self) -> String {
        match (self.is_deleting, self.asked) {
            (false, _) => "Records and medals follow a profile to its new name.".to_owned(),
            (true, None) => format!("There is room for {MOST_PROFILES} profiles."),
            (true, Some(_)) => "Are you sure? Its records and medals stay on the disk.".to_owned(),
        }
    }
}

impl Screen for ProfileList {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        if let Some((id, naming)) = &mut self.naming {
            match naming.event(event, cx) {
                TextOutcome::Open => return Next::Stay,
                TextOutcome::Cancelled => {}
                TextOutcome::Done(name) => {
                    cx.party.rename_profile(*id, &name).unwrap_or_else(|refusal| cx.viewer.announce(refusal));
                    self.menu.cursor = by_name(cx).iter().position(|profile| profile.id == *id).unwrap_or(0);
                }
            }
            self.naming = None;
            return Next::Stay;
        }
        let (profiles, asked) = (by_name(cx), self.asked.take_if(|_| event.menu().is_some()));
        match (self.menu.event(event, profiles.len(), cx), profiles.get(self.menu.cursor)) {
            (Some(Pick::Back), _) if asked.is_none() => return Next::Close,
            (Some(Pick::Adjust(_)), _) => self.is_deleting ^= true,
            (Some(Pick::Choose), Some(profile)) if !self.is_deleting => {
                self.naming = Some((profile.id, TextBox::new("New name", &profile.name, LONGEST_NAME)));
            }
            (Some(Pick::Choose), Some(profile)) if asked == Some(profile.id) => {
                cx.party.delete_profile(profile.id);
                self.menu.cursor = self.menu.cursor.min(profiles.len().saturating_sub(2));
            }
            (Some(Pick::Choose), Some(profile)) => self.asked = Some(profile.id),
            _ => {}
        }
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let item = |(index, profile): (usize, PlayerProfile)| match index == self.menu.cursor {
            true => MenuItem::new(profile.name).set_to(self.action()),
            false => MenuItem::new(profile.name),
        };
        let items: Vec<_> = by_name(cx).into_iter().enumerate().map(item).collect();
        let (look, most) = (cx.viewer.look, widgets::page_rows(area) - 2);
        let size = ItemSize::on(area, look, items.len(), most);
        let (width, rows) = (size.columns(LONGEST_NAME + 16).max(64), size.rows(items.len(), most).max(10));
        let inside = widgets::page("Profiles", width, rows + 2, area, frame, cx);
        if let Some((_, naming)) = &self.naming {
            return naming.draw(area, frame, cx);
        }
        let keys = MenuKeys::of(cx);
        if items.is_empty() {
            let advice = "None yet. Join the lobby, and choose New player in your card.";
            Line::from(advice).fg(ui::TEXT).centered().render(widgets::row(inside, rows / 2), frame);
            return widgets::footer([(keys.back, "back")], area, frame);
        }
        self.menu.draw_sized(&items, size, Rect { height: rows, ..inside }, frame, look);
        let colour = if self.asked.is_some() { ui::DANGER } else { ui::MUTED };
        Line::from(self.help()).fg(colour).centered().render(widgets::last_row(inside), frame);
        let other = if self.is_deleting { "rename" } else { "delete" };
        let hints = [
            (keys.up_down, "move"),
            (keys.confirm, self.action()),
            (keys.left_right, other),
            (keys.back, "back"),
        ];
        widgets::footer(hints, area, frame);
    }

    fn wants_every_key(&self) -> bool {
        self.naming.is_some()
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        Some(match (&self.naming, self.is_deleting) {
            (Some((_, naming)), _) => naming.phone_prompt(),
            (None, true) => PhonePrompt::new("Profiles", self.help()).buttons("Delete", "Back"),
            (None, false) => PhonePrompt::new("Profiles", self.help()).buttons("Rename", "Back"),
        })
    }
}
