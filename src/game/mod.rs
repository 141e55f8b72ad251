//! The game: one struct that holds the level, the taxi and the state, with `update` and `draw`.
//!
//! `flying` has the steps of an attempt, and `clock` says when a tick is due. The other modules
//! are comforts that the tutorial's game does without.

mod answer;
pub mod clock;
mod flying;
mod frame;
pub mod ghost;
mod recorder;
pub mod source;
pub mod start;
mod status;
pub mod tape;
#[cfg(test)]
pub mod tests;

pub use start::Start;

use crate::controls::{Action, Controls};
use crate::draw::{self, Canvas, Effects, Scene};
use crate::feedback::Feedback;
use crate::formats::{Flight, save::Preference};
use crate::progress::Progress;
use crate::rules::{Attempt, Level};
use crate::screens::{self, Screen, results::Results};
use clock::Clock;
use flying::Tries;
use frame::Notice;
use ghost::Ghost;
use macroquad::math::Vec2;
use recorder::Recorder;
use source::Source;

/// The whole game. Each frame, call [`update`](Game::update) and then [`draw`](Game::draw).
pub struct Game {
    pub(crate) level: Level,
    /// The taxi, and all else that a retry resets.
    pub(crate) attempt: Attempt,
    pub(crate) state: State,
    pub(crate) screen: Screen,
    pub(crate) clock: Clock,
    /// Where the taxi was one tick ago. It is drawn on its way from there.
    taxi_before: Vec2,

    /// The inputs of this attempt so far.
    pub(crate) flight: Flight,
    pub(crate) tries: Tries,
    pub(crate) ghost: Option<Ghost>,
    pub(crate) results: Option<Results>,
    pub(crate) source: Source,
    pub(crate) progress: Progress,
    recorder: Recorder,

    /// Which of a menu's buttons Enter would press.
    pub(crate) focus: usize,
    /// Whether F1 is showing the hit boxes.
    pub(crate) inspecting: bool,
    pub(crate) notice: Option<Notice>,
    pub(crate) effects: Effects,
    pub(crate) feedback: Feedback,
    /// The last frame's input, to tell a fresh press from a held key.
    pub(crate) controls: Controls,
    pub(crate) running: bool,
}

/// How far an attempt has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    /// Nothing moves until the player presses a key.
    Ready,
    Flying,
    /// It crashed or delivered this many seconds ago.
    Over(f32),
}

impl Game {
    /// Reads the player's input and moves the game on by one frame.
    pub fn update(&mut self, controls: &Controls) {
        self.begin_frame(controls);
        if !matches!(self.screen, Screen::Play) {
            screens::update(self, controls);
        } else if self.wants_pause(controls) {
            self.show(Screen::Pause);
        } else if controls.pressed(Action::Retry) {
            self.retry();
        } else {
            match self.state {
                State::Ready => self.wait_for_start(controls),
                State::Flying => self.fly(controls),
                State::Over(seconds) => self.linger(seconds, controls),
            }
        }
        self.end_frame(controls);
    }

    /// Runs as many ticks as have fallen due: one at 60 frames a second, two at 30, and at 144
    /// often none. The forces, the collisions and the landing are all in `rules::tick`.
    fn fly(&mut self, controls: &Controls) {
        self.clock.hear(controls.thrust);
        for _ in 0..self.clock.ticks_due(controls.seconds, self.progress.get(Preference::Speed)) {
            let input = self.clock.take_input();
            self.fly_one_tick(input);
        }
    }

    /// Draws the frame, back to front. It changes nothing in the game.
    pub fn draw(&self, canvas: &mut Canvas) {
        self.progress.dress(canvas);
        if self.screen.shows_level() {
            draw::world(canvas, &self.scene());
        }
        screens::draw(self, canvas);
    }

    pub(crate) fn scene(&self) -> Scene<'_> {
        let blend = if self.state == State::Flying { self.clock.blend() } else { 1.0 };
        Scene {
            level: &self.level,
            attempt: &self.attempt,
            taxi_at: clock::between(self.taxi_before, self.attempt.taxi.position, blend),
            blend,
            ghost: self.visible_ghost().and_then(|ghost| ghost.position(blend)),
            effects: &self.effects,
            seconds: self.clock.seconds,
        }
    }

    /// The sound, rumble and other output of the last [`update`](Game::update).
    pub fn feedback(&self) -> &Feedback {
        &self.feedback
    }

    /// False once the player has quit.
    pub fn is_running(&self) -> bool {
        self.running
    }
}
