//! The moment between a pause and the flight, in which the player finds the taxi again.

use super::{Screen, Transition};
use crate::draw::{Canvas, palette};
use crate::input::{Action, Controls};
use crate::play::{Play, State, clamp_frame_time};
use crate::rules::Input;

const WAIT_SECONDS: f32 = 0.8;

pub struct Resume {
    seconds_left: f32,
}

impl Resume {
    /// Leaves the pause menu. A taxi in the air is shown first.
    pub fn from_pause(play: &Play) -> Transition {
        if play.state == State::Flying && !play.attempt().taxi.landed {
            Transition::Replace(Screen::Resume(Resume { seconds_left: WAIT_SECONDS }))
        } else {
            Transition::Pop
        }
    }

    pub fn update(&mut self, controls: &Controls) -> Transition {
        self.seconds_left -= clamp_frame_time(controls.delta_time);
        let is_ready = controls.new_thrust != Input::NONE || controls.pressed(Action::Confirm);
        if controls.interrupted || controls.pressed(Action::Pause) || controls.pressed(Action::Back)
        {
            Transition::Replace(Screen::Pause)
        } else if controls.pressed(Action::Retry) {
            Transition::Retry
        } else if is_ready || self.seconds_left <= 0.0 {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    /// A ring closes in on the taxi.
    pub fn draw(&self, canvas: &mut Canvas, play: &Play) {
        let spread = if canvas.reduced_motion { 0.0 } else { 60.0 * self.seconds_left };
        for thickness in [0.0, 1.0, 2.0] {
            canvas.circle(play.scene().taxi.centre(), 34.0 + spread + thickness, palette::YELLOW);
        }
    }
}
