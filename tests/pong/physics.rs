use crate::reference::play;
use quadcade::engine::geometry::Vec2;
use quadcade::engine::rng::Rng;
use quadcade::games::pong::rules::{ImpactKind::*, Intent::*, Side::*, *};

/// A match with the ball in play and both paddles in the middle.
pub fn flying(position: (f32, f32), velocity: (f32, f32)) -> Match {
    let ball = Ball { position: position.into(), velocity: velocity.into(), bounces: 0 };
    Match { ball, serve_in: 0, ..Match::new(1) }
}

/// What the ball meets while the right player holds `intent`.
fn run(game: &mut Match, ticks: u16, intent: Intent) -> Vec<ImpactKind> {
    (0..ticks).filter_map(|_| game.tick([Stay, intent])).map(|impact| impact.kind).collect()
}

fn degrees(ball: Ball) -> f32 {
    ball.velocity.y.atan2(ball.velocity.x.abs()).to_degrees()
}

#[track_caller]
fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not near {expected}");
}

#[track_caller]
fn assert_nothing_overlaps(game: &Match) {
    assert!(game.ball.position.y.abs() <= 292.0, "in a wall: {game:?}");
    for paddle in game.paddles {
        assert!(paddle.y.abs() <= 260.0, "off the court: {game:?}");
        let gap = (game.ball.position - paddle.center()).abs() - Paddle::SIZE / 2.0;
        assert!(gap.max(Vec2::ZERO).length() > 7.9, "in a paddle: {game:?}");
    }
}

fn any_intent(rng: &mut Rng) -> Intent {
    [Stay, Up, Down, Reach(rng.between(-400.0, 400.0))][rng.below(4)]
}

#[test]
fn a_ball_at_5000_units_a_second_bounces_once() {
    for start in 200..240 {
        let mut game = flying((start as f32, 10.0), (5000.0, 0.0));
        assert_eq!(run(&mut game, 60, Stay), [Hit(Right)]);
        assert_eq!(game.score, [0, 0]);
    }
}

#[test]
fn the_corner_of_a_moving_paddle_gives_one_hit_and_one_speed_up() {
    for x in 350..368 {
        let mut game = flying((x as f32, 50.0), (220.0, 0.0));
        let mut impacts = Vec::new();
        for _ in 0..120 {
            impacts.extend(run(&mut game, 1, Down));
            assert_nothing_overlaps(&game);
        }
        impacts.retain(|&kind| kind != Wall);
        assert_eq!(impacts, [Hit(Right)], "from {x}");
        assert_near(game.ball.speed(), 238.0, 0.01);
        assert!(game.ball.position.x < 350.0, "lodged from {x}");
    }
}

#[test]
fn a_ball_that_is_past_the_paddle_is_lost_even_if_pinned_to_the_wall() {
    let mut game = flying((372.0, 290.0), (110.0, 190.0));
    game.paddles[1].y = 240.0;
    while game.serve_in == 0 {
        assert_ne!(run(&mut game, 1, Down), [Hit(Right)]);
        assert_nothing_overlaps(&game);
    }
    assert_eq!(game.score, [1, 0]);
}

#[test]
fn a_ball_inside_a_wall_is_back_next_tick_and_moving_away() {
    for wall in [-1.0, 1.0] {
        for climb in [-100.0, 100.0] {
            let mut game = flying((0.0, 295.0 * wall), (200.0, climb));
            run(&mut game, 1, Stay);
            assert!(game.ball.position.y.abs() < 292.0);
            assert_eq!(game.ball.velocity.y, -100.0 * wall);
        }
    }
}

#[test]
fn where_the_ball_meets_the_paddle_sets_its_angle() {
    let angle = |y, intent| {
        let mut game = flying((355.9, y), (220.0, 0.0));
        assert_eq!(run(&mut game, 1, intent), [Hit(Right)]);
        degrees(game.ball)
    };
    assert_near(angle(48.0, Stay), 60.0, 0.1);
    assert_near(angle(-48.0, Up), -60.0, 0.1);
    assert_near(angle(24.0, Stay), 32.0, 1.0);
    assert_near(angle(24.0, Down), 39.0, 1.0);
    assert_near(angle(24.0, Up), 25.0, 1.0);
    assert_near(angle(0.0, Stay).abs(), 4.6, 0.1);
}

#[test]
fn each_hit_adds_18_up_to_the_cap() {
    let mut game = Match::new(3);
    while game.rally < 50 {
        game.tick(game.paddles.map(|paddle| Reach(game.ball.forecast(paddle.strike_line()).0)));
        assert_near(game.ball.speed(), (220.0 + 18.0 * game.rally as f32).min(850.0), 0.01);
        assert_eq!(game.score, [0, 0]);
    }
}

#[test]
fn a_paddle_moves_400_units_a_second_however_it_is_asked() {
    for (intent, y) in [(Up, -200.0), (Down, 200.0), (Reach(1e9), 200.0), (Reach(-30.0), -30.0)] {
        let mut game = Match::new(1);
        run(&mut game, 120, intent);
        assert_near(game.paddle(Right).y, y, 0.01);
    }
}

#[test]
fn after_a_pause_the_loser_is_served_at_a_varied_angle() {
    let mut angles = Vec::new();
    for seed in 0..50 {
        let mut game = Match { rng: Rng::new(seed), ..flying((399.5, 200.0), (220.0, 0.0)) };
        assert_eq!(run(&mut game, 1 + SERVE_PAUSE, Stay), [Point(Left)]);
        assert_eq!(game.ball.position, Vec2::ZERO);
        run(&mut game, 1, Stay);
        assert!(game.ball.position.x > 0.0);
        angles.push(degrees(game.ball));
    }
    assert!(angles.iter().all(|angle| (9.0..36.0).contains(&angle.abs())));
    assert!(angles.iter().any(|&angle| angle < -25.0) && angles.iter().any(|&angle| angle > 25.0));
}

#[test]
fn the_seventh_point_ends_the_match() {
    let mut game = Match { score: [6, 6], ..flying((-399.5, 200.0), (-220.0, 0.0)) };
    assert_eq!(run(&mut game, 5000, Down), [Point(Right)]);
    assert_eq!((game.score, game.winner()), ([6, 7], Some(Right)));
}

#[test]
fn no_ball_passes_through_a_paddle_or_a_wall() {
    let mut rng = Rng::new(5);
    let mut returned = 0;
    for _ in 0..20_000 {
        let velocity = Vec2::from_angle(rng.between(-1.05, 1.05)) * rng.between(220.0, 5000.0);
        let mut game =
            flying((rng.between(300.0, 355.0), rng.between(-292.0, 292.0)), velocity.into());
        game.paddles[1].y = (game.ball.position.y + rng.between(-90.0, 90.0)).clamp(-260.0, 260.0);
        let (landing, _) = game.ball.forecast(356.0);
        let intent = any_intent(&mut rng);
        while game.serve_in == 0 && game.ball.position.x > 290.0 {
            let before = game;
            run(&mut game, 1, intent);
            assert_nothing_overlaps(&game);
            if before.ball.position.x < 356.0 && game.ball.position.x > 356.0 && game.rally == 0 {
                assert!((landing - before.paddles[1].y).abs() > 46.0, "went through: {before:?}");
            }
        }
        assert_eq!(game.rally + u32::from(game.score[0]), 1, "one hit or one point: {game:?}");
        returned += game.rally;
    }
    assert!((5000..15_000).contains(&returned), "both outcomes are tried: {returned}");
}

#[test]
fn every_seeded_match_ends_and_no_shot_is_flat_or_steep() {
    for seed in 0..150 {
        let mut rng = Rng::new(seed);
        let mut held = Stay;
        let player = |game: &Match| {
            if rng.below(40) == 0 {
                held = any_intent(&mut rng);
            }
            [Stay, held, Reach(game.ball.position.y)][seed as usize / 3 % 3]
        };
        play(seed, Difficulty::ALL[seed as usize % 3], player, |game, _| {
            assert_nothing_overlaps(game);
            assert!((4.0..60.1).contains(&degrees(game.ball).abs()), "{game:?}");
        });
    }
}
