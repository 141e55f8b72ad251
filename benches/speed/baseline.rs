//! The plain beam search that the autopilot is measured against. It has its own copy of the
//! physics and knows only plain levels. It is a yardstick: leave it as it is.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

const DT: f64 = 1.0 / 60.0;
const HOLD: u32 = 10;
const MARGIN: f64 = 0.5;
type Grid = Vec<Vec<u8>>;

#[derive(Clone, Copy)]
struct State {
    x: f64,
    y: f64,
    vx: f64,
    vy: f64,
}

fn hits(g: &Grid, x: f64, y: f64, m: f64) -> bool {
    let span = |a: f64, len: f64, n: usize| {
        ((a - m) / 20.0).floor().max(0.0) as usize..(((a + len + m) / 20.0).ceil() as usize).min(n)
    };
    span(y, 25.0, 24).any(|r| span(x, 50.0, 32).any(|c| g[r][c] == b'#'))
}

fn field(g: &Grid, tx: f64, ty: f64) -> Vec<f64> {
    let (w, h) = (119i32, 92i32);
    let mut d = vec![u32::MAX; (w * h) as usize];
    let mut open = BinaryHeap::new();
    for i in -3..=3 {
        open.push(Reverse((0u32, (tx / 5.0) as i32 + i, (ty / 5.0) as i32)));
    }
    while let Some(Reverse((c, x, y))) = open.pop() {
        if x < 0
            || y < 0
            || x >= w
            || y >= h
            || d[(y * w + x) as usize] <= c
            || hits(g, x as f64 * 5.0, y as f64 * 5.0, 0.0)
        {
            continue;
        }
        d[(y * w + x) as usize] = c;
        for (i, j) in (-1..=1).flat_map(|i| (-1..=1).map(move |j| (i, j))) {
            open.push(Reverse((c + if i * j == 0 { 50 } else { 60 }, x + i, y + j)));
        }
    }
    d.iter().map(|&c| if c == u32::MAX { f64::NAN } else { c as f64 / 10.0 }).collect()
}

fn leg(
    g: &Grid,
    start: State,
    grounded: bool,
    mark: u8,
    width: usize,
) -> Option<(State, Vec<(u32, i8, i8)>)> {
    let row = g.iter().position(|r| r.contains(&mark))?;
    let (tx, ty) =
        (g[row].iter().position(|&c| c == mark)? as f64 * 20.0 - 15.0, row as f64 * 20.0 - 5.0);
    let d = field(g, tx, ty);
    let at = |x: f64, y: f64| {
        d[(y / 5.0).round().clamp(0.0, 91.0) as usize * 119
            + (x / 5.0).round().clamp(0.0, 118.0) as usize]
    };
    let mut history: Vec<Vec<(usize, i8, i8)>> = vec![];
    let mut beam = vec![start];
    for layer in 0..900 {
        let mut next = vec![];
        for (parent, from) in beam.iter().enumerate() {
            'action: for (right, up) in (-1..=1i8).flat_map(|r| (-1..=1i8).map(move |u| (r, u))) {
                let lifting = grounded && layer == 0;
                if lifting && up < 1 {
                    continue;
                }
                let mut s = *from;
                for t in 1..=HOLD {
                    s.vx += right as f64 * 30.0 * DT;
                    s.vy += (9.81 - up as f64 * 30.0) * DT;
                    s.x += s.vx * DT;
                    s.y += s.vy * DT;
                    if s.x < 0.0 || s.y < 0.0 || s.x > 590.0 || s.y > 455.0 {
                        continue 'action;
                    }
                    let over_pad = (s.x - tx).abs() < 19.0
                        && (s.y - ty).abs() < 1.0
                        && !hits(g, s.x, ty - 1.0, MARGIN);
                    if over_pad && s.y > ty {
                        if s.y < ty + 0.03
                            || s.y - s.vy * DT > ty - 0.03
                            || s.vx.hypot(s.vy) > 19.5
                            || !hits(g, s.x, ty + 1.0, -MARGIN)
                        {
                            continue 'action;
                        }
                        let (mut moves, mut p) = (vec![(t, right, up)], parent);
                        for earlier in history.iter().rev() {
                            moves.push((HOLD, earlier[p].1, earlier[p].2));
                            p = earlier[p].0;
                        }
                        moves.reverse();
                        return Some((State { x: s.x, y: ty, vx: 0.0, vy: 0.0 }, moves));
                    }
                    let margin = if grounded && layer < 3 && s.vy < 0.0 { 0.0 } else { MARGIN };
                    if !over_pad && hits(g, s.x, s.y, margin) {
                        continue 'action;
                    }
                }
                // Time to go at full thrust along the distance field, arriving at landing speed.
                let (here, ahead) = (at(s.x, s.y), at(s.x + s.vx * 0.3, s.y + s.vy * 0.3));
                let u = if ahead.is_nan() { 0.0 } else { (here - ahead) / 0.3 };
                let braking = ((s.vx * s.vx + s.vy * s.vy - 380.0) / 60.0 - here).max(0.0);
                let score =
                    (2.0 * (30.0 * here + (u * u + 400.0) / 2.0).sqrt() - u) / 30.0 + braking * 0.1;
                if !score.is_nan() {
                    next.push((score, s, parent, right, up));
                }
            }
        }
        next.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut seen = HashSet::new();
        next.retain(|n| {
            seen.len() < width
                && seen.insert(
                    [n.1.x / 5.0, n.1.y / 5.0, n.1.vx / 6.0, n.1.vy / 6.0]
                        .map(|v| v.floor() as i32),
                )
        });
        if next.is_empty() {
            return None;
        }
        history.push(next.iter().map(|n| (n.2, n.3, n.4)).collect());
        beam = next.iter().map(|n| n.1).collect();
    }
    None
}

pub const DEFAULT_WIDTH: usize = 2000;

/// How many ticks its flight takes, if it finds one.
pub fn solve(level: &str, width: usize) -> Option<u32> {
    let g: Grid = level.lines().map(|l| l.bytes().collect()).collect();
    let row = g.iter().position(|r| r.contains(&b'1'))?;
    let x = g[row].iter().position(|&c| c == b'1')? as f64 * 20.0;
    let mut s = State { x, y: row as f64 * 20.0, vx: 0.0, vy: 0.0 };
    let grounded = hits(&g, s.x, s.y, 0.0);
    if grounded {
        s.y -= 5.0;
    }
    let (s, first) = leg(&g, s, grounded, b'2', width)?;
    let (_, second) = leg(&g, s, true, b'3', width)?;
    Some(first.iter().chain(&second).map(|m| m.0).sum())
}
