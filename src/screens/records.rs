//! The records: wins and awards by name, and the best survival runs at each difficulty.

use std::cmp::Reverse;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::widgets::{Paragraph, Tabs, Widget, Wrap};

use super::labels::MenuKeys;
use super::menu::{Menu, MenuItem, Pick, turned};
use super::widgets::fitted;
use super::{Context, Next, Screen, widgets};
use crate::devices::phones::PhonePrompt;
use crate::devices::{Device, DeviceEvent};
use crate::game::Difficulty;
use crate::scene::{TICKS_PER_SECOND, clock};
use crate::store::{FileError, PlayerRecord, Records, SurvivalRun, Task};
use crate::view::{Frame, ui};

const WIDTH: u16 = 72;
const DETAIL_ROWS: u16 = 3;

pub struct RecordBook {
    pages: Vec<RecordPage>,
    page: usize,
    loading: Task<Result<Records, FileError>>,
    menu: Menu,
}

struct RecordPage {
    title: String,
    heading: String,
    rows: Vec<MenuItem>,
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
    let columns = |rank: &str, name: &str, [wins, matches, awards]: [String; 3]| {
        format!("{rank:>3}  {}{wins:>10}{matches:>10}{awards:>10}", fitted(name, 32))
    };
    let row = |(rank, career): (u32, &PlayerRecord)| {
        let awards = career.awards.values().map(|&count| u64::from(count)).sum();
        let counts = [career.wins.into(), career.matches.into(), awards].map(|count: u64| count.to_string());
        MenuItem::new(columns(&rank.to_string(), &career.name, counts))
    };
    RecordPage {
        title: "Players".to_owned(),
        heading: columns("", "Name", ["Wins", "Matches", "Awards"].map(String::from)),
        rows: (1..).zip(&records.players).map(row).collect(),
        details: records.players.iter().map(awards).collect(),
        when_empty: "Nobody has finished a match yet. Names are set in Options.".to_owned(),
    }
}

fn awards(career: &PlayerRecord) -> String {
    let mut awards: Vec<_> = career.awards.iter().collect();
    awards.sort_by_key(|&(_, &count)| Reverse(count));
    let listed: Vec<_> = awards.iter().map(|(title, count)| format!("{title} x{count}")).collect();
    if listed.is_empty() { "No awards yet.".to_owned() } else { listed.join(", ") }
}

fn runs(records: &Records, difficulty: Difficulty) -> RecordPage {
    let columns = |rank: &str, purges: &str, time: &str, crew: &str, date: &str| {
        format!("{rank:>3}{purges:>8}{time:>8}   {} {date}", fitted(crew, 35))
    };
    let row = |(rank, run): (u32, &SurvivalRun)| {
        let time = clock((run.seconds as usize).saturating_mul(TICKS_PER_SECOND as usize));
        MenuItem::new(columns(
            &rank.to_string(),
            &run.purges.to_string(),
            &time,
            &run.crew.join(", "),
            &run.date,
        ))
    };
    let detail = |run: &SurvivalRun| match &run.mutators[..] {
        [] => format!("{}, with no mutators.", run.crew.join(", ")),
        mutators => format!("{}, with {}.", run.crew.join(", "), mutators.join(", ")),
    };
    let runs = records.survival.iter().filter(|run| run.difficulty == difficulty.to_string());
    RecordPage {
        title: format!("Survival: {difficulty}"),
        heading: columns("", "Purges", "Time", "Crew", "Date"),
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
        let longest = self.pages.iter().map(|page| page.rows.len()).max().unwrap_or(0);
        let rows = longest.clamp(6, if widgets::is_spacious(area) { 28 } else { 12 }) as u16;
        let inside = widgets::panel("Records", WIDTH, rows + DETAIL_ROWS + 5, area, frame);
        Tabs::new(self.pages.iter().map(|page| format!(" {} ", page.title)))
            .select(self.page)
            .padding("", "")
            .divider("   ")
            .fg(ui::MUTED)
            .highlight_style(Style::new().fg(ui::ACCENT).bold().underlined())
            .render(widgets::row(inside, 1), frame);
        let page = &self.pages[self.page];
        let list = Rect { y: inside.y + 4, height: rows, ..inside };
        let prose = |text: &str| Paragraph::new(text.to_owned()).centered().wrap(Wrap { trim: true });
        if let Some(detail) = page.details.get(self.menu.cursor) {
            format!("  {}", page.heading).fg(ui::MUTED).render(widgets::row(inside, 3), frame);
            self.menu.draw(&page.rows, list, frame);
            prose(detail)
                .fg(ui::GOOD)
                .render(Rect { y: list.bottom() + 1, height: DETAIL_ROWS, ..list }, frame);
        } else {
            prose(&page.when_empty).fg(ui::TEXT).render(Rect { y: list.y + 2, height: 7, ..list }, frame);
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
