//! The buttons of a touch screen: where they go, and which one a finger is on.
//!
//! ```text
//! [pause]   +-----------+   [retry]
//!           |           |
//!  [ ok ]   | playfield |   [  up  ]
//! [<] [>]   +-----------+   [ down ]
//! ```
//! They keep to the window's corners, so in portrait they end up above and below the playfield.

use crate::draw::palette::{EDGE, INK, PANEL, TEXT, YELLOW, faded};
use crate::draw::{Canvas, Sprite};
use crate::input::{Action, Actions};
use crate::platform::viewport::{PLAYFIELD, Viewport};
use macroquad::color::BLACK;
use macroquad::math::{Rect, Vec2};

/// The side of a button, in points: as large as the room beside the playfield allows.
const SMALLEST_PT: f32 = 52.0;
const LARGEST_PT: f32 = 96.0;
/// The side where there is no such room, and the buttons lie over the playfield.
const OVERLAID_PT: f32 = 68.0;
/// The space between buttons, and towards the window's edge, as a part of a button's side.
const GAP: f32 = 0.08;
/// How far a thumb may drift off its button without letting go, as a part of its height.
const DRIFT: f32 = 0.5;

const OVERLAID_OPACITY: f32 = 0.35;
const ICON_PX: f32 = 24.0;

/// The frames of [`Sprite::Touch`].
const ICONS: [Action; 8] = {
    use Action::*;
    [Up, Down, Left, Right, Pause, Retry, Confirm, Back]
};

/// An on-screen button. Its area is in game pixels, and often outside the playfield.
#[derive(Clone, Copy, Debug)]
pub struct TouchButton {
    pub action: Action,
    pub area: Rect,
}

impl TouchButton {
    fn steers(self) -> bool {
        matches!(self.action, Action::Up | Action::Down | Action::Left | Action::Right)
    }

    pub fn covers_playfield(self) -> bool {
        self.area.overlaps(&PLAYFIELD)
    }

    fn distance_to(self, point: Vec2) -> f32 {
        let corner = self.area.point();
        (point - point.clamp(corner, corner + self.area.size())).abs().max_element()
    }
}

/// The buttons for flying, or those for menus. A menu can be tapped itself, so it only gets
/// buttons if they hide none of it.
pub fn buttons(viewport: Viewport, flying: bool) -> Vec<TouchButton> {
    let window = viewport.whole_window();
    let side = button_side(window, viewport.point);
    let gap = (side * GAP).floor();
    let (left, top) = (window.x + gap, window.y + gap);
    let (right, bottom) = (window.right() - gap, window.bottom() - gap);
    let (lower, upper) = (bottom - side, bottom - 2.0 * side - gap);
    let is_overlaid = room(window) < side;
    let wide = if is_overlaid { side } else { (side * 1.5).floor() };
    let small = (side * 0.6).max(44.0 * viewport.point).floor();

    let button = |action, x, y, w, h| TouchButton { action, area: Rect::new(x, y, w, h) };
    let corner_action = if flying { Action::Pause } else { Action::Back };
    let buttons = vec![
        button(Action::Left, left, lower, side, side),
        button(Action::Right, left + side + gap, lower, side, side),
        button(Action::Up, right - wide, upper, wide, side),
        button(Action::Down, right - wide, lower, wide, side),
        button(corner_action, left, top, small, small),
        if flying {
            button(Action::Retry, right - small, top, small, small)
        } else {
            button(Action::Confirm, left, upper, 2.0 * side + gap, side)
        },
    ];
    let hides_menu = !flying && buttons.iter().any(|button| button.covers_playfield());
    if hides_menu { Vec::new() } else { buttons }
}

/// The side of the largest buttons that would fit beside or below the playfield.
fn room(window: Rect) -> f32 {
    let pair = 2.0 + 4.0 * GAP;
    let beside = -window.x / pair;
    let below = ((window.bottom() - PLAYFIELD.h) / pair).min(window.w / (2.0 * pair));
    beside.max(below)
}

fn button_side(window: Rect, point: f32) -> f32 {
    let room_pt = room(window) / point;
    let side_pt = if room_pt < SMALLEST_PT { OVERLAID_PT } else { room_pt.min(LARGEST_PT) };
    (side_pt * point).min(window.w / 4.0).floor()
}

/// The button that a finger means when it comes down `at`. Outside the playfield there is
/// nothing else to mean, so a near miss of a steering button counts.
pub fn pressed_at(buttons: &[TouchButton], at: Vec2) -> Option<TouchButton> {
    let hit = buttons.iter().copied().find(|button| button.area.contains(at));
    hit.or_else(|| steered_at(buttons, at).filter(|_| !PLAYFIELD.contains(at)))
}

/// The steering button for a thumb that has slid to `at`. It never slides onto "retry".
pub fn steered_at(buttons: &[TouchButton], at: Vec2) -> Option<TouchButton> {
    let near =
        |button: &TouchButton| button.steers() && button.distance_to(at) < button.area.h * DRIFT;
    let by_distance =
        |a: &TouchButton, b: &TouchButton| a.distance_to(at).total_cmp(&b.distance_to(at));
    buttons.iter().copied().filter(near).min_by(by_distance)
}

/// A finger that came down on a button.
#[derive(Clone, Copy, Debug)]
pub struct Thumb {
    pub id: u64,
    /// `None` while it has slid off.
    pub action: Option<Action>,
    pub slides: bool,
}

impl Thumb {
    pub fn on(button: TouchButton, id: u64) -> Thumb {
        Thumb { id, action: Some(button.action), slides: button.steers() }
    }
}

/// Draws the buttons, and under them the black bars that hide what spills out of the playfield.
pub fn draw(canvas: &mut Canvas, window: Rect, buttons: &[TouchButton], held: Actions) {
    let Rect { x, y, w, h } = window;
    canvas.rect(Rect::new(x, y, -x, h), BLACK);
    canvas.rect(Rect::new(x, y, w, -y), BLACK);
    canvas.rect(Rect::new(PLAYFIELD.w, y, window.right() - PLAYFIELD.w, h), BLACK);
    canvas.rect(Rect::new(x, PLAYFIELD.h, w, window.bottom() - PLAYFIELD.h), BLACK);
    for &button in buttons {
        draw_button(canvas, button, held.contains(button.action));
    }
}

fn draw_button(canvas: &mut Canvas, button: TouchButton, is_held: bool) {
    let opacity = if button.covers_playfield() { OVERLAID_OPACITY } else { 1.0 };
    let (face, ink) = if is_held { (YELLOW, INK) } else { (PANEL, TEXT) };
    canvas.rect(button.area, faded(face, opacity));
    canvas.outline(button.area, EDGE);

    // About half the button's height, but a whole multiple of its own, to stay crisp.
    let side = ICON_PX * (button.area.h / ICON_PX / 2.0).round().max(1.0);
    let corner = button.area.center() - side / 2.0;
    let frame = ICONS.iter().position(|&action| action == button.action).unwrap_or(0);
    let icon = Rect::new(corner.x, corner.y, side, side);
    canvas.sprite_in(Sprite::Touch, frame, icon, faded(ink, opacity * 1.5));
}
