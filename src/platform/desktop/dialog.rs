//! The file dialogs of "Export saves" and "Import saves". Each runs on a thread of its own, which
//! also uses the disk, so the window goes on drawing.

use super::{backup, files, system};
use crate::engine::input::Event;
use crate::engine::library::BackupError;
use rfd::FileDialog;
use std::io::ErrorKind;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Another thread cannot wake the loop, so the loop looks this often while a dialog is open.
const CHECK_EVERY: Duration = Duration::from_millis(200);

/// There is one at a time.
#[derive(Default)]
pub struct Dialog(Option<JoinHandle<Option<Event>>>);

impl Dialog {
    pub fn save(&mut self, name: String, text: String) {
        self.start(move || {
            let dialog = FileDialog::new().set_title("Export saves").set_file_name(name);
            let dialog = dialog.add_filter("Quadcade saves", &["json"]);
            match system::show_dialog(|| dialog.save_file()) {
                Some(file) => Some(Event::FileSaved(files::write_whole(&file, &text).is_ok())),
                None => unanswered(
                    "Nothing was exported. If no dialog opened, run “quadcade export FILE”.",
                ),
            }
        });
    }

    pub fn open(&mut self) {
        self.start(|| {
            let dialog = FileDialog::new().set_title("Import saves");
            let Some(file) = system::show_dialog(|| dialog.pick_file()) else {
                return unanswered(
                    "Nothing was imported. If no dialog opened, run “quadcade import FILE”.",
                );
            };
            Some(Event::FileOpened(backup::read(&file).map_err(|error| match error.kind() {
                ErrorKind::FileTooLarge => BackupError::TooLarge,
                _ => BackupError::Unreadable,
            })))
        });
    }

    /// What came of the dialog, once it has closed.
    pub fn take_answer(&mut self) -> Option<Event> {
        self.0.take_if(|thread| thread.is_finished())?.join().ok()?
    }

    pub fn next_check(&self) -> Option<Instant> {
        self.0.as_ref().map(|_| Instant::now() + CHECK_EVERY)
    }

    fn start(&mut self, job: impl FnOnce() -> Option<Event> + Send + 'static) {
        self.0.get_or_insert_with(|| thread::spawn(job));
    }
}

/// Linux has a dialog only with a desktop portal or zenity, and rfd reports the lack of one just as
/// it does Cancel. So there the player is told either way.
fn unanswered(advice: &'static str) -> Option<Event> {
    cfg!(target_os = "linux").then_some(Event::Notice(advice))
}
