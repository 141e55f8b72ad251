//! The pause menu. With the hit boxes showing it shrinks to a bar, to step through the flight.

use super::{DailyBoard, Levels, Screen, Transition, Watch, flight, resume::Resume};
use crate::draw::{Align, Canvas, SCREEN, palette};
use crate::editor::Editor;
use crate::input::Action;
use crate::modes::{Mode, Next};
use crate::play::{Play, State};
use crate::text::daily::ALL_JOBS;
use crate::text::editor::{EDIT_THIS, TO_EDITOR};
use crate::text::menus::*;
use crate::text::shift::{GIVE_UP_CAB, MAY_LEAVE};
use crate::ui::{BUTTON, Frame, Page, Section, Shell};
use macroquad::math::{Rect, vec2};

pub fn describe(page: &mut Page, play: &mut Play, mode: &Mode, shell: &mut Shell) -> Transition {
    if page.key(Action::Leave) {
        if mode.is_trial() { Transition::Next } else { Transition::title() }
    } else if page.key(Action::Back) || page.key(Action::Pause) {
        Resume::from_pause(play)
    } else if mode.is_retry_free() && page.key(Action::Retry) {
        Transition::Retry
    } else if shell.inspecting {
        describe_bar(page, play, shell)
    } else {
        describe_menu(page, play, mode, shell)
    }
}

fn describe_menu(page: &mut Page, play: &Play, mode: &Mode, shell: &mut Shell) -> Transition {
    page.titled("pause", Frame::Panel, PAUSED);
    page.text(mode.error().unwrap_or(play.level.about.prompt_in(page.language)), palette::TEXT);
    page.section(Section::Footer);
    let is_shift = mode.shift().is_some();
    let help = if is_shift { shell.text(MAY_LEAVE) } else { flight::controls_help(shell) };
    page.text(help, palette::DIM);

    page.section(Section::Body);
    page.row(2, BUTTON);
    // A flight that is under way stays paused, and is still there after the watching.
    let watch = |watch| match play.state {
        State::Ready => Transition::Replace(Screen::Watch(watch)),
        State::Flying | State::Over(_) => Transition::Push(Screen::Watch(watch)),
    };
    let can_skip = !matches!(mode.next(), Next::MyLevels | Next::Editor | Next::Shift(_));
    let retry = if is_shift { play.is_under_way().then_some(GIVE_UP_CAB) } else { Some(RETRY) };
    if page.button(RESUME) {
        Resume::from_pause(play)
    } else if retry.is_some_and(|retry| page.button(retry)) {
        Transition::Retry
    } else if page.button(WATCH_HOW) {
        watch(Watch::how(mode))
    } else if let Some(ghost) = &play.finished_ghost
        && page.button(WATCH_BEST)
    {
        watch(Watch::flight(&play.level, &ghost.flight, MY_TURN))
    } else if let Some((level, flight)) =
        mode.campaign().and_then(|it| it.standing.earlier.as_ref())
        && page.button(WATCH_EARLIER)
    {
        watch(Watch::flight(level, flight, BACK))
    } else if can_skip && page.button(SKIP) {
        Transition::Next
    } else if let Some(job) = mode.daily()
        && page.button(ALL_JOBS)
    {
        Transition::Push(DailyBoard::with_job(job, shell))
    } else if !mode.is_trial() && mode.daily().is_none() && page.button(LEVELS) {
        Transition::Push(Screen::Levels(Levels::new(shell)))
    } else if page.button(SHOW_BOXES) {
        shell.inspecting = true;
        Transition::Stay
    } else if page.button(SETTINGS) {
        Transition::Push(Screen::Settings)
    } else if mode.is_trial() {
        if page.button(TO_EDITOR) { Transition::Next } else { Transition::Stay }
    } else if page.button(EDIT_THIS) {
        let (source, target) = mode.for_editing(page.language);
        Transition::edit(Editor::open(source, target, shell))
    } else if page.button(MAIN_MENU) {
        Transition::title()
    } else {
        Transition::Stay
    }
}

/// All in one line, so that Up and Down can be held as jets while stepping.
fn describe_bar(page: &mut Page, play: &mut Play, shell: &mut Shell) -> Transition {
    let taxi = play.attempt().taxi.centre();
    page.begin("inspect", Frame::Bar { is_low: taxi.y < SCREEN.bottom() - 80.0 });
    // The table of figures is on the side away from the taxi, so the bar takes the other.
    let side = if taxi.x > SCREEN.center().x { Align::Right } else { Align::Left };
    page.row(3, vec2(120.0, 34.0)).align(side);
    if page.button(RESUME) {
        return Transition::Pop;
    }
    if page.button(ONE_TICK) || page.key(Action::Step) {
        play.stats.assisted = true; // nothing is slower than this
        play.step(shell.controls.thrust);
    }
    if page.button(HIDE_BOXES) {
        shell.inspecting = false;
    }
    Transition::Stay
}

pub fn draw(canvas: &mut Canvas, play: &Play, mode: &Mode, shell: &Shell, buttons: Rect) {
    flight::draw_instruments(canvas, play, mode, shell);
    if shell.inspecting {
        flight::draw_cause_of_crash(canvas, play, buttons);
    }
}
