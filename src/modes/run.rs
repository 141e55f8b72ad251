//! A run of "Work a shift" and its score: the pay, the cabs, and its place among the best.
//!
//! Stored runs are scored by these numbers too, so changing one takes a new version of the format.

use crate::campaign::{BUILT_IN, BuiltInLevel, LEVELS_PER_SHIFT, Medal};
use crate::formats::save::ShiftLog;
use crate::rules::{Attempt, Level};
use crate::store::Store;

pub const STARTING_CABS: u32 = 3;
/// Each time that the pay has grown by this much, there is one more cab.
pub const EXTRA_CAB_CENTS: u32 = 20_000;
/// For each cab that is left when the last level is won.
pub const CAB_BONUS_CENTS: u32 = 2500;
/// How many runs a shift's table holds.
pub const TABLE_PLACES: usize = 5;

#[derive(Clone)]
pub struct Run {
    pub log: ShiftLog,
    /// One for each level of the shift.
    pub scores: Vec<LevelScore>,
    /// How many levels are won, and so the index of the next.
    pub won: usize,
}

#[derive(Clone, Copy, Default)]
pub struct LevelScore {
    pub medal: Option<Medal>,
    pub ticks: u32,
    /// In cents.
    pub earned: u32,
    pub cabs_lost: u32,
    pub assisted: bool,
}

pub fn levels_of(shift: usize) -> &'static [BuiltInLevel] {
    BUILT_IN.chunks(LEVELS_PER_SHIFT).nth(shift).unwrap_or_default()
}

impl Run {
    pub fn new(shift: usize, started: u32) -> Run {
        let scores = vec![LevelScore::default(); levels_of(shift).len()];
        Run { log: ShiftLog { shift, started, ..ShiftLog::default() }, scores, won: 0 }
    }

    /// Flies the flights again, each in the version of its level that it was flown in.
    /// `None` if this game does not have that version.
    pub fn from_log(log: ShiftLog) -> Option<Run> {
        let mut run = Run::new(log.shift, log.started);
        for logged in &log.ended {
            let built_in = levels_of(log.shift).get(run.won).filter(|_| !run.log.is_over)?;
            let is_it = |level: &Level| Some(level.id()) == logged.flight.level;
            let present = built_in.read().ok().map(|(level, _)| level).filter(is_it);
            let level = present.or_else(|| built_in.earlier_versions().into_iter().find(is_it))?;
            run.count(&level, &logged.flight.fly(&level), logged.assisted);
        }
        run.log = ShiftLog { is_over: log.is_over || run.log.is_over, ..log };
        Some(run)
    }

    /// Scores a flight by how it ended. Only a win is paid.
    pub(super) fn count(&mut self, level: &Level, end: &Attempt, assisted: bool) {
        let score = &mut self.scores[self.won];
        score.assisted |= assisted;
        if end.is_delivered() {
            score.medal = Some(Medal::won(level, end.tick));
            (score.ticks, score.earned) = (end.tick, end.meter.earned);
            self.won += 1;
        } else {
            score.cabs_lost += 1;
        }
        self.log.is_over = self.is_complete() || self.cabs() == 0;
    }

    /// Its index in `BUILT_IN`.
    pub fn next_level(&self) -> usize {
        self.log.shift * LEVELS_PER_SHIFT + self.won
    }

    pub fn is_complete(&self) -> bool {
        self.won == self.scores.len()
    }

    /// Fares and tips, in cents.
    pub fn earned(&self) -> u32 {
        self.scores.iter().map(|score| score.earned).sum()
    }

    fn cabs_lost(&self) -> u32 {
        self.scores.iter().map(|score| score.cabs_lost).sum()
    }

    /// With the one that is being flown.
    pub fn cabs(&self) -> u32 {
        STARTING_CABS + self.earned() / EXTRA_CAB_CENTS - self.cabs_lost()
    }

    /// In cents.
    pub fn bonus(&self) -> u32 {
        if self.is_complete() { self.cabs() * CAB_BONUS_CENTS } else { 0 }
    }

    /// In cents.
    pub fn pay(&self) -> u32 {
        self.earned() + self.bonus()
    }

    pub fn is_assisted(&self) -> bool {
        self.scores.iter().any(|score| score.assisted)
    }

    /// The whole run as if it were one level, with the bonus.
    pub fn total(&self) -> LevelScore {
        let ticks = self.scores.iter().map(|score| score.ticks).sum();
        let (earned, cabs_lost, assisted) = (self.pay(), self.cabs_lost(), self.is_assisted());
        LevelScore { medal: None, ticks, earned, cabs_lost, assisted }
    }
}

/// All the runs of one shift.
#[derive(Default)]
pub struct Runs {
    /// Those that are over, the best paid first. Of two with equal pay, the older is better.
    pub ranked: Vec<Run>,
    /// The newest that is not over.
    pub under_way: Option<Run>,
    /// How many were flown in levels that this game does not have. They are left as they are.
    pub unknown: usize,
}

impl Runs {
    pub fn read(shift: usize, store: &mut Store) -> Runs {
        let mut runs = Runs::default();
        for log in store.shift_logs().into_iter().filter(|log| log.shift == shift) {
            let is_newer = runs.under_way.as_ref().is_none_or(|it| it.log.started < log.started);
            match Run::from_log(log) {
                Some(run) if run.log.is_over => runs.ranked.insert(runs.place_of(&run), run),
                Some(run) if is_newer => runs.under_way = Some(run),
                Some(_) => {}
                None => runs.unknown += 1,
            }
        }
        runs
    }

    /// From 0.
    pub fn place_of(&self, run: &Run) -> usize {
        let rank = |run: &Run| (run.pay(), u32::MAX - run.log.started);
        self.ranked.iter().filter(|other| rank(other) > rank(run)).count()
    }

    /// Begins a run. Those that have dropped out of the table make room for it.
    pub fn begin(&self, shift: usize, store: &mut Store) -> Run {
        // Later than all the others, even if the clock is wrong.
        let latest = store.shift_logs().iter().map(|log| log.started).max().unwrap_or(0);
        let now = macroquad::miniquad::date::now() as u32;
        for run in self.ranked.iter().skip(TABLE_PLACES) {
            store.remove_shift_log(&run.log);
        }
        Run::new(shift, now.max(latest.saturating_add(1)))
    }
}
