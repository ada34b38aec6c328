//! Differences are distances in OKLab, where about 0.02 can just be seen.

use super::*;
use crate::engine::ui::color::vision::{READABLE, Vision, contrast};
use std::ops::RangeInclusive;

/// Classic is the original's, which meets none of these floors.
const LOOKS: [Look; 3] = [Look::Vivid, Look::Dark, Look::HighContrast];
const RANKS: RangeInclusive<u8> = 1..=17;

fn tile(rank: u8) -> Tile {
    Tile::from_value(1 << rank).unwrap()
}

/// Every two ranks up to `last`.
fn pairs(last: u8) -> impl Iterator<Item = [u8; 2]> {
    (1..=last).flat_map(|high| (1..high).map(move |low| [low, high]))
}

/// Rank 0 is an empty cell.
#[track_caller]
fn assert_apart(ranks: [u8; 2], vision: Vision, floor: f32) {
    for look in LOOKS {
        let [one, other] = ranks.map(|rank| match rank {
            0 => look.theme().empty_cell,
            _ => tile_colors(tile(rank), look).0,
        });
        let difference = vision.difference(one, other);
        assert!(
            difference >= floor,
            "{look:?}, {vision:?}: ranks {ranks:?} are {difference} apart"
        );
    }
}

#[test]
fn every_number_is_readable() {
    for look in LOOKS {
        let floor = if look == Look::HighContrast { 7.0 } else { READABLE };
        for rank in RANKS {
            let (fill, number) = tile_colors(tile(rank), look);
            let ratio = contrast(fill, number);
            assert!(ratio >= floor, "{look:?}: rank {rank} has a contrast of {ratio}");
        }
    }
}

#[test]
fn every_tile_stands_out_from_an_empty_cell() {
    for rank in RANKS {
        assert_apart([0, rank], Vision::Normal, 0.1);
        for vision in Vision::ALL {
            assert_apart([0, rank], vision, 0.06);
        }
    }
}

#[test]
fn any_two_tiles_differ_to_normal_vision() {
    for ranks in pairs(*RANKS.end()) {
        assert_apart(ranks, Vision::Normal, 0.08);
    }
}

#[test]
fn neighbours_in_rank_differ_to_every_vision() {
    for vision in Vision::ALL {
        for rank in RANKS.skip(1) {
            assert_apart([rank - 1, rank], vision, 0.08);
        }
    }
}

#[test]
fn any_two_tiles_up_to_2048_differ_to_every_vision() {
    for vision in Vision::ALL {
        for ranks in pairs(11) {
            assert_apart(ranks, vision, 0.05);
        }
    }
}

#[test]
fn larger_tiles_reuse_the_last_colours() {
    for look in Look::ALL {
        assert_eq!(tile_colors(tile(63), look), tile_colors(tile(17), look));
    }
    assert_eq!(tile_colors(tile(17), Look::Classic), tile_colors(tile(12), Look::Classic));
}

#[test]
fn tiles_glow_from_128() {
    for look in [Look::Classic, Look::Vivid, Look::Dark] {
        assert_eq!(glow_color(tile(6), look).alpha, 0.0);
        assert!(glow_color(tile(7), look).alpha > 0.0);
    }
}
