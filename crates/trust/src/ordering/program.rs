//! Reads a kernel's assembly for what the simulator needs, with no help from the prover's decoder.

use regex::Regex;
use std::sync::LazyLock;

/// The designs of the memory system.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Design {
    /// gfx6 to gfx9: an L1 for each compute unit, and one L2.
    Gcn,
    /// gfx90a: other agents do not see L2.
    Cdna2,
    /// gfx942: nor do the agent's other chiplets.
    Cdna3,
    /// gfx10: two levels before L2, with a bit for each.
    Rdna1,
    /// gfx11: one bit for both.
    Rdna3,
    /// gfx12: scopes, and an L2 that other agents do not see.
    Rdna4,
}

/// How far an instruction reaches. Each level is past the cache of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Unit,
    Array,
    Chiplet,
    Agent,
    System,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Counter {
    Loads,
    Stores,
    Lds,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Access {
        is_lds: bool,
        is_flag: bool,
        reads: bool,
        writes: bool,
        /// Whether it passes over the compute unit's cache, and over the array's.
        skips_unit: bool,
        skips_array: bool,
        reach: Reach,
        counter: Counter,
    },
    Wait(Counter, usize),
    InvalidateUnit,
    InvalidateArray,
    /// L2, as far as that reach needs.
    InvalidateL2(Reach),
    WriteBack(Reach, Counter),
    /// Something that only takes a place on a counter.
    Counted(Counter),
}

/// Each counter that a line waits for, with its count.
pub fn waits(line: &str, design: Design) -> Vec<(Counter, usize)> {
    static FIELD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(vm|lgkm)cnt\((\d+)\)").unwrap());
    let number = || {
        let last = line.rsplit(' ').next().unwrap_or_default();
        last.strip_prefix("0x")
            .map_or(last.parse().ok(), |hex| usize::from_str_radix(hex, 16).ok())
            .unwrap_or(usize::MAX)
    };
    match line.split(' ').next().unwrap_or_default() {
        "s_waitcnt" if design != Design::Rdna4 => {
            let field = |found: regex::Captures| {
                Some((
                    if &found[1] == "vm" { Counter::Loads } else { Counter::Lds },
                    found[2].parse().ok()?,
                ))
            };
            FIELD.captures_iter(line).filter_map(field).collect()
        }
        "s_wait_loadcnt" => vec![(Counter::Loads, number())],
        "s_waitcnt_vscnt" | "s_wait_storecnt" => vec![(Counter::Stores, number())],
        "s_wait_dscnt" => vec![(Counter::Lds, number())],
        "s_wait_loadcnt_dscnt" => {
            vec![(Counter::Loads, number() >> 8), (Counter::Lds, number() & 63)]
        }
        "s_wait_storecnt_dscnt" => {
            vec![(Counter::Stores, number() >> 8), (Counter::Lds, number() & 63)]
        }
        _ => Vec::new(),
    }
}

/// The steps of one line. A flat address is taken to be global.
pub fn steps(line: &str, design: Design) -> Vec<Step> {
    use Design::*;
    let words = Vec::from_iter(line.split([' ', ',']));
    let (name, has) = (words[0], |word: &str| words.contains(&word));
    let stores =
        if matches!(design, Gcn | Cdna2 | Cdna3) { Counter::Loads } else { Counter::Stores };
    let is_update = name.contains("atomic")
        || name.starts_with("ds_")
            && !["read", "load", "write_", "store_b"].iter().any(|it| name.contains(it))
        || name.contains("cmpstore");
    let reach = match design {
        Cdna3 if is_update && has("sc1") || has("sc0") && has("sc1") => Reach::System,
        Cdna3 if is_update || has("sc1") => Reach::Agent,
        Cdna3 if has("sc0") => Reach::Chiplet,
        Rdna4 if has("scope:SCOPE_SYS") => Reach::System,
        Rdna4 if has("scope:SCOPE_DEV") => Reach::Agent,
        Rdna4 if has("scope:SCOPE_SE") => Reach::Array,
        _ => Reach::Unit,
    };
    match name {
        "buffer_wbinvl1" | "buffer_wbinvl1_vol" | "buffer_gl0_inv" => {
            return vec![Step::InvalidateUnit];
        }
        "buffer_gl1_inv" => return vec![Step::InvalidateArray],
        "buffer_invl2" => return vec![Step::InvalidateL2(Reach::System)],
        "buffer_wbl2" if design == Cdna2 => return vec![Step::WriteBack(Reach::System, stores)],
        "buffer_wbl2" | "global_wb" => return vec![Step::WriteBack(reach, stores)],
        "buffer_inv" | "global_inv" => {
            let all = [
                (true, Step::InvalidateL2(reach)),
                (reach > Reach::Array, Step::InvalidateArray),
                (reach > Reach::Unit, Step::InvalidateUnit),
                (design == Rdna4, Step::Counted(Counter::Loads)),
            ];
            return all.into_iter().filter_map(|(is_done, step)| is_done.then_some(step)).collect();
        }
        _ if !["ds_", "global_", "flat_", "buffer_"].iter().any(|unit| name.starts_with(unit)) => {
            return waits(line, design)
                .into_iter()
                .map(|(counter, count)| Step::Wait(counter, count))
                .collect();
        }
        _ => {}
    }
    let (is_lds, reads) =
        (name.starts_with("ds_"), is_update || name.contains("load") || name.contains("read"));
    let counter = if is_lds {
        Counter::Lds
    } else if reads {
        Counter::Loads
    } else {
        stores
    };
    if !is_update && (name.contains("x2") || name.contains("b64")) {
        return vec![Step::Counted(counter)];
    }
    let by_bits = is_update && !matches!(design, Rdna4) || has("glc");
    vec![Step::Access {
        is_lds,
        is_flag: !name.contains("short") && !name.contains("16"),
        reads,
        writes: is_update || !reads,
        skips_unit: by_bits || reach > Reach::Unit,
        skips_array: if design == Rdna1 {
            is_update || has("dlc")
        } else {
            by_bits || reach > Reach::Array
        },
        reach,
        counter,
    }]
}
