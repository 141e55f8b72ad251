//! Frames come when the screen wants them; ticks must come sixty times a second. The clock
//! stands between the two.

use crate::rules::{Input, TICKS_PER_SECOND};

/// A frame that took longer than this is a stall, and the rest of it is not made up for.
const LONGEST_FRAME_SECONDS: f32 = 1.0 / 15.0;

/// Turns frames of any length into ticks of one length.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// Time that has passed but not been flown, in ticks: always less than one between frames.
    accumulator: f32,
    held: Input,
    /// Presses that no tick has seen yet.
    tapped: Input,
}

impl Clock {
    /// Starting at half a tick keeps a 60 Hz screen's jitter from making frames with two ticks
    /// and frames with none.
    pub fn new() -> Clock {
        Clock { accumulator: 0.5, held: Input::NONE, tapped: Input::NONE }
    }

    /// How many ticks to run now. A slower game has fewer ticks, not different ones.
    pub fn ticks_due(&mut self, delta_time: f32, speed_percent: u16) -> u32 {
        let speed = f32::from(speed_percent) / 100.0;
        self.accumulator += clamp_frame_time(delta_time) * speed * TICKS_PER_SECOND as f32;
        let due = self.accumulator as u32;
        self.accumulator -= due as f32;
        due
    }

    /// How far we are into the next tick, from 0 to 1.
    pub fn interpolation(&self) -> f32 {
        self.accumulator
    }

    /// Notes a frame's thrust. A frame may have no tick, so a new press is kept until one comes.
    pub fn set_thrust(&mut self, thrust: Input) {
        self.tapped = thrust.new_since(self.held).or(self.tapped);
        self.held = thrust;
    }

    /// The input for one tick: what is held, or else what was tapped since the last tick.
    pub fn take_input(&mut self) -> Input {
        self.held.or(std::mem::take(&mut self.tapped))
    }
}

/// A frame's time without its extremes: the wall clock may run backwards, or skip minutes.
pub fn clamp_frame_time(delta_time: f32) -> f32 {
    if delta_time > 0.0 { delta_time.min(LONGEST_FRAME_SECONDS) } else { 0.0 }
}
