//! One function's statements: those that can be reached from its entries, read from the binary.

use super::program::{Relocation, Whereabouts};
use crate::binary::Encoded;
use crate::listing::{Code, MOST_INSTRUCTIONS, Statement};
use crate::opcode::{Decoded, Opcode, Test};
use crate::syntax::{File, Instruction, Operand, Register, Value, literal_in, special};
use crate::timing::is_bad_distance;
use crate::{Result, unsupported};
use ldsmith_machine::image::{Part, SymbolKind};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// How far apart the instructions that form an address may lie.
const LOOKAHEAD: usize = 64;

/// What the program counter plus a constant points to.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Pointee {
    Symbol(String, u64),
    /// The symbol's entry in the global offset table.
    TableEntry(String),
    /// Where a long branch goes.
    Label(String),
}

impl Pointee {
    pub fn symbol(&self) -> Option<&String> {
        match self {
            Pointee::Symbol(name, _) | Pointee::TableEntry(name) => Some(name),
            Pointee::Label(_) => None,
        }
    }
}

/// One of the two additions that follow an `s_getpc_b64`. A run checks that it gets their operands.
#[derive(Clone, Debug)]
pub(super) struct Addition {
    /// The line of that instruction.
    pub origin: usize,
    pub is_high: bool,
    pub pointee: Pointee,
}

#[derive(Default)]
pub(super) struct Routine {
    pub code: Code,
    /// The statements at which it can be entered.
    pub entries: Vec<usize>,
    /// By line.
    pub additions: FxHashMap<usize, Addition>,
    /// By the line of an `s_setpc_b64`: the label that it goes to.
    pub long_branches: FxHashMap<usize, String>,
    /// The name and address of each function whose address it forms.
    pub callees: Vec<(String, u64)>,
    pub guesses: bool,
    /// The lines of branches by a distance that the processor gets wrong.
    pub faulty_branches: Vec<usize>,
}

/// The places in a list of statements of the two additions after an `s_getpc_b64`, which comes
/// first, and of the jump that takes their result, if one does.
fn find_additions(statements: &[Statement]) -> Option<([usize; 2], Option<usize>)> {
    let pair = *statements[0].decoded.writes.first()?;
    let adding = |from: usize, name: &str, word: u16| {
        (from..statements.len()).find_map(|index| match &statements[index].decoded.opcode {
            Opcode::Alu(op) if op.row.name() == name => {
                let is_own = op.sources[0].register() == Some(Register::scalar(word, 1));
                (is_own && op.sources[1].register().is_none()).then_some((index, op.destination))
            }
            _ => None,
        })
    };
    let (low, result) = adding(1, "s_add_u32", pair.first)?;
    let (high, _) = adding(low + 1, "s_addc_u32", pair.first + 1)?;
    let result = Register::scalar(result?.first, 2);
    let last = &statements[statements.len() - 1].decoded;
    let is_kept =
        |it: &Statement| !it.decoded.writes.iter().any(|written| written.overlaps(result));
    let jumps =
        matches!(last.opcode, Opcode::Jump) && last.writes.is_empty() && last.reads[0] == result;
    Some((
        [low, high],
        (jumps && statements[high + 1..].iter().all(is_kept)).then(|| statements.len() - 1),
    ))
}

fn addend_of(statement: &Statement) -> Option<&Value> {
    statement.instruction.operands.last().map(|operand| &operand.value)
}

fn number_in(value: &Value) -> Option<u32> {
    match value {
        Value::Integer(number) => Some(*number as u32),
        Value::Word(word) => literal_in(word).map(|number| number as u32),
        _ => None,
    }
}

fn label_of(address: u64) -> String {
    format!(".L{address:x}")
}

fn ends_straight_code(statement: &Statement) -> bool {
    use Opcode::*;
    matches!(statement.decoded.opcode, Branch { .. } | Jump | End | Boundary(_))
}

impl Routine {
    pub fn of_code(code: Code) -> Routine {
        let mut routine = Routine { entries: vec![0], ..Routine::default() };
        for (start, statement) in code.statements.iter().enumerate() {
            let rest = &code.statements[start..];
            let found =
                matches!(statement.decoded.opcode, Opcode::GetPc).then(|| find_additions(rest));
            let Some((places, _)) = found.flatten() else { continue };
            let Some(Value::Word(word)) = addend_of(&rest[places[0]]) else { continue };
            let Some(Relocation { symbol, kind, addend }) = Relocation::parse(word) else {
                continue;
            };
            // The addend counts from the literal, which is taken to lie where LLVM puts it.
            let literal = 4 * places[0] as i64;
            let pointee = match kind.starts_with("got") {
                true => Pointee::TableEntry(symbol),
                false => Pointee::Symbol(symbol, addend.wrapping_sub(literal) as u64),
            };
            routine.note(rest, places, pointee);
        }
        Routine { code, ..routine }
    }

    fn note(&mut self, statements: &[Statement], [low, high]: [usize; 2], pointee: Pointee) {
        for (place, is_high) in [(low, false), (high, true)] {
            let addition =
                Addition { origin: statements[0].line, is_high, pointee: pointee.clone() };
            self.additions.insert(statements[place].line, addition);
        }
    }

    pub fn pointees(&self) -> impl Iterator<Item = &Pointee> {
        self.additions.values().map(|addition| &addition.pointee)
    }
}

pub(super) struct Reader<'a> {
    at: Whereabouts<'a>,
    /// Where the function returns by running on.
    end: Option<u64>,
    routine: Routine,
    statements: BTreeMap<u64, Statement>,
    /// Addresses that a branch goes to, or that the function is entered at.
    targets: Vec<u64>,
}

impl<'a> Reader<'a> {
    pub fn new(at: Whereabouts<'a>, end: Option<u64>) -> Self {
        Reader {
            at,
            end,
            routine: Routine::default(),
            statements: BTreeMap::new(),
            targets: Vec::new(),
        }
    }

    pub fn read(mut self, entries: &[u64]) -> Result<Routine> {
        self.targets = entries.into();
        let mut done = 0;
        while let Some(&target) = self.targets.get(done) {
            self.follow(target, entries[0])?;
            done += 1;
        }
        let addresses: Vec<_> = self.statements.keys().copied().collect();
        let index_of = |address: &u64| addresses.partition_point(|known| known < address);
        let labels =
            self.targets.iter().map(|target| (label_of(*target), index_of(target))).collect();
        let code = Code { statements: self.statements.into_values().collect(), labels };
        Ok(Routine { code, entries: entries.iter().map(index_of).collect(), ..self.routine })
    }

    fn starts_function(&self, address: u64) -> bool {
        self.at.binary.image.symbols_at(address).any(|symbol| symbol.is_code())
    }

    /// Reads on from an address for as long as the code can run on.
    fn follow(&mut self, start: u64, entry: u64) -> Result<()> {
        let binary = self.at.binary;
        let own = binary.function_around(entry);
        let is_at_end = own.is_some_and(|own| own.address.saturating_add(own.size) == start);
        let mut line = binary.instruction_at(entry).map_or(0, |first| first.line);
        if binary.is_inside_instruction(start)
            || start != entry && self.starts_function(start) && !is_at_end
        {
            return unsupported(format!(
                "a jump to {}, which starts none of the function's instructions",
                binary.place(start)
            ));
        }
        let mut address = start;
        while !self.statements.contains_key(&address) {
            if self.statements.len() == MOST_INSTRUCTIONS {
                return unsupported(format!("more than {MOST_INSTRUCTIONS} lines of machine code"));
            }
            let is_past =
                self.end == Some(address) || address != entry && self.starts_function(address);
            let Some(encoded) = binary.instruction_at(address).filter(|_| !is_past) else {
                let decoded = Decoded {
                    opcode: Opcode::Boundary(false),
                    reads: <_>::default(),
                    writes: <_>::default(),
                };
                self.statements.insert(
                    address,
                    Statement { line, instruction: Instruction::parse(""), decoded },
                );
                break;
            };
            let statement = self.statement(encoded)?;
            let goes_on = match &statement.decoded.opcode {
                Opcode::Branch { test, .. } => *test != Test::Always,
                Opcode::Jump => !statement.decoded.writes.is_empty(),
                opcode => !matches!(opcode, Opcode::End | Opcode::Boundary(_)),
            };
            if matches!(statement.decoded.opcode, Opcode::GetPc) {
                self.follow_address(encoded)?;
            }
            self.statements.insert(address, statement);
            (address, line) = (address + u64::from(encoded.size), encoded.line);
            if !goes_on {
                break;
            }
        }
        Ok(())
    }

    /// With a label for a branch's distance, and a symbol for a literal that the loader fills in.
    fn statement(&mut self, encoded: &Encoded) -> Result<Statement> {
        let mut instruction = Instruction::parse(self.at.binary.text(encoded)?);
        let next = encoded.address + u64::from(encoded.size);
        if let Some(words) = instruction.branch_distance() {
            let target = next.wrapping_add_signed(4 * i64::from(words));
            self.targets.push(target);
            instruction.operands[0].value = Value::Word(label_of(target));
            if is_bad_distance(words, self.at.target) {
                self.routine.faulty_branches.push(encoded.line);
            }
        }
        if self.at.binary.image.has_reference_in(encoded.address, encoded.size.into()) {
            self.name_literal(&mut instruction, encoded)?;
        }
        let (line, target) = (encoded.line, self.at.target);
        let statement = match super::exchange::is_exchange(&instruction) {
            true => Statement {
                line,
                decoded: crate::timing::outline(&instruction, target),
                instruction,
            },
            false => Statement::new(line, instruction, target)?,
        };
        let is_trap_register = |register: &Register| {
            register.file == File::Scalar && (special::TTMP..special::M0).contains(&register.first)
        };
        if statement.decoded.writes.iter().any(is_trap_register) {
            return unsupported("a write to a trap register, which only a trap handler can make");
        }
        Ok(statement)
    }

    fn name_literal(&self, instruction: &mut Instruction, encoded: &Encoded) -> Result<()> {
        let (image, place) = (&self.at.binary.image, encoded.address + u64::from(encoded.size) - 4);
        let is_alone = !image.has_reference_in(encoded.address, u64::from(encoded.size) - 4);
        let word = image.references.get(&place).filter(|_| is_alone).and_then(|reference| {
            let symbol = image
                .relocated_against(place)
                .or_else(|| image.symbols_at(reference.target).next())?;
            let addend = reference.target.wrapping_sub(symbol.address) as i64;
            let name = crate::listing::quoted(&symbol.name);
            match reference.part {
                Part::Low if addend == 0 && symbol.name.starts_with("SCRATCH_RSRC_") => {
                    Some(symbol.name.clone())
                }
                Part::Low => Some(format!("{name}@abs32@lo{addend:+}")),
                Part::High => Some(format!("{name}@abs32@hi{addend:+}")),
                Part::Whole | Part::Unknown(_) => None,
            }
        });
        let is_literal = |operand: &&mut Operand| {
            number_in(&operand.value).is_some()
                && !matches!(operand.value, Value::Integer(-16..=64))
        };
        let mut literals: Vec<_> = instruction.operands.iter_mut().filter(is_literal).collect();
        match (word, &mut literals[..], encoded.size > 4 && instruction.dual.is_none()) {
            (Some(word), [literal], true) => literal.value = Value::Word(word),
            _ => return unsupported(format!("the relocation at {}", self.at.binary.place(place))),
        }
        Ok(())
    }

    /// Finds what the additions after an `s_getpc_b64` make of the program counter.
    fn follow_address(&mut self, first: &Encoded) -> Result<()> {
        let binary = self.at.binary;
        let after = |encoded: &Encoded| encoded.address + u64::from(encoded.size);
        let all: Vec<_> = std::iter::successors(Some(first), |it| binary.instruction_at(after(it)))
            .take(LOOKAHEAD)
            .collect();
        let (mut statements, known_targets) = (Vec::new(), self.targets.len());
        for encoded in &all {
            statements.push(self.statement(encoded)?);
            if statements.last().is_some_and(ends_straight_code) {
                break;
            }
        }
        self.targets.truncate(known_targets);
        let Some((places, jump)) = find_additions(&statements) else { return Ok(()) };
        let [Some(low), Some(high)] =
            places.map(|place| addend_of(&statements[place]).and_then(number_in))
        else {
            return Ok(());
        };
        let address = after(first).wrapping_add(u64::from(high) << 32 | u64::from(low));
        let is_code = binary.image.section_at(address).is_some_and(|section| section.is_executable);
        let pointee = match jump.filter(|_| is_code && !self.starts_function(address)) {
            Some(jump) => {
                self.targets.push(address);
                self.routine.long_branches.insert(statements[jump].line, label_of(address));
                Pointee::Label(label_of(address))
            }
            None => self.pointee(address, all[places[0]])?,
        };
        self.routine.note(&statements, places, pointee);
        Ok(())
    }

    /// `addition` is the instruction whose literal led to the address.
    fn pointee(&mut self, address: u64, addition: &Encoded) -> Result<Pointee> {
        let Whereabouts { listing, binary, guess, .. } = self.at;
        let (image, literal) = (&binary.image, addition.address + 4);
        let is_data =
            |it: &&ldsmith_machine::image::Symbol| it.kind == SymbolKind::Other && it.size > 0;
        let entry = image.references.get(&address).filter(|reference| {
            reference.part == Part::Whole && !image.symbols_at(address).any(|it| is_data(&it))
        });
        let target = entry.map_or(address, |reference| reference.target);
        let written = || {
            let operand = Instruction::parse(listing.line(addition.line)).operands.pop()?;
            image.symbol(&Relocation::parse(operand.word()?)?.symbol)
        };
        let named = image
            .relocated_against(literal)
            .or(entry.and(image.relocated_against(address)))
            .or_else(written);
        let (name, offset) = if binary.instruction_at(target).is_some()
            && named.is_none_or(|it| it.address == target)
        {
            let function =
                named.or_else(|| image.symbols_at(target).find(|symbol| symbol.is_code()));
            let name = function.map_or_else(|| binary.place(target), |symbol| symbol.name.clone());
            self.routine.callees.push((name.clone(), target));
            (name, 0)
        } else if let Some(symbol) = named {
            (symbol.name.clone(), target.wrapping_sub(symbol.address))
        } else if let Some(guess) = guess(target) {
            self.routine.guesses |= !guess.is_sure;
            (guess.symbol, guess.offset)
        } else {
            return unsupported(format!(
                "the address that is formed at {}, which is that of no global",
                binary.place(addition.address)
            ));
        };
        match (entry, offset) {
            (None, _) => Ok(Pointee::Symbol(name, offset)),
            (Some(_), 0) => Ok(Pointee::TableEntry(name)),
            _ => {
                unsupported(format!("an entry in the global offset table that points into {name}"))
            }
        }
    }
}
