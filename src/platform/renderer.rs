//! Gets a canvas onto the screen in two draw calls: its quads into a render target at the game's
//! own resolution, and then that picture into the window. A touch screen's interface takes a third.

use super::viewport::Viewport;
use crate::draw::{Canvas, Quad, SCREEN};
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue::SourceAlpha, Equation};
use macroquad::prelude::*;

/// It has the attributes of macroquad's own, so that none is switched on and off in each frame.
const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
uniform mat4 Projection;
varying vec2 uv;
varying lowp vec4 color;
void main() {
    gl_Position = Projection * vec4(position, 1);
    uv = texcoord;
    color = color0 / 255.0;
}";

/// Enlarged by 2.5, say, plain pixels would be two or three wide by turns, and smoothed ones a
/// blur. This smooths only the one screen pixel that lies on the seam between two of ours.
const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D Texture;
uniform float zoom;
varying vec2 uv;
varying lowp vec4 color;
const vec2 size = vec2(640, 480);
void main() {
    vec2 seam = floor(uv * size + 0.5);
    vec2 sharp = seam + clamp((uv * size - seam) * zoom, -0.5, 0.5);
    gl_FragColor = color * vec4(texture2D(Texture, sharp / size).rgb, 1);
}";

/// macroquad's buffers are made for this many quads in one draw call. The busiest screen has fewer.
pub const MAX_QUADS: usize = 8000;

pub struct Renderer {
    /// Its texture is the atlas. It is kept from frame to frame only for its memory.
    mesh: Mesh,
    atlas_size: Vec2,
    picture: RenderTarget,
    sharp_scaling: Material,
}

impl Renderer {
    pub fn new(atlas: &Image) -> Renderer {
        let atlas = Texture2D::from_image(atlas);
        atlas.set_filter(FilterMode::Nearest);
        let params = RenderTargetParams { sample_count: 0, depth: false }; // WebGL 1 has no multisampling
        let picture = render_target_ex(SCREEN.w as u32, SCREEN.h as u32, params);
        let atlas_size = atlas.size();
        let mesh = Mesh { vertices: Vec::new(), indices: Vec::new(), texture: Some(atlas) };
        Renderer { mesh, atlas_size, picture, sharp_scaling: sharp_scaling() }
    }

    /// Draws a new picture of the playfield. Every screen covers it all, so it is not cleared.
    pub fn draw(&mut self, canvas: &Canvas) {
        set_camera(&camera(SCREEN, Some(self.picture.clone())));
        self.draw_quads(canvas.quads(), |to| to);
    }

    /// Two triangles for each quad. `draw_texture_ex` would give the same picture, in more time.
    fn draw_quads(&mut self, quads: &[Quad], place: impl Fn(Rect) -> Rect) {
        for batch in quads.chunks(MAX_QUADS) {
            let Mesh { vertices, indices, .. } = &mut self.mesh;
            vertices.clear();
            for quad in batch {
                vertices.extend_from_slice(&corners(place(quad.to), quad, self.atlas_size));
            }
            // Only the number of indices differs from one frame to the next.
            indices.truncate(6 * batch.len());
            for first in (indices.len() / 6..batch.len()).map(|quad| 4 * quad as u16) {
                indices.extend([first, first + 1, first + 2, first, first + 2, first + 3]);
            }
            draw_mesh(&self.mesh);
        }
    }

    /// Copies the last picture into the window, which begins every frame black.
    pub fn show(&mut self, canvas: &Canvas, viewport: Viewport) {
        let to = viewport.to_window(canvas.playfield);
        set_camera(&camera(Rect::new(0.0, 0.0, viewport.window.x, viewport.window.y), None));
        gl_use_material(&self.sharp_scaling);
        self.sharp_scaling.set_uniform("zoom", (to.w / SCREEN.w).max(1.0));
        let params = DrawTextureParams { dest_size: Some(to.size()), ..Default::default() };
        draw_texture_ex(&self.picture.texture, to.x, to.y, WHITE, params);
        gl_use_default_material();
        self.draw_quads(canvas.interface_quads(), |to| viewport.to_window(to));
    }
}

/// It blends as macroquad's own material does, so that blending stays on too.
fn sharp_scaling() -> Material {
    let (new, old) = (BlendFactor::Value, BlendFactor::OneMinusValue);
    let blend = BlendState::new(Equation::Add, new(SourceAlpha), old(SourceAlpha));
    let params = MaterialParams {
        pipeline_params: PipelineParams { color_blend: Some(blend), ..Default::default() },
        uniforms: vec![UniformDesc::new("zoom", UniformType::Float1)],
        textures: Vec::new(),
    };
    let shader = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    load_material(shader, params).expect("the shaders are valid GLSL 100")
}

/// The corners of `to`, clockwise from the top left, each with its place in the atlas.
fn corners(to: Rect, &Quad { from, color, .. }: &Quad, atlas_size: Vec2) -> [Vertex; 4] {
    let (color, normal) = (color.into(), Vec4::ZERO);
    let vertex = |x, y, u, v| Vertex {
        position: vec3(x, y, 0.0),
        uv: vec2(u, v) / atlas_size,
        color,
        normal,
    };
    [
        vertex(to.left(), to.top(), from.left(), from.top()),
        vertex(to.right(), to.top(), from.right(), from.top()),
        vertex(to.right(), to.bottom(), from.right(), from.bottom()),
        vertex(to.left(), to.bottom(), from.left(), from.bottom()),
    ]
}

/// A camera that sees exactly `area`, with y growing downwards.
fn camera(area: Rect, render_target: Option<RenderTarget>) -> Camera2D {
    Camera2D { target: area.center(), zoom: 2.0 / area.size(), render_target, ..Default::default() }
}
