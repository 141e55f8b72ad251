//! Window, devices, sound and storage: the only code that knows the desktop from the web.
//!
//! `desktop` and `web` offer the same names, and one of the two is compiled as `host`.
//! Everything else in here is shared by both.

mod devices;
mod events;
mod renderer;
pub mod speaker;
mod viewport;
mod window;

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop/mod.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web/mod.rs")]
mod host;

pub use host::{Storage, files, locale, now, prefers_contrast, prefers_reduced_motion};
pub use host::{ask, copy, download, link_to, pick_file, request_paste};
pub use window::{NoDisplay, Window};

use std::fmt;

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

impl fmt::Display for StorageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            StorageError::Full => "the storage is full",
            StorageError::Blocked => "the storage is blocked or read-only",
        })
    }
}
