//! Checks that hold for every screen of every game.

use super::TestApp;
use quadcade::engine::geometry::{Rect, Vec2, vec2};
use quadcade::engine::ui::{Color, Finish, Node, Role, Shape};

/// From the smallest phone to 4K, both ways round, and either side of the layouts' limits.
pub const SCREENS: [Vec2; 14] = [
    vec2(320.0, 480.0),
    vec2(480.0, 320.0),
    vec2(320.0, 568.0),
    vec2(568.0, 320.0),
    vec2(375.0, 667.0),
    vec2(667.0, 375.0),
    vec2(412.0, 915.0),
    vec2(915.0, 412.0),
    vec2(521.0, 521.0),
    vec2(768.0, 1024.0),
    vec2(1000.0, 860.0),
    vec2(1280.0, 510.0),
    vec2(1920.0, 1080.0),
    vec2(3840.0, 2160.0),
];

impl TestApp {
    /// Nothing is cut off or overlaps, buttons fit a finger, and the font has every character.
    #[track_caller]
    pub fn assert_tidy(&self) {
        let (size, safe_area) = (self.screen.size, self.screen.safe_area);
        let frame = self.frame();
        let nodes = &frame.nodes;
        // The room that a node has: what scrolls may lie above or below its sheet, but not beside it.
        let room_of =
            |node: &Node| match frame.scroller_of(node).filter(|sheet| sheet.id != node.id) {
                Some(sheet) => Rect { y: node.rect.y, height: node.rect.height, ..sheet.rect },
                None => safe_area,
            };
        for (index, node) in nodes.iter().enumerate() {
            assert!(nodes[..index].iter().all(|other| other.id != node.id), "two of {node:?}");
            assert!(encloses(room_of(node), node.rect), "{node:?} is cut off at {size}");
        }
        // What a dialog covers does not count as overlapping it.
        let layer = nodes.iter().rposition(|node| node.role.is_dialog()).unwrap_or(0);
        let is_button = |node: &&Node| node.role.is_pressable() && !node.is_assistive();
        let buttons: Vec<&Node> = nodes[layer..].iter().filter(is_button).collect();
        let shown =
            |node| frame.scroller_of(node).map_or(node.rect, |sheet| node.rect.overlap(sheet.rect));
        // Below the smallest phone the game is scaled down, buttons and all.
        let is_full_size = size.min_element() >= 320.0 && size.max_element() >= 480.0;
        for (index, button) in buttons.iter().enumerate() {
            let fits_a_finger = button.rect.size().min_element() > 43.9;
            assert!(fits_a_finger || !is_full_size, "{button:?} is too small at {size}");
            let other = buttons[..index].iter().find(|other| overlap(shown(other), shown(button)));
            assert!(other.is_none(), "{button:?} overlaps {other:?} at {size}");
        }
        let texts = self.visible_texts();
        for (index, &(text, rect, _)) in texts.iter().enumerate() {
            assert!(encloses(safe_area, rect), "{text:?} is cut off at {size}");
            let other =
                texts[..index].iter().find(|other| other.0 != text && overlap(other.1, rect));
            assert!(other.is_none(), "{text:?} overlaps {other:?} at {size}");
        }
        for (text, _, style) in self.texts() {
            let missing =
                text.chars().find(|&character| !style.font.outlines().has_glyph(character));
            assert_eq!(missing, None, "{:?} cannot write {text:?}", style.font);
        }
    }

    /// Every text has a contrast of 4.5:1 with whatever is painted behind it.
    #[track_caller]
    pub fn assert_readable(&self) {
        let disabled =
            |rect| self.frame().nodes.iter().any(|node| node.disabled && encloses(node.rect, rect));
        for (text, rect, index) in self.visible_texts() {
            let Shape::Text { style, .. } = &self.frame().shapes[index] else { continue };
            for point in [rect.corner(), rect.center(), rect.corner() + rect.size()] {
                let behind = self.color_behind(index, point);
                let ratio = contrast(behind.toward(style.color, style.color.alpha), behind);
                assert!(ratio >= 4.5 || disabled(rect), "{text:?} has a contrast of {ratio:.2}");
            }
        }
    }

    /// Sharp text that nothing is painted over, with its place among the shapes.
    fn visible_texts(&self) -> Vec<(&str, Rect, usize)> {
        let shapes = &self.frame().shapes;
        let mut clip = None;
        let mut texts = Vec::new();
        for (index, shape) in shapes.iter().enumerate() {
            match *shape {
                Shape::Clip(rect) => clip = rect,
                Shape::Text { ref text, rect, style } if style.finish == Finish::Solid => {
                    let covers =
                        |over| solid_box(over).is_some_and(|(over, _)| overlap(over, rect));
                    let is_scrolled_away =
                        clip.is_some_and(|clip| rect.y < clip.y || rect.bottom() >= clip.bottom());
                    if !is_scrolled_away && !shapes[index..].iter().any(covers) {
                        texts.push((text.as_str(), rect, index));
                    }
                }
                _ => {}
            }
        }
        texts
    }

    fn color_behind(&self, index: usize, point: Vec2) -> Color {
        let boxes = self.frame().shapes[..index].iter().filter_map(solid_box);
        boxes
            .filter(|(rect, _)| rect.contains(point))
            .fold(self.frame().background, |behind, (_, color)| behind.toward(color, color.alpha))
    }
}

fn solid_box(shape: &Shape) -> Option<(Rect, Color)> {
    match *shape {
        Shape::Box { rect, color, finish: Finish::Solid, .. } => Some((rect, color)),
        _ => None,
    }
}

fn encloses(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-0.6);
    outer.contains(inner.corner()) && outer.contains(inner.corner() + inner.size())
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.overlap(other).size().min_element() > 0.1
}

/// As WCAG 2 defines it.
fn contrast(one: Color, other: Color) -> f32 {
    let linear =
        |part: f32| if part <= 0.04045 { part / 12.92 } else { ((part + 0.055) / 1.055).powf(2.4) };
    let [one, other] = [one, other].map(|color| {
        0.2126 * linear(color.red)
            + 0.7152 * linear(color.green)
            + 0.0722 * linear(color.blue)
            + 0.05
    });
    one.max(other) / one.min(other)
}
