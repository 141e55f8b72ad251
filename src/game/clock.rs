//! Frames come when the screen wants them; ticks must come sixty times a second. The clock
//! stands between the two.

use crate::rules::{BLOCK_SIZE, Input, TICKS_PER_SECOND};
use macroquad::math::Vec2;

/// A frame that took longer than this is a stall, and the rest of it is not made up for.
const LONGEST_FRAME_SECONDS: f32 = 1.0 / 15.0;
/// Animations start over after this long, before `f32` gets too coarse for them.
const ANIMATION_SECONDS: f32 = 3600.0;

/// Turns frames of any length into ticks of one length.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// Time for animations. It never reaches the rules.
    pub seconds: f32,
    /// Time that has passed but not been flown, in ticks: always less than one between frames.
    owed: f32,
    held: Input,
    /// Presses that no tick has seen yet.
    tapped: Input,
}

impl Clock {
    /// Begins an attempt. Half a tick in hand keeps a 60 Hz screen's jitter from making frames
    /// with two ticks and frames with none.
    pub fn restart(&mut self) {
        *self = Clock { seconds: self.seconds, owed: 0.5, ..Clock::default() };
    }

    /// How many ticks to run now. A slower game has fewer ticks, not different ones.
    pub fn ticks_due(&mut self, frame_seconds: f32, speed_percent: u16) -> u32 {
        let speed = f32::from(speed_percent) / 100.0;
        self.owed += steady(frame_seconds) * speed * TICKS_PER_SECOND as f32;
        let due = self.owed as u32;
        self.owed -= due as f32;
        due
    }

    /// How far the next tick has come, from 0 to 1.
    pub fn blend(&self) -> f32 {
        self.owed
    }

    /// Notes a frame's thrust. A frame may have no tick, so a new press is kept until one comes.
    pub fn hear(&mut self, thrust: Input) {
        self.tapped = thrust.new_since(self.held).or(self.tapped);
        self.held = thrust;
    }

    /// The input for one tick: what is held, or else what was tapped since the last tick.
    pub fn take_input(&mut self) -> Input {
        self.held.or(std::mem::take(&mut self.tapped))
    }

    pub fn animate(&mut self, frame_seconds: f32) {
        self.seconds = (self.seconds + steady(frame_seconds)) % ANIMATION_SECONDS;
    }
}

/// A frame's time without its extremes: the wall clock may run backwards, or skip minutes.
pub fn steady(frame_seconds: f32) -> f32 {
    if frame_seconds > 0.0 { frame_seconds.min(LONGEST_FRAME_SECONDS) } else { 0.0 }
}

/// Where to draw something between two ticks. A leap is a teleporter's work, and has no between.
pub fn between(before: Vec2, after: Vec2, blend: f32) -> Vec2 {
    if before.distance(after) > BLOCK_SIZE { after } else { before.lerp(after, blend) }
}
