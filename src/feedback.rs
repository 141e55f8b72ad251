//! All that the game gives back in a frame besides its picture. The platform acts on it, and
//! tests read it.

use crate::bindings::Bindings;
use crate::sound::{Mix, Sound};

/// One frame's worth of output, and what the devices should mean in the next.
#[derive(Clone, Debug, Default)]
pub struct Feedback {
    /// The sounds that begin in this frame.
    pub(crate) sounds: Vec<Sound>,
    pub(crate) mix: Mix,
    /// The strength of a gamepad pulse that begins in this frame, from 0 (none) to 1.
    pub(crate) rumble: f32,
    pub(crate) bindings: Bindings,
    /// The player is flying, or about to: touch screens show the flight buttons.
    pub(crate) flying: bool,
    /// Letters and Space are text now, not actions.
    pub(crate) typing: bool,
    /// Nothing moves, so a few updates a second will do until the player does something.
    pub(crate) idle: bool,
    pub(crate) toggle_fullscreen: bool,
    /// The game's state as a line of `key=value` words, for tests that drive the real window.
    pub(crate) status: String,
    /// What a screen reader should say. It is spoken when it changes.
    pub(crate) announcement: String,
}
