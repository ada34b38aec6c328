use crate::NEARLY_WON;
use crate::support::TestApp;
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::input::Key;
use quadcade::engine::ui::Role;

impl TestApp {
    fn days_later(&mut self, days: u32) -> &mut Self {
        self.host.date.set(self.host.date.get() + days);
        self.reload()
    }

    fn daily(&mut self) -> &mut Self {
        self.choose("Daily")
    }
}

#[test]
fn the_daily_is_the_same_for_everyone_and_new_each_day() {
    let (mut one, mut other) = (TestApp::new("2048"), TestApp::new("2048"));
    let today = one.daily().play_round(10).board();
    assert_eq!(other.reload().tap("New Game").daily().play_round(10).board(), today);
    assert_ne!(TestApp::new("2048").days_later(1).daily().play_round(10).board(), today);
    assert_eq!(one.host.get("gameState"), None);
}

#[test]
fn the_first_finished_attempt_of_each_day_builds_a_streak() {
    let mut app = TestApp::new("2048");
    assert_eq!(app.daily().play_round(5).statistic("Daily streak"), 0);
    assert_eq!(
        app.play_to_the_end().tap("Try again").play_to_the_end().statistic("Daily streak"),
        1
    );
    assert_eq!(app.days_later(1).daily().play_to_the_end().statistic("Daily streak"), 2);
    assert_eq!(app.days_later(2).statistic("Daily streak"), 0);
    assert_eq!(app.daily().play_to_the_end().statistic("Daily streak"), 1);
    assert_eq!(app.statistic("Longest streak"), 2);
}

#[test]
fn an_unfinished_daily_survives_midnight_and_counts_for_its_own_day() {
    let mut app = TestApp::new("2048");
    let board = app.daily().play_round(10).board();
    assert_eq!(app.tap("Back to my game").days_later(1).daily().board(), board);
    app.play_to_the_end().daily();
    assert!(app.shows("Today's Daily · Streak 1"));
    assert_eq!(app.play_to_the_end().statistic("Daily streak"), 2);
}

#[test]
fn a_game_and_its_win_count_once_however_often_they_are_undone() {
    let mut app = TestApp::with_board(NEARLY_WON);
    app.arrow(Left).key(Key::Undo).reload().arrow(Right);
    let counts = ["Games", "Wins", "Best tile"].map(|name| app.statistic(name));
    assert_eq!(counts, [1, 1, 2048]);
}

#[test]
fn the_chart_has_each_game_once_and_marks_undo_and_hints() {
    let mut app = TestApp::new("2048");
    let plain = app.play_to_the_end().score();
    app.tap("Try again").play_round(9).key(Key::Undo);
    let undone = app.play_to_the_end().score();
    assert_eq!(app.key(Key::Undo).key(Key::Redo).settle().score(), undone);
    let hinted = app.tap("Try again").tap("Hint").settle().play_to_the_end().score();
    app.tap("Try again")
        .play_round(9)
        .tap("New Game")
        .reload()
        .key(Key::Char('m'))
        .tap("Statistics");
    let marked = "with undo or hints";
    assert_eq!(
        app.labels(Role::Image),
        [format!("Recent scores: {plain}, {undone} {marked}, {hinted} {marked}.")]
    );
}

#[test]
fn a_daily_played_through_midnight_stops_calling_itself_todays() {
    let mut app = TestApp::new("2048");
    app.daily().play_round(3).host.date.update(|day| day + 1);
    assert!(app.play_round(1).shows("An earlier Daily · Streak 0"));
}
