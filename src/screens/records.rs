//! The records: wins and awards by name, and the best survival runs at each difficulty.

use std::cmp::Reverse;

use ratatui::layout::{Rect, Size};
use ratatui::style::Stylize;
use ratatui::widgets::Widget;

use super::labels::MenuKeys;
use super::menu::{ItemSize, Menu, Pick, turned};
use super::table::{Column, Table, TableRow};
use super::{Context, Next, Screen, SizeClass, widgets};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent};
use crate::game::Difficulty;
use crate::scene::{TICKS_PER_SECOND, clock};
use crate::store::{FileError, PlayerRecord, Records, SurvivalRun, Task};
use crate::view::{Frame, starfield, ui};

/// The rows above and below the list.
const HEADING_ROWS: u16 = 4;
const DETAIL_ROWS: u16 = 4;
const CAREER_COLUMNS: [Column; 5] = [
    Column::right("", [3, 11]),
    Column::left("Name", [32, 54]),
    Column::right("Wins", [8, 18]),
    Column::right("Matches", [8, 18]),
    Column::right("Awards", [8, 18]),
];
const RUN_COLUMNS: [Column; 5] = [
    Column::right("", [3, 8]),
    Column::right("Purges", [7, 12]),
    Column::right("Time", [7, 22]),
    Column::left("Crew", [34, 64]),
    Column::left("Date", [11, 11]).in_small_print(),
];

pub struct RecordBook {
    pages: Vec<RecordPage>,
    page: usize,
    loading: Task<Result<Records, FileError>>,
    menu: Menu,
}

struct RecordPage {
    title: String,
    columns: &'static [Column],
    rows: Vec<TableRow>,
    /// More about each row.
    details: Vec<String>,
    /// Shown when there are no rows.
    when_empty: String,
}

impl RecordBook {
    pub fn new() -> Self {
        let loading = Task::start("records", || Ok(Records::load()?.value));
        Self { pages: empty_pages(""), page: 0, loading, menu: Menu::default() }
    }
}

fn pages(records: &Records) -> Vec<RecordPage> {
    let survival = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|one| runs(records, one));
    [careers(records)].into_iter().chain(survival).collect()
}

fn empty_pages(text: &str) -> Vec<RecordPage> {
    pages(&Records::default())
        .into_iter()
        .map(|page| RecordPage { when_empty: text.to_owned(), ..page })
        .collect()
}

fn careers(records: &Records) -> RecordPage {
    let row = |(rank, career): (u32, &PlayerRecord)| {
        let awards = career.awards.values().map(|&count| u64::from(count)).sum();
        let [wins, matches, awards] =
            [career.wins.into(), career.matches.into(), awards].map(|count: u64| count.to_string());
        TableRow::new([rank.to_string(), career.name.clone(), wins, matches, awards])
    };
    RecordPage {
        title: "Players".to_owned(),
        columns: &CAREER_COLUMNS,
        rows: (1..).zip(&records.players).map(row).collect(),
        details: records.players.iter().map(awards).collect(),
        when_empty: "Nobody has finished a match yet. Pick a name in the lobby.".to_owned(),
    }
}

fn awards(career: &PlayerRecord) -> String {
    let mut awards: Vec<_> = career.awards.iter().collect();
    awards.sort_by_key(|&(_, &count)| Reverse(count));
    let listed: Vec<_> = awards.iter().map(|(title, count)| format!("{title} x{count}")).collect();
    if listed.is_empty() { "No awards yet.".to_owned() } else { listed.join(", ") }
}

fn runs(records: &Records, difficulty: Difficulty) -> RecordPage {
    let row = |(rank, run): (u32, &SurvivalRun)| {
        let time = clock((run.seconds as usize).saturating_mul(TICKS_PER_SECOND as usize));
        TableRow::new([rank.to_string(), run.purges.to_string(), time, run.crew.join(", "), run.date.clone()])
    };
    let detail = |run: &SurvivalRun| match &run.mutators[..] {
        [] => format!("{}, with no mutators.", run.crew.join(", ")),
        mutators => format!("{}, with {}.", run.crew.join(", "), mutators.join(", ")),
    };
    let runs = records.survival.iter().filter(|run| run.difficulty == difficulty.to_string());
    RecordPage {
        title: format!("Survival: {difficulty}"),
        columns: &RUN_COLUMNS,
        rows: (1..).zip(runs.clone()).map(row).collect(),
        details: runs.map(detail).collect(),
        when_empty: format!("No run on {difficulty} yet. Survival is on the title screen."),
    }
}

impl Screen for RecordBook {
    fn event(&mut self, event: &DeviceEvent, cx: &mut Context) -> Next {
        match self.menu.event(event, self.pages[self.page].rows.len(), cx) {
            Some(Pick::Back) => return Next::Close,
            Some(Pick::Adjust(by)) => {
                (self.page, self.menu.cursor) = (turned(self.page, by, self.pages.len()), 0)
            }
            Some(Pick::Choose) | None => {}
        }
        Next::Stay
    }

    fn tick(&mut self, _: &mut Context) -> Next {
        match self.loading.poll() {
            Some(Ok(records)) => self.pages = pages(&records),
            Some(Err(fault)) => self.pages = empty_pages(&fault.to_string()),
            None => {}
        }
        Next::Stay
    }

    fn draw(&mut self, area: Rect, frame: &mut Frame, cx: &Context) {
        let (look, page) = (cx.viewer.look, &self.pages[self.page]);
        let most = widgets::page_rows(area) - HEADING_ROWS - DETAIL_ROWS;
        let longest = self.pages.iter().map(|page| page.rows.len()).max().unwrap_or(0).max(6);
        let size = ItemSize::on(area, look, longest, most).min(ItemSize::Lettered);
        let rows = size.rows(longest, most);
        starfield(look, area, frame);
        let room = Size::new(SizeClass::of(area).page_width(), HEADING_ROWS + rows + DETAIL_ROWS);
        let inside = widgets::headed_panel(&page.title, "Records", room, area, frame, look);
        widgets::tabs(self.pages.iter().map(|page| page.title.as_str()), self.page, false)
            .render(widgets::row(inside, 1), frame);
        let table = Rect { y: inside.y + HEADING_ROWS - 1, height: rows + 1, ..inside };
        if let Some(detail) = page.details.get(self.menu.cursor) {
            Table { columns: page.columns, rows: &page.rows, size }.draw(&self.menu, table, frame, look);
            let below = Rect { y: table.bottom() + 1, height: DETAIL_ROWS - 1, ..table };
            widgets::prose(detail.as_str()).fg(ui::GOOD).render(below, frame);
        } else {
            let middle = Rect { y: table.y + rows / 2, height: rows / 2 + DETAIL_ROWS, ..table };
            widgets::prose(page.when_empty.as_str()).fg(ui::TEXT).render(middle, frame);
        }
        let keys = MenuKeys::of(cx);
        widgets::footer(
            [(keys.left_right, "page"), (keys.up_down, "move"), (keys.back, "back")],
            area,
            frame,
        );
    }

    fn phone_prompt(&self, _: Device, _: &Context) -> Option<PhonePrompt> {
        Some(PhonePrompt::new("Records", "Left and right turn the pages.").buttons("", "Back"))
    }
}
