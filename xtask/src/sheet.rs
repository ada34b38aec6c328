//! Builds the site, and has `tests/sheet/` photograph every screen of it.

use crate::tools::{Tools, run};
use crate::{Build, site};
use anyhow::Result;
use clap::Args;

#[derive(Args)]
pub struct Options {
    /// Only this size, such as 412x915. It can be given more than once, as can the others
    #[arg(long)]
    size: Vec<String>,
    /// Only this theme: classic, vivid, dark or contrast
    #[arg(long)]
    theme: Vec<String>,
    /// Only the screens with this in their names
    #[arg(long)]
    scene: Vec<String>,
}

pub fn make(Options { size, theme, scene }: &Options) -> Result<()> {
    site::build(&Build { debug: true, out: None })?;
    let mut node = Tools::active().command("node");
    node.args(["tests/sheet/main.js", "--out", "target/sheets"]);
    for (flag, values) in [("--size", size), ("--theme", theme), ("--scene", scene)] {
        node.args(values.iter().flat_map(|value| [flag, value]));
    }
    run(&mut node)
}
