//! Deals and shuffles: they can be cleared, and they look random.

use crate::boards::{board, census, every_size_and_gravity, relaxed, scattered};
use quadcade::engine::rng::Rng;
use quadcade::games::animal_match::rules::{Board, Cell, Deal, Gravity, Size};

/// Deals `tiles` again, and plays the solution through the ordinary rules.
#[track_caller]
fn check_deal(tiles: &Board, gravity: Gravity, seed: u64) {
    let deal = Deal::new(tiles, gravity, &mut Rng::new(seed));
    assert_eq!(deal.board.occupied(), tiles.occupied());
    assert_eq!(census(&deal.board), census(tiles));
    let mut position = relaxed(deal.board, gravity);
    for pair in deal.solution {
        let turn = position.join(pair).filter(|turn| turn.before_shuffle.is_none());
        position = turn.unwrap_or_else(|| panic!("{tiles}, {gravity:?}, seed {seed}")).next;
    }
    assert_eq!(position.board.pairs_left(), 0);
}

#[test]
fn a_thousand_deals_of_each_board_and_gravity_clear_by_their_own_solution() {
    for (size, gravity) in every_size_and_gravity() {
        (0..1000).for_each(|seed| check_deal(&size.sorted_board(), gravity, seed));
    }
}

#[test]
fn a_shuffle_of_any_shape_clears_under_every_gravity() {
    let mut rng = Rng::new(1);
    for seed in 0..1000 {
        let tiles = scattered(&mut rng, 9, 7, 26);
        Gravity::ALL.into_iter().for_each(|gravity| check_deal(&tiles, gravity, seed));
    }
}

#[test]
fn crossed_pairs_are_stuck_and_one_shuffle_frees_them() {
    assert!(board("AB/BA").is_stuck());
    for gravity in Gravity::ALL {
        (0..100).for_each(|seed| check_deal(&board("AB/BA"), gravity, seed));
    }
}

#[test]
fn each_board_has_its_cells_and_an_equal_share_of_each_animal() {
    let expected = [(8, 10, 20), (16, 10, 16), (16, 9, 36), (24, 12, 36)];
    for (size, (columns, rows, animals)) in Size::ALL.into_iter().zip(expected) {
        let board = size.sorted_board();
        assert_eq!((board.columns(), board.rows()), (columns, rows));
        let share = columns as usize * rows as usize / animals;
        assert_eq!(census(&board)[..animals], vec![share; animals]);
    }
}

#[test]
fn twins_are_neighbours_about_as_often_as_by_pure_chance() {
    const DEALS: u64 = 200;
    for (size, gravity) in every_size_and_gravity() {
        let (mut twins, mut neighbours) = (0.0, 0.0);
        for seed in 0..DEALS {
            let board = Deal::new(&size.sorted_board(), gravity, &mut Rng::new(seed)).board;
            for cell @ Cell { column, row } in board.cells() {
                for next in [Cell::new(column + 1, row), Cell::new(column, row + 1)] {
                    neighbours += f64::from(board.contains(next));
                    twins += f64::from(board.are_twins([cell, next]));
                }
            }
        }
        let tiles = 2.0 * size.pairs() as f64;
        let chance = (tiles / size.animals() as f64 - 1.0) / (tiles - 1.0);
        let ratio = twins / neighbours / chance;
        assert!((0.9..1.4).contains(&ratio), "{size:?}, {gravity:?}: {ratio}");
    }
}
