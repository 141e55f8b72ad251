//! The money: a fixed fare for each guest, and a tip that falls with time, rough landings,
//! bounces, and the way that is left to walk.

use super::{BLOCK_SIZE, Event, Events, Taxi};

pub const FARE_CENTS: u32 = 1000;
pub const FULL_TIP_CENTS: u32 = 2000;
pub const JOLT_CENTS: u32 = 300;
pub const BOUNCE_CENTS: u32 = 200;
/// For each block that a guest has to walk from the taxi, after the first.
const WALK_CENTS: f32 = 100.0;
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
    /// Where they got out, in pixels to the right of their stop.
    pub last_miss: i16,
    /// What jolts and bounces have cost since the present guest called, in cents.
    charges: u32,
    /// The tick at which they called.
    called: u32,
}

impl Meter {
    /// What the present guest would tip at `tick`, in cents.
    pub fn tip(self, tick: u32) -> u32 {
        let lost = (tick - self.called) / TICKS_PER_CENT + self.charges;
        FULL_TIP_CENTS.saturating_sub(lost)
    }

    pub fn judge_landing(&mut self, taxi: &Taxi, limit: f32, events: &mut Events) {
        if !taxi.is_slower_than(limit * JOLT_SHARE) {
            self.charge(JOLT_CENTS);
            events.add(Event::Jolted);
        }
    }

    pub fn charge(&mut self, cents: u32) {
        self.charges = FULL_TIP_CENTS.min(self.charges + cents);
    }

    /// `miss` is where the guest gets out, in pixels to the right of their stop.
    pub fn pay(&mut self, tick: u32, miss: f32) {
        let last_miss = miss as i16;
        let tip = self.tip(tick).saturating_sub(walk_cents(last_miss));
        let earned = self.earned + FARE_CENTS + tip;
        *self = Meter { earned, last_tip: tip as u16, last_miss, charges: 0, called: tick };
    }
}

/// What getting out `miss` pixels from the stop takes off the tip. Within reach, nothing.
pub fn walk_cents(miss: i16) -> u32 {
    ((f32::from(miss).abs() - BLOCK_SIZE).max(0.0) * WALK_CENTS / BLOCK_SIZE) as u32
}
