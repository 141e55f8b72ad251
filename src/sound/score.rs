//! Reads note text, in which every tune and effect is written.
//!
//! `c4 - e4 g4 | c4+e4+g4 . * .` is two bars. A bar's time is shared equally between its steps.
//! A step is a note (`c4`, `f#3`, `bb5`), a chord (`c4+e4`), `*` for the last of those again,
//! `-` to go on holding it, or `.` for a rest.

use super::synth::Instrument;

const C0_HZ: f32 = 16.351_6;
/// Twelve of these make an octave, which doubles the pitch.
const SEMITONE: f32 = 1.059_463_1;
/// Steps between the beats are played softer, as a musician would.
const OFF_BEAT_VOLUME: f32 = 0.8;

/// A piece of music, however short.
pub struct Score {
    pub bar_s: f32,
    /// How late the steps between the beats come, as a fraction of a step.
    pub swing: f32,
    /// How long an echo takes to come back. It should land on a step.
    pub echo_bars: f32,
    /// The finished sound is scaled to make this its loudest sample.
    pub peak: f32,
    /// A part that is shorter than the longest repeats.
    pub parts: &'static [Part],
}

/// An instrument, its volume beside the other parts, and its note text.
pub struct Part(pub &'static Instrument, pub f32, pub &'static str);

/// One note of a part. Times are in bars.
#[derive(Clone, Copy)]
pub struct Note {
    pub instrument: &'static Instrument,
    pub pitch_hz: f32,
    pub volume: f32,
    pub start: f32,
    pub end: f32,
}

impl Score {
    pub fn bars(&self) -> usize {
        self.parts.iter().map(|part| part.bars().count()).max().unwrap_or(0)
    }

    pub fn notes(&self) -> Vec<Note> {
        let mut notes = Vec::new();
        for part in self.parts {
            self.read(part, &mut notes);
        }
        notes
    }

    fn read(&self, part: &Part, notes: &mut Vec<Note>) {
        let &Part(instrument, volume, _) = part;
        let mut chord = "";
        let mut first_held = notes.len();
        for (bar, text) in part.bars().cycle().take(self.bars()).enumerate() {
            let steps = text.split_ascii_whitespace().count();
            for (step, word) in text.split_ascii_whitespace().enumerate() {
                let start = bar as f32 + self.time_in_bar(step, steps);
                let end = bar as f32 + self.time_in_bar(step + 1, steps);
                match word {
                    "-" => notes[first_held..].iter_mut().for_each(|note| note.end = end),
                    "." => first_held = notes.len(),
                    _ => {
                        first_held = notes.len();
                        chord = if word == "*" { chord } else { word };
                        let volume = if step % 2 == 0 { volume } else { volume * OFF_BEAT_VOLUME };
                        for pitch_hz in chord.split('+').filter_map(semitones).map(pitch_hz) {
                            notes.push(Note { instrument, pitch_hz, volume, start, end });
                        }
                    }
                }
            }
        }
    }

    fn time_in_bar(&self, step: usize, steps: usize) -> f32 {
        let late = if steps >= 8 && step % 2 == 1 { self.swing } else { 0.0 };
        (step as f32 + late) / steps as f32
    }
}

impl Part {
    pub fn bars(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.2.split('|')
    }
}

/// How many semitones a note such as `f#3` lies above `c0`.
pub fn semitones(name: &str) -> Option<u8> {
    let (letter, sharp, octave) = match *name.as_bytes() {
        [letter, octave @ b'0'..=b'9'] => (letter, 0, octave),
        [letter, b'#', octave @ b'0'..=b'9'] => (letter, 1, octave),
        [letter, b'b', octave @ b'0'..=b'9'] => (letter, -1, octave),
        _ => return None,
    };
    let white_key = b"ccddeffggaab".iter().position(|&key| key == letter)? as u8;
    (12 * (octave - b'0') + white_key).checked_add_signed(sharp)
}

fn pitch_hz(semitones: u8) -> f32 {
    (0..semitones).fold(C0_HZ, |hz, _| hz * SEMITONE)
}
