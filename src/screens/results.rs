//! After a delivery: the time, the money, the medal, and what the next one would take.

use super::{DailyBoard, Levels, Screen, Transition, Watch, prizes};
use crate::campaign::Medal;
use crate::draw::{Align, palette};
use crate::input::Action;
use crate::modes::{Mode, Next, OnShift, is_recorded, run::EXTRA_CAB_CENTS, standing};
use crate::play::Play;
use crate::rules::meter::FARE_CENTS;
use crate::sound::Sound;
use crate::text::{Language, daily::*, editor::TO_EDITOR, menus::*, shift::*};
use crate::ui::{BUTTON, Face, Frame, Page, Section, Shell};
use macroquad::math::vec2;

pub struct Results {
    /// The campaign's level that plays just like this one, and so shares its record.
    twin: Option<usize>,
    /// How the whole campaign stands.
    totals: String,
}

impl Results {
    pub fn new(play: &Play, shell: &mut Shell) -> Results {
        let has_medal = Medal::won(&play.level, play.attempt().tick) != Medal::Bronze;
        shell.play_sound(if has_medal { Sound::Medal } else { Sound::Coin });
        let (all, id, language) =
            (standing::all(&mut shell.store), play.level.id(), shell.language());
        let twin = all.iter().find(|(_, level, _)| level.id() == id).map(|found| found.0);
        let won = all.iter().filter(|(.., standing)| standing.medal.is_some()).count();
        let pay = all.iter().fold(0_u32, |pay, (.., standing)| pay.saturating_add(standing.earned));
        Results { twin, totals: language.fill(TOTALS, &[&won, &all.len(), &language.money(pay)]) }
    }

    pub fn describe(
        &self,
        page: &mut Page,
        play: &Play,
        mode: &Mode,
        shell: &mut Shell,
    ) -> Transition {
        let (language, has_room) = (page.language, !page.is_short());
        page.titled("results", Frame::Panel, DELIVERED);
        if has_room {
            page.text(mode.level_name(language), palette::DIM);
        }
        describe_figures(page, play, mode);
        if has_room || mode.shift().is_none() {
            prizes::describe(page, &play.level, play.attempt().tick);
        }
        if play.stats.assisted {
            page.text(language.get(ASSISTED), palette::BLUE);
        }
        if let Some(shift) = mode.shift() {
            describe_run(page, shift);
        } else if mode.campaign().is_some() {
            page.text(if has_room { &self.totals } else { "" }, palette::DIM);
        } else if let Some(number) = self.twin {
            page.text(language.fill(SAME_AS_BUILT_IN, &[&(number + 1)]), palette::BLUE);
        }
        describe_buttons(page, play, mode, shell)
    }
}

fn describe_buttons(page: &mut Page, play: &Play, mode: &Mode, shell: &mut Shell) -> Transition {
    let onwards = match mode.next() {
        Next::Shift(run) if run.log.is_over => PAY_SLIP,
        Next::Campaign(_) | Next::Files(_) | Next::Shift(_) => NEXT_LEVEL,
        Next::Daily(job) if job.has_next() => NEXT_JOB,
        Next::Daily(_) => ALL_JOBS,
        Next::Ending | Next::MyLevels => GO_ON,
        Next::Editor => TO_EDITOR,
    };
    let flight = &play.cabs[0].flight;
    page.section(Section::Footer);
    page.row(2, BUTTON);
    if page.button(onwards) {
        Transition::Next
    } else if mode.is_retry_free() && (page.button(RETRY) || page.key(Action::Retry)) {
        Transition::Retry
    } else if is_recorded(play) && page.button(WATCH) {
        Transition::Push(Screen::Watch(Watch::flight(&play.level, flight, BACK)))
    } else if is_recorded(play) && (page.button(SHARE) || page.key(Action::Copy)) {
        shell.share(&mode.bundle().source, Some(flight));
        Transition::Stay
    } else if page.key(Action::Back) {
        match mode {
            Mode::Campaign(_) => Transition::Reset(Screen::Levels(Levels::new(shell))),
            Mode::Daily(job) => Transition::Reset(DailyBoard::with_job(job, shell)),
            Mode::Shift(_) => Transition::Next,
            Mode::Files(_) | Mode::Shared(_) | Mode::Trial(_) => Transition::Retry,
        }
    } else {
        Transition::Stay
    }
}

fn describe_run(page: &mut Page, OnShift { run, earned_before, .. }: &OnShift) {
    let (language, pay) = (page.language, page.language.money(run.earned()));
    let so_far = language.fill(RUN_SO_FAR, &[&run.won, &run.scores.len(), &pay, &run.cabs()]);
    page.line(Face::Plate(palette::EDGE), so_far);
    if run.earned() / EXTRA_CAB_CENTS > earned_before / EXTRA_CAB_CENTS {
        page.text(language.get(EXTRA_CAB), palette::GOOD);
    }
}

fn describe_figures(page: &mut Page, play: &Play, mode: &Mode) {
    let (language, attempt) = (page.language, play.attempt());
    let fares = play.level.fares.len() as u32 * FARE_CENTS;
    let tips = attempt.meter.earned.saturating_sub(fares);
    let pay = language.fill(FARE_AND_TIP, &[&language.money(fares), &language.money(tips)]);
    page.row(2, BUTTON);
    page.show(Face::Heading(palette::TEXT), language.time(attempt.tick));
    page.show(Face::Heading(palette::TEXT), language.money(attempt.meter.earned));
    let note = Face::Text(palette::GOOD, Align::Centre);
    page.row(2, vec2(BUTTON.x, 0.0));
    page.show(note.clone(), compare(play, mode, language)).show(note, pay);
}

/// This time beside the ghost's, which is the sender's or the player's own best.
fn compare(play: &Play, mode: &Mode, language: Language) -> String {
    let (ticks, is_rival) = (play.attempt().tick, mode.bundle().flight.is_some());
    let (phrase, other) = match play.finished_ghost.as_ref().map(|ghost| ghost.attempt) {
        _ if !is_recorded(play) => (TOO_LONG_TO_KEEP, 0),
        None => (FIRST_DELIVERY, 0),
        Some(ghost) if !ghost.is_delivered() => return String::new(),
        Some(ghost) if ticks < ghost.tick => {
            (if is_rival { RIVAL_BEATEN } else { NEW_BEST }, ghost.tick)
        }
        Some(ghost) => (if is_rival { RIVAL_TIME } else { YOUR_BEST }, ghost.tick),
    };
    language.fill(phrase, &[&language.seconds(other)])
}
