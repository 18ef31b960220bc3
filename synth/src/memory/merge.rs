//! Puts one access in place of several, with the code that moves each byte to where it belongs.

use super::shapes::{Change, Member, bytes};
use crate::code::access::Access;
use crate::code::frame::Frame;
use crate::code::sequence::{Placed, Sequence, Value};
use crate::code::step::Step;
use ldsmith_gcn::Target;
use ldsmith_gcn::syntax::{File, Instruction};
use ldsmith_target::Architecture::*;
use rustc_hash::FxHashMap;

/// A byte of a value, by its position.
type Byte = (Value, u32);

struct Merging<'a> {
    sequence: Sequence,
    target: &'a Target,
    /// Whole words are copied, where they cannot stay in their registers.
    copies: bool,
    /// The values that now stand for others.
    renamed: FxHashMap<Value, Value>,
    /// Each base with what was added to it, and the sum.
    rebased: FxHashMap<(Value, i64), Value>,
}

/// Where each byte of an access lies in these registers, by its offset in memory.
fn layout<'a>(access: &'a Access, words: &'a [Value]) -> impl Iterator<Item = (i64, Byte)> + 'a {
    let first = if access.half == Some(true) { 2 } else { 0 };
    bytes(access).zip(first..).map(|(offset, at)| (offset, (words[at as usize / 4], at % 4)))
}

impl Merging<'_> {
    /// Adds an instruction, whose text has placeholders for the values that it reads.
    fn emit(&mut self, text: &str, reads: &[Value]) -> Option<Value> {
        let step = Step::unplaced(Instruction::parse(text), self.target)?;
        let writes: Vec<_> = step.writes.iter().map(|_| self.sequence.fresh()).collect();
        Some(self.sequence.steps.push_mut(Placed::new(step, reads.into(), writes)).writes[0])
    }

    fn field(&mut self, file: File, (word, at): Byte, count: u32, signed: bool) -> Option<Value> {
        let (letter, start, width) = (if signed { 'i' } else { 'u' }, 8 * at, 8 * count);
        let text = match file {
            File::Vector => format!("v_bfe_{letter}32 v0, v1, {start}, {width}"),
            File::Scalar => format!("s_bfe_{letter}32 s0, s1, {}", start | width << 16),
        };
        self.emit(&text, &[word])
    }

    /// A word of these bytes, the lowest first, and above them their sign or zero.
    fn gather(&mut self, file: File, bytes: &[Byte], signed: bool) -> Option<Value> {
        let runs: Vec<_> = bytes.chunk_by(|low, high| *high == (low.0, low.1 + 1)).collect();
        if let [run] = runs[..] {
            return match (run.len(), file) {
                (4, _) if !self.copies => Some(run[0].0),
                (4, File::Vector) => self.emit("v_mov_b32_e32 v0, v1", &[run[0].0]),
                (4, File::Scalar) => self.emit("s_mov_b32 s0, s1", &[run[0].0]),
                (count, _) => self.field(file, run[0], count as u32, signed),
            };
        }
        (file == File::Vector).then_some(())?;
        let (mut word, mut at) = (self.field(file, runs[0][0], runs[0].len() as u32, false)?, 0);
        for (below, run) in runs.iter().zip(&runs[1..]) {
            at += below.len();
            let is_top = at + run.len() == bytes.len();
            let part = self.field(file, run[0], run.len() as u32, signed && is_top)?;
            let part = self.emit(&format!("v_lshlrev_b32_e32 v0, {}, v1", 8 * at), &[part])?;
            word = self.emit("v_or_b32_e32 v0, v1, v2", &[word, part])?;
        }
        Some(word)
    }

    /// Adds the merged access, and gives what it loads.
    fn access(&mut self, change: &Change, data: Vec<Value>) -> Option<Vec<Value>> {
        let mut access = Access { data, ..change.merged.clone() };
        if change.rebase != 0 {
            let key = (access.base.vector[0], change.rebase);
            if !self.rebased.contains_key(&key) {
                let add = match self.target.architecture() {
                    // The offset of an access is not checked there as its base is.
                    Gfx6 => return None,
                    Gfx7 => "v_add_i32_e32 v0, vcc,",
                    Gfx8 => "v_add_u32_e32 v0, vcc,",
                    Gfx9 | Cdna1 | Cdna2 | Cdna3 | Cdna4 => "v_add_u32_e32 v0,",
                    Gfx10_1 | Gfx10_3 | Gfx11 | Gfx11_5 | Gfx12 => "v_add_nc_u32_e32 v0,",
                };
                let sum = self.emit(&format!("{add} {}, v1", change.rebase), &[key.0])?;
                self.rebased.insert(key, sum);
            }
            access.base.vector[0] = self.rebased[&key];
            access.offsets.iter_mut().for_each(|offset| *offset -= change.rebase);
        }
        let (step, reads) = access.step(self.target)?;
        let count = if access.is_store { 0 } else { access.words() };
        let writes: Vec<_> = (0..count).map(|_| self.sequence.fresh()).collect();
        self.sequence.steps.push(Placed::new(step, reads, writes.clone()));
        Some(writes)
    }

    fn store(&mut self, change: &Change) -> Option<()> {
        // Of two stores to a byte, the later one stays.
        let stored = change.members.iter().flat_map(|each| layout(&each.access, &each.access.data));
        let stored: FxHashMap<_, _> = stored.collect();
        let bytes = bytes(&change.merged).map(|offset| stored.get(&offset).copied());
        let bytes: Vec<_> = bytes.collect::<Option<_>>()?;
        let words = bytes.chunks(4).map(|word| self.gather(File::Vector, word, false));
        let words = words.collect::<Option<_>>()?;
        self.access(change, words).map(drop)
    }

    /// Gives a member's results their values from the merged load's.
    fn take(
        &mut self,
        member: &Member,
        results: &[Value],
        loaded: &FxHashMap<i64, Byte>,
    ) -> Option<()> {
        let Access { base, half, signed, data, .. } = &member.access;
        let own = bytes(&member.access).map(|offset| loaded.get(&offset).copied());
        let own: Vec<_> = own.collect::<Option<_>>()?;
        for (bytes, &result) in own.chunks(4).zip(results) {
            let mut word = self.gather(base.file(), bytes, *signed)?;
            if let (Some(high), &[old]) = (half, &data[..]) {
                let halves = if *high { [(old, 0), (word, 0)] } else { [(word, 0), (old, 2)] };
                let bytes = halves.map(|(value, at)| [(value, at), (value, at + 1)]);
                word = self.gather(File::Vector, bytes.as_flattened(), false)?;
            }
            self.renamed.insert(result, word);
        }
        Some(())
    }

    fn run(mut self, steps: &[Placed], changes: &[Change]) -> Option<Sequence> {
        let members = changes.iter().enumerate().flat_map(|(number, change)| {
            change.members.iter().enumerate().map(move |(at, each)| (each.step, (number, at)))
        });
        let members: FxHashMap<_, _> = members.collect();
        let mut loaded = vec![FxHashMap::default(); changes.len()];
        for (index, placed) in steps.iter().enumerate() {
            let Some(&(number, at)) = members.get(&index) else {
                self.sequence.steps.push(placed.clone());
                continue;
            };
            // A load takes the place of the first member, and a store that of the last.
            let change = &changes[number];
            if !change.merged.is_store {
                if at == 0 {
                    let words = self.access(change, Vec::new())?;
                    loaded[number].extend(layout(&change.merged, &words));
                }
                self.take(&change.members[at], &placed.writes, &loaded[number])?;
            } else if at + 1 == change.members.len() {
                self.store(change)?;
            }
        }
        for value in self.sequence.steps.iter_mut().flat_map(|placed| &mut placed.reads) {
            *value = self.renamed.get(value).copied().unwrap_or(*value);
        }
        Some(self.sequence)
    }
}

/// `None` if an access has no encoding, or the registers do not suffice.
pub fn apply(sequence: &Sequence, changes: &[Change], frame: &Frame) -> Option<Sequence> {
    // Copies of scalar tuples would cost more than the load that is saved.
    let may_copy = changes.iter().any(|change| !change.merged.base.is_scalar());
    [false, true].into_iter().take(1 + usize::from(may_copy)).find_map(|copies| {
        let empty = Sequence {
            steps: Vec::new(),
            entry: sequence.entry.clone(),
            apart: Vec::new(),
            ..*sequence
        };
        let (target, (renamed, rebased)) = (&frame.target, Default::default());
        let merging = Merging { sequence: empty, target, copies, renamed, rebased };
        merging.run(&sequence.steps, changes).filter(|merged| frame.fits(merged))
    })
}
