//! A campaign's database. Adding rows is a set union, so order and repetition do not matter.

mod summary;

use crate::baseline::{Replay, Sample};
use crate::plan::Shard;
use crate::steering::{MOST_SEEDS, Seed};
use crate::sweep::Listed;
use crate::triage::{Lookalike, Sorted};
use anyhow::{Context, Result, bail};
use ldsmith_check::Verdict;
use ldsmith_findings::Finding;
use ldsmith_report::{Difference, Shortening};
use rusqlite::{Connection, OpenFlags, Row, ToSql, params};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::time::UNIX_EPOCH;

/// "ldsm", in the file's header.
const APPLICATION_ID: i32 = 0x6c64_736d;
/// What turns each format into the next, from an empty file on.
const MIGRATIONS: [&str; 4] = [
    include_str!("schema-1.sql"),
    include_str!("schema-2.sql"),
    include_str!("schema-3.sql"),
    include_str!("schema-4.sql"),
];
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
const KEEP_FINISHED: &str = "ON CONFLICT DO UPDATE SET finished = max(finished, excluded.finished)";
const KEEP_LATEST: &str =
    "ON CONFLICT DO UPDATE SET build = excluded.build, time = excluded.time, replay = excluded.replay
    WHERE (excluded.time, excluded.replay) > (time, replay)";
const KEEP_EARLIEST: &str = "ON CONFLICT DO UPDATE SET seconds = min(seconds, excluded.seconds)";
const KEEP_ANY: &str = "ON CONFLICT DO NOTHING";

/// Each table with the format that added it, and its rule.
const TABLES: [(&str, i32, &str); 17] = [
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
    ("endings", 3, KEEP_FINISHED),
    ("samples", 3, KEEP_ANY),
    ("replays", 3, KEEP_LATEST),
    ("lookalikes", 4, KEEP_ANY),
    ("first_ids", 4, KEEP_ANY),
    ("listed", 4, KEEP_ANY),
];

/// What is stored together.
#[derive(Default)]
pub struct Harvest {
    pub compilers: Vec<String>,
    pub records: Vec<Record>,
    pub features: Vec<u64>,
    /// Each after its generation.
    pub opcodes: BTreeSet<(&'static str, String)>,
    /// These four come after their cases' keys.
    pub listed: Vec<(u64, Listed)>,
    pub seeds: Vec<(u64, Seed)>,
    pub differences: Vec<(u64, Difference)>,
    pub samples: Vec<(u64, Sample)>,
    /// Whether the run has got to its end.
    pub is_last: bool,
}

impl Harvest {
    pub fn absorb(&mut self, later: Harvest) {
        let Harvest {
            compilers,
            records,
            features,
            opcodes,
            listed,
            seeds,
            differences,
            samples,
            is_last,
        } = later;
        self.compilers.extend(compilers);
        self.records.extend(records);
        self.features.extend(features);
        self.opcodes.extend(opcodes);
        self.listed.extend(listed);
        self.seeds.extend(seeds);
        self.differences.extend(differences);
        self.samples.extend(samples);
        self.is_last |= is_last;
    }
}

/// What is kept of one case.
#[derive(Clone, Debug)]
pub struct Record {
    /// Stands for the kernel, the configuration and the compiler.
    pub key: u64,
    pub family: &'static str,
    pub processor: String,
    /// Absent if it was proved.
    pub sorted: Option<Sorted>,
    pub shortening: Option<Shortening>,
}

impl Record {
    pub fn verdict(&self) -> Verdict {
        self.sorted.as_ref().map_or(Verdict::Proved, |sorted| sorted.verdict)
    }

    /// What may replace its group's example, after the group's id.
    pub fn finding(&self) -> Option<(&str, &Finding)> {
        let sorted = self.sorted.as_ref()?;
        Some((&sorted.group, sorted.finding.as_ref()?))
    }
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
    /// An empty or absent file, which [`Store::migrate`] gives its tables. `None` for any other.
    pub fn create(path: &Path) -> Result<Option<Store>> {
        let connection = Connection::open(std::path::absolute(path)?)?;
        // A run that was killed as it began leaves a file that is empty once SQLite has undone it.
        let pages: i64 = connection.pragma_query_value(None, "page_count", |row| row.get(0))?;
        Ok((pages == 0).then_some(Store(connection)))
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

    /// Makes an older format read like the present one, without changing its file.
    pub fn fill_in_later_tables(&self) -> Result<()> {
        for sql in &MIGRATIONS[self.format()? as usize..] {
            self.0.execute_batch(&sql.replace("CREATE TABLE", "CREATE TEMP TABLE"))?;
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
        let insert = |table: &str, values: &[&dyn ToSql]| insert(&transaction, table, values);
        let Run { id, seed, shard, seconds, earlier } = run;
        let now = earlier + seconds;
        let row = params![*id as i64, seed.to_string(), shard.index, shard.count, seconds];
        insert("runs", row)?;
        insert("endings", params![*id as i64, harvest.is_last])?;
        for compiler in &harvest.compilers {
            insert("compilers", params![compiler])?;
        }
        for &feature in &harvest.features {
            insert("features", params![feature as i64, now])?;
        }
        for (generation, mnemonic) in &harvest.opcodes {
            insert("opcodes", params![generation, mnemonic])?;
        }
        insert_seeds(&transaction, &harvest.seeds)?;
        for &(key, Listed { expressions: all, number }) in &harvest.listed {
            let [number, kernels, count] = [number, all.kernels(), all.count()].map(|it| it as i64);
            insert(
                "listed",
                params![key as i64, all.subject(), all.inputs(), number, kernels, count],
            )?;
        }
        for (key, sample) in &harvest.samples {
            insert("samples", params![*key as i64, serde_json::to_string(sample)?])?;
        }
        for (key, difference) in &harvest.differences {
            let shape = format!("{}: {}", difference.meaning.name(), difference.shape());
            insert("differences", params![*key as i64, shape, difference.extra_instructions()])?;
            let json = serde_json::to_string(difference)?;
            insert("shapes", params![shape, json.len() as i64, json])?;
        }
        let mut improved = Vec::new();
        for (position, record) in harvest.records.iter().enumerate() {
            let Record { family, processor, sorted, .. } = record;
            let (key, group) = (record.key as i64, sorted.as_ref().map(|sorted| &sorted.group));
            insert("cases", params![key, family, processor, record.verdict().name(), group])?;
            if let Some((_, finding)) = record.finding() {
                insert("discoveries", params![group, now])?;
                if insert(
                    "causes",
                    params![group, finding.rank(), serde_json::to_string(finding)?],
                )? > 0
                {
                    improved.push(position);
                }
            }
            if let Some(Sorted { lookalike: Some(lookalike), .. }) = sorted {
                let json = serde_json::to_string(lookalike)?;
                insert("lookalikes", params![lookalike.key as i64, group, json])?;
            }
            if let Some(Sorted { first_id: Some(first_id), .. }) = sorted {
                insert("first_ids", params![group, first_id])?;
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

    pub fn add_seeds(&mut self, seeds: &[(u64, Seed)]) -> Result<()> {
        let transaction = self.0.transaction()?;
        insert_seeds(&transaction, seeds)?;
        Ok(transaction.commit()?)
    }

    pub fn add_replay(&mut self, key: u64, build: u64, replay: &Replay) -> Result<()> {
        let (time, json) =
            (UNIX_EPOCH.elapsed()?.as_millis() as i64, serde_json::to_string(replay)?);
        insert(&self.0, "replays", params![key as i64, build as i64, time, json])?;
        Ok(())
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

    /// Each after its finding's id.
    pub fn lookalikes(&self) -> Result<Vec<(String, Lookalike)>> {
        self.rows("SELECT cause, lookalike FROM lookalikes", |row| Ok((row.get(0)?, json(row, 1)?)))
    }

    /// Each after its finding's id.
    pub fn first_ids(&self) -> Result<Vec<(String, String)>> {
        self.rows("SELECT cause, first_id FROM first_ids", |row| Ok((row.get(0)?, row.get(1)?)))
    }

    pub fn examples(&self) -> Result<Vec<(String, Finding)>> {
        self.rows("SELECT id, example FROM causes", |row| Ok((row.get(0)?, json(row, 1)?)))
    }

    pub fn seconds(&self) -> Result<f64> {
        Ok(self.0.query_one("SELECT round(total(seconds), 3) FROM runs", [], |row| row.get(0))?)
    }

    pub fn features(&self) -> Result<Vec<u64>> {
        self.rows("SELECT key FROM features", |row| hash(row, 0))
    }

    pub fn compilers(&self) -> Result<Vec<String>> {
        self.rows("SELECT name FROM compilers ORDER BY name", |row| Ok(row.get(0)?))
    }

    pub fn samples(&self) -> Result<Vec<Sample>> {
        self.rows("SELECT sample FROM samples ORDER BY length(sample), key", |row| json(row, 0))
    }

    /// By their keys, each after the fingerprint of its compiler.
    pub fn replays(&self) -> Result<BTreeMap<u64, (u64, Replay)>> {
        let replay = |row: &Row| Ok((hash(row, 0)?, (hash(row, 1)?, json(row, 2)?)));
        Ok(self.rows("SELECT key, build, replay FROM replays", replay)?.into_iter().collect())
    }

    pub fn seeds(&self) -> Result<Vec<Seed>> {
        Ok(self.seeds_among("seeds")?.into_iter().map(|(_, seed)| seed).collect())
    }

    /// As many as steering holds, so that they do not pile up from night to night.
    pub fn seeds_to_pass_on(&self) -> Result<Vec<(u64, Seed)>> {
        self.seeds_among(&format!(
            "(SELECT *, row_number() OVER (PARTITION BY family ORDER BY key) AS place FROM seeds)
             WHERE place <= {MOST_SEEDS}"
        ))
    }

    /// Those of the families that this version has.
    fn seeds_among(&self, rows: &str) -> Result<Vec<(u64, Seed)>> {
        let seed = |row: &Row| {
            let (key, bytes) = (hash(row, 0)?, row.get::<_, Vec<u8>>(2)?.into());
            let family = row.get::<_, String>(1)?.parse().ok();
            Ok(family.map(|family| (key, Seed { family, bytes })))
        };
        let seeds = self.rows(&format!("SELECT key, family, bytes FROM {rows}"), seed)?;
        Ok(seeds.into_iter().flatten().collect())
    }
}

fn insert(into: &Connection, table: &str, values: &[&dyn ToSql]) -> rusqlite::Result<usize> {
    let (.., keep) = TABLES.iter().find(|(name, ..)| *name == table).expect("the table is listed");
    let places = vec!["?"; values.len()].join(", ");
    into.prepare_cached(&format!("INSERT INTO {table} VALUES ({places}) {keep}"))?.execute(values)
}

fn insert_seeds(into: &Connection, seeds: &[(u64, Seed)]) -> Result<()> {
    for (key, Seed { family, bytes }) in seeds {
        insert(into, "seeds", params![*key as i64, family.name(), &bytes[..]])?;
    }
    Ok(())
}

/// SQLite's integers are signed.
fn hash(row: &Row, column: usize) -> Result<u64> {
    Ok(row.get::<_, i64>(column)? as u64)
}

fn json<T: serde::de::DeserializeOwned>(row: &Row, column: usize) -> Result<T> {
    Ok(serde_json::from_str(row.get_ref(column)?.as_str()?)?)
}
