//! A match from its start to its result, and its place in the library.

use super::action::{Action, Screen};
use super::contest::Contest;
use super::layout::Layout;
use super::rules::{Difficulty, ImpactKind, Match, Opponent};
use super::save::options::Options;
use super::save::{self, GAME};
use super::sounds;
use super::state::{Pong, Standings};
use super::steering::Steering;
use crate::engine::context::{Context, Haptic};
use crate::engine::input::{Input, Key};
use crate::engine::library::{Entry, Library, Origin, Statistics};
use crate::engine::ui::timeline::LONG_AGO;

/// A window can close without warning, so a save cannot wait for the pause. This is 75 ms.
const TICKS_BETWEEN_SAVES: u32 = 18;

impl Pong {
    pub(super) fn open(context: &mut Context) -> Self {
        let mut pong = Self {
            screen: Screen::Title,
            shown_at: LONG_AGO,
            first_choice: None,
            current: None,
            demo: Contest::demo(),
            demo_left: 0,
            steering: Steering::default(),
            options: Options::load(&mut context.library.storage),
            standings: Standings::default(),
            away: false,
            next_seed: None,
        };
        pong.take_up(context.library.open_entry(GAME).cloned(), context);
        pong.show(if pong.is_waiting() { Screen::Paused } else { Screen::Title }, context);
        pong
    }

    /// Goes on with the match that a link began, or else has it fix the next one.
    pub(super) fn follow_seed(&mut self, seed: u64, context: &mut Context) {
        let left = context.library.latest(GAME, Origin::link(&save::parameters(seed)), "");
        if let Some(entry) =
            left.filter(|entry| !entry.standing.over && !entry.is_untouched()).cloned()
        {
            let is_current =
                self.current.as_ref().is_some_and(|(_, current)| current.id == entry.id);
            if !is_current {
                self.save(context);
                self.take_up(Some(entry), context);
            }
            return self.show(Screen::Paused, context);
        }
        self.next_seed = Some(seed);
        if matches!(self.screen, Screen::Playing | Screen::Paused) {
            context.notify("The seed is kept for your next match.");
        }
    }

    /// Starts a match against the computer, or with `None` one for two players.
    pub(super) fn start(&mut self, difficulty: Option<Difficulty>, context: &mut Context) {
        if let Some((_, left)) = self.current.take().filter(|(_, left)| left.is_untouched()) {
            context.library.drop_if_slight(GAME, left.id);
        }
        let linked = self.next_seed.take();
        let seed = linked.unwrap_or_else(|| context.fresh_seed());
        let start = save::parameters(seed);
        let origin = if linked.is_some() { Origin::link(&start) } else { Origin::Own };
        let entry = Entry::new(context.library.fresh_id(), GAME, origin, start);
        self.current = Some((Contest::new(Match::new(seed), difficulty.map(Opponent::new)), entry));
        self.show(Screen::Playing, context);
    }

    pub(super) fn steer(&mut self, input: Input, context: &mut Context) {
        let (layout, alone) = (Layout::new(context.area), self.shown().opponent().is_some());
        match input {
            Input::KeyDown { key: Key::Char('p') | Key::Escape, repeat: false } => {
                self.act(Action::Back, context)
            }
            Input::KeyDown { key, .. } => self.steering.press(key, &layout, alone),
            Input::KeyUp(key) => self.steering.release(key),
            Input::Pointer(pointer) => self.steering.point(pointer, &layout, alone),
            Input::Press(_) => {}
        }
    }

    pub(super) fn play_tick(&mut self, context: &mut Context) {
        let Some((contest, entry)) = &mut self.current else { return };
        let Some(impact) = contest.tick(self.steering.take_intents()) else {
            if contest.ticks.is_multiple_of(TICKS_BETWEEN_SAVES) {
                self.save(context);
            }
            return;
        };
        sounds::play_impact(impact.kind, contest, context);
        match impact.kind {
            ImpactKind::Wall => {}
            ImpactKind::Hit(side) if contest.is_computer(side) => {}
            ImpactKind::Hit(_) => context.vibrate(Haptic::Tick),
            ImpactKind::Point(scorer) => {
                save::note_point(entry, scorer);
                context.announce(contest.spoken_score());
                context.vibrate(Haptic::Bump);
            }
        }
        if contest.game.winner().is_some() {
            self.show(Screen::GameOver, context);
            context.controls.note_surprise(context.now);
            self.standings = self.standings(&mut context.library);
        } else {
            self.save(context);
        }
    }

    pub(super) fn save(&mut self, context: &mut Context) {
        if let Some((contest, entry)) = &mut self.current {
            save::describe(contest, entry);
            context.library.save(entry);
        }
    }

    pub(super) fn standings(&self, library: &mut Library) -> Standings {
        let results = library.results(GAME);
        let against = Difficulty::ALL.map(|difficulty| {
            let Statistics { games, wins, .. } =
                Statistics::of(&results, save::variant(Some(difficulty)));
            (wins, games.saturating_sub(wins))
        });
        let rallies =
            save::VARIANTS.into_iter().filter_map(|variant| library.records(GAME, variant).peak);
        let longest = rallies.max_by_key(|rally| rally.value);
        Standings {
            against,
            longest_rally: longest.map_or(0, |rally| rally.value),
            is_rally_new: longest
                .zip(self.current.as_ref())
                .is_some_and(|(rally, (_, entry))| rally.by == entry.id),
        }
    }

    pub(super) fn take_up(&mut self, entry: Option<Entry>, context: &mut Context) {
        self.current = entry.and_then(|entry| {
            let contest = save::contest(&entry);
            if contest.is_none() {
                context.library.set_aside(GAME, entry.id);
            }
            Some((contest?, entry))
        });
        self.save(context);
        self.standings = self.standings(&mut context.library);
    }
}

/// The latest of the player's own matches that has been begun and not finished.
pub(super) fn waiting_match(library: &mut Library) -> Option<(Contest, Entry)> {
    let latest = |variant| library.latest(GAME, Origin::Own, variant).cloned();
    let own = save::VARIANTS.into_iter().filter_map(latest);
    let waiting = own.filter(|entry| !entry.standing.over && !entry.is_slight());
    let entry = waiting.max_by_key(|entry| entry.played)?;
    Some((save::contest(&entry)?, entry))
}
