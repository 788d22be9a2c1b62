//! The number of every variant and the order of every field in a replay of format 1.
//!
//! This file alone fixes them, so the scene's types can be renamed and reordered freely. A new
//! variant takes a new number. Anything else here changes only with the format.

use super::numbers::{Numbers, Stored, stored_enum, stored_struct};
use crate::intent::{Button, Buttons, Direction};
use crate::scene::{
    Axis, Body, Bolt, Burn, Cause, Door, Drone, Event, Extraction, GameKind, Marine, Motion, Mutator,
    Outcome, Player, STEP_TICKS, Spore, Stakes, StepKind, TILE, Theme, Tile, TileContent,
};

/// No wait that the settings allow is longer.
const LONGEST_WAIT: u32 = 1 << 15;
const MOST_CREDITS: u32 = 1 << 20;

stored_enum!(Direction { 0 => Up, 1 => Down, 2 => Left, 3 => Right });
stored_enum!(Axis { 0 => Horizontal, 1 => Vertical });
stored_enum!(Theme { 0 => Steel, 1 => Rust, 2 => Ice, 3 => Reactor, 4 => Garden, 5 => Void });
stored_enum!(GameKind { 0 => Party, 1 => Survival, 2 => Practice });
stored_enum!(Cause { 0 => Shot, 1 => Kreep, 2 => Blast, 3 => Pit });
stored_enum!(Outcome { 0 => Purged, 1 => Delivered, 2 => Overrun });
stored_enum!(StepKind { 0 => Walk, 1 => Late, 2 => Conveyor });
stored_enum!(Burn { 0 => Bud, 1 => Cell, 2 => NestHit, 3 => Nest });

stored_enum!(Mutator {
    0 => Shield, 1 => Adrenaline, 2 => Chaos, 3 => SlowShots, 4 => Volatile, 5 => Ricochet, 6 => Piercing,
    7 => Blackout, 8 => Truce, 9 => Clones, 10 => Spores, 11 => Underdog, 12 => Scarce, 13 => TailGun,
});

stored_enum!(Tile {
    0 => Outside,
    1 => Wall,
    2 => Floor,
    3 => Pit,
    4 => Grille(axis),
    5 => Door(axis),
    6 => Teleporter(pair in 0..3),
    7 => Conveyor(direction),
});

stored_enum!(TileContent {
    0 => Nothing,
    1 => Crate,
    2 => Barrel,
    3 => Cell,
    4 => Nest { health in 1..=100 },
    5 => Bud { age, ripe_at in 1.. },
});

stored_enum!(Motion {
    0 => Standing,
    1 => Stepping { from, ticks in 0..=STEP_TICKS },
    2 => Leaping { from, ticks in 0..=STEP_TICKS },
    3 => Sliding { from, ticks in 0..=STEP_TICKS },
    4 => Teetering { from, ticks in 0..=255 },
});

stored_enum!(Body { 0 => Marine(marine), 1 => Drone(drone), 2 => Respawning { at } });

stored_enum!(Event {
    0 => RoundStart,
    1 => Spawn { seat, at },
    2 => Step { seat, from, to, kind },
    3 => Face { seat, direction },
    4 => Leap { seat, from, to },
    5 => Teleport { seat, from, to },
    6 => Shot { seat, direction },
    7 => Spark { at },
    8 => Burned { by, at, what },
    9 => Budded { at },
    10 => Ripened { at },
    11 => CrateBroken { by, at },
    12 => Blast { by, at },
    13 => DoorOpened { at },
    14 => ShieldBroken { seat },
    15 => Death { seat, at, cause, by },
    16 => Marked { seat },
    17 => Dash { seat },
    18 => Stunned { seat, by },
    19 => LastMarine { seat },
    20 => RoundEnd { outcome, credits },
    21 => MatchEnd { winner, credits },
});

// The parts whose length varies come last, so that the rest keep their places from tick to tick.
stored_struct!(Player { credits in 0..=MOST_CREDITS, marked, burned, spare_lives, buttons, body });
stored_struct!(Marine {
    tile, at, facing, shield, stun_timer in 0..=LONGEST_WAIT, safe_timer in 0..=LONGEST_WAIT,
    gun_timer in 0..=LONGEST_WAIT, leap_timer in 0..=LONGEST_WAIT, boosted, ammo, motion,
});
stored_struct!(Drone { at, heading, dashing, dash_timer in 0..=LONGEST_WAIT, beacon });
stored_struct!(Bolt { owner, at, direction, speed in 0..=TILE, age in 0..=LONGEST_WAIT });
stored_struct!(Spore { from, to, age in 0..=1000, lands_at in 1..=1000 });
stored_struct!(Door { pos, gap in 0..=Door::OPEN });
stored_struct!(Extraction { seat, ticks_left in 0..=LONGEST_WAIT });
stored_struct!(Stakes {
    purge in 0..=MOST_CREDITS, top_burner in 0..=MOST_CREDITS, bounty in 0..=MOST_CREDITS,
    to_win in 1..=MOST_CREDITS,
});

/// From the lowest bit up.
const BUTTON_BITS: [Button; 6] =
    [Button::Up, Button::Down, Button::Left, Button::Right, Button::Fire, Button::Leap];

impl Stored for Buttons {
    fn put(&self, out: &mut Vec<i32>) {
        out.push(BUTTON_BITS.iter().rfold(0, |bits, &button| bits << 1 | i32::from(self.contains(button))));
    }

    fn get(from: &mut Numbers) -> Option<Self> {
        let bits = from.within(0..1 << BUTTON_BITS.len())?;
        Some(
            (0..)
                .zip(BUTTON_BITS)
                .filter(|(bit, _)| bits >> bit & 1 == 1)
                .map(|(_, button)| button)
                .collect(),
        )
    }
}
