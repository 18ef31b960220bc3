//! Shrinks IR while it keeps failing. No edit adds `undef`, poison or undefined behaviour.

mod edits;
mod flow;
mod safety;

use edits::{Edit, remove_unused_items};
use ldsmith_variants::syntax::{Function, Module, names};
use std::collections::HashSet;
use xxhash_rust::xxh3::xxh3_64;

/// Offers ever smaller variants of the module to `still_fails`. The last one that it accepts is the
/// result. A variant may not even be valid; an error ends the search.
pub fn shrink<E>(
    mut module: Module,
    mut still_fails: impl FnMut(&str) -> Result<bool, E>,
) -> Result<(), E> {
    let mut tried = HashSet::new();
    let mut attempt = |module: &mut Module, function: Function| {
        let mut candidate = Module { function, ..module.clone() };
        remove_unused_items(&mut candidate);
        let text = candidate.to_string();
        let fails = tried.insert(xxh3_64(text.as_bytes())) && still_fails(&text)?;
        if fails {
            *module = candidate;
        }
        Ok(fails)
    };
    let unchanged = module.function.clone();
    attempt(&mut module, unchanged)?;
    let mut progress = true;
    while std::mem::take(&mut progress) {
        let mut edits = possible_edits(&module);
        let mut next = 0;
        while let Some(edit) = edits.get(next) {
            let edited = edit.apply(&module.function);
            let is_simpler = match edit {
                Edit::NameValues => edited.body != module.function.body,
                _ => size(&edited) < size(&module.function),
            };
            if is_simpler && attempt(&mut module, edited)? {
                // The list has shifted, so the same place holds an edit that is yet to be tried.
                edits = possible_edits(&module);
                progress = true;
            } else {
                next += 1;
            }
        }
    }
    Ok(())
}

fn possible_edits(module: &Module) -> Vec<Edit> {
    let Module { function, .. } = module;
    let code = module.items().filter(|item| !item.starts_with('!')).chain(&function.body);
    let is_called = code.flat_map(|text| names(text)).any(|name| name == function.name());
    edits::possible(function, is_called)
}

/// Falls with every edit that is taken, so that the search ends.
fn size(function: &Function) -> [usize; 5] {
    let globals = function.body.iter().flat_map(|text| names(text)).filter(|n| n.starts_with('@'));
    let texts = function.body.iter().chain(&function.parameters).chain(&function.attributes);
    let words = texts.map(|text| text.split(' ').count()).sum();
    let is_access = |text: &&String| text.starts_with("store ") || text.contains("= load ");
    let unusual = function
        .body
        .iter()
        .filter(is_access)
        .filter(|text| !text.contains("addrspace(1)"))
        .count();
    [function.body.len(), globals.count(), unusual, function.parameters.len(), words]
}

#[cfg(test)]
mod tests;
