//! Storage that is full or refuses writes.

use crate::player::{ROUTES, a_bit_of_everything, contents, entries, visit};
use crate::support::{TestApp, TestHost, backup_of_many};
use crate::{GAVE_WAY, NOT_SAVED};
use quadcade::engine::input::Key;

impl TestApp {
    fn fill_storage(&mut self) -> &mut Self {
        self.host.quota.set(Some(self.host.bytes_used()));
        self
    }

    /// Those left of the games in [`backup_of_many`], which are numbered from the oldest.
    fn old_games(&self) -> Vec<u64> {
        (1..=100)
            .filter(|id| self.host.get(&format!("quadcade.2048.entry.{id}")).is_some())
            .collect()
    }
}

#[test]
fn the_oldest_finished_games_give_way_with_a_notice_and_totals_stay() {
    for route in ROUTES {
        let backup =
            backup_of_many(40, true).replace(r#""played":2,"#, r#""played":2,"starred":true,"#);
        let mut app = visit(TestHost::with_backup(&backup), "2048");
        let statistics = app.statistics();
        let position = app.fill_storage().follow(route).begin().play(5).position();
        assert!(app.has_said(GAVE_WAY) && !app.shows(NOT_SAVED), "{route}");
        let [2, oldest, ref rest @ ..] = app.old_games()[..] else { panic!("the star went") };
        assert!(oldest < 20 && rest.iter().copied().eq(oldest + 1..=40), "{route}: {oldest}");
        assert_eq!(app.reload().position(), position, "{route}");
        assert_eq!(app.follow("2048").statistics(), statistics, "{route}");
    }
}

#[test]
fn a_game_that_has_just_been_left_can_give_way_to_the_next() {
    let mut app = TestApp::new("2048");
    app.finish().fill_storage().set("Dark");
    assert!(app.shows(NOT_SAVED));
    assert!(!app.begin().shows(NOT_SAVED) && app.has_said(GAVE_WAY));
}

#[test]
fn games_under_way_never_give_way_and_a_move_costs_no_more() {
    let mut app = visit(TestHost::with_backup(&backup_of_many(100, false)), "2048");
    app.choose("8×8").play(5).fill_storage().play(300);
    assert!(app.shows(NOT_SAVED) && !app.has_said(GAVE_WAY));
    assert_eq!(app.old_games().len(), 100);
    app.host.reads.set(0);
    assert!(app.key(Key::Undo).key(Key::Redo).host.reads.get() <= 16);

    let position = app.position();
    app.options_of("4×4").tap("Delete").options_of("4×4").tap("Delete").key(Key::Escape);
    assert!(!app.shows(NOT_SAVED));
    assert_eq!(app.reload().position(), position);
}

#[test]
fn nothing_gives_way_if_that_cannot_make_enough_room() {
    let mut app = visit(TestHost::with_backup(&backup_of_many(2, true)), "2048");
    app.fill_storage().follow(&crate::support::long_2048_game(9000).0);
    assert!(app.shows(NOT_SAVED));
    assert_eq!(app.old_games(), [1, 2]);
}

#[test]
fn when_every_write_fails_nothing_changes() {
    let before = a_bit_of_everything().host;
    let failures: [fn(&TestHost); 2] =
        [|host| host.quota.set(Some(0)), |host| host.writes_left.set(Some(0))];
    for (fail, route) in failures.into_iter().flat_map(|fail| ROUTES.map(|route| (fail, route))) {
        let host = before.copy();
        fail(&host);
        let mut app = visit(host, route);
        assert!(app.begin().play(3).begin().shows(NOT_SAVED), "{route}");
        assert_eq!(app.host.stored(), before.stored(), "{route}");
    }
}

#[test]
fn every_write_that_failed_is_tried_again() {
    let mut app = TestApp::new("2048");
    app.fill_storage();
    let left = ROUTES.map(|route| app.follow(route).begin().play(4).position());
    assert!(app.follow("2048").shows(NOT_SAVED));
    app.host.quota.set(None);
    assert!(!app.key(Key::Tab).shows(NOT_SAVED));
    let found = ROUTES.map(|route| visit(app.host.copy(), route).position());
    assert_eq!(found, left);
}

#[test]
fn when_storage_is_cleared_in_mid_game_the_game_is_saved_again() {
    for route in ROUTES {
        let mut app = TestApp::new(route);
        app.begin().play(3).host.values.borrow_mut().clear();
        let position = app.play(1).position();
        assert_eq!(visit(app.host.copy(), route).position(), position, "{route}");
        assert_eq!(entries(&contents(&app.host))[0]["about"]["cursor"], 4, "{route}");
    }
}
