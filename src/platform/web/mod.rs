//! The browser. Each function does what its namesake in `desktop` describes, by asking the page.

mod page;
mod stage;
mod storage;

pub use stage::open;
pub use storage::Storage;

use super::devices::Gamepad;
use super::events::{self, WindowEvent};
use crate::controls::Device;
use macroquad::miniquad::{Context, window};
use page::*;

/// A page has no files. With these, the rest of the game need not know.
pub mod files {
    use std::io::{ErrorKind, Result};
    use std::path::Path;

    pub fn read_limited(_path: &Path, _max: usize) -> Result<Vec<u8>> {
        Err(ErrorKind::Unsupported.into())
    }

    pub fn write_atomically(_path: &Path, _bytes: &[u8]) -> Result<()> {
        Err(ErrorKind::Unsupported.into())
    }
}

/// The page's part of a window. Most of its state is on the other side.
pub struct Host {
    graphics: Box<Context>,
}

impl Host {
    pub fn new() -> Host {
        Host { graphics: window::new_rendering_backend() }
    }

    pub fn graphics(&mut self) -> &mut Context {
        &mut *self.graphics
    }

    /// The browser paces the frames, and need only be told when fewer will do.
    pub async fn next_frame(&mut self, idle: bool) {
        if idle {
            page_rest();
        }
        stage::next_frame().await;
    }

    /// A page must not sleep. It has had its rest before this frame.
    pub fn doze(&mut self) {}

    pub fn next_event(&mut self) -> Option<WindowEvent> {
        events::take()
            .or_else(|| collect(page_received()).map(WindowEvent::Received))
            .or_else(|| collect_text(page_answer()).map(WindowEvent::Answer))
    }

    pub fn gamepad(&mut self) -> Gamepad {
        let mut gamepad = Gamepad::default();
        page_gamepad(&mut gamepad);
        gamepad
    }

    pub fn rumble(&mut self, strength: f32) {
        page_rumble(strength);
    }

    /// macroquad's figure is from the start, and zooming or another monitor changes it.
    pub fn density(&self) -> f32 {
        page_density()
    }

    pub fn toggle_fullscreen(&mut self) {
        page_toggle_fullscreen();
    }

    pub fn report(&self, status: &str) {
        page_report(status.as_ptr(), status.len());
    }
}

fn matches_media(query: &str) -> bool {
    page_matches(query.as_ptr(), query.len())
}

pub fn first_device() -> Device {
    if matches_media("(pointer: coarse)") { Device::Touch } else { Device::Keyboard }
}

pub fn announce(text: &str) {
    page_announce(text.as_ptr(), text.len());
}

pub fn now() -> f64 {
    page_now()
}

pub fn locale() -> String {
    collect_text(page_locale()).unwrap_or_default()
}

pub fn prefers_reduced_motion() -> bool {
    matches_media("(prefers-reduced-motion: reduce)")
}

pub fn prefers_contrast() -> bool {
    matches_media("(prefers-contrast: more)")
}

/// Where the browser forbids it, the page shows the text to be copied by hand.
pub fn copy(text: &str) {
    page_copy(text.as_ptr(), text.len());
}

/// A page may not read the clipboard unasked, so it shows a box to paste into.
pub fn request_paste() {
    page_request_paste();
}

pub fn ask(title: &str, initial: &str) -> bool {
    page_ask(title.as_ptr(), title.len(), initial.as_ptr(), initial.len());
    true
}

pub fn download(name: &str, text: &str) {
    page_download(name.as_ptr(), name.len(), text.as_ptr(), text.len());
}

pub fn pick_file() {
    page_pick_file();
}

pub fn link_to(code: &str) -> String {
    collect_text(page_address()).unwrap_or_default() + "#" + code
}
