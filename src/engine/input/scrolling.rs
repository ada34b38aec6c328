//! How far each sheet is scrolled: by a drag, a flick, a wheel, keys or the focus.

use super::{Key, Phase, Pointer, TAP_SLOP};
use crate::engine::geometry::Direction;
use crate::engine::ui::timeline::{HEAD_START, ease_out};
use crate::engine::ui::{Frame, Id, Node};

const FLICK_SECONDS: f64 = 0.9;
const STEP_SECONDS: f64 = 0.15;
/// A finger that has rested this long before lifting does not flick.
const REST_SECONDS: f64 = 0.08;
/// The strip at the right edge in which a mouse drags the scroll bar rather than the content.
const BAR_REACH: f32 = 16.0;
const LINE: f32 = 48.0;

#[derive(Default)]
pub struct Scrolling {
    pub reduced_motion: bool,
    glides: Vec<(Id, Glide)>,
    drag: Option<Drag>,
}

/// A movement that is sampled from the clock. At rest, it is one that has ended.
#[derive(Clone, Copy, Default)]
pub struct Glide {
    from: f32,
    to: f32,
    start: f64,
    seconds: f64,
}

struct Drag {
    pointer: u32,
    start_y: f32,
    last_y: f32,
    last_time: f64,
    /// Pixels of scrolling for each that the pointer moves down.
    gearing: f32,
    /// Of the scrolling, in pixels a second.
    speed: f32,
    has_begun: bool,
}

impl Glide {
    pub fn offset(self, now: f64) -> f32 {
        if !self.is_moving(now) {
            return self.to;
        }
        self.from + (self.to - self.from) * ease_out(((now - self.start) / self.seconds) as f32)
    }

    pub(crate) fn is_moving(self, now: f64) -> bool {
        now < self.start + self.seconds
    }
}

impl Scrolling {
    pub fn glide(&self, id: Id) -> Glide {
        self.glides.iter().find(|glide| glide.0 == id).map(|glide| glide.1).unwrap_or_default()
    }

    /// Has every sheet start from its top again.
    pub(crate) fn reset(&mut self) {
        self.glides.clear();
        self.drag = None;
    }

    /// Has the sheet that shows start from its top when it next does.
    pub fn forget(&mut self, frame: &Frame) {
        let shown = top_scroller(frame).map(|sheet| sheet.id);
        self.glides.retain(|&(id, _)| Some(id) != shown);
    }

    pub fn release(&mut self) {
        self.drag = None;
    }

    /// Returns whether the pointer came down only to stop a flick.
    pub fn point(&mut self, pointer: Pointer, frame: &Frame, now: f64) -> bool {
        let Some(sheet) = top_scroller(frame) else { return false };
        if pointer.phase == Phase::Down {
            return sheet.rect.contains(pointer.at) && self.grab(pointer, sheet, now);
        }
        let Some(mut drag) = self.drag.take_if(|drag| drag.pointer == pointer.id) else {
            return false;
        };
        let offset = self.glide(sheet.id).to;
        drag.has_begun |= (pointer.at.y - drag.start_y).abs() > TAP_SLOP;
        match pointer.phase {
            Phase::Move if drag.has_begun => {
                let distance = (pointer.at.y - drag.last_y) * drag.gearing;
                let seconds = (now - drag.last_time).max(1.0 / 120.0) as f32;
                drag.speed = 0.4 * drag.speed + 0.6 * distance / seconds;
                drag.last_y = pointer.at.y;
                drag.last_time = now;
                self.jump(sheet, offset + distance);
                self.drag = Some(drag);
            }
            Phase::Move => self.drag = Some(drag),
            Phase::Up if pointer.touch && now < drag.last_time + REST_SECONDS => {
                // This curve starts at three times its mean speed.
                let distance = drag.speed * FLICK_SECONDS as f32 / 3.0;
                let share = (within(sheet, offset + distance) - offset) / distance;
                if share > 0.0 && !self.reduced_motion {
                    self.start_glide(
                        sheet,
                        offset + distance,
                        FLICK_SECONDS * f64::from(share),
                        now,
                    );
                }
            }
            Phase::Down | Phase::Up | Phase::Cancel => {}
        }
        false
    }

    pub(crate) fn wheel(&mut self, pixels: f32, frame: &Frame, now: f64) {
        if let Some(sheet) = top_scroller(frame) {
            let from = within(sheet, self.glide(sheet.id).to);
            self.start_glide(sheet, from + pixels, STEP_SECONDS, now);
        }
    }

    /// Returns whether the key scrolls. The arrows do so only where the sheet itself has the focus.
    pub fn key(&mut self, key: Key, frame: &Frame, now: f64) -> bool {
        let Some(sheet) = top_scroller(frame) else { return false };
        let page = (sheet.rect.height - LINE).max(LINE);
        let pixels = match (key, frame.focus == Some(sheet.id)) {
            (Key::Arrow(Direction::Up), true) => -LINE,
            (Key::Arrow(Direction::Down), true) => LINE,
            (Key::PageUp, _) => -page,
            (Key::PageDown, _) | (Key::Space, true) => page,
            (Key::Home, _) => f32::NEG_INFINITY,
            (Key::End, _) => f32::INFINITY,
            _ => return false,
        };
        self.wheel(pixels, frame, now);
        true
    }

    /// Scrolls as little as brings a node into view. Returns whether that took any.
    pub(crate) fn reveal(&mut self, id: Id, frame: &Frame) -> bool {
        const MARGIN: f32 = 8.0;
        let Some(node) = frame.node(id) else { return false };
        let Some(sheet) = frame.scroller_of(node).filter(|sheet| sheet.id != id) else {
            return false;
        };
        let below = (node.rect.bottom() + MARGIN - sheet.rect.bottom()).max(0.0);
        let distance = below.min(node.rect.y - MARGIN - sheet.rect.y);
        if distance != 0.0 {
            self.jump(sheet, sheet.scroll.unwrap_or_default().offset + distance);
        }
        distance != 0.0
    }

    pub(crate) fn jump(&mut self, sheet: &Node, offset: f32) {
        self.start_glide(sheet, offset, 0.0, 0.0);
    }

    fn grab(&mut self, pointer: Pointer, sheet: &Node, now: f64) -> bool {
        let is_on_bar = !pointer.touch && pointer.at.x > sheet.rect.right() - BAR_REACH;
        let bar_gearing = sheet.scroll.unwrap_or_default().content / sheet.rect.height;
        self.drag = Some(Drag {
            pointer: pointer.id,
            start_y: pointer.at.y,
            last_y: pointer.at.y,
            last_time: now,
            gearing: if is_on_bar { bar_gearing } else { -1.0 },
            speed: 0.0,
            has_begun: is_on_bar,
        });
        let glide = self.glide(sheet.id);
        self.jump(sheet, glide.offset(now));
        pointer.touch && (glide.to - glide.offset(now)).abs() > TAP_SLOP
    }

    fn start_glide(&mut self, sheet: &Node, to: f32, seconds: f64, now: f64) {
        let from = self.glide(sheet.id).offset(now);
        let seconds = if self.reduced_motion { 0.0 } else { seconds };
        let glide = Glide { from, to: within(sheet, to), start: now - HEAD_START, seconds };
        self.glides.retain(|&(id, _)| id != sheet.id);
        self.glides.push((sheet.id, glide));
    }
}

fn top_scroller(frame: &Frame) -> Option<&Node> {
    frame.nodes.iter().rfind(|node| node.scroll.is_some())
}

fn within(sheet: &Node, offset: f32) -> f32 {
    offset.min(sheet.scroll.unwrap_or_default().content - sheet.rect.height).max(0.0)
}
