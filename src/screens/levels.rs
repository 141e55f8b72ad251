//! The level select: one shift at a time, with previews, medals and best times.
//! Every level is open from the start, so a hard one never stands in the way.

use super::menu::{self, Button};
use super::{Command, Screen, results::AUTOPILOT_MARK};
use crate::campaign::{self, BUILT_IN, LEVELS_PER_SHIFT, Medal};
use crate::draw::{self, Align, Canvas, Sprite, palette};
use crate::formats::save::Record;
use crate::game::Game;
use crate::rules::Level;
use crate::text::{Language, menus::*};
use macroquad::math::{Rect, vec2};

const FIRST_CARD: Rect = Rect::new(27.0, 84.0, 142.0, 164.0);
const COLUMNS: usize = 4;

pub struct Levels {
    shift: usize,
    cards: Vec<Card>,
}

/// A campaign level and the player's best in it.
pub struct Card {
    /// Its place in `BUILT_IN`.
    number: usize,
    pub level: Level,
    pub record: Option<Record>,
}

pub fn show(game: &mut Game) {
    let number = campaign::number_of(game.progress.resume()).unwrap_or(0);
    let levels =
        Levels { shift: number / LEVELS_PER_SHIFT, cards: cards(game, number / LEVELS_PER_SHIFT) };
    game.show(Screen::Levels(levels));
    game.focus = number % LEVELS_PER_SHIFT;
}

pub fn turn(game: &mut Game, forwards: bool) {
    let Screen::Levels(levels) = &game.screen else { return };
    let shift = (levels.shift + if forwards { 1 } else { shift_count() - 1 }) % shift_count();
    let was_on_a_card = game.focus < levels.cards.len();
    let cards = cards(game, shift);
    game.focus = if was_on_a_card { 0 } else { cards.len() + usize::from(forwards) };
    game.screen = Screen::Levels(Levels { shift, cards });
}

pub fn shift_count() -> usize {
    BUILT_IN.len().div_ceil(LEVELS_PER_SHIFT).max(1)
}

pub fn shift_name(language: Language, shift: usize) -> &'static str {
    language.say(*[DAY_SHIFT, NIGHT_SHIFT, DEEP_SHIFT].get(shift).unwrap_or(&OVERTIME))
}

pub fn cards(game: &mut Game, shift: usize) -> Vec<Card> {
    let mut cards = Vec::new();
    for (number, stage) in
        BUILT_IN.iter().enumerate().skip(shift * LEVELS_PER_SHIFT).take(LEVELS_PER_SHIFT)
    {
        match stage.read() {
            Ok((level, _)) => {
                cards.push(Card { number, record: game.progress.record(&level), level })
            }
            Err(error) => game.tell(error.headline(stage.name, game.language())),
        }
    }
    cards
}

/// The sum of the best earnings, in cents.
pub fn earnings(cards: &[Card]) -> u32 {
    cards.iter().filter_map(|card| card.record.as_ref()).map(|record| record.earned).sum()
}

impl Levels {
    pub fn buttons(&self, game: &Game) -> Vec<Button> {
        let mut buttons = Vec::new();
        for (index, card) in self.cards.iter().enumerate() {
            let area = menu::slot(FIRST_CARD, COLUMNS, index);
            let button = Button::new(area, card.name(game.language()), Command::Stage(card.number));
            buttons.push(Button { is_picture: true, ..button });
        }
        buttons.push(Button::new(Rect::new(27.0, 26.0, 70.0, 48.0), "◀", Command::Turn(false)));
        buttons.push(Button::new(Rect::new(543.0, 26.0, 70.0, 48.0), "▶", Command::Turn(true)));
        buttons.push(Button::back(game));
        buttons
    }

    pub fn draw(&self, game: &Game, canvas: &mut Canvas) {
        let language = game.language();
        let theme = self.cards.first().map(|card| card.level.about.theme).unwrap_or_default();
        menu::page(canvas, theme, shift_name(language, self.shift));
        let total = language.fill(
            SHIFT_TOTAL,
            &[&(self.shift + 1), &shift_count(), &language.money(earnings(&self.cards))],
        );
        canvas.label(&total, Rect::new(100.0, 55.0, 440.0, 18.0), Align::Centre, palette::TEXT);
        for (index, card) in self.cards.iter().enumerate() {
            card.draw(canvas, menu::slot(FIRST_CARD, COLUMNS, index));
        }
    }
}

impl Card {
    fn name(&self, language: Language) -> String {
        let name = self.level.about.name_in(language);
        format!(
            "{} {}",
            self.number + 1,
            if name.is_empty() { BUILT_IN[self.number].name } else { name }
        )
    }

    /// The frames of `Sprite::Medal` that have been won: the medal, and the autopilot's mark.
    pub fn prizes(&self) -> (usize, Option<usize>) {
        let Some(ticks) = self.record.as_ref().map(|record| record.flight.ticks()) else {
            return (0, None);
        };
        let medal = Medal::won(&self.level, ticks) as usize;
        (medal, campaign::beats_autopilot(&self.level, ticks).then_some(AUTOPILOT_MARK))
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let language = canvas.language;
        let inside = |x, y, w, h| Rect::new(x, y, w, h).offset(area.point());
        canvas.plate(area, palette::PANEL);
        draw::preview(
            canvas,
            &self.level.grid,
            self.level.about.theme,
            inside(7.0, 7.0, 128.0, 96.0),
        );
        canvas.label(
            &self.name(language),
            inside(6.0, 107.0, 132.0, 16.0),
            Align::Left,
            palette::TEXT,
        );

        let (medal, mark) = self.prizes();
        canvas.sprite(Sprite::Medal, medal, area.point() + vec2(7.0, 133.0));
        if let Some(mark) = mark {
            canvas.sprite(Sprite::Medal, mark, area.point() + vec2(115.0, 133.0));
        }
        let best = match &self.record {
            Some(record) => {
                let time = language.fill(SECONDS, &[&language.seconds(record.flight.ticks())]);
                let aid = if record.assisted { " *" } else { "" };
                format!("{time}{aid}\n{}", language.money(record.earned))
            }
            None => language.say(NOT_FLOWN).to_owned(),
        };
        let color = if self.record.is_some() { palette::GOOD } else { palette::DIM };
        canvas.label(&best, inside(33.0, 127.0, 104.0, 32.0), Align::Left, color);
    }
}
