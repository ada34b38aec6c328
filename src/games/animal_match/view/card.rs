//! The cards that cover the board.

use super::board::BOARD_RADIUS;
use super::tile;
use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::library::Best;
use crate::engine::ui::timeline::{LONG_AGO, ease_out, there_and_back};
use crate::engine::ui::{Card, Ui};
use crate::engine::words::clock;
use crate::games::animal_match::action::Action;
use crate::games::animal_match::layout::TileLayout;
use crate::games::animal_match::rules::Animal;
use crate::games::animal_match::save::round::Round;
use crate::games::animal_match::stage::Stage;
use crate::games::animal_match::state::AnimalMatch;

const PARADE_LENGTH: u8 = 5;
const PARADE_SECONDS: f64 = 0.6;

pub fn view(game: &AnimalMatch, ui: &mut Ui, tiles: &TileLayout) {
    let round = &game.round;
    let again: &[_] = match round.is_own() {
        true => &[(Action::PlayAgain, "Play Again"), (Action::Share, "Share")],
        false => &[(Action::BackToMyGame, "My game"), (Action::StartOver, "Start over")],
    };
    let (name, title, note, buttons): (_, _, _, &[_]) = match game.stage {
        Stage::Paused => ("paused", "Paused", "", &[(Action::Resume, "Resume")]),
        Stage::Asking => (
            "asking",
            "Leave this Journey?",
            "It will wait in My games.",
            &[(Action::Resume, "Keep going"), (Action::PlayAgain, "New Journey")],
        ),
        Stage::LevelCleared => {
            ("level", "Level cleared!", "", &[(Action::NextLevel, "Next level")])
        }
        Stage::Won if round.entry.assisted => {
            ("won", "You win!", "Counts as played with help.", again)
        }
        Stage::Won => ("won", "You win!", "", again),
        Stage::GameOver if round.has_run_out() => ("lost", "Game over!", "Out of time.", again),
        Stage::GameOver => ("lost", "Game over!", "No shuffles left.", again),
        Stage::Idle | Stage::Selected(_) | Stage::Matching | Stage::Shuffling => return,
    };
    let mut card = Card {
        name,
        title,
        title_size: (tiles.rect.size().min_element() * 0.1).clamp(28.0, 52.0).floor(),
        note: note.into(),
        buttons: buttons.iter().map(|&(action, label)| (action.into(), label)).collect(),
        won: matches!(game.stage, Stage::Won | Stage::LevelCleared),
        is_question: game.stage == Stage::Asking,
        // What the player asked for needs no time to sink in.
        since: LONG_AGO,
        ..Card::default()
    };
    if !game.stage.hides_board() {
        let (score, pairs) = (round.position().score, round.entry.standing.moves);
        let time = clock(round.seconds_played().into());
        card.summary = format!("Score {score} · Pairs {pairs} · Time {time}");
        card.figures =
            vec![("Score", score.to_string()), ("Pairs", pairs.to_string()), ("Time", time)];
        card.news = if game.stage.is_over() { news(round) } else { Vec::new() };
        card.since = game.since;
    }
    let place = ui.card(tiles.rect, BOARD_RADIUS, &card);
    let size = (place.y - tiles.rect.y - 20.0).min(place.width / 7.0);
    if card.won && size >= 24.0 {
        view_parade(game, ui, vec2(place.center().x, place.y - 8.0 - size / 2.0), size);
    }
}

/// The records that this game holds.
fn news(round: &Round) -> Vec<String> {
    let records = &round.records;
    let holds = |best: Option<Best>| best.is_some_and(|best| best.by == round.entry.id);
    let time = match (holds(records.seconds), holds(records.unaided_seconds)) {
        (true, _) => Some("New best time"),
        (false, true) => Some("Best time without help"),
        (false, false) => None,
    };
    let score = match (holds(records.score), holds(records.unaided_score) && !round.entry.assisted)
    {
        (true, _) => Some("New best score"),
        (false, true) => Some("Best without help"),
        (false, false) => None,
    };
    [score, time].into_iter().flatten().map(str::to_owned).collect()
}

/// A row of animals that hop up, one after another, above the card.
fn view_parade(game: &AnimalMatch, ui: &mut Ui, center: Vec2, size: f32) {
    let first = game.position().score / 25;
    for place in 0..PARADE_LENGTH {
        let progress = ui.progress(game.since + 0.4 + 0.08 * f64::from(place), PARADE_SECONDS);
        let across = (f32::from(place) - f32::from(PARADE_LENGTH / 2)) * 1.15 * size;
        let rect = Rect::around(
            center + vec2(across, -0.3 * size * there_and_back(progress)),
            Vec2::splat(size),
        );
        let animal = (first + u32::from(place)) % game.position().size.animals() as u32;
        tile::view(ui, Animal(animal as u8), rect.scaled(ease_out(progress)), 0.0);
    }
}
