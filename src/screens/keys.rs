//! Choosing keys.

use super::Transition;
use crate::draw::palette;
use crate::input::{Action, Bindings, Conflict, Controls, KeyUse};
use crate::rules::Theme;
use crate::sound::Sound;
use crate::text::{Phrase, menus::*};
use crate::ui::{Face, Frame, Page, Shell, WIDE_BUTTON};

/// In the order of [`Bindings::ACTIONS`].
const NAMES: [Phrase; Bindings::ACTIONS.len()] =
    [THRUST_UP, THRUST_DOWN, THRUST_LEFT, THRUST_RIGHT, RETRY, HOLD, MUTE];

#[derive(Default)]
pub struct Keys {
    /// The action whose new key is awaited.
    awaited: Option<Action>,
}

impl Keys {
    pub fn key_use(&self) -> KeyUse {
        if self.awaited.is_some() { KeyUse::Text } else { KeyUse::Menu }
    }

    pub fn describe(&mut self, page: &mut Page, theme: Theme, shell: &mut Shell) -> Transition {
        page.titled("keys", Frame::Sky(theme), CHANGE_KEYS);
        page.row(2, WIDE_BUTTON);
        for (action, name) in Bindings::ACTIONS.into_iter().zip(NAMES) {
            let is_awaited = self.awaited == Some(action);
            let bound = shell.store.bindings().key(action);
            let key = if is_awaited { page.language.get(PRESS_A_KEY) } else { bound };
            if page.pressable(Face::Button, format!("{}: {key}", shell.text(name))) {
                self.awaited = (!is_awaited).then_some(action);
            }
        }
        if page.button(RESET_KEYS) {
            shell.store.rebind(Bindings::default());
            self.awaited = None;
        }
        page.text(shell.text(ABOUT_KEYS), palette::TEXT);
        page.is_for_pointer = self.awaited.is_some();
        if page.back() && self.awaited.take().is_none() {
            Transition::Pop
        } else {
            Transition::Stay
        }
    }

    pub fn update(&mut self, controls: &Controls, shell: &mut Shell) {
        let (Some(action), Some(key)) = (self.awaited, controls.key) else { return };
        let mut bindings = shell.store.bindings();
        match bindings.bind(action, key) {
            Ok(()) => {
                self.awaited = None;
                shell.store.rebind(bindings);
                shell.notices.remove_old_errors();
                shell.play_sound(Sound::MenuPick);
            }
            Err(Conflict::Taken(other)) => {
                let index = Bindings::ACTIONS.iter().position(|&it| it == other).unwrap_or(0);
                shell.refuse(shell.language().fill(KEY_TAKEN, &[&key, &shell.text(NAMES[index])]));
            }
            Err(Conflict::Reserved) => shell.refuse(shell.text(KEY_RESERVED)),
        }
    }
}
