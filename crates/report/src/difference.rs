//! A kernel whose code or verdict depends on the configuration. These are stored as JSON, like
//! those of `results`.

use ldsmith_check::{Change, Side, Verdict, mnemonic_of};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How many of the surplus opcodes tell one shape from another.
const TELLING_OPCODES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Meaning {
    /// `after` is longer than the same compiler's code with another selector or a lower level.
    Missed,
    /// A later `--llc` does worse than the first.
    Regression,
    /// It gives another verdict that is no worse.
    Changed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Difference {
    pub meaning: Meaning,
    pub function: String,
    /// A module that holds the kernel.
    pub ir: String,
    pub change: Change,
}

/// The differences of one shape.
#[derive(Clone, Debug, PartialEq)]
pub struct DifferenceGroup {
    pub cases: u64,
    /// How many more they have in all.
    pub instructions: i64,
    pub smallest: Difference,
}

fn instructions(side: &Side) -> i64 {
    side.code.as_ref().map_or(0, |code| code.cost.instructions as i64)
}

impl Meaning {
    /// Each with its heading and its explanation in the reports.
    pub(crate) const SECTIONS: [(Meaning, &str, &str); 3] = [
        (
            Meaning::Regression,
            "Regressions between compilers",
            "A later compiler fails or loses a proof where the first does not, or its code grew.",
        ),
        (
            Meaning::Changed,
            "Other changed verdicts",
            "A later compiler's verdict is not the first one's, and no worse.",
        ),
        (
            Meaning::Missed,
            "Missed optimizations",
            "The other selector or a lower level gives shorter code. Both are proved.",
        ),
    ];

    pub fn name(self) -> &'static str {
        ["missed", "regression", "changed"][self as usize]
    }
}

impl Difference {
    /// `None` if the change is not worth reporting.
    pub fn of(
        mut change: Change,
        function: &str,
        ir: impl FnOnce() -> String,
    ) -> Option<Difference> {
        let meaning = if change.before.configuration.llc == change.after.configuration.llc {
            if instructions(&change.before) > instructions(&change.after) {
                std::mem::swap(&mut change.before, &mut change.after);
            }
            let Change { before, after } = &change;
            let should_be_as_good = after.configuration.level >= before.configuration.level.max(1);
            let are_proved = [before, after].iter().all(|side| side.verdict == Verdict::Proved);
            (are_proved && should_be_as_good && instructions(after) > instructions(before))
                .then_some(Meaning::Missed)?
        } else if change.is_regression() {
            Meaning::Regression
        } else {
            change.changes_verdict().then_some(Meaning::Changed)?
        };
        Some(Difference { meaning, function: function.into(), ir: ir(), change })
    }

    pub fn extra_instructions(&self) -> i64 {
        let Change { before, after } = &self.change;
        if before.code.is_some() && after.code.is_some() {
            instructions(after) - instructions(before)
        } else {
            0
        }
    }

    /// What it has in common with its like, such as `GlobalISel against SelectionDAG: more v_bfe_u32`.
    pub fn shape(&self) -> String {
        let Change { before, after } = &self.change;
        let name = |side: &Side| match (
            &side.configuration,
            &before.configuration,
            &after.configuration,
        ) {
            (_, old, new) if old.llc != new.llc => side.compiler.clone(),
            (own, old, new) if old.level != new.level => format!("-O{}", own.level),
            (own, ..) => (if own.global_isel { "GlobalISel" } else { "SelectionDAG" }).into(),
        };
        let mut surplus = BTreeMap::<&str, i64>::new();
        for (side, sign) in [(after, 1), (before, -1)] {
            let opcodes =
                side.code.iter().flat_map(|code| code.text.lines()).filter_map(mnemonic_of);
            let opcodes = opcodes.filter(|opcode| ldsmith_check::does_work(opcode));
            opcodes.for_each(|opcode| {
                *surplus
                    .entry(opcode.trim_end_matches("_e32").trim_end_matches("_e64"))
                    .or_default() += sign
            });
        }
        let mut surplus: Vec<_> = surplus.into_iter().filter(|(_, count)| *count > 0).collect();
        surplus.sort_by_key(|&(_, count)| -count);
        let mut opcodes: Vec<_> =
            surplus.iter().take(TELLING_OPCODES).map(|(opcode, _)| *opcode).collect();
        opcodes.sort_unstable();
        let what = match () {
            _ if self.change.changes_verdict() => format!("{} → {}", before.verdict, after.verdict),
            _ if self.extra_instructions() > 0 => format!("more {}", opcodes.join(", ")),
            _ => format!(
                "more {}",
                Vec::from_iter(self.change.growth().iter().map(|growth| growth.measure)).join(", ")
            ),
        };
        format!("{} against {}: {what}", name(after), name(before))
    }
}
