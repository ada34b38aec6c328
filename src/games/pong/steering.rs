//! Turns keys and fingers into an intent for each paddle, tick by tick.

use super::layout::Layout;
use super::rules::{Intent, Side};
use crate::engine::geometry::Direction;
use crate::engine::input::{Key, Phase, Pointer};

#[derive(Default)]
pub struct Steering {
    /// In the order they began. Of several on one paddle, the latest rules.
    holds: Vec<Hold>,
    /// What was asked since the last tick, so that a tap between two ticks is not lost.
    latched: [Option<Intent>; 2],
}

/// A key or a pointer that is down.
struct Hold {
    source: Source,
    side: Side,
    intent: Intent,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Key(Key),
    Pointer(u32),
}

impl Steering {
    /// Left and right also steer on an upright court. A player who is `alone` has every key.
    pub fn press(&mut self, key: Key, layout: &Layout, alone: bool) {
        let (side, direction) = match key {
            Key::Arrow(direction) if !alone => (Side::Right, direction),
            Key::Arrow(direction) | Key::Wasd(direction) => (Side::Left, direction),
            _ => return,
        };
        let intent = match (direction, layout.upright) {
            (Direction::Up, _) | (Direction::Left, true) => Intent::Up,
            (Direction::Down, _) | (Direction::Right, true) => Intent::Down,
            _ => return,
        };
        self.hold(Hold { source: Source::Key(key), side, intent });
    }

    pub fn release(&mut self, key: Key) {
        self.let_go(Source::Key(key));
    }

    /// A drag keeps the paddle of the half that it began in, wherever it goes.
    pub fn point(&mut self, pointer: Pointer, layout: &Layout, alone: bool) {
        let (source, place) = (Source::Pointer(pointer.id), layout.to_court(pointer.at));
        let intent = Intent::Reach(place.y);
        match pointer.phase {
            Phase::Down => {
                let side = if alone { Side::Left } else { Side::of(place.x) };
                self.hold(Hold { source, side, intent });
            }
            Phase::Move => {
                if let Some(hold) = self.holds.iter_mut().find(|hold| hold.source == source) {
                    hold.intent = intent;
                }
            }
            Phase::Up | Phase::Cancel => self.let_go(source),
        }
    }

    /// The intents for the coming tick.
    pub fn take_intents(&mut self) -> [Intent; 2] {
        Side::BOTH.map(|side| {
            let tapped = self.latched[side as usize].take();
            let held = self.holds.iter().rfind(|hold| hold.side == side);
            held.map(|hold| hold.intent).or(tapped).unwrap_or(Intent::Stay)
        })
    }

    fn hold(&mut self, hold: Hold) {
        self.let_go(hold.source);
        self.latched[hold.side as usize] = Some(hold.intent);
        self.holds.push(hold);
    }

    fn let_go(&mut self, source: Source) {
        self.holds.retain(|hold| hold.source != source);
    }
}
