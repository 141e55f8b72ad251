//! The game after `docs/book/05-collision.md`: the taxi crashes into the border and the blocks.

use macroquad::prelude::*;

const SCREEN_SIZE: Vec2 = vec2(640.0, 480.0); // pixels
const TAXI_SIZE: Vec2 = vec2(50.0, 25.0); // pixels
const GRAVITY: f32 = 9.81; // pixels per second squared
const THRUST: f32 = 30.0; // pixels per second squared
const TICK_SECONDS: f32 = 1.0 / 60.0;
const BLOCK_SIZE: f32 = 20.0; // pixels

const LEVEL: &str = include_str!("assets/level1.txt");

/// Each position is the top-left corner of a cell, in pixels.
#[derive(Default)]
struct Level {
    blocks: Vec<Vec2>,
    start: Vec2,
    guest: Vec2,
    goal: Vec2,
}

impl Level {
    fn parse(text: &str) -> Level {
        let mut level = Level::default();
        for (row, line) in text.lines().enumerate() {
            for (column, character) in line.chars().enumerate() {
                let corner = vec2(column as f32, row as f32) * BLOCK_SIZE;
                match character {
                    '#' => level.blocks.push(corner),
                    '1' => level.start = corner,
                    '2' => level.guest = corner,
                    '3' => level.goal = corner,
                    _ => {}
                }
            }
        }
        level
    }

    /// Would a taxi at this position overlap a block? Only touching does not count.
    fn hits_block(&self, taxi: Vec2) -> bool {
        for block in &self.blocks {
            let overlaps_in_x = taxi.x < block.x + BLOCK_SIZE && block.x < taxi.x + TAXI_SIZE.x;
            let overlaps_in_y = taxi.y < block.y + BLOCK_SIZE && block.y < taxi.y + TAXI_SIZE.y;
            if overlaps_in_x && overlaps_in_y {
                return true;
            }
        }
        false
    }
}

#[derive(Default)]
struct Taxi {
    position: Vec2, // of the top-left corner
    velocity: Vec2,
    jets: Vec2,
}

impl Taxi {
    fn new(level: &Level) -> Taxi {
        Taxi { position: level.start, ..Default::default() }
    }

    fn centre(&self) -> Vec2 {
        self.position + TAXI_SIZE / 2.0
    }

    /// Moves the taxi by one tick. An error is the reason for a crash.
    fn fly(&mut self, level: &Level) -> Result<(), &'static str> {
        let acceleration = vec2(0.0, GRAVITY) + self.jets * THRUST;
        self.velocity += acceleration * TICK_SECONDS;
        self.position += self.velocity * TICK_SECONDS;

        let Vec2 { x, y } = self.position;
        let limit = SCREEN_SIZE - TAXI_SIZE;
        if x < 0.0 || x > limit.x || y < 0.0 || y > limit.y {
            return Err("You left the screen");
        }
        if level.hits_block(self.position) {
            return Err("You hit a block");
        }
        Ok(())
    }

    /// A flame points away from the push. With no push, the triangle has no size.
    fn draw_flame(&self, push: Vec2) {
        let base = self.centre() - push * TAXI_SIZE / 2.0;
        let tip = base - push * rand::gen_range(12.0, 20.0);
        let side = push.perp() * 6.0;
        draw_triangle(base + side, base - side, tip, ORANGE);
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum State {
    Ready,
    Flying,
    Crashed(&'static str),
}

struct Game {
    level: Level,
    taxi: Taxi,
    state: State,
    accumulator: f32, // seconds that no tick has used yet
}

impl Game {
    fn new(level_text: &str) -> Game {
        let level = Level::parse(level_text);
        let taxi = Taxi::new(&level);
        Game { level, taxi, state: State::Ready, accumulator: 0.0 }
    }

    fn reset(&mut self) {
        self.taxi = Taxi::new(&self.level);
        self.state = State::Ready;
    }

    fn update(&mut self) {
        if is_key_pressed(KeyCode::R) {
            self.reset();
        }
        let jets = read_jets();
        if self.state == State::Ready && jets != Vec2::ZERO {
            self.state = State::Flying;
        }
        // After a long pause, do not run hundreds of ticks at once.
        self.accumulator += get_frame_time().clamp(0.0, 0.1);
        while self.accumulator >= TICK_SECONDS {
            self.accumulator -= TICK_SECONDS;
            if self.state == State::Flying {
                self.state = self.tick(jets);
            }
        }
    }

    fn tick(&mut self, jets: Vec2) -> State {
        self.taxi.jets = jets;
        if let Err(reason) = self.taxi.fly(&self.level) {
            return State::Crashed(reason);
        }
        State::Flying
    }

    fn draw(&self, textures: &Textures) {
        let level = &self.level;
        let taxi = &self.taxi;
        clear_background(BLACK);
        draw_texture(&textures.sky, 0.0, 0.0, WHITE);
        for block in &level.blocks {
            draw_texture(&textures.block, block.x, block.y, WHITE);
            // A bright line shows where the rock is open to the sky.
            if !level.blocks.contains(&vec2(block.x, block.y - BLOCK_SIZE)) {
                draw_rectangle(block.x, block.y, BLOCK_SIZE, 2.0, LIGHTGRAY);
            }
        }
        draw_texture(&textures.goal, level.goal.x, level.goal.y, WHITE);
        draw_texture(&textures.guest, level.guest.x, level.guest.y, WHITE);
        let tint = if let State::Crashed(_) = self.state { RED } else { WHITE };
        draw_texture(&textures.taxi, taxi.position.x, taxi.position.y, tint);
        if self.state == State::Flying {
            taxi.draw_flame(vec2(taxi.jets.x, 0.0));
            taxi.draw_flame(vec2(0.0, taxi.jets.y));
        }
        draw_text(self.message(), 12.0, 30.0, 32.0, GOLD);
    }

    fn message(&self) -> String {
        match self.state {
            State::Ready => "Fly with the arrow keys.".to_owned(),
            State::Flying => String::new(),
            State::Crashed(reason) => format!("{reason}! Press R."),
        }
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

struct Textures {
    sky: Texture2D,
    block: Texture2D,
    guest: Texture2D,
    goal: Texture2D,
    taxi: Texture2D,
}

fn texture(png: &[u8]) -> Texture2D {
    let texture = Texture2D::from_file_with_format(png, None);
    texture.set_filter(FilterMode::Nearest);
    texture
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
    let textures = Textures {
        sky: texture(include_bytes!("assets/sky.png")),
        block: texture(include_bytes!("assets/block.png")),
        guest: texture(include_bytes!("assets/guest.png")),
        goal: texture(include_bytes!("assets/goal.png")),
        taxi: texture(include_bytes!("assets/taxi.png")),
    };
    let mut game = Game::new(LEVEL);
    loop {
        game.update();
        game.draw(&textures);
        next_frame().await;
    }
}
