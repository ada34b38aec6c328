//! All that surrounds the board: the title, figures, captions and buttons.

use crate::engine::geometry::Rect;
use crate::engine::library::Best;
use crate::engine::ui::{Align, Font, Icon, Id, Node, Role, Style, Ui};
use crate::engine::words::clock;
use crate::games::animal_match::action::Action;
use crate::games::animal_match::layout::Layout;
use crate::games::animal_match::rules::Journey;
use crate::games::animal_match::save::round::Round;
use crate::games::animal_match::state::AnimalMatch;
use crate::games::animal_match::words;

const TITLE: &str = "Animal Match";
const INVITATION: &str = "Join two of a kind with at most two turns.";

pub fn view_header(game: &AnimalMatch, ui: &mut Ui, layout: &Layout) {
    let position = game.position();
    let (score, best) = (position.score, Best::value(game.round.records.score));
    let (time, pairs) = (clock(game.round.clock().into()), position.board.pairs_left());
    let spoken_time =
        if game.round.is_journey() { format!("Time left {time}") } else { format!("Time {time}") };
    let figures = [
        ("SCORE", score.to_string(), Role::Status, format!("Score {score}")),
        ("BEST", best.to_string(), Role::Text, format!("Best {best}")),
        ("TIME", time, Role::Text, spoken_time),
        ("PAIRS", pairs.to_string(), Role::Text, format!("Pairs left {pairs}")),
    ];
    ui.group(Node::new("header", Role::Header, "", layout.header), |ui| {
        view_title(ui, layout);
        for (index, (caption, value, role, label)) in figures.into_iter().enumerate() {
            let node = Node::new(Id::of(("figure", index)), role, label, layout.figures[index]);
            ui.score_box(node, caption, &value, layout.figure_size);
        }
    });
    view_caption(game, ui, layout);
    view_time_bar(&game.round, ui, layout.time_bar);
}

pub fn view_tools(game: &AnimalMatch, ui: &mut Ui, layout: &Layout) {
    let text_size = layout.text_size.max(14.0);
    let [undo, redo, hint, pause, new_game] = layout.buttons;
    let in_play = game.stage.is_in_play();
    let tool = |ui: &mut Ui, action: Action, label: &'static str, icon, rect, enabled: bool| {
        let node = ui.control(action, label, rect).enabled(in_play && enabled);
        ui.quiet_button(node, Some(icon), text_size);
    };
    view_remark(game, ui, layout);
    if let Some(journey) = game.position().journey() {
        view_supplies(journey, ui, Rect { width: redo.right() - undo.x, ..undo });
    } else {
        tool(ui, Action::Undo, "Undo", Icon::Undo, undo, game.can_undo());
        tool(ui, Action::Redo, "Redo", Icon::Redo, redo, game.can_redo());
    }
    tool(ui, Action::Hint, "Hint", Icon::Hint, hint, game.round.has_hint());
    tool(ui, Action::Pause, "Pause", Icon::Pause, pause, true);
    let (action, label) = match game.round.is_own() {
        true => (Action::NewGame, "New Game"),
        false => (Action::BackToMyGame, "My game"),
    };
    ui.button(ui.control(action, label, new_game), text_size);
}

/// On one line, or on two where it is narrow.
fn view_title(ui: &mut Ui, layout: &Layout) {
    let style = Style::bold(layout.title_size, ui.theme.text).aligned(Align::Left);
    let rect = layout.title;
    if rect.width > 3.0 * rect.height {
        ui.text(TITLE, rect, style);
    } else {
        for (index, word) in TITLE.split_ascii_whitespace().enumerate() {
            ui.text(word, rect.row(index, 2, -4.0), style.fitted("Animal", rect.width));
        }
    }
    ui.node(Node::new("title", Role::Heading, TITLE, rect));
}

fn view_caption(game: &AnimalMatch, ui: &mut Ui, layout: &Layout) {
    let style = Style::regular(layout.text_size, ui.theme.text).aligned(Align::Left);
    let mut rest = layout.caption;
    let is_shared = rest == layout.remark;
    if is_shared && remark(game, layout).is_some() {
        return;
    }
    let last_score = game.round.state.last_score;
    if last_score > 0 {
        let text = format!("Last score {last_score}");
        let rect = match is_shared {
            true => rest.cut_bottom(style.line_height() + 2.0),
            false => rest.cut_right(style.width(&text) + 8.0),
        };
        let align = if is_shared { Align::Left } else { Align::Right };
        ui.label(Node::new("last-score", Role::Text, text, rect), style.aligned(align));
    }
    let text = words::of_game(game.position(), &layout.tiles);
    let style = if is_shared { style } else { style.fitted(&text, rest.width) };
    ui.paragraph("caption".into(), &text, rest, style);
}

fn view_remark(game: &AnimalMatch, ui: &mut Ui, layout: &Layout) {
    let (rect, is_shared) = (layout.remark, layout.remark == layout.caption);
    let is_untouched = game.position().score == 0 && game.stage.is_in_play();
    let remark = remark(game, layout);
    let (text, font) = match remark.as_deref() {
        Some(remark) => (remark, Font::Bold),
        None if is_untouched && !is_shared => (INVITATION, Font::Regular),
        None => return,
    };
    let style = Style::new(font, layout.text_size, ui.theme.text);
    let style = if is_shared { style.aligned(Align::Left) } else { style.fitted(text, rect.width) };
    ui.paragraph("remark".into(), text, rect, style);
}

/// What was last said about the board, while the board is in play.
fn remark(game: &AnimalMatch, layout: &Layout) -> Option<String> {
    let hint = || Some(words::of_hint(game.hint?, game.position(), &layout.tiles));
    game.remark.map(str::to_owned).or_else(hint).filter(|_| game.stage.is_in_play())
}

fn view_time_bar(round: &Round, ui: &mut Ui, track: Rect) {
    let Some(limit) = round.time_limit() else { return };
    let color = if round.is_hurried() { ui.theme.accent } else { ui.theme.button };
    let width = track.width * round.clock() as f32 / limit as f32;
    ui.fill(track, track.height, ui.theme.empty_cell);
    ui.fill(Rect { width, ..track }, track.height, color);
}

/// What a Journey has left, in the place of Undo and Redo.
fn view_supplies(journey: Journey, ui: &mut Ui, mut rect: Rect) {
    // The longer word gets the wider box, to stay legible on a small phone.
    let wider = rect.cut_left((0.56 * rect.width).round());
    rect.cut_left(4.0);
    let (shuffles, hints) = (u32::from(journey.shuffles), u32::from(journey.hints));
    let node = Node::new("shuffles", Role::Text, format!("Shuffles {shuffles}"), wider);
    ui.score_box(node, "SHUFFLES", &shuffles.to_string(), 17.0);
    let node = Node::new("hints", Role::Text, format!("Hints {hints}"), rect);
    ui.score_box(node, "HINTS", &hints.to_string(), 17.0);
}
