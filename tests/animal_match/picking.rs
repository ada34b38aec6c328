//! Picking tiles, by pointer, keyboard and screen reader, and the states that picks lead through.

use crate::boards::all_pairs;
use crate::player::{Script, names, on_desktop};
use crate::support::TestApp;
use quadcade::engine::geometry::Direction::{self, *};
use quadcade::engine::input::{Event, Key, Phase};
use quadcade::engine::ui::Shape;
use quadcade::games::animal_match::rules::{Cell, Gravity, Pair, Step};

fn pair_where(script: &Script, twins: bool, joined: bool) -> Pair {
    let board = &script.position.board;
    let fits =
        |&pair: &Pair| (board.are_twins(pair), board.path(pair).is_some()) == (twins, joined);
    all_pairs(board).into_iter().find(fits).unwrap()
}

fn shows_a_path(app: &TestApp) -> bool {
    app.frame().shapes.iter().any(|shape| matches!(shape, Shape::Line { .. }))
}

fn walk_to(app: &mut TestApp, goal: Cell, key: fn(Direction) -> Key) {
    while app.cursor().column != goal.column {
        app.key(key(if app.cursor().column < goal.column { Right } else { Left }));
    }
    while app.cursor().row != goal.row {
        app.key(key(if app.cursor().row < goal.row { Down } else { Up }));
    }
}

#[test]
fn a_tile_is_selected_and_let_go_by_a_second_tap_or_escape() {
    let mut app = Script::relaxed(Gravity::None).open();
    let cell = Cell::new(2, 3);
    assert_eq!(app.selected(), None);
    assert_eq!(app.pick(cell).selected(), Some(cell));
    assert_eq!(app.last_announcement(), format!("Selected {}.", app.cell(cell).label));
    assert_eq!(app.pick(cell).selected(), None);
    assert_eq!(app.pick(cell).key(Key::Escape).selected(), None);
}

#[test]
fn a_pair_clears_at_once_and_its_path_shows_for_a_quarter_of_a_second() {
    let mut script = Script::relaxed(Gravity::None);
    let (mut app, pair) = (script.open(), script.any_pair());
    script.play(Step::Join(pair));
    assert_eq!(app.join(pair).cells(), names(&script.position.board));
    assert!(app.shows(&format!("Score {}", script.position.score)) && app.shows("Pairs left 39"));
    assert_eq!((app.selected(), app.sounds_played()), (None, 2));
    assert!(shows_a_path(&app) && shows_a_path(app.wait(0.2)) && !shows_a_path(app.wait(0.05)));
}

#[test]
fn another_animal_shakes_and_becomes_the_selection() {
    let script = Script::relaxed(Gravity::None);
    let (mut app, pair) = (script.open(), pair_where(&script, false, true));
    assert_eq!(app.join(pair).selected(), Some(pair[1]));
    assert_eq!(app.cells(), names(&script.position.board));
    assert!(app.wait(0.15).is_animating() && app.shows("Score 0"));
}

#[test]
fn twins_with_no_path_say_why() {
    let script = Script::relaxed(Gravity::None);
    let mut app = script.open();
    app.join(pair_where(&script, true, false));
    assert!(app.shows("No path with two turns or fewer joins them.") && app.shows("Pairs left 40"));
    assert!(!app.pick(Cell::new(4, 4)).shows("No path with two turns or fewer joins them."));
}

#[test]
fn a_vanishing_tile_is_ignored_and_the_next_pair_works() {
    for gravity in Gravity::ALL {
        let mut script = Script::relaxed(gravity);
        let (mut app, first) = (script.open(), script.any_pair());
        script.play(Step::Join(first));
        assert_eq!(app.join(first).wait(0.1).pick(first[1]).selected(), None);
        let mut pairs = (0..).filter_map(|variation| script.position.board.any_pair(variation));
        let second = pairs.find(|pair| !pair.iter().any(|cell| first.contains(cell))).unwrap();
        assert!(app.join(second).shows("Pairs left 38"), "{gravity:?}");
    }
}

#[test]
fn a_hundred_hints_during_an_animation_are_legal_and_change_nothing() {
    let mut script = Script::relaxed(Gravity::Down);
    let (mut app, pair) = (script.open(), script.any_pair());
    script.play(Step::Join(pair));
    app.join(pair);
    for _ in 0..100 {
        assert!(script.position.join(app.step(0.002).hint()).is_some());
    }
    assert_eq!(app.cells(), names(&script.position.board));
}

#[test]
fn a_hint_names_its_pair_on_the_screen_and_aloud() {
    let mut app = Script::relaxed(Gravity::None).open();
    let [first, second] = app.tap("Hint").hint();
    let place = |cell: Cell| format!("row {} column {}", cell.row + 1, cell.column + 1);
    let words = format!("Hint: {}, {} and {}", app.cell(first).label, place(first), place(second));
    assert!(app.shows(&words) && app.last_announcement() == words);
    assert!(!app.join([first, second]).shows(&words));
}

#[test]
fn a_dead_end_shows_shuffling_for_400_ms_with_or_without_motion() {
    let (script, pair) = Script::before_dead_end();
    for still in [false, true] {
        let mut app = script.open();
        app.change_screen(|screen| screen.prefers_reduced_motion = still).join(pair);
        assert_eq!(app.cells(), names(&script.position.join(pair).unwrap().next.board));
        assert!(app.wait(0.38).shows("Shuffling...") && app.selected().is_none());
        assert!(!app.wait(0.04).shows("Shuffling..."));
    }
}

#[test]
fn a_pick_does_not_wait_for_a_shuffle() {
    let (mut script, pair) = Script::before_dead_end();
    let mut app = script.open();
    script.play(Step::Join(pair));
    let cell = script.position.board.occupied().into_iter().find(|cell| !pair.contains(cell));
    assert_eq!(app.join(pair).pick(cell.unwrap()).selected(), cell);
    assert!(!app.shows("Shuffling..."));
}

#[test]
fn a_whole_board_is_cleared_by_keys_alone_with_no_time_between_them() {
    let mut app = on_desktop();
    app.choose("Down").key(Key::Tab);
    for (turn, key) in [Key::Arrow, Key::Wasd, Key::Hjkl].into_iter().cycle().take(80).enumerate() {
        for cell in app.hint() {
            walk_to(&mut app, cell, key);
            app.key(if turn % 2 == 0 { Key::Enter } else { Key::Space });
        }
    }
    assert_eq!((app.dialog().as_deref(), app.focused_label()), (Some("You win!"), "Play Again"));
    assert_eq!(app.key(Key::Enter).focused_label(), "Game board");
    assert!(app.shows("Pairs left 80"));
}

#[test]
fn the_cursor_stops_at_the_edges_and_can_jump() {
    let mut app = Script::relaxed(Gravity::None).open();
    assert_eq!(app.key(Key::Arrow(Left)).key(Key::Arrow(Up)).cursor(), Cell::new(0, 0));
    assert_eq!(app.key(Key::End).key(Key::Arrow(Right)).cursor(), Cell::new(7, 0));
    let start = app.key(Key::Home).cursor();
    let twins: Vec<Cell> = (0..4).map(|_| app.key(Key::Char('n')).cursor()).collect();
    assert!(twins.iter().all(|&twin| app.cell(twin).label == app.cell(start).label));
    assert_eq!(twins.iter().position(|&twin| twin == start), Some(3));
}

#[test]
fn a_held_key_picks_once() {
    let mut app = Script::relaxed(Gravity::None).open();
    app.key_down(Key::Space).send(Event::KeyDown { key: Key::Space, repeat: true });
    assert_eq!(app.selected(), Some(Cell::new(0, 0)));
}

#[test]
fn a_mouse_and_a_screen_reader_can_each_pick_a_cell() {
    let script = Script::relaxed(Gravity::None);
    let (mut app, [first, second]) = (script.open(), script.any_pair());
    let (point, id) = (app.cell(first).rect.center(), app.cell(second).id);
    app.mouse(Phase::Down, point).mouse(Phase::Up, point).send(Event::Activated(id));
    assert!(app.shows("Pairs left 39") && app.last_announcement().ends_with("Pairs left: 39."));
}

#[test]
fn undo_and_redo_retrace_a_game_through_its_shuffle() {
    let (script, pair) = Script::before_dead_end();
    let mut app = script.open();
    let (before, after) = (app.cells(), app.join(pair).cells());
    assert_eq!(app.tap("Undo").cells(), before);
    assert!(app.shows(&format!("Score {}", script.position.score)));
    assert_eq!(app.key(Key::Redo).cells(), after);
    assert!(app.shows("Shuffling...") && app.button("Redo").disabled);
    while !app.button("Undo").disabled {
        app.key(Key::Undo);
    }
    assert!(app.shows("Score 0") && app.shows("Pairs left 40"));
}
