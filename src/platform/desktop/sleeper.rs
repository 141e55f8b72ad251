//! Lets an idle game sleep, and wakes it for the player.
//!
//! macroquad only looks for input after drawing a frame. A graphics card draws twenty a second
//! without noticing, but an X server often has none, so there we look for ourselves.

use std::thread::sleep;
use std::time::Duration;
use x11::Connection;

/// A sleep that nothing can cut short must be too brief to be felt.
const BLIND_SLEEP: Duration = Duration::from_millis(40);
/// One that input can cut short is made of this many naps.
const NAPS: u32 = 20;
const NAP: Duration = Duration::from_millis(10);

pub struct Sleeper {
    x11: Option<Connection>,
}

impl Sleeper {
    /// Call this with the window open.
    pub fn new() -> Sleeper {
        Sleeper { x11: Connection::of_window() }
    }

    /// Sleeps for up to a fifth of a second. The X server knows nothing of gamepads.
    pub fn doze(&self, has_gamepad: bool) {
        let Some(x11) = self.x11.as_ref().filter(|_| !has_gamepad) else {
            return sleep(BLIND_SLEEP);
        };
        for _ in (0..NAPS).take_while(|_| !x11.has_events()) {
            sleep(NAP);
        }
    }
}

#[cfg(target_os = "linux")]
mod x11 {
    use macroquad::miniquad::native::module::Module;
    use std::ffi::{c_int, c_void};

    /// The window's connection to its X server.
    pub struct Connection {
        display: *mut c_void,
        count_events: unsafe extern "C" fn(*mut c_void) -> c_int,
        /// Keeps `count_events` loaded.
        _library: Module,
    }

    impl Connection {
        /// `None` on Wayland. miniquad keeps the connection to itself, but OpenGL knows it too.
        pub fn of_window() -> Option<Connection> {
            let (gl, x11) = (Module::load("libGL.so.1").ok()?, Module::load("libX11.so.6").ok()?);
            let current_display: extern "C" fn() -> *mut c_void =
                gl.get_symbol("glXGetCurrentDisplay").ok()?;
            let display = Some(current_display()).filter(|display| !display.is_null())?;
            let count_events = x11.get_symbol("XPending").ok()?;
            Some(Connection { display, count_events, _library: x11 })
        }

        pub fn has_events(&self) -> bool {
            // SAFETY: the connection is open for as long as the game runs, and on this thread.
            unsafe { (self.count_events)(self.display) > 0 }
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod x11 {
    /// There is none.
    pub enum Connection {}

    impl Connection {
        pub fn of_window() -> Option<Connection> {
            None
        }

        pub fn has_events(&self) -> bool {
            match *self {}
        }
    }
}
