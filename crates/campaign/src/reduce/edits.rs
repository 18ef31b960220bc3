//! The ways to make a module smaller.

use super::flow;
use super::safety::{PROMISES, Safety, is_export, is_pure};
use ldsmith_variants::syntax::{Function, Instruction, Module, defined_by, names, rename, words};
use regex::Regex;
use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

/// What an instruction or a parameter can lose and be no less defined.
static DECORATION: LazyLock<Regex> = LazyLock::new(|| {
    let flags = PROMISES.join("|");
    Regex::new(&format!(r" (?:{flags}|nsz|volatile|noalias)\b|, ![a-z_.]+ ![0-9]+")).unwrap()
});

const GLOBAL: &str = "ptr addrspace(1)";

/// A change to one function. Positions are those of statements, parameters or attributes.
#[derive(Clone)]
pub enum Edit {
    /// Names the numbered values, whose numbers must have no gaps before LLVM 19.
    NameValues,
    Undecorate(std::ops::Range<usize>),
    /// Lets a branch go only to this block.
    Straighten(usize, String),
    Delete(Vec<usize>),
    /// Stores this typed value instead, through a new pointer.
    StoreOther(usize, String),
    /// Uses another value, or a new parameter of a type, in place of a statement's result.
    Bypass(usize, String),
    MakeParameter(usize, String),
    /// Accesses a new pointer parameter, indexed by this lane id if there is one; with `true`, a global one.
    Redirect(usize, Option<String>, bool),
    DropParameters(Vec<usize>),
    DropAttribute(usize),
}

/// The edits that keep the function defined, the boldest first.
pub fn possible(function: &Function, is_called: bool) -> Vec<Edit> {
    let instructions = function.instructions();
    let safety = Safety::of(&instructions);
    let uses = use_counts(function);
    let is_unused = |name: &str| uses.get(name).is_none_or(|&count| count == 1);
    let mut types = HashMap::new();
    for operand in instructions.iter().flat_map(|one| &one.operands).filter(|o| !o.ty.is_empty()) {
        types.insert(operand.value, &operand.ty);
    }

    let mut edits = vec![Edit::NameValues, Edit::Undecorate(0..instructions.len())];
    for (at, branch) in instructions.iter().enumerate().filter(|(_, one)| one.operation == "br") {
        let targets = flow::targets(branch.text);
        let is_free = targets.len() == 1 || !safety.needs_branches;
        edits.extend(
            targets
                .into_iter()
                .filter(|_| is_free)
                .map(|target| Edit::Straighten(at, target.into())),
        );
    }
    let deletable = |one: &Instruction| match one.result {
        Some(result) if !is_unused(result) => false,
        _ if is_pure(one) => true,
        _ => safety.can_move(one) && (one.is_call || one.operation == "store"),
    };
    let positions = (0..instructions.len()).rev().filter(|&at| deletable(&instructions[at]));
    edits.extend(halvings(&positions.collect::<Vec<_>>()).map(Edit::Delete));

    let lane = instructions
        .iter()
        .take_while(|one| !matches!(one.operation, "br" | "switch"))
        .position(|one| {
            ["llvm.amdgcn.workitem.id", "llvm.r600.read.tidig"]
                .iter()
                .any(|id| one.operation.starts_with(id))
        });
    let is_plain = |value: &str| value.starts_with('%') && safety.is_defined(value);
    // An R600 shader takes only whole registers as parameters.
    let is_r600_shader = instructions.iter().any(is_export);
    for (at, one) in instructions.iter().enumerate().rev() {
        let can_add_pointer = !is_called && !is_r600_shader && safety.can_move(one);
        if one.operation == "store" && can_add_pointer {
            let stored = one.operands.first().map(|operand| operand.value);
            let source = instructions.iter().find(|other| other.result == stored);
            let inputs = source.into_iter().flat_map(|source| &source.operands);
            let inputs = inputs.filter(|one| is_plain(one.value) && is_data(&one.ty));
            edits.extend(
                inputs.map(|one| Edit::StoreOther(at, format!("{} {}", one.ty, one.value))),
            );
        }
        if let Some(result) = one.result.filter(|&result| safety.can_vary(result))
            && let Some(&ty) = types.get(result).filter(|ty| is_data(ty))
        {
            if is_r600_shader {
                let parameters = function.parameters.iter().filter_map(|text| names(text).last());
                let earlier =
                    parameters.chain(instructions[..at].iter().filter_map(|one| one.result));
                let alike = earlier.filter(|name| types.get(name) == Some(&ty) && is_plain(name));
                edits.extend(
                    ["zeroinitializer"]
                        .into_iter()
                        .chain(alike.take(3))
                        .map(|value| Edit::Bypass(at, value.into())),
                );
            } else if !is_called {
                edits.push(Edit::MakeParameter(at, ty.clone()));
            }
            let inputs = one.operands.iter().filter(|one| one.ty == *ty && is_plain(one.value));
            edits.extend(inputs.map(|input| Edit::Bypass(at, input.value.into())));
        }
        if matches!(one.operation, "load" | "store") && can_add_pointer {
            let lane = lane.filter(|&lane| lane < at).and_then(|lane| instructions[lane].result);
            for to_global in [true, false] {
                edits.push(Edit::Redirect(at, None, to_global));
                edits.extend(lane.map(|lane| Edit::Redirect(at, Some(lane.into()), to_global)));
            }
        }
        if DECORATION.is_match(one.text) {
            edits.push(Edit::Undecorate(at..at + 1));
        }
    }

    if !is_called {
        let is_spare = |&at: &usize| names(&function.parameters[at]).last().is_some_and(is_unused);
        let spare: Vec<_> = (0..function.parameters.len()).filter(is_spare).collect();
        edits.extend(halvings(&spare).map(Edit::DropParameters));
    }
    // A limit on the group's size may be what keeps an id within an array.
    let reads_id = instructions
        .iter()
        .any(|one| one.operation.contains(".id") || one.operation.contains(".tidig"));
    let may_limit = |text: &str| text.starts_with(['#', '!']) || text.contains("work-group");
    let droppable = |&at: &usize| !(reads_id && may_limit(&function.attributes[at]));
    edits.extend((0..function.attributes.len()).filter(droppable).map(Edit::DropAttribute));
    edits
}

/// All of the items, then each half, each quarter and so on.
fn halvings(items: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    let first = Some(items.len()).filter(|&length| length > 0);
    let sizes = std::iter::successors(first, |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(|size| items.chunks(size).map(<[usize]>::to_vec))
}

fn is_data(ty: &str) -> bool {
    !ty.is_empty() && !ty.contains("ptr") && !ty.contains(['*', '{'])
}

impl Edit {
    pub fn apply(&self, original: &Function) -> Function {
        let mut function = original.clone();
        match self {
            Edit::NameValues => function.name_values(),
            Edit::Undecorate(range) => {
                let texts = function.body[range.clone()].iter_mut().chain(&mut function.parameters);
                texts.for_each(|text| *text = DECORATION.replace_all(text, "").into_owned());
            }
            Edit::Straighten(at, target) => flow::straighten(&mut function, *at, target),
            Edit::Delete(positions) => remove(&mut function.body, positions),
            Edit::StoreOther(at, value) => {
                let pointer = add_parameter(&mut function, GLOBAL);
                function.body[*at] = format!("store {value}, {GLOBAL} {pointer}, align 4");
            }
            Edit::Bypass(at, value) => replace_result(&mut function, *at, value),
            Edit::MakeParameter(at, ty) => {
                let parameter = add_parameter(&mut function, ty);
                replace_result(&mut function, *at, &parameter);
            }
            Edit::Redirect(at, lane, to_global) => {
                redirect(&mut function, *at, lane.as_deref(), *to_global)
            }
            Edit::DropParameters(positions) => remove(&mut function.parameters, positions),
            Edit::DropAttribute(at) => remove(&mut function.attributes, &[*at]),
        }
        remove_orphans(&mut function, &use_counts(original));
        function
    }
}

fn remove<T>(items: &mut Vec<T>, positions: &[usize]) {
    let positions: HashSet<_> = positions.iter().collect();
    let mut indices = 0..;
    items.retain(|_| indices.next().is_some_and(|index| !positions.contains(&index)));
}

/// How often each name appears, its definition included.
fn use_counts(function: &Function) -> HashMap<&str, usize> {
    let mut counts = HashMap::new();
    for name in function.parameters.iter().chain(&function.body).flat_map(|text| names(text)) {
        *counts.entry(name).or_default() += 1;
    }
    counts
}

/// Removes what the edit left unused. Code that was dead before stays: it may be the cause.
fn remove_orphans(function: &mut Function, before: &HashMap<&str, usize>) {
    let mut counts = use_counts(function);
    let mut orphans = Vec::new();
    for (at, instruction) in function.instructions().iter().enumerate().rev() {
        let is_orphan = |result| counts[result] == 1 && before.get(result).is_some_and(|&n| n > 1);
        if is_pure(instruction) && instruction.result.is_some_and(is_orphan) {
            orphans.push(at);
            for name in names(instruction.text) {
                counts.entry(name).and_modify(|count| *count -= 1);
            }
        }
    }
    remove(&mut function.body, &orphans);
}

fn fresh_name(function: &Function, stem: &str) -> String {
    let taken = use_counts(function);
    let mut candidates = (0..).map(|number| format!("%{stem}{number}"));
    candidates.find(|name| !taken.contains_key(name.as_str())).expect("numbers do not run out")
}

fn add_parameter(function: &mut Function, ty: &str) -> String {
    let name = fresh_name(function, if is_data(ty) { "arg" } else { "ptr" });
    function.parameters.push(format!("{ty} {name}"));
    name
}

fn replace_result(function: &mut Function, at: usize, value: &str) {
    let statement = function.body.remove(at);
    let result = Instruction::parse(&statement).result;
    for text in &mut function.body {
        *text = rename(text, |name| (Some(name) == result).then(|| value.into()));
    }
}

fn redirect(function: &mut Function, at: usize, lane: Option<&str>, to_global: bool) {
    let statement = function.body[at].clone();
    let access = Instruction::parse(&statement);
    // A constant expression has no name to replace.
    let Some(old) = access.operands.get(1).filter(|one| one.value.starts_with(['%', '@'])) else {
        return;
    };
    let ty = if to_global { GLOBAL } else { &old.ty };
    let mut pointer = add_parameter(function, ty);
    let mut statements = Vec::new();
    if let Some(lane) = lane {
        // Lanes lie a multiple of the alignment apart. Without one stated, 128 serves.
        let align = words(&statement).into_iter().skip_while(|&word| word != "align").nth(1);
        let stride = align.unwrap_or("128").trim_end_matches(',');
        let base = std::mem::replace(&mut pointer, fresh_name(function, "p"));
        let address = format!("getelementptr [{stride} x i8], {ty} {base}, i32 {lane}");
        statements.push(format!("{pointer} = {address}"));
    }
    let moved = rename(&statement, |name| (name == old.value).then(|| pointer.clone()));
    statements.push(moved.replace(&format!("{} {pointer}", old.ty), &format!("{ty} {pointer}")));
    function.body.splice(at..=at, statements);
}

/// Drops the functions, globals, attributes and metadata that the module's function does not need.
pub fn remove_unused_items(module: &mut Module) {
    let definitions: HashMap<_, _> =
        module.items().filter_map(|item| Some((defined_by(item)?, item))).collect();
    // Comdats and named metadata take effect without being mentioned.
    let is_root = |item: &&String| {
        defined_by(item).is_none_or(|name| name.starts_with("!llvm.") || name.starts_with('$'))
    };
    let function = module.function.to_string();
    let mut pending: Vec<_> = module.items().filter(is_root).chain([&function]).collect();
    let mut used = HashSet::new();
    while let Some(text) = pending.pop() {
        let new = names(text).filter(|&name| used.insert(name.to_owned()));
        pending.extend(new.filter_map(|name| definitions.get(name)));
    }
    for items in [&mut module.before, &mut module.after] {
        items.retain(|item| defined_by(item).is_none_or(|name| used.contains(name)));
    }
}
