//! Dependencies that the hardware does not check, from the manuals' tables of wait states.

mod matrix;
mod rules;

#[doc(hidden)]
pub use rules::Source;

use crate::opcode::Opcode;
use crate::syntax::Register;
use crate::timing::Issued;
use crate::timing::issued::meets;
use crate::{Feature, Target};
use ldsmith_target::MatrixUnit;
use matrix::Matrices;
use rules::RULES;

#[derive(Clone, Debug, PartialEq)]
struct Unsettled {
    rule: usize,
    registers: Vec<Register>,
    /// Its name, if it is a dot product.
    name: String,
    /// The wait states still to pass.
    left: u32,
    line: usize,
}

/// An instruction that comes too early.
#[derive(Clone, Debug, PartialEq)]
pub struct Hazard {
    pub what: &'static str,
    /// How many more wait states it needs.
    pub states: u32,
    /// The line of the instruction that it depends on.
    pub line: usize,
}

/// Consecutive loads of one kind, which are replayed together after a page fault.
#[derive(Clone, Debug, Default, PartialEq)]
struct Clause {
    scalar: bool,
    reads: Vec<Register>,
    writes: Vec<Register>,
    line: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Hazards {
    matrices: Matrices,
    unsettled: Vec<Unsettled>,
    clause: Option<Clause>,
}

impl Hazards {
    /// The hazard that delays the instruction most, first among those on which the sources agree.
    pub(crate) fn surest(&self, issued: Issued<'_>, target: &Target) -> Option<(Hazard, Source)> {
        let all = self.all(issued, target.matrix_unit()).into_iter();
        all.max_by_key(|(hazard, source)| (*source == Source::Agreed, hazard.states))
    }

    /// The wait states that would keep every row, the precautions too.
    pub(crate) fn cautious_states(&self, issued: Issued<'_>) -> u32 {
        self.by_rows(issued).map(|(hazard, _)| hazard.states).max().unwrap_or(0)
    }

    fn by_rows(&self, issued: Issued<'_>) -> impl Iterator<Item = (Hazard, Source)> {
        let waiting = self.unsettled.iter().filter(move |first| {
            meets(&first.registers, &(RULES[first.rule].second)(issued, &first.name))
        });
        waiting.map(|first| {
            let rules::Rule { what, source, .. } = RULES[first.rule];
            (Hazard { what, states: first.left, line: first.line }, source)
        })
    }

    pub(crate) fn all(&self, issued: Issued<'_>, unit: MatrixUnit) -> Vec<(Hazard, Source)> {
        let decoded = issued.decoded;
        let mut all = Vec::from_iter(self.by_rows(issued).filter(|it| it.1 != Source::Precaution));
        all.extend(self.matrices.check(issued, unit).map(|hazard| (hazard, Source::Agreed)));
        let continues = |clause: &&Clause| {
            !clause.writes.is_empty()
                && if clause.scalar { issued.is_scalar_memory() } else { issued.is_vector_memory() }
        };
        if let Some(clause) = self.clause.as_ref().filter(continues) {
            let hazard = |what| Hazard { what, states: 1, line: clause.line };
            if meets(
                &[&clause.writes[..], &decoded.writes].concat(),
                &[&clause.reads[..], &decoded.reads].concat(),
            ) {
                all.push((
                    hazard("a clause that XNACK may replay overwrites its own operands"),
                    Source::Agreed,
                ));
            }
            if matches!(&decoded.opcode, Opcode::Memory(op) if !op.data.is_empty()) {
                all.push((
                    hazard("XNACK may replay a load after the store that follows it"),
                    Source::LlvmAgainstManual,
                ));
            }
        }
        all
    }

    pub(crate) fn note(&mut self, issued: Issued<'_>, line: usize, target: &Target) {
        let (decoded, passed) = (issued.decoded, issued.wait_states());
        self.matrices.issue(issued, line, target.matrix_unit());
        self.unsettled.retain_mut(|first| {
            first.left = first.left.saturating_sub(passed);
            first.left > 0
        });
        for (index, rule) in RULES.iter().enumerate() {
            let left = (rule.states)(target);
            let registers = if left > 0 { (rule.first)(issued) } else { Vec::new() };
            if !registers.is_empty() {
                self.unsettled.push(Unsettled {
                    rule: index,
                    registers,
                    name: if issued.starts("v_dot") { issued.name().into() } else { String::new() },
                    left,
                    line,
                });
            }
        }
        let scalar = issued.is_scalar_memory();
        let earlier = self.clause.take().filter(|clause| clause.scalar == scalar);
        if target.has(Feature::Xnack)
            && target.replays_soft_clauses()
            && (scalar || issued.is_vector_memory())
        {
            let clause =
                self.clause.insert(earlier.unwrap_or(Clause { scalar, line, ..Clause::default() }));
            // The clause starts at its first load.
            if clause.writes.is_empty() {
                *clause = Clause { scalar, line, ..Clause::default() };
            }
            clause.reads.extend(&decoded.reads);
            let is_staged = matches!(&decoded.opcode, Opcode::Memory(op) if op.loads_into_lds());
            clause.writes.extend(decoded.writes.iter().filter(|_| !is_staged));
        }
    }

    /// Takes in what may be unsettled on another path.
    pub fn merge(&mut self, other: &Hazards) {
        let new: Vec<_> = other
            .unsettled
            .iter()
            .filter(|theirs| !self.unsettled.contains(theirs))
            .cloned()
            .collect();
        self.unsettled.extend(new);
        self.matrices.merge(&other.matrices);
        self.clause = self.clause.take().or_else(|| other.clause.clone());
    }
}
