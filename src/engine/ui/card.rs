//! The card over a tinted board, on which a game ends, pauses or asks a question.

use super::design::{TOUCH_SIZE, radius, space};
use super::timeline::{ease_in_out, ease_out};
use super::{Action, Id, Node, Press, Role, Style, Text, Ui};
use crate::engine::geometry::{Rect, vec2};

const FADE_SECONDS: f64 = 0.8;
const NARROWEST: f32 = 236.0;
const LARGEST_TITLE: f32 = 60.0;

/// It holds the focus while it shows.
#[derive(Default)]
pub struct Card {
    /// Tells it from the other cards of its game.
    pub name: &'static str,
    pub title: &'static str,
    pub title_size: f32,
    /// A sentence under the title, or nothing.
    pub note: Text,
    /// Records that the game has set, the greatest first.
    pub news: Vec<String>,
    /// Each a caption and its value.
    pub figures: Vec<(&'static str, String)>,
    /// The figures as a screen reader says them, and as a small card shows them.
    pub summary: String,
    /// The first takes the focus.
    pub buttons: Vec<(Press, &'static str)>,
    pub won: bool,
    /// Whether it asks something. Escape then goes to the game, and does not step out.
    pub is_question: bool,
    /// When it began to fade in.
    pub since: f64,
}

/// What Escape does on a card, for those who have no keyboard.
#[derive(Clone, Copy, Hash)]
pub struct StepOut;

impl Action for StepOut {}

/// The height of each part of a card. A part that is left out has none.
#[derive(Clone, Copy)]
struct Heights {
    padding: f32,
    gap: f32,
    title: f32,
    note: f32,
    news: f32,
    figures: f32,
    summary: f32,
    buttons: f32,
}

impl Heights {
    fn parts(self) -> [f32; 6] {
        [self.title, self.note, self.news, self.figures, self.summary, self.buttons]
    }

    fn total(self) -> f32 {
        let shown = self.parts().into_iter().filter(|&height| height > 0.0);
        shown.map(|height| height + self.gap).sum::<f32>() - self.gap + 2.0 * self.padding
    }
}

impl Ui<'_> {
    /// Fades a card in over `board`. Its buttons ignore the pointer until it is fully in, so that
    /// a late tap cannot dismiss it unseen. Returns its place.
    pub fn card(&mut self, board: Rect, board_radius: f32, card: &Card) -> Rect {
        let progress = self.progress(card.since, FADE_SECONDS);
        let tint = if card.won { self.theme.win_veil } else { self.theme.veil };
        self.fill(board, board_radius, tint.faded(ease_in_out(progress)));

        let zoom = (card.title_size / 44.0).clamp(1.0, 1.5);
        let width = (board.width * 0.88).min(300.0 * zoom * self.preferences.text_scale);
        let width = width.max(NARROWEST).min(self.area.width - space::LARGE).round();
        let heights = self.card_heights(card, width, zoom, board.height - space::LARGE);
        let mut rect = Rect::around(board.center(), vec2(width, heights.total())).rounded();
        rect.x = rect.x.min(self.area.right() - width - space::SMALL);

        let news = card.news.iter().map(String::as_str);
        let spoken = [&card.note, card.summary.as_str()].into_iter().chain(news);
        let spoken = spoken.map(|sentence| sentence.trim_end_matches('.'));
        let spoken: Vec<&str> = spoken.filter(|sentence| !sentence.is_empty()).collect();
        let dialog = Node::new(Id::of(("card", card.name)), Role::AlertDialog, card.title, board);
        let dialog = Node { can_be_left: !card.is_question, ..dialog.described(spoken.join(". ")) };
        self.group(dialog, |ui| {
            // The last move plays out before the card covers it.
            let arrival = ease_out((progress - 0.35).max(0.0) / 0.65);
            let risen = rect.moved(vec2(0.0, space::LARGE * (1.0 - arrival)));
            ui.faded(arrival, |ui| ui.card_content(card, risen, heights, zoom, progress < 1.0));
            if !card.is_question {
                let corner = Rect { width: TOUCH_SIZE, height: TOUCH_SIZE, ..board };
                ui.node(ui.control(StepOut, "Other controls", corner).assistive());
            }
        });
        rect
    }

    /// The raised surface of a card or a sheet.
    pub(crate) fn raised(&mut self, rect: Rect) {
        self.shadow(rect);
        self.fill(rect, radius::CARD, self.theme.card);
        let edge =
            if self.theme.outline.alpha > 0.0 { self.theme.outline } else { self.theme.divider };
        self.outline(rect, radius::CARD, 1.0, edge);
    }

    /// The fullest arrangement that fits in `room`.
    fn card_heights(&self, card: &Card, width: f32, zoom: f32, room: f32) -> Heights {
        let line = self.card_line_style(zoom);
        let unless_empty = |is_empty: bool, height: f32| if is_empty { 0.0 } else { height };
        let full = Heights {
            padding: (18.0 * zoom).round(),
            gap: (space::MEDIUM * zoom).round(),
            title: card.title_size.min(LARGEST_TITLE),
            note: line.height(&card.note, width - 2.0 * space::HUGE),
            news: unless_empty(card.news.is_empty(), line.line_height() + space::SMALL),
            figures: unless_empty(card.figures.is_empty(), (line.size * 3.0).round()),
            summary: 0.0,
            buttons: (TOUCH_SIZE * zoom.min(1.3)).round(),
        };
        let snug =
            Heights { padding: space::MEDIUM, gap: space::SMALL, buttons: TOUCH_SIZE, ..full };
        let summary = unless_empty(card.figures.is_empty(), line.line_height());
        let one_line = Heights { figures: 0.0, summary, ..snug };
        let least = Heights { note: 0.0, news: 0.0, ..one_line };
        let fits = |heights: &Heights| heights.total() <= room;
        [full, snug, one_line, Heights { note: 0.0, ..one_line }]
            .into_iter()
            .find(fits)
            .unwrap_or(least)
    }

    fn card_line_style(&self, zoom: f32) -> Style {
        Style::regular(self.text_size(14.0 + 11.0 * (zoom - 1.0)), self.theme.muted)
    }

    fn card_content(&mut self, card: &Card, rect: Rect, heights: Heights, zoom: f32, fading: bool) {
        self.raised(rect);
        let mut rest = rect.inset(heights.padding);
        let [title, note, news, figures, summary, buttons] = heights.parts().map(|height| {
            let part = rest.cut_top(height);
            rest.cut_top(if height > 0.0 { heights.gap } else { 0.0 });
            Some(part).filter(|_| height > 0.0)
        });
        let line = self.card_line_style(zoom);
        if let Some(place) = title {
            self.text(card.title, place, Style::bold(heights.title, self.theme.heading));
        }
        if let Some(place) = note {
            let place =
                Rect::around(place.center(), vec2(rect.width - 2.0 * space::HUGE, place.height));
            self.paragraph("card-note".into(), &card.note, place, line);
        }
        if let Some(place) = news {
            self.badges(&card.news, place, line.size);
        }
        if let Some(place) = figures {
            self.figures(&card.figures, place, line.size);
        }
        if let Some(place) = summary {
            self.text(&card.summary, place, line);
        }
        if let Some(place) = figures.or(summary) {
            self.node(Node::new("card-summary", Role::Text, card.summary.clone(), place));
        }
        for (index, (press, label)) in card.buttons.iter().enumerate() {
            let place = buttons.unwrap_or(rect).column(index, card.buttons.len(), space::SMALL);
            let node = Node { intangible: fading, ..self.control(press.clone(), *label, place) };
            let size = (16.0 + 10.0 * (zoom - 1.0)).round();
            match index {
                0 => self.button(node.autofocus(), size),
                _ => self.quiet_button(node, None, size),
            }
        }
    }

    /// As many as fit side by side, and always the first.
    pub(crate) fn badges(&mut self, news: &[String], row: Rect, text_size: f32) {
        let style = Style::bold(text_size - 1.0, self.theme.highlight_text);
        let pitch = |text: &String| style.width(text).ceil() + 2.0 * space::SMALL + space::TINY;
        let width_of = |count: usize| news[..count].iter().map(pitch).sum::<f32>() - space::TINY;
        let count = (2..=news.len()).rfind(|&count| width_of(count) <= row.width).unwrap_or(1);
        let mut rest = Rect::around(row.center(), vec2(width_of(count).min(row.width), row.height));
        for (index, text) in news[..count].iter().enumerate() {
            let badge = rest.cut_left((pitch(text) - space::TINY).min(rest.width));
            rest.cut_left(space::TINY);
            self.fill(badge, badge.height, self.theme.highlight);
            let place = badge.narrowed(space::SMALL - 1.0);
            self.label(Node::new(Id::of(("badge", index)), Role::Text, text.clone(), place), style);
        }
    }

    /// Values over their captions, side by side.
    pub(crate) fn figures(
        &mut self,
        figures: &[(&'static str, String)],
        row: Rect,
        text_size: f32,
    ) {
        let caption_style = Style::regular(text_size - 1.0, self.theme.muted);
        let value_style = Style::bold((text_size * 1.55).round(), self.theme.heading);
        for (index, (caption, value)) in figures.iter().enumerate() {
            let mut place = row.column(index, figures.len(), space::MEDIUM);
            if index > 0 {
                let rule = Rect { x: place.x - space::MEDIUM / 2.0, width: 1.0, ..place };
                self.fill(rule, 0.0, self.theme.divider);
            }
            self.text(caption, place.cut_bottom(row.height * 0.42), caption_style);
            self.text(value, place, value_style);
        }
    }
}
