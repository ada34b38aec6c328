//! What a game is to the arcade.

use super::context::{Context, Preferences};
use super::geometry::Rect;
use super::input::Input;
use super::library::{Entry, Library, SaveFormat};
use super::link::{Link, Refusal};
use super::ui::{Color, Icon, Row, Theme, Ui};

/// Fixed steps a second: more than any common display has frames, so every frame has one.
pub const TICK_RATE: u32 = 240;

/// All that the arcade knows of a game without opening it.
pub struct GameInfo {
    /// Its `game` is also the game's name in links and on the command line.
    pub format: SaveFormat,
    /// Its button in the bar.
    pub label: &'static str,
    pub icon: Icon,
    /// For the page or the window.
    pub title: &'static str,
    /// Its own page colour, if it does not follow the theme.
    pub page: Option<Color>,
    /// Opens the library's open entry, or starts afresh. The arcade calls it again whenever that
    /// entry is changed from outside: by another tab, an import or "My games".
    pub open: fn(&mut Context) -> Box<dyn Game>,
    /// How to play, on the device in use.
    pub help: fn(&Preferences) -> Vec<Row>,
    pub listing: Listing,
}

impl GameInfo {
    pub fn route(&self) -> &'static str {
        self.format.game
    }
}

/// How its entries appear in "My games".
pub struct Listing {
    /// What kind of game it is: "2048 · 4×4".
    pub name: fn(&Entry) -> String,
    /// "Score 4708".
    pub score: fn(&Entry) -> String,
    /// Draws its board into a square.
    pub picture: fn(&Entry, &mut Ui, Rect),
    /// What follows the `#` in a link to it.
    pub link: fn(&Entry) -> Result<String, Refusal>,
    pub has_review: bool,
}

/// Why the player picked an entry in "My games".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    Play,
    Review,
}

/// A game's part of the menu. A press on either arrives as [`Input::Press`].
#[derive(Default)]
pub struct GameMenu {
    /// Things to do, each of which closes the menu.
    pub commands: Vec<Row>,
    pub options: Vec<Row>,
}

pub trait Game {
    fn input(&mut self, input: Input, context: &mut Context);

    /// Draws into `ui.area`. It may be called any number of times a frame.
    fn view(&self, ui: &mut Ui);

    fn menu(&self, context: &mut Context) -> GameMenu;

    fn statistics(&self, library: &mut Library, today: u32) -> Vec<Row>;

    /// Acts on the parameters of a link, or of `--seed`.
    fn follow(&mut self, link: &Link, context: &mut Context) -> Result<(), Refusal>;

    /// The player has picked the open entry in "My games".
    fn present(&mut self, _purpose: Purpose, _context: &mut Context) {}

    /// How many times [`go_back`](Self::go_back) leads somewhere within the game.
    fn depth(&self) -> usize {
        0
    }

    /// The browser's or the phone's Back.
    fn go_back(&mut self, _context: &mut Context) {}

    /// The menu opened, or the player left the game or the window: stop clocks and let go of keys.
    fn suspend(&mut self, _context: &mut Context) {}

    /// The player is back after [`suspend`](Self::suspend).
    fn resume(&mut self, _context: &mut Context) {}

    /// Once a frame, after the ticks: for timers and for work done in slices.
    fn advance(&mut self, _context: &mut Context) {}

    /// Whether it is running in real time, and wants ticks and every frame.
    fn is_ticking(&self) -> bool {
        false
    }

    /// One step of 1/[`TICK_RATE`] seconds.
    fn tick(&mut self, _context: &mut Context) {}

    /// The colours of the page, the bar and the menu while it is open.
    fn theme(&self, chosen: Theme) -> Theme {
        chosen
    }
}
