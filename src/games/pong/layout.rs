//! Where the court and what surrounds it go on a screen.

use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::ui::design::TOUCH_SIZE;
use crate::games::pong::rules::COURT;

#[derive(Clone, Copy)]
pub struct Layout {
    pub court: Rect,
    /// Whether the court is turned, with player 1 at the bottom.
    pub upright: bool,
    /// Pixels to a court unit.
    pub scale: f32,
    /// How much larger than usual text and buttons are, on a very large screen.
    pub zoom: f32,
    pub pause: Rect,
    /// The line that names the keys.
    pub foot: Rect,
}

impl Layout {
    pub fn new(area: Rect) -> Self {
        let upright = area.height > area.width;
        let shape = if upright { vec2(COURT.y, COURT.x) } else { COURT };
        let zoom = (area.size().min_element() / 900.0).max(1.0);
        let button = TOUCH_SIZE * zoom;
        // A narrow screen needs two lines for the keys.
        let foot_height = if area.width < 460.0 { 46.0 } else { 28.0 * zoom };
        let margin = area.size().min_element() * 0.025;
        let room = area.size() - vec2(2.0 * margin, margin + foot_height);

        // The pause button goes beside the court or above it, whichever leaves the court larger.
        let beside = ((room - vec2(2.0 * button, 0.0)) / shape).min_element();
        let above = ((room - vec2(0.0, button)) / shape).min_element();
        let (scale, head_height) = if beside > above { (beside, 0.0) } else { (above, button) };
        let scale = scale.max(0.01);
        let center = area.center() + vec2(0.0, margin + head_height - foot_height) / 2.0;
        let court = Rect::around(center, shape * scale);
        let pause = Rect::new(court.right() - head_height, court.y - head_height, button, button);
        let foot =
            Rect { y: court.bottom() + 8.0, height: foot_height - 8.0, ..area.inset(margin) };
        Self { court, upright, scale, zoom, pause, foot }
    }

    /// A court alone, as large as fits.
    pub fn of_picture(room: Rect) -> Self {
        let scale = (room.size() / COURT).min_element() * 0.94;
        let court = Rect::around(room.center(), COURT * scale);
        Self {
            court,
            upright: false,
            scale,
            zoom: 1.0,
            pause: Rect::default(),
            foot: Rect::default(),
        }
    }

    pub fn to_screen(self, place: Vec2) -> Vec2 {
        self.court.center() + self.scale * if self.upright { -place.perp() } else { place }
    }

    pub fn to_court(self, point: Vec2) -> Vec2 {
        let offset = (point - self.court.center()) / self.scale;
        if self.upright { offset.perp() } else { offset }
    }

    /// Where a box on the court is on the screen.
    pub fn rect(self, center: Vec2, size: Vec2) -> Rect {
        let size = if self.upright { vec2(size.y, size.x) } else { size };
        Rect::around(self.to_screen(center), size * self.scale)
    }
}
