//! Two waves pass a message through caches, in every order that the hardware may take.
//!
//! The sender stores the data and then the flag, and the receiver reads the flag and then the data.
//! Each holds 0 or 1. An instruction is issued in its turn and takes effect at any later time. The
//! caches do the worst that they may: the receiver's take in the old data whenever they can, and the
//! sender's L2 writes the flag back at once and the data never.

use super::program::{Counter, Design, Reach, Step};
use rustc_hash::FxHashSet;

/// Where the waves lie: the first level that they share.
#[derive(Clone, Copy, Debug)]
pub struct Machine {
    pub design: Design,
    pub shared: Reach,
}

const DATA: usize = 0;
const FLAG: usize = 1;
const SENDER: usize = 0;
const RECEIVER: usize = 1;

/// The receiver's caches, from the wave outwards.
const UNIT: usize = 0;
const ARRAY: usize = 1;
const L2: usize = 2;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Cell {
    /// At the level that both see.
    shared: bool,
    /// The sender's store lies in its own L2.
    is_dirty: bool,
    /// Each of the receiver's caches holds the old value.
    is_stale: [bool; 3],
}

#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct State {
    next: [usize; 2],
    /// Each wave's steps that are issued and have not taken effect, one bit for each.
    pending: [u64; 2],
    cells: [Cell; 2],
    seen: [Option<bool>; 2],
}

fn counter_of(step: Step) -> Option<Counter> {
    match step {
        Step::Access { counter, .. } | Step::WriteBack(_, counter) | Step::Counted(counter) => {
            Some(counter)
        }
        _ => None,
    }
}

/// A counter falls in the order of issue, so it counts all from the oldest that is pending.
fn count(steps: &[Step], pending: u64, counter: Counter) -> usize {
    let own = (0..steps.len()).filter(|&index| counter_of(steps[index]) == Some(counter));
    own.skip_while(|index| pending >> index & 1 == 0).count()
}

impl Machine {
    /// Whether each wave has an L2 of its own.
    fn splits_l2(self) -> bool {
        match self.design {
            Design::Cdna3 => self.shared > Reach::Chiplet,
            Design::Cdna2 | Design::Rdna4 => self.shared == Reach::System,
            _ => false,
        }
    }

    fn has_own(self, level: usize) -> bool {
        match level {
            UNIT => self.shared > Reach::Unit,
            ARRAY => {
                self.shared > Reach::Array
                    && matches!(self.design, Design::Rdna1 | Design::Rdna3 | Design::Rdna4)
            }
            _ => self.splits_l2(),
        }
    }

    /// On gfx90a the pages that hold flags for other agents are not cached in L2.
    fn passes_l2(self, reach: Reach, cell: usize) -> bool {
        !self.splits_l2() || reach >= self.shared || self.design == Design::Cdna2 && cell == FLAG
    }

    /// Whether the receiver can see the flag and miss the data.
    pub fn can_lose_message(self, waves: [&[Step]; 2]) -> bool {
        let (mut known, mut open) = (FxHashSet::default(), vec![State::default()]);
        while let Some(mut state) = open.pop() {
            self.drift(&mut state);
            if state.seen == [Some(false), Some(true)] {
                return true;
            }
            if state.seen[DATA] != Some(true)
                && state.seen[FLAG] != Some(false)
                && known.insert(state.clone())
            {
                for wave in [SENDER, RECEIVER] {
                    open.extend(self.issue(&state, wave, waves[wave]));
                    open.extend(
                        (0..state.next[wave])
                            .filter_map(|index| self.finish(&state, wave, waves[wave], index)),
                    );
                }
            }
        }
        false
    }

    /// What other waves and the caches themselves may do.
    fn drift(self, state: &mut State) {
        let [data, flag] = &mut state.cells;
        flag.shared |= std::mem::take(&mut flag.is_dirty);
        let mut is_old = !data.shared;
        for level in [L2, ARRAY, UNIT].into_iter().filter(|&level| self.has_own(level)) {
            data.is_stale[level] |= is_old;
            is_old = data.is_stale[level];
        }
    }

    fn issue(self, state: &State, wave: usize, steps: &[Step]) -> Option<State> {
        let (index, mut next) = (state.next[wave], state.clone());
        let step = *steps.get(index)?;
        let cleared = match step {
            Step::Wait(counter, most)
                if count(&steps[..index], state.pending[wave], counter) > most =>
            {
                return None;
            }
            Step::InvalidateUnit => Some(UNIT),
            Step::InvalidateArray => Some(ARRAY),
            Step::InvalidateL2(reach) if reach >= self.shared => Some(L2),
            _ => None,
        };
        if let (Some(level), RECEIVER) = (cleared, wave) {
            next.cells.iter_mut().for_each(|cell| cell.is_stale[level] = false);
        }
        next.pending[wave] |= u64::from(counter_of(step).is_some()) << index;
        next.next[wave] += 1;
        if self.acts_at_issue(step) {
            self.act(&mut next, wave, step);
        }
        Some(next)
    }

    fn finish(self, state: &State, wave: usize, steps: &[Step], index: usize) -> Option<State> {
        let is_pending = |index: usize| state.pending[wave] >> index & 1 == 1;
        let is_lds = |step| counter_of(step) == Some(Counter::Lds);
        let step = Some(steps[index]).filter(|_| is_pending(index))?;
        // LDS keeps the order, and a write-back follows the stores.
        let keeps_order = is_lds(step) || matches!(step, Step::WriteBack(..));
        if keeps_order
            && (0..index)
                .any(|earlier| is_pending(earlier) && is_lds(steps[earlier]) == is_lds(step))
        {
            return None;
        }
        let mut next = state.clone();
        next.pending[wave] &= !(1 << index);
        if !self.acts_at_issue(step) {
            self.act(&mut next, wave, step);
        }
        Some(next)
    }

    /// A compute unit's waves share one queue to its cache, so a place in that settles the order.
    fn acts_at_issue(self, step: Step) -> bool {
        self.shared == Reach::Unit && counter_of(step) != Some(Counter::Lds)
    }

    fn act(self, next: &mut State, wave: usize, step: Step) {
        match step {
            Step::WriteBack(reach, _) if wave == SENDER && reach >= self.shared => {
                next.cells
                    .iter_mut()
                    .for_each(|cell| cell.shared |= std::mem::take(&mut cell.is_dirty));
            }
            Step::Access {
                is_lds, is_flag, reads, writes, skips_unit, skips_array, reach, ..
            } => {
                let which = if is_flag { FLAG } else { DATA };
                let (cell, passes_l2) =
                    (&mut next.cells[which], is_lds || self.passes_l2(reach, which));
                match wave {
                    SENDER if writes && passes_l2 => cell.shared = true,
                    SENDER if writes => cell.is_dirty = true,
                    RECEIVER if reads => {
                        let skips = [is_lds || skips_unit, is_lds || skips_array, passes_l2];
                        let hits = cell
                            .is_stale
                            .iter()
                            .zip(skips)
                            .any(|(&is_stale, is_skipped)| is_stale && !is_skipped);
                        next.seen[which] = Some(cell.shared && !hits);
                    }
                    _ => {}
                }
            }
            _ => {}
        }
    }
}
