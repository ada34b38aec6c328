//! How Pong looks.

mod court;
mod effects;
mod layout;
mod menu;
mod neon;

pub use layout::Layout;

use super::Pong;
use super::rules::{ImpactKind, TICK};
use super::screens::{BACK, Screen};
use super::tape::Tape;
use crate::engine::geometry::{Rect, vec2};
use crate::engine::ui::Ui;
use crate::engine::ui::color::Color;
use crate::engine::ui::node::{Node, Role};
use crate::engine::ui::text::Style;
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
    view_foot(ui, &layout, keys(pong, &layout));
}

fn view_play(pong: &Pong, ui: &mut Ui, layout: &Layout, ago: f32) {
    let table = &pong.table;
    let mut shaken = *layout;
    if !ui.reduced_motion {
        shaken.court = layout.court.moved(effects::shake(&table.tape, ago) * layout.scale);
    }
    let focused = ui.controls.focus == Some(COURT.into());
    court::walls(ui, &shaken, if focused { 0.7 } else { DIM });
    court::center_line(ui, &shaken, Rect::default());
    court::scores(ui, &shaken, table);
    if table.game.serve_in > 0 {
        court::heading(ui, &shaken, table.tape.at(ago), table.game.ball);
    }
    view_action(ui, &shaken, &table.tape, ago);
    let mode = Screen::Mode.items()[usize::from(table.opponent().is_none())].0;
    menu::header(ui, Node::new("pong-heading", Role::Heading, mode, layout.court));
    // With the focus here, a screen reader hands the arrow keys to the game.
    ui.node(Node::new(COURT, Role::Image, "Court", layout.court).autofocus());
    ui.node(Node::new("pong-score", Role::Text, table.spoken_score(), layout.court));
    view_pause_button(ui, layout);
}

/// All that moves, as it was `ago` seconds before the latest tick.
fn view_action(ui: &mut Ui, layout: &Layout, tape: &Tape, ago: f32) {
    if !ui.reduced_motion {
        effects::trail(ui, layout, tape, ago);
        effects::impacts(ui, layout, tape, ago);
    }
    court::paddles_and_ball(ui, layout, tape.at(ago));
}

fn view_pause_button(ui: &mut Ui, layout: &Layout) {
    let node = Node::button(BACK, "Pause", layout.pause);
    menu::touch_look(ui, &node);
    for x in [-5.0, 5.0] {
        let center = node.rect.center() + vec2(x * layout.zoom, 0.0);
        ui.fill(Rect::around(center, vec2(4.0, 16.0) * layout.zoom), 2.0, ui.theme.text);
    }
    ui.focus_ring(node.id, node.rect.inset(6.0), 4.0);
    ui.node(node);
}

/// What goes on behind a menu.
fn view_backdrop(pong: &Pong, ui: &mut Ui, layout: &Layout, ago: f32) {
    let tape = &pong.table.tape;
    match pong.screen {
        Screen::Title if !ui.reduced_motion => {
            let seconds_left = f32::from(pong.demo_left) * TICK;
            ui.faded(DIM * seconds_left.min(1.0), |ui| view_action(ui, layout, tape, ago));
        }
        Screen::Paused => ui.faded(DIM, |ui| {
            court::paddles_and_ball(ui, layout, tape.at(ago));
            court::heading(ui, layout, tape.at(ago), pong.table.game.ball);
        }),
        Screen::GameOver => {
            let (ago, opacity) = replay(ui, tape, pong.shown_at);
            ui.faded(opacity, |ui| view_action(ui, layout, tape, ago));
        }
        _ => {}
    }
}

/// How far back on the tape to show, and how brightly: the winning point plays out, and then
/// comes once more in slow motion from just before the last hit.
fn replay(ui: &mut Ui, tape: &Tape, won_at: f64) -> (f32, f32) {
    const OPACITY: f32 = 0.5;
    const LONGEST_LEAD: f32 = 2.6;
    let last_hit = tape.impacts(0.0).find(|(impact, _)| matches!(impact.kind, ImpactKind::Hit(_)));
    let lead = last_hit.map_or(LONGEST_LEAD, |(_, age)| (age + 0.3).min(LONGEST_LEAD));
    let length = AFTERGLOW_SECONDS + (lead + AFTERGLOW_SECONDS) / REPLAY_SPEED;
    let seconds = ui.progress(won_at, length.into()) * length;
    match seconds - AFTERGLOW_SECONDS {
        ..0.0 => (-seconds, 1.0 - (seconds / AFTERGLOW_SECONDS).powi(2)),
        replayed => (lead - replayed * REPLAY_SPEED, replayed.min(OPACITY)),
    }
}

/// One dim line, or two on a narrow screen.
fn view_foot(ui: &mut Ui, layout: &Layout, [first, second]: [&str; 2]) {
    let style = Style::regular((14.0 * layout.zoom).round(), Color::WHITE.faded(0.55));
    let whole = if second.is_empty() { first.to_owned() } else { format!("{first}, {second}") };
    let mut rest = layout.foot;
    let line = rest.cut_top(style.line_height());
    if style.width(&whole) > line.width && rest.height >= line.height {
        ui.text(first, line, style);
        ui.text(second, rest, style);
    } else {
        ui.text(&whole, line, style);
    }
    ui.node(Node::new("pong-keys", Role::Text, whole, layout.foot));
}

fn keys(pong: &Pong, layout: &Layout) -> [&'static str; 2] {
    const NAVIGATE: &str = "ARROW KEYS to navigate, ENTER to select";
    let steer = match (pong.table.opponent().is_some(), layout.upright) {
        (true, false) => "W/S, UP/DOWN or drag to move",
        (true, true) => "Drag, A/D or LEFT/RIGHT to move",
        (false, false) => "W/S and UP/DOWN, or drag in your half",
        (false, true) => "Drag in your half, or A/D and LEFT/RIGHT",
    };
    match pong.screen {
        Screen::Title => [NAVIGATE, ""],
        Screen::Mode | Screen::Difficulty => [NAVIGATE, "ESC to go back"],
        Screen::Settings => ["ARROW KEYS to navigate and change", "ESC to go back"],
        Screen::Playing => [steer, "P to pause"],
        Screen::Paused => [NAVIGATE, "P to resume"],
        Screen::GameOver => [NAVIGATE, "R to play again"],
    }
}
