//! Checks that branches and loops nest.
//!
//! A jump is taken only when no lane is active. In a nested program it then skips nothing but
//! instructions that would do nothing, so one lane can be followed as if no jump were ever taken.

use crate::program::{Action, Clause, Control, Flow, MOST_CONTROLS, Program, Stacking};
use crate::{Result, malformed, unsupported};

/// The deepest nesting.
const MOST_LEVELS: usize = 256;
/// Four saved masks share an entry of the hardware's stack; a loop takes a whole one.
const MASKS_PER_ENTRY: usize = 4;

impl Control {
    pub(crate) fn pushes(&self) -> bool {
        matches!(
            self.action,
            Action::Alu(Clause { stacking: Stacking::PushBefore, .. })
                | Action::Flow { kind: Flow::Push, .. }
        )
    }

    /// How many masks it pops when it does not jump.
    pub(crate) fn pops(&self) -> usize {
        match self.action {
            Action::Alu(Clause { stacking: Stacking::PopAfter, .. }) => 1,
            Action::Flow { kind: Flow::Pop, pops, .. } => pops,
            _ => 0,
        }
    }
}

/// Returns the least number of stack entries that the program needs.
pub(crate) fn check(program: &Program) -> Result<usize> {
    let controls = &program.controls;
    if controls.len() > MOST_CONTROLS {
        return unsupported(format!("more than {MOST_CONTROLS} control-flow instructions"));
    }
    let flow_at = |index: usize| match controls.get(index)?.action {
        Action::Flow { kind, target, .. } => Some((kind, target)),
        _ => None,
    };
    // For each level, the start of its loop, or `None` for a branch.
    let (mut stack, mut depths, mut entries) = (Vec::<Option<usize>>::new(), Vec::new(), 0);
    for (index, control) in controls.iter().enumerate() {
        depths.push(stack.len());
        stack.extend(control.pushes().then_some(None));
        let innermost_end =
            || flow_at(stack.iter().rev().find_map(|level| *level)?)?.1.checked_sub(1);
        let is_nested = match flow_at(index) {
            Some((Flow::Push | Flow::Pop, target)) => target == index + 1,
            Some((Flow::LoopStart, target)) => {
                stack.push(Some(index));
                target > index && flow_at(target - 1) == Some((Flow::LoopEnd, index + 1))
            }
            Some((Flow::LoopEnd, _)) => {
                innermost_end() == Some(index) && stack.pop().flatten().is_some()
            }
            Some((Flow::Break | Flow::Continue, target)) => innermost_end() == Some(target),
            Some((Flow::Else, _)) => stack.last() == Some(&None),
            _ => true,
        };
        let loops = stack.iter().flatten().count();
        entries = entries.max(loops + (stack.len() - loops).div_ceil(MASKS_PER_ENTRY));
        if !is_nested || stack.len() > MOST_LEVELS {
            return unsupported(format!("control flow that does not nest, at instruction {index}"));
        }
        if (0..control.pops()).any(|_| stack.pop() != Some(None)) {
            return malformed(control.line, "it pops a mask that was not pushed");
        }
    }
    for (index, control) in controls.iter().enumerate() {
        let Action::Flow { kind: Flow::Jump | Flow::Else, target, pops } = control.action else {
            continue;
        };
        let (depth, Some(&depth_there)) = (depths[index], depths.get(target)) else {
            return malformed(control.line, "it jumps out of the program");
        };
        if depth_there + pops != depth {
            return malformed(
                control.line,
                "the stack has another depth at its target when it jumps than when it does not",
            );
        }
        // Once the level is left, lanes may be active again, and only further pops may follow.
        let is_idle = |skipped: usize| match flow_at(skipped) {
            Some((Flow::Pop, _)) => true,
            Some((Flow::Else | Flow::LoopEnd, _)) => depths[skipped] > depth,
            _ => depths[skipped] >= depth,
        };
        let stays_inside = (index + 1..target).all(|skipped| {
            is_idle(skipped)
                && flow_at(skipped)
                    .is_none_or(|(kind, end)| kind != Flow::LoopStart || end <= target)
        });
        if target <= index || !stays_inside {
            return unsupported(format!("control flow that does not nest, at instruction {index}"));
        }
    }
    Ok(entries)
}
