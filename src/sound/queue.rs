//! Lets one guest speak at a time: a delivery, the next call and a boarding can come at once.

use super::speech::Speech;
use super::{Mix, Sound};

/// What is left of the music's volume while a guest speaks.
pub const DUCKED: f32 = 0.4;

/// Only the newest line waits, so that speech never falls far behind the game.
#[derive(Default)]
pub struct SpeechQueue {
    waiting: Option<Sound>,
    busy_until_s: f64,
}

impl SpeechQueue {
    /// Takes a frame's new sounds, and returns those that should begin now.
    pub fn due(&mut self, sounds: &[Sound], now_s: f64) -> Vec<Sound> {
        let mut due = Vec::new();
        for &sound in self.waiting.take().iter().chain(sounds) {
            match sound {
                Sound::Say(..) if now_s < self.busy_until_s => self.waiting = Some(sound),
                Sound::Say(line, voice) => {
                    self.busy_until_s = now_s + f64::from(Speech::new(line, voice).length_s());
                    due.push(sound);
                }
                _ => due.push(sound),
            }
        }
        due
    }

    /// Turns the music down while a guest can be heard.
    pub fn duck(&self, mix: Mix, now_s: f64) -> Mix {
        let is_heard = now_s < self.busy_until_s && mix.voices > 0.0;
        Mix { music: if is_heard { mix.music * DUCKED } else { mix.music }, ..mix }
    }
}
