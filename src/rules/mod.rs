//! The rules of the game. No window, clock, file or sound in here.

mod input;

pub use input::Input;
