//! What the backend did for a kernel, read from its code. Selection patterns are tables, so the
//! coverage of LLVM's own code would not tell them apart.

use ldsmith_check::{Configuration, mnemonic_of};
use ldsmith_target::instruction_set;
use rustc_hash::FxBuildHasher;
use std::collections::HashMap;
use xxhash_rust::xxh3::xxh3_64_with_seed;

fn hash(seed: u64, text: &str) -> u64 {
    xxh3_64_with_seed(text.as_bytes(), seed)
}

/// That a basic block of the back end has run.
pub fn of_block(offset: u32) -> u64 {
    hash(offset.into(), "block")
}

/// Sign and magnitude, and whether the offset is just below a power of two, where fields end.
fn offset_class(text: &str) -> u64 {
    let offset = ldsmith_gcn::syntax::parse_integer(text).unwrap_or(0);
    let size = offset.unsigned_abs();
    let is_at_end =
        size >= 128 && size.checked_next_power_of_two().is_some_and(|end| end - size <= 16);
    u64::from(size.checked_ilog2().map_or(0, |bits| bits / 2 + 1)) << 2
        | u64::from(is_at_end) << 1
        | u64::from(offset < 0)
}

/// A register's file and first number, such as `v4` for `v[4:5]`.
fn register(word: &str) -> Option<(u8, u32)> {
    let (&file, _) = word.as_bytes().split_first().filter(|(file, _)| b"vsaT".contains(file))?;
    let digits = word[1..].trim_start_matches('[').split(|c: char| !c.is_ascii_digit()).next()?;
    Some((file, digits.parse().ok()?))
}

/// Calls `found` for each feature, perhaps more than once: each opcode with its modifiers and its
/// class of offset, by generation, and each pair of an opcode and one that uses its result.
pub fn visit<'a>(
    lines: impl Iterator<Item = &'a str>,
    configuration: &Configuration,
    mut found: impl FnMut(u64),
) {
    let selector = u64::from(configuration.global_isel);
    let place = hash(selector, instruction_set(&configuration.cpu));
    let mut writers = HashMap::<_, u64, FxBuildHasher>::default();
    for line in lines.flat_map(|line| line.split(" :: ")) {
        // Where the scheduler puts a wait tells nothing of what was selected.
        let Some(mnemonic) = mnemonic_of(line).filter(|name| ldsmith_check::does_work(name)) else {
            continue;
        };
        let opcode = hash(place, mnemonic);
        let anywhere = hash(selector, mnemonic.trim_end_matches("_e32").trim_end_matches("_e64"));
        found(opcode);
        let mut result = None;
        for (position, word) in line[mnemonic.len()..]
            .split([' ', '\t'])
            .filter(|word| !matches!(*word, "" | "*"))
            .enumerate()
        {
            let word = word.trim_end_matches(',');
            let bare = word.trim_start_matches("sext(").trim_start_matches(['-', '|']);
            match (register(bare), word.split_once(':')) {
                (Some(register), _) if position == 0 => result = Some(register),
                (Some(register), _) => {
                    found(hash(opcode ^ position as u64, &word[..=word.len() - bare.len()]));
                    writers
                        .get(&register)
                        .into_iter()
                        .for_each(|writer| found(writer.rotate_left(1) ^ anywhere));
                }
                (None, Some((name, value))) if name.starts_with("offset") => {
                    found(hash(opcode ^ offset_class(value), name))
                }
                _ if word.starts_with(char::is_lowercase) && !word.contains('@') => {
                    found(hash(opcode, word))
                }
                _ if mnemonic.starts_with("s_") && mnemonic.contains("load") => {
                    found(hash(opcode ^ offset_class(word), ""))
                }
                _ => {}
            }
        }
        if let Some(register) =
            result.filter(|_| !mnemonic.contains("store") && !mnemonic.contains("write"))
        {
            writers.insert(register, anywhere);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    fn features(code: &str, processor: &str) -> BTreeSet<u64> {
        let mut all = BTreeSet::new();
        visit(code.lines(), &Configuration::new(processor), |feature| _ = all.insert(feature));
        all
    }

    #[test]
    fn registers_and_near_offsets_are_alike_and_the_rest_is_not() {
        let code = "ds_read_b32 v1, v0 offset:16\nv_add_f32_e64 v2, v1, v3";
        let plain = features(code, "gfx900");
        assert_eq!(plain, features(&code.replace("v1", "v7").replace(":16", ":20"), "gfx906"));
        assert_ne!(plain, features(code, "gfx1030"));
        for (old, new) in
            [(":16", ":65532"), ("v3", "v3 clamp"), ("v3", "-|v3|"), ("v2, v1", "v2, v4")]
        {
            assert_ne!(plain, features(&code.replace(old, new), "gfx900"), "{new}");
        }
    }
}
