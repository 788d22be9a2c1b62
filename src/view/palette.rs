//! The colours that are the same on every deck: text, players, the KREEP, props and fire.

use ratatui::style::Color;

use super::colour::Rgb;
use crate::scene::{MAX_SEATS, Scene, Seat, SuitColour};

/// Colours for text and panels.
pub mod ui {
    use super::{Color, Rgb};

    pub const BACKGROUND: Color = super::SPACE.colour();
    /// The fill of a box that lies over the deck.
    pub const PANEL: Color = super::PANEL.colour();
    pub const BORDER: Color = Rgb(0x4a5474).colour();
    pub const TEXT: Color = super::TEXT.colour();
    /// Hints and labels.
    pub const MUTED: Color = super::MUTED.colour();
    /// Whatever cannot be chosen.
    pub const FAINT: Color = Rgb(0x4e566c).colour();
    /// The selection, keys and credits.
    pub const ACCENT: Color = super::GOLD.colour();
    pub const GOOD: Color = super::SUPPLY[0].colour();
    pub const DANGER: Color = super::ALARM.colour();
    pub const KREEP: Color = super::kreep::LIGHT.colour();
}

pub const SPACE: Rgb = Rgb(0x080910);
pub const PANEL: Rgb = Rgb(0x141826);
pub const TEXT: Rgb = Rgb(0xdfe4f0);
pub const MUTED: Rgb = Rgb(0x8c96b0);
pub const GOLD: Rgb = Rgb(0xffd25f);
pub const ALARM: Rgb = Rgb(0xff4b4b);
pub const SHIELD: Rgb = Rgb(0x9fe8ff);
pub const METAL: Rgb = Rgb(0xaab4c4);
pub const DARK_METAL: Rgb = Rgb(0x525a6c);

/// From the heart of a flame to its smoke.
pub const FIRE: [Rgb; 5] = [Rgb(0xfffbe0), Rgb(0xffdc50), Rgb(0xff8c20), Rgb(0xc83c18), Rgb(0x4a4048)];

/// Light, middle and dark.
pub const WOOD: [Rgb; 3] = [Rgb(0xc09058), Rgb(0x8f642c), Rgb(0x5c3a14)];
pub const DRUM: [Rgb; 3] = [Rgb(0xe05a2c), Rgb(0xb02c1c), Rgb(0x681814)];

/// Light and dark. Whatever bolts glance off is this colour.
pub const ARMOUR: [Rgb; 2] = [Rgb(0x9cc8f4), Rgb(0x5078a8)];
/// Light and dark, for supply drops and pickups.
pub const SUPPLY: [Rgb; 2] = [Rgb(0x6fe08a), Rgb(0x30a050)];

/// By pair.
pub const TELEPORTERS: [Rgb; 3] = [Rgb(0x30c8c0), Rgb(0xe0a030), Rgb(0x8888ff)];

pub mod kreep {
    use super::Rgb;

    // Plain growth cannot kill, so it is dark.
    pub const RIM: Rgb = Rgb(0x500a4c);
    pub const VEIN: Rgb = Rgb(0x6c0e60);
    pub const FLESH: Rgb = Rgb(0x881474);
    pub const SHEEN: Rgb = Rgb(0xb02494);
    pub const LIGHT: Rgb = Rgb(0xec48c4);
    pub const GLOW: Rgb = Rgb(0xffa0dc);
    pub const EYE: Rgb = Rgb(0xf4ffc8);
    pub const PUPIL: Rgb = Rgb(0x200420);
    // What can kill is bright.
    pub const HOT: Rgb = Rgb(0xff64d8);
    pub const PALE: Rgb = Rgb(0xffe0f4);
    pub const ACID: Rgb = Rgb(0xc0ff40);
    pub const BILE: Rgb = Rgb(0x78a828);
}

/// Tiles that kill, or are about to.
pub mod danger {
    use super::Rgb;

    pub const DEPTHS: Rgb = Rgb(0x400408);
    pub const RIPPLE: Rgb = Rgb(0xa81410);
    pub const GROUND: Rgb = Rgb(0x5c0808);
    pub const RED: Rgb = Rgb(0xc81c10);
    pub const HOT: Rgb = Rgb(0xff6440);
    pub const WHITE_HOT: Rgb = Rgb(0xffdcb0);
}

/// Whether it is a colour of plain growth or of a warning's stripes.
#[inline]
pub fn is_busy_ground(colour: Rgb) -> bool {
    matches!(
        colour,
        kreep::VEIN | kreep::FLESH | kreep::SHEEN | danger::RED | danger::HOT | danger::WHITE_HOT
    )
}

/// The shades of one suit. Red-green colour blindness leaves only lightness and blue against yellow, so
/// the main colours are spread over those two. The kits also differ in which parts are pale or dark.
#[derive(Clone, Copy, Debug)]
pub struct Kit {
    pub main: Rgb,
    pub shade: Rgb,
    pub helmet: Rgb,
    pub suit: Rgb,
    pub boots: Rgb,
    /// The visor at the smallest size, where dark glass would look like a hole.
    pub visor: Rgb,
}

const fn kit_of([main, shade, helmet, suit, boots, visor]: [u32; 6]) -> Kit {
    Kit {
        main: Rgb(main),
        shade: Rgb(shade),
        helmet: Rgb(helmet),
        suit: Rgb(suit),
        boots: Rgb(boots),
        visor: Rgb(visor),
    }
}

/// By [`SuitColour`].
const KITS: [Kit; MAX_SEATS] = [
    kit_of([0xfc8a0c, 0xb85c08, 0xfc8a0c, 0xfc8a0c, 0xb85c08, 0xfff4dc]), // amber
    kit_of([0x1068ff, 0x1048c8, 0x1068ff, 0x1068ff, 0x1068ff, 0xe0f4ff]), // azure
    kit_of([0x0cb088, 0x08785c, 0x0cb088, 0x0cb088, 0xc8f8e4, 0xecfff8]), // jade
    kit_of([0xfffadc, 0xa8a090, 0xfffadc, 0xfffadc, 0xfffadc, 0x3868c8]), // ivory
    kit_of([0xe41010, 0x9c1010, 0xe41010, 0xe41010, 0xffd8d0, 0xffecd8]), // ruby
    kit_of([0x5cfcff, 0x20a8b4, 0x5cfcff, 0x5cfcff, 0x1898a8, 0x146078]), // cyan
    kit_of([0xfffc20, 0xb8b410, 0xfffc20, 0xfffc20, 0xb8b410, 0x605810]), // lemon
    kit_of([0xb8acff, 0x7c6cd8, 0xb8acff, 0xb8acff, 0xf0ecff, 0x30206c]), // lilac
];

pub fn suit(colour: SuitColour) -> Kit {
    KITS[colour as usize]
}

/// What `seat` wears in this match.
pub fn kit(scene: &Scene, seat: Seat) -> Kit {
    suit(scene.info.outfit(seat).colour)
}

pub fn suit_colour(colour: SuitColour) -> Color {
    suit(colour).main.colour()
}

pub fn seat_colour(scene: &Scene, seat: Seat) -> Color {
    kit(scene, seat).main.colour()
}
