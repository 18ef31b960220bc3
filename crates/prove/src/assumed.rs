//! What a proof takes on trust beyond the standing assumptions. Its note is the list of them.

use crate::execution::Execution;

const SEPARATOR: &str = "; ";
pub const TYPES: &str = "the proof relies on !tbaa, so the source must keep to strict aliasing";

pub fn note(execution: &Execution<'_>) -> Option<String> {
    let expansions = execution.behaviour.expansions.union(&execution.outcome.expansions);
    let expansions = expansions.map(|name| format!("LLVM's expansion is taken for {name}"));
    let all =
        Vec::from_iter(execution.uses_types.then(|| TYPES.into()).into_iter().chain(expansions));
    (!all.is_empty()).then(|| all.join(SEPARATOR))
}

/// The items of a proof's note.
pub fn assumptions(note: Option<&str>) -> Vec<&str> {
    note.into_iter().flat_map(|note| note.split(SEPARATOR)).collect()
}
