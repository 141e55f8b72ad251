//! After a delivery: the time, the money, the medal, and what the next one would take.

use super::menu::{self, Button};
use super::{Command, Screen};
use crate::campaign::{self, BUILT_IN, Medal};
use crate::draw::{Align, Canvas, Sprite, palette};
use crate::formats::{Flight, LevelSource, save::Record, share};
use crate::game::{Game, source::Place};
use crate::platform;
use crate::rules::{meter::FARE_CENTS, ticks_in};
use crate::sound::Sound;
use crate::text::{
    editor::{COPIED_ALONE, TO_EDITOR},
    menus::*,
};
use macroquad::prelude::{Rect, WHITE, vec2};

/// The frame of `Sprite::Medal` for beating the autopilot.
pub const AUTOPILOT_MARK: usize = 4;

pub struct Results {
    pub flight: Flight,
    ticks: u32,
    earned: u32,
    assisted: bool,
    /// The best time before this flight.
    best_before: Option<u32>,
    /// The time of the flight that came with the level.
    rival: Option<u32>,
}

impl Results {
    /// Enters a winning attempt in the records.
    pub fn settle(game: &mut Game) -> Results {
        let best_before = game.progress.record(&game.level).map(|record| record.flight.ticks());
        let (flight, ticks) = (game.flight.clone(), game.attempt.tick);
        let (earned, assisted) = (game.attempt.meter.earned, game.tries.assisted);
        // A flight of over an hour was not recorded to its end.
        if flight.ticks() == ticks {
            game.progress.submit(&game.level, Record { flight: flight.clone(), assisted, earned });
            if let Place::Trial(editor) = &mut game.source.place {
                editor.witness(&flight);
            }
        }
        if let Place::Campaign(number) = game.source.place
            && let Some(next) = BUILT_IN.get(number + 1)
        {
            game.progress.resume_at(next.name);
        }
        let rival = game.source.rival.as_ref().and_then(|rival| rival.winning_tick(&game.level));
        Results { flight, ticks, earned, assisted, best_before, rival }
    }
}

pub fn show(game: &mut Game) {
    let won_a_medal = Medal::won(&game.level, game.attempt.tick) != Medal::Bronze;
    game.play(if won_a_medal { Sound::Medal } else { Sound::Coin });
    game.show(Screen::Results);
}

/// Copies a link to the level with the flight just flown.
pub fn share(game: &mut Game) {
    let flight = game.results.as_ref().map(|results| results.flight.clone());
    copy_link(game, &game.source.draft.clone(), flight.as_ref());
}

pub fn copy_link(game: &mut Game, draft: &LevelSource, flight: Option<&Flight>) {
    match share::encode(draft, flight) {
        Ok(code) => {
            platform::copy(&platform::link_to(&code));
            let copied = if platform::IS_WEB { LINK_COPIED } else { CODE_COPIED };
            game.say(if flight.is_some() { copied } else { COPIED_ALONE });
        }
        Err(error) => game.tell(error.explain(game.language())),
    }
}

pub fn buttons(game: &Game) -> Vec<Button> {
    let onwards = match game.source.place {
        Place::Trial(_) => TO_EDITOR,
        _ if game.has_next_level() => NEXT_LEVEL,
        _ => GO_ON,
    };
    let choices = [
        (onwards, Command::NextLevel, true),
        (RETRY, Command::Retry, true),
        (WATCH, Command::WatchOwn, true),
        (SHARE, Command::Share, true),
    ];
    menu::grid(game, Rect::new(127.0, 322.0, 190.0, 40.0), 2, &choices)
}

pub fn draw(game: &Game, canvas: &mut Canvas) {
    let Some(results) = &game.results else { return };
    let language = game.language();
    menu::dim(canvas);
    canvas.panel(Rect::new(110.0, 56.0, 420.0, 368.0));
    canvas.heading(language.say(DELIVERED), Rect::new(120.0, 70.0, 400.0, 32.0), palette::YELLOW);
    canvas.label(
        &game.level_name(),
        Rect::new(120.0, 102.0, 400.0, 16.0),
        Align::Centre,
        palette::DIM,
    );

    let time = language.fill(SECONDS, &[&language.seconds(results.ticks)]);
    let fares = game.level.fares.len() as u32 * FARE_CENTS;
    let pay = language
        .fill(FARE_AND_TIP, &[&language.money(fares), &language.money(results.earned - fares)]);
    for (x, figure, note) in
        [(120.0, time, compare(game, results)), (320.0, language.money(results.earned), pay)]
    {
        canvas.heading(&figure, Rect::new(x, 130.0, 200.0, 32.0), palette::TEXT);
        canvas.label(&note, Rect::new(x + 10.0, 162.0, 180.0, 30.0), Align::Centre, palette::GOOD);
    }

    draw_medals(game, canvas, results.ticks);
    if results.assisted {
        canvas.label(
            language.say(ASSISTED),
            Rect::new(120.0, 298.0, 400.0, 18.0),
            Align::Centre,
            palette::BLUE,
        );
    }
}

/// This time beside the one that matters most: the sender's, or the player's own best.
fn compare(game: &Game, results: &Results) -> String {
    let (phrase, other) = match (results.rival, results.best_before) {
        (Some(rival), _) if results.ticks < rival => (RIVAL_BEATEN, rival),
        (Some(rival), _) => (RIVAL_TIME, rival),
        (None, Some(best)) if results.ticks < best => (NEW_BEST, best),
        (None, Some(best)) => (YOUR_BEST, best),
        (None, None) => (FIRST_DELIVERY, 0),
    };
    game.language().fill(phrase, &[&game.language().seconds(other)])
}

/// Every prize with its time, lit up if this flight has won it.
fn draw_medals(game: &Game, canvas: &mut Canvas, ticks: u32) {
    let (level, language) = (&game.level, game.language());
    let mut prizes = Vec::new();
    for (medal, name) in [(Medal::Bronze, BRONZE), (Medal::Silver, SILVER), (Medal::Gold, GOLD)] {
        prizes
            .extend(medal.limit(level).map(|limit| (medal as usize, name, limit, ticks <= limit)));
    }
    if level.about.record > 0.0 {
        prizes.push((
            AUTOPILOT_MARK,
            AUTOPILOT,
            ticks_in(level.about.record),
            campaign::beats_autopilot(level, ticks),
        ));
    }
    if prizes.is_empty() {
        canvas.sprite_in(Sprite::Taxi, 0, Rect::new(270.0, 220.0, 100.0, 50.0), WHITE);
    }
    let left = 320.0 - prizes.len() as f32 * 48.0;
    for (index, (frame, name, limit, is_won)) in prizes.into_iter().enumerate() {
        let corner = vec2(left + index as f32 * 96.0, 206.0);
        let tint = if is_won { WHITE } else { palette::faded(WHITE, 0.25) };
        canvas.sprite_in(
            Sprite::Medal,
            frame,
            Rect::new(28.0, 0.0, 40.0, 40.0).offset(corner),
            tint,
        );
        let time = language.fill(SECONDS, &[&language.seconds(limit)]);
        let text = format!("{}{}\n{time}", if is_won { "✓ " } else { "" }, language.say(name));
        let color = if is_won { palette::YELLOW } else { palette::DIM };
        canvas.label(&text, Rect::new(0.0, 46.0, 96.0, 32.0).offset(corner), Align::Centre, color);
    }
}
