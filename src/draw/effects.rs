//! How the picture answers events: particles, speech bubbles, and money that counts up.
//!
//! All of it is for show. It reads the rules' state and never changes it.

use std::mem::discriminant;
use std::ops::Range;

use macroquad::prelude::{Vec2, WHITE, vec2};

use super::animation::AnimationTime;
use super::atlas::Sprite;
use super::canvas::Canvas;
use super::palette::{BAD, GOOD, TEXT, faded};
use super::particles::{CONFETTI, DEBRIS, DUST, EXHAUST, FIRE, Particles, SCRAPE, SMOKE, SPARKS};
use super::stops::{self, Pose};
use super::world::Scene;
use super::{hud, movers, taxi};
use crate::rules::meter::{BOUNCE_CENTS, FARE_CENTS, JOLT_CENTS};
use crate::rules::{Attempt, Cell, Event, Level, Spot, Taxi};
use crate::rules::{parts::wind, platform::WALKING_SPEED};
use crate::text::{Phrase, hud as words};

const REMARK_SECONDS: f32 = 2.2;
/// A guest says their own line when they have been aboard for this long, in seconds.
const LINE_SECONDS: Range<f32> = REMARK_SECONDS..REMARK_SECONDS + 3.5;
const BUBBLE_SIZE_PX: Vec2 = vec2(110.0, 18.0);
const SHAKE_SECONDS: f32 = 0.3;
/// Jets and wrecks puff this often, whatever the frame rate.
const PUFF_SECONDS: f32 = 0.05;
const COUNTING_CENTS_PER_SECOND: f32 = 3000.0;
/// The lifting jets raise dust from ground this near.
const DUST_RANGE_PX: f32 = 30.0;

/// Something that shows for a moment.
#[derive(Clone, Copy, PartialEq)]
enum Remark {
    /// A guest's "Taxi!", until they are aboard.
    Calls,
    Says(Phrase),
    AsksFor(Phrase, Cell),
    Pays(u32),
    Docks(u32),
    /// A delivered guest with this look, who got out so many pixels to the right of their stop.
    Leaves(usize, f32),
}

impl Remark {
    fn is_bubble(self) -> bool {
        matches!(self, Remark::Calls | Remark::Says(_) | Remark::AsksFor(..))
    }

    fn is_same_kind_as(self, other: Remark) -> bool {
        discriminant(&self) == discriminant(&other) || (self.is_bubble() && other.is_bubble())
    }
}

struct Shown {
    remark: Remark,
    at: Vec2,
    /// It rides with this stop, and `at` is where it would be had that not moved.
    stop: Option<Spot>,
    seconds: f32,
}

#[derive(Default)]
pub struct Effects {
    /// Trails what has been earned, so that the HUD counts up.
    pub(super) counted_cents: f32,
    pub(super) hud_is_low: bool,
    /// How far a taxi that has won by the exit has flown on since, in pixels.
    pub(super) flown_out: Vec2,
    particles: Particles,
    shown: Vec<Shown>,
    shake_seconds: f32,
    /// Set as time passes, so a crash reached tick by tick in a paused game is not displaced.
    shake_px: f32,
    seconds_since_puff: f32,
    /// How long a guest with a line of their own has been aboard.
    seconds_aboard: f32,
    /// The tip as it was in the last frame.
    tip_cents: u32,
    /// Where the taxi's centre was then.
    last_seen: Vec2,
}

impl Effects {
    /// Answers one event, given the attempt as that tick left it.
    pub fn on_event(&mut self, event: Event, level: &Level, attempt: &Attempt) {
        let Attempt { taxi, job, .. } = attempt;
        let roof = taxi.centre() - vec2(0.0, Taxi::SIZE.y / 2.0 + 2.0);
        match event {
            Event::TookOff => self.raise_dust(3, taxi.hitbox().max.y, taxi),
            Event::Landed => self.raise_dust(7, taxi.hitbox().max.y, taxi),
            Event::Jolted => self.bump(JOLT_CENTS, attempt, roof),
            Event::Bounced => {
                self.bump(BOUNCE_CENTS, attempt, roof);
                let side = attempt.last_bounce.map_or(Vec2::ZERO, |bounce| wind::unit(bounce.side));
                let contact = taxi.centre() + side * Taxi::SIZE / 2.0;
                self.particles.spray(&SCRAPE, 16, contact, -side * 40.0);
            }
            Event::Crashed if taxi::is_wrecked(attempt) => {
                self.shake_seconds = SHAKE_SECONDS;
                self.shown.clear();
                self.particles.spray(&FIRE, 14, taxi.centre(), Vec2::ZERO);
                self.particles.spray(&DEBRIS, 40, taxi.centre(), vec2(0.0, -40.0));
            }
            Event::Called => {
                let stop = job.fare(level).from;
                self.show_at(Remark::Calls, stops::top_of(level, stop), Some(stop));
            }
            Event::Boarded => {
                self.shown.retain(|shown| shown.remark != Remark::Calls);
                let goal = level.grid[job.fare(level).to];
                let phrase = match goal {
                    Cell::Pad(_) => words::TO_PAD,
                    Cell::Goal => words::TO_FLAG,
                    _ => words::FOLLOW_ARROW,
                };
                let stop = job.fare(level).from;
                self.show_at(
                    Remark::AsksFor(phrase, goal),
                    above(level, attempt, stop, roof),
                    Some(stop),
                );
            }
            Event::Delivered => self.celebrate(level, attempt, roof),
            Event::Won => self.particles.spray(&CONFETTI, 50, roof, vec2(0.0, -110.0)),
            Event::FuelLow => self.show(Remark::Says(words::FUEL_LOW), roof),
            Event::Teleported => {
                self.particles.spray(&SPARKS, 14, self.last_seen, Vec2::ZERO);
                self.particles.spray(&SPARKS, 14, taxi.centre(), Vec2::ZERO);
            }
            Event::DoorOpened | Event::Sprung => {
                self.particles.spray(&SPARKS, 12, taxi.centre(), Vec2::ZERO)
            }
            Event::GateOpened => {
                let gate = job.stop(level).centre();
                self.particles.spray(&CONFETTI, 30, gate, Vec2::ZERO);
                self.show(Remark::Says(words::UP_PLEASE), gate);
            }
            // The tank, doors and lasers show their own state.
            Event::Crashed | Event::Refuelled | Event::FuelGone | Event::DoorShut => {}
            Event::LaserWarned | Event::LaserFired => {}
        }
    }

    /// Shows what a bump has cost, which is no more than the tip that was left.
    fn bump(&mut self, cents: u32, attempt: &Attempt, roof: Vec2) {
        self.shake_seconds = SHAKE_SECONDS / 2.0;
        if self.tip_cents > 0 {
            self.show(Remark::Docks(cents.min(self.tip_cents)), roof + vec2(-48.0, 24.0));
        }
        if attempt.job.aboard {
            self.show(Remark::Says(words::OUCH), roof);
        }
    }

    fn celebrate(&mut self, level: &Level, attempt: &Attempt, roof: Vec2) {
        let fare = attempt.job.done.saturating_sub(1);
        let goal = level.fares[usize::from(fare)].to;
        let speaker = above(level, attempt, goal, roof);
        let tip = u32::from(attempt.meter.last_tip);
        let thanks = if tip >= FARE_CENTS { words::THANKS_A_LOT } else { words::THANKS };
        self.shown.retain(|shown| !matches!(shown.remark, Remark::Docks(_)));
        self.show_at(Remark::Says(thanks), speaker, Some(goal));
        self.show_at(Remark::Pays(FARE_CENTS + tip), speaker - vec2(0.0, 32.0), Some(goal));
        self.show_at(
            Remark::Leaves(stops::look_of(level, fare), attempt.meter.last_miss.into()),
            goal.centre(),
            Some(goal),
        );
        self.particles.spray(&CONFETTI, 24, roof, vec2(0.0, -70.0));
    }

    fn show(&mut self, remark: Remark, at: Vec2) {
        self.show_at(remark, at, None);
    }

    fn show_at(&mut self, remark: Remark, at: Vec2, stop: Option<Spot>) {
        // A remark takes the place of one of its kind that it would cover, which bounds the list.
        self.shown.retain(|old| {
            let is_clear = (old.at - at).abs().cmpgt(BUBBLE_SIZE_PX).any();
            is_clear || !remark.is_same_kind_as(old.remark)
        });
        self.shown.push(Shown { remark, at, stop, seconds: 0.0 });
    }

    fn raise_dust(&mut self, puffs: usize, ground: f32, taxi: &Taxi) {
        for side in [-1.0, 1.0] {
            let at = vec2(taxi.centre().x + side * 18.0, ground - 2.0);
            self.particles.spray(&DUST, puffs, at, vec2(side * 30.0, -10.0));
        }
    }

    /// Lets `seconds` pass. Call it once a frame.
    pub fn update(&mut self, seconds: f32, level: &Level, attempt: &Attempt) {
        self.particles.update(seconds);
        self.shown.retain_mut(|shown| {
            shown.seconds += seconds;
            // A bubble that would hide the taxi moves above it.
            let shift = shown.stop.map_or(Vec2::ZERO, |stop| attempt.shift_of(level, stop));
            let top = attempt.taxi.position.y - shift.y - 2.0;
            let offset = shown.at + shift - attempt.taxi.centre();
            let is_near = offset.x.abs() < BUBBLE_SIZE_PX.x / 2.0 && offset.y < Taxi::SIZE.y + 8.0;
            if shown.remark.is_bubble() && is_near && !attempt.taxi.landed {
                shown.at.y = shown.at.y.min(top);
            }
            shown.seconds < REMARK_SECONDS
        });
        self.shake_seconds = (self.shake_seconds - seconds).max(0.0);
        let swing = [1.0, -1.0][(self.shake_seconds * 25.0) as usize % 2];
        self.shake_px = swing * (self.shake_seconds * 10.0).ceil();
        self.counted_cents += COUNTING_CENTS_PER_SECOND * seconds;
        self.counted_cents = self.counted_cents.min(attempt.meter.earned as f32);
        self.hud_is_low = hud::is_low(level, attempt, self.hud_is_low);
        self.tip_cents = attempt.meter.tip(attempt.tick);
        let has_line =
            attempt.job.aboard && attempt.outcome.is_none() && !level.about.say.is_empty();
        self.seconds_aboard = if has_line { self.seconds_aboard + seconds } else { 0.0 };
        if attempt.is_delivered() && level.parts.exit.is_some() {
            self.flown_out += attempt.taxi.velocity * seconds;
        }
        self.last_seen = attempt.taxi.centre();

        self.seconds_since_puff += seconds;
        if self.seconds_since_puff >= PUFF_SECONDS {
            self.seconds_since_puff = (self.seconds_since_puff - PUFF_SECONDS).min(PUFF_SECONDS);
            self.puff(level, attempt);
        }
    }

    fn puff(&mut self, level: &Level, attempt: &Attempt) {
        let taxi = &attempt.taxi;
        for nozzle in &taxi::NOZZLES {
            let power = nozzle.power(attempt);
            if power > 0.0 {
                let at = taxi.position + nozzle.at + nozzle.blows * 12.0 * power;
                self.particles.spray(&EXHAUST, 1, at, taxi.velocity + nozzle.blows * 70.0 * power);
            }
        }
        if taxi::NOZZLES[0].power(attempt) > 0.0 {
            let is_ground = |spot: &Spot| level.is_solid(*spot, attempt.doors);
            let below = |depth| {
                Spot::at(vec2(taxi.centre().x, taxi.hitbox().max.y + depth)).filter(is_ground)
            };
            if let Some(ground) = below(DUST_RANGE_PX / 2.0).or(below(DUST_RANGE_PX)) {
                self.raise_dust(1, ground.corner().y, taxi);
            }
        }
        if taxi::is_wrecked(attempt) {
            self.particles.spray(&SMOKE, 1, taxi.centre(), vec2(0.0, -12.0));
        }
    }

    pub(super) fn draw_particles(&self, canvas: &mut Canvas) {
        if !canvas.reduced_motion {
            self.particles.draw(canvas);
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, scene: &Scene, time: AnimationTime) {
        self.draw_particles(canvas);
        let language = canvas.language;
        let line = scene.level.about.line_in(scene.attempt.job.done, language);
        if LINE_SECONDS.contains(&self.seconds_aboard) && !line.is_empty() {
            canvas.bubble(line, scene.taxi.position + vec2(Taxi::SIZE.x / 2.0, -2.0), TEXT);
        }
        for &Shown { remark, at, stop, seconds } in &self.shown {
            let at = at + stop.map_or(Vec2::ZERO, |stop| movers::shift_of(scene, stop));
            let opacity = (REMARK_SECONDS - seconds) * 3.0;
            let risen = at - vec2(0.0, if canvas.reduced_motion { 0.0 } else { 10.0 * seconds });
            match remark {
                Remark::Calls => canvas.bubble(language.get(words::TAXI), at, TEXT),
                Remark::Says(phrase) => canvas.bubble(language.get(phrase), at, TEXT),
                Remark::AsksFor(phrase, goal) => {
                    canvas.bubble(&stops::naming(language, phrase, goal), at, TEXT)
                }
                Remark::Pays(cents) => {
                    canvas.caption(
                        &format!("+{}", language.money(cents)),
                        risen,
                        faded(GOOD, opacity),
                    );
                }
                Remark::Docks(cents) => {
                    canvas.caption(
                        &format!("-{}", language.money(cents)),
                        risen,
                        faded(BAD, opacity),
                    );
                }
                Remark::Leaves(look, miss) => {
                    let way_left = (miss.abs() - seconds * WALKING_SPEED).max(0.0);
                    let pose = if way_left > 0.0 { Pose::walk(time) } else { Pose::wave(time) };
                    let at = at + vec2(way_left.copysign(miss), 0.0);
                    canvas.sprite_around(
                        Sprite::Guest,
                        pose.frame(look),
                        at,
                        faded(WHITE, opacity),
                    );
                }
            }
        }
    }

    pub(super) fn is_speaking_near(&self, point: Vec2) -> bool {
        self.shown
            .iter()
            .any(|it| it.remark.is_bubble() && it.at.distance(point) < BUBBLE_SIZE_PX.x)
    }

    /// How much higher another bubble over the taxi must be, while the guest says their line.
    pub(super) fn room_for_line_px(&self) -> f32 {
        if LINE_SECONDS.contains(&self.seconds_aboard) { BUBBLE_SIZE_PX.y + 2.0 } else { 0.0 }
    }

    pub(super) fn is_calling(&self) -> bool {
        self.shown.iter().any(|shown| shown.remark == Remark::Calls)
    }

    /// After a bump, rattles all but the first `unshaken` quads.
    pub(super) fn shake(&self, canvas: &mut Canvas, unshaken: usize) {
        if self.shake_px != 0.0 && !canvas.reduced_motion {
            canvas.shift(unshaken, vec2(0.0, self.shake_px));
        }
    }
}

/// Over the taxi's roof, and over the stop's sign if it has one.
fn above(level: &Level, attempt: &Attempt, stop: Spot, roof: Vec2) -> Vec2 {
    let roof = roof - attempt.shift_of(level, stop);
    vec2(roof.x, roof.y.min(stops::top_of(level, stop).y))
}
