use quadcade::games::GAMES;
use std::process::{Command, Output};

#[test]
fn help_names_every_game_and_flag() {
    for flag in ["--help", "-h"] {
        let help = printed(&[flag]);
        let routes = GAMES.iter().map(|game| game.route());
        for word in routes.chain(["--seed", "--data-dir", "--help", "--version"]) {
            assert!(help.contains(word), "{word} is not in:\n{help}");
        }
    }
}

#[test]
fn the_version_is_the_packages() {
    for flag in ["--version", "-V"] {
        assert_eq!(printed(&[flag]), format!("quadcade {}\n", env!("CARGO_PKG_VERSION")));
    }
}

#[test]
fn a_bad_argument_gets_one_line_that_says_what_is_wrong() {
    let cases: [(&[&str], &str); 15] = [
        (&["chess"], "no game 'chess'; try 2048"),
        (&[""], "no game ''"),
        (&["2048", "pong"], "unexpected argument \"pong\""),
        (&["--fullscreen"], "'--fullscreen'"),
        (&["--two\nlines"], "'--two lines'"),
        (&["-x"], "'-x'"),
        (&["--seed"], "missing argument for option '--seed'"),
        (&["--seed", "seven"], "not 'seven'"),
        (&["--seed", "-1"], "not '-1'"),
        (&["--seed=1.5"], "not '1.5'"),
        (&["--seed", "18446744073709551616"], "from 0 to 18446744073709551615"),
        (&["--seed", "1\r\n2"], "not '1  2'"),
        (&["2048?seed=1", "--seed", "2"], "a link takes no --seed"),
        (&["--data-dir"], "missing argument for option '--data-dir'"),
        (&["--data-dir", ""], "--data-dir needs a directory"),
    ];
    for (arguments, reason) in cases {
        assert_refused(quadcade().args(arguments), 2, reason);
    }
}

#[cfg(unix)]
#[test]
fn an_argument_that_is_not_text_is_refused() {
    use std::{ffi::OsStr, os::unix::ffi::OsStrExt};
    assert_refused(quadcade().arg(OsStr::from_bytes(b"po\xffng")), 2, "invalid unicode");
}

#[test]
fn help_into_a_closed_pipe_does_not_panic() {
    let (_, writer) = std::io::pipe().unwrap();
    let output = quadcade().arg("--help").stdout(writer).output().unwrap();
    assert_eq!(text(&output.stderr), "");
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_so_and_saves_nothing() {
    let data = tempfile::tempdir().unwrap();
    for game in GAMES {
        let mut command = quadcade();
        command.args([game.route(), "--seed", "7", "--data-dir"]).arg(data.path());
        assert_refused(&mut command, 1, "cannot open a window");
    }
    assert_eq!(data.path().read_dir().unwrap().count(), 0);
}

fn quadcade() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_quadcade"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

fn printed(arguments: &[&str]) -> String {
    let Output { status, stdout, stderr } = quadcade().args(arguments).output().unwrap();
    assert_eq!((status.code(), text(&stderr)), (Some(0), ""));
    text(&stdout).to_owned()
}

fn assert_refused(command: &mut Command, code: i32, reason: &str) {
    let Output { status, stdout, stderr } = command.output().unwrap();
    let line = text(&stderr);
    assert_eq!((status.code(), text(&stdout), line.lines().count()), (Some(code), "", 1), "{line}");
    assert!(line.starts_with("quadcade: ") && line.contains(reason), "{line}");
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}
