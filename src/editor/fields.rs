//! The name, the settings and the fares: a button for each `key: value` line that a level can have.

use super::{Editor, View};
use crate::draw::palette;
use crate::formats::level_settings::{SETTINGS, Setting, THEMES, Value, decimal};
use crate::formats::{LevelError, printable};
use crate::input::{Action, Controls, Device};
use crate::platform::{IS_WEB, Request};
use crate::rules::{About, Settings};
use crate::text::{Language, editor::*};
use crate::ui::{BUTTON, Face, Frame, Page, Shell};
use macroquad::math::vec2;

/// In bytes: as much as the box on the screen shows.
const LONGEST_ENTRY: usize = 200;

/// A value that is being typed.
pub struct TextEntry {
    setting: &'static Setting,
    text: String,
    /// It is all selected, so typing replaces it.
    is_selected: bool,
}

/// What a setting is for. One that has no words yet goes by its key.
fn title(setting: &Setting, language: Language) -> &'static str {
    let name = SETTING_NAMES.iter().find(|name| name.0 == setting.key);
    name.map_or(setting.key, |name| language.get(name.1))
}

/// The title, and what may be entered.
fn question(setting: &Setting, language: Language) -> String {
    let hint = match &setting.value {
        Value::Number(least, most, _) => language.fill(FROM_TO, &[least, most]),
        Value::Fares => language.get(FARES_HINT).to_owned(),
        _ => return title(setting, language).to_owned(),
    };
    format!("{} ({hint})", title(setting, language))
}

impl Editor {
    pub(super) fn describe_fields(&mut self, page: &mut Page, shell: &mut Shell) {
        page.titled("fields", Frame::Sky(self.document.theme), NAME_AND_SETTINGS);
        page.row(3, vec2(202.0, 45.0));
        for setting in SETTINGS.iter().filter(|it| !matches!(it.value, Value::Format)) {
            let is_set = self.document.source.get(setting.key).is_some();
            let color = if is_set { palette::YELLOW } else { palette::DIM };
            if page.pressable(
                Face::Field(self.value_of(setting), color),
                title(setting, page.language),
            ) {
                self.choose(setting, shell);
            }
        }
        if page.back() {
            self.view = View::Grid;
        }
        if self.document.source.settings().is_err() && page.button(MEND) {
            self.document.source.comment_out_bad_setting();
            self.document.commit();
        }
    }

    /// As it is written, or else what applies without it.
    fn value_of(&self, setting: &Setting) -> String {
        let source = &self.document.source;
        match (source.get(setting.key), &setting.value) {
            (Some(written), _) => printable(written),
            (_, Value::Text(_)) if setting.key == "name" => source.title().unwrap_or_default(),
            (_, Value::Number(_, _, number)) => {
                let hundredths = (*number(&mut Settings::default()) * 100.0 + 0.5) as u32;
                Language::English.decimal(hundredths).trim_end_matches(".00").to_owned()
            }
            (_, Value::Walk) => "no".to_owned(),
            (_, Value::Fares) => "2-3".to_owned(),
            (_, Value::Theme) => THEMES[0].0.to_owned(),
            _ => String::new(),
        }
    }

    /// A choice goes on to its next value. Anything else is asked for.
    fn choose(&mut self, setting: &'static Setting, shell: &mut Shell) {
        let text = self.value_of(setting);
        let (mut settings, mut about) = (Settings::default(), About::default());
        let _ = setting.read(&text, &mut settings, &mut about); // a mistake is replaced
        match setting.value {
            Value::Walk => self.set(setting, if settings.walk { "no" } else { "yes" }, shell),
            Value::Theme => {
                self.set(setting, THEMES[(about.theme as usize + 1) % THEMES.len()].0, shell)
            }
            _ => {
                if IS_WEB && shell.controls.device != Device::Gamepad {
                    let question = question(setting, shell.language());
                    shell.request(Request::TextBox { question, text: text.clone() });
                }
                self.view = View::Entry(TextEntry { setting, text, is_selected: true });
            }
        }
    }

    /// Sets it, or says why not. An empty value means the default.
    fn set(&mut self, setting: &Setting, text: &str, shell: &mut Shell) {
        let text = text.trim();
        match setting.read(text, &mut Settings::default(), &mut About::default()) {
            Err(fault) if !text.is_empty() => {
                let (what, advice) = LevelError::from(fault).explain(shell.language());
                return shell.refuse(format!("{what}. {advice}"));
            }
            _ if text == self.value_of(setting) => {}
            _ => {
                self.document.source.set(setting.key, text);
                self.document.commit();
            }
        }
        self.view = View::Fields;
    }

    pub(super) fn describe_entry(&mut self, page: &mut Page, shell: &mut Shell) {
        let View::Entry(entry) = &mut self.view else { return };
        page.titled("entry", Frame::Panel, NAME_AND_SETTINGS);
        page.text(question(entry.setting, page.language), palette::TEXT);
        let color = if entry.is_selected { palette::EDGE } else { palette::INK };
        page.row(1, vec2(f32::MAX, 80.0)).show(Face::Plate(color), format!("{}_", entry.text));
        let is_done = page.row(2, BUTTON).button(OK);
        let is_cancelled = page.button(CANCEL) || page.key(Action::Back);
        if let Value::Number(least, most, _) = entry.setting.value {
            let less = page.button(LESS) || page.key(Action::Down);
            let more = page.button(MORE) || page.key(Action::Up);
            if less || more {
                let number = decimal(&entry.text).unwrap_or(0.0) as i16;
                entry.text =
                    number.saturating_add(if more { 1 } else { -1 }).clamp(least, most).to_string();
            }
        }
        if is_done {
            let (setting, text) = (entry.setting, entry.text.clone());
            self.set(setting, &text, shell);
        } else if is_cancelled {
            self.view = View::Fields;
        }
    }

    pub(super) fn type_in(&mut self, controls: &Controls, shell: &mut Shell) {
        let View::Entry(entry) = &mut self.view else { return };
        if let Some(text) = &controls.entered_text {
            let setting = entry.setting;
            entry.text = printable(text);
            return self.set(setting, text, shell);
        }
        let pasted = controls.received.as_deref().and_then(|bytes| str::from_utf8(bytes).ok());
        let typed = printable(pasted.map_or(&controls.typed, str::trim));
        let erases = controls.repeated.contains(Action::Erase);
        if (erases || !typed.is_empty()) && std::mem::take(&mut entry.is_selected) {
            entry.text.clear();
        }
        for character in typed.chars() {
            if entry.text.len() < LONGEST_ENTRY {
                entry.text.push(character);
            }
        }
        if erases {
            entry.text.pop();
        }
    }
}
