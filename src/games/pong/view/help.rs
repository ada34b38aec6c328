//! How to play, with a picture that the game's own court draws.

use super::{court, effects};
use crate::engine::context::Preferences;
use crate::engine::geometry::{Direction, Rect, vec2};
use crate::engine::ui::{Row, Ui};
use crate::games::pong::contest::Contest;
use crate::games::pong::layout::Layout;
use crate::games::pong::rules::{Intent, Match};

pub fn rows(preferences: &Preferences) -> Vec<Row> {
    let [up, down] = [Direction::Up, Direction::Down].map(|way| preferences.letters.pointing(way));
    let steering = match preferences.touch {
        true => {
            "Drag anywhere to move your paddle. With two players, each drags in their own half."
                .to_owned()
        }
        false => format!(
            "{up} and {down} move the left paddle, Up and Down the right one. Alone, either pair moves yours, and so does dragging."
        ),
    };
    let shot = steep_return();
    let description = "The ball meets the tip of a paddle, and leaves at a steep angle.";
    let mut rows = vec![
        Row::picture(190.0, description, move |ui, place| view_shot(ui, place, &shot)),
        Row::Paragraph("Get the ball past the other paddle. The first to 7 points wins.".into()),
        Row::Paragraph(steering.into()),
        Row::Heading("Aim with the paddle".into()),
        Row::Paragraph("The farther from its middle you meet the ball, the steeper it leaves. Every hit makes it faster.".into()),
    ];
    if !preferences.touch {
        rows.push(Row::Heading("Keys".into()));
        let keys = [("Pause", "P, Escape"), ("Menu", "M")];
        rows.extend(keys.map(|(what, key)| Row::Figure(what.into(), key.to_owned())));
    }
    rows
}

/// A match a moment after the left paddle has returned the ball from its tip.
fn steep_return() -> Contest {
    let mut game = Match { serve_in: 0, ..Match::new(0) };
    game.ball.position = vec2(-100.0, 110.0);
    game.ball.velocity = vec2(-800.0, 0.0);
    game.paddles[0].y = 138.0;
    game.paddles[1].y = -40.0;
    let mut contest = Contest::new(game, None);
    (0..170).for_each(|_| _ = contest.tick([Intent::Stay; 2]));
    contest
}

fn view_shot(ui: &mut Ui, place: Rect, contest: &Contest) {
    let layout = Layout::of_picture(place);
    court::view_still(ui, &layout, contest);
    // Three trails end to end show the whole shot.
    for ago in [0.0, 0.2, 0.4] {
        effects::trail(ui, &layout, &contest.recent, ago);
    }
}
