//! `--baseline` and `--accepted`, as a user runs them.

pub mod common;

use common::Sandbox;
use serde_json::{Value, json};
use std::fs;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const FUZZ: &str = "fuzz --json --no-optimize --cases 0 --mcpu gfx906";
const DOT: &str = "declare i32 @llvm.amdgcn.sdot4(i32, i32, i32, i1)
define amdgpu_kernel void @dot(ptr addrspace(1) %p, i32 %a, i32 %b) {
  %d = call i32 @llvm.amdgcn.sdot4(i32 %a, i32 %b, i32 0, i1 false)
  store i32 %d, ptr addrspace(1) %p
  ret void
}";
const WRONG_DOT: &str = "s/v_dot4_i32_i8/v_dot4_u32_u8/";
const RENAMED_DOT: &str = "s/v_dot4_i32_i8/v_dot4_renamed/";

/// With `dot` and `copies` kernels that only store.
fn sandbox(copies: usize) -> Sandbox {
    let sandbox = Sandbox::new();
    let copy = |number| {
        format!(
            "define amdgpu_kernel void @copy{number}(ptr addrspace(1) %p) {{ store i32 {number}, ptr addrspace(1) %p ret void }}\n"
        )
    };
    sandbox.write("corpus/dot.ll", DOT);
    sandbox.write("corpus/copy.ll", &(0..copies).map(copy).collect::<String>());
    sandbox
}

/// Makes `./llc` a compiler whose code goes through a script of sed.
fn edit_code(sandbox: &Sandbox, script: &str) {
    sandbox.write_llc(&format!(r#"echo "$ir" | llc-22 "$@" | sed '{script}'"#));
}

fn night(sandbox: &Sandbox, script: &str, flags: &str) -> (i32, Value) {
    edit_code(sandbox, script);
    let ran = sandbox.run(&format!("{FUZZ} --llc ./llc {flags}"));
    (ran.status, ran.json())
}

/// How many are new, known, fixed and unconfirmed.
fn counts(summary: &Value) -> [usize; 4] {
    ["new", "known", "fixed", "unconfirmed"]
        .map(|key| summary["baseline"][key].as_array().unwrap().len())
}

#[test]
fn a_fault_of_llvm_19_is_fixed_in_22() {
    let sandbox = Sandbox::new();
    let bugs = fs::read_to_string(format!("{ROOT}/tests/proofs/known-bugs.ll")).unwrap();
    let bug = bugs.split(";--- ").find_map(|part| part.strip_prefix("dot4_wrong_dword")).unwrap();
    sandbox.write("bug.ll", bug);
    let old = sandbox.run(&format!("{FUZZ} --corpus bug.ll --llc llc-19 --out old")).json();
    let id = old["findings"][0]["id"].as_str().unwrap();
    sandbox.run(&format!("{FUZZ} --corpus bug.ll --llc llc-22 --out new"));
    let ran = sandbox.run("report new --baseline old --json");
    assert_eq!((ran.status, counts(&ran.json())), (0, [0, 0, 1, 0]), "{ran:?}");
    let fixed = &ran.json()["baseline"]["fixed"][0];
    assert_eq!([&fixed["id"], &fixed["function"]], [id, "dot4_wrong_dword"]);
    for file in ["index.html", "junit.xml", "report.json"] {
        assert!(sandbox.read(&format!("new/report/{file}")).contains("dot4_wrong_dword"), "{file}");
    }
    let test = format!("old/report/upstream/{id}.ll");
    assert!(sandbox.passes_lit(&test, "llc-19") && !sandbox.passes_lit(&test, "llc-22"));
    assert!(sandbox.read(&test).contains("; FIXME: The fault shows"));
    let proof = test.replace(".ll", ".proved.ll");
    let command = sandbox.read(&proof).lines().next().unwrap().replace("; RUN: ldsmith ", "");
    let status = |llc| sandbox.run(&command.replace("%s", &proof).replace("--llc llc", llc)).status;
    assert_eq!([status("--llc llc-19"), status("--llc llc-22")], [1, 0]);
}

#[test]
fn a_finding_is_new_once_then_known_until_its_reproducer_is_proved() {
    let sandbox = sandbox(1);
    night(&sandbox, "", "--corpus corpus --out 1");
    let (status, broken) =
        night(&sandbox, WRONG_DOT, "--corpus corpus/copy.ll --baseline 1 --out 2");
    assert_eq!((status, counts(&broken)), (1, [1, 0, 0, 0]), "a sample shows it");
    assert!(sandbox.read("2/report/junit.xml").contains(r#"failures="1""#));

    let (status, known) =
        night(&sandbox, WRONG_DOT, "--corpus corpus/copy.ll --baseline 2 --out 3");
    assert_eq!((status, counts(&known)), (0, [0, 1, 0, 0]), "it is not fixed by not being met");
    assert_eq!(
        sandbox.repeat(known["findings"][0]["reproducer"].as_str().unwrap())["kind"],
        "value"
    );
    assert!(sandbox.read("3/report/junit.xml").contains(r#"failures="0""#));

    let (_, hidden) = night(&sandbox, RENAMED_DOT, "--corpus corpus/copy.ll --baseline 3 --out 4");
    assert_eq!(counts(&hidden), [0, 0, 0, 1], "nor by being unsupported");
    let (status, fixed) = night(&sandbox, "", "--corpus corpus/copy.ll --baseline 4 --out 5");
    assert_eq!((status, counts(&fixed)), (0, [0, 0, 1, 0]));
}

#[test]
fn a_known_hang_stays_known_and_another_failure_of_its_reproducer_is_new() {
    let sandbox = Sandbox::new();
    sandbox.write_llc(r#"case $ir in *@lds_0*) exec sleep 600;; esac; echo "$ir" | llc-22 "$@""#);
    sandbox.run("fuzz --cases 1 --family lds --llc ./llc --compile-timeout 500ms --out old");
    let judge = |out| sandbox.run(&format!("{FUZZ} --llc ./llc --baseline old --out {out}")).json();
    assert_eq!(counts(&judge("same")), [0, 1, 0, 0]);
    sandbox.write_llc(r#"case $ir in *@lds_0*) kill -SEGV $$;; esac; echo "$ir" | llc-22 "$@""#);
    assert_eq!(counts(&judge("other")), [1, 0, 0, 0]);
}

#[test]
fn one_renamed_opcode_fails_the_night_and_larger_code_is_only_listed() {
    let sandbox = sandbox(24);
    night(&sandbox, "", "--corpus corpus --out old");
    assert_eq!(
        night(&sandbox, RENAMED_DOT, "--corpus corpus --out renamed").0,
        0,
        "it is under 5%"
    );
    let ran = sandbox.run("report renamed --baseline old");
    assert!(ran.status == 3 && ran.stderr.contains("1 can no longer be checked"), "{ran:?}");
    assert_eq!(sandbox.run("report renamed --baseline old --tolerated-drop 5").status, 0);

    let longer = r"s/^\tv_dot4_i32_i8/\ts_mov_b32 s1, s1\n&/";
    let (status, summary) =
        night(&sandbox, longer, "--corpus corpus/dot.ll --baseline old --out longer");
    let [regression] = &summary["baseline"]["regressions"].as_array().unwrap()[..] else {
        panic!("{summary}")
    };
    assert_eq!((status, &regression["function"]), (0, &json!("dot")));
    assert_eq!(regression["growth"][0]["measure"], "instructions");
    assert!(sandbox.read("longer/report/index.html").contains("<mark>s_mov_b32 s1, s1"));
}

#[test]
fn an_accepted_finding_is_known_by_its_reproducer_or_its_id() {
    let sandbox = sandbox(1);
    let (_, first) = night(&sandbox, WRONG_DOT, "--corpus corpus --out out");
    let finding = &first["findings"][0];
    sandbox.write("team/dot.ll", &sandbox.read(finding["reproducer"].as_str().unwrap()));
    let judge = |entry: &str| {
        sandbox.write("team/accepted.toml", &format!("[[finding]]\n{entry}"));
        sandbox.run("report out --accepted team/accepted.toml --json")
    };
    let upstream = "upstream = 'https://example.org/1'";
    for key in ["reproducer = 'dot.ll'", &format!("id = {}", finding["id"])] {
        let ran = judge(&format!("{upstream}\n{key}"));
        assert_eq!(
            (ran.status, &ran.json()["findings"][0]["upstream"]),
            (0, &json!("https://example.org/1"))
        );
    }
    assert_eq!(judge(&format!("{upstream}\nid = 'another'")).status, 1);
    let unreadable = format!("{upstream}\nreproducer = 'none.ll'");
    for bad in [upstream, &unreadable, "id = 'a'\nupstream = 'javascript:1'", "id = 'a'", "]"] {
        assert_eq!(judge(bad).status, 2, "{bad}");
    }
}

#[test]
fn the_checked_in_accepted_findings_can_be_read() {
    let path = format!("{ROOT}/accepted.toml");
    assert_eq!(
        ldsmith_campaign::Baseline::read(None, Some(path.as_ref()))
            .err()
            .map(|error| format!("{error:#}")),
        None
    );
}

#[test]
fn a_baseline_of_each_format_is_replayed_and_left_as_it_is() {
    for format in fs::read_dir(format!("{ROOT}/tests/formats")).unwrap().map(Result::unwrap) {
        let sandbox = sandbox(1);
        fs::create_dir(sandbox.path("old")).unwrap();
        fs::copy(format.path(), sandbox.path("old/campaign.sqlite")).unwrap();
        let ran = sandbox.run(&format!("{FUZZ} --corpus corpus --baseline old --out new"));
        assert_eq!((ran.status, counts(&ran.json())), (0, [0, 1, 0, 0]), "{ran:?}");
        assert_eq!(
            fs::read(sandbox.path("old/campaign.sqlite")).unwrap(),
            fs::read(format.path()).unwrap()
        );
    }
}

#[test]
fn without_the_compiler_nothing_is_called_fixed() {
    let sandbox = sandbox(1);
    night(&sandbox, WRONG_DOT, "--corpus corpus --out old");
    night(&sandbox, "", "--corpus corpus --out new");
    fs::remove_file(sandbox.path("llc")).unwrap();
    let ran = sandbox.run("report new --baseline old --json");
    assert!(
        ran.status == 3
            && ran.stderr.contains("Not replayed")
            && counts(&ran.json()) == [0, 0, 0, 1],
        "{ran:?}"
    );
    assert_eq!(
        counts(&sandbox.run("report new --baseline old --llc llc-22 --json").json()),
        [0, 0, 1, 0]
    );
    assert_eq!(sandbox.run("fuzz --baseline nowhere --out never").status, 2);
    assert!(!sandbox.path("never").exists());
}
