//! Plain levels from a seed, for the benchmark and the autopilot's tests.

pub const COLUMNS: usize = 32;
pub const ROWS: usize = 24;

/// The seed picks the kind, in turn.
pub const KINDS: [&str; 5] = ["platforms", "maze", "shafts", "gaps", "overhangs"];

/// The text of a level that has a way from start to guest to goal.
pub fn level(seed: u64) -> String {
    let mut dice = Dice(seed);
    loop {
        let mut sketch = Sketch([[b'.'; COLUMNS]; ROWS]);
        match KINDS[seed as usize % KINDS.len()] {
            "platforms" => sketch.platforms(&mut dice),
            "maze" => sketch.maze(&mut dice),
            "shafts" => sketch.shafts(&mut dice),
            "gaps" => sketch.gaps(&mut dice),
            _ => sketch.overhangs(&mut dice),
        }
        if let Some((text, true)) = sketch.populate(&mut dice) {
            return text;
        }
    }
}

/// The text of a level of scattered blocks, and whether it has such a way.
#[allow(dead_code, reason = "only the tests use it")]
pub fn rubble(seed: u64) -> (String, bool) {
    let mut dice = Dice(seed);
    loop {
        let mut sketch = Sketch([[b'.'; COLUMNS]; ROWS]);
        for _ in 0..70 {
            sketch.fill(b'#', dice.roll(0, COLUMNS - 1), dice.roll(0, ROWS - 1), 1, 1);
        }
        if let Some(level) = sketch.populate(&mut dice) {
            return level;
        }
    }
}

/// The SplitMix64 generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self, least: usize, most: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        least + (mixed >> 33) as usize % (most - least + 1)
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.roll(0, choices.len().checked_sub(1)?)).copied()
    }
}

struct Sketch([[u8; COLUMNS]; ROWS]);

impl Sketch {
    fn fill(&mut self, cell: u8, column: usize, row: usize, width: usize, height: usize) {
        for row in self.0.iter_mut().skip(row).take(height) {
            row[column..COLUMNS.min(column + width)].fill(cell);
        }
    }

    fn platforms(&mut self, dice: &mut Dice) {
        for _ in 0..dice.roll(4, 9) {
            self.fill(b'#', dice.roll(0, 27), dice.roll(4, 23), dice.roll(4, 11), 1);
        }
        for _ in 0..dice.roll(0, 3) {
            self.fill(b'#', dice.roll(3, 28), dice.roll(0, 18), 1, dice.roll(4, 10));
        }
    }

    /// Four by four rooms, joined by a random walk that never enters a room twice.
    fn maze(&mut self, dice: &mut Dice) {
        self.fill(b'#', 0, 0, COLUMNS, ROWS);
        let mut path = vec![(dice.roll(0, 3), dice.roll(0, 3))];
        while let Some(&(x, y)) = path.last() {
            self.fill(b'.', x * 8, y * 6, 7, 5);
            let mut next =
                vec![(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))];
            next.retain(|&(x, y)| x < 4 && y < 4 && self.0[y * 6][x * 8] == b'#');
            let Some(room) = dice.pick(&next) else {
                path.pop();
                continue;
            };
            let (left, top) = (x.min(room.0) * 8, y.min(room.1) * 6);
            if room.1 == y {
                self.fill(b'.', left + 7, top + dice.roll(0, 2), 1, 3);
            } else {
                self.fill(b'.', left + dice.roll(0, 3), top + 5, 4, 1);
            }
            path.push(room);
        }
    }

    fn shafts(&mut self, dice: &mut Dice) {
        let surface = dice.roll(4, 9);
        self.fill(b'#', 0, surface, COLUMNS, ROWS);
        for left in [0, 11, 22] {
            let (column, depth) = (left + dice.roll(0, 4), dice.roll(5, 23 - surface));
            self.fill(b'.', column, surface, dice.roll(3, 5), depth);
            self.fill(b'.', column, surface + depth - 3, dice.roll(3, 7), 3);
        }
    }

    /// Floors across the whole screen, each with one gap three blocks wide.
    fn gaps(&mut self, dice: &mut Dice) {
        let mut row = dice.roll(4, 8);
        while row < ROWS - 4 {
            self.fill(b'#', 0, row, COLUMNS, dice.roll(1, 2));
            self.fill(b'.', dice.roll(0, 29), row, 3, 2);
            row += dice.roll(5, 9);
        }
        self.fill(b'#', 0, ROWS - 1, COLUMNS, 1);
    }

    /// Boxes that are open on one side, two to four cells high inside.
    fn overhangs(&mut self, dice: &mut Dice) {
        for _ in 0..dice.roll(3, 5) {
            let (column, row) = (dice.roll(0, 24), dice.roll(0, 18));
            let (width, height) = (dice.roll(6, 8), dice.roll(2, 4));
            self.fill(b'#', column, row, width, height + 2);
            self.fill(b'.', column + dice.roll(0, 1), row + 1, width - 1, height);
        }
    }

    /// Whether the three by two cells that a taxi needs are free, from this one right and down.
    fn has_room(&self, (column, row): (usize, usize)) -> bool {
        column < COLUMNS - 2
            && row < ROWS - 1
            && self.0[row..row + 2].iter().all(|row| !row[column..column + 3].contains(&b'#'))
    }

    /// Adds the start (on the ground, every other time), the guest and the goal, well apart.
    fn populate(mut self, dice: &mut Dice) -> Option<(String, bool)> {
        let mut rooms: Vec<_> = (0..COLUMNS * ROWS).map(|n| (n % COLUMNS, n / COLUMNS)).collect();
        rooms.retain(|&room| self.has_room(room));
        let mut pads = rooms.clone();
        pads.retain(|&(column, row)| row + 2 < ROWS && self.0[row + 2][column + 1] == b'#');
        let grounded = dice.roll(0, 1);
        let start = dice.pick(if grounded == 1 { &pads } else { &rooms })?;
        let (guest, goal) = (dice.pick(&pads)?, dice.pick(&pads)?);
        let apart = |a: (usize, usize), b: (usize, usize)| a.0.abs_diff(b.0) + a.1.abs_diff(b.1);
        if apart(start, guest) < 10 || apart(guest, goal) < 10 || apart(start, goal) < 3 {
            return None;
        }

        let mut reached = vec![start];
        let mut index = 0;
        while let Some(&(x, y)) = reached.get(index) {
            for next in [(x + 1, y), (x, y + 1), (x.wrapping_sub(1), y), (x, y.wrapping_sub(1))] {
                if self.has_room(next) && !reached.contains(&next) {
                    reached.push(next);
                }
            }
            index += 1;
        }
        let is_open = reached.contains(&guest) && reached.contains(&goal);

        self.0[start.1 + grounded][start.0] = b'1';
        self.0[guest.1 + 1][guest.0 + 1] = b'2';
        self.0[goal.1 + 1][goal.0 + 1] = b'3';
        Some((self.0.map(|row| String::from_utf8_lossy(&row).into_owned()).join("\n"), is_open))
    }
}
