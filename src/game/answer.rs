//! How the game answers what happens: with sounds, particles, rumble and music.

use super::{Game, State};
use crate::formats::save::Preference;
use crate::rules::{Event, Theme};
use crate::screens::Screen;
use crate::sound::{Mix, Sound, Tune};

/// Refuelling blips once in this many ticks.
const BLIP_TICKS: u32 = 8;

impl Game {
    /// Every event of the rules gets its sound, its particles and perhaps a rumble.
    pub(super) fn answer(&mut self, event: Event) {
        self.effects.hear(event, &self.level, &self.attempt);
        if matches!(self.screen, Screen::Title(_)) {
            return; // the flight behind the menu is a silent film
        }
        let next_guest = self.attempt.job.done;
        let (sound, rumble) = match event {
            Event::TookOff => (Sound::TakeOff, 0.0),
            Event::Landed => (Sound::Land, 0.2),
            Event::Jolted | Event::Bounced => (Sound::RoughLand, 0.5),
            Event::Crashed => (Sound::Crash, 1.0),
            Event::Called => (Sound::Call(next_guest), 0.0),
            Event::Boarded => (Sound::Board(next_guest), 0.0),
            Event::Delivered => (Sound::Deliver, 0.0),
            Event::Won => (Sound::Win, 0.0),
            Event::Refuelled if !self.attempt.tick.is_multiple_of(BLIP_TICKS) => return,
            Event::Refuelled => (Sound::Refuel, 0.0),
            Event::FuelLow | Event::FuelGone => (Sound::LowFuel, 0.0),
            Event::Teleported => (Sound::Teleport, 0.3),
            Event::DoorOpened => (Sound::Switch, 0.0),
            Event::DoorShut => (Sound::DoorShut, 0.0),
            Event::LaserWarned => (Sound::LaserWarn, 0.0),
            Event::LaserFired => (Sound::Laser, 0.0),
        };
        self.play(sound);
        self.feedback.rumble = self.feedback.rumble.max(rumble);
        if event == Event::Delivered {
            self.play(Sound::Thanks(next_guest - 1));
        }
        if let (Event::Boarded | Event::Delivered, Some(ghost)) = (event, &mut self.ghost) {
            ghost.compare(&self.attempt);
        }
    }

    pub(crate) fn play(&mut self, sound: Sound) {
        self.feedback.sounds.push(sound);
    }

    /// What goes on sounding: the jets and the tune, at the player's volumes.
    pub(super) fn mix(&self, idle: bool) -> Mix {
        let muted = self.progress.is_on(Preference::Mute);
        let volume =
            |choice| if muted { 0.0 } else { f32::from(self.progress.get(choice)) / 100.0 };
        let is_heard = matches!(self.screen, Screen::Play | Screen::Watch(_)) && !idle;
        let is_firing = is_heard && self.state == State::Flying && !self.attempt.taxi.landed;
        let tune = match (&self.screen, self.level.about.theme) {
            (Screen::Pause, _) => None,
            (Screen::Ending(_), _) => Some(Tune::Ending),
            (_, Theme::Day) => Some(Tune::Day),
            (_, Theme::Night) => Some(Tune::Night),
            (_, Theme::Deep) => Some(Tune::Deep),
        };
        Mix {
            jets: if is_firing {
                self.attempt.taxi.jets.direction().length().min(1.0)
            } else {
                0.0
            },
            tune,
            effects: volume(Preference::Effects),
            voices: volume(Preference::Voices),
            music: volume(Preference::Music),
        }
    }
}
