//! What the player sees: the flight with its HUD, and the menus around it.
//!
//! A screen is a variant of [`Screen`] and a module. It takes what it needs, and returns a
//! [`Transition`] that says what should happen next; only the game changes screen.
//! Add a variant, and the compiler names the four matches below that need it.

mod daily;
mod ending;
pub mod flight;
mod keys;
mod levels;
mod my_levels;
mod pause;
mod pay_slip;
mod prizes;
mod race;
mod results;
mod resume;
mod settings;
mod shifts;
mod title;
mod watch;

pub use daily::DailyBoard;
pub use ending::Ending;
pub use my_levels::MyLevels;
pub use pay_slip::PaySlip;
pub use shifts::Shifts;
pub use title::Title;
pub use watch::Watch;

use crate::draw::Canvas;
use crate::editor::{Editor, EditorRequest};
use crate::formats::LevelBundle;
use crate::input::{Controls, KeyUse};
use crate::modes::{Campaign, Mode, OnShift, Run};
use crate::play::Play;
use crate::text::menus::TIME_TO_BEAT;
use crate::ui::{Menu, Page, Shell};
use levels::Levels;
use race::Lobby;

pub enum Screen {
    Title(Box<Title>),
    Levels(Levels),
    Flight,
    Pause,
    Resume(resume::Resume),
    Results(results::Results),
    Watch(Box<Watch>),
    Settings,
    Keys(keys::Keys),
    Ending(Ending),
    Shifts(Shifts),
    PaySlip(PaySlip),
    Daily(Box<DailyBoard>),
    MyLevels(MyLevels),
    Editor(Box<Editor>),
    Lobby(Lobby),
    Race(Box<race::Racing>),
}

/// What should happen after this frame.
pub enum Transition {
    Stay,
    /// Open a screen over this one.
    Push(Screen),
    /// Close this screen. Under the last one is the title.
    Pop,
    Replace(Screen),
    /// Close every screen, and open this one.
    Reset(Screen),
    /// Fly another level.
    Start(Box<Mode>),
    Retry,
    /// Go on to whatever the mode says comes after this level.
    Next,
    Quit,
}

/// What the game must know about a screen.
pub struct Properties<'a> {
    /// For the status line.
    pub name: &'static str,
    /// Nothing moves until the player does something, so the game can rest.
    pub is_still: bool,
    pub behind: Behind<'a>,
    pub key_use: KeyUse,
    /// It draws the notices itself, where they hide nothing.
    pub draws_notices: bool,
}

/// Which flight shows behind a screen.
#[derive(Clone, Copy)]
pub enum Behind<'a> {
    Nothing,
    PlayersFlight,
    OwnFlight(&'a Play),
    /// The first cab's. The screen draws it, with all the others.
    Race(&'a Play),
}

impl Screen {
    pub fn properties(&self) -> Properties<'_> {
        use Behind::*;
        let still = |name, behind| Properties {
            name,
            is_still: true,
            behind,
            key_use: KeyUse::Menu,
            draws_notices: false,
        };
        let moving = |name, behind| Properties { is_still: false, ..still(name, behind) };
        match self {
            Screen::Title(title) => moving("title", OwnFlight(&title.demo)),
            Screen::Levels(_) => still("levels", Nothing),
            Screen::Flight => Properties {
                key_use: KeyUse::Flying,
                draws_notices: true,
                ..moving("play", PlayersFlight)
            },
            Screen::Pause => {
                Properties { key_use: KeyUse::Paused, ..still("pause", PlayersFlight) }
            }
            Screen::Resume(_) => {
                Properties { key_use: KeyUse::Flying, ..moving("resume", PlayersFlight) }
            }
            Screen::Results(_) => moving("results", PlayersFlight),
            Screen::Watch(watch) if watch.is_paused => still("watch", OwnFlight(&watch.play)),
            Screen::Watch(watch) => moving("watch", OwnFlight(&watch.play)),
            Screen::Settings => still("settings", Nothing),
            Screen::Keys(keys) => Properties { key_use: keys.key_use(), ..still("keys", Nothing) },
            Screen::Ending(_) => moving("ending", Nothing),
            Screen::Shifts(_) => still("shifts", Nothing),
            Screen::Daily(_) => still("daily", Nothing),
            Screen::PaySlip(_) => moving("pay-slip", Nothing),
            Screen::MyLevels(_) => still("my-levels", Nothing),
            Screen::Lobby(lobby) => moving(lobby.name(), Nothing),
            Screen::Race(racing) => racing.properties(),
            Screen::Editor(editor) => Properties {
                is_still: editor.is_still(),
                key_use: editor.key_use(),
                draws_notices: editor.shows_toolbar(),
                ..still("editor", Nothing)
            },
        }
    }

    /// Adds the screen's texts and buttons to the page, and acts on a press.
    pub fn describe(
        &mut self,
        page: &mut Page,
        play: &mut Play,
        mode: &Mode,
        shell: &mut Shell,
    ) -> Transition {
        match self {
            Screen::Title(_) => title::describe(page, shell),
            Screen::Levels(levels) => levels.describe(page, shell),
            Screen::Flight => flight::describe(page, play, mode, shell),
            Screen::Pause => pause::describe(page, play, mode, shell),
            Screen::Resume(_) => Transition::Stay,
            Screen::Results(results) => results.describe(page, play, mode, shell),
            Screen::Watch(watch) => watch.describe(page),
            Screen::Settings => settings::describe(page, play.level.about.theme, shell),
            Screen::Keys(keys) => keys.describe(page, play.level.about.theme, shell),
            Screen::Ending(ending) => ending.describe(page, shell),
            Screen::Shifts(shifts) => shifts.describe(page, shell),
            Screen::Daily(board) => board.describe(page, shell),
            Screen::PaySlip(slip) => slip.describe(page, shell),
            Screen::MyLevels(list) => list.describe(page, shell),
            Screen::Lobby(lobby) => lobby.describe(page, shell),
            Screen::Race(racing) => racing.describe(page),
            Screen::Editor(editor) => after_editor(editor.describe(page, shell), shell),
        }
    }

    /// Lets time pass, and takes the input that is not for a button.
    pub fn update(&mut self, controls: &Controls, play: &Play, shell: &mut Shell) -> Transition {
        match self {
            Screen::Flight => return flight::update(controls, play, shell),
            Screen::Resume(resume) => return resume.update(controls),
            Screen::Watch(watch) => return watch.update(controls, shell),
            Screen::Title(title) => title.update(controls, shell),
            Screen::Lobby(lobby) => lobby.update(controls, shell),
            Screen::Race(racing) => racing.update(controls, shell),
            Screen::Keys(keys) => keys.update(controls, shell),
            Screen::Ending(ending) => ending.update(controls),
            Screen::PaySlip(slip) => slip.update(controls, shell),
            Screen::Editor(editor) => editor.update(controls, shell),
            Screen::Shifts(_) | Screen::Daily(_) => {}
            Screen::Levels(_) | Screen::Pause | Screen::Results(_) => {}
            Screen::Settings | Screen::MyLevels(_) => {}
        }
        Transition::Stay
    }

    /// Draws what lies between the flight and the menu.
    pub fn draw(&self, canvas: &mut Canvas, play: &Play, mode: &Mode, shell: &Shell, menu: &Menu) {
        match self {
            Screen::Flight => flight::draw(canvas, play, mode, shell, menu.bounds()),
            Screen::Pause => pause::draw(canvas, play, mode, shell, menu.bounds()),
            Screen::Resume(resume) => {
                flight::draw_instruments(canvas, play, mode, shell);
                resume.draw(canvas, play);
            }
            Screen::Watch(watch) => watch.draw(canvas, mode, shell, menu.bounds()),
            Screen::Lobby(lobby) => lobby.draw(canvas, shell),
            Screen::Race(racing) => racing.draw(canvas, shell),
            Screen::Ending(ending) => ending.draw(canvas),
            Screen::PaySlip(slip) => slip.draw(canvas),
            Screen::Editor(editor) => editor.draw(canvas),
            Screen::Shifts(_) | Screen::Daily(_) => {}
            Screen::Title(_) | Screen::Levels(_) | Screen::Results(_) => {}
            Screen::Settings | Screen::Keys(_) | Screen::MyLevels(_) => {}
        }
    }
}

impl Transition {
    pub fn title() -> Transition {
        Transition::Reset(Screen::Title(Title::new()))
    }

    pub fn my_levels(shell: &Shell) -> Transition {
        Transition::Reset(Screen::MyLevels(MyLevels::new(shell)))
    }

    /// Opens an editor, if there is one.
    pub fn edit(editor: Option<Box<Editor>>) -> Transition {
        editor.map_or(Transition::Stay, |editor| Transition::Reset(Screen::Editor(editor)))
    }

    /// Flies the campaign's level with this number.
    pub fn campaign(number: usize, shell: &mut Shell) -> Transition {
        match Campaign::open(number, &mut shell.store) {
            Ok(campaign) => Transition::Start(Box::new(Mode::Campaign(campaign))),
            Err(message) => {
                shell.refuse(message);
                Transition::Stay
            }
        }
    }

    /// Flies the run's next level, or shows its pay slip.
    pub fn work(run: Run, shell: &mut Shell) -> Transition {
        if run.log.is_over {
            return Transition::Reset(Screen::PaySlip(PaySlip::new(&run, shell)));
        }
        match OnShift::open(run, &mut shell.store) {
            Ok(shift) => Transition::Start(Box::new(Mode::Shift(shift))),
            Err(message) => {
                shell.refuse(message);
                Transition::title()
            }
        }
    }

    /// Flies a level that was pasted or kept.
    pub fn shared(bundle: LevelBundle, shell: &mut Shell) -> Transition {
        if let Some(ticks) = bundle.time_to_beat() {
            let language = shell.language();
            shell.show_notice(language.fill(TIME_TO_BEAT, &[&language.seconds(ticks)]));
        }
        Transition::Start(Box::new(Mode::Shared(bundle)))
    }
}

fn after_editor(request: Option<EditorRequest>, shell: &mut Shell) -> Transition {
    match request {
        None => Transition::Stay,
        Some(EditorRequest::TestFly(bundle)) => Transition::Start(Box::new(Mode::Trial(*bundle))),
        Some(EditorRequest::NewLevel) => Transition::edit(Editor::new_level(shell)),
        Some(EditorRequest::Leave) => Transition::my_levels(shell),
        Some(EditorRequest::Quit) => Transition::Quit,
    }
}
