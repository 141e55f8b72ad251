//! From one screen or level to the next.

use super::Game;
use crate::editor::Editor;
use crate::modes::{Mode, Next};
use crate::play::Play;
use crate::screens::{DailyBoard, Ending, Screen, Title, Transition};
use std::mem::replace;

impl Game {
    pub(super) fn apply(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => self.below.push(replace(&mut self.screen, screen)),
            Transition::Pop => {
                self.screen = self.below.pop().unwrap_or_else(|| Screen::Title(Title::new()));
            }
            Transition::Replace(screen) => self.screen = screen,
            Transition::Reset(screen) => {
                if self.may_leave(false) {
                    self.below.clear();
                    self.screen = screen;
                }
            }
            Transition::Start(mode) => self.start(*mode),
            Transition::Retry if self.mode.shift().is_some() => self.retry_in_shift(),
            Transition::Retry => self.retry(),
            Transition::Next => self.go_to_next(),
            Transition::Quit => self.is_running = !self.may_leave(true),
        }
    }

    fn start(&mut self, mode: Mode) {
        if mode.is_trial() {
            self.apply(Transition::Push(Screen::Flight)); // over the editor
        } else if self.may_leave(false) {
            self.below.clear();
            self.screen = Screen::Flight;
        } else {
            return;
        }
        self.recorder.record(&self.play, &mut self.shell);
        self.play = Play::new(mode.level().clone());
        self.mode = mode;
        self.shell.notices.remove_old_errors();
        self.retry();
        self.resume_shift();
    }

    /// A new attempt, at the level as it now is.
    pub(super) fn retry(&mut self) {
        self.recorder.record(&self.play, &mut self.shell);
        self.mode.on_start(&mut self.shell.store);
        if self.play.level == *self.mode.level() {
            self.play.reset();
        } else {
            self.play = Play::new(self.mode.level().clone());
        }
        self.play.race(self.mode.ghosts(&self.play, &mut self.shell.store));
        self.go_back_to(|screen| matches!(screen, Screen::Flight));
    }

    fn go_to_next(&mut self) {
        let shell = &mut self.shell;
        let transition = match self.mode.next() {
            Next::Campaign(number) => Transition::campaign(number, shell),
            Next::Files(files) => Transition::Start(Box::new(Mode::Files(*files))),
            Next::Ending => {
                Transition::Push(Screen::Ending(Ending::new(self.mode.campaign().is_some(), shell)))
            }
            Next::Shift(run) => Transition::work(run.clone(), shell),
            Next::Daily(job) => match job.next() {
                Some(next) => Transition::Start(Box::new(Mode::Daily(next))),
                None => Transition::Reset(DailyBoard::with_job(job, shell)),
            },
            Next::MyLevels => Transition::my_levels(shell),
            Next::Editor => return self.go_back_to(|screen| matches!(screen, Screen::Editor(_))),
        };
        self.apply(transition);
    }

    fn go_back_to(&mut self, is_it: fn(&Screen) -> bool) {
        while !is_it(&self.screen)
            && let Some(below) = self.below.pop()
        {
            self.screen = below;
        }
    }

    /// Stores what closing every screen would lose. If that fails, the editor asks first.
    fn may_leave(&mut self, is_quitting: bool) -> bool {
        self.recorder.record(&self.play, &mut self.shell);
        self.save_shift(true);
        let Some(editor) = editor_in(&mut self.screen, &mut self.below) else { return true };
        let may_close = editor.may_close(is_quitting, &mut self.shell);
        if !may_close {
            self.go_back_to(|screen| matches!(screen, Screen::Editor(_)));
        }
        may_close
    }

    /// The screen that shows, and then those below it.
    pub(super) fn screens(&self) -> impl Iterator<Item = &Screen> {
        [&self.screen].into_iter().chain(self.below.iter().rev())
    }

    /// Whether a level is open, and not only left over from the last one.
    pub(super) fn is_in_a_level(&self) -> bool {
        self.screens().any(|screen| matches!(screen, Screen::Flight))
    }
}

/// The editor, if it shows or waits behind a test flight.
pub(super) fn editor_in<'a>(
    top: &'a mut Screen,
    below: &'a mut [Screen],
) -> Option<&'a mut Editor> {
    let Screen::Editor(editor) = below.first_mut().unwrap_or(top) else { return None };
    Some(editor)
}
