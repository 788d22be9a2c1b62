//! The table of a result: a row for each seat, and a track to the winning total for each side.

use ratatui::layout::{Constraint, Flex, Layout, Position, Rect, Size};
use ratatui::style::{Color, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::scene::{Scene, Seat};
use crate::screens::{Context, SizeClass, widgets};
use crate::view::{Frame, Lettering, Look, Portrait, seat_colour, side_colour, team_tag, ui};

/// A longer race is drawn to scale.
const MOST_MARKS: u32 = 24;
const LONGEST_TEXT_NAME: u16 = 14;
/// Names and scores grow no taller.
const MOST_LETTER_ROWS: u16 = 7;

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
    /// A few words about a seat.
    pub notes: &'a dyn Fn(Seat) -> Vec<Span<'static>>,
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
        let letters = |texts: &[String], columns: u16, rows: u16| {
            Lettering::common_size(texts, Size::new(columns, rows.min(MOST_LETTER_ROWS)), look)
        };
        let names: Vec<_> = info.members.iter().map(|member| member.name.clone()).collect();
        let name_size = letters(&names, area.width / 3, if area.width < 100 { 1 } else { each });
        let most = self.sides.iter().map(|&seat| self.scene.players[seat].credits).max().unwrap_or(0);
        let fewest = self.sides.iter().map(|&seat| info.side_of(seat).count()).min().unwrap_or(1) as u16;
        let score_size = letters(&[most.max(10).to_string()], area.width / 7, each * fewest);
        let team_width = letters(&["A".to_owned()], area.width, score_size.height).width.max(3) + 1;
        let face_rows = if each >= 6 { each / 6 * 6 } else { each };
        let notes: Vec<_> = (0..seats).map(|seat| note_text((self.notes)(seat.into()), each)).collect();
        let has_race = self.score.is_some();
        let widths = [
            Constraint::Length(if info.has_teams() { team_width } else { 0 }),
            Constraint::Length(if each >= 3 { 2 * face_rows + 1 } else { 0 }),
            Constraint::Length(match name_size.height {
                1 => (name_size.width + 3).min(LONGEST_TEXT_NAME + 1),
                _ => name_size.width + 3,
            }),
            if has_race { Constraint::Fill(1) } else { Constraint::Length(0) },
            Constraint::Length(if has_race { score_size.width + 2 } else { 0 }),
            Constraint::Length(if has_race { 5 } else { 0 }),
            Constraint::Length(notes.iter().map(Text::width).max().unwrap_or(0) as u16),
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
            self.draw_team(side, score_size.height, team, frame, look);
            if let Some(score) = self.score.map(|score| score(side)) {
                self.draw_track(side, score, track, frame, look);
                Lettering::new(&(score.before + score.counted).to_string(), ui::TEXT, look)
                    .right_aligned()
                    .render(widgets::middle(total, score_size.height), frame);
                if score.earned > 0 {
                    format!(" +{}", score.earned)
                        .fg(ui::ACCENT)
                        .bold()
                        .render(widgets::middle(gain, 1), frame);
                }
            }
            for seat in info.side_of(side) {
                let [_, face, name, _, _, _, note] =
                    columns.areas(Rect { y, height: each, ..area }.intersection(area));
                if !face.is_empty() {
                    Portrait { seat, outfit: info.outfit(seat), look }
                        .render(Rect { width: face.width - 1, ..face }, frame);
                }
                if name_size.height == 1 {
                    widgets::member_tag(self.scene, seat, name.width.saturating_sub(1).into())
                        .render(widgets::middle(name, 1), frame);
                } else {
                    Lettering::new(&info.members[seat].name, seat_colour(self.scene, seat), look)
                        .render(widgets::middle(name, name_size.height), frame);
                }
                (&notes[seat]).render(widgets::middle(note, notes[seat].height() as u16), frame);
                y += each;
            }
        }
    }

    fn draw_team(&self, side: Seat, rows: u16, area: Rect, frame: &mut Frame, look: Look) {
        let Some(team) = self.scene.info.team_of(side) else { return };
        if rows == 1 {
            area.rows().for_each(|row| "   ".bg(side_colour(self.scene, side)).render(row, frame));
            team_tag(team).render(widgets::middle(area, 1), frame);
        } else {
            Lettering::new(&team.to_string(), side_colour(self.scene, side), look)
                .render(widgets::middle(area, rows), frame);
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
                sign.repeat(place.width.into()).fg(colour).render(widgets::middle(place, 1), frame);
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
fn note_text(notes: Vec<Span<'static>>, rows: u16) -> Text<'static> {
    match rows {
        1 => Line::from_iter(notes.into_iter().flat_map(|note| [" ".into(), note])).into(),
        _ => Text::from_iter(notes),
    }
}
