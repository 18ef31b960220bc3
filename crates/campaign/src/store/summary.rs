//! What the report shows of a database.

use super::{Store, json};
use anyhow::Result;
use ldsmith_report::{DifferenceGroup, Example, Group, Results, Share, ShorteningGroup};
use rusqlite::Row;
use std::collections::BTreeSet;

const MOST_SHORTENINGS_SHOWN: u32 = 50;
/// Of each meaning.
const MOST_DIFFERENCES_SHOWN: u32 = 30;
const MOST_MISSING_SHARDS_NAMED: usize = 100;

impl Store {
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
            Ok(Group {
                id,
                cases: count(row, 2)?,
                processors: json(row, 3)?,
                seconds: row.get(4)?,
                reproducer,
                example,
            })
        };
        let mut groups = self.rows(
            "SELECT id, example, count(*), json_group_array(DISTINCT processor ORDER BY processor),
               (SELECT seconds FROM discoveries WHERE cause = id)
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
            seconds: self.seconds()?,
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
            differing: self.rows(
                "SELECT example ->> 'meaning', sum(cases) FROM (SELECT shape, count(*) AS cases FROM differences GROUP BY 1)
                 JOIN shapes USING (shape) GROUP BY 1",
                |row| Ok((row.get(0)?, count(row, 1)?)),
            )?.into_iter().collect(),
            differences: self.differences()?,
            features: self.0.query_one("SELECT count(*) FROM features", [], |r| count(r, 0))?,
        };
        results.shares.iter().for_each(|share| results.verdicts.add(share.verdict, share.cases));
        Ok(results)
    }

    /// Changed verdicts come first, then what costs the most instructions.
    fn differences(&self) -> Result<Vec<DifferenceGroup>> {
        let sql = format!(
            "SELECT cases, more, example FROM (
               SELECT *, row_number() OVER (
                 PARTITION BY example ->> 'meaning' ORDER BY instr(shape, '→') = 0, more DESC, cases DESC, shape
               ) AS place
               FROM (SELECT shape, count(*) AS cases, sum(instructions) AS more FROM differences GROUP BY 1)
               JOIN shapes USING (shape)
             ) WHERE place <= {MOST_DIFFERENCES_SHOWN} ORDER BY place, shape"
        );
        self.rows(&sql, |row| {
            Ok(DifferenceGroup {
                cases: count(row, 0)?,
                instructions: row.get(1)?,
                smallest: json(row, 2)?,
            })
        })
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
