//! 2048's pages of the menu.

use super::assistant::SPEEDS;
use super::rules::SIZES;
use super::shelf::Shelf;
use super::table::Slot;
use super::{AUTOPLAY, AUTOPLAY_SPEED, BACK, DAILY, REVIEW, SHARE, SIZE};
use crate::engine::game::MenuRow;
use crate::engine::ui::node::Id;

pub const HELP: &[&str] = &[
    "Slide the tiles with a swipe, the arrow keys, WASD or hjkl. Equal tiles merge. Make the 2048 tile to win, or 256 on 3×3.",
    "Z undoes, even a New Game, and Y redoes. ? gives a hint. M opens this menu, and B has a screen reader read the board.",
    "Review charts your game and pins its costliest moves. Left and Right step through it, and Up and Down jump between the pins.",
    "The Daily is the same for everyone. Finish one each day for a streak.",
    "Once Autoplay has moved in a game, that game sets no records.",
];

pub fn options(shelf: &Shelf) -> Vec<MenuRow> {
    // The index tells these apart from the same buttons on the screen behind the menu.
    let action = |name, label: &str| (Id::nth(name, 1), label.to_owned());
    let size = |size| (Id::nth(SIZE, size), format!("{size}×{size}"));
    let mut actions = vec![
        action(DAILY, "Daily"),
        action(REVIEW, "Review"),
        action(SHARE, "Share"),
        action(AUTOPLAY, "Autoplay"),
    ];
    if !matches!(shelf.slot(), Slot::Own(_)) {
        actions.push(action(BACK, "Back to my game"));
    }
    vec![
        MenuRow::Actions(actions),
        MenuRow::Choice {
            label: SIZE,
            options: SIZES.map(size).collect(),
            chosen: Id::nth(SIZE, shelf.game().size()),
        },
        MenuRow::choice(AUTOPLAY_SPEED, &SPEEDS.map(|speed| speed.0), shelf.profile.autoplay_speed),
    ]
}

pub fn statistics(shelf: &Shelf, today: u32) -> Vec<MenuRow> {
    let (tally, profile) = (shelf.tally(), &shelf.profile);
    let figure = |name: &str, value: u64| MenuRow::Figure(name.to_owned(), value.to_string());
    let mut rows = vec![
        figure(&format!("Games on {0}×{0}", tally.size), tally.totals.games.into()),
        figure("Wins", tally.totals.wins.into()),
        figure("Best score", tally.best),
        figure("Best tile", tally.totals.best_tile),
        figure("Daily streak", profile.streak(today).into()),
        figure("Longest streak", profile.longest_streak.into()),
    ];
    let recent = &tally.totals.recent;
    if let Some(top) = recent.iter().map(|&(_, score, _)| score.max(1)).max() {
        let mut description = String::new();
        let mut bars = Vec::new();
        for &(_, score, assisted) in recent {
            description +=
                &format!("{score}{}. ", if assisted { " with undo or hints" } else { "" });
            bars.push((score as f32 / top as f32, assisted));
        }
        rows.push(MenuRow::Chart { label: "Recent scores", description, bars });
        rows.push(MenuRow::Paragraph("Hollow bars used undo or hints.".to_owned()));
    }
    rows
}
