//! On gfx11 in a wave of 64, an instruction cannot take two fresh results if EXEC changed between them.

use super::Erratum;
use crate::syntax::{File, Register};
use crate::timing::Issued;
use crate::timing::issued::{EXEC, Field, meets};

/// The most vector instructions between the two results, and between the later one and its use.
const MOST_BETWEEN: usize = 2;
const MOST_AFTER: usize = 4;

/// One instruction of the vector ALU.
#[derive(Clone, Debug, PartialEq)]
struct Recent {
    written: Vec<Register>,
    /// The scalar ALU wrote EXEC before the next one.
    precedes_change: bool,
}

/// The last vector instructions on each path, the latest first.
#[derive(Clone, Debug, PartialEq)]
pub struct Forwarding(Vec<Vec<Recent>>);

impl Default for Forwarding {
    fn default() -> Self {
        Forwarding(vec![Vec::new()])
    }
}

fn is_broken(recent: &[Recent], sources: &[Register]) -> bool {
    let age_of = |source: &Register| recent.iter().position(|it| meets(&it.written, &[*source]));
    let ages = Vec::from_iter(sources.iter().filter_map(age_of));
    let Some(&later) = ages.iter().min().filter(|&&later| later <= MOST_AFTER) else {
        return false;
    };
    let change = (later + 1..recent.len()).find(|&age| recent[age].precedes_change);
    change.is_some_and(|change| {
        ages.iter().any(|&age| age >= change && age - later - 1 <= MOST_BETWEEN)
    })
}

impl Forwarding {
    pub fn check(&self, issued: Issued<'_>) -> Option<Erratum> {
        let mut sources = issued.alu_sources();
        sources.retain(|source| source.file == File::Vector);
        let what = "the vector ALU reads two fresh results, and EXEC changed between them";
        self.0
            .iter()
            .any(|recent| is_broken(recent, &sources))
            .then(|| Erratum::awaiting(Field::VALU_VGPR, what))
    }

    pub fn issue(&mut self, issued: Issued<'_>) {
        if issued.drains_vector_alu() || issued.is_jump() {
            *self = Forwarding::default();
        } else if issued.is_vector_alu() {
            let latest =
                Recent { written: issued.alu_writes(File::Vector), precedes_change: false };
            for mut recent in std::mem::take(&mut self.0) {
                recent.truncate(MOST_AFTER + MOST_BETWEEN + 1);
                recent.insert(0, latest.clone());
                self.add(recent);
            }
        } else if issued.is_scalar_alu() && meets(&issued.decoded.writes, &[EXEC]) {
            self.0
                .iter_mut()
                .filter_map(|recent| recent.first_mut())
                .for_each(|it| it.precedes_change = true);
        }
    }

    fn add(&mut self, recent: Vec<Recent>) {
        if !self.0.contains(&recent) {
            self.0.push(recent);
        }
    }

    pub fn merge(&mut self, other: &Forwarding) {
        other.0.iter().for_each(|recent| self.add(recent.clone()));
    }
}
