//! What a frame means: the tree that the pointer, the Tab key, screen readers and tests all use.

use crate::engine::geometry::Rect;
use std::{borrow::Cow, fmt};

/// Names a node from one frame to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Id {
    pub name: &'static str,
    /// Tells apart nodes of one name, such as the cells of a grid.
    pub index: usize,
}

impl Id {
    pub const fn nth(name: &'static str, index: usize) -> Self {
        Self { name, index }
    }
}

impl From<&'static str> for Id {
    fn from(name: &'static str) -> Self {
        Self::nth(name, 0)
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.name, self.index)
    }
}

/// What kind of thing a node is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The open game, which takes the arrow keys for itself.
    Application,
    Header,
    Navigation,
    Group,
    /// Holds the focus until it closes.
    Dialog,
    /// A dialog that ends a game or asks a question.
    AlertDialog,
    Heading,
    Text,
    /// Text that is read out when it changes.
    Status,
    Image,
    Button,
    Slider,
    Grid,
    Row,
    Cell,
}

impl Role {
    pub fn is_dialog(self) -> bool {
        matches!(self, Self::Dialog | Self::AlertDialog)
    }
}

/// One meaningful thing on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    pub id: Id,
    pub parent: Option<Id>,
    pub role: Role,
    pub label: Cow<'static, str>,
    pub rect: Rect,
    /// Whether Tab stops here.
    pub focusable: bool,
    /// Whether it takes the focus when it appears.
    pub autofocus: bool,
    /// A disabled button can be focused and read, but not pressed.
    pub disabled: bool,
    /// For a button that is one of a choice, or a cell that can be picked: whether it is.
    pub selected: Option<bool>,
    /// For a grid: the cell that the keyboard cursor is on.
    pub cursor: Option<Id>,
    /// For a slider: its value and its largest value. Its smallest is 0.
    pub range: Option<(usize, usize)>,
    /// Whether the pointer passes through it, as it does while an overlay fades in.
    pub intangible: bool,
}

impl Node {
    pub fn new(
        id: impl Into<Id>,
        role: Role,
        label: impl Into<Cow<'static, str>>,
        rect: Rect,
    ) -> Self {
        Self {
            id: id.into(),
            parent: None,
            role,
            label: label.into(),
            rect,
            focusable: matches!(role, Role::Button | Role::Slider),
            autofocus: false,
            disabled: false,
            selected: None,
            cursor: None,
            range: None,
            intangible: false,
        }
    }

    pub fn button(id: impl Into<Id>, label: impl Into<Cow<'static, str>>, rect: Rect) -> Self {
        Self::new(id, Role::Button, label, rect)
    }

    pub fn autofocus(self) -> Self {
        Self { autofocus: true, focusable: true, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { disabled: !enabled, ..self }
    }

    pub fn selected(self, selected: bool) -> Self {
        Self { selected: Some(selected), ..self }
    }
}
