use crate::support::{PHONE, TestApp};
use quadcade::engine::geometry::{Direction::*, vec2};
use quadcade::engine::input::{Event, Key, Phase};
use quadcade::engine::ui::Role;

fn cursor(app: &TestApp) -> usize {
    app.find("Moves made").unwrap().range.unwrap().0
}

fn finished_game() -> TestApp {
    let mut app = TestApp::new("2048");
    app.play_to_the_end();
    app
}

#[test]
fn a_finished_game_opens_on_its_first_costly_move_with_the_better_one() {
    let mut app = finished_game();
    app.tap("Review").settle();
    let mut marked = Vec::new();
    while !marked.contains(&cursor(&app)) {
        let arrow = app.labels(Role::Image).pop().unwrap();
        let advice = format!("Better: {}.", arrow.strip_prefix("Arrow: ").unwrap());
        assert!(app.last_announcement().ends_with(&advice), "{}", app.last_announcement());
        marked.push(cursor(&app));
        app.tap("Mistake");
    }
    assert!(marked.len() == 5 && marked.is_sorted(), "{marked:?}");
    assert_eq!(cursor(app.arrow(Down)), marked[4]);
}

#[test]
fn keys_the_scrubber_and_the_replay_all_visit_the_boards_that_were_played() {
    let mut app = TestApp::new("2048");
    let mut boards = vec![app.board()];
    boards.extend((0..10).map(|_| app.play_round(1).board()));
    app.resize(PHONE).choose("Review").settle();
    assert_eq!(app.focused_label(), "Moves made");
    assert_eq!(app.key(Key::Home).arrow(Right).tap("Next").board(), boards[2]);
    assert_eq!(app.key(Key::End).arrow(Left).tap("Back").board(), boards[8]);
    let chart = app.find("Moves made").unwrap().rect;
    assert_eq!(app.swipe(chart.center(), vec2(-500.0, 90.0)).board(), boards[0]);
    assert_eq!(app.tap_at(chart.center()).board(), boards[5]);
    assert_eq!(app.tap("Replay").wait(3.0).board(), boards[10]);
    assert_eq!(app.frame().wake, None);
    assert_eq!(app.key(Key::Tab).key(Key::Escape).board(), boards[10]);
    assert_eq!(app.focused_label(), "Game board");
}

#[test]
fn play_from_here_is_a_side_game_and_the_reviewed_one_is_kept() {
    let mut app = finished_game();
    let (end, saved) = (app.board(), app.host.get("gameState"));
    let chosen = app.tap("Review").settle().board();
    assert_eq!(app.tap("Play from here").reload().board(), chosen);
    assert_ne!(app.play_round(1).board(), chosen);
    assert_eq!(app.host.get("gameState"), saved);
    assert_eq!(app.tap("Back to my game").board(), end);
}

#[test]
fn a_long_analysis_shows_progress_and_can_be_cancelled_and_taken_up() {
    let mut app = TestApp::new("2048?seed=1&size=6");
    app.play_round(900).choose("Review");
    let says =
        |app: &TestApp, start| app.labels(Role::Text).iter().any(|text| text.starts_with(start));
    assert!(says(&app, "Analysing "));
    assert!(says(app.tap("Cancel").settle(), "Stopped at "));
    assert!(says(app.tap("Analyse").settle(), "Score "));
}

#[test]
fn playing_on_from_someone_elses_game_sets_no_record() {
    let mut app = TestApp::new(&finished_game().shared_link());
    app.settle().tap("Review").settle().tap("Play from here").play_to_the_end();
    assert_eq!((app.best(), app.statistic("Games")), (0, 0));
}

#[test]
fn there_is_nothing_to_review_before_the_first_move() {
    assert!(TestApp::new("2048").choose("Review").shows("There are no moves to review yet."));
}

#[test]
fn the_scrubber_lets_go_of_a_mouse_that_was_released_elsewhere() {
    let mut app = finished_game();
    let chart = app.tap("Review").settle().find("Moves made").unwrap().rect;
    let held = cursor(app.mouse(Phase::Down, chart.center()));
    app.send(Event::Left).send(Event::Returned);
    assert_eq!(cursor(app.mouse(Phase::Move, chart.corner())), held);
}
