//! Hints are legal, and steer away from dead ends.

use crate::boards::{every_size_and_gravity, legal_pairs, relaxed, scattered};
use quadcade::engine::rng::Rng;
use quadcade::games::animal_match::rules::{Gravity, Guide, Mode, Pair, Position, Size};

/// The position after `pair`, unless that is a dead end.
fn without_shuffle(position: &Position, pair: Pair) -> Option<Position> {
    let turn = position.join(pair).expect("the pair is legal");
    turn.before_shuffle.is_none().then_some(turn.next)
}

fn hints_clear(position: &Position) -> bool {
    let mut guide = Guide::default();
    let follow = |position: &Position| without_shuffle(position, guide.hint(position)?);
    std::iter::successors(Some(position.clone()), follow).any(|last| last.board.pairs_left() == 0)
}

/// Tries every order of play.
fn can_be_cleared(position: &Position) -> bool {
    position.board.pairs_left() == 0
        || legal_pairs(&position.board).into_iter().any(|pair| is_safe(position, pair))
}

fn is_safe(position: &Position, pair: Pair) -> bool {
    without_shuffle(position, pair).is_some_and(|next| can_be_cleared(&next))
}

#[test]
fn following_hints_clears_any_deal_without_a_shuffle() {
    for (size, gravity) in every_size_and_gravity() {
        for seed in 0..10 {
            let position = Position::new(size, Mode::Relaxed(gravity), seed);
            assert!(hints_clear(&position), "{size:?}, {gravity:?}, seed {seed}");
        }
    }
}

#[test]
fn on_small_boards_a_hint_avoids_the_traps_that_a_full_search_finds() {
    let mut rng = Rng::new(1);
    let (mut traps, mut avoided) = (0, 0);
    for round in 0..7000 {
        let position = relaxed(scattered(&mut rng, 4, 4, 6), Gravity::ALL[round % 7]);
        let mut pairs = legal_pairs(&position.board).into_iter();
        if can_be_cleared(&position) && pairs.any(|pair| !is_safe(&position, pair)) {
            traps += 1;
            avoided += usize::from(is_safe(&position, Guide::default().hint(&position).unwrap()));
        }
    }
    assert!(traps > 100, "only {traps} boards had a trap");
    assert_eq!(avoided, traps);
}

#[test]
fn hints_rescue_most_games_that_began_at_random() {
    let mut rng = Rng::new(2);
    for gravity in Gravity::ALL {
        let rescued = (0..40).filter(|&seed| {
            let mut position = Position::new(Size::Expert, Mode::Relaxed(gravity), seed);
            for _ in 0..10 {
                let pairs = legal_pairs(&position.board);
                position = position.join(pairs[rng.below(pairs.len())]).unwrap().next;
            }
            hints_clear(&position)
        });
        let rescued = rescued.count();
        assert!(rescued >= 20, "{gravity:?}: {rescued} of 40");
    }
}
