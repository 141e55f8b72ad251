//! What is shown over the level in flight: the HUD, the aids, and a message when one is due.

use super::results::Results;
use super::{Screen, Transition, Watch};
use crate::draw::{self, Canvas, SCREEN, ShiftTotals};
use crate::formats::save::Preference;
use crate::input::{Action, Controls};
use crate::modes::Mode;
use crate::play::{Play, State};
use crate::rules::{Attempt, Crash, Level, Outcome, TICKS_PER_SECOND};
use crate::text::{Language, editor::*, menus::*, shift::*};
use crate::ui::{BUTTON, Frame, Page, Shell};
use macroquad::math::{Rect, Vec2, vec2};

/// How long the wreck or the happy guest stays on the screen, unless a key cuts it short.
const LINGER_SECONDS: f32 = 0.9;
/// After this many crashes the game offers to show how.
const CRASHES_BEFORE_HELP: u32 = 3;
/// What went wrong, and that offer, stay this far into the next attempt.
const REMINDER_TICKS: u32 = 3 * TICKS_PER_SECOND;

/// The ways out of the flight. The flying itself is [`Play::update`].
pub fn update(controls: &Controls, play: &Play, shell: &mut Shell) -> Transition {
    let has_looked_away = controls.interrupted && play.state == State::Flying;
    let linger_seconds = if controls.pressed(Action::Confirm) { 0.0 } else { LINGER_SECONDS };
    if has_looked_away || controls.pressed(Action::Pause) || controls.pressed(Action::Back) {
        Transition::Push(Screen::Pause)
    } else if controls.pressed(Action::Retry) {
        Transition::Retry
    } else if !play.has_been_over_for(linger_seconds) {
        Transition::Stay
    } else if play.attempt().is_delivered() {
        Transition::Push(Screen::Results(Results::new(play, shell)))
    } else {
        Transition::Retry
    }
}

/// Between attempts there may be two buttons, in the half of the screen that the taxi is not in.
pub fn describe(page: &mut Page, play: &mut Play, mode: &Mode, shell: &Shell) -> Transition {
    page.begin("play", Frame::Bar { is_low: play.attempt().taxi.centre().y < SCREEN.center().y });
    page.is_for_pointer = true;
    let offers_editor = mode.is_trial() && play.state == State::Ready;
    // Watching starts the level again.
    let offers_help =
        play.stats.crashes >= CRASHES_BEFORE_HELP && recalls_crash(play) && mode.is_retry_free();
    if !offers_editor && !offers_help {
        return Transition::Stay; // an empty page needs no layout
    }
    let device = shell.controls.device;
    page.row(2, if page.is_small { vec2(96.0, BUTTON.y) } else { BUTTON });
    if offers_editor && page.button(device.choose(TO_EDITOR_BY_KEY, TO_EDITOR, TO_EDITOR)) {
        return Transition::Next;
    }
    let help = device.choose(WATCH_HOW_BY_KEY, WATCH_HOW_BY_PAD, WATCH_HOW);
    if offers_help && (page.button(help) || page.key(Action::Next)) {
        play.reset();
        return Transition::Push(Screen::Watch(Watch::how(mode)));
    }
    Transition::Stay
}

fn recalls_crash(play: &Play) -> bool {
    play.attempt().tick < REMINDER_TICKS || play.attempt().has_crashed()
}

pub fn draw(canvas: &mut Canvas, play: &Play, mode: &Mode, shell: &Shell, buttons: Rect) {
    draw_instruments(canvas, play, mode, shell);
    let mut text = shell.notices.text();
    if !text.is_empty() {
        text.push('\n');
    }
    text += shell.screen_text(); // this frame's `message`
    match text.trim() {
        "" => {}
        text if play.state == State::Flying && mode.error().is_none() => {
            draw::headline(canvas, text)
        }
        text => draw::banner(canvas, &play.scene(), text, buttons),
    }
}

pub fn draw_instruments(canvas: &mut Canvas, play: &Play, mode: &Mode, shell: &Shell) {
    let scene = play.scene();
    if shell.store.is_on(Preference::Path) && play.state == State::Flying {
        draw::path(canvas, &scene);
    }
    let shift = mode.shift().filter(|_| !play.is_replay());
    let totals = shift.map(|it| ShiftTotals { cabs: it.run.cabs(), earned: it.earned_before });
    draw::hud(canvas, &scene, mode.level_name(canvas.language), totals);
    let is_first_lesson = mode.campaign().is_some_and(|campaign| campaign.number == 0);
    let teaches = is_first_lesson && play.finished_ghost.is_none() && !play.is_replay();
    draw::cues(canvas, &scene, teaches);
    if shell.inspecting {
        draw::inspect(canvas, &scene);
    }
}

pub fn draw_cause_of_crash(canvas: &mut Canvas, play: &Play, buttons: Rect) {
    if let Some(cause) = explain(&play.level, play.attempt(), canvas.language) {
        draw::banner(canvas, &play.scene(), &cause, buttons);
    }
}

/// What the player needs to read now, if anything.
pub fn message(play: &Play, mode: &Mode, shell: &Shell) -> String {
    if let Some(error) = mode.error() {
        return error.to_owned();
    }
    let (language, device) = (shell.language(), shell.controls.device);
    let mut lines = Vec::new();
    if shell.store.is_on(Preference::Ghost) {
        let name = play.first_of_several_ghosts().map(|ghost| language.get(ghost.name()));
        lines.extend(play.split_times().map(|times| match name {
            Some(name) => format!("{} ({name})", time_difference(times, language)),
            None => time_difference(times, language),
        }));
    }
    let is_ready = play.state == State::Ready;
    if is_ready && play.stats.refused_key {
        lines.push(shell.text(WOULD_CRASH));
    } else if recalls_crash(play) && !play.attempt().is_delivered() {
        lines.extend(play.stats.last_crash.and_then(|end| explain(&play.level, &end, language)));
    }
    lines.extend(mode.shift().and_then(|shift| shift_message(play, shift.run.cabs(), language)));
    if is_ready {
        lines.push(play.level.about.prompt_in(language).to_owned());
        let author = Some(&play.level.about.author).filter(|name| !name.is_empty());
        lines.extend(author.map(|name| language.fill(LEVEL_BY, &[name])));
        lines.push(shell.text(device.choose(START_BY_KEY, START_BY_PAD, START_BY_TOUCH)));
    } else if play.state == State::Flying && play.attempt().tank.is_empty() {
        // Between two winds, an empty taxi can drift for ever.
        let key = shell.store.bindings().key(Action::Retry);
        let phrase = device.choose(RETRY_BY_KEY, RETRY_BY_PAD, RETRY_BY_TOUCH);
        lines.push(language.fill(phrase, &[&key]));
    }
    lines.retain(|line| !line.is_empty());
    lines.join("\n")
}

fn shift_message(play: &Play, cabs: u32, language: Language) -> Option<String> {
    let phrase = match play.state {
        State::Ready if play.is_under_way() => FLIGHT_RESUMED,
        State::Ready if cabs == 1 => LAST_CAB,
        State::Ready if play.stats.last_crash.is_some() => CAB_LOST,
        State::Over(_) if cabs == 0 => OUT_OF_CABS,
        State::Ready | State::Flying | State::Over(_) => return None,
    };
    Some(language.fill(phrase, &[&cabs]))
}

fn time_difference((ours, theirs): (u32, u32), language: Language) -> String {
    let phrase = match ours.cmp(&theirs) {
        std::cmp::Ordering::Less => AHEAD,
        std::cmp::Ordering::Equal => LEVEL_WITH,
        std::cmp::Ordering::Greater => BEHIND,
    };
    language.fill(phrase, &[&language.seconds(ours.abs_diff(theirs))])
}

/// Why the attempt crashed, if it did.
pub fn explain(level: &Level, end: &Attempt, language: Language) -> Option<String> {
    let Some(Outcome::Crashed(crash)) = end.outcome else { return None };
    let phrase = match crash {
        _ if end.tank.is_empty() && crash != Crash::Stranded => RAN_DRY,
        Crash::TooFast => {
            return Some(explain_speed(end.taxi.velocity, level.settings.landing_speed, language));
        }
        Crash::Border => HIT_BORDER,
        Crash::Side => HIT_SIDE,
        Crash::Ceiling => HIT_CEILING,
        Crash::Mine => HIT_MINE,
        Crash::Meteor => HIT_METEOR,
        Crash::Well => HIT_WELL,
        Crash::Laser => HIT_LASER,
        Crash::Stranded => STRANDED,
        Crash::Struck => STRUCK,
        Crash::Crushed => CRUSHED,
    };
    Some(language.get(phrase).to_owned())
}

/// Sideways speed counts too, and is to blame if the descent alone was slow enough.
fn explain_speed(velocity: Vec2, limit: f32, language: Language) -> String {
    let (speed, shown_limit) = (velocity.length(), limit.ceil() as u32);
    let shown_speed = if speed as u32 > shown_limit {
        (speed as u32).to_string()
    } else {
        language.decimal((speed * 100.0) as u32 + 1) // or it would seem to be within the limit
    };
    let shown_limit = if limit.fract() == 0.0 {
        shown_limit.to_string()
    } else {
        language.decimal((limit * 100.0) as u32)
    };
    let advice = if velocity.y < limit { STOP_DRIFTING } else { BRAKE_WITH_UP };
    format!("{}\n{}", language.fill(TOO_FAST, &[&shown_speed, &shown_limit]), language.get(advice))
}

/// The controls in one line, for the device in use and the keys as they are bound.
pub fn controls_help(shell: &Shell) -> String {
    let [up, down, left, right, retry, pause, mute] = shell.store.bindings().keys();
    let phrase = shell.controls.device.choose(HELP_KEYS, HELP_PAD, HELP_TOUCH);
    shell.language().fill(phrase, &[&up, &left, &down, &right, &retry, &pause, &mute])
}
