//! The questions that a proof is made of.

use crate::Kind;
use ldsmith_machine::{Obligation, Rule};
use ldsmith_term::memory::Address;
use ldsmith_term::space::Space;
use ldsmith_term::{Cx, Op, Term};

/// What a violated goal is about, for the counterexample.
#[derive(Clone)]
pub enum Subject<'t> {
    Rule,
    /// What both sides are taken to share: an operand for the whole wave, or a loop's variable.
    Shared,
    /// Bytes whose final value is wrong, or that should not have been written.
    Memory {
        space: Space,
        address: Address<'t>,
        size: u64,
    },
    Register {
        name: String,
        expected: Term<'t>,
        free: Term<'t>,
        found: Term<'t>,
    },
}

/// One way for the machine code to be wrong.
#[derive(Clone)]
pub struct Goal<'t> {
    pub violated: Term<'t>,
    /// `None` if a violation leaves the verdict unknown.
    pub kind: Option<Kind>,
    pub what: String,
    pub line: Option<usize>,
    pub subject: Subject<'t>,
}

/// Goals in the order in which they are looked at, so that the most telling fault is found first.
#[derive(Clone, Default)]
pub struct Goals<'t> {
    pub before_values: Vec<Goal<'t>>,
    pub after_values: Vec<Goal<'t>>,
}

impl<'t> Goals<'t> {
    /// Notes a rule of the ABI that every run breaks.
    pub fn breaks_abi(&mut self, cx: Cx<'t>, what: impl Into<String>) {
        self.before_values.push(Goal::new(cx.bit(true), Kind::Abi, what, None));
    }

    /// Notes runs that can be neither proved nor refuted.
    pub fn doubts(&mut self, condition: Term<'t>, what: impl Into<String>) {
        self.after_values.push(Goal::new(condition, None, what, None));
    }
}

impl<'t> Goal<'t> {
    pub fn new(
        violated: Term<'t>,
        kind: impl Into<Option<Kind>>,
        what: impl Into<String>,
        line: impl Into<Option<usize>>,
    ) -> Self {
        Goal {
            violated,
            kind: kind.into(),
            what: what.into(),
            line: line.into(),
            subject: Subject::Rule,
        }
    }
}

impl Goal<'_> {
    /// Whether another result of a float operation might have met it.
    pub fn may_concern_floats(&self) -> bool {
        let is_float =
            |node: Term<'_>| matches!(node.op(), Op::Float(_) | Op::Apply(_)).then_some(());
        matches!(self.kind, Some(Kind::Value | Kind::Volatile | Kind::Padding))
            || self.violated.find(is_float, |_| true).is_some()
    }
}

impl<'t> From<Obligation<'t>> for Goal<'t> {
    fn from(obligation: Obligation<'t>) -> Self {
        let kind = match obligation.rule {
            Rule::Wait => Some(Kind::MissingWait),
            Rule::Hazard => Some(Kind::Hazard),
            Rule::Addressing => Some(Kind::Addressing),
            Rule::Encoding => Some(Kind::Encoding),
            Rule::Abi => Some(Kind::Abi),
            Rule::Stray => Some(Kind::StrayAccess),
            Rule::Termination => Some(Kind::Termination),
            Rule::Disputed => None,
        };
        Goal::new(obligation.guard & !obligation.condition, kind, obligation.what, obligation.line)
    }
}
