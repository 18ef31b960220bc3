use super::*;
use ldsmith_check::{Configuration, Outcome};

fn example(ir: &str, assembly: &str) -> Example {
    let kind = Some("value".into());
    Example {
        ir: ir.into(),
        configuration: Configuration::new("gfx906"),
        compiler: String::new(),
        outcome: Outcome { kind, ..Outcome::new(Verdict::Miscompile, "") },
        cause: String::new(),
        assembly: assembly.into(),
        wrong_line: None,
        pass: None,
        trials: Vec::new(),
    }
}

fn wrong_value(ir: &str, assembly: &str) -> Cause {
    Cause::of(&example(ir, assembly))
}

#[test]
fn a_finding_joins_a_simpler_one_with_the_same_fold_in_any_order() {
    let group = |(id, ir, assembly): (&str, &str, &str)| Group {
        id: id.into(),
        cases: 1,
        processors: vec![id.into()],
        seconds: None,
        reproducer: String::new(),
        example: example(ir, assembly),
    };
    let mut all = [
        ("a", "%a = xor i32 %x, %y", "v_perm_b32 v0"),
        ("b", "%a = xor i32 %x, %y\n%b = add i32 %a, %y", "v_perm_b32 v0"),
        ("c", "%b = add i32 %x, %y\n%c = mul i32 %b, %y", "v_perm_b32 v0"),
        ("d", "", "v_mov_b32 v0"),
    ];
    for _ in 0..all.len() {
        all.rotate_left(1);
        let mut findings = Vec::from(all.map(group));
        assert_eq!(join_alike(&mut findings), ["b"]);
        let kept = findings.iter().find(|finding| finding.id == "a").unwrap();
        assert_eq!((findings.len(), kept.cases, kept.processors.join(" ")), (3, 2, "a b".into()));
    }
}

#[test]
fn a_feature_that_reduction_had_to_keep_is_the_whole_cause() {
    let load = "%v = load i32, ptr addrspace(6) %p";
    let larger = wrong_value(&format!("{load}\n%a = mul i32 %v, %v"), "v_perm_b32 v0");
    assert_eq!(larger.id(), wrong_value(load, "").id());
    assert_eq!(larger.to_string(), "32-bit constant pointers");
}

#[test]
fn a_finding_does_not_explain_a_case_where_it_is_proved() {
    let case = example("%a = xor i32 %x, %y", "");
    let tried = |configuration, verdict| {
        let own = Configuration { llc: Some("llc".into()), ..Configuration::new("gfx600") };
        let trials = vec![ldsmith_report::Trial { configuration, verdict, kind: None }];
        Cause::of(&Example { configuration: own, trials, ..case.clone() })
            .explains(&Cause::of(&case))
    };
    assert!(tried(Configuration::new("gfx900"), Verdict::Miscompile).is_some());
    assert!(tried(Configuration::new("gfx900"), Verdict::Proved).is_none());
    assert!(tried(Configuration::new("gfx600"), Verdict::Proved).is_none(), "the llc's own fault");
}

#[test]
fn messages_lose_their_specifics() {
    for (message, general) in [
        ("Cannot select: ch = store<(store (s8) into %ir.p)> in pass 'X'", "Cannot select: store"),
        ("Cannot select: intrinsic %llvm.amdgcn.udot4", "Cannot select: llvm.amdgcn.udot4"),
        ("cannot select: %4:vgpr(s32) = nsw G_ADD %1, %2", "cannot select: G_ADD"),
        ("unable to legalize instruction: G_STORE %1", "unable to legalize instruction: G_STORE"),
        ("v12 of @\"a b\" is read at 0x1f after 2.5s", "_ of _ is read at _ after _s"),
        ("segmentation fault in pass 'SI Fold'", "segmentation fault in pass 'SI Fold'"),
    ] {
        assert_eq!(generalize(message), general);
    }
}

#[test]
fn an_id_ignores_names_widths_and_plumbing_and_never_changes() {
    let one = wrong_value("%a = call half @llvm.fabs.f16(half %x)", "v_max_f16 v0, v1, v1 clamp");
    let other = wrong_value(
        "%v = load <2 x float>, ptr %p\n%b = call <2 x float> @llvm.fabs.v2f32(<2 x float> %v)",
        "v_perm_b32 v2, v2, v3, s0\nv_max_f32 v2, v2, v2 clamp",
    );
    assert_eq!(one.to_string(), "fabs, compiled with a clamp modifier");
    assert_eq!([one.id(), other.id()], ["value-3ad6aa46"; 2]);
}

#[test]
fn a_finding_explains_only_cases_with_all_its_ingredients() {
    let finding = wrong_value("%a = xor i32 %x, %y", "v_dot4_u32_u8 v0, v1, v2, 0");
    let both = "%a = xor i32 %x, %y\n%b = add i32 %a, %y";
    assert!(finding.explains(&wrong_value(both, "v_dot4_i32_i8 v0")).is_some());
    assert!(finding.explains(&wrong_value(both, "v_perm_b32 v0")).is_none());
    assert!(finding.explains(&wrong_value("%b = add i32 %a, %y", "v_dot4_i32_i8 v0")).is_none());
}

#[test]
fn a_blamed_pass_is_the_cause_unless_it_selects_instructions() {
    let id = |ir: &str, pass: &str| {
        Cause::of(&Example { pass: Some(pass.into()), ..example(ir, "") }).id()
    };
    let [xor, add] = ["%a = xor i32 %x, %y", "%a = add i32 %x, %y"];
    assert_eq!(id(xor, "SI Peephole SDWA"), id(add, "SI Peephole SDWA"));
    assert_ne!(id(xor, "SI Peephole SDWA"), id(xor, "SI Fold Operands"));
    let selection = "AMDGPU DAG->DAG Pattern Instruction Selection";
    assert_ne!(id(xor, selection), id(add, selection));
}
