//! Turns the game into pictures. Nothing here changes the game.

mod atlas;
mod canvas;
pub mod font;
pub mod palette;
#[cfg(test)]
mod photo;
mod widgets;

pub use atlas::Sprite;
pub use canvas::{Canvas, Quad};
pub use font::Align;
