//! What all the games share: input, navigation, focus, scrolling, feedback and settings.

#[allow(dead_code)]
#[path = "../animal_match/player.rs"]
mod match_player;
#[path = "../support/mod.rs"]
mod support;

mod back;
mod careless;
mod devices;
mod feedback;
mod focus;
mod look;
mod move_buttons;
mod navigation;
mod places;
mod presses;
mod scrolling;
mod settings;
