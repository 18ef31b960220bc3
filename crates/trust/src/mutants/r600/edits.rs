//! The ways in which correct R600 code is broken.

use crate::mutants::weighted;
use crate::numbers::pick;
use fastrand::Rng;
use ldsmith_r600::program::*;
use ldsmith_r600::table::ROWS;
use ldsmith_r600::{Program, Target};

/// An edit at a random place. `None` if it does not apply there.
type Edit = fn(&mut Rng, &mut Program, Target) -> Option<()>;

/// Each kind with its weight.
const EDITS: [(&str, usize, Edit); 9] = [
    ("opcode", 3, opcode),
    ("register", 5, source),
    ("destination", 2, destination),
    ("offset or constant", 3, number),
    ("modifier", 3, modifier),
    ("constant cache", 2, window),
    ("swizzle", 2, swizzle),
    ("order", 4, order),
    ("deletion", 2, deletion),
];

/// How many places an edit is tried at.
const TRIES: u32 = 30;

/// The program after a random edit that leaves it well formed, and the edit's kind.
pub fn draw(rng: &mut Rng, program: &Program, target: Target) -> Option<(&'static str, Program)> {
    let (kind, edit) = weighted(rng, &EDITS);
    (0..TRIES).find_map(|_| {
        let mut mutant = program.clone();
        edit(rng, &mut mutant, target)?;
        let has_literals =
            mutant.groups().all(|group| group.literals.len() >= group.literals_needed());
        (mutant != *program && has_literals && mutant.validate(target).is_ok())
            .then_some((kind, mutant))
    })
}

fn action<'a>(rng: &mut Rng, program: &'a mut Program) -> Option<&'a mut Action> {
    Some(&mut rng.choice(&mut program.controls)?.action)
}

fn clause<'a>(rng: &mut Rng, program: &'a mut Program) -> Option<&'a mut Clause> {
    if let Action::Alu(clause) = action(rng, program)? { Some(clause) } else { None }
}

fn group<'a>(rng: &mut Rng, program: &'a mut Program) -> Option<&'a mut Group> {
    let clause = clause(rng, program)?;
    rng.choice(&mut clause.groups)
}

fn instruction<'a>(rng: &mut Rng, program: &'a mut Program) -> Option<&'a mut Instruction> {
    let group = group(rng, program)?;
    rng.choice(&mut group.instructions)
}

fn opcode(rng: &mut Rng, program: &mut Program, target: Target) -> Option<()> {
    let row = &mut instruction(rng, program)?.row;
    let alike = ROWS.iter().filter(|new| {
        new.exists_on(target)
            && new.sources == row.sources
            && new.local().is_some() == row.local().is_some()
    });
    *row = rng.choice(Vec::from_iter(alike))?;
    Some(())
}

fn source(rng: &mut Rng, program: &mut Program, _: Target) -> Option<()> {
    let used = Vec::from_iter(program.groups().flat_map(Group::places));
    let sources = &mut instruction(rng, program)?.sources;
    let place = &mut rng.choice(sources)?.place;
    match (rng.u32(..3), &mut *place) {
        (0, Place::Register(Register { channel, .. }) | Place::Constant { channel, .. }) => {
            *channel = rng.u8(..4)
        }
        (1, Place::Constant { row, .. }) => *row ^= pick(rng, &[1, 16]),
        (0 | 1, Place::Previous(slot)) => *slot = rng.u8(..5),
        (0 | 1, Place::Queue { pops }) => *pops ^= true,
        _ => *place = pick(rng, &used),
    }
    Some(())
}

fn destination(rng: &mut Rng, program: &mut Program, _: Target) -> Option<()> {
    let other = rng.u8(..program.resources.registers.max(1) as u8);
    match action(rng, program)? {
        Action::Alu(_) => {
            let Instruction { destination, writes, sources, .. } = instruction(rng, program)?;
            match rng.u32(..3) {
                0 => destination.number = other,
                1 => destination.channel = rng.u8(..4),
                // With three sources there is no bit for it.
                _ => *writes ^= sources.len() < 3,
            }
        }
        Action::Fetch { fetches, .. } => {
            let Fetch { destination, source, .. } = rng.choice(fetches)?;
            *rng.choice([destination, source])? = other;
        }
        Action::Store { data, index, .. } | Action::MaskedStore { data, index } => {
            *rng.choice([data, index])? = other
        }
        Action::Export { register, .. } | Action::Stream { register, .. } => *register = other,
        _ => return None,
    }
    Some(())
}

fn number(rng: &mut Rng, program: &mut Program, _: Target) -> Option<()> {
    let nudge = pick(rng, &[1, 1, 2, 4, 8, 16, 1 << 31]);
    match action(rng, program)? {
        Action::Alu(_) => {
            let literals = &mut group(rng, program)?.literals;
            let Literal::Bits(bits) = rng.choice(literals)? else { return None };
            *bits ^= nudge;
        }
        Action::Fetch { fetches, .. } => match &mut rng.choice(fetches)?.kind {
            FetchKind::Bytes { size, .. } if rng.bool() => *size = pick(rng, &[1, 2, 4, 8, 16]),
            FetchKind::Bytes { offset, .. } | FetchKind::Row { offset, .. } => {
                *offset ^= nudge as u16
            }
            FetchKind::Texture { .. } => return None,
        },
        Action::Store { mask, .. } => *mask = Some(pick(rng, &[1, 3, 15])),
        Action::Export { target: Some((_, base)), .. } => *base ^= 1,
        Action::Flow { target, pops, .. } => *rng.choice([target, pops])? ^= 1,
        _ => return None,
    }
    Some(())
}

fn modifier(rng: &mut Rng, program: &mut Program, _: Target) -> Option<()> {
    let Instruction { sources, clamp, scale, predicate, row, .. } = instruction(rng, program)?;
    let is_short = sources.len() < 3;
    match rng.u32(..6) {
        0 => *predicate = pick(rng, &[None, Some(false), Some(true)]),
        _ if row.local().is_some() => return None,
        1 => *clamp ^= true,
        2 if is_short => *scale = rng.u8(..4),
        3 if is_short => rng.choice(sources)?.absolute ^= true,
        _ => rng.choice(sources)?.negate ^= true,
    }
    Some(())
}

fn window(rng: &mut Rng, program: &mut Program, _: Target) -> Option<()> {
    let windows = &mut clause(rng, program)?.windows;
    let Window { bank, first, rows } = windows[rng.usize(..2)].as_mut()?;
    match rng.u32(..4) {
        0 => *bank ^= 1,
        1 => *first ^= 16,
        2 => *rows = 48 - *rows,
        _ => windows.swap(0, 1),
    }
    Some(())
}

fn swizzle(rng: &mut Rng, program: &mut Program, _: Target) -> Option<()> {
    let swizzle = match action(rng, program)? {
        Action::Export { swizzle, .. } => swizzle,
        Action::Fetch { fetches, .. } => &mut rng.choice(fetches)?.swizzle,
        _ => return None,
    };
    let channel = Select::Channel(rng.u8(..4));
    swizzle[rng.usize(..4)] =
        pick(rng, &[channel, channel, Select::Zero, Select::One, Select::Masked]);
    Some(())
}

/// Swaps neighbouring clauses or groups, or moves the end of a group.
fn order(rng: &mut Rng, program: &mut Program, _: Target) -> Option<()> {
    if rng.u32(..4) == 0 {
        let second = rng.choice(1..program.controls.len())?;
        program.controls.swap(second - 1, second);
        return Some(());
    }
    let groups = &mut clause(rng, program)?.groups;
    let at = rng.choice(0..groups.len())?;
    match rng.u32(..3) {
        0 if at > 0 => groups.swap(at - 1, at),
        1 if at > 0 && groups[at].literals.is_empty() => {
            let joined = groups.remove(at);
            groups[at - 1].instructions.extend(joined.instructions);
        }
        _ => {
            let cut = rng.choice(1..groups[at].instructions.len())?;
            let rest = Group {
                instructions: groups[at].instructions.split_off(cut),
                literals: groups[at].literals.clone(),
            };
            groups.insert(at + 1, rest);
            groups[at..=at + 1]
                .iter_mut()
                .for_each(|group| group.literals.truncate(group.literals_needed()));
        }
    }
    Some(())
}

fn deletion(rng: &mut Rng, program: &mut Program, _: Target) -> Option<()> {
    if rng.u32(..4) == 0 {
        *action(rng, program).filter(|action| **action != Action::End)? = Action::Nothing;
        return Some(());
    }
    let groups = &mut clause(rng, program)?.groups;
    let group = rng.choice(&mut *groups)?;
    group.instructions.remove(rng.usize(..group.instructions.len()));
    group.literals.truncate(group.literals_needed());
    groups.retain(|group| !group.instructions.is_empty());
    (!groups.is_empty()).then_some(())
}
