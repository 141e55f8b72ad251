//! Plays a score or says a line into a buffer, a little at a time, so that the work can be spread out.

use super::score::Note;
use super::speech::Speech;
use super::synth::{Noise, Oscillator, to_samples};
use super::{BLOCK_SAMPLES, Clip, SAMPLE_RATE_HZ, Sound, effects, tunes};

const ECHOES: usize = 3;

/// A clip in the making.
pub struct Recording {
    samples: Vec<f32>,
    notes_left: Vec<Note>,
    /// For the last of `notes_left`.
    oscillator: Oscillator,
    speech: Option<Speech>,
    bar_s: f32,
    echo_bars: f32,
    peak: f32,
    noise: Noise,
}

impl Recording {
    pub fn new(clip: Clip) -> Self {
        let score = match clip {
            Clip::Sound(sound) => effects::score(sound),
            Clip::Jets => &effects::JETS,
            Clip::Tune(tune) => tunes::score(tune),
        };
        let mut recording = Self {
            samples: Vec::new(),
            notes_left: score.notes(),
            oscillator: Oscillator::default(),
            speech: None,
            bar_s: score.bar_s,
            echo_bars: score.echo_bars,
            peak: score.peak,
            noise: Noise::default(),
        };
        let length = match clip {
            Clip::Sound(Sound::Say(line, voice)) => {
                recording.speech = Some(Speech::new(line, voice));
                to_samples(score.bar_s)
            }
            Clip::Sound(_) => recording.length_with_tails(),
            Clip::Jets | Clip::Tune(_) => recording.stretch_to_blocks(score.bars() as f32),
        };
        recording.samples = vec![0.0; length];
        recording
    }

    /// Does about a millisecond of work at most. The last call hands over the samples.
    pub fn work(&mut self) -> Option<Vec<f32>> {
        if self.speech.as_mut().is_some_and(|speech| speech.say_next(&mut self.samples)) {
            return None;
        }
        let Some(&note) = self.notes_left.last() else {
            self.scale_to_peak();
            return Some(std::mem::take(&mut self.samples));
        };
        self.play_block(&note);
        None
    }

    /// Does all the work at once.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish(mut self) -> Vec<f32> {
        loop {
            if let Some(samples) = self.work() {
                return samples;
            }
        }
    }

    fn length_with_tails(&self) -> usize {
        let end = |note: &Note| {
            let echoes = if note.instrument.echo > 0.0 { ECHOES as f32 } else { 0.0 };
            (note.end + echoes * self.echo_bars) * self.bar_s + note.instrument.release_s
        };
        self.notes_left.iter().map(|note| to_samples(end(note))).max().unwrap_or(0) + 1
    }

    /// Slows a loop very slightly to fill its last block: a gap there would trip the beat.
    fn stretch_to_blocks(&mut self, bars: f32) -> usize {
        let length = to_samples(bars * self.bar_s).next_multiple_of(BLOCK_SAMPLES);
        self.bar_s = length as f32 / SAMPLE_RATE_HZ as f32 / bars;
        length
    }

    fn play_block(&mut self, note: &Note) {
        let held_s = (note.end - note.start) * self.bar_s;
        let offset = self.oscillator.samples_played;
        let played =
            note.instrument.play(note.pitch_hz, held_s, &mut self.oscillator, &mut self.noise);
        if played.is_empty() {
            self.notes_left.pop();
            self.oscillator = Oscillator::default();
        }
        let (mut start, mut volume) = (note.start, note.volume);
        for _ in 0..=ECHOES {
            if volume > 0.0 {
                self.add(&played, to_samples(start * self.bar_s) + offset, volume);
            }
            start += self.echo_bars;
            volume *= note.instrument.echo;
        }
    }

    /// What rings on past the end of a loop is added to its beginning, so there is no seam.
    fn add(&mut self, played: &[f32], start: usize, volume: f32) {
        let mut at = start % self.samples.len();
        for sample in played {
            self.samples[at] += sample * volume;
            at = if at + 1 == self.samples.len() { 0 } else { at + 1 };
        }
    }

    fn scale_to_peak(&mut self) {
        let mut loudest = f32::MIN_POSITIVE;
        for sample in &self.samples {
            if sample.abs() > loudest {
                loudest = sample.abs();
            }
        }
        let scale = self.peak / loudest;
        self.samples.iter_mut().for_each(|sample| *sample *= scale);
    }
}
