//! Every known way to get each thing that a function needs.

use crate::code::step::Step;
use ldsmith_gcn::syntax::Register;
use std::sync::Arc;

/// A need, by number. A way's inputs always have lower numbers than the need that it serves.
pub type NeedId = usize;

/// Instructions in the high half, bytes in the low.
pub type Cost = u64;

pub const INSTRUCTION: Cost = 1 << 32;

#[derive(Clone)]
pub enum Action {
    /// The value is in this register at the start.
    Entry(Register),
    /// The value is this one of the words that its input, an instruction, writes.
    Result(usize),
    /// The input's value serves.
    Same,
    /// The inputs are the words that the instruction reads. The value is the first that it writes.
    Run(Arc<Step>),
}

#[derive(Clone)]
pub struct Way {
    pub action: Action,
    pub inputs: Vec<NeedId>,
}

/// When a need is met, if anything asks for it.
#[derive(Clone, Copy, PartialEq)]
pub enum Timing {
    /// In its place, asked for or not: it has an effect.
    Always,
    /// In its place.
    Anchored,
    /// In its place, or just before its first use if registers are short.
    Floating,
    /// Just before its first use.
    Late,
}

/// An instruction of the compiler's, or a value. The first way is the compiler's, if it had one.
pub struct Need {
    pub timing: Timing,
    pub ways: Vec<Way>,
}

#[derive(Default)]
pub struct Graph {
    pub needs: Vec<Need>,
}

impl Way {
    pub fn same(other: NeedId) -> Way {
        Way { action: Action::Same, inputs: vec![other] }
    }

    pub fn run(step: impl Into<Arc<Step>>, inputs: Vec<NeedId>) -> Way {
        Way { action: Action::Run(step.into()), inputs }
    }

    pub fn cost(&self) -> Cost {
        match &self.action {
            Action::Run(step) => INSTRUCTION + Cost::from(step.estimated_bytes()),
            _ => 0,
        }
    }
}

impl Graph {
    pub fn add(&mut self, timing: Timing, ways: Vec<Way>) -> NeedId {
        self.needs.push(Need { timing, ways });
        self.needs.len() - 1
    }
}
