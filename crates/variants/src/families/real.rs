//! Slices and mutants of kernels in the shape that front ends and the middle end give them.

use crate::builder::Builder;
use crate::kernel::Kernel;
use crate::mutate::Mutator;
use crate::syntax::{Instruction, Module, defined_by, names};
use std::collections::HashSet;
use std::sync::LazyLock;

const KERNELS: &str = include_str!("real.ll");

/// Keeps some of the stores, and what they need.
fn slice(b: &mut Builder, module: &mut Module) {
    let is_result = |text: &str| text.starts_with("store ") && !text.contains("addrspace(3)");
    let results = module.function.body.iter().filter(|text| is_result(text)).count();
    let (first, mut seen, mut used) =
        (b.choose.below(results.max(1) as u32) as usize, 0, HashSet::new());
    let mut kept = Vec::new();
    for text in module.function.body.iter().rev() {
        let is_needed = match Instruction::parse(text) {
            _ if is_result(text) => {
                seen += 1;
                (first + 1..first + 3).contains(&seen)
            }
            Instruction { result: Some(result), operation, .. } => {
                operation.starts_with("atomic") || used.contains(result)
            }
            _ => true,
        };
        if is_needed {
            used.extend(names(text));
            kept.push(text.clone());
        }
    }
    kept.reverse();
    module.function.body = kept;
}

pub fn fill(b: &mut Builder) {
    static ALL: LazyLock<Vec<Module>> = LazyLock::new(|| {
        (0..).map_while(|definition| Module::parse(KERNELS, definition)).collect()
    });
    let original = &ALL[b.choose.below(ALL.len() as u32) as usize];
    let items = Vec::from_iter(original.items().filter(|item| !item.starts_with("define")));
    let mut module =
        Module { before: Vec::new(), function: original.function.clone(), after: Vec::new() };
    slice(b, &mut module);
    let bytes = Vec::from_iter((0..40).flat_map(|_| b.choose.word().to_le_bytes()));
    let mutant = Mutator::of_module(module).mutant(b.target, b.name, &bytes);

    let mentioned = HashSet::<&str>::from_iter(names(&mutant.text));
    let needed = items
        .into_iter()
        .filter(|item| defined_by(item).is_some_and(|name| mentioned.contains(name)));
    let (declarations, globals): (Vec<_>, Vec<_>) =
        needed.partition(|item| item.starts_with("declare"));
    let text =
        String::from_iter(globals.into_iter().map(|line| format!("{line}\n\n"))) + &mutant.text;
    b.ready = Some(Kernel {
        name: b.name.into(),
        text: text.replace("@lds.", &format!("@{}.", b.name)),
        declarations: declarations.into_iter().chain(&mutant.declarations).cloned().collect(),
        bytes_used: 0,
    });
}
