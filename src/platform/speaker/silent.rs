//! The speaker of a Linux machine that had no ALSA library when the game was built.

use std::io::{Write, stderr};

use crate::sound::{Mix, Sound};

pub struct Speaker;

impl Speaker {
    pub fn new() -> Self {
        let _ = writeln!(stderr(), "moontaxi: built without libasound.so.2, so there is no sound");
        Self
    }

    pub fn update(&mut self, _mix: &Mix, _sounds: &[Sound]) {}
}
