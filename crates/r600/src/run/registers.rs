//! The register file, which is private memory too: byte `4n` is the start of Tn.X.

use super::Machine;
use crate::program::{CHANNELS, REGISTERS};
use ldsmith_machine::Rule;
use ldsmith_term::Term;
use ldsmith_term::space::Space;
use std::ops::Range;

const INDEX_DISPUTE: &str = "what an index past the last register names";

impl<'t> Machine<'_, 't> {
    fn held(&mut self, number: usize, channel: u8) -> Term<'t> {
        let (cx, channel) = (self.cx, usize::from(channel));
        *self.registers[number][channel]
            .get_or_insert_with(|| cx.variable(&format!("T{number}.{}", CHANNELS[channel]), 32))
    }

    fn require_allocated(&mut self, guard: Term<'t>, number: u8) {
        if u32::from(number) >= self.program.resources.registers {
            self.forbid(
                guard,
                Rule::Abi,
                format!("T{number} is not among the allocated registers"),
            );
        }
    }

    pub(super) fn read(&mut self, guard: Term<'t>, number: u8, channel: u8) -> Term<'t> {
        self.require_allocated(guard, number);
        self.held(number.into(), channel).given(guard)
    }

    pub(super) fn write(&mut self, guard: Term<'t>, number: u8, channel: u8, value: Term<'t>) {
        self.require_allocated(guard, number);
        let new = if guard.is_ones() {
            value
        } else {
            guard.ite(value, self.held(number.into(), channel))
        };
        self.registers[usize::from(number)][usize::from(channel)] = Some(new);
    }

    /// The allocated registers that an index may name, and the condition that it names none.
    /// Keeping this narrow keeps the other registers' terms plain.
    fn reach(&mut self, guard: Term<'t>, index: Term<'t>) -> (Range<u8>, Term<'t>) {
        let allocated = self.program.resources.registers as u8;
        let numbers = Vec::from_iter(0..=allocated);
        let mut is_below = |limit: u8, wanted: bool| {
            let below = index.ult(index.like(limit.into()));
            self.memory.always(guard, if wanted { below } else { !below })
        };
        let start = numbers[1..].partition_point(|&limit| is_below(limit, false)) as u8;
        let end = start
            + numbers[usize::from(start)..].partition_point(|&limit| !is_below(limit, true)) as u8;
        let outside = match () {
            _ if start == allocated => self.cx.bit(true),
            _ if end <= allocated => self.cx.bit(false),
            _ => !index.ult(index.like(allocated.into())),
        };
        (start..end.min(allocated), outside)
    }

    pub(super) fn read_indexed(
        &mut self,
        guard: Term<'t>,
        index: Term<'t>,
        channel: u8,
    ) -> Term<'t> {
        let (mut numbers, outside) = self.reach(guard, index);
        let exists = index.ult(index.like(REGISTERS as u64));
        if !outside.is_zero() {
            self.run.outcome.disputes.push((guard & !exists, INDEX_DISPUTE));
        }
        let rest = match outside.is_zero().then(|| numbers.next()).flatten() {
            Some(first) => self.read(guard, first, channel),
            None if self.entry.has_private && channel == 0 => {
                let mut request =
                    self.request(guard & outside, Space::Private, index.shift_left(2), 4);
                request.range_checked = true;
                let value = self.cx.concat(&self.memory.load(&request));
                if self.memory.always(guard, exists) {
                    value
                } else {
                    exists.ite(value, self.cx.variable("a register that does not exist", 32))
                }
            }
            None => self.cx.variable("a register that is not allocated", 32),
        };
        numbers.fold(rest, |rest, number| {
            index.is(number.into()).ite(self.read(guard, number, channel), rest)
        })
    }

    pub(super) fn write_indexed(
        &mut self,
        guard: Term<'t>,
        index: Term<'t>,
        channel: u8,
        value: Term<'t>,
    ) {
        let (numbers, outside) = self.reach(guard, index);
        let is_only = numbers.len() == 1 && outside.is_zero();
        for number in numbers {
            self.write(
                if is_only { guard } else { guard & index.is(number.into()) },
                number,
                channel,
                value,
            );
        }
        if outside.is_zero() {
            return;
        }
        self.dispute(guard & !index.ult(index.like(REGISTERS as u64)), INDEX_DISPUTE);
        if self.entry.has_private && channel == 0 {
            let request = self.request(guard & outside, Space::Private, index.shift_left(2), 4);
            self.store_term(&request, value);
        } else {
            self.require(guard, !outside, Rule::Abi, "it indexes a register that is not allocated");
        }
    }
}
