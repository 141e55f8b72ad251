//! The sound effects and the guests' voices, each a score of one bar.

use super::Sound;
use super::score::{Part, Score};
use super::synth::{Instrument, PLAIN, Wave, tone};

/// Makes a score higher or lower, and quicker or slower.
#[derive(Clone, Copy)]
pub struct Voice {
    pub pitch: f32,
    pub pace: f32,
}

pub const AS_WRITTEN: Voice = Voice { pitch: 1.0, pace: 1.0 };

pub const GUESTS: [Voice; 6] = [
    AS_WRITTEN,
    Voice { pitch: 0.5, pace: 0.85 },  // a slow bass
    Voice { pitch: 1.5, pace: 1.25 },  // a child
    Voice { pitch: 0.67, pace: 1.3 },  // late for work
    Voice { pitch: 1.26, pace: 0.75 }, // sings it
    Voice { pitch: 1.68, pace: 1.55 }, // not from the Earth
];

/// The score of a sound, and the voice to play it in.
pub fn score(sound: Sound) -> (&'static Score, Voice) {
    let guest = |voice: u8| GUESTS[usize::from(voice) % GUESTS.len()];
    let score = match sound {
        Sound::Call(voice) => return (&TA_XI, guest(voice)),
        Sound::Board(voice) => return (&HI_YA, guest(voice)),
        Sound::Thanks(voice) => return (&THANK_YOU, guest(voice)),
        Sound::Land => &LAND,
        Sound::RoughLand => &ROUGH_LAND,
        Sound::TakeOff => &TAKE_OFF,
        Sound::Deliver => &DELIVER,
        Sound::Win => &WIN,
        Sound::Crash => &CRASH,
        Sound::Refuel => &REFUEL,
        Sound::LowFuel => &LOW_FUEL,
        Sound::Teleport => &TELEPORT,
        Sound::Switch => &SWITCH,
        Sound::DoorShut => &DOOR_SHUT,
        Sound::LaserWarn => &LASER_WARN,
        Sound::Laser => &LASER,
        Sound::MenuMove => &MENU_MOVE,
        Sound::MenuPick => &MENU_PICK,
        Sound::Refuse => &REFUSE,
        Sound::Medal => &MEDAL,
        Sound::Coin => &COIN,
    };
    (score, AS_WRITTEN)
}

const fn effect(bar_s: f32, peak: f32, parts: &'static [Part]) -> Score {
    Score { bar_s, swing: 0.0, echo_bars: 0.4, peak, parts }
}

// The taxi.

const ROAR: Instrument = Instrument { wave: Wave::Rumble, attack_s: 0.02, ..PLAIN };
const THUD: Instrument =
    Instrument { wave: tone(1.0, 0.3, 0.05), decay_s: 0.06, bend: 1.2, bend_s: 0.03, ..PLAIN };
const DUST: Instrument = Instrument { wave: Wave::Hiss, decay_s: 0.06, ..PLAIN };
const CLANK: Instrument = Instrument { wave: tone(2.76, 0.6, 0.08), decay_s: 0.06, ..PLAIN };
const WHOOSH: Instrument = Instrument { attack_s: 0.08, decay_s: 0.15, bend: -0.8, ..DUST };
const BLAST: Instrument = Instrument {
    wave: Wave::Rumble,
    decay_s: 0.45,
    release_s: 0.5,
    bend: 7.0,
    bend_s: 0.18,
    ..PLAIN
};
const BUBBLE: Instrument = Instrument { bend: -0.5, bend_s: 0.03, release_s: 0.02, ..PLAIN };
const BEEP: Instrument = Instrument { wave: tone(2.0, 0.15, 1.0), release_s: 0.03, ..PLAIN };

pub const JETS: Score = effect(2.9, 0.16, &[Part(&ROAR, 1.0, "g3"), Part(&ROAR, 0.45, "c6")]);
const LAND: Score = effect(0.2, 0.22, &[Part(&THUD, 1.0, "a2"), Part(&DUST, 0.25, "c6")]);
const ROUGH_LAND: Score = effect(
    0.36,
    0.28,
    &[Part(&THUD, 1.0, "e2 g2 ."), Part(&CLANK, 0.5, "d4 c#4 ."), Part(&DUST, 0.5, "g5")],
);
const TAKE_OFF: Score = effect(0.35, 0.14, &[Part(&WHOOSH, 1.0, "g6")]);
const CRASH: Score = effect(
    0.9,
    0.37,
    &[
        Part(&BLAST, 1.0, "g3"),
        Part(&THUD, 0.6, "a1 . . ."),
        Part(&CLANK, 0.16, "d4 . g#5 d5 . a#5 . e5"),
    ],
);
const REFUEL: Score = effect(0.05, 0.09, &[Part(&BUBBLE, 1.0, "g5")]);
const LOW_FUEL: Score = effect(0.5, 0.11, &[Part(&BEEP, 1.0, "a5 . f5 . a5 . f5 -")]);

// Machines.

const SHIMMER: Instrument =
    Instrument { wave: tone(1.5, 0.2, 0.2), bend: -0.3, bend_s: 0.02, echo: 0.35, ..PLAIN };
const CHARGE: Instrument = Instrument { attack_s: 0.25, bend: -0.6, bend_s: 0.25, ..BEEP };
const ZAP: Instrument =
    Instrument { wave: tone(0.5, 0.7, 0.4), decay_s: 0.14, bend: 5.0, bend_s: 0.05, ..PLAIN };

const TELEPORT: Score = effect(0.3, 0.18, &[Part(&SHIMMER, 1.0, "c4 g4 d5 a5 e6 b6")]);
const SWITCH: Score =
    effect(0.2, 0.16, &[Part(&CLANK, 1.0, "c5 . ."), Part(&BEEP, 0.5, ". e5 b5")]);
const DOOR_SHUT: Score = effect(
    0.36,
    0.2,
    &[Part(&WHOOSH, 0.4, "c5 . ."), Part(&THUD, 1.0, ". d2 -"), Part(&CLANK, 0.5, ". f3 -")],
);
const LASER_WARN: Score = effect(0.35, 0.06, &[Part(&CHARGE, 1.0, "e6")]);
const LASER: Score = effect(0.3, 0.13, &[Part(&ZAP, 1.0, "a3")]);

// Rewards and menus.

const CHIME: Instrument =
    Instrument { wave: tone(3.0, 0.2, 0.15), decay_s: 0.2, release_s: 0.25, ..PLAIN };
const HORN: Instrument =
    Instrument { wave: tone(1.0, 0.35, 1.0), attack_s: 0.015, release_s: 0.12, ..PLAIN };
const PIP: Instrument = Instrument { decay_s: 0.05, ..BEEP };

const DELIVER: Score =
    effect(0.5, 0.2, &[Part(&DUST, 0.5, "c8 c7 . . . ."), Part(&CHIME, 1.0, ". g5 c6+g6 - - -")]);
const WIN: Score = effect(
    1.4,
    0.24,
    &[
        Part(&HORN, 1.0, "g4 c5 e5 g5 - e5 c6 - - - - -"),
        Part(&HORN, 0.5, "c4+e4 b3+d4 c4+e4+g4 -"),
    ],
);
const MEDAL: Score = effect(0.8, 0.18, &[Part(&CHIME, 1.0, "c6 e6 g6 c7+e6 - - - -")]);
const COIN: Score = effect(0.12, 0.09, &[Part(&PIP, 1.0, "g6 c7 -")]);
const MENU_MOVE: Score = effect(0.04, 0.09, &[Part(&PIP, 1.0, "g5")]);
const MENU_PICK: Score = effect(0.14, 0.13, &[Part(&PIP, 1.0, "g5 c6")]);
const REFUSE: Score = effect(0.24, 0.12, &[Part(&HORN, 1.0, "eb3 . c3 -")]);

// Speech is vowels with puffs of noise for consonants.

const fn vowel(low_hz: f32, high_hz: f32, bend: f32) -> Instrument {
    let wave = Wave::Vowel { low_hz, high_hz };
    Instrument { wave, attack_s: 0.02, decay_s: 0.5, bend, vibrato: 0.015, ..PLAIN }
}

const AH: Instrument = vowel(850.0, 1400.0, -0.15);
const EH: Instrument = vowel(620.0, 1950.0, -0.1);
const EE: Instrument = vowel(340.0, 2500.0, 0.12);
const OO: Instrument = vowel(380.0, 900.0, 0.15);
const PUFF: Instrument = Instrument { wave: Wave::Hiss, attack_s: 0.01, release_s: 0.02, ..PLAIN };

const TA_XI: Score = effect(
    0.6,
    0.22,
    &[
        Part(&PUFF, 0.15, "a7 . . . . . d8 - . . . . . . . ."),
        Part(&AH, 1.0, ". d4 - - - . . . . . . . . . . ."),
        Part(&EE, 0.7, ". b3"),
    ],
);
const HI_YA: Score = effect(
    0.4,
    0.2,
    &[
        Part(&PUFF, 0.12, "e6 . . . . . . ."),
        Part(&AH, 1.0, ". a3 - . . d4 - -"),
        Part(&EE, 0.7, ". . . b3 - . . ."),
    ],
);
const THANK_YOU: Score = effect(
    0.52,
    0.2,
    &[
        Part(&PUFF, 0.1, "c8 . . . . . c7 . . . . ."),
        Part(&EH, 1.0, ". e4 - - - . . . . . . ."),
        Part(&OO, 0.7, ". . . . . . . a3 - - - -"),
    ],
);
