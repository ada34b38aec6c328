//! Tells the page what a frame means, and only as much of it as has changed.

use super::page;
use crate::engine::geometry::Vec2;
use crate::engine::ui::{Frame, Id, Node, Role};
use nanoserde::SerJson;
use sapp_jsutils::JsObject;

/// What the page has been told so far.
#[derive(Default)]
pub struct Mirror {
    state: State,
    /// Each with its place among its siblings.
    nodes: Vec<(Node, [i32; 4])>,
}

impl Mirror {
    pub fn show(&mut self, frame: &Frame) {
        let shape = |node: &Node| (node.id, node.parent, node.role);
        let whole =
            !self.nodes.iter().map(|(node, _)| shape(node)).eq(frame.nodes.iter().map(shape));
        if whole {
            self.nodes.clear();
        }
        let mut elements = Vec::new();
        for (index, (node, place)) in frame.nodes.iter().zip(places(frame)).enumerate() {
            if let Some((old, old_place)) = self.nodes.get_mut(index) {
                // Only its place in its parent counts, and not its place on the screen.
                old.rect = node.rect;
                if (&*old, *old_place) == (node, place) {
                    continue;
                }
                self.nodes[index] = (node.clone(), place);
            } else {
                self.nodes.push((node.clone(), place));
            }
            elements.push(Element::of(node, place));
        }
        let update = Update { state: State::of(frame), whole, elements };
        if whole || !update.elements.is_empty() || update.state != self.state {
            page::update_page(JsObject::string(&update.serialize_json()));
            self.state = update.state;
        }
    }
}

/// Each node's rectangle, measured from the top left of its parent's content. So when a sheet
/// scrolls or slides in, only the sheet itself changes.
///
/// They are in whole pixels, which keeps float formatting out of the download.
fn places(frame: &Frame) -> impl Iterator<Item = [i32; 4]> {
    let mut ancestors: Vec<(Id, Vec2)> = Vec::new();
    frame.nodes.iter().map(move |node| {
        while ancestors.pop_if(|(id, _)| Some(*id) != node.parent).is_some() {}
        let corner = node.rect.corner().round();
        // Rounding the size by itself could push an edge off the screen, or over a neighbour.
        let size = (node.rect.corner() + node.rect.size()).round() - corner;
        let Vec2 { x, y } = corner - ancestors.last().map_or(Vec2::ZERO, |&(_, origin)| origin);
        ancestors.push((node.id, corner - Vec2::Y * node.scroll.unwrap_or_default().offset));
        [x, y, size.x, size.y].map(|length| length.round() as i32)
    })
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
    steps: Vec<String>,
    background: [i32; 4],
    pointing: bool,
    focus: Option<String>,
    modal: Option<String>,
}

impl State {
    fn of(frame: &Frame) -> Self {
        Self {
            title: frame.title.into(),
            route: frame.route.into(),
            steps: frame.steps.iter().map(|&step| step.into()).collect(),
            background: frame.background.bytes().map(i32::from),
            pointing: frame.pointing,
            focus: frame.focus.map(element_id),
            modal: frame.modal.map(element_id),
        }
    }
}

#[derive(SerJson)]
struct Element {
    id: String,
    parent: Option<String>,
    role: String,
    label: String,
    description: String,
    rect: [i32; 4],
    focusable: bool,
    assistive: bool,
    disabled: bool,
    selected: Option<bool>,
    cursor: Option<String>,
    value: Option<i32>,
    max: Option<i32>,
    offset: Option<i32>,
    content: Option<i32>,
}

impl Element {
    fn of(node: &Node, rect: [i32; 4]) -> Self {
        Self {
            id: element_id(node.id),
            parent: node.parent.map(element_id),
            role: aria_role(node.role).into(),
            label: node.label.as_ref().into(),
            description: node.description.as_ref().into(),
            rect,
            focusable: node.focusable,
            assistive: node.is_assistive(),
            disabled: node.disabled,
            selected: node.selected,
            cursor: node.cursor.map(element_id),
            value: node.range.map(|(value, _)| value as i32),
            max: node.range.map(|(_, max)| max as i32),
            offset: node.scroll.map(|scroll| scroll.offset as i32),
            content: node.scroll.map(|scroll| scroll.content as i32),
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
        Role::Group | Role::Items => "group",
        Role::Dialog => "dialog",
        Role::AlertDialog => "alertdialog",
        Role::Heading => "heading",
        Role::Text => "paragraph",
        Role::Status => "status",
        Role::Image => "img",
        Role::Button => "button",
        Role::Switch => "switch",
        Role::Slider => "slider",
        Role::Grid => "grid",
        Role::Row => "row",
        Role::Cell => "gridcell",
    }
}
