//! The one renderer, for live play, replays and GIFs.

use std::sync::Arc;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::ascii::{self, AsciiRenderer};
use super::camera::{Camera, Viewport};
use super::canvas::{Canvas, centred};
use super::cues;
use super::effects::Effects;
use super::frame::Frame;
use super::layout::{self, TextRows, TileSize};
use super::look::{Depth, Look};
use super::minimap::Minimap;
use super::paint::{self, Painter};
use super::palette;
use super::space::{Area, Pane, Px, Scale, px};
use super::status::{self, News, StatusRows};
use super::stretch::Stretch;
use crate::scene::{Deck, Marine, Scene, Seat, WorldPos};

/// Draws scenes, and remembers what a single scene does not hold: effects, stains and the camera.
/// A clone is cheap, and carries on from the same moment.
#[derive(Clone, Debug)]
pub struct Renderer {
    /// It may be changed at any time.
    pub look: Look,
    /// A marine of an earlier run, to show beside the scene's.
    pub ghost: Option<Marine>,
    seen: Option<LastObserved>,
    effects: Effects,
    news: News,
    status: StatusRows,
    camera: Camera,
    aim: Option<WorldPos>,
    backdrop: Option<Arc<Backdrop>>,
    minimap: Option<(Viewport, Arc<Minimap>)>,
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
    /// The text that is still to be written over it, and the painted pixel in the middle of each piece.
    labels: Vec<(Px, Span<'static>)>,
}

impl Renderer {
    pub fn new(look: Look) -> Self {
        Self {
            look,
            ghost: None,
            seen: None,
            effects: Effects::default(),
            news: News::default(),
            status: StatusRows::default(),
            camera: Camera::default(),
            aim: None,
            backdrop: None,
            minimap: None,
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
            (self.effects, self.news, self.minimap) = (Effects::new(scene), News::default(), None);
            self.status = StatusRows::default();
            self.camera.reset();
        }
    }

    /// On a large deck, follows only the people in these seats, and the action if there are none.
    pub fn follow(&mut self, seats: impl Iterator<Item = Seat>) {
        self.camera.own_seats = Some(seats.collect());
    }

    /// Moves in closer on a point, for a slow-motion replay. `None` goes back.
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
        let deck_area = layout::deck_area(area);
        let cells = self.show_enlarged(scene, deck_area, true, frame);
        self.rows = TextRows::around(area, cells.y);
        status::cards::draw(scene, deck_area, centred(deck_area, cells), self.look, frame);
        self.status.draw(scene, &self.news, self.rows, frame);
    }

    /// Adds a line of the caller's own above the deck. Call it after [`draw`](Self::draw).
    pub fn draw_note<'a>(&self, note: impl Into<Line<'a>>, frame: &mut Frame) {
        status::overlay(note.into(), self.rows.note, frame);
    }

    /// Fills `area` with the deck alone. [`dim`](super::dim) darkens it for a menu.
    pub fn draw_deck(&mut self, scene: &Scene, area: Rect, frame: &mut Frame) {
        self.show(scene, area.intersection(frame.area), false, frame);
    }

    /// As [`Self::draw_deck`], and as large as in play in the ASCII look too.
    pub fn draw_deck_enlarged(&mut self, scene: &Scene, area: Rect, frame: &mut Frame) {
        self.show_enlarged(scene, area.intersection(frame.area), false, frame);
    }

    fn show_enlarged(&mut self, scene: &Scene, area: Rect, with_minimap: bool, frame: &mut Frame) -> Px {
        let cells = self.show(scene, area, with_minimap, frame);
        let zoom = ascii::zoom(cells, px(area.width.into(), area.height.into()));
        if !self.look.is_ascii() || zoom == 1 {
            return cells;
        }
        ascii::enlarge(cells, zoom, area, frame);
        cells * zoom
    }

    /// Draws the deck, and returns how many cells all of it would take.
    fn show(&mut self, scene: &Scene, area: Rect, with_minimap: bool, frame: &mut Frame) -> Px {
        if area.is_empty() {
            return Px::default();
        }
        if self.look.is_ascii() {
            self.enter(scene);
            let size = px(area.width.into(), area.height.into());
            let viewport = Viewport { scale: Scale::ASCII, size };
            let panes = self.panes(scene, viewport);
            if panes.len() > 1 {
                ascii::gutters(area, &panes, frame);
            }
            let minimap = self.minimap(scene, viewport, &panes).filter(|_| with_minimap);
            let (effects, calm) = (&self.effects, self.look.calm);
            for &pane in &panes {
                let mut writer = AsciiRenderer { buffer: frame, area, scene, effects, pane, calm };
                writer.write();
                self.ghost.iter().for_each(|ghost| writer.ghost(ghost));
                writer.pointers(minimap.as_ref().map(|&(_, place)| place).unwrap_or_default());
            }
            if let Some((minimap, place)) = minimap {
                ascii::minimap(&minimap, place, scene, &panes, area, frame);
            }
            return Scale::ASCII.deck(&scene.deck);
        }
        let PaintedDeck { canvas, size, labels } =
            self.paint(scene, layout::pixels_in(area), true, with_minimap);
        canvas.show(area, frame);
        for (at, label) in labels {
            let (at, width) = (at * size.pixels / size.painted, label.width() as u16);
            let x = (at.x.max(0) as u16).saturating_sub(width / 2).min(area.width.saturating_sub(width));
            let place = Rect::new(area.x + x, area.y + at.y.max(0) as u16 / 2, width, 1).intersection(area);
            label.render(place, frame);
        }
        let deck = Scale::square(size.pixels).deck(&scene.deck);
        px(deck.x, deck.y / 2)
    }

    /// The map and its place, unless it would be of no use or the view is aimed.
    fn minimap(&mut self, scene: &Scene, viewport: Viewport, panes: &[Pane]) -> Option<(Arc<Minimap>, Area)> {
        let Viewport { scale, size } = viewport;
        // In an escape it would hide the lanes ahead.
        if self.aim.is_some()
            || scene.deck.wave.is_some()
            || !Minimap::is_useful(&scene.deck, scale, size, panes.len())
        {
            return None;
        }
        self.minimap.take_if(|(made_for, _)| *made_for != viewport);
        let (_, minimap) =
            self.minimap.get_or_insert_with(|| (viewport, Arc::new(Minimap::new(&scene.deck, scale, size))));
        Some((Arc::clone(minimap), minimap.place(scene, &self.camera.followed(scene), panes, scale, size)))
    }

    fn panes(&mut self, scene: &Scene, viewport: Viewport) -> Vec<Pane> {
        match self.aim {
            Some(point) => vec![Camera::aimed(scene, viewport, point)],
            None => self.camera.panes(scene, viewport),
        }
    }

    /// Paints at least `pixels` of picture. `has_text` says that characters can be written over it.
    pub(super) fn paint(
        &mut self,
        scene: &Scene,
        pixels: Px,
        has_text: bool,
        with_minimap: bool,
    ) -> PaintedDeck {
        self.enter(scene);
        let mut size = TileSize::choose(&scene.deck, pixels, self.camera.humans(scene).count());
        if self.aim.is_some() {
            size = size.closer();
        }
        let (painted, scale) = (size.painted, Scale::square(size.painted));
        let viewport =
            Viewport { scale, size: (pixels * painted + px(1, 1) * (size.pixels - 1)) / size.pixels };
        let backdrop = self.backdrop(scene, painted);
        let mut panes = self.panes(scene, viewport);
        let corner = panes[0].shift;
        for pane in &mut panes {
            *pane =
                if size.zoom() == Some(1) { pane.on_whole_cells() } else { Pane { carried: None, ..*pane } };
            if !self.look.calm {
                pane.shift = pane.shift + self.effects.shake();
            }
        }
        let minimap = self.minimap(scene, viewport, &panes).filter(|_| with_minimap);
        let (mut canvas, mut labels) = (paint::stars(viewport.size), Vec::new());
        let (effects, calm) = (&self.effects, self.look.calm);
        for &pane in &panes {
            let mut painter = Painter { canvas: &mut canvas, scene, effects, pane, size: painted, calm };
            painter.paint(&backdrop.canvas);
            self.ghost.iter().for_each(|ghost| painter.ghost(ghost));
            if let Some(seat) = pane.seat {
                canvas.fill(pane.area.at, px(pane.area.size.x, 1), palette::kit(scene, seat).main);
            }
        }
        if let Some((minimap, place)) = &minimap {
            paint::minimap(&mut canvas, minimap, *place, scene, &panes, scale);
        }
        let minimap = minimap.map(|(_, place)| place).unwrap_or_default();
        let lettered = has_text && size.pixels < 8;
        for &pane in &panes {
            canvas.clip_to(pane.area);
            let mut painter = Painter { canvas: &mut canvas, scene, effects, pane, size: painted, calm };
            if self.aim.is_none() {
                painter.pointers(minimap, has_text.then_some(&mut labels));
            }
            painter.markers(lettered.then_some(&mut labels));
        }
        let canvas = match size.zoom() {
            Some(zoom) => canvas.enlarged(zoom),
            None => {
                let centred = (pixels - Scale::square(size.pixels).deck(&scene.deck)) / 2;
                canvas.stretched(Stretch { from: painted, to: size.pixels }, corner, centred, pixels)
            }
        };
        PaintedDeck { canvas, size, labels }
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
