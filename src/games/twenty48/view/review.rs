//! The review screen: a chart of the game that is also its scrubber, over the board.

use super::board;
use super::layout::{Layout, Mode};
use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::library::history::History;
use crate::engine::ui::Ui;
use crate::engine::ui::node::{Node, Role};
use crate::engine::ui::text::{Align, Style};
use crate::engine::ui::widgets::CORNER_RADIUS;
use crate::games::twenty48::analysis::Analysis;
use crate::games::twenty48::review::{ANALYSE, BACKWARD, FORWARD, REPLAY, Review};
use crate::games::twenty48::rules::Position;
use crate::games::twenty48::{END_REVIEW, PLAY_FROM_HERE};

const SCRUBBER: &str = "scrubber";
const MARK_REACH: f32 = 10.0;

/// Maps between moves and places on the chart.
pub struct Scrubber {
    pub chart: Rect,
    plot: Rect,
    length: usize,
}

pub fn scrubber(area: Rect, size: usize, length: usize) -> Scrubber {
    let chart = Layout::new(area, size, Mode::Review).banner;
    let mut plot = chart.inset(10.0);
    plot.cut_top(20.0);
    Scrubber { chart, plot, length }
}

impl Scrubber {
    pub fn cursor_at(&self, x: f32) -> usize {
        ((x - self.plot.x) / self.plot.width * self.length as f32).round() as usize
    }

    pub fn mark_near(&self, x: f32, marks: &[usize]) -> Option<usize> {
        let distance = |&mark: &usize| (self.x_of(mark) - x).abs();
        let near = marks.iter().copied().filter(|mark| distance(mark) < MARK_REACH);
        near.min_by_key(|mark| distance(mark) as u32)
    }

    fn x_of(&self, cursor: usize) -> f32 {
        self.plot.x + self.plot.width * cursor as f32 / self.length.max(1) as f32
    }
}

pub fn view(review: &Review, game: &History<Position>, ui: &mut Ui) {
    let position = game.state_at(review.cursor);
    let (size, analysis) = (position.board.size(), &review.analysis);
    let layout = Layout::new(ui.area, size, Mode::Review);
    ui.group(Node::new("header", Role::Header, "", layout.header), |ui| {
        view_chart(review, position.score, &scrubber(ui.area, size, analysis.length), ui);
        let style = Style::bold(layout.metrics.intro, ui.theme.text).aligned(Align::Left);
        ui.paragraph("comment".into(), &review.comment(game), layout.intro, style);
        let branch = Node::button(PLAY_FROM_HERE, "Play from here", layout.back);
        ui.quiet_button(branch.enabled(!position.board.is_stuck()), 16.0);
        ui.button(Node::button(END_REVIEW, "Done", layout.new_game), 18.0);
    });
    board::view(ui, &layout.grid, &position.board, &review.animation);
    if let Some(better) = analysis.verdict(review.cursor).and_then(|verdict| verdict.better()) {
        board::view_arrow(ui, &layout.grid, better);
    }
    view_tools(review, layout.tools, ui);
    if let Some(time) = if analysis.running { Some(ui.now) } else { review.replaying } {
        ui.wake_at(time);
    }
}

fn view_tools(review: &Review, row: Rect, ui: &mut Ui) {
    let analysis = &review.analysis;
    let (analyse, can_analyse) = match analysis.running {
        true => ("Cancel", true),
        false if analysis.is_complete() => ("Mistake", !analysis.mistakes().is_empty()),
        false => ("Analyse", true),
    };
    let replay = if review.replaying.is_some() { "Pause" } else { "Replay" };
    let tools = [
        (BACKWARD, "Back", review.cursor > 0),
        (REPLAY, replay, true),
        (FORWARD, "Next", review.cursor < analysis.length),
        (ANALYSE, analyse, can_analyse),
    ];
    super::view_tools(&tools, row, ui);
}

fn view_chart(review: &Review, score: u64, scrubber: &Scrubber, ui: &mut Ui) {
    let &Scrubber { chart, plot, .. } = scrubber;
    let (analysis, theme) = (&review.analysis, ui.theme);
    ui.panel(chart, CORNER_RADIUS, theme.surface);
    let mut line = chart.inset(10.0).cut_top(16.0).moved(vec2(0.0, -2.0));
    let status = match analysis.percent_done() {
        100 => format!("Score {score}"),
        percent if analysis.running => format!("Analysing {percent}%"),
        percent => format!("Stopped at {percent}%"),
    };
    let heading =
        Node::new("title", Role::Heading, review.place(), line.cut_left(line.width * 0.54));
    ui.label(heading, Style::bold(14.0, theme.text).aligned(Align::Left));
    let style = Style::regular(14.0, theme.text).aligned(Align::Right);
    ui.label(Node::new("progress", Role::Text, status, line), style);

    view_scores(analysis, plot, ui);
    view_costs(analysis, scrubber, ui);
    let x = scrubber.x_of(review.cursor);
    ui.fill(Rect { x: x - 1.0, width: 2.0, ..plot }, 0.0, theme.focus);
    ui.fill(Rect::around(vec2(x, plot.bottom()), Vec2::splat(12.0)), 6.0, theme.focus);
    ui.focus_ring(SCRUBBER.into(), chart, CORNER_RADIUS);
    let slider = Node::new(SCRUBBER, Role::Slider, "Moves made", chart).autofocus();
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
