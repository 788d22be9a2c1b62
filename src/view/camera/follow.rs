//! One view's motion: a dead zone, a look ahead, and easing, all in whole pixels.

use super::stops;
use crate::scene::{Deck, Direction};
use crate::view::space::{Px, Scale, px};

/// The look-ahead changes side after this many ticks of travel one way. It is more than a step, so
/// neither a wiggle nor a lane change swings it.
const CHANGE_OF_SIDE: u32 = 18;
/// Each tick closes one part in this many of the distance to the target.
const EASE: i32 = 14;
/// Easing is counted in these parts of a pixel.
const FINE: i32 = 256;
/// Moving more than this many tiles in a tick is a teleport, not travel.
const JUMP: i32 = 2;

/// A view that has moved up or down with its subject counts as doing so for this many ticks: longer
/// than the slowest walk takes over a pixel.
const CARRYING: u32 = 4;

/// What a view looks at, and through how large a window.
#[derive(Clone, Copy)]
pub struct Window<'a> {
    pub deck: &'a Deck,
    pub scale: Scale,
    pub size: Px,
}

impl Window<'_> {
    /// How near the middle of a player may come to the window's edge: two tiles beyond their own,
    /// or what a small window leaves after the dead zone.
    pub fn margin(self) -> Px {
        self.size.zip(self.scale.0, |size, tile| ((tile * 5 + 1) / 2).min(size / 2 - tile).max(0))
    }

    /// How far the view runs ahead of the dead zone.
    fn look_ahead(self) -> Px {
        let wanted = self.size.zip(self.scale.0, |size, tile| tile + size / 6);
        wanted.zip(self.size / 2 - self.margin(), i32::min)
    }
}

/// Whoever is followed.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    /// The corners of the box around them.
    pub low: Px,
    pub high: Px,
    /// Their places in the deck's fine units, summed. It changes on every tick of a move.
    pub travel: Px,
    /// A person's view glides. A spectator's holds still and cuts, which costs the terminal far less.
    pub glides: bool,
}

impl Subject {
    fn middle(self) -> Px {
        (self.low + self.high) / 2
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Follower {
    subject: Subject,
    /// The middle of the dead zone, which the subject drags along.
    anchor: Px,
    side: Option<Direction>,
    /// The way being travelled, and for how many ticks.
    run: (Direction, u32),
    target: Px,
    centre: Px,
    /// Easing that has not yet come to a whole pixel.
    fraction: Px,
    carrying_timer: u32,
}

impl Follower {
    pub fn new(subject: Subject, window: Window) -> Self {
        let zero = Px::default();
        let mut new = Self {
            subject,
            anchor: zero,
            side: None,
            run: (Direction::Right, 0),
            target: zero,
            centre: zero,
            fraction: zero,
            carrying_timer: 0,
        };
        new.cut(window);
        new
    }

    /// Goes straight to where it should be.
    fn cut(&mut self, window: Window) {
        self.anchor = self.subject.middle();
        self.target = self.aim(window);
        self.centre = self.target;
    }

    /// The deck's pixel at the view's top left.
    pub fn corner(&self, window: Window) -> Px {
        self.centre - window.size / 2
    }

    pub fn is_carrying(&self) -> bool {
        self.carrying_timer > 0
    }

    #[cfg(test)]
    pub fn has_arrived(&self) -> bool {
        self.centre == self.target
    }

    /// One tick.
    pub fn advance(&mut self, subject: Subject, window: Window) {
        self.carrying_timer = self.carrying_timer.saturating_sub(1);
        let moved = subject.travel - self.subject.travel;
        if moved != Px::default() {
            self.run = (moved.heading(), if moved.heading() == self.run.0 { self.run.1 + 1 } else { 1 });
            if self.run.1 >= CHANGE_OF_SIDE {
                self.side = Some(self.run.0);
            }
        }
        self.keep_up(subject, window);
        self.ease(window);
    }

    /// Moves exactly as the subject did, wherever that leads toward the target, so that the two stay
    /// still against each other. No time passes.
    pub fn keep_up(&mut self, subject: Subject, window: Window) {
        let before = self.centre;
        let moved = subject.middle() - self.subject.middle();
        let jumped = moved.zip(window.scale.0, |moved, tile| moved / tile).reach() >= JUMP;
        self.subject = subject;
        if (jumped || !subject.glides) && self.showing(self.centre, window) != self.centre {
            self.side = self.side.filter(|_| !jumped);
            self.cut(window);
        }
        if !subject.glides {
            return;
        }
        let (middle, dead_zone) = (subject.middle(), window.scale.0);
        self.anchor = self.anchor.zip(middle - dead_zone, i32::max).zip(middle + dead_zone, i32::min);
        self.target = self.aim(window);
        if !jumped {
            let gap = self.target - self.centre;
            self.centre = self.centre + moved.zip(gap, |moved, gap| moved.clamp(gap.min(0), gap.max(0)));
        }
        self.centre = self.showing(self.centre, window);
        if moved.y != 0 {
            self.carrying_timer = if self.centre.y - before.y == moved.y { CARRYING } else { 0 };
        }
    }

    fn aim(&self, window: Window) -> Px {
        let ahead = self.side.map_or(px(0, 0), Px::toward).zip(window.look_ahead(), |sign, far| sign * far);
        let corner = stops::stop(self.anchor + ahead - window.size / 2, window);
        self.showing(corner + window.size / 2, window)
    }

    /// The centre nearest to `centre` that shows the subject with its margin, where there is deck to show.
    fn showing(&self, centre: Px, window: Window) -> Px {
        let reach = window.size / 2 - window.margin();
        let near = centre.zip(self.subject.high - reach, i32::max).zip(self.subject.low + reach, i32::min);
        stops::within_edges(near - window.size / 2, window) + window.size / 2
    }

    fn ease(&mut self, window: Window) {
        let gap = self.target - self.centre;

        let speed = gap.zip(window.scale.0, |gap, tile| {
            (gap.abs() * FINE / EASE).clamp(tile * FINE / 16, tile * FINE / 4) * gap.signum()
        });
        let fraction = (self.fraction + speed)
            .zip(gap, |fraction, gap| fraction.clamp(gap.min(0) * FINE, gap.max(0) * FINE));
        self.centre = self.centre + fraction / FINE;
        self.fraction = fraction - fraction / FINE * FINE;
    }
}
