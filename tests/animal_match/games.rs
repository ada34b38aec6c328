//! Whole games: the clock, pausing, winning, losing and the Journey.

use crate::player::{Script, first_visit, names, on_desktop};
use crate::support::{PHONE, TestApp};
use quadcade::engine::geometry::{Direction, vec2};
use quadcade::engine::host::Host;
use quadcade::engine::input::{Event, Key};
use quadcade::engine::rng::Rng;
use quadcade::engine::ui::Role;
use quadcade::games::animal_match::rules::{Cell, Gravity, Journey, Mode, Outcome, Step};

#[test]
fn the_clock_counts_real_time_and_asks_for_one_frame_a_second() {
    let mut app = on_desktop();
    for second in 1..=5 {
        let wait = app.frame().wake.unwrap() - app.host.now();
        assert!(app.step(wait).shows(&format!("Time 0:0{second}")));
    }
    assert!(app.step(3600.0).shows("Time 60:05"));
}

#[test]
fn the_clock_stops_while_the_game_is_paused_hidden_or_left() {
    type Action = fn(&mut TestApp) -> &mut TestApp;
    let breaks: [(Action, Action); 4] = [
        (|app| app.tap("Pause"), |app| app.tap("Resume")),
        (|app| app.send(Event::Left), |app| app.send(Event::Returned)),
        (|app| app.tap("Menu"), |app| app.tap("Close")),
        (|app| app.tap("2048"), |app| app.tap("Match")),
    ];
    for (leave, come_back) in breaks {
        let mut app = on_desktop();
        assert_eq!(leave(app.step(3.5)).step(100.0).frame().wake, None);
        assert!(come_back(&mut app).shows("Time 0:03") && app.step(1.0).shows("Time 0:04"));
    }
}

#[test]
fn a_journey_waits_hidden_for_a_player_who_has_been_away() {
    let breaks: [fn(&mut TestApp) -> &mut TestApp; 5] = [
        |app| app.send(Event::Left),
        |app| app.key(Key::Char('?')).reload(),
        |app| app.tap("2048").tap("Match"),
        |app| app.choose("Relaxed").choose("Journey"),
        |app| app.tap("New Game").reload(),
    ];
    for take_break in breaks {
        let mut app = Script::journey().open();
        app.key(Key::Char('?')).step(3.5);
        assert_eq!(take_break(&mut app).step(999.0).dialog().as_deref(), Some("Paused"));
        assert!(app.tap("Resume").step(1.0).shows("Time left 3:56"));
    }
}

#[test]
fn a_pause_hides_the_board_and_takes_no_picks() {
    let mut app = Script::relaxed(Gravity::None).open();
    let (cells, corner) = (app.cells(), app.cell(Cell::new(0, 0)).rect.center());
    app.key(Key::Enter).key(Key::Char('p')).tap_at(corner).key(Key::Char('?'));
    assert_eq!(
        (app.dialog().as_deref(), app.cells().len(), app.pictures()),
        (Some("Paused"), 0, 0)
    );
    assert_eq!(app.key(Key::Char('p')).cells(), cells);
    assert_eq!((app.selected(), app.focused_label()), (None, "Game board"));
}

#[test]
fn a_win_shows_the_score_and_time_and_sets_the_records() {
    let mut script = Script::relaxed(Gravity::None).nearly_clear(1);
    let (mut app, pair) = (script.open(), script.any_pair());
    script.play(Step::Join(pair));
    let score = script.position.score;
    app.step(65.0).join(pair).settle().step(10.0).key(Key::Undo);
    assert_eq!((app.dialog().as_deref(), app.frame().wake), (Some("You win!"), None));
    assert!(app.shows(&format!("Score {score} · Pairs 40 · Time 1:05")));

    app.tap("Play Again").reload();
    for label in [&format!("Last score {score}"), &format!("Best {score}"), "Score 0", "Time 0:00"]
    {
        assert!(app.shows(label), "{label}");
    }
    assert!(app.tap("Menu").tap("Statistics").shows(&format!("Pocket, Relaxed {score} · 1:05")));
}

#[test]
fn undo_brings_back_a_game_lost_to_new_game_or_a_change_of_gravity() {
    let mut app = on_desktop();
    let cells = app.take_hint().cells();
    app.tap("New Game").tap("New Game").choose("Inward").reload();
    assert!(app.shows("Classic · Relaxed · Gravity inward") && app.shows("Score 0"));
    assert_eq!(app.tap("Undo").cells(), cells);
    assert!(app.shows("Classic · Relaxed"));
}

#[test]
fn a_journey_is_over_when_its_time_runs_out() {
    let mut app = Script::journey().open();
    assert!(app.shows("Time left 4:00") && !app.shows("Undo"));
    assert!(app.step(239.5).pick(Cell::new(0, 0)).shows("Time left 0:01"));
    assert!(app.announcements().contains(&"Time is running out."));
    assert_eq!(app.step(0.6).dialog().as_deref(), Some("Game over!"));
    assert!(app.reload().shows("Out of time.") && app.shows("Time left 0:00"));
    assert!(app.settle().tap("Play Again").shows("Time left 4:00"));
}

#[test]
fn a_pair_picked_after_the_time_limit_does_not_count() {
    let script = Script::journey();
    let (mut app, [first, second]) = (script.open(), script.any_pair());
    app.pick(first).host.pass(241.0);
    assert!(app.pick(second).shows("Game over!") && app.shows("Score 0"));
}

#[test]
fn a_journey_is_over_at_a_dead_end_with_no_shuffle() {
    let mode = Mode::Journey(Journey::start(Gravity::ALL));
    let (script, pair) =
        Script::just_before(mode, |turn| turn.next.outcome() == Some(Outcome::Stuck));
    let mut app = script.open();
    assert!(app.shows("Shuffles 0"));
    assert_eq!(app.join(pair).dialog().as_deref(), Some("Game over!"));
    assert!(app.labels(Role::Text).iter().any(|label| label.starts_with("No shuffles left")));
}

#[test]
fn a_journey_spends_one_hint_for_each_pair_shown() {
    let mut app = Script::journey().open();
    assert!(app.tap("Hint").tap("Hint").shows("Hints 4"));
    for _ in 0..5 {
        app.take_hint();
    }
    assert!(app.reload().resumed().shows("Hints 0") && app.button("Hint").disabled);
    assert!(app.key(Key::Char('?')).key(Key::Undo).shows("No hints left."));
    assert!(app.shows("Pairs left 35"));
}

#[test]
fn a_hint_that_was_paid_for_is_still_free_after_a_reload() {
    let mut app = Script::journey().open();
    for _ in 0..4 {
        app.take_hint();
    }
    app.tap("Hint").reload().resumed().tap("Hint");
    assert!(app.shows("Hints 0") && app.last_announcement().starts_with("Hint:"));
}

#[test]
fn a_cleared_level_waits_and_then_starts_the_next_with_a_full_clock() {
    let script = Script::journey().nearly_clear(1);
    let mut app = script.open();
    app.step(50.3).join(script.any_pair()).step(500.0);
    assert_eq!(app.tap("New Game").key(Key::Escape).dialog().as_deref(), Some("Level cleared!"));
    app.tap("New Game").reload().settle().tap("Next level").reload();
    assert_eq!(app.dialog(), None);
    for label in ["Level 2 of 7 · Gravity down", "Time left 3:47", "Hints 6", "Shuffles 6"] {
        assert!(app.shows(label), "{label}");
    }
}

#[test]
fn the_last_level_wins_the_journey() {
    let script = Script::journey().nearly_clear(7);
    assert_eq!(script.open().join(script.any_pair()).dialog().as_deref(), Some("You win!"));
}

#[test]
fn abandoning_a_journey_asks_first() {
    let mut app = Script::journey().open();
    let cells = app.take_hint().cells();
    assert_eq!(app.tap("New Game").dialog().as_deref(), Some("Leave this Journey?"));
    assert_eq!(app.step(999.0).key(Key::Enter).cells(), cells);
    assert!(app.choose("New Game").tap("New Journey").shows("Pairs left 40"));
}

#[test]
fn turning_the_phone_turns_the_board_and_keeps_the_game() {
    let script = Script::relaxed(Gravity::Down);
    let mut app = script.open();
    app.pick(Cell::new(0, 0)).resize(vec2(PHONE.y, PHONE.x));
    assert_eq!((app.shape(), app.selected()), ((10, 8), Some(Cell::new(9, 0))));
    assert!(app.shows("Pocket · Relaxed · Gravity left"));
    assert_eq!(app.key(Key::Arrow(Direction::Down)).cursor(), Cell::new(9, 1));
    assert_eq!(app.resize(PHONE).cells(), names(&script.position.board));
    assert!(app.resize(vec2(PHONE.y, PHONE.x)).key(Key::Escape).take_hint().shows("Pairs left 39"));
}

#[test]
fn a_hint_is_reworded_when_the_phone_turns() {
    let mut app = Script::relaxed(Gravity::None).open();
    app.tap("Hint").resize(vec2(PHONE.y, PHONE.x));
    let texts = app.labels(Role::Text);
    assert!(texts.contains(&app.tap("Hint").last_announcement().to_owned()));
}

#[test]
fn on_a_turned_board_down_is_still_down() {
    let mut app = Script::relaxed(Gravity::None).open();
    app.resize(vec2(PHONE.y, PHONE.x)).choose("Down");
    for _ in 0..10 {
        let cells = app.take_hint().cells();
        assert!((10..80).all(|below| cells[below] != "empty" || cells[below - 10] == "empty"));
    }
}

/// The game itself asserts that each change of state is a valid one.
#[test]
fn random_input_makes_only_valid_transitions() {
    let keys =
        [Key::Undo, Key::Redo, Key::Enter, Key::Escape, Key::Tab, Key::Char('p'), Key::Char('m')];
    let mut dialogs = std::collections::BTreeSet::new();
    for seed in 0..12 {
        let mut rng = Rng::new(seed);
        let script = if seed % 2 == 0 { Script::journey() } else { Script::relaxed(Gravity::Up) };
        let mut app = script.nearly_clear(1).open();
        for _ in 0..400 {
            let role = [Role::Button, Role::Cell, Role::Cell][rng.below(3)];
            let nodes = app.frame().nodes.iter();
            let targets: Vec<_> =
                nodes.filter(|node| node.role == role && node.label != "empty").collect();
            let target = targets.get(rng.below(targets.len())).map(|node| node.rect.center());
            match (rng.below(8), target) {
                (0, _) => app.key(keys[rng.below(keys.len())]),
                (1, _) => app.step([0.1, 1.0, 150.0][rng.below(3)]),
                (2, _) => app.send(Event::Link("match".to_owned())),
                (_, Some(point)) => app.tap_at(point),
                (_, None) => app.reload(),
            };
            dialogs.extend(app.dialog());
        }
    }
    for dialog in ["Paused", "You win!", "Game over!", "Level cleared!", "Leave this Journey?"] {
        assert!(dialogs.contains(dialog), "{dialog}");
    }
}

#[test]
fn a_win_by_hints_says_so_and_leaves_the_unaided_records_alone() {
    let mut app = first_visit(PHONE);
    while app.dialog().is_none() {
        app.take_hint();
    }
    assert!(app.step(1.0).shows("Counts as played with help."));
    app.tap("Menu").tap("Statistics");
    assert!(app.shows("Best time without undo or hints –") && !app.shows("Best time –"));
}
