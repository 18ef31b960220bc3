//! Wait counters: which registers still belong to a memory instruction.

use crate::memory::{Action, Family};
use crate::opcode::{Decoded, ExportKind, Opcode};
use crate::syntax::{File, Instruction, Register, Value, parse_integer, special};
use crate::{Result, Target, unsupported};
use ldsmith_target::{Counters, WaitFields};

/// Before gfx12 one counter serves both `Local` and `Scalar`; before gfx10, `Load` and `Store`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counter {
    Load,
    Store,
    Local,
    Scalar,
    Export,
}

impl Counter {
    /// The counter's name, and its greatest value.
    pub fn describe(self, target: &Target) -> (&'static str, u32) {
        let (vector, local) = (target.most_vector_accesses(), target.most_lds_accesses());
        match (self, target.counters()) {
            (Counter::Export, _) => ("expcnt", MOST_EXPORTS),
            (Counter::Load, Counters::Seven) => ("loadcnt", vector),
            (Counter::Store, Counters::Seven) => ("storecnt", vector),
            (Counter::Local, Counters::Seven) => ("dscnt", local),
            (Counter::Scalar, Counters::Seven) => ("kmcnt", 31),
            (Counter::Store, Counters::Four) => ("vscnt", vector),
            (Counter::Load | Counter::Store, _) => ("vmcnt", vector),
            (Counter::Local | Counter::Scalar, _) => ("lgkmcnt", local),
        }
    }

    /// The instruction that waits until the counter is at most `count`.
    pub fn instruction(self, count: u32, target: &Target) -> Instruction {
        let (name, greatest) = self.describe(target);
        let count = count.min(greatest - 1);
        Instruction::parse(&match name {
            _ if target.counters() == Counters::Seven => format!("s_wait_{name} {count}"),
            "vscnt" => format!("s_waitcnt_vscnt null, {count}"),
            _ => format!("s_waitcnt {name}({count})"),
        })
    }
}

const COUNTERS: [Counter; 5] =
    [Counter::Load, Counter::Store, Counter::Local, Counter::Scalar, Counter::Export];

/// For each counter, the value that a wait lets it keep.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Wait(pub [Option<u32>; 5]);

/// From gfx12 on, `s_waitcnt` is another name for `s_wait_idle`.
pub(crate) fn waits_for_all(instruction: &Instruction, target: &Target) -> bool {
    target.counters() == Counters::Seven
        && matches!(instruction.mnemonic.as_str(), "s_waitcnt" | "s_wait_idle")
}

pub(crate) fn decode(instruction: &Instruction, target: &Target) -> Option<Result<Wait>> {
    let name = instruction.mnemonic.as_str();
    if waits_for_all(instruction, target) {
        return Some(Ok(Wait([Some(0); 5])));
    }

    let named = name
        .strip_prefix("s_waitcnt_")
        .or(name.strip_prefix("s_wait_"))
        .filter(|name| name.ends_with("cnt"));
    if named.is_none() && name != "s_waitcnt" {
        return None;
    }
    let number = match instruction
        .operands
        .iter()
        .map(|operand| (operand.word(), &operand.value))
        .collect::<Vec<_>>()[..]
    {
        [(_, &Value::Integer(number))] | [(Some("null"), _), (_, &Value::Integer(number))] => {
            Some(number as u32)
        }
        _ => None,
    };
    let counts = match (named, number) {
        (Some(names), Some(number)) => Some(match names.split_once('_') {
            Some((first, second)) => vec![(first, number >> 8 & 63), (second, number & 63)],
            None => vec![(names, number)],
        }),
        (None, Some(number)) => Some(match target.wait_fields() {
            fields @ (WaitFields::Low | WaitFields::Split) => {
                let high = if fields == WaitFields::Low { 0 } else { number >> 10 & 48 };
                vec![
                    ("vmcnt", number & 15 | high),
                    ("expcnt", number >> 4 & 7),
                    ("lgkmcnt", number >> 8 & Counter::Local.describe(target).1),
                ]
            }
            WaitFields::Moved => vec![
                ("vmcnt", number >> 10 & 63),
                ("expcnt", number & 7),
                ("lgkmcnt", number >> 4 & 63),
            ],
        }),
        (None, None) if instruction.operands.is_empty() => {
            let fields = instruction.modifiers.iter().filter(|field| *field != "&");
            fields
                .map(|field| {
                    field.strip_suffix(')')?.split_once('(').and_then(|(name, count)| {
                        Some((name, parse_integer(count)?.try_into().ok()?))
                    })
                })
                .collect()
        }
        _ => None,
    };
    let Some(counts) = counts else { return Some(unsupported(format!("the operands of {name}"))) };
    Some(Ok(Wait(COUNTERS.map(|counter| {
        let (own, greatest) = counter.describe(target);
        counts
            .iter()
            .find(|&&(name, count)| name == own && count < greatest)
            .map(|&(_, count)| count)
    }))))
}

/// What the three bits of `expcnt` hold.
const MOST_EXPORTS: u32 = 7;

/// Registers that an unfinished instruction will write, or has yet to read.
#[derive(Clone, Debug, PartialEq)]
struct Pending {
    registers: Register,
    counter: Counter,
    /// Whether it finishes before the later instructions of its kind.
    in_order: bool,
    export: Option<ExportKind>,
    /// How many such instructions have surely been issued since.
    younger: u32,
    /// The same for instructions of any kind on its counter.
    issued_since: u32,
    /// It only reads the registers.
    source: bool,
    line: Option<usize>,
}

/// A wait that an instruction needs and has not had.
#[derive(Clone, Debug, PartialEq)]
pub struct MissingWait {
    pub counter: Counter,
    /// The greatest count that is enough.
    pub count: u32,
    pub registers: Register,
    /// The line of the unfinished instruction; `None` for one of the caller's.
    pub line: Option<usize>,
    /// More were issued since than the counter holds. LLVM takes the oldest to be done then.
    pub is_past_counter: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scoreboard {
    pending: Vec<Pending>,
}

/// The counters that an instruction raises, each with whether it finishes in order.
/// `reaches_local` says whether a flat address may be in LDS.
pub(crate) fn events(
    decoded: &Decoded,
    reaches_local: bool,
    target: &Target,
) -> Vec<(Counter, bool)> {
    let op = match &decoded.opcode {
        Opcode::Memory(op) => op,
        Opcode::Export(kind) => return vec![(Counter::Export, *kind != ExportKind::Other)],
        _ => return Vec::new(),
    };
    let vector =
        if op.result.is_none() && !op.loads_into_lds() && target.counters() != Counters::Three {
            Counter::Store
        } else {
            Counter::Load
        };
    match op.family {
        Family::Scalar | Family::ScalarBuffer => vec![(Counter::Scalar, false)],
        Family::Local => vec![(Counter::Local, true)],
        Family::Flat if reaches_local => {
            [vector, Counter::Local].map(|counter| (counter, target.counts_flat_in_order())).into()
        }
        _ if op.action != Action::Load && target.counts_store_data_as_export() => {
            vec![(vector, true), (Counter::Export, true)]
        }
        _ => vec![(vector, true)],
    }
}

impl Scoreboard {
    /// Whether a scalar load may be unfinished.
    pub fn awaits_scalar_load(&self) -> bool {
        self.pending.iter().any(|pending| pending.registers.file == File::Scalar && !pending.source)
    }

    /// At the start of a callable function, when any of the caller's loads may be unfinished.
    pub fn of_callee() -> Self {
        let (vectors, scalars) = (Register::vector(0, 512), Register::scalar(0, special::VCC + 2));
        let unknown = |(registers, counter)| Pending {
            registers,
            counter,
            in_order: false,
            export: None,
            younger: 0,
            issued_since: 0,
            source: false,
            line: None,
        };
        Scoreboard {
            pending: [
                (vectors, Counter::Load),
                (vectors, Counter::Local),
                (scalars, Counter::Scalar),
            ]
            .map(unknown)
            .into(),
        }
    }

    /// The waits that must come before the instruction.
    pub fn missing(
        &self,
        decoded: &Decoded,
        reaches_local: bool,
        target: &Target,
    ) -> Vec<MissingWait> {
        let blocks = |pending: &&Pending| {
            let touches = |registers: &[Register]| {
                registers.iter().any(|register| register.overlaps(pending.registers))
            };
            // A load may follow another of its kind into the same register, where they land in order.
            let follows = || {
                // What a flat load takes from LDS is pending on the other counter.
                let is_flat = pending.counter == Counter::Load && pending.line.is_some();
                let in_order = (pending.in_order || is_flat)
                    && (pending.counter == Counter::Local || target.lands_loads_in_order());
                !pending.source
                    && in_order
                    && events(decoded, reaches_local, target).first()
                        == Some(&(pending.counter, true))
                    && !reaches_local
            };
            let shares_register = || {
                let whole = Register { half: None, ..pending.registers };
                !pending.source
                    && decoded.is_vector_alu()
                    && decoded.writes.iter().any(|it| it.overlaps(whole))
            };
            !pending.source && touches(&decoded.reads)
                || touches(&decoded.writes) && !follows()
                || target.has_d16_overwrite_bug() && shares_register()
        };
        let missing = |pending: &Pending| MissingWait {
            counter: pending.counter,
            count: if pending.in_order { pending.younger } else { 0 },
            registers: pending.registers,
            line: pending.line,
            is_past_counter: pending.counter == Counter::Local
                && pending.issued_since >= pending.counter.describe(target).1,
        };
        self.pending.iter().filter(blocks).map(missing).collect()
    }

    /// Forgets what has finished once each counter is down to its count.
    fn wait(&mut self, count_of: impl Fn(Counter) -> Option<u32>) {
        // Were it unfinished, its younger kin would be too, and the count would be higher.
        let finished = |pending: &Pending| {
            count_of(pending.counter)
                .is_some_and(|count| count == 0 || pending.in_order && pending.younger >= count)
        };
        let done: Vec<_> = self
            .pending
            .iter()
            .filter(|pending| pending.source && finished(pending))
            .map(|pending| pending.line)
            .collect();
        self.pending.retain(|pending| {
            !(finished(pending) || pending.source && done.contains(&pending.line))
        });
    }

    /// Accounts for the instruction, be it a wait or a memory access.
    pub fn issue(&mut self, decoded: &Decoded, line: usize, reaches_local: bool, target: &Target) {
        if let Opcode::Wait(Wait(counts)) = decoded.opcode {
            return self.wait(|counter| counts[counter as usize]);
        }
        let events = events(decoded, reaches_local, target);
        let holds_data = events.iter().any(|(counter, _)| *counter == Counter::Export);
        let export = if let Opcode::Export(kind) = decoded.opcode { Some(kind) } else { None };
        // From gfx10 a flat access passes through LDS in order, even if no lane has work there.
        let is_flat = matches!(&decoded.opcode, Opcode::Memory(op) if op.family == Family::Flat);
        if is_flat && !reaches_local {
            for older in self.pending.iter_mut().filter(|older| older.counter == Counter::Local) {
                older.younger += u32::from(target.counts_flat_in_order());
                older.issued_since += 1;
            }
        }
        for (counter, in_order) in events {
            for older in self.pending.iter_mut().filter(|older| older.counter == counter) {
                older.younger += u32::from(in_order && older.export == export);
                older.issued_since += 1;
            }
            let pending = |registers, source| Pending {
                registers,
                counter,
                in_order,
                export,
                younger: 0,
                issued_since: 0,
                source,
                line: Some(line),
            };
            if counter != Counter::Export {
                self.pending
                    .extend(decoded.writes.iter().map(|&registers| pending(registers, false)));
            }
            if holds_data {
                let data = if let Opcode::Memory(op) = &decoded.opcode {
                    &op.data[..]
                } else {
                    &decoded.reads[..]
                };
                // An export reads EXEC as late as its data.
                let mask = export.map(|_| Register::scalar(special::EXEC, 2));
                self.pending.extend(
                    data.iter().copied().chain(mask).map(|registers| pending(registers, true)),
                );
            }
        }
        // The wave stalls before the counter overflows, and LLVM relies on that.
        if holds_data {
            self.wait(|counter| (counter == Counter::Export).then_some(MOST_EXPORTS));
        }
    }

    /// Accounts for an instruction that loads nothing, and is counted in order with the loads.
    pub(crate) fn count_as_load(&mut self) {
        for older in self.pending.iter_mut().filter(|older| older.counter == Counter::Load) {
            older.younger += 1;
            older.issued_since += 1;
        }
    }

    /// Takes in what may be pending on another path.
    pub fn merge(&mut self, other: &Scoreboard) {
        for theirs in &other.pending {
            match self.pending.iter_mut().find(|ours| {
                Pending {
                    younger: theirs.younger,
                    issued_since: theirs.issued_since,
                    ..(*ours).clone()
                } == *theirs
            }) {
                Some(ours) => {
                    ours.younger = ours.younger.min(theirs.younger);
                    ours.issued_since = ours.issued_since.min(theirs.issued_since);
                }
                None => self.pending.push(theirs.clone()),
            }
        }
    }
}
