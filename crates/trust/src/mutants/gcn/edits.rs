//! The ways in which correct GCN code is broken.

use crate::mutants::weighted;
use crate::numbers::pick;
use fastrand::Rng;
use ldsmith_gcn::alu::{Row, Trait, rows};
use ldsmith_gcn::opcode::Opcode;
use ldsmith_gcn::syntax::{File, Instruction, Register, Value, special};
use ldsmith_gcn::{Code, Statement, Target};
use regex::Regex;
use std::sync::LazyLock;

/// New text for some lines of the listing.
pub type Changes = Vec<(usize, String)>;

/// An edit at one statement. `None` if it does not apply there.
type Edit = fn(&mut Site<'_>) -> Option<Changes>;

/// Each kind with its weight.
const EDITS: [(&str, usize, Edit); 11] = [
    ("opcode", 4, opcode),
    ("register", 4, register),
    ("operand order", 1, operand_order),
    ("offset or constant", 4, number),
    ("modifier", 3, modifier),
    ("wait", 3, wait),
    ("M0", 2, m0),
    ("order", 4, order),
    ("deletion", 2, |site| site.replace("")),
    ("v_readfirstlane", 2, first_lane),
    ("EXEC", 1, exec),
];

/// Parts of mnemonics that stand for each other, outside the ALU table.
const SIBLINGS: [&[&str]; 17] = [
    &["ubyte", "sbyte", "ushort", "sshort", "dword"],
    &["_byte", "_short", "_dword"],
    &["_u8", "_i8", "_u16", "_i16", "_b32"],
    &["_b8", "_b16", "_b32"],
    &["_d16_hi", "_d16", ""],
    &["2st64_", "2_"],
    &["2addr_stride64_", "2addr_"],
    &["read2_b32", "read_b64"],
    &["load_2addr_b32", "load_b64"],
    &["execz", "execnz", "vccz", "scc0"],
    &["scc0", "scc1"],
    &["vccz", "vccnz"],
    &["_and_", "_or_", "_xor_"],
    &["_add", "_sub", "_inc", "_dec"],
    &["min", "max"],
    &["movrels", "movreld"],
    &["loadcnt", "storecnt", "dscnt", "kmcnt"],
];

const MODIFIERS: [&str; 12] = [
    "clamp",
    "mul:2",
    "div:2",
    "offset:4",
    "offset:1",
    "offset0:1",
    "offset1:1",
    "glc",
    "op_sel:[1,0]",
    "op_sel:[0,0,0,1]",
    "op_sel_hi:[0,1]",
    "neg_lo:[1,0]",
];

struct Site<'a> {
    rng: &'a mut Rng,
    target: &'a Target,
    all: &'a [Statement],
    at: usize,
}

/// A random edit, and its kind.
pub fn draw(rng: &mut Rng, code: &Code, target: &Target) -> Option<(&'static str, Changes)> {
    let (kind, edit) = weighted(rng, &EDITS);
    let all = &code.statements[..];
    let mut places = Vec::from_iter(0..all.len().saturating_sub(1));
    rng.shuffle(&mut places);
    places.retain(|&at| !matches!(all[at].decoded.opcode, Opcode::Hint));
    Some((kind, places.into_iter().find_map(|at| edit(&mut Site { rng, target, all, at }))?))
}

impl<'a> Site<'a> {
    fn here(&self) -> &'a Statement {
        &self.all[self.at]
    }

    fn replace(&self, text: impl ToString) -> Option<Changes> {
        Some(vec![(self.here().line, text.to_string())])
    }

    /// Changes the instruction, or one half of a pair.
    fn change(
        &mut self,
        change: impl FnOnce(&mut Rng, &mut Instruction) -> Option<()>,
    ) -> Option<Changes> {
        let mut instruction = self.here().instruction.clone();
        match &mut instruction.dual {
            Some(second) if self.rng.bool() => change(self.rng, second)?,
            _ => change(self.rng, &mut instruction)?,
        }
        self.replace(Some(instruction).filter(|new| *new != self.here().instruction)?)
    }

    fn registers(&self) -> impl Iterator<Item = Register> + use<'a> {
        self.all
            .iter()
            .flat_map(|statement| statement.decoded.reads.iter().chain(&statement.decoded.writes))
            .copied()
    }
}

fn opcode(site: &mut Site<'_>) -> Option<Changes> {
    let (target, opcode) = (site.target, &site.here().decoded.opcode);
    let shape = |row: &Row| {
        let widths = Vec::from_iter(
            row.sources.iter().chain([&row.result]).map(|ty| ty.width().div_ceil(32)),
        );
        (
            row.vector,
            widths,
            [Trait::Compare, Trait::Accumulates, Trait::Packed].map(|it| row.is(it)),
        )
    };
    site.change(|rng, instruction| {
        let (old, new) = match opcode {
            Opcode::Alu(op) => {
                let own = op.row.mnemonic(target)?;
                let alike = rows().iter().filter(|row| shape(row) == shape(op.row));
                let mut names = Vec::from_iter(alike.filter_map(|row| row.mnemonic(target)));
                // A name that differs in few letters is the likeliest mistake, and the hardest to see.
                rng.shuffle(&mut names);
                names.retain(|name| *name != own);
                names
                    .sort_by_key(|name| name.split('_').filter(|part| !own.contains(part)).count());
                (own, rng.choice(names.into_iter().take(8))?)
            }
            _ => {
                let groups =
                    SIBLINGS.iter().flat_map(|group| group.iter().map(move |part| (*part, *group)));
                let present = groups
                    .filter(|(part, _)| !part.is_empty() && instruction.mnemonic.contains(part));
                let (old, group) = rng.choice(Vec::from_iter(present))?;
                (old, pick(rng, group))
            }
        };
        instruction.mnemonic = instruction.mnemonic.replacen(old, new, 1);
        Some(())
    })
}

fn register(site: &mut Site<'_>) -> Option<Changes> {
    let used = site.registers();
    site.change(|rng, instruction| {
        let operand = rng.choice(&mut instruction.operands)?;
        let old = operand.register()?;
        let alike = used.filter(|new| {
            (new.file, new.count) == (old.file, old.count) && new.first != special::SCC
        });
        operand.value = Value::Register(match old.half {
            Some(high) if rng.bool() => Register { half: Some(!high), ..old },
            half => Register { half, ..rng.choice(Vec::from_iter(alike))? },
        });
        Some(())
    })
}

fn operand_order(site: &mut Site<'_>) -> Option<Changes> {
    site.change(|rng, instruction| {
        let second = rng.choice(2..instruction.operands.len())?;
        instruction.operands.swap(second - 1, second);
        Some(())
    })
}

fn nudged(rng: &mut Rng, value: i64) -> i64 {
    let bit = 1 << rng.u32(..32);
    pick(
        rng,
        &[value + 1, value - 1, value + 4, value - 4, value * 2, value / 2, -value, value ^ bit, 0],
    )
}

/// Changes one of the numbers in a modifier such as `offset:16`, `vmcnt(1)` or `src0_sel:BYTE_2`.
fn with_other_number(rng: &mut Rng, text: &str, other: fn(&mut Rng, i64) -> i64) -> Option<String> {
    static NUMBER: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[:(\[,_](-?\d+)\b").unwrap());
    let found = rng.choice(Vec::from_iter(NUMBER.captures_iter(text)))?.get(1)?;
    let new = other(rng, found.as_str().parse().ok()?);
    Some(format!("{}{new}{}", &text[..found.start()], &text[found.end()..]))
}

fn number(site: &mut Site<'_>) -> Option<Changes> {
    site.here().decoded.counts().then_some(())?;
    site.change(|rng, instruction| {
        let offsets = instruction.modifiers.iter_mut().filter(|text| text.starts_with("offset"));
        if let Some(offset) = rng.choice(Vec::from_iter(offsets)) {
            *offset = with_other_number(rng, offset, nudged)?;
            return Some(());
        }
        match &mut rng.choice(&mut instruction.operands)?.value {
            Value::Integer(value) => {
                *value = nudged(rng, i32::try_from(*value).unwrap_or(*value as i32).into())
            }
            Value::Float(value) => *value = pick(rng, &[-*value, 0.5, 1.0, 2.0, 0.0]),
            _ => return None,
        }
        Some(())
    })
}

fn modifier(site: &mut Site<'_>) -> Option<Changes> {
    let target = site.target;
    site.here().decoded.counts().then_some(())?;
    site.change(|rng, instruction| {
        let chosen = rng.choice(0..instruction.modifiers.len());
        match (rng.u32(..5), chosen) {
            (0, Some(chosen)) => drop(instruction.modifiers.remove(chosen)),
            (1 | 2, Some(chosen)) => {
                let text = &mut instruction.modifiers[chosen];
                let unused = format!("UNUSED_{}", pick(rng, &["SEXT", "PRESERVE"]));
                let selected = with_other_number(rng, text, |_, value| value ^ 1);
                *text = selected
                    .unwrap_or(text.replace("UNUSED_PAD", &unused).replace("DWORD", "WORD_0"));
            }
            (3, _) => {
                let operand = rng.choice(instruction.operands.get_mut(1..)?)?;
                *rng.choice([
                    &mut operand.negate,
                    &mut operand.absolute,
                    &mut operand.sign_extend,
                ])? ^= true;
                instruction.mnemonic = instruction.mnemonic.replace("_e32", "_e64");
            }
            _ => {
                instruction.modifiers.push(pick(rng, &MODIFIERS).into());
                instruction.mnemonic = instruction.mnemonic.replace("_e32", "_e64");
            }
        }
        ldsmith_gcn::opcode::decode(instruction, target).ok().map(drop)
    })
}

fn wait(site: &mut Site<'_>) -> Option<Changes> {
    matches!(site.here().decoded.opcode, Opcode::Wait(_)).then_some(())?;
    if site.rng.u32(..3) == 0 {
        return site.replace("");
    }
    site.change(|rng, instruction| {
        match (instruction.operands.last_mut(), rng.choice(&mut instruction.modifiers)) {
            (Some(operand), _) => {
                let Value::Integer(count) = &mut operand.value else { return None };
                *count += pick(rng, &[1, 1, 2, 256]);
            }
            (None, field) => {
                let field = field?;
                *field = with_other_number(rng, field, |rng, count| count + rng.i64(1..=2))?;
            }
        }
        Some(())
    })
}

fn m0(site: &mut Site<'_>) -> Option<Changes> {
    site.here().decoded.writes.contains(&Register::scalar(special::M0, 1)).then_some(())?;
    let limit = pick(site.rng, &[0, 1, 0x100, 0x4000, 0x7fff, 0x8000, 0xffff, 0x10000]);
    let text = pick(site.rng, &[String::new(), format!("s_mov_b32 m0, {limit}")]);
    site.replace(text)
}

/// Moves an instruction up or down, past a few others.
fn order(site: &mut Site<'_>) -> Option<Changes> {
    let distance = pick(site.rng, &[-1, -1, -2, -3, -6, 1, 2, 4, 9]);
    let other = site.all[..site.all.len() - 1].get(site.at.checked_add_signed(distance)?)?;
    let [moved, stays] = [site.here(), other].map(|statement| &statement.instruction);
    let both = if distance < 0 { format!("{moved}\n{stays}") } else { format!("{stays}\n{moved}") };
    Some(vec![(site.here().line, String::new()), (other.line, both)])
}

/// Gives every lane the first one's value of a VGPR that is about to be read.
fn first_lane(site: &mut Site<'_>) -> Option<Changes> {
    let here = site.here();
    let vectors = here.decoded.reads.iter().filter(|read| read.file == File::Vector);
    let vector = site.rng.choice(Vec::from_iter(vectors.flat_map(|read| read.numbers())))?;
    let later = site.all[site.at..].iter().flat_map(|statement| &statement.decoded.reads);
    let is_free =
        |number: &u16| !later.clone().any(|read| read.overlaps(Register::scalar(*number, 1)));
    let scalars =
        site.registers().filter(|used| used.file == File::Scalar && used.first < special::VCC);
    let scalar = scalars.flat_map(Register::numbers).find(is_free)?;
    let (vector, pause) = (Register::vector(vector, 1), "s_nop 7");
    site.replace(format!(
        "{pause}\nv_readfirstlane_b32 s{scalar}, {vector}\n{pause}\nv_mov_b32 {vector}, s{scalar}\n{pause}\n{}",
        here.instruction
    ))
}

/// Wakes the inactive lanes, or puts some to sleep.
fn exec(site: &mut Site<'_>) -> Option<Changes> {
    let size = site.target.wave_size();
    let exec = Register::scalar(special::EXEC, size as u16 / 32);
    let changes = [
        format!("s_mov_b{size} {exec}, -1"),
        format!("s_bitset1_b{size} {exec}, 7"),
        format!("s_bitset0_b{size} {exec}, {}", size - 1),
    ];
    let change = pick(site.rng, &changes);
    site.replace(format!("{change}\ns_nop 7\n{}", site.here().instruction))
}
