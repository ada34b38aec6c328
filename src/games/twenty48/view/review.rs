//! The review screen: a chart of the game that is also its scrubber, over the board.

use super::{board, tools};
use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::library::History;
use crate::engine::ui::design::radius;
use crate::engine::ui::{Align, Node, Role, Style, Ui};
use crate::games::twenty48::action::{Action, ReviewAction};
use crate::games::twenty48::layout::{Layout, Mode};
use crate::games::twenty48::review::Review;
use crate::games::twenty48::review::analysis::Analysis;
use crate::games::twenty48::review::scrubber::Scrubber;
use crate::games::twenty48::rules::Position;

pub fn view(review: &Review, game: &History<Position>, ui: &mut Ui) {
    let position = game.state_at(review.cursor);
    let (size, analysis) = (position.board.size(), &review.analysis);
    let layout = Layout::new(ui.area, size, Mode::Review, &ui.preferences);
    ui.group(Node::new("header", Role::Header, "", layout.header), |ui| {
        view_chart(review, position.score, &Scrubber::new(layout.banner, analysis.length), ui);
        let style = Style::bold(layout.metrics.intro, ui.theme.heading).aligned(Align::Left);
        ui.paragraph("comment".into(), &review.comment(game), layout.intro, style);
        let text_size = layout.metrics.intro.max(18.0);
        let branch = ui.control(Action::PlayFromHere, "Play from here", layout.back);
        ui.quiet_button(branch.enabled(!position.board.is_stuck()), None, text_size - 2.0);
        ui.button(ui.control(Action::EndReview, "Done", layout.new_game), text_size);
    });
    board::view(ui, &layout.board, &position.board, &review.animation, None, "");
    if let Some(better) = analysis.verdict(review.cursor).and_then(|verdict| verdict.better()) {
        board::view_arrow(ui, &layout.board, better);
    }
    view_tools(review, &layout, ui);
    if let Some(time) = if analysis.running { Some(ui.now) } else { review.replaying } {
        ui.wake_at(time);
    }
}

fn view_tools(review: &Review, layout: &Layout, ui: &mut Ui) {
    let analysis = &review.analysis;
    let (analyse, can_analyse) = match analysis.running {
        true => ("Cancel", true),
        false if analysis.is_complete() => ("Mistake", !analysis.mistakes().is_empty()),
        false => ("Analyse", true),
    };
    let replay = if review.replaying.is_some() { "Pause" } else { "Replay" };
    let tools = [
        (ReviewAction::Backward, "Back", review.cursor > 0),
        (ReviewAction::Replay, replay, true),
        (ReviewAction::Forward, "Next", review.cursor < analysis.length),
        (ReviewAction::Analyse, analyse, can_analyse),
    ];
    let tools =
        tools.map(|(action, label, enabled)| (Action::Review(action), label, None, enabled));
    tools::view(ui, layout, &tools);
}

fn view_chart(review: &Review, score: u64, scrubber: &Scrubber, ui: &mut Ui) {
    let &Scrubber { chart, plot, .. } = scrubber;
    let (analysis, theme) = (&review.analysis, ui.theme);
    ui.panel(chart, radius::CONTROL, theme.surface);
    let mut line = chart.inset(10.0).cut_top(16.0).moved(vec2(0.0, -2.0));
    let status = match analysis.percent_done() {
        100 => format!("Score {score}"),
        percent if analysis.running => format!("Analysing {percent}%"),
        percent => format!("Stopped at {percent}%"),
    };
    let heading =
        Node::new("title", Role::Heading, review.place(), line.cut_left(line.width * 0.54));
    ui.label(heading, Style::bold(14.0, theme.heading).aligned(Align::Left));
    let style = Style::regular(14.0, theme.heading).aligned(Align::Right);
    ui.label(Node::new("progress", Role::Text, status, line), style);

    view_scores(analysis, plot, ui);
    view_scale(analysis, plot, ui);
    view_costs(analysis, scrubber, ui);
    let x = scrubber.x_of(review.cursor);
    ui.fill(Rect { x: x - 1.0, width: 2.0, ..plot }, 0.0, theme.focus);
    ui.fill(Rect::around(vec2(x, plot.bottom() - 3.0), Vec2::splat(10.0)), 5.0, theme.focus);
    let slider = Node::new("scrubber", Role::Slider, "Moves made", chart).autofocus();
    ui.focus_ring(&slider, chart, radius::CONTROL);
    ui.node(Node { range: Some((review.cursor, analysis.length)), ..slider });
}

/// The score as it grew, fainter where the coach has yet to look.
fn view_scores(analysis: &Analysis, plot: Rect, ui: &mut Ui) {
    let count = analysis.stretches.len();
    let top = analysis.stretches.last().map_or(0, |stretch| stretch.score).max(1) as f32;
    for (index, stretch) in analysis.stretches.iter().enumerate() {
        let height = (plot.height * stretch.score as f32 / top).max(2.0);
        let strength = if index * 100 < analysis.percent_done() * count { 0.3 } else { 0.12 };
        let color = ui.theme.surface.toward(ui.theme.text, strength);
        ui.fill(plot.column(index, count, 1.0).cut_bottom(height), 1.0, color);
    }
}

/// The final score at the top of the chart, and the numbers of the moves along its foot.
fn view_scale(analysis: &Analysis, plot: Rect, ui: &mut Ui) {
    let style = Style::regular(12.0, ui.theme.muted);
    let score = analysis.stretches.last().map_or(0, |stretch| stretch.score);
    let mut top = Rect { height: 1.0, ..plot };
    if plot.height >= 24.0 {
        // A game that began in the middle has tall bars behind this.
        let style = style.colored(ui.theme.heading).aligned(Align::Left);
        let label = ui.text(&score.to_string(), top.moved(vec2(4.0, 3.0)), style);
        top.cut_left(label.width + 8.0);
        ui.fill(top, 0.0, ui.theme.text.faded(0.2));
    }
    let foot = Rect { y: plot.bottom() + 4.0, height: 12.0, ..plot };
    ui.text("0", foot, style.aligned(Align::Left));
    ui.text(&analysis.length.to_string(), foot, style.aligned(Align::Right));
    if analysis.length >= 10 {
        ui.text(&(analysis.length / 2).to_string(), foot, style);
    }
}

/// A pin for each of the costliest moves, as tall as its cost.
fn view_costs(analysis: &Analysis, scrubber: &Scrubber, ui: &mut Ui) {
    let plot = scrubber.plot;
    let costliest = analysis.stretches.iter().map(|stretch| stretch.cost).fold(0.0, f32::max);
    for mistake in analysis.mistakes() {
        let cost = analysis.verdict(mistake).map_or(0.0, |verdict| verdict.cost);
        let x = scrubber.x_of(mistake);
        let head = vec2(x, plot.bottom() - (plot.height - 6.0) * (0.3 + 0.7 * cost / costliest));
        ui.line(vec2(x, plot.bottom()), head, 2.0, ui.theme.accent);
        ui.fill(Rect::around(head, Vec2::splat(10.0)), 5.0, ui.theme.accent);
    }
}
