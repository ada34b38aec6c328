use quadcade::engine::geometry::Direction::{self, *};
use quadcade::engine::{library::Replay, rng::Rng};
use quadcade::games::twenty48::rules::{Board, Position, SIZES, Tile};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn top_row(row: &str) -> Board {
    board(&format!("{row} / . . . . / . . . . / . . . ."))
}

#[track_caller]
fn check_slide(direction: Direction, before: &str, after: &str, points: u64) {
    let slide = top_row(before).slide(direction).unwrap();
    assert_eq!((slide.board, slide.points), (top_row(after), points));
}

#[test]
fn equal_neighbours_merge_once_from_the_leading_edge() {
    check_slide(Left, "2 2 2 2", "4 4 . .", 8);
    check_slide(Right, "2 2 2 .", ". . 2 4", 4);
    check_slide(Left, "4 2 2 .", "4 4 . .", 4);
    check_slide(Left, "2 . . 2", "4 . . .", 4);
    check_slide(Right, "2 4 2 .", ". 2 4 2", 0);
}

#[test]
fn tiles_do_not_stop_at_32768() {
    check_slide(Left, "32768 32768 65536 65536", "65536 131072 . .", 196_608);
}

#[test]
fn the_largest_tile_a_number_can_hold_does_not_overflow() {
    let largest = 1_u64 << 63;
    assert_eq!(top_row(&format!("{largest} {largest} . .")).slide(Left), None);
}

#[test]
fn a_move_that_changes_nothing_is_no_move() {
    let position = Position { board: top_row("2 4 . ."), ..Position::new(4, 1) };
    assert_eq!(position.play(Left), None);
    assert_eq!(position.play(Up), None);
}

#[test]
fn a_full_board_is_stuck_only_without_a_merge() {
    assert!(board("2 4 2 / 4 2 4 / 2 4 2").is_stuck());
    assert!(!board("2 4 2 / 4 2 4 / 2 4 4").is_stuck());
    assert!(!board("2 4 2 / 4 2 4 / 2 4 .").is_stuck());
}

#[test]
fn the_goal_is_256_on_three_by_three_and_2048_on_the_rest() {
    let wins = |board| Position { board, ..Position::new(4, 1) }.after(Left).unwrap().won;
    assert!(wins(board("128 128 . / . . . / . . .")));
    assert!(!wins(top_row("512 512 . .")));
    assert!(wins(top_row("1024 1024 . .")));
}

#[test]
fn only_a_square_of_tiles_is_a_board() {
    for text in
        ["", "2 2 / 2 2", "2 . . / . . . / . .", "3 . . / . . . / . . .", "1 . ./. . ./. . ."]
    {
        assert!(text.parse::<Board>().is_err(), "{text}");
    }
}

/// The rules as a person would say them: close the gaps, join pairs from the front, pad with gaps.
fn reference_slide(line: &[u64]) -> (Vec<u64>, u64) {
    let mut waiting: Vec<u64> = line.iter().copied().filter(|&value| value != 0).collect();
    let (mut result, mut points) = (Vec::new(), 0);
    while !waiting.is_empty() {
        let mut value = waiting.remove(0);
        if waiting.first() == Some(&value) {
            value += waiting.remove(0);
            points += value;
        }
        result.push(value);
    }
    result.resize(line.len(), 0);
    (result, points)
}

/// A board that holds only `line`, laid out to lead toward `direction`.
fn laid_out(line: &[u64], direction: Direction) -> Board {
    let last = line.len() - 1;
    let mut rows = vec![vec![0; line.len()]; line.len()];
    for (depth, &value) in line.iter().enumerate() {
        let (row, column) = match direction {
            Left => (1, depth),
            Right => (1, last - depth),
            Up => (depth, 1),
            Down => (last - depth, 1),
        };
        rows[row][column] = value;
    }
    Board::from_rows(&rows).unwrap()
}

#[test]
fn every_possible_line_slides_like_the_reference() {
    // 4×4 can hold 17 kinds of tile. Longer lines use fewer kinds, which give every pattern of merges.
    for (size, kinds) in [(3, 18_u64), (4, 18), (5, 6), (6, 5), (7, 4), (8, 3)] {
        for number in 0..kinds.pow(size) {
            let line: Vec<u64> =
                (0..size).map(|place| (1 << (number / kinds.pow(place) % kinds)) & !1).collect();
            let (slid, points) = reference_slide(&line);
            for direction in Direction::ALL {
                let expected = (slid != line).then(|| (laid_out(&slid, direction), points));
                let slide = laid_out(&line, direction).slide(direction);
                assert_eq!(slide.map(|slide| (slide.board, slide.points)), expected, "{line:?}");
            }
        }
    }
}

#[test]
fn a_turn_accounts_for_every_tile_and_point() {
    let sum = |board: &Board| board.cells().iter().map(|tile| tile.value()).sum::<u64>();
    let mut rng = Rng::new(5);
    for size in SIZES {
        let mut position = Position::new(size, 9);
        assert_eq!(position.board.empty_cells().count(), size * size - 2);
        for _ in 0..2000 {
            let direction = Direction::ALL[rng.below(4)];
            let Some(turn) = position.play(direction) else { continue };
            let new_tile = turn.next.board.cells()[turn.spawned];
            assert_eq!(sum(&turn.next.board), sum(&position.board) + new_tile.value());
            assert_eq!(turn.next.score, position.score + turn.points);
            assert_eq!(Some(turn.next), position.after(direction));

            let mut rebuilt = vec![0; size * size];
            rebuilt[turn.spawned] = new_tile.value();
            for travel in &turn.travels {
                assert_eq!(position.board.cells()[travel.from], travel.tile);
                rebuilt[travel.to] += travel.tile.value();
            }
            assert_eq!(rebuilt, turn.next.board.rows().concat());
            position = turn.next;
        }
    }
}

#[test]
fn new_tiles_land_evenly_and_one_in_ten_is_a_four() {
    let (mut per_cell, mut fours) = ([0; 16], 0);
    for seed in 0..30_000 {
        let position = Position { board: top_row(". . . 8"), ..Position::new(4, seed) };
        let turn = position.play(Left).unwrap();
        per_cell[turn.spawned] += 1;
        fours += i32::from(turn.next.board.cells()[turn.spawned] == Tile::FOUR);
    }
    assert_eq!(per_cell[0], 0);
    assert!(per_cell[1..].iter().all(|count| (1850..2150).contains(count)), "{per_cell:?}");
    assert!((2800..3200).contains(&fours), "{fours}");
}
