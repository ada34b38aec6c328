//! The game's options and records in the menu.

use super::controls::NEW_GAME;
use super::rules::{Gravity, Size};
use super::save::{Profile, Slot};
use super::view::Layout;
use super::{AnimalMatch, words};
use crate::engine::game::{Context, MenuRow};
use crate::engine::ui::node::Id;

pub const BOARD: &str = "Board";
pub const MODE: &str = "Mode";
pub const GRAVITY: &str = "Gravity";
/// A board is not offered if its tiles would be narrower than this.
const SMALLEST_TILE: f32 = 24.0;

pub fn options(game: &AnimalMatch, context: &Context) -> Vec<MenuRow> {
    let slot = Slot::of(game.position());
    let mut boards = Vec::new();
    for size in Size::ALL {
        let fits = Layout::new(context.area, size).grid.tile_width() >= SMALLEST_TILE;
        if fits || size == slot.size || size == Size::Pocket {
            boards.push((Id::nth(BOARD, size as usize), size.name().to_owned()));
        }
    }
    let chosen = Id::nth(BOARD, slot.size as usize);
    let mut rows = vec![
        MenuRow::Choice { label: BOARD, options: boards, chosen },
        MenuRow::choice(MODE, &Slot::MODES, slot.is_journey.into()),
    ];
    // The other options would replace the player's own game, which is out of sight.
    if game.shelf.is_on_link() {
        return rows;
    }
    if !slot.is_journey {
        let seen = game.grid(context).as_seen(game.position().gravity());
        rows.push(MenuRow::choice(GRAVITY, &Gravity::NAMES, seen as usize));
    }
    rows.push(MenuRow::Actions(vec![(Id::nth(NEW_GAME, 1), "New Game".to_owned())]));
    rows
}

/// Acts on one of the [`options`].
pub fn choose(game: &mut AnimalMatch, id: Id, context: &mut Context) {
    let open = Slot::of(game.position());
    let slot = match id.name {
        BOARD => Slot { size: Size::ALL[id.index], ..open },
        MODE => Slot { is_journey: id.index == 1, ..open },
        _ => {
            let (seen, is_turned) = (Gravity::ALL[id.index], game.grid(context).is_turned);
            let gravity = if is_turned { seen.turned_back() } else { seen };
            if gravity != game.position().gravity() {
                game.new_game(gravity, context);
            }
            return;
        }
    };
    if slot != open {
        game.shelf.switch_to(slot, context);
        game.show_board(context);
    }
}

pub fn statistics(profile: &Profile) -> Vec<MenuRow> {
    let mut rows = vec![MenuRow::Paragraph("Best score and best time".to_owned())];
    for slot in Slot::all() {
        let name = format!("{}, {}", slot.size.name(), slot.mode_name());
        let record = match (profile.best_score(slot), profile.best_time(slot)) {
            (0, _) => "–".to_owned(),
            (score, None) => score.to_string(),
            (score, Some(seconds)) => format!("{score} · {}", words::of_time(seconds)),
        };
        rows.push(MenuRow::Figure(name, record));
    }
    rows
}
