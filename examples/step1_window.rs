//! The game after `docs/book/01-window.md`: a window and the game loop.

use macroquad::prelude::*;

const SCREEN_SIZE: Vec2 = vec2(640.0, 480.0); // pixels
const TAXI_SIZE: Vec2 = vec2(50.0, 25.0); // pixels

fn window() -> Conf {
    Conf {
        window_title: "Taxi".to_owned(),
        window_width: SCREEN_SIZE.x as i32,
        window_height: SCREEN_SIZE.y as i32,
        window_resizable: false,
        ..Default::default()
    }
}

#[macroquad::main(window)]
async fn main() {
    loop {
        clear_background(BLACK);
        draw_circle(540.0, 90.0, 40.0, BLUE);
        draw_rectangle(295.0, 100.0, TAXI_SIZE.x, TAXI_SIZE.y, GOLD);
        next_frame().await;
    }
}
