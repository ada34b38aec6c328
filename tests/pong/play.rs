use crate::support::{FRAME_SECONDS, PHONE, TestApp};
use crate::{nearly_won, rally};
use quadcade::engine::geometry::{Direction::*, Vec2, vec2};
use quadcade::engine::host::Effect;
use quadcade::engine::input::{Event, Key::*, Phase};

/// The point on the screen that is this share of the way across and down the court.
fn across(app: &TestApp, x: f32, y: f32) -> Vec2 {
    app.court().corner() + app.court().size() * vec2(x, y)
}

#[test]
fn each_player_has_a_pair_of_keys() {
    let mut app = TestApp::two_players();
    assert_eq!(app.key_down(Wasd(Up)).key_down(Arrow(Down)).wait(0.25).paddles(), [-100, 100]);
    assert_eq!(app.key_down(Wasd(Left)).key_down(Arrow(Right)).wait(0.25).paddles(), [-100, 100]);
}

#[test]
fn alone_either_pair_moves_your_paddle_and_no_faster_together() {
    let mut app = TestApp::solo();
    assert_eq!(app.key_down(Arrow(Down)).wait(0.25).paddles(), [100, 0]);
    assert_eq!(app.key_down(Wasd(Up)).key_down(Arrow(Up)).wait(0.25).paddles(), [0, 0]);
}

#[test]
fn the_later_of_two_keys_rules_until_it_is_released() {
    let mut app = TestApp::solo();
    app.key_down(Wasd(Up)).key_down(Wasd(Down)).wait(0.25);
    assert_eq!(app.send(Event::KeyUp(Wasd(Down))).wait(0.1).paddles(), [60, 0]);
}

#[test]
fn a_paddle_answers_in_the_first_frame() {
    for rate in [60.0, 120.0, 144.0] {
        let mut app = TestApp::solo();
        for _ in 0..10 {
            let before = app.step(0.05).drawn()[0].y;
            assert!(app.key_down(Wasd(Down)).step(1.0 / rate).drawn()[0].y > before, "{rate} Hz");
            app.send(Event::KeyUp(Wasd(Down)));
        }
    }
}

#[test]
fn a_tap_shorter_than_a_tick_still_moves_the_paddle() {
    let mut app = TestApp::solo();
    assert_eq!(app.key(Wasd(Down)).wait(0.25).paddles(), [2, 0]);
    assert_eq!(app.tap_at(across(&app, 0.1, 0.1)).wait(0.25).paddles(), [0, 0]);
}

#[test]
fn a_drag_leads_the_paddle_at_no_more_than_paddle_speed() {
    let mut app = TestApp::solo();
    assert_eq!(app.mouse(Phase::Move, across(&app, 0.2, 0.9)).wait(0.1).paddles(), [0, 0]);
    app.mouse(Phase::Down, across(&app, 0.2, 0.5));
    app.mouse(Phase::Move, across(&app, 0.2, 0.9));
    assert_eq!(app.wait(0.25).paddles(), [100, 0]);
}

#[test]
fn two_fingers_keep_their_own_paddles_on_an_upright_court() {
    let mut app = TestApp::two_players();
    app.resize(PHONE);
    assert!(app.drawn()[0].y > app.drawn()[1].y, "player 1 is at the bottom");
    app.finger(7, Phase::Down, across(&app, 0.5, 0.9));
    app.finger(8, Phase::Down, across(&app, 0.5, 0.1));
    app.finger(7, Phase::Move, across(&app, 0.25, 0.4));
    app.finger(8, Phase::Move, across(&app, 0.75, 0.6));
    assert!((app.wait(0.5).drawn()[0].x - across(&app, 0.25, 0.0).x).abs() < 0.01);
    app.finger(7, Phase::Cancel, Vec2::ZERO);
    app.finger(8, Phase::Move, across(&app, 0.6, 0.1));
    assert_eq!(app.wait(0.5).paddles(), [-150, 60]);
}

#[test]
fn left_and_right_steer_on_an_upright_court() {
    let mut app = TestApp::two_players();
    let middle = app.resize(PHONE).court().center().x;
    let drawn = app.key_down(Wasd(Left)).key_down(Arrow(Right)).wait(0.25).drawn();
    assert!(drawn[0].x < middle - 50.0 && drawn[1].x > middle + 50.0);
}

#[test]
fn the_ball_moves_evenly_at_any_refresh_rate() {
    for rate in [60.0, 120.0, 144.0, 165.0] {
        let mut app = TestApp::paused_at(&rally([0, 0], (-300.0, 0.0), (600.0, 0.0)));
        let scale = app.tap("Resume").step(0.02).court().width / 800.0;
        let places: Vec<f32> = (0..50).map(|_| app.step(1.0 / rate).drawn()[2].x / scale).collect();
        for pair in places.windows(2) {
            assert!(
                (pair[1] - pair[0] - 600.0 / rate as f32).abs() < 0.01,
                "{pair:?} at {rate} Hz"
            );
        }
    }
}

#[test]
fn a_frame_of_500_ms_simulates_100() {
    assert_eq!(TestApp::solo().key_down(Wasd(Down)).step(0.5).paddles(), [40, 0]);
}

#[test]
fn the_same_inputs_give_the_same_match_at_30_60_and_144_hz() {
    let [slow, usual, fast] = [30, 60, 144].map(|rate| {
        let mut app = TestApp::solo();
        for half_second in 0..60 {
            let key = [Wasd(Up), Wasd(Down), Space][half_second * half_second % 7 % 3];
            app.key_down(key);
            (0..rate / 2).for_each(|_| _ = app.step(1.0 / f64::from(rate)));
            app.send(Event::KeyUp(key));
        }
        app.snapshot()
    });
    assert_ne!(slow, TestApp::solo().snapshot());
    assert_eq!((&slow, &fast), (&usual, &usual));
}

#[test]
fn play_pauses_by_key_button_menu_or_leaving() {
    let ways: [fn(&mut TestApp) -> &mut TestApp; 6] = [
        |app| app.key(Char('p')),
        |app| app.key(Escape),
        |app| app.tap("Pause"),
        |app| app.tap("Menu").tap("Close"),
        |app| app.send(Event::Left).send(Event::Returned),
        |app| app.tap("2048").tap("Pong"),
    ];
    for pause in ways {
        let mut app = TestApp::solo();
        let before = app.wait(2.0).snapshot();
        assert_eq!(pause(&mut app).wait(5.0).heading(), "PAUSED");
        assert_eq!(app.focused_label(), "Resume");
        assert_eq!(app.tap("Resume").snapshot(), before);
    }
}

#[test]
fn a_key_released_in_another_window_does_not_stick() {
    let mut app = TestApp::solo();
    app.key_down(Wasd(Up)).wait(0.25).send(Event::Left).send(Event::Returned);
    assert_eq!(app.heading(), "PAUSED");
    assert_eq!(app.key(Enter).wait(0.5).paddles(), [-100, 0]);
}

#[test]
fn a_point_is_heard_announced_and_saved() {
    let mut app = TestApp::paused_at(&rally([2, 2], (250.0, 250.0), (400.0, 30.0)));
    app.tap("Resume").effects.clear();
    assert_eq!(app.wait(0.5).announcements(), ["Player 1 3, AI 2"]);
    assert_eq!((app.sounds_played(), &app.entry()["state"]["leftScore"]), (1, &3.into()));
}

#[test]
fn a_faster_ball_makes_a_higher_note() {
    let cycles = |speed: f32| {
        let mut app = TestApp::paused_at(&rally([0, 0], (-340.0, 0.0), (-speed, 0.0)));
        let Some(Effect::Play(samples)) = app.tap("Resume").wait(0.1).effects.pop() else {
            panic!()
        };
        samples.windows(2).filter(|pair| pair[0] <= 0.0 && pair[1] > 0.0).count()
    };
    assert!(cycles(220.0) < cycles(400.0) && cycles(400.0) < cycles(800.0));
}

#[test]
fn a_point_brings_sparks_and_a_shake_unless_motion_is_reduced() {
    for reduced in [false, true] {
        let mut app = TestApp::paused_at(&rally([0, 0], (380.0, 250.0), (400.0, 30.0)));
        app.change_screen(|screen| screen.prefers_reduced_motion = reduced).tap("Resume");
        let at_rest = app.drawn()[0];
        assert_eq!(app.wait(0.03).streaks() == 0, reduced, "a trail");
        assert_eq!(app.wait(0.1).streaks() < 40, reduced, "sparks");
        assert_eq!(app.drawn()[0] == at_rest, reduced, "a shake");
        assert_eq!((app.wait(0.8).streaks(), app.drawn()[0]), (0, at_rest));
    }
}

#[test]
fn the_winning_point_is_replayed_slowly_behind_the_result() {
    let mut app = TestApp::paused_at(&nearly_won());
    let mut ball_path = |frames| -> Vec<f32> {
        if app.shows("Resume") {
            app.tap("Resume");
        }
        let mut path: Vec<_> =
            (0..frames).filter_map(|_| Some(app.step(FRAME_SECONDS).drawn().get(2)?.x)).collect();
        path.dedup();
        path
    };
    let (live, replayed) = (ball_path(30), ball_path(600));
    assert!(replayed.is_sorted() && replayed[0] < live[0] && replayed.last() >= live.last());
    assert!(replayed.len() > 2 * live.len(), "{} frames and {}", replayed.len(), live.len());
}

#[test]
fn there_is_no_replay_under_reduced_motion() {
    let mut app = TestApp::paused_at(&nearly_won());
    assert!(app.reduce_motion().tap("Resume").wait(0.5).shows("Play Again"));
    assert_eq!(app.frame().wake, None);
}

#[test]
fn a_seed_decides_the_next_match_and_never_costs_the_present_one() {
    let seeded = TestApp::solo().snapshot();
    let mut app = TestApp::paused_at(&nearly_won());
    let present = app.entry();
    assert_eq!(app.send(Event::Link("pong?seed=1".into())).entry(), present);
    app.tap("Main Menu").tap("Play").tap("Solo vs AI").tap("Medium");
    assert!(app.is_playing());
    assert_eq!(app.snapshot(), seeded);
    assert!(TestApp::new("pong?seed=x").shows("That link is broken or incomplete."));
}
