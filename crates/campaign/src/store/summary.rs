//! What the report shows of a database.

use super::{Store, json};
use crate::opcodes::coverage;
use anyhow::Result;
use ldsmith_report::{
    DifferenceGroup, Enumerated, Group, Results, Saved, Saving, Share, ShorteningGroup,
};
use ldsmith_target::instruction_set;
use rusqlite::Row;
use std::collections::{BTreeMap, BTreeSet};

const MOST_SHORTENINGS_SHOWN: u32 = 50;
/// Of each meaning.
const MOST_DIFFERENCES_SHOWN: u32 = 30;
const MOST_MISSING_SHARDS_NAMED: usize = 100;
const TIME_STEPS: u32 = 100;

impl Store {
    /// The groups have no reproducer's file yet.
    pub fn results(&self) -> Result<Results> {
        let share = |row: &Row| {
            let verdict = serde_json::from_value(row.get::<_, String>(2)?.into())?;
            Ok(Share {
                family: row.get(0)?,
                processor: row.get(1)?,
                generation: instruction_set(row.get_ref(1)?.as_str()?).into(),
                verdict,
                cases: count(row, 3)?,
            })
        };
        let group = |row: &Row| {
            Ok(Group {
                id: row.get(0)?,
                cases: count(row, 2)?,
                processors: json(row, 3)?,
                seconds: row.get(4)?,
                reproducer: String::new(),
                example: json(row, 1)?,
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
        let met = self.rows("SELECT generation, mnemonic FROM opcodes", |row| {
            Ok((row.get(0)?, row.get(1)?))
        })?;
        let opcodes = coverage(met, &findings);
        let mut results = Results {
            seconds: self.seconds()?,
            compilers: self.compilers()?,
            verdicts: Default::default(),
            shares: self.rows(
                "SELECT family, processor, verdict, count(*) FROM cases GROUP BY 1, 2, 3 ORDER BY 1, 2, 3",
                share,
            )?,
            findings,
            undecided: groups,
            shortened: self.0.query_one("SELECT count(*) FROM shortenings", [], |r| count(r, 0))?,
            shortenings: self.shortenings()?,
            savings: self.savings()?,
            missing_shards: self.missing_shards()?,
            differing: self.rows(
                "SELECT example ->> 'meaning', sum(cases) FROM (SELECT shape, count(*) AS cases FROM differences GROUP BY 1)
                 JOIN shapes USING (shape) GROUP BY 1",
                |row| Ok((row.get(0)?, count(row, 1)?)),
            )?.into_iter().collect(),
            differences: self.differences()?,
            features: self.0.query_one("SELECT count(*) FROM features", [], |r| count(r, 0))?,
            features_over_time: self.features_over_time()?,
            opcodes,
            comparison: None,
        };
        results.shares.iter().for_each(|share| results.verdicts.add(share.verdict, share.cases));
        Ok(results)
    }

    /// A kernel counts as proved if it is under every compiler that was given it.
    pub fn enumerated(&self) -> Result<Vec<Enumerated>> {
        let sql = "SELECT subject, inputs, processor, expressions, kernels, sum(is_proved), sum(fails) FROM (
               SELECT *, min(verdict = 'proved') AS is_proved, max(verdict IN ('miscompile', 'crash')) AS fails
               FROM listed JOIN cases USING (key) GROUP BY subject, inputs, processor, number
             ) GROUP BY 1, 2, 3 ORDER BY 4, 1, 3, 2";
        self.rows(sql, |row| {
            Ok(Enumerated {
                subject: row.get(0)?,
                inputs: row.get(1)?,
                processor: row.get(2)?,
                expressions: count(row, 3)?,
                kernels: count(row, 4)?,
                proved: count(row, 5)?,
                failing: count(row, 6)?,
            })
        })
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

    /// The best case of each shape, those that save the most in all first.
    fn shortenings(&self) -> Result<Vec<ShorteningGroup>> {
        let sql = format!(
            "SELECT cases, instructions, bytes, shortening FROM (
               SELECT key, count(*) OVER alike AS cases, sum(instructions_saved) OVER alike AS instructions,
                 sum(bytes_saved) OVER alike AS bytes,
                 row_number() OVER (alike ORDER BY instructions_saved DESC, bytes_saved DESC, key) AS place
               FROM shortenings WINDOW alike AS (PARTITION BY shape)
             ) JOIN shortenings USING (key) WHERE place = 1
             ORDER BY instructions DESC, bytes DESC, key LIMIT {MOST_SHORTENINGS_SHOWN}"
        );
        self.rows(&sql, |row| {
            let saved = Saved { instructions: row.get(1)?, bytes: row.get(2)? };
            Ok(ShorteningGroup { cases: count(row, 0)?, saved, best: json(row, 3)? })
        })
    }

    fn savings(&self) -> Result<Vec<Saving>> {
        let mut sums = BTreeMap::<(String, _), (u64, Saved)>::new();
        let sql = "SELECT family, processor, instructions_saved, bytes_saved FROM shortenings JOIN cases USING (key)";
        self.rows(sql, |row| {
            let place = (row.get(0)?, instruction_set(row.get_ref(1)?.as_str()?));
            let (cases, saved) = sums.entry(place).or_default();
            *cases += 1;
            saved.instructions += row.get::<_, i64>(2)?;
            saved.bytes += row.get::<_, i64>(3)?;
            Ok(())
        })?;
        let saving = |((family, generation), (cases, saved)): ((_, &str), _)| Saving {
            family,
            generation: generation.into(),
            cases,
            saved,
        };
        Ok(sums.into_iter().map(saving).collect())
    }

    fn features_over_time(&self) -> Result<Vec<(f64, u64)>> {
        let sql = format!(
            "SELECT round(max(seconds), 3), sum(count(*)) OVER (ORDER BY max(seconds)) FROM features
             GROUP BY round({TIME_STEPS} * seconds / (SELECT max(seconds) FROM features)) ORDER BY 2"
        );
        self.rows(&sql, |row| Ok((row.get(0)?, count(row, 1)?)))
    }

    fn missing_shards(&self) -> Result<Vec<String>> {
        let splits: Vec<(String, u32, BTreeSet<u32>, BTreeSet<u32>)> = self.rows(
            "SELECT seed, shards, json_group_array(shard), json_group_array(shard) FILTER (WHERE finished IS NOT 0)
             FROM runs LEFT JOIN endings ON run = id WHERE shards > 1 GROUP BY 1, 2 ORDER BY 1, 2",
            |row| Ok((row.get(0)?, row.get(1)?, json(row, 2)?, json(row, 3)?)),
        )?;
        let missing = splits.iter().flat_map(|(seed, count, begun, finished)| {
            (0..*count).filter(|index| !finished.contains(index)).map(move |index| {
                let state = if begun.contains(&index) { " (unfinished)" } else { "" };
                format!("{index}/{count} of seed {seed}{state}")
            })
        });
        Ok(missing.take(MOST_MISSING_SHARDS_NAMED).collect())
    }
}

fn count(row: &Row, column: usize) -> rusqlite::Result<u64> {
    row.get(column).map(i64::unsigned_abs)
}
