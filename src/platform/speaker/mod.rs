//! Plays what the game wants heard.
//!
//! Each kind of `Speaker` has `new()`, and `update(&Mix, &[Sound])` to call once a frame with the
//! sounds that begin in it. Neither ever waits: the synthesiser runs outside of the frame.

#[cfg(not(any(target_arch = "wasm32", no_alsa)))]
mod desktop;
#[cfg(not(any(target_arch = "wasm32", no_alsa)))]
mod device;
#[cfg(no_alsa)]
mod silent;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(any(target_arch = "wasm32", no_alsa)))]
pub use desktop::Speaker;
#[cfg(no_alsa)]
pub use silent::Speaker;
#[cfg(target_arch = "wasm32")]
pub use web::Speaker;
