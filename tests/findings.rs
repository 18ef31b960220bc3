//! How faults of LLVM 22 are grouped, ranked and explained.

pub mod common;

use common::Sandbox;
use ldsmith_findings::KnownFault;
use serde_json::{Value, json};
use std::fs;

const FUZZ: &str = "fuzz --json --no-optimize --cases 0";

/// With its command as a `RUN:` line.
fn fault(name: &str) -> String {
    let text =
        fs::read_to_string(format!("{}/reports/faults/{name}.ll", env!("CARGO_MANIFEST_DIR")));
    text.unwrap().replace(&format!("; ldsmith check reports/faults/{name}.ll"), "; RUN: llc")
}

/// The findings in `report.json`, of a campaign on this text alone.
fn findings(sandbox: &Sandbox, out: &str, text: &str, flags: &str) -> Vec<Value> {
    sandbox.write(&format!("{out}.ll"), text);
    sandbox.run(&format!("{FUZZ} --corpus {out}.ll --out {out} {flags}"));
    let report: Value =
        serde_json::from_str(&sandbox.read(&format!("{out}/report/report.json"))).unwrap();
    report["findings"].as_array().unwrap().clone()
}

fn finding(name: &str) -> Value {
    findings(&Sandbox::new(), "out", &fault(name), "").remove(0)
}

#[test]
fn nearly_every_known_fault_has_a_cause_of_its_own() {
    let all = Vec::from_iter(KnownFault::all().iter().filter(|it| !it.name.starts_with("r600")));
    let is_alone =
        |own: &&&KnownFault| all.iter().filter(|other| other.ids[0] == own.ids[0]).count() == 1;
    assert!(all.len() > 100 && 100 * all.iter().filter(is_alone).count() >= 95 * all.len());
}

#[test]
fn a_known_fault_is_labelled_and_ranked_by_its_facts() {
    for (name, impact, needs) in [
        ("dot4-through-non-add", "high", json!([])),
        ("max3-reorders-signalling-nan", "medium", json!(["nan"])),
        ("select-to-min-flushes", "medium", json!(["denormal"])),
        ("fma-mix-adds-positive-zero", "medium", json!(["signed-zero"])),
        ("v6i12-argument", "medium", json!(["odd-width"])),
        ("gisel-bfe-width-32", "low", json!([])),
        ("half-excess-precision", "low", json!([])),
    ] {
        let found = finding(name);
        assert_eq!(found["known_fault"]["name"], name, "run scripts/faults.sh");
        assert_eq!(
            [&found["impact"], &found["impact_facts"]["needs"]],
            [&json!(impact), &needs],
            "{name}"
        );
    }
}

#[test]
fn an_index_that_must_wrap_is_a_need() {
    let sandbox = Sandbox::new();
    // This compiler widens the index before it adds.
    sandbox.write_llc(r#"echo "$ir" | sed 's/= add i32 %i/= add nsw i32 %i/; s/= sext i32 %j to i64/= add i64 %wide, 1/' | llc-22 "$@""#);
    let ir = "define amdgpu_kernel void @k(ptr addrspace(1) %p, i32 %i) {
      %wide = sext i32 %i to i64
      %j = add i32 %i, 1
      %k = sext i32 %j to i64
      %q = getelementptr i8, ptr addrspace(1) %p, i64 %k
      store i8 1, ptr addrspace(1) %q
      ret void
    }";
    let found = findings(&sandbox, "out", ir, "--mcpu gfx942 --llc ./llc").remove(0);
    assert_eq!(found["impact_facts"]["needs"], json!(["wrapping-index"]), "{found}");
}

#[test]
fn a_finding_is_shown_where_it_matters_with_the_way_of_its_wrong_bits() {
    let found = finding("dot4-through-non-add");
    assert_eq!(
        (&found["args"][0], &found["processors"]),
        (&json!("--mcpu=gfx942"), &json!(["gfx906"]))
    );
    let code = Vec::from_iter(found["assembly"].as_str().unwrap().lines());
    let feeds = |start: &str| {
        let steps = found["evidence"]["steps"].as_array().unwrap().iter();
        let mut own = steps
            .filter(|it| code[it["line"].as_u64().unwrap() as usize].trim().starts_with(start));
        own.next().unwrap()["feeds"] == true
    };
    assert!(feeds("v_dot4") && !feeds("v_mov_b32_e32 v0, 0"), "the address is right");
    let (issue, culprit) =
        (found["issue"].as_str().unwrap(), &found["counterexample"]["instruction"]);
    assert!(
        issue.contains(&format!("{} * {}", culprit["line"], culprit["text"].as_str().unwrap())),
        "{issue}"
    );
    assert!(!found["evidence"]["right"]["assembly"].as_str().unwrap().contains("v_dot4"));
}

#[test]
fn a_crash_has_its_backtrace() {
    for flags in ["", "--llc llc-22"] {
        let found =
            findings(&Sandbox::new(), "out", &fault("dot4-v4i8-reduce-segfault"), flags).remove(0);
        assert!(
            found["issue"].as_str().unwrap().contains("llvm::SelectionDAG::LegalizeTypes()"),
            "{found}"
        );
    }
}

#[test]
fn another_form_of_a_fault_is_known_and_kept_and_another_fault_is_new() {
    let sandbox = Sandbox::new();
    let through_and = fault("dot4-through-non-add");
    let first = findings(
        &sandbox,
        "old",
        &(through_and.clone() + &fault("v2f16-negative-zero-high-half")),
        "",
    );
    assert_eq!(first.len(), 2);
    let forms = ["xor", "sub"].map(|it| {
        through_and.replace("= and", &format!("= {it}")).replace("@dot4", &format!("@{it}"))
    });
    let others = ["perm-loses-ashr-sign-byte", "insertelement-one-compare-for-both"].map(fault);
    let all = findings(&sandbox, "new", &[forms, others].concat().concat(), "--baseline old");
    let status = |name: &str| {
        all.iter().find(|it| it["known_fault"]["name"] == name).map(|it| &it["status"]).unwrap()
    };
    assert_eq!(
        [status("dot4-through-non-add"), status("v2f16-negative-zero-high-half")],
        ["known"; 2]
    );
    assert_eq!(
        [status("perm-loses-ashr-sign-byte"), status("insertelement-one-compare-for-both")],
        ["new"; 2]
    );
    let kept = sandbox.run("check new/lookalikes");
    assert!(kept.stdout.ends_with("1 miscompile\n"), "{kept:?}");
}

#[test]
fn an_id_of_the_first_release_is_still_accepted() {
    let sandbox = Sandbox::new();
    let status_with = |out: &str, id: &str| {
        sandbox.write(
            "ok.toml",
            &format!("[[finding]]\nupstream = 'https://example.org'\nid = '{id}'"),
        );
        findings(&sandbox, out, &fault("dot4-through-non-add"), "--accepted ok.toml")[0]["status"]
            .clone()
    };
    assert_eq!(
        [status_with("own", "value-5433b731"), status_with("other", "value-3ad6aa46")],
        ["known", "new"]
    );
}

#[test]
fn a_moved_report_has_commands_that_work() {
    let sandbox = Sandbox::new();
    let id = findings(&sandbox, "out", &fault("ctlz-i16-counts-32-bits"), "")[0]["id"].clone();
    sandbox.tool("sh -c 'mv out/report/* . && rm -r out'");
    let page = sandbox.read("index.html");
    let command = page.split_once(r#"command">ldsmith "#).unwrap().1.split_once('<').unwrap().0;
    assert!(command.contains(id.as_str().unwrap()));
    assert_eq!(sandbox.run(&format!("{command} --expect miscompile")).status, 0);
}
