//! Every check, the quick ones first.

use crate::tools::{self, Tools, WASM, root};
use crate::{Build, install, site};
use anyhow::{Context, Result, ensure};
use std::{env, fs, path::PathBuf, process::Command};

/// Gzipped bytes to the first frame, and in all.
const FIRST_FRAME_BUDGET: usize = 330_000;
const TOTAL_BUDGET: usize = 420_000;

const OTHER_DESKTOPS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

pub fn run(with_cargo_test: bool) -> Result<()> {
    let native = Tools::active();
    let targets = [WASM, OTHER_DESKTOPS[0], OTHER_DESKTOPS[1]];
    let cross = Tools::with(&targets, &["actionlint", "geckodriver"])?;
    native.install_npm_packages()?;

    step(&native, "cargo fmt --all --check")?;
    step(&native, "npm run --silent lint")?;
    step(&cross, "actionlint")?;
    step(&native, "cargo clippy --locked --workspace --all-targets -- -D warnings")?;
    step(&cross, &format!("cargo clippy --no-default-features --target {WASM} -- -D warnings"))?;
    for target in OTHER_DESKTOPS {
        // The sound library's C does not compile for another system.
        step(&cross, &format!("cargo check --no-default-features --target {target}"))?;
    }
    if with_cargo_test {
        step(&native, "cargo test")?;
    }
    check_download(&site::build(&Build::default())?)?;
    tools::run(&mut node_tests(&cross, "tests/browser")?)?;

    step(&native, "cargo build")?;
    let binary = env::current_exe()?.with_file_name(format!("quadcade{}", env::consts::EXE_SUFFIX));
    tools::run(node_tests(&native, "tests/window")?.env("QUADCADE_BINARY", binary))?;
    install::check()?;
    eprintln!("\nAll checks passed");
    Ok(())
}

fn step(tools: &Tools, line: &str) -> Result<()> {
    eprintln!("\n$ {line}");
    let mut words = line.split(' ');
    tools::run(tools.command(words.next().unwrap_or_default()).args(words))
}

fn check_download(site: &site::Site) -> Result<()> {
    let (page, total) = site.download()?;
    ensure!(page <= FIRST_FRAME_BUDGET, "the page is over its {FIRST_FRAME_BUDGET} bytes");
    ensure!(total <= TOTAL_BUDGET, "the site is over its {TOTAL_BUDGET} bytes");
    Ok(())
}

fn node_tests(tools: &Tools, folder: &str) -> Result<Command> {
    eprintln!("\n$ node --test {folder}/*.test.js");
    let mut files: Vec<PathBuf> = (fs::read_dir(root().join(folder))
        .with_context(|| format!("cannot read {folder}"))?
        .flatten())
    .map(|entry| entry.path())
    .filter(|path| path.to_string_lossy().ends_with(".test.js"))
    .collect();
    files.sort();
    let mut command = tools.command("node");
    command.args(["--test", "--test-reporter=spec"]).args(files);
    Ok(command)
}
