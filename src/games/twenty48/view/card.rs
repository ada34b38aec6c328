//! The card on which a game is won or lost.

use crate::engine::library::Best;
use crate::engine::ui::{Card, Ui};
use crate::engine::words::clock;
use crate::games::twenty48::action::Action;
use crate::games::twenty48::layout::Layout;
use crate::games::twenty48::save::round::{Outcome, Round};

pub fn view(round: &Round, outcome: Outcome, since: f64, layout: &Layout, ui: &mut Ui) {
    let (name, title, buttons) = match outcome {
        Outcome::Won => {
            ("won", "You win!", [(Action::KeepGoing, "Keep going"), (Action::NewGame, "New Game")])
        }
        Outcome::Lost => (
            "lost",
            "Game over!",
            [(Action::NewGame, "Try again"), (Action::StartReview, "Review")],
        ),
    };
    let (score, moves) = (round.position().score, round.history().cursor());
    let mut figures = vec![("Score", score.to_string()), ("Moves", moves.to_string())];
    let mut summary = format!("Score {score} · Moves {moves}");
    // A game from a link or an earlier release comes without its time.
    if round.entry.milliseconds > 0 {
        let time = clock(u64::from(round.entry.milliseconds) / 1000);
        summary = format!("Score {score} · Moves {moves} · Time {time}");
        figures.push(("Time", time));
    }
    let card = Card {
        name,
        title,
        title_size: layout.metrics.card_title,
        news: news(round),
        figures,
        summary,
        buttons: buttons.map(|(action, label)| (action.into(), label)).into(),
        won: outcome == Outcome::Won,
        since,
        ..Card::default()
    };
    ui.card(layout.board.rect, 2.0 * layout.board.tile_radius(), &card);
}

/// The records that this game holds as it stands.
fn news(round: &Round) -> Vec<String> {
    let (records, standing) = (&round.records, round.entry.standing);
    let holds =
        |best: Option<Best>, value| best == Best::new(value, round.entry.id) && best.is_some();
    let mut news = Vec::new();
    if holds(records.score, standing.score) {
        news.push("New best score".to_owned());
    } else if holds(records.unaided_score, standing.score) {
        news.push("Best without help".to_owned());
    }
    if holds(records.peak, standing.peak) {
        news.push(format!("Your first {}", standing.peak));
    }
    news
}
