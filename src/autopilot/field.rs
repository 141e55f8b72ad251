//! How far the goal is from every place on the chart: around the rocks, through teleporters, and
//! by way of switches.

use super::chart::{self, ACROSS, CHART_POINTS, ChartPoint, SPACING};
use super::goal::Goal;
use super::{Style, queue::Queue};
use crate::rules::Level;
use crate::rules::fare::REACH_RADIUS;
use crate::rules::parts::teleporters;
use macroquad::math::{Vec2, vec2};

const UNREACHABLE: f32 = f32::INFINITY;
/// The price of a switch or teleporter that is only nearly touched, in pixels. Such links are
/// there so that "walled off" is never wrong.
const NEAR_MISS: f32 = 100.0;
/// Two jets fire at once, so a diagonal takes little longer than a straight line.
const DIAGONAL: f32 = 1.3;

/// Dijkstra's algorithm, spreading backwards from the goal.
pub struct Field {
    /// In pixels: a whole chart's worth for each set of open doors, one after another.
    distances: Vec<f32>,
    frontier: Queue,
}

impl Field {
    pub fn new(level: &Level, style: Style, chart: &[ChartPoint], goal: Goal) -> Field {
        let doors = level.parts.switches.iter().fold(0, |all, switch| all | 1 << switch.number);
        let distances = vec![UNREACHABLE; CHART_POINTS * (usize::from(doors) + 1)];
        let mut field = Field { distances, frontier: Queue::default() };
        for taxi in goal.landing_places(level) {
            let Some(index) = chart::index_of(taxi.position) else { continue };
            // Further out than this, the guest has to walk, or a careful pilot looks careless.
            let near = if style == Style::Fast { 1.5 * REACH_RADIUS } else { REACH_RADIUS / 2.0 };
            let walk = ((taxi.centre().x - goal.middle(level)).abs() - near).max(0.0);
            for open in (0..=doors).filter(|&open| chart[index].is_free(open)) {
                field.offer(open, index, 1.5 * walk);
            }
        }
        field
    }

    /// Settles one more place. False once there are none left.
    pub fn spread(&mut self, level: &Level, chart: &[ChartPoint]) -> bool {
        let Some((distance, entry)) = self.frontier.pop() else { return false };
        if distance > self.distances[entry] {
            return true; // a shorter way was found while this one waited
        }
        let (open, index) = ((entry / CHART_POINTS) as u8, entry % CHART_POINTS);
        let position = chart::position_of(index);

        for way in [-1.0, 0.0, 1.0].map(|y| [-1.0, 0.0, 1.0].map(|x| vec2(x, y))).as_flattened() {
            if let Some(from) = chart::index_of(position - *way * SPACING)
                && chart[from].is_free(open)
            {
                self.offer(open, from, distance + step_length(level, &chart[from], *way));
            }
        }
        let place = &chart[index];
        for door in [1, 2, 4] {
            if open & place.may_open & door != 0 && place.is_free(open & !door) {
                let price = if place.opens & door == 0 { NEAR_MISS } else { 0.0 };
                self.offer(open & !door, index, distance + price);
            }
        }
        for end in level.parts.teleporters.iter().filter(|_| place.teleporter.is_some()) {
            if chart::index_of(teleporters::arrival(end.here)) != Some(index) {
                continue;
            }
            let entrance = teleporters::arrival(end.there);
            for (from, place) in chart.iter().enumerate() {
                let off_centre = chart::position_of(from).distance(entrance);
                if off_centre < 2.0 * REACH_RADIUS + SPACING && place.is_free(open) {
                    let price = if place.teleporter.is_none() { NEAR_MISS } else { SPACING };
                    self.offer(open, from, distance + price);
                }
            }
        }
        true
    }

    fn offer(&mut self, open: u8, index: usize, distance: f32) {
        let entry = usize::from(open) * CHART_POINTS + index;
        if distance < self.distances[entry] {
            self.distances[entry] = distance;
            self.frontier.push(distance, entry);
        }
    }

    /// Blends the four places around `position`, so that every fraction of a pixel counts.
    pub fn distance(&self, open: u8, position: Vec2) -> f32 {
        let mesh = position.max(Vec2::ZERO) * (1.0 / SPACING);
        let across = (mesh.x as usize).min(ACROSS - 2);
        let down = (mesh.y as usize).min(chart::DOWN - 2);
        let Vec2 { x, y } = (mesh - vec2(across as f32, down as f32)).min(Vec2::ONE);
        let first = usize::from(open) * CHART_POINTS + down * ACROSS + across;
        let (mut sum, mut weights) = (0.0, 0.0);
        for (offset, weight) in [
            (0, (1.0 - x) * (1.0 - y)),
            (1, x * (1.0 - y)),
            (ACROSS, (1.0 - x) * y),
            (ACROSS + 1, x * y),
        ] {
            if self.distances[first + offset] < UNREACHABLE {
                sum += self.distances[first + offset] * weight;
                weights += weight;
            }
        }
        if weights > 0.0 { sum / weights } else { UNREACHABLE }
    }
}

/// The length of one step in the direction `way`, stretched where flying is slow or risky.
fn step_length(level: &Level, place: &ChartPoint, way: Vec2) -> f32 {
    let mut length = SPACING * place.toll;
    if way.x != 0.0 && way.y != 0.0 {
        length *= DIAGONAL;
    }
    if place.pull != Vec2::ZERO {
        // As a share of what the jets can answer: at 1, the taxi only gets through with a run-up.
        let jets = level.settings.thrust + level.gravity() * way;
        let headwind = (-place.pull * way / jets).max_element().clamp(0.0, 1.5);
        let sidewind = (place.pull.abs().max_element() / level.settings.thrust).min(1.0);
        length *= 1.0 + sidewind / 2.0 + 6.0 * headwind * headwind * headwind;
    }
    length
}
