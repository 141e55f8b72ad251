//! Takes the place of `gamepads.rs` on Linux without the `gamepad` feature, which needs libudev-dev.

use crate::platform::devices::GamepadStates;

pub struct Gamepads;

impl Gamepads {
    pub fn new() -> Gamepads {
        Gamepads
    }

    pub fn read(&mut self) -> GamepadStates {
        GamepadStates::default()
    }

    pub fn rumble(&mut self, _strength: f32) {}
}
