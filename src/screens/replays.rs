//! The replay browser.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::labels::MenuKeys;
use super::menu::{Item, Menu, Pick};
use super::playback::{Playback, verdict};
use super::{Next, Screen, Shell, widgets};
use crate::devices::DeviceEvent;
use crate::scene::Scene;
use crate::store::{FileError, Folders, Replay, Shelf, Shelved, clock, shown};
use crate::view::{Frame, Renderer, dim, ui};

const WIDTH: u16 = 74;
const DETAIL_ROWS: u16 = 5;
/// The most rows that the list ever shows.
const MOST_ROWS: usize = 18;

pub struct Replays {
    shelf: Option<Shelf>,
    entries: Vec<Entry>,
    menu: Menu,
    renderer: Renderer,
}

struct Entry {
    file: Shelved,
    /// Read only once the entry is near the cursor, since there may be thousands.
    summary: Option<Result<Summary, FileError>>,
}

struct Summary {
    frames: usize,
    last: Scene,
}

impl Replays {
    pub fn new(shell: &mut Shell) -> Self {
        let shelf =
            Folders::find().map_err(|fault| shell.announce(fault)).ok().map(|found| Shelf::new(&found));
        let entries = shelf.iter().flat_map(Shelf::list).map(|file| Entry { file, summary: None }).collect();
        Self { shelf, entries, menu: Menu::default(), renderer: Renderer::new(shell.look) }
    }

    fn draw_list(&self, area: Rect, frame: &mut Frame) {
        let rows =
            self.entries.len().clamp(6, if widgets::is_spacious(area) { MOST_ROWS } else { 12 }) as u16;
        let title = format!("Replays, {} of {}", self.menu.cursor + 1, self.entries.len());
        let inside = widgets::panel(&title, WIDTH, rows + DETAIL_ROWS + 2, area, frame);
        format!("  {}", columns("Played", "Length", "Rounds", "Result")).fg(ui::MUTED).render(inside, frame);
        let near = |index: usize| index.abs_diff(self.menu.cursor) <= MOST_ROWS;
        let item = |(index, entry): (usize, &Entry)| if near(index) { entry.item() } else { Item::default() };
        let items: Vec<Item> = self.entries.iter().enumerate().map(item).collect();
        self.menu.draw(&items, Rect { y: inside.y + 1, height: rows, ..inside }, frame);
        let details = Rect { y: inside.bottom() - DETAIL_ROWS, height: DETAIL_ROWS, ..inside };
        Paragraph::new(self.entries[self.menu.cursor].details())
            .wrap(Wrap { trim: false })
            .render(details, frame);
    }
}

impl Entry {
    fn item(&self) -> Item {
        let title = self.file.title();
        let label = match &self.summary {
            None => title,
            Some(Err(_)) => columns(&title, "", "", "Cannot be played"),
            Some(Ok(Summary { frames, last })) => {
                let result = verdict(last).unwrap_or_else(|| "Unfinished".to_owned());
                columns(&title, &clock(*frames), &last.round.to_string(), &result)
            }
        };
        let item = Item::new(label).showing(if self.file.kept { "kept" } else { "" });
        Item { greyed: matches!(self.summary, Some(Err(_))), ..item }
    }

    fn details(&self) -> Vec<Line<'static>> {
        let last = match &self.summary {
            None => return Vec::new(),
            Some(Err(fault)) => return vec![fault.to_string().fg(ui::DANGER).into()],
            Some(Ok(summary)) => &summary.last,
        };
        let standings: Vec<_> = (last.info.members.iter().zip(&last.players).enumerate())
            .map(|(seat, (member, player))| {
                [widgets::seat_tag(seat, &member.name, 12), format!("{:>3}   ", player.credits).fg(ui::TEXT)]
            })
            .collect();
        let mut lines: Vec<Line> = standings.chunks(4).map(|four| four.concat().into()).collect();
        let mutators: Vec<String> = last.info.mutators.iter().map(|mutator| mutator.to_string()).collect();
        if !mutators.is_empty() {
            let listed = widgets::fitted(&format!("With {}", mutators.join(", ")), WIDTH.into());
            lines.push(listed.trim_end().to_owned().fg(ui::TEXT).into());
        }
        lines.push(shown(&self.file.path).fg(ui::MUTED).into());
        lines
    }
}

fn columns(played: &str, length: &str, rounds: &str, result: &str) -> String {
    format!("{}{length:>7}{rounds:>8}   {}", widgets::fitted(played, 22), widgets::fitted(result, 22))
}

fn summarise(file: &Shelved) -> Result<Summary, FileError> {
    let mut replay = Replay::open(&file.path)?;
    let frames = replay.frames();
    let last = replay.scene(frames - 1).cloned().unwrap_or_else(|_| replay.opening().clone());
    Ok(Summary { frames, last })
}

impl Screen for Replays {
    fn event(&mut self, event: &DeviceEvent, shell: &mut Shell) -> Next {
        let before = self.menu.cursor;
        let pick = self.menu.event(event, self.entries.len(), shell);
        if self.menu.cursor != before {
            self.renderer = Renderer::new(shell.look);
        }
        let Some(pick) = pick else { return Next::Stay };
        let (Some(shelf), Some(Entry { file, .. })) = (&self.shelf, self.entries.get_mut(self.menu.cursor))
        else {
            return if matches!(pick, Pick::Adjust(_)) { Next::Stay } else { Next::Close };
        };
        let outcome = match pick {
            Pick::Back => Ok(Next::Close),
            Pick::Choose => Replay::open(&file.path).map(|replay| Next::open(Playback::new(replay, shell))),
            // Each way does one thing, so that a held direction does not flicker between the two.
            Pick::Adjust(by) if file.kept != (by > 0) => shelf.set_kept(file, by > 0).map(|()| Next::Stay),
            Pick::Adjust(_) => Ok(Next::Stay),
        };
        outcome.unwrap_or_else(|fault| {
            shell.announce(fault);
            Next::Stay
        })
    }

    fn tick(&mut self, _shell: &mut Shell) -> Next {
        let cursor = self.menu.cursor;
        let near =
            self.entries.iter_mut().enumerate().skip(cursor.saturating_sub(MOST_ROWS)).take(2 * MOST_ROWS);
        let unread = near.filter(|(_, entry)| entry.summary.is_none());
        if let Some((_, entry)) = unread.min_by_key(|(index, _)| index.abs_diff(cursor)) {
            entry.summary = Some(summarise(&entry.file));
        }
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, shell: &Shell) {
        let keys = MenuKeys::of(shell);
        let Some(entry) = self.entries.get(self.menu.cursor) else {
            let text = match shell.settings.replays.keep_megabytes {
                0 => "Saving is off: keep_megabytes is 0 in your settings.",
                _ => "No replays yet. Every match is saved here.",
            };
            let inside = widgets::panel("Replays", 56, 3, area, frame);
            Line::from(text.fg(ui::TEXT)).centered().render(widgets::row(inside, 1), frame);
            return widgets::footer([(keys.back, "back")], area, frame);
        };
        if let Some(Ok(summary)) = &entry.summary {
            self.renderer.look = shell.look;
            self.renderer.draw_deck(&summary.last, area, frame);
            dim(area, frame);
        }
        self.draw_list(area, frame);
        let keeping = if entry.file.kept { ("←", "stop keeping") } else { ("→", "keep for good") };
        widgets::footer(
            [(keys.up_down, "move"), (keys.confirm, "watch"), keeping, (keys.back, "back")],
            area,
            frame,
        );
    }
}
