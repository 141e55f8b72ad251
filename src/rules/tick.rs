//! One sixtieth of a second. Players, replays, ghosts and the autopilot all fly by this.

use super::{Attempt, Crash, Event, Events, Input, Level, Outcome, TICK_SECONDS};
use super::{bounce, collision, fare, parts};

/// Moves `attempt` on by one tick with the jets set to `input`, and reports what happened.
/// An attempt that has ended stays as it is.
pub fn tick(level: &Level, attempt: &mut Attempt, input: Input) -> Events {
    let mut events = Events::default();
    if attempt.outcome.is_none() {
        attempt.tick += 1;
        if let Err(crash) = apply_rules(level, attempt, input, &mut events)
            && let Err(crash) = parts::exit::fly_out(level, attempt, crash, &mut events)
            && let Err(crash) = bounce::forgive(level, attempt, crash, &mut events)
        {
            attempt.outcome = Some(Outcome::Crashed(crash));
            events.add(Event::Crashed);
        }
    }
    events
}

/// The rules in their order. A `?` is a way to crash; no `parts::` line affects a plain level.
fn apply_rules(
    level: &Level,
    attempt: &mut Attempt,
    input: Input,
    events: &mut Events,
) -> Result<(), Crash> {
    attempt.taxi.jets = parts::fuel::allow(attempt, input);
    let thrust = attempt.taxi.jets.direction() * level.settings.thrust;
    let pull = level.gravity() + parts::pull(level, &attempt.taxi);

    // 1. Take-off: only upward thrust that beats the pull lifts a landed taxi.
    if attempt.taxi.landed && -thrust.y > pull.y.max(0.0) {
        attempt.taxi.landed = false;
        events.add(Event::TookOff);
    }

    if attempt.taxi.landed {
        parts::carry(level, attempt, events)?;
    } else {
        // 2. Forces change the velocity, and then the new velocity changes the position.
        attempt.taxi.velocity += (pull + thrust) * TICK_SECONDS;
        for step in attempt.taxi.steps() {
            attempt.taxi.move_by(step);
            // 3. The border.
            collision::check_border(&attempt.taxi)?;
            // 4. Blocks: touching one is a landing or a crash.
            if collision::hits_block(level, attempt.doors, attempt.taxi.hitbox()) {
                collision::land(level, attempt, events)?;
                break;
            }
            parts::fly_past(level, attempt, events)?;
        }
    }

    // 5. The fare: pick up the guest, or deliver them.
    fare::update(level, attempt, events);
    parts::update(level, attempt, events)
}
