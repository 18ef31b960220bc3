//! What `volatile`, `!nontemporal` and a buffer intrinsic's policy ask of an instruction.

use super::Rules;
use crate::Kind;
use crate::goal::Goal;
use ldsmith_ir::Access;
use ldsmith_machine::traffic::Sent;
use ldsmith_term::space::Space;

impl<'t> Rules<'_, 't> {
    /// The hardware keeps the order only of accesses to one address.
    pub(super) fn check_volatile_order(&mut self) {
        let is_volatile = |index: usize| {
            let (made, sources) = (&self.made[index], &self.log.sources[index]);
            let is_plain_volatile =
                |access: &Access<'t>| access.volatile && !access.atomic && access.is_exposed();
            made.request.space == Space::Global
                && !made.request.scalar
                && self.log.queue_of(index).is_some()
                && !sources.is_empty()
                && sources.iter().all(|source| is_plain_volatile(source.access))
        };
        let volatile = Vec::from_iter((0..self.made.len()).filter(|&index| is_volatile(index)));
        for (place, &first) in volatile.iter().enumerate() {
            if let Some(span) = self.spans.iter().copied().find(|&span| self.lingers(span, first)) {
                self.report(span.entered, false, span.head, |this| {
                    format!(
                        "a loop's next round overtakes {}, which is volatile",
                        this.describe(&this.made[first])
                    )
                });
            }
            for &second in &volatile[place + 1..] {
                let (earlier, later) = (&self.made[first], &self.made[second]);
                let done = self.log.is_done(first, later.step);
                if earlier.request.guard.entails(done) {
                    break;
                }
                let is_one_access = self.log.sources[first][0].access.step
                    == self.log.sources[second][0].access.step;
                if earlier.addresses[0] != later.addresses[0] && !is_one_access {
                    self.report(
                        earlier.request.guard & later.request.guard & !done,
                        false,
                        later.step,
                        |this| {
                            format!(
                                "a volatile access overtakes {}, which is not waited for",
                                this.describe(earlier)
                            )
                        },
                    );
                }
            }
        }
    }

    /// The LangRef forbids splitting or merging a volatile access that the processor can make whole.
    pub(super) fn check_volatile_widths(&mut self) {
        let has_wide_flat = self.hierarchy.has_wide_flat;
        let is_kept = |access: &Access<'t>| {
            let is_legal = has_wide_flat || access.flat.is_none() || access.size <= 4;
            access.volatile && access.is_indivisible() && access.is_exposed() && is_legal
        };
        let all = Vec::from_iter(self.made.iter().zip(&self.log.sources));
        for instruction in all.chunk_by(|(one, _), (next, _)| one.step == next.step) {
            let (first, sources) = instruction[0];
            let alike = || {
                instruction.iter().filter(|(made, _)| {
                    (made.request.space, made.is_store) == (first.request.space, first.is_store)
                })
            };
            // An address that is one of two is judged once for each.
            let mut pieces = Vec::from_iter(
                alike().filter(|(made, _)| !(made.request.guard & first.request.guard).is_zero()),
            );
            pieces.dedup_by_key(|(made, _)| made.addresses[0]);
            let size: u64 = pieces.iter().map(|(made, _)| u64::from(made.request.size)).sum();
            let are_all_kept = alike()
                .all(|(_, own)| !own.is_empty() && own.iter().all(|source| is_kept(source.access)));
            if self.hierarchy.has_exact_accesses
                && are_all_kept
                && sources.iter().all(|source| source.access.size != size)
            {
                let what = format!(
                    "a volatile access of {} bytes is split or merged, into one of {size}",
                    sources[0].access.size
                );
                self.goals.push(Goal::new(
                    first.request.guard,
                    Kind::Volatile,
                    what,
                    first.request.line,
                ));
            }
        }
    }

    pub(super) fn check_policies(&mut self) {
        for (made, sources) in self.made.iter().zip(&self.log.sources) {
            let Sent::Access { policy, .. } = self.anchors.steps[made.step].sent else { continue };
            if sources.is_empty() || made.request.scalar || made.request.space != Space::Global {
                continue;
            }
            let all = |holds: &dyn Fn(&Access<'t>) -> bool| {
                sources.iter().all(|source| holds(source.access))
            };
            let (kind, what) = if all(&|it| it.policy() & self.hierarchy.policy_bits & !policy != 0)
            {
                (
                    Some(Kind::Volatile),
                    "a buffer access lacks a cache bit that its intrinsic asks for",
                )
            } else if policy & self.hierarchy.nontemporal_bit == 0
                && all(&|it| it.is_nontemporal() && !it.volatile && !it.atomic)
            {
                (
                    None,
                    "a nontemporal access lacks its cache bit, which the LangRef allows and LLVM's AMDGPU guide does not",
                )
            } else {
                continue;
            };
            self.goals.push(Goal::new(made.request.guard, kind, what, made.request.line));
        }
    }
}
