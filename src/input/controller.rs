//! What one player of several holds: half of the keyboard, or a gamepad.

use super::Actions;
use crate::rules::Input;

// The places in `Controls::controllers`.
/// W, A, S and D, or the keys that were chosen instead.
pub const LETTERS: usize = 0;
pub const ARROWS: usize = 1;
pub const FIRST_GAMEPAD: usize = 2;
/// More than can race, because systems also count pedals and gamepads that have gone.
pub const GAMEPADS: usize = 8;

/// One frame's input from one controller alone.
#[derive(Clone, Copy, Debug, Default)]
pub struct Controller {
    pub thrust: Input,
    /// Actions that began in this frame. Half of the keyboard has only the four jets.
    pub pressed: Actions,
    pub is_unplugged: bool,
}
