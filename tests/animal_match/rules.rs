//! Joining pairs, gravity, shuffles and the Journey.

use crate::boards::{board, census, marked, relaxed};
use quadcade::engine::library::Replay;
use quadcade::games::animal_match::rules::*;
use std::collections::BTreeSet;

/// Joins the two As, and checks both the board and the falls that are reported.
#[track_caller]
fn check_fall(gravity: Gravity, before: &str, after: &str) {
    let turn = relaxed(board(before), gravity).join(marked(before, "A")).unwrap();
    assert_eq!(turn.next.board, board(after));
    for cell in board(after).occupied() {
        let from = turn.falls.iter().find(|fall| fall.to == cell).map_or(cell, |fall| fall.from);
        assert_eq!(board(before).get(from), board(after).get(cell));
    }
}

fn journey_on(text: &str, journey: Journey) -> Position {
    Position::with_board(Size::Pocket, Mode::Journey(journey), board(text), 1)
}

#[test]
fn each_gravity_closes_the_gaps_its_own_way() {
    let before = "BBCCDD/EFAAGH/EFGHII";
    check_fall(Gravity::None, before, "BBCCDD/EF..GH/EFGHII");
    check_fall(Gravity::Down, before, "BB..DD/EFCCGH/EFGHII");
    check_fall(Gravity::Up, before, "BBCCDD/EFGHGH/EF..II");
    check_fall(Gravity::Left, before, "BBCCDD/EFGH../EFGHII");
    check_fall(Gravity::Right, before, "BBCCDD/..EFGH/EFGHII");
    check_fall(Gravity::Outward, "BACCAB", "BC..CB");
    check_fall(Gravity::Inward, "BACCAB", ".BCCB.");
    check_fall(Gravity::Down, "B/A/C/A/B/C", "././B/C/B/C");
}

#[test]
fn only_twins_with_a_path_can_be_joined() {
    let text = "ABC/BAC";
    let position = relaxed(board(text), Gravity::None);
    assert_eq!(position.join(marked(text, "AB")), None);
    assert_eq!(position.join(marked(text, "A")), None);
    assert_eq!(position.join(marked(text, "C")).unwrap().next.score, 150);
}

#[test]
fn a_dead_end_is_shuffled_over_the_same_cells() {
    let text = "ABC/BAC";
    let turn = relaxed(board(text), Gravity::None).join(marked(text, "C")).unwrap();
    let dead_end = board("AB./BA.");
    assert_eq!(turn.before_shuffle, Some(dead_end));
    assert_eq!(turn.next.board.occupied(), dead_end.occupied());
    assert_eq!(census(&turn.next.board), census(&dead_end));
    assert_eq!(turn.next.outcome(), None);
}

#[test]
fn a_journey_pays_for_shuffles_and_ends_without_one() {
    let text = "ABC/BAC";
    let with = |shuffles| journey_on(text, Journey { shuffles, ..Journey::start(Gravity::ALL) });
    let paid = with(1).join(marked(text, "C")).unwrap().next;
    assert_eq!((paid.journey().unwrap().shuffles, paid.outcome()), (0, None));
    let stuck = with(0).join(marked(text, "C")).unwrap().next;
    assert_eq!((stuck.outcome(), Guide::default().hint(&stuck)), (Some(Outcome::Stuck), None));
}

#[test]
fn a_journey_has_five_hints_to_spend() {
    let start = journey_on("AA", Journey::start(Gravity::ALL));
    let spent = std::iter::successors(Some(start), |position| position.after(Step::SpendHint));
    assert_eq!(spent.skip(1).count(), 5);
}

#[test]
fn a_journey_has_a_level_for_each_gravity_and_gains_a_hint_and_a_shuffle_at_each() {
    let mut position = Position::new(Size::Pocket, Mode::Journey(Journey::start(Gravity::ALL)), 3);
    let mut guide = Guide::default();
    let mut levels = Vec::new();
    loop {
        let journey = position.journey().unwrap();
        assert_eq!((journey.hints, journey.shuffles), (4 + journey.level, 4 + journey.level));
        assert_eq!(position.after(Step::NextLevel), None);
        levels.push((position.gravity().name(), journey.time_limit(Size::Pocket)));
        while let Some(pair) = guide.hint(&position) {
            position = position.after(Step::Join(pair)).unwrap();
        }
        let Some(next) = position.after(Step::NextLevel) else { break };
        assert_eq!((position.outcome(), next.score), (Some(Outcome::LevelCleared), position.score));
        position = next;
    }
    assert_eq!(position.outcome(), Some(Outcome::Won));
    let names = ["None", "Down", "Up", "Left", "Right", "Outward", "Inward"];
    assert_eq!(levels, Vec::from_iter(names.into_iter().zip([240, 227, 214, 200, 187, 174, 160])));
}

#[test]
fn a_journey_begun_on_a_turned_board_looks_the_same() {
    for (level, gravity) in (1..).zip(Gravity::ALL) {
        assert_eq!(
            Journey { level, ..Journey::start(Gravity::ALL.map(Gravity::turned_back)) }
                .gravity()
                .turned(),
            gravity
        );
    }
}

#[test]
fn every_animal_has_a_name_of_its_own() {
    let names: BTreeSet<&str> = (0..36).map(|index| Animal(index).name()).collect();
    assert!(names.len() == Animal::COUNT && !names.contains(""));
}

#[test]
fn a_board_is_written_as_it_is_read() {
    assert_eq!(board("A.Z/0.B").to_string(), "A.Z/0.B");
    for text in ["", "A/BB", "a", "é", &"A".repeat(25), &["A"; 13].join("/")] {
        assert_eq!(text.parse::<Board>(), Err(NotABoard));
    }
}
