//! The docs' list of instructions is the table's. `LDSMITH_BLESS=1` writes it again.

use ldsmith_gcn::alu::{find, rows};
use ldsmith_gcn::syntax::Instruction;
use ldsmith_gcn::{Target, opcode};
use std::collections::{BTreeMap, BTreeSet};

const SAMPLES: [&str; 12] = [
    "gfx600", "gfx700", "gfx803", "gfx900", "gfx906", "gfx90a", "gfx942", "gfx950", "gfx1030",
    "gfx1100", "gfx1150", "gfx1201",
];

const HEAD: &str = "# Instructions

What is modelled on each generation. A test writes this page from the instruction table and the target description:
`LDSMITH_BLESS=1 cargo test -p ldsmith-gcn`. [Targets](targets.md) lists the instructions that have no row.
";

fn target(processor: &str) -> Target {
    Target::new("amdgcn-amd-amdhsa", processor, "").unwrap()
}

fn page() -> String {
    let mut page = format!(
        "{HEAD}\n## Memory\n\n| Processor | Wave | LDS bytes | Global offset | Flat offset | Buffer offset | Scalar offset | Volatile load |\n|---|---|---|---|---|---|---|---|\n"
    );
    for target in SAMPLES.map(target) {
        let span =
            |range: std::ops::RangeInclusive<i64>| format!("{} to {}", range.start(), range.end());
        let (scalar, unit) = target.scalar_offsets();
        let cells = [
            target.processor.into(),
            target.wave_size().to_string(),
            target.local_size().to_string(),
            span(target.flat_offsets(false)),
            span(target.flat_offsets(true)),
            span(target.buffer_offsets()),
            span(scalar) + if unit == 1 { "" } else { " dwords" },
            format!("`{}`", target.volatile_bits(false).join(" ")),
        ];
        page += &format!("| {} |\n", cells.join(" | "));
    }
    let mut groups = BTreeMap::<Vec<usize>, BTreeSet<&str>>::new();
    let spellings = || rows().iter().flat_map(|row| &row.spellings);
    for name in spellings()
        .map(|spelling| spelling.name.as_str())
        .filter(|name| !name.starts_with("v_cmpx"))
    {
        let has = |index: &usize| {
            spellings().any(|spelling| {
                spelling.name == name && spelling.exists_on(&target(SAMPLES[*index]))
            })
        };
        groups.entry((0..SAMPLES.len()).filter(has).collect()).or_default().insert(name);
    }
    page += "\n## ALU\n\nEach `v_cmp` has its `v_cmpx`. A processor may lack a few of its generation's; the assembler refuses those.\n\n| On | Instructions |\n|---|---|\n";
    for (indices, names) in groups.into_iter().filter(|(indices, _)| !indices.is_empty()) {
        let runs = indices.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
            [only] => SAMPLES[*only].into(),
            _ => format!("{} to {}", SAMPLES[run[0]], SAMPLES[run[run.len() - 1]]),
        });
        page += &format!(
            "| {} | {} |\n",
            runs.collect::<Vec<_>>().join(", "),
            Vec::from_iter(names).join(", ")
        );
    }
    page
}

#[test]
fn the_docs_list_the_table() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/instructions.md");
    if std::env::var_os("LDSMITH_BLESS").is_some() {
        std::fs::write(path, page()).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == page(),
        "docs/instructions.md is out of date"
    );
}

#[test]
fn a_name_has_one_meaning_on_each_processor() {
    for target in Target::processors().map(target) {
        for row in rows() {
            for spelling in row.spellings.iter().filter(|spelling| spelling.exists_on(&target)) {
                let found = find(&spelling.name, &target).unwrap();
                assert!(std::ptr::eq(found, row), "{} on {}", spelling.name, target.processor);
            }
        }
    }
}

#[test]
fn instructions_print_as_they_were_read() {
    for text in [
        "v_add_f32_e64 v1, -|v2|, neg(1.0) clamp mul:2",
        "v_mul_i32_i24_sdwa v5, s0, sext(v2) dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0",
        "v_pk_add_f16 v1, v1, 1.0 op_sel_hi:[1,0]",
        "v_dual_mov_b32 v3, 0 :: v_dual_and_b32 v2, 0xffff, v7",
        "v_add_co_ci_u32_e64 v0.h, null, -1, ttmp9, vcc_lo",
        "global_load_dwordx2 a[0:1], v2, s[4:5] offset:-8 glc",
        "s_waitcnt vmcnt(0) lgkmcnt(1)",
        "s_add_u32 s4, s4, \"a b\"@rel32@lo+4",
        "exp mrt0 v0, off, v2, v3 done vm",
    ] {
        assert_eq!(Instruction::parse(text).to_string(), text);
    }
}

#[test]
fn damaged_instructions_are_decoded_or_refused() {
    let pieces = [
        "v0",
        "v[1:2]",
        "s[0:3]",
        "s[4:5]",
        "s1",
        "vcc",
        "off",
        "-",
        "|",
        "é",
        "[",
        "0x",
        "1.5",
        "99999999999999999999",
        "\"",
        "offset:1",
        "clamp",
        "op_sel:[",
        "::",
    ];
    let others = [
        "ds_read2_b32",
        "global_atomic_cmpswap",
        "buffer_load_dword",
        "s_load_dwordx2",
        "s_waitcnt",
        "v_readlane_b32",
        "s_and_saveexec_b64",
        "exp",
    ];
    let (mut random, target) = (fastrand::Rng::with_seed(1), target("gfx900"));
    let mut outcomes = [0; 2];
    for _ in 0..50_000 {
        let mut text = String::from(if random.bool() {
            rows()[random.usize(..rows().len())].name()
        } else {
            others[random.usize(..others.len())]
        });
        for index in 0..random.usize(..6) {
            text += if index == 0 { " " } else { [", ", ", ", ", ", " ", ""][random.usize(..5)] };
            text += pieces[random.usize(..pieces.len())];
        }
        outcomes[usize::from(opcode::decode(&Instruction::parse(&text), &target).is_ok())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 50), "{outcomes:?}");
}
