//! The desktop program, as far as it goes without a display. `tests/window/` plays it in one.

mod backups;
mod command_line;
mod files;
mod icon;
mod saves;
mod support;
