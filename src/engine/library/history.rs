//! Undo, redo and replay for turn-based games.

/// A game state that a move turns into the next one, the same way every time.
pub trait Replay: Clone {
    type Move: Copy;

    /// The state after `step`, or `None` if it is not allowed here.
    fn after(&self, step: Self::Move) -> Option<Self>;
}

/// Moves between two stored states, which bounds the cost of an undo in a game of any length.
const CHECKPOINT_SPACING: usize = 16;

/// A starting state, the moves made from it, and how many of them are in force.
#[derive(Clone, Debug)]
pub struct History<State: Replay> {
    checkpoints: Vec<State>,
    moves: Vec<State::Move>,
    cursor: usize,
    current: State,
}

impl<State: Replay> History<State> {
    pub fn new(start: State) -> Self {
        Self { checkpoints: vec![start.clone()], moves: Vec::new(), cursor: 0, current: start }
    }

    pub fn start(&self) -> &State {
        &self.checkpoints[0]
    }

    pub fn current(&self) -> &State {
        &self.current
    }

    /// Every move, undone ones included.
    pub fn moves(&self) -> &[State::Move] {
        &self.moves
    }

    /// How many moves lead to the current state.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Makes a move in place of any undone ones. Returns whether it was allowed.
    pub fn play(&mut self, step: State::Move) -> bool {
        let Some(next) = self.current.after(step) else { return false };
        self.forget_undone();
        self.moves.push(step);
        self.cursor += 1;
        if self.cursor.is_multiple_of(CHECKPOINT_SPACING) {
            self.checkpoints.push(next.clone());
        }
        self.current = next;
        true
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.moves.len()
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<State::Move> {
        self.seek(self.cursor.checked_sub(1)?);
        Some(self.moves[self.cursor])
    }

    /// Makes the next undone move again and returns it.
    pub fn redo(&mut self) -> Option<State::Move> {
        let step = *self.moves.get(self.cursor)?;
        self.seek(self.cursor + 1);
        Some(step)
    }

    /// Goes to the state after `cursor` moves, or after the last one.
    pub fn seek(&mut self, cursor: usize) {
        self.cursor = cursor.min(self.moves.len());
        self.current = self.state_at(self.cursor);
    }

    /// The state after `cursor` moves, which must be no more than there are.
    pub fn state_at(&self, cursor: usize) -> State {
        let checkpoint = cursor / CHECKPOINT_SPACING;
        self.moves[checkpoint * CHECKPOINT_SPACING..cursor]
            .iter()
            .fold(self.checkpoints[checkpoint].clone(), |state, &step| {
                state.after(step).expect("it was allowed when it was recorded")
            })
    }

    /// Every state from the start on, undone ones included.
    pub fn states(&self) -> impl Iterator<Item = State> {
        let mut moves = self.moves.iter();
        std::iter::successors(Some(self.start().clone()), move |state| state.after(*moves.next()?))
    }

    /// Drops the moves that could be redone.
    pub(crate) fn forget_undone(&mut self) {
        self.moves.truncate(self.cursor);
        self.checkpoints.truncate(self.cursor / CHECKPOINT_SPACING + 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rng::Rng;

    /// A state that remembers every move, in which only zero is not allowed.
    impl Replay for Vec<usize> {
        type Move = usize;

        fn after(&self, step: usize) -> Option<Self> {
            (step != 0).then(|| [self.as_slice(), &[step]].concat())
        }
    }

    #[test]
    fn it_behaves_like_two_stacks() {
        let mut rng = Rng::new(3);
        let mut history = History::new(Vec::new());
        let (mut done, mut undone) = (Vec::new(), Vec::new());
        for step in 1..2000 {
            match rng.below(5) {
                0 => {
                    assert_eq!(history.undo(), done.last().copied());
                    undone.extend(done.pop());
                }
                1 => {
                    assert_eq!(history.redo(), undone.last().copied());
                    done.extend(undone.pop());
                }
                2 => assert!(!history.play(0)),
                _ => {
                    assert!(history.play(step));
                    done.push(step);
                    undone.clear();
                }
            }
            assert_eq!(history.current(), &done);
            assert_eq!(history.can_redo(), !undone.is_empty());
        }
    }
}
