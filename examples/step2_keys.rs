//! The game after `docs/book/02-keys.md`: the arrow keys move the taxi.

use macroquad::prelude::*;

const SCREEN_SIZE: Vec2 = vec2(640.0, 480.0); // pixels
const TAXI_SIZE: Vec2 = vec2(50.0, 25.0); // pixels
const TAXI_SPEED: f32 = 120.0; // pixels per second

struct Taxi {
    position: Vec2, // of the top-left corner
}

impl Taxi {
    fn new() -> Taxi {
        Taxi { position: vec2(295.0, 100.0) }
    }
}

struct Game {
    taxi: Taxi,
}

impl Game {
    fn new() -> Game {
        Game { taxi: Taxi::new() }
    }

    fn update(&mut self) {
        let jets = read_jets();
        self.taxi.position += jets * TAXI_SPEED * get_frame_time();
    }

    fn draw(&self) {
        let taxi = &self.taxi;
        clear_background(BLACK);
        draw_circle(540.0, 90.0, 40.0, BLUE);
        draw_rectangle(taxi.position.x, taxi.position.y, TAXI_SIZE.x, TAXI_SIZE.y, GOLD);
    }
}

/// The direction in which the jets push. Its x and y are each -1, 0 or 1.
fn read_jets() -> Vec2 {
    let mut jets = Vec2::ZERO;
    if is_key_down(KeyCode::Left) {
        jets.x -= 1.0;
    }
    if is_key_down(KeyCode::Right) {
        jets.x += 1.0;
    }
    if is_key_down(KeyCode::Up) {
        jets.y -= 1.0;
    }
    if is_key_down(KeyCode::Down) {
        jets.y += 1.0;
    }
    jets
}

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
    let mut game = Game::new();
    loop {
        game.update();
        game.draw();
        next_frame().await;
    }
}
