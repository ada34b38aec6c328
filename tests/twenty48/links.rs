use crate::support::{TestApp, long_2048_game, mangle};
use crate::{EVERY_TILE, NEARLY_WON};
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::input::Key;
use quadcade::engine::link::{BROKEN, TOO_LONG};
use quadcade::engine::rng::Rng;
use quadcade::games::twenty48::rules::Position;

#[test]
fn a_seed_deals_the_same_board_in_every_release() {
    assert_eq!(
        TestApp::new("2048?seed=7").board().to_string(),
        ". . 2 . / . 2 . . / . . . . / . . . ."
    );
    assert_eq!(TestApp::new("2048?seed=7&size=5").board(), Position::new(5, 7).board);
}

#[test]
fn a_shared_link_replays_the_game_for_someone_else() {
    let mut rng = Rng::new(8);
    for size in ["3×3", "4×4", "5×5", "6×6", "7×7", "8×8"] {
        for _ in 0..5 {
            let mut app = TestApp::new("2048");
            app.choose(size).tap("New Game").play_round(rng.below(90)).key(Key::Undo);
            let link = app.shared_link();
            for link in [link.to_uppercase(), format!("https://example.org/a/#{link}.\r\n")] {
                let mut friend = TestApp::new(&link);
                assert_eq!(
                    (friend.board(), friend.score(), friend.best()),
                    (app.board(), app.score(), 0)
                );
                assert_eq!(friend.reload().shared_link(), app.shared_link());
            }
        }
    }
}

#[test]
fn a_game_that_began_from_a_bare_board_can_be_shared_too() {
    let mut app = TestApp::with_board(NEARLY_WON);
    let link = app.arrow(Left).key(Key::Enter).play_round(5).shared_link();
    let friend = TestApp::new(&link);
    assert_eq!((friend.board(), friend.shows("You win!")), (app.board(), false));
}

#[test]
fn a_side_game_leaves_the_players_own_alone_and_survives_a_reload() {
    let mut app = TestApp::with_board(EVERY_TILE);
    let own = app.host.get("gameState");
    let side = app.follow("2048?seed=7").play_round(9).board();
    assert_eq!(app.reload().board(), side);
    assert_eq!(app.tap("New Game").board(), Position::new(4, 7).board);
    assert_eq!(app.host.get("gameState"), own);
    assert_eq!(app.tap("Back to my game").reload().board().to_string(), EVERY_TILE);
    assert!(!app.shows("Back to my game"));
}

#[test]
fn a_second_link_does_not_cost_the_first_side_game() {
    let mut app = TestApp::new("2048?seed=7");
    let first = app.play_round(9).board();
    assert_eq!(app.follow("2048?seed=8&size=6").reload().follow("2048?seed=7").board(), first);
}

#[test]
fn a_link_holds_200_000_moves_and_no_more() {
    let (link, end) = long_2048_game(200_000);
    let mut app = TestApp::new(&link);
    assert_eq!(app.reload().board(), end.board);
    assert!(app.play_round(1).choose("Share").shows("This game is too long for a link."));
    assert!(TestApp::new(&long_2048_game(200_001).0).shows(TOO_LONG));
}

#[test]
fn a_bad_link_gets_a_message_and_changes_nothing() {
    let whole = long_2048_game(40).0;
    let cases = [
        ("2048?seed=", BROKEN),
        ("2048?seed=-1", BROKEN),
        ("2048?seed=7&moves=", BROKEN),
        ("2048?seed=18446744073709551616", BROKEN),
        ("2048?seed=<b>1</b>", BROKEN),
        ("2048?seed=1&size=9", "Boards go from 3×3 to 8×8."),
        ("2048?start=1-2-3-0-3-0-0-0-0-0-0-0-0", BROKEN),
        ("2048?seed=1&moves=18446744073709551615-0", BROKEN),
        ("2048?seed=1&moves=40-00000000000000000000", "That link has an impossible move."),
        (&whole[..whole.len() - 3], BROKEN),
        (&format!("2048?seed=1&moves={}", "0".repeat(5_000_000)), TOO_LONG),
        ("chess", "That link names no game here."),
    ];
    for (link, message) in cases {
        let mut app = TestApp::with_board(EVERY_TILE);
        let stored = app.host.values.borrow().clone();
        assert!(app.follow(link).shows(message), "{}", &link[..link.len().min(60)]);
        assert_eq!(app.board().to_string(), EVERY_TILE);
        assert_eq!(*app.host.values.borrow(), stored);
        assert!(!app.step(6.0).shows(message));
    }
}

#[test]
fn no_mangled_link_panics_or_touches_the_players_game() {
    let mut app = TestApp::with_board(EVERY_TILE);
    let links = [app.play_round(3).shared_link(), long_2048_game(30).0];
    let (own, best) = (app.host.get("gameState"), app.best());
    let mut rng = Rng::new(21);
    let mut refused = 0;
    for round in 0..4000 {
        let link = mangle(&links[round % 2], &mut rng);
        refused +=
            usize::from(app.step(6.0).follow(&link).last_announcement().starts_with("That link"));
        assert_eq!(app.host.get("gameState"), own, "{link}");
    }
    assert!((2000..3990).contains(&refused), "{refused} refused");
    assert_eq!(app.choose("4×4").best(), best);
}

#[test]
fn what_surrounds_a_pasted_link_is_no_part_of_it() {
    let clean = TestApp::new("2048?seed=7&moves=3-c1").board();
    for link in [
        "<https://example.org/#2048?seed=7&moves=3-c1>",
        "2048?seed=7&moves=3-c1%22,",
        "2048?seed=7&moves=3-c1!",
        "“#2048?seed=7&moves=3-c1”",
        "2048?seed=7&moves=3-c1%E3%80%82",
        "2048?seed=7&%E2%80%8Bmoves=3%2Dc1",
        "2048?seed=7&mov\n> es=3-c1",
        "#/2048?seed=7&moves=3-c1**",
    ] {
        assert_eq!(TestApp::new(link).board(), clean, "{link}");
    }
}
