//! The level editor. It changes a `LevelSource`, so what it saves is text that anyone can write.
//!
//! [`document`] is the text with its undo, [`brush`] paints on it and [`proof`] asks the autopilot.
//! [`autosave`] keeps drafts and [`opening`] finds them again. [`picture`] draws the grid, and the
//! other modules each describe some of the views.

mod autosave;
mod brush;
pub mod document;
mod entry;
mod fares;
mod fields;
mod menus;
mod opening;
mod picture;
mod proof;
mod remedies;
mod toolbar;
mod zoom;

use crate::formats::{LevelBundle, level_settings::Setting};
use crate::input::{Controls, KeyUse};
use crate::text::mistakes::TOO_LARGE;
use crate::ui::{Page, Shell};
use autosave::Autosave;
use brush::Brush;
use document::Document;
use proof::Proof;
use zoom::Zoom;

pub struct Editor {
    pub document: Document,
    pub brush: Brush,
    pub proof: Proof,
    autosave: Autosave,
    view: View,
    zoom: Zoom,
    /// The grid fills the screen, so the toolbar moves between the top and the bottom.
    toolbar_is_low: bool,
    shows_all_fields: bool,
    /// The key of the setting that was opened last.
    last_field: &'static str,
}

/// What the editor cannot do by itself.
pub enum EditorRequest {
    TestFly(Box<LevelBundle>),
    NewLevel,
    Leave,
    Quit,
}

enum View {
    Grid,
    /// The grid, with the keys moving along the toolbar.
    Toolbar,
    Palette,
    Menu,
    Fields,
    Entry(entry::TextEntry),
    Choice(&'static Setting),
    Fares,
    /// Whether to erase everything.
    Erase,
    /// Somebody else has changed what "Save" would replace.
    Conflict,
    /// The author wants to leave or quit, but storage will not keep their work.
    NotStored {
        is_quitting: bool,
    },
}

impl Editor {
    /// Adds the buttons of the view that shows, and acts on a press.
    pub fn describe(&mut self, page: &mut Page, shell: &mut Shell) -> Option<EditorRequest> {
        self.proof.refresh(&self.document, &mut shell.store);
        let mut request = None;
        match self.view {
            View::Grid | View::Toolbar => request = self.describe_toolbar(page, shell),
            View::Palette => self.describe_palette(page),
            View::Menu => request = self.describe_menu(page, shell),
            View::Fields => self.describe_fields(page, shell),
            View::Entry(_) => self.describe_entry(page, shell),
            View::Choice(setting) => self.describe_choice(page, setting),
            View::Fares => self.describe_fares(page),
            View::Erase => self.describe_erase(page, shell),
            View::Conflict => self.describe_conflict(page, shell),
            View::NotStored { is_quitting } => {
                request = self.describe_not_stored(page, shell, is_quitting)
            }
        }
        if std::mem::take(&mut self.document.was_too_large) {
            shell.refuse(shell.text(TOO_LARGE));
        }
        request.or_else(|| self.describe_shortcuts(page, shell))
    }

    /// Paints, types and searches.
    pub fn update(&mut self, controls: &Controls, shell: &mut Shell) {
        if matches!(self.view, View::Toolbar) && controls.pointer.pressed {
            self.view = View::Grid;
        }
        match &mut self.view {
            View::Grid => {
                self.zoom.update(controls);
                self.brush.paint(&self.zoom.onto_grid(controls), &mut self.document);
                self.move_toolbar_off_cursor();
            }
            View::Palette => {
                if let Some(cell) = brush::typed_cell(controls) {
                    self.brush.pick(cell);
                    self.view = View::Grid;
                }
            }
            View::Entry(_) => self.update_entry(controls, shell),
            View::Toolbar | View::Menu | View::Fields | View::Choice(_) | View::Fares => {}
            View::Erase | View::Conflict | View::NotStored { .. } => {}
        }
        self.proof.search(&self.document, &shell.store);
    }

    pub fn is_still(&self) -> bool {
        !self.proof.is_searching()
    }

    pub fn shows_toolbar(&self) -> bool {
        matches!(self.view, View::Grid | View::Toolbar)
    }

    pub fn key_use(&self) -> KeyUse {
        if matches!(self.view, View::Entry(_)) { KeyUse::Text } else { KeyUse::Characters }
    }

    /// For the tests that drive a real window.
    pub fn status(&self) -> String {
        let view = match self.view {
            View::Grid => "grid",
            View::Toolbar => "bar",
            View::Palette => "palette",
            View::Menu => "menu",
            View::Fields => "fields",
            View::Entry(_) => "entry",
            View::Choice(_) => "choice",
            View::Fares => "fares",
            View::Erase => "erase",
            View::Conflict => "conflict",
            View::NotStored { .. } => "unkept",
        };
        let problems = self.document.problems.len();
        let id = self.document.id.map(|id| id.to_string()).unwrap_or_default();
        let (proof, work) = (self.proof.name(), self.autosave.state(&self.document.text));
        format!(" view={view} edited={id} problems={problems} proof={proof} work={work}")
    }
}
