//! Flies a flight and prints the state it ends in, with a hash of every state on the way.
//! `determinism.test.js` builds this for the desktop and for the web, and compares.

use moontaxi::{Attempt, Flight, Level, tick};
use std::hash::{DefaultHasher, Hasher};

fn main() {
    let level = Level::parse(&host::argument(1)).expect("a level");
    let flight = Flight::parse(&host::argument(2), &level).expect("a flight for that level");
    let mut attempt = Attempt::new(&level);
    let mut states = DefaultHasher::new();
    for input in flight.inputs() {
        tick(&level, &mut attempt, input);
        // `{:?}` gives each float all the digits that tell it from its neighbours.
        states.write(format!("{attempt:?}").as_bytes());
    }
    host::print(&format!("{attempt:?} {:016x}", states.finish()));
}

#[cfg(not(target_arch = "wasm32"))]
mod host {
    /// The file that the argument at this `place` names.
    pub fn argument(place: usize) -> Vec<u8> {
        let path = std::env::args_os().nth(place).expect("usage: final_state LEVEL FLIGHT");
        std::fs::read(path).expect("a readable file")
    }

    pub fn print(line: &str) {
        println!("{line}");
    }
}

#[cfg(target_arch = "wasm32")]
mod host {
    #[link(wasm_import_module = "test")]
    unsafe extern "C" {
        safe fn file_length(place: usize) -> usize;
        fn read_file(place: usize, into: *mut u8);
        safe fn print_line(line: *const u8, length: usize);
    }

    pub fn argument(place: usize) -> Vec<u8> {
        let mut bytes = vec![0; file_length(place)];
        // SAFETY: the test writes as many bytes as it has just said.
        unsafe { read_file(place, bytes.as_mut_ptr()) };
        bytes
    }

    pub fn print(line: &str) {
        print_line(line.as_ptr(), line.len());
    }
}
