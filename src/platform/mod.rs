//! Window, devices, sound and storage: the only code that knows the desktop from the web.
//!
//! `desktop` and `web` offer the same names, and one of the two is compiled as `host`.
//! Everything else in here is shared by both.

mod devices;
mod events;
mod feedback;
mod renderer;
mod speaker;
mod viewport;
mod window;

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod host;

pub use feedback::{Feedback, Request};
pub use host::{Storage, Task, files, link_to, now, system_preferences, today};
pub use window::{NoDisplay, Window};

/// Whether the game runs in a browser, where there are downloads and links in place of files.
pub const IS_WEB: bool = cfg!(target_arch = "wasm32");

/// Why [`Storage`] did not do as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// The disk, or the browser's allowance for this site, is used up.
    Full,
    /// It is read-only, forbidden or missing.
    Blocked,
}

/// What the player has told their system or browser.
#[derive(Default)]
pub struct SystemPreferences {
    /// The language and region, such as `de-AT`.
    pub locale: String,
    pub reduced_motion: bool,
    pub high_contrast: bool,
    /// The main way to point is a finger.
    pub touch: bool,
}
