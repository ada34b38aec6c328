//! Turns drags into directions.

use super::{Phase, Pointer, TAP_SLOP};
use crate::engine::geometry::{Direction, Vec2};

/// A drag this long has shown its direction, and need not wait for the finger to lift.
const CERTAIN: f32 = 24.0;

/// Gives one direction for each gesture.
#[derive(Clone, Debug, Default)]
pub struct Swipes {
    /// Where each undecided pointer went down. Two thumbs overlap in fast play.
    starts: Vec<(u32, Vec2)>,
}

impl Swipes {
    pub fn feed(&mut self, pointer: Pointer) -> Option<Direction> {
        let known = self.starts.iter().position(|&(id, _)| id == pointer.id);
        let start = known.map(|index| self.starts.swap_remove(index).1);
        let offset = start.map(|start| pointer.at - start);
        let length = offset.map_or(0.0, |offset| offset.abs().max_element());
        match pointer.phase {
            Phase::Move if length >= CERTAIN => return offset.map(Direction::of),
            Phase::Up if length > TAP_SLOP => return offset.map(Direction::of),
            Phase::Down => self.starts.push((pointer.id, pointer.at)),
            Phase::Move => self.starts.extend(start.map(|start| (pointer.id, start))),
            Phase::Up | Phase::Cancel => {}
        }
        None
    }
}
