//! The time that animations run by. It is not the rules' time, and can stand still.

use super::canvas::Canvas;

#[derive(Clone, Copy)]
pub struct AnimationTime {
    seconds: f32,
}

impl AnimationTime {
    /// Under reduced motion it is always 0, so nothing that runs by it can bob, spin or blink.
    pub fn new(canvas: &Canvas, seconds: f32) -> AnimationTime {
        AnimationTime { seconds: if canvas.reduced_motion { 0.0 } else { seconds } }
    }

    /// The same time, ahead by `seconds`, so that two things do not move in step.
    pub fn ahead(self, seconds: f32) -> AnimationTime {
        AnimationTime { seconds: self.seconds + seconds }
    }

    /// Counts from 0 to `frames - 1` and starts again.
    pub fn frame(self, frames_per_second: f32, frames: usize) -> usize {
        (self.seconds * frames_per_second) as usize % frames
    }

    /// Rises from 0 to 1 once every `period` seconds.
    pub fn ramp(self, period: f32) -> f32 {
        (self.seconds / period).fract()
    }

    /// Swings from 1 to 0 and back once every `period` seconds.
    pub fn swing(self, period: f32) -> f32 {
        (self.ramp(period) * 2.0 - 1.0).abs()
    }
}
