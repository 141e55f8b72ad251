//! Keeps the loop from running faster than the display, where the display does not see to that.
//!
//! macroquad has no frame limiter. Nothing tells us whether vsync works, or at what rate, so we try
//! it: of the first frames, half are held up a little. With vsync they take no longer than the rest.

use std::thread::sleep;
use std::time::{Duration, Instant};

/// Frames in each half of the trial.
const TRIAL_FRAMES: usize = 15;
const TRIAL_DELAY: Duration = Duration::from_millis(3);
/// Frame times that are closer than this count as the same.
const TOLERANCE: Duration = Duration::from_micros(300);
/// A frame without vsync: just under a 60th of a second, so that it never fights a real one.
const OWN_FRAME: Duration = Duration::from_millis(16);

pub struct Pacer {
    last_frame: Instant,
    trial: Vec<Duration>,
    /// No frame takes less than this. Unknown until the trial is over.
    shortest_frame: Option<Duration>,
}

impl Pacer {
    pub fn new() -> Pacer {
        Pacer { last_frame: Instant::now(), trial: Vec::new(), shortest_frame: None }
    }

    /// Ends an idle frame. It says nothing about the display, so a trial begins again.
    pub fn rest(&mut self, time: Duration) {
        sleep(time);
        self.trial.clear();
    }

    /// Ends any other frame.
    pub fn keep_time(&mut self) {
        if let Some(shortest) = self.shortest_frame {
            sleep(shortest.saturating_sub(self.last_frame.elapsed()));
        } else {
            if self.trial.len() >= TRIAL_FRAMES {
                sleep(TRIAL_DELAY);
            }
            self.trial.push(self.last_frame.elapsed());
            if self.trial.len() == 2 * TRIAL_FRAMES {
                self.shortest_frame = Some(shortest_frame(&mut self.trial));
            }
        }
        self.last_frame = Instant::now();
    }
}

fn shortest_frame(trial: &mut [Duration]) -> Duration {
    let (free, delayed) = trial.split_at_mut(TRIAL_FRAMES);
    let (free, delayed) = (median(free), median(delayed));
    let has_vsync = free.abs_diff(delayed) < TOLERANCE;
    // Even then there is a limit, because some systems drop vsync while the window is hidden.
    if has_vsync { OWN_FRAME.min(free * 3 / 4) } else { OWN_FRAME }
}

fn median(times: &mut [Duration]) -> Duration {
    times.sort();
    times[times.len() / 2]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_trial(free_micros: u64, delayed_micros: u64) -> Duration {
        let mut trial = [[free_micros; TRIAL_FRAMES], [delayed_micros; TRIAL_FRAMES]].concat();
        trial[0] = 250_000; // the first frame loads everything
        shortest_frame(&mut trial.into_iter().map(Duration::from_micros).collect::<Vec<_>>())
    }

    #[test]
    fn a_fast_display_is_not_slowed_down() {
        assert!(after_trial(6944, 6950) < Duration::from_micros(6944));
    }

    #[test]
    fn idle_frames_decide_nothing() {
        let mut pacer = Pacer::new();
        for _ in 0..4 * TRIAL_FRAMES {
            pacer.rest(Duration::ZERO);
            pacer.keep_time();
        }
        assert_eq!(pacer.shortest_frame, None);
    }

    #[test]
    fn without_vsync_we_keep_time_ourselves() {
        assert_eq!(after_trial(500, 3500), OWN_FRAME);
        assert_eq!(after_trial(7000, 10_000), OWN_FRAME);
    }
}
