//! Turns the game into pictures. Nothing here changes the game.
//!
//! Start with [`world()`], which draws a level in flight, and the grid blit in `cells.rs`.
//! Everything is drawn on a [`Canvas`]: a list of rectangles cut from one image, the atlas.

mod animation;
mod atlas;
mod backdrop;
mod banner;
mod canvas;
mod cells;
pub mod cues;
mod edge;
mod effects;
pub mod font;
mod hud;
mod inspect;
mod movers;
pub mod palette;
mod parade;
mod particles;
mod parts;
mod path;
mod preview;
pub mod race;
mod remarks;
mod scenery;
mod stands;
mod stops;
mod taxi;
mod walls;
mod widgets;
mod world;

#[cfg(test)]
mod photo;
#[cfg(test)]
mod tests;

pub use atlas::Sprite;
pub use backdrop::backdrop;
pub use banner::{banner, headline};
pub use canvas::{Canvas, Quad, SCREEN, around, inset};
pub use cells::{cell, grid};
pub use cues::cues;
pub use effects::Effects;
pub use font::Align;
pub use hud::{ShiftTotals, hud};
pub use inspect::inspect;
pub use movers::tracks;
pub use parade::parade;
pub use path::path;
pub use preview::preview;
pub use scenery::SceneryCache;
pub use stands::{Stand, stands};
pub use stops::look_of;
pub use taxi::Ghost;
pub use world::{Scene, TaxiPose, world};
