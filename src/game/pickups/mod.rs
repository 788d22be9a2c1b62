//! Pickups. Each kind is a row of [`GEAR`], and each weapon has a file.

mod drops;
mod flamer;
mod mines;
mod mortar;
mod rail;

use super::round::Round;
use crate::scene::{Direction, Event, Marine, PickupKind, Seat, TICKS_PER_SECOND, TilePos, Weapon};

/// In the order of [`PickupKind`].
const GEAR: [Gear; 6] = [
    Gear { kind: PickupKind::Flamer, weight: 3, effect: Effect::Weapon(flamer::ARMS) },
    Gear { kind: PickupKind::Rail, weight: 2, effect: Effect::Weapon(rail::ARMS) },
    Gear { kind: PickupKind::Mortar, weight: 2, effect: Effect::Weapon(mortar::ARMS) },
    Gear { kind: PickupKind::Mines, weight: 2, effect: Effect::Weapon(mines::ARMS) },
    Gear { kind: PickupKind::Shield, weight: 3, effect: Effect::Boon(|marine| marine.shield = true) },
    Gear {
        kind: PickupKind::RapidFire,
        weight: 2,
        effect: Effect::Boon(|marine| marine.rapid_timer = RAPID_FIRE),
    },
];

const RAPID_FIRE: u32 = 8 * TICKS_PER_SECOND;
/// A new weapon waits this long, so that a held trigger does not spend it unseen.
const READYING: u32 = 18;

struct Gear {
    kind: PickupKind,
    /// Its share of the drops.
    weight: u32,
    effect: Effect,
}

enum Effect {
    Weapon(Arms),
    Boon(fn(&mut Marine)),
}

struct Arms {
    shots: u8,
    /// Ticks between shots.
    period: u32,
    fire: fn(&mut Round, Seat, TilePos, Direction),
}

impl Round {
    pub fn take_pickups(&mut self) {
        for seat in self.seats() {
            let Some(tile) = self.marine(seat).map(|marine| marine.at.tile()) else { continue };
            let underfoot =
                self.scene.pickups.iter().position(|pickup| pickup.at == tile && pickup.has_landed());
            if let Some(index) = underfoot {
                let kind = self.scene.pickups.remove(index).kind;
                self.equip(seat, kind);
                self.emit(Event::PickedUp { seat, kind });
            }
        }
    }

    pub fn equip(&mut self, seat: Seat, kind: PickupKind) {
        let Some(marine) = self.marine_mut(seat) else { return };
        match &GEAR[kind as usize].effect {
            Effect::Boon(grant) => grant(marine),
            Effect::Weapon(arms) => {
                marine.weapon = Some(Weapon { kind, shots: arms.shots });
                marine.gun_timer = READYING;
            }
        }
    }

    /// Fires the weapon that `seat` holds. Returns whether there was one.
    pub fn fire_weapon(&mut self, seat: Seat) -> bool {
        let Some(marine) = self.marine_mut(seat) else { return false };
        let Some(weapon) = marine.weapon else { return false };
        let Effect::Weapon(arms) = &GEAR[weapon.kind as usize].effect else { return false };
        marine.weapon = (weapon.shots > 1).then_some(Weapon { shots: weapon.shots - 1, ..weapon });
        marine.gun_timer = arms.period;
        let (from, direction) = (marine.at.tile(), marine.facing);
        self.emit(Event::Shot { seat, direction });
        (arms.fire)(self, seat, from, direction);
        true
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_kind_has_its_own_row() {
        assert_eq!(GEAR.map(|gear| gear.kind), PickupKind::VARIANTS);
    }
}
