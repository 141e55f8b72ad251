//! The game's window, or its canvas on a web page: controls come out, pictures and feedback go in.

use super::Feedback;
use super::devices::Devices;
use super::events::Listener;
use super::host::{self, Host};
use super::renderer::{MAX_QUADS, Renderer};
use super::speaker::Speaker;
use super::viewport::Viewport;
use crate::draw::{Canvas, Quad, SCREEN};
use crate::input::{Controls, Device};
use crate::sound::SpeechQueue;
use macroquad::conf::Conf;
use macroquad::math::Vec2;
use macroquad::miniquad;
use macroquad::window::next_frame;
use std::fmt;

/// There is no screen to play on. Holds the cause.
#[derive(Debug)]
pub struct NoDisplay(pub(super) String);

impl fmt::Display for NoDisplay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot open a window: {}", self.0)
    }
}

impl std::error::Error for NoDisplay {}

/// Everything between the game and the player: screen, speaker and input devices.
pub struct Window {
    host: Host,
    listener: Listener,
    devices: Devices,
    canvas: Canvas,
    renderer: Renderer,
    speaker: Speaker,
    speech: SpeechQueue,
    /// When the controls were last read, in seconds.
    read_at: f64,
    viewport: Viewport,
    /// What an idle game drew last, to notice when that picture will do again.
    idle_picture: Option<Vec<Quad>>,
}

impl Window {
    /// Opens the window and runs `play` in it.
    ///
    /// # Errors
    /// If there is no display, or it has no OpenGL.
    pub fn open(play: impl Future<Output = ()> + 'static) -> Result<(), NoDisplay> {
        host::open(Box::pin(play))
    }

    /// The window that [`Window::open`] opened. Call this once, inside `play`.
    #[expect(clippy::new_without_default, reason = "it needs an open window")]
    pub fn new() -> Window {
        let canvas = Canvas::new();
        let has_touch = host::system_preferences().touch;
        Window {
            host: Host::new(),
            listener: Listener::new(),
            devices: Devices::new(if has_touch { Device::Touch } else { Device::Keyboard }),
            renderer: Renderer::new(canvas.atlas_image()),
            canvas,
            speaker: Speaker::new(),
            speech: SpeechQueue::default(),
            read_at: host::now(),
            viewport: Viewport::new(SCREEN.size()),
            idle_picture: None,
        }
    }

    /// What the player did since the last call.
    pub fn controls(&mut self) -> Controls {
        for event in self.listener.take_events().into_iter().chain(self.host.take_results()) {
            self.devices.on_event(event);
        }
        self.devices.set_gamepads(self.host.gamepads());
        let now = host::now();
        let delta_time = (now - self.read_at) as f32;
        self.read_at = now;
        self.viewport = self.measure_viewport();
        self.devices.read(delta_time, self.viewport)
    }

    /// An empty canvas for this frame's picture.
    pub fn canvas(&mut self) -> &mut Canvas {
        self.canvas.clear();
        &mut self.canvas
    }

    /// Shows the canvas, acts on the `feedback`, and waits until the next frame is due.
    pub async fn present(&mut self, feedback: &Feedback) {
        self.act_on(feedback);
        self.devices.draw_touch_controls(&mut self.canvas);
        let is_same_picture = self.is_same_picture(feedback.idle);
        if !is_same_picture {
            self.renderer.draw(&self.canvas);
        }
        self.renderer.show(&self.canvas, self.viewport);
        let has_settled = self.devices.are_still() && self.viewport == self.measure_viewport();
        self.host.pace(is_same_picture && has_settled);
        next_frame().await;
    }

    /// Whether the last picture will do again. Only an idle game's are worth comparing.
    fn is_same_picture(&mut self, idle: bool) -> bool {
        let picture = idle.then(|| [self.canvas.quads(), self.canvas.interface_quads()].concat());
        let last = std::mem::replace(&mut self.idle_picture, picture);
        idle && last == self.idle_picture
    }

    fn act_on(&mut self, feedback: &Feedback) {
        let sounds = self.speech.due(&feedback.sounds, self.read_at);
        self.speaker.update(&self.speech.duck(feedback.mix, self.read_at), &sounds);
        if feedback.rumble > 0.0 && self.devices.in_use() == Device::Gamepad {
            self.host.rumble(feedback.rumble.min(1.0));
        }
        for request in self.devices.take_requests().iter().chain(&feedback.requests) {
            self.host.carry_out(request);
        }
        self.devices.adapt_to(feedback);
        self.host.report(feedback);
    }

    fn measure_viewport(&self) -> Viewport {
        let size = Vec2::from(miniquad::window::screen_size());
        match self.devices.in_use() {
            Device::Touch => Viewport::for_touch(size, self.host.density()),
            Device::Keyboard | Device::Gamepad => Viewport::new(size),
        }
    }
}

/// The settings that the desktop's window and the web's have in common.
pub(super) fn settings() -> Conf {
    Conf {
        miniquad_conf: miniquad::conf::Conf {
            window_title: "MoonTaxi".into(),
            window_width: SCREEN.w as i32,
            window_height: SCREEN.h as i32,
            window_resizable: true,
            high_dpi: true,
            fullscreen: false,
            sample_count: 1,
            icon: None,
            platform: Default::default(),
        },
        update_on: None,
        default_filter_mode: miniquad::FilterMode::Linear,
        draw_call_vertex_capacity: 4 * MAX_QUADS + 1, // macroquad warns of a full one
        draw_call_index_capacity: 6 * MAX_QUADS + 1,
    }
}
