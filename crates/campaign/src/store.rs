//! A campaign's database. Adding rows is a set union, so order and repetition do not matter.

use crate::plan::Shard;
use anyhow::{Context, Result, bail};
use ldsmith_check::Verdict;
use ldsmith_report::{Example, Group, Results, Share, Shortening, ShorteningGroup};
use rusqlite::{Connection, OpenFlags, Row, params};
use std::collections::BTreeSet;
use std::path::Path;

/// "ldsm", in the file's header.
const APPLICATION_ID: i32 = 0x6c64_736d;
const FORMAT: i32 = 1;
const MOST_SHORTENINGS_SHOWN: u32 = 50;
const MOST_MISSING_SHARDS_NAMED: usize = 100;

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
}

pub struct Store(Connection);

impl Store {
    /// Gives an empty or absent file its tables.
    pub fn create(path: &Path) -> Result<Store> {
        let mut connection = Connection::open(std::path::absolute(path)?)?;
        let transaction = connection.transaction()?;
        transaction.execute_batch(include_str!("schema.sql"))?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", FORMAT)?;
        transaction.commit()?;
        Ok(Store(connection))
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
            FORMAT => Ok(Store(connection)),
            other => {
                bail!("it has format {other}, and this ldsmith reads {FORMAT}; use a newer one")
            }
        }
    }

    pub fn has(&self, key: u64) -> Result<bool> {
        Ok(self.0.prepare_cached("SELECT 1 FROM cases WHERE key = ?1")?.exists([key as i64])?)
    }

    /// Stores all of it or nothing. Returns the positions of the records whose example was kept.
    pub fn add(
        &mut self,
        run: &Run,
        compiler: Option<&str>,
        records: &[Record],
    ) -> Result<Vec<usize>> {
        let transaction = self.0.transaction()?;
        let insert = |table: &str, keep: &str, values: &[&dyn rusqlite::ToSql]| {
            let places = vec!["?"; values.len()].join(", ");
            let sql = format!("INSERT INTO {table} VALUES ({places}) {keep}");
            transaction.prepare_cached(&sql)?.execute(values)
        };
        let Run { id, seed, shard, seconds } = run;
        let row = params![*id as i64, seed.to_string(), shard.index, shard.count, seconds];
        insert("runs", KEEP_LONGEST, row)?;
        if let Some(compiler) = compiler {
            insert("compilers", "ON CONFLICT DO NOTHING", params![compiler])?;
        }
        let mut improved = Vec::new();
        for (position, record) in records.iter().enumerate() {
            let Record { family, processor, verdict, group, .. } = record;
            let key = record.key as i64;
            insert("cases", KEEP_DECIDED, params![key, family, processor, verdict.name(), group])?;
            if let Some(example) = &record.example {
                let row = params![group, example.ir.len() as i64, serde_json::to_string(example)?];
                if insert("causes", KEEP_SMALLEST, row)? > 0 {
                    improved.push(position);
                }
            }
            if let Some(shortening @ Shortening { before, after, .. }) = &record.shortening {
                let instructions = before.instructions as i64 - after.instructions as i64;
                let bytes = before.bytes as i64 - after.bytes as i64;
                let json = serde_json::to_string(shortening)?;
                let row = params![key, shortening.shape(), instructions, bytes, json];
                insert("shortenings", KEEP_SHORTEST, row)?;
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
        let transaction = self.0.transaction()?;
        for (table, keep) in [
            ("runs", KEEP_LONGEST),
            ("compilers", "ON CONFLICT DO NOTHING"),
            ("cases", KEEP_DECIDED),
            ("causes", KEEP_SMALLEST),
            ("shortenings", KEEP_SHORTEST),
        ] {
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

    /// `reproducer` names the file for a group's example.
    pub fn results(
        &self,
        reproducer: impl Fn(&str, &Example) -> Result<String>,
    ) -> Result<Results> {
        let share = |row: &Row| {
            let verdict = serde_json::from_value(row.get::<_, String>(2)?.into())?;
            Ok(Share {
                family: row.get(0)?,
                processor: row.get(1)?,
                verdict,
                cases: count(row, 3)?,
            })
        };
        let group = |row: &Row| {
            let (id, example): (String, Example) = (row.get(0)?, json(row, 1)?);
            let reproducer = reproducer(&id, &example)?;
            Ok(Group { id, cases: count(row, 2)?, processors: json(row, 3)?, reproducer, example })
        };
        let mut groups = self.rows(
            "SELECT id, example, count(*), json_group_array(DISTINCT processor ORDER BY processor)
             FROM cases JOIN causes ON id = cause GROUP BY id ORDER BY 3 DESC, id",
            group,
        )?;
        let findings: Vec<_> =
            groups.extract_if(.., |group| group.example.outcome.verdict.is_finding()).collect();
        let shortenings = self.rows(
            &format!(
                "SELECT cases, shortening FROM (
                   SELECT key, count(*) OVER (PARTITION BY shape) AS cases, row_number() OVER (
                     PARTITION BY shape ORDER BY instructions_saved DESC, bytes_saved DESC, key
                   ) AS place FROM shortenings
                 ) JOIN shortenings USING (key) WHERE place = 1
                 ORDER BY instructions_saved DESC, bytes_saved DESC, key LIMIT {MOST_SHORTENINGS_SHOWN}"
            ),
            |row| Ok(ShorteningGroup { cases: count(row, 0)?, best: json(row, 1)? }),
        )?;
        let mut results = Results {
            seconds: self.0.query_one("SELECT round(total(seconds), 3) FROM runs", [], |r| r.get(0))?,
            compilers: self.rows("SELECT name FROM compilers ORDER BY name", |r| Ok(r.get(0)?))?,
            verdicts: Default::default(),
            shares: self.rows(
                "SELECT family, processor, verdict, count(*) FROM cases GROUP BY 1, 2, 3 ORDER BY 1, 2, 3",
                share,
            )?,
            findings,
            undecided: groups,
            shortened: self.0.query_one("SELECT count(*) FROM shortenings", [], |r| count(r, 0))?,
            shortenings,
            missing_shards: self.missing_shards()?,
        };
        results.shares.iter().for_each(|share| results.verdicts.add(share.verdict, share.cases));
        Ok(results)
    }

    fn missing_shards(&self) -> Result<Vec<String>> {
        let splits: Vec<(String, u32, BTreeSet<u32>)> = self.rows(
            "SELECT seed, shards, json_group_array(shard) FROM runs GROUP BY 1, 2 ORDER BY 1, 2",
            |row| Ok((row.get(0)?, row.get(1)?, json(row, 2)?)),
        )?;
        let missing = splits.iter().flat_map(|(seed, count, present)| {
            let absent = (0..*count).filter(|index| !present.contains(index));
            absent.map(move |index| format!("{index}/{count} of seed {seed}"))
        });
        Ok(missing.take(MOST_MISSING_SHARDS_NAMED).collect())
    }
}

fn count(row: &Row, column: usize) -> rusqlite::Result<u64> {
    row.get(column).map(i64::unsigned_abs)
}

fn json<T: serde::de::DeserializeOwned>(row: &Row, column: usize) -> Result<T> {
    Ok(serde_json::from_str(row.get_ref(column)?.as_str()?)?)
}
