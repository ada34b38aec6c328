//! A sheet: a title, and under it content that scrolls. On a phone it rises from the bottom edge,
//! and elsewhere it floats in the middle.

use super::design::{TOUCH_SIZE, Type, radius, space};
use super::timeline::{HEAD_START, ease_out};
use super::{Color, Icon, Id, Node, Press, Role, Scroll, Shape, Ui};
use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::host::Screen;

const WIDEST: f32 = 460.0;
const TALLEST: f32 = 780.0;
/// A screen narrower than this has no room beside a sheet.
const NARROWEST_FLOATING: f32 = 520.0;
const ARRIVAL_SECONDS: f64 = 0.18;

pub struct Sheet {
    pub id: Id,
    /// What a screen reader calls it.
    pub name: &'static str,
    pub title: &'static str,
    /// Without one, the arcade's mark stands in its place.
    pub back: Option<Press>,
    pub close: Press,
    /// When it began to appear.
    pub since: f64,
    /// Whether its content has anything to focus. If not, it takes the focus itself, to be scrolled.
    pub has_controls: bool,
    /// The height of a strip under the content that does not scroll.
    pub footer: f32,
}

impl Sheet {
    /// The width of the content of any sheet on this screen.
    pub(crate) fn content_width(screen: &Screen) -> f32 {
        (width(screen) - 2.0 * space::LARGE).max(1.0)
    }

    /// `content` is given the place of all of it, and the part of the screen through which that
    /// shows. `footer` is given the footer's place.
    pub fn view(
        &self,
        ui: &mut Ui,
        screen: &Screen,
        content_height: f32,
        content: &dyn Fn(&mut Ui, Rect, Rect),
        footer: &dyn Fn(&mut Ui, Rect),
    ) {
        let head_height = (ui.style(Type::Title).line_height() + space::LARGE).max(56.0);
        let content_height = content_height + 2.0 * space::SMALL;
        let arrival = ease_out(ui.progress(self.since - HEAD_START, ARRIVAL_SECONDS));
        let rect = place(screen, head_height + content_height + self.footer);
        let rect = rect.moved(vec2(0.0, (space::HUGE * (1.0 - arrival)).round()));

        ui.group(Node::new(self.id, Role::Dialog, self.name, rect), |ui| {
            ui.faded(arrival, |ui| {
                let whole = Rect::new(0.0, 0.0, screen.size.x, screen.size.y);
                ui.fill(whole, 0.0, Color::BLACK.faded(0.45));
                let overhang = screen.size.y - rect.bottom() + 2.0 * radius::CARD;
                let height = rect.height + if floats(screen) { 0.0 } else { overhang };
                ui.raised(Rect { height, ..rect });

                let mut body = rect;
                self.view_head(ui, body.cut_top(head_height));
                let foot = body.cut_bottom(self.footer);
                self.view_content(ui, body, content_height, content);
                if self.footer > 0.0 {
                    ui.fill(Rect { height: 1.0, ..foot }, 0.0, ui.theme.divider);
                    footer(ui, foot.narrowed(space::LARGE));
                }
            });
        });
    }

    fn view_head(&self, ui: &mut Ui, head: Rect) {
        let mut rest = head.narrowed(space::SMALL);
        let square = |strip: Rect| Rect::around(strip.center(), Vec2::splat(TOUCH_SIZE));
        let start = square(rest.cut_left(TOUCH_SIZE));
        let end = square(rest.cut_right(TOUCH_SIZE));
        match &self.back {
            Some(back) => ui.icon_button(ui.control(back.clone(), "Back", start), Icon::Back),
            None => ui.mark(start.inset(7.0).moved(vec2(space::TINY, 0.0))),
        }
        rest.cut_left(if self.back.is_some() { space::TINY } else { space::MEDIUM });
        ui.text(self.title, rest, ui.style(Type::Title));
        // Orca reads this, and not the dialog's name.
        ui.node(Node::new("sheet-title", Role::Heading, self.name, rest));
        ui.icon_button(ui.control(self.close.clone(), "Close", end), Icon::Close);
    }

    fn view_content(
        &self,
        ui: &mut Ui,
        window: Rect,
        height: f32,
        content: &dyn Fn(&mut Ui, Rect, Rect),
    ) {
        let id = Id::of((self.id, "content"));
        let glide = ui.controls.scrolling.glide(id);
        if glide.is_moving(ui.now) {
            ui.wake_at(ui.now);
        }
        let offset = glide.offset(ui.now).min(height - window.height).max(0.0).round();
        let mut node = Node::new(id, Role::Group, "", window);
        node.scroll = Some(Scroll { offset, content: height });
        if !self.has_controls {
            node = Node { label: self.title.into(), ..node.autofocus() };
        }
        ui.focus_ring(&node, window.inset(space::SMALL), radius::ROW);
        ui.group(node, |ui| {
            let y = window.y + space::SMALL - offset;
            let all = Rect { y, height: height - 2.0 * space::SMALL, ..window };
            ui.shape(Shape::Clip(Some(Rect { height: window.height - 1.0, ..window })));
            let board = std::mem::replace(&mut ui.theme.board, ui.theme.pictured_board);
            content(ui, all.narrowed(space::LARGE), window);
            ui.theme.board = board;
            ui.shape(Shape::Clip(None));
        });

        if offset > 0.0 {
            ui.fill(Rect { height: 1.0, ..window }, 0.0, ui.theme.divider);
        }
        if height > window.height + 0.5 {
            let track = window.height - radius::CARD - space::TINY;
            let length = (track * window.height / height).max(32.0).min(track);
            let y = window.y + space::TINY + (track - length) * offset / (height - window.height);
            let thumb = Rect::new(window.right() - space::SMALL, y, space::TINY, length);
            ui.fill(thumb, space::TINY, ui.theme.muted.faded(0.45));
        }
    }
}

fn floats(screen: &Screen) -> bool {
    screen.safe_area.width >= NARROWEST_FLOATING
}

fn width(screen: &Screen) -> f32 {
    let room = screen.safe_area.width;
    if floats(screen) {
        (WIDEST * screen.text_scale.sqrt()).min(room - space::HUGE).round()
    } else {
        room
    }
}

fn place(screen: &Screen, wanted_height: f32) -> Rect {
    let mut room = screen.safe_area;
    if floats(screen) {
        // The top stays put from page to page, and the bottom follows the content.
        let tallest = (room.height - space::LARGE).min(TALLEST * screen.text_scale);
        let fullest = Rect::around(room.center(), vec2(width(screen), tallest.max(0.0))).rounded();
        return Rect { height: fullest.height.min(wanted_height), ..fullest };
    }
    // A strip of the game stays in view, to show that it is still there.
    let strip = (room.height * 0.04).floor();
    room.cut_bottom(wanted_height.min(room.height - strip))
}
