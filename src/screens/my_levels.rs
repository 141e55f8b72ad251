//! "My levels": unsaved drafts, what the player has made, and what others have sent.

use super::menu::{self, Button};
use super::{Command, Screen, results};
use crate::draw::{self, Align, Canvas, palette};
use crate::editor::{self, shelf, shelf::Entry, shelf::Kind};
use crate::formats::{LevelSource, share::Shared};
use crate::game::Game;
use crate::platform::{self, IS_WEB};
use crate::rules::{About, Theme};
use crate::text::{Language, editor::*, menus::*};
use macroquad::math::Rect;

const FIRST_CARD: Rect = Rect::new(27.0, 84.0, 142.0, 164.0);
const COLUMNS: usize = 4;
const CARDS_PER_PAGE: usize = 8;
/// Where the chosen card is shown, with its buttons beside it.
const CHOSEN_CARD: Rect = Rect { x: 140.0, y: 150.0, ..FIRST_CARD };
const FIRST_CHOICE: Rect = Rect::new(310.0, 110.0, 190.0, 46.0);

pub struct MyLevels {
    page: usize,
    pages: usize,
    cards: Vec<Card>,
    /// The card that was pressed.
    chosen: Option<usize>,
    is_deleting: bool,
}

struct Card {
    entry: Entry,
    about: About,
    /// `None` while it cannot be flown.
    playable: Option<Shared>,
    /// The time of the flight that came with it.
    ghost_ticks: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Choose(usize),
    Play,
    Edit,
    Share,
    Delete,
    DeleteForGood,
    New,
    Paste,
    OpenFile,
}

pub fn show(game: &mut Game) {
    show_page(game, 0);
}

fn show_page(game: &mut Game, page: usize) {
    let keys = shelf::keys(&game.progress.storage);
    let pages = keys.len().div_ceil(CARDS_PER_PAGE).max(1);
    let (page, mut cards) = (page.min(pages - 1), Vec::new());
    for key in keys.into_iter().skip(page * CARDS_PER_PAGE).take(CARDS_PER_PAGE) {
        cards.push(Card::read(game, key));
    }
    game.show(Screen::MyLevels(MyLevels { page, pages, cards, chosen: None, is_deleting: false }));
}

pub fn turn(game: &mut Game, forwards: bool) {
    if let Screen::MyLevels(MyLevels { page, pages, chosen: None, .. }) = game.screen {
        show_page(game, (page + if forwards { 1 } else { pages - 1 }) % pages);
    }
}

pub fn go_back(game: &mut Game) {
    let Screen::MyLevels(list) = &mut game.screen else { return };
    list.is_deleting = false;
    match list.chosen.take() {
        Some(card) => game.focus = card,
        None => super::title::show(game),
    }
}

/// A level that cannot be flown yet is opened in the editor, if it arrives while this list shows.
pub fn open_unfinished(game: &mut Game, bytes: &[u8]) -> bool {
    let draft =
        LevelSource::parse(bytes).ok().filter(|_| matches!(game.screen, Screen::MyLevels(_)));
    draft.map(|draft| editor::edit_home(game, shelf::Home::None, Some(draft))).is_some()
}

pub fn obey(game: &mut Game, wish: Wish) {
    let Screen::MyLevels(list) = &mut game.screen else { return };
    let (page, card) = (list.page, list.chosen.map(|index| &list.cards[index]));
    let playable = card.and_then(|card| card.playable.clone());
    match (wish, card.map(|card| card.entry.clone()), playable) {
        (Wish::Choose(card), ..) => (list.chosen, game.focus) = (Some(card), 0),
        (Wish::Delete, ..) => (list.is_deleting, game.focus) = (true, 0),
        (Wish::New, ..) => editor::start_afresh(game),
        (Wish::Paste, ..) => platform::request_paste(),
        (Wish::OpenFile, ..) => platform::pick_file(),
        (Wish::Edit, Some(entry), _) => editor::edit_entry(game, entry),
        (Wish::Play, _, Some(shared)) => game.race(shared),
        (Wish::Share, _, Some(shared)) => {
            let best = game.progress.record(&shared.level).map(|record| record.flight);
            results::copy_link(game, &shared.draft, best.or(shared.flight).as_ref());
        }
        (Wish::DeleteForGood, Some(entry), _) => {
            let storage = &game.progress.storage;
            if storage
                .remove(&entry.key)
                .and_then(|()| storage.remove(&entry.flight_key()))
                .is_err()
            {
                game.say(NOT_DELETED);
            }
            show_page(game, page);
        }
        _ => {}
    }
}

impl MyLevels {
    pub fn buttons(&self, game: &Game) -> Vec<Button> {
        let wish = Command::MyLevels;
        if self.is_deleting {
            let choices =
                [(CANCEL, Command::Back, true), (DELETE_FOR_GOOD, wish(Wish::DeleteForGood), true)];
            return menu::grid(game, menu::slot(FIRST_CHOICE, 1, 1), 1, &choices);
        }
        if let Some(card) = self.chosen.map(|index| &self.cards[index]) {
            let choices = [
                (PLAY, wish(Wish::Play), card.playable.is_some()),
                (EDIT_THIS, wish(Wish::Edit), card.entry.content.is_some()),
                (
                    if IS_WEB { COPY_LINK } else { COPY_CODE },
                    wish(Wish::Share),
                    card.playable.is_some(),
                ),
                (DELETE, wish(Wish::Delete), true),
                (BACK, Command::Back, true),
            ];
            return menu::grid(game, FIRST_CHOICE, 1, &choices);
        }

        let mut buttons = Vec::new();
        for (index, card) in self.cards.iter().enumerate() {
            let (area, name) = (menu::slot(FIRST_CARD, COLUMNS, index), card.name(game.language()));
            let button = Button::new(area, name, wish(Wish::Choose(index)));
            buttons.push(Button { is_picture: true, ..button });
        }
        let choices = [
            (NEW_LEVEL, wish(Wish::New), true),
            (PASTE, wish(Wish::Paste), true),
            (OPEN_FILE, wish(Wish::OpenFile), IS_WEB),
            (BACK, Command::Back, true),
        ];
        let x = if IS_WEB { 27.0 } else { 101.0 };
        buttons.append(&mut menu::grid(game, Rect::new(x, 426.0, 142.0, 46.0), 4, &choices));
        if self.pages > 1 {
            buttons.push(Button::new(Rect::new(27.0, 20.0, 70.0, 48.0), "◀", Command::Turn(false)));
            buttons.push(Button::new(Rect::new(543.0, 20.0, 70.0, 48.0), "▶", Command::Turn(true)));
        }
        buttons
    }

    pub fn draw(&self, game: &Game, canvas: &mut Canvas) {
        let language = game.language();
        menu::page(canvas, Theme::Night, language.say(MY_LEVELS));
        if let Some(index) = self.chosen {
            canvas.panel(Rect::new(110.0, 80.0, 420.0, 304.0));
            return self.cards[index].draw(canvas, CHOSEN_CARD);
        }
        if self.cards.is_empty() {
            canvas.label(language.say(NOTHING_HERE), menu::SCREEN, Align::Centre, palette::TEXT);
        } else if self.pages > 1 {
            let page = language.fill(PAGE, &[&(self.page + 1), &self.pages]);
            canvas.label(&page, Rect::new(100.0, 52.0, 440.0, 18.0), Align::Centre, palette::TEXT);
        }
        for (index, card) in self.cards.iter().enumerate() {
            card.draw(canvas, menu::slot(FIRST_CARD, COLUMNS, index));
        }
    }
}

impl Card {
    fn read(game: &Game, key: String) -> Card {
        let entry = Entry::read(&game.progress.storage, key);
        let mut card = Card { entry, about: About::default(), playable: None, ghost_ticks: None };
        let Some(draft) = card.entry.content.as_ref().map(|it| it.draft.clone()) else {
            return card;
        };
        card.about = draft.about();
        if let Ok(level) = draft.level() {
            let flight = card.entry.flight(&game.progress.storage, &level);
            card.ghost_ticks = flight.as_ref().and_then(|flight| flight.winning_tick(&level));
            card.playable = Some(Shared { draft, level, flight });
        }
        card
    }

    fn name(&self, language: Language) -> &str {
        match self.about.name_in(language) {
            _ if self.entry.content.is_none() => language.say(UNREADABLE),
            "" => language.say(UNNAMED),
            name => name,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let language = canvas.language;
        let inside = |y, h| Rect::new(7.0, y, 128.0, h).offset(area.point());
        canvas.plate(area, palette::PANEL);
        canvas.shortened(self.name(language), inside(108.0, 14.0), palette::TEXT);
        let (kind, color) = match self.entry.kind {
            Kind::Unsaved => (UNSAVED_DRAFT, palette::ORANGE),
            Kind::Made => (MADE_BY_YOU, palette::GOOD),
            Kind::Received => (RECEIVED, palette::BLUE),
        };
        canvas.shortened(language.say(kind), inside(126.0, 14.0), color);

        let Some(content) = &self.entry.content else { return };
        draw::preview(canvas, &content.draft.grid, self.about.theme, inside(7.0, 96.0));
        let note = match self.ghost_ticks {
            Some(ticks) => language.fill(WITH_GHOST, &[&language.seconds(ticks)]),
            None if self.playable.is_none() => language.say(UNFINISHED).to_owned(),
            None => return,
        };
        canvas.shortened(&note, inside(142.0, 14.0), palette::DIM);
    }
}
