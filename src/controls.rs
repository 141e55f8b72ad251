//! What the player did since the last frame, in the game's own words: actions and a pointer,
//! never key codes. The platform fills this in, and tests make it up.

use crate::rules::Input;
use macroquad::math::{Rect, Vec2};

/// Something the player can ask for, with whatever device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Up,
    Down,
    Left,
    Right,
    /// Enter, Space, or a gamepad's lower button.
    Confirm,
    /// Escape, or a gamepad's right button.
    Back,
    Pause,
    Retry,
    Mute,
    /// F1: show hit boxes and forces.
    Inspect,
    /// Full stop: one tick, while paused.
    Step,
    /// Plus or Page Up.
    Faster,
    /// Minus or Page Down.
    Slower,
    /// Tab.
    Next,
    /// Shift+Tab.
    Previous,
    /// Backspace or Delete.
    Erase,
    /// Ctrl+Z.
    Undo,
    /// Ctrl+Y or Ctrl+Shift+Z.
    Redo,
    /// Ctrl+S.
    Save,
    /// Ctrl+C.
    Copy,
    /// F2: from the editor into its level, and back.
    TestFlight,
}

/// A set of [`Action`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Actions(u32);

impl Actions {
    pub fn add(&mut self, action: Action) {
        self.0 |= 1 << action as u32;
    }

    pub fn has(self, action: Action) -> bool {
        self.0 & (1 << action as u32) != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The actions that are in either set.
    pub fn with(self, other: Actions) -> Actions {
        Actions(self.0 | other.0)
    }

    pub fn without(self, other: Actions) -> Actions {
        Actions(self.0 & !other.0)
    }
}

impl FromIterator<Action> for Actions {
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Actions {
        let mut set = Actions::default();
        actions.into_iter().for_each(|action| set.add(action));
        set
    }
}

/// The kind of device that was used last, which is the one that prompts speak of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Gamepad,
    Touch,
}

/// The mouse, or a finger that is not on an on-screen button.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    /// In the 640x480 game's pixels, whatever the window's size.
    pub at: Vec2,
    pub moved: bool,
    /// Went down in this frame.
    pub pressed: bool,
    /// Is down, or was at some time in this frame.
    pub held: bool,
    /// The same for the right mouse button.
    pub other_held: bool,
}

impl Pointer {
    pub fn clicks(self, area: Rect) -> bool {
        self.pressed && area.contains(self.at)
    }
}

/// One frame's worth of input.
#[derive(Clone, Debug, Default)]
pub struct Controls {
    /// Wall-clock time since the last frame: may be zero, or minutes.
    pub(crate) seconds: f32,
    /// The jets asked for. A tap shorter than a frame shows here for one frame.
    pub(crate) thrust: Input,
    /// Actions that began in this frame.
    pub(crate) pressed: Actions,
    /// `pressed`, plus the repeats of whatever is held down: for menus and cursors.
    pub(crate) repeated: Actions,
    pub(crate) held: Actions,
    pub(crate) pointer: Pointer,
    pub(crate) device: Device,
    /// The name of a key that went down, for rebinding.
    pub(crate) key: Option<&'static str>,
    /// Printable characters typed.
    pub(crate) typed: String,
    /// A level, code or link that was pasted, opened as a file, or put after the page's `#`.
    pub(crate) received: Option<Vec<u8>>,
    /// What was entered in the browser's text box, see `platform::ask`.
    pub(crate) answer: Option<String>,
    /// The window lost the focus, the tab was hidden, or the gamepad in use was unplugged.
    /// A browser tab that is closed gives no other warning, so this is a moment to save.
    pub(crate) interrupted: bool,
    /// The window is being closed, and this is its last frame.
    pub(crate) closing: bool,
}

impl Controls {
    pub(crate) fn pressed(&self, action: Action) -> bool {
        self.pressed.has(action)
    }
}
