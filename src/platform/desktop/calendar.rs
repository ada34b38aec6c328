//! The local date. chrono looks at the time zone's file whenever it is asked, so it is asked seldom.

use chrono::{DateTime, FixedOffset, Local, Timelike, Utc};
use std::cell::Cell;

pub struct Calendar {
    last_asked: Cell<DateTime<FixedOffset>>,
}

impl Calendar {
    pub fn new() -> Self {
        Self { last_asked: Cell::new(Local::now().fixed_offset()) }
    }

    /// Days since 1970-01-01. Both the date and summer time change only on the hour.
    pub fn today(&self) -> u32 {
        let hour = |time: DateTime<FixedOffset>| (time.date_naive(), time.hour());
        let then = self.last_asked.get();
        let now = Utc::now().with_timezone(then.offset());
        if hour(now) != hour(then) {
            self.last_asked.set(Local::now().fixed_offset());
        }
        self.last_asked.get().date_naive().to_epoch_days().max(0) as u32
    }
}
