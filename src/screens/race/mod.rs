//! The race's screens: joining and choosing in `lobby`, then the rounds, the pause and the podium.

mod lobby;

pub use lobby::Lobby;

use super::{Behind, Properties, Screen, Transition, flight};
use crate::draw::{self, Canvas, Stand, palette, race::Entrant};
use crate::formats::save::Preference;
use crate::input::controller::{ARROWS, FIRST_GAMEPAD, LETTERS};
use crate::input::{Action, Controls, KeyUse};
use crate::modes::race::{Driver, Race};
use crate::play::{Play, clamp_frame_time};
use crate::sound::Sound;
use crate::text::menus::{MAIN_MENU, PAUSED, RESUME, SETTINGS};
use crate::text::race::*;
use crate::ui::{BUTTON, Frame, Page, Shell};
use macroquad::math::vec2;

const COUNTDOWN_SECONDS: f32 = 3.0;
/// How long "Go!" shows, and a round's winner.
const GO_SECONDS: f32 = 0.6;
const WINNER_SECONDS: f32 = 3.0;
/// The podium's buttons come this late, so that no cheering thumb presses one.
const PODIUM_SECONDS: f32 = 1.0;
/// The clock shows once no more than this is left of a round.
const HURRY_SECONDS: u32 = 30;

/// The lobby waits below it.
pub struct Racing {
    pub race: Race,
    stage: Stage,
    /// Since the stage began.
    seconds: f32,
    /// As it was in the last frame.
    unplugged_seat: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Countdown,
    Flying,
    Paused,
    Winner,
    Podium,
}

impl Racing {
    fn new(race: Race) -> Box<Racing> {
        Box::new(Racing { race, stage: Stage::Countdown, seconds: 0.0, unplugged_seat: None })
    }

    pub fn properties(&self) -> Properties<'_> {
        let (name, key_use) = match self.stage {
            Stage::Countdown => ("race-countdown", KeyUse::Flying),
            Stage::Flying => ("race", KeyUse::Flying),
            Stage::Paused => ("race-pause", KeyUse::Paused),
            Stage::Winner => ("race-winner", KeyUse::Flying),
            Stage::Podium => ("race-podium", KeyUse::Menu),
        };
        let behind = Behind::Race(&self.race.round.racers[0].play);
        Properties { name, is_still: self.is_paused(), behind, key_use, draws_notices: false }
    }

    pub fn is_paused(&self) -> bool {
        self.stage == Stage::Paused
    }

    /// Of the players' loudest jets, from 0 to 1.
    pub fn jets_volume(&self) -> f32 {
        let plays = self.race.round.racers.iter().map(|racer| &racer.play);
        let heard = plays.filter(|play| self.stage == Stage::Flying && !play.is_replay());
        heard.map(Play::jets_volume).fold(0.0, f32::max)
    }

    fn begin(&mut self, stage: Stage) {
        (self.stage, self.seconds) = (stage, 0.0);
    }

    pub fn update(&mut self, controls: &Controls, shell: &mut Shell) {
        self.race.hand_over(controls);
        let before =
            std::mem::replace(&mut self.unplugged_seat, self.race.unplugged_seat(controls));
        let must_pause = controls.interrupted
            || !controls.pressed.is_disjoint(Action::Pause | Action::Back)
            || (self.unplugged_seat.is_some() && self.unplugged_seat != before);
        let earlier = self.seconds;
        self.seconds += clamp_frame_time(controls.delta_time);
        match self.stage {
            Stage::Paused | Stage::Podium => return,
            _ if must_pause => self.begin(Stage::Paused),
            Stage::Countdown if self.seconds >= COUNTDOWN_SECONDS => {
                shell.play_sound(Sound::Coin);
                self.begin(Stage::Flying);
            }
            Stage::Countdown if self.seconds.ceil() > earlier.ceil() => {
                shell.play_sound(Sound::MenuPick);
            }
            Stage::Flying => self.fly(controls, shell),
            Stage::Winner if self.seconds >= WINNER_SECONDS => {
                if self.race.next_round() {
                    self.begin(Stage::Countdown);
                } else {
                    shell.play_sound(Sound::Medal);
                    self.begin(Stage::Podium);
                }
            }
            Stage::Countdown | Stage::Winner => {}
        }
        for racer in &mut self.race.round.racers {
            racer.play.animate(controls.delta_time);
        }
    }

    fn fly(&mut self, controls: &Controls, shell: &mut Shell) {
        self.race.update(controls, shell.store.get(Preference::Speed).into());
        for (seat, racer) in self.race.seats.iter().zip(&mut self.race.round.racers) {
            for (sound, rumble) in racer.play.take_sounds() {
                // Every cab hears the same laser, and only the players' guests speak.
                let is_muted = racer.play.is_replay() && matches!(sound, Sound::Say(..));
                if !is_muted && !shell.feedback.sounds.contains(&sound) {
                    shell.play_sound(sound);
                }
                // The gamepad that shakes is the one used last, which with several may be a rival's.
                if seat.driver == Driver::Alone {
                    shell.feedback.rumble = shell.feedback.rumble.max(rumble);
                }
            }
        }
        if self.race.round.is_over() {
            self.begin(Stage::Winner);
        }
    }

    pub fn describe(&mut self, page: &mut Page) -> Transition {
        match self.stage {
            Stage::Paused => return self.describe_pause(page),
            Stage::Podium if self.seconds >= PODIUM_SECONDS => {
                page.begin("race-podium", Frame::Bar { is_low: true });
                page.even_row(3, vec2(540.0, BUTTON.y));
                if page.button(REMATCH) {
                    self.race.begin_again();
                    self.begin(Stage::Countdown);
                } else if page.button(CHANGE_RACE) || page.key(Action::Back) {
                    return Transition::Pop;
                } else if page.button(MAIN_MENU) {
                    return Transition::title();
                }
            }
            Stage::Countdown | Stage::Flying | Stage::Winner | Stage::Podium => {
                page.is_for_pointer = true
            }
        }
        Transition::Stay
    }

    fn describe_pause(&mut self, page: &mut Page) -> Transition {
        let language = page.language;
        page.titled("race-pause", Frame::Panel, PAUSED);
        match self.unplugged_seat {
            Some(seat) => page.text(language.fill(UNPLUGGED, &[&(seat + 1)]), palette::YELLOW),
            None => page.text(self.race.round.level().about.prompt_in(language), palette::TEXT),
        }
        page.row(2, BUTTON);
        if page.key(Action::Leave) {
            return Transition::Pop;
        } else if page.button(RESUME) || page.key(Action::Back) || page.key(Action::Pause) {
            self.begin(if self.race.round.is_over() { Stage::Winner } else { Stage::Countdown });
        } else if page.button(SETTINGS) {
            return Transition::Push(Screen::Settings);
        } else if page.button(CHANGE_RACE) {
            return Transition::Pop;
        } else if page.button(MAIN_MENU) {
            return Transition::title();
        }
        Transition::Stay
    }

    pub fn draw(&self, canvas: &mut Canvas, shell: &Shell) {
        let (Race { seats, round, number, .. }, language) = (&self.race, canvas.language);
        if self.stage == Stage::Podium {
            return self.draw_podium(canvas, shell);
        }
        let entrants: Vec<Entrant> =
            (0..seats.len()).map(|seat| self.entrant(seat, shell)).collect();
        let mut title = language.fill(ROUND, &[&(number + 1)]);
        let subtitle = format!("{title}: {}", round.level().about.name_in(language));
        if round.seconds_left() <= HURRY_SECONDS {
            title = format!("{} s", round.seconds_left());
        }
        draw::race::round(canvas, &entrants, round.tick, &title);
        let (text, seat) = match self.stage {
            Stage::Countdown => {
                ((COUNTDOWN_SECONDS as u32 - self.seconds as u32).to_string(), None)
            }
            Stage::Flying if self.seconds < GO_SECONDS => {
                return draw::race::announce(canvas, language.get(GO), None, "");
            }
            Stage::Winner => self.verdict(shell, &|seat| round.is_won_by(seat)),
            Stage::Flying | Stage::Paused | Stage::Podium => return,
        };
        draw::race::announce(canvas, &text, seat, &subtitle);
    }

    fn entrant(&self, index: usize, shell: &Shell) -> Entrant<'_> {
        let (seat, scene) = (&self.race.seats[index], self.race.round.scene(index));
        let (attempt, is_player) = (scene.attempt, !matches!(seat.driver, Driver::Autopilot(_)));
        let is_resting = !is_player && self.race.round.racers[index].is_resting();
        let remark = match flight::explain(scene.level, attempt, shell.language()) {
            Some(crash) => crash.lines().next().unwrap_or_default().to_owned(),
            None if is_resting && self.stage == Stage::Flying => shell.text(RESTING),
            None => String::new(),
        };
        Entrant { scene, name: name_of(seat.driver, shell), wins: seat.wins, is_player, remark }
    }

    fn draw_podium(&self, canvas: &mut Canvas, shell: &Shell) {
        let (race, language) = (&self.race, canvas.language);
        let mut stands = Vec::new();
        for rank in 0..race.seats.len() {
            for index in (0..race.seats.len()).filter(|&index| race.rank(index) == rank) {
                let seat = &race.seats[index];
                let mut text =
                    format!("{}\n{}", name_of(seat.driver, shell), "★".repeat(seat.wins));
                if race.seats.iter().filter(|other| other.wins == seat.wins).count() > 1 {
                    text = format!("{}\n{}", text.trim_end(), language.fill(STOPS, &[&seat.stops]));
                }
                let (seat, rank) = (Some(index), Some(rank));
                stands.push(Stand { seat, rank, text, ..Stand::default() });
            }
        }
        stands.swap(0, 1); // the winner stands between the next two
        draw::stands(canvas, &stands, self.seconds);
        let (text, seat) = self.verdict(shell, &|seat| race.rank(seat) == 0);
        draw::race::announce(canvas, &text, seat, "");
    }

    /// Who has won, in words, and their seat if it is only one.
    fn verdict(&self, shell: &Shell, has_won: &dyn Fn(usize) -> bool) -> (String, Option<usize>) {
        let mut winners = (0..self.race.seats.len()).filter(|&seat| has_won(seat));
        match (winners.next(), winners.next()) {
            (None, _) => (shell.text(NO_WINNER), None),
            (Some(seat), None) => (shell.language().fill(CAB_WINS, &[&(seat + 1)]), Some(seat)),
            (Some(_), Some(_)) => (shell.text(TIE), None),
        }
    }
}

fn name_of(driver: Driver, shell: &Shell) -> String {
    match driver {
        Driver::Player(LETTERS) => {
            let [up, down, left, right, ..] = shell.store.bindings().keys();
            format!("{up} {left} {down} {right}")
        }
        Driver::Player(ARROWS) => shell.text(ARROW_KEYS),
        Driver::Player(index) => shell.language().fill(GAMEPAD, &[&(index - FIRST_GAMEPAD + 1)]),
        Driver::Alone => shell.text(YOU),
        Driver::Autopilot(_) => shell.text(AUTOPILOT),
    }
}
