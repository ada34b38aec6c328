//! The pen that a view writes a frame with, and the parts that all screens are built from.

mod buttons;
mod card;
mod charts;
pub(crate) mod color;
pub mod design;
mod frame;
mod icons;
pub mod mark;
mod node;
mod rows;
mod sheet;
mod text;
mod theme;
pub mod timeline;

pub use buttons::Touch;
pub use card::Card;
pub(crate) use card::StepOut;
pub use charts::Bar;
pub use color::{Color, Finish};
pub use frame::{Frame, Shape};
pub use icons::Icon;
pub use node::{Action, Id, Node, Press, Role, Scroll, Text};
pub use rows::{Item, Row};
pub(crate) use sheet::Sheet;
pub use text::{Align, Font, Style};
pub use theme::{Look, Theme};

use super::context::{Context, Preferences};
use super::geometry::{Rect, Vec2};
use super::input::Controls;

pub struct Ui<'a> {
    /// Where to draw.
    pub area: Rect,
    pub theme: Theme,
    /// Seconds on the host's clock.
    pub now: f64,
    /// How far the clock is from the last tick to the next, from 0 to 1.
    pub blend: f32,
    pub preferences: Preferences,
    pub controls: &'a Controls,
    frame: &'a mut Frame,
    parent: Option<Id>,
    opacity: f32,
}

impl<'a> Ui<'a> {
    /// Starts `frame` afresh.
    pub(crate) fn new(
        frame: &'a mut Frame,
        context: &'a Context,
        theme: Theme,
        blend: f32,
    ) -> Self {
        frame.background = theme.page;
        frame.shapes.clear();
        frame.nodes.clear();
        frame.wake = None;
        let Context { area, now, preferences, ref controls, .. } = *context;
        Self { area, theme, now, blend, preferences, controls, frame, parent: None, opacity: 1.0 }
    }

    /// How far along an animation is, from 0 to 1. It keeps frames coming until it ends, and
    /// under reduced motion has always ended.
    pub fn progress(&mut self, start: f64, seconds: f64) -> f32 {
        if self.preferences.reduced_motion || self.now >= start + seconds {
            return 1.0;
        }
        self.wake_at(start);
        ((self.now - start) / seconds).max(0.0) as f32
    }

    /// Asks for a frame at `time`, or for the next one if that has passed.
    pub fn wake_at(&mut self, time: f64) {
        self.frame.wake = Some(self.frame.wake.map_or(time, |wake| wake.min(time)));
    }

    /// The node of a button that offers `action`, for one of the widgets to draw and add.
    pub fn control(&self, action: impl Into<Press>, label: impl Into<Text>, rect: Rect) -> Node {
        let press = action.into();
        let id = press.id_under(self.parent);
        Node { press: Some(press), ..Node::new(id, Role::Button, label, rect) }
    }

    /// Adds a node that has no children.
    pub fn node(&mut self, node: Node) {
        self.frame.nodes.push(Node { parent: self.parent, ..node });
    }

    /// Adds a node, and makes it the parent of those that `children` adds.
    pub fn group(&mut self, node: Node, children: impl FnOnce(&mut Self)) {
        let outer = self.parent;
        let id = node.id;
        self.node(node);
        self.parent = Some(id);
        children(self);
        self.parent = outer;
    }

    /// Makes all that `draw` draws more transparent.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        let outer = self.opacity;
        self.opacity *= opacity;
        draw(self);
        self.opacity = outer;
    }

    /// Scales all that has been drawn so far, about the top left of the screen.
    pub(crate) fn shrink(&mut self, factor: f32) {
        if factor < 1.0 {
            self.frame.shrink(factor);
        }
    }

    pub fn shape(&mut self, mut shape: Shape) {
        let alpha = match &mut shape {
            Shape::Box { color, .. } | Shape::Line { color, .. } => &mut color.alpha,
            Shape::Text { style, .. } => &mut style.color.alpha,
            Shape::Picture { opacity, .. } => opacity,
            Shape::Clip(_) => return self.frame.shapes.push(shape),
        };
        *alpha *= self.opacity;
        if *alpha > 0.0 {
            self.frame.shapes.push(shape);
        }
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, color: Color) {
        self.shape(Shape::Box { rect, radius, color, finish: Finish::Solid });
    }

    /// A band of `width` just inside the edge of `rect`.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, color: Color) {
        self.shape(Shape::Box { rect, radius, color, finish: Finish::Outline(width) });
    }

    /// A filled box, with an edge in the looks that need one.
    pub fn panel(&mut self, rect: Rect, radius: f32, fill: Color) {
        self.fill(rect, radius, fill);
        self.outline(rect, radius, 1.0, self.theme.outline);
    }

    /// What something that lies over the page casts on it.
    pub(crate) fn shadow(&mut self, rect: Rect) {
        let (rect, color) = (rect.moved(Vec2::new(0.0, 6.0)), Color::BLACK.faded(0.22));
        self.shape(Shape::Box { rect, radius: 0.0, color, finish: Finish::Shadow(24.0) });
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) {
        self.shape(Shape::Line { from, to, width, color, finish: Finish::Solid });
    }

    /// One line of text, centered on the height of `within` and shrunk if it is too wide.
    /// Returns the room it took. Screen readers do not see it; [`Self::label`] is for both.
    pub fn text(&mut self, text: &str, within: Rect, style: Style) -> Rect {
        let width = style.width(text);
        let fitted = if width > within.width { style.fitted(text, within.width) } else { style };
        let size = Vec2::new(width * (fitted.size / style.size), fitted.capital_height());
        let mut rect = Rect::around(within.center(), size);
        match style.align {
            Align::Left => rect.x = within.x,
            Align::Center => {}
            Align::Right => rect.x = within.right() - size.x,
        }
        self.shape(Shape::Text { text: text.to_owned(), rect, style: fitted });
        rect
    }

    /// Like [`text`](Self::text), but wrapped to the width of `within`.
    pub(crate) fn wrapped_text(&mut self, text: &str, within: Rect, style: Style) {
        let lines = style.wrap(text, within.width);
        let size = Vec2::new(within.width, lines.len() as f32 * style.line_height());
        let mut rest = Rect::around(within.center(), size);
        for line in lines {
            self.text(line, rest.cut_top(style.line_height()), style);
        }
    }

    /// A node, with its label drawn as [`text`](Self::text).
    pub fn label(&mut self, node: Node, style: Style) {
        self.text(&node.label, node.rect, style);
        self.node(node);
    }

    /// [`wrapped_text`](Self::wrapped_text) with a node.
    pub fn paragraph(&mut self, id: Id, text: &str, within: Rect, style: Style) {
        self.wrapped_text(text, within, style);
        self.node(Node::new(id, Role::Text, text.to_owned(), within));
    }
}
