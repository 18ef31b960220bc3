//! The batches of a plan that go through all small expressions in order.

use crate::plan::{BATCH_SIZE, Plan};
use ldsmith_variants::Expressions;

pub const FAMILY: &str = "small";
/// Beside other families, it gets one batch in this many.
const SHARE: u64 = 16;

/// One of a set's kernels.
#[derive(Clone, Copy)]
pub struct Listed {
    pub expressions: Expressions,
    pub number: usize,
}

/// One batch's part of the work.
pub struct Sweep {
    pub cpu: String,
    pub kernels: Vec<Listed>,
}

impl Plan {
    /// `None` for any other batch, and once all expressions have had their turn on all processors.
    pub(crate) fn sweep(&self, batch: u64) -> Option<Sweep> {
        let is_chosen = self.families.iter().any(|family| family.name() == FAMILY);
        let share = if is_chosen && self.families.len() == 1 { 1 } else { SHARE };
        ((is_chosen || self.families.is_empty()) && batch % share == share - 1).then_some(())?;
        let (cpus, turn) = (self.main_processors(), (batch / share) as usize);
        // With several compilers, a batch's cases are fewer kernels, once for each.
        let size = BATCH_SIZE.div_ceil(self.choices.llcs.len().max(1));
        let (mut before, mut kernels) = (turn.checked_div(cpus.len())? * size, Vec::new());
        for expressions in Expressions::all() {
            let own = (before..expressions.kernels()).map(|number| Listed { expressions, number });
            kernels.extend(own.take(size - kernels.len()));
            before = before.saturating_sub(expressions.kernels());
            if kernels.len() == size {
                break;
            }
        }
        (!kernels.is_empty()).then(|| Sweep { cpu: cpus[turn % cpus.len()].clone(), kernels })
    }
}
