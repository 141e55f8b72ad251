//! Opens the desktop's sound device, and notices quietly when there is none.
//!
//! quad-snd returns no errors. Its own thread panics when the device is missing or goes away,
//! and from then on every call prints a complaint. So we listen for that panic.

use std::panic;
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use quad_snd::AudioContext;

static WORKING: Mutex<bool> = Mutex::new(false);

/// An open sound device, until it fails.
pub struct SoundDevice(AudioContext);

impl SoundDevice {
    pub fn open() -> Option<Self> {
        static HUSH: Once = Once::new();
        HUSH.call_once(|| {
            hush_alsa();
            hush_panics();
        });
        *working() = true;
        // On macOS the panic comes from this very call.
        panic::catch_unwind(AudioContext::new).ok().map(Self)
    }

    /// Does `work` and returns true, or returns false if the device has failed.
    pub fn with(&self, work: impl FnOnce(&AudioContext)) -> bool {
        // While we hold the lock, a failing thread waits in the hook and still takes messages.
        let working = working();
        if *working {
            work(&self.0);
        }
        *working
    }
}

fn working() -> MutexGuard<'static, bool> {
    WORKING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn hush_panics() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        // quad-snd's drivers are alsa_snd.rs, wasapi_snd.rs and coreaudio_snd.rs.
        if panic.location().is_some_and(|place| place.file().ends_with("_snd.rs")) {
            *working() = false;
        } else {
            usual_hook(panic);
        }
    }));
}

/// Left to itself, ALSA prints a dozen lines about a missing sound card.
fn hush_alsa() {
    #[cfg(target_os = "linux")]
    {
        unsafe extern "C" {
            fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
        }
        extern "C" fn ignore() {}
        // SAFETY: ALSA only stores the pointer. It calls it with arguments, which a C function
        // is free not to read.
        unsafe { snd_lib_error_set_handler(ignore) };
    }
}
