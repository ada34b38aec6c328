//! Where everything goes, on any screen.

use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::ui::widgets::TOUCH_SIZE;

const WIDEST_PHONE: f32 = 520.0;
/// A landscape area shorter than this has its header beside the board.
const SHORTEST_STACK: f32 = 460.0;
const MARGIN: f32 = 8.0;
const CHART_HEIGHT: f32 = 104.0;
const CAPTION_HEIGHT: f32 = 24.0;

/// The sizes that differ between wide and narrow screens.
#[derive(Clone, Copy)]
pub struct Metrics {
    board: f32,
    gap: f32,
    /// Between the rows of the page.
    spacing: f32,
    header: f32,
    pub title: f32,
    pub score: f32,
    pub intro: f32,
    pub overlay: f32,
    /// For numbers of one to five or more digits.
    numbers: [f32; 5],
}

const WIDE: Metrics = Metrics {
    board: 500.0,
    gap: 15.0,
    spacing: 22.0,
    header: 80.0,
    title: 80.0,
    score: 25.0,
    intro: 18.0,
    overlay: 60.0,
    numbers: [55.0, 45.0, 35.0, 25.0, 15.0],
};

const NARROW: Metrics = Metrics {
    board: 280.0,
    gap: 10.0,
    spacing: 12.0,
    header: 48.0,
    title: 45.0,
    score: 16.0,
    intro: 15.0,
    overlay: 35.0,
    numbers: [30.0, 25.0, 20.0, 14.0, 14.0],
};

/// What the header has to hold.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Own,
    /// A caption and a second button.
    Side,
    /// Those, and a chart in place of the title and scores.
    Review,
}

pub struct Layout {
    pub metrics: Metrics,
    pub header: Rect,
    /// The title and the scores together.
    pub banner: Rect,
    pub title: Rect,
    pub score: Rect,
    pub best: Rect,
    /// The line that says what the game is.
    pub intro: Rect,
    pub new_game: Rect,
    /// For "Back to my game", in a side game.
    pub back: Rect,
    pub grid: Grid,
    /// The row of "Undo", "Redo" and "Hint".
    pub tools: Rect,
}

/// The board and its cells.
#[derive(Clone, Copy)]
pub struct Grid {
    pub rect: Rect,
    size: usize,
    gap: f32,
    numbers: [f32; 5],
}

impl Layout {
    pub fn new(area: Rect, size: usize, mode: Mode) -> Self {
        let side_game = mode != Mode::Own;
        let room = area.inset(MARGIN);
        if area.width > area.height && area.height < SHORTEST_STACK {
            return Self::side_by_side(room, size, side_game);
        }
        let mut metrics = match area.width {
            width if width > WIDEST_PHONE => WIDE,
            // More cells need all the width that a phone has.
            _ if size > 4 => Metrics { board: room.width - MARGIN, ..NARROW },
            _ => NARROW,
        };
        if mode == Mode::Review {
            metrics.header = CHART_HEIGHT;
        }
        Self::stacked(room, metrics, size, side_game)
    }

    fn stacked(room: Rect, natural: Metrics, size: usize, side_game: bool) -> Self {
        // Buttons keep their size, for fingers; the rest gives way.
        let caption = if side_game { CAPTION_HEIGHT } else { 0.0 };
        let fixed = 2.0 * TOUCH_SIZE + caption;
        let flexible = |metrics: Metrics| metrics.header + 3.0 * metrics.spacing + metrics.board;
        let fit = ((room.height - fixed) / flexible(natural)).min(room.width / natural.board);
        let metrics = natural.scaled(fit.min(1.0));

        let block =
            vec2(metrics.board.max(room.width.min(NARROW.board)), fixed + flexible(metrics));
        let mut rest = on_whole_pixels(Rect::around(room.center(), block));
        let banner = rest.cut_top(metrics.header);
        let mut top = banner;
        rest.cut_top(metrics.spacing);
        let caption = rest.cut_top(caption);
        let mut row = rest.cut_top(TOUCH_SIZE);
        let header = Rect { height: row.bottom() - top.y, ..top };
        let tools = rest.cut_bottom(TOUCH_SIZE);

        let box_size = vec2(top.width * 0.27, top.height).min(vec2(104.0, 58.0));
        let boxes = Rect::around(top.cut_right(2.0 * box_size.x + 5.0).center(), box_size);
        let new_game = row.cut_right(if row.width > 320.0 { 128.0 } else { 108.0 });
        row.cut_right(8.0);
        Self {
            metrics,
            header,
            banner,
            title: Rect { width: top.width - 8.0, ..top },
            score: boxes.moved(vec2(-box_size.x / 2.0 - 2.5, 0.0)),
            best: boxes.moved(vec2(box_size.x / 2.0 + 2.5, 0.0)),
            intro: if side_game { caption.moved(vec2(0.0, -4.0)) } else { row },
            new_game,
            back: Rect { width: row.width.min(180.0), ..row },
            grid: Grid::new(rest.center(), metrics, size),
            tools,
        }
    }

    fn side_by_side(room: Rect, size: usize, side_game: bool) -> Self {
        const GUTTER: f32 = 16.0;
        let side = room.height.min(room.width - GUTTER - 190.0).max(1.0);
        let metrics = Metrics { title: 40.0, intro: 15.0, ..NARROW.scaled(side / NARROW.board) };
        let panel_width = (room.width - side - GUTTER).min(260.0);
        let block = vec2(panel_width + GUTTER + metrics.board, room.height.min(side.max(260.0)));
        let mut panel = on_whole_pixels(Rect::around(room.center(), block));
        let grid = Grid::new(panel.cut_right(metrics.board).center(), metrics, size);
        panel.cut_right(GUTTER);

        let tools = panel.cut_bottom(TOUCH_SIZE);
        panel.cut_bottom(6.0);
        let header = panel;
        let mut back = panel.cut_bottom(TOUCH_SIZE);
        let new_game = if side_game { back.cut_right(back.width * 0.42) } else { back };
        back.cut_right(6.0);
        let title = panel.cut_top(panel.height * 0.3);
        let boxes = panel.cut_top((panel.height * 0.5).min(56.0));
        let (score, best) = (boxes.column(0, 2, 6.0), boxes.column(1, 2, 6.0));
        let (banner, intro) = (Rect { height: title.height + boxes.height, ..title }, panel);
        Self { metrics, header, banner, title, score, best, intro, new_game, back, grid, tools }
    }
}

impl Metrics {
    fn scaled(self, factor: f32) -> Self {
        let factor = factor.max(0.01);
        // Whole sizes spare the glyph cache while a window is being dragged.
        let scale = |length: f32| (length * factor).floor().max(1.0);
        Self {
            board: scale(self.board),
            gap: scale(self.gap),
            spacing: scale(self.spacing),
            header: scale(self.header).max(42.0),
            title: scale(self.title),
            score: scale(self.score).max(NARROW.score),
            intro: scale(self.intro).max(NARROW.intro),
            overlay: scale(self.overlay),
            numbers: self.numbers.map(scale),
        }
    }
}

impl Grid {
    fn new(center: Vec2, metrics: Metrics, size: usize) -> Self {
        let rect = Rect::around(center, Vec2::splat(metrics.board));
        let gap = metrics.gap * 4.0 / size.max(4) as f32;
        let mut grid = Self { rect, size, gap, numbers: metrics.numbers };
        if size != 4 {
            grid.numbers = [(grid.cell(0).width * 0.52).floor(); 5];
        }
        grid
    }

    pub fn row(&self, row: usize) -> Rect {
        self.rect.inset(self.gap).row(row, self.size, self.gap)
    }

    pub fn cell(&self, cell: usize) -> Rect {
        self.row(cell / self.size).column(cell % self.size, self.size, self.gap)
    }

    /// From the middle of the board to the nearest gap between its rows or columns.
    pub fn center_to_gap(&self) -> f32 {
        (self.size % 2) as f32 * (self.cell(0).width + self.gap) / 2.0
    }

    /// The size of a number with this many digits, before it is shrunk to fit its tile.
    pub fn number_size(&self, digits: usize) -> f32 {
        self.numbers[digits.clamp(1, self.numbers.len()) - 1]
    }
}

fn on_whole_pixels(rect: Rect) -> Rect {
    Rect { x: rect.x.round(), y: rect.y.round(), ..rect }
}
