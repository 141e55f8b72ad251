//! A figure for the book: frames against ticks. Drag the slider, or step it with Left and Right.

use macroquad::prelude::*;

const TICKS_PER_SECOND: u32 = 60;
const SHOWN_TICKS: u32 = 6;
const SLOWEST: f32 = 20.0; // frames per second
const FASTEST: f32 = 180.0; // frames per second

const LEFT: f32 = 40.0; // pixels, as are all below
const WIDTH: f32 = 560.0;
const TICK_WIDTH: f32 = WIDTH / SHOWN_TICKS as f32;
const TICK_HEIGHT: f32 = 36.0; // of one tick's time in the accumulator
const FRAMES_Y: f32 = 52.0;
const ACCUMULATOR_Y: f32 = 250.0;
const TICKS_Y: f32 = 320.0;
const SLIDER_Y: f32 = 440.0;
const FONT_SIZE: f32 = 32.0;

/// Runs the game's loop for the time that is shown, and draws what each frame does.
fn draw_frames(frame_rate: u32) {
    // Time is counted in units that make both a frame and a tick a whole number.
    let (frame_time, tick_time) = (TICKS_PER_SECOND, frame_rate);
    let height = |time: u32| time as f32 / tick_time as f32 * TICK_HEIGHT;
    let frame_width = TICK_WIDTH * frame_time as f32 / tick_time as f32;
    let mut accumulator = 0;
    for frame in 0..SHOWN_TICKS * tick_time / frame_time {
        let x = LEFT + frame as f32 * frame_width;
        let bar_width = frame_width - 4.0;
        draw_rectangle(x, FRAMES_Y, bar_width, 24.0, SKYBLUE);

        accumulator += frame_time;
        let ticks = accumulator / tick_time;
        accumulator %= tick_time;

        let rest_y = ACCUMULATOR_Y - height(accumulator);
        draw_rectangle(x, rest_y, bar_width, height(accumulator), LIGHTGRAY);
        for tick in 0..ticks {
            let top = rest_y - (tick + 1) as f32 * TICK_HEIGHT;
            draw_rectangle(x, top, bar_width, TICK_HEIGHT - 2.0, GOLD);
        }
        let color = if ticks > 0 { GOLD } else { GRAY };
        draw_text(ticks.to_string(), x + bar_width / 2.0 - 7.0, TICKS_Y + 14.0, FONT_SIZE, color);
    }
    draw_line(LEFT, ACCUMULATOR_Y, LEFT + WIDTH, ACCUMULATOR_Y, 2.0, GRAY);
}

fn draw_slider(frame_rate: f32) {
    let label = format!("{frame_rate} frames per second");
    draw_text(label, LEFT, SLIDER_Y - 32.0, FONT_SIZE, WHITE);
    draw_line(LEFT, SLIDER_Y, LEFT + WIDTH, SLIDER_Y, 6.0, GRAY);
    let x = LEFT + WIDTH * (frame_rate - SLOWEST) / (FASTEST - SLOWEST);
    draw_circle(x, SLIDER_Y, 18.0, SKYBLUE);
}

fn window() -> Conf {
    let window_title = "Frames against ticks".to_owned();
    Conf { window_title, window_width: 640, window_height: 480, ..Conf::default() }
}

#[macroquad::main(window)]
async fn main() {
    let mut frame_rate = 100.0;
    loop {
        if is_mouse_button_down(MouseButton::Left) {
            frame_rate = SLOWEST + (mouse_position().0 - LEFT) / WIDTH * (FASTEST - SLOWEST);
        }
        if is_key_pressed(KeyCode::Left) {
            frame_rate -= 10.0;
        }
        if is_key_pressed(KeyCode::Right) {
            frame_rate += 10.0;
        }
        // In steps of ten, a whole number of frames fits into the tenth of a second shown.
        frame_rate = ((frame_rate / 10.0).round() * 10.0).clamp(SLOWEST, FASTEST);

        clear_background(Color::from_hex(0x0b0a1a));
        draw_text("The frames of 1/10 second", LEFT, FRAMES_Y - 14.0, FONT_SIZE, SKYBLUE);
        let label = draw_text("Accumulator: ", LEFT, 122.0, FONT_SIZE, WHITE);
        let used = draw_text("used, ", LEFT + label.width, 122.0, FONT_SIZE, GOLD);
        draw_text("left over", LEFT + label.width + used.width, 122.0, FONT_SIZE, LIGHTGRAY);
        draw_text("Ticks in each frame: always 6 in all", LEFT, TICKS_Y - 20.0, FONT_SIZE, GOLD);
        draw_frames(frame_rate as u32);
        draw_slider(frame_rate);
        next_frame().await;
    }
}
