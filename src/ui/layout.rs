//! Gives each widget of a page its place, in an area of any size.
//!
//! Rows break into lines as words do. Lines are stacked: the header, the body, the footer.
//! If the body is too high, it is split into sheets, with buttons to turn them.

use super::page::{Frame, GAP_PX, Page, Row, Section};
use super::widget::{Face, Widget};
use crate::draw::{Align, inset, palette};
use crate::text::{Language, editor::PAGE};
use macroquad::math::{Rect, vec2};

/// The numbers of the two buttons that turn the sheets.
pub const PREVIOUS_SHEET: usize = usize::MAX - 1;
pub const NEXT_SHEET: usize = usize::MAX;

const MARGIN_PX: f32 = 8.0;
const PANEL_WIDTH_PX: f32 = 420.0;
const PANEL_PADDING_PX: f32 = 16.0;
/// The room that a bar leaves for the HUD.
const HUD_PX: f32 = 22.0;
const PAGER_HEIGHT_PX: f32 = 36.0;

#[derive(Default)]
pub struct Layout {
    /// Those that show, from top to bottom.
    pub widgets: Vec<Widget>,
    /// A box around them all, with the frame's padding.
    pub bounds: Rect,
    pub sheet: usize,
    pub sheets: usize,
}

/// Widgets side by side. Their places across are final.
struct Line {
    widgets: Vec<Widget>,
    height: f32,
}

/// Lays out the sheet that has the button in `focus`, or else number `sheet`.
pub fn lay_out(page: &mut Page, area: Rect, focus: usize, sheet: usize) -> Layout {
    let (room, padding) = room_for(page.frame, area);
    let [mut header, mut body, mut footer] = [Vec::new(), Vec::new(), Vec::new()];
    for row in page.rows.drain(..) {
        match row.section {
            Section::Header => header.extend(break_into_lines(row, room)),
            Section::Body => body.extend(break_into_lines(row, room)),
            Section::Footer => footer.extend(break_into_lines(row, room)),
        }
    }

    let (mut sheet, mut count) = (sheet, 1);
    let free = room.h + GAP_PX - height_of(&header) - height_of(&footer);
    if height_of(&body) > free {
        let mut sheets = split_into_sheets(body, free - PAGER_HEIGHT_PX - GAP_PX);
        let has_focus = |line: &Line| line.widgets.iter().any(|it| it.button == Some(focus));
        count = sheets.len();
        sheet = sheets.iter().position(|it| it.iter().any(has_focus)).unwrap_or(sheet % count);
        body = sheets.swap_remove(sheet);
        footer.splice(..0, break_into_lines(pager(page.language, sheet, count), room));
    }

    // The height that is left over goes above the header, or on both sides of the body.
    let spare = room.h + GAP_PX - height_of(&header) - height_of(&body) - height_of(&footer);
    let (above, around_body) = match page.frame {
        Frame::Sky(_) | Frame::Overlay => {
            let above = (spare / 3.0).min(HUD_PX - MARGIN_PX);
            (above, (spare - above) / 2.0)
        }
        Frame::Panel => (spare / 2.0, 0.0),
        Frame::Bar { is_low } | Frame::Toolbar { is_low } => {
            (if is_low { spare } else { 0.0 }, 0.0)
        }
    };
    let (top, mut widgets) = (room.y + above.floor(), Vec::new());
    let mut y = top;
    for (lines, space_after) in [(header, around_body), (body, around_body), (footer, 0.0)] {
        for line in lines {
            for mut widget in line.widgets {
                (widget.area.y, widget.area.h) = (y, line.height);
                widgets.push(widget);
            }
            y += line.height + GAP_PX;
        }
        y += space_after.floor();
    }
    let bounds = inset(Rect { y: top, h: (y - GAP_PX - top).max(0.0), ..room }, -padding);
    Layout { widgets, bounds, sheet, sheets: count }
}

/// Where a frame's widgets may go, and its padding around them.
fn room_for(frame: Frame, area: Rect) -> (Rect, f32) {
    match frame {
        Frame::Sky(_) => (inset(area, MARGIN_PX), 0.0),
        Frame::Overlay => (inset(area, 2.0 * MARGIN_PX), 0.0),
        Frame::Panel => {
            let w = PANEL_WIDTH_PX.min(area.w - GAP_PX);
            let panel = Rect { x: (area.center().x - w / 2.0).floor(), w, ..inset(area, 4.0) };
            (inset(panel, PANEL_PADDING_PX), PANEL_PADDING_PX)
        }
        Frame::Bar { .. } => {
            let room =
                Rect { y: area.y + HUD_PX, h: area.h - 2.0 * HUD_PX, ..inset(area, MARGIN_PX) };
            (room, 0.0)
        }
        Frame::Toolbar { .. } => (inset(area, 2.0), 2.0),
    }
}

/// With a gap below each line.
fn height_of(lines: &[Line]) -> f32 {
    lines.iter().map(|line| line.height + GAP_PX).sum()
}

/// With a gap beside each widget.
fn width_of(widgets: &[Widget]) -> f32 {
    widgets.iter().map(|widget| widget.area.w + GAP_PX).sum()
}

fn break_into_lines(row: Row, room: Rect) -> Vec<Line> {
    let (mut lines, mut columns): (Vec<Vec<Widget>>, _) = (Vec::new(), 0);
    let mut group = Vec::new();
    for mut widget in row.widgets {
        let joins_next = widget.joins_next;
        widget.area.w = widget.area.w.min(room.w);
        group.push(widget);
        if joins_next {
            continue;
        }
        shrink_to_fit(&mut group, room.w);
        let fits = |line: &[Widget]| width_of(line) + width_of(&group) <= room.w + GAP_PX;
        match lines.last_mut() {
            Some(line) if columns < row.columns && fits(line) => line.append(&mut group),
            _ => {
                lines.push(std::mem::take(&mut group));
                columns = 0;
            }
        }
        columns += 1;
    }

    // All lines begin where the widest does, so that a grid's columns stand straight.
    let widest = lines.iter().map(|line| width_of(line)).fold(0.0, f32::max);
    let left = room.x + row.align.offset(room.w + GAP_PX - widest);
    let place = |mut widgets: Vec<Widget>| {
        let mut x = left;
        for widget in &mut widgets {
            widget.area.x = x;
            x += widget.area.w + GAP_PX;
        }
        Line { height: widgets.iter().map(Widget::height).fold(0.0, f32::max), widgets }
    };
    lines.into_iter().map(place).collect()
}

/// Widgets that must share a line too narrow for them: the widest gives way.
fn shrink_to_fit(group: &mut [Widget], width: f32) {
    let excess = width_of(group) - GAP_PX - width;
    if let Some(widest) = group.iter_mut().max_by_key(|widget| widget.area.w as u32) {
        widest.area.w = (widest.area.w - excess.max(0.0)).max(1.0);
    }
}

fn split_into_sheets(lines: Vec<Line>, height: f32) -> Vec<Vec<Line>> {
    let mut sheets: Vec<Vec<Line>> = vec![Vec::new()];
    for line in lines {
        match sheets.last_mut() {
            Some(last) if last.is_empty() || height_of(last) + line.height + GAP_PX <= height => {
                last.push(line);
            }
            _ => sheets.push(vec![line]),
        }
    }
    sheets
}

fn pager(language: Language, sheet: usize, count: usize) -> Row {
    let size = vec2(70.0, PAGER_HEIGHT_PX);
    let arrow = |text: &str, number| Widget {
        button: Some(number),
        ..Widget::new(Face::Button, text.to_owned(), size)
    };
    let text = language.fill(PAGE, &[&(sheet + 1), &count]);
    let label = Widget::new(Face::Text(palette::TEXT, Align::Centre), text, vec2(120.0, 0.0));
    let widgets = vec![arrow("◀", PREVIOUS_SHEET), label, arrow("▶", NEXT_SHEET)];
    Row { section: Section::Footer, columns: 3, align: Align::Centre, widgets }
}
