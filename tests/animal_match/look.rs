//! Every board fits its screen. `tests/arcade/look.rs` has what all screens share.

use crate::player::{PROFILE, Script, first_visit, profile};
use crate::support::{DESKTOP, PHONE, SCREENS, TestApp};
use quadcade::engine::geometry::{Vec2, vec2};
use quadcade::engine::input::Key;
use quadcade::engine::ui::Role;
use quadcade::games::animal_match::rules::{Cell, Gravity, Size};

fn tile_width(app: &TestApp) -> f32 {
    app.cell(Cell::new(0, 0)).rect.width
}

fn boards_offered(screen: Vec2) -> Vec<&'static str> {
    let mut app = first_visit(screen);
    app.tap("Menu");
    Size::ALL.map(Size::name).into_iter().filter(|name| app.shows(name)).collect()
}

#[test]
fn every_board_fits_every_screen_clear_of_the_buttons() {
    for slot in 0..8 {
        let mut app = TestApp::with_saves("match", &[(PROFILE, &profile(slot).to_string())]);
        for size in SCREENS {
            app.resize(size).key(Key::Char('?')).settle().assert_tidy();
            let board = app.find("Game board").unwrap().rect;
            let others = app
                .frame()
                .nodes
                .iter()
                .filter(|node| matches!(node.role, Role::Button | Role::Text));
            for node in others {
                let gap = (node.rect.center() - board.center()).abs()
                    - (node.rect.size() + board.size()) / 2.0;
                assert!(gap.max_element() > -0.6, "{node:?} is on the board at {size}");
            }
        }
    }
}

#[test]
fn a_first_visit_gets_tiles_that_fit_a_finger() {
    for (screen, shape) in [(PHONE, (8, 10)), (DESKTOP, (16, 10)), (vec2(1366.0, 657.0), (16, 10))]
    {
        let app = first_visit(screen);
        assert_eq!(app.shape(), shape);
        assert!(tile_width(&app) >= 40.0, "{} at {screen}", tile_width(&app));
    }
}

#[test]
fn on_a_phone_the_header_and_buttons_keep_clear_of_the_edges() {
    for screen in [PHONE, vec2(320.0, 480.0), vec2(390.0, 844.0), vec2(568.0, 320.0)] {
        let app = first_visit(screen);
        for label in ["Animal Match", "Pairs left 40", "Undo", "New Game"] {
            let rect = app.find(label).unwrap().rect;
            let margin = rect.corner().min_element().min(screen.x - rect.right());
            assert!(margin >= 7.5, "{label} is {margin} from the edge at {screen}");
        }
    }
}

#[test]
fn only_boards_with_tiles_of_24_pixels_are_offered() {
    assert_eq!(boards_offered(vec2(320.0, 480.0)), ["Pocket"]);
    assert_eq!(boards_offered(PHONE), ["Pocket", "Classic", "Expert"]);
    assert_eq!(boards_offered(DESKTOP).len(), 4);
    for screen in SCREENS {
        for board in boards_offered(screen) {
            assert!(tile_width(first_visit(screen).choose(board)) >= 24.0);
        }
    }
}

#[test]
fn under_reduced_motion_nothing_moves() {
    let script = Script::relaxed(Gravity::Down);
    let mut app = script.open();
    app.change_screen(|screen| screen.prefers_reduced_motion = true);
    assert_eq!((app.join(script.any_pair()).is_animating(), app.pictures()), (false, 78));
    assert!(!app.tap("Hint").is_animating() && !app.tap("Undo").is_animating());
    assert!(!app.tap("New Game").is_animating());
}
