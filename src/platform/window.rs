//! The game's window, or its canvas on a web page: controls come out, pictures and feedback go in.

use super::devices::Devices;
use super::host::{self, Host};
use super::renderer::Renderer;
use super::speaker::Speaker;
use super::viewport::{PLAYFIELD, Viewport};
use crate::controls::{Controls, Device};
use crate::draw::{Canvas, Quad};
use crate::feedback::Feedback;
use macroquad::math::Vec2;
use macroquad::miniquad::{self, conf};
use std::fmt;

/// The time that passes in the frame in which the player wakes an idle game.
const WAKING_SECONDS: f32 = 1.0 / 60.0;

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
    devices: Devices,
    canvas: Canvas,
    renderer: Renderer,
    speaker: Speaker,
    /// When the controls were last read, in seconds.
    read_at: f64,
    was_idle: bool,
    idle_picture: Option<(Vec<Quad>, Viewport)>,
    status: String,
    announcement: String,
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
        let mut host = Host::new();
        let canvas = Canvas::new();
        Window {
            devices: Devices::new(host::first_device()),
            renderer: Renderer::new(host.graphics(), canvas.atlas_image(), PLAYFIELD),
            host,
            canvas,
            speaker: Speaker::new(),
            read_at: host::now(),
            was_idle: false,
            idle_picture: None,
            status: String::new(),
            announcement: String::new(),
        }
    }

    /// What the player did since the last call.
    pub fn controls(&mut self) -> Controls {
        let now = host::now();
        let mut seconds = (now - std::mem::replace(&mut self.read_at, now)) as f32;
        if self.was_idle && !self.devices.are_still() {
            seconds = seconds.min(WAKING_SECONDS); // a flight must not begin with the wait's ticks
        }
        self.devices.read(seconds, self.viewport())
    }

    /// An empty canvas for this frame's picture.
    pub fn canvas(&mut self) -> &mut Canvas {
        self.canvas.clear();
        &mut self.canvas
    }

    /// Shows the canvas, acts on the `feedback`, and waits until the next frame is due.
    pub async fn present(&mut self, feedback: &Feedback) {
        self.act_on(feedback);
        let viewport = self.viewport();
        let area = self.devices.draw_touch_buttons(&mut self.canvas, viewport);
        if !self.is_same_picture(feedback.idle, viewport) {
            self.renderer.paint(self.host.graphics(), self.canvas.quads(), area, viewport);
        }
        self.renderer.show(self.host.graphics(), viewport);

        self.was_idle = feedback.idle && self.devices.are_still();
        self.host.next_frame(self.was_idle).await;
        self.listen();
        let is_disturbed = !self.devices.are_still() || self.viewport() != viewport;
        if self.was_idle && !is_disturbed {
            self.host.doze();
        }
    }

    /// Whether the last picture will do again. Only an idle game's are worth comparing.
    fn is_same_picture(&mut self, idle: bool, viewport: Viewport) -> bool {
        let picture = idle.then(|| (self.canvas.quads().to_vec(), viewport));
        let last = std::mem::replace(&mut self.idle_picture, picture);
        idle && last == self.idle_picture
    }

    fn act_on(&mut self, feedback: &Feedback) {
        self.speaker.update(&feedback.mix, &feedback.sounds);
        if feedback.rumble > 0.0 && self.devices.in_use() == Device::Gamepad {
            self.host.rumble(feedback.rumble.min(1.0));
        }
        if self.devices.take_fullscreen_key() || feedback.toggle_fullscreen {
            self.host.toggle_fullscreen();
        }
        self.devices.adapt_to(feedback);
        if self.status != feedback.status {
            self.status.clone_from(&feedback.status);
            self.host.report(&self.status);
        }
        if self.announcement != feedback.announcement {
            self.announcement.clone_from(&feedback.announcement);
            host::announce(&self.announcement);
        }
    }

    fn listen(&mut self) {
        while let Some(event) = self.host.next_event() {
            self.devices.hear(event);
        }
        self.devices.set_gamepad(self.host.gamepad());
    }

    fn viewport(&self) -> Viewport {
        let size = Vec2::from(miniquad::window::screen_size());
        Viewport::new(size, self.host.density(), self.devices.in_use() == Device::Touch)
    }
}

/// The settings that the desktop's window and the web's have in common.
pub(super) fn settings(icon: Option<conf::Icon>, platform: conf::Platform) -> conf::Conf {
    conf::Conf {
        window_title: "MoonTaxi".into(),
        window_width: PLAYFIELD.w as i32,
        window_height: PLAYFIELD.h as i32,
        window_resizable: true,
        high_dpi: true,
        fullscreen: false,
        sample_count: 1,
        icon,
        platform,
    }
}
