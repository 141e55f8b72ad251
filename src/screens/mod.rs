//! What is on the screen besides the level: menus, prompts, results.
//!
//! A screen is a variant of [`Screen`] and a module with two functions: `buttons` says what can
//! be pressed, and `draw` draws the rest. `menu` moves among buttons, and `command` obeys them.

mod command;
pub mod ending;
mod keys;
mod levels;
pub mod menu;
pub mod my_levels;
mod pause;
pub mod play;
pub mod results;
mod settings;
pub mod title;
pub mod watch;

#[cfg(test)]
mod tests;

pub use command::Command;

use crate::controls::{Action, Controls};
use crate::draw::Canvas;
use crate::editor::{self, Editor};
use crate::game::{Game, tape::Tape};
use crate::sound::Sound;
use menu::Button;

pub enum Screen {
    Title(Tape),
    Levels(levels::Levels),
    Play,
    Pause,
    Results,
    Watch(watch::Watch),
    Settings,
    /// With the action whose new key is awaited.
    Keys(Option<Action>),
    Ending(ending::Ending),
    MyLevels(my_levels::MyLevels),
    Editor(Box<Editor>),
}

impl Screen {
    pub fn name(&self) -> &'static str {
        match self {
            Screen::Title(_) => "title",
            Screen::Levels(_) => "levels",
            Screen::Play => "play",
            Screen::Pause => "pause",
            Screen::Results => "results",
            Screen::Watch(_) => "watch",
            Screen::Settings => "settings",
            Screen::Keys(_) => "keys",
            Screen::Ending(_) => "ending",
            Screen::MyLevels(_) => "my-levels",
            Screen::Editor(_) => "editor",
        }
    }

    pub fn shows_level(&self) -> bool {
        matches!(
            self,
            Screen::Title(_) | Screen::Play | Screen::Pause | Screen::Results | Screen::Watch(_)
        )
    }

    /// Whether nothing moves until the player does something.
    pub fn is_still(&self) -> bool {
        match self {
            Screen::Levels(_) | Screen::Pause | Screen::Settings | Screen::Keys(_) => true,
            Screen::Watch(watch) => watch.is_paused(),
            Screen::MyLevels(_) => true,
            Screen::Editor(editor) => editor.is_still(),
            _ => false,
        }
    }

    /// Whether the keys that work everywhere else, mute and paste, mean something else here.
    pub fn takes_all_keys(&self) -> bool {
        matches!(self, Screen::Keys(Some(_)) | Screen::Editor(_))
    }
}

fn buttons(game: &Game) -> Vec<Button> {
    match &game.screen {
        Screen::Title(_) => title::buttons(game),
        Screen::Levels(levels) => levels.buttons(game),
        Screen::Play => Vec::new(),
        Screen::Pause => pause::buttons(game),
        Screen::Results => results::buttons(game),
        Screen::Watch(watch) => watch.buttons(game),
        Screen::Settings => settings::buttons(game),
        Screen::Keys(awaited) => keys::buttons(game, *awaited),
        Screen::Ending(_) => ending::buttons(game),
        Screen::MyLevels(list) => list.buttons(game),
        Screen::Editor(editor) => editor.buttons(game),
    }
}

/// What a key does directly, without going by a button.
fn shortcut(game: &Game, action: Action) -> Option<Command> {
    Some(match (&game.screen, action) {
        (_, Action::Back) | (Screen::Pause, Action::Pause) => Command::Back,
        (Screen::Pause | Screen::Results | Screen::Ending(_), Action::Retry) => Command::Retry,
        (Screen::Pause | Screen::Watch(_), Action::Step) => Command::Step,
        (Screen::Results, Action::Copy) => Command::Share,
        (Screen::Watch(_), Action::Pause) => Command::Hold,
        (Screen::Watch(_), Action::Retry) => Command::Rewind,
        (Screen::Watch(_), Action::Faster) => Command::Pace(true),
        (Screen::Watch(_), Action::Slower) => Command::Pace(false),
        (Screen::Levels(_) | Screen::MyLevels(_), Action::Faster) => Command::Turn(true),
        (Screen::Levels(_) | Screen::MyLevels(_), Action::Slower) => Command::Turn(false),
        _ => return None,
    })
}

/// One frame of any screen but `Play`.
pub fn update(game: &mut Game, controls: &Controls) {
    match game.screen {
        Screen::Keys(Some(action)) => return keys::await_key(game, action, controls),
        Screen::Editor(_) => return editor::update(game, controls),
        Screen::Title(_) => title::update(game, controls),
        Screen::Watch(_) => watch::update(game, controls),
        _ => {}
    }
    use Action::{Back, Copy, Faster, Pause, Retry, Slower, Step};
    let is_wanted = |&action: &Action| {
        controls.pressed(action) || (action == Step && controls.repeated.has(Step))
    };
    let mut keys = [Back, Pause, Retry, Step, Copy, Faster, Slower].into_iter().filter(is_wanted);
    let command = keys
        .find_map(|action| shortcut(game, action))
        .or_else(|| menu::update(game, &buttons(game), controls));
    if let Some(command) = command {
        game.play(Sound::MenuPick);
        command.obey(game, controls);
    }
}

pub fn draw(game: &Game, canvas: &mut Canvas) {
    match &game.screen {
        Screen::Title(_) => title::draw(game, canvas),
        Screen::Levels(levels) => levels.draw(game, canvas),
        Screen::Play => {
            play::draw(game, canvas);
            return menu::draw(canvas, editor::way_back(game).as_slice(), usize::MAX);
        }
        Screen::Pause => pause::draw(game, canvas),
        Screen::Results => results::draw(game, canvas),
        Screen::Watch(watch) => watch.draw(game, canvas),
        Screen::Settings => settings::draw(game, canvas),
        Screen::Keys(_) => keys::draw(game, canvas),
        Screen::Ending(ending) => ending.draw(game, canvas),
        Screen::MyLevels(list) => list.draw(game, canvas),
        Screen::Editor(editor) => return editor.draw(game, canvas),
    }
    menu::draw(canvas, &buttons(game), game.focus);
    if let Some(notice) = &game.notice {
        menu::toast(canvas, &notice.text);
    }
}

/// What a screen reader should say: the message that is showing, or the button in focus.
pub fn announcement(game: &Game) -> String {
    match (&game.screen, &game.notice) {
        (Screen::Play, _) => play::message(game),
        (_, Some(notice)) => notice.text.clone(),
        (Screen::Editor(editor), None) => editor.announcement(game),
        (_, None) => {
            buttons(game).into_iter().nth(game.focus).map(|button| button.text).unwrap_or_default()
        }
    }
}
