//! Which node has the keyboard, and how that follows dialogs as they come and go.

use super::Key;
use crate::engine::geometry::Vec2;
use crate::engine::ui::{Frame, Id, Node, Press, Role};

/// A second Enter this soon was meant for the control that took the first.
const DOUBLE_PRESS_SECONDS: f64 = 0.25;

#[derive(Default)]
pub struct Focus {
    pub current: Option<Id>,
    /// What pressing the focused node would do.
    pub press: Option<Press>,
    /// Whether the last input was a key, which is when the focus shows.
    pub by_keyboard: bool,
    /// Whether the player has moved the focus themselves. Until then a board shows no ring, so
    /// that playing by arrow keys looks calm.
    pub is_travelling: bool,
    /// Whether it should go to the main thing on the screen, once that is drawn.
    is_homing: bool,
    /// The nodes that ask for the focus and have had it.
    autofocused: Vec<Id>,
    /// Each open dialog, with the focus to give back when it closes.
    dialogs: Vec<(Id, Option<Id>)>,
    /// A dialog that the player has stepped out of.
    left: Option<Id>,
    /// What had the focus at the last Enter or Space, and when that was.
    last_confirm: Option<(Option<Id>, f64)>,
}

impl Focus {
    /// Whether `id` should be drawn with a ring.
    pub fn shows_on(&self, id: Id) -> bool {
        self.by_keyboard && self.current == Some(id)
    }

    /// Sends it to the board, or to whatever asks for it.
    pub(crate) fn go_home(&mut self) {
        self.current = None;
        self.left = None;
        self.is_homing = true;
    }

    /// The page has moved it, as it does for a screen reader.
    pub(crate) fn move_to(&mut self, id: Option<Id>) {
        if id.is_some() && id != self.current {
            self.by_keyboard = true;
            self.is_travelling = true;
        }
        self.current = id;
    }

    /// The ring goes when a pointer is used, so Space must not press whatever had it.
    /// It stays if the pointer is on it, because that is how some screen readers press.
    pub(crate) fn yield_to_pointer(&mut self, at: Vec2, frame: &Frame) {
        self.is_travelling = false;
        let is_on_it =
            self.current.and_then(|id| frame.node(id)).is_some_and(|node| node.rect.contains(at));
        if std::mem::take(&mut self.by_keyboard) && self.modal(frame).is_none() && !is_on_it {
            self.go_home();
        }
    }

    /// Notes a key. Returns whether it is a second Enter or Space, under which something else has
    /// appeared since the first.
    pub(crate) fn is_stray(&mut self, key: Key, now: f64) -> bool {
        let was_elsewhere = |(focus, at)| focus != self.current && now < at + DOUBLE_PRESS_SECONDS;
        if key.confirms() && self.last_confirm.is_some_and(was_elsewhere) {
            return true;
        }
        self.last_confirm = key.confirms().then_some((self.current, now));
        false
    }

    /// Moves to the next or previous control. Past either end it goes round in a dialog, and
    /// otherwise lets go of the focus and returns false.
    pub(crate) fn step(&mut self, forward: bool, frame: &Frame) -> bool {
        // A card that was left holds the focus again once it has it, so it comes after the rest.
        let card = self.left.and_then(|id| frame.node(id));
        let is_in_card = |node: &&Node| card.is_some_and(|card| is_in(card, node, frame));
        let (last, mut nodes): (Vec<_>, Vec<_>) = self.reachable(frame).partition(is_in_card);
        nodes.extend(last);
        self.step_among(nodes, forward, self.modal(frame).is_some())
    }

    /// Goes round the screen's list of items, if it has one, or into it from elsewhere.
    pub(crate) fn step_in_list(&mut self, forward: bool, frame: &Frame) {
        if let Some(list) = frame.nodes.iter().find(|node| node.role == Role::Items) {
            let items = frame.nodes.iter().filter(|node| node.parent == Some(list.id));
            self.step_among(items.collect(), forward, true);
        }
    }

    /// In a list of items the focus is the choice, so it follows the pointer's too.
    pub(crate) fn follow_press(&mut self, id: Id, frame: &Frame) {
        let parent = frame.node(id).and_then(|node| frame.node(node.parent?));
        if parent.is_some_and(|parent| parent.role == Role::Items) {
            self.current = Some(id);
        }
    }

    /// Leaves a card over a board for the controls round it. Returns whether there was one.
    pub(crate) fn step_out(&mut self, frame: &Frame) -> bool {
        let Some(card) = self.modal(frame).filter(|dialog| dialog.can_be_left) else {
            return false;
        };
        self.left = Some(card.id);
        self.is_travelling = true;
        let is_outside =
            |node: &&Node| node.focusable && !node.disabled && !is_in(card, node, frame);
        self.current = frame.nodes.iter().find(is_outside).map(|node| node.id);
        true
    }

    /// Whether a node can be focused or pressed without a pointer.
    pub(crate) fn can_reach(&self, id: Id, frame: &Frame) -> bool {
        self.reachable(frame).any(|node| node.id == id)
    }

    /// The dialog that holds the focus.
    pub(crate) fn modal<'a>(&self, frame: &'a Frame) -> Option<&'a Node> {
        top_dialog(frame).filter(|dialog| Some(dialog.id) != self.left)
    }

    /// Follows what appeared and disappeared in a new frame.
    pub(crate) fn settle(&mut self, frame: &Frame) {
        self.follow_dialogs(frame);
        let find = |wanted: &dyn Fn(&Node) -> bool| self.reachable(frame).find(|node| wanted(node));
        let can_hold = |node: &Node| node.focusable || node.role.is_pressable();
        let newcomer = find(&|node| node.autofocus && !self.autofocused.contains(&node.id));
        let kept = || find(&|node| Some(node.id) == self.current && can_hold(node));
        // Focus left on nothing would strand a screen reader at the top of the page.
        let needs_home = self.is_homing || self.current.is_some() || self.modal(frame).is_some();
        let home = || {
            find(&|node| node.autofocus)
                .or_else(|| find(&|node| node.role == Role::Grid))
                .or_else(|| find(&|node| node.focusable))
        };
        let focused = newcomer.or_else(kept).or_else(|| home().filter(|_| needs_home));

        self.current = focused.map(|node| node.id);
        self.press =
            focused.filter(|node| node.role.is_pressable()).and_then(|node| node.press.clone());
        self.is_homing = false;
        self.autofocused.retain(|&id| frame.node(id).is_some_and(|node| node.autofocus));
        self.autofocused.extend(newcomer.map(|node| node.id));
    }

    fn follow_dialogs(&mut self, frame: &Frame) {
        while let Some((id, back)) = self.dialogs.pop_if(|(id, _)| frame.node(*id).is_none()) {
            if self.left.take_if(|left| *left == id).is_none() && !self.is_homing {
                self.current = back;
            }
            self.is_homing = true;
        }
        let Some(top) = top_dialog(frame) else { return };
        // One that opens beneath another has not taken the focus, so it has none to give back.
        if self.dialogs.iter().all(|&(id, _)| id != top.id) {
            self.dialogs.push((top.id, self.current));
        }
        let focused = self.current.and_then(|id| frame.node(id));
        if self.left == Some(top.id) && focused.is_some_and(|node| is_in(top, node, frame)) {
            self.left = None;
        }
    }

    fn step_among(&mut self, mut nodes: Vec<&Node>, forward: bool, goes_round: bool) -> bool {
        if !forward {
            nodes.reverse();
        }
        let place = nodes.iter().position(|node| Some(node.id) == self.current);
        let later = &nodes[place.map_or(0, |place| place + 1)..];
        let again = if goes_round { &nodes[..] } else { &[] };
        self.current = later.iter().chain(again).find(|node| node.focusable).map(|node| node.id);
        self.is_travelling = true;
        self.current.is_some()
    }

    /// All the nodes, or those of the dialog that holds the focus.
    fn reachable<'a>(&self, frame: &'a Frame) -> impl Iterator<Item = &'a Node> + use<'a> {
        let modal = self.modal(frame).map(|dialog| dialog.id);
        // A node's descendants follow it, up to the first whose parent came before it.
        let start = frame.nodes.iter().position(|node| Some(node.id) == modal);
        let (before, rest) = frame.nodes.split_at(start.map_or(0, |start| start + 1));
        let outer: Vec<_> =
            before.last().into_iter().flat_map(|dialog| frame.lineage(dialog)).collect();
        rest.iter().take_while(move |node| outer.iter().all(|outer| outer.parent != node.parent))
    }
}

fn top_dialog(frame: &Frame) -> Option<&Node> {
    frame.nodes.iter().rfind(|node| node.role.is_dialog())
}

fn is_in(dialog: &Node, node: &Node, frame: &Frame) -> bool {
    frame.lineage(node).any(|outer| outer.id == dialog.id)
}
