//! Compares ALU instructions.

use super::differences::Difference;
use super::snippet::{Snippet, Start, lane, registers};
use super::{Comparison, Ended, OPEN};
use crate::numbers;
use crate::pseudocode::{Format, Interpreter};
use ldsmith_gcn::alu::{Row, Trait, Type};
use ldsmith_gcn::syntax::{Register, special};
use ldsmith_term::{Arena, Terms, mask};

/// How many settings of the modifiers and modes each opcode is tried with.
const FORMS: u32 = 16;

/// The destination's pair among the registers; the sources have the first three.
const RESULT: usize = 4;

/// One instruction, with what its encoding tells the pseudocode.
struct Form {
    code: String,
    watched: Vec<Register>,
    fields: Vec<(&'static str, u64)>,
    ieee: bool,
}

impl Form {
    fn destination(&self, start: &Start) -> u64 {
        start.pairs[RESULT] & mask(32 * u32::from(self.watched[0].count))
    }
}

fn bit_list(bits: u64, count: usize) -> String {
    format!("{:?}", Vec::from_iter((0..count).map(|bit| bits >> bit & 1))).replace(' ', "")
}

/// Takes the pseudocode's NaN for ours, wherever both have a NaN and ours is quiet.
fn with_our_nans(theirs: u64, ours: u64, format: Format) -> u64 {
    (0..64).step_by(format.width as usize).fold(theirs, |theirs, low| {
        let [their, our] = [theirs, ours].map(|bits| format.number((bits >> low).into()));
        let alike = their.is_nan() && our.is_nan() && our.bits & format.quiet_bit() != 0;
        if alike { theirs ^ (theirs ^ ours) & mask(format.width) << low } else { theirs }
    })
}

impl Comparison<'_> {
    fn form(&mut self, row: &Row, name: &str) -> Form {
        let dwords = |ty: Type| (ty.width() << u32::from(row.is(Trait::Packed))).div_ceil(32);
        let result = registers(row.vector, 2 * RESULT as u16, dwords(row.result));
        let vcc = Register::scalar(special::VCC, self.target.wave_size() as u16 / 32);
        let narrows = row.is(Trait::WritesExec);
        let names_vcc = row.vector && !(narrows && self.target.cmpx_writes_only_exec());
        let mut operands = Vec::from_iter((!row.is(Trait::Compare)).then(|| result.to_string()));
        operands.extend((row.is(Trait::WritesFlag) && names_vcc).then(|| vcc.to_string()));
        let count = row.sources.len() - usize::from(row.is(Trait::Accumulates));
        for (first, &ty) in (0..).step_by(2).zip(&row.sources[..count]) {
            operands.push(registers(row.vector, first, dwords(ty)).to_string());
        }
        operands.extend((row.is(Trait::ReadsFlag) && row.vector).then(|| vcc.to_string()));

        let (mut fields, mut modifiers) = (Vec::new(), String::new());
        let [first, second] = [(); 2].map(|()| self.rng.u64(..256));
        if row.is(Trait::Immediate16) {
            let immediate = numbers::integer(self.rng, 16);
            *operands.last_mut().expect("an operand") = immediate.to_string();
            fields.extend([("SIMM16", immediate), (["S0", "S1"][count - 1], immediate)]);
        } else if row.is(Trait::Mixed) {
            modifiers = format!("op_sel:{} op_sel_hi:{}", bit_list(first, 3), bit_list(second, 3));
            fields.extend([("OPSEL", first), ("OPSEL_HI", second)]);
        } else if name.contains("_iu") {
            modifiers = format!("neg_lo:{}", bit_list(first & 3, 3));
            fields.push(("NEG", first));
        } else if name.contains("bitop3") {
            modifiers = format!("bitop3:{first}");
            fields.extend([
                ("INST.NEG", first),
                ("INST.ABS", first >> 3),
                ("INST.OMOD", first >> 6),
            ]);
        } else if row.is(Trait::Packed) && self.manual.routines[name].text.contains("OPSEL") {
            modifiers = format!("op_sel:{}", bit_list(first, 2));
            fields.push(("OPSEL", first));
        } else if name.contains("_legacy_") && row.result.width() == 16 {
            modifiers = format!("op_sel:{}", bit_list(first & 8, 4));
            fields.push(("OPSEL", first & 8));
        }
        let instruction = format!("{name} {} {modifiers}", operands.join(", "));
        // A lane sees its bit of a mask through a selection, and of EXEC through a move.
        let (code, flag) = match (row.vector, narrows) {
            (false, _) => (instruction, Register::scalar(special::SCC, 1)),
            (true, true) => (
                format!("v_mov_b32 v12, 0\n{instruction}\nv_mov_b32 v12, 1"),
                Register::vector(12, 1),
            ),
            (true, false) => {
                (format!("{instruction}\nv_cndmask_b32 v12, 0, 1, {vcc}"), Register::vector(12, 1))
            }
        };
        Form { code, watched: vec![result, flag], fields, ieee: self.rng.bool() }
    }

    fn start(&mut self, sources: &[Type]) -> Start {
        let mut pairs = [(); _].map(|()| numbers::word(self.rng));
        for (index, ty) in sources.iter().enumerate() {
            pairs[index] = match self.rng.u32(..8) {
                0 | 1 => pairs[index],
                2 => pairs[self.rng.usize(..=index)],
                _ => numbers::elements(self.rng, ty.width(), ty.is_float()),
            };
        }
        Start { pairs, vcc: self.rng.u64(..), scc: self.rng.bool() }
    }

    fn interpreter<'a>(
        &'a self,
        row: &Row,
        name: &str,
        form: &Form,
        start: &Start,
    ) -> Interpreter<'a> {
        let mut interpreter = Interpreter::new(self.manual, &|_| 0);
        let sources = match name.get(name.len() - 6..name.len() - 4) {
            Some("mk") => ["S0", "K", "S1"],
            Some("ak") => ["S0", "S1", "K"],
            _ => ["S0", "S1", "S2"],
        };
        for (source, value) in sources.into_iter().zip(start.pairs) {
            let names = if source == "K" { &["SIMM16", "SIMM32"][..] } else { &[source] };
            names.iter().for_each(|name| interpreter.set(name, value, 64));
        }
        let result = if row.is(Trait::Compare) { start.vcc } else { form.destination(start) };
        let state =
            [("D0", result), ("D1", 0), ("VCC", start.vcc), ("EXEC", u64::MAX), ("OPSEL", 0)];
        state
            .iter()
            .chain(&form.fields)
            .for_each(|&(name, value)| interpreter.set(name, value, 64));
        interpreter.set("SCC", start.scc, 1);
        interpreter.set("WAVE_MODE.IEEE", form.ieee, 1);
        interpreter.set("laneId", lane(self.target), 32);
        interpreter
    }

    /// The destination and the flag as the pseudocode leaves them, each with the bits it speaks of.
    fn expected(
        &self,
        row: &Row,
        name: &str,
        start: &Start,
        ran: &Interpreter<'_>,
    ) -> [(u64, u64); 2] {
        let own_bit = |mask| ran.get(mask) as u64 >> lane(self.target) & 1;
        let flag = match () {
            _ if !row.vector => ran.get("SCC") as u64,
            _ if row.is(Trait::WritesExec) => own_bit("EXEC"),
            _ if row.is(Trait::Compare) => own_bit("D0"),
            _ if self.manual.routines[name].text.contains("D1.") => ran.get("D1") as u64,
            _ => own_bit("VCC"),
        };
        let result = if row.is(Trait::Compare) {
            start.pairs[RESULT] & mask(32)
        } else {
            ran.get("D0") as u64
        };
        // Only RDNA's vector unit treats the halves of a register as registers of their own.
        let silent = row.result.width() == 16 && !(row.vector && self.target.keeps_other_half());
        let other_half = 0xffff_ffff & !ran.effects.assigned as u64;
        [(result, if silent { !other_half } else { u64::MAX }), (flag, 1)]
    }

    pub(super) fn alu(&mut self, row: &Row, name: &str) -> Result<(), Ended> {
        for _ in 0..FORMS {
            let (form, arena) = (self.form(row, name), Arena::new());
            let snippet =
                Snippet::new(Terms::new(&arena), self.target, form.ieee, &form.code, &form.watched)
                    .map_err(|stop| Ended::Fault(format!("{}: {stop:?}", form.code)))?;
            for _ in 0..self.cases.div_ceil(FORMS) {
                let start = self.start(&row.sources);
                let ours = snippet.evaluate(&start, &|_| 0).registers;
                let mut interpreter = self.interpreter(row, name, &form, &start);
                interpreter.run(name)?;
                let mut theirs = self.expected(row, name, &start, &interpreter);
                let effects = interpreter.effects;
                if let Some(format) = effects.open_nan {
                    // A conversion's NaN passes through arithmetic in another format.
                    let last =
                        if row.result.is_float() { Format::of(row.result.width()) } else { format };
                    theirs[0].0 = with_our_nans(theirs[0].0, ours[0].0, last);
                }
                let sides = || ours.iter().zip(theirs);
                self.findings.count("operand sets");
                if sides().any(|(&(_, open), (_, stated))| open & stated != 0) {
                    self.findings.list(OPEN, name);
                }
                if sides()
                    .all(|(&(our, open), (their, stated))| (our ^ their) & stated & !open == 0)
                {
                    continue;
                }
                let difference = Difference {
                    row,
                    name,
                    target: self.target,
                    sources: &start.pairs,
                    ours: ours[0].0 & theirs[0].1,
                    theirs: theirs[0].0 & theirs[0].1,
                    met_denormal: effects.met_denormal,
                };
                let Some(reason) = difference.reason().filter(|_| ours[1].0 == theirs[1].0) else {
                    return Err(Ended::Fault(format!(
                        "`{}` with IEEE mode {} on {start:x?} gives {ours:x?}, not {theirs:x?}",
                        form.code, form.ieee
                    )));
                };
                self.findings.list(format!("differs: {reason}"), name);
            }
        }
        Ok(())
    }

    pub(super) fn save_exec(&mut self, name: &str) -> Result<(), Ended> {
        let size = if name.ends_with("32") { 32 } else { 64 };
        let features = format!("+wavefrontsize{size}");
        let target = ldsmith_gcn::Target::new("amdgcn--", self.target.processor, &features)
            .expect("a processor");
        let [exec, source, first, saved] =
            [special::EXEC, 0, 2, 8].map(|first| Register::scalar(first, size as u16 / 32));
        let code = format!("s_mov_b{size} {exec}, {first}\n{name} {saved}, {source}");
        let (watched, arena) = ([saved, exec, Register::scalar(special::SCC, 1)], Arena::new());
        let snippet = Snippet::new(Terms::new(&arena), &target, true, &code, &watched)
            .map_err(|_| Ended::NotModelled)?;
        for _ in 0..self.cases {
            let start = self.start(&[Type::Bits(size); 2]);
            let mut interpreter = Interpreter::new(self.manual, &|_| 0);
            interpreter.set("S0", start.pairs[0], size);
            interpreter.set("EXEC", start.pairs[1], size);
            interpreter.run(name)?;
            let theirs = ["D0", "EXEC", "SCC"].map(|name| interpreter.get(name) as u64);
            let ours = snippet.evaluate(&start, &|_| 0).registers;
            self.findings.count("operand sets");
            if ours.iter().zip(theirs).any(|(&(our, open), their)| (our ^ their) & !open != 0) {
                return Err(Ended::Fault(format!("{start:x?} gives {ours:x?}, not {theirs:x?}")));
            }
        }
        Ok(())
    }
}
