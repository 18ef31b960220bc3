//! Compares what the two sides leave behind.

use crate::backend::Returned;
use crate::exchange::{self, Pairing};
use crate::goal::{Goal, Subject};
use crate::induction::{self, Round};
use crate::memory::Made;
use crate::oracle::Oracle;
use crate::order::OrderedByte;
use crate::ordering::{Anchors, Views};
use crate::slot::extension;
use crate::{Kind, Result, unknown};
use ldsmith_ir::model::Function;
use ldsmith_ir::{AccessKind, Behaviour, Separation};
use ldsmith_machine::Export;
use ldsmith_term::float::Rounding;
use ldsmith_term::memory::{Address, Cell, Memory};
use ldsmith_term::space::{InitialMemory, Space};
use ldsmith_term::{Cx, Op, Term};
use rustc_hash::FxHashMap;
use std::time::Instant;

/// What the machine code leaves.
pub struct Results<'a, 't> {
    pub cx: Cx<'t>,
    pub function: &'a Function,
    pub initial: &'a InitialMemory<'t>,
    pub trust_types: bool,
    pub made: &'a [Made<'t>],
    /// Given where others write, since memory is then compared at each of them.
    pub anchors: Option<&'a Anchors<'t>>,
    pub returned: &'a [Returned<'t>],
    pub pairings: &'a [Pairing<'t>],
    pub rounds: &'a [Round<'t>],
    pub ordered_stores: &'a [OrderedByte<'t>],
    pub exports: &'a [Export<'t>],
    pub return_line: usize,
    pub second_active: Term<'t>,
    pub deadline: Instant,
}

/// A byte, the bits of it that may be anything, and those that are padding.
#[derive(Clone, Copy)]
pub struct Wanted<'t> {
    pub bits: Term<'t>,
    pub free: Term<'t>,
    padding: Term<'t>,
}

impl<'t> Wanted<'t> {
    pub fn exactly(bits: Term<'t>) -> Self {
        Wanted { bits, free: bits.like(0), padding: bits.like(0) }
    }

    pub fn of(byte: &ldsmith_ir::Byte<'t>) -> Self {
        Wanted { bits: byte.bits, free: byte.free(), padding: byte.bits.like(byte.padding.into()) }
    }
}

impl<'t> Cell<'t> for Wanted<'t> {
    fn select(condition: Term<'t>, yes: Self, no: Self) -> Self {
        Wanted {
            bits: condition.ite(yes.bits, no.bits),
            free: condition.ite(yes.free, no.free),
            padding: condition.ite(yes.padding, no.padding),
        }
    }
}

/// The condition that the two differ outside the free bits.
pub fn differ<'t>(expected: Term<'t>, found: Term<'t>, free: Term<'t>) -> Term<'t> {
    if let (false, Some(bit)) =
        (free.value().is_some(), Some(free.bit(0)).filter(|bit| bit.repeat(free.width()) == free))
    {
        return !bit & expected.differs(found);
    }
    (expected & !free).differs(found & !free)
}

/// The width of the rounded floats that a value is made of, each of which is a hard question of
/// its own; else its whole width.
fn element_width(value: Term<'_>) -> u32 {
    let rounded = |part: &Term<'_>| {
        let source = if let Op::Extract(_) = part.op() { part.args()[0] } else { *part };
        matches!(source.op(), Op::Float(_)).then_some(source.width())
    };
    let width = value.parts().iter().find_map(rounded);
    width.filter(|&width| value.width().is_multiple_of(width)).unwrap_or(value.width())
}

/// An export target's name in assembly.
fn export_target(number: u64) -> String {
    match number {
        0..8 => format!("mrt{number}"),
        8 => "mrtz".into(),
        9 => "null".into(),
        12..17 => format!("pos{}", number - 12),
        20 => "prim".into(),
        21 | 22 => format!("dual_src_blend{}", number - 21),
        32..64 => format!("param{}", number - 32),
        _ => ldsmith_ir::r600::target_name(number)
            .unwrap_or_else(|| format!("invalid_target_{number}")),
    }
}

/// `done` ends the positions, or the colours and the depth.
fn export_kind<'a>(export: &'a Export<'_>) -> &'a str {
    match export.target.trim_end_matches(|letter: char| letter.is_ascii_digit()) {
        "mrtz" | "null" | "dual_src_blend" => "mrt",
        other => other,
    }
}

/// The writes of one side to one byte.
#[derive(Clone, Copy)]
struct History<'t> {
    written: Term<'t>,
    byte: Wanted<'t>,
    /// The places in program order of the first write that can still show, and of the last.
    span: (usize, usize),
}

fn record<'t>(
    histories: &mut FxHashMap<(Space, Address<'t>), History<'t>>,
    key: (Space, Address<'t>),
    guard: Term<'t>,
    byte: Wanted<'t>,
    place: usize,
) {
    let fresh = History { written: guard, byte, span: (place, place) };
    let merged =
        histories.get(&key).filter(|earlier| !earlier.written.entails(guard)).map(|earlier| {
            History {
                written: earlier.written | guard,
                byte: Wanted::select(guard, byte, earlier.byte),
                span: (earlier.span.0, place),
            }
        });
    histories.insert(key, merged.unwrap_or(fresh));
}

impl<'t> Results<'_, 't> {
    fn stores(&self) -> impl Iterator<Item = &Made<'t>> {
        self.made.iter().filter(|made| made.is_store && !made.is_reserved)
    }

    fn register_goals(&self, behaviour: &Behaviour<'t>, oracle: &mut Oracle<'t>) -> Vec<Goal<'t>> {
        let extension = extension(&self.function.return_type, &self.function.return_attributes);
        let goal =
            |&Returned { name: ref register, ref slot, is_scalar, value: found }: &Returned<'t>| {
                let plane = |bits: &dyn Fn(&ldsmith_ir::Scalar<'t>) -> ldsmith_term::Wide<'t>| {
                    let pieces: Vec<_> = slot
                        .pieces
                        .iter()
                        .map(|piece| {
                            bits(&behaviour.returned[piece.scalar]).bits(piece.low, piece.width)
                        })
                        .collect();
                    self.cx.concat(&pieces)
                };
                let (bits, free) =
                    (plane(&|scalar| scalar.bits.clone()), plane(&|scalar| scalar.free()));
                // The caller converts such a result back.
                let (bits, found) = match slot.is_promoted {
                    true => (bits.quiet(), found.convert(16, Rounding::NearestEven).zext(32)),
                    false => (bits, found),
                };
                let (expected, free) = (
                    bits.extend(extension == Some(true), 32),
                    if extension.is_some() { free.sext(32) } else { !(!free).zext(32) },
                );
                // A shader's SGPR result is taken from one lane, so it is judged where that is this one.
                let guard = if is_scalar { !self.second_active } else { self.cx.bit(true) };
                let guard = guard & !behaviour.repeats_from(0, self.cx);
                let violated = guard & differ(expected, oracle.under(guard, found), free);
                let subject = Subject::Register {
                    name: format!("the result in {register}"),
                    expected,
                    free,
                    found,
                };
                Goal {
                    subject,
                    ..Goal::new(violated, Kind::Value, "it returns a wrong value", self.return_line)
                }
            };
        let mut goals: Vec<_> = self.returned.iter().map(goal).collect();
        goals.extend(induction::goals(self.rounds, behaviour, oracle));
        goals.extend(self.export_goals(behaviour, oracle));
        goals.extend(exchange::goals(self.pairings, behaviour, oracle));
        for byte in self.ordered_stores {
            let Some((guard, wanted)) = behaviour
                .accesses
                .get(byte.access)
                .and_then(|access| Some((access.guard, Wanted::of(access.bytes.get(byte.index)?))))
            else {
                continue;
            };
            // A store that nothing can overwrite is judged by what it leaves in memory.
            let access = &behaviour.accesses[byte.access];
            if behaviour.accesses[byte.access + 1..]
                .iter()
                .any(|later| later.space == access.space && later.kind != AccessKind::Load)
            {
                let (expected, free, found) = (
                    wanted.bits.zext(32),
                    !(!(wanted.free | wanted.padding)).zext(32),
                    byte.found.zext(32),
                );
                let violated =
                    guard & differ(oracle.under(guard, expected), oracle.under(guard, found), free);
                let subject = Subject::Register {
                    name: format!("byte {} of the volatile store", byte.index),
                    expected,
                    free,
                    found,
                };
                goals.push(Goal {
                    subject,
                    ..Goal::new(
                        violated,
                        (!byte.ambiguous).then_some(Kind::Volatile),
                        if byte.ambiguous {
                            "it is not clear which of two stores is the volatile one"
                        } else {
                            "a volatile store writes a wrong value"
                        },
                        byte.line,
                    )
                });
            }
        }
        goals
    }

    /// LLVM may reorder exports, so each is matched with the next one to its target. Only `done` fixes an order.
    fn export_goals(&self, behaviour: &Behaviour<'t>, oracle: &mut Oracle<'t>) -> Vec<Goal<'t>> {
        let (mut unmatched, mut goals): (Vec<_>, _) = (self.exports.iter().collect(), Vec::new());
        // Under branches one export may have become several, or the reverse.
        let straight = behaviour
            .exports
            .iter()
            .map(|export| export.guard)
            .chain(self.exports.iter().map(|export| export.guard))
            .all(Term::is_ones);
        let mismatch = |violated, line| {
            Goal::new(
                violated,
                straight.then_some(Kind::Value),
                "its exports are not those of the IR",
                line,
            )
        };
        let mut matched: Vec<&Export<'t>> = Vec::new();
        for wanted in &behaviour.exports {
            let name = export_target(wanted.target);
            let Some(made) = unmatched
                .iter()
                .position(|made| made.target == name)
                .map(|index| unmatched.remove(index))
            else {
                goals.push(mismatch(wanted.guard, None));
                continue;
            };
            let place =
                |export: &Export<'t>| self.exports.iter().position(|it| std::ptr::eq(it, export));
            let [is_last, ..] = made.flags;
            for late in matched.iter().filter(|it| {
                is_last && export_kind(it) == export_kind(made) && place(it) > place(made)
            }) {
                let what = format!(
                    "an export follows the last of its kind: {} comes after {name}, which is marked done",
                    late.target
                );
                goals.push(Goal::new(
                    late.guard & made.guard,
                    straight.then_some(Kind::Ordering),
                    what,
                    late.line,
                ));
            }
            matched.push(made);
            let same_form = wanted.flags == made.flags
                && wanted.values.iter().zip(made.values).all(|(a, b)| a.is_some() == b.is_some());
            goals.push(mismatch(
                wanted.guard ^ made.guard | wanted.guard & self.cx.bit(!same_form),
                Some(made.line),
            ));
            for (channel, pair) in wanted.values.iter().zip(made.values).enumerate() {
                let ((Some(value), Some(found)), guard) = (pair, wanted.guard & made.guard) else {
                    continue;
                };
                let (expected, free) = (value.bits.bits(0, 32), value.free().bits(0, 32));
                let violated =
                    guard & differ(oracle.under(guard, expected), oracle.under(guard, found), free);
                let subject = Subject::Register {
                    name: format!("channel {channel} of export {name}"),
                    expected,
                    free,
                    found,
                };
                goals.push(Goal {
                    subject,
                    ..Goal::new(violated, Kind::Value, "it exports a wrong value", made.line)
                });
            }
        }
        goals.extend(unmatched.into_iter().map(|made| mismatch(made.guard, Some(made.line))));
        goals
    }

    /// Conditions that must all be impossible for the results to be right by a simple argument: the
    /// two sides write the same bytes with the same values, in the same order where they may
    /// overlap. `None` if that argument does not apply.
    pub fn pairwise(
        &self,
        behaviour: &Behaviour<'t>,
        oracle: &mut Oracle<'t>,
    ) -> Option<Vec<Term<'t>>> {
        if self.anchors.is_some() {
            return None;
        }
        let (mut wanted, mut made) = (FxHashMap::default(), FxHashMap::default());
        let mut keys = Vec::new();
        for (place, access) in
            behaviour.accesses.iter().enumerate().filter(|(_, access)| access.space != Space::Frame)
        {
            for (index, byte) in (0..).zip(&access.bytes) {
                let key = (access.space, access.address.plus(index));
                keys.extend((!wanted.contains_key(&key)).then_some(key));
                record(&mut wanted, key, access.guard, Wanted::of(byte), place);
            }
        }
        for (place, store) in self.stores().enumerate() {
            for (&address, &byte) in store.addresses.iter().zip(&store.bytes) {
                record(
                    &mut made,
                    (store.request.space, address),
                    store.request.guard,
                    Wanted::exactly(byte),
                    place,
                );
            }
        }
        if !made.keys().all(|key| wanted.contains_key(key))
            || !keys.iter().all(|key| made.contains_key(key) || wanted[key].byte.free.is_ones())
        {
            return None;
        }
        keys.retain(|key| made.contains_key(key));
        let mut spans: Vec<_> =
            keys.iter().map(|key| (key.0, key.1.base, wanted[key], made[key])).collect();
        spans.dedup_by_key(|(space, base, wanted, made)| (*space, *base, wanted.span, made.span));
        for (index, (space, base, a, x)) in spans.iter().enumerate() {
            for (_, _, b, y) in
                spans[..index].iter().filter(|other| other.0 == *space && other.1 != *base)
            {
                let in_order = a.span.1 < b.span.0 && x.span.1 < y.span.0
                    || b.span.1 < a.span.0 && y.span.1 < x.span.0;
                let single = a.span.0 == a.span.1 && b.span.0 == b.span.1;
                let separation = behaviour.accesses[a.span.0]
                    .separation(&behaviour.accesses[b.span.0])
                    .filter(|&why| single && (why != Separation::Types || self.trust_types));
                if !in_order && separation.is_none() && !oracle.never(a.written & b.written) {
                    return None;
                }
            }
        }
        let mut conditions: Vec<_> =
            self.register_goals(behaviour, oracle).into_iter().map(|goal| goal.violated).collect();
        // Up to eight bytes at a time, so that a sum is compared whole.
        let mut groups: Vec<Vec<(History<'t>, History<'t>)>> = Vec::new();
        for (index, key) in keys.iter().enumerate() {
            let pair = (wanted[key], made[key]);
            let follows = |group: &&mut Vec<(History<'t>, History<'t>)>| {
                group.len() < 8
                    && keys[index - 1].1.plus(1) == key.1
                    && (group[0].0.written, group[0].1.written, group[0].0.span)
                        == (pair.0.written, pair.1.written, pair.0.span)
            };
            match groups.last_mut().filter(follows) {
                Some(group) => group.push(pair),
                None => groups.push(vec![pair]),
            }
        }
        for group in groups {
            let (wanted, made) = (group[0].0.written, group[0].1.written);
            conditions.push(wanted ^ made);
            if group.iter().any(|(wanted, made)| wanted.byte.bits != made.byte.bits) {
                let guard = wanted & made;
                let mut joined = |part: fn(&(History<'t>, History<'t>)) -> Term<'t>| {
                    oracle.under(guard, self.cx.concat(&group.iter().map(part).collect::<Vec<_>>()))
                };
                let whole = [
                    joined(|pair| pair.0.byte.bits),
                    joined(|pair| pair.1.byte.bits),
                    joined(|pair| pair.0.byte.free),
                ];
                let size = element_width(whole[0]);
                for low in (0..whole[0].width()).step_by(size as usize) {
                    let [expected, found, free] = whole.map(|bits| bits.extract(low, size));
                    conditions.push(guard & differ(expected, found, free));
                }
            }
        }
        conditions.retain(|condition| !condition.is_zero());
        conditions.dedup();
        Some(conditions)
    }

    /// The exact goals: at each byte that the IR writes, both memories end alike.
    pub fn exact(
        &self,
        behaviour: &Behaviour<'t>,
        oracle: &mut Oracle<'t>,
    ) -> Result<Vec<Goal<'t>>> {
        if let Some(anchors) = self.anchors {
            let views = Views { anchors, made: self.made, initial: self.initial };
            return Ok(
                [views.goals(behaviour, oracle), self.register_goals(behaviour, oracle)].concat()
            );
        }
        let (mut wanted, mut made): ([Memory<'t, Wanted<'t>>; 4], [Memory<'t, Term<'t>>; 4]) =
            Default::default();
        let stores = || {
            behaviour
                .accesses
                .iter()
                .filter(|access| access.kind != AccessKind::Load && access.space != Space::Frame)
        };
        for access in stores() {
            (0..).zip(&access.bytes).for_each(|(index, byte)| {
                wanted[access.space as usize].write(
                    access.guard,
                    access.address.plus(index),
                    Wanted::of(byte),
                    0,
                )
            });
        }
        for store in self.stores() {
            store.addresses.iter().zip(&store.bytes).for_each(|(&address, &byte)| {
                made[store.request.space as usize].write(store.request.guard, address, byte, 0)
            });
        }
        let (mut goals, mut padding_goals) = (Vec::new(), Vec::new());
        for (access, start) in stores()
            .flat_map(|access| (0..access.size).step_by(4).map(move |start| (access, start)))
        {
            if Instant::now() > self.deadline {
                return unknown("the time ran out while comparing memory");
            }
            let (guard, space, size) = (access.guard, access.space, (access.size - start).min(4));
            let (expected, found): (Vec<_>, Vec<_>) = (start..start + size)
                .map(|index| {
                    let address = access.address.plus(index);
                    let first = || self.initial.byte(space, address);
                    (
                        wanted[space as usize].read(
                            guard,
                            address,
                            || Wanted::exactly(first()),
                            |_, _| false,
                        ),
                        made[space as usize].read(guard, address, first, |_, _| false),
                    )
                })
                .unzip();
            let mut joined = |part: fn(&Wanted<'t>) -> Term<'t>| {
                oracle.under(guard, self.cx.concat(&expected.iter().map(part).collect::<Vec<_>>()))
            };
            let (bits, free, padding) =
                (joined(|byte| byte.bits), joined(|byte| byte.free), joined(|byte| byte.padding));
            let found = oracle.under(guard, self.cx.concat(&found));
            let shown = start / 16 * 16;
            let subject = Subject::Memory {
                space,
                address: access.address.plus(shown),
                size: (access.size - shown).min(16),
            };
            goals.push(Goal {
                subject: subject.clone(),
                ..Goal::new(
                    guard & differ(bits, found, free | padding),
                    Kind::Value,
                    "it leaves a wrong value in memory",
                    None,
                )
            });
            if !padding.is_zero() {
                padding_goals.push(Goal {
                    subject,
                    ..Goal::new(
                        guard & differ(bits, found, free | !padding),
                        Kind::Padding,
                        "it sets padding bits that LLVM's loads take to be zero",
                        None,
                    )
                });
            }
        }
        goals.extend(self.register_goals(behaviour, oracle));
        goals.append(&mut padding_goals);
        Ok(goals)
    }
}
