//! Sound effects, voices and music, all synthesised.
