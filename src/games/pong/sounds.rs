//! What Pong sounds like.

use super::contest::Contest;
use super::rules::{Ball, ImpactKind};
use crate::engine::context::Context;
use crate::engine::sound::{Tone, Wave};

pub const STEP: &[Tone] = &[note(660.0, 0.04).at_volume(0.15)];
pub const CONFIRM: &[Tone] = &[note(660.0, 0.05), note(990.0, 0.09).after(0.05)];
pub const BACK: &[Tone] = &[note(660.0, 0.05), note(440.0, 0.09).after(0.05)];

const WALL: &[Tone] = &[Tone::new(Wave::Mallet, 330.0, 0.07).gliding_to(262.0).at_volume(0.11)];
const THUD: Tone = Tone::new(Wave::Sine, 130.0, 0.25).gliding_to(50.0).at_volume(0.08);
const POINT_WON: &[Tone] = &[THUD, note(587.0, 0.1), note(880.0, 0.25).after(0.08)];
const POINT_LOST: &[Tone] = &[THUD, note(440.0, 0.35).gliding_to(220.0).at_volume(0.22)];
const MATCH_WON: &[Tone] = &tune([523.0, 659.0, 784.0, 1047.0]);
const MATCH_LOST: &[Tone] = &tune([659.0, 523.0, 440.0, 330.0]);

/// Plays an impact that has just happened in `contest`.
pub fn play_impact(kind: ImpactKind, contest: &Contest, context: &mut Context) {
    let over = contest.game.winner().is_some();
    let hit = hit(contest.game.ball.speed());
    context.play(match kind {
        ImpactKind::Wall => WALL,
        ImpactKind::Hit(_) => &hit,
        ImpactKind::Point(scorer) => match (contest.is_computer(scorer), over) {
            (false, false) => POINT_WON,
            (false, true) => MATCH_WON,
            (true, false) => POINT_LOST,
            (true, true) => MATCH_LOST,
        },
    });
}

/// The faster the ball, the higher the note.
fn hit(speed: f32) -> [Tone; 1] {
    let pitch = 220.0 + 110.0 * speed / Ball::SERVE_SPEED;
    [note(pitch, 0.08).at_volume(0.22)]
}

const fn note(pitch: f32, seconds: f32) -> Tone {
    Tone::new(Wave::Square, pitch, seconds).at_volume(0.18)
}

const fn tune([first, second, third, last]: [f32; 4]) -> [Tone; 4] {
    [
        note(first, 0.14),
        note(second, 0.14).after(0.11),
        note(third, 0.14).after(0.22),
        note(last, 0.45).after(0.33),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::sound::audition::{Audition, Role};

    #[test]
    fn every_sound_passes_its_audition() {
        let mut audition = Audition::new("pong");
        audition.add("STEP", Role::Frequent, STEP);
        audition.add("CONFIRM", Role::Frequent, CONFIRM);
        audition.add("BACK", Role::Frequent, BACK);
        audition.add("WALL", Role::Frequent, WALL);
        audition.add("hit-slowest", Role::Frequent, hit(Ball::SERVE_SPEED));
        audition.add("hit-fastest", Role::Frequent, hit(Ball::TOP_SPEED));
        audition.add("POINT_WON", Role::Event, POINT_WON);
        audition.add("POINT_LOST", Role::Event, POINT_LOST);
        audition.add("MATCH_WON", Role::Event, MATCH_WON);
        audition.add("MATCH_LOST", Role::Event, MATCH_LOST);
        audition.check(include_str!("sounds.rs"));
    }
}
