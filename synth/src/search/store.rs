//! Keeps the answers of the slower searches across runs. It only saves time: an answer is confirmed
//! like a new one, and a store that fails is as good as an empty one.

use super::encode::Source;
use super::forms::Field;
use rusqlite::Connection;
use std::path::Path;
use std::sync::Mutex;
use std::time::Duration;

/// The oldest answers go when there are more.
const MOST_ANSWERS: u32 = 500_000;

/// An instruction: its form's number, its sources and their fields, and its result's field.
pub type Stored = (usize, Vec<Source>, [Field; 3], Field);

pub struct Store(Mutex<Connection>);

impl Store {
    /// Opens the store in this folder, and makes both if need be.
    pub fn open(folder: &Path) -> Result<Store, Box<dyn std::error::Error>> {
        std::fs::create_dir_all(folder)?;
        let connection = Connection::open(folder.join("slices.sqlite"))?;
        connection.busy_timeout(Duration::from_millis(200))?;
        connection.execute_batch(&format!(
            "PRAGMA synchronous = OFF;
             CREATE TABLE IF NOT EXISTS answers (slice BLOB UNIQUE, programs TEXT);
             DELETE FROM answers WHERE rowid <= (SELECT max(rowid) FROM answers) - {MOST_ANSWERS};"
        ))?;
        Ok(Store(Mutex::new(connection)))
    }

    pub(super) fn get(&self, slice: u128) -> Option<Vec<Vec<Stored>>> {
        let query = "SELECT programs FROM answers WHERE slice = ?";
        let text = self
            .0
            .lock()
            .ok()?
            .query_row(query, [slice.to_le_bytes()], |row| row.get::<_, String>(0));
        serde_json::from_str(&text.ok()?).ok()
    }

    pub(super) fn put(&self, slice: u128, programs: &[Vec<Stored>]) {
        if let (Ok(connection), Ok(text)) = (self.0.lock(), serde_json::to_string(programs)) {
            let row = (slice.to_le_bytes(), text);
            connection.execute("INSERT OR REPLACE INTO answers VALUES (?, ?)", row).ok();
        }
    }
}
