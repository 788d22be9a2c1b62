//! The table of a result: a row for each seat, and a track to the winning total for each side.

use ratatui::layout::{Constraint, Flex, Layout, Position, Rect};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::scene::{Scene, Seat};
use crate::screens::{Context, SizeClass, widgets};
use crate::view::{Frame, Lettering, Look, Portrait, seat_colour, side_colour, team_tag, ui};

/// A longer race is drawn to scale.
const MOST_MARKS: u32 = 24;
const LONGEST_TEXT_NAME: u16 = 14;

/// A side's credits before a round's pay, how much of that pay has been counted out, and all of it.
#[derive(Clone, Copy, Default)]
pub struct Score {
    pub before: u32,
    pub counted: u32,
    pub earned: u32,
}

pub struct Standings<'a> {
    pub scene: &'a Scene,
    /// The first seat of each side, from the top.
    pub sides: Vec<Seat>,
    /// With none, there is no race to show.
    pub score: Option<&'a dyn Fn(Seat) -> Score>,
    /// A few words about a seat, each of at most 14 columns.
    pub notes: &'a dyn Fn(Seat) -> Vec<Span<'static>>,
}

/// The rows of a line of [`Lettering`], and the columns of each letter.
#[derive(Clone, Copy)]
struct LetterSize {
    rows: u16,
    letter: u16,
}

const TEXT: LetterSize = LetterSize { rows: 1, letter: 1 };
const LETTER_SIZES: [LetterSize; 3] = [
    LetterSize { rows: 7, letter: 12 },
    LetterSize { rows: 4, letter: 6 },
    LetterSize { rows: 3, letter: 4 },
];

impl LetterSize {
    /// The largest that holds `letters` in `rows` by `columns`.
    fn fitting(letters: u16, rows: u16, columns: u16, look: Look) -> Self {
        let fits = |size: &Self| !look.is_ascii() && size.rows <= rows && size.letter * letters <= columns;
        LETTER_SIZES.into_iter().find(fits).unwrap_or(TEXT)
    }

    fn line_in(self, area: Rect) -> Rect {
        widgets::centred(area, area.width, self.rows)
    }
}

impl Standings<'_> {
    /// The rows that it takes on `screen`, out of `room`.
    pub fn rows(&self, screen: Rect, room: u16) -> u16 {
        let seats = self.scene.players.len() as u16;
        let each = SizeClass::of(screen).pick([4, 7, 9, 13]).min(room / seats).max(1);
        let rules = self.rules();
        seats * each + if seats * each + rules <= room { rules } else { 0 }
    }

    /// Teams are ruled off from each other.
    fn rules(&self) -> u16 {
        if self.scene.info.has_teams() { self.sides.len() as u16 - 1 } else { 0 }
    }

    pub fn draw(&self, area: Rect, frame: &mut Frame, cx: &Context) {
        let (info, look) = (&self.scene.info, cx.viewer.look);
        let seats = info.members.len() as u16;
        let each = (area.height / seats).max(1);
        let is_ruled = self.rules() > 0 && seats * each + self.rules() <= area.height;
        let longest =
            info.members.iter().map(|member| Line::from(&*member.name).width()).max().unwrap_or(0) as u16;
        let name_size =
            LetterSize::fitting(longest, each, if area.width < 100 { 0 } else { area.width / 3 }, look);
        let digits =
            self.sides.iter().map(|&seat| self.scene.players[seat].credits.max(10).ilog10() + 1).max();
        let digits = digits.unwrap_or(2) as u16;
        let fewest = self.sides.iter().map(|&seat| info.side_of(seat).count()).min().unwrap_or(1) as u16;
        let score_size = LetterSize::fitting(digits, each * fewest, area.width / 7, look);
        let has_race = self.score.is_some();
        let widths = [
            Constraint::Length(if info.has_teams() { score_size.letter.max(3) + 1 } else { 0 }),
            Constraint::Length(if each >= 3 {
                2 * if each >= 6 { each / 6 * 6 } else { each } + 1
            } else {
                0
            }),
            Constraint::Length(match name_size.rows {
                1 => (longest + 3).min(LONGEST_TEXT_NAME + 1),
                _ => name_size.letter * longest + 2,
            }),
            if has_race { Constraint::Fill(1) } else { Constraint::Length(0) },
            Constraint::Length(if has_race { score_size.letter * digits + 1 } else { 0 }),
            Constraint::Length(if has_race { 5 } else { 0 }),
            Constraint::Length(if each > 1 { 14 } else { 25 }),
        ];
        let columns = Layout::horizontal(widths).flex(Flex::Center);
        let mut y = area.y;
        for (&side, place) in self.sides.iter().zip(0..) {
            if is_ruled && place > 0 {
                "─".repeat(area.width.into()).fg(ui::BORDER).render(widgets::row(area, y - area.y), frame);
                y += 1;
            }
            let block =
                Rect { y, height: each * info.side_of(side).count() as u16, ..area }.intersection(area);
            let [team, _, _, track, total, gain, _] = columns.areas(block);
            self.draw_team(side, score_size, team, frame, look);
            if let Some(score) = self.score.map(|score| score(side)) {
                self.draw_track(side, score, track, frame, look);
                Lettering::new(&(score.before + score.counted).to_string(), ui::TEXT, look)
                    .right_aligned()
                    .render(score_size.line_in(total), frame);
                if score.earned > 0 {
                    format!(" +{}", score.earned).fg(ui::ACCENT).bold().render(TEXT.line_in(gain), frame);
                }
            }
            for seat in info.side_of(side) {
                let [_, face, name, _, _, _, notes] =
                    columns.areas(Rect { y, height: each, ..area }.intersection(area));
                if !face.is_empty() {
                    Portrait { seat, outfit: info.outfit(seat), look }
                        .render(Rect { width: face.width - 1, ..face }, frame);
                }
                if name_size.rows == 1 {
                    widgets::member_tag(self.scene, seat, name.width.saturating_sub(1).into())
                        .render(TEXT.line_in(name), frame);
                } else {
                    Lettering::new(&info.members[seat].name, seat_colour(self.scene, seat), look)
                        .render(name_size.line_in(name), frame);
                }
                draw_notes((self.notes)(seat), notes, frame);
                y += each;
            }
        }
    }

    fn draw_team(&self, side: Seat, size: LetterSize, area: Rect, frame: &mut Frame, look: Look) {
        let Some(team) = self.scene.info.team_of(side) else { return };
        if size.rows == 1 {
            area.rows().for_each(|row| "   ".bg(side_colour(self.scene, side)).render(row, frame));
            team_tag(team).render(TEXT.line_in(area), frame);
        } else {
            Lettering::new(&team.to_string(), side_colour(self.scene, side), look)
                .render(size.line_in(area), frame);
        }
    }

    /// What a side had, what it has just gained, and what is left to win.
    fn draw_track(&self, side: Seat, score: Score, area: Rect, frame: &mut Frame, look: Look) {
        // Several sides can pass the winning total together, and the winner's track must be the longest.
        let most = self.scene.players.iter().map(|player| player.credits).max().unwrap_or(0);
        let length = self.scene.info.stakes.to_win.max(most);
        let marks = length.min(MOST_MARKS).min(area.width.into()).max(1);
        let filled = |credits: u32| (credits * marks / length).min(marks);
        let (had, has) = (filled(score.before), filled(score.before + score.counted));
        let pitch = area.width / marks as u16;
        let rows = area.height.min(pitch.max(3)).min(6);
        let track = widgets::centred(area, pitch * marks as u16, rows);
        for mark in 0..marks {
            let (sign, colour) = match mark {
                _ if mark < had => ("■", side_colour(self.scene, side)),
                // Each credit flashes as it is counted out.
                _ if mark + 1 == has && score.counted < score.earned => ("◆", ui::TEXT),
                _ if mark < has => ("◆", side_colour(self.scene, side)),
                _ => ("·", ui::FAINT),
            };
            let place = Rect { x: track.x + mark as u16 * pitch, width: pitch.max(2) - 1, ..track };
            if rows == 1 || look.is_ascii() {
                sign.repeat(place.width.into()).fg(colour).render(TEXT.line_in(place), frame);
            } else {
                fill_mark(place, if mark < has { colour } else { ui::BACKGROUND }, frame);
            }
        }
    }
}

/// A block of pixels, with half a row clear above and below it. In two rows it is level with the text beside it.
fn fill_mark(area: Rect, colour: Color, frame: &mut Frame) {
    for at @ Position { y, .. } in area.positions() {
        let ink = |is_edge| if is_edge { ui::PANEL } else { colour };
        let (is_top, is_bottom) = (y == area.top(), y + 1 == area.bottom());
        frame.set_pixels(at, [ink(is_top), ink(if area.height == 2 { is_top } else { is_bottom })]);
    }
}

/// One under another, or side by side in a single row.
fn draw_notes(notes: Vec<Span<'static>>, area: Rect, frame: &mut Frame) {
    if area.height == 1 {
        return Line::from_iter(notes.into_iter().flat_map(|note| [" ".into(), note])).render(area, frame);
    }
    let text = Text::from_iter(notes);
    let rows = text.height() as u16;
    text.render(widgets::centred(area, area.width, rows), frame);
}
