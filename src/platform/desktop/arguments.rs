//! The command line.

use crate::app::MY_GAMES_ROUTE;
use crate::engine::link::Link;
use crate::games::{GAMES, game_named};
use std::io::{self, Write};
use std::path::PathBuf;

const HELP: &str = "\
2048, Animal Match and Super Pong Next Gen

Usage: quadcade [2048|match|pong] [--seed N] [--data-dir DIR]

  2048|match|pong  The game to open, or a shared link. Default: the last one played
  --seed N         Start the game that this number deals
  --data-dir DIR   Keep saves in DIR, not in your user's data directory
  -h, --help       Show this help
  -V, --version    Show the version";

pub struct Arguments {
    /// What the game and seed come to, as a link.
    pub link: String,
    pub data_dir: PathBuf,
}

impl Arguments {
    /// Exits after `--help`, `--version` or a bad argument.
    pub fn from_command_line() -> Self {
        Self::parse().unwrap_or_else(|error| {
            let reason = error.to_string().replace(char::is_control, " ");
            eprintln!("quadcade: {reason} (see --help)");
            std::process::exit(2)
        })
    }

    fn parse() -> Result<Self, lexopt::Error> {
        use lexopt::prelude::*;
        let (mut game, mut seed, mut data_dir) = (None, None, None);
        let mut parser = lexopt::Parser::from_env();
        while let Some(argument) = parser.next()? {
            match argument {
                Value(value) if game.is_none() => game = Some(checked_game(value.string()?)?),
                Long("seed") => seed = Some(checked_seed(parser.value()?.string()?)?),
                Long("data-dir") => data_dir = Some(checked_directory(parser.value()?.into())?),
                Short('h') | Long("help") => finish_with(HELP),
                Short('V') | Long("version") => {
                    finish_with(concat!("quadcade ", env!("CARGO_PKG_VERSION")))
                }
                _ => return Err(argument.unexpected()),
            }
        }
        let link = match (game, seed) {
            (Some(game), Some(_)) if game.contains('?') => Err("a link takes no --seed")?,
            (game, Some(seed)) => format!("{}?seed={seed}", game.unwrap_or_default()),
            (game, None) => game.unwrap_or_default(),
        };
        let data_dir = data_dir.or_else(|| Some(dirs::data_dir()?.join("quadcade")));
        Ok(Self { link, data_dir: data_dir.ok_or("no data directory was found; give --data-dir")? })
    }
}

fn checked_game(text: String) -> Result<String, lexopt::Error> {
    let link = Link::parse(&text)?;
    if game_named(link.route()).is_none() && link.route() != MY_GAMES_ROUTE {
        let known: Vec<&str> = GAMES.iter().map(|info| info.route()).collect();
        Err(format!("there is no game '{}'; try {}", link.route(), known.join(", ")))?;
    }
    Ok(text)
}

fn checked_seed(text: String) -> Result<u64, String> {
    text.parse().or(Err(format!("--seed takes a number from 0 to {}, not '{text}'", u64::MAX)))
}

/// An unset shell variable gives an empty name, which would leave saves in the current directory.
fn checked_directory(path: PathBuf) -> Result<PathBuf, &'static str> {
    if path.as_os_str().is_empty() { Err("--data-dir needs a directory") } else { Ok(path) }
}

fn finish_with(text: &str) -> ! {
    // `println!` would panic on a closed pipe.
    std::process::exit(writeln!(io::stdout(), "{text}").map_or(1, |()| 0))
}
