//! Small levels, each of which needs one part, or a few together, to be understood.

use crate::rules::{COLUMNS, Level, ROWS};

/// Builds a level from settings parted by `;`, and strokes of paint on a screen with a floor.
/// A stroke is a character and its column and row, as in `2@5,22`; `#@0,9+8x2` is 8 by 2 cells.
pub fn course(settings: &str, strokes: &str) -> Level {
    let mut rows = [[b'.'; COLUMNS]; ROWS];
    rows[ROWS - 1].fill(b'#');
    for stroke in strokes.split_whitespace() {
        let numbers = stroke[2..].split([',', '+', 'x']).map(|number| number.parse().unwrap());
        let numbers: Vec<usize> = numbers.chain([1, 1]).collect();
        for row in &mut rows[numbers[1]..][..numbers[3]] {
            row[numbers[0]..][..numbers[2]].fill(stroke.as_bytes()[0]);
        }
    }
    let grid = rows.map(|row| String::from_utf8(row.to_vec()).unwrap()).join("\n");
    let text = format!("Course\n{}\n{grid}", settings.replace(';', "\n"));
    Level::parse(text.as_bytes()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// The same with the campaign's cab.
pub fn lively(settings: &str, strokes: &str) -> Level {
    course(&format!("gravity: 25; thrust: 80; landing-speed: 40; {settings}"), strokes)
}

/// Name, settings and strokes. Each can be won in both styles with the lively cab.
pub const COURSES: &[(&str, &str, &str)] = &[
    (
        "fares",
        "fares: A-B, B-C, C-A; walk: yes",
        "1@1,22 A@9,22 #@14,14+6x1 B@16,13 #@24,19+5x1 C@26,18",
    ),
    ("corners", "", "1@0,0 #@0,12+5x1 #@0,8+1x4 2@1,11 #@9,20+1x3 #@13,20+1x3 3@11,22"),
    ("economy", "fuel: 10.5", "1@1,22 #@26,12+6x1 2@29,11 3@8,22"),
    ("fuel stop", "fuel: 10", "1@1,22 #@26,8+6x1 2@29,7 #@0,6+5x1 3@2,5 =@14,14+3x1"),
    (
        "fuel first",
        "fuel: 9; fares: A-B, B-C",
        "1@1,5 =@0,16+3x1 #@6,8+4x1 A@8,7 B@14,22 #@27,5+5x1 C@29,4",
    ),
    (
        "mines",
        "",
        "1@1,22 2@28,22 #@0,10+5x1 3@2,9 *@10,0+1x12 *@10,15+1x8 *@20,0+1x18 *@20,21+1x2",
    ),
    ("meteors", "meteor-y: 120", "1@1,22 2@28,22 3@5,22 #@9,0+16x17 m@11,18 m@16,20 m@21,22"),
    (
        "lasers",
        "laser-on: 5; laser-off: 2; laser-delay: 3",
        "1@1,22 2@28,22 3@5,22 !@12,0+1x23 !@20,0+1x23",
    ),
    (
        "long wait",
        "laser-on: 20; laser-off: 3; laser-delay: 3; fuel: 12",
        "1@1,22 -@0,1+2x1 2@5,22 !@16,0+1x23 3@26,22",
    ),
    ("gale", "wind: 150", "1@1,22 2@28,22 3@24,22 #@8,6+14x12 <@8,18+14x5"),
    ("gust", "wind: 120", "1@1,22 2@28,22 3@5,22 <@15,0+2x23"),
    ("downdraught", "wind: 90", "1@1,22 #@0,8+6x1 2@2,7 3@28,22 v@6,0+8x23"),
    ("wells", "well-pull: 120", "1@1,22 2@29,22 #@0,8+5x1 3@2,7 @@12,18 @@20,10"),
    (
        "teleporters",
        "",
        "1@1,22 #@10,0+1x23 #@21,0+1x23 7@5,14 7@15,5 8@16,17 8@26,8 2@27,22 3@7,22",
    ),
    ("teleporter in the way", "", "1@1,22 #@8,0+16x19 7@16,21 7@3,8 2@28,22 3@5,22"),
    ("doors", "", "1@12,22 X@8,0+1x23 Y@22,0+1x23 x@16,12 y@3,15 2@28,22 3@17,22"),
    ("timed door", "door-time: 4", "1@1,22 #@18,0+1x17 X@18,17+1x6 x@8,12 x@28,12 2@24,22 3@6,22"),
    ("in and out", "door-time: 11", "1@1,22 #@18,0+1x17 X@18,17+1x6 x@8,16 2@24,22 3@6,22"),
    (
        "everything",
        "fares: A-B, C-A; walk: yes; fuel: 14; door-time: 8; wind: 30; meteor-y: 70",
        "1@1,22 A@6,22 #@15,0+1x18 X@15,18+1x5 x@8,14 #@24,12+8x1 B@28,11 =@20,23+3x1 C@29,22 \
         7@20,5 7@4,6 -@16,15+8x1 m@11,3 *@26,17 >@0,10+10x2 @@29,2",
    ),
];
