use quadcade::engine::ui::mark::{PLATE, RING, TAIL};
use quadcade::platform::desktop::icon;

#[test]
fn the_icon_is_a_q_on_a_rounded_plate_at_every_size() {
    let icon = icon::for_window();
    for (side, bytes) in [(16, &icon.small[..]), (32, &icon.medium), (64, &icon.big)] {
        // Places are given as on the icon of 32 pixels.
        let pixel = |x: usize, y: usize| bytes.as_chunks().0[y * side / 32 * side + x * side / 32];
        assert_eq!(pixel(16, 0), PLATE.color.bytes(), "the plate at {side}");
        assert_eq!(pixel(16, 7), RING.color.bytes(), "the ring at {side}");
        assert_eq!(pixel(13, 13), PLATE.color.bytes(), "the hole at {side}");
        let tail = [pixel(16, 16), pixel(20, 20), pixel(24, 24)];
        assert_eq!(tail, TAIL.map(|piece| piece.color.bytes()), "the tail at {side}");
        assert_eq!(pixel(0, 0)[3], 0, "the corner is clear at {side}");
    }
}
