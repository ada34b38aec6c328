//! The window on X11, reached through a connection of our own.

mod alarm;

use alarm::Alarm;
use std::error::Error;
use std::sync::Arc;
use std::time::Instant;
use x11rb::connection::Connection;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, PropMode};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

pub struct Window {
    target: Target,
    alarm: Alarm,
}

#[derive(Clone)]
struct Target {
    connection: Arc<RustConnection>,
    id: u32,
}

impl Window {
    pub fn find() -> Option<Self> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let id = own_window_under(&connection, connection.setup().roots[screen].root)?;
        let target = Target { connection: Arc::new(connection), id };
        Some(Self { alarm: Alarm::start(&target), target })
    }

    pub fn set_title(&self, title: &str) {
        // If the server has gone, so has the window.
        drop(set_title(&self.target, title));
    }

    pub fn set_alarm(&self, time: Option<Instant>) -> bool {
        self.alarm.set(time)
    }

    /// Something that any thread can call to press the window's close button.
    pub fn closer(&self) -> impl FnOnce() + Send + use<> {
        let alarm = self.alarm.clone();
        move || alarm.close_window()
    }
}

impl Target {
    fn atom(&self, name: &str) -> Outcome<u32> {
        Ok(self.connection.intern_atom(false, name.as_bytes())?.reply()?.atom)
    }
}

fn set_title(target: &Target, title: &str) -> Outcome {
    let Target { connection, id } = target;
    let (format, text) = (target.atom("UTF8_STRING")?, title.as_bytes());
    for name in ["WM_NAME", "_NET_WM_NAME", "_NET_WM_ICON_NAME"] {
        connection.change_property8(PropMode::REPLACE, *id, target.atom(name)?, format, text)?;
    }
    Ok(connection.flush()?)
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
