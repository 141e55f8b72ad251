//! The taxi against the border and the blocks, and the one kind of contact it survives: landing.

use super::parts::doors::Doors;
use super::{Attempt, Crash, Event, Events, Hitbox, Level, Spot, Taxi};
use super::{BLOCK_SIZE, COLUMNS, ROWS, SCREEN_HEIGHT, SCREEN_WIDTH};
use macroquad::math::vec2;
use std::ops::Range;

/// The position is the top-left corner, so on the right and at the bottom the size counts too.
pub fn check_border(taxi: &Taxi) -> Result<(), Crash> {
    let (x, y) = taxi.position.into();
    let (last_x, last_y) = (SCREEN_WIDTH - Taxi::SIZE.x, SCREEN_HEIGHT - Taxi::SIZE.y);
    if x < 0.0 || x > last_x || y < 0.0 || y > last_y {
        return Err(Crash::Border);
    }
    Ok(())
}

/// Whether the box overlaps any block. The grid tells us where to look: at the twelve cells or
/// fewer that the taxi covers, not at all 768.
pub fn hits_block(level: &Level, doors: Doors, hitbox: Hitbox) -> bool {
    let (columns, rows) = cells_under(hitbox);
    for row in rows {
        for column in columns.clone() {
            if level.is_solid(Spot { column, row }, doors) {
                return true;
            }
        }
    }
    false
}

/// The columns and rows that the box overlaps.
pub fn cells_under(hitbox: Hitbox) -> (Range<usize>, Range<usize>) {
    let columns = cells_between(hitbox.min.x, hitbox.max.x, COLUMNS);
    let rows = cells_between(hitbox.min.y, hitbox.max.y, ROWS);
    (columns, rows)
}

/// From pixel 30 to 80 is cells 1 to 3: the edge at 80 only touches cell 4. To 80.1 is 1 to 4.
fn cells_between(from: f32, to: f32, count: usize) -> Range<usize> {
    // Dividing whole pixels is exact; dividing 79.99999 by 20 could round up to 4.
    let cell_of = |pixel: f32| usize::from(pixel as u16) / BLOCK_SIZE as usize;
    let last = cell_of(to);
    let only_touches_last = to <= last as f32 * BLOCK_SIZE;
    let end = if only_touches_last { last } else { last + 1 };
    cell_of(from)..end.min(count)
}

/// The taxi has just moved into a block. Sets it down on top, or says why that is a crash.
pub fn land(level: &Level, attempt: &mut Attempt, events: &mut Events) -> Result<(), Crash> {
    let Attempt { taxi, doors, meter, .. } = attempt;

    // If the move would have been harmless without its x part, the block was beside us.
    if !hits_block(level, *doors, taxi.hitbox_without_x_move()) {
        return Err(Crash::Side);
    }
    if taxi.velocity.y < 0.0 {
        return Err(Crash::Ceiling);
    }
    if !taxi.is_slower_than(level.settings.landing_speed) {
        return Err(Crash::TooFast);
    }

    // It has sunk in a little. Put it exactly on top, or the next tick would collide again.
    let (_, rows) = cells_under(taxi.hitbox());
    let ground = (rows.end - 1) as f32 * BLOCK_SIZE;
    let parked = Taxi::at(vec2(taxi.position.x, ground - Taxi::SIZE.y), true);
    if hits_block(level, *doors, parked.hitbox()) {
        return Err(Crash::Side); // it met the floor and a wall in the same move
    }

    meter.judge_landing(taxi, level.settings.landing_speed, events);
    *taxi = Taxi { previous: taxi.previous, ..parked };
    events.add(Event::Landed);
    Ok(())
}

/// A sliver of whatever is just beneath the taxi.
pub fn ground_under(taxi: &Taxi) -> Hitbox {
    Hitbox::new(taxi.position + vec2(0.0, Taxi::SIZE.y), vec2(Taxi::SIZE.x, 1.0))
}

/// Whether the taxi is on the screen and clear of all blocks.
pub fn fits(level: &Level, doors: Doors, taxi: &Taxi) -> bool {
    check_border(taxi).is_ok() && !hits_block(level, doors, taxi.hitbox())
}
