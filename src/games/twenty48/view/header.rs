//! The title and the scores.

use super::layout::Layout;
use crate::engine::geometry::{Rect, vec2};
use crate::engine::ui::Ui;
use crate::engine::ui::node::{Node, Role};
use crate::engine::ui::text::{Align, Font, Style};
use crate::engine::ui::timeline::ease_out;

const GAIN_SECONDS: f64 = 0.6;

/// The points of one move, and when it was made.
#[derive(Clone, Copy, Debug)]
pub struct Gain {
    pub points: u64,
    pub at: f64,
}

pub struct Header<'a> {
    pub score: u64,
    pub best: u64,
    pub gain: Option<Gain>,
    /// A line about the game, and its ending, which is in bold.
    pub intro: &'a (String, String),
}

impl Header<'_> {
    /// `buttons` adds the buttons that belong in the header.
    pub fn view(&self, ui: &mut Ui, layout: &Layout, buttons: &dyn Fn(&mut Ui)) {
        let metrics = layout.metrics;
        ui.group(Node::new("header", Role::Header, "", layout.header), |ui| {
            let title = Style::bold(metrics.title, ui.theme.text).aligned(Align::Left);
            ui.label(Node::new("title", Role::Heading, "2048", layout.title), title);

            let (score, best) = (self.score.to_string(), self.best.to_string());
            let node = Node::new("score", Role::Status, format!("Score {score}"), layout.score);
            ui.score_box(node, "SCORE", &score, metrics.score);
            let node = Node::new("best", Role::Text, format!("Best {best}"), layout.best);
            ui.score_box(node, "BEST", &best, metrics.score);
            self.view_gain(ui, layout);

            self.view_intro(ui, layout);
            buttons(ui);
        });
    }

    fn view_intro(&self, ui: &mut Ui, layout: &Layout) {
        let (start, ending) = self.intro;
        let plain = Style::regular(layout.metrics.intro, ui.theme.text).aligned(Align::Left);
        let bold = Style { font: Font::Bold, ..plain };
        let width = plain.width(start) + bold.width(ending);
        // Two lines look best when they are about as long as each other.
        let room = if width > layout.intro.width { width * 0.55 } else { width + 1.0 };
        let lines = plain.wrap(start, room);
        let height = lines.len() as f32 * plain.line_height();
        let mut rest = Rect::around(layout.intro.center(), vec2(layout.intro.width, height));
        let mut after = rest;
        for line in lines {
            after = rest.cut_top(plain.line_height());
            after.cut_left(ui.text(line, after, plain).width);
        }
        ui.text(ending, after, bold);
        ui.node(Node::new("intro", Role::Text, format!("{start}{ending}"), layout.intro));
    }

    fn view_gain(&self, ui: &mut Ui, layout: &Layout) {
        let Some(gain) = self.gain else { return };
        let progress = ui.progress(gain.at, GAIN_SECONDS);
        let rise = layout.score.height * (1.1 * ease_out(progress) - 0.1);
        let style = Style::bold(layout.metrics.score, ui.theme.text.faded(1.0 - progress));
        ui.text(&format!("+{}", gain.points), layout.score.moved(vec2(0.0, -rise)), style);
    }
}
