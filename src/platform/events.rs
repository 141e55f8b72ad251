//! The window's events, queued in the order in which they happened.

use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};
use std::cell::RefCell;
use std::collections::VecDeque;

/// Something that happened to the window. Places are in the window's pixels.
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
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a page is only ever hidden"))]
    Closing,
    /// See `Controls::received`.
    Received(Vec<u8>),
    /// See `Controls::answer`.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page asks"))]
    Answer(String),
}

thread_local! {
    static QUEUE: RefCell<VecDeque<WindowEvent>> = const { RefCell::new(VecDeque::new()) };
}

/// The oldest event that a [`Listener`] has heard and nobody has taken.
pub fn take() -> Option<WindowEvent> {
    QUEUE.with_borrow_mut(VecDeque::pop_front)
}

pub fn note(event: WindowEvent) {
    QUEUE.with_borrow_mut(|queue| queue.push_back(event));
}

/// Queues the window's events, and calls its function when a frame is due.
/// macroquad's `is_key_down` and its kin would tell us nothing of order or focus.
pub struct Listener<F>(pub F);

impl<F: FnMut()> EventHandler for Listener<F> {
    fn update(&mut self) {}

    fn draw(&mut self) {
        self.0();
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        note(WindowEvent::KeyDown(key, modifiers));
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        note(WindowEvent::KeyUp(key));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        note(WindowEvent::Character(character, modifiers));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        note(WindowEvent::MouseMove(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        note(WindowEvent::MouseDown(button, vec2(x, y)));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _x: f32, _y: f32) {
        note(WindowEvent::MouseUp(button));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        note(WindowEvent::Touch(phase, id, vec2(x, y)));
    }

    fn window_minimized_event(&mut self) {
        note(WindowEvent::FocusLost);
    }
}
