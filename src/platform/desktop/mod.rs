//! The desktop: Linux, Windows and macOS.

mod display;
pub mod files;
mod pacer;
mod sleeper;
mod storage;

#[cfg_attr(all(target_os = "linux", not(feature = "gamepad")), path = "no_gamepads.rs")]
mod gamepads;

pub use display::open;
pub use storage::Storage;

use super::devices::Gamepad;
use super::events::{self, Listener, WindowEvent};
use crate::controls::Device;
use gamepads::Gamepads;
use macroquad::input::{self, utils};
use macroquad::miniquad::{Context, window};
use pacer::Pacer;
use sleeper::Sleeper;
use std::cell::Cell;
use std::io::Write;
use std::sync::LazyLock;
use std::time::Instant;

thread_local! {
    static WANTS_PASTE: Cell<bool> = const { Cell::new(false) };
}

/// The desktop's part of a window.
pub struct Host {
    /// Our number among those who listen to macroquad's events.
    subscriber: usize,
    pacer: Pacer,
    sleeper: Sleeper,
    gamepads: Gamepads,
    has_gamepad: bool,
    is_fullscreen: bool,
    reports_status: bool,
}

impl Host {
    pub fn new() -> Host {
        input::prevent_quit(); // the game gets a frame to save in, and then ends by itself
        Host {
            subscriber: utils::register_input_subscriber(),
            pacer: Pacer::new(),
            sleeper: Sleeper::new(),
            gamepads: Gamepads::new(),
            has_gamepad: false,
            is_fullscreen: false,
            reports_status: std::env::var_os("MOONTAXI_STATUS").is_some(),
        }
    }

    /// The graphics card.
    pub fn graphics(&mut self) -> &mut Context {
        // SAFETY: this is the window's thread, and no other macroquad function runs while we draw.
        unsafe { macroquad::window::get_internal_gl() }.quad_context
    }

    /// Shows this frame when it is due, and hears what happened before the next.
    pub async fn next_frame(&mut self, _idle: bool) {
        self.pacer.keep_time();
        macroquad::window::next_frame().await;
        utils::repeat_all_miniquad_input(&mut Listener(|| {}), self.subscriber);
        if input::is_quit_requested() {
            events::note(WindowEvent::Closing);
        }
    }

    /// Sleeps through the time in which an idle game has nothing to do.
    pub fn doze(&mut self) {
        self.sleeper.doze(self.has_gamepad);
    }

    /// The oldest event that has not been taken yet.
    pub fn next_event(&mut self) -> Option<WindowEvent> {
        let paste =
            || WindowEvent::Received(window::clipboard_get().unwrap_or_default().into_bytes());
        events::take().or_else(|| WANTS_PASTE.take().then(paste))
    }

    pub fn gamepad(&mut self) -> Gamepad {
        let gamepad = self.gamepads.read();
        self.has_gamepad = gamepad.connected > 0;
        gamepad
    }

    pub fn rumble(&mut self, strength: f32) {
        self.gamepads.rumble(strength);
    }

    /// The window's pixels to a point.
    pub fn density(&self) -> f32 {
        window::dpi_scale()
    }

    pub fn toggle_fullscreen(&mut self) {
        self.is_fullscreen = !self.is_fullscreen;
        window::set_fullscreen(self.is_fullscreen);
    }

    /// Tells a test what state the game is in.
    pub fn report(&self, status: &str) {
        if self.reports_status {
            let _ = writeln!(std::io::stderr(), "{status}"); // the reader may have gone
        }
    }
}

/// The device that prompts speak of until the player has used one.
pub fn first_device() -> Device {
    Device::Keyboard
}

/// Has a screen reader say `text`. Only a web page has a way to.
pub fn announce(_text: &str) {}

/// Seconds since some moment early in this run. Never goes backwards.
pub fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// The player's language and region, such as `de-AT`.
pub fn locale() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

/// Whether the player has asked for less motion. Only a browser passes that on.
pub fn prefers_reduced_motion() -> bool {
    false
}

/// Whether the player has asked for more contrast. Only a browser passes that on.
pub fn prefers_contrast() -> bool {
    false
}

/// Puts `text` on the clipboard.
pub fn copy(text: &str) {
    if display::is_open() {
        window::clipboard_set(&text.replace('\0', ""));
    }
}

/// Asks for the clipboard's text, which arrives as `Controls::received`.
pub fn request_paste() {
    WANTS_PASTE.set(true);
}

/// Opens the browser's own text box and returns true; the text arrives as `Controls::answer`.
/// A desktop has none, so there the game must take typed characters itself.
pub fn ask(_title: &str, _initial: &str) -> bool {
    false
}

/// Has the browser save `text` as a file. On a desktop, use [`files`].
pub fn download(_name: &str, _text: &str) {}

/// Has the browser ask for a file, which arrives as `Controls::received`.
pub fn pick_file() {}

/// What to send to a friend for a share `code`: a link on the web, and here the code itself.
pub fn link_to(code: &str) -> String {
    code.to_owned()
}
