//! The lesson's picture: the steps, what to do now, the room, and a hint under it.

use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::words::{self, PupilControls};
use crate::party::{Lesson, LessonPhase, Step};
use crate::scene::{Seat, TICKS_PER_SECOND};
use crate::screens::labels::PlayKeys;
use crate::screens::{Context, SizeClass};
use crate::view::{Frame, Lettering, Renderer, seat_colour, ui};

/// Players who share a terminal are spoken to in turn, each for this long.
const TURN: u32 = 3 * TICKS_PER_SECOND;
const ASCII_ROOM_ROWS: u16 = 13;

pub fn draw(lesson: &Lesson, renderer: &mut Renderer, area: Rect, frame: &mut Frame, cx: &Context) {
    let size = SizeClass::of(area);
    let is_ascii = cx.viewer.look.is_ascii();
    let heading_rows = if is_ascii { 1 } else { size.pick([0, 0, 4, 5]) };
    // Until a room of characters is enlarged, the words close in around it.
    let room_rows =
        if is_ascii && size < SizeClass::Large { ASCII_ROOM_ROWS } else { area.height - heading_rows - 6 };
    let rows = [1, heading_rows, 1, 1, room_rows, 1, 2].map(Constraint::Length);
    let [steps, heading, task, how, room, hint, _] = Layout::vertical(rows).flex(Flex::Center).areas(area);

    step_list(lesson).render(steps, frame);
    if heading_rows > 1 {
        let name = lesson.step.to_string().to_uppercase();
        let clear_of_steps = Rect { y: heading.y + 1, height: heading.height - 1, ..heading };
        Lettering::new(&name, ui::ACCENT, cx.viewer.look).centred().render(clear_of_steps, frame);
    }
    renderer.draw_deck_enlarged(&lesson.scene_to_draw(), room, frame);
    if lesson.phase != LessonPhase::Playing {
        let praise = format!("✓ {}", words::praise(lesson.step));
        return Line::from(praise).fg(ui::GOOD).bold().centered().render(task, frame);
    }
    let seat = spoken_to(lesson, cx);
    let mut line = Line::from(words::task(lesson.step).fg(ui::TEXT).bold());
    if let Some(seat) = seat.filter(|_| lesson.step.needed() > 1) {
        line.push_span(format!("  {} of {}", lesson.pupils[seat].score, lesson.step.needed()).fg(ui::GOOD));
    }
    line.centered().render(task, frame);
    let Some(seat) = seat else { return };

    let device = lesson.pupils[seat].device;
    let keys = PlayKeys::of(device, cx);
    let addressed = |mut line: Line<'static>| {
        if lesson.pupils.len() > 1 {
            // As over the marine's head, since a bare number would read as a step's.
            let badge = format!(" {} ", seat + 1).fg(seat_colour(lesson.scene(), seat)).bold().reversed();
            line.spans.splice(..0, [badge, " ".into()]);
        }
        line
    };
    addressed(words::filled(words::how(lesson.step, PupilControls::of(device, cx)), &keys, ui::TEXT))
        .render(how, frame);
    if let Some(told) = lesson.hint(seat) {
        let mut line = words::filled(words::hint(told, lesson.step), &keys, ui::GOOD).bold();
        line.spans.insert(0, "Hint: ".fg(ui::MUTED));
        addressed(line).render(hint, frame);
    }
}

fn step_list(lesson: &Lesson) -> Line<'static> {
    let entry = |&step: &Step| -> Span<'static> {
        if step < lesson.step || step == lesson.step && lesson.phase != LessonPhase::Playing {
            format!(" ✓ {step} ").fg(ui::GOOD)
        } else if step == lesson.step {
            format!(" ● {step} ").fg(ui::ACCENT).bold()
        } else {
            format!(" ○ {step} ").fg(ui::MUTED)
        }
    };
    let mut line = Line::from("LESSON ".fg(ui::KREEP).bold());
    line.extend(Step::VARIANTS.iter().map(entry));
    line.centered()
}

/// One of the pupils at this terminal who have yet to pass. Those who need a hint come first.
fn spoken_to(lesson: &Lesson, cx: &Context) -> Option<Seat> {
    let mut seats: Vec<Seat> = (0..lesson.pupils.len()).filter(|&seat| !lesson.has_passed(seat)).collect();
    seats.retain(|&seat| lesson.pupils[seat].device.terminal() == cx.viewer.terminal);
    if seats.iter().any(|&seat| lesson.hint(seat).is_some()) {
        seats.retain(|&seat| lesson.hint(seat).is_some());
    }
    seats.get((lesson.scene().tick / TURN) as usize % seats.len().max(1)).copied()
}
