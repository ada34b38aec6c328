//! Wakes miniquad's X11 loop, which left to itself oversleeps in three ways.
//!
//! - It has no timer.
//! - It sleeps through being uncovered, which leaves the window blank, and through focus changes.
//! - If input is already queued when it lies down, it acts on that only when one more event comes.
//!   So after any activity it is sent a few events that mean nothing, at doubling intervals.

use super::{Outcome, Target};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, BUTTON_RELEASE_EVENT, ButtonIndex, ButtonReleaseEvent, ChangeWindowAttributesAux,
    ClientMessageEvent, ConnectionExt as _, EventMask,
};

const FIRST_NUDGE: Duration = Duration::from_millis(4);
const LAST_NUDGE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Alarm(Sender<News>);

enum News {
    /// The loop is going to sleep, perhaps until a time.
    Sleeping(Option<Instant>),
    NeedsFrame,
    Input,
    MustClose,
}

impl Alarm {
    /// Its two threads end when the X server does.
    pub fn start(target: &Target) -> Self {
        let (sender, news) = mpsc::channel();
        let (listened, rung, reports) = (target.clone(), target.clone(), sender.clone());
        std::thread::spawn(move || drop(listen(&listened, &reports)));
        std::thread::spawn(move || drop(ring(&rung, &news)));
        Self(sender)
    }

    pub fn set(&self, time: Option<Instant>) -> bool {
        self.0.send(News::Sleeping(time)).is_ok()
    }

    /// The request goes from here so that it too is followed by nudges.
    pub fn close_window(&self) {
        drop(self.0.send(News::MustClose));
    }
}

fn listen(target: &Target, reports: &Sender<News>) -> Outcome {
    let mask = EventMask::EXPOSURE
        | EventMask::FOCUS_CHANGE
        | EventMask::STRUCTURE_NOTIFY
        | EventMask::KEY_PRESS
        | EventMask::KEY_RELEASE
        | EventMask::POINTER_MOTION;
    let attributes = ChangeWindowAttributesAux::new().event_mask(mask);
    target.connection.change_window_attributes(target.id, &attributes)?.check()?;
    // The window may have been shown before we were listening.
    reports.send(News::NeedsFrame)?;
    loop {
        reports.send(match target.connection.wait_for_event()? {
            Event::Expose(_) | Event::FocusIn(_) | Event::FocusOut(_) => News::NeedsFrame,
            _ => News::Input,
        })?;
    }
}

fn ring(target: &Target, news: &Receiver<News>) -> Outcome {
    let (mut alarm, mut nudge_after) = (None::<Instant>, None);
    loop {
        let alarm_after = alarm.map(|time| time.saturating_duration_since(Instant::now()));
        let timeout = alarm_after.into_iter().chain(nudge_after).min();
        let mut next_nudge = Some(FIRST_NUDGE);
        match news.recv_timeout(timeout.unwrap_or(Duration::MAX)) {
            Ok(News::Sleeping(until)) => alarm = until,
            Ok(News::NeedsFrame) => wake(target)?,
            Ok(News::Input) => {}
            Ok(News::MustClose) => close(target)?,
            Err(RecvTimeoutError::Timeout) if timeout == alarm_after => {
                alarm = None;
                wake(target)?;
            }
            Err(RecvTimeoutError::Timeout) => {
                send(target, ClientMessageEvent::new(32, target.id, AtomEnum::NOTICE, [0; 5]))?;
                next_nudge = nudge_after.map(|wait| wait * 2).filter(|&wait| wait < LAST_NUDGE);
            }
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
        }
        nudge_after = next_nudge;
    }
}

/// Only input brings a frame, and the game has no use for the middle button.
fn wake(target: &Target) -> Outcome {
    let release = ButtonReleaseEvent {
        response_type: BUTTON_RELEASE_EVENT,
        detail: ButtonIndex::M2.into(),
        event: target.id,
        ..ButtonReleaseEvent::default()
    };
    send(target, release)
}

/// What a window manager sends for the close button.
fn close(target: &Target) -> Outcome {
    let request = [target.atom("WM_DELETE_WINDOW")?, 0, 0, 0, 0];
    send(target, ClientMessageEvent::new(32, target.id, target.atom("WM_PROTOCOLS")?, request))
}

fn send(target: &Target, event: impl Into<[u8; 32]>) -> Outcome {
    target.connection.send_event(false, target.id, EventMask::NO_EVENT, event)?;
    Ok(target.connection.flush()?)
}
