//! A level's medals and the autopilot's mark, as the results and the level select show them.

use crate::campaign::{self, Medal};
use crate::draw::{Align, Sprite, palette};
use crate::rules::{Level, ticks_in};
use crate::text::{Language, Phrase, menus::*};
use crate::ui::{Face, Page};
use macroquad::prelude::{WHITE, vec2};

/// The frame of `Sprite::Medal` for beating the autopilot.
pub const AUTOPILOT_MARK: usize = 4;

pub struct Prize {
    /// Of `Sprite::Medal`. A better prize has a higher one.
    frame: usize,
    name: Phrase,
    /// The time that wins it, in ticks. Any delivery wins bronze.
    limit: Option<u32>,
}

impl Prize {
    pub fn in_words(&self, language: Language) -> String {
        let limit = self.limit.map_or(language.get(ANY_TIME).to_owned(), |it| time(it, language));
        format!("{}: {limit}", language.get(self.name))
    }
}

pub fn time(ticks: u32, language: Language) -> String {
    language.fill(SECONDS, &[&language.seconds(ticks)])
}

/// From the easiest up.
fn all(level: &Level) -> Vec<Prize> {
    let medal = |(medal, name): (Medal, _)| Prize {
        frame: medal as usize,
        name,
        limit: medal.limit(level),
    };
    let mut prizes = Vec::from(
        [(Medal::Bronze, BRONZE), (Medal::Silver, SILVER), (Medal::Gold, GOLD)].map(medal),
    );
    let record = Some(ticks_in(level.about.record)).filter(|&ticks| ticks > 0);
    prizes.push(Prize { frame: AUTOPILOT_MARK, name: AUTOPILOT, limit: record });
    prizes.retain(|prize| prize.limit.is_some() || prize.name == BRONZE);
    prizes
}

/// The easiest prize that is still to be won.
pub fn next(level: &Level, medal: Medal, has_beaten_autopilot: bool) -> Option<Prize> {
    all(level).into_iter().find(|prize| prize.frame > medal as usize && !has_beaten_autopilot)
}

/// Every prize with its time, lit up if a flight of so many `ticks` has won it, and the next one.
pub fn describe(page: &mut Page, level: &Level, ticks: u32) {
    let (medal, has_mark) = (Medal::won(level, ticks), campaign::beats_autopilot(level, ticks));
    let is_won = |prize: &Prize| {
        if prize.frame == AUTOPILOT_MARK { has_mark } else { prize.frame <= medal as usize }
    };
    let language = page.language;
    let width = if page.is_small { 68.0 } else { 92.0 };
    page.row(4, vec2(width, 40.0));
    for prize in all(level) {
        let tint = palette::faded(WHITE, if is_won(&prize) { 1.0 } else { 0.25 });
        page.show(Face::Picture(Sprite::Medal, prize.frame, 2.0, tint), "");
    }
    page.row(4, vec2(width, 0.0));
    for prize in all(level) {
        let (mark, color) =
            if is_won(&prize) { ("✓ ", palette::YELLOW) } else { ("", palette::DIM) };
        let text = prize.in_words(language).replace(": ", "\n");
        page.show(Face::Text(color, Align::Centre), format!("{mark}{text}"));
    }
    if let Some(Prize { name, limit: Some(limit), .. }) = next(level, medal, has_mark) {
        let gap = time(ticks.saturating_sub(limit).max(1), language);
        page.text(language.fill(NEXT_PRIZE, &[&language.get(name), &gap]), palette::YELLOW);
    }
}
