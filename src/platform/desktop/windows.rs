//! What a window on Windows needs and macroquad does not do.

use macroquad::input::{
    MouseButton, is_mouse_button_down, is_mouse_button_pressed, is_mouse_button_released,
};

#[cfg(target_arch = "aarch64")]
compile_error!("macroquad gets no input on ARM: build with --target x86_64-pc-windows-msvc");

// Windows checks a window's handle itself, so any number is safe to pass.
#[link(name = "user32")]
#[link(name = "shell32")]
unsafe extern "system" {
    safe fn GetActiveWindow() -> isize;
    safe fn SetCapture(window: isize) -> isize;
    safe fn ReleaseCapture() -> i32;
    safe fn DragAcceptFiles(window: isize, accept: i32);
    safe fn FreeConsole() -> i32;
    fn GetConsoleProcessList(ids: *mut u32, length: u32) -> u32;
}

/// Call this once the window is open.
pub fn set_up() {
    macroquad::miniquad::window::set_ime_enabled(false); // or W A S D open its pop-up
    DragAcceptFiles(GetActiveWindow(), 0); // macroquad aborts on a dropped folder
    // SAFETY: there is room for the one id that is asked for.
    let console_users = unsafe { GetConsoleProcessList(&mut 0, 1) };
    if console_users == 1 {
        FreeConsole(); // it was opened by a double click, just for us
    }
}

/// Call this in each frame, to hear of a mouse button that is released outside the window.
pub fn capture_mouse() {
    let buttons = [MouseButton::Left, MouseButton::Right];
    let is_held = buttons.into_iter().any(is_mouse_button_down);
    if is_held && buttons.into_iter().any(is_mouse_button_pressed) {
        SetCapture(GetActiveWindow());
    } else if !is_held && buttons.into_iter().any(is_mouse_button_released) {
        ReleaseCapture();
    }
}
