//! The path finder, by example and against a brute-force search.

use crate::boards::{all_pairs, board, legal_pairs, marked, scattered};
use quadcade::engine::rng::Rng;
use quadcade::games::animal_match::rules::{Board, Cell, Pair};

/// Checks the turns, length and points of the path from S to T.
#[track_caller]
fn check_path(text: &str, expected: Option<(usize, usize, u32)>) {
    let path = board(text).path(marked(text, "ST"));
    assert_eq!(path.map(|path| (path.turns(), path.length(), path.points())), expected);
}

#[test]
fn fewer_turns_score_more() {
    check_path("ST", Some((0, 1, 150)));
    check_path("S/././T", Some((0, 3, 150)));
    check_path("S./#T", Some((1, 2, 125)));
    check_path("S#T", Some((2, 4, 100)));
}

#[test]
fn three_turns_are_too_many() {
    check_path("S#/#T", None);
    check_path("###/#S#/###/#T#", None);
}

#[test]
fn the_shortest_of_the_straightest_paths_is_used() {
    check_path(".../.#./S#T/...", Some((2, 4, 100)));
}

#[test]
fn paths_that_a_search_with_visited_marks_would_miss() {
    check_path("S#./..#/..T", Some((1, 4, 125)));
    check_path(".#.#/S.#T/..#.", Some((2, 7, 100)));
}

#[test]
fn a_path_needs_two_different_tiles_on_the_board() {
    let tile = Cell::new(0, 0);
    for other in [tile, Cell::new(1, 0), Cell::new(-1, 0), Cell::new(127, -128)] {
        assert_eq!(board("A.A").path([tile, other]), None);
    }
}

#[test]
fn it_agrees_with_brute_force_on_random_boards() {
    let mut rng = Rng::new(1);
    for round in 0..1500 {
        let (columns, rows) = if round % 100 == 0 { (24, 12) } else { (7, 6) };
        let board = scattered(&mut rng, columns, rows, 9);
        for pair in all_pairs(&board) {
            let path = board.path(pair);
            let found = path.as_ref().map(|path| (path.turns(), path.length()));
            assert_eq!(found, best_walk(&board, pair, 0, 0), "{pair:?} on {board}");
            if let Some(path) = path {
                assert_eq!([path.cells[0], path.cells[path.turns() + 1]], pair);
                assert!(is_clear(&board, &path.cells), "{path:?} on {board}");
            }
        }
    }
}

#[test]
fn a_pair_is_found_exactly_when_there_is_one() {
    let mut rng = Rng::new(2);
    let mut stuck = 0;
    for _ in 0..5000 {
        let board = scattered(&mut rng, 5, 5, 26);
        let legal = legal_pairs(&board);
        match board.any_pair(rng.draw()) {
            Some([first, second]) => {
                assert!(legal.contains(&[first, second]) || legal.contains(&[second, first]));
            }
            None => stuck += 1,
        }
        assert_eq!(board.is_stuck(), legal.is_empty(), "{board}");
    }
    assert!(stuck > 20, "only {stuck} boards were stuck");
}

/// The turns and length of the best way to `goal`, by walking every line from every cell reached.
fn best_walk(
    board: &Board,
    [from, goal]: Pair,
    turns: usize,
    walked: usize,
) -> Option<(usize, usize)> {
    let mut walks = Vec::new();
    for (across, down) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
        for steps in 1.. {
            let cell = Cell::new(from.column + across * steps, from.row + down * steps);
            let walked = walked + steps as usize;
            let within_ring = (-1..=board.columns()).contains(&cell.column)
                && (-1..=board.rows()).contains(&cell.row);
            if cell == goal {
                walks.push((turns, walked));
            }
            if !within_ring || board.get(cell).is_some() {
                break;
            }
            if turns < 2 {
                walks.extend(best_walk(board, [cell, goal], turns + 1, walked));
            }
        }
    }
    walks.into_iter().min()
}

/// Whether straight lines through `corners` touch no tile but the two at the ends.
fn is_clear(board: &Board, corners: &[Cell]) -> bool {
    corners.windows(2).all(|line| {
        let between =
            |value, first: i8, second: i8| (first.min(second)..=first.max(second)).contains(&value);
        let blocks = |tile: Cell| {
            between(tile.column, line[0].column, line[1].column)
                && between(tile.row, line[0].row, line[1].row)
                && ![corners[0], corners[corners.len() - 1]].contains(&tile)
        };
        (line[0].row == line[1].row || line[0].column == line[1].column)
            && !board.occupied().into_iter().any(blocks)
    })
}
