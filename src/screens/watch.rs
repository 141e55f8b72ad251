//! Watching a flight: a recorded one, or one that the autopilot is still searching for.

use super::menu::{self, Button};
use super::{Command, Screen, pause, play};
use crate::autopilot::{Failure, Reason, Search, Style};
use crate::controls::Controls;
use crate::draw::{self, Canvas, palette};
use crate::formats::Flight;
use crate::game::{Game, tape::Tape};
use crate::platform;
use crate::rules::{Outcome, SCREEN_WIDTH};
use crate::text::{Language, Phrase, menus::*};
use macroquad::math::{Rect, vec2};

/// In percent.
const PACES: [u16; 6] = [10, 25, 50, 100, 200, 400];
const NORMAL_PACE: usize = 3;
/// How much of each frame the autopilot may think for.
const THINKING_SECONDS: f64 = 0.008;

pub struct Watch {
    tape: Tape,
    /// The search that will fill the tape.
    search: Option<(Box<Search>, Style)>,
    is_held: bool,
    /// A place in `PACES`.
    pace: usize,
}

/// Flies the next tick of the tape that is on the screen.
pub fn play_one_tick(game: &mut Game) {
    if let Screen::Title(tape) | Screen::Watch(Watch { tape, .. }) = &game.screen {
        match tape.next_input(&game.attempt) {
            Some(input) => game.advance(input),
            None => game.come_to_rest(),
        }
    }
}

fn begin(game: &mut Game, tape: Tape, search: Option<Style>) {
    game.reset();
    let search = search.map(|style| (Box::new(Search::new(&game.level, style)), style));
    game.show(Screen::Watch(Watch { tape, search, is_held: false, pace: NORMAL_PACE }));
}

pub fn show(game: &mut Game, flight: &Flight) {
    begin(game, Tape::of(flight), None);
}

/// The careful flight: stored with a built-in level, searched for in any other.
pub fn show_how(game: &mut Game) {
    match game.stage().and_then(|stage| stage.flight(&game.level)) {
        Some(flight) => show(game, &flight),
        None => begin(game, Tape::default(), Some(Style::Careful)),
    }
}

pub fn show_own(game: &mut Game) {
    if let Some(flight) = game.results.as_ref().map(|results| results.flight.clone()) {
        show(game, &flight);
    }
}

/// The ghost's flight.
pub fn show_best(game: &mut Game) {
    if let Some(flight) = game.flight_to_beat() {
        show(game, &flight);
    }
}

pub fn update(game: &mut Game, controls: &Controls) {
    let Screen::Watch(watch) = &mut game.screen else { return };
    if let Some((search, style)) = &mut watch.search {
        let style = *style;
        match think(search) {
            None => {}
            Some(Ok(flight)) => show(game, &flight),
            Some(Err(Failure { reason: Reason::NoneFound, .. })) if style == Style::Careful => {
                begin(game, Tape::default(), Some(Style::Fast));
            }
            Some(Err(failure)) => {
                game.retry();
                game.tell(explain(game, &failure));
            }
        }
        return;
    }
    watch.is_held |= controls.interrupted;
    if !watch.is_held {
        for _ in 0..game.clock.ticks_due(controls.seconds, PACES[watch.pace]) {
            play_one_tick(game);
        }
    }
}

/// Lets the search run for this frame's share of time.
pub fn think(search: &mut Search) -> Option<Result<Flight, Failure>> {
    let start = platform::now();
    loop {
        let result = search.work();
        if result.is_some() || !(0.0..THINKING_SECONDS).contains(&(platform::now() - start)) {
            return result;
        }
    }
}

/// How far the search has got, in words.
pub fn progress_of(search: &Search, language: Language) -> String {
    let progress = search.progress();
    language.fill(THINKING, &[&(progress.leg + 1), &progress.legs, &(progress.states / 1000)])
}

/// What to say of a failure, with places for the two ends of its leg.
pub fn phrase_for(failure: &Failure) -> Phrase {
    if failure.reason == Reason::WalledOff { WALLED_OFF } else { NONE_FOUND }
}

fn explain(game: &Game, failure: &Failure) -> String {
    let [from, to] = [failure.from, failure.to].map(|spot| game.level.grid[spot].to_char());
    game.language().fill(phrase_for(failure), &[&from, &to])
}

pub fn obey(game: &mut Game, command: Command) {
    let Screen::Watch(watch @ Watch { search: None, .. }) = &mut game.screen else { return };
    match command {
        Command::Hold => watch.is_held = !watch.is_held,
        Command::Pace(true) => watch.pace = (watch.pace + 1).min(PACES.len() - 1),
        Command::Pace(false) => watch.pace = watch.pace.saturating_sub(1),
        Command::Step => {
            watch.is_held = true;
            play_one_tick(game);
        }
        _ => game.reset(),
    }
}

impl Watch {
    pub fn is_paused(&self) -> bool {
        self.is_held
    }

    pub fn buttons(&self, game: &Game) -> Vec<Button> {
        let is_playing = self.search.is_none();
        let choices = [
            (
                if game.results.is_some() || !is_playing { BACK } else { MY_TURN },
                Command::Back,
                true,
            ),
            (if self.is_held { RESUME } else { HOLD }, Command::Hold, is_playing),
            (ONE_TICK, Command::Step, is_playing),
            (SLOWER, Command::Pace(false), is_playing),
            (FASTER, Command::Pace(true), is_playing),
            (REWIND, Command::Rewind, is_playing),
        ];
        menu::grid(game, Rect::new(11.0, pause::bar_top(game), 98.0, 34.0), choices.len(), &choices)
    }

    pub fn draw(&self, game: &Game, canvas: &mut Canvas) {
        let language = game.language();
        play::draw_instruments(game, canvas);
        let message = if let Some((search, _)) = &self.search {
            progress_of(search, language)
        } else if let Some(Outcome::Crashed(crash)) = game.attempt.outcome {
            play::explain(game, crash, game.attempt.taxi.velocity.length())
        } else {
            let y = pause::bar_top(game) + if pause::bar_top(game) > 100.0 { -12.0 } else { 46.0 };
            let pace = language.fill(PACE, &[&PACES[self.pace]]);
            return canvas.caption(&pace, vec2(SCREEN_WIDTH / 2.0, y), palette::YELLOW);
        };
        draw::banner(canvas, &game.scene(), &message);
    }
}
