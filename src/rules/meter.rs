//! The money: a fixed fare for each guest, and a tip that falls with time and rough landings.

use super::{Event, Events, Taxi};

pub const FARE_CENTS: u32 = 1000;
pub const FULL_TIP_CENTS: u32 = 2000;
pub const JOLT_CENTS: u32 = 300;
/// The tip loses a cent this often: 30 cents a second.
const TICKS_PER_CENT: u32 = 2;
/// A landing at this share of the landing speed, or more, is a jolt.
const JOLT_SHARE: f32 = 0.75;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Meter {
    /// Fares and tips so far, in cents.
    pub earned: u32,
    /// The tip that the last guest gave, in cents.
    pub last_tip: u16,
    /// Rough landings since the present guest called.
    jolts: u16,
    /// The tick at which they called.
    called: u32,
}

impl Meter {
    /// What the present guest would tip at `tick`, in cents.
    pub fn tip(self, tick: u32) -> u32 {
        let lost = (tick - self.called) / TICKS_PER_CENT + u32::from(self.jolts) * JOLT_CENTS;
        FULL_TIP_CENTS.saturating_sub(lost)
    }

    pub fn judge_landing(&mut self, taxi: &Taxi, limit: f32, events: &mut Events) {
        if !taxi.is_slower_than(limit * JOLT_SHARE) {
            self.jolts = self.jolts.saturating_add(1);
            events.add(Event::Jolted);
        }
    }

    pub fn pay(&mut self, tick: u32) {
        let tip = self.tip(tick);
        let earned = self.earned + FARE_CENTS + tip;
        *self = Meter { earned, last_tip: tip as u16, jolts: 0, called: tick };
    }
}
