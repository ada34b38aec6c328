//! The messages that cover the board.

use super::board::BOARD_RADIUS;
use super::grid::Grid;
use super::tile;
use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::ui::Ui;
use crate::engine::ui::color::Color;
use crate::engine::ui::theme::Look;
use crate::engine::ui::timeline::{LONG_AGO, ease_out, there_and_back};
use crate::engine::ui::widgets::Overlay;
use crate::games::animal_match::AnimalMatch;
use crate::games::animal_match::controls::{NEXT_LEVEL, OWN_GAME, RESUME, START_OVER};
use crate::games::animal_match::rules::Animal;
use crate::games::animal_match::state::State;
use crate::games::animal_match::words;

const PARADE_LENGTH: u8 = 5;
const PARADE_SECONDS: f64 = 0.6;

pub fn view(game: &AnimalMatch, ui: &mut Ui, grid: &Grid) {
    let round = game.round();
    let again: &[_] = if game.shelf.is_on_link() {
        &[(OWN_GAME, "My game")]
    } else {
        &[(START_OVER, "Play Again")]
    };
    let (message, buttons): (_, &[_]) = match game.state {
        State::Paused => ("Paused", &[(RESUME, "Resume")]),
        State::Asking => {
            ("Abandon this Journey?", &[(RESUME, "Keep going"), (START_OVER, "Abandon")])
        }
        State::LevelCleared => ("Level cleared!", &[(NEXT_LEVEL, "Next level")]),
        State::Won => ("You win!", again),
        State::GameOver => ("Game over!", again),
        State::Idle | State::Selected(_) | State::Matching | State::Shuffling => return,
    };
    let score = game.position().score;
    let detail = match game.state {
        State::Paused | State::Asking => String::new(),
        State::GameOver if round.is_out_of_time() => format!("Out of time · Score {score}"),
        State::GameOver => format!("No shuffles left · Score {score}"),
        _ => format!("Score {score} · Time {}", words::of_time(round.seconds_played())),
    };
    let won = matches!(game.state, State::Won | State::LevelCleared);
    // What the player asked for needs no time to sink in.
    let since = if game.state.hides_board() { LONG_AGO } else { game.since };
    let share = if game.state == State::Asking { 0.08 } else { 0.12 };
    let text_size = (grid.rect.size().min_element() * share).clamp(24.0, 60.0).floor();
    let overlay = Overlay { message, detail: &detail, won, since, text_size, buttons };
    if ui.theme.look == Look::Classic {
        // White on gold is too faint for the small line with the score.
        ui.theme.win_text = Color::hex(0x4a3708);
    }
    ui.overlay(grid.rect, BOARD_RADIUS, &overlay);
    if won {
        view_parade(game, ui, grid.rect, text_size);
    }
}

/// A row of animals that hop up, one after another, above the message.
fn view_parade(game: &AnimalMatch, ui: &mut Ui, board: Rect, size: f32) {
    let first = game.position().score / 25;
    for place in 0..PARADE_LENGTH {
        let progress = ui.progress(game.since + 0.3 + 0.08 * f64::from(place), PARADE_SECONDS);
        let across = (f32::from(place) - f32::from(PARADE_LENGTH / 2)) * 1.25 * size;
        let up = 42.0 + size * (1.4 + 0.4 * there_and_back(progress));
        let rect = Rect::around(board.center() + vec2(across, -up), Vec2::splat(size * 1.1));
        let animal = (first + u32::from(place)) % game.position().size.animals() as u32;
        tile::view(ui, Animal(animal as u8), rect.scaled(ease_out(progress)), 0.0);
    }
}
