//! What every screen may use: the player's saves, notices, and the way out to the window.

use super::notices::{Notices, Severity};
use super::page::{Page, Press};
use crate::draw::Canvas;
use crate::formats::save::{Export, Preference, SaveError};
use crate::formats::{Flight, LevelSource, printable, share};
use crate::input::Controls;
use crate::platform::{self, Feedback, IS_WEB, Request};
use crate::play::Play;
use crate::sound::Sound;
use crate::store::{self, Store};
use crate::text::{Language, Phrase, editor::*, menus::*};

const EXPORT_NAME: &str = "moontaxi-progress.txt";

pub struct Shell {
    pub store: Store,
    pub notices: Notices,
    pub feedback: Feedback,
    /// This frame's input.
    pub controls: Controls,
    /// Whether F1 is showing the hit boxes.
    pub inspecting: bool,
    /// What to say once the clipboard has the text.
    when_copied: Option<Phrase>,
    /// What the screen says, as of the last update.
    screen_text: String,
}

impl Shell {
    pub fn new(store: Store) -> Shell {
        Shell {
            store,
            notices: Notices::default(),
            feedback: Feedback::default(),
            controls: Controls::default(),
            inspecting: false,
            when_copied: None,
            screen_text: String::new(),
        }
    }

    /// Clears the last frame's output, and lets the notices age.
    pub fn begin_frame(&mut self, controls: &Controls) {
        self.controls = controls.clone();
        self.feedback.sounds.clear();
        self.feedback.requests.clear();
        self.feedback.rumble = 0.0;
        self.notices.update(controls);
        match (controls.copied, self.when_copied) {
            (Some(true), Some(phrase)) => self.show_notice(self.text(phrase)),
            (Some(false), _) => self.refuse(self.text(NOT_COPIED)),
            _ => {}
        }
        if controls.export_asked {
            self.export_progress();
        }
    }

    /// Saves what has changed.
    pub fn end_frame(&mut self) {
        self.store.save();
        while let Some(warning) = self.store.take_warning() {
            self.warn(self.text(warning));
        }
    }

    /// Has a screen reader say the new notices, and what the screen says if that has changed.
    pub fn announce(&mut self, screen_text: String) {
        let mut news = self.notices.take_unspoken();
        if screen_text != self.screen_text {
            news.push(screen_text.clone());
            self.screen_text = screen_text;
        }
        if !news.is_empty() {
            self.feedback.announcement = news.join("\n");
        }
    }

    pub fn screen_text(&self) -> &str {
        &self.screen_text
    }

    /// Tells the canvas how the player wants things drawn.
    pub fn apply_options(&self, canvas: &mut Canvas) {
        canvas.display = self.controls.display;
        canvas.language = self.language();
        canvas.high_contrast = self.store.is_on(Preference::HighContrast);
        canvas.reduced_motion = self.store.is_on(Preference::ReducedMotion);
        canvas.shows_ghosts = self.store.is_on(Preference::Ghost);
    }

    /// An empty page, on which `press` has just happened.
    pub fn page(&self, press: Option<Press>) -> Page {
        Page::new(self.language(), self.controls.display, press)
    }

    pub fn language(&self) -> Language {
        self.store.language()
    }

    /// The phrase in the player's language.
    pub fn text(&self, phrase: Phrase) -> String {
        self.language().get(phrase).to_owned()
    }

    pub fn play_sound(&mut self, sound: Sound) {
        self.feedback.sounds.push(sound);
    }

    /// Plays the sounds of what has happened in `play`, and shakes the gamepad.
    pub fn play_sounds_of(&mut self, play: &mut Play) {
        for (sound, rumble) in play.take_sounds() {
            self.play_sound(sound);
            self.feedback.rumble = self.feedback.rumble.max(rumble);
        }
    }

    pub fn request(&mut self, request: Request) {
        self.feedback.requests.push(request);
    }

    pub fn show_notice(&mut self, text: String) {
        self.notices.add(Severity::Info, text);
    }

    pub fn warn(&mut self, text: String) {
        self.notices.add(Severity::Warning, text);
    }

    /// Says why what the player asked for cannot be done.
    pub fn refuse(&mut self, text: String) {
        self.notices.add(Severity::Error, text);
        self.play_sound(Sound::Refuse);
    }

    pub fn toggle_mute(&mut self) {
        self.store.step(Preference::Mute, true);
        let is_muted = self.store.is_on(Preference::Mute);
        let (now, before) = if is_muted { (MUTED, UNMUTED) } else { (UNMUTED, MUTED) };
        self.notices.remove(&self.text(before));
        self.show_notice(self.text(now));
    }

    /// Copies a level's code, or on the web a link.
    pub fn share(&mut self, source: &LevelSource, flight: Option<&Flight>) {
        match share::encode(source, flight) {
            Ok(code) => {
                let link = platform::link_to(&code);
                let with_ghost = if link == code { CODE_COPIED } else { LINK_COPIED };
                self.copy(link, if flight.is_some() { with_ghost } else { COPIED_ALONE });
            }
            Err(error) => self.refuse(error.explain(self.language())),
        }
    }

    /// The notice shows once the clipboard has the text.
    pub fn copy(&mut self, text: String, notice: Phrase) {
        self.request(Request::Copy(text));
        self.when_copied = Some(notice);
    }

    pub fn export_progress(&mut self) {
        let text = self.store.export().to_string();
        self.download(EXPORT_NAME, &text);
    }

    /// A browser asks which file. A desktop takes the newest from its downloads folder.
    pub fn ask_for_progress(&mut self) {
        if IS_WEB {
            return self.request(Request::PickFile);
        }
        let newest = self.store.storage.newest_download(EXPORT_NAME, Export::MAX_BYTES);
        if !newest.is_some_and(|bytes| self.import_progress(&bytes)) {
            self.refuse(self.language().fill(NO_EXPORT, &[&EXPORT_NAME]));
        }
    }

    /// Returns false if the bytes are something other than an export.
    pub fn import_progress(&mut self, bytes: &[u8]) -> bool {
        match Export::parse(bytes).map(|export| self.store.import(&export)) {
            Ok(Ok(new)) => {
                self.show_notice(self.language().fill(IMPORTED, &[&new.records, &new.levels]))
            }
            Ok(Err(error)) => self.refuse(self.text(store::warning_for(error))),
            Err(SaveError::Newer) => self.refuse(self.text(EXPORT_NEWER)),
            Err(SaveError::Damaged) => return false,
        }
        true
    }

    /// Gives the player `text` as a file.
    pub fn download(&mut self, name: &str, text: &str) {
        let language = self.language();
        match self.store.storage.download(name, text) {
            Ok(Some(path)) => {
                self.show_notice(language.fill(SAVED_AS, &[&printable(&path.to_string_lossy())]));
            }
            Ok(None) => {}
            Err(error) => self.refuse(language.fill(NOT_SAVED, &[&error, &name])),
        }
    }
}
