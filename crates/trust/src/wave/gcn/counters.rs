//! Loads in flight. In a late run, one lands only when a wait leaves it no choice.

use super::Wave;
use ldsmith_gcn::syntax::File;
use ldsmith_gcn::wait::{Counter, Wait};

/// Some bits of one lane's register.
pub struct Delivery {
    pub file: File,
    pub number: u16,
    pub lane: usize,
    pub value: u32,
    /// The bits that stay as they are.
    pub kept: u32,
}

struct InFlight {
    counter: Counter,
    deliveries: Vec<Delivery>,
}

/// The oldest comes first.
#[derive(Default)]
pub struct Counters(Vec<InFlight>);

impl Wave<'_, '_> {
    pub(super) fn issue(&mut self, counter: Counter, deliveries: Vec<Delivery>) {
        self.counters.0.push(InFlight { counter, deliveries });
        // A full counter stalls the wave.
        let (_, most) = counter.describe(self.kernel.target);
        self.drain(counter, if self.launch.late { most } else { 0 });
    }

    /// A word of a VGPR for each of some lanes.
    pub(super) fn deliver_later(
        &mut self,
        counter: Counter,
        number: u16,
        values: Vec<(usize, u64)>,
    ) {
        let delivery = |(lane, value)| Delivery {
            file: File::Vector,
            number,
            lane,
            value: value as u32,
            kept: 0,
        };
        self.issue(counter, values.into_iter().map(delivery).collect());
    }

    pub(super) fn wait(&mut self, wait: &Wait) {
        let counters = [Counter::Load, Counter::Store, Counter::Local, Counter::Scalar];
        for (counter, count) in counters.into_iter().zip(wait.0) {
            count.into_iter().for_each(|count| self.drain(counter, count));
        }
    }

    /// Finishes instructions until the hardware's counter is down to `count`.
    fn drain(&mut self, counter: Counter, count: u32) {
        let name = |counter: Counter| counter.describe(self.kernel.target).0;
        loop {
            let all = &self.counters.0;
            let counted =
                Vec::from_iter((0..all.len()).filter(|&at| name(all[at].counter) == name(counter)));
            if counted.len() <= count as usize {
                return;
            }
            // Scalar loads finish in any order; all else in its own.
            let (mut free, ordered): (Vec<_>, Vec<_>) =
                counted.into_iter().partition(|&at| all[at].counter == Counter::Scalar);
            free.extend(ordered.first());
            let finished = self.counters.0.remove(free[self.rng.usize(..free.len())]);
            for Delivery { file, number, lane, value, kept } in finished.deliveries {
                let word = self.word(file, number, lane);
                *word = *word & kept | value & !kept;
            }
        }
    }
}
