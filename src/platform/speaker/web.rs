//! The browser's speaker: the Rust half of `web/sound.js`.
//!
//! During a frame we only name clips, by number. The script asks for their samples later,
//! between frames, and only once the browser allows sound. macroquad's own audio tries that just
//! once, and plays on in a hidden tab.

use std::cell::RefCell;

use crate::sound::{Clip, Mix, Recording, Sound};

const NO_CLIP: i32 = -1;

unsafe extern "C" {
    safe fn sound_play(clip: i32, volume: f32);
    safe fn sound_loops(jets: i32, jets_volume: f32, tune: i32, tune_volume: f32);
    fn sound_store(clip: i32, samples: *const f32, length: usize);
}

thread_local! {
    /// Every clip named so far, and its recording while that is under way.
    /// A clip's number is its place in this list.
    static CLIPS: RefCell<Vec<(Clip, Option<Recording>)>> = const { RefCell::new(Vec::new()) };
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
            clips.push((clip, None));
            clips.len() - 1
        }) as i32
    })
}

/// Works a little on a clip, and calls `sound_store` if that finishes it.
#[unsafe(no_mangle)]
extern "C" fn sound_work(number: i32) {
    CLIPS.with_borrow_mut(|clips| {
        let Some((clip, recording)) = clips.get_mut(number as usize) else { return };
        if let Some(samples) = recording.get_or_insert_with(|| Recording::new(*clip)).work() {
            *recording = None;
            // SAFETY: the script copies exactly these samples, before it returns.
            unsafe { sound_store(number, samples.as_ptr(), samples.len()) };
        }
    });
}
