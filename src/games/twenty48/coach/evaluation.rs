//! How promising a board looks without searching: the sum of its rows and columns.

/// The worth of one row or column of ranks.
pub fn line_value(ranks: &[u8]) -> f32 {
    let (mut value, mut rise, mut fall) = (0.0, 0.0, 0.0);
    let mut last_tile = 0;
    let mut last_height = height(ranks[0]);
    for &rank in ranks {
        let step = height(rank) - last_height;
        last_height = height(rank);
        if step > 0.0 {
            rise += step
        } else {
            fall -= step
        }
        if rank == 0 {
            value += 300.0;
            continue;
        }
        if rank == last_tile {
            value += 1200.0;
        }
        last_tile = rank;
        let rank = f32::from(rank);
        value -= rank * rank * rank * (15.0 + 2.0 * rank);
    }
    value - if rise < fall { rise } else { fall }
}

/// What it costs for a tile of this rank to be out of order.
pub fn height(rank: u8) -> f32 {
    let square = f32::from(rank) * f32::from(rank);
    45.0 * square * square
}
