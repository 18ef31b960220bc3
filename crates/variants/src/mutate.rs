//! Changes a function of any module, and keeps it valid.
//!
//! Each change keeps the type of every value and uses only values that are defined before it in its
//! block. It may make runs undefined, which the prover then leaves out.

use crate::builder::Builder;
use crate::capabilities::Capabilities;
use crate::choices::Choices;
use crate::families::bytes;
use crate::operations::{Operation, any, float, row};
use crate::syntax::{Function, Instruction, Module, Operand, defined_by, names, rename};
use crate::types::{Type, Value};
use regex::Regex;
use std::collections::BTreeSet;
use std::sync::LazyLock;

/// One function, and the module around it.
pub struct Mutator {
    module: Module,
    is_kernel: bool,
    has_typed_pointers: bool,
}

/// A changed copy of the function, under another name.
pub struct Mutant {
    pub text: String,
    pub(crate) declarations: BTreeSet<String>,
}

/// `None` if the change does not apply to the statement at this position.
type Change = fn(&mut Mutation, usize) -> Option<()>;

const CHANGES: &[(u32, Change)] = &[
    (8, |it, at| it.splice(at)),
    (3, |it, at| it.other_word(at)),
    (3, |it, at| it.other_constant(at)),
    (2, |it, at| it.other_operand(at)),
    (3, |it, at| it.other_alignment(at)),
    (3, |it, at| it.other_offset(at)),
    (2, |it, at| it.repeat_store(at)),
    (1, |it, at| it.toggle_volatile(at)),
    (1, |it, at| it.swap_with_next(at)),
];

/// Opcodes and predicates that can stand for each other.
const ALIKE: &[&[&str]] = &[
    &["add", "sub", "and", "or", "xor"],
    &["shl", "lshr", "ashr"],
    &["zext", "sext"],
    &["fadd", "fsub", "fmul"],
    &["uitofp", "sitofp"],
    &["icmp eq", "icmp ne", "icmp ult", "icmp ule", "icmp ugt", "icmp slt", "icmp sgt", "icmp sge"],
    &["fcmp oeq", "fcmp une", "fcmp olt", "fcmp ole", "fcmp ogt", "fcmp ugt", "fcmp ult"],
];

const FLOAT_OPERATIONS: &[Operation] = &[
    row(3, any, float::change_sign),
    row(2, any, float::min_or_max),
    row(1, any, float::scale),
    row(1, any, float::arithmetic),
];

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the pattern is valid")
}

impl Mutator {
    /// For the function with this symbol, or for the module's only one.
    pub fn of(ir: &str, symbol: &str) -> Option<Mutator> {
        let mut all: Vec<_> = (0..).map_while(|definition| Module::parse(ir, definition)).collect();
        let is_named = |module: &Module| {
            module.function.name()[1..].trim_matches('"') == symbol.trim_start_matches(".L")
        };
        let module =
            all.swap_remove(all.iter().position(is_named).or((all.len() == 1).then_some(0))?);
        Some(Mutator::of_module(module))
    }

    pub(crate) fn of_module(module: Module) -> Mutator {
        let is_kernel = module.function.head.contains("amdgpu_kernel");
        let has_typed_pointers = module.function.to_string().contains('*');
        Mutator { module, is_kernel, has_typed_pointers }
    }

    /// `name` is an IR identifier that the module does not have.
    pub fn mutant(&self, target: Capabilities, name: &str, bytes: &[u8]) -> Mutant {
        // These belong to one function alone.
        static OWN: LazyLock<Regex> =
            LazyLock::new(|| pattern(r",? ?!dbg ![0-9]+|\bcomdat\b(\(.*\))?"));
        let mut function = self.module.function.clone();
        function.name_values();
        function.head =
            format!("{}@{name}", &function.head[..function.head.len() - function.name().len()]);
        function.body.retain(|statement| {
            !statement.starts_with("#dbg_") && !statement.contains("@llvm.dbg.")
        });
        function.attributes = vec![function.attributes.join(" ")];
        for text in function.body.iter_mut().chain(&mut function.attributes) {
            *text = OWN.replace_all(text, "").into_owned();
        }
        let choose = Choices::new(bytes);
        let mut mutation =
            Mutation { mutator: self, target, function, choose, declarations: BTreeSet::new() };
        let wanted = mutation.choose.weighted(&[(4, 1), (3, 2), (2, 3), (1, 5)]);
        let mut attempt = |_: &u32| {
            let at = mutation.choose.below(mutation.function.body.len().max(1) as u32) as usize;
            let statement = Instruction::parse(mutation.function.body.get(at)?);
            // Nothing may come before a phi or a label, or between a tail call and its return.
            let is_fixed = statement.operation == "phi"
                || statement.text.ends_with(':')
                || mutation.function.body.iter().any(|text| text.contains("musttail"));
            (!is_fixed).then(|| mutation.choose.weighted(CHANGES)(&mut mutation, at))?
        };
        (0..64).filter(|number| attempt(number).is_some()).take(wanted).count();
        Mutant { text: mutation.function.to_string(), declarations: mutation.declarations }
    }

    /// The whole module with the mutants after it, in their order.
    pub fn module<'a>(&self, mutants: impl IntoIterator<Item = &'a Mutant>) -> String {
        let (mut text, mut declarations) = (self.module.to_string(), BTreeSet::new());
        for mutant in mutants {
            text += &mutant.text;
            declarations.extend(&mutant.declarations);
        }
        let declared: BTreeSet<_> =
            self.module.items().filter_map(|item| defined_by(item)).collect();
        declarations.retain(|line| defined_by(line).is_none_or(|name| !declared.contains(name)));
        declarations.into_iter().for_each(|line| text.extend([line, "\n"]));
        text
    }
}

struct Mutation<'a> {
    mutator: &'a Mutator,
    target: Capabilities,
    function: Function,
    choose: Choices<'a>,
    declarations: BTreeSet<String>,
}

/// The operand as a value, if it is a named number or vector of numbers.
fn named(operand: &Operand) -> Option<Value> {
    let is_name =
        operand.value.starts_with('%') && names(operand.value).next() == Some(operand.value);
    Some(Value { ty: operand.ty.parse().ok().filter(|_| is_name)?, text: operand.value.into() })
}

/// A load's or a store's type and pointer.
fn access<'a>(statement: &'a Instruction) -> Option<(Type, &'a Operand<'a>)> {
    let data = statement.operands.first()?;
    let ty = match statement.operation {
        "load" => data.value,
        "store" => &data.ty,
        _ => return None,
    };
    let pointer =
        statement.operands.get(1).filter(|pointer| pointer.value.starts_with(['%', '@']))?;
    Some((ty.parse().ok().filter(|_| !statement.text.contains(" atomic "))?, pointer))
}

impl Mutation<'_> {
    /// A prefix that no name of the function has.
    fn fresh_prefix(&self) -> String {
        let text = self.function.to_string();
        let mut prefixes = (0..).map(|number| format!("m{number}."));
        prefixes
            .find(|prefix| !text.contains(&format!("%{prefix}")))
            .expect("numbers do not run out")
    }

    /// The values that the statements of this block up to `at` use.
    fn values_in_reach(&self, at: usize) -> Vec<Value> {
        let earlier =
            self.function.body[..=at].iter().rev().take(16).map(|text| Instruction::parse(text));
        let block = earlier.take_while(|one| one.operation != "phi" && !one.text.ends_with(':'));
        let is_end =
            |one: &Instruction| matches!(one.operation, "br" | "switch" | "ret" | "unreachable");
        let block = block.enumerate().take_while(|(distance, one)| *distance == 0 || !is_end(one));
        block.flat_map(|(_, one)| Vec::from_iter(one.operands.iter().filter_map(named))).collect()
    }

    fn some_operand(&mut self, at: usize) -> Option<Value> {
        let values: Vec<_> =
            Instruction::parse(&self.function.body[at]).operands.iter().filter_map(named).collect();
        (!values.is_empty()).then(|| self.choose.among(&values))
    }

    fn replace(&mut self, at: usize, old: &str, new: &str) {
        let statement = &mut self.function.body[at];
        *statement = rename(statement, |name| (name == old).then(|| new.into()));
    }

    /// Passes an operand through generated operations.
    fn splice(&mut self, at: usize) -> Option<()> {
        let old = self
            .some_operand(at)
            .filter(|value| value.ty.bits() <= 512 && value.ty.elements() <= 16)?;
        let bytes: Vec<_> = (0..8).flat_map(|_| self.choose.word().to_le_bytes()).collect();
        let mut b = Builder::new(self.target, "", &bytes);
        b.splice_into(self.fresh_prefix(), self.values_in_reach(at));
        b.is_closed =
            !self.mutator.is_kernel || self.mutator.has_typed_pointers || !self.target.is_amdgcn();
        let (table, steps) = (
            if old.ty.is_int() { bytes::OPERATIONS } else { FLOAT_OPERATIONS },
            b.choose.within(1..=2),
        );
        let changed = b.transform(table, old.clone(), steps);
        let new = match changed.ty {
            ty if ty.bits() == old.ty.bits() => b.cast("bitcast", &changed, old.ty),
            ty if ty.length == old.ty.length && ty.is_int() => b.resize(&changed, old.ty, false),
            _ => return None,
        };
        let (parameters, body, declarations) = b.into_parts()?;
        self.replace(at, &old.text, &new.text);
        self.function.body.splice(at..at, body.lines().map(|line| line.trim().into()));
        self.function.parameters.extend(parameters);
        self.declarations.extend(declarations);
        Some(())
    }

    fn other_word(&mut self, at: usize) -> Option<()> {
        static FLAGS: LazyLock<Regex> =
            LazyLock::new(|| pattern(r" (nsw|nuw|exact|disjoint|nneg|samesign)\b"));
        let plain = FLAGS.replace_all(&self.function.body[at], "").into_owned();
        let (result, rest) = plain.split_once(" = ")?;
        let (class, operands) = ALIKE.iter().find_map(|class| {
            Some((class, class.iter().find_map(|word| rest.strip_prefix(word)?.strip_prefix(' '))?))
        })?;
        self.function.body[at] = format!("{result} = {} {operands}", self.choose.among(class));
        Some(())
    }

    /// Of an integer operation or a store; a shift's stays within the width.
    fn other_constant(&mut self, at: usize) -> Option<()> {
        let statement = Instruction::parse(&self.function.body[at]);
        let last = statement.operands.last().filter(|last| last.value.parse::<i64>().is_ok())?;
        let ty: Type = last.ty.parse().ok().filter(|ty: &Type| ty.is_int())?;
        let number = match statement.operation {
            "shl" | "lshr" | "ashr" => Value::int(ty, self.choose.below(ty.bits()).into()),
            "add" | "sub" | "and" | "or" | "xor" | "mul" | "icmp" | "select" => {
                let bytes = [self.choose.word(), self.choose.word(), self.choose.word()]
                    .map(u64::to_le_bytes)
                    .concat();
                Builder::new(self.target, "", &bytes).constant(ty)
            }
            _ => return None,
        };
        self.function.body[at] =
            format!("{}{}", statement.text.strip_suffix(last.value)?, number.text);
        Some(())
    }

    fn other_operand(&mut self, at: usize) -> Option<()> {
        let old = self.some_operand(at)?;
        let mut others = self.values_in_reach(at);
        others.retain(|other| other.ty == old.ty && *other != old);
        let new = (!others.is_empty()).then(|| self.choose.among(&others))?;
        self.replace(at, &old.text, &new.text);
        Some(())
    }

    fn other_alignment(&mut self, at: usize) -> Option<()> {
        access(&Instruction::parse(&self.function.body[at]))?;
        let align = 1 << self.choose.below(5);
        self.set_alignment(at, align);
        Some(())
    }

    fn set_alignment(&mut self, at: usize, align: u32) {
        static END: LazyLock<Regex> = LazyLock::new(|| pattern(r"(, align [0-9]+)?(, !.*)?$"));
        let statement = &mut self.function.body[at];
        *statement = END.replace(statement, format!(", align {align}$2")).into_owned();
    }

    /// Moves an access by so many of its own size.
    fn shift_access(
        &mut self,
        at: usize,
        elements: impl FnOnce(&mut Choices, i64) -> i64,
    ) -> Option<()> {
        let text = self.function.body[at].clone();
        let statement = Instruction::parse(&text);
        let (ty, pointer) = access(&statement)?;
        let size = ty.bytes().next_power_of_two();
        let (name, index) =
            (format!("%{}p", self.fresh_prefix()), elements(&mut self.choose, size.into()));
        self.replace(at, pointer.value, &name);
        self.set_alignment(at, (ty.element_bits() / 8).clamp(1, 8).next_power_of_two());
        self.function.body.insert(
            at,
            format!("{name} = getelementptr {ty}, {} {}, i32 {index}", pointer.ty, pointer.value),
        );
        Some(())
    }

    fn other_offset(&mut self, at: usize) -> Option<()> {
        self.shift_access(at, |choose, size| {
            let end = choose.among(&[0, 256 * size, 2048, 4096, -4096, 1 << 20]);
            end / size + choose.among(&[1, -1])
        })
    }

    /// Stores the value next to where it went, too.
    fn repeat_store(&mut self, at: usize) -> Option<()> {
        let text = self.function.body[at].clone();
        access(&Instruction::parse(&text)).filter(|_| text.starts_with("store"))?;
        self.function.body.insert(at + 1, text);
        self.shift_access(at + 1, |choose, _| choose.among(&[1, 1, -1, 2, 64]))
    }

    fn toggle_volatile(&mut self, at: usize) -> Option<()> {
        let statement = Instruction::parse(&self.function.body[at]);
        access(&statement)?;
        let [plain, volatile] =
            ["", "volatile "].map(|word| format!("{} {word}", statement.operation));
        let (old, new) =
            if statement.text.contains(&volatile) { (volatile, plain) } else { (plain, volatile) };
        let start = statement.result.map_or(0, str::len);
        self.function.body[at] = format!(
            "{}{}",
            &statement.text[..start],
            statement.text[start..].replacen(&old, &new, 1)
        );
        Some(())
    }

    fn swap_with_next(&mut self, at: usize) -> Option<()> {
        let [first, second] = self.function.body.get_mut(at..at + 2)? else { return None };
        let (this, next) = (Instruction::parse(first), Instruction::parse(second));
        (access(&this).is_some()
            && access(&next).is_some()
            && names(next.text).all(|name| Some(name) != this.result))
        .then_some(())?;
        std::mem::swap(first, second);
        Some(())
    }
}
