//! Circle against circle. One follows the mouse: bring it close to the other.

use macroquad::prelude::*;

const FONT_SIZE: f32 = 32.0; // pixels

#[derive(Clone, Copy)]
struct Circle {
    centre: Vec2,
    radius: f32,
}

impl Circle {
    /// Two circles overlap when their centres are closer than their radii put together.
    fn overlaps(self, other: Circle) -> bool {
        let radii = self.radius + other.radius;
        self.centre.distance_squared(other.centre) < radii * radii
    }

    /// The circle, filled if it is hit, and its radius as a bar that points along `towards`.
    fn draw(self, towards: Vec2, is_hit: bool, color: Color) {
        let Circle { centre, radius } = self;
        if is_hit {
            draw_poly(centre.x, centre.y, 64, radius, 0.0, color.with_alpha(0.3));
        }
        draw_poly_lines(centre.x, centre.y, 64, radius - 2.0, 0.0, 2.0, color);
        // The bar lies beside the line between the centres, so that all three can be seen.
        let from = centre + towards.perp() * 5.0;
        line(from, from + towards * radius, 5.0, color);
        draw_circle(centre.x, centre.y, 4.0, WHITE);
    }
}

fn line(from: Vec2, to: Vec2, thickness: f32, color: Color) {
    draw_line(from.x, from.y, to.x, to.y, thickness, color);
}

fn window() -> Conf {
    let window_title = "Circle against circle".to_owned();
    Conf { window_title, window_width: 640, window_height: 480, ..Conf::default() }
}

#[macroquad::main(window)]
async fn main() {
    loop {
        let still = Circle { centre: vec2(screen_width(), screen_height()) / 2.0, radius: 90.0 };
        let moving = Circle { centre: mouse_position().into(), radius: 60.0 };
        let is_hit = still.overlaps(moving);

        clear_background(Color::from_hex(0x0b0a1a));
        // Circles on the very same spot have no direction between them: any will do.
        let towards = (moving.centre - still.centre).try_normalize().unwrap_or(Vec2::X);
        still.draw(towards, is_hit, SKYBLUE);
        moving.draw(-towards, is_hit, GOLD);
        line(still.centre, moving.centre, 2.0, WHITE);

        let distance = still.centre.distance(moving.centre);
        let (sign, verdict) = if is_hit { ("<", "OVERLAP") } else { (">=", "apart") };
        let mut x = 16.0;
        for (words, color) in [
            (format!("distance {} {sign} ", distance.floor()), WHITE),
            (still.radius.to_string(), SKYBLUE),
            (" + ".to_owned(), WHITE),
            (moving.radius.to_string(), GOLD),
            (format!(": {verdict}"), WHITE),
        ] {
            x += draw_text(&words, x, screen_height() - 20.0, FONT_SIZE, color).width;
        }
        next_frame().await;
    }
}
