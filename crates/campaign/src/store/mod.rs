//! A campaign's database. Adding rows is a set union, so order and repetition do not matter.

mod summary;

use crate::plan::Shard;
use crate::steering::Seed;
use anyhow::{Context, Result, bail};
use ldsmith_check::Verdict;
use ldsmith_report::{Difference, Example, Shortening};
use rusqlite::{Connection, OpenFlags, Row, params};
use std::collections::BTreeSet;
use std::path::Path;

/// "ldsm", in the file's header.
const APPLICATION_ID: i32 = 0x6c64_736d;
/// What turns each format into the next, from an empty file on.
const MIGRATIONS: [&str; 2] = [include_str!("schema-1.sql"), include_str!("schema-2.sql")];
const FORMAT: i32 = MIGRATIONS.len() as i32;

/// Which of two rows with one key stays. A case's verdict differs only after a time-out, and by the
/// alphabet a decided one comes before `unknown`.
const KEEP_DECIDED: &str =
    "ON CONFLICT DO UPDATE SET verdict = excluded.verdict, cause = excluded.cause
    WHERE (excluded.verdict, excluded.cause) < (verdict, cause)";
const KEEP_SMALLEST: &str =
    "ON CONFLICT DO UPDATE SET size = excluded.size, example = excluded.example
    WHERE (excluded.size, excluded.example) < (size, example)";
const KEEP_SHORTEST: &str = "ON CONFLICT DO UPDATE SET shape = excluded.shape,
    instructions_saved = excluded.instructions_saved, bytes_saved = excluded.bytes_saved,
    shortening = excluded.shortening
    WHERE (excluded.instructions_saved, excluded.bytes_saved, excluded.shortening)
        > (instructions_saved, bytes_saved, shortening)";
const KEEP_LONGEST: &str = "ON CONFLICT DO UPDATE SET seconds = max(seconds, excluded.seconds)";

const KEEP_EARLIEST: &str = "ON CONFLICT DO UPDATE SET seconds = min(seconds, excluded.seconds)";
const KEEP_ANY: &str = "ON CONFLICT DO NOTHING";

/// Each table with the format that added it, and its rule.
const TABLES: [(&str, i32, &str); 11] = [
    ("runs", 1, KEEP_LONGEST),
    ("compilers", 1, KEEP_ANY),
    ("cases", 1, KEEP_DECIDED),
    ("causes", 1, KEEP_SMALLEST),
    ("shortenings", 1, KEEP_SHORTEST),
    ("features", 2, KEEP_EARLIEST),
    ("opcodes", 2, KEEP_ANY),
    ("seeds", 2, KEEP_ANY),
    ("discoveries", 2, KEEP_EARLIEST),
    ("differences", 2, KEEP_ANY),
    ("shapes", 2, KEEP_SMALLEST),
];

/// What is stored together.
#[derive(Default)]
pub struct Harvest {
    pub compilers: Vec<String>,
    pub records: Vec<Record>,
    pub features: Vec<u64>,
    /// Each after its generation.
    pub opcodes: BTreeSet<(&'static str, String)>,
    /// These two come after their cases' keys.
    pub seeds: Vec<(u64, Seed)>,
    pub differences: Vec<(u64, Difference)>,
}

/// What is kept of one case.
#[derive(Clone, Debug)]
pub struct Record {
    /// Stands for the kernel, the configuration and the compiler.
    pub key: u64,
    pub family: &'static str,
    pub processor: String,
    pub verdict: Verdict,
    /// The id of its cause, unless it was proved.
    pub group: Option<String>,
    /// Replaces the group's example if it is smaller.
    pub example: Option<Example>,
    pub shortening: Option<Shortening>,
}

pub struct Run {
    pub id: u64,
    pub seed: u64,
    pub shard: Shard,
    pub seconds: f64,
    /// The seconds of the runs before it.
    pub earlier: f64,
}

pub struct Store(Connection);

impl Store {
    /// An empty or absent file, which [`Store::migrate`] gives its tables.
    pub fn create(path: &Path) -> Result<Store> {
        Ok(Store(Connection::open(std::path::absolute(path)?)?))
    }

    fn format(&self) -> Result<i32> {
        Ok(self.0.pragma_query_value(None, "user_version", |row| row.get(0))?)
    }

    /// Brings it to the present format, wholly or not at all.
    pub fn migrate(&mut self) -> Result<()> {
        let format = self.format()?;
        if format < FORMAT {
            let transaction = self.0.transaction()?;
            MIGRATIONS[format as usize..]
                .iter()
                .try_for_each(|sql| transaction.execute_batch(sql))?;
            transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
            transaction.pragma_update(None, "user_version", FORMAT)?;
            transaction.commit()?;
        }
        Ok(())
    }

    pub fn open(path: &Path) -> Result<Store> {
        // Writable even for reading, so that SQLite can undo a write that was killed. An absolute
        // path cannot be taken for a URI.
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE;
        let connection = Connection::open_with_flags(std::path::absolute(path)?, flags)?;
        let pragma = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
        if pragma("application_id")? != APPLICATION_ID {
            bail!("its database is not ldsmith's");
        }
        match pragma("user_version")? {
            1..=FORMAT => Ok(Store(connection)),
            other => {
                bail!(
                    "it has format {other}, and this ldsmith reads up to {FORMAT}; use a newer one"
                )
            }
        }
    }

    pub fn has(&self, key: u64) -> Result<bool> {
        Ok(self.0.prepare_cached("SELECT 1 FROM cases WHERE key = ?1")?.exists([key as i64])?)
    }

    /// Stores all of it or nothing. Returns the positions of the records whose example was kept.
    pub fn add(&mut self, run: &Run, harvest: &Harvest) -> Result<Vec<usize>> {
        let transaction = self.0.transaction()?;
        let insert = |table: &str, values: &[&dyn rusqlite::ToSql]| {
            let (.., keep) =
                TABLES.iter().find(|(name, ..)| *name == table).expect("the table is listed");
            let places = vec!["?"; values.len()].join(", ");
            let sql = format!("INSERT INTO {table} VALUES ({places}) {keep}");
            transaction.prepare_cached(&sql)?.execute(values)
        };
        let Run { id, seed, shard, seconds, earlier } = run;
        let now = earlier + seconds;
        let row = params![*id as i64, seed.to_string(), shard.index, shard.count, seconds];
        insert("runs", row)?;
        for compiler in &harvest.compilers {
            insert("compilers", params![compiler])?;
        }
        for &feature in &harvest.features {
            insert("features", params![feature as i64, now])?;
        }
        for (generation, mnemonic) in &harvest.opcodes {
            insert("opcodes", params![generation, mnemonic])?;
        }
        for (key, Seed { family, bytes }) in &harvest.seeds {
            insert("seeds", params![*key as i64, family.name(), &bytes[..]])?;
        }
        for (key, difference) in &harvest.differences {
            let shape = format!("{}: {}", difference.meaning.name(), difference.shape());
            insert("differences", params![*key as i64, shape, difference.extra_instructions()])?;
            let json = serde_json::to_string(difference)?;
            insert("shapes", params![shape, json.len() as i64, json])?;
        }
        let mut improved = Vec::new();
        for (position, record) in harvest.records.iter().enumerate() {
            let Record { family, processor, verdict, group, .. } = record;
            let key = record.key as i64;
            insert("cases", params![key, family, processor, verdict.name(), group])?;
            if let Some(example) = &record.example {
                let row = params![group, example.ir.len() as i64, serde_json::to_string(example)?];
                insert("discoveries", params![group, now])?;
                if insert("causes", row)? > 0 {
                    improved.push(position);
                }
            }
            if let Some(shortening @ Shortening { before, after, .. }) = &record.shortening {
                let instructions = before.instructions as i64 - after.instructions as i64;
                let bytes = before.bytes as i64 - after.bytes as i64;
                let json = serde_json::to_string(shortening)?;
                let row = params![key, shortening.shape(), instructions, bytes, json];
                insert("shortenings", row)?;
            }
        }
        transaction.commit()?;
        Ok(improved)
    }

    pub fn absorb(&mut self, other: &Store) -> Result<()> {
        if self.0.path() == other.0.path() {
            return Ok(());
        }
        self.0.execute("ATTACH ? AS other", [other.0.path().context("its path is not UTF-8")?])?;
        let (transaction, format) = (self.0.transaction()?, other.format()?);
        for (table, _, keep) in TABLES.into_iter().filter(|&(_, since, _)| since <= format) {
            let sql =
                format!("INSERT INTO main.{table} SELECT * FROM other.{table} WHERE true {keep}");
            transaction.execute(&sql, [])?;
        }
        transaction.commit()?;
        self.0.execute("DETACH other", [])?;
        Ok(())
    }

    fn rows<T>(&self, sql: &str, read: impl FnMut(&Row) -> Result<T>) -> Result<Vec<T>> {
        self.0.prepare(sql)?.query_and_then([], read)?.collect()
    }

    pub fn examples(&self) -> Result<Vec<(String, Example)>> {
        self.rows("SELECT id, example FROM causes", |row| Ok((row.get(0)?, json(row, 1)?)))
    }

    pub fn seconds(&self) -> Result<f64> {
        Ok(self.0.query_one("SELECT round(total(seconds), 3) FROM runs", [], |row| row.get(0))?)
    }

    pub fn features(&self) -> Result<Vec<u64>> {
        self.rows("SELECT key FROM features", |row| Ok(row.get::<_, i64>(0)? as u64))
    }

    /// Those of the families that this version has.
    pub fn seeds(&self) -> Result<Vec<Seed>> {
        let seed = |row: &Row| {
            let (family, bytes) =
                (row.get::<_, String>(0)?.parse().ok(), row.get::<_, Vec<u8>>(1)?.into());
            Ok(family.map(|family| Seed { family, bytes }))
        };
        Ok(self.rows("SELECT family, bytes FROM seeds", seed)?.into_iter().flatten().collect())
    }
}

fn json<T: serde::de::DeserializeOwned>(row: &Row, column: usize) -> Result<T> {
    Ok(serde_json::from_str(row.get_ref(column)?.as_str()?)?)
}
