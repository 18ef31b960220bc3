//! The order in which a symbolic executor visits blocks, and when it stops unrolling.

use crate::node::Term;
use std::collections::BTreeMap;
use std::rc::Rc;

/// How often a loop whose trip count depends on the input is unrolled.
pub const LOOP_BOUND: u32 = 32;

/// How often a loop is unrolled while every run stays in it.
const STEADY_BOUND: u32 = 1024;

/// How many instructions one symbolic run may execute.
pub const MOST_STEPS: usize = 200_000;

/// States, each with the condition under which it holds.
pub type Arrivals<'t, State> = Vec<(Term<'t>, State)>;

/// Blocks that wait to be executed, each with the states that have arrived there.
///
/// Any order would be correct, because states carry disjoint guards. This one lets all of a
/// block's predecessors, and all rounds of a loop before it, arrive first.
pub struct Worklist<'t, State> {
    nesting: Rc<Nesting>,
    waiting: BTreeMap<(usize, usize), Arrivals<'t, State>>,
    /// For each block, the guard of its last visit and the rounds since its loop was entered:
    /// those that some runs left before, and the others.
    visits: Vec<(Option<Term<'t>>, [u32; 2])>,
    bound: u32,
}

impl<'t, State> Worklist<'t, State> {
    /// Block 0 is the entry.
    pub fn new(successors: &[Vec<usize>], bound: u32) -> Self {
        Worklist::starting_at(0, successors, bound)
    }

    pub fn starting_at(entry: usize, successors: &[Vec<usize>], bound: u32) -> Self {
        Worklist::over(Rc::new(Nesting::of(entry, successors)), bound)
    }

    #[doc(hidden)]
    pub fn over(nesting: Rc<Nesting>, bound: u32) -> Self {
        let visits = vec![(None, [0; 2]); nesting.ranks.len()];
        Worklist { nesting, waiting: BTreeMap::new(), visits, bound }
    }

    pub fn is_back_edge(&self, from: usize, to: usize) -> bool {
        self.nesting.ranks[to] <= self.nesting.ranks[from]
    }

    /// Sends a state along an edge. Returns false, and drops it, if that passes the loop bound.
    #[must_use]
    pub fn send(&mut self, from: Option<usize>, to: usize, guard: Term<'t>, state: State) -> bool {
        if guard.is_zero() {
            return true;
        }
        let back = from.is_some_and(|from| self.is_back_edge(from, to));
        let (last_guard, rounds) = &mut self.visits[to];
        if !back {
            *rounds = [0; 2];
        } else {
            rounds[usize::from(*last_guard == Some(guard))] += 1;
        }
        if rounds[0] > self.bound || rounds[1] > STEADY_BOUND {
            return false;
        }
        self.waiting.entry((self.nesting.ranks[to], to)).or_default().push((guard, state));
        true
    }

    /// The next block, the condition under which it runs, and its incoming states.
    ///
    /// `everyone` is the condition of all runs that have not ended, if the caller has it. It
    /// serves for a block that they all pass, which keeps guards short after a join. Runs that
    /// were dropped as undefined or past the bound are not judged, so it may cover them too.
    pub fn pop(
        &mut self,
        everyone: Option<Term<'t>>,
    ) -> Option<(usize, Term<'t>, Arrivals<'t, State>)> {
        let ((_, block), arrivals) = self.waiting.pop_first()?;
        let guard = everyone.filter(|_| self.waiting.is_empty()).unwrap_or_else(|| {
            arrivals[0].0.cx().any(arrivals.iter().rev().map(|(guard, _)| *guard))
        });
        self.visits[block].0 = Some(guard);
        Some((block, guard, arrivals))
    }
}

/// A function's blocks in an order in which each loop's follow its head.
#[doc(hidden)]
pub struct Nesting {
    order: Vec<usize>,
    /// Each block's place in that order.
    ranks: Vec<usize>,
    /// How many blocks the loop has that each block heads; 0 for the others.
    sizes: Vec<usize>,
}

impl Nesting {
    pub fn of(entry: usize, successors: &[Vec<usize>]) -> Nesting {
        let zeros = vec![0; successors.len()];
        let mut nesting = Nesting { order: Vec::new(), ranks: zeros.clone(), sizes: zeros };
        nesting.arrange(successors, &vec![true; successors.len()], entry);
        nesting
    }

    /// The loop with this head alone, begun at another of its blocks.
    pub fn rotated(&self, head: usize, start: usize, successors: &[Vec<usize>]) -> Nesting {
        let inside = Vec::from_iter((0..successors.len()).map(|it| self.is_inside(head, it)));
        let (ranks, sizes) = (vec![usize::MAX; inside.len()], vec![0; inside.len()]);
        let mut nesting = Nesting { order: Vec::new(), ranks, sizes };
        nesting.arrange(successors, &inside, start);
        nesting.sizes[start] = nesting.order.len();
        nesting
    }

    pub fn has_loops(&self) -> bool {
        self.sizes.iter().any(|&size| size > 0)
    }

    pub fn is_head(&self, block: usize) -> bool {
        self.sizes[block] > 0
    }

    /// The blocks of the loop with this head, those of inner loops included.
    pub fn members(&self, head: usize) -> &[usize] {
        &self.order[self.ranks[head]..][..self.sizes[head]]
    }

    pub fn is_inside(&self, head: usize, block: usize) -> bool {
        self.ranks[block].wrapping_sub(self.ranks[head]) < self.sizes[head]
    }

    /// Appends the blocks that `entry` reaches within `inside`: strongly connected components in
    /// topological order, each arranged again without the edges back to its head.
    fn arrange(&mut self, successors: &[Vec<usize>], inside: &[bool], entry: usize) {
        let mut search = Components {
            successors,
            inside,
            entry,
            numbers: vec![0; successors.len()],
            stack: Vec::new(),
            count: 0,
            found: Vec::new(),
        };
        search.visit(entry);
        for component in search.found.into_iter().rev() {
            if let [only] = component[..] {
                self.ranks[only] = self.order.len();
                self.order.push(only);
                self.sizes[only] = usize::from(successors[only].contains(&only));
            } else {
                let mut members = vec![false; successors.len()];
                component.iter().for_each(|&block| members[block] = true);
                self.arrange(successors, &members, component[0]);
                self.sizes[component[0]] = component.len();
            }
        }
    }
}

/// Tarjan's algorithm.
struct Components<'a> {
    successors: &'a [Vec<usize>],
    inside: &'a [bool],
    entry: usize,
    numbers: Vec<usize>,
    stack: Vec<usize>,
    count: usize,
    found: Vec<Vec<usize>>,
}

impl Components<'_> {
    fn visit(&mut self, block: usize) -> usize {
        self.count += 1;
        self.numbers[block] = self.count;
        let (height, mut lowest) = (self.stack.len(), self.count);
        self.stack.push(block);
        for &next in self.successors[block].iter().rev() {
            if self.inside[next] && next != self.entry {
                lowest = lowest.min(if self.numbers[next] == 0 {
                    self.visit(next)
                } else {
                    self.numbers[next]
                });
            }
        }
        if lowest == self.numbers[block] {
            let component = self.stack.split_off(height);
            component.iter().for_each(|&member| self.numbers[member] = usize::MAX);
            self.found.push(component);
        }
        lowest
    }
}
