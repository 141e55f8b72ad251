//! The life of an attempt: it waits for a key, flies, crashes or delivers, and begins again.

use super::{Game, State, clock, ghost::Ghost};
use crate::controls::{Action, Controls};
use crate::formats::{Flight, save::Preference};
use crate::rules::{Attempt, Crash, Input, Outcome, tick};
use crate::screens::{self, Screen, results::Results};

/// How long the wreck or the happy guest stays on the screen, unless a key cuts it short.
const LINGER_SECONDS: f32 = 0.9;
/// A first key that would crash within this many ticks does not start the level.
const TRAP_TICKS: u32 = 20;

/// What is remembered from one attempt at a level to the next. None of it reaches the rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tries {
    pub crashes: u32,
    /// What went wrong last, and at what speed.
    pub last_crash: Option<(Crash, f32)>,
    /// The player has just tried to start with a key that would have been fatal.
    pub refused_key: bool,
    /// This attempt has used the projected path or a slower speed.
    pub assisted: bool,
}

impl Game {
    /// Puts the taxi back at the start: the tutorial's `Reset`.
    pub(crate) fn reset(&mut self) {
        self.record_flight();
        if self.flight.ticks() > 0 && !self.attempt.has_crashed() {
            self.tries.last_crash = None; // old news
        }
        self.attempt = Attempt::new(&self.level);
        self.flight = Flight::new(&self.level);
        self.taxi_before = self.attempt.taxi.position;
        self.state = State::Ready;
        self.tries = Tries { refused_key: false, assisted: false, ..self.tries };
        self.ghost = None;
        self.clock.restart();
        self.effects.clear();
    }

    /// A new attempt for the player, at the level as it now is on disk.
    pub(crate) fn retry(&mut self) {
        self.read_file_again();
        self.reset();
        self.results = None;
        self.ghost = self.flight_to_beat().map(|flight| Ghost::new(&self.level, &flight));
        self.show(Screen::Play);
    }

    pub(super) fn wants_pause(&self, controls: &Controls) -> bool {
        let looked_away = controls.interrupted && self.state == State::Flying;
        looked_away || controls.pressed(Action::Pause) || controls.pressed(Action::Back)
    }

    /// Only a fresh press starts: a key still held from the crash would fly into the next one.
    pub(super) fn wait_for_start(&mut self, controls: &Controls) {
        let fresh_thrust = controls.thrust.new_since(self.controls.thrust) != Input::NONE;
        if screens::play::asks_for_help(self, controls) {
            screens::watch::show_how(self);
        } else if fresh_thrust && self.is_trap(controls.thrust) {
            self.tries.refused_key = true;
        } else if fresh_thrust {
            self.state = State::Flying;
            self.fly(controls);
        } else if controls.pressed(Action::Confirm) {
            self.state = State::Flying;
        }
    }

    /// The tutorial's levels start against the top edge, where Up is fatal at once.
    fn is_trap(&self, thrust: Input) -> bool {
        let full = Input::new(thrust.x.signum() * Input::FULL, thrust.y.signum() * Input::FULL);
        let mut trial = self.attempt;
        for _ in 0..TRAP_TICKS {
            tick(&self.level, &mut trial, full);
        }
        matches!(
            trial.outcome,
            Some(Outcome::Crashed(Crash::Border | Crash::Ceiling | Crash::Side))
        )
    }

    /// One tick of the player's own flight.
    pub(crate) fn fly_one_tick(&mut self, input: Input) {
        if self.attempt.outcome.is_some() {
            return;
        }
        self.flight.record(input);
        self.tries.assisted |=
            self.progress.is_on(Preference::Path) || self.progress.get(Preference::Speed) < 100;
        self.advance(input);
        match self.attempt.outcome {
            None => return,
            Some(Outcome::Delivered) => self.results = Some(Results::settle(self)),
            Some(Outcome::Crashed(crash)) => {
                self.tries.crashes += 1;
                self.tries.last_crash = Some((crash, self.attempt.taxi.velocity.length()));
            }
        }
        self.record_flight();
    }

    /// One tick of anybody's flight, with its sights and sounds.
    pub(crate) fn advance(&mut self, input: Input) {
        self.taxi_before = self.attempt.taxi.position;
        for event in tick(&self.level, &mut self.attempt, input).iter() {
            self.answer(event);
        }
        if let Some(ghost) = &mut self.ghost {
            ghost.advance(&self.level);
        }
        self.state = if self.attempt.outcome.is_some() { State::Over(0.0) } else { State::Flying };
    }

    /// A recording may end in mid-air.
    pub(crate) fn come_to_rest(&mut self) {
        if self.state == State::Flying {
            self.attempt.taxi.jets = Input::NONE;
            self.state = State::Over(0.0);
        }
    }

    /// Shows the end for a moment, and then goes on to the results or the next attempt.
    pub(super) fn linger(&mut self, seconds: f32, controls: &Controls) {
        if seconds < LINGER_SECONDS && !controls.pressed(Action::Confirm) {
            self.state = State::Over(seconds + clock::steady(controls.seconds));
        } else if self.attempt.is_delivered() {
            screens::results::show(self);
        } else {
            self.retry();
        }
    }
}
