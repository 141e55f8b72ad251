//! The name, the settings and the fares: a button for each `key: value` line that a level can have.

use super::{Editor, Order, views::View};
use crate::controls::{Action, Controls, Device};
use crate::formats::level_settings::{SETTINGS, THEMES, Value, decimal};
use crate::formats::{LevelError, printable};
use crate::game::Game;
use crate::platform;
use crate::rules::{About, Settings, Walk};
use crate::screens::menu::{self, Button};
use crate::sound::Sound;
use crate::text::{Language, editor::*};
use macroquad::math::Rect;

const FIRST_FIELD: Rect = Rect::new(11.0, 60.0, 202.0, 45.0);
const COLUMNS: usize = 3;
/// In bytes: as much as the box on the screen shows.
const LONGEST_ENTRY: usize = 200;

/// A value that is being typed.
pub struct Entry {
    /// A place in `SETTINGS`.
    pub field: usize,
    pub text: String,
    /// It is all selected, so typing replaces it.
    pub is_fresh: bool,
}

impl Entry {
    pub fn type_in(&mut self, controls: &Controls) {
        let pasted = controls.received.as_deref().and_then(|bytes| str::from_utf8(bytes).ok());
        let typed = printable(pasted.map_or(&controls.typed, str::trim));
        let erases = controls.repeated.has(Action::Erase);
        if (erases || !typed.is_empty()) && std::mem::take(&mut self.is_fresh) {
            self.text.clear();
        }
        for character in typed.chars() {
            if self.text.len() < LONGEST_ENTRY {
                self.text.push(character);
            }
        }
        if erases {
            self.text.pop();
        }
    }

    pub fn range(&self) -> Option<(i16, i16)> {
        match SETTINGS[self.field].value {
            Value::Number(least, most, _) => Some((least, most)),
            _ => None,
        }
    }

    /// One up or down, for those who have no keyboard.
    pub fn step(&mut self, by: i8) {
        let Some((least, most)) = self.range() else { return };
        let number = decimal(&self.text).unwrap_or(0.0) as i16;
        self.text = number.saturating_add(by.into()).min(most).max(least).to_string();
    }
}

/// What a setting is for. One that has no words yet goes by its key.
pub fn title(field: usize, language: Language) -> &'static str {
    let key = SETTINGS[field].key;
    SETTING_NAMES.iter().find(|name| name.0 == key).map_or(key, |name| language.say(name.1))
}

/// The title, and what may be entered.
pub fn question(field: usize, language: Language) -> String {
    let hint = match &SETTINGS[field].value {
        Value::Number(least, most, _) => language.fill(FROM_TO, &[least, most]),
        Value::Fares => language.say(FARES_HINT).to_owned(),
        _ => return title(field, language).to_owned(),
    };
    format!("{} ({hint})", title(field, language))
}

pub fn area(field: usize) -> Rect {
    menu::slot(FIRST_FIELD, COLUMNS, field)
}

/// The places in `SETTINGS` of all that an author would set.
pub fn all() -> impl Iterator<Item = usize> {
    (0..SETTINGS.len()).filter(|&field| !matches!(SETTINGS[field].value, Value::Format))
}

pub fn button(place: usize, field: usize, language: Language) -> Button {
    Button { is_picture: true, ..Order::Field(field).button(area(place), title(field, language)) }
}

impl Editor {
    /// As it is written, or else what applies without it.
    pub(super) fn value_of(&self, field: usize) -> String {
        let (draft, setting) = (&self.document.draft, &SETTINGS[field]);
        let default = match (draft.get(setting.key), &setting.value) {
            (Some(written), _) => return printable(written),
            (_, Value::Text(_)) if setting.key == "name" => {
                return draft.title().unwrap_or_default();
            }
            (_, Value::Number(_, _, number)) => {
                let hundredths = (*number(&mut Settings::default()) * 100.0 + 0.5) as u32;
                let text = Language::English.decimal(hundredths);
                return text.strip_suffix(".00").unwrap_or(&text).to_owned();
            }
            (_, Value::Walk) => "no",
            (_, Value::Fares) => "2-3",
            (_, Value::Theme) => THEMES[0].0,
            _ => "",
        };
        default.to_owned()
    }

    /// A choice goes on to its next value. Anything else is asked for.
    pub(super) fn choose_field(&mut self, game: &mut Game, field: usize) {
        let text = self.value_of(field);
        let (mut settings, mut about) = (Settings::default(), About::default());
        let _ = SETTINGS[field].read(&text, &mut settings, &mut about); // a mistake is replaced
        let next = match SETTINGS[field].value {
            Value::Walk if settings.walk == Walk::No => "yes",
            Value::Walk => "no",
            Value::Theme => THEMES[(about.theme as usize + 1) % THEMES.len()].0,
            _ => {
                // Only the browser's own box brings up a phone's keyboard.
                let is_asked = game.controls.device != Device::Gamepad
                    && platform::ask(&question(field, game.language()), &text);
                self.view = View::Fields(Some(field));
                if !is_asked {
                    self.turn_to(game, View::Entry(Entry { field, text, is_fresh: true }));
                }
                return;
            }
        };
        self.set_field(game, field, next);
    }

    /// Sets it, or says why not. An empty value means the default.
    pub(super) fn set_field(&mut self, game: &mut Game, field: usize, text: &str) {
        let (setting, text) = (&SETTINGS[field], text.trim());
        match setting.read(text, &mut Settings::default(), &mut About::default()) {
            Err(fault) if !text.is_empty() => {
                let (what, advice) = LevelError::from(fault).explain(game.language());
                game.tell(format!("{what}. {advice}"));
                game.play(Sound::Refuse);
                return;
            }
            _ if text == self.value_of(field) => {}
            _ => {
                self.document.draft.set(setting.key, text);
                self.commit();
            }
        }
        self.leave_field(game, field);
    }

    pub(super) fn leave_field(&mut self, game: &mut Game, field: usize) {
        self.view = View::Fields(None);
        game.focus = all().position(|other| other == field).unwrap_or(0);
    }
}
