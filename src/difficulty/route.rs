//! The way to one goal from everywhere, by Dijkstra's algorithm. It keeps clear where it can, and
//! is slow where it cannot.

use super::map::{self, Map, Node};
use crate::rules::fare::Job;
use crate::rules::parts::{doors::Doors, fuel};
use crate::rules::{Attempt, BLOCK_SIZE, Hitbox, Level, Settings, Taxi, collision};
use macroquad::math::{Vec2, vec2};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter;

/// With this much room a step costs twice its time, in pixels.
const TIGHT_ROOM: f32 = 30.0;
/// More room than this makes nobody faster, in pixels.
const AMPLE_ROOM: f32 = 80.0;
/// Added to all room, so that the taxi can leave the ground, in pixels.
const LEAST_ROOM: f32 = 3.0;
/// The speed to land at, as a share of the level's limit.
pub const LANDING_SHARE: f32 = 0.25;
/// For every so many pixels from the goal, the taxi may be faster by the landing limit.
const APPROACH_DISTANCE: f32 = 58.0;
/// How many times its own time a step would cost more where it is always deadly.
const DANGER_COST: f32 = 4.0;
/// What a step with no room at all costs, or a landing half off the edge, in seconds.
const SCRAPE_COST: f32 = 30.0;
/// What landing a pixel further from the stop costs, in seconds.
const MISS_COST: f32 = 0.1;

#[derive(Clone, Copy)]
pub struct Step {
    /// Of all the way from here: its seconds, and more for what is unpleasant.
    pub cost: f32,
    /// The neighbour to fly to. At the goal there is none.
    pub next: Option<usize>,
    /// To that neighbour, at a pace of 1.
    pub seconds: f32,
    /// To the goal, in pixels.
    distance: f32,
}

pub struct Route {
    /// The job that it gets on with, or none if it leads to a fuel pad.
    job: Option<Job>,
    /// For each node of the map.
    pub steps: Vec<Step>,
}

impl Route {
    pub fn to_stop(level: &Level, map: &Map, leg: usize) -> Route {
        let job = Job { done: (leg / 2) as u8, aboard: leg % 2 == 1, ..Job::default() };
        let cost = |taxi: &Taxi| {
            let miss = (taxi.centre().x - job.stop(level).centre().x).abs();
            let under_middle = Hitbox::new(taxi.centre(), vec2(1.0, Taxi::SIZE.y));
            let overhangs = !collision::hits_block(level, Doors::SHUT, under_middle);
            miss * MISS_COST + if overhangs { SCRAPE_COST } else { 0.0 }
        };
        let places = level.landing_places(job);
        let goals = places.iter().map(|taxi| (taxi.position, cost(taxi)));
        Route { job: Some(job), steps: search(level, map, goals.collect()) }
    }

    pub fn to_fuel(level: &Level, map: &Map) -> Route {
        let is_well_on_pad = |position: &Vec2| {
            let parked = |shift| Taxi::at(*position + vec2(shift, 0.0), true);
            [-BLOCK_SIZE, BLOCK_SIZE].iter().all(|&shift| fuel::is_on_pad(level, &parked(shift)))
        };
        let goals = (0..map.nodes.len()).map(map::position).filter(is_well_on_pad);
        Route { job: None, steps: search(level, map, goals.map(|goal| (goal, 0.0)).collect()) }
    }

    /// Whether the taxi has landed at the goal, and has only to wait.
    pub fn ends_under(&self, level: &Level, taxi: &Taxi) -> bool {
        taxi.landed
            && match self.job {
                Some(job) => job.is_served_by(level, taxi),
                None => fuel::is_on_pad(level, taxi),
            }
    }

    /// The node nearest to the taxi from which the goal can be reached.
    pub fn join(&self, attempt: &Attempt) -> Option<usize> {
        let nearest = map::nearest(attempt.taxi.position, attempt.doors);
        let mut around = iter::once(nearest).chain(map::neighbours(nearest));
        around.find(|&node| self.steps[node].cost.is_finite())
    }

    /// The node where the way from `node` ends, and its seconds at a pace of 1.
    pub fn follow(&self, map: &Map, mut node: usize) -> (usize, f32) {
        let mut seconds = 0.0;
        while let Some(next) = self.steps[node].next {
            seconds += self.steps[node].seconds;
            node = map.after_step(node, next);
        }
        (node, if self.steps[node].cost.is_finite() { seconds } else { f32::INFINITY })
    }
}

/// Works backwards from `goals`: positions, each with the cost of ending there.
fn search(level: &Level, map: &Map, goals: Vec<(Vec2, f32)>) -> Vec<Step> {
    let no_way = Step { cost: f32::INFINITY, next: None, seconds: 0.0, distance: 0.0 };
    let mut steps = vec![no_way; map.nodes.len()];
    // Floats have no total order, but the bits of positive ones are in the same order as they.
    let mut queue = BinaryHeap::new();
    for (position, cost) in goals {
        for node in map.all_at(position).filter(|&node| map.nodes[node].is_free()) {
            steps[node].cost = steps[node].cost.min(cost);
            queue.push(Reverse((cost.to_bits(), node)));
        }
    }
    while let Some(Reverse((cost_bits, end))) = queue.pop() {
        if cost_bits != steps[end].cost.to_bits() {
            continue; // a cheaper way from here was found since
        }
        for (from, to) in map.steps_to(end) {
            let (node, step) = (&map.nodes[from], map::position(to) - map::position(from));
            let distance = steps[end].distance + step.length();
            let seconds = step.length() / speed(level, node, step.normalize(), distance);
            let tightness = TIGHT_ROOM / (node.room + LEAST_ROOM);
            let dislike = 1.0 + tightness * tightness + node.danger * DANGER_COST;
            let scrapes = map.nodes[to].room == 0.0 && steps[end].next.is_some();
            let cost =
                steps[end].cost + seconds * dislike + if scrapes { SCRAPE_COST } else { 0.0 };
            if cost < steps[from].cost {
                steps[from] = Step { cost, next: Some(to), seconds, distance };
                queue.push(Reverse((cost.to_bits(), from)));
            }
        }
    }
    steps
}

/// The speed from which half of the brakes would stop the taxi within the room that it has, or
/// less when it has only `distance` pixels to go.
fn speed(level: &Level, node: &Node, direction: Vec2, distance: f32) -> f32 {
    let Settings { thrust, landing_speed, .. } = level.settings;
    let brakes = (thrust - node.pull.dot(direction)).clamp(thrust / 10.0, thrust);
    let cruise = (brakes * (node.room + LEAST_ROOM).min(AMPLE_ROOM)).sqrt();
    cruise.min(landing_speed * (LANDING_SHARE + distance / APPROACH_DISTANCE))
}
