//! A tick allocates nothing. This is a program of its own because it replaces the allocator.

use moontaxi::{Attempt, Level, Style, solve, tick};
use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: it only counts, and leaves the work to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_tick_allocates_nothing() {
    let sky = "................................\n".repeat(18);
    let every_part = format!(
        "fuel: 60\nwalk: yes\ndoor-time: 5\nthrust: 80\n{sky}\
         ..........X....#..........--..m.\n\
         ...>>>x...X..7.#..7.......@.....\n\
         ...>>>....X....#...........*....\n\
         ..........X....#................\n\
         .1....2...X....#......3.........\n\
         #===############################"
    );
    let level = Level::parse(every_part.as_bytes()).unwrap();
    let flight = solve(&level, Style::Fast).unwrap();

    let mut attempt = Attempt::new(&level);
    let before = ALLOCATIONS.get();
    assert!(before > 0, "the allocator is not counting");
    for input in flight.inputs() {
        tick(&level, &mut attempt, input);
    }
    assert_eq!(ALLOCATIONS.get(), before);
    assert!(attempt.is_delivered());
}
