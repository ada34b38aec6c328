//! Animal Match's part of the menu, and its statistics.

use super::action::Action;
use super::layout::Layout;
use super::rules::{Gravity, Size};
use super::save::Variant;
use super::save::round::{GAME, Round};
use super::words;
use crate::engine::context::Context;
use crate::engine::game::GameMenu;
use crate::engine::library::{Best, Library, Origin, Statistics};
use crate::engine::ui::{Icon, Row};
use crate::engine::words::clock;

/// A board is not offered if its tiles would be narrower than this.
const SMALLEST_TILE: f32 = 24.0;
const NO_RECORD: &str = "–";

pub fn menu(round: &Round, context: &mut Context) -> GameMenu {
    let mut commands = vec![
        Row::command(Action::NewGame, Icon::Add, "New Game", "This one stays in My games."),
        Row::command(Action::Share, Icon::Share, "Share", "Copy a link to this deal."),
    ];
    if !round.is_own() {
        commands.push(Row::command(
            Action::StartOver,
            Icon::Undo,
            "Start over",
            "Play this deal again.",
        ));
    }

    let variant = round.variant();
    let sizes =
        Size::ALL.into_iter().filter(|&size| size == variant.size || is_offered(size, context));
    let modes = [(false, "Relaxed"), (true, "Journey")];
    let mut options = vec![
        Row::choice(
            "Board",
            sizes.map(|size| (size, size.name())),
            variant.size,
            Action::ChooseSize,
        ),
        Row::choice("Mode", modes, variant.is_journey, Action::ChooseJourney),
    ];
    if !variant.is_journey {
        let tiles = Layout::new(context.area, variant.size).tiles;
        let gravities = Gravity::ALL.map(|seen| (tiles.as_ruled(seen), seen.name()));
        options.push(Row::choice(
            "Gravity",
            gravities,
            round.position().gravity(),
            Action::ChooseGravity,
        ));
    }
    GameMenu { commands, options }
}

/// A board with a game under way can be reached even where it no longer fits.
fn is_offered(size: Size, context: &mut Context) -> bool {
    let fits = Layout::new(context.area, size).tiles.tile_width() >= SMALLEST_TILE;
    let is_under_way = |variant: Variant| {
        let latest = context.library.latest(GAME, Origin::Own, &variant.name());
        latest.is_some_and(|entry| !entry.is_untouched() && !entry.standing.over)
    };
    fits || size == Size::Pocket
        || Variant::all().filter(|variant| variant.size == size).any(is_under_way)
}

pub fn statistics(open: Variant, library: &mut Library) -> Vec<Row> {
    let statistics = Statistics::of(&library.results(GAME), &open.name());
    let records = library.records(GAME, &open.name());
    let score =
        |best: Option<Best>| best.map_or(NO_RECORD.to_owned(), |best| best.value.to_string());
    let time = |best: Option<Best>| best.map_or(NO_RECORD.to_owned(), |best| clock(best.value));
    let mut rows = vec![
        Row::Heading(words::of_variant(open).into()),
        Row::Highlights(vec![
            ("Games", statistics.games.to_string()),
            ("Wins", statistics.wins.to_string()),
        ]),
        Row::Figure("Best score".into(), score(records.score)),
        Row::Figure("Best score without undo or hints".into(), score(records.unaided_score)),
        Row::Figure("Best time".into(), time(records.seconds)),
        Row::Figure("Best time without undo or hints".into(), time(records.unaided_seconds)),
    ];
    rows.extend(Row::recent_scores(&statistics));
    rows.extend([Row::Divider, Row::Heading("Best score and time on each board".into())]);
    for variant in Variant::all() {
        let records = library.records(GAME, &variant.name());
        let value = match records.seconds {
            Some(_) => format!("{} · {}", score(records.score), time(records.seconds)),
            None => score(records.score),
        };
        rows.push(Row::Figure(words::of_variant(variant).into(), value));
    }
    rows
}
