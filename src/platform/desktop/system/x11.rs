//! The window on X11, reached through a connection of our own.
//!
//! miniquad sleeps through being uncovered, which leaves the window blank, and through a change of
//! focus. So a thread listens for both, and wakes it.

use std::error::Error;
use std::sync::Arc;
use x11rb::connection::Connection;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{
    AtomEnum, BUTTON_RELEASE_EVENT, ButtonIndex, ButtonReleaseEvent, ChangeWindowAttributesAux,
    ConnectionExt as _, EventMask, PropMode,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

#[derive(Clone)]
pub struct Window {
    connection: Arc<RustConnection>,
    id: u32,
}

impl Window {
    pub fn find() -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let id = own_window_under(&connection, connection.setup().roots[screen].root)?;
        let window = Self { connection: Arc::new(connection), id };
        let watched = window.clone();
        std::thread::spawn(move || drop(watched.watch()));
        Some(window)
    }

    pub fn set_title(&self, title: &str) {
        // If the server has gone, so has the window.
        drop(self.try_set_title(title));
    }

    fn try_set_title(&self, title: &str) -> Outcome {
        let atom = |name: &str| -> Outcome<u32> {
            Ok(self.connection.intern_atom(false, name.as_bytes())?.reply()?.atom)
        };
        let (format, text) = (atom("UTF8_STRING")?, title.as_bytes());
        for name in ["WM_NAME", "_NET_WM_NAME", "_NET_WM_ICON_NAME"] {
            let property = atom(name)?;
            self.connection.change_property8(PropMode::REPLACE, self.id, property, format, text)?;
        }
        Ok(self.connection.flush()?)
    }

    fn watch(&self) -> Outcome {
        let mask = EventMask::EXPOSURE | EventMask::FOCUS_CHANGE;
        let attributes = ChangeWindowAttributesAux::new().event_mask(mask);
        self.connection.change_window_attributes(self.id, &attributes)?;
        loop {
            // First too, since the window may have been shown before we were listening.
            self.wake()?;
            self.connection.wait_for_event()?;
        }
    }

    /// Only input wakes miniquad, and the game has no use for the middle button.
    fn wake(&self) -> Outcome {
        let release = ButtonReleaseEvent {
            response_type: BUTTON_RELEASE_EVENT,
            detail: ButtonIndex::M2.into(),
            event: self.id,
            ..ButtonReleaseEvent::default()
        };
        self.connection.send_event(false, self.id, EventMask::NO_EVENT, release)?;
        Ok(self.connection.flush()?)
    }
}

/// A window manager may have put ours inside frames of its own. New windows come last.
fn own_window_under(connection: &RustConnection, parent: u32) -> Option<u32> {
    let children = connection.query_tree(parent).ok()?.reply().ok()?.children;
    children.into_iter().rev().find_map(|child| {
        let is_own = is_own(connection, child).unwrap_or(false);
        if is_own { Some(child) } else { own_window_under(connection, child) }
    })
}

/// Whether this process made the window, and gave it a class as only the game's window has.
fn is_own(connection: &RustConnection, window: u32) -> Outcome<bool> {
    let maker = ClientIdSpec { client: window, mask: ClientIdMask::LOCAL_CLIENT_PID };
    let makers = connection.res_query_client_ids(&[maker])?;
    let class = connection.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::ANY, 0, 1)?;
    let is_this_process = makers.reply()?.ids.iter().any(|id| id.value == [std::process::id()]);
    Ok(is_this_process && !class.reply()?.value.is_empty())
}
