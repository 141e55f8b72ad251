//! Takes the place of `gamepads.rs` on Linux without the `gamepad` feature, which needs libudev-dev.

use crate::platform::devices::Gamepad;

pub struct Gamepads;

impl Gamepads {
    pub fn new() -> Gamepads {
        Gamepads
    }

    pub fn read(&mut self) -> Gamepad {
        Gamepad::default()
    }

    pub fn rumble(&mut self, _strength: f32) {}
}
