//! Puts the chosen ways in order.

use super::graph::{Action, Graph, NeedId, Timing};
use crate::code::frame::Frame;
use crate::code::sequence::{Placed, Sequence, Value};

struct Scheduling<'a> {
    graph: &'a Graph,
    choice: &'a [usize],
    /// The value of each need that is met; for an instruction, the first that it writes.
    values: Vec<Option<Value>>,
    sequence: Sequence,
}

/// `choice` is the way for each need, and `live` says which needs it leaves. `None` if the
/// registers do not suffice.
pub fn schedule(graph: &Graph, choice: &[usize], live: &[bool], frame: &Frame) -> Option<Sequence> {
    // The compiler's order hides latency, so it is given up only when it needs too many registers.
    [Timing::Floating, Timing::Anchored].into_iter().find_map(|loosest| {
        let (values, sequence) = (vec![None; choice.len()], Sequence::default());
        let mut scheduling = Scheduling { graph, choice, values, sequence };
        for (id, need) in graph.needs.iter().enumerate() {
            if live[id] && [Timing::Always, Timing::Anchored, loosest].contains(&need.timing) {
                scheduling.meet(id);
            }
        }
        Some(scheduling.sequence).filter(|sequence| frame.fits(sequence))
    })
}

impl Scheduling<'_> {
    fn meet(&mut self, id: NeedId) -> Value {
        if let Some(known) = self.values[id] {
            return known;
        }
        let way = &self.graph.needs[id].ways[self.choice[id]];
        let reads: Vec<_> = way.inputs.iter().map(|&input| self.meet(input)).collect();
        let Sequence { value_count, entry, steps, .. } = &mut self.sequence;
        let first = *value_count;
        let value = match &way.action {
            Action::Same => reads[0],
            Action::Result(position) => reads[0] + position,
            Action::Entry(register) => {
                *value_count += 1;
                entry.push((first, *register));
                first
            }
            Action::Run(step) => {
                *value_count +=
                    step.writes.iter().map(|slot| usize::from(slot.register.count)).sum::<usize>();
                steps.push(Placed::new(step.clone(), reads, (first..*value_count).collect()));
                first
            }
        };
        *self.values[id].insert(value)
    }
}
