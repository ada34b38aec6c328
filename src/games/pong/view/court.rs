//! The court and what is on it.

use super::neon::{self, GLOW};
use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::ui::timeline::ease_out;
use crate::engine::ui::{Color, Ui};
use crate::games::pong::contest::Contest;
use crate::games::pong::layout::Layout;
use crate::games::pong::replay_buffer::Moment;
use crate::games::pong::rules::{Ball, COURT, Paddle, SERVE_PAUSE, Side};

/// A court that is only a picture, on a black plate of its own.
pub fn view_still(ui: &mut Ui, layout: &Layout, contest: &Contest) {
    let moment = contest.recent.at(0.0);
    let plate = layout.court.inset(-24.0 * layout.scale);
    ui.fill(plate, (40.0 * layout.scale).max(3.0), Color::BLACK);
    ui.outline(plate, (40.0 * layout.scale).max(3.0), 1.0, ui.theme.text.faded(0.5));
    center_line(ui, layout, Rect::default());
    // At this size they would be hairs, so they are drawn thicker than they are.
    let thickness = (3.0 / layout.scale).max(Paddle::SIZE.x);
    for center in moment.paddles {
        neon::tube(ui, layout.rect(center, Paddle::SIZE.max(vec2(1.0, 3.5) * thickness)));
    }
    neon::tube(ui, layout.rect(moment.ball, Vec2::splat(1.3 * thickness)));
}

/// The two walls, at a `brightness` from 0 to 1.
pub fn walls(ui: &mut Ui, layout: &Layout, brightness: f32) {
    for y in [-1.0, 1.0] {
        let wall = layout.rect(vec2(0.0, y * (COURT.y / 2.0 + 1.0)), vec2(COURT.x, 2.0));
        neon::light(ui, wall.inset(-2.0 * layout.scale), 18.0 * layout.scale, GLOW * brightness);
        ui.fill(wall, 1.0, ui.theme.text.faded(brightness));
    }
}

/// The dashes, but for those that would cross `gap`.
pub fn center_line(ui: &mut Ui, layout: &Layout, gap: Rect) {
    const DASHES: u8 = 20;
    let pitch = COURT.y / f32::from(DASHES);
    for dash in 0..DASHES {
        let y = (f32::from(dash) + 0.5) * pitch - COURT.y / 2.0;
        let rect = layout.rect(vec2(0.0, y), vec2(3.0, pitch / 2.0));
        if !gap.contains(rect.center()) {
            ui.fill(rect, 1.0, Color::WHITE.faded(0.2));
        }
    }
}

/// Each player's points, with their name beneath.
pub fn scores(ui: &mut Ui, layout: &Layout, contest: &Contest) {
    let size = 72.0 * layout.scale;
    let name_style = neon::letters(ui, (13.0 * layout.scale).max(11.0));
    for side in Side::BOTH {
        let place = if layout.upright { vec2(90.0, -210.0) } else { vec2(90.0, -230.0) };
        let center = layout.to_screen(place * vec2(side.sign(), 1.0));
        let name_height = name_style.line_height();
        let mut rect = Rect::around(center, vec2(3.0 * size, size + name_height));
        let name =
            if contest.is_computer(side) { "AI" } else { ["PLAYER 1", "PLAYER 2"][side as usize] };
        ui.text(name, rect.cut_bottom(name_height), name_style);
        let points = contest.game.score[side as usize].to_string();
        neon::sign(ui, &points, rect, neon::letters(ui, size));
    }
}

pub fn paddles_and_ball(ui: &mut Ui, layout: &Layout, moment: Moment) {
    for center in moment.paddles {
        neon::tube(ui, layout.rect(center, Paddle::SIZE));
    }
    let diameter = 2.0 * Ball::RADIUS * arrival(ui, moment);
    if diameter > 0.0 {
        neon::tube(ui, layout.rect(moment.ball, Vec2::splat(diameter)));
    }
}

/// Dots that show which way a waiting ball will go.
pub fn heading(ui: &mut Ui, layout: &Layout, moment: Moment, ball: Ball) {
    let step = ball.velocity / ball.speed() * 16.0;
    for dot in [1.5, 2.5, 3.5] {
        let rect = layout.rect(moment.ball + step * dot, Vec2::splat(6.5 - dot));
        ui.fill(rect, rect.width, ui.theme.text.faded(arrival(ui, moment)));
    }
}

/// From 0 to 1 as the ball appears on the centre spot, once the last point has sunk in.
fn arrival(ui: &Ui, moment: Moment) -> f32 {
    let waited = 1.0 - f32::from(moment.serve_in) / f32::from(SERVE_PAUSE);
    match (waited - 0.3) / 0.25 {
        ..0.0 => 0.0,
        growth @ ..1.0 if !ui.preferences.reduced_motion => ease_out(growth),
        _ => 1.0,
    }
}
