use std::fs;
use std::path::Path;
use std::process::{Command, Output};
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(60);

/// Waits for something that another thread brings about.
#[track_caller]
pub fn eventually(mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "it never came about");
        std::thread::sleep(Duration::from_millis(2));
    }
}

pub fn names(directory: &Path) -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    let mut names: Vec<String> = directory.read_dir().unwrap().flatten().map(name).collect();
    names.sort();
    names
}

/// The program, with no display.
pub fn quadcade() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadcade"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

#[track_caller]
pub fn printed(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert_eq!((status.code(), text(&stderr)), (Some(0), ""));
    text(&stdout).to_owned()
}

#[track_caller]
pub fn assert_refused(command: &mut Command, code: i32, reason: &str) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let line = text(&stderr);
    assert_eq!((status.code(), text(&stdout), line.lines().count()), (Some(code), "", 1), "{line}");
    assert!(line.starts_with("quadcade: ") && line.contains(reason), "{line}");
}

pub fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}
