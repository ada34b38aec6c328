//! A library that would take months to fill.

use super::{TestApp, TestHost};
use quadcade::engine::geometry::Direction::*;
use quadcade::engine::input::{Event, Key};
use serde_json::{Value, json};
use std::rc::Rc;

/// A backup of `count` games of 2048 on 4×4, all finished or all left after about 100 keys.
/// They are copies of one, each with its own id and time.
pub fn backup_of_many(count: u64, finished: bool) -> String {
    let mut app = TestApp::new("2048");
    for way in [Left, Down, Right, Up].into_iter().cycle().take(if finished { 2000 } else { 100 }) {
        app.app.handle(Event::KeyDown { key: Key::Arrow(way), repeat: false });
    }
    let mut backup: Value = quadcade::app::backup::export(app.host).unwrap().parse().unwrap();
    let games = &mut backup["games"][0];
    assert_eq!(games["entries"][0]["about"]["standing"]["over"] == true, finished);
    let entry = |id: u64| {
        let mut entry = games["entries"][0].clone();
        for field in ["id", "countsAs", "played"] {
            entry["about"][field] = json!(id);
        }
        entry
    };
    let result = |id: u64| {
        let mut result = games["results"].get(0)?.clone();
        result["id"] = json!(id);
        Some(result)
    };
    let entries = (1..=count).rev().map(entry).collect();
    let results = (1..=count).filter_map(result).collect();
    games["entries"] = entries;
    games["results"] = results;
    backup.to_string()
}

impl TestHost {
    pub fn with_backup(backup: &str) -> Rc<Self> {
        let host = Self::with(&[]);
        host.launches.set(500);
        quadcade::app::backup::import(host.clone(), backup).unwrap();
        host
    }
}
