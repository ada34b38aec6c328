//! Tells the page what a frame means, and only as much of it as has changed.

use super::page;
use crate::engine::ui::frame::Frame;
use crate::engine::ui::node::{Id, Node, Role};
use nanoserde::SerJson;
use sapp_jsutils::JsObject;

/// What the page has been told so far.
#[derive(Default)]
pub struct Mirror {
    state: State,
    nodes: Vec<Node>,
}

impl Mirror {
    pub fn show(&mut self, frame: &Frame) {
        let place = |node: &Node| (node.id, node.parent, node.role);
        let whole = !self.nodes.iter().map(place).eq(frame.nodes.iter().map(place));
        let changed = (frame.nodes.iter().enumerate())
            .filter(|&(index, node)| whole || *node != self.nodes[index])
            .map(|(_, node)| Element::of(node));
        let update = Update { state: State::of(frame), whole, elements: changed.collect() };
        if whole || !update.elements.is_empty() || update.state != self.state {
            page::update_page(JsObject::string(&update.serialize_json()));
            *self = Self { state: update.state, nodes: frame.nodes.clone() };
        }
    }
}

/// `web/types.d.ts` has this and the next two as the page sees them.
#[derive(SerJson)]
struct Update {
    state: State,
    /// Whether `elements` is the whole tree. If not, they are changes to a tree of the same shape.
    whole: bool,
    elements: Vec<Element>,
}

#[derive(Default, PartialEq, SerJson)]
struct State {
    title: String,
    route: String,
    background: [i32; 4],
    pointing: bool,
    focus: Option<String>,
}

impl State {
    fn of(frame: &Frame) -> Self {
        Self {
            title: frame.title.into(),
            route: frame.route.into(),
            background: frame.background.bytes().map(i32::from),
            pointing: frame.pointing,
            focus: frame.focus.map(element_id),
        }
    }
}

#[derive(SerJson)]
struct Element {
    id: String,
    parent: Option<String>,
    role: String,
    label: String,
    /// In whole pixels, which keeps float formatting out of the download.
    rect: [i32; 4],
    focusable: bool,
    disabled: bool,
    selected: Option<bool>,
    cursor: Option<String>,
    value: Option<i32>,
    max: Option<i32>,
}

impl Element {
    fn of(node: &Node) -> Self {
        let rect = node.rect;
        Self {
            id: element_id(node.id),
            parent: node.parent.map(element_id),
            role: aria_role(node.role).into(),
            label: node.label.as_ref().into(),
            rect: [rect.x, rect.y, rect.width, rect.height].map(|length| length.round() as i32),
            focusable: node.focusable,
            disabled: node.disabled,
            selected: node.selected,
            cursor: node.cursor.map(element_id),
            value: node.range.map(|(value, _)| value as i32),
            max: node.range.map(|(_, max)| max as i32),
        }
    }
}

fn element_id(id: Id) -> String {
    id.to_string()
}

fn aria_role(role: Role) -> &'static str {
    match role {
        Role::Application => "application",
        Role::Header => "banner",
        Role::Navigation => "navigation",
        Role::Group => "group",
        Role::Dialog => "dialog",
        Role::AlertDialog => "alertdialog",
        Role::Heading => "heading",
        Role::Text => "paragraph",
        Role::Status => "status",
        Role::Image => "img",
        Role::Button => "button",
        Role::Slider => "slider",
        Role::Grid => "grid",
        Role::Row => "row",
        Role::Cell => "gridcell",
    }
}
