//! The end of the last shift: the guests come to wave, and the taxi flies a lap of honour.

use super::menu::{self, Button};
use super::{Command, Screen, levels};
use crate::draw::{self, Align, Canvas, Sprite, palette};
use crate::game::Game;
use crate::rules::{COLUMNS, Cell, Grid, ROWS, Spot, Taxi, Theme};
use crate::sound::Sound;
use crate::text::menus::*;
use macroquad::math::{Rect, vec2};

pub struct Ending {
    /// Each shift's levels; none after a folder of files.
    shifts: Vec<Vec<levels::Card>>,
}

pub fn show(game: &mut Game) {
    let count = if game.stage().is_some() { levels::shift_count() } else { 0 };
    let shifts = (0..count).map(|shift| levels::cards(game, shift)).collect();
    game.show(Screen::Ending(Ending { shifts }));
    game.play(Sound::Win);
}

pub fn buttons(game: &Game) -> Vec<Button> {
    // No menu leads back to a file, and its author will want another go.
    let is_a_file = game.stage().is_none();
    let choices = [
        (RETRY, Command::Retry, is_a_file),
        (MAIN_MENU, Command::Title, true),
        (LEVELS, Command::Levels, !is_a_file),
    ];
    menu::grid(game, Rect::new(137.0, 352.0, 180.0, 40.0), 2, &choices)
}

impl Ending {
    pub fn draw(&self, game: &Game, canvas: &mut Canvas) {
        let language = game.language();
        draw_parade(canvas, if canvas.reduced_motion { 0.0 } else { game.clock.seconds });
        canvas.heading(language.say(THE_END), menu::HEADING, palette::YELLOW);
        let waiting = self.shifts.iter().flatten().filter(|card| card.record.is_none()).count();
        let farewell = if waiting == 0 { ALL_HOME } else { SOME_WAITING };
        canvas.label(
            &language.fill(farewell, &[&waiting]),
            Rect::new(40.0, 52.0, 560.0, 32.0),
            Align::Centre,
            palette::TEXT,
        );

        if !self.shifts.is_empty() {
            self.draw_pay_slip(canvas);
        }
        canvas.label(
            language.say(CREDITS),
            Rect::new(40.0, 308.0, 560.0, 36.0),
            Align::Centre,
            palette::DIM,
        );
    }

    fn draw_pay_slip(&self, canvas: &mut Canvas) {
        let language = canvas.language;
        canvas.panel(Rect::new(90.0, 160.0, 460.0, 140.0));
        let line = |row: usize| Rect::new(106.0, 176.0 + row as f32 * 28.0, 428.0, 24.0);
        for (shift, cards) in self.shifts.iter().enumerate().take(3) {
            canvas.label(
                levels::shift_name(language, shift),
                line(shift),
                Align::Left,
                palette::TEXT,
            );
            canvas.label(
                &language.money(levels::earnings(cards)),
                line(shift),
                Align::Right,
                palette::TEXT,
            );
            for (index, card) in cards.iter().enumerate() {
                let (medal, mark) = card.prizes();
                canvas.sprite(
                    Sprite::Medal,
                    mark.unwrap_or(medal),
                    vec2(240.0 + index as f32 * 24.0, line(shift).y + 2.0),
                );
            }
        }
        let total = self.shifts.iter().map(|cards| levels::earnings(cards)).sum();
        canvas.label(language.say(TOTAL), line(3), Align::Left, palette::YELLOW);
        canvas.label(&language.money(total), line(3), Align::Right, palette::YELLOW);
    }
}

/// A row of waving guests, and the taxi swinging to and fro above them.
fn draw_parade(canvas: &mut Canvas, seconds: f32) {
    const FRAMES_PER_GUEST: usize = 6;
    draw::backdrop(canvas, Theme::Night);
    let mut ground = Grid::EMPTY;
    for spot in Spot::all().filter(|spot| spot.row >= ROWS - 2) {
        ground[spot] = Cell::Rock;
    }
    draw::grid(canvas, &ground, Theme::Night);
    for guest in 0..COLUMNS - 4 {
        let beat = seconds * 4.0 + guest as f32 * 0.4;
        let hop = (beat * 0.8).sin().max(0.0) * 5.0;
        let at = Spot { column: guest + 2, row: ROWS - 3 }.corner() + vec2(2.0, -hop);
        canvas.sprite(Sprite::Guest, guest * FRAMES_PER_GUEST + 1 + beat as usize % 2, at);
    }

    let lap = |seconds: f32| {
        vec2(320.0 + (seconds * 0.5).sin() * 270.0, 118.0 + (seconds * 1.5).sin() * 16.0)
    };
    for spark in 4..40 {
        let color = [palette::YELLOW, palette::PINK, palette::BLUE, palette::GOOD][spark % 4];
        let at = lap(seconds - spark as f32 * 0.05)
            + vec2(0.0, (spark * spark % 11) as f32 * spark as f32 / 20.0);
        canvas.rect(
            Rect::new(at.x, at.y, 3.0, 3.0),
            palette::faded(color, 1.0 - spark as f32 / 40.0),
        );
    }
    let faces_left = (seconds * 0.5).cos() < 0.0;
    canvas.sprite(Sprite::Taxi, 2 + usize::from(faces_left), lap(seconds) - Taxi::SIZE / 2.0);
}
