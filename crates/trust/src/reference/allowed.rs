//! Whether the IR allows what some other run of the kernel wrote.

use super::{Input, Place, Reference, Writes};
use fastrand::Rng;
use ldsmith_ir::{Byte, Choices};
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

impl<'t> Reference<'_, 't> {
    /// An error names a byte that is wrong.
    pub fn allows(&self, input: &Input, ids: [u32; 3], writes: &Writes) -> Result<Match, String> {
        let run = self.run(input, ids);
        // For each byte, the access that writes it last and its position there.
        let mut writers: BTreeMap<Place, (usize, usize)> = BTreeMap::new();
        for (index, bytes) in self.accesses(&run) {
            let access = &self.usual.accesses[index];
            let places = bytes.map(|address| (access.space, address));
            writers.extend(places.zip((0..access.bytes.len()).map(|position| (index, position))));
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
            let bytes = &self.usual.accesses[index].bytes;
            let is_right = |&(position, value): &(usize, u8)| {
                (run.get(bytes[position].bits) ^ u64::from(value))
                    & !run.get(bytes[position].free())
                    == 0
            };
            if found.iter().all(is_right) {
                continue;
            }
            let inexact = self.usual.inexact.iter().find(|(condition, _)| run.holds(*condition));
            worst = match (self.some_choice_gives(input, ids, index, &found), inexact) {
                (true, _) => Match::ByChoice,
                (false, Some((_, cause))) => return Ok(Match::Inexact(cause)),
                (false, None) => {
                    let expected = found.iter().map(|&(at, _)| run.get(bytes[at].bits));
                    return Err(format!(
                        "access {index} writes (position, byte) {found:x?}; expected {:x?}",
                        Vec::from_iter(expected)
                    ));
                }
            };
        }
        Ok(worst)
    }

    /// Climbs towards choices under which an access writes these bytes.
    fn some_choice_gives(
        &self,
        input: &Input,
        ids: [u32; 3],
        access: usize,
        found: &[(usize, u8)],
    ) -> bool {
        let open = self.open.get_or_init(|| {
            let mut choices = Choices { open: true, ..Choices::default() };
            ldsmith_ir::execute(self.module, self.function, &self.inputs, &mut choices).ok()
        });
        let Some(access) = open.as_ref().and_then(|open| open.accesses.get(access)) else {
            return false;
        };
        let wanted = |&(position, value): &(usize, u8)| {
            let byte: &Byte<'t> = access.bytes.get(position)?;
            Some((byte.bits ^ byte.bits.like(value.into())) & !byte.free())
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
