//! The trail, sparks and shake. None has any state: each is read off the buffer, `ago` seconds back.

use super::neon::{self, GLOW};
use crate::engine::geometry::{Vec2, vec2};
use crate::engine::rng::Rng;
use crate::engine::ui::timeline::ease_out;
use crate::engine::ui::{Finish, Shape, Ui};
use crate::games::pong::layout::Layout;
use crate::games::pong::replay_buffer::ReplayBuffer;
use crate::games::pong::rules::{Ball, COURT, Impact, ImpactKind, Paddle};

/// How long the longest effect lasts.
pub const AFTERGLOW_SECONDS: f32 = 0.7;

pub fn trail(ui: &mut Ui, layout: &Layout, recent: &ReplayBuffer, ago: f32) {
    const PIECES: u8 = 36;
    const SECONDS: f32 = 0.28;
    let mut head = recent.at(ago);
    for piece in 1..=PIECES {
        let age = f32::from(piece) / f32::from(PIECES);
        let tail = recent.at(ago + age * SECONDS);
        let (length, width) = (head.ball.distance(tail.ball), Ball::RADIUS * (1.6 - 1.2 * age));
        if head.serve_in == 0 && tail.serve_in == 0 {
            // The pieces of a slow ball overlap more, so each gives less light.
            let opacity = (1.0 - age) * length / (length + width);
            ui.shape(Shape::Line {
                from: layout.to_screen(head.ball),
                to: layout.to_screen(tail.ball),
                width: width * layout.scale,
                color: ui.theme.text.faded(opacity),
                finish: Finish::Light(4.0 * layout.scale),
            });
        }
        head = tail;
    }
}

/// A flare on whatever the ball has just met, and sparks from it.
pub fn impacts(ui: &mut Ui, layout: &Layout, recent: &ReplayBuffer, ago: f32) {
    for (impact, age) in recent.impacts(ago).take_while(|&(_, age)| age < AFTERGLOW_SECONDS) {
        let Impact { kind, position } = impact;
        let (center, size, burst) = match kind {
            ImpactKind::Wall => {
                let wall = 1.0_f32.copysign(position.y);
                let burst =
                    Burst { toward: vec2(0.0, -wall), sparks: 7, reach: 55.0, seconds: 0.35 };
                (vec2(position.x, wall * COURT.y / 2.0), vec2(110.0, 12.0), burst)
            }
            ImpactKind::Hit(side) => {
                let toward = vec2(-side.sign(), 0.0);
                let burst = Burst { toward, sparks: 14, reach: 95.0, seconds: 0.45 };
                (recent.at(ago).paddles[side as usize], Paddle::SIZE + 16.0, burst)
            }
            ImpactKind::Point(scorer) => {
                let toward = vec2(scorer.sign(), 0.0);
                let burst = Burst { toward, sparks: 44, reach: 260.0, seconds: AFTERGLOW_SECONDS };
                (vec2(position.x, 0.0), vec2(18.0, COURT.y), burst)
            }
        };
        let progress = age / burst.seconds;
        if progress < 1.0 {
            let fading = (1.0 - progress).powi(2);
            neon::light(ui, layout.rect(center, size), 30.0 * layout.scale, fading);
            burst.view(ui, layout, position, progress);
        }
    }
}

/// How far a point has knocked the court from its place, in court units.
pub fn shake(recent: &ReplayBuffer, ago: f32) -> Vec2 {
    const SECONDS: f32 = 0.3;
    match recent.impacts(ago).next() {
        Some((Impact { kind: ImpactKind::Point(_), .. }, age @ ..SECONDS)) => {
            vec2(6.0 * (age * 70.0).sin(), 3.0 * (age * 53.0).sin()) * (1.0 - age / SECONDS)
        }
        _ => Vec2::ZERO,
    }
}

struct Burst {
    /// The way the struck surface faces.
    toward: Vec2,
    sparks: u8,
    /// How far the fastest spark flies.
    reach: f32,
    seconds: f32,
}

impl Burst {
    fn view(&self, ui: &mut Ui, layout: &Layout, origin: Vec2, progress: f32) {
        // Seeding by the place makes every frame, and the replay, draw the same sparks.
        let mut rng = Rng::new(u64::from((origin.x + origin.y).to_bits()));
        for _ in 0..self.sparks {
            let aim =
                self.toward * rng.between(0.15, 1.0) + self.toward.perp() * rng.between(-1.0, 1.0);
            let flight = aim / aim.length() * self.reach * rng.between(0.25, 1.0);
            let life = (progress / rng.between(0.55, 1.0)).min(1.0);
            let [from, to] = [(life - 0.08).max(0.0), life]
                .map(|life| layout.to_screen(origin + flight * ease_out(life)));
            let (width, fading) = ((2.0 * layout.scale).max(1.2), 1.0 - life);
            let (color, finish) = (ui.theme.text.faded(GLOW * fading), Finish::Light(4.0 * width));
            ui.shape(Shape::Line { from, to, width: 3.0 * width, color, finish });
            ui.line(from, to, width, neon::hot(ui).toward(ui.theme.text, life).faded(fading));
        }
    }
}
