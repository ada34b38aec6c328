//! Curves for animation. Each takes a progress from 0 to 1, which
//! [`Ui::progress`](crate::engine::ui::Ui::progress) samples from the clock.

/// Start an animation this long before its input, so that the first frame already shows motion.
pub const HEAD_START: f64 = 1.0 / 60.0;

/// The start time of something that should show as already finished.
pub const LONG_AGO: f64 = -1e9;

pub fn ease_in_out(progress: f32) -> f32 {
    progress * progress * (3.0 - 2.0 * progress)
}

pub fn ease_out(progress: f32) -> f32 {
    1.0 - (1.0 - progress).powi(3)
}

/// From 0 up to 1 and back.
pub fn there_and_back(progress: f32) -> f32 {
    ease_in_out(1.0 - (2.0 * progress - 1.0).abs())
}
