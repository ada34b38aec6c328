//! What Pong writes. Each sentence is written whole, so that it can be translated.

use super::action::{Action, Screen};
use super::rules::{Difficulty, Side};
use super::save;
use super::state::{Pong, Standings};
use crate::engine::context::Preferences;
use crate::engine::geometry::Direction;
use crate::engine::library::Entry;
use crate::engine::words::clock;

/// "3 won, 1 lost".
pub fn record(standings: &Standings, difficulty: Difficulty) -> String {
    let (won, lost) = standings.against[difficulty as usize];
    format!("{won} won, {lost} lost")
}

/// What kind of game it is, in "My games".
pub fn name(entry: &Entry) -> String {
    let against =
        Difficulty::ALL.into_iter().find(|&one| save::variant(Some(one)) == entry.variant);
    against.map_or("Pong · Two players".to_owned(), |difficulty| {
        format!("Pong · {}", difficulty.name())
    })
}

/// A screen's heading, and the lines beneath it. `chosen` is the item that has the focus.
pub fn of_screen(pong: &Pong, chosen: Option<Action>) -> (String, Vec<String>) {
    let contest = pong.shown();
    let [left, right] = contest.game.score;
    let record = |difficulty: Difficulty| {
        format!("{}: {}", difficulty.name(), record(&pong.standings, difficulty))
    };
    let (heading, lines) = match (pong.screen, chosen) {
        (Screen::Title, _) => ("SUPER PONG NEXT GEN", vec!["ARCADE EDITION".to_owned()]),
        (Screen::Mode, _) => ("SELECT MODE", Vec::new()),
        (Screen::Difficulty, Some(Action::PlaySolo(difficulty))) => {
            ("SELECT DIFFICULTY", vec![record(difficulty)])
        }
        (Screen::Difficulty, _) => ("SELECT DIFFICULTY", vec![record(pong.options.difficulty)]),
        (Screen::Settings, _) => ("SETTINGS", Vec::new()),
        (Screen::Playing | Screen::Paused, _) => {
            let [one, other] = Side::BOTH.map(|side| contest.name(side));
            ("PAUSED", vec![format!("{one}: {left} · {other}: {right}")])
        }
        (Screen::GameOver, _) => {
            let heading = match contest.game.winner() {
                Some(Side::Right) if contest.is_computer(Side::Right) => {
                    format!("AI WINS {left} – {right}")
                }
                Some(Side::Right) => format!("PLAYER 2 WINS {left} – {right}"),
                Some(Side::Left) | None => format!("PLAYER 1 WINS {left} – {right}"),
            };
            let rally = contest.longest_rally;
            let time = clock(contest.seconds_played());
            let mut lines = vec![match pong.standings.is_rally_new {
                true => format!("New longest rally {rally} · Time {time}"),
                false => format!("Longest rally {rally} · Time {time}"),
            }];
            lines.extend(contest.opponent().map(|opponent| record(opponent.difficulty)));
            return (heading, lines);
        }
    };
    (heading.to_owned(), lines)
}

/// The hints at the foot of a screen, for the device and the keyboard in use.
pub fn controls(pong: &Pong, upright: bool, preferences: &Preferences) -> Vec<String> {
    const NAVIGATE: &str = "ARROW KEYS to navigate, ENTER to select";
    let alone = pong.shown().opponent().is_some();
    let [left, right, up, down] = Direction::ALL.map(|way| preferences.letters.pointing(way));
    let steer = match (alone, upright) {
        (true, false) => format!("{up}/{down}, UP/DOWN or drag to move"),
        (true, true) => format!("Drag, {left}/{right} or LEFT/RIGHT to move"),
        (false, false) => format!("{up}/{down} and UP/DOWN, or drag in your half"),
        (false, true) => format!("Drag in your half, or {left}/{right} and LEFT/RIGHT"),
    };
    let hints: &[&str] = match (pong.screen, preferences.touch) {
        (Screen::Playing, true) if alone => &["Drag anywhere to move"],
        (Screen::Playing, true) => &["Drag in your half to move"],
        (_, true) => &[],
        (Screen::Title, _) => &[NAVIGATE],
        (Screen::Mode | Screen::Difficulty, _) => &[NAVIGATE, "ESC to go back"],
        (Screen::Settings, _) => &["ARROW KEYS to navigate and change", "ESC to go back"],
        (Screen::Playing, _) => &[&steer, "P to pause"],
        (Screen::Paused, _) => &[NAVIGATE, "P to resume"],
        (Screen::GameOver, _) => &[NAVIGATE, "R to play again"],
    };
    hints.iter().map(|&hint| hint.to_owned()).collect()
}
