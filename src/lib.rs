//! MoonTaxi: fly a taxi through lunar gravity, land gently, pick up the guest, deliver them.
#![allow(dead_code, unused_imports)]

mod controls;

mod draw;

mod formats;

mod platform;

mod rules;

mod sound;

mod text;

pub use formats::{Flight, FlightError, LevelError};
pub use rules::{Attempt, Events, Input, Level, tick};
