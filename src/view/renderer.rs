//! The one renderer, for live play, replays and GIFs.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::Line;

use super::ascii::{self, AsciiRenderer};
use super::camera::{Camera, Screen};
use super::canvas::Canvas;
use super::cues;
use super::effects::Effects;
use super::layout::{self, Rows, TileSize};
use super::look::{Depth, Look};
use super::paint::{self, Painter};
use super::palette;
use super::space::{Pane, Px, Scale, px};
use super::status::{self, News};
use crate::scene::{Deck, Scene, Seat, WorldPos};

/// Draws scenes, and remembers what a single scene does not hold: effects, stains and the camera.
/// A clone is cheap, and carries on from the same moment.
#[derive(Clone, Debug)]
pub struct Renderer {
    /// It may be changed at any time.
    pub look: Look,
    seen: Option<Moment>,
    effects: Effects,
    news: News,
    camera: Camera,
    aim: Option<WorldPos>,
    backdrop: Option<Arc<Backdrop>>,
    rows: Rows,
}

/// Which scene was last observed.
#[derive(Clone, Debug)]
struct Moment {
    deck: Arc<Deck>,
    round: u32,
    /// None in the countdown.
    tick: Option<u32>,
}

#[derive(Debug)]
struct Backdrop {
    deck: Arc<Deck>,
    size: i32,
    depth: Depth,
    canvas: Canvas,
}

/// A painted deck.
pub(super) struct Picture {
    pub canvas: Canvas,
    pub size: TileSize,
    /// The markers whose numbers are still to be written, and the pixel where each goes.
    numbers: Vec<(Px, Seat)>,
}

impl Renderer {
    pub fn new(look: Look) -> Self {
        Self {
            look,
            seen: None,
            effects: Effects::default(),
            news: News::default(),
            camera: Camera::default(),
            aim: None,
            backdrop: None,
            rows: Rows::default(),
        }
    }

    /// Takes in one tick. A new round or deck, or an earlier tick, starts afresh. Observing the same
    /// tick again only lets time pass, so that effects finish while a scene stands still.
    pub fn observe(&mut self, scene: &Scene) {
        let tick = Some(scene.tick).filter(|_| !cues::is_countdown(scene));
        self.enter(scene);
        self.effects.pass_time();
        if self.seen.as_mut().is_some_and(|seen| std::mem::replace(&mut seen.tick, tick) != tick) {
            self.effects.react(scene);
            self.news.read(scene);
        }
        self.camera.observe(scene);
    }

    /// Forgets everything, unless `scene` carries on from the last one observed.
    fn enter(&mut self, scene: &Scene) {
        let tick = Some(scene.tick).filter(|_| !cues::is_countdown(scene));
        let continues =
            |seen: &Moment| seen.deck == scene.deck && seen.round == scene.round && seen.tick <= tick;
        if !self.seen.as_ref().is_some_and(continues) {
            self.seen = Some(Moment { deck: Arc::clone(&scene.deck), round: scene.round, tick: None });
            (self.effects, self.news, self.camera) =
                (Effects::new(scene), News::default(), Camera::default());
        }
    }

    /// Moves in one tile size closer on a point, for a slow-motion replay. `None` goes back.
    pub fn aim(&mut self, point: Option<WorldPos>) {
        self.aim = point;
    }

    /// Fills `area` with the deck and the status rows. It may be called any number of times between
    /// ticks, and with a scene that is a little ahead of the last one observed.
    pub fn draw(&mut self, scene: &Scene, area: Rect, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        for y in [area.top(), area.bottom().saturating_sub(1)] {
            status::clear(Rect { y, height: 1, ..area }.intersection(area), buffer);
        }
        let deck_rows = self.show(scene, layout::deck_area(area), buffer);
        self.rows = Rows::around(area, deck_rows);
        status::draw(scene, &self.news, self.rows, buffer);
    }

    /// Adds a line of the caller's own above the deck. Call it after [`draw`](Self::draw).
    pub fn draw_note<'a>(&self, note: impl Into<Line<'a>>, buffer: &mut Buffer) {
        status::overlay(note.into(), self.rows.note, buffer);
    }

    /// Fills `area` with the deck alone. [`dim`](super::dim) darkens it for a menu.
    pub fn draw_deck(&mut self, scene: &Scene, area: Rect, buffer: &mut Buffer) {
        self.show(scene, area.intersection(buffer.area), buffer);
    }

    /// Draws the deck, and returns how many rows all of it would take.
    fn show(&mut self, scene: &Scene, area: Rect, buffer: &mut Buffer) -> i32 {
        if area.is_empty() {
            return 0;
        }
        if self.look.is_ascii() {
            self.enter(scene);
            let size = px(area.width.into(), area.height.into());
            let panes = self.panes(scene, Screen { scale: Scale::ASCII, size });
            if panes.len() > 1 {
                ascii::gutters(area, &panes, buffer);
            }
            for pane in panes {
                AsciiRenderer { buffer, area, scene, effects: &self.effects, pane, calm: self.look.calm }
                    .write();
            }
            return scene.deck.tiles.height();
        }
        let picture = self.paint(scene, layout::pixels_in(area), true);
        picture.canvas.show(area, buffer);
        for (at, seat) in picture.numbers {
            let style = Style::new().fg(palette::SPACE.into()).bg(palette::seat_colour(seat));
            let (x, y) = (area.x + (at.x - 1).max(0) as u16, area.y + at.y as u16 / 2);
            let room = usize::from(area.right() - x);
            buffer.set_stringn(x, y, format!(" {} ", seat + 1), room, style.add_modifier(Modifier::BOLD));
        }
        scene.deck.tiles.height() * picture.size.pixels() / 2
    }

    fn panes(&mut self, scene: &Scene, screen: Screen) -> Vec<Pane> {
        match self.aim {
            Some(point) => vec![Camera::aimed(scene, screen, point)],
            None => self.camera.panes(scene, screen),
        }
    }

    /// Paints at least `pixels` of picture. `has_text` says that characters can be written over it.
    pub(super) fn paint(&mut self, scene: &Scene, pixels: Px, has_text: bool) -> Picture {
        self.enter(scene);
        let mut size = TileSize::choose(scene, pixels);
        if self.aim.is_some() {
            size = size.closer();
        }
        let (TileSize { art, zoom }, scale) = (size, Scale::square(size.art));
        let screen = Screen { scale, size: (pixels + px(zoom - 1, zoom - 1)) / zoom };
        let backdrop = self.backdrop(scene, art);
        let mut canvas = paint::stars(screen.size);
        let lettered = has_text && size.pixels() < 8;
        let mut numbers = Vec::new();
        for mut pane in self.panes(scene, screen) {
            if scale.deck(&scene.deck).fits_in(screen.size) && zoom == 1 {
                // Tiles that start on a cell's edge take fewer half blocks.
                pane.shift.y -= pane.shift.y % 2;
            }
            if !self.look.calm {
                pane.shift = pane.shift + self.effects.shake();
            }
            let (effects, calm) = (&self.effects, self.look.calm);
            let mut painter = Painter { canvas: &mut canvas, scene, effects, pane, size: art, calm };
            painter.paint(&backdrop.canvas);
            if self.aim.is_none() {
                painter.pointers();
            }
            for marker in cues::markers(scene, effects, scale, pane, paint::marker_room(art, lettered)) {
                let at = paint::badge(&mut canvas, marker, art, lettered);
                numbers.extend(Some((at, marker.seat)).filter(|_| lettered && pane.area.contains(at)));
            }
            if let Some(seat) = pane.seat {
                canvas.fill(pane.area.at, px(pane.area.size.x, 1), palette::kit(seat).main);
            }
        }
        Picture { canvas: canvas.enlarged(zoom), size, numbers }
    }

    fn backdrop(&mut self, scene: &Scene, size: i32) -> Arc<Backdrop> {
        let depth = self.look.depth;
        self.backdrop.take_if(|kept| kept.deck != scene.deck || kept.size != size || kept.depth != depth);
        Arc::clone(self.backdrop.get_or_insert_with(|| {
            let canvas = paint::backdrop(&scene.deck, size, depth);
            Arc::new(Backdrop { deck: Arc::clone(&scene.deck), size, depth, canvas })
        }))
    }
}
