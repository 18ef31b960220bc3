//! Shortens any function slice by slice. A slice leaves each live register as it was, so all can be
//! searched at once. What one no longer reads is dead in the next round.

use crate::code::body::{Body, Edit};
use crate::code::compare::fused;
use crate::code::frame::Frame;
use crate::code::liveness::Liveness;
use crate::code::pack::unpack;
use crate::code::sequence::{Sequence, rank_of};
use crate::descent::{Descent, spellings};
use crate::job::{Bar, Draft, Job};
use crate::plan::carry::{Given, Purpose, Walker};
use crate::plan::{Effort, given_bits, scalar_stride};
use crate::search::Catalog;
use ldsmith_gcn::syntax::Register;
use ldsmith_term::{Arena, Terms};
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

/// A longer run is cut, so that threads can share it and a refused change costs little.
pub const LONGEST_SLICE: usize = 64;
/// Joining steps takes little time, and gains from seeing more.
const LONGEST_JOINED: usize = 400;
/// The longest slice of each round of search. Short ones get the good parts of a change that was refused.
const SEARCHES: [usize; 4] = [LONGEST_SLICE, LONGEST_SLICE, 24, 12];
/// Most slices finish early, so each may take this many times its even share of the time.
const OVERDRAFT: f64 = 3.0;

pub struct Regions<'a> {
    pub job: Job<'a>,
    pub frame: &'a Frame,
    pub catalog: &'a Catalog,
    pub bar: Bar,
}

/// A version, and the edits that gave the next.
struct Round {
    base: Draft,
    edits: Vec<Edit>,
}

struct Slice {
    range: Range<usize>,
    frame: Frame,
    sequence: Sequence,
}

struct History {
    rounds: Vec<Round>,
    current: Draft,
}

impl Regions<'_> {
    /// Proved code that is shorter than `start`.
    pub fn shorten(&self, start: Draft, effort: Effort) -> Option<Draft> {
        let Regions { job, frame, .. } = *self;
        let (searching, joining) = (job.with_share(0.5), job.with_share(0.65));
        let problem = start.lowering.problem(job.source, job.function);
        let given = given_bits(problem, frame, job.with_share(0.1).deadline).unwrap_or_default();
        let strided = self.with_scalar_strides(&start);
        let current =
            strided.as_ref().map_or(Ok(start), |it| Draft::of(it.lowering.clone(), job.symbol()));
        let mut history = History { rounds: Vec::new(), current: current.ok()? };
        let mut tried = FxHashSet::<(Vec<String>, Vec<Register>)>::default();
        for (round, longest) in SEARCHES.into_iter().enumerate() {
            if longest < LONGEST_SLICE && !job.account.has_refused() || !searching.has_time() {
                break;
            }
            let body = &history.current.body;
            let mut slices = self.slices(body, longest);
            slices.retain(|Slice { sequence, frame, .. }| {
                let code = sequence.steps.iter().map(|it| it.step.instruction.to_string());
                tried.insert((code.collect(), frame.live_out.clone()))
            });
            let (job, effort) = match round {
                0 => (searching.with_share(0.8), effort),
                _ => (searching, Effort::Quick),
            };
            let lists = self.search(job, body, &slices, &given, effort);
            self.advance(&mut history, lists);
        }
        if effort == Effort::Quick {
            let body = &history.current.body;
            let join = |Slice { range, frame, sequence }| {
                let (count, _) = rank_of(&body.steps[Range::clone(&range)]);
                spellings(&sequence, &range, &frame, (count, 0), joining.deadline)
            };
            let lists = self.slices(body, LONGEST_JOINED).into_iter().map(join).collect();
            self.advance(&mut history, lists);
            let body = &history.current.body;
            let liveness = Liveness::of(body, &frame.live_out);
            let fuse = |run| Vec::from_iter(fused(body, run, &liveness, &frame.target));
            let lists = body.runs.iter().map(fuse).collect();
            self.advance(&mut history, lists);
        }
        self.proved(history).or(strided)
    }

    /// It is proved at once, since all later rounds would fall with it.
    fn with_scalar_strides(&self, start: &Draft) -> Option<Draft> {
        let next = |draft: &Draft| {
            let edits = scalar_stride(&draft.body, self.frame)?;
            let next = self.job.rewritten(draft, self.frame, &Vec::from_iter(&edits))?;
            self.job.is_within(self.bar, &next.lowering).then_some(next)
        };
        let last = std::iter::successors(next(start), next).last()?;
        self.job.with_share(0.25).proves(&last.lowering).then_some(last)
    }

    fn slices(&self, body: &Body, longest: usize) -> Vec<Slice> {
        let liveness = Liveness::of(body, &self.frame.live_out);
        let slice = |range: Range<usize>| {
            let frame = Frame {
                live_out: liveness.after(range.end - 1),
                is_whole: false,
                ..self.frame.clone()
            };
            let sequence = frame.read(&unpack(&body.statements[range.clone()], &frame.target))?;
            Some(Slice { range, frame, sequence })
        };
        body.slices(longest).into_iter().filter_map(slice).collect()
    }

    /// The spellings of each slice that got shorter.
    fn search(
        &self,
        job: Job<'_>,
        body: &Body,
        slices: &[Slice],
        given: &Given,
        effort: Effort,
    ) -> Vec<Vec<Edit>> {
        let next = AtomicUsize::new(0);
        let work = |_| {
            let (arena, mut lists) = (Arena::new(), Vec::new());
            let walker = Walker::new(Terms::new(&arena), body, given, Purpose::Searching);
            while let Some(left @ [Slice { range, frame, sequence }, ..]) =
                slices.get(next.fetch_add(1, Relaxed)..)
            {
                let all: usize = left.iter().map(|slice| slice.range.len()).sum();
                let share = OVERDRAFT * (job.threads * range.len()) as f64 / all as f64;
                let (deadline, state) =
                    (job.with_share(share.min(1.0)).deadline, walker.before(body, range.start));
                let observe =
                    &|sequence: &Sequence, _| Some(walker.observe(state.clone(), sequence));
                let (catalog, accepts, current) =
                    (self.catalog, &|_: &Sequence| true, sequence.clone());
                let mut descent = Descent { frame, catalog, observe, accepts, current, deadline };
                descent.run(effort);
                job.account.entries().is_cut_short |= Instant::now() >= deadline;
                if descent.current.rank().0 < sequence.rank().0 {
                    let limit = rank_of(&body.steps[range.clone()]);
                    lists.push(spellings(&descent.current, range, frame, limit, self.job.deadline));
                }
            }
            lists
        };
        let mut lists: Vec<_> =
            (0..job.threads.min(slices.len())).into_par_iter().flat_map_iter(work).collect();
        lists.sort_by_key(|list| list.first().map(|edit| edit.range.start));
        lists
    }

    /// Goes on with as many of the edits as keep the function within the bar.
    fn advance(&self, history: &mut History, lists: Vec<Vec<Edit>>) {
        let edits = self.job.fast_enough(&history.current, self.frame, lists);
        let is_within = |draft: &Draft| self.job.is_within(self.bar, &draft.lowering);
        let Some((next, edits)) = self.most_of(&history.current, &edits, is_within) else { return };
        history.rounds.push(Round { base: std::mem::replace(&mut history.current, next), edits });
    }

    /// Tries all edits, and then halves of what is refused.
    fn most_of(
        &self,
        base: &Draft,
        edits: &[Edit],
        accepts: impl Fn(&Draft) -> bool,
    ) -> Option<(Draft, Vec<Edit>)> {
        let (mut pending, mut kept, mut best) =
            (std::collections::VecDeque::from([edits]), Vec::new(), None);
        while let Some(more) =
            pending.pop_front().filter(|it| !it.is_empty() && self.job.has_time())
        {
            let all = Vec::from_iter(kept.iter().chain(more));
            match self.job.rewritten(base, self.frame, &all).filter(&accepts) {
                Some(draft) => {
                    best = Some(draft);
                    kept.extend_from_slice(more);
                }
                None if more.len() > 1 => pending.extend(more.chunks(more.len().div_ceil(2))),
                None => {}
            }
        }
        Some((best?, kept))
    }

    /// The last version, or else the first round's edits and each next one's, as far as they are proved.
    fn proved(&self, History { rounds, current }: History) -> Option<Draft> {
        let proves = |draft: &Draft, share| self.job.with_share(share).proves(&draft.lowering);
        (!rounds.is_empty()).then_some(())?;
        if proves(&current, 0.75) {
            return Some(current);
        }
        let mut best = None;
        for Round { base, edits } in rounds {
            let accepts =
                |it: &Draft| self.job.is_within(self.bar, &it.lowering) && proves(it, 0.6);
            let Some((draft, kept)) = self.most_of(&base, &edits, accepts) else { break };
            best = Some(draft);
            // Later rounds rest on all of this one.
            if kept.len() < edits.len() {
                break;
            }
        }
        best
    }
}
