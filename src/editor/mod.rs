//! The level editor. It changes a [`LevelSource`], so what it saves is the text that anyone can write.
//!
//! The rest of the game knows it as `Screen::Editor`, and as `Place::Trial`, where it waits while
//! its level is flown. [`document`] is the text with its undo, [`brush`] paints on it, [`fields`]
//! are its settings and [`proof`] asks the autopilot. [`shelf`] and [`keeping`] see that nothing
//! is lost. [`views`] has the buttons, [`orders`] obeys them, and [`picture`] draws.

mod brush;
mod document;
mod fields;
mod keeping;
mod orders;
mod picture;
mod proof;
pub mod shelf;
mod views;

#[cfg(test)]
pub mod tests;

pub use keeping::{edit_entry, edit_home, edit_this_level, make_a_level, start_afresh};
pub use orders::{Order, obey};
pub use views::way_back;

use crate::controls::{Action, Controls, Device};
use crate::formats::{Flight, LevelSource};
use crate::game::{Game, source::Place};
use crate::screens::{Command, Screen, menu};
use crate::sound::Sound;
use crate::text::mistakes::TOO_LARGE;
use brush::Brush;
use document::Document;
use keeping::Keeper;
use proof::Proof;
use views::View;

/// In `Game::focus` while the keys move the cursor.
const NO_FOCUS: usize = usize::MAX;

pub struct Editor {
    document: Document,
    brush: Brush,
    proof: Proof,
    keeper: Keeper,
    view: View,
    /// The grid fills the screen, so the tool bar moves between the top and the bottom.
    bar_is_low: bool,
}

/// One frame of the editor's screen.
pub fn update(game: &mut Game, controls: &Controls) {
    let Some(mut editor) = take(game) else { return };
    let order = editor.update(game, controls);
    let pasted = controls.received.as_ref().filter(|_| !matches!(editor.view, View::Entry(_)));
    game.screen = Screen::Editor(editor);
    if let Some(pasted) = pasted {
        game.receive(pasted);
    } else if let Some(order) = order {
        game.play(Sound::MenuPick);
        obey(game, order);
    }
}

/// One key flies the level, and the same key returns.
pub fn switch(game: &mut Game, controls: &Controls) {
    // The button must have been showing: the click that began the flight does not end it.
    let button = way_back(game).filter(|_| game.feedback.flying);
    let is_clicked = button.is_some_and(|button| controls.pointer.clicks(button.area));
    if is_clicked || controls.pressed(Action::TestFlight) {
        if is_on_trial(game) { come_back(game) } else { obey(game, Order::Fly) }
    }
}

/// Ends a test flight.
pub fn come_back(game: &mut Game) {
    match std::mem::replace(&mut game.source.place, Place::Kept) {
        Place::Trial(editor) => editor.show(game),
        other => game.source.place = other,
    }
}

pub fn is_on_trial(game: &Game) -> bool {
    matches!(game.source.place, Place::Trial(_))
}

/// Stores any unsaved work before something else takes the screen. If that fails, it must not.
pub fn secure_work(game: &mut Game) -> bool {
    let ((Screen::Editor(editor), _) | (_, Place::Trial(editor))) =
        (&mut game.screen, &mut game.source.place)
    else {
        return true;
    };
    let result = editor.keeper.back_up(&game.progress.storage, &editor.document.text);
    result.map_err(|error| keeping::tell_trouble(game, error)).is_ok()
}

/// Lifts the editor off the screen, so that it and the game can both be changed.
fn take(game: &mut Game) -> Option<Box<Editor>> {
    match std::mem::replace(&mut game.screen, Screen::Play) {
        Screen::Editor(editor) => Some(editor),
        other => {
            game.screen = other;
            None
        }
    }
}

impl Editor {
    fn new(draft: LevelSource, keeper: Keeper) -> Box<Editor> {
        let document = Document::new(draft);
        // The tutorial's levels start at the top, just where the bar would be.
        let bar_is_low = document.level.as_ref().is_some_and(|it| views::is_under_bar(it.start));
        let (brush, proof) = (Brush::default(), Proof::default());
        Box::new(Editor { document, brush, proof, keeper, view: View::Grid, bar_is_low })
    }

    fn show(mut self: Box<Editor>, game: &mut Game) {
        self.turn_to(game, View::Grid);
        game.screen = Screen::Editor(self);
    }

    fn turn_to(&mut self, game: &mut Game, view: View) {
        game.focus = if matches!(view, View::Grid) { NO_FOCUS } else { 0 };
        self.view = view;
    }

    fn update(&mut self, game: &mut Game, controls: &Controls) -> Option<Order> {
        // First, or the stroke would run on to wherever the pointer has gone since.
        if controls.pointer.pressed || !brush::holds_stroke(controls) {
            self.end_stroke();
        }
        let order = self.listen(game, controls);
        let may_leave = controls.closing || controls.interrupted || controls.received.is_some();
        if order.is_some() || may_leave || controls.pressed(Action::TestFlight) {
            self.end_stroke();
        }
        if std::mem::take(&mut self.document.was_too_large) {
            game.say(TOO_LARGE);
        }
        self.proof.work(&self.document);
        self.back_up_when_due(game, controls);
        order
    }

    fn listen(&mut self, game: &mut Game, controls: &Controls) -> Option<Order> {
        let mut controls = controls.clone();
        if let (View::Fields(Some(field)), Some(answer)) = (&self.view, &controls.answer) {
            self.set_field(game, *field, answer);
        } else if let View::Entry(entry) = &mut self.view {
            entry.type_in(&controls);
        } else if controls.typed.contains(' ') {
            controls.pressed.add(Action::Confirm); // all that is typed is text here, even Space
        }
        if let Some(order) = self.shortcut(&controls) {
            return Some(order);
        }
        let buttons = self.buttons(game);
        let pointed_at = buttons.iter().position(|it| it.area.contains(controls.pointer.at));
        let is_click = controls.pointer.pressed;
        if is_click && matches!(self.view, View::Bar) {
            self.view = View::Grid;
        }
        if matches!(self.view, View::Grid) && !(is_click && pointed_at.is_some()) {
            self.paint(&controls, &game.controls, pointed_at.is_some());
            let hovers = self.brush.follows_mouse && controls.device != Device::Touch;
            game.focus = pointed_at.filter(|_| hovers).unwrap_or(NO_FOCUS);
            return None;
        }
        match menu::update(game, &buttons, &controls)? {
            Command::Editor(order) => Some(order),
            _ => None,
        }
    }

    /// The author has won a test flight, which proves the level as well as the autopilot could.
    pub fn witness(&mut self, flight: &Flight) {
        self.proof.witness(&self.document, flight);
    }

    pub fn is_still(&self) -> bool {
        !self.proof.is_searching()
    }

    /// For the tests that drive a real window.
    pub fn status(&self) -> String {
        let problems = self.document.problems.len();
        let id = self.document.id.map(|id| id.to_string()).unwrap_or_default();
        let work = self.keeper.state(&self.document.text);
        let (view, proof) = (self.view.name(), self.proof.name());
        format!(" view={view} edited={id} problems={problems} proof={proof} work={work}")
    }
}
