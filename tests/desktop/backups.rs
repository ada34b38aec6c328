//! `quadcade export` and `quadcade import`.

use crate::support::{assert_refused, names, printed, quadcade};
use quadcade::engine::library::LARGEST_BACKUP;
use serde_json::Value;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use tempfile::{TempDir, tempdir};

/// Saves of the first release, which anything that opened them in earnest would upgrade.
const OLD_SAVES: &str = include_str!("../fixtures/version-1/everything.json");

#[test]
fn an_export_carries_every_game_to_another_folder() {
    let home = Home::with_backup();
    let games = home.text("backup").matches("\"about\"").count();
    assert!(games > 10);
    let report = printed(&mut home.command("import", "backup", "new"));
    assert_eq!(report, format!("Saves imported. Games added: {games}.\n"));

    printed(&mut home.command("export", "again", "new"));
    assert_eq!(home.items("again"), home.items("backup"));
}

#[test]
fn a_second_import_changes_nothing() {
    let home = Home::with_backup();
    printed(&mut home.command("import", "backup", "new"));
    let before = home.contents("new");
    let report = printed(&mut home.command("import", "backup", "new"));
    assert_eq!(report, "Saves imported. No game was new.\n");
    assert!(home.contents("new") == before);
}

#[test]
fn an_export_leaves_old_and_damaged_saves_as_they_are() {
    let home = Home::with_backup();
    home.write("old/quadcade.settings.json", "{");
    let before = home.contents("old");
    assert_eq!(printed(&mut home.command("export", "second", "old")), "Saves exported.\n");
    assert!(home.contents("old") == before);
    assert_eq!(names(home.0.path()), ["backup", "old", "second"]);
}

#[test]
fn an_export_replaces_only_an_earlier_one_or_an_empty_file() {
    let home = Home::with_backup();
    let backup = home.text("backup");
    for replaceable in [String::new(), format!("\n{backup}")] {
        home.write("target", replaceable);
        printed(&mut home.command("export", "target", "old"));
        assert_eq!(home.text("target"), backup);
    }
    for precious in ["A novel", "{\"a\":1}", &backup.replacen(":2,", ":3,", 1)] {
        home.write("target", precious);
        assert_refused(&mut home.command("export", "target", "old"), 1, "not replaced");
        assert_eq!(home.text("target"), precious);
    }
}

#[test]
fn an_export_from_or_to_a_mistyped_folder_says_which() {
    let home = Home::with_backup();
    let backup = home.text("backup");
    assert_refused(&mut home.command("export", "backup", "odl"), 1, "odl: There are no saves");
    assert_refused(&mut home.command("export", "no/b", "old"), 1, "b: That file could not be wri");
    assert_eq!(home.text("backup"), backup);
    assert_eq!(names(home.0.path()), ["backup", "old"]);
}

#[test]
fn a_backup_is_as_good_in_any_encoding_that_an_editor_marks() {
    let home = Home::with_backup();
    let backup: Value = serde_json::from_str(&home.text("backup")).unwrap();
    let text = format!("\u{feff}{backup:#}\n").replace('\n', "\r\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let encodings = [text.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
    for (bytes, data) in encodings.into_iter().zip(["8", "16le", "16be"]) {
        home.write("edited", bytes);
        printed(&mut home.command("import", "edited", data));
        printed(&mut home.command("export", "again", data));
        assert_eq!(home.items("again"), home.items("backup"));
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_changes_nothing() {
    let home = Home::with_backup();
    let backup = home.text("backup");
    home.write("empty", "");
    home.write("picture", b"\x89PNG\xff\xfe");
    home.write("cut", &backup[..backup.len() / 2]);
    home.write("newer", backup.replacen(":2,", ":3,", 1));
    home.write("impossible", backup.replacen("\"moves\":\"l", "\"moves\":\"x", 1));
    File::create(home.path("huge")).unwrap().set_len(LARGEST_BACKUP as u64 + 1).unwrap();
    home.write("old/quadcade.2048.json", "{");
    let before = home.contents("old");
    for (file, cause) in [
        ("empty", "empty: That file is empty."),
        ("picture", "not a file of Quadcade saves"),
        ("cut", "cut short"),
        ("newer", "newer version"),
        ("impossible", "in that file is damaged"),
        ("huge", "32 MB at most"),
        ("old", "not a plain file"),
        ("missing", "could not be read"),
    ] {
        assert_refused(&mut home.command("import", file, "old"), 1, cause);
        assert!(home.contents("old") == before, "{file}");
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_is_neither_waited_for_nor_replaced() {
    let home = Home::with_backup();
    assert!(Command::new("mkfifo").arg(home.path("pipe")).status().unwrap().success());
    assert_refused(&mut home.command("import", "pipe", "old"), 1, "not a plain file");
    assert_refused(&mut home.command("export", "pipe", "old"), 1, "not replaced");
}

#[cfg(unix)]
#[test]
fn an_export_through_a_link_keeps_the_link_and_the_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let home = Home::with_backup();
    home.write("private", "");
    fs::set_permissions(home.path("private"), PermissionsExt::from_mode(0o600)).unwrap();
    symlink("private", home.path("link")).unwrap();
    printed(&mut home.command("export", "link", "old"));
    assert_eq!(home.text("private"), home.text("backup"));
    assert_eq!(home.path("private").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_is_reported_and_loses_nothing() {
    let home = Home::with_backup();
    let (backup, before) = (home.text("backup"), home.contents("old"));
    for (verb, reason) in [("export", "could not be written"), ("import", "old: ")] {
        let mut limited = Command::new("sh");
        limited.args(["-c", "ulimit -f 0; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_quadcade")]);
        limited.args([verb, "backup", "--data-dir", "old"]).current_dir(&home.0);
        assert_refused(&mut limited, 1, reason);
        assert!(home.text("backup") == backup && home.contents("old") == before);
        assert_eq!(names(home.0.path()), ["backup", "old"]);
    }
}

/// The folder that the commands run in.
struct Home(TempDir);

impl Home {
    /// It has the data folder `old`, and an export of that named `backup`.
    fn with_backup() -> Self {
        let home = Self(tempdir().unwrap());
        fs::create_dir(home.path("old")).unwrap();
        let fixture: Value = serde_json::from_str(OLD_SAVES).unwrap();
        for (key, value) in fixture["storage"].as_object().unwrap() {
            home.write(&format!("old/{key}.json"), value.as_str().unwrap());
        }
        printed(&mut home.command("export", "backup", "old"));
        home
    }

    fn command(&self, verb: &str, file: &str, data: &str) -> Command {
        let mut command = quadcade();
        command.args([verb, file, "--data-dir", data]).current_dir(&self.0);
        command
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(name), bytes).unwrap();
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The games, results and best scores in a backup, in no order of its own.
    fn items(&self, name: &str) -> BTreeSet<String> {
        let backup: Value = serde_json::from_str(&self.text(name)).unwrap();
        let games = backup["games"].as_array().unwrap().iter();
        let lists = games.flat_map(|game| ["entries", "results", "records"].map(|it| &game[it]));
        let items = lists.flat_map(|list| list.as_array().unwrap());
        items.filter(|item| item.get("score") != Some(&Value::Null)).map(Value::to_string).collect()
    }

    fn contents(&self, folder: &str) -> Vec<(String, String)> {
        let with_text = |name: String| (self.text(&format!("{folder}/{name}")), name);
        names(&self.path(folder)).into_iter().map(with_text).collect()
    }
}
