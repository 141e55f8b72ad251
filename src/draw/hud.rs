//! What the pilot needs to know: one thin strip of figures, cues beside the taxi, and banners.

use macroquad::prelude::{BLACK, Color, Rect, Vec2, vec2};

use super::canvas::{Canvas, around, inset};
use super::font::{self, Align, LINE_HEIGHT};
use super::palette::{BAD, BLUE, DIM, GOOD, INK, PANEL, TEXT, YELLOW, faded};
use super::stops;
use super::widgets::Mark;
use super::world::Scene;
use crate::rules::meter::Meter;
use crate::rules::{Attempt, BLOCK_SIZE, Cell, Level, SCREEN_HEIGHT, SCREEN_WIDTH, Taxi};
use crate::rules::{Event, Events, Hitbox, Spot, collision, fare};
use crate::text::{Phrase, hud as words};

const STRIP_HEIGHT_PX: f32 = 16.0;
/// Between the strip and the screen's edge, and between its fields.
const GAP_PX: f32 = 3.0;
const PADDING_PX: f32 = 4.0;
const MARK_WIDTH_PX: f32 = 14.0;
const GAUGE_WIDTH_PX: f32 = 40.0;
/// The strip leaves the top when the taxi is above this, and returns once it is below the next.
/// The gap between the two keeps it from jumping to and fro.
const LEAVE_TOP_PX: f32 = 32.0;
const RETURN_TO_TOP_PX: f32 = 90.0;
/// A landing this near a stop, but out of its reach, gets a hint.
const NEAR_MISS_PX: f32 = 80.0;
const BANNER_TEXT_WIDTH_PX: f32 = 480.0;
const BANNER_MOST_LINES: usize = 6;

/// Whether the strip belongs at the bottom, given whether it is there now.
pub fn is_low(level: &Level, attempt: &Attempt, is_low_now: bool) -> bool {
    let limit = if is_low_now { RETURN_TO_TOP_PX } else { LEAVE_TOP_PX };
    let stop_is_high = stops::top_of(level, attempt.job.stop(level)).y < LEAVE_TOP_PX + BLOCK_SIZE;
    let taxi_is_low = attempt.taxi.hitbox().max.y > SCREEN_HEIGHT - BLOCK_SIZE;
    attempt.taxi.position.y < limit || (stop_is_high && !taxi_is_low)
}

/// The part of the strip that is still free. Fields are cut from either end of it.
struct Strip(Rect);

impl Strip {
    /// Draws a field's background, and returns the room inside it.
    fn field(&mut self, canvas: &mut Canvas, end: Align, width: f32) -> Rect {
        let w = (width + 2.0 * PADDING_PX).min(self.0.w);
        let x = if end == Align::Left { self.0.x } else { self.0.right() - w };
        if end == Align::Left {
            self.0.x += w + GAP_PX;
        }
        self.0.w -= w + GAP_PX;
        canvas.rect(
            Rect { x, w, ..self.0 },
            if canvas.high_contrast { BLACK } else { faded(PANEL, 0.85) },
        );
        Rect::new(x + PADDING_PX, self.0.y + 1.0, w - 2.0 * PADDING_PX, LINE_HEIGHT)
    }

    /// A field that begins with a symbol. Returns the room after it.
    fn marked_field(
        &mut self,
        canvas: &mut Canvas,
        end: Align,
        width: f32,
        (mark, color): (Mark, Color),
    ) -> Rect {
        let room = self.field(canvas, end, MARK_WIDTH_PX + width);
        canvas.mark(mark, room.point() + vec2(5.0, LINE_HEIGHT / 2.0), color);
        Rect { x: room.x + MARK_WIDTH_PX, w: width, ..room }
    }
}

pub fn hud(canvas: &mut Canvas, scene: &Scene, title: &str) {
    let is_low = is_low(scene.level, scene.attempt, scene.effects.hud_is_low);
    let y = if is_low { SCREEN_HEIGHT - STRIP_HEIGHT_PX } else { GAP_PX };
    let mut strip = Strip(Rect::new(GAP_PX, y, SCREEN_WIDTH - 2.0 * GAP_PX, STRIP_HEIGHT_PX));

    speed(canvas, &mut strip, scene);
    fuel(canvas, &mut strip, scene.attempt);
    time(canvas, &mut strip, scene.attempt);
    money(canvas, &mut strip, scene);
    next_stop(canvas, &mut strip, scene);
    if !title.is_empty() {
        // The name gets what is left, and a long one is cut: no figure gives way to it.
        let room = strip.field(canvas, Align::Left, font::text_width(title));
        canvas.text(&font::shorten(title, room.w), room.point(), DIM);
    }

    if scene.attempt.outcome.is_none() {
        landing_cue(canvas, scene);
        hint(canvas, scene);
    }
}

/// What a landing at this speed would be: smooth, rough enough to cost tip, or a crash.
pub fn verdict(level: &Level, taxi: &Taxi) -> (Mark, Color) {
    let limit = level.settings.landing_speed;
    let mut events = Events::default();
    Meter::default().judge_landing(taxi, limit, &mut events);
    if !taxi.is_slower_than(limit) {
        (Mark::Cross, BAD)
    } else if events.has(Event::Jolted) {
        (Mark::Warning, YELLOW)
    } else {
        (Mark::Tick, GOOD)
    }
}

/// Rounded down, so that a speed shown below the limit is below it.
fn whole_speed(taxi: &Taxi) -> u32 {
    taxi.velocity.length() as u32
}

fn speed(canvas: &mut Canvas, strip: &mut Strip, scene: &Scene) {
    let Scene { level, attempt, .. } = *scene;
    let verdict = verdict(level, &attempt.taxi);
    let text =
        format!("{}/{}", whole_speed(&attempt.taxi), level.settings.landing_speed.ceil() as u32);
    let room = strip.marked_field(canvas, Align::Right, font::text_width(&text).max(41.0), verdict);
    canvas.label(&text, room, Align::Right, verdict.1);
}

fn fuel(canvas: &mut Canvas, strip: &mut Strip, attempt: &Attempt) {
    let Some(share) = attempt.tank.share() else { return };
    let color = if attempt.tank.is_low() { BAD } else { BLUE };
    let room = strip.marked_field(canvas, Align::Right, GAUGE_WIDTH_PX, (Mark::Pump, color));
    let bar = around(room.center(), vec2(room.w, 8.0));
    canvas.gauge(bar, share, color);
    for quarter in [0.25, 0.5, 0.75] {
        canvas.rect(Rect { x: bar.x + bar.w * quarter, w: 1.0, ..bar }, INK);
    }
}

fn time(canvas: &mut Canvas, strip: &mut Strip, attempt: &Attempt) {
    let text = canvas.language.seconds(attempt.tick);
    let room = strip.marked_field(
        canvas,
        Align::Right,
        font::text_width(&text).max(30.0),
        (Mark::Clock, DIM),
    );
    canvas.label(&text, room, Align::Right, TEXT);
}

/// What has been earned, and the tip that is still to be had.
fn money(canvas: &mut Canvas, strip: &mut Strip, scene: &Scene) {
    let (language, attempt) = (canvas.language, scene.attempt);
    let earned = language.money(scene.effects.counted_cents as u32);
    let room = strip.field(canvas, Align::Right, font::text_width(&earned).max(37.0));
    canvas.label(&earned, room, Align::Right, YELLOW);
    if !attempt.is_delivered() {
        let tip = language.money(attempt.meter.tip(attempt.tick));
        let word = language.get(words::TIP);
        let room = strip.field(canvas, Align::Right, font::text_width(word) + 42.0);
        canvas.text(word, room.point(), DIM);
        canvas.label(&tip, room, Align::Right, TEXT);
    }
}

/// Where to go next, and with several fares how many are done.
fn next_stop(canvas: &mut Canvas, strip: &mut Strip, scene: &Scene) {
    let Scene { level, attempt, .. } = *scene;
    if level.fares.len() > 1 {
        let text = format!("{}/{}", u32::from(attempt.job.done), level.fares.len());
        let room =
            strip.marked_field(canvas, Align::Left, font::text_width(&text), (Mark::Person, DIM));
        canvas.text(&text, room.point(), TEXT);
    }
    let stop = level.grid[attempt.job.stop(level)];
    let phrase = match (attempt.job.aboard, stop) {
        _ if attempt.is_delivered() => return,
        (false, Cell::Pad(_)) => words::FETCH_AT_PAD,
        (false, _) => words::FETCH,
        (true, Cell::Pad(_)) => words::GO_TO_PAD,
        (true, _) => words::GO_TO_GOAL,
    };
    let text = stops::naming(canvas.language, phrase, stop);
    let room = strip.field(canvas, Align::Left, font::text_width(&text));
    canvas.text(&text, room.point(), stops::next_stop_color(attempt));
}

/// While the taxi sinks towards ground the pilot's eyes are on it, so the verdict comes there.
fn landing_cue(canvas: &mut Canvas, scene: &Scene) {
    const LOOKAHEAD_PX: f32 = 40.0;
    const LOOKAHEAD_SECONDS: f32 = 2.0;
    let Scene { level, attempt, .. } = *scene;
    let mut below = collision::ground_under(&attempt.taxi);
    below.max.y += LOOKAHEAD_PX + attempt.taxi.velocity.y * LOOKAHEAD_SECONDS;
    if attempt.taxi.velocity.y > 0.0 && collision::hits_block(level, attempt.doors, below) {
        let (mark, color) = verdict(level, &attempt.taxi);
        let side =
            if scene.taxi.position.x < SCREEN_WIDTH - 2.0 * Taxi::SIZE.x { 1.0 } else { -1.0 };
        let at = scene.taxi.centre() + vec2(side * 33.0, -10.0);
        canvas.mark(mark, at, color);
        canvas.caption(&whole_speed(&attempt.taxi).to_string(), at + vec2(side * 16.0, 0.0), color);
    }
}

/// Says why nothing is happening, where the pilot might wonder.
fn hint(canvas: &mut Canvas, scene: &Scene) {
    if let Some(phrase) = hint_phrase(scene.level, scene.attempt) {
        let roof = scene.taxi.position + vec2(Taxi::SIZE.x / 2.0, -2.0);
        canvas.bubble(canvas.language.get(phrase), roof, YELLOW);
    }
}

pub fn hint_phrase(level: &Level, attempt: &Attempt) -> Option<Phrase> {
    let Attempt { taxi, job, .. } = attempt;
    if attempt.tank.is_empty() {
        return Some(words::OUT_OF_FUEL);
    }
    if !taxi.landed || attempt.tick == 0 || job.is_served_by(level, taxi) {
        return None;
    }
    if taxi.jets.x != 0 && taxi.jets.y >= 0 {
        return Some(words::LIFT_OFF_FIRST);
    }
    let to_stop = job.stop(level).centre() - taxi.centre();
    if to_stop.x.abs() < NEAR_MISS_PX && to_stop.y.abs() < BLOCK_SIZE {
        Some(if to_stop.x < 0.0 { words::HOP_LEFT } else { words::HOP_RIGHT })
    } else if !job.aboard && job.done == 0 && fare::within_reach(taxi, job.fare(level).to.centre())
    {
        Some(words::GUEST_FIRST)
    } else {
        None
    }
}

/// A message in a box that keeps off the taxi and the `buttons`, and if it can off the next stop and
/// whatever else the pilot will want to look at.
pub fn banner(canvas: &mut Canvas, scene: &Scene, text: &str, buttons: Rect) {
    let lines = font::wrap(text, BANNER_TEXT_WIDTH_PX);
    let width = lines.iter().map(|line| font::text_width(line)).fold(0.0, f32::max);
    let height = lines.len().min(BANNER_MOST_LINES) as f32 * LINE_HEIGHT;
    let area = banner_area(scene, vec2((width + 28.0).max(96.0), height + 24.0), buttons);
    canvas.panel(area);
    let room = around(area.center() + vec2(0.0, 4.0), vec2(BANNER_TEXT_WIDTH_PX, height));
    canvas.label(text, room, Align::Centre, TEXT);
}

pub fn banner_area(scene: &Scene, size: Vec2, buttons: Rect) -> Rect {
    let taxi = inset(around(scene.taxi.centre(), Taxi::SIZE), -24.0);
    let stop =
        around(stops::top_of(scene.level, scene.attempt.job.stop(scene.level)), vec2(60.0, 70.0));
    let places =
        [130.0, 240.0, 80.0, 310.0, 410.0].map(|y| around(vec2(SCREEN_WIDTH / 2.0, y), size));
    let harm = |place: &Rect| {
        (
            place.overlaps(&taxi),
            place.overlaps(&buttons),
            place.overlaps(&stop),
            detail_under(scene.level, *place),
        )
    };
    places.into_iter().min_by_key(harm).unwrap_or(places[0])
}

/// How much there is to see in an area: plain sky and plain rock count for nothing.
fn detail_under(level: &Level, area: Rect) -> usize {
    /// A switch, a pad or a hazard counts as much as this many edges of rock.
    const PART_WORTH: usize = 20;
    let (columns, rows) = collision::cells_under(Hitbox::new(area.point(), area.size()));
    let cell = |column, row| level.grid[Spot { column, row }].plays_as();
    let detail = |column: usize, row| match cell(column, row) {
        Cell::Empty | Cell::Rock | Cell::Wind(_) => {
            usize::from(cell(column, row) != cell(column.saturating_sub(1), row))
        }
        _ => PART_WORTH,
    };
    rows.map(|row| columns.clone().map(|column| detail(column, row)).sum::<usize>()).sum()
}
