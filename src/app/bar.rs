//! What surrounds every game: the bar, and the notice about saving.

use super::action::{Action, Setting};
use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::host::Screen;
use crate::engine::storage::Trouble;
use crate::engine::ui::design::{TOUCH_SIZE, radius, space};
use crate::engine::ui::{Icon, Node, Role, Style, Touch, Ui};
use crate::games::GAMES;

/// Every layout fits a screen of this size, either way round.
const SMALLEST_SCREEN: Vec2 = vec2(480.0, 320.0);
/// A bar narrower than this has each icon over its label, and not beside it.
const NARROWEST_INLINE: f32 = 470.0;
const ICON_SIZE: f32 = 20.0;
const NOTICE_HEIGHT: f32 = 20.0;

/// The screen, shared out.
pub struct ScreenLayout {
    /// What the game and the bar are scaled by. It is 1 unless the screen is too small for them,
    /// as in a window zoomed to 400%. The rectangles here are from before that.
    pub zoom: f32,
    pub game: Rect,
    notice: Option<(Rect, Trouble)>,
    bar: Rect,
    is_stacked: bool,
}

impl ScreenLayout {
    pub fn new(screen: &Screen, trouble: Option<Trouble>) -> Self {
        let size = screen.safe_area.size();
        let is_upright = size.y - size.x > 2.0 * TOUCH_SIZE;
        let least =
            if is_upright { vec2(SMALLEST_SCREEN.y, SMALLEST_SCREEN.x) } else { SMALLEST_SCREEN };
        let zoom = (size / least).min_element().clamp(0.05, 1.0);

        let mut game = screen.safe_area.magnified(1.0 / zoom);
        let is_stacked = game.width < NARROWEST_INLINE;
        let height =
            if is_stacked { 38.0 + (13.0 * screen.text_scale).round() } else { TOUCH_SIZE };
        let bar = game.cut_bottom(height);
        let notice = trouble.map(|trouble| (game.cut_bottom(NOTICE_HEIGHT), trouble));
        Self { zoom, game, notice, bar, is_stacked }
    }

    pub fn view(&self, ui: &mut Ui, open_game: usize) {
        if let Some((rect, trouble)) = self.notice {
            let text = match trouble {
                Trouble::Refused => "Progress is not being saved.",
                Trouble::NewerVersion => "Saved by a newer version. Progress is not being saved.",
            };
            let node = Node::new("notice", Role::Status, text, rect.inset(2.0));
            ui.label(node, Style::bold(13.0, ui.theme.heading));
        }
        let count = GAMES.len() + 2;
        let width = self.bar.width.min(96.0 * ui.preferences.text_scale * count as f32);
        let row = Rect::around(self.bar.center(), vec2(width, self.bar.height));
        let place = |index| row.column(index, count, 0.0);
        ui.group(Node::new("bar", Role::Navigation, "Games", row), |ui| {
            for (index, info) in GAMES.iter().enumerate() {
                let node = ui.control(Action::OpenGame(index), info.label, place(index));
                self.view_item(ui, node.selected(index == open_game), info.icon);
            }
            let is_muted = !ui.preferences.sound;
            let mute = ui.control(Action::Set(Setting::ToggleSound), "Mute", place(count - 2));
            self.view_item(
                ui,
                mute.selected(is_muted),
                if is_muted { Icon::Muted } else { Icon::Sound },
            );
            self.view_item(ui, ui.control(Action::OpenMenu, "Menu", place(count - 1)), Icon::Menu);
        });
    }

    fn view_item(&self, ui: &mut Ui, node: Node, icon: Icon) {
        let is_selected = node.selected == Some(true);
        let size = ui.text_size(if self.is_stacked { 12.0 } else { 15.0 });
        let style = match is_selected {
            true => Style::bold(size, ui.theme.heading),
            false => Style::regular(size, ui.theme.muted),
        };
        let mut words = node.rect.inset(space::TINY);
        let (plate, icon_place) = if self.is_stacked {
            let top = words.cut_top(28.0);
            let plate = Rect::around(top.center(), vec2(top.width.min(52.0), top.height));
            (plate, plate)
        } else {
            let plate = words;
            let width = ICON_SIZE + space::SMALL + style.width(&node.label);
            words = Rect::around(
                plate.center(),
                vec2(width.min(plate.width - space::MEDIUM), plate.height),
            );
            (plate, words.cut_left(ICON_SIZE + space::TINY))
        };
        ui.focus_ring(&node, node.rect.inset(5.0), radius::CONTROL);
        ui.custom_button(node, |ui, node, touch| {
            if is_selected {
                ui.panel(plate, plate.height, ui.tinted(ui.theme.surface, touch));
            } else if touch != Touch::None {
                ui.touch_plate(plate, plate.height, touch);
            }
            ui.icon(icon, icon_place.center(), ICON_SIZE, style.color);
            ui.text(&node.label, words, style);
        });
    }
}
