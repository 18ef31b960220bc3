//! Whether the IR allows what some other run of the kernel wrote.

use super::{Input, Place, Reference, Writes};
use fastrand::Rng;
use ldsmith_ir::{AccessKind, Behaviour, Choices};
use ldsmith_term::space::Space;
use ldsmith_term::{Tape, Term};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// How many settings of the choices are tried for each eight bytes.
const TRIES: u32 = 4000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    /// In every bit that is not poison or undef.
    Equal,
    /// Under other choices among those that the LangRef leaves open, such as a NaN's payload.
    ByChoice,
    /// The prover knows that the IR allows more here than it models, and refutes nothing.
    Inexact(&'static str),
}

/// A store outside the stack, or one channel of an export.
pub(super) struct Output<'t> {
    pub guard: Term<'t>,
    space: Space,
    address: Term<'t>,
    /// Each byte's bits, and those of them that may be anything.
    pub bytes: Vec<[Term<'t>; 2]>,
}

/// An export counts as a store to this address in [`Space::Frame`].
pub fn export_address(target: u64, channel: usize) -> u64 {
    16 * target + 4 * channel as u64
}

pub(super) fn outputs<'t>(behaviour: &Behaviour<'t>) -> Vec<Output<'t>> {
    let stores = behaviour
        .accesses
        .iter()
        .filter(|it| it.kind != AccessKind::Load && it.space != Space::Frame);
    let mut outputs = Vec::from_iter(stores.map(|store| Output {
        guard: store.guard,
        space: store.space,
        address: store.address.term(),
        bytes: store.bytes.iter().map(|byte| [byte.bits, byte.free()]).collect(),
    }));
    for export in &behaviour.exports {
        for (channel, value) in export.values.iter().enumerate() {
            outputs.extend(value.as_ref().map(|value| {
                Output {
                    guard: export.guard,
                    space: Space::Frame,
                    address: export.guard.cx().constant(export_address(export.target, channel), 64),
                    bytes: [0, 8, 16, 24]
                        .map(|low| [value.bits.bits(low, 8), value.free().bits(low, 8)])
                        .into(),
                }
            }));
        }
    }
    outputs
}

impl<'t> Reference<'_, 't> {
    /// An error names a byte that is wrong.
    pub fn allows(&self, input: &Input, ids: [u32; 3], writes: &Writes) -> Result<Match, String> {
        let run = self.run(input, ids);
        // For each byte, the output that writes it last and its position there.
        let mut writers: BTreeMap<Place, (usize, usize)> = BTreeMap::new();
        for (index, output) in self.outputs.iter().enumerate().filter(|it| run.holds(it.1.guard)) {
            let places = (run.get(output.address)..).map(|address| (output.space, address));
            writers.extend(places.zip((0..output.bytes.len()).map(|position| (index, position))));
        }
        let found = |place: Place| writes.get(&place).copied().unwrap_or_else(|| input.byte(place));
        if let Some(place) =
            writes.keys().find(|&&at| !writers.contains_key(&at) && found(at) != input.byte(at))
        {
            return Err(format!("{place:x?} is written"));
        }
        let mut chunks: BTreeMap<_, Vec<(usize, u8)>> = BTreeMap::new();
        for (&place, &(index, position)) in &writers {
            chunks.entry((index, position / 8)).or_default().push((position, found(place)));
        }
        let mut worst = Match::Equal;
        for ((index, _), found) in chunks {
            let bytes = &self.outputs[index].bytes;
            let is_right = |&(position, value): &(usize, u8)| {
                (run.get(bytes[position][0]) ^ u64::from(value)) & !run.get(bytes[position][1]) == 0
            };
            if found.iter().all(is_right) {
                continue;
            }
            let inexact = self.usual.inexact.iter().find(|(condition, _)| run.holds(*condition));
            worst = match (self.some_choice_gives(input, ids, index, &found), inexact) {
                (true, _) => Match::ByChoice,
                (false, Some((_, cause))) => return Ok(Match::Inexact(cause)),
                (false, None) => {
                    let expected = found.iter().map(|&(at, _)| run.get(bytes[at][0]));
                    return Err(format!(
                        "output {index} has (position, byte) {found:x?}; expected {:x?}",
                        Vec::from_iter(expected)
                    ));
                }
            };
        }
        Ok(worst)
    }

    /// Climbs towards choices under which an output has these bytes.
    fn some_choice_gives(
        &self,
        input: &Input,
        ids: [u32; 3],
        output: usize,
        found: &[(usize, u8)],
    ) -> bool {
        let open = self.open.get_or_init(|| {
            let mut choices = Choices { open: true, ..Choices::default() };
            let behaviour = ldsmith_ir::run(self.module, self.function, &self.inputs, &mut choices);
            behaviour.map_or(Vec::new(), |behaviour| outputs(&behaviour))
        });
        let wanted = |&(position, value): &(usize, u8)| {
            let &[bits, free] = open.get(output)?.bytes.get(position)?;
            Some((bits ^ bits.like(value.into())) & !free)
        };
        let Some(errors) = found.iter().map(wanted).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let tape = Tape::new(errors.iter().copied());
        let is_choice = |node: &&Term<'t>| node.name().is_some() && !self.roles.contains_key(node);
        let choices: Vec<_> = tape.nodes().iter().filter(is_choice).copied().collect();
        let (mut rng, mut best) = (Rng::with_seed(0), (usize::MAX, FxHashMap::default()));
        for _ in 0..if choices.is_empty() { 0 } else { TRIES } {
            let mut setting = best.1.clone();
            for _ in 0..rng.u32(1..=3) {
                setting.insert(choices[rng.usize(..choices.len())], rng.u64(..8));
            }
            let run = self
                .evaluate(&tape, input, ids, |choice| setting.get(&choice).copied().unwrap_or(0));
            match errors.iter().filter(|&&error| run.get(error) != 0).count() {
                0 => return true,
                wrong if wrong <= best.0 || rng.u32(..64) == 0 => best = (wrong, setting),
                _ => {}
            }
        }
        false
    }
}
