//! Plays what the game wants heard.

use crate::sound::{Mix, Sound};

/// The sound device, or silence where there is none.
pub struct Speaker;

impl Speaker {
    pub fn new() -> Self {
        Self
    }

    /// Call once a frame with the sounds that begin in it.
    pub fn update(&mut self, _mix: &Mix, _sounds: &[Sound]) {}
}
