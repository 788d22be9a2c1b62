//! The one renderer, for live play, replays and GIFs.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::Line;

use super::ascii::{self, AsciiRenderer};
use super::camera::{Camera, Viewport};
use super::canvas::Canvas;
use super::cues;
use super::effects::Effects;
use super::frame::Frame;
use super::layout::{self, TextRows, TileSize};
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
    seen: Option<LastObserved>,
    effects: Effects,
    news: News,
    camera: Camera,
    aim: Option<WorldPos>,
    backdrop: Option<Arc<Backdrop>>,
    rows: TextRows,
}

/// Enough of the last scene to tell whether the next carries on from it.
#[derive(Clone, Debug)]
struct LastObserved {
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

pub(super) struct PaintedDeck {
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
            rows: TextRows::default(),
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
            |seen: &LastObserved| seen.deck == scene.deck && seen.round == scene.round && seen.tick <= tick;
        if !self.seen.as_ref().is_some_and(continues) {
            self.seen = Some(LastObserved { deck: Arc::clone(&scene.deck), round: scene.round, tick: None });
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
    pub fn draw(&mut self, scene: &Scene, area: Rect, frame: &mut Frame) {
        let area = area.intersection(frame.area);
        for y in [area.top(), area.bottom().saturating_sub(1)] {
            status::clear(Rect { y, height: 1, ..area }.intersection(area), frame);
        }
        let deck_rows = self.show(scene, layout::deck_area(area), frame);
        self.rows = TextRows::around(area, deck_rows);
        status::draw(scene, &self.news, self.rows, frame);
    }

    /// Adds a line of the caller's own above the deck. Call it after [`draw`](Self::draw).
    pub fn draw_note<'a>(&self, note: impl Into<Line<'a>>, frame: &mut Frame) {
        status::overlay(note.into(), self.rows.note, frame);
    }

    /// Fills `area` with the deck alone. [`dim`](super::dim) darkens it for a menu.
    pub fn draw_deck(&mut self, scene: &Scene, area: Rect, frame: &mut Frame) {
        self.show(scene, area.intersection(frame.area), frame);
    }

    /// Draws the deck, and returns how many rows all of it would take.
    fn show(&mut self, scene: &Scene, area: Rect, frame: &mut Frame) -> i32 {
        if area.is_empty() {
            return 0;
        }
        if self.look.is_ascii() {
            self.enter(scene);
            let size = px(area.width.into(), area.height.into());
            let panes = self.panes(scene, Viewport { scale: Scale::ASCII, size });
            if panes.len() > 1 {
                ascii::gutters(area, &panes, frame);
            }
            for pane in panes {
                AsciiRenderer {
                    buffer: frame,
                    area,
                    scene,
                    effects: &self.effects,
                    pane,
                    calm: self.look.calm,
                }
                .write();
            }
            return scene.deck.tiles.height();
        }
        let picture = self.paint(scene, layout::pixels_in(area), true);
        picture.canvas.show(area, frame);
        for (at, seat) in picture.numbers {
            let style = Style::new().fg(palette::SPACE.into()).bg(palette::seat_colour(scene, seat));
            let (x, y) = (area.x + (at.x - 1).max(0) as u16, area.y + at.y as u16 / 2);
            let room = usize::from(area.right() - x);
            frame.set_stringn(x, y, format!(" {} ", seat + 1), room, style.add_modifier(Modifier::BOLD));
        }
        scene.deck.tiles.height() * picture.size.pixels() / 2
    }

    fn panes(&mut self, scene: &Scene, viewport: Viewport) -> Vec<Pane> {
        match self.aim {
            Some(point) => vec![Camera::aimed(scene, viewport, point)],
            None => self.camera.panes(scene, viewport),
        }
    }

    /// Paints at least `pixels` of picture. `has_text` says that characters can be written over it.
    pub(super) fn paint(&mut self, scene: &Scene, pixels: Px, has_text: bool) -> PaintedDeck {
        self.enter(scene);
        let mut size = TileSize::choose(scene, pixels);
        if self.aim.is_some() {
            size = size.closer();
        }
        let (TileSize { art, zoom }, scale) = (size, Scale::square(size.art));
        let viewport = Viewport { scale, size: (pixels + px(zoom - 1, zoom - 1)) / zoom };
        let backdrop = self.backdrop(scene, art);
        let mut canvas = paint::stars(viewport.size);
        let lettered = has_text && size.pixels() < 8;
        let mut numbers = Vec::new();
        for mut pane in self.panes(scene, viewport) {
            if scale.deck(&scene.deck).fits_in(viewport.size) && zoom == 1 {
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
                let at = paint::badge(&mut canvas, scene, marker, art, lettered);
                numbers.extend(Some((at, marker.seat)).filter(|_| lettered && pane.area.contains(at)));
            }
            if let Some(seat) = pane.seat {
                canvas.fill(pane.area.at, px(pane.area.size.x, 1), palette::kit(scene, seat).main);
            }
        }
        PaintedDeck { canvas: canvas.enlarged(zoom), size, numbers }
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
