use crate::physics::flying;
use crate::reference::{ReferencePlayer, play, play_reference};
use quadcade::engine::rng::Rng;
use quadcade::games::pong::rules::{Difficulty::*, *};

/// The reference player's wins in 200 matches, as a percentage.
fn win_rate(difficulty: Difficulty) -> usize {
    let (mut hits, mut points, mut ticks) = (0, 0, 0);
    let mut count = |_: &Match, impact: Option<Impact>| {
        ticks += 1;
        match impact.map(|impact| impact.kind) {
            Some(ImpactKind::Hit(_)) => hits += 1,
            Some(ImpactKind::Point(_)) => points += 1,
            _ => {}
        }
    };
    let wins = (0..200).filter(|&seed| play_reference(seed, difficulty, &mut count) == Side::Left);
    let rate = wins.count() / 2;
    let seconds = ticks / 200 / u32::from(TICKS_PER_SECOND);
    println!("{difficulty:?}: {rate}% won, {} hits a point, {seconds} s a match", hits / points);
    rate
}

#[test]
fn the_reference_player_mostly_beats_easy() {
    assert!(win_rate(Easy) > 70);
}

#[test]
fn the_reference_player_is_a_match_for_medium() {
    assert!((35..=65).contains(&win_rate(Medium)));
}

#[test]
fn the_reference_player_seldom_beats_hard() {
    assert!((5..=30).contains(&win_rate(Hard)));
}

#[test]
fn a_winning_input_sequence_loses_on_other_seeds() {
    let winning = (0..).find_map(|seed| {
        let mut player = ReferencePlayer::new(seed);
        let mut inputs = Vec::new();
        let record = |game: &Match| *inputs.push_mut(player.intent(game));
        (play(seed, Easy, record, |_, _| {}) == Side::Left).then_some((seed, inputs))
    });
    let (own_seed, inputs) = winning.unwrap();
    let wins = |seed: &u64| {
        let mut inputs = inputs.iter().copied().cycle();
        play(*seed, Easy, |_| inputs.next().unwrap(), |_, _| {}) == Side::Left
    };
    assert!(wins(&own_seed));
    assert!((1000..1100).filter(wins).count() < 10);
}

#[test]
fn it_moves_one_reaction_time_after_it_sees() {
    for (difficulty, milliseconds) in [(Easy, 300), (Medium, 100), (Hard, 50)] {
        let mut game = flying((-300.0, 200.0), (220.0, 0.0));
        let mut opponent = Opponent::new(difficulty);
        let still = (0..240).take_while(|_| {
            game.tick([Intent::Stay, opponent.intent(&game, Side::Right)]);
            game.paddle(Side::Right).y == 0.0
        });
        assert_eq!(still.count() * 1000 / 240, milliseconds);
    }
}

#[test]
fn it_keeps_to_its_speed_and_does_not_jitter() {
    for (difficulty, speed) in [(Easy, 200.0), (Medium, 320.0), (Hard, 400.0)] {
        for seed in 0..10 {
            let (mut direction, mut turns, mut fastest) = (0.0, 0, 0.0_f32);
            play_reference(seed, difficulty, |game, impact| {
                let velocity = game.paddle(Side::Right).velocity;
                fastest = fastest.max(velocity.abs());
                if velocity.abs() > 1.0 && velocity.signum() != direction {
                    direction = velocity.signum();
                    turns += 1;
                }
                assert!(turns <= 3, "{difficulty:?} dithers on seed {seed}");
                if impact.is_some() {
                    turns = 0;
                }
            });
            assert!((fastest - speed).abs() < 0.1, "{difficulty:?} reached {fastest}");
        }
    }
}

/// How `game` stands at the first hit or point, with chance from `seed`.
fn receive(mut game: Match, difficulty: Difficulty, seed: u64) -> Match {
    game.rng = Rng::new(seed);
    let mut opponent = Opponent::new(difficulty);
    while game.rally == 0 && game.serve_in == 0 {
        game.tick([Intent::Stay, opponent.intent(&game, Side::Right)]);
    }
    game
}

#[test]
fn it_misses_more_of_fast_balls_and_of_balls_off_a_wall() {
    let misses = |velocity| {
        let game = flying((-350.0, 0.0), velocity);
        (0..300).filter(|&seed| receive(game, Medium, seed).rally == 0).count()
    };
    // Each of these arrives near the middle, well within reach.
    let (slow, fast, banked) = (misses((220.0, 0.0)), misses((550.0, 0.0)), misses((424.0, 350.0)));
    assert_eq!(slow, 0);
    assert!(fast > 10 && banked > fast + 10, "{fast} fast, {banked} banked");
}

#[test]
fn hard_returns_the_ball_away_from_the_other_paddle() {
    for rival in [-200.0, 200.0] {
        let mut game = flying((-300.0, 0.0), (260.0, 0.0));
        game.paddles[0].y = rival;
        for seed in 0..50 {
            let ball = receive(game, Hard, seed).ball;
            let (landing, _) = ball.forecast(game.paddles[0].strike_line());
            assert!((landing - rival).abs() > 250.0, "seed {seed} lands at {landing}");
        }
    }
}
