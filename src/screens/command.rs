//! Everything that a button can do.

use super::{Screen, levels, my_levels, results, title, watch};
use crate::bindings::Bindings;
use crate::controls::{Action, Controls};
use crate::editor;
use crate::formats::save::Preference;
use crate::game::{Game, source::Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// To the screen that this one was reached from.
    Back,
    Title,
    Levels,
    Settings,
    Keys,
    Quit,
    /// Play the campaign level with this number.
    Stage(usize),
    /// To the next shift's levels, or the one before.
    Turn(bool),
    Retry,
    NextLevel,
    Share,
    WatchHow,
    WatchOwn,
    WatchBest,
    /// One tick, while paused or watching.
    Step,
    /// Pause a flight that is being watched, or go on.
    Hold,
    Rewind,
    /// Watch faster, or slower.
    Pace(bool),
    /// Up or down.
    Change(Preference, bool),
    Fullscreen,
    Inspect,
    Rebind(Action),
    ResetKeys,
    MakeLevel,
    /// Open the level in the editor, or return there from a test flight.
    EditThis,
    ShowMyLevels,
    MyLevels(my_levels::Wish),
    Editor(editor::Order),
}

impl Command {
    pub fn obey(self, game: &mut Game, controls: &Controls) {
        match self {
            Command::Back => go_back(game),
            Command::Title => title::show(game),
            Command::Levels => levels::show(game),
            Command::Settings => game.show(Screen::Settings),
            Command::Keys => game.show(Screen::Keys(None)),
            Command::Quit => game.quit(),
            Command::Stage(number) => game.play_stage(number),
            Command::Turn(forwards) if matches!(game.screen, Screen::MyLevels(_)) => {
                my_levels::turn(game, forwards)
            }
            Command::Turn(forwards) => levels::turn(game, forwards),
            Command::Retry => game.retry(),
            Command::NextLevel => game.next_level(),
            Command::Share => results::share(game),
            Command::WatchHow => watch::show_how(game),
            Command::WatchOwn => watch::show_own(game),
            Command::WatchBest => watch::show_best(game),
            Command::Step if matches!(game.screen, Screen::Pause) => {
                game.tries.assisted = true; // nothing is slower than this
                game.fly_one_tick(controls.thrust);
            }
            Command::Step | Command::Hold | Command::Rewind | Command::Pace(_) => {
                watch::obey(game, self)
            }
            Command::Change(choice, up) => game.progress.step(choice, up),
            Command::Fullscreen => game.feedback.toggle_fullscreen = true,
            Command::Inspect => {
                game.inspecting = !game.inspecting;
                game.focus = 0;
            }
            Command::Rebind(action) => game.screen = Screen::Keys(Some(action)),
            Command::ResetKeys => game.progress.rebind(Bindings::default()),
            Command::MakeLevel => editor::make_a_level(game),
            Command::EditThis => editor::edit_this_level(game),
            Command::ShowMyLevels => my_levels::show(game),
            Command::MyLevels(wish) => my_levels::obey(game, wish),
            Command::Editor(order) => editor::obey(game, order),
        }
    }
}

fn go_back(game: &mut Game) {
    let is_in_a_level = !matches!(game.source.place, Place::Title);
    match game.screen {
        Screen::Title(_) | Screen::Play => {}
        Screen::Pause => game.show(Screen::Play),
        Screen::Watch(_) if game.results.is_some() => game.show(Screen::Results),
        Screen::Watch(_) => game.retry(),
        Screen::Keys(_) => game.show(Screen::Settings),
        Screen::Settings if is_in_a_level => game.show(Screen::Pause),
        Screen::Levels(_) if is_in_a_level && game.results.is_none() => game.show(Screen::Pause),
        Screen::Results if game.stage().is_some() => levels::show(game),
        Screen::Results => game.retry(),
        Screen::MyLevels(_) => my_levels::go_back(game),
        _ => title::show(game),
    }
}
