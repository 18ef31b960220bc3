//! Each kind of answer, for machine code that no compiler wrote.

use ldsmith_gcn::{Listing, Target};
use ldsmith_ir::record::CompilerRecord;
use ldsmith_llvm::Source;
use ldsmith_prove::{Kind, Options, Problem, Proof, STACK_SIZE, prove};
use std::time::Duration;

const PATIENT: Options =
    Options { timeout: Duration::from_secs(300), solver_only: false, emit_smt: None };

/// Judges a function `@f` on gfx900. `code` has `;` between instructions, and no return.
fn judge(ir: &str, code: &str, options: &Options) -> Proof {
    let code = code.replace(';', "\n");
    let listing = Listing::parse(&format!(
        ".text\n.globl f\n.p2align 2\n.type f,@function\nf:\ns_waitcnt 0\n{code}\n\
         s_setpc_b64 s[30:31]\n.Lfunc_end0:\n.size f, .Lfunc_end0-f\n"
    ));
    let source = Source::read(ir.as_bytes()).unwrap();
    let problem = Problem {
        module: source.module(),
        function: &source.module().functions[source.definitions()[0]],
        target: &Target::new("amdgcn-amd-amdhsa", "gfx900", "").unwrap(),
        listing: &listing,
        record: &CompilerRecord::default(),
    };
    std::thread::scope(|scope| {
        let builder = std::thread::Builder::new().stack_size(STACK_SIZE);
        builder.spawn_scoped(scope, || prove(problem, options)).unwrap().join().unwrap()
    })
}

fn of_two(body: &str) -> String {
    format!("define i32 @f(i32 %a, i32 %b) {{\n{}\nret i32 %r\n}}", body.replace(';', "\n"))
}

fn kind(proof: &Proof) -> Option<Kind> {
    if let Proof::Miscompile { kind, .. } = proof { Some(*kind) } else { None }
}

const PROVED: Proof = Proof::Proved { note: None };

#[test]
fn other_arithmetic_for_the_same_value_is_proved_with_and_without_shortcuts() {
    let code = "v_and_b32 v2, v0, v1; v_or_b32 v0, v0, v1; v_add_u32 v0, v0, v2";
    for solver_only in [false, true] {
        let options = Options { solver_only, ..PATIENT };
        assert_eq!(judge(&of_two("%r = add i32 %a, %b"), code, &options), PROVED);
    }
}

#[test]
fn the_one_wrong_input_is_found() {
    let ir = of_two("%rare = icmp eq i32 %a, 305419896; %r = select i1 %rare, i32 %b, i32 %a");
    let Proof::Miscompile { kind, counterexample, .. } = judge(&ir, "s_nop 0", &PATIENT) else {
        panic!("it is not refuted")
    };
    let a = counterexample.inputs.iter().find(|input| input.name == "%a").unwrap();
    assert_eq!((kind, a.value.as_str()), (Kind::Value, "0x12345678"));
}

#[test]
fn poison_may_become_anything_and_a_defined_value_may_not() {
    let saturating = "v_add_u32_e64 v0, v0, v1 clamp";
    assert_eq!(judge(&of_two("%r = add nuw i32 %a, %b"), saturating, &PATIENT), PROVED);
    assert_eq!(
        kind(&judge(&of_two("%r = add i32 %a, %b"), saturating, &PATIENT)),
        Some(Kind::Value)
    );
}

#[test]
fn each_way_to_get_a_load_wrong_has_its_kind() {
    let ir =
        "define i32 @f(ptr addrspace(1) %p) {\n%r = load i32, ptr addrspace(1) %p\nret i32 %r\n}";
    let (load, wait) = ("global_load_dword v2, v[0:1], off", "s_waitcnt vmcnt(0)");
    let result = "v_mov_b32 v0, v2";
    assert_eq!(judge(ir, &format!("{load}; {wait}; {result}"), &PATIENT), PROVED);
    for (code, expected) in [
        (format!("{load}; {result}"), Kind::MissingWait),
        (
            format!("global_load_dword v3, v[0:1], off offset:64; {load}; {wait}; {result}"),
            Kind::StrayAccess,
        ),
        (format!("{load}; {wait}; v_not_b32 v0, v2"), Kind::Value),
        (format!("{load}; {wait}; {result}; v_mov_b32 v40, 0"), Kind::Abi),
        (format!("{load}; {wait}; {result}; .Lspin:; s_branch .Lspin"), Kind::Termination),
    ] {
        let proof = judge(ir, &code, &PATIENT);
        assert_eq!(kind(&proof), Some(expected), "{code}: {proof:?}");
    }
}

#[test]
fn a_function_without_a_defined_run_is_not_proved() {
    let proof = judge(&of_two("%r = udiv i32 %a, 0"), "s_nop 0", &PATIENT);
    assert!(matches!(proof, Proof::Vacuous { .. }), "{proof:?}");
}

#[test]
fn an_instruction_without_a_meaning_is_named() {
    let proof = judge(&of_two("%r = add i32 %a, 0"), "s_sethalt 1", &PATIENT);
    assert!(
        matches!(&proof, Proof::Unsupported { reason } if reason.contains("s_sethalt")),
        "{proof:?}"
    );
}

#[test]
fn a_lack_of_time_is_unknown_wherever_it_strikes() {
    let hurried = Options { timeout: Duration::ZERO, ..PATIENT };
    let long_ir = String::from_iter((1..3000).map(|n| format!("%v{n} = xor i32 %v{}, %b;", n - 1)));
    for (body, code) in [
        (format!("%v0 = add i32 %a, 0; {long_ir} %r = add i32 %v2999, 0"), "s_nop 0".to_owned()),
        ("%r = add i32 %a, 0".into(), "v_xor_b32 v0, v0, v1;".repeat(3000)),
        (
            "%r = mul i32 %a, %b".into(),
            "v_and_b32 v2, v0, v1; v_or_b32 v3, v0, v1; v_xor_b32 v0, v0, v2; v_xor_b32 v1, v1, v2;
             v_mul_lo_u32 v2, v2, v3; v_mul_lo_u32 v0, v0, v1; v_add_u32 v0, v0, v2"
                .into(),
        ),
    ] {
        let proof = judge(&of_two(&body), &code, &hurried);
        assert!(
            matches!(&proof, Proof::Unknown { reason } if reason.contains("time")),
            "{proof:?}"
        );
    }
}
