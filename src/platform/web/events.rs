//! What the page tells the program. Every `on_` function is exported to the scripts in `web/`.

use super::{page, send, with_app};
use crate::engine::geometry::vec2;
use crate::engine::input::{Event, Keystroke, Phase, Pointer};
use crate::engine::library::BackupError;
use crate::engine::ui::Id;
use sapp_jsutils::JsObject;

/// `character` is 0 for a key that types none. Tells whether the app used the key.
#[unsafe(no_mangle)]
extern "C" fn on_key_down(
    code: JsObject,
    character: u32,
    shift: bool,
    command: bool,
    alt: bool,
    repeat: bool,
) -> bool {
    let character = char::from_u32(character).filter(|&character| character != '\0');
    let stroke = Keystroke { code: &page::text(code), character, shift, command, alt };
    stroke.meaning().is_some_and(|key| send(Event::KeyDown { key, repeat }))
}

#[unsafe(no_mangle)]
extern "C" fn on_key_up(code: JsObject) {
    if let Some(key) = (Keystroke { code: &page::text(code), ..Keystroke::default() }).meaning() {
        send(Event::KeyUp(key));
    }
}

#[unsafe(no_mangle)]
extern "C" fn on_pointer(phase: usize, id: u32, x: f32, y: f32, touch: bool) {
    let phase = [Phase::Down, Phase::Move, Phase::Up, Phase::Cancel][phase];
    send(Event::Pointer(Pointer { id, phase, at: vec2(x, y), touch }));
}

#[unsafe(no_mangle)]
extern "C" fn on_focus(element_id: JsObject) {
    send(Event::Focused(node_of(element_id)));
}

#[unsafe(no_mangle)]
extern "C" fn on_activate(element_id: JsObject) {
    if let Some(id) = node_of(element_id) {
        send(Event::Activated(id));
    }
}

#[unsafe(no_mangle)]
extern "C" fn on_screen() {
    send(Event::Screen(page::screen()));
}

#[unsafe(no_mangle)]
extern "C" fn on_presence(present: bool) {
    send(if present { Event::Returned } else { Event::Left });
}

#[unsafe(no_mangle)]
extern "C" fn on_link() {
    send(Event::Link(page::text(page::link())));
}

#[unsafe(no_mangle)]
extern "C" fn on_copy(succeeded: bool) {
    send(Event::Copied(succeeded));
}

#[unsafe(no_mangle)]
extern "C" fn on_back() {
    send(Event::Back);
}

#[unsafe(no_mangle)]
extern "C" fn on_scroll(element_id: JsObject, offset: f32) {
    if let Some(id) = node_of(element_id) {
        send(Event::Scrolled(id, offset));
    }
}

#[unsafe(no_mangle)]
extern "C" fn on_file_saved() {
    send(Event::FileSaved(true));
}

/// `outcome` is 0 if the file was read, 1 if it could not be, and 2 if it was too large to try.
#[unsafe(no_mangle)]
extern "C" fn on_file(outcome: usize, text: JsObject) {
    let outcome = [Ok(()), Err(BackupError::Unreadable), Err(BackupError::TooLarge)][outcome];
    send(Event::FileOpened(outcome.map(|()| page::text(text))));
}

fn node_of(element_id: JsObject) -> Option<Id> {
    let element_id = page::text(element_id);
    with_app(|app| {
        app.last_frame().nodes.iter().map(|node| node.id).find(|id| id.to_string() == element_id)
    })
}
