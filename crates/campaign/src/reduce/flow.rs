//! Makes a branch go one way, and tidies the blocks that are left.

use ldsmith_variants::syntax::{Function, Instruction, names, rename};
use regex::Regex;
use std::sync::LazyLock;

/// One value of a phi, and the block that it comes from.
static INCOMING: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\[ ?([^\[\]]+), (%[^\s\]]+) ?\]").unwrap());

#[derive(Clone)]
struct Block {
    /// With its `%`. The first block may have none.
    name: Option<String>,
    statements: Vec<String>,
}

/// The blocks that a statement may go to.
pub fn targets(statement: &str) -> Vec<&str> {
    statement.split("label ").skip(1).filter_map(|rest| names(rest).next()).collect()
}

impl Block {
    fn successors(&self) -> Vec<&str> {
        self.statements.last().map_or(Vec::new(), |last| targets(last))
    }
}

/// Lets the branch at `at` go only to `target`.
pub fn straighten(function: &mut Function, at: usize, target: &str) {
    function.body[at] = format!("br label {target}");
    let mut blocks: Vec<Block> = Vec::new();
    for statement in std::mem::take(&mut function.body) {
        match (statement.strip_suffix(':'), blocks.last_mut()) {
            (Some(label), _) => {
                blocks.push(Block { name: Some(format!("%{label}")), statements: Vec::new() })
            }
            (None, Some(block)) => block.statements.push(statement),
            (None, None) => blocks.push(Block { name: None, statements: vec![statement] }),
        }
    }
    loop {
        // First everywhere: once two blocks are one, a phi cannot tell their values apart.
        (1..blocks.len()).for_each(|index| prune_phis(&mut blocks, index));
        if !(1..blocks.len()).any(|index| tidy(&mut blocks, index)) {
            break;
        }
    }
    for Block { name, statements } in blocks {
        function
            .body
            .extend(name.map(|name| format!("{}:", &name[1..])).into_iter().chain(statements));
    }
}

fn predecessors(blocks: &[Block], index: usize) -> Vec<usize> {
    let name = blocks[index].name.as_deref().unwrap_or_default();
    (0..blocks.len()).filter(|&other| blocks[other].successors().contains(&name)).collect()
}

/// Drops the values that come from blocks which no longer lead here.
fn prune_phis(blocks: &mut [Block], index: usize) {
    let before = predecessors(blocks, index);
    let sources: Vec<_> = before.iter().filter_map(|&other| blocks[other].name.clone()).collect();
    for phi in blocks[index]
        .statements
        .iter_mut()
        .filter(|text| Instruction::parse(text).operation == "phi")
    {
        let kept = INCOMING.captures_iter(phi).filter(|found| sources.contains(&found[2].into()));
        let kept: Vec<_> = kept.map(|found| found[0].to_owned()).collect();
        let start = INCOMING.find(phi).map_or(phi.len(), |first| first.start());
        *phi = format!("{}{}", &phi[..start], kept.join(", "));
    }
}

/// Drops the block if nothing leads there, or joins it to the only one that does. Says whether it did.
fn tidy(blocks: &mut Vec<Block>, index: usize) -> bool {
    let Some(name) = blocks[index].name.clone() else { return false };
    let only = match predecessors(blocks, index)[..] {
        [] => None,
        [only] if only != index && blocks[only].successors().len() == 1 => Some(only),
        _ => return false,
    };
    if let Some(only) = only {
        let mut replacements =
            Vec::from_iter(blocks[only].name.clone().map(|new| (name.clone(), new)));
        blocks[only].statements.pop();
        for statement in std::mem::take(&mut blocks[index].statements) {
            match (Instruction::parse(&statement), INCOMING.captures(&statement)) {
                (Instruction { operation: "phi", result: Some(result), .. }, Some(found)) => {
                    replacements.push((result.into(), found[1].into()))
                }
                _ => blocks[only].statements.push(statement),
            }
        }
        // A later phi may name the joined block, which then needs a name.
        if blocks[only].name.is_none() {
            blocks[only].name = Some(name);
        }
        let new = |name: &str| {
            replacements.iter().find(|(old, _)| old == name).map(|(_, new)| new.clone())
        };
        blocks
            .iter_mut()
            .flat_map(|block| &mut block.statements)
            .for_each(|text| *text = rename(text, new));
    }
    blocks.remove(index);
    true
}
