//! How to play, with pictures that the game's own board draws.

use super::{board, effects};
use crate::engine::context::Preferences;
use crate::engine::geometry::Rect;
use crate::engine::ui::design::{Type, space};
use crate::engine::ui::{Align, Row, Ui};
use crate::games::animal_match::layout::TileLayout;
use crate::games::animal_match::rules::{Board, Cell};

/// Boards on which the two tiles of A are joined by a path of no, one and two turns.
const EXAMPLES: [(&str, &str); 3] = [
    ("BCD/A.A/EFG", "Straight: 150"),
    ("A../BC./DEA", "One turn: 125"),
    ("ABA/.C./...", "Two turns: 100"),
];

pub fn rows(preferences: &Preferences) -> Vec<Row> {
    let picking = match preferences.touch {
        true => {
            "Tap two tiles of one animal. They clear if a path with at most two turns joins them, through empty cells or round the edge."
        }
        false => {
            "Pick two tiles of one animal. They clear if a path with at most two turns joins them, through empty cells or round the edge."
        }
    };
    let description = "A straight path scores 150, one turn 125 and two turns 100.";
    let mut rows = vec![
        Row::picture(116.0 + 20.0 * preferences.text_scale, description, view_examples),
        Row::Paragraph(picking.into()),
        Row::Paragraph("Every board can be cleared. If you reach a dead end, the tiles are shuffled.".into()),
        Row::Heading("Two ways to play".into()),
        Row::Paragraph("Relaxed has no time limit. Journey is seven timed levels, one for each gravity, with only a few hints and shuffles.".into()),
    ];
    if !preferences.touch {
        let letters = preferences.letters;
        rows.push(Row::Heading("Keys".into()));
        rows.push(Row::Figure("Move the cursor".into(), format!("Arrows, {}", letters.wasd())));
        let keys = [
            ("Pick a tile", "Enter, Space"),
            ("Let it go", "Escape"),
            ("Next tile of the same animal", "N"),
            ("Hint", "?"),
            ("Undo", letters.undo()),
            ("Redo", letters.redo()),
            ("Pause", "P"),
            ("Menu", "M"),
        ];
        rows.extend(keys.map(|(what, key)| Row::Figure(what.into(), key.to_owned())));
    }
    rows
}

fn view_examples(ui: &mut Ui, row: Rect) {
    let style = ui.style(Type::Overline).aligned(Align::Center);
    for (index, (text, caption)) in EXAMPLES.into_iter().enumerate() {
        let mut place = row.column(index, EXAMPLES.len(), space::SMALL);
        ui.text(caption, place.cut_bottom(style.line_height() + space::TINY), style);
        let board: Board = text.parse().expect("a board");
        let tiles = TileLayout::of_picture(place, &board);
        board::view_still(ui, &tiles, &board);
        let twins: Vec<Cell> = board
            .cells()
            .filter(|&cell| board.get(cell).is_some_and(|animal| animal.0 == 0))
            .collect();
        if let Some(path) = board.path([twins[0], twins[1]]) {
            effects::view_path(ui, &tiles, &path, 1.0);
        }
    }
}
