//! Compares what LDS, global and flat instructions load, store and return.

use super::snippet::{Snippet, Start, registers};
use super::{Comparison, Ended, OPEN};
use crate::numbers;
use crate::pseudocode::{Effects, Format, Interpreter};
use ldsmith_gcn::opcode::{Opcode, decode};
use ldsmith_gcn::syntax::Instruction;
use ldsmith_term::{Arena, Terms};

/// How many settings of the offsets each opcode is tried with.
const FORMS: u32 = 8;

/// The first registers of the two data operands and of the result. The address is in v0.
const DATA: [u16; 2] = [4, 8];
const RESULT: u16 = 12;

/// Four registers as one number.
fn wide(pairs: &[u64], first: u16) -> u128 {
    u128::from(pairs[usize::from(first / 2)]) | u128::from(pairs[usize::from(first / 2 + 1)]) << 64
}

const SELECTED: &str =
    "differs: on NaNs and zeros, the manual's selection rules replace its pseudocode";

/// What a float atomic's minimum or maximum stores, where a plain comparison cannot order the two.
fn selected_by_text(name: &str, old: u128, data: u128) -> Option<u128> {
    let width = name.rsplit_once("_f")?.1.parse().ok().filter(|_| !name.contains("_num_"))?;
    let is_max = [("_min_", false), ("_max_", true)].iter().find(|it| name.contains(it.0))?.1;
    let format = Format::of(width);
    let both @ [old, data] = [old, data].map(|bits| format.number(bits));
    let signalling = both.iter().find(|it| it.is_nan() && it.bits & format.quiet_bit() == 0);
    Some(match signalling {
        Some(nan) => nan.bits | format.quiet_bit(),
        None if old.is_nan() => data.bits,
        None if data.is_nan() => old.bits,
        None if old.real() != 0.0 || data.real() != 0.0 => return None,
        None if is_max => old.bits & data.bits,
        None => old.bits | data.bits,
    })
}

impl Comparison<'_> {
    /// Every list of operands that the decoder takes, and whether it has a result.
    fn shapes(&self, name: &str) -> Vec<(String, bool)> {
        let address = registers(true, 0, if name.starts_with("ds_") { 1 } else { 2 });
        let mut shapes = Vec::new();
        for (result, data, count) in (0..75).map(|all| (all % 5, all / 5 % 5, all / 25)) {
            let mut operands =
                Vec::from_iter((result > 0).then(|| registers(true, RESULT, result)));
            operands.push(address);
            operands
                .extend(DATA[..count as usize].iter().map(|&first| registers(true, first, data)));
            if (data == 0) != (count == 0) {
                continue;
            }
            let list = Vec::from_iter(operands.iter().map(ToString::to_string)).join(", ");
            let text =
                format!("{name} {list}{}", if name.starts_with("global_") { ", off" } else { "" });
            if let Ok(Opcode::Memory(op)) =
                decode(&Instruction::parse(&text), self.target).map(|d| d.opcode)
                && op.vector_address == Some(address)
            {
                shapes.push((text, result > 0));
            }
        }
        shapes
    }

    pub(super) fn memory(&mut self, name: &str) -> Result<(), Ended> {
        let mut shapes = self.shapes(name);
        shapes.retain(|_| self.manual.routines[name].text.contains("MEM["));
        if shapes.is_empty() {
            return Err(Ended::NotModelled);
        }
        (0..FORMS as usize).try_for_each(|form| {
            let (text, returns) = &shapes[form % shapes.len()];
            self.memory_form(name, text, *returns)
        })
    }

    fn memory_form(&mut self, name: &str, text: &str, returns: bool) -> Result<(), Ended> {
        let pseudocode = &self.manual.routines[name].text;
        let local = name.starts_with("ds_");
        let offset = numbers::integer(self.rng, if local { 16 } else { 11 });
        let (low, high) = (offset & 255, offset >> 8);
        let code = match pseudocode.contains("OFFSET1.u32 *") {
            true => format!("{text} offset0:{low} offset1:{high}"),
            false => format!("{text} offset:{offset}"),
        };
        let (watched, arena) =
            ([RESULT, RESULT + 2].map(|first| registers(true, first, 2)), Arena::new());
        // With ECC a 16-bit load clears the other half, of which the pseudocode knows nothing.
        let target = ldsmith_gcn::Target::new("amdgcn--", self.target.processor, "-sramecc")
            .expect("a processor");
        let snippet = Snippet::new(Terms::new(&arena), &target, true, &code, &watched)
            .map_err(|stop| Ended::Fault(format!("{code}: {stop:?}")))?;
        for _ in 0..self.cases.div_ceil(FORMS) {
            let mut pairs = [(); _].map(|()| numbers::word(self.rng));
            // CDNA's pseudocode reads only the low word of a global address.
            let bits = if local {
                16
            } else if pseudocode.contains("ADDR.b32") {
                31
            } else {
                47
            };
            pairs[0] = self.rng.u64(..1 << bits) & !15;
            let (seed, address) = (self.rng.u64(..), pairs[0] + offset);
            // Atomics compare memory with their operands, which so have to be near it.
            let near =
                numbers::pick(self.rng, &[pairs[2], pairs[2] >> 32, pairs[3], pairs[4], seed]);
            let near = near.wrapping_add_signed(self.rng.i64(-1..=1)).to_le_bytes();
            let memory = |at: u64| {
                let byte = near.get(at.wrapping_sub(address) as usize);
                byte.copied().unwrap_or_else(|| numbers::byte_at(seed, at))
            };
            let mut interpreter = Interpreter::new(self.manual, &memory);
            // Where the pseudocode names no offset, its address includes it.
            let base =
                if pseudocode.to_lowercase().contains("offset") { pairs[0] } else { address };
            for name in ["ADDR", "vgpr_a", "v_addr"] {
                interpreter.set(name, base, if local { 32 } else { 64 });
            }
            let fields =
                [("OFFSET", offset), ("offset", offset), ("OFFSET0", low), ("OFFSET1", high)];
            for (name, value) in
                fields.into_iter().chain([("SADDR", 0), ("s_saddr", 0), ("flat_scratch", 0)])
            {
                interpreter.set(name, value, 32);
            }
            let result = if pseudocode.contains("RETURN_DATA") { "RETURN_DATA" } else { "VDATA" };
            for (name, first) in [("DATA", DATA[0]), ("DATA2", DATA[1]), ("VDATA", DATA[0])] {
                interpreter.set(name, wide(&pairs, first), 128);
            }
            if returns {
                interpreter.set(result, wide(&pairs, RESULT), 128);
            }
            interpreter.run(name)?;
            let expected = if returns { interpreter.get(result) } else { wide(&pairs, RESULT) };
            let ours = snippet.evaluate(&Start { pairs, vcc: 0, scc: false }, &memory);
            let found = wide(&[ours.registers[0].0, ours.registers[1].0], 0);
            let Effects { mut stored, open_nan, .. } = interpreter.effects;
            let is_nan = |format: Format| {
                let bits =
                    ours.stored.values().rev().fold(0, |high, &byte| high << 8 | u128::from(byte));
                format.number(bits).is_nan()
            };
            if ours.stores_open || open_nan.is_some_and(is_nan) {
                stored
                    .iter_mut()
                    .zip(ours.stored.values())
                    .for_each(|((_, their), our)| *their = *our);
            }
            let old = (0..8).rev().fold(0, |high, at| high << 8 | u128::from(memory(address + at)));
            if let Some(selected) = selected_by_text(name, old, pairs[2].into())
                && !ours.stores_open
            {
                stored.values_mut().zip(selected.to_le_bytes()).for_each(|(byte, own)| *byte = own);
                self.findings.list(SELECTED, name);
            }
            if ours.stores_open {
                self.findings.list(OPEN, name);
            }
            let (ours, theirs) = ((found, ours.stored), (expected, stored));
            self.findings.count("operand sets");
            if ours != theirs {
                return Err(Ended::Fault(format!(
                    "`{code}` on {pairs:x?} gives {ours:x?}, not {theirs:x?}"
                )));
            }
        }
        Ok(())
    }
}
