use quadcade::app::App;
use quadcade::engine::geometry::{Direction, vec2};
use quadcade::engine::host::{Host, LARGEST_VALUE, Screen, Store, StoreError};
use quadcade::engine::input::{Event, Key};
use quadcade::engine::ui::node::Role;
use quadcade::platform::desktop::files::Files;
use std::fs::{self, File};
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, SystemTime};
use tempfile::tempdir;

const GAME: &str = r#"{"grid":[[0,0,64,64],[0,0,0,0],[0,0,0,0],[0,0,0,0]],"score":700}"#;
const NOT_SAVED: &str = "Progress is not being saved.";

#[test]
fn each_key_is_one_file_in_a_directory_made_when_needed() {
    let home = tempdir().unwrap();
    let directory = home.path().join("not there/yet é");
    let files = Files::new(&directory);
    assert_eq!((files.read("a"), files.remove("a")), (Ok(None), Ok(())));
    assert!(!directory.exists());

    for (key, value) in [("a", "a long first value"), ("a", "×"), ("b", "2"), ("c", "3")] {
        files.write(key, value).unwrap();
    }
    files.remove("b").unwrap();
    files.rename("c", "d").unwrap();
    assert_eq!(files.read("a"), Ok(Some("×".into())));
    assert_eq!(names(&directory), ["a.json", "d.json"]);
}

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

#[test]
fn the_largest_value_is_read_and_one_byte_more_is_not() {
    let data = tempdir().unwrap();
    let files = Files::new(data.path());
    let length_read = |length| {
        fs::write(data.path().join("a.json"), "x".repeat(length)).unwrap();
        files.read("a").map(|value| value.unwrap().len())
    };
    assert_eq!(length_read(LARGEST_VALUE), Ok(LARGEST_VALUE));
    assert_eq!(length_read(LARGEST_VALUE + 1), Err(StoreError::Unusable));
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
fn a_save_that_cannot_be_read_is_left_alone() {
    let data = tempdir().unwrap();
    fs::create_dir(data.path().join("gameState.json")).unwrap();
    let mut player = Player::new(data.path());
    assert!(player.slide(Direction::Left).slide(Direction::Right).sees(NOT_SAVED));
    assert_eq!(Files::new(data.path()).write("gameState", GAME), Err(StoreError::Refused));
    assert_eq!(names(data.path()), ["gameState.json"]);
}

#[test]
fn a_second_instance_takes_up_the_firsts_game_and_drops_its_own_key() {
    let data = tempdir().unwrap();
    fs::write(data.path().join("gameState.json"), GAME).unwrap();
    let (mut first, mut second) = (Player::new(data.path()), Player::new(data.path()));
    first.slide(Direction::Left);
    second.slide(Direction::Down);
    assert_eq!(second.board(), first.board());

    second.slide(Direction::Down);
    let mut third = Player::new(data.path());
    assert!(third.board() == second.board() && third.board() != first.board());
    assert!(third.sees("Best 828"));
}

#[test]
fn a_reader_never_meets_half_a_value() {
    let data = tempdir().unwrap();
    let values = ["a".repeat(100_000), "b".repeat(10)];
    let reader = Files::new(data.path());
    reader.write("key", &values[0]).unwrap();
    std::thread::scope(|scope| {
        let writers = values.each_ref().map(|value| {
            let files = Files::new(data.path());
            scope.spawn(move || (0..100).filter(|_| files.write("key", value).is_ok()).count())
        });
        while !writers.iter().all(|writer| writer.is_finished()) {
            // Windows may refuse a file for the moment in which it is replaced.
            if let Ok(read) = reader.read("key") {
                assert!(values.contains(&read.unwrap()));
            }
        }
        assert!(writers.into_iter().all(|writer| writer.join().unwrap() > 0));
    });
}

#[test]
fn old_drafts_are_removed_and_nothing_else_is() {
    let data = tempdir().unwrap();
    let yesterday = SystemTime::now() - Duration::from_secs(24 * 3600);
    for name in [".quadcade-draft-killed", ".tmp-not-ours", "gameState.json"] {
        File::create(data.path().join(name)).unwrap().set_modified(yesterday).unwrap();
    }
    File::create(data.path().join(".quadcade-draft-in-use")).unwrap();
    Files::new(data.path());
    assert_eq!(names(data.path()), [".quadcade-draft-in-use", ".tmp-not-ours", "gameState.json"]);
}

fn names(directory: &Path) -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    let mut names: Vec<String> = directory.read_dir().unwrap().flatten().map(name).collect();
    names.sort();
    names
}

/// 2048 with its saves in a real directory.
struct Player(App);

impl Player {
    fn new(directory: &Path) -> Self {
        let screen = Screen::plain(vec2(1000.0, 860.0));
        Self(App::new(Rc::new(Disk(Files::new(directory))), screen, "2048"))
    }

    fn slide(&mut self, direction: Direction) -> &mut Self {
        self.0.handle(Event::KeyDown { key: Key::Arrow(direction), repeat: false });
        self
    }

    fn sees(&mut self, label: &str) -> bool {
        self.0.frame().nodes.iter().any(|node| node.label == label)
    }

    fn board(&mut self) -> Vec<String> {
        let cells = self.0.frame().nodes.iter().filter(|node| node.role == Role::Cell);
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

    fn entropy(&self) -> u64 {
        1
    }

    fn store(&self) -> &dyn Store {
        &self.0
    }
}
