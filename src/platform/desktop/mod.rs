//! The desktop: Linux, Windows and macOS.

mod display;
pub mod files;
mod pacer;
mod storage;
mod task;

#[cfg_attr(all(target_os = "linux", not(feature = "gamepad")), path = "no_gamepads.rs")]
mod gamepads;

pub use display::open;
pub use storage::Storage;
pub use task::Task;

use super::devices::Gamepad;
use super::events::WindowEvent;
use super::{Feedback, Request, SystemPreferences};
use gamepads::Gamepads;
use macroquad::miniquad::window;
use pacer::Pacer;
use std::io::Write;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// macroquad can wait for input, but not also for a timer or a gamepad. So an idle game sleeps,
/// too briefly to be felt.
const IDLE_SLEEP: Duration = Duration::from_millis(50);

/// The desktop's part of a window.
pub struct Host {
    pacer: Pacer,
    gamepads: Gamepads,
    results: Vec<WindowEvent>,
    is_fullscreen: bool,
    /// The last status that was printed, if `MOONTAXI_STATUS` asks for them.
    status: Option<String>,
}

impl Host {
    pub fn new() -> Host {
        Host {
            pacer: Pacer::new(),
            gamepads: Gamepads::new(),
            results: Vec::new(),
            is_fullscreen: false,
            status: std::env::var_os("MOONTAXI_STATUS").map(|_| String::new()),
        }
    }

    /// Call this at the end of each frame.
    pub fn pace(&mut self, is_idle: bool) {
        if is_idle {
            std::thread::sleep(IDLE_SLEEP);
        } else {
            self.pacer.keep_time();
        }
    }

    pub fn carry_out(&mut self, request: &Request) {
        match request {
            Request::ToggleFullscreen => {
                self.is_fullscreen = !self.is_fullscreen;
                window::set_fullscreen(self.is_fullscreen);
            }
            Request::Copy(text) => {
                window::clipboard_set(text);
                // miniquad's clipboard does nothing on macOS.
                self.results.push(WindowEvent::Copied(!cfg!(target_os = "macos")));
            }
            Request::Paste => {
                let text = window::clipboard_get().unwrap_or_default();
                self.results.push(WindowEvent::Received(text.into_bytes()));
            }
            Request::PickFile | Request::TextBox { .. } => {}
        }
    }

    /// What has come of the requests.
    pub fn take_results(&mut self) -> Vec<WindowEvent> {
        std::mem::take(&mut self.results)
    }

    /// Tells the world outside the picture what state the game is in.
    pub fn report(&mut self, feedback: &Feedback) {
        if let Some(status) = self.status.as_mut().filter(|status| **status != feedback.status) {
            status.clone_from(&feedback.status);
            let _ = writeln!(std::io::stderr(), "{status}"); // the reader may have gone
        }
    }

    pub fn gamepad(&mut self) -> Gamepad {
        self.gamepads.read()
    }

    pub fn rumble(&mut self, strength: f32) {
        self.gamepads.rumble(strength);
    }

    /// The window's pixels to a point.
    pub fn density(&self) -> f32 {
        window::dpi_scale()
    }
}

/// Seconds since some moment early in this run. macroquad's clock is the wall clock, which can
/// run backwards, and on the web counts only whole milliseconds.
pub fn now() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64()
}

/// Only a browser passes on more than the language.
pub fn system_preferences() -> SystemPreferences {
    SystemPreferences { locale: sys_locale::get_locale().unwrap_or_default(), ..Default::default() }
}

/// What to send to a friend for a share `code`: a link on the web, and here the code itself.
pub fn link_to(code: &str) -> String {
    code.to_owned()
}
