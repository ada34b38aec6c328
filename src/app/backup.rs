//! Export and import with no screen, for the command line.

use super::{formats, settings};
use crate::engine::host::Host;
use crate::engine::library::{BackupError, Imported, Library};
use std::rc::Rc;

/// The text of a backup of all that `host` stores.
pub fn export(host: Rc<dyn Host>) -> Result<String, BackupError> {
    let mut library = open(host)?;
    let text = library.export(&settings::OPTIONS)?;
    if library.exports_all() { Ok(text) } else { Err(BackupError::StorageUnavailable) }
}

/// Adds a backup to what `host` stores.
pub fn import(host: Rc<dyn Host>, text: &str) -> Result<Imported, BackupError> {
    let mut library = open(host)?;
    let imported = library.import(text, &settings::OPTIONS)?;
    library.flush(true);
    match library.trouble(settings::OWNER) {
        None => Ok(imported),
        Some(_) => Err(BackupError::StorageUnavailable),
    }
}

fn open(host: Rc<dyn Host>) -> Result<Library, BackupError> {
    host.store().keys().or(Err(BackupError::StorageUnavailable))?;
    let seed = host.entropy();
    Ok(Library::new(host, &formats(), seed))
}
