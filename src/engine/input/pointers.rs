//! Tells taps on buttons from everything else that a mouse or a finger does.

use super::{Phase, Pointer, TAP_SLOP};
use crate::engine::geometry::Vec2;
use crate::engine::ui::{Frame, Id, Node, Role};

/// A second tap this soon, and this near, is the other half of a double tap.
const DOUBLE_TAP_SECONDS: f64 = 0.35;
const DOUBLE_TAP_REACH: f32 = 32.0;

#[derive(Default)]
pub struct Pointers {
    pub hovered: Option<Id>,
    mouse: Option<Vec2>,
    /// The pointers that are down.
    holds: Vec<Hold>,
    last_tap: Option<Tap>,
}

#[derive(Clone, Copy)]
struct Hold {
    down: Pointer,
    /// What it went down on.
    target: Option<Id>,
    kind: HoldKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum HoldKind {
    /// It will press its target, unless it becomes a drag.
    Pressing,
    /// It will press nothing, though it can still become a drag.
    Stray,
    /// It belongs to the game, and has not moved far.
    Free,
    Dragging,
}

#[derive(Clone, Copy)]
struct Tap {
    at: Vec2,
    target: Option<Id>,
    time: f64,
}

/// What became of a pointer event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Pressed(Id),
    /// It may yet be a tap on a button.
    Undecided,
    /// What began on a button, with this event, has turned out to be a drag.
    Dragged(Pointer),
    /// No button wants it.
    Free,
}

impl Pointers {
    pub(crate) fn is_held(&self, id: Id) -> bool {
        self.holds.iter().any(|hold| hold.kind == HoldKind::Pressing && hold.target == Some(id))
    }

    pub(crate) fn is_any_down(&self) -> bool {
        !self.holds.is_empty()
    }

    /// What is down now was meant for a screen that has gone, so it will neither press nor swipe.
    pub(crate) fn disarm(&mut self) {
        for hold in &mut self.holds {
            hold.kind = HoldKind::Free;
        }
    }

    /// Lets go of everything, as when the window loses the focus.
    pub fn release(&mut self) {
        self.holds.clear();
        self.mouse = None;
    }

    /// Follows what has come under the mouse in a new frame.
    pub fn settle(&mut self, frame: &Frame) {
        self.hovered = self.mouse.and_then(|mouse| button_at(mouse, frame));
    }

    /// A button is pressed by a gesture that starts and ends on it, and is not a drag. One that
    /// is `spent`, as on stopping a list that was gliding, presses nothing.
    pub fn point(&mut self, pointer: Pointer, spent: bool, frame: &Frame, now: f64) -> Gesture {
        self.mouse = (!pointer.touch && pointer.phase != Phase::Cancel).then_some(pointer.at);
        self.settle(frame);
        let held = self.holds.iter().position(|hold| hold.down.id == pointer.id);
        let held = held.map(|index| self.holds.swap_remove(index));
        let hold = match pointer.phase {
            Phase::Down => Some(self.begin(pointer, spent, frame, now)),
            Phase::Move | Phase::Up | Phase::Cancel => held,
        };
        let Some(mut hold) = hold else { return Gesture::Free };

        let is_far = (pointer.at - hold.down.at).abs().max_element() > TAP_SLOP;
        let presses = pointer.phase == Phase::Up && button_at(pointer.at, frame) == hold.target;
        let gesture = match (hold.kind, hold.target) {
            (HoldKind::Free | HoldKind::Dragging, _) => Gesture::Free,
            _ if is_far && pointer.phase != Phase::Cancel => Gesture::Dragged(hold.down),
            (HoldKind::Pressing, Some(button)) if presses => Gesture::Pressed(button),
            (HoldKind::Pressing | HoldKind::Stray, _) => Gesture::Undecided,
        };
        if is_far {
            hold.kind = HoldKind::Dragging;
        }
        match (pointer.phase, hold.kind) {
            (Phase::Down | Phase::Move, _) => self.holds.push(hold),
            (Phase::Up, HoldKind::Pressing | HoldKind::Free) => {
                self.last_tap = Some(Tap { at: hold.down.at, target: hold.target, time: now });
            }
            (Phase::Up | Phase::Cancel, _) => {}
        }
        gesture
    }

    fn begin(&self, down: Pointer, spent: bool, frame: &Frame, now: f64) -> Hold {
        // Half of a double tap was meant for what the first half met, not for what took its place.
        let is_stray = self.last_tap.is_some_and(|tap| {
            now < tap.time + DOUBLE_TAP_SECONDS
                && tap.at.distance(down.at) < DOUBLE_TAP_REACH
                && tap.target != button_at(tap.at, frame)
        });
        let target = button_at(down.at, frame);
        let kind = match target {
            _ if is_stray || spent => HoldKind::Stray,
            Some(_) => HoldKind::Pressing,
            None => HoldKind::Free,
        };
        Hold { down, target, kind }
    }
}

fn button_at(point: Vec2, frame: &Frame) -> Option<Id> {
    let is_solid = |node: &&Node| match node.role {
        Role::Dialog => true,
        Role::AlertDialog => node.rect.contains(point),
        role => {
            role.is_pressable()
                && !node.intangible
                && node.rect.contains(point)
                && frame.scroller_of(node).is_none_or(|scroller| scroller.rect.contains(point))
        }
    };
    let top = frame.nodes.iter().rfind(is_solid)?;
    (top.role.is_pressable() && !top.disabled).then_some(top.id)
}
