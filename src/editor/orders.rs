//! Everything that the editor's buttons and shortcuts can do.

use super::shelf::Home;
use super::{Editor, brush, keeping, views::View};
use crate::controls::{Action, Controls};
use crate::game::{Game, source::Place, source::Source};
use crate::platform;
use crate::rules::{Cell, Grid};
use crate::screens::{Command, Screen, menu::Button, my_levels, results};
use crate::sound::Sound;
use crate::text::editor::*;
use macroquad::math::Rect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// To the view that this one was reached from.
    Back,
    ShowBar,
    ShowPalette,
    ShowMenu,
    ShowFields,
    Pick(Cell),
    /// The next cell of the palette, or the one before.
    Cycle(bool),
    SwitchShape,
    SwitchEraser,
    MoveBar,
    Undo,
    Redo,
    Clear,
    /// Change the setting with this place in `SETTINGS`.
    Field(usize),
    Step(i8),
    /// Take the value that was typed.
    Enter,
    /// Turn a setting that cannot be read into a comment.
    Mend,
    Prove,
    Fly,
    Share,
    Download,
    Save,
    Overwrite,
    SaveCopy,
    New,
    Leave,
    AskToLeave,
    LeaveAnyway,
}

impl Order {
    pub fn button(self, area: Rect, text: &str) -> Button {
        Button::new(area, text, Command::Editor(self))
    }
}

pub fn obey(game: &mut Game, order: Order) {
    if matches!(order, Order::New | Order::Leave) && !super::secure_work(game) {
        return obey_within(game, Order::AskToLeave);
    }
    match order {
        Order::New => keeping::start_afresh(game),
        Order::Leave | Order::LeaveAnyway => my_levels::show(game),
        Order::Fly => fly(game),
        _ => obey_within(game, order),
    }
}

/// The orders after which the editor is still on the screen.
fn obey_within(game: &mut Game, order: Order) {
    if let Some(mut editor) = super::take(game) {
        editor.obey(game, order);
        editor.proof.work(&editor.document);
        game.screen = Screen::Editor(editor);
    }
}

fn fly(game: &mut Game) {
    let Some(mut editor) = super::take(game) else { return };
    let Some(level) = editor.document.level.clone() else {
        editor.refuse(game);
        return editor.show(game);
    };
    // The window may be closed in mid-air. Should this fail, the editor is still in memory.
    let _ = editor.keeper.back_up(&game.progress.storage, &editor.document.text);
    let (draft, rival) = (editor.document.draft.clone(), editor.proof.flight().cloned());
    game.notice = None;
    game.play_level(level, Source { place: Place::Trial(editor), draft, rival });
}

impl Editor {
    /// What a key does directly, without going by a button.
    pub(super) fn shortcut(&self, controls: &Controls) -> Option<Order> {
        let pressed = |action| controls.pressed(action);
        let repeated = |action| controls.repeated.has(action);
        Some(match self.view {
            View::Grid if self.proof.is_searching() && pressed(Action::Back) => Order::Prove,
            View::Grid if pressed(Action::Back) || pressed(Action::Pause) => Order::ShowMenu,
            View::Grid if pressed(Action::Next) || pressed(Action::Previous) => Order::ShowBar,
            View::Grid if repeated(Action::Faster) => Order::Cycle(true),
            View::Grid if repeated(Action::Slower) => Order::Cycle(false),
            View::Bar if pressed(Action::Up) || pressed(Action::Down) => Order::Back,
            _ if pressed(Action::Back) => Order::Back,
            View::Entry(_) if repeated(Action::Up) => Order::Step(1),
            View::Entry(_) if repeated(Action::Down) => Order::Step(-1),
            View::Entry(_) => return None,
            _ if repeated(Action::Undo) || repeated(Action::Retry) => Order::Undo,
            _ if repeated(Action::Redo) => Order::Redo,
            _ if pressed(Action::Save) => Order::Save,
            _ if pressed(Action::Copy) => Order::Share,
            View::Palette => Order::Pick(brush::typed_cell(controls)?),
            _ => return None,
        })
    }

    fn obey(&mut self, game: &mut Game, order: Order) {
        game.notice = None;
        match (order, &mut self.view) {
            (Order::Back, View::Entry(entry)) => {
                let field = entry.field;
                self.leave_field(game, field);
            }
            (Order::Enter, View::Entry(entry)) => {
                let (field, text) = (entry.field, entry.text.clone());
                self.set_field(game, field, &text);
            }
            (Order::Step(by), View::Entry(entry)) => entry.step(by),
            (Order::Field(field), _) => self.choose_field(game, field),
            (Order::ShowBar, _) => self.turn_to(game, View::Bar),
            (Order::ShowMenu, _) => self.turn_to(game, View::Menu),
            (Order::ShowFields, _) => self.turn_to(game, View::Fields(None)),
            (Order::ShowPalette, _) => {
                self.view = View::Palette;
                game.focus = brush::place_in_palette(self.brush.cell);
            }
            (Order::Undo, _) if !self.document.undo() => game.say(NOTHING_TO_UNDO),
            (Order::Redo, _) if !self.document.redo() => game.say(NOTHING_TO_REDO),
            (Order::Undo | Order::Redo, _) => {}
            (Order::Mend, _) => {
                self.document.draft.comment_out_bad_setting();
                self.commit();
            }
            (Order::Save, _) => self.save(game),
            (Order::Overwrite, _) => self.save_to(game, self.keeper.home.clone()),
            (Order::SaveCopy, _) => self.save_to(game, Home::None),
            (Order::AskToLeave, _) => self.turn_to(game, View::Unkept),
            _ => self.obey_on_grid(game, order),
        }
    }

    /// The orders that end with the grid in view.
    fn obey_on_grid(&mut self, game: &mut Game, order: Order) {
        self.turn_to(game, View::Grid);
        match (order, &self.document.level) {
            (Order::Pick(cell), _) => self.brush.pick(cell),
            (Order::Cycle(forwards), _) => self.brush.cycle(forwards),
            (Order::SwitchShape, _) => self.brush.draws_boxes ^= true,
            (Order::SwitchEraser, _) => self.brush.erases ^= true,
            (Order::MoveBar, _) => self.bar_is_low ^= true,
            (Order::Clear, _) => {
                self.document.draft.grid = Grid::EMPTY;
                self.commit();
            }
            (Order::Download, _) => platform::download(&self.file_name(), &self.document.text),
            (Order::Prove | Order::Share, None) => self.refuse(game),
            (Order::Prove, Some(level)) => self.proof.toggle(level),
            (Order::Share, Some(level)) => {
                let best = game.progress.record(level).map(|record| record.flight);
                results::copy_link(
                    game,
                    &self.document.draft,
                    best.as_ref().or(self.proof.flight()),
                );
            }
            _ => {}
        }
    }

    fn refuse(&self, game: &mut Game) {
        game.tell(format!("{}\n{}", game.language().say(FIX_IT_FIRST), self.message(game).0));
        game.play(Sound::Refuse);
    }

    /// Only the name's plain letters and digits, so that it can be nothing but a name.
    pub(super) fn file_name(&self) -> String {
        let mut name = String::from("moontaxi-");
        for character in self.document.draft.about().name.chars().take(40) {
            if character.is_ascii_alphanumeric() {
                name.push(character.to_ascii_lowercase());
            } else if !name.ends_with('-') {
                name.push('-');
            }
        }
        format!("{}.txt", name.strip_suffix('-').unwrap_or(&name))
    }
}
