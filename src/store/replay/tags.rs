//! The tag of every field and the number of every variant in a replay.
//!
//! This file alone fixes them, so the scene's types can be renamed and reordered freely. A new field,
//! variant or type takes a row with the next number. A number is never changed or used again.
//!
//! - `3 => age in 0..=9` takes any other value for damage.
//! - `4 => hits or(3)` is 3 in a replay from before the field. Without `or` it is zero, false or empty.
//! - `5 => to outside(2)` lets a tile be up to two beyond the deck's edge.
//! - `else Self::Floor` stands in for a variant from a newer version. Without `else`, the nearest
//!   `Option` or list leaves out whatever holds it.

use std::sync::Arc;

use super::block::Landmark;
use super::rows::{self, stored_enum, stored_scene, stored_struct};
use super::stored::{self, ReadContext, Stored, Unreadable};
use super::value::{Tag, Value};
use crate::intent::{Button, Buttons, Direction};
use crate::scene::{
    Activity, Attacker, Axis, Body, Bolt, Burn, Cargo, CargoKind, Cause, Character, Creature, CreatureKind,
    Deck, Deed, Door, Drone, Event, Extraction, Eye, Feat, GameKind, Grid, Helmet, Lane, Lash, MAX_SEATS,
    Marine, MatchInfo, Medals, Member, Mine, MissionEvent, MissionGoal, MissionState, Motion, Mutator,
    Mutators, Outcome, Outfit, Pickup, PickupKind, Player, Pose, Queen, QueenKind, Revival, STEP_TICKS,
    Scene, Shell, Site, SiteKind, Spore, Stakes, StepKind, Strike, StrikeKind, SuddenDeath, SuitColour, TILE,
    Team, Theme, Tile, TileContent, Upgrade, Ward, Weapon, WorldPos,
};

/// No wait that the settings allow is longer.
const LONGEST_WAIT: u32 = 1 << 15;
const MOST_CREDITS: u32 = 1 << 20;
/// A mortar that is fired at the deck's edge lands up to this many tiles beyond it.
const OVERSHOOT: i32 = 2;

// The match and the deck.

stored_struct!(MatchInfo { 1 => members, 2 => kind, 3 => mutators, 4 => stakes, 5 => teams });
stored_struct!(Member { 1 => name, 2 => human, 4 => outfit });
stored_struct!(Outfit { 1 => colour, 2 => helmet });
stored_enum!(SuitColour { 0 => Amber, 1 => Azure, 2 => Jade, 3 => Ivory, 4 => Ruby, 5 => Cyan, 6 => Lemon, 7 => Lilac });
stored_enum!(Helmet {
    0 => Plain, 1 => Dome, 2 => Horns, 3 => Aerial, 4 => Fin, 5 => Plume, 6 => Brim, 7 => Spikes, 8 => Ears,
    9 => Mohawk, 10 => Feelers, 11 => TopHat, 12 => Sprout, 13 => Wings, 14 => Halo, 15 => Crown,
} else Self::Plain);
stored_enum!(Team { 0 => A, 1 => B, 2 => C, 3 => D });
stored_struct!(Stakes {
    1 => purge in 0..=MOST_CREDITS,
    2 => top_burner in 0..=MOST_CREDITS,
    3 => bounty in 0..=MOST_CREDITS,
    4 => to_win in 1..=MOST_CREDITS,
});
stored_enum!(GameKind { 0 => Party, 1 => Survival, 2 => Practice, 3 => Mission } else Self::Party);
stored_enum!(Mutator {
    0 => Shield, 1 => Adrenaline, 2 => Chaos, 3 => SlowShots, 4 => Volatile, 5 => Ricochet, 6 => Piercing,
    7 => Blackout, 8 => Truce, 9 => Clones, 10 => Spores, 11 => Underdog, 12 => Scarce, 13 => TailGun,
});

stored_struct!(Deck { 1 => id, 2 => name, 3 => theme, 4 => teleporters, 5 => tiles, 6 => sites, 7 => wave });
stored_enum!(Theme { 0 => Steel, 1 => Rust, 2 => Ice, 3 => Reactor, 4 => Garden, 5 => Void } else Self::Steel);
stored_enum!(Axis { 0 => Horizontal, 1 => Vertical });
stored_enum!(Direction { 0 => Up, 1 => Down, 2 => Left, 3 => Right });
stored_enum!(Tile {
    0 => Outside,
    1 => Wall,
    2 => Floor,
    3 => Pit,
    4 => Grille(axis),
    5 => Door(axis),
    6 => Teleporter(pair in 0..3),
    7 => Conveyor(direction),
} else Self::Floor);

// A tick.

stored_scene! {
    contents;
    1 => round in 1..,
    2 => tick,
    3 => kreep,
    4 => time_left,
    5 => extraction,
    6 => outcome,
    7 => players,
    8 => doors,
    9 => spores,
    10 => fires,
    11 => bolts,
    12 => nests or(contents.iter().filter(|(_, content)| content.is_nest()).count() as u32),
    13 => creatures,
    14 => eyes,
    15 => lashes,
    16 => pickups,
    17 => shells,
    18 => mines,
    19 => sudden_death,
    20 => mission,
    30 => queen,
    31 => strikes,
    32 => upgrades,
}

stored_enum!(TileContent {
    0 => Nothing,
    1 => Crate,
    2 => Barrel,
    3 => Cell,
    4 => Nest { 1 => health in 1..=100 },
    5 => Bud { 1 => age, 2 => ripe_at in 1.. },
} else Self::Nothing);

stored_struct!(Player {
    1 => credits in 0..=MOST_CREDITS,
    2 => marked,
    3 => burned,
    4 => spare_lives,
    5 => buttons,
    6 => body,
});
stored_enum!(Body {
    0 => Marine(marine),
    1 => Drone(drone),
    2 => Respawning { 1 => at },
} else Self::Respawning { at: WorldPos::default() });
stored_struct!(Marine {
    1 => tile,
    2 => at,
    3 => facing,
    4 => shield,
    5 => stun_timer in 0..=LONGEST_WAIT,
    6 => safe_timer in 0..=LONGEST_WAIT,
    7 => gun_timer in 0..=LONGEST_WAIT,
    8 => leap_timer in 0..=LONGEST_WAIT,
    9 => boosted,
    10 => ammo,
    11 => motion,
    12 => rapid_timer in 0..=LONGEST_WAIT,
    13 => weapon,
});
stored_enum!(Motion {
    0 => Standing,
    1 => Stepping { 1 => from, 2 => ticks in 0..=STEP_TICKS },
    2 => Leaping { 1 => from, 2 => ticks in 0..=STEP_TICKS },
    3 => Sliding { 1 => from, 2 => ticks in 0..=STEP_TICKS },
    4 => Teetering { 1 => from, 2 => ticks in 0..=255 },
} else Self::Standing);
stored_struct!(Drone { 1 => at, 2 => heading, 3 => dashing, 4 => dash_timer in 0..=LONGEST_WAIT, 5 => beacon });
stored_struct!(Bolt { 1 => owner, 2 => at, 3 => direction, 4 => speed in 0..=TILE, 5 => age in 0..=LONGEST_WAIT });
stored_struct!(Spore { 1 => from, 2 => to, 3 => age in 0..=1000, 4 => lands_at in 1..=1000 });
stored_struct!(Door { 1 => pos, 2 => gap in 0..=Door::OPEN });
stored_struct!(Extraction { 1 => seat, 2 => ticks_left in 0..=LONGEST_WAIT });

// The KREEP's attacks, and pickups.

stored_struct!(Creature {
    1 => kind,
    2 => activity,
    3 => from,
    4 => to,
    5 => facing,
    6 => age in 0..=LONGEST_WAIT,
    7 => lasts in 0..=LONGEST_WAIT,
    8 => prey,
});
stored_enum!(CreatureKind { 0 => Crawler, 1 => Charger, 2 => Pod });
stored_enum!(Activity {
    0 => Hatching, 1 => Waiting, 2 => Moving, 3 => Rearing, 4 => Rushing, 5 => Dazed, 6 => Swelling,
} else Self::Waiting);
stored_struct!(Eye { 1 => nest, 2 => side, 3 => hits_left, 4 => timer in 0..=LONGEST_WAIT });
stored_struct!(Lane { 1 => from, 2 => to, 3 => direction });
stored_struct!(Lash { 1 => lane, 2 => age in 0..=LONGEST_WAIT, 3 => strikes_at in 1..=LONGEST_WAIT });
stored_struct!(SuddenDeath {
    1 => ring in 0..=LONGEST_WAIT as i32,
    2 => timer in 0..=LONGEST_WAIT,
    3 => period in 1..=LONGEST_WAIT,
});
stored_struct!(Pickup {
    1 => kind,
    2 => at,
    3 => age in 0..=LONGEST_WAIT,
    4 => lands_at in 1..=LONGEST_WAIT,
    5 => fades_at in 1..=LONGEST_WAIT,
});
stored_enum!(PickupKind { 0 => Flamer, 1 => Rail, 2 => Mortar, 3 => Mines, 4 => Shield, 5 => RapidFire });
stored_struct!(Weapon { 1 => kind, 2 => shots });
stored_struct!(Shell {
    1 => owner,
    2 => from,
    3 => to outside(OVERSHOOT),
    4 => age in 0..=LONGEST_WAIT,
    5 => lands_at in 1..=LONGEST_WAIT,
});
stored_struct!(Mine { 1 => owner, 2 => at, 3 => arming_timer in 0..=LONGEST_WAIT, 4 => fuse_timer });

// Missions.

stored_struct!(Site { 1 => kind, 2 => at });
stored_enum!(SiteKind { 0 => Airlock, 1 => Cargo, 2 => Ward, 3 => Vent, 4 => Wave, 5 => Supply, 6 => Queen });
stored_struct!(MissionState {
    1 => goal,
    2 => par,
    3 => feat,
    4 => deeds,
    5 => is_eased,
    6 => spare_lives,
    7 => done in 0..=LONGEST_WAIT,
    8 => total in 0..=LONGEST_WAIT,
    9 => wards,
    10 => cargo,
    11 => revivals,
    12 => medals,
});
stored_enum!(MissionGoal { 0 => Purge, 1 => Escape, 2 => Hold, 3 => Carry, 4 => Queen });
stored_struct!(Feat { 1 => deed, 2 => count, 3 => is_limit });
stored_enum!(Deed {
    0 => Deaths, 1 => Shots, 2 => Kills, 3 => Flanks, 4 => Lashes, 5 => Lures, 6 => Leaps, 7 => Blasts,
    8 => Crates, 9 => Pickups, 10 => Teleports, 11 => Wounds, 12 => Glances, 13 => Scares,
});
stored_struct!(Medals { 1 => finish, 2 => par, 3 => feat });
stored_struct!(Ward { 1 => at, 2 => health, 3 => full_health in 1.., 4 => wound_timer });
stored_struct!(Cargo { 1 => kind, 2 => at, 3 => carrier });
stored_enum!(CargoKind { 0 => Sample, 1 => Survivor } else Self::Sample);
stored_struct!(Revival {
    1 => seat,
    2 => helper,
    3 => charge in 0..=LONGEST_WAIT,
    4 => full_at in 1..=LONGEST_WAIT,
});
stored_enum!(MissionEvent {
    0 => WaveBroke,
    1 => Swarm { 1 => number },
    2 => WardAttacked { 1 => at },
    3 => WardWounded { 1 => at },
    4 => Lifted { 1 => seat, 2 => kind },
    5 => CargoDropped { 1 => at },
    6 => BroughtOut { 1 => seat, 2 => at },
    7 => Revived { 1 => seat, 2 => by },
    8 => End { 1 => medals },
});

// Queens and upgrades.

stored_struct!(Queen {
    1 => kind,
    2 => pose,
    3 => from,
    4 => to,
    5 => facing,
    6 => age in 0..=LONGEST_WAIT,
    7 => lasts in 0..=LONGEST_WAIT,
    8 => health in 0..=LONGEST_WAIT,
    9 => full_health in 1..=LONGEST_WAIT,
    10 => phase in 1..=Queen::PHASES,
    11 => open,
    12 => moves,
    13 => hits,
    14 => roots,
});
stored_enum!(QueenKind { 0 => Matriarch, 1 => Ram, 2 => Wyrm, 3 => Empress });
stored_enum!(Pose {
    0 => Arriving, 1 => Waiting, 2 => Rearing, 3 => Rushing, 4 => Dazed, 5 => Burrowed, 6 => Tunnelling,
    7 => Roaring, 8 => Dying,
} else Self::Waiting);
stored_struct!(Strike {
    1 => kind,
    2 => lanes,
    3 => age in 0..=LONGEST_WAIT,
    4 => strikes_at in 1..=LONGEST_WAIT,
    5 => pace in 0..=LONGEST_WAIT,
    6 => holds in 1..=LONGEST_WAIT,
});
stored_enum!(StrikeKind {
    0 => Tendril, 1 => Charge, 2 => Rocks, 3 => Spikes, 4 => Acid, 5 => Tide,
} else Self::Tendril);
stored_enum!(Upgrade {
    0 => Drill, 1 => Broadside, 2 => JumpJets, 3 => RunAndGun, 4 => Bloodlust, 5 => Plating, 6 => Scavenger,
    7 => Railgun, 8 => ChainBurn, 9 => SixthSense, 10 => SpareClone, 11 => HairTrigger, 12 => Weedkiller,
});

// Events.

stored_enum!(Event {
    0 => RoundStart,
    1 => Spawn { 1 => seat, 2 => at },
    2 => Step { 1 => seat, 2 => from, 3 => to, 4 => kind },
    3 => Face { 1 => seat, 2 => direction },
    4 => Leap { 1 => seat, 2 => from, 3 => to },
    5 => Teleport { 1 => seat, 2 => from, 3 => to },
    6 => Shot { 1 => seat, 2 => direction },
    7 => Spark { 1 => at },
    8 => Burned { 1 => by, 2 => at, 3 => what },
    9 => Budded { 1 => at },
    10 => Ripened { 1 => at },
    11 => CrateBroken { 1 => by, 2 => at },
    12 => Blast { 1 => by, 2 => at outside(OVERSHOOT) },
    13 => DoorOpened { 1 => at },
    14 => ShieldBroken { 1 => seat },
    15 => Death { 1 => seat, 2 => at, 3 => cause, 4 => by, 5 => kind },
    16 => Marked { 1 => seat },
    17 => Dash { 1 => seat },
    18 => Stunned { 1 => seat, 2 => by },
    19 => LastMarine { 1 => seat },
    20 => RoundEnd { 1 => outcome, 2 => credits },
    21 => MatchEnd { 1 => winner, 2 => credits, 3 => characters },
    22 => Glanced { 1 => at },
    23 => EyeShut { 1 => at },
    24 => Flanked { 1 => by, 2 => at },
    25 => LashWarning { 1 => lane },
    26 => Lash { 1 => lane },
    27 => Hatch { 1 => kind, 2 => at },
    28 => Reared { 1 => lane },
    29 => Rushed { 1 => at },
    30 => Crashed { 1 => at },
    31 => Lured { 1 => seat },
    32 => Swelled { 1 => at },
    33 => Slain { 1 => kind, 2 => at, 3 => by },
    34 => DropMarked { 1 => at },
    35 => Drop { 1 => kind, 2 => at },
    36 => PickedUp { 1 => seat, 2 => kind },
    37 => Flame { 1 => seat, 2 => lane },
    38 => Rail { 1 => seat, 2 => lane },
    39 => Lobbed { 1 => seat },
    40 => MineLaid { 1 => seat, 2 => at },
    41 => MineTripped { 1 => at },
    42 => SuddenDeath,
    43 => Flooded,
    44 => Mission(event),
    60 => QueenArrived { 1 => at },
    61 => StrikeMarked { 1 => kind, 2 => at },
    62 => Struck { 1 => kind, 2 => at },
    63 => QueenHit { 1 => by, 2 => at },
    64 => QueenRoared { 1 => at },
    65 => QueenSlain { 1 => at },
});
stored_enum!(Cause { 0 => Shot, 1 => Kreep, 2 => Blast, 3 => Pit });
stored_enum!(Attacker { 0 => Lash, 1 => Creature(kind), 2 => Queen });
stored_enum!(Character { 0 => Loyal, 1 => Greedy, 2 => Traitor, 3 => Coward });
stored_enum!(Outcome { 0 => Purged, 1 => Delivered, 2 => Overrun });
stored_enum!(StepKind { 0 => Walk, 1 => Late, 2 => Conveyor });
stored_enum!(Burn { 0 => Bud, 1 => Cell, 2 => NestHit, 3 => Nest });
stored_enum!(Landmark { 0 => Round, 1 => Death, 2 => MatchEnd });

// What one field's range cannot say, and the code that reads a scene relies on.

pub fn is_possible_setup(info: &MatchInfo, deck: &Deck) -> bool {
    (1..=MAX_SEATS).contains(&info.members.len())
        && (info.teams.is_empty() || info.teams.len() == info.members.len())
        && deck.teleporters.len() <= 3
        && deck.sites.iter().all(|site| deck.tiles.contains(site.at))
        && deck.teleporters.as_flattened().iter().all(|&end| deck.tiles.contains(end))
}

pub fn is_possible_content(content: TileContent) -> bool {
    !matches!(content, TileContent::Bud { age, ripe_at } if age > ripe_at)
}

pub fn is_possible_scene(scene: &Scene) -> bool {
    let seats = scene.info.members.len();
    let covers_every_seat = |event: &Event| match event {
        Event::RoundEnd { credits, .. } => credits.len() == seats,
        Event::MatchEnd { credits, characters, .. } => {
            credits.len() == seats && (characters.is_empty() || characters.len() == seats)
        }
        _ => true,
    };
    scene.players.len() == seats
        && scene.events.iter().all(covers_every_seat)
        && scene.spores.iter().all(|spore| spore.age <= spore.lands_at)
        && scene.shells.iter().all(|shell| shell.age <= shell.lands_at)
        && scene.pickups.iter().all(|pickup| pickup.age.max(pickup.lands_at) <= pickup.fades_at)
        && scene.fires.iter().all(|&(_, ticks)| ticks <= u8::MAX.into())
}

// Sets.

impl Stored for Mutators {
    fn store(&self) -> Value {
        self.iter().collect::<Vec<_>>().store()
    }

    fn restore(value: &Value, reading: &mut ReadContext) -> Result<Self, Unreadable> {
        reading.restore::<Vec<Mutator>>(value).map(Self::from_iter)
    }
}

fn bit(button: Button) -> i64 {
    match button {
        Button::Up => 1,
        Button::Down => 2,
        Button::Left => 4,
        Button::Right => 8,
        Button::Fire => 16,
        Button::Leap => 32,
    }
}

impl Stored for Buttons {
    fn store(&self) -> Value {
        Value::Number(self.iter().map(bit).sum())
    }

    fn restore(value: &Value, reading: &mut ReadContext) -> Result<Self, Unreadable> {
        let bits = stored::number(value)?;
        let buttons: Self = Button::ALL.into_iter().filter(|&button| bits & bit(button) != 0).collect();
        reading.skipped |= buttons.iter().map(bit).sum::<i64>() != bits;
        Ok(buttons)
    }
}
