//! Each check at a small size, and each shown to fail on a planted fault.

use ldsmith_check::{Configuration, Options, Source, Verdict, thread_pool};
use ldsmith_prove::Proof;
use ldsmith_term::{Arena, Model, Op, Terms};
use ldsmith_trust::pseudocode::Manual;
use ldsmith_trust::{
    Findings, host, instructions, mutants, ordering, readers, solvers, terms, witnesses,
};

fn assert_clean(findings: &Findings, counted: &str, least: u64) {
    assert!(findings.faults.is_empty() && findings.counted(counted) >= least, "{findings}");
}

#[test]
fn instructions_mean_what_their_pseudocode_says() {
    let findings = instructions::check(&Manual::all().unwrap(), 400, 1);
    assert_clean(&findings, "rows of the ALU table compared", 600);
    let page = include_str!("../../../docs/trust.md");
    for name in &findings.lists[instructions::UNCOMPARED] {
        assert!(
            page.contains(&format!("`{name}`")),
            "docs/trust.md does not list {name} as not compared"
        );
    }
}

#[test]
fn other_pseudocode_is_noticed() {
    let wrong = [
        ("v_lshlrev_b32", "D0.u32 = S1.u32 << S0[5 : 0].u32"),
        ("v_add_f16", "D0.f16 = S0.f16 - -S0.f16"),
        ("v_rndne_f32", "D0.f32 = nonsense(S0.f32)"),
        ("s_not_b32", "D0.u32 = ~S0.u32; SCC = 1'1U"),
        ("s_or_saveexec_b32", "EXEC.u32 |= S0.u32; D0.u32 = EXEC.u32; SCC = EXEC.u32 != 0U"),
        ("ds_load_i8", "RETURN_DATA.u32 = 32'U(MEM[ADDR].u8)"),
        ("ds_store_b16", "MEM[ADDR].b8 = DATA[7 : 0]"),
    ];
    let mut manual = Manual::all().unwrap().remove(0);
    wrong.iter().for_each(|(name, text)| manual.define(name, text));
    let faults = instructions::check(&[manual], 64, 1).faults;
    assert_eq!(faults.len(), wrong.len(), "{faults:#?}");
    assert!(wrong.iter().all(|(name, _)| faults.iter().any(|fault| fault.starts_with(name))));
}

#[test]
fn the_ir_means_what_it_does_on_the_host() {
    assert_clean(&host::check(2000, 1, &|text| text).unwrap(), host::COMPARED, 1800);
}

#[test]
fn a_host_that_computes_otherwise_is_noticed() {
    let wrong = [
        ("= ashr ", "= lshr "),
        ("= fsub ", "= fadd "),
        ("llvm.umin", "llvm.smin"),
        ("icmp slt", "icmp sle"),
    ];
    for (right, wrong) in wrong {
        // A module may declare both intrinsics.
        let edit = |line: &str| match line.starts_with("declare ") {
            true => format!("{line}\n"),
            false => line.replace(right, wrong) + "\n",
        };
        let findings = host::check(400, 1, &|text| text.lines().map(edit).collect()).unwrap();
        assert!(!findings.faults.is_empty(), "{wrong} passes for {right}");
    }
}

#[test]
fn normalized_terms_equal_their_twins() {
    assert_clean(&terms::check(400, 1, |term| term).unwrap(), terms::PROVED, 2000);
}

#[test]
fn an_unsound_rewrite_is_noticed() {
    let findings = terms::check(60, 1, |term| match (term.op(), term.args()) {
        (Op::Slt, &[a, b]) => a.ult(b),
        _ => term,
    });
    let faults = findings.unwrap().faults;
    assert!(faults.iter().any(|fault| fault.starts_with("Z3 tells")), "{faults:?}");
    assert!(faults.iter().any(|fault| fault.contains("scalar")), "{faults:?}");
}

#[test]
fn the_fast_path_z3_and_cvc5_agree() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/../../corpus/lds.ll");
    let findings = solvers::check(&[file.into()], 1, 1).unwrap();
    assert_clean(&findings, solvers::AGREED, 30);
    assert_clean(&findings, "queries where cvc5 agrees: unsat", 10);
    assert_clean(&findings, "queries where cvc5 agrees: sat", 10);
}

#[test]
fn solvers_that_disagree_are_noticed() {
    let (query, mut findings) = (tempfile::NamedTempFile::new().unwrap(), Findings::default());
    let claim = "(set-logic QF_BV)(set-info :status unsat)(declare-const x (_ BitVec 4))
                 (assert (bvult (bvadd x #x1) x))(check-sat)";
    std::fs::write(&query, claim).unwrap();
    solvers::ask_cvc5(query.path(), &mut findings).unwrap();
    solvers::compare_verdicts(Verdict::Proved, Verdict::Miscompile, "", &mut findings);
    assert_eq!(findings.faults.len(), 2, "{findings}");
}

#[test]
fn no_wrong_mutant_is_proved() {
    for check in [mutants::gcn::check, mutants::r600::check] {
        assert_clean(&check(50, 1, |prove| prove()).unwrap(), mutants::MUTANTS, 500);
    }
}

#[test]
fn a_prover_that_proves_everything_is_noticed_by_each_kind_of_edit() {
    let prover: mutants::Prover = |_| Proof::Proved { note: None };
    let runs = [(mutants::gcn::check(80, 1, prover), 11), (mutants::r600::check(20, 1, prover), 9)];
    for (findings, expected) in runs {
        let Findings { counts, faults, .. } = findings.unwrap();
        let kinds =
            Vec::from_iter(counts.keys().filter_map(|count| count.strip_prefix("mutants by ")));
        assert_eq!(kinds.len(), expected, "{kinds:?}");
        for kind in kinds {
            assert!(faults.iter().any(|fault| fault.starts_with(kind)), "no run sees: {kind}");
        }
    }
}

#[test]
fn proofs_have_witnesses() {
    assert_clean(&witnesses::check(60, 1).unwrap(), witnesses::WITNESSED, 45);
}

#[test]
fn a_witness_that_breaks_an_assumption_is_noticed() {
    let arena = Arena::new();
    let assumptions = vec![Terms::new(&arena).variable("x", 8).is(3)];
    let trace = ldsmith_prove::Trace {
        observations: Vec::new(),
        assumptions,
        witness: Model::new(),
        modes: <_>::default(),
    };
    assert!(!witnesses::is_witnessed(&trace));
}

/// `$` takes the first value to contradict the other assumptions, and the second to just meet them.
#[test]
fn contradictory_assumptions_are_vacuous() {
    let assume = "call void @llvm.assume(i1 %holds)";
    let cases = [
        // Only a solver sees that no square ends in the bits 10.
        (format!("%m = mul i32 %x, %x; %r = and i32 %m, 3; %holds = icmp eq i32 %r, $; {assume}"), [2, 1]),
        (format!("%id = call i32 @llvm.amdgcn.workitem.id.x(); %holds = icmp uge i32 %id, $; {assume}"), [1024, 1023]),
        (format!("%s = add nuw i32 %x, 5; %holds = icmp ult i32 %s, $; {assume}"), [5, 6]),
        ("%r = getelementptr i8, ptr addrspace(1) %p, i64 $; store i8 0, ptr addrspace(1) %r, align 4".into(), [6, 4]),
        ("%r = getelementptr i8, ptr addrspace(3) %l, i32 $; store i8 0, ptr addrspace(3) %r".into(), [65536, 65535]),
        (
            format!(
                "%d = getelementptr i8, ptr addrspace(1) %p, i64 $; %holds = icmp eq ptr addrspace(1) %d, %q; \
                 {assume}; store i8 0, ptr addrspace(1) %q"
            ),
            [3, 4],
        ),
    ];
    for (body, values) in cases {
        let verdicts = values.map(|value| {
            let text = format!(
                "define amdgpu_kernel void @k(ptr addrspace(1) noalias %p, ptr addrspace(1) %q, ptr addrspace(3) %l, i32 %x) {{
                   {}
                   store i32 1, ptr addrspace(1) %p
                   ret void
                 }}",
                body.replace('$', &value.to_string()).replace(';', "\n")
            );
            let (source, gfx900) = (Source::read(text.as_bytes()).unwrap(), Configuration::new("gfx900"));
            let check = || ldsmith_check::check(&source, &source.definitions(), &gfx900, &Options::default());
            thread_pool(1).unwrap().install(check).unwrap()[0].outcome.verdict
        });
        assert_eq!(verdicts, [Verdict::Vacuous, Verdict::Proved], "{body}");
    }
}

/// The fuzz targets' own functions, on a text with some bytes cut, repeated or replaced.
#[test]
fn the_readers_take_damaged_text() {
    let assembly = "k:\n s_load_dwordx2 s[0:1], s[4:5], 0x24\n v_add_f32_e64 v1, -|v2|, 1.0 clamp\n.L1:\n\
        ds_read2_b32 v[0:1], v2 offset1:3\n s_waitcnt lgkmcnt(0)\n s_cbranch_scc1 .L1\n s_endpgm\n\
        .amdhsa_kernel k\n .amdhsa_next_free_vgpr max(n, 1)\n.end_amdhsa_kernel\n.set n, 3*(1+2)\n";
    let run_line = "; RUN: llc -mcpu=gfx900 -amdgpu-sdwa-peephole=0 -load x.so \\\n; RUN: -o 'a b' --llc=x < %s | cat";
    let clauses = "k:\n ALU 1, @2, KC0[CB0:0-32], KC1[]\n CF_END\n ALU clause starting at 2:\n\
        LSHR * T0.X, -|KC0[2].Y|, literal.x,\n2(2.802597e-45), 0(0.000000e+00)\n";
    let r600 =
        format!(".section .AMDGPU.config\n.long 166100\n.long 3\n.text\n{clauses}.Lfunc_end0:\n");
    let mut rng = fastrand::Rng::with_seed(1);
    for (read, text) in [
        (readers::gcn as fn(&[u8]) -> usize, assembly),
        (readers::r600, &r600),
        (readers::run_lines, run_line),
    ] {
        let damaged = |_| {
            let mut bytes = text.as_bytes().to_vec();
            for _ in 0..rng.u32(..4) {
                let [from, to] = [(); 2].map(|()| rng.usize(..bytes.len() - 8));
                let piece = if rng.bool() {
                    vec![rng.u8(..)]
                } else {
                    bytes[from..][..rng.usize(..8)].to_vec()
                };
                bytes.splice(to..to + rng.usize(..4), piece);
            }
            read(&bytes)
        };
        assert!((0..5000).map(damaged).filter(|&found| found > 0).count() > 1000);
    }
    assert!(
        ["-load=x.so", "@flags", "-o=x", "-info-output-file=x"]
            .into_iter()
            .all(readers::is_dangerous)
    );
}

#[test]
fn no_changed_bit_that_shows_in_a_run_is_proved() {
    assert_clean(&mutants::gcn::check_bits(12, 1, |prove| prove()).unwrap(), mutants::MUTANTS, 150);
    let credulous = mutants::gcn::check_bits(4, 1, |_| Proof::Proved { note: None });
    assert!(!credulous.unwrap().faults.is_empty());
}

#[test]
fn no_weakened_fence_that_loses_a_message_is_proved() {
    assert_clean(&ordering::check(400, 1, 1, |prove| prove()).unwrap(), ordering::LOST, 5);
    let credulous = ordering::check(400, 1, 1, |_| Proof::Proved { note: None }).unwrap();
    assert!(credulous.faults.iter().any(|fault| fault.contains("a proved mutant loses a message")));
}

#[test]
fn no_wrong_mutant_of_a_loop_or_a_wave_is_proved_and_most_are_refuted() {
    use mutants::gcn::real::{DIFFERING, check};
    let folder = tempfile::TempDir::new().unwrap();
    let files = [
        include_str!("../../../tests/proofs/loops.ll"),
        include_str!("../../../tests/proofs/waves.ll"),
    ];
    for module in files.iter().flat_map(|text| text.split(";--- ").skip(1)) {
        let (name, text) = module.split_once('\n').unwrap();
        if ["counted", "grid_stride", "barriers_inside", "swizzle"].contains(&name) {
            let text = format!("target triple = \"amdgcn-amd-amdhsa\"\n{text}");
            std::fs::write(folder.path().join(format!("{name}.gfx942.ll")), text).unwrap();
        }
    }
    let paths = [folder.path().to_owned()];
    let findings = check(&paths, 12, 1, |prove| prove()).unwrap();
    assert_clean(&findings, mutants::MUTANTS, 4 * 12);
    let refuted = findings.counted(&format!("{DIFFERING}: miscompile"));
    assert!(2 * refuted > findings.counted(DIFFERING), "{findings}");
    let credulous = check(&paths, 3, 1, |_| Proof::Proved { note: None }).unwrap();
    assert!(!credulous.faults.is_empty(), "{credulous}");
}

#[test]
fn shorter_code_runs_alike_and_lacks_no_wait_and_spoilt_code_is_noticed() {
    use ldsmith_trust::shortened::{AGREEING, SETTLED, check};
    let folder = tempfile::TempDir::new().unwrap();
    for cpu in ["gfx942", "gfx1201"] {
        let path = folder.path().join(format!("dot4.{cpu}.ll"));
        std::fs::write(path, include_str!("../../../corpus/dot4.ll")).unwrap();
    }
    let paths = [folder.path().into()];
    let findings = check(&paths, 1, str::to_owned).unwrap();
    assert_clean(&findings, AGREEING, 4);
    assert_clean(&findings, SETTLED, 4);
    let faults = check(&paths, 1, |text| {
        text.replace("s_nop 2", "s_nop 0").replace("v_dot4_u32_u8", "v_dot4_i32_i8")
    })
    .unwrap()
    .faults;
    for start in ["LLVM adds S_NOP", "a run differs"] {
        assert!(faults.iter().any(|fault| fault.starts_with(start)), "{start}: {faults:?}");
    }
}
