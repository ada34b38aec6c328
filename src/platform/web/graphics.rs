//! The painter, with the two things that only a browser needs: pictures that arrive late, and a
//! graphics context that can be lost.

use super::page;
use crate::engine::ui::{Frame, Shape};
use crate::platform::{conf, paint::Painter};
use macroquad::miniquad::{MipmapFilterMode, RawId, TextureParams};
use macroquad::prelude::{BLANK, QuadGl, Texture2D, draw_rectangle, get_internal_gl};

#[derive(Default)]
pub struct Graphics {
    painter: Option<Painter>,
}

impl Graphics {
    pub fn paint(&mut self, frame: &Frame) {
        if page::take_new_context() {
            // The old painter hands its materials back to the batcher that made them.
            self.painter = None;
            renew_batcher();
        }
        let painter = self.painter.get_or_insert_with(Painter::new);
        painter.paint(frame, page::pixel_ratio());
        if painter.wants_pictures()
            && frame.shapes.iter().any(|shape| matches!(shape, Shape::Picture { .. }))
            && let Some(pictures) = pictures()
        {
            painter.set_pictures(pictures);
            painter.paint(frame, page::pixel_ratio());
        }
    }
}

/// macroquad's shaders and buffers die with the context, and it cannot be started twice.
fn renew_batcher() {
    let conf = conf();
    // SAFETY: nothing else refers to macroquad's context while this borrow lasts.
    let mut gl = unsafe { get_internal_gl() };
    *gl.quad_gl =
        QuadGl::new(gl.quad_context, conf.draw_call_vertex_capacity, conf.draw_call_index_capacity);
    // miniquad takes the painter's blend mode to be still set, until it has drawn with another.
    draw_rectangle(0.0, 0.0, 0.0, 0.0, BLANK);
    gl.flush();
}

/// The atlas, once it has arrived. The browser decodes it, which spares the download a decoder.
fn pictures() -> Option<Texture2D> {
    let side = page::request_pictures();
    if side == 0 {
        return None;
    }
    let shape = TextureParams {
        width: side,
        height: side,
        mipmap_filter: MipmapFilterMode::Linear,
        allocate_mipmaps: true,
        ..TextureParams::default()
    };
    // SAFETY: as above. The page fills the texture but keeps its size and format.
    let context = unsafe { get_internal_gl() }.quad_context;
    let texture = context.new_render_texture(shape);
    let RawId::OpenGl(name) = unsafe { context.texture_raw_id(texture) };
    page::upload_pictures(name);
    Some(Texture2D::from_miniquad_texture(texture))
}
