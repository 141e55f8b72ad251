//! What goes on sounding: the jets and the tune, at the player's volumes.

use super::Game;
use crate::formats::save::Preference;
use crate::rules::Theme;
use crate::screens::Screen;
use crate::sound::{Mix, Tune};

impl Game {
    pub(super) fn mix(&self) -> Mix {
        let (play, store) = (self.nearest_play(), &self.shell.store);
        let is_muted = store.is_on(Preference::Mute);
        let volume = |which| if is_muted { 0.0 } else { f32::from(store.get(which)) / 100.0 };
        let jets = match &self.screen {
            screen if screen.properties().is_still => 0.0,
            Screen::Flight | Screen::Watch(_) => play.jets_volume(),
            Screen::Race(racing) => racing.jets_volume(),
            _ => 0.0,
        };
        let tune = match (&self.screen, play.level.about.theme) {
            (Screen::Pause, _) => None,
            (Screen::Race(racing), _) if racing.is_paused() => None,
            (Screen::Ending(_), _) => Some(Tune::Ending),
            (_, Theme::Day) => Some(Tune::Day),
            (_, Theme::Night) => Some(Tune::Night),
            (_, Theme::Dream) => Some(Tune::Dream),
            (_, Theme::Deep) => Some(Tune::Deep),
        };
        Mix {
            jets,
            tune,
            effects: volume(Preference::Effects),
            voices: volume(Preference::Voices),
            music: volume(Preference::Music),
        }
    }
}
