//! How Pong looks.

mod court;
mod effects;
pub mod help;
mod menu;
mod neon;
mod result;

use super::action::{Action, Screen};
use super::layout::Layout;
use super::palette::Palette;
use super::replay_buffer::ReplayBuffer;
use super::rules::{ImpactKind, TICK};
use super::state::Pong;
use super::{save, words};
use crate::engine::geometry::{Rect, vec2};
use crate::engine::library::Entry;
use crate::engine::ui::{Color, Node, Role, Style, Ui};
use effects::AFTERGLOW_SECONDS;
use menu::Menu;

const COURT: &str = "pong-court";
/// The opacity of the court behind a menu.
const DIM: f32 = 0.35;
const REPLAY_SPEED: f32 = 0.4;

pub fn view(pong: &Pong, ui: &mut Ui) {
    let layout = Layout::new(ui.area);
    // The picture runs up to one tick behind the rules, so that it has two ticks to blend.
    let ago = (1.0 - ui.blend) * TICK;
    if pong.screen == Screen::Playing {
        view_play(pong, ui, &layout, ago);
    } else {
        let menu = Menu::new(pong, ui, &layout);
        court::walls(ui, &layout, DIM);
        court::center_line(ui, &layout, menu.rect.inset(-16.0));
        view_backdrop(pong, ui, &layout, ago);
        menu.view(pong, ui);
    }
    view_foot(ui, &layout, &words::controls(pong, layout.upright, &ui.preferences));
}

/// A saved match's court, in a square.
pub fn picture(entry: &Entry, ui: &mut Ui, square: Rect) {
    let Some(contest) = save::contest(entry) else { return };
    let outer = ui.theme;
    if outer.page != Color::BLACK {
        ui.theme = Palette::default().theme(outer);
    }
    court::view_still(ui, &Layout::of_picture(square), &contest);
    ui.theme = outer;
}

fn view_play(pong: &Pong, ui: &mut Ui, layout: &Layout, ago: f32) {
    let contest = pong.shown();
    let mut shaken = *layout;
    if !ui.preferences.reduced_motion {
        shaken.court = layout.court.moved(effects::shake(&contest.recent, ago) * layout.scale);
    }
    let focused = ui.controls.focus.current == Some(COURT.into());
    court::walls(ui, &shaken, if focused { 0.7 } else { DIM });
    court::center_line(ui, &shaken, Rect::default());
    court::scores(ui, &shaken, contest);
    if contest.game.serve_in > 0 {
        court::heading(ui, &shaken, contest.recent.at(ago), contest.game.ball);
    }
    view_action(ui, &shaken, &contest.recent, ago);
    let mode = if contest.opponent().is_some() { "Solo vs AI" } else { "2-Player Local" };
    menu::header(ui, Node::new("pong-heading", Role::Heading, mode, layout.court));
    // With the focus here, a screen reader hands the arrow keys to the game.
    ui.node(Node::new(COURT, Role::Image, "Court", layout.court).autofocus());
    ui.node(Node::new("pong-score", Role::Text, contest.spoken_score(), layout.court));
    view_pause_button(ui, layout);
}

/// All that moves, as it was `ago` seconds before the latest tick.
fn view_action(ui: &mut Ui, layout: &Layout, recent: &ReplayBuffer, ago: f32) {
    if !ui.preferences.reduced_motion {
        effects::trail(ui, layout, recent, ago);
        effects::impacts(ui, layout, recent, ago);
    }
    court::paddles_and_ball(ui, layout, recent.at(ago));
}

fn view_pause_button(ui: &mut Ui, layout: &Layout) {
    let node = ui.control(Action::Back, "Pause", layout.pause);
    ui.focus_ring(&node, node.rect.inset(6.0), 4.0);
    neon::button(ui, node, |ui, rect| {
        for x in [-5.0, 5.0] {
            let center = rect.center() + vec2(x * layout.zoom, 0.0);
            ui.fill(Rect::around(center, vec2(4.0, 16.0) * layout.zoom), 2.0, ui.theme.text);
        }
    });
}

/// What goes on behind a menu.
fn view_backdrop(pong: &Pong, ui: &mut Ui, layout: &Layout, ago: f32) {
    let recent = &pong.shown().recent;
    match pong.screen {
        Screen::Title if !ui.preferences.reduced_motion => {
            let seconds_left = f32::from(pong.demo_left) * TICK;
            ui.faded(DIM * seconds_left.min(1.0), |ui| view_action(ui, layout, recent, ago));
        }
        Screen::Paused => ui.faded(DIM, |ui| {
            court::paddles_and_ball(ui, layout, recent.at(ago));
            court::heading(ui, layout, recent.at(ago), pong.shown().game.ball);
        }),
        Screen::GameOver => {
            let (ago, opacity) = replay(ui, recent, pong.shown_at);
            ui.faded(opacity, |ui| view_action(ui, layout, recent, ago));
        }
        _ => {}
    }
}

/// How far back on the buffer to show, and how brightly: the winning point plays out, and then
/// comes once more in slow motion from just before the last hit.
fn replay(ui: &mut Ui, recent: &ReplayBuffer, won_at: f64) -> (f32, f32) {
    const OPACITY: f32 = 0.5;
    const LONGEST_LEAD: f32 = 2.6;
    let last_hit =
        recent.impacts(0.0).find(|(impact, _)| matches!(impact.kind, ImpactKind::Hit(_)));
    let lead = last_hit.map_or(LONGEST_LEAD, |(_, age)| (age + 0.3).min(LONGEST_LEAD));
    let length = AFTERGLOW_SECONDS + (lead + AFTERGLOW_SECONDS) / REPLAY_SPEED;
    let seconds = ui.progress(won_at, length.into()) * length;
    match seconds - AFTERGLOW_SECONDS {
        ..0.0 => (-seconds, 1.0 - (seconds / AFTERGLOW_SECONDS).powi(2)),
        replayed => (lead - replayed * REPLAY_SPEED, replayed.min(OPACITY)),
    }
}

/// One dim line, or two on a narrow screen.
fn view_foot(ui: &mut Ui, layout: &Layout, hints: &[String]) {
    if hints.is_empty() {
        return;
    }
    let style = Style::regular((14.0 * layout.zoom).round(), Color::WHITE.faded(0.55));
    let whole = hints.join(", ");
    let mut rest = layout.foot;
    let line = rest.cut_top(style.line_height());
    if let [first, second] = hints
        && style.width(&whole) > line.width
        && rest.height >= line.height
    {
        ui.text(first, line, style);
        ui.text(second, rest, style);
    } else {
        ui.text(&whole, line, style);
    }
    ui.node(Node::new("pong-keys", Role::Text, whole, layout.foot));
}
