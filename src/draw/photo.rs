//! Paints a canvas without a graphics card, so that tests can look at a screen.

use macroquad::prelude::{BLACK, Image};

use super::canvas::Canvas;

const WIDTH: usize = 640;
const HEIGHT: usize = 480;

impl Canvas {
    /// The screen's pixels, top row first.
    pub(crate) fn photo(&self) -> Image {
        let mut photo = Image::gen_image_color(WIDTH as u16, HEIGHT as u16, BLACK);
        let (atlas, pixels) = (self.atlas_image(), photo.get_image_data_mut());
        for quad in self.quads() {
            let (to, from, tint) = (quad.to, quad.from, quad.color);
            for y in to.y as usize..HEIGHT.min(to.bottom() as usize) {
                for x in to.x as usize..WIDTH.min(to.right() as usize) {
                    let u = from.x + (x as f32 + 0.5 - to.x) / to.w * from.w;
                    let v = from.y + (y as f32 + 0.5 - to.y) / to.h * from.h;
                    let paint = atlas.get_pixel(u as u32, v as u32);
                    let cover = paint.a * tint.a;
                    let paint = [paint.r * tint.r, paint.g * tint.g, paint.b * tint.b];
                    for (old, new) in pixels[y * WIDTH + x].iter_mut().zip(paint) {
                        *old = (new * 255.0 * cover + *old as f32 * (1.0 - cover)).round() as u8;
                    }
                }
            }
        }
        photo
    }

    pub(crate) fn save_png(&self, path: impl AsRef<std::path::Path>) {
        // `export_png` expects the bottom row first, as a graphics card hands it over.
        let mut photo = self.photo();
        photo.bytes = photo.bytes.chunks(WIDTH * 4).rev().flatten().copied().collect();
        photo.export_png(&path.as_ref().to_string_lossy());
    }
}
