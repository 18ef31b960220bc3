//! Code that a user gives, which another compiler than the one that runs may have made.
//!
//! Where LDS variables lie is that compiler's choice, and the code has no record of it. Any order in
//! which they are aligned and apart is as right as another, so a refutation must hold for each.

use crate::{Lowering, Options, Outcome, Verdict};
use ldsmith_gcn::System;
use ldsmith_ir::model::{Convention, Global};
use ldsmith_llvm::Source;
use std::time::Instant;

/// With more variables, too many orders would have to be tried.
const MOST_VARIABLES: usize = 4;

type Layout = Vec<(String, u32)>;

fn orders<'a>(variables: &[&'a Global]) -> Vec<Vec<&'a Global>> {
    let Some((&first, rest)) = variables.split_first() else { return vec![Vec::new()] };
    let insertions = |order: Vec<&'a Global>| {
        (0..=order.len()).map(move |place| [&order[..place], &[first], &order[place..]].concat())
    };
    orders(rest).into_iter().flat_map(insertions).collect()
}

/// `fixed` one after another, and then `dynamic`, which all start at one address. LLVM raises the
/// alignment of a variable to that of its widest access.
fn pack(fixed: &[&Global], dynamic: &[&Global], raises: bool) -> Layout {
    let (mut layout, mut end) = (Layout::new(), 0u64);
    for Global { name, align, value_type, .. } in fixed {
        let size = value_type.alloc_size;
        let raised = if raises { size.min(16).next_power_of_two() } else { 1 };
        let start = end.next_multiple_of(raised.max(*align));
        layout.push((name.clone(), start as u32));
        end = start + size;
    }
    let start = end.next_multiple_of(dynamic.iter().fold(1, |most, it| it.align.max(most)));
    layout.extend(dynamic.iter().map(|it| (it.name.clone(), start as u32)));
    layout.sort();
    layout
}

impl Lowering {
    fn other_layouts(&self, source: &Source) -> Vec<Layout> {
        let mut own = self.record.lds_addresses.clone();
        own.sort();
        let globals = source.module().globals.iter();
        let used = globals.filter(|it| own.iter().any(|(name, _)| *name == it.name));
        let (dynamic, fixed): (Vec<_>, Vec<_>) = used.partition(|it| it.value_type.alloc_size == 0);
        if fixed.len() > MOST_VARIABLES || source.text().contains("!absolute_symbol") {
            return Vec::new();
        }
        let both = |order: Vec<_>| [true, false].map(|raises| pack(&order, &dynamic, raises));
        let mut all =
            Vec::from_iter(orders(&fixed).into_iter().flat_map(both).filter(|it| *it != own));
        all.sort();
        all.dedup();
        all
    }

    /// What the code's own compiler decides, if that is known to be another one.
    fn foreign_choice(&self, convention: Convention) -> Option<&'static str> {
        let has_descriptor = self.code.target.system == System::Hsa;
        match convention {
            _ if !self.code.is_foreign() => None,
            _ if self.record.lds_addresses.len() > 1 => Some("where LDS variables lie"),
            Convention::Kernel if !has_descriptor => Some("which registers a kernel starts with"),
            _ => None,
        }
    }

    /// Like [`Lowering::judge`], for a user's code.
    pub(crate) fn judge_given(
        &self,
        source: &Source,
        function: usize,
        options: &Options,
    ) -> Outcome {
        let (started, outcome) = (Instant::now(), self.judge(source, function, options));
        let may_be_misplaced = matches!(
            outcome.kind.as_deref(),
            Some("value" | "stray-access" | "abi" | "ordering" | "volatile")
        );
        if !may_be_misplaced || self.code.compiler.is_external() && !self.code.is_foreign() {
            return outcome;
        }
        let mut doubt = self.foreign_choice(source.module().functions[function].convention);
        for layout in self.other_layouts(source) {
            let (mut moved, mut options) = (self.clone(), options.clone());
            moved.record.lds_addresses = layout;
            options.prover.timeout = options.prover.timeout.saturating_sub(started.elapsed());
            match moved.judge(source, function, &options) {
                proved @ Outcome { verdict: Verdict::Proved, .. } => return proved,
                Outcome { verdict: Verdict::Miscompile, .. } => {}
                _ => doubt = Some("where LDS variables lie"),
            }
        }
        let Some(doubt) = doubt else { return outcome };
        let (compiler, reason) = (self.code.compiler.name(), outcome.reason.unwrap_or_default());
        Outcome::new(
            Verdict::Unknown,
            format!(
                "the code's own compiler decides {doubt}, so give it with --llc; with the choice of {compiler}, {reason}"
            ),
        )
    }
}
