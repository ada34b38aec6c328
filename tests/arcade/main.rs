//! What all the games share: navigation, focus, settings, and endurance.

mod focus;
mod monkey;
mod navigation;
mod settings;
#[path = "../support/mod.rs"]
mod support;
