//! Bundles and minifies what is in `web/`.

use crate::program::Folders;
use crate::tools::{Tools, output, root};
use anyhow::{Context, Result};
use serde_json::Value;
use std::fs;
use tempfile::TempDir;

/// The oldest browsers with all that the page needs.
const BROWSERS: &str = "--target=chrome103,firefox113,safari16.4";

/// The families of gl.js's imports that `web/imports.js` does not replace.
const KEPT_PREFIXES: [&str; 4] = ["gl", "console_", "fs_", "now"];

/// gl.js checks its arguments on every call, as WebGL then does again.
const DEBUGGING_CALLS: [&str; 2] = ["GL.validateGLObjectID(", "assert("];

const MINIQUAD: &str = "miniquad.mjs";

/// Makes a module of gl.js. `web/types.d.ts` declares what it exports.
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
    /// gl.js comes from the miniquad that `program` was built with, so the two always match.
    pub fn new(tools: &'a Tools, folders: &Folders, program: &[u8]) -> Result<Self> {
        tools.install_npm_packages()?;
        let source = fs::read_to_string(folders.miniquad.join("js/gl.js"))?;
        let scratch = TempDir::new_in(&folders.target)?;
        fs::write(
            scratch.path().join(MINIQUAD),
            only_drawing(&source, program)? + MINIQUAD_EXPORTS,
        )?;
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

/// gl.js without the imports that `program` lacks or that `web/imports.js` replaces.
/// The bundler then drops whatever only those used.
fn only_drawing(source: &str, program: &[u8]) -> Result<String> {
    const START: &str = "var importObject = {\n    env: {\n";
    let source = source.replace("\r\n", "\n");
    let (before, rest) = source.split_once(START).context("gl.js has changed its layout")?;
    let (members, _loader) = rest.split_once("\n    }\n};").context("gl.js has no end")?;
    let mut keeping = false;
    let kept = members.split_inclusive('\n').filter(|line| {
        if let Some(name) = member_name(line) {
            keeping = KEPT_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
                && imports(program, name);
        }
        keeping && !DEBUGGING_CALLS.iter().any(|call| line.trim_start().starts_with(call))
    });
    let kept = kept.collect::<String>().replace("if (emscripten_shaders_hack)", "if (false)");
    Ok(format!("{before}{START}{kept}}}}};"))
}

/// The name of the member of `importObject.env` that starts on this line, if one does.
fn member_name(line: &str) -> Option<&str> {
    let rest = line.strip_prefix("        ")?;
    let name = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next()?;
    (!name.is_empty()).then_some(name)
}

/// An import is written as its module's name and its own, each after its length.
fn imports(program: &[u8], name: &str) -> bool {
    let entry = [b"\x03env".as_slice(), &[name.len() as u8], name.as_bytes()].concat();
    program.windows(entry.len()).any(|bytes| bytes == entry)
}
