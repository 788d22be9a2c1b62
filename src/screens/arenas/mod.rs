//! The arena browser: every level with its picture and its idea, and the playlist that matches are dealt from.

mod picture;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;

pub use picture::ArenaPicture;

use super::editor::{AddCode, Editor};
use super::labels::MenuKeys;
use super::menu::{ItemSize, Menu, MenuItem, Pick, turned};
use super::{Context, Next, Screen, SizeClass, widgets};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent};
use crate::store::{CatalogueEntry, has_code};
use crate::view::{Frame, Lettering, shortened, starfield, ui};

/// Something to do with the arena under the cursor. Left and right choose among them.
struct Action {
    label: fn(&CatalogueEntry, &Context) -> &'static str,
    /// It reaches this machine's files, and is not offered to a guest.
    is_for_the_host: bool,
    run: fn(&CatalogueEntry, &mut Context) -> Next,
}

const ACTIONS: &[Action] = &[
    Action {
        label: |entry, cx| if is_listed(entry, cx) { "Untick" } else { "Tick" },
        is_for_the_host: false,
        run: toggle,
    },
    Action {
        label: |_, _| "Only this",
        is_for_the_host: false,
        run: |entry, cx| {
            cx.party.setup.playlist = vec![entry.level.deck.id.clone()];
            Next::Close
        },
    },
    Action {
        label: |_, _| "Every arena",
        is_for_the_host: false,
        run: |_, cx| {
            cx.party.setup.playlist.clear();
            Next::Stay
        },
    },
    Action {
        label: |_, _| "Edit",
        is_for_the_host: true,
        run: |entry, cx| Next::open(Editor::new(entry.source(), cx)),
    },
    Action { label: |_, _| "Add code", is_for_the_host: true, run: |_, _| Next::open(AddCode::new(None)) },
];

fn actions(cx: &Context) -> Vec<&'static Action> {
    ACTIONS.iter().filter(|action| cx.viewer.is_host() || !action.is_for_the_host).collect()
}

fn is_listed(entry: &CatalogueEntry, cx: &Context) -> bool {
    cx.party.setup.playlist.iter().any(|id| is_id_of(id, entry))
}

fn is_id_of(id: &str, entry: &CatalogueEntry) -> bool {
    id.to_lowercase() == entry.level.deck.id.to_lowercase()
}

/// A practice level never ends, so it shares a playlist with no other.
fn toggle(entry: &CatalogueEntry, cx: &mut Context) -> Next {
    let was_listed = is_listed(entry, cx);
    let (playlist, catalogue) = (&mut cx.party.setup.playlist, &cx.party.catalogue);
    playlist
        .retain(|id| !is_id_of(id, entry) && catalogue.level(id).is_some_and(|level| !level.is_practice()));
    if !was_listed {
        playlist.retain(|_| !entry.level.is_practice());
        playlist.push(entry.level.deck.id.clone());
    }
    Next::Stay
}

/// The player's own first, then the built-in arenas, and practice last.
fn entries<'a>(cx: &'a Context) -> Vec<&'a CatalogueEntry> {
    let mut entries: Vec<_> = cx.party.catalogue.listed.iter().collect();
    entries.sort_by_key(|entry| (entry.file.is_none(), entry.level.is_practice()));
    entries
}

fn own_ids(cx: &Context) -> Vec<String> {
    entries(cx).iter().filter(|entry| entry.file.is_some()).map(|entry| entry.level.deck.id.clone()).collect()
}

/// What the lobby shows of the playlist.
pub fn summary(cx: &Context) -> String {
    match (&cx.party.setup.arena, cx.party.setup.listed(&cx.party.catalogue).len()) {
        (Some(arena), _) => shortened(&arena.deck.name, 16),
        (None, 0) => "rotation".to_owned(),
        (None, count) => format!("playlist of {count}"),
    }
}

pub struct ArenaBrowser {
    menu: Menu,
    action: usize,
    picture: ArenaPicture,
    /// The cursor goes to a level that joins these.
    own_ids: Vec<String>,
}

impl ArenaBrowser {
    pub fn new(cx: &Context) -> Self {
        let cursor = entries(cx).iter().position(|entry| is_listed(entry, cx)).unwrap_or(0);
        Self { menu: Menu { cursor }, action: 0, picture: ArenaPicture::default(), own_ids: own_ids(cx) }
    }

    fn draw_list(&self, size: ItemSize, area: Rect, frame: &mut Frame, cx: &Context) {
        let entries = entries(cx);
        let title = format!("Arena {} of {}", self.menu.cursor + 1, entries.len());
        let inside = widgets::bordered(&title, ui::BORDER, area, frame);
        let list = Rect { x: inside.x - 1, width: inside.width + 2, ..inside };
        let item = |entry: &&CatalogueEntry| {
            let own = if entry.file.is_some() { "own" } else { "" };
            let name = shortened(
                &entry.level.deck.name,
                usize::from(list.width) - if own.is_empty() { 6 } else { 12 },
            );
            let item = MenuItem::new(format!("[{}] {name}", if is_listed(entry, cx) { "x" } else { " " }));
            MenuItem { greyed: !cx.party.seats.fits(&entry.level), ..item.showing(own) }
        };
        let items: Vec<_> = entries.iter().map(item).collect();
        self.menu.draw_sized(&items, size, list, frame, cx.viewer.look);
    }

    fn action_bar(&self, entry: &CatalogueEntry, cx: &Context) -> Line<'static> {
        let button = |(index, action): (usize, &Action)| match (action.label)(entry, cx) {
            label if index == self.action => format!("▸{label} ").fg(ui::BACKGROUND).bg(ui::ACCENT).bold(),
            label => format!(" {label} ").fg(ui::TEXT),
        };
        actions(cx).into_iter().enumerate().map(button).collect::<Line>().centered()
    }
}

/// Its size, how many it seats and who made it, or else why this table cannot play it.
fn facts(entry: &CatalogueEntry, cx: &Context) -> Line<'static> {
    let level = &entry.level;
    let size = format!("{}x{}", level.deck.tiles.width(), level.deck.tiles.height());
    let kind = match (level.is_practice(), level.deck.is_standard_size()) {
        (true, _) => " practice",
        (false, true) => "",
        (false, false) => " large",
    };
    let maker = match (&level.author, &entry.file) {
        (Some(author), _) => format!("by {author}"),
        (None, Some(_)) => "your own".to_owned(),
        (None, None) => "built in".to_owned(),
    };
    let seats = match cx.party.seats.fits(level) {
        true => format!("{} seats · {maker}", level.spawns.len()).fg(ui::MUTED),
        false if level.spawns.len() < cx.party.seats.len() => {
            format!("only {} seats", level.spawns.len()).fg(ui::DANGER)
        }
        false => "too large for this table".fg(ui::DANGER),
    };
    Line::from(vec![format!("{size}{kind} · ").fg(ui::MUTED), seats]).centered()
}

fn playlist_line(cx: &Context) -> Line<'static> {
    let listed = cx.party.setup.listed(&cx.party.catalogue);
    let text = match listed[..] {
        [] => "Nothing is ticked, so every arena comes up.".to_owned(),
        [only] => format!("Every round is on {}.", only.deck.name),
        _ => format!("The playlist deals its {} arenas in a random order.", listed.len()),
    };
    Line::from(text.fg(ui::GOOD)).centered()
}

impl Screen for ArenaBrowser {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        if let DeviceEvent::Paste(text) = event
            && cx.viewer.is_host()
            && has_code(text)
        {
            return Next::open(AddCode::new(Some(text.clone())));
        }
        match self.menu.event(event, cx.party.catalogue.listed.len(), cx) {
            None => Next::Stay,
            Some(Pick::Back) => Next::Close,
            Some(Pick::Adjust(by)) => {
                self.action = turned(self.action, by, actions(cx).len());
                Next::Stay
            }
            Some(Pick::Choose) => {
                let entry = entries(cx)[self.menu.cursor].clone();
                let next = (actions(cx)[self.action].run)(&entry, cx);
                cx.party.setup.follow_playlist(&cx.party.catalogue);
                next
            }
        }
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let class = SizeClass::of(area);
        let Some(&entry) = entries(cx).get(self.menu.cursor) else { return };
        starfield(cx.viewer.look, area, frame);
        let page = Rect { height: area.height - 1, ..area };
        let [list, arena] =
            Layout::horizontal([Constraint::Length(class.pick([24, 28, 32, 38])), Constraint::Fill(1)])
                .areas(page);
        let size = if class >= SizeClass::Large { ItemSize::Spaced } else { ItemSize::Line };
        self.draw_list(size, list, frame, cx);

        let name = &entry.level.deck.name;
        let [name_rows, idea_rows, gap] = class.pick([[0, 3, 1], [0, 2, 0], [4, 2, 1], [4, 2, 0]]);
        let inside = widgets::bordered(if name_rows > 0 { "" } else { name }, ui::BORDER, arena, frame);
        let [title, picture, facts_row, idea, _, state, bar] = Layout::vertical([
            Constraint::Length(name_rows),
            Constraint::Fill(1),
            Constraint::Length(1),
            Constraint::Length(idea_rows),
            Constraint::Length(gap),
            Constraint::Length(1),
            Constraint::Length(1),
        ])
        .areas(inside);
        if name_rows > 0 {
            Lettering::new(name, ui::TEXT, cx.viewer.look).centred().render(title, frame);
        }
        self.picture.draw(&entry.level, picture, frame, cx);
        facts(entry, cx).render(facts_row, frame);
        let description = entry.level.description.as_deref().unwrap_or_default();
        widgets::prose(description).fg(ui::TEXT).render(idea, frame);
        playlist_line(cx).render(state, frame);
        self.action_bar(entry, cx).render(bar, frame);

        let keys = MenuKeys::of(cx);
        let chosen = (actions(cx)[self.action].label)(entry, cx).to_lowercase();
        let hints = [
            (keys.up_down, "arena"),
            (keys.left_right, "action"),
            (keys.confirm, chosen.as_str()),
            (keys.back, "done"),
        ];
        widgets::footer(hints, area, frame);
    }

    fn phone_prompt(&self, _: Device, cx: &Context) -> Option<PhonePrompt> {
        let label = (actions(cx)[self.action].label)(entries(cx).get(self.menu.cursor)?, cx);
        Some(
            PhonePrompt::new("Arenas", "Up and down pick an arena. Left and right pick what to do.")
                .buttons(label, "Done"),
        )
    }

    fn uncover(&mut self, cx: &mut Context) {
        let (before, entries) = (std::mem::replace(&mut self.own_ids, own_ids(cx)), entries(cx));
        let added =
            entries.iter().position(|entry| entry.file.is_some() && !before.contains(&entry.level.deck.id));
        self.menu.cursor = added.unwrap_or(self.menu.cursor).min(entries.len() - 1);
        cx.party.setup.follow_playlist(&cx.party.catalogue);
    }
}
