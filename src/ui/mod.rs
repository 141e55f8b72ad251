//! What all screens share: menus and their layout, notices, and the [`Shell`].
//!
//! A screen describes a [`Page`]: rows of texts and buttons, with no positions. [`layout`] fits
//! it into any area, and the [`Menu`] moves the focus over it and says what was pressed.

mod card;
mod layout;
mod menu;
mod notices;
mod page;
pub mod search;
mod shell;
mod slip;
mod widget;

#[cfg(test)]
mod tests;

pub use card::Card;
pub use menu::Menu;
pub use page::{BUTTON, Frame, Page, Section, WIDE_BUTTON, cycle};
pub use shell::Shell;
pub use slip::{Slip, SlipLine};
pub use widget::Face;
