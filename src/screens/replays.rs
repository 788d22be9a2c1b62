//! The replay browser.

use std::collections::VecDeque;

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::labels::MenuKeys;
use super::menu::{ItemSize, Menu, Pick};
use super::playback::{Playback, verdict};
use super::table::{Column, Table, TableRow};
use super::{Context, Next, Screen, SizeClass, widgets};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent, MenuAction};
use crate::intent::Direction;
use crate::scene::{Scene, clock};
use crate::sound::Cue;
use crate::store::{FileError, Folders, Replay, Shelf, Shelved, Task};
use crate::text::shown;
use crate::view::{Frame, Lettering, Look, Portrait, Renderer, dim, seat_colour, starfield, team_tag, ui};

const COLUMNS: [Column; 5] = [
    Column::left("Played", [22, 22]).in_small_print(),
    Column::right("Length", [6, 19]),
    Column::right("Rounds", [6, 6]).in_small_print(),
    Column::left("Result", [24, 68]),
    Column::right("", [5, 5]).in_small_print(),
];
/// The rows for the mutators and the path, and for the standings as text and as portraits.
const DETAIL_ROWS: u16 = 3;
const STANDING_ROWS: [u16; 2] = [2, 11];
/// The most rows that the list ever shows.
const MOST_ROWS: usize = 18;

pub struct Replays {
    /// `None` until the folder has been listed.
    entries: Option<Vec<ListedReplay>>,
    menu: Menu,
    renderer: Renderer,
    /// What the disk is doing. It does one thing at a time, so that no file moves while it is read.
    job: Option<Task<Result<JobResult, FileError>>>,
    /// Presses that are waiting for the disk, in order.
    waiting: VecDeque<DeviceEvent>,
}

/// The result of a job. Each number is an entry's.
enum JobResult {
    Listed(Vec<Shelved>),
    Summarised(usize, Box<Result<ReplaySummary, FileError>>),
    Moved(usize, Shelved),
    Opened(Box<Replay>),
}

struct ListedReplay {
    file: Shelved,
    /// Read only once the entry is near the cursor, since there may be thousands.
    summary: Option<Result<ReplaySummary, FileError>>,
}

struct ReplaySummary {
    frames: usize,
    last: Scene,
}

impl Replays {
    pub fn new(cx: &mut Context) -> Self {
        let mut replays = Self {
            entries: None,
            menu: Menu::default(),
            renderer: Renderer::new(cx.viewer.look),
            job: None,
            waiting: VecDeque::new(),
        };
        replays.start(|| Ok(JobResult::Listed(shelf()?.list())));
        replays
    }

    fn start(&mut self, job: impl FnOnce() -> Result<JobResult, FileError> + Send + 'static) {
        self.job = Some(Task::start("replays", job));
    }

    /// Acts on the waiting presses, as far as the disk allows.
    fn take_presses(&mut self, cx: &mut Context) -> Next {
        while let Some((event, entries)) = self.waiting.front().cloned().zip(self.entries.as_ref()) {
            let only_moves =
                matches!(event.menu(), Some((_, MenuAction::Move(Direction::Up | Direction::Down))));
            if self.job.is_some() && !only_moves {
                break;
            }
            self.waiting.pop_front();
            let pick = self.menu.event(&event, entries.len(), cx);
            let index = self.menu.cursor;
            match (pick, entries.get(index).map(|entry| entry.file.clone())) {
                (None, _) => self.renderer = Renderer::new(cx.viewer.look),
                (Some(Pick::Choose), None) => return Next::Close,
                (Some(Pick::Choose), Some(file)) => {
                    self.start(move || Ok(JobResult::Opened(Box::new(Replay::open(&file.path)?))));
                }
                // Right keeps and Left stops keeping, so that a held direction does not toggle.
                (Some(Pick::Adjust(by)), Some(mut file)) if file.kept != (by > 0) => {
                    self.start(move || {
                        shelf()?.set_kept(&mut file, by > 0).map(|()| JobResult::Moved(index, file))
                    });
                }
                _ => {}
            }
        }
        Next::Stay
    }

    /// Starts reading the unread entry that is nearest the cursor.
    fn summarise_next(&mut self) {
        let cursor = self.menu.cursor;
        let near = self
            .entries
            .iter()
            .flatten()
            .enumerate()
            .skip(cursor.saturating_sub(MOST_ROWS))
            .take(2 * MOST_ROWS);
        let unread = near.filter(|(_, entry)| entry.summary.is_none());
        if let Some((index, entry)) = unread.min_by_key(|(index, _)| index.abs_diff(cursor)) {
            let file = entry.file.clone();
            self.start(move || Ok(JobResult::Summarised(index, Box::new(summarise(&file)))));
        }
    }

    fn draw_list(&self, entries: &[ListedReplay], area: Rect, frame: &mut Frame, look: Look) {
        let has_portraits = SizeClass::of(area) >= SizeClass::Large;
        let standing_rows = STANDING_ROWS[usize::from(has_portraits)];
        let (most, count) =
            (widgets::page_rows(area) - standing_rows - DETAIL_ROWS - 2, entries.len().clamp(4, MOST_ROWS));
        let size = ItemSize::on(area, look, count, most).min(ItemSize::Lettered);
        let table_rows = size.rows(count, most) + 1;
        let room = Size::new(SizeClass::of(area).page_width(), table_rows + 1 + standing_rows + DETAIL_ROWS);
        let title = format!("Replays, {} of {}", self.menu.cursor + 1, entries.len());
        let words = if look.is_ascii() { "" } else { "Replays" };
        let inside = widgets::headed_panel(words, &title, room, area, frame, look);
        let near = |index: usize| index.abs_diff(self.menu.cursor) <= MOST_ROWS;
        let row = |(index, entry): (usize, &ListedReplay)| {
            if near(index) { entry.row() } else { TableRow::default() }
        };
        let rows: Vec<_> = entries.iter().enumerate().map(row).collect();
        let table = Rect { height: table_rows, ..inside };
        Table { columns: &COLUMNS, rows: &rows, size }.draw(&self.menu, table, frame, look);
        let below = Rect { y: table.bottom() + 1, height: standing_rows + DETAIL_ROWS, ..inside };
        entries[self.menu.cursor].draw_details(has_portraits, below, frame, look);
    }
}

impl ListedReplay {
    fn row(&self) -> TableRow {
        let [length, rounds, result] = match &self.summary {
            None => Default::default(),
            Some(Err(_)) => ["", "", "Cannot be played"].map(String::from),
            Some(Ok(ReplaySummary { frames, last })) => [
                clock(*frames),
                last.round.to_string(),
                verdict(last).unwrap_or_else(|| "Unfinished".to_owned()),
            ],
        };
        let kept = if self.file.kept { "kept" } else { "" }.to_owned();
        let cells = vec![self.file.title(), length, rounds, result, kept];
        TableRow { cells, greyed: matches!(self.summary, Some(Err(_))) }
    }

    fn draw_details(&self, has_portraits: bool, mut area: Rect, frame: &mut Frame, look: Look) {
        let last = match &self.summary {
            None => return,
            Some(Err(fault)) => return widgets::prose(fault.to_string()).fg(ui::DANGER).render(area, frame),
            Some(Ok(summary)) => &summary.last,
        };
        let mut lines = Vec::new();
        if has_portraits {
            draw_crew(last, area, frame, look);
            area = Rect { y: area.bottom() - DETAIL_ROWS, height: DETAIL_ROWS, ..area };
        } else {
            lines = standings(last);
        }
        let mutators: Vec<String> = last.info.mutators.iter().map(|mutator| mutator.to_string()).collect();
        if !mutators.is_empty() {
            let listed = widgets::fitted(&format!("With {}", mutators.join(", ")), area.width.into());
            lines.push(listed.trim_end().to_owned().fg(ui::TEXT).into());
        }
        lines.push(shown(&self.file.path).fg(ui::MUTED).into());
        Paragraph::new(lines).centered().wrap(Wrap { trim: false }).render(area, frame);
    }
}

/// Four players to a line.
fn standings(last: &Scene) -> Vec<Line<'static>> {
    let standings: Vec<_> = (last.players.iter().enumerate())
        .map(|(seat, player)| {
            let team = last.info.team_of(seat).map(team_tag).unwrap_or_default();
            let (name_width, gap) = if last.info.has_teams() { (11, " ") } else { (12, "   ") };
            [
                team,
                widgets::member_tag(last, seat, name_width),
                format!("{:>3}{gap}", player.credits).fg(ui::TEXT),
            ]
        })
        .collect();
    standings.chunks(4).map(|four| four.concat().into()).collect()
}

/// Each player's portrait, name and credits, side by side.
fn draw_crew(last: &Scene, area: Rect, frame: &mut Frame, look: Look) {
    let count = last.players.len() as u16;
    let each = (area.width / count.max(1)).min(24);
    let left = widgets::centred(area, each * count, 1).x;
    for (seat, player) in last.players.iter().enumerate() {
        let card = Rect { x: left + seat as u16 * each, width: each, height: 6, ..area };
        Portrait { seat, outfit: last.info.outfit(seat), look }.render(card, frame);
        let mut name = Line::from_iter(last.info.team_of(seat).map(team_tag));
        name.push_span(last.info.members[seat].name.as_str().fg(seat_colour(last, seat)).bold());
        name.centered().render(Rect { y: card.bottom(), height: 1, ..card }, frame);
        Lettering::new(&player.credits.to_string(), ui::TEXT, look)
            .centred()
            .render(Rect { y: card.bottom() + 1, height: 3, ..card }, frame);
    }
}

fn shelf() -> Result<Shelf, FileError> {
    Ok(Shelf::new(&Folders::find()?))
}

fn summarise(file: &Shelved) -> Result<ReplaySummary, FileError> {
    let mut replay = Replay::open(&file.path)?;
    let frames = replay.frames();
    let last = replay.scene(frames - 1).cloned().unwrap_or_else(|_| replay.opening().clone());
    Ok(ReplaySummary { frames, last })
}

impl Screen for Replays {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        match event.menu() {
            None => Next::Stay,
            // Leaving never waits for the disk.
            Some((_, MenuAction::Back | MenuAction::Escape)) => {
                cx.viewer.sound.cue(Cue::Back);
                Next::Close
            }
            Some(_) => {
                self.waiting.push_back(event.clone());
                self.take_presses(cx)
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Next {
        if let Some(done) = self.job.as_ref().and_then(Task::poll) {
            self.job = None;
            let entries = self.entries.get_or_insert_default();
            match done {
                Ok(JobResult::Listed(files)) => {
                    entries.extend(files.into_iter().map(|file| ListedReplay { file, summary: None }))
                }
                Ok(JobResult::Summarised(index, summary)) => entries[index].summary = Some(*summary),
                Ok(JobResult::Moved(index, file)) => entries[index].file = file,
                Ok(JobResult::Opened(replay)) => {
                    self.waiting.clear();
                    return Next::open(Playback::new(*replay, cx));
                }
                Err(fault) => cx.viewer.announce(fault),
            }
        }
        let next = self.take_presses(cx);
        if self.job.is_none() {
            self.summarise_next();
        }
        next
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let keys = MenuKeys::of(cx);
        let entries = self.entries.as_deref().unwrap_or_default();
        let Some(entry) = entries.get(self.menu.cursor) else {
            let text = match cx.party.settings.replays.keep_megabytes {
                _ if self.entries.is_none() => "",
                0 => "Saving is off: keep_megabytes is 0 in your settings.",
                _ => "No replays yet. Every match is saved here.",
            };
            let inside = widgets::page("Replays", 56, 3, area, frame, cx);
            Line::from(text.fg(ui::TEXT)).centered().render(widgets::row(inside, 1), frame);
            return widgets::footer([(keys.back, "back")], area, frame);
        };
        if let Some(Ok(summary)) = &entry.summary {
            self.renderer.look = cx.viewer.look;
            self.renderer.draw_deck(&summary.last, area, frame);
            dim(area, frame);
        } else {
            starfield(cx.viewer.look, area, frame);
        }
        self.draw_list(entries, area, frame, cx.viewer.look);
        let keeping = if entry.file.kept { ("←", "stop keeping") } else { ("→", "keep for good") };
        widgets::footer(
            [(keys.up_down, "move"), (keys.confirm, "watch"), keeping, (keys.back, "back")],
            area,
            frame,
        );
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        Some(match self.entries.as_ref().is_some_and(|entries| entries.is_empty()) {
            true => PhonePrompt::new("Replays", "There are none yet.").buttons("Back", "Back"),
            false => PhonePrompt::new("Replays", "Up and down choose one. Right keeps it.")
                .buttons("Watch", "Back"),
        })
    }
}
