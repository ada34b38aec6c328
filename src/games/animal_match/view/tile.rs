//! One tile, and the colours that go with it.

use crate::engine::geometry::{Rect, vec2};
use crate::engine::ui::{Color, Look, Shape, Ui};
use crate::games::animal_match::rules::Animal;

const ATLAS_COLUMNS: usize = 6;

/// Tiles are light in every look, because the pictures are drawn for a light ground.
pub struct Palette {
    face: Color,
    /// The lower edge, which gives a tile its thickness.
    lip: Color,
    selected_face: Color,
    selected_edge: Color,
    pub hint: Color,
    pub glow: Color,
}

const CLASSIC: Palette = Palette {
    face: Color::hex(0xfdfaf3),
    lip: Color::hex(0xe3d5c1),
    selected_face: Color::hex(0xffeeb0),
    selected_edge: Color::hex(0xb8560a),
    hint: Color::hex(0x0a6fd6),
    glow: Color::hex(0xff8a1f),
};

const VIVID: Palette = Palette {
    face: Color::WHITE,
    lip: Color::hex(0xb4c1de),
    selected_face: Color::hex(0xfff2ad),
    selected_edge: Color::hex(0xd02680),
    hint: Color::hex(0x1e66dc),
    glow: Color::hex(0xf0409a),
};

const DARK: Palette = Palette { face: Color::hex(0xe2e6f1), lip: Color::hex(0x98a2bf), ..CLASSIC };

const HIGH_CONTRAST: Palette = Palette {
    face: Color::WHITE,
    lip: Color::WHITE,
    selected_face: Color::hex(0xfff59a),
    selected_edge: Color::hex(0xc4005a),
    hint: Color::hex(0x0050ff),
    glow: Color::hex(0xffd000),
};

pub fn palette(look: Look) -> &'static Palette {
    [&CLASSIC, &VIVID, &DARK, &HIGH_CONTRAST][look as usize]
}

pub fn radius(tile: Rect) -> f32 {
    tile.width * 0.15
}

/// The width of the rings that mark a tile.
pub fn mark_width(tile: Rect) -> f32 {
    (tile.width * 0.07).max(2.5)
}

/// `highlight` goes from 0 to 1 as the tile is selected.
pub fn view(ui: &mut Ui, animal: Animal, rect: Rect, highlight: f32) {
    let palette = palette(ui.theme.look);
    let face = Rect { height: rect.height * 0.94, ..rect };
    ui.fill(rect, radius(rect), palette.lip);
    ui.fill(face, radius(rect), palette.face.toward(palette.selected_face, highlight));
    view_picture(ui, animal, Rect::around(face.center(), vec2(0.86, 0.86) * rect.width));
    ui.outline(rect, radius(rect), mark_width(rect), palette.selected_edge.faded(highlight));
}

fn view_picture(ui: &mut Ui, animal: Animal, rect: Rect) {
    let index = usize::from(animal.0);
    let source = Rect::new(0.0, 0.0, 1.0, 1.0)
        .row(index / ATLAS_COLUMNS, ATLAS_COLUMNS, 0.0)
        .column(index % ATLAS_COLUMNS, ATLAS_COLUMNS, 0.0);
    ui.shape(Shape::Picture { source, rect, opacity: 1.0 });
}
