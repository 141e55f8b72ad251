//! Gets a frame's quads onto the screen in two draw calls: all of them into a picture at the
//! game's own resolution, then that picture into the window.
//!
//! This uses miniquad, the layer under macroquad, because `draw_texture_ex` would do for each
//! quad what needs doing once a frame.

use super::viewport::Viewport;
use crate::draw::Quad;
use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};
use macroquad::miniquad::*;
use macroquad::texture::Image;
use std::ops::Range;

/// As many as 16-bit indices can reach.
const MAX_QUADS: usize = 1 << 14;
/// A quad is two triangles, with these corners.
const TRIANGLES: [u16; 6] = [0, 1, 2, 0, 2, 3];

const VERTEX_SHADER: &str = "#version 100
attribute vec2 position, source;
attribute vec4 color;
uniform vec4 view;
varying vec2 texel;
varying lowp vec4 tint;
void main() {
    gl_Position = vec4((position - view.xy) / view.zw * vec2(2, -2) + vec2(-1, 1), 0, 1);
    texel = source;
    tint = color / 255.0;
}";

/// Enlarged by 2.5, say, plain pixels would be two or three wide by turns, and smoothed ones a
/// blur. This smooths only the one screen pixel that lies on the seam between two of ours.
const FRAGMENT_SHADER: &str = "#version 100
precision highp float;
uniform sampler2D image;
uniform vec2 size;
uniform float zoom;
varying vec2 texel;
varying lowp vec4 tint;
void main() {
    vec2 seam = floor(texel + 0.5);
    vec2 sharp = seam + clamp((texel - seam) * zoom, -0.5, 0.5);
    gl_FragColor = tint * texture2D(image, sharp / size);
}";

#[repr(C)]
struct Vertex {
    position: Vec2,
    source: Vec2,
    color: [u8; 4],
}

#[repr(C)]
struct Uniforms {
    /// The part of the plane that fills the target: x, y, width, height.
    view: [f32; 4],
    /// The size of the image that is drawn from.
    size: Vec2,
    zoom: f32,
}

/// The graphics card's side of drawing.
pub struct Renderer {
    pipeline: Pipeline,
    vertex_buffer: BufferId,
    index_buffer: BufferId,
    atlas: TextureId,
    atlas_size: Vec2,
    picture: RenderPass,
    /// What `picture` shows, in game pixels.
    area: Rect,
    /// Kept between frames for its memory.
    corners: Vec<[Vertex; 4]>,
}

impl Renderer {
    pub fn new(gl: &mut Context, atlas: &Image, area: Rect) -> Renderer {
        let indices: Vec<_> =
            (0..MAX_QUADS).map(|quad| TRIANGLES.map(|corner| quad as u16 * 4 + corner)).collect();
        let indices = BufferSource::slice(indices.as_flattened());
        let vertices = BufferSource::empty::<Vertex>(MAX_QUADS * 4);
        let texture = gl.new_texture_from_rgba8(atlas.width, atlas.height, &atlas.bytes);
        gl.texture_set_filter(texture, FilterMode::Nearest, MipmapFilterMode::None);
        Renderer {
            pipeline: new_pipeline(gl),
            vertex_buffer: gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, vertices),
            index_buffer: gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, indices),
            atlas: texture,
            atlas_size: vec2(atlas.width.into(), atlas.height.into()),
            picture: new_picture(gl, area),
            area,
            corners: Vec::new(),
        }
    }

    /// Paints a new picture of `area`, to be shown in `viewport`.
    pub fn paint(&mut self, gl: &mut Context, quads: &[Quad], area: Rect, viewport: Viewport) {
        if area.size() != self.area.size() {
            gl.delete_render_pass(self.picture);
            self.picture = new_picture(gl, area);
        }
        self.area = area;

        // The first quad is the picture itself, for `show`. OpenGL stores it upside down.
        let from = Rect::new(0.0, area.h, area.w, -area.h);
        let quads = &quads[..quads.len().min(MAX_QUADS - 1)];
        self.corners.clear();
        self.corners.push(corners(&Quad { to: viewport.to_window(area), from, color: WHITE }));
        self.corners.extend(quads.iter().map(corners));
        gl.buffer_update(self.vertex_buffer, BufferSource::slice(&self.corners));

        let color = Some((0.0, 0.0, 0.0, 1.0));
        gl.begin_pass(Some(self.picture), PassAction::Clear { color, depth: None, stencil: None });
        let view = [area.x, area.y, area.w, area.h];
        let uniforms = Uniforms { view, size: self.atlas_size, zoom: 1.0 };
        self.draw(gl, self.atlas, &uniforms, 1..self.corners.len());
    }

    /// Copies the last picture into the window, which begins every frame black.
    pub fn show(&self, gl: &mut Context, viewport: Viewport) {
        gl.begin_default_pass(PassAction::Nothing);
        let uniforms = Uniforms {
            view: [0.0, 0.0, viewport.window.x, viewport.window.y],
            size: self.area.size(),
            zoom: viewport.scale.max(1.0),
        };
        let picture = gl.render_pass_texture(self.picture);
        self.draw(gl, picture, &uniforms, 0..1);
    }

    fn draw(&self, gl: &mut Context, image: TextureId, uniforms: &Uniforms, quads: Range<usize>) {
        gl.apply_pipeline(&self.pipeline);
        gl.apply_bindings_from_slice(&[self.vertex_buffer], self.index_buffer, &[image]);
        gl.apply_uniforms(UniformsSource::table(uniforms));
        gl.draw((quads.start * TRIANGLES.len()) as i32, (quads.len() * TRIANGLES.len()) as i32, 1);
        gl.end_render_pass();
    }
}

fn corners(&Quad { to, from, color }: &Quad) -> [Vertex; 4] {
    let color = color.into();
    let vertex = |x, y, u, v| Vertex { position: vec2(x, y), source: vec2(u, v), color };
    [
        vertex(to.x, to.y, from.x, from.y),
        vertex(to.x + to.w, to.y, from.x + from.w, from.y),
        vertex(to.x + to.w, to.y + to.h, from.x + from.w, from.y + from.h),
        vertex(to.x, to.y + to.h, from.x, from.y + from.h),
    ]
}

fn new_picture(gl: &mut Context, area: Rect) -> RenderPass {
    let (width, height) = (area.w as u32, area.h as u32);
    let texture = gl.new_render_texture(TextureParams { width, height, ..Default::default() });
    gl.new_render_pass(texture, None)
}

fn new_pipeline(gl: &mut Context) -> Pipeline {
    let source = ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: FRAGMENT_SHADER };
    let uniforms = vec![
        UniformDesc::new("view", UniformType::Float4),
        UniformDesc::new("size", UniformType::Float2),
        UniformDesc::new("zoom", UniformType::Float1),
    ];
    let meta =
        ShaderMeta { images: vec!["image".into()], uniforms: UniformBlockLayout { uniforms } };
    let shader = gl.new_shader(source, meta).expect("the shaders are valid GLSL 100");
    let attributes = [
        VertexAttribute::new("position", VertexFormat::Float2),
        VertexAttribute::new("source", VertexFormat::Float2),
        VertexAttribute::new("color", VertexFormat::Byte4),
    ];
    let params = PipelineParams {
        color_blend: Some(BlendState::new(
            Equation::Add,
            BlendFactor::Value(BlendValue::SourceAlpha),
            BlendFactor::OneMinusValue(BlendValue::SourceAlpha),
        )),
        // The picture stays opaque, however translucent the things drawn on it.
        alpha_blend: Some(BlendState::new(Equation::Add, BlendFactor::Zero, BlendFactor::One)),
        ..Default::default()
    };
    gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params)
}
