//! The rows that a sheet is made of. Each knows its height at a width, and grows with its text.

use super::charts::{self, Bar};
use super::design::{TOUCH_SIZE, Type, radius, space};
use super::{Align, Icon, Id, Node, Press, Role, Style, Text, Ui};
use crate::engine::geometry::{Rect, Vec2, vec2};
use crate::engine::library::Statistics;
use std::rc::Rc;

const CHARTED_GAMES: usize = 20;
const ICON_PLATE: f32 = 38.0;
const SWITCH: Vec2 = vec2(46.0, 28.0);
const CHOICE_TEXT: f32 = 15.0;

/// Draws into the rectangle that it is given.
type Drawing = Rc<dyn Fn(&mut Ui, Rect)>;

#[derive(Clone)]
pub enum Row {
    /// Something to do.
    Command(Item),
    /// A way to another page.
    Page(Item),
    Switch(Item, bool),
    /// Buttons of which one is in force: each one's action, its label, and whether it is that one.
    Choice(&'static str, Vec<(Press, Text, bool)>),
    Divider,
    Heading(Text),
    Paragraph(Text),
    /// A quieter paragraph.
    Note(Text),
    /// A quiet paragraph in the middle, under a picture.
    Caption(Text),
    /// A name and its value.
    Figure(Text, String),
    /// A few values, large and side by side, each with its caption.
    Highlights(Vec<(&'static str, String)>),
    /// Upright bars on a scale. The text is what a screen reader says of them.
    Chart(Vec<Bar>, String),
    /// A bar across, with its name and its length in per cent.
    Share(String, u32),
    /// A drawing of this height, and what a screen reader says of it.
    Picture(Drawing, f32, Text),
}

/// A title with an icon, and a line that says what it is.
#[derive(Clone)]
pub struct Item {
    pub press: Press,
    icon: Icon,
    title: &'static str,
    detail: Text,
}

impl Item {
    pub fn new(
        action: impl Into<Press>,
        icon: Icon,
        title: &'static str,
        detail: impl Into<Text>,
    ) -> Self {
        Self { press: action.into(), icon, title, detail: detail.into() }
    }
}

impl Row {
    pub fn command(
        action: impl Into<Press>,
        icon: Icon,
        title: &'static str,
        detail: &'static str,
    ) -> Self {
        Self::Command(Item::new(action, icon, title, detail))
    }

    /// A choice among `options`, each with its label.
    pub fn choice<Value: Copy + PartialEq, Offered: Into<Press>, Label: Into<Text>>(
        name: &'static str,
        options: impl IntoIterator<Item = (Value, Label)>,
        chosen: Value,
        action: fn(Value) -> Offered,
    ) -> Self {
        let option =
            |(value, label): (Value, Label)| (action(value).into(), label.into(), value == chosen);
        Self::Choice(name, options.into_iter().map(option).collect())
    }

    pub fn picture(
        height: f32,
        description: impl Into<Text>,
        draw: impl Fn(&mut Ui, Rect) + 'static,
    ) -> Self {
        Self::Picture(Rc::new(draw), height, description.into())
    }

    /// A chart of the last games that ended, if any has.
    pub fn recent_scores(statistics: &Statistics) -> Vec<Self> {
        let recent = statistics.recent(CHARTED_GAMES);
        if recent.is_empty() {
            return Vec::new();
        }
        let bars = recent.iter().map(|game| Bar { value: game.score, is_hollow: game.assisted });
        let spoken = recent.iter().map(|game| match game.assisted {
            true => format!("{} with undo or hints", game.score),
            false => game.score.to_string(),
        });
        let description = format!("Recent scores: {}.", spoken.collect::<Vec<_>>().join(", "));
        let mut rows = vec![
            Self::Divider,
            Self::Heading("Recent scores".into()),
            Self::Chart(bars.collect(), description),
        ];
        if recent.iter().any(|game| game.assisted) {
            rows.push(Self::Note("Hollow bars used undo or hints.".into()));
        }
        rows
    }

    /// What the first control in it does, if it has one.
    pub(crate) fn first_press(&self) -> Option<&Press> {
        match self {
            Self::Command(item) | Self::Page(item) | Self::Switch(item, _) => Some(&item.press),
            Self::Choice(_, options) => {
                options.iter().find(|option| option.2).map(|option| &option.0)
            }
            _ => None,
        }
    }

    pub(crate) fn height(&self, ui: &Ui, width: f32) -> f32 {
        let text = |kind, text: &str| ui.style(kind).height(text, width);
        match self {
            Self::Command(item) | Self::Page(item) | Self::Switch(item, _) => {
                let width = self.words_of_item(Rect { width, ..Rect::default() }).width;
                let title = ui.style(Type::Strong).height(item.title, width);
                (title + ui.style(Type::Caption).height(&item.detail, width) + 14.0).max(52.0)
            }
            Self::Choice(name, options) => {
                let lines = lines_of(options, ui, width).len() as f32;
                text(Type::Overline, name)
                    + space::LARGE
                    + lines * (choice_height(ui) + space::TINY)
            }
            Self::Divider => 2.0 * space::SMALL + 1.0,
            Self::Heading(words) => text(Type::Strong, words) + space::LARGE + space::TINY,
            Self::Paragraph(words) => text(Type::Body, words) + space::MEDIUM,
            Self::Note(words) | Self::Caption(words) => text(Type::Caption, words) + space::MEDIUM,
            Self::Figure(name, value) => {
                let room = width - ui.style(Type::Strong).width(value) - space::MEDIUM;
                ui.style(Type::Body).height(name, room.max(width * 0.4)) + space::MEDIUM
            }
            Self::Highlights(_) => (ui.text_size(15.0) * 3.2).round() + space::HUGE,
            Self::Chart(..) => charts::chart_height(ui),
            Self::Share(..) => ui.style(Type::Caption).line_height() + space::SMALL,
            Self::Picture(_, height, _) => height + space::LARGE,
        }
    }

    /// `focused` is the control that should take the focus when it appears.
    pub(crate) fn view(&self, ui: &mut Ui, id: Id, rect: Rect, focused: Option<&Press>) {
        let text = |words: String| Node::new(id, Role::Text, words, rect);
        match self {
            Self::Command(item) | Self::Page(item) | Self::Switch(item, _) => {
                self.view_item(ui, item, rect, focused == Some(&item.press));
            }
            Self::Choice(name, options) => {
                let mut rest = rect;
                let style = ui.style(Type::Overline);
                let caption = rest.cut_top(style.height(name, rect.width) + space::MEDIUM);
                ui.wrapped_text(name, caption.moved(vec2(0.0, 2.0)), style);
                let group = Node::new(id, Role::Group, *name, rect);
                ui.group(group, |ui| view_options(ui, options, rest, focused));
            }
            Self::Divider => {
                ui.fill(Rect::around(rect.center(), vec2(rect.width, 1.0)), 0.0, ui.theme.divider);
            }
            Self::Heading(words) => {
                ui.wrapped_text(words, rect.moved(vec2(0.0, space::TINY)), ui.style(Type::Strong));
                ui.node(Node::new(id, Role::Heading, words.clone(), rect));
            }
            Self::Paragraph(words) => ui.paragraph(id, words, rect, ui.style(Type::Body)),
            Self::Note(words) => ui.paragraph(id, words, rect, ui.style(Type::Caption)),
            Self::Caption(words) => {
                ui.paragraph(id, words, rect, ui.style(Type::Caption).aligned(Align::Center));
            }
            Self::Figure(name, value) => {
                let mut rest = rect;
                let style = ui.style(Type::Strong).aligned(Align::Right);
                let width = (style.width(value) + space::MEDIUM).min(rect.width * 0.6);
                let mut place = rest.cut_right(width);
                place.cut_left(space::MEDIUM - 1.0);
                ui.text(value, place, style);
                ui.wrapped_text(name, rest, ui.style(Type::Body));
                ui.node(text(format!("{name} {value}")));
            }
            Self::Highlights(figures) => {
                let row = Rect::around(rect.center(), rect.size() - vec2(0.0, space::HUGE));
                ui.figures(figures, row, ui.text_size(15.0));
                for (index, (name, value)) in figures.iter().enumerate() {
                    let place = row.column(index, figures.len(), space::MEDIUM);
                    ui.node(Node::new(
                        Id::of((id, index)),
                        Role::Text,
                        format!("{name} {value}"),
                        place,
                    ));
                }
            }
            Self::Chart(bars, description) => {
                charts::view_chart(ui, bars, rect);
                ui.node(Node::new(id, Role::Image, description.clone(), rect));
            }
            Self::Share(name, percent) => {
                charts::view_share(ui, name, *percent, rect);
                ui.node(text(format!("{name}: {percent}%")));
            }
            Self::Picture(draw, height, description) => {
                let place = Rect::around(rect.center(), vec2(rect.width, *height));
                draw(ui, place);
                ui.node(Node::new(id, Role::Image, description.clone(), place));
            }
        }
    }

    /// Between an item's icon and whatever is at its end.
    fn words_of_item(&self, mut rect: Rect) -> Rect {
        rect.cut_left(ICON_PLATE + space::MEDIUM);
        rect.cut_right(match self {
            Self::Switch(..) => SWITCH.x + space::SMALL,
            Self::Page(_) => space::HUGE,
            _ => 0.0,
        });
        rect
    }

    fn view_item(&self, ui: &mut Ui, item: &Item, rect: Rect, autofocus: bool) {
        let mut node = ui.control(item.press.clone(), item.title, rect.narrowed(-space::SMALL));
        node.autofocus = autofocus;
        if let &Self::Switch(_, is_on) = self {
            node = Node { role: Role::Switch, ..node.selected(is_on) };
        }
        ui.focus_ring(&node, node.rect.inset(4.0), radius::CONTROL);
        ui.custom_button(node.described(item.detail.clone()), |ui, node, touch| {
            ui.touch_plate(node.rect, radius::ROW, touch);
            let middle = rect.center().y;
            let plate =
                Rect::around(vec2(rect.x + ICON_PLATE / 2.0, middle), Vec2::splat(ICON_PLATE));
            ui.fill(plate, radius::ROW, ui.theme.surface);
            ui.icon(item.icon, plate.center(), 20.0, ui.theme.button);
            ui.title_and_detail(item.title, &item.detail, self.words_of_item(rect));
            match *self {
                Self::Switch(_, is_on) => {
                    view_switch(ui, vec2(rect.right() - SWITCH.x / 2.0, middle), is_on)
                }
                Self::Page(_) => {
                    ui.icon(Icon::Onward, vec2(rect.right() - 8.0, middle), 16.0, ui.theme.muted)
                }
                _ => {}
            }
        });
    }
}

impl Ui<'_> {
    /// A strong line over a quiet one, both wrapped, in the middle of `rect`.
    pub(crate) fn title_and_detail(&mut self, title: &str, detail: &str, rect: Rect) {
        let [strong, quiet] = [Type::Strong, Type::Caption].map(|kind| self.style(kind));
        let title_height = strong.height(title, rect.width);
        let height = title_height + quiet.height(detail, rect.width);
        let mut rest = Rect::around(rect.center(), vec2(rect.width, height));
        self.wrapped_text(title, rest.cut_top(title_height), strong);
        self.wrapped_text(detail, rest, quiet);
    }
}

/// On is told by the knob's side and size as well as by colour.
fn view_switch(ui: &mut Ui, center: Vec2, is_on: bool) {
    let track = Rect::around(center, SWITCH);
    let theme = ui.theme;
    let (side, knob, ink) =
        if is_on { (1.0, 20.0, theme.button_text) } else { (-1.0, 14.0, theme.muted) };
    ui.fill(track, SWITCH.y, if is_on { theme.button } else { theme.surface });
    if !is_on {
        ui.outline(track, SWITCH.y, 1.5, theme.muted);
    }
    let at = center + vec2(side * (SWITCH.x - SWITCH.y) / 2.0, 0.0);
    ui.fill(Rect::around(at, Vec2::splat(knob)), knob, ink);
}

type Choice = (Press, Text, bool);

fn view_options(ui: &mut Ui, options: &[Choice], mut rect: Rect, focused: Option<&Press>) {
    for line in lines_of(options, ui, rect.width) {
        let mut rest = rect.cut_top(choice_height(ui));
        rect.cut_top(space::TINY);
        let spare = (rest.width - least_width(line, ui)) / line.len() as f32;
        for option @ (press, label, is_chosen) in line {
            let place = rest.cut_left(least_width(std::slice::from_ref(option), ui) + spare);
            rest.cut_left(space::TINY);
            let node = ui.control(press.clone(), label.clone(), place).selected(*is_chosen);
            ui.quiet_button(Node { autofocus: focused == Some(press), ..node }, None, CHOICE_TEXT);
        }
    }
}

fn choice_height(ui: &Ui) -> f32 {
    (ui.text_size(CHOICE_TEXT) * 1.8).round().max(TOUCH_SIZE)
}

/// Shares options evenly among as few lines as they fit on.
fn lines_of<'a>(options: &'a [Choice], ui: &Ui, width: f32) -> std::slice::Chunks<'a, Choice> {
    let split = |lines: usize| options.chunks(options.len().div_ceil(lines).max(1));
    let fits = |&lines: &usize| split(lines).all(|line| least_width(line, ui) <= width);
    split((1..options.len()).find(fits).unwrap_or(options.len().max(1)))
}

fn least_width(line: &[Choice], ui: &Ui) -> f32 {
    let style = Style::bold(ui.text_size(CHOICE_TEXT), ui.theme.text);
    let width = |(_, label, _): &Choice| (style.width(label) + 14.0).max(TOUCH_SIZE);
    line.iter().map(|option| width(option) + space::TINY).sum::<f32>() - space::TINY
}
