//! One frame as plain data: its pixels, its meaning, and when the next one is due.

use crate::engine::geometry::{Rect, Vec2};
use crate::engine::ui::{Color, Finish, Id, Node, Style};

/// Everything the platform needs to show the app as it is now.
#[derive(Clone, Debug, Default)]
pub struct Frame {
    pub background: Color,
    /// From back to front.
    pub shapes: Vec<Shape>,
    /// In reading and Tab order, each after its parent.
    pub nodes: Vec<Node>,
    /// The node with the keyboard focus.
    pub focus: Option<Id>,
    /// The dialog that holds the focus, and makes all else inert.
    pub modal: Option<Id>,
    /// Whether the mouse is over something that can be pressed.
    pub pointing: bool,
    /// For the page or the window.
    pub title: &'static str,
    /// The open game's name in a link: `2048`, `match` or `pong`.
    pub route: &'static str,
    /// The address of each step that Back would undo, such as opening the menu, from the first on.
    pub steps: Vec<&'static str>,
    /// When to draw again even if nothing happens, on the host's clock. A time already past
    /// means the next frame, and `None` means never.
    pub wake: Option<f64>,
}

impl Frame {
    pub fn node(&self, id: Id) -> Option<&Node> {
        self.nodes.iter().find(|node| node.id == id)
    }

    /// `node`, its parent, and so on outward.
    pub fn lineage<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = &'a Node> {
        std::iter::successors(Some(node), |node| self.node(node.parent?))
    }

    /// The scrolling part that `node` is in, or is.
    pub fn scroller_of<'a>(&'a self, node: &'a Node) -> Option<&'a Node> {
        self.lineage(node).find(|node| node.scroll.is_some())
    }

    /// Scales all that is in it so far, about the top left of the screen.
    pub(crate) fn shrink(&mut self, factor: f32) {
        let shrink = |rect: &mut Rect| *rect = rect.magnified(factor);
        self.nodes.iter_mut().for_each(|node| shrink(&mut node.rect));
        for shape in &mut self.shapes {
            match shape {
                Shape::Box { rect, .. } | Shape::Picture { rect, .. } => shrink(rect),
                Shape::Clip(rect) => rect.iter_mut().for_each(shrink),
                Shape::Text { rect, style, .. } => {
                    shrink(rect);
                    style.size *= factor;
                }
                Shape::Line { from, to, width, .. } => {
                    *from *= factor;
                    *to *= factor;
                    *width *= factor;
                }
            }
        }
    }
}

/// Something to paint.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A rectangle with rounded corners. A large radius makes a circle or a capsule.
    Box { rect: Rect, radius: f32, color: Color, finish: Finish },
    /// A stroke with round ends.
    Line { from: Vec2, to: Vec2, width: f32, color: Color, finish: Finish },
    /// One line of text. `rect` is as wide as the text and as tall as its capitals, unscaled.
    Text { text: String, rect: Rect, style: Style },
    /// The part of the picture atlas at `source`, where the whole atlas is 1×1.
    Picture { source: Rect, rect: Rect, opacity: f32 },
    /// The shapes that follow show only inside this rectangle, or with `None` anywhere.
    Clip(Option<Rect>),
}
