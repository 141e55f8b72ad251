//! The whole search, a slice at a time: chart the level, rule out walls, then fly hop by hop.

use super::chart::{CHART_POINTS, ChartPoint};
use super::goal::{self, Goal};
use super::{Failure, Reason, SearchProgress, Style};
use super::{beam::BeamSearch, field::Field, pilot::Pilot, plan::Plan};
use crate::formats::Flight;
use crate::rules::{Level, parts::Parts};

/// The work in one slice of a plain level, counted in ticks or what takes as long.
const SLICE_TICKS: usize = 8000;
/// The search gives up after trying this many states, and `STATES_PER_LEG` more for each leg.
const STATES: u64 = 16_000_000;
const STATES_PER_LEG: u64 = 2_000_000;

/// A search for a winning flight. Call `work` until it answers.
pub struct Search {
    level: Level,
    style: Style,
    stage: SearchStep,
    chart: Vec<ChartPoint>,
    plan: Plan,
    /// How many were tried in the hops that are over.
    states: u64,
}

enum SearchStep {
    Charting,
    /// Measuring whether there is any way to the end of this leg.
    Checking(usize, Field),
    Flying(Box<BeamSearch>),
    Done(Result<Flight, Failure>),
}

impl Search {
    pub fn new(level: &Level, style: Style) -> Search {
        let (chart, plan) = (Vec::with_capacity(CHART_POINTS), Plan::new(level));
        Search { level: level.clone(), style, stage: SearchStep::Charting, chart, plan, states: 0 }
    }

    /// Works for under a millisecond. Once it has answered, it gives that answer again.
    pub fn work(&mut self) -> Option<Result<Flight, Failure>> {
        let slice = self.slice();
        let may_go_on = self.is_within_budget();
        let Search { level, chart, .. } = self;
        match &mut self.stage {
            SearchStep::Charting => {
                let next = (chart.len()..CHART_POINTS).take(slice / 4);
                chart.extend(next.map(|index| ChartPoint::survey(level, self.style, index)));
                if chart.len() == CHART_POINTS {
                    self.stage = self.check(0);
                }
            }
            SearchStep::Checking(leg, field) => {
                if !(0..slice / 3).all(|_| field.spread(level, chart)) {
                    // Measured from the start: whatever way leads to a stop also leads back.
                    let (leg, distance) = (*leg, field.distance(0, level.taxi_at_start().position));
                    self.stage = match distance.is_finite() {
                        true => self.check(leg + 1),
                        false => self.fail(leg, Reason::WalledOff),
                    };
                }
            }
            SearchStep::Flying(beam) => {
                if !(may_go_on && beam.advance(level, chart, slice as u32)) {
                    self.states += std::mem::take(&mut beam.states);
                    let arrivals = std::mem::take(&mut beam.arrivals);
                    if let Some(won) = arrivals.iter().find(|end| end.state.attempt.is_delivered())
                    {
                        self.stage = SearchStep::Done(Ok(won.flight.clone()));
                    } else {
                        self.plan.report(level, beam.goal, arrivals);
                        self.stage = self.next_hop();
                    }
                }
            }
            SearchStep::Done(answer) => return Some(answer.clone()),
        }
        None
    }

    pub fn progress(&self) -> SearchProgress {
        let (leg, states) = match &self.stage {
            SearchStep::Flying(beam) => (beam.goal.leg, self.states + beam.states),
            _ => (self.plan.furthest, self.states),
        };
        SearchProgress { leg, legs: 2 * self.level.fares.len(), states }
    }

    /// Every tick looks at each of the level's parts, so the more there are, the fewer ticks.
    fn slice(&self) -> usize {
        let Parts { mines, meteors, wells, beams, switches, .. } = &self.level.parts;
        let parts = mines.len() + meteors.len() + wells.len() + beams.len() + switches.len();
        let looks = if self.style == Style::Careful { 2 } else { 1 };
        SLICE_TICKS * 10 / (10 + parts) / looks
    }

    fn is_within_budget(&self) -> bool {
        let SearchProgress { legs, states, .. } = self.progress();
        states < STATES + STATES_PER_LEG * legs as u64
    }

    fn check(&mut self, leg: usize) -> SearchStep {
        if leg == self.progress().legs {
            return self.next_hop();
        }
        SearchStep::Checking(leg, self.field_to(Goal { leg, pad: None }))
    }

    fn next_hop(&mut self) -> SearchStep {
        match self.plan.next_hop(&self.level) {
            Some((starts, goal, effort)) if self.is_within_budget() => {
                let pilot = Pilot::new(&self.level, self.style, effort);
                let beam = BeamSearch::new(&self.level, pilot, goal, self.field_to(goal), starts);
                SearchStep::Flying(Box::new(beam))
            }
            _ => self.fail(self.plan.furthest, Reason::NoneFound),
        }
    }

    fn field_to(&self, goal: Goal) -> Field {
        Field::new(&self.level, self.style, &self.chart, goal)
    }

    fn fail(&self, leg: usize, reason: Reason) -> SearchStep {
        let end_of = |leg| goal::job_of(leg).stop(&self.level);
        let from = leg.checked_sub(1).map_or(self.level.start, end_of);
        SearchStep::Done(Err(Failure { leg, from, to: end_of(leg), reason }))
    }
}
