//! The browser's speaker: the Rust half of `web/sound.js`.
//!
//! During a frame we only name clips, by number. The script asks for their samples later,
//! between frames, and only once the browser allows sound. macroquad's own audio tries that just
//! once, and plays on in a hidden tab.

use std::cell::RefCell;

use crate::sound::{Clip, Mix, Recording, Sound};

const NO_CLIP: i32 = -1;
/// Copying a whole tune to the browser would make a frame late.
const PIECE_SAMPLES: usize = 1 << 16;

unsafe extern "C" {
    safe fn sound_play(clip: i32, volume: f32);
    safe fn sound_loops(jets: i32, jets_volume: f32, tune: i32, tune_volume: f32);
    fn sound_store(clip: i32, piece: *const f32, count: usize, start: usize, length: usize);
}

enum Work {
    None,
    Recording(Box<Recording>),
    /// The finished samples, and how many of them the script has.
    Copying(Vec<f32>, usize),
}

thread_local! {
    /// Every clip named so far, and the work on it. A clip's number is its place in this list.
    static CLIPS: RefCell<Vec<(Clip, Work)>> = const { RefCell::new(Vec::new()) };
}

pub struct Speaker {
    last_mix: Mix,
}

impl Speaker {
    pub fn new() -> Self {
        Self { last_mix: Mix::default() }
    }

    pub fn update(&mut self, mix: &Mix, sounds: &[Sound]) {
        for (clip, volume) in mix.cues(sounds) {
            sound_play(number(clip), volume);
        }
        if *mix != self.last_mix {
            self.last_mix = *mix;
            let tune = mix.tune.map_or(NO_CLIP, |tune| number(Clip::Tune(tune)));
            sound_loops(number(Clip::Jets), mix.jets_volume(), tune, mix.music_volume());
        }
    }
}

fn number(clip: Clip) -> i32 {
    CLIPS.with_borrow_mut(|clips| {
        clips.iter().position(|(known, _)| *known == clip).unwrap_or_else(|| {
            clips.push((clip, Work::None));
            clips.len() - 1
        }) as i32
    })
}

/// Works a little on a clip. In the end, that is to pass its pieces to `sound_store`.
#[unsafe(no_mangle)]
extern "C" fn sound_work(number: i32) {
    CLIPS.with_borrow_mut(|clips| {
        let Some((clip, work)) = clips.get_mut(number as usize) else { return };
        match work {
            Work::None => *work = Work::Recording(Box::new(Recording::new(*clip))),
            Work::Recording(recording) => {
                if let Some(samples) = recording.work() {
                    *work = Work::Copying(samples, 0);
                }
            }
            Work::Copying(samples, copied) => {
                let piece = &samples[*copied..samples.len().min(*copied + PIECE_SAMPLES)];
                // SAFETY: the script copies exactly this piece, before it returns.
                unsafe { sound_store(number, piece.as_ptr(), piece.len(), *copied, samples.len()) };
                *copied += piece.len();
                if *copied == samples.len() {
                    *work = Work::None;
                }
            }
        }
    });
}
