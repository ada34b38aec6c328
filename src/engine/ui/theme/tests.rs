use super::*;
use crate::engine::ui::color::vision::{READABLE, Vision, contrast};

/// The contrast that WCAG 2 asks of icons and controls.
const VISIBLE: f32 = 3.0;

fn themes() -> [Theme; 4] {
    Look::ALL.map(Look::theme)
}

fn grounds(theme: Theme) -> [Color; 3] {
    [theme.page, theme.card, theme.surface]
}

#[track_caller]
fn assert_contrast(theme: Theme, ink: Color, ground: Color, floor: f32) {
    let ratio = contrast(ink, ground);
    assert!(ratio >= floor, "{:?}: {ratio} on {:02x?}", theme.look, ground.bytes());
}

#[test]
fn each_look_has_its_own_theme() {
    assert_eq!(themes().map(|theme| theme.look), Look::ALL);
}

#[test]
fn headings_secondary_text_and_badges_are_readable_in_every_look() {
    for theme in themes() {
        for ground in grounds(theme) {
            assert_contrast(theme, theme.heading, ground, READABLE);
            assert_contrast(theme, theme.muted, ground, READABLE);
        }
        assert_contrast(theme, theme.highlight_text, theme.highlight, READABLE);
    }
}

#[test]
fn all_other_text_is_readable_outside_classic() {
    for theme in [VIVID, DARK, HIGH_CONTRAST] {
        for ground in grounds(theme) {
            assert_contrast(theme, theme.text, ground, READABLE);
        }
        assert_contrast(theme, theme.board_label, theme.board, READABLE);
        assert_contrast(theme, theme.board_text, theme.board, READABLE);
        assert_contrast(theme, theme.button_text, theme.button, READABLE);
    }
}

#[test]
fn controls_and_marks_are_visible_on_every_ground() {
    for theme in themes() {
        for ground in grounds(theme) {
            assert_contrast(theme, theme.button, ground, VISIBLE);
            assert_contrast(theme, theme.focus, ground, VISIBLE);
            assert_contrast(theme, theme.accent, ground, VISIBLE);
        }
    }
}

#[test]
fn surfaces_and_dividers_show_on_pages_and_cards() {
    for theme in themes() {
        for ground in [theme.page, theme.card] {
            for shape in [theme.surface, theme.divider] {
                let difference = Vision::Normal.difference(shape, ground);
                assert!(difference >= 0.03, "{:?}: {difference}", theme.look);
            }
        }
    }
}
