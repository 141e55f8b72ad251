//! The window's events, queued in the order in which they happened.

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use std::collections::VecDeque;

/// Something that happened to the window. Places are in the window's pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    KeyDown(KeyCode, KeyMods),
    KeyUp(KeyCode),
    Character(char, KeyMods),
    MouseMove(Vec2),
    MouseDown(MouseButton, Vec2),
    MouseUp(MouseButton),
    Touch(TouchPhase, u64, Vec2),
    FocusLost,
    /// See `Controls::received`.
    Received(Vec<u8>),
    /// See `Controls::answer`.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page asks"))]
    Answer(String),
}

/// The events that the game has not seen yet.
#[derive(Default)]
pub struct Events(pub(super) VecDeque<Event>);

impl Events {
    pub fn push(&mut self, event: Event) {
        self.0.push_back(event);
    }
}

/// macroquad's `is_key_down` and its kin know nothing of order or focus, so we listen ourselves.
impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        self.push(Event::KeyDown(key, modifiers));
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        self.push(Event::KeyUp(key));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        self.push(Event::Character(character, modifiers));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(Event::MouseMove(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.push(Event::MouseDown(button, vec2(x, y)));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _x: f32, _y: f32) {
        self.push(Event::MouseUp(button));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.push(Event::Touch(phase, id, vec2(x, y)));
    }

    fn window_minimized_event(&mut self) {
        self.push(Event::FocusLost);
    }
}
