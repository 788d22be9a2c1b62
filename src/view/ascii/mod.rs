//! The ASCII look: two characters a tile, each thing with a shape of its own, so it needs no colour.

mod enlarge;
mod fight;
mod missions;
mod queen;
mod signs;

pub use enlarge::{enlarge, zoom};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
pub use signs::{gutters, minimap};

use super::art::kreep::wounds;
use super::colour::Rgb;
use super::cues;
use super::danger::Warnings;
use super::effects::{EffectKind, Effects, Stain};
use super::palette::{self, ALARM, FIRE, GOLD, METAL, kreep};
use super::space::{Pane, Px, Scale, px};
use super::teams;
use crate::scene::{
    Axis, Body, Direction, Marine, Motion, Scene, Seat, Theme, Tile, TileContent, TilePos, WorldPos,
};

const SCALE: Scale = Scale::ASCII;
const FAINT: Rgb = palette::DARK_METAL;

pub struct AsciiRenderer<'a> {
    pub buffer: &'a mut Buffer,
    /// The cells that the panes divide between them.
    pub area: Rect,
    pub scene: &'a Scene,
    pub effects: &'a Effects,
    pub pane: Pane,
    pub calm: bool,
}

fn plain(colour: Rgb) -> Style {
    Style::new().fg(colour.into())
}

fn bold(colour: Rgb) -> Style {
    plain(colour).add_modifier(Modifier::BOLD)
}

fn arrow(direction: Direction) -> char {
    match direction {
        Direction::Up => '^',
        Direction::Down => 'v',
        Direction::Left => '<',
        Direction::Right => '>',
    }
}

/// A sign with an arrow on the side that it points to.
fn pointing(sign: char, direction: Direction) -> String {
    let pair = if direction == Direction::Left { ['<', sign] } else { [sign, arrow(direction)] };
    pair.iter().collect()
}

fn is_upright(direction: Direction) -> bool {
    matches!(direction, Direction::Up | Direction::Down)
}

fn digit(seat: Seat) -> char {
    char::from(b'1' + seat as u8)
}

impl AsciiRenderer<'_> {
    pub fn write(&mut self) {
        for at in self.pane.area.points() {
            self.put(at, " ", Style::new());
        }
        let warnings = Warnings::of(self.scene);
        for pos in self.pane.tiles(SCALE, &self.scene.deck) {
            if self.scene.is_lit(pos.centre()) {
                let (text, style) = self.content(pos).unwrap_or_else(|| self.tile(pos));
                self.put_on(pos, text, style);
            }
            self.hazard(pos, &warnings);
        }
        self.sites(&warnings);
        self.sparks();
        self.lids(&warnings);
        self.markers();
        self.gear(&warnings);
        self.streaks();
        self.lashes();
        self.objectives();
        self.strikes();
        self.queen();
        self.flyers();
        for (seat, marine) in self.scene.marines() {
            self.gauges(seat, marine);
        }
        self.creatures();
        for (seat, marine) in self.scene.marines() {
            self.marine(seat, marine);
        }
    }

    fn put(&mut self, at: Px, text: &str, style: Style) {
        for (letter, x) in text.chars().zip(at.x..).filter(|&(_, x)| self.pane.area.contains(px(x, at.y))) {
            if let Some(cell) = self.buffer.cell_mut((self.area.x + x as u16, self.area.y + at.y as u16)) {
                cell.reset();
                cell.set_char(letter).set_style(style);
            }
        }
    }

    /// Writes on a tile, lit or not.
    fn put_on(&mut self, pos: TilePos, text: &str, style: Style) {
        self.put(SCALE.tile(pos) + self.pane.shift, text, style);
    }

    /// Writes at a point on the deck, if it can be seen.
    fn put_at(&mut self, point: WorldPos, offset: Px, text: &str, style: Style) {
        if self.scene.is_lit(point) {
            self.put(SCALE.point(point) + self.pane.shift + offset, text, style);
        }
    }

    fn tile(&self, pos: TilePos) -> (&'static str, Style) {
        match self.scene.deck.tiles.get(pos) {
            Tile::Outside => ("  ", Style::new()),
            Tile::Wall => ("##", plain(wall_colour(self.scene.deck.theme))),
            Tile::Floor => match self.effects.stains.get(pos) {
                Stain::Clean => (" .", plain(FAINT)),
                Stain::Remains(_) => ("x.", plain(FAINT)),
                _ => (" ,", plain(FAINT)),
            },
            Tile::Pit => ("__", plain(Rgb(0xb89830))),
            Tile::Grille(_) => ("::", plain(METAL)),
            Tile::Door(_) if !self.scene.is_shut_door(pos) => ("''", plain(Rgb(0x30c8c0))),
            Tile::Door(Axis::Horizontal) => ("==", plain(Rgb(0x30c8c0))),
            Tile::Door(Axis::Vertical) => ("][", plain(Rgb(0x30c8c0))),
            Tile::Teleporter(pair) => {
                let pair = usize::from(pair) % 3;
                (["AA", "BB", "CC"][pair], bold(palette::TELEPORTERS[pair]))
            }
            Tile::Conveyor(way) => (["^^", "vv", "<<", ">>"][way as usize], plain(FAINT)),
        }
    }

    fn content(&self, pos: TilePos) -> Option<(&'static str, Style)> {
        Some(match self.scene.contents.get(pos) {
            TileContent::Nothing => return None,
            TileContent::Crate => ("[]", plain(palette::WOOD[0].mix(Rgb(0xa0a000), 50))),
            TileContent::Barrel => ("()", bold(palette::DRUM[0])),
            TileContent::Cell => ("%%", plain(kreep::FLESH)),
            TileContent::Nest { health } => (["@@", "@a", "@;", "@."][wounds(health)], bold(kreep::EYE)),
            TileContent::Bud { age, ripe_at } => {
                (if age < ripe_at / 2 { "oo" } else { "OO" }, bold(kreep::LIGHT))
            }
        })
    }

    fn sparks(&mut self) {
        for effect in &self.effects.live {
            let early = effect.age < effect.kind.ticks() / 2;
            match effect.kind {
                EffectKind::Burst { colour, .. } if early => {
                    self.put_at(effect.at, px(-1, 0), "*'", plain(colour))
                }
                EffectKind::Ring { colour, .. } | EffectKind::Arrival(colour) => {
                    self.put_at(effect.at, px(-2, 0), "(", bold(colour));
                    self.put_at(effect.at, px(1, 0), ")", bold(colour));
                }
                EffectKind::Blast => {
                    let (text, heat) = if early && !self.calm { ("******", 1) } else { ("' ' ' ", 3) };
                    (-1..=1).for_each(|row| self.put_at(effect.at, px(-3, row), text, bold(FIRE[heat])));
                }
                EffectKind::Fall(seat) => {
                    let text = if early { "\\/" } else { ".." };
                    self.put_at(effect.at, px(-1, 0), text, plain(palette::kit(self.scene, seat).main));
                }
                EffectKind::Trail { colour, to } if early => self.put_at(to, px(-1, 0), "*'", plain(colour)),
                EffectKind::Beam => {
                    (1..4).for_each(|row| self.put_at(effect.at, px(-1, -row), "||", bold(GOLD)))
                }
                _ => {}
            }
        }
    }

    /// Spores, drones, beacons and bolts.
    fn flyers(&mut self) {
        for spore in &self.scene.spores {
            let at =
                spore.from.centre().toward(spore.to.centre(), spore.age as i32, spore.lands_at.max(1) as i32);
            self.put_at(at, px(0, 0), "o", bold(kreep::LIGHT));
        }
        for (seat, player) in self.scene.players.iter().enumerate() {
            let Body::Drone(drone) = player.body else { continue };
            let colour = palette::kit(self.scene, seat).main;
            if let Some(beacon) = drone.beacon {
                self.put(SCALE.point(beacon) + self.pane.shift, "+", plain(colour));
            }
            let wing = if drone.dashing { '=' } else { ['~', '.'][usize::from(drone.dash_timer > 0)] };
            self.put_at(drone.at, px(-1, 0), &format!("{wing}{}", digit(seat)), bold(colour));
        }
        for bolt in self.scene.bolts.iter().filter(|_| self.scene.outcome.is_none()) {
            let (text, offset) = if is_upright(bolt.direction) { ("|", px(0, 0)) } else { ("--", px(-1, 0)) };
            self.put_at(bolt.at, offset, text, bold(teams::side_rgb(self.scene, bolt.owner)));
        }
    }

    /// The flash ahead of a marine, and its state above it.
    fn gauges(&mut self, seat: Seat, marine: &Marine) {
        let corner = SCALE.marine(marine) + self.pane.shift;
        if self.scene.players[seat].marked {
            self.put(corner - px(0, 1), "!!", bold(ALARM));
        }
        if self.scene.extraction.is_some_and(|extraction| self.scene.info.same_side(extraction.seat, seat)) {
            self.put(corner - px(-1, 1), "$", bold(GOLD));
        }
        if let Some(team) = self.scene.info.team_of(seat) {
            self.put(corner - px(0, 1), &team.to_string(), bold(teams::rgb(team)));
        }
        if marine.shield {
            self.put(corner - px(1, 0), "{  }", bold(palette::SHIELD));
        }
        if let Some((way, _)) = cues::muzzle(self.scene, self.effects, seat) {
            let ahead = [px(1, -1), px(1, 1), px(-1, 0), px(2, 0)][way as usize];
            self.put(corner + ahead, "*", bold(FIRE[1]));
        }
    }

    pub fn ghost(&mut self, ghost: &Marine) {
        self.put(SCALE.marine(ghost) + self.pane.shift, &pointing('g', ghost.facing), plain(palette::SHIELD));
    }

    fn marine(&mut self, seat: Seat, marine: &Marine) {
        let text = match marine.motion {
            _ if marine.stun_timer > 0 => format!("{}?", digit(seat)),
            Motion::Teetering { .. } => format!("{}!", digit(seat)),
            _ if self.scene.contents.get(marine.tile).is_kreep() => format!("{}%", digit(seat)),
            _ => pointing(digit(seat), marine.facing),
        };
        // A marine is a solid block, except in the air.
        let mut style = bold(palette::kit(self.scene, seat).main);
        if !matches!(marine.motion, Motion::Leaping { .. }) {
            style = style.add_modifier(Modifier::REVERSED);
        }
        self.put(SCALE.marine(marine) + self.pane.shift, &text, style);
    }
}

fn wall_colour(theme: Theme) -> Rgb {
    match theme {
        // Red is kept for what kills.
        Theme::Steel | Theme::Reactor | Theme::Rust => METAL,
        Theme::Ice => Rgb(0x40a8b8),
        Theme::Garden => Rgb(0x40a040),
        Theme::Void => Rgb(0x5050c0),
    }
}
