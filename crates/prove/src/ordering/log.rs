//! What the machine's log says of each access: what it stands for in the IR, and when it is done.

use crate::memory::Made;
use ldsmith_ir::{Access, AccessKind, Behaviour};
use ldsmith_machine::event::Action;
use ldsmith_machine::traffic::{Queue, Sent, Step};
use ldsmith_term::Term;
use ldsmith_term::space::Space;
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// An access of the IR that touches some of the same bytes in the same way.
#[derive(Clone, Copy)]
pub struct Source<'a, 't> {
    pub event: usize,
    pub access: &'a Access<'t>,
}

/// Each wait that may end an instruction, with the condition that it or an earlier one has.
type Endings<'t> = Vec<(usize, Term<'t>)>;

pub struct Log<'a, 't> {
    made: &'a [Made<'t>],
    steps: &'a [Step<'t>],
    /// For each of the machine's accesses.
    pub sources: Vec<Vec<Source<'a, 't>>>,
    /// By step and counter.
    endings: RefCell<FxHashMap<(usize, usize), Endings<'t>>>,
}

impl<'a, 't> Log<'a, 't> {
    pub fn new(behaviour: &'a Behaviour<'t>, made: &'a [Made<'t>], steps: &'a [Step<'t>]) -> Self {
        let mut by_base = FxHashMap::<_, Vec<_>>::default();
        for (event, logged) in behaviour.events.iter().enumerate() {
            if let Action::Access { index, .. } = logged.action {
                let access = &behaviour.accesses[index];
                by_base
                    .entry((access.space, access.address.base))
                    .or_default()
                    .push(Source { event, access });
            }
        }
        let sources_of = |made: &Made<'t>| {
            let other = if made.is_store { AccessKind::Load } else { AccessKind::Store };
            let touches = |source: &Source<'a, 't>| {
                let Access { address, size, kind, .. } = *source.access;
                kind != other
                    && made.addresses.iter().any(|byte| byte.within(1, address, size).is_ones())
            };
            let near = by_base
                .get(&(made.request.space, made.addresses[0].base))
                .filter(|_| !made.is_reserved);
            near.into_iter().flatten().copied().filter(touches).collect()
        };
        Log { made, steps, sources: made.iter().map(sources_of).collect(), endings: <_>::default() }
    }

    pub fn queue_of(&self, made: usize) -> Option<Queue> {
        let made = &self.made[made];
        let Sent::Access { global, local, .. } = self.steps[made.step].sent else { return None };
        if made.request.space == Space::Local { local } else { global }
    }

    /// The condition that an access, if it was made, is done before a step.
    pub fn is_done(&self, made: usize, before: usize) -> Term<'t> {
        let (step, never) = (self.made[made].step, self.steps[0].path.like(0));
        self.queue_of(made).map_or(never, |queue| self.has_left(step, queue, before))
    }

    /// The same for whatever a step has put into a queue.
    pub fn has_left(&self, step: usize, queue: Queue, before: usize) -> Term<'t> {
        let mut known = self.endings.borrow_mut();
        let endings =
            known.entry((step, queue.counter)).or_insert_with(|| self.endings(step, queue));
        let last = endings.iter().rfind(|(wait, _)| *wait < before);
        last.map_or(self.steps[0].path.like(0), |(_, done)| *done)
    }

    fn endings(&self, step: usize, queue: Queue) -> Endings<'t> {
        let (own, mut endings, mut younger) = (self.steps[step].path, Vec::new(), Vec::new());
        let (cx, mut done) = (own.cx(), own.like(0));
        for (place, later) in self.steps.iter().enumerate().skip(step + 1) {
            let queues = match later.sent {
                Sent::Access { global, local, .. } => [global, local],
                Sent::Invalidate(_, counted) => [counted, None],
                _ => [None; 2],
            };
            if queue.in_order && queues.contains(&Some(queue)) {
                younger.push(later.path);
            }
            let Sent::Wait(counts) = later.sent else { continue };
            let Some(count) =
                counts[queue.counter].filter(|&count| count as usize <= younger.len())
            else {
                continue;
            };
            // Were it unfinished, its younger kin would be too, and the count would be higher.
            let both = own & later.path;
            let sure = younger.iter().filter(|&&path| both.entails(path)).count();
            let is_enough = match sure >= count as usize {
                true => cx.bit(true),
                false => cx
                    .constant(count.into(), 32)
                    .ule(cx.zero(32).plus_all(younger.iter().map(|&path| (1, path)))),
            };
            done = done | later.path & is_enough;
            if own.entails(done) {
                endings.push((place, cx.bit(true)));
                break;
            }
            endings.push((place, done));
        }
        endings
    }

    /// The steps of the other accesses of the same kind to an access's first byte.
    pub fn repeats_of(&self, made: usize) -> impl Iterator<Item = usize> {
        let own = &self.made[made];
        let is_repeat = move |other: &&Made<'t>| {
            (other.is_store, other.request.space) == (own.is_store, own.request.space)
                && other.step != own.step
                && other.addresses.contains(&own.addresses[0])
        };
        self.made.iter().filter(is_repeat).map(|other| other.step)
    }
}
