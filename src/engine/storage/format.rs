//! Values as JSON, each stamped with the version of its format.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

/// The version that this release writes.
pub const VERSION: u32 = 2;

/// A struct that is stored under a key of its own.
pub trait Format: Serialize + DeserializeOwned {
    /// Written into the value as `"version"`. Types that read an earlier format name theirs.
    const VERSION: u32 = VERSION;

    /// Whether its fields make sense, beyond having the right types.
    fn is_valid(&self) -> bool {
        true
    }
}

/// A value to which tabs and devices only ever add, such as a set of records.
///
/// Merging must give the same result in any order and any number of times. That is what makes
/// it safe to try a write again, or to import a file twice.
pub trait Merge: Format + Default {
    fn merge(&mut self, other: Self);
}

/// Why a text is not a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Damaged,
    NewerVersion,
}

#[derive(Deserialize)]
struct Stamp {
    version: u32,
}

pub fn encode<Value: Format>(value: &Value) -> String {
    let object = serde_json::to_string(value).unwrap_or_default();
    match object.strip_prefix('{') {
        Some("}") | None => format!("{{\"version\":{}}}", Value::VERSION),
        Some(fields) => format!("{{\"version\":{},{fields}", Value::VERSION),
    }
}

pub(crate) fn decode<Value: Format>(text: &str) -> Result<Value, Unreadable> {
    let text = without_mark(text);
    check_version(text, Value::VERSION)?;
    serde_json::from_str(text).ok().filter(Value::is_valid).ok_or(Unreadable::Damaged)
}

/// `text` without the byte-order mark that some editors add.
pub(crate) fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

fn check_version(text: &str, latest: u32) -> Result<(), Unreadable> {
    // Our own writes start with it, which spares parsing each of them twice.
    let leading = || text.strip_prefix("{\"version\":")?.split_once(',')?.0.parse().ok();
    if leading() == Some(latest) {
        return Ok(());
    }
    match serde_json::from_str(text) {
        Ok(Stamp { version }) if version > latest => Err(Unreadable::NewerVersion),
        Ok(_) => Ok(()),
        Err(_) => Err(Unreadable::Damaged),
    }
}

/// JSON that is carried along unread, for the game that it belongs to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Json(Box<RawValue>);

impl Json {
    pub fn of(value: &impl Serialize) -> Self {
        Self(serde_json::value::to_raw_value(value).unwrap_or_default())
    }

    pub fn parse<Value: DeserializeOwned>(&self) -> Option<Value> {
        serde_json::from_str(self.0.get()).ok()
    }
}

impl PartialEq for Json {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}
