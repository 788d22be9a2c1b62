//! The tunes, in the [notation](super::notation). They keep to A minor and C major, as the effects do.

use std::ops::RangeInclusive;

use super::instruments::{ARPEGGIO, BASS, BELL, CYMBAL, HAT, Instrument, KICK, LEAD, PAD, SNARE};
use super::{MOST_INTENSE, Tune};

pub struct Piece {
    /// Beats a minute, and how many more with each step of intensity.
    pub tempo: (f32, f32),
    /// Seconds of silence first.
    pub wait: f32,
    pub loops: bool,
    /// One a bar.
    pub chords: &'static [&'static str],
    pub parts: &'static [TunePart],
}

pub struct TunePart {
    pub instrument: Instrument,
    /// At which it plays.
    pub intensities: RangeInclusive<u8>,
    /// They repeat for as long as the piece lasts.
    pub bars: &'static [&'static str],
}

impl Tune {
    pub(super) fn piece(self) -> &'static Piece {
        match self {
            Self::Title => &TITLE,
            Self::OddRound => &ODD_ROUND,
            Self::EvenRound => &EVEN_ROUND,
            Self::Queen => &QUEEN,
            Self::Won => &WON,
            Self::Lost => &LOST,
        }
    }
}

const fn part(
    instrument: Instrument,
    intensities: RangeInclusive<u8>,
    bars: &'static [&'static str],
) -> TunePart {
    TunePart { instrument, intensities, bars }
}

const fn from(intensity: u8) -> RangeInclusive<u8> {
    intensity..=MOST_INTENSE
}

const REST: &str = ".:16";
const ONCE: &str = "x:16";
const HEARTBEAT: &str = "x:2 x:6 x:2 x:6";
const EVERY_BEAT: &str = "x:4 x:4 x:4 x:4";
const OFFBEATS: &str = ".:2 x:4 x:4 x:4 x:2";
const EIGHTHS: &str = "x:2 x:2 x:2 x:2 x:2 x:2 x:2 x:2";
const SIXTEENTHS: &str = "x x x x x x x x x x x x x x x x";
const BACKBEAT: &str = ".:4 x:8 x:4";
const FILL: &str = ".:4 x:4 x:2 x x x:2 x x";

/// Slow and wide. At intensity 0 it is the bed under the lobby and a pause.
const TITLE: Piece = Piece {
    tempo: (100.0, 0.0),
    wait: 0.0,
    loops: true,
    chords: &["Am", "Am", "F", "G", "Am", "Am", "Dm", "E", "F", "G", "C", "Am", "F", "Dm", "E", "E"],
    parts: &[
        part(BASS, from(0), &["1:6 1:6 1:2 8:2", "1:6 1:4 5:2 8:2 5:2"]),
        part(BELL, from(0), &["1:2 5:2 8:2 5:2 3:2 5:2 8:2 5:2", "1:2 5:2 8:2 10:2 8:2 5:2 3:4"]),
        part(PAD, from(0), &["3:16"]),
        part(KICK, from(0), &["x:6 x:10", "x:6 x:4 x:6"]),
        part(HAT, from(0), &[OFFBEATS]),
        part(SNARE, from(1), &[BACKBEAT, BACKBEAT, BACKBEAT, ".:4 x:8 x:2 x x"]),
        part(CYMBAL, from(1), &[ONCE, REST, REST, REST, REST, REST, REST, REST]),
        part(
            LEAD,
            from(1),
            &[
                "A4:6 E5:6 D5:2 C5:2",
                "B4:2 C5:2 A4:8 .:2 E4:2",
                "A4:6 C5:6 F5:4",
                "E5:4 D5:8 B4:4",
                "A4:6 E5:6 D5:2 C5:2",
                "D5:2 E5:2 A5:8 G5:2 E5:2",
                "F5:6 E5:2 D5:4 A4:4",
                "B4:8 G#4:4 .:4",
                "C5:3 C5:3 C5:2 F5:4 E5:2 C5:2",
                "D5:3 D5:3 D5:2 G5:4 F5:2 D5:2",
                "E5:6 G5:6 E5:4",
                "A5:12 G5:2 E5:2",
                "F5:6 E5:2 C5:4 A4:4",
                "D5:6 E5:2 F5:4 D5:4",
                "E5:12 D5:2 C5:2",
                "B4:8 G#4:4 E4:4",
            ],
        ),
    ],
};

/// It leans on the flat second. The lead leaves every other bar half empty, for the fight to be heard.
const ODD_ROUND: Piece = Piece {
    tempo: (120.0, 5.0),
    wait: 0.0,
    loops: true,
    chords: &["Am", "Am", "Bb", "Am", "Am", "Am", "F", "E", "Dm", "Dm", "Am", "Am", "Bb", "Bb", "E", "E"],
    parts: &[
        part(BASS, 0..=2, &["1:3 1:3 1:2 1:3 1:3 8:2", "1:3 1:3 1:2 1:2 8:2 5:2 1:2"]),
        part(BASS, from(3), &["1 1 8 1 1 8 1 1 1 1 8 1 1 8 5 8"]),
        part(PAD, 0..=2, &["5:16", "3:16"]),
        part(KICK, 0..=1, &[HEARTBEAT]),
        part(KICK, from(2), &[EVERY_BEAT]),
        part(HAT, 0..=0, &[OFFBEATS]),
        part(HAT, 1..=3, &[EIGHTHS]),
        part(HAT, from(4), &[SIXTEENTHS]),
        part(SNARE, 1..=3, &[BACKBEAT, BACKBEAT, BACKBEAT, FILL]),
        part(SNARE, from(4), &[".:4 x:5 x:3 x:3 x", FILL]),
        part(CYMBAL, from(3), &[ONCE, REST, REST, REST]),
        part(ARPEGGIO, 1..=2, &[".:2 8:2 5 8:3 .:2 10:2 8 5:3"]),
        part(ARPEGGIO, from(3), &["1 5 8 10 8 5 1 5 8 12 10 8 5 8 10 8"]),
        part(
            LEAD,
            from(2),
            &[
                "A4:3 A4:3 C5:2 A4:2 .:2 G4:2 A4:2",
                "E4:6 .:6 E4:2 G4:2",
                "Bb4:3 Bb4:3 D5:2 Bb4:2 .:2 A4:2 F4:2",
                "A4:8 .:8",
                "A4:3 A4:3 C5:2 A4:2 .:2 G4:2 A4:2",
                "E5:6 D5:2 C5:4 A4:4",
                "C5:3 A4:3 F4:2 A4:4 C5:4",
                "B4:6 G#4:2 E4:4 .:4",
                "D5:3 D5:3 F5:2 D5:2 .:2 C5:2 D5:2",
                "A4:6 .:6 A4:2 B4:2",
                "C5:3 C5:3 E5:2 C5:2 .:2 B4:2 C5:2",
                "A4:8 .:8",
                "D5:6 Bb4:6 F4:4",
                "F5:6 D5:6 Bb4:4",
                "B4:4 E5:4 F5:4 E5:4",
                "D5:2 C5:2 B4:2 G#4:2 E4:4 .:4",
            ],
        ),
    ],
};

/// A gallop down the scale.
const EVEN_ROUND: Piece = Piece {
    tempo: (126.0, 5.0),
    wait: 0.0,
    loops: true,
    chords: &["Am", "Am", "G", "G", "F", "F", "E", "E", "Am", "C", "Dm", "F", "Am", "G", "E", "E"],
    parts: &[
        part(BASS, 0..=1, &["1:4 1:2 1:2 1:4 8:2 1:2", "1:4 1:2 1:2 1:2 5:2 8:2 5:2"]),
        part(BASS, from(2), &["1:2 1 1 1:2 1 1 1:2 1 1 8:2 5 1"]),
        part(PAD, 0..=2, &["3:16", "5:16"]),
        part(KICK, 0..=0, &[HEARTBEAT]),
        part(KICK, 1..=2, &["x:6 x:4 x:6", "x:6 x:2 x:2 x:6"]),
        part(KICK, from(3), &[EVERY_BEAT]),
        part(HAT, 0..=1, &[OFFBEATS]),
        part(HAT, 2..=3, &["x:2 x x x:2 x x x:2 x x x:2 x x"]),
        part(HAT, from(4), &[SIXTEENTHS]),
        part(SNARE, 1..=3, &[BACKBEAT, BACKBEAT, BACKBEAT, FILL]),
        part(SNARE, from(4), &[".:2 x:4 x:4 x:4 x:2", FILL]),
        part(CYMBAL, from(3), &[ONCE, REST, REST, REST]),
        part(ARPEGGIO, 1..=2, &["8:3 5:3 3:2 8:3 5:3 10:2"]),
        part(ARPEGGIO, from(3), &["12 10 8 12 10 8 12 10 8 5 3 8 5 3 5 8"]),
        part(
            LEAD,
            from(2),
            &[
                "E4:2 A4:2 B4:2 C5:6 B4:2 A4:2",
                "E5:8 .:8",
                "D4:2 G4:2 A4:2 B4:6 A4:2 G4:2",
                "D5:8 .:8",
                "C4:2 F4:2 G4:2 A4:6 G4:2 F4:2",
                "C5:6 D5:2 C5:4 A4:4",
                "B4:6 C5:2 B4:4 G#4:4",
                "E4:8 .:8",
                "E5:3 C5:3 A4:2 E5:3 C5:3 A4:2",
                "E5:3 C5:3 G4:2 E5:4 G5:4",
                "F5:3 D5:3 A4:2 F5:3 D5:3 A4:2",
                "F5:3 C5:3 A4:2 F5:4 D5:4",
                "E5:6 C5:6 A4:4",
                "D5:6 B4:6 G4:4",
                "G#4:4 B4:4 D5:4 F5:4",
                "E5:8 .:8",
            ],
        ),
    ],
};

const STOMP: &str = "x:3 x:3 x:4 x:3 x:3";

/// A heavy tread in threes, under the title's leap bent into a tritone. It quickens with each of her phases.
const QUEEN: Piece = Piece {
    tempo: (100.0, 9.0),
    wait: 0.0,
    loops: true,
    chords: &["Am", "Am", "Bb", "Am", "Am", "Am", "Gm", "E", "Dm", "Eb", "Dm", "Bb", "F", "Gm", "E", "E"],
    parts: &[
        part(BASS, 0..=2, &["1:3 1:3 1:4 1:3 5:3"]),
        part(BASS, from(3), &["1:2 8 1:2 8 1:2 1 1 8:2 1 5:2 1"]),
        part(PAD, from(0), &["3:16", "5:16"]),
        part(KICK, 0..=1, &[HEARTBEAT]),
        part(KICK, from(2), &[STOMP]),
        part(HAT, 2..=3, &[EIGHTHS]),
        part(HAT, from(4), &[SIXTEENTHS]),
        part(SNARE, 2..=2, &[".:8 x:8", ".:8 x:5 x:3"]),
        part(SNARE, from(3), &[BACKBEAT, BACKBEAT, BACKBEAT, FILL]),
        part(CYMBAL, from(2), &[ONCE, REST, REST, REST]),
        part(BELL, 0..=1, &["8:6 5:10", "10:6 8:10"]),
        part(ARPEGGIO, from(3), &["8 5 1 8 5 1 10 8 5 3 8 5 1 8 5 3"]),
        part(
            LEAD,
            from(2),
            &[
                "A4:6 Eb5:6 D5:2 C5:2",
                "A4:8 .:8",
                "Bb4:6 F5:6 E5:2 D5:2",
                "E5:8 .:8",
                "A4:6 Eb5:6 D5:2 C5:2",
                "E5:3 C5:3 A4:6 .:4",
                "G4:3 Bb4:3 D5:4 C5:3 Bb4:3",
                "G#4:8 .:8",
                "D5:6 F5:6 E5:2 D5:2",
                "Eb5:6 G5:6 .:4",
                "A5:3 F5:3 D5:6 .:4",
                "Bb4:3 D5:3 F5:4 E5:3 D5:3",
                "C5:6 A4:6 F4:4",
                "D5:6 Bb4:6 G4:4",
                "G#4:3 B4:3 E5:4 F5:3 E5:3",
                "B4:4 G#4:4 .:8",
            ],
        ),
    ],
};

const STRUT: &str = "1:2 8:2 1:2 8:2 1:2 8:2 5:2 8:2";
const SPARKLE: &str = "1 3 5 8 5 3 5 8 1 3 5 8 10 8 5 3";

/// The title's opening leap, in the major. It waits for the winner's fanfare.
const WON: Piece = Piece {
    tempo: (132.0, 0.0),
    wait: 1.6,
    loops: false,
    chords: &["C", "G", "Am", "F", "C", "Ab", "Bb", "C"],
    parts: &[
        part(BASS, from(0), &[STRUT, STRUT, STRUT, STRUT, STRUT, STRUT, STRUT, "1:16"]),
        part(ARPEGGIO, from(0), &[SPARKLE, SPARKLE, SPARKLE, SPARKLE, SPARKLE, SPARKLE, SPARKLE, REST]),
        part(PAD, from(0), &["3:16"]),
        part(
            KICK,
            from(0),
            &[EVERY_BEAT, EVERY_BEAT, EVERY_BEAT, EVERY_BEAT, EVERY_BEAT, EVERY_BEAT, EVERY_BEAT, ONCE],
        ),
        part(SNARE, from(0), &[BACKBEAT, BACKBEAT, BACKBEAT, FILL, BACKBEAT, BACKBEAT, FILL, REST]),
        part(CYMBAL, from(0), &[ONCE, REST, REST, REST, ONCE, REST, REST, ONCE]),
        part(
            LEAD,
            from(0),
            &[
                "C5:6 G5:6 F5:2 E5:2",
                "D5:2 E5:2 D5:8 B4:2 G4:2",
                "C5:6 E5:6 A5:4",
                "A5:3 G5:3 F5:2 C5:4 F5:4",
                "G5:6 E5:6 C5:4",
                "Eb5:3 Eb5:3 Eb5:2 Ab5:8",
                "F5:3 F5:3 F5:2 Bb5:8",
                "C6:16",
            ],
        ),
    ],
};

/// The same leap falls short, over a heartbeat that stops.
const LOST: Piece = Piece {
    tempo: (76.0, 0.0),
    wait: 0.4,
    loops: false,
    chords: &["Am", "F", "Dm", "E", "Am"],
    parts: &[
        part(BASS, from(0), &["1:16"]),
        part(PAD, from(0), &["3:16"]),
        part(
            BELL,
            from(0),
            &[".:4 5:4 3:4 1:4", ".:4 8:4 5:4 3:4", ".:4 5:4 3:4 1:4", ".:4 8:4 5:4 3:4", REST],
        ),
        part(KICK, from(0), &["x x:7 x x:7", "x x:7 x x:7", "x x:15", "x x:15", ONCE]),
        part(
            LEAD,
            from(0),
            &["A4:6 D5:6 C5:2 B4:2", "C5:4 A4:12", "F4:6 A4:6 G4:2 F4:2", "E4:8 G#4:4 B4:4", "A3:16"],
        ),
    ],
};
