//! The window's events, in the order in which they happened.
//!
//! macroquad's `is_key_down` and its kin tell nothing of order or of a lost focus, so we have it
//! repeat its events to us.

use macroquad::input::{self, utils};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// Something that happened to the window. Positions are in the window's pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum WindowEvent {
    KeyDown(KeyCode, KeyMods),
    KeyUp(KeyCode),
    Character(char, KeyMods),
    MouseMove(Vec2),
    MouseDown(MouseButton, Vec2),
    MouseUp(MouseButton),
    Touch(TouchPhase, u64, Vec2),
    FocusLost,
    Closing,
    /// The browser's Back.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page has it"))]
    WentBack,
    // The results of a `Request`: see the fields of `Controls` with these names.
    Received(Vec<u8>),
    Copied(bool),
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page asks"))]
    EnteredText(String),
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page offers it"))]
    ExportAsked,
}

pub struct Listener {
    /// Our number among those who listen to macroquad's events.
    subscriber: usize,
    events: Vec<WindowEvent>,
}

impl Listener {
    pub fn new() -> Listener {
        input::prevent_quit(); // the game gets a frame to save in, and then ends by itself
        input::simulate_mouse_with_touch(false);
        Listener { subscriber: utils::register_input_subscriber(), events: Vec::new() }
    }

    /// What has happened since the last call.
    pub fn take_events(&mut self) -> Vec<WindowEvent> {
        utils::repeat_all_miniquad_input(self, self.subscriber);
        input::clear_input_queue(); // or macroquad would keep every typed character for ever
        if input::is_quit_requested() {
            self.events.push(WindowEvent::Closing);
        }
        std::mem::take(&mut self.events)
    }
}

impl EventHandler for Listener {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        self.events.push(WindowEvent::KeyDown(key, modifiers));
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        self.events.push(WindowEvent::KeyUp(key));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        self.events.push(WindowEvent::Character(character, modifiers));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(WindowEvent::MouseMove(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.events.push(WindowEvent::MouseDown(button, vec2(x, y)));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _x: f32, _y: f32) {
        self.events.push(WindowEvent::MouseUp(button));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.events.push(WindowEvent::Touch(phase, id, vec2(x, y)));
    }

    fn window_minimized_event(&mut self) {
        self.events.push(WindowEvent::FocusLost);
    }
}
