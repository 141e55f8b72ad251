//! MoonTaxi: fly a taxi through lunar gravity, land gently, pick up the guest, deliver them.
#![allow(dead_code, unused_imports)]

mod autopilot;
mod bindings;

mod controls;
mod feedback;

mod draw;

mod formats;

mod platform;
pub use platform::{NoDisplay, Window};

mod rules;

mod sound;

mod text;

pub use autopilot::{Failure, Style, solve};
pub use formats::{Flight, FlightError, LevelError};
pub use rules::{Attempt, Events, Input, Level, tick};
