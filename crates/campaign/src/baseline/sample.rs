//! Chooses the cases that a later compiler is held against.
//!
//! Each opcode of each generation is in some proved sample, so a compiler that renames one, or wraps
//! it in more code, changes a sample for certain.

use crate::failure::module_of;
use crate::store::Record;
use ldsmith_check::{Judged, Side, Source, Verdict, code_lines, mnemonic_of};
use ldsmith_target::instruction_set;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use std::sync::Mutex;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// Of the user's own functions, which are kept whatever their opcodes.
const MOST_GIVEN: usize = 1000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Sample {
    pub function: String,
    pub ir: String,
    pub side: Side,
    /// Whether it comes from the corpus.
    pub is_given: bool,
    /// The id of its finding, if it failed.
    pub group: Option<String>,
}

#[derive(Default)]
pub struct Sampler(Mutex<Chosen>);

#[derive(Default)]
struct Chosen {
    opcodes: FxHashSet<u64>,
    given: usize,
}

impl Sampler {
    fn wants<'a>(
        &self,
        (processor, verdict, is_given): (&str, Verdict, bool),
        code: impl Iterator<Item = &'a str>,
    ) -> bool {
        if verdict != Verdict::Proved {
            return is_given && verdict.is_finding();
        }
        let place = xxh3_64(instruction_set(processor).as_bytes());
        let opcodes =
            code.filter_map(mnemonic_of).map(|name| xxh3_64_with_seed(name.as_bytes(), place));
        let mut chosen = self.0.lock().expect("no holder of the lock panics");
        let before = chosen.opcodes.len();
        chosen.opcodes.extend(opcodes);
        chosen.given += usize::from(is_given);
        chosen.opcodes.len() > before || is_given && chosen.given <= MOST_GIVEN
    }

    /// The case after its key, if it adds to those taken so far.
    pub fn take(
        &self,
        source: &Source,
        judged: &Judged,
        record: &Record,
        compiler: &str,
    ) -> Option<(u64, Sample)> {
        let function = &source.module().functions[judged.checked.function];
        let is_given = record.family == "corpus";
        let code = judged.listing().into_iter().flat_map(|all| code_lines(all, &function.symbol));
        self.wants((&record.processor, record.verdict(), is_given), code).then(|| {
            let sample = Sample {
                function: function.name.clone(),
                ir: module_of(source, judged.checked.function),
                side: Side::of(source, judged, compiler),
                is_given,
                group: record.sorted.as_ref().map(|sorted| sorted.group.clone()),
            };
            (record.key, sample)
        })
    }

    /// Thins out the samples of several runs, each of which chose its own.
    pub fn keeps(&self, Sample { side, is_given, .. }: &Sample) -> bool {
        let code = side.code.iter().flat_map(|code| code.text.lines());
        self.wants((&side.configuration.cpu, side.verdict, *is_given), code)
    }
}
