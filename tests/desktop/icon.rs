use quadcade::platform::desktop::icon::{self, BACKGROUND, PIECES};

#[test]
fn the_icon_is_four_pieces_on_a_rounded_square_at_every_size() {
    let icon = icon::for_window();
    for (side, bytes) in [(16, &icon.small[..]), (32, &icon.medium), (64, &icon.big)] {
        let pixel = |x: usize, y: usize| bytes.as_chunks::<4>().0[y * side + x];
        let (near, far) = (side * 3 / 10, side * 7 / 10);
        let pieces = [pixel(near, near), pixel(far, near), pixel(near, far), pixel(far, far)];
        assert_eq!(pieces, PIECES.map(|(color, _)| color.bytes()));
        assert_eq!(pixel(side / 2, 0), BACKGROUND.bytes());
        assert!(pixel(0, 0)[3] < 64, "the corner is clear");
    }
}
