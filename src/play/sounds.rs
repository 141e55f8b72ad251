//! What a flight sounds and feels like.

use super::{Play, State};
use crate::draw::look_of;
use crate::rules::{Attempt, Cell, Event, Level};
use crate::sound::{Line, Sound};

/// Refuelling blips once in this many ticks.
const BLIP_TICKS: u32 = 8;

impl Play {
    /// The sounds since the last call, each with how hard it shakes a gamepad, from 0 to 1.
    pub fn take_sounds(&mut self) -> Vec<(Sound, f32)> {
        let attempt = &self.cabs[0].attempt;
        let mut sounds = Vec::new();
        for event in self.events.drain(..) {
            sounds.extend(sound_of(event, &self.level, attempt));
            if event == Event::Delivered {
                sounds.push(say(Line::Thanks, &self.level, attempt.job.done - 1));
            }
        }
        sounds
    }

    /// How hard the jets fire, from 0 to 1.
    pub fn jets_volume(&self) -> f32 {
        let taxi = &self.attempt().taxi;
        let is_firing = self.state == State::Flying && !taxi.landed;
        if is_firing { taxi.jets.direction().length().min(1.0) } else { 0.0 }
    }
}

/// The guest of the fare with this number speaks, in the voice that goes with their look.
fn say(line: Line, level: &Level, fare: u8) -> (Sound, f32) {
    (Sound::Say(line, look_of(level, fare) as u8), 0.0)
}

fn sound_of(event: Event, level: &Level, attempt: &Attempt) -> Option<(Sound, f32)> {
    let guest = attempt.job.done;
    Some(match event {
        Event::TookOff => (Sound::TakeOff, 0.0),
        Event::Landed => (Sound::Land, 0.2),
        Event::Jolted | Event::Bounced => (Sound::RoughLand, 0.5),
        Event::Crashed => (Sound::Crash, 1.0),
        Event::Called => say(Line::HeyTaxi, level, guest),
        Event::Boarded => match level.grid[attempt.job.fare(level).to] {
            Cell::Pad(pad) => say(Line::Pad(pad), level, guest),
            _ => say(Line::LetsGo, level, guest),
        },
        Event::Delivered => (Sound::Deliver, 0.0),
        Event::Won => (Sound::Win, 0.0),
        Event::Refuelled if !attempt.tick.is_multiple_of(BLIP_TICKS) => return None,
        Event::Refuelled => (Sound::Refuel, 0.0),
        Event::FuelLow | Event::FuelGone => (Sound::LowFuel, 0.0),
        Event::Teleported => (Sound::Teleport, 0.3),
        Event::Sprung => (Sound::RoughLand, 0.5),
        Event::DoorOpened | Event::GateOpened => (Sound::Switch, 0.0),
        Event::DoorShut => (Sound::DoorShut, 0.0),
        Event::LaserWarned => (Sound::LaserWarn, 0.0),
        Event::LaserFired => (Sound::Laser, 0.0),
    })
}
