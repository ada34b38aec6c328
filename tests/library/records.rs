use crate::player::{contents, entries, visit};
use crate::support::TestApp;
use quadcade::engine::geometry::Direction::{self, Left};
use quadcade::engine::input::Key;
use quadcade::engine::library::Replay;
use quadcade::games::animal_match::rules::{Gravity, Guide, Mode, Position, Size, Step};

const NEARLY_WON: &str =
    r#"{"grid":[[1024,1024,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]],"score":0,"won":false}"#;

#[test]
fn a_win_played_again_from_its_review_is_one_win() {
    let mut app = TestApp::with_saves("2048", &[("gameState", NEARLY_WON)]);
    app.key(Key::Arrow(Left));
    for _ in 0..3 {
        app.choose("Review").key(Key::Home).tap("Play from here");
        assert!(app.key(Key::Arrow(Left)).shows("You win!"));
    }
    assert_eq!([app.statistic("Games"), app.statistic("Wins")], ["1", "1"]);
}

#[test]
fn a_game_counts_once_when_it_ends() {
    for route in ["2048", "match"] {
        let mut app = TestApp::new(route);
        app.begin().play(9).begin().key(Key::Undo).play(3);
        assert_eq!(app.statistic("Games"), "0", "{route}");
        let score = app.finish().score();
        app.reload().begin().go_on_with("Today").reload();
        assert_eq!(app.statistic("Games"), "1", "{route}");
        assert!(app.statistic("Recent scores:").starts_with(&score.to_string()), "{route}");
    }
}

#[test]
fn a_match_of_pong_counts_once_however_often_it_is_looked_at() {
    let mut app = TestApp::new("pong");
    app.begin().finish().reload().go_on_with("Pong").reload();
    assert_eq!(app.statistic("Hard"), "0 won, 1 lost");
}

#[test]
fn a_result_stands_after_undo() {
    let mut app = TestApp::new("2048");
    let score = app.finish().score();
    for _ in 0..40 {
        app.key(Key::Undo);
    }
    let chart = app.play(1).begin().statistic("Recent scores:");
    assert_eq!(chart.trim(), format!("{score}."));
    assert_eq!(app.statistic("Best without undo or hints"), score.to_string());
}

#[test]
fn a_result_that_storage_missed_is_counted_at_the_next_visit() {
    let mut app = TestApp::new("2048");
    app.finish().host.values.borrow_mut().retain(|key, _| !key.contains(".results."));
    assert_eq!(app.reload().statistic("Games"), "1");
}

#[test]
fn last_score_is_this_boards_or_absent() {
    let mut app = TestApp::new("match");
    let score = app.begin().finish().score();
    assert_eq!(app.choose("Huge").after("Last score "), None);
    assert_eq!(app.begin().reload().after("Last score "), Some(score.to_string()));
}

#[test]
fn the_unaided_best_stops_at_the_first_undo_or_hint() {
    for help in [Key::Undo, Key::Char('?')] {
        let mut app = TestApp::new("2048");
        let unaided = app.play(20).score();
        let best = app.key(help).settle().reload().play(20).score();
        assert_eq!(app.statistic("Best score"), best.to_string());
        assert_eq!(app.statistic("Best without undo or hints"), unaided.to_string());
    }
}

#[test]
fn a_board_cleared_by_hints_sets_no_unaided_time() {
    let mut app = TestApp::new("match");
    let hinted = app.begin().finish().statistic("Best time");
    assert_eq!(app.statistic("Best time without undo or hints"), "–");

    app.follow("match?seed=7&board=pocket");
    let mut position = Position::new(Size::Pocket, Mode::Relaxed(Gravity::None), 7);
    let mut guide = Guide::default();
    while let Some(pair) = guide.hint(&position) {
        let number = |cell| position.board.cells().position(|other| other == cell).unwrap();
        app.step(2.0).join(pair.map(number));
        position = position.after(Step::Join(pair)).unwrap();
    }
    let unaided = app.statistic("Best time without undo or hints");
    assert!(unaided != "–" && unaided != hinted, "{unaided}");
    assert_eq!([app.statistic("Best time"), app.statistic("Wins")], [hinted, "2".to_owned()]);
}

#[test]
fn a_won_game_that_is_left_is_charted() {
    let mut app = TestApp::with_saves("2048", &[("gameState", NEARLY_WON)]);
    app.key(Key::Arrow(Left)).step(2.0).tap("New Game");
    assert_eq!(app.statistic("Recent scores:"), "2048.");
}

#[test]
fn a_second_try_at_a_deal_is_neither_unaided_nor_another_game() {
    let second_tries: [fn(&mut TestApp) -> &mut TestApp; 3] = [
        |app| app.tap("Try again"),
        |app| app.follow("2048?seed=7"),
        |app| app.choose("Review").key(Key::Home).tap("Play from here").tap("New Game"),
    ];
    for try_again in second_tries {
        let mut app = TestApp::new("2048?seed=7");
        let score = app.key(Key::Char('?')).settle().finish().score();
        assert_eq!(try_again(&mut app).score(), 0);
        assert_eq!(app.finish().score(), score);
        assert_eq!(app.statistic("Games"), "1");
        assert_eq!(app.statistic("Best without undo or hints"), "0");
    }
}

#[test]
fn autoplay_does_not_show_the_tiles_that_are_coming() {
    let mut app = TestApp::new("2048");
    let copy = app.play(1).choose("Fast").choose("Autoplay").wait(1.0).key(Key::Tab).position();
    let moves = entries(&contents(&app.host))[0]["moves"].as_str().unwrap().to_owned();
    app.tap("Back to my game");
    for letter in moves.chars() {
        app.key(Key::Arrow(Direction::ALL["lrud".find(letter).unwrap()]));
    }
    assert!(moves.len() > 10 && app.position() != copy);
}

#[test]
fn help_taken_while_storage_was_full_is_not_forgotten() {
    let mut app = TestApp::new("2048");
    let unaided = app.play(30).score();
    app.host.quota.set(Some(app.host.bytes_used() + 8));
    let position = app.key(Key::Char('?')).settle().play(20).position();
    app.host.quota.set(None);
    assert_eq!(app.reload().position(), position);
    assert!(!app.button("Undo").disabled, "the earlier moves are behind it");
    assert_eq!(app.finish().statistic("Best without undo or hints"), unaided.to_string());
}

#[test]
fn a_board_finished_on_two_devices_keeps_its_unaided_time() {
    let mut slow = TestApp::new("match?seed=7&board=pocket");
    let mut position = Position::new(Size::Pocket, Mode::Relaxed(Gravity::None), 7);
    let (mut guide, mut copy) = (Guide::default(), None);
    while let Some(pair) = guide.hint(&position) {
        if position.board.pairs_left() == 2 {
            copy = Some(slow.host.copy());
            slow.step(600.0);
        }
        slow.join(pair.map(|cell| position.board.cells().position(|it| it == cell).unwrap()));
        position = position.after(Step::Join(pair)).unwrap();
    }
    let unaided = slow.statistic("Best time without undo or hints");
    slow.import(&visit(copy.unwrap(), "match").finish().export());
    slow.export();
    assert_eq!(slow.statistic("Best time without undo or hints"), unaided);
    assert_ne!(slow.statistic("Best time"), unaided);
}
