//! The plain loads and stores of each generation, against which coverage is shown.

use ldsmith_report::{Group, Opcodes};
use std::collections::{BTreeMap, BTreeSet};

/// The generations that have them, the prefixes, and the endings that go with each prefix.
type Row = (&'static [&'static str], &'static str, &'static str);

const OLD: &[&str] = &["gfx6", "gfx7", "gfx8", "gfx9", "cdna", "gfx10"];
const OLD_FROM_GFX7: &[&str] = OLD.split_at(1).1;
const OLD_FROM_GFX9: &[&str] = OLD.split_at(3).1;
const NEW: &[&str] = &["gfx11", "gfx12"];

const VECTOR: &str = "load_ubyte load_sbyte load_ushort load_sshort load_dword load_dwordx2 \
    load_dwordx4 store_byte store_short store_dword store_dwordx2 store_dwordx4";
const ALL_VECTOR: &str = "buffer_ flat_ global_ scratch_";

#[rustfmt::skip]
const ROWS: &[Row] = &[
    (OLD, "buffer_", VECTOR),
    (OLD_FROM_GFX7, "flat_", VECTOR),
    (OLD_FROM_GFX7, "buffer_ flat_", "load_dwordx3 store_dwordx3"),
    (OLD_FROM_GFX9, "global_ scratch_", VECTOR),
    (OLD_FROM_GFX9, "global_ scratch_", "load_dwordx3 store_dwordx3"),
    (OLD_FROM_GFX9, ALL_VECTOR, "load_ubyte_d16 load_ubyte_d16_hi load_sbyte_d16 load_sbyte_d16_hi \
        load_short_d16 load_short_d16_hi store_byte_d16_hi store_short_d16_hi"),
    (OLD, "s_load_ s_buffer_load_", "dword dwordx2 dwordx4 dwordx8 dwordx16"),
    (OLD, "ds_", "read_u8 read_i8 read_u16 read_i16 write_b8 write_b16"),
    (OLD, "ds_read ds_write", "_b32 _b64 2_b32 2_b64 2st64_b32 2st64_b64"),
    (OLD_FROM_GFX7, "ds_read ds_write", "_b96 _b128"),
    (OLD_FROM_GFX9, "ds_", "read_u8_d16 read_u8_d16_hi read_i8_d16 read_i8_d16_hi read_u16_d16 \
        read_u16_d16_hi write_b8_d16_hi write_b16_d16_hi"),
    (NEW, "buffer_ flat_ global_ scratch_ ds_", "load_u8 load_i8 load_u16 load_i16 load_b32 load_b64 \
        load_b96 load_b128 store_b8 store_b16 store_b32 store_b64 store_b96 store_b128"),
    (NEW, ALL_VECTOR, "load_d16_u8 load_d16_i8 load_d16_b16 load_d16_hi_u8 load_d16_hi_i8 \
        load_d16_hi_b16 store_d16_hi_b8 store_d16_hi_b16"),
    (NEW, "ds_", "load_u8_d16 load_u8_d16_hi load_i8_d16 load_i8_d16_hi load_u16_d16 load_u16_d16_hi \
        store_b8_d16_hi store_b16_d16_hi"),
    (NEW, "ds_load_2addr_ ds_store_2addr_", "b32 b64 stride64_b32 stride64_b64"),
    (NEW, "s_load_ s_buffer_load_", "b32 b64 b128 b256 b512"),
    (&["gfx12"], "s_load_ s_buffer_load_", "u8 i8 u16 i16 b96"),
    (&["r600"], "VTX_READ_", "8 16 32 64 128 eg"),
    (&["r600"], "MEM_", "RAT RAT_CACHELESS"),
    (&["r600"], "LDS_", "READ_RET BYTE_READ_RET UBYTE_READ_RET SHORT_READ_RET USHORT_READ_RET \
        WRITE BYTE_WRITE SHORT_WRITE"),
];

fn loads_and_stores(generation: &str) -> Vec<String> {
    let mut names = Vec::new();
    for (_, prefixes, endings) in ROWS.iter().filter(|(having, ..)| having.contains(&generation)) {
        for prefix in prefixes.split(' ') {
            names.extend(endings.split(' ').map(|ending| format!("{prefix}{ending}")));
        }
    }
    names.sort();
    names
}

/// `met` has mnemonics after their generations. A finding's reduced code may have others.
pub fn coverage(met: Vec<(String, String)>, findings: &[Group]) -> Vec<Opcodes> {
    let mut all = BTreeMap::<String, BTreeSet<String>>::new();
    let refuted =
        ldsmith_report::refuted_opcodes(findings).map(|(at, name)| (at.into(), name.into()));
    for (generation, mnemonic) in met.into_iter().chain(refuted) {
        all.entry(generation).or_default().insert(mnemonic);
    }
    let row = |(generation, reached): (String, BTreeSet<String>)| {
        let mut not_reached = loads_and_stores(&generation);
        not_reached.retain(|name| !reached.contains(name));
        Opcodes { generation, reached: reached.into_iter().collect(), not_reached }
    };
    let mut rows = Vec::from_iter(all.into_iter().map(row));
    rows.sort_by_key(|row| (!row.generation.starts_with("gfx"), row.generation.len()));
    rows
}

#[cfg(test)]
mod tests {
    use super::*;
    use ldsmith_target::instruction_set;
    use std::process::Command;

    #[test]
    fn the_assembler_knows_each_opcode_on_its_generation() {
        for cpu in
            ["gfx600", "gfx700", "gfx803", "gfx900", "gfx942", "gfx1030", "gfx1100", "gfx1201"]
        {
            let (names, file) =
                (loads_and_stores(instruction_set(cpu)), tempfile::NamedTempFile::new().unwrap());
            std::fs::write(&file, names.join("\n") + "\n").unwrap();
            let mut assembler = Command::new("llvm-mc-22");
            assembler.args(["-triple=amdgcn--", &format!("-mcpu={cpu}")]).arg(file.path());
            let log = String::from_utf8(assembler.output().unwrap().stderr).unwrap();
            assert!(
                names.len() > 30 && log.matches("too few operands").count() == names.len(),
                "{log}"
            );
        }
    }
}
