//! The records: wins and awards by name, the best survival runs of each kind, and the daily runs.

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
use crate::store::{Day, FileError, PlayerRecord, Records, SurvivalRun, Task};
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
    Column::right("Decks", [7, 12]),
    Column::right("Time", [7, 22]),
    Column::left("Crew", [34, 64]).in_small_print(),
    Column::left("Date", [11, 11]).in_small_print(),
];
const LABELLED_RUN_COLUMNS: [Column; 5] = {
    let [_, decks, time, _, date] = RUN_COLUMNS;
    [
        Column::right("", [10, 10]).in_small_print(),
        decks,
        time,
        Column::left("Crew", [27, 62]).in_small_print(),
        date,
    ]
};
const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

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
    let plain = DIFFICULTIES.map(|difficulty| plain_runs(records, difficulty));
    [careers(records)].into_iter().chain(plain).chain([custom_runs(records), daily_runs(records)]).collect()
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

/// Each run comes with its first cell.
fn runs<'a>(
    title: &str,
    runs: impl Iterator<Item = (String, &'a SurvivalRun)>,
    when_empty: String,
) -> RecordPage {
    let entry = |(place, run): (String, &SurvivalRun)| {
        let (time, crew) =
            (clock((run.seconds as usize).saturating_mul(TICKS_PER_SECOND as usize)), run.crew.join(", "));
        let help = if run.is_plain() {
            "no bots or mutators".to_owned()
        } else {
            Vec::from_iter(run.help()).join(", ")
        };
        let (detail, date) =
            (format!("{crew}, with {help}."), if run.daily.is_empty() { &run.date } else { &run.daily });
        (TableRow::new([place, run.purges.to_string(), time, crew, date.clone()]), detail)
    };
    let (rows, details) = runs.map(entry).unzip();
    RecordPage { title: title.to_owned(), columns: &RUN_COLUMNS, rows, details, when_empty }
}

/// The runs that rank together, with their places.
fn ranked(
    records: &Records,
    difficulty: Difficulty,
    is_plain: bool,
) -> impl Iterator<Item = (u32, &SurvivalRun)> {
    (1..).zip(records.survival.iter().filter(move |run| {
        run.daily.is_empty() && run.is_plain() == is_plain && run.difficulty == difficulty.to_string()
    }))
}

fn plain_runs(records: &Records, difficulty: Difficulty) -> RecordPage {
    let title = match difficulty {
        Difficulty::Easy => "Easy runs",
        Difficulty::Normal => "Normal runs",
        Difficulty::Hard => "Hard runs",
    };
    let ranked = ranked(records, difficulty, true).map(|(place, run)| (place.to_string(), run));
    runs(title, ranked, format!("No plain run on {difficulty} yet. Survival is on the title screen."))
}

fn custom_runs(records: &Records) -> RecordPage {
    let ranked = DIFFICULTIES.into_iter().rev().flat_map(|difficulty| {
        ranked(records, difficulty, false).map(move |(place, run)| (format!("{difficulty} {place}"), run))
    });
    let when_empty = "Runs with bots, mutators or a chosen arena rank here.".to_owned();
    RecordPage { columns: &LABELLED_RUN_COLUMNS, ..runs("Custom", ranked, when_empty) }
}

/// The latest day first.
fn daily_runs(records: &Records) -> RecordPage {
    let mut days: Vec<_> = records.survival.iter().filter(|run| !run.daily.is_empty()).collect();
    days.sort_by_key(|&run| Reverse(&run.daily));
    let days = days.into_iter().map(|run| (if run.is_plain() { "" } else { "custom" }.to_owned(), run));
    let page = runs("Daily", days, "No daily run yet. Today's is on the title screen.".to_owned());
    let streak = records.streak(Day::today());
    let details =
        page.details.iter().map(|detail| format!("{detail} Days in a row now: {streak}.")).collect();
    RecordPage { columns: &LABELLED_RUN_COLUMNS, details, ..page }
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
