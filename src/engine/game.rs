//! What a game is to the arcade, and what the arcade lends it.

use crate::engine::geometry::Rect;
use crate::engine::host::{Effect, Host};
use crate::engine::input::Input;
use crate::engine::input::controls::Controls;
use crate::engine::link::{Link, Refusal};
use crate::engine::rng::Rng;
use crate::engine::sound::{Tone, synthesise};
use crate::engine::storage::Saves;
use crate::engine::ui::Ui;
use crate::engine::ui::color::Color;
use crate::engine::ui::node::Id;
use crate::engine::ui::theme::Theme;
use std::rc::Rc;

/// Fixed steps a second: more than any common display has frames, so every frame has one.
pub const TICK_RATE: u32 = 240;

/// A game's line in the list of games.
pub struct Entry {
    /// Its name in links and on the command line.
    pub route: &'static str,
    /// Its button in the bar.
    pub label: &'static str,
    /// For the page or the window.
    pub title: &'static str,
    /// How to play, a paragraph each.
    pub help: &'static [&'static str],
    /// Its own page colour, if it does not follow the theme.
    pub page: Option<Color>,
    /// Loads it from its saves, or starts afresh.
    pub open: fn(&mut Context) -> Box<dyn Game>,
}

pub trait Game {
    fn input(&mut self, input: Input, context: &mut Context);

    /// Draws into `ui.area`. It may be called any number of times a frame.
    fn view(&self, ui: &mut Ui);

    /// Another tab or window has saved, so load everything again.
    fn reload(&mut self, context: &mut Context);

    /// Acts on the parameters of a link, or of `--seed`.
    fn follow(&mut self, link: &Link, context: &mut Context) -> Result<(), Refusal>;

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

    /// Its options in the menu. A press arrives as [`Input::Press`].
    fn options(&self, context: &Context) -> Vec<MenuRow>;

    /// Its records in the menu.
    fn statistics(&self, context: &Context) -> Vec<MenuRow>;
}

/// One row of a menu page.
#[derive(Clone, Debug, PartialEq)]
pub enum MenuRow {
    /// Buttons of which one is in force. The menu stays open.
    Choice {
        label: &'static str,
        options: Vec<(Id, String)>,
        chosen: Id,
    },
    /// Buttons that do something, and close the menu.
    Actions(Vec<(Id, String)>),
    Paragraph(String),
    /// A name and its value.
    Figure(String, String),
    /// Bars with heights from 0 to 1, hollow if marked. The description is for screen readers.
    Chart {
        label: &'static str,
        description: String,
        bars: Vec<(f32, bool)>,
    },
}

impl MenuRow {
    /// A choice whose options are pressed as `Id::nth(label, their place)`.
    pub fn choice(label: &'static str, options: &[&str], chosen: usize) -> Self {
        let option = |(index, text): (usize, &&str)| (Id::nth(label, index), (*text).to_owned());
        let options = options.iter().enumerate().map(option).collect();
        Self::Choice { label, options, chosen: Id::nth(label, chosen) }
    }
}

/// What a game may read and do while it changes.
pub struct Context {
    /// Seconds on the host's clock, as of this event or frame.
    pub now: f64,
    /// Where the game is drawn.
    pub area: Rect,
    pub reduced_motion: bool,
    /// The arcade's one sound setting. A game may change it.
    pub sound: bool,
    pub saves: Saves,
    /// A game may move `controls.focus`.
    pub controls: Controls,
    pub host: Rc<dyn Host>,
    pub(crate) effects: Vec<Effect>,
    /// A short message, and when it appeared.
    pub(crate) message: Option<(&'static str, f64)>,
    seeds: Rng,
}

impl Context {
    pub fn new(host: Rc<dyn Host>) -> Self {
        Self {
            now: host.now(),
            area: Rect::default(),
            reduced_motion: false,
            sound: true,
            saves: Saves::new(host.clone()),
            controls: Controls::default(),
            effects: Vec::new(),
            message: None,
            seeds: Rng::new(host.entropy()),
            host,
        }
    }

    /// A seed for a new game.
    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.draw().into()
    }

    /// Has a screen reader say this.
    pub fn announce(&mut self, text: impl Into<String>) {
        self.effects.push(Effect::Announce(text.into()));
    }

    /// Shows a line for a few seconds, and has it read out.
    pub fn notify(&mut self, text: &'static str) {
        self.message = Some((text, self.now));
        self.announce(text);
    }

    /// Plays these tones together, if sound is on.
    pub fn play(&mut self, tones: &[Tone]) {
        if self.sound {
            self.effects.push(Effect::Play(synthesise(tones)));
        }
    }

    /// Puts a link on the clipboard. `fragment` is the part after the `#`.
    pub fn copy_link(&mut self, fragment: String) {
        self.effects.push(Effect::CopyLink(fragment));
    }
}
