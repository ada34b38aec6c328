//! Paints a frame's shapes: each is one quad, and one shader draws them all.
//!
//! Everything here is in physical pixels.

mod glyphs;
mod raster;

use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::ui::{Color, Finish, Frame, Shape, Style};
use glyphs::Glyphs;
use macroquad::material::{Material, MaterialParams, gl_use_material, load_material};
use macroquad::miniquad::{self, BlendFactor, BlendState, BlendValue, Equation, ShaderSource};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::Texture2D;
use raster::{GlyphKey, SUBPIXELS};

/// Fewer than macroquad takes in one mesh.
const QUADS_A_MESH: usize = 1900;
/// A blur of this many deviations has faded to nothing.
const BLUR_REACH: f32 = 3.4;

pub struct Painter {
    material: Material,
    glyphs: Glyphs,
    vertices: Vec<Vertex>,
    mesh: Mesh,
    screen: Vec2,
    pixel_ratio: f32,
    /// Outside this, nothing is drawn.
    clip: Option<Rect>,
    has_pictures: bool,
    met_a_picture: bool,
}

/// Tells the shader what a quad is.
#[derive(Clone, Copy)]
enum Kind {
    Solid,
    Outline,
    Blur,
    Glyph,
    Picture,
}

struct Quad {
    kind: Kind,
    rect: Rect,
    /// The way its x axis points.
    axis: Vec2,
    /// What the shader sees as `point` across the quad.
    source: Rect,
    color: [u8; 4],
    geometry: [f32; 4],
}

impl Painter {
    /// Needs the graphics context, so call it inside macroquad's loop.
    #[expect(clippy::new_without_default)]
    pub fn new() -> Self {
        let (vertex, fragment) = (include_str!("shape.vert"), include_str!("shape.frag"));
        let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
        let mut params = MaterialParams { textures: vec!["Pictures".into()], ..Default::default() };
        params.pipeline_params.color_blend =
            Some(BlendState::new(Equation::Add, BlendFactor::One, behind));
        let material = load_material(ShaderSource::Glsl { vertex, fragment }, params);
        let Ok(material) = material else { panic!("the graphics driver refused our shader") };
        Self {
            material,
            glyphs: Glyphs::new(),
            vertices: Vec::new(),
            mesh: Mesh { vertices: Vec::new(), indices: Vec::new(), texture: None },
            screen: Vec2::ONE,
            pixel_ratio: 1.0,
            clip: None,
            has_pictures: false,
            met_a_picture: false,
        }
    }

    /// Whether a frame has needed the picture atlas, and it is not here yet.
    pub fn wants_pictures(&self) -> bool {
        self.met_a_picture && !self.has_pictures
    }

    /// Takes the picture atlas, premultiplied and with mipmaps.
    pub fn set_pictures(&mut self, atlas: Texture2D) {
        self.material.set_texture("Pictures", atlas);
        self.has_pictures = true;
    }

    pub fn paint(&mut self, frame: &Frame, pixel_ratio: f32) {
        self.screen = miniquad::window::screen_size().into();
        self.pixel_ratio = pixel_ratio;
        self.add_shapes(frame);
        // Nothing is drawn until every glyph is in the atlas, so it can be replaced here.
        let mut emptied = false;
        while self.glyphs.overflowed() && self.glyphs.start_over(emptied) {
            self.add_shapes(frame);
            emptied = true;
        }

        let Color { red, green, blue, .. } = frame.background;
        macroquad::window::clear_background([red, green, blue, 1.0].into());
        gl_use_material(&self.material);
        self.mesh.texture = Some(self.glyphs.texture());
        for vertices in self.vertices.chunks(QUADS_A_MESH * 4) {
            vertices.clone_into(&mut self.mesh.vertices);
            self.mesh.indices.clear();
            for first in (0..vertices.len() as u16).step_by(4) {
                self.mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
            }
            draw_mesh(&self.mesh);
        }
    }

    fn add_shapes(&mut self, frame: &Frame) {
        self.vertices.clear();
        let ratio = self.pixel_ratio;
        let physical = |rect: Rect| rect.magnified(ratio);
        for shape in &frame.shapes {
            match *shape {
                Shape::Box { rect, radius, color, finish } => {
                    // A round thing is a ball or a spark, whose motion matters more than its edge.
                    let is_round = radius * 2.0 >= rect.size().max_element();
                    let rect = if is_round { physical(rect) } else { snapped(physical(rect)) };
                    self.add_box(rect, Vec2::X, radius * ratio, color, finish);
                }
                Shape::Line { from, to, width, color, finish } => {
                    let size = vec2(from.distance(to) + width, width);
                    let rect = physical(Rect::around((from + to) / 2.0, size));
                    let axis = (to - from).try_normalize().unwrap_or(Vec2::X);
                    self.add_box(rect, axis, rect.height, color, finish);
                }
                Shape::Text { ref text, rect, style } => self.add_text(text, physical(rect), style),
                Shape::Picture { source, rect, opacity } if self.has_pictures => {
                    let color = premultiplied(Color::WHITE.faded(opacity), Finish::Solid);
                    self.add_textured(Kind::Picture, physical(rect), source, color);
                }
                Shape::Clip(rect) => self.clip = rect.map(|rect| snapped(physical(rect))),
                Shape::Picture { .. } => self.met_a_picture = true,
            }
        }
    }

    fn add_box(&mut self, rect: Rect, axis: Vec2, radius: f32, color: Color, finish: Finish) {
        let deviation = self.deviation(finish);
        let (kind, amount) = match finish {
            Finish::Outline(width) => (Kind::Outline, (width * self.pixel_ratio).round().max(1.0)),
            _ if deviation > 0.0 => (Kind::Blur, deviation),
            _ => (Kind::Solid, 0.0),
        };
        let half = rect.size() / 2.0;
        let rect = rect.inset(-1.0 - deviation * BLUR_REACH);
        self.add(Quad {
            kind,
            rect,
            axis,
            source: Rect::around(Vec2::ZERO, rect.size()),
            color: premultiplied(color, finish),
            geometry: [half.x, half.y, radius.min(half.min_element()), amount],
        });
    }

    fn add_text(&mut self, text: &str, rect: Rect, style: Style) {
        let (ratio, center) = (self.pixel_ratio, rect.center());
        let color = premultiplied(style.color, style.finish);
        let (mut key, enlargement) =
            GlyphKey::new(style.font, style.size * ratio, self.deviation(style.finish));
        style.lay_out(text, &mut |character, offset| {
            let mut pen = vec2(rect.x + offset * ratio, rect.bottom().round());
            key.character = character;
            let whole = (pen.x + 0.5 / SUBPIXELS as f32).floor();
            if key.has_subpixels() {
                key.subpixel = ((pen.x - whole) * SUBPIXELS as f32).round() as u8;
            }
            pen.x = if key.has_subpixels() { whole } else { pen.x.round() };
            if let Some(glyph) = self.glyphs.get(key) {
                let place = pen + glyph.bounds.center() * enlargement;
                let size = glyph.bounds.size() * enlargement * style.scale;
                let rect = Rect::around(center + (place - center) * style.scale, size);
                self.add_textured(Kind::Glyph, rect, glyph.source, color);
            }
        });
    }

    /// A CSS blur radius is two standard deviations.
    fn deviation(&self, finish: Finish) -> f32 {
        match finish {
            Finish::Shadow(blur) | Finish::Light(blur) => blur * self.pixel_ratio / 2.0,
            Finish::Solid | Finish::Outline(_) => 0.0,
        }
    }

    fn add_textured(&mut self, kind: Kind, rect: Rect, source: Rect, color: [u8; 4]) {
        self.add(Quad { kind, rect, axis: Vec2::X, source, color, geometry: [0.0; 4] });
    }

    fn add(&mut self, quad: Quad) {
        let Some(quad) = quad.clipped(self.clip) else { return };
        for corner in [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(0.5, 0.5), vec2(-0.5, 0.5)] {
            let place = quad.rect.center() + quad.axis.rotate(corner * quad.rect.size());
            // We project for ourselves: macroquad keeps the pixel ratio it started with.
            let clip = (place / self.screen * 2.0 - 1.0) * vec2(1.0, -1.0);
            self.vertices.push(Vertex {
                position: clip.extend(f32::from(quad.kind as u8)),
                uv: quad.source.center() + corner * quad.source.size(),
                color: quad.color,
                normal: quad.geometry.into(),
            });
        }
    }
}

impl Quad {
    /// The part inside `clip`. A slanted quad cannot be cut, so it stays only if it is all inside.
    fn clipped(self, clip: Option<Rect>) -> Option<Self> {
        let Some(clip) = clip else { return Some(self) };
        let turned = |size: Vec2| size.x * self.axis.abs() + size.y * self.axis.perp().abs();
        let bounds = Rect::around(self.rect.center(), turned(self.rect.size()));
        let shown = bounds.overlap(clip);
        if self.axis.x != 0.0 && self.axis.y != 0.0 {
            return clip
                .inset(-1.0)
                .overlap(bounds)
                .size()
                .abs_diff_eq(bounds.size(), 0.01)
                .then_some(self);
        }
        let to_source = self.source.size() / self.rect.size();
        let shift = shown.center() - bounds.center();
        let shift = vec2(shift.dot(self.axis), shift.dot(self.axis.perp()));
        let size = turned(shown.size());
        let source = Rect::around(self.source.center() + shift * to_source, size * to_source);
        (!shown.is_empty()).then_some(Self {
            rect: Rect::around(shown.center(), size),
            source,
            ..self
        })
    }
}

/// With its edges on whole pixels, and a size that does not change as it moves.
fn snapped(rect: Rect) -> Rect {
    let size = rect.size().round().max(Vec2::ONE);
    let corner = (rect.center() - size / 2.0).round();
    Rect::new(corner.x, corner.y, size.x, size.y)
}

fn premultiplied(color: Color, finish: Finish) -> [u8; 4] {
    let alpha = if matches!(finish, Finish::Light(_)) { 0.0 } else { color.alpha };
    Color { alpha, ..Color::BLACK.toward(color, color.alpha.min(1.0)) }.bytes()
}
