//! At each anchor and at the end, both sides show others the same shared memory.

use super::Anchors;
use crate::Kind;
use crate::goal::{Goal, Subject};
use crate::memory::Made;
use crate::oracle::Oracle;
use crate::values::{Wanted, differ};
use ldsmith_ir::Behaviour;
use ldsmith_machine::event::{Action, Renewal, SHARED};
use ldsmith_term::Term;
use ldsmith_term::memory::{Address, Memory};
use ldsmith_term::space::{InitialMemory, Space};
use rustc_hash::FxHashSet;

/// Up to a dword that a side writes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Piece<'t> {
    guard: Term<'t>,
    space: Space,
    address: Address<'t>,
    size: u64,
}

/// The memory that one side has made so far.
#[derive(Default)]
struct View<'t> {
    memories: [Memory<'t, Wanted<'t>>; 4],
    /// What it has written, and others have not surely written over.
    open: Vec<Piece<'t>>,
}

impl<'t> View<'t> {
    fn write(&mut self, guard: Term<'t>, space: Space, bytes: &[(Address<'t>, Wanted<'t>)]) {
        for &(address, byte) in bytes {
            self.memories[space as usize].write(guard, address, byte, 0);
        }
        for chunk in
            bytes.chunk_by(|one, next| one.0.plus(1) == next.0).flat_map(|run| run.chunks(4))
        {
            self.open.push(Piece { guard, space, address: chunk[0].0, size: chunk.len() as u64 });
        }
    }

    fn renew(&mut self, guard: Term<'t>, renewal: Renewal) {
        SHARED.into_iter().for_each(|space| self.memories[space as usize].renew(guard, renewal.0));
        self.open.retain(|piece| !(SHARED.contains(&piece.space) && piece.guard.entails(guard)));
    }

    fn read(
        &self,
        guard: Term<'t>,
        piece: Piece<'t>,
        initial: &InitialMemory<'t>,
    ) -> Vec<Wanted<'t>> {
        let byte = |index| {
            let (space, address) = (piece.space, piece.address.plus(index));
            let first = || Wanted::exactly(initial.byte(space, address));
            let renewed = |number| Some(Wanted::exactly(Renewal(number).byte(space, address)));
            self.memories[space as usize].read_renewed(guard, address, first, |_, _| false, renewed)
        };
        (0..piece.size).map(byte).collect()
    }
}

/// What the machine shows at one performance of an anchor, or at the end.
struct Checkpoint<'t> {
    /// `None` at the end.
    anchor: Option<usize>,
    guard: Term<'t>,
    made: usize,
    line: Option<usize>,
    renewal: Option<Renewal>,
}

pub struct Views<'a, 't> {
    pub anchors: &'a Anchors<'t>,
    pub made: &'a [Made<'t>],
    pub initial: &'a InitialMemory<'t>,
}

impl<'t> Views<'_, 't> {
    fn checkpoints(&self) -> Vec<Checkpoint<'t>> {
        let performed = self.anchors.performances.iter().map(|it| Checkpoint {
            anchor: Some(it.anchor),
            guard: it.guard,
            made: it.made,
            line: Some(self.anchors.steps[it.step].line).filter(|_| !it.is_implied),
            renewal: Some(self.anchors.all[it.anchor].renewal()),
        });
        let guard = self.anchors.steps[0].path;
        performed
            .chain([Checkpoint {
                anchor: None,
                guard,
                made: self.made.len(),
                line: None,
                renewal: None,
            }])
            .collect()
    }

    /// Shows the machine's view at each checkpoint.
    fn follow_machine(
        &self,
        checkpoints: &[Checkpoint<'t>],
        mut visit: impl FnMut(usize, &View<'t>),
    ) {
        let (mut view, mut done) = (View::default(), 0);
        for (number, checkpoint) in checkpoints.iter().enumerate() {
            for store in self.made[done..checkpoint.made]
                .iter()
                .filter(|made| made.is_store && !made.is_reserved)
            {
                let bytes = store
                    .addresses
                    .iter()
                    .copied()
                    .zip(store.bytes.iter().copied().map(Wanted::exactly));
                view.write(store.request.guard, store.request.space, &Vec::from_iter(bytes));
            }
            done = checkpoint.made;
            visit(number, &view);
            checkpoint
                .renewal
                .into_iter()
                .for_each(|renewal| view.renew(checkpoint.guard, renewal));
        }
    }

    /// Shows the IR's view at each anchor, and at the end.
    fn follow_ir(
        &self,
        behaviour: &Behaviour<'t>,
        mut visit: impl FnMut(Option<usize>, &View<'t>),
    ) {
        let (mut view, mut anchors) =
            (View::default(), self.anchors.all.iter().enumerate().peekable());
        for (event, logged) in behaviour.events.iter().enumerate() {
            while let Some((number, anchor)) = anchors.next_if(|(_, anchor)| anchor.event == event)
            {
                visit(Some(number), &view);
                view.renew(anchor.guard, anchor.renewal());
            }
            if let Action::Access { index, .. } = logged.action
                && behaviour.accesses[index].space != Space::Frame
            {
                let access = &behaviour.accesses[index];
                let bytes = (0..)
                    .zip(&access.bytes)
                    .map(|(index, byte)| (access.address.plus(index), Wanted::of(byte)));
                view.write(access.guard, access.space, &Vec::from_iter(bytes));
            }
        }
        visit(None, &view);
    }

    pub fn goals(&self, behaviour: &Behaviour<'t>, oracle: &mut Oracle<'t>) -> Vec<Goal<'t>> {
        let checkpoints = self.checkpoints();
        let mut written = Vec::new();
        self.follow_machine(&checkpoints, |_, view| written.push(view.open.clone()));
        let mut wanted = vec![Vec::new(); checkpoints.len()];
        self.follow_ir(behaviour, |anchor, view| {
            for (number, checkpoint) in
                checkpoints.iter().enumerate().filter(|(_, it)| it.anchor == anchor)
            {
                let mut seen = FxHashSet::default();
                for &piece in view.open.iter().chain(&written[number]) {
                    let guard = checkpoint.guard & piece.guard;
                    let is_visible = anchor.is_none() || SHARED.contains(&piece.space);
                    if is_visible && !guard.is_zero() && seen.insert(piece) {
                        wanted[number].push((guard, piece, view.read(guard, piece, self.initial)));
                    }
                }
            }
        });
        let mut goals = Vec::new();
        self.follow_machine(&checkpoints, |number, view| {
            let what = match checkpoints[number].anchor {
                Some(_) => "memory holds a wrong value at a barrier or an atomic access",
                None => "it leaves a wrong value in memory",
            };
            for (guard, piece, expected) in &wanted[number] {
                let found = view.read(*guard, *piece, self.initial);
                let mut joined = |bytes: &[Wanted<'t>], part: fn(&Wanted<'t>) -> Term<'t>| {
                    oracle.under(*guard, guard.cx().concat(&Vec::from_iter(bytes.iter().map(part))))
                };
                let (bits, free) = (joined(expected, |it| it.bits), joined(expected, |it| it.free));
                let found = joined(&found, |it| it.bits);
                let subject = Subject::Register {
                    name: format!("{} bytes of {} memory", piece.size, piece.space.name()),
                    expected: bits.zext(32),
                    free: !(!free).zext(32),
                    found: found.zext(32),
                };
                let violated = *guard & differ(bits, found, free);
                goals.push(Goal {
                    subject,
                    ..Goal::new(violated, Kind::Value, what, checkpoints[number].line)
                });
            }
        });
        goals
    }
}
