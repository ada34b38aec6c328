//! Bundles and minifies what is in `web/`.

use crate::program::Folders;
use crate::tools::{Tools, output, root};
use anyhow::Result;
use serde_json::Value;
use std::fs;
use tempfile::TempDir;

/// The oldest browsers with all that the page needs.
const BROWSERS: &str = "--target=chrome103,firefox113,safari16.4";

const MINIQUAD: &str = "miniquad.mjs";

/// Appended to gl.js, this makes a module of it. `web/types.d.ts` declares what it exports.
const MINIQUAD_EXPORTS: &str = "
export { canvas, GL, importObject, wasm_exports };
export function connect(program, context) {
    wasm_exports = program;
    wasm_memory = program.memory;
    gl = context;
}";

pub struct Bundler<'a> {
    tools: &'a Tools,
    /// Each build has its own, so that two at once do not mix their files.
    scratch: TempDir,
}

impl<'a> Bundler<'a> {
    /// gl.js comes from the miniquad that the program is built with, so the two always match.
    pub fn new(tools: &'a Tools, folders: &Folders) -> Result<Self> {
        tools.install_npm_packages()?;
        let source = fs::read_to_string(folders.miniquad.join("js/gl.js"))?;
        let scratch = TempDir::new_in(&folders.target)?;
        fs::write(scratch.path().join(MINIQUAD), source + MINIQUAD_EXPORTS)?;
        Ok(Self { tools, scratch })
    }

    /// `file` with all that it imports, and with each of `constants` filled in.
    pub fn bundle(&self, file: &str, constants: &[(&str, Value)]) -> Result<String> {
        // Through a file, because the quotes of JSON would not survive a Windows command line.
        let [injected, miniquad] =
            ["constants.mjs", MINIQUAD].map(|name| self.scratch.path().join(name));
        let export = |(name, value): &(&str, Value)| format!("export const {name} = {value};\n");
        fs::write(&injected, constants.iter().map(export).collect::<Vec<_>>().concat())?;
        let bundle = output(
            (self.tools.command("npx"))
                .args([
                    "--no",
                    "--",
                    "esbuild",
                    "--bundle",
                    "--minify",
                    "--log-level=error",
                    BROWSERS,
                ])
                .arg(format!("--alias:miniquad={}", miniquad.display()))
                .arg(format!("--inject:{}", injected.display()))
                .arg(root().join("web").join(file)),
        )?;
        Ok(bundle.trim_end().into())
    }
}
