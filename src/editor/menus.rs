//! The editor's palette, its menu, and the questions that it asks before work is lost.

use super::{Editor, EditorRequest, View};
use crate::draw::palette;
use crate::formats::save::SaveTarget;
use crate::input::{Action, Device};
use crate::platform::IS_WEB;
use crate::rules::{Cell, Grid};
use crate::text::{self, Phrase, editor::*};
use crate::ui::{BUTTON, Face, Frame, Page, Section, Shell};
use macroquad::math::vec2;

impl Editor {
    pub(super) fn describe_palette(&mut self, page: &mut Page) {
        page.titled("palette", Frame::Sky(self.document.theme), CHOOSE_CELL);
        page.row(7, vec2(84.0, 62.0));
        for cell in Cell::all() {
            if cell == self.brush.cell() {
                page.focus_next();
            }
            if page.pressable(Face::Cell(cell, self.document.theme), cell_name(cell, page.language))
            {
                self.brush.pick(cell);
                self.view = View::Grid;
            }
            page.hint(cell_hint(cell, page.language));
        }
        page.section(Section::Footer);
        page.hints();
        if page.back() {
            self.view = View::Grid;
        }
    }

    pub(super) fn describe_menu(
        &mut self,
        page: &mut Page,
        shell: &mut Shell,
    ) -> Option<EditorRequest> {
        page.titled("editor-menu", Frame::Panel, EDITOR);
        let is_saved = self.autosave.is_saved(&self.document.text);
        page.text(shell.text(if is_saved { NO_CHANGES } else { NOT_SAVED_YET }), palette::DIM);
        page.row(2, vec2(BUTTON.x, 46.0));
        if page.button(GO_ON_PAINTING) || page.key(Action::Back) {
            self.view = View::Grid;
        } else if page.button(NAME_AND_SETTINGS) {
            self.view = View::Fields;
        } else if page.button(SAVE) {
            self.save(shell);
        } else if page.button(if IS_WEB { COPY_LINK } else { COPY_CODE }) {
            self.share(shell);
        } else if IS_WEB && page.button(DOWNLOAD) {
            self.download(shell);
        } else if !IS_WEB && page.button(SAVE_COPY) {
            self.save_to(SaveTarget::None, shell);
        } else if page.button(CLEAR) {
            self.view = View::Erase;
        } else if page.button(NEW_LEVEL) {
            return Some(EditorRequest::NewLevel);
        } else if page.button(LEAVE) || page.key(Action::Leave) {
            // First, so that "My levels" shows the draft.
            return self.may_close(false, shell).then_some(EditorRequest::Leave);
        }
        if shell.controls.device == Device::Keyboard {
            page.text(shell.text(SHORTCUTS), palette::DIM);
        }
        None
    }

    fn download(&mut self, shell: &mut Shell) {
        self.view = View::Grid;
        shell.download(&text::file_name(&self.document.source.about().name), &self.document.text);
    }

    /// Begins a question. Its first answer is the harmless one.
    fn ask(&mut self, page: &mut Page, name: &'static str, heading: Phrase, question: Phrase) {
        page.titled(name, Frame::Panel, heading);
        page.text(page.language.get(question), palette::TEXT);
        if page.row(1, vec2(2.0 * BUTTON.x, 46.0)).button(CANCEL) || page.key(Action::Back) {
            self.view = View::Grid;
        }
    }

    pub(super) fn describe_erase(&mut self, page: &mut Page, shell: &mut Shell) {
        self.ask(page, "erase", CLEAR, ERASE_QUESTION);
        if page.button(CLEAR) {
            self.autosave.keep_separate_draft(&shell.store.storage, &self.document);
            self.document.source.grid = Grid::EMPTY;
            self.document.commit();
            self.view = View::Grid;
        }
    }

    pub(super) fn describe_conflict(&mut self, page: &mut Page, shell: &mut Shell) {
        self.ask(page, "conflict", SAVE, CHANGED_MEANWHILE);
        if page.button(SAVE_COPY) {
            self.save_to(SaveTarget::None, shell);
        } else if page.button(OVERWRITE) {
            self.save_to(self.autosave.target.clone(), shell);
        }
    }

    pub(super) fn describe_not_stored(
        &mut self,
        page: &mut Page,
        shell: &mut Shell,
        is_quitting: bool,
    ) -> Option<EditorRequest> {
        self.ask(page, "unkept", LEAVE, WOULD_BE_LOST);
        let leave = if is_quitting { EditorRequest::Quit } else { EditorRequest::Leave };
        if matches!(self.autosave.target, SaveTarget::File(_)) && page.button(SAVE) {
            self.save(shell);
            return self.autosave.is_saved(&self.document.text).then_some(leave);
        }
        if page.button(DOWNLOAD) {
            self.download(shell);
        } else if page.button(LEAVE_ANYWAY) {
            self.autosave.discard(&self.document.text);
            return Some(leave);
        }
        None
    }
}
