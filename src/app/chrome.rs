//! What surrounds every game: the bar, the notice about saving, and passing messages.

use crate::engine::geometry::{Rect, vec2};
use crate::engine::storage::Trouble;
use crate::engine::ui::Ui;
use crate::engine::ui::node::{Id, Node, Role};
use crate::engine::ui::text::Style;
use crate::engine::ui::widgets::TOUCH_SIZE;
use crate::games::GAMES;

pub const OPEN_GAME: &str = "open-game";
pub const OPEN_MENU: &str = "open-menu";
const BUTTON_WIDTH: f32 = 72.0;
const NOTICE_HEIGHT: f32 = 20.0;
const MESSAGE_SECONDS: f64 = 5.0;

/// The screen, shared out.
pub struct Chrome {
    pub game: Rect,
    notice: Option<(Rect, Trouble)>,
    bar: Rect,
}

impl Chrome {
    pub fn new(safe_area: Rect, trouble: Option<Trouble>) -> Self {
        let mut game = safe_area;
        let bar = game.cut_bottom(TOUCH_SIZE);
        let notice = trouble.map(|trouble| (game.cut_bottom(NOTICE_HEIGHT), trouble));
        Self { game, notice, bar }
    }

    pub fn view(&self, ui: &mut Ui, open_game: usize) {
        if let Some((rect, trouble)) = self.notice {
            let text = match trouble {
                Trouble::Refused => "Progress is not being saved.",
                Trouble::NewerVersion => "Saved by a newer version. Progress is not being saved.",
            };
            let node = Node::new("notice", Role::Status, text, rect.inset(2.0));
            ui.label(node, Style::regular(13.0, ui.theme.text));
        }
        let count = GAMES.len() + 1;
        let width = self.bar.width.min(BUTTON_WIDTH * count as f32);
        let row = Rect::around(self.bar.center(), vec2(width, TOUCH_SIZE));
        let place = |index| row.column(index, count, 0.0);
        ui.group(Node::new("bar", Role::Navigation, "Games", row), |ui| {
            for (index, entry) in GAMES.iter().enumerate() {
                let node = Node::button(Id::nth(OPEN_GAME, index), entry.label, place(index));
                ui.text_button(node.selected(index == open_game), 15.0);
            }
            ui.text_button(Node::button(OPEN_MENU, "Menu", place(count - 1)), 15.0);
        });
    }

    /// A line that shows for a few seconds from `since`.
    pub fn view_message(&self, ui: &mut Ui, text: &'static str, since: f64) {
        if ui.now >= since + MESSAGE_SECONDS {
            return;
        }
        ui.wake_at(since + MESSAGE_SECONDS);
        let style = Style::bold(15.0, ui.theme.page);
        let size = vec2((style.width(text) + 36.0).min(self.game.width - 16.0), 36.0);
        let pill = Rect::around(vec2(self.game.center().x, self.game.bottom() - 24.0), size);
        ui.fill(pill, 18.0, ui.theme.text);
        ui.label(Node::new("message", Role::Text, text, pill.inset(10.0)), style);
    }
}
