//! Carries the state along every path of a function, until nothing changes.
//!
//! No value is known, so a path may be one that no input takes, and a flat access is taken to stay
//! out of LDS.

use super::{Breach, Function, Issued, Timing};
use crate::Target;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::{BTreeSet, VecDeque};

/// A function's suspects end here. Each costs a search for its path.
pub const MOST_SUSPECTS: usize = 100;
/// With how many states the search for a path enters one block.
const MOST_VISITS: usize = 4;

/// An instruction that breaks a rule on some path.
pub struct Suspect {
    pub breach: Breach,
    /// Statements: the earlier instruction, each branch that is passed, and the suspect. Where no one
    /// instruction is the cause, the path starts where the code is entered.
    pub path: Vec<usize>,
    /// The function's start leads to the path, and no branch on it can go another way.
    pub is_forced: bool,
}

struct Flow<'a> {
    function: &'a Function<'a>,
    target: &'a Target,
    /// Whether each statement starts a block.
    starts: Vec<bool>,
    /// The state at the start of each block that has been reached.
    states: FxHashMap<usize, Timing>,
    /// Where the code is entered.
    roots: Vec<usize>,
    /// The blocks that the first of them leads to.
    reached_from_start: FxHashSet<usize>,
}

impl Function<'_> {
    pub fn suspects(&self, target: &Target) -> Vec<Suspect> {
        let count = self.statements.len();
        let mut starts = vec![false; count + 1];
        for index in (0..count).filter(|&index| !self.successors(index).eq([index + 1])) {
            self.successors(index).chain([index + 1]).for_each(|next| starts[next] = true);
        }
        starts[0] = true;
        let mut flow = Flow {
            function: self,
            target,
            starts,
            states: <_>::default(),
            roots: Vec::new(),
            reached_from_start: <_>::default(),
        };
        // Code that no branch reaches is another entry, or the target of a computed jump.
        for root in 0..count {
            if flow.starts[root] && !flow.states.contains_key(&root) {
                flow.settle_from(root);
            }
            if root == 0 {
                flow.reached_from_start = flow.states.keys().copied().collect();
            }
        }
        flow.suspects()
    }
}

impl Flow<'_> {
    fn first_state(&self, root: usize) -> Timing {
        match root == 0 && self.function.is_callable() {
            true => Timing::of_callee(self.target),
            false => Timing::default(),
        }
    }

    /// Runs to the end of a block, and gives its last statement. `look` sees the state before each.
    fn run(&self, start: usize, state: &mut Timing, mut look: impl FnMut(usize, &Timing)) -> usize {
        let mut index = start;
        loop {
            look(index, state);
            let statement = &self.function.statements[index];
            match self.function.is_call(index) {
                true => *state = Timing::after_call(),
                false => state.issue(statement.into(), statement.line, false, self.target),
            }
            if self.starts[index + 1] {
                return index;
            }
            index += 1;
        }
    }

    fn settle_from(&mut self, root: usize) {
        self.roots.push(root);
        self.states.insert(root, self.first_state(root));
        let mut pending = BTreeSet::from([root]);
        while let Some(start) = pending.pop_first() {
            let mut state = self.states[&start].clone();
            for next in self.function.successors(self.run(start, &mut state, |_, _| {})) {
                let before = self.states.get(&next).cloned();
                let after = self
                    .states
                    .entry(next)
                    .and_modify(|it| it.merge(&state))
                    .or_insert_with(|| state.clone());
                pending.extend((before.as_ref() != Some(after)).then_some(next));
            }
        }
    }

    fn breaches(&self, index: usize, state: &Timing) -> Vec<Breach> {
        let issued = Issued::from(&self.function.statements[index]);
        let mut breaches = state.hazards(issued, self.target);
        let missing = state.missing_wait(issued.decoded, false, self.target);
        // LLVM relies on a full counter's stall, and no one has seen that fail.
        breaches
            .extend(missing.filter(|it| !matches!(it, Breach::Wait(wait) if wait.is_past_counter)));
        breaches.extend(
            self.function.faulty_branches.contains(&index).then_some(Breach::BranchDistance),
        );
        breaches
    }

    fn suspects(&self) -> Vec<Suspect> {
        let (mut found, mut causes) = (Vec::new(), FxHashSet::default());
        for start in (0..self.function.statements.len()).filter(|&index| self.starts[index]) {
            self.run(start, &mut self.states[&start].clone(), |index, state| {
                for breach in self.breaches(index, state) {
                    // One missing wait is listed once, however many instructions then come too early.
                    let is_callers = matches!(&breach, Breach::Wait(wait) if wait.line.is_none());
                    let place = breach.origin().unwrap_or(if is_callers {
                        usize::MAX
                    } else {
                        self.function.statements[index].line
                    });
                    if causes.insert((std::mem::discriminant(&breach), place)) {
                        found.push((index, breach));
                    }
                }
            });
        }
        found
            .into_iter()
            .take(MOST_SUSPECTS)
            .map(|(index, breach)| self.explain(index, breach))
            .collect()
    }

    /// Finds a short path on which the breach happens.
    fn explain(&self, suspect: usize, breach: Breach) -> Suspect {
        let statements = &self.function.statements;
        let origin =
            breach.origin().and_then(|line| statements.iter().position(|it| it.line == line));
        let mut pending: VecDeque<_> = match origin {
            Some(origin) => [(origin, Timing::default(), vec![origin])].into(),
            None => {
                self.roots.iter().map(|&root| (root, self.first_state(root), vec![root])).collect()
            }
        };
        let mut visits = FxHashMap::<usize, Vec<Timing>>::default();
        let is_alike =
            |other: &Breach| std::mem::discriminant(other) == std::mem::discriminant(&breach);
        while let Some((start, mut state, mut path)) = pending.pop_front() {
            let mut is_found = false;
            let last = self.run(start, &mut state, |index, state| {
                is_found |= index == suspect && self.breaches(index, state).iter().any(is_alike);
            });
            if is_found {
                let block = (0..=path[0]).rfind(|&index| self.starts[index]).unwrap_or(0);
                let is_forced = self.reached_from_start.contains(&block)
                    && path[1..]
                        .iter()
                        .all(|&branch| self.function.successors(branch).count() == 1);
                path.push(suspect);
                path.dedup();
                return Suspect { breach, path, is_forced };
            }
            path.extend((!self.function.successors(last).eq([last + 1])).then_some(last));
            for next in self.function.successors(last) {
                let seen = visits.entry(next).or_default();
                if seen.len() < MOST_VISITS && !seen.contains(&state) {
                    seen.push(state.clone());
                    pending.push_back((next, state.clone(), path.clone()));
                }
            }
        }
        Suspect { breach, path: origin.into_iter().chain([suspect]).collect(), is_forced: false }
    }
}
