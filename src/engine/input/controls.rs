//! Which node has the focus, which is under the mouse, and which are held down.

use crate::engine::geometry::Vec2;
use crate::engine::input::{Phase, Pointer};
use crate::engine::ui::frame::Frame;
use crate::engine::ui::node::{Id, Node, Role};

/// The state of all controls, which outlives the frames that declare them.
#[derive(Clone, Debug, Default)]
pub struct Controls {
    pub focus: Option<Id>,
    /// Whether the last input was a key, which is when the focus ring shows.
    pub keyboard: bool,
    pub hovered: Option<Id>,
    mouse: Option<Vec2>,
    /// The pointers that are down.
    holds: Vec<Hold>,
    /// The nodes that ask for the focus and have had it.
    autofocused: Vec<Id>,
    /// Each open dialog, with the focus to give back when it closes.
    dialogs: Vec<(Id, Option<Id>)>,
}

#[derive(Clone, Copy, Debug)]
struct Hold {
    pointer: u32,
    /// The button it went down on.
    button: Option<Id>,
    /// Whether the pointer is still on it.
    inside: bool,
}

/// What became of a pointer event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointed {
    Pressed(Id),
    /// It is part of a gesture that began on a button.
    Taken,
    /// No button wants it.
    Free,
}

impl Controls {
    pub fn is_held(&self, id: Id) -> bool {
        self.holds.iter().any(|hold| hold.button == Some(id) && hold.inside)
    }

    /// Whether any pointer is down.
    pub fn is_dragging(&self) -> bool {
        !self.holds.is_empty()
    }

    /// Lets go of everything, as when the window loses the focus.
    pub fn release(&mut self) {
        self.holds.clear();
        self.mouse = None;
    }

    /// A button is pressed by a gesture that starts and ends on it.
    pub fn point(&mut self, pointer: Pointer, frame: &Frame) -> Pointed {
        let under = button_at(pointer.at, frame);
        self.mouse = (!pointer.touch && pointer.phase != Phase::Cancel).then_some(pointer.at);
        self.hovered = self.mouse.and(under);
        let held = self.holds.iter().position(|hold| hold.pointer == pointer.id);
        let mut hold = held.map(|index| self.holds.swap_remove(index));
        if pointer.phase == Phase::Down {
            // The ring goes, so Space must not press whatever had it.
            if std::mem::take(&mut self.keyboard) && self.dialogs.is_empty() {
                self.focus = None;
            }
            hold = Some(Hold { pointer: pointer.id, button: under, inside: true });
        }
        let Some(hold) = hold else { return Pointed::Free };
        let inside = under == hold.button;
        if matches!(pointer.phase, Phase::Down | Phase::Move) {
            self.holds.push(Hold { inside, ..hold });
        }
        match hold.button {
            Some(button) if inside && pointer.phase == Phase::Up => Pointed::Pressed(button),
            Some(_) => Pointed::Taken,
            None => Pointed::Free,
        }
    }

    /// Moves to the next or previous control. Past either end it goes round in a dialog, and
    /// otherwise lets go of the focus and returns false.
    pub fn step_focus(&mut self, forward: bool, frame: &Frame) -> bool {
        let mut stops: Vec<Id> = reachable(frame).map(|node| node.id).collect();
        if !forward {
            stops.reverse();
        }
        let place = stops.iter().position(|&stop| Some(stop) == self.focus);
        let next = stops.get(place.map_or(0, |place| place + 1));
        self.focus = next.or(stops.first().filter(|_| !self.dialogs.is_empty())).copied();
        self.focus.is_some()
    }

    /// Follows what appeared and disappeared in a new frame.
    pub fn settle(&mut self, frame: &Frame) {
        self.follow_dialogs(frame);
        let find = |wanted: &dyn Fn(&Node) -> bool| {
            reachable(frame).find(|node| wanted(node)).map(|node| node.id)
        };
        let wants_focus = self.focus.is_some() || !self.dialogs.is_empty();
        let newcomer = find(&|node| node.autofocus && !self.autofocused.contains(&node.id));
        self.focus = newcomer.or_else(|| find(&|node| Some(node.id) == self.focus));
        // Focus left on nothing would strand a screen reader at the top of the page.
        if wants_focus && self.focus.is_none() {
            self.focus = find(&|node| node.autofocus)
                .or_else(|| find(&|node| node.role == Role::Grid))
                .or_else(|| find(&|_| !self.dialogs.is_empty()));
        }
        self.autofocused.retain(|&id| frame.node(id).is_some_and(|node| node.autofocus));
        self.autofocused.extend(newcomer);
        self.hovered = self.mouse.and_then(|mouse| button_at(mouse, frame));
    }

    fn follow_dialogs(&mut self, frame: &Frame) {
        while let Some((_, back)) = self.dialogs.pop_if(|(id, _)| frame.node(*id).is_none()) {
            self.focus = back;
        }
        // One that opens beneath another has not taken the focus, so it has none to give back.
        if let Some(top) = top_dialog(frame)
            && self.dialogs.iter().all(|&(id, _)| id != top.id)
        {
            self.dialogs.push((top.id, self.focus));
        }
    }
}

fn top_dialog(frame: &Frame) -> Option<&Node> {
    frame.nodes.iter().rfind(|node| node.role.is_dialog())
}

/// The nodes that the focus can reach: those of the top dialog, if there is one.
fn reachable(frame: &Frame) -> impl Iterator<Item = &Node> {
    let dialog = top_dialog(frame);
    frame.nodes.iter().filter(move |node| {
        let mut ancestors = std::iter::successors(node.parent, |&id| frame.node(id)?.parent);
        node.focusable && dialog.is_none_or(|dialog| ancestors.any(|id| id == dialog.id))
    })
}

fn button_at(point: Vec2, frame: &Frame) -> Option<Id> {
    let is_solid = |node: &Node| node.role == Role::Button || node.role.is_dialog();
    let top = frame.nodes.iter().rfind(|node| is_solid(node) && node.rect.contains(point))?;
    (top.role == Role::Button && !top.intangible && !top.disabled).then_some(top.id)
}
