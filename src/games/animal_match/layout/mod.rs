//! Where everything goes, on any screen.

mod tiles;

pub use tiles::TileLayout;

use crate::engine::geometry::{Rect, vec2};
use crate::engine::ui::design::TOUCH_SIZE;
use crate::games::animal_match::rules::Size;

/// A landscape area shorter than this has its header beside the board.
const SHORTEST_STACK: f32 = 500.0;
const MARGIN: f32 = 8.0;
const GAP: f32 = 4.0;
const TIME_BAR_HEIGHT: f32 = 6.0;

pub struct Layout {
    pub header: Rect,
    pub title: Rect,
    pub title_size: f32,
    /// Score, best, time and pairs.
    pub figures: [Rect; 4],
    pub figure_size: f32,
    /// The mode, the gravity and the last score.
    pub caption: Rect,
    pub time_bar: Rect,
    pub tiles: TileLayout,
    /// For hints and reasons. Beside the board it takes the place of the caption.
    pub remark: Rect,
    pub text_size: f32,
    /// Undo, Redo, Hint, Pause and New Game.
    pub buttons: [Rect; 5],
}

/// The sizes that differ between roomy and tight screens.
struct Metrics {
    /// The header and buttons are this wide even over a narrower board.
    panel_width: f32,
    header: f32,
    caption: f32,
    remark: f32,
    margin: f32,
    title: f32,
    /// For a title on two lines.
    stacked_title: f32,
    figure: f32,
    text: f32,
}

const ROOMY: Metrics = Metrics {
    panel_width: 540.0,
    header: 58.0,
    caption: 30.0,
    remark: 40.0,
    margin: 14.0,
    title: 48.0,
    stacked_title: 26.0,
    figure: 25.0,
    text: 17.0,
};
const TIGHT: Metrics = Metrics {
    panel_width: 400.0,
    header: 46.0,
    caption: 22.0,
    remark: 34.0,
    margin: MARGIN,
    title: 32.0,
    stacked_title: 19.0,
    figure: 17.0,
    text: 14.0,
};

impl Layout {
    pub fn new(area: Rect, size: Size) -> Self {
        if area.width > area.height && area.height < SHORTEST_STACK {
            return Self::side_by_side(area.inset(MARGIN), size);
        }
        let metrics = if area.width >= 640.0 && area.height >= 660.0 { ROOMY } else { TIGHT };
        Self::stacked(area.inset(metrics.margin), &metrics, size)
    }

    fn stacked(room: Rect, metrics: &Metrics, size: Size) -> Self {
        let above = metrics.header + metrics.caption + TIME_BAR_HEIGHT + GAP;
        let below = metrics.remark + TOUCH_SIZE;
        let mut middle = room;
        middle.cut_top(above);
        middle.cut_bottom(below);
        let tiles = TileLayout::new(middle, size);

        let board = tiles.rect;
        let panel_width = room.width.min(metrics.panel_width);
        // Edges that nearly line up look like a mistake.
        let width =
            if panel_width > board.width + 2.0 * MARGIN { panel_width } else { board.width };
        let x = (board.center().x - width / 2.0).round();
        let mut rest = Rect::new(x, board.y - above, width, above + board.height + below);
        let header = rest.cut_top(metrics.header);
        let caption = rest.cut_top(metrics.caption);
        let tools = rest.cut_bottom(TOUCH_SIZE);
        let tools = Rect::around(tools.center(), vec2(width.min(600.0), TOUCH_SIZE));

        let mut title = header;
        let figures = title.cut_right((width * 0.78).min(metrics.figure * 16.0));
        title.cut_right(2.0 * GAP);
        let mut small = tools;
        let new_game = small.cut_right(tools.width * 0.27);
        small.cut_right(GAP);
        Self {
            header,
            title,
            title_size: if title.width > 200.0 { metrics.title } else { metrics.stacked_title },
            figures: [0, 1, 2, 3].map(|index| figures.column(index, 4, GAP)),
            figure_size: metrics.figure,
            caption,
            time_bar: Rect { y: rest.y, height: TIME_BAR_HEIGHT, ..board },
            tiles,
            remark: rest.cut_bottom(metrics.remark),
            text_size: metrics.text,
            buttons: [0, 1, 2, 3, 4].map(|index| match index {
                4 => new_game,
                _ => small.column(index, 4, GAP),
            }),
        }
    }

    fn side_by_side(room: Rect, size: Size) -> Self {
        const GUTTER: f32 = 10.0;
        const NARROWEST_PANEL: f32 = 150.0;
        let mut beside = room;
        beside.cut_left(NARROWEST_PANEL + GUTTER);
        let mut tiles = TileLayout::new(beside, size);
        let panel_width = (room.width - tiles.rect.width - GUTTER).min(230.0);
        let block = vec2(panel_width + GUTTER + tiles.rect.width, room.height.min(340.0));
        let mut panel = Rect::around(room.center(), block);
        tiles.rect.x = panel.cut_right(tiles.rect.width).x.round();
        panel.cut_right(GUTTER);

        let tools = panel.cut_bottom(2.0 * TOUCH_SIZE + GAP);
        let header = panel.cut_top(panel.height * 0.2 + 78.0);
        let mut title = header;
        let figures = title.cut_bottom(header.height * 0.5 + 28.0);
        panel.cut_top(GAP);
        Self {
            header,
            title,
            title_size: (title.height * 0.72).floor(),
            figures: [0, 1, 2, 3]
                .map(|index| figures.row(index / 2, 2, GAP).column(index % 2, 2, GAP)),
            figure_size: TIGHT.figure,
            time_bar: panel.cut_top(TIME_BAR_HEIGHT),
            caption: panel,
            tiles,
            remark: panel,
            text_size: if panel.width < 200.0 { 12.0 } else { TIGHT.text },
            buttons: [0, 1, 2, 3, 4].map(|index| match index {
                0..3 => tools.row(0, 2, GAP).column(index, 3, GAP),
                _ => tools.row(1, 2, GAP).column(index - 3, 2, GAP),
            }),
        }
    }
}
