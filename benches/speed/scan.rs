//! A plain level's tick as the tutorial does it: the taxi against every one of the 768 cells.

use macroquad::math::{Vec2, vec2};

const TAXI: Vec2 = vec2(50.0, 25.0);
const TICK_SECONDS: f32 = 1.0 / 60.0;

pub struct Scan<'a> {
    cells: &'a [u8],
    pub position: Vec2,
    speed: Vec2,
    landed: bool,
    aboard: bool,
    crashed: bool,
    pub delivered: bool,
    guest: Vec2,
    goal: Vec2,
}

fn corner_of(index: usize) -> Vec2 {
    vec2((index % 32) as f32, (index / 32) as f32) * 20.0
}

impl Scan<'_> {
    /// `cells` are the level's characters, without the line ends.
    pub fn new(cells: &[u8]) -> Scan<'_> {
        let find = |mark| corner_of(cells.iter().position(|&cell| cell == mark).expect("a mark"));
        let mut scan = Scan {
            cells,
            position: find(b'1'),
            speed: Vec2::ZERO,
            landed: false,
            aboard: false,
            crashed: false,
            delivered: false,
            guest: find(b'2') + 10.0,
            goal: find(b'3') + 10.0,
        };
        if let Some(ground) = scan.block_at(scan.position) {
            (scan.position.y, scan.landed) = (ground.y - TAXI.y, true);
        }
        scan
    }

    pub fn tick(&mut self, jets: Vec2) {
        if self.crashed || self.delivered {
            return;
        }
        let force = vec2(0.0, 9.81) + jets * 30.0;
        self.landed &= force.y >= 0.0;
        self.crashed = !self.landed && !self.fly(force);
        let reaches = |stop: Vec2| (self.position + TAXI / 2.0).distance_squared(stop) < 400.0;
        self.aboard |= self.landed && reaches(self.guest);
        self.delivered = self.landed && self.aboard && reaches(self.goal);
    }

    /// False for a crash.
    fn fly(&mut self, force: Vec2) -> bool {
        let old_x = self.position.x;
        self.speed += force * TICK_SECONDS;
        self.position += self.speed * TICK_SECONDS;
        if self.position.min_element() < 0.0 || self.position.cmpgt(vec2(590.0, 455.0)).any() {
            return false;
        }
        let Some(block) = self.block_at(self.position) else { return true };
        let is_beneath =
            self.block_at(self.position.with_x(old_x)).is_some() && self.speed.y >= 0.0;
        let parked = self.position.with_y(block.y - TAXI.y);
        if is_beneath && self.speed.length_squared() < 400.0 && self.block_at(parked).is_none() {
            (self.position, self.speed, self.landed) = (parked, Vec2::ZERO, true);
        }
        self.landed
    }

    /// The corner of the first block that a taxi at `position` overlaps.
    fn block_at(&self, position: Vec2) -> Option<Vec2> {
        let blocks = self.cells.iter().enumerate().filter(|&(_, &cell)| cell == b'#');
        blocks
            .map(|(index, _)| corner_of(index))
            .find(|&block| position.cmplt(block + 20.0).all() && block.cmplt(position + TAXI).all())
    }
}
