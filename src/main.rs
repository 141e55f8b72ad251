//! Arguments, window, and the loop: update, draw, next frame.

fn main() {}
