//! The card that a match ends on, and its figures.

use crate::engine::geometry::Rect;
use crate::engine::ui::Ui;
use crate::engine::ui::design::space;
use crate::engine::words::clock;
use crate::games::pong::state::Pong;

pub const WIDEST: f32 = 460.0;
/// On a shorter court the figures are one line of text.
pub const SHORTEST_COURT: f32 = 300.0;
const FIGURES_HEIGHT: f32 = 66.0;
const BADGE_HEIGHT: f32 = 30.0;

/// The winning point is replayed behind it, and shows through.
pub fn view_card(ui: &mut Ui, content: Rect) {
    ui.faded(0.85, |ui| ui.raised(content.inset(-space::SMALL).narrowed(-space::SMALL)));
}

pub fn figures_height(pong: &Pong) -> f32 {
    FIGURES_HEIGHT + if pong.standings.is_rally_new { BADGE_HEIGHT } else { 0.0 }
}

pub fn view_figures(pong: &Pong, ui: &mut Ui, mut rect: Rect, zoom: f32) {
    let contest = pong.shown();
    let text_size = (15.0 * zoom).round();
    if pong.standings.is_rally_new {
        let mut strip = rect.cut_top(BADGE_HEIGHT * zoom);
        strip.cut_top(space::TINY);
        ui.badges(&["New longest rally".to_owned()], strip, text_size);
    }
    let time = clock(contest.seconds_played());
    let figures = [("Longest rally", contest.longest_rally.to_string()), ("Time", time)];
    ui.figures(&figures, rect.inset(space::SMALL), text_size);
}
