//! The whole app with its saves in a real directory.

use crate::support::{eventually, names};
use quadcade::app::App;
use quadcade::engine::geometry::{Direction, vec2};
use quadcade::engine::host::{Host, Screen};
use quadcade::engine::input::{Event, Key};
use quadcade::engine::storage::{LARGEST_VALUE, Store};
use quadcade::engine::ui::Role;
use quadcade::platform::desktop::files::Files;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::rc::Rc;
use tempfile::tempdir;

const GAME: &str = r#"{"grid":[[0,0,64,64],[0,0,0,0],[0,0,0,0],[0,0,0,0]],"score":700}"#;
const NOT_SAVED: &str = "Progress is not being saved.";

#[test]
fn a_save_opens_in_any_encoding_that_an_editor_marks() {
    let text = format!("\u{feff}{}\r\n", GAME.replace(',', ",\r\n  "));
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    for bytes in [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let data = tempdir().unwrap();
        fs::write(data.path().join("gameState.json"), bytes).unwrap();
        assert!(Player::new(data.path()).sees("Score 700"));
    }
}

#[test]
fn an_unusable_save_is_set_aside_whole_and_the_best_score_is_kept() {
    let oversized = format!("{GAME}{}", " ".repeat(LARGEST_VALUE));
    let cut = &GAME.as_bytes()[..30];
    for bytes in [b"", cut, &[0; 64], b"\x89PNG\xff\xfe", b"\xff\xfe{", oversized.as_bytes()] {
        let data = tempdir().unwrap();
        fs::write(data.path().join("gameState.json"), bytes).unwrap();
        fs::write(data.path().join("bestScore.json"), "5000").unwrap();
        let mut player = Player::new(data.path());
        assert!(player.sees("Score 0") && player.sees("Best 5000"));

        player.slide(Direction::Left).slide(Direction::Right);
        assert!(!player.sees(NOT_SAVED));
        assert_eq!(Player::new(data.path()).board(), player.board());
        assert!(fs::read(data.path().join("quadcade.damaged.gameState.json")).unwrap() == bytes);
    }
}

// Permissions do not stop root, so these two put the wrong kind of thing in the way.
#[test]
fn where_nothing_can_be_written_play_goes_on_with_a_notice() {
    let home = tempdir().unwrap();
    let in_the_way = home.path().join("data");
    fs::write(&in_the_way, "not ours").unwrap();
    let mut player = Player::new(&in_the_way);
    let dealt = player.board();
    player.slide(Direction::Left).slide(Direction::Right);
    assert!(player.board() != dealt && player.sees(NOT_SAVED));
    assert_eq!(fs::read_to_string(&in_the_way).unwrap(), "not ours");
}

#[test]
fn a_game_state_that_cannot_be_read_is_left_alone_and_the_game_is_still_kept() {
    let data = tempdir().unwrap();
    fs::create_dir(data.path().join("gameState.json")).unwrap();
    let mut player = Player::new(data.path());
    assert!(player.slide(Direction::Left).slide(Direction::Right).sees(NOT_SAVED));
    assert!(names(&data.path().join("gameState.json")).is_empty());
    assert_eq!(Player::new(data.path()).board(), player.board());
}

#[test]
fn a_second_instance_takes_up_the_firsts_game_and_drops_its_own_key() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("gameState.json"), GAME).unwrap();
    let (mut first, mut second) = (Player::new(data.path()), Player::new(data.path()));
    first.slide(Direction::Left);
    eventually(|| second.stored() == first.stored());
    second.slide(Direction::Down);
    assert_eq!(second.board(), first.board());

    second.slide(Direction::Down);
    let mut third = Player::new(data.path());
    assert!(third.board() == second.board() && third.board() != first.board());
    assert!(third.sees("Best 828"));
}

/// 2048 with its saves in a real directory.
struct Player {
    app: App,
    disk: Rc<Disk>,
}

impl Player {
    fn new(directory: &Path) -> Self {
        let screen = Screen::plain(vec2(1000.0, 860.0));
        let disk = Rc::new(Disk(Files::new(directory)));
        let app = App::new(disk.clone(), screen, "2048");
        disk.0.finish().unwrap();
        Self { app, disk }
    }

    /// All that this player's store holds, as far as it has heard.
    fn stored(&self) -> BTreeMap<String, Option<String>> {
        let files = &self.disk.0;
        let with_value = |key: String| (key.clone(), files.read(&key).unwrap());
        files.keys().unwrap().into_iter().map(with_value).collect()
    }

    /// Returns once the move is on the disk, if it was saved at all.
    fn slide(&mut self, direction: Direction) -> &mut Self {
        self.app.handle(Event::KeyDown { key: Key::Arrow(direction), repeat: false });
        self.disk.0.finish().unwrap();
        self
    }

    fn sees(&mut self, label: &str) -> bool {
        self.app.frame().nodes.iter().any(|node| node.label == label)
    }

    fn board(&mut self) -> Vec<String> {
        let cells = self.app.frame().nodes.iter().filter(|node| node.role == Role::Cell);
        cells.map(|cell| cell.label.to_string()).collect()
    }
}

struct Disk(Files);

impl Host for Disk {
    fn now(&self) -> f64 {
        0.0
    }

    fn today(&self) -> u32 {
        0
    }

    fn timestamp(&self) -> u64 {
        0
    }

    fn entropy(&self) -> u64 {
        1
    }

    fn store(&self) -> &dyn Store {
        &self.0
    }
}
