//! The game after `docs/book/03-gravity.md`: gravity, jets and fixed ticks.

use macroquad::prelude::*;

const SCREEN_SIZE: Vec2 = vec2(640.0, 480.0); // pixels
const TAXI_SIZE: Vec2 = vec2(50.0, 25.0); // pixels
const GRAVITY: f32 = 9.81; // pixels per second squared
const THRUST: f32 = 30.0; // pixels per second squared
const TICK_SECONDS: f32 = 1.0 / 60.0;

#[derive(Default)]
struct Taxi {
    position: Vec2, // of the top-left corner
    velocity: Vec2,
    jets: Vec2,
}

impl Taxi {
    fn new() -> Taxi {
        Taxi { position: vec2(295.0, 100.0), ..Default::default() }
    }

    fn centre(&self) -> Vec2 {
        self.position + TAXI_SIZE / 2.0
    }

    fn fly(&mut self) {
        let acceleration = vec2(0.0, GRAVITY) + self.jets * THRUST;
        self.velocity += acceleration * TICK_SECONDS;
        self.position += self.velocity * TICK_SECONDS;
    }

    /// A flame points away from the push. With no push, the triangle has no size.
    fn draw_flame(&self, push: Vec2) {
        let base = self.centre() - push * TAXI_SIZE / 2.0;
        let tip = base - push * rand::gen_range(12.0, 20.0);
        let side = push.perp() * 6.0;
        draw_triangle(base + side, base - side, tip, ORANGE);
    }
}

struct Game {
    taxi: Taxi,
    accumulator: f32, // seconds that no tick has used yet
}

impl Game {
    fn new() -> Game {
        Game { taxi: Taxi::new(), accumulator: 0.0 }
    }

    fn reset(&mut self) {
        self.taxi = Taxi::new();
    }

    fn update(&mut self) {
        if is_key_pressed(KeyCode::R) {
            self.reset();
        }
        let jets = read_jets();
        // After a long pause, do not run hundreds of ticks at once.
        self.accumulator += get_frame_time().clamp(0.0, 0.1);
        while self.accumulator >= TICK_SECONDS {
            self.accumulator -= TICK_SECONDS;
            self.tick(jets);
        }
    }

    fn tick(&mut self, jets: Vec2) {
        self.taxi.jets = jets;
        self.taxi.fly();
    }

    fn draw(&self) {
        let taxi = &self.taxi;
        clear_background(BLACK);
        draw_circle(540.0, 90.0, 40.0, BLUE);
        draw_rectangle(taxi.position.x, taxi.position.y, TAXI_SIZE.x, TAXI_SIZE.y, GOLD);
        taxi.draw_flame(vec2(taxi.jets.x, 0.0));
        taxi.draw_flame(vec2(0.0, taxi.jets.y));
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
