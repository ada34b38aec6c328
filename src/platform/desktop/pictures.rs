//! The picture atlas, which the desktop game carries inside itself.

use macroquad::miniquad::{MipmapFilterMode, TextureParams};
use macroquad::texture::{Image, Texture2D};

pub fn load() -> Texture2D {
    let png = include_bytes!("../../../assets/animals/atlas.png");
    let mut image = Image::from_file_with_format(png, None).expect("the atlas is a PNG");
    for [red, green, blue, alpha] in image.get_image_data_mut() {
        for part in [red, green, blue] {
            *part = (u16::from(*part) * u16::from(*alpha) / 255) as u8;
        }
    }
    let params = TextureParams {
        width: image.width.into(),
        height: image.height.into(),
        mipmap_filter: MipmapFilterMode::Linear,
        allocate_mipmaps: true,
        ..TextureParams::default()
    };
    // SAFETY: macroquad has no safe way to make mipmaps. Nothing else holds the context meanwhile.
    let context = unsafe { macroquad::window::get_internal_gl() }.quad_context;
    let texture = context.new_texture_from_data_and_format(&image.bytes, params);
    context.texture_generate_mipmaps(texture);
    Texture2D::from_miniquad_texture(texture)
}
