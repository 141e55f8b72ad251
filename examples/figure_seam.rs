//! A figure for the book: the landing test at a seam. Drag the taxi, or step it with the arrows.

use macroquad::prelude::*;

const BLOCK_SIZE: f32 = 80.0; // pixels, as are all below: four times the game's sizes
const TAXI_SIZE: Vec2 = vec2(200.0, 100.0);
const LAST_MOVE: Vec2 = vec2(-28.0, 24.0);
const GROUND_Y: f32 = 280.0;
const KEY_STEP: f32 = 8.0;
const FONT_SIZE: f32 = 32.0;

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    NoCollision,
    Landing,
    Wall,
}

/// Flat ground, with a wall on its left end.
fn blocks() -> Vec<Vec2> {
    let mut blocks = vec![vec2(0.0, GROUND_Y - BLOCK_SIZE)];
    for column in 0..8 {
        blocks.push(vec2(column as f32 * BLOCK_SIZE, GROUND_Y));
    }
    blocks
}

fn hits(blocks: &[Vec2], taxi: Vec2) -> bool {
    blocks.iter().any(|block| {
        let overlaps_in_x = taxi.x < block.x + BLOCK_SIZE && block.x < taxi.x + TAXI_SIZE.x;
        let overlaps_in_y = taxi.y < block.y + BLOCK_SIZE && block.y < taxi.y + TAXI_SIZE.y;
        overlaps_in_x && overlaps_in_y
    })
}

fn without_x_move(taxi: Vec2) -> Vec2 {
    vec2(taxi.x - LAST_MOVE.x, taxi.y)
}

fn landing_test(blocks: &[Vec2], taxi: Vec2) -> Answer {
    let on_the_ground = vec2(taxi.x, GROUND_Y - TAXI_SIZE.y);
    if !hits(blocks, taxi) {
        Answer::NoCollision
    } else if hits(blocks, without_x_move(taxi)) && !hits(blocks, on_the_ground) {
        Answer::Landing
    } else {
        Answer::Wall
    }
}

/// The test with the bug: one block that says "wall" is enough for a crash.
fn block_by_block(blocks: &[Vec2], taxi: Vec2) -> Answer {
    let any_wall = blocks.iter().any(|&block| landing_test(&[block], taxi) == Answer::Wall);
    if any_wall { Answer::Wall } else { landing_test(blocks, taxi) }
}

/// Keeps the taxi in places that one move can reach from free space.
fn limit(taxi: Vec2) -> Vec2 {
    let lowest = GROUND_Y - TAXI_SIZE.y + LAST_MOVE.y;
    taxi.clamp(vec2(BLOCK_SIZE + LAST_MOVE.x, 130.0), vec2(400.0, lowest))
}

fn describe(answer: Answer) -> (&'static str, Color) {
    match answer {
        Answer::NoCollision => ("no collision", GRAY),
        Answer::Landing => ("landing", GREEN),
        Answer::Wall => ("wall: crash!", RED),
    }
}

fn draw_answer(label: &str, answer: Answer, y: f32) {
    let (words, color) = describe(answer);
    draw_text(label, 20.0, y, FONT_SIZE, WHITE);
    draw_text(words, 330.0, y, FONT_SIZE, color);
}

fn draw(blocks: &[Vec2], taxi: Vec2) {
    clear_background(Color::from_hex(0x0b0a1a));
    for &block in blocks {
        let (_, color) = describe(landing_test(&[block], taxi));
        draw_rectangle(block.x, block.y, BLOCK_SIZE, BLOCK_SIZE, color.with_alpha(0.6));
        draw_rectangle_lines(block.x, block.y, BLOCK_SIZE, BLOCK_SIZE, 2.0, WHITE);
    }
    let undone = without_x_move(taxi);
    draw_rectangle(taxi.x, taxi.y, TAXI_SIZE.x, TAXI_SIZE.y, GOLD.with_alpha(0.7));
    draw_rectangle_lines(undone.x, undone.y, TAXI_SIZE.x, TAXI_SIZE.y, 6.0, SKYBLUE);
    draw_text("drag me", taxi.x + 60.0, taxi.y + 52.0, FONT_SIZE, BLACK);

    draw_text("The taxi after its move", 20.0, 40.0, FONT_SIZE, GOLD);
    draw_text("The same, with the x move undone", 20.0, 76.0, FONT_SIZE, SKYBLUE);
    draw_answer("Each block alone:", block_by_block(blocks, taxi), 410.0);
    draw_answer("All blocks at once:", landing_test(blocks, taxi), 450.0);
}

fn window() -> Conf {
    let window_title = "The landing test at a seam".to_owned();
    Conf { window_title, window_width: 640, window_height: 480, ..Conf::default() }
}

#[macroquad::main(window)]
async fn main() {
    let blocks = blocks();
    let mut taxi = vec2(224.0, 196.0);
    loop {
        if is_mouse_button_down(MouseButton::Left) {
            taxi = Vec2::from(mouse_position()) - TAXI_SIZE / 2.0;
        }
        for (key, direction) in [
            (KeyCode::Left, Vec2::NEG_X),
            (KeyCode::Right, Vec2::X),
            (KeyCode::Up, Vec2::NEG_Y),
            (KeyCode::Down, Vec2::Y),
        ] {
            if is_key_pressed(key) {
                taxi += direction * KEY_STEP;
            }
        }
        taxi = limit(taxi);
        draw(&blocks, taxi);
        next_frame().await;
    }
}
