//! MoonTaxi: fly a taxi through lunar gravity, land gently, pick up the guest, deliver them.
#![allow(dead_code, unused_imports)]

mod controls;

mod draw;

mod platform;

mod rules;

mod sound;

mod text;
