//! Charts for statistics. Every one shows its numbers.

use super::design::{Type, space};
use super::{Align, Ui};
use crate::engine::geometry::{Rect, vec2};

/// A few bars keep the width that they will have once there are many.
const FEWEST_PLACES: usize = 10;

#[derive(Clone, Copy)]
pub struct Bar {
    pub value: u64,
    pub is_hollow: bool,
}

pub(super) fn chart_height(ui: &Ui) -> f32 {
    120.0 + 2.0 * ui.style(Type::Fine).line_height()
}

/// Bars over three ruled lines, with the value of the tallest written above it.
pub(super) fn view_chart(ui: &mut Ui, bars: &[Bar], mut plot: Rect) {
    let style = ui.style(Type::Fine);
    let tallest = bars.iter().map(|bar| bar.value).max().unwrap_or(0);
    let top = round_up(tallest);
    plot.cut_top(style.line_height());
    let foot = plot.cut_bottom(style.line_height() + space::TINY);
    let scale = plot.cut_left(style.width(&top.to_string()).min(plot.width / 3.0) + 1.0);
    plot.cut_left(space::SMALL);
    let y_of = |value: u64| plot.bottom() - plot.height * (value as f32 / top as f32);

    for value in [0, top / 2, top] {
        ui.fill(Rect { y: y_of(value), height: 1.0, ..plot }, 0.0, ui.theme.divider);
        let label = Rect::around(vec2(scale.center().x, y_of(value)), vec2(scale.width, 1.0));
        ui.text(&value.to_string(), label, style.aligned(Align::Right));
    }
    let column = |index| plot.column(index, bars.len().max(FEWEST_PLACES), space::TINY);
    for (index, bar) in bars.iter().enumerate() {
        let rect = column(index).cut_bottom((plot.bottom() - y_of(bar.value)).max(4.0));
        if bar.is_hollow {
            ui.fill(rect, 3.0, ui.theme.card);
            ui.outline(rect, 3.0, 2.0, ui.theme.button);
        } else {
            ui.fill(rect, 3.0, ui.theme.button);
        }
    }
    if let Some(index) = bars.iter().rposition(|bar| bar.value == tallest) {
        let text = tallest.to_string();
        let size = vec2(style.width(&text) + space::TINY, style.size);
        let mut label =
            Rect::around(vec2(column(index).center().x, y_of(tallest) - size.y * 0.8), size);
        label.x = label.x.min(plot.right() - size.x).max(plot.x);
        ui.fill(label, 2.0, ui.theme.card);
        ui.text(&text, label, style.colored(ui.theme.heading).aligned(Align::Center));
    }
    let foot = Rect { x: plot.x, width: plot.width, y: foot.y + space::TINY, ..foot };
    ui.text("Older", foot.column(0, 2, space::SMALL), style);
    ui.text("Newer", foot.column(1, 2, space::SMALL), style.aligned(Align::Right));
}

pub(super) fn view_share(ui: &mut Ui, name: &str, percent: u32, mut rect: Rect) {
    let style = ui.style(Type::Overline).colored(ui.theme.heading).aligned(Align::Right);
    ui.text(name, rect.cut_left(style.width("00000")), style);
    let style = ui.style(Type::Caption).aligned(Align::Right);
    ui.text(&format!("{percent}%"), rect.cut_right(style.width("100%") + 1.0), style);
    let track = Rect::around(rect.center(), vec2(rect.narrowed(space::MEDIUM).width, 12.0));
    ui.panel(track, track.height, ui.theme.surface);
    if percent > 0 {
        let width = (track.width * percent as f32 / 100.0).max(track.height);
        ui.fill(Rect { width, ..track }, track.height, ui.theme.button);
    }
}

/// The least round number, with a round half, that is no less than `value`.
fn round_up(value: u64) -> u64 {
    let unit = 10_u64.pow(value.max(10).ilog10() - 1);
    let steps = [10, 12, 16, 20, 30, 40, 50, 60, 80, 100].into_iter();
    steps.map(|step| unit.saturating_mul(step)).find(|&top| top >= value).unwrap_or(value)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_scale_ends_on_a_round_number() {
        let tops = [0, 10, 4708, 12_001, 99_999, u64::MAX].map(super::round_up);
        assert_eq!(tops, [10, 10, 5000, 16_000, 100_000, u64::MAX]);
    }
}
