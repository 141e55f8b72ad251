//! The whole taxi game in one file. To make it yours: `cargo new taxi`, `cargo add macroquad@0.4`
//! in that folder, and copy this file over `src/main.rs`.

use macroquad::prelude::*;

const SCREEN: Vec2 = vec2(640.0, 480.0); // pixels; y grows downwards
const BLOCK: Vec2 = vec2(20.0, 20.0); // pixels
const TAXI: Vec2 = vec2(50.0, 25.0); // pixels
const REACH_RADIUS: f32 = 10.0; // pixels
const GRAVITY: f32 = 9.81; // pixels per second squared
const THRUST: f32 = 30.0; // pixels per second squared
const LANDING_SPEED: f32 = 20.0; // pixels per second
const TICK_SECONDS: f32 = 1.0 / 60.0;

/// `#` is a block, `1` the taxi, `2` the guest and `3` the goal.
pub(crate) const LEVEL: &str = "\
................................
................................
................................
................................
................................
................................
................................
................................
.........................3......
......................#######...
.......................#####....
........................###.....
................................
................................
................................
................................
..........##....................
...1......##....................
.######...###....2.............#
.######..############.........##
#######..#############......####
########################..######
################################
################################";

/// The taxi, a block, the guest and the goal, a letter for each pixel. `texture` has the colours.
const ART: &str = "\
..........wwwww.......... rrrrrrrrrr ...ww....w ..wgggg...
.......yyyyyyyyyyy....... rrrrrrsrrr ..wwww...w ..wgggggg.
......ybbbbybbbwbby...... rssrrrrrrr .wbbwbw.w. ..wggggggg
.....ybbbbbybbwbbbby..... rssrrrrrrr .wbbbbw.w. ..wgggggg.
.yyyyybbbbbybbbbbbbbyyy.. rrrrrrrrrr ..wwww.w.. ..wgggg...
yyyyyyyyyyyyyyyyyyyyyyyy. rrrrrrrssr .wwooww... ..w.......
oykwkwkwkwkwkwkwkwkwkyyww rrrrrrrssr w.wwww.... ..w.......
oywkwkwkwkwkwkwkwkwkwyyww rrrsrrrrrr w.wwww.... ..w.......
yyyyyyyyyyyyyyyyyyyyyyyyy rrrrrrrrrr ..w..w.... ..w.......
.ooooooooooooooooooooooo. srrrrrrrrr .ww..ww... .www......
....rrr...........rrr....
..wwwwwww.......wwwwwww..";

/// What never changes in play. Each place is the top-left corner of its cell, in pixels.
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
                let corner = vec2(column as f32, row as f32) * BLOCK;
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

    /// Whether a taxi at `position` overlaps any block. Only touching does not count.
    fn hits_block(&self, position: Vec2) -> bool {
        let overlaps = |a: Vec2, b: Vec2| a.cmplt(b + BLOCK).all() && b.cmplt(a + TAXI).all();
        self.blocks.iter().any(|&block| overlaps(position, block))
    }
}

#[derive(Default)]
pub(crate) struct Taxi {
    pub position: Vec2, // of the top-left corner
    speed: Vec2,
    jets: Vec2, // each axis from -1 to 1
    pub landed: bool,
    pub has_guest: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum State {
    Ready,
    Flying,
    Crashed(&'static str),
    Delivered,
}

pub(crate) struct Game {
    level: Level,
    pub taxi: Taxi,
    pub state: State,
    unflown_seconds: f32,
}

impl Game {
    pub fn new(level_text: &str) -> Game {
        let level = Level::parse(level_text);
        // The taxi is taller than a cell: right above a block, it starts landed on top of it.
        let landed = level.hits_block(level.start);
        let position = level.start - vec2(0.0, if landed { TAXI.y - BLOCK.y } else { 0.0 });
        let taxi = Taxi { position, landed, ..Taxi::default() };
        Game { level, taxi, state: State::Ready, unflown_seconds: 0.0 }
    }

    /// Once a frame: reads the keys, and runs as many ticks as have fallen due.
    fn update(&mut self) {
        use KeyCode::*;
        let held = |key, other| f32::from(is_key_down(key) || is_key_down(other));
        let jets = vec2(held(Right, D) - held(Left, A), held(Down, S) - held(Up, W));
        if is_key_pressed(R) {
            *self = Game::new(LEVEL);
        } else if self.state == State::Ready && jets != Vec2::ZERO {
            self.state = State::Flying;
        }
        self.unflown_seconds += get_frame_time().clamp(0.0, 0.1); // a stall is not made up for
        while self.unflown_seconds >= TICK_SECONDS {
            self.unflown_seconds -= TICK_SECONDS;
            if self.state == State::Flying {
                self.state = self.tick(jets);
            }
        }
    }

    /// One sixtieth of a second: all the rules, in their order.
    pub fn tick(&mut self, jets: Vec2) -> State {
        let Game { level, taxi, .. } = self;
        taxi.jets = jets;
        // 1. Take-off.
        if -jets.y * THRUST > GRAVITY {
            taxi.landed = false;
        }
        if !taxi.landed {
            // 2. Forces.
            let old_x = taxi.position.x;
            taxi.speed += (vec2(0.0, GRAVITY) + jets * THRUST) * TICK_SECONDS;
            taxi.position += taxi.speed * TICK_SECONDS;
            // 3. The border.
            if taxi.position != taxi.position.clamp(Vec2::ZERO, SCREEN - TAXI) {
                return State::Crashed("You left the screen");
            }
            // 4. Blocks. If all is well without the x move, the block was beside us.
            if level.hits_block(taxi.position) {
                if !level.hits_block(vec2(old_x, taxi.position.y)) {
                    return State::Crashed("You hit a wall");
                } else if taxi.speed.y < 0.0 {
                    return State::Crashed("You hit the ceiling");
                } else if taxi.speed.length_squared() >= LANDING_SPEED * LANDING_SPEED {
                    return State::Crashed("Too fast");
                }
                let ground = ((taxi.position.y + TAXI.y) / BLOCK.y).floor() * BLOCK.y;
                (taxi.position.y, taxi.speed, taxi.landed) = (ground - TAXI.y, Vec2::ZERO, true);
                if level.hits_block(taxi.position) {
                    return State::Crashed("You hit a wall");
                }
            }
        }
        // 5. The fare: circle against circle.
        let (centre, radii) = (taxi.position + TAXI / 2.0, REACH_RADIUS + REACH_RADIUS);
        let reaches = |cell: Vec2| centre.distance_squared(cell + BLOCK / 2.0) < radii * radii;
        taxi.has_guest |= taxi.landed && reaches(level.guest);
        let has_arrived = taxi.landed && taxi.has_guest && reaches(level.goal);
        if has_arrived { State::Delivered } else { State::Flying }
    }

    /// Back to front: what is drawn later covers what was drawn earlier.
    fn draw(&self, [cab, block, guest, goal]: &[Texture2D; 4]) {
        let Game { level, taxi, state, .. } = self;
        clear_background(Color::from_hex(0x0b0a1a));
        for star in 0..90 {
            draw_rectangle((star * star * 37 % 641) as f32, (star * 5) as f32, 1.0, 1.0, GRAY);
        }
        for &corner in &level.blocks {
            blit(block, corner, WHITE);
            if !level.blocks.contains(&(corner - vec2(0.0, BLOCK.y))) {
                draw_rectangle(corner.x, corner.y, BLOCK.x, 2.0, LIGHTGRAY);
            }
        }
        blit(goal, level.goal, WHITE);
        if !taxi.has_guest {
            blit(guest, level.guest, WHITE);
        }
        for jet in [taxi.jets * Vec2::X, taxi.jets * Vec2::Y] {
            if *state == State::Flying && !taxi.landed {
                let base = taxi.position + TAXI / 2.0 - jet * (TAXI / 2.0 - 4.0);
                let tip = base - jet * rand::gen_range(14.0, 22.0);
                draw_triangle(base + jet.perp() * 6.0, base - jet.perp() * 6.0, tip, ORANGE);
            }
        }
        let tint = if let State::Crashed(_) = state { RED } else { WHITE };
        blit(cab, taxi.position + Vec2::Y, tint); // the picture is one pixel less tall than the box

        let speed = taxi.speed.length();
        let message = match state {
            State::Ready => "Arrows fly. Take the guest to the flag.".to_owned(),
            State::Flying if speed < LANDING_SPEED => format!("Speed {}", speed.floor()),
            State::Flying => format!("Speed {}: too fast to land", speed.floor()),
            State::Crashed(why) => format!("{why}! R tries again."),
            State::Delivered => "Delivered! R plays again.".to_owned(),
        };
        draw_text(&message, 12.0, 28.0, 32.0, GOLD);
    }
}

/// The picture in that column of `ART`. With PNG files, use `load_texture` in its place.
fn texture(column: usize) -> Texture2D {
    let rows: Vec<&str> = ART.lines().filter_map(|line| line.split(' ').nth(column)).collect();
    let colors = [0xffcd32, 0xf08a24, 0x5cc8ff, 0x6ee77a, 0xf4f4fa, 0x0b0a1a, 0x706f88, 0x5c5b75];
    let color = |letter| "yobgwkrs".find(letter).map_or(BLANK, |at| Color::from_hex(colors[at]));
    let bytes: Vec<u8> = rows.concat().chars().map(color).flat_map(<[u8; 4]>::from).collect();
    let texture = Texture2D::from_rgba8(rows[0].len() as u16, rows.len() as u16, &bytes);
    texture.set_filter(FilterMode::Nearest);
    texture
}

/// Draws a texture at twice its size.
fn blit(texture: &Texture2D, at: Vec2, tint: Color) {
    let size = DrawTextureParams { dest_size: Some(texture.size() * 2.0), ..Default::default() };
    draw_texture_ex(texture, at.x.round(), at.y.round(), tint, size);
}

fn window() -> Conf {
    let (window_width, window_height) = (SCREEN.x as i32, SCREEN.y as i32);
    let window_title = "Minimal taxi".to_owned();
    Conf { window_title, window_width, window_height, window_resizable: false, ..Conf::default() }
}

#[macroquad::main(window)]
async fn main() {
    let textures = [0, 1, 2, 3].map(texture);
    let mut game = Game::new(LEVEL);
    loop {
        game.update();
        game.draw(&textures);
        next_frame().await;
    }
}
