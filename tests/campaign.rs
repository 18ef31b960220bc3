//! `fuzz`, `gen`, `reduce`, `merge` and `report`, as a user runs them.

pub mod common;

use common::{Ran, Sandbox};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::fs;
use std::process::{Child, Command, Stdio};

/// Few and quick cases, with time enough for every proof on a busy machine.
const FUZZ: &str = "fuzz --json --no-optimize --timeout 60s --compile-timeout 60s";

/// A kernel that gfx900 cannot select, having no dot product, with much else around it.
fn crashing(name: &str) -> String {
    format!(
        "@tile = addrspace(3) global [64 x i32] undef
         declare i32 @llvm.amdgcn.udot4(i32, i32, i32, i1)
         define amdgpu_kernel void @innocent(ptr addrspace(1) %p) {{
           store i32 1, ptr addrspace(1) %p
           ret void
         }}
         define amdgpu_kernel void @\"{name}\"(ptr addrspace(1) %0, i32 %1) {{
           %3 = load i32, ptr addrspace(3) @tile
           %4 = mul nsw i32 %3, %1
           store i32 %4, ptr addrspace(3) @tile
           %5 = call i32 @llvm.amdgcn.udot4(i32 %4, i32 %1, i32 0, i1 false)
           %6 = xor i32 %5, 77
           store i32 %6, ptr addrspace(1) %0
           ret void
         }}"
    )
}

fn without_time(ran: Ran) -> Value {
    let mut summary = ran.json();
    assert!(summary["seconds"].take().is_number());
    summary
}

/// What must not depend on threads, shards or folders.
fn essence(ran: Ran) -> Value {
    let summary = ran.json();
    let ids: Vec<_> = summary["findings"].as_array().unwrap().iter().map(|f| &f["id"]).collect();
    json!([summary["cases"], summary["verdicts"], ids])
}

fn files(sandbox: &Sandbox, folder: &str) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(sandbox.path(folder)).unwrap().map(Result::unwrap);
    let files = entries.filter(|entry| entry.path().is_file());
    files
        .map(|one| (one.file_name().into_string().unwrap(), fs::read(one.path()).unwrap()))
        .collect()
}

#[test]
fn the_summary_has_its_keys_and_does_not_depend_on_threads() {
    let sandbox = Sandbox::new();
    let one = sandbox
        .run(&format!("{FUZZ} --cases 40 --seed 3 --family i1,lds,halves --jobs 1 --out one"));
    let summary = one.json();
    let keys: Vec<_> = summary.as_object().unwrap().keys().collect();
    assert_eq!(
        keys,
        [
            "cases",
            "features",
            "findings",
            "missed",
            "regressions",
            "seconds",
            "shortened",
            "verdicts"
        ]
    );
    let verdicts = summary["verdicts"].as_object().unwrap();
    assert_eq!(verdicts.values().map(|count| count.as_u64().unwrap()).sum::<u64>(), 40);
    assert_eq!((&summary["cases"], verdicts.len()), (&json!(40), 7));
    assert!(one.stderr.contains("report: one/report/index.html"));
    assert!(sandbox.read("one/report/index.html").contains("40 cases"));
    let three = sandbox
        .run(&format!("{FUZZ} --cases 40 --seed 3 --family i1,lds,halves --jobs 3 --out three"));
    assert_eq!(essence(one), essence(three));
}

#[test]
fn gen_writes_the_cases_that_fuzz_checks() {
    let sandbox = Sandbox::new();
    let flags = "--cases 20 --seed 9 --family lds,clamp";
    for folder in ["a", "b"] {
        assert_eq!(sandbox.run(&format!("gen {flags} --out {folder}")).status, 0);
    }
    let written = files(&sandbox, "a");
    assert_eq!((written.len(), &written), (20, &files(&sandbox, "b")));
    assert!(written.keys().all(|name| name.starts_with("lds_") || name.starts_with("clamp_")));
    let fuzzed = sandbox.run(&format!("{FUZZ} {flags} --out fuzzed")).json();
    let checked = sandbox.run(&format!("{FUZZ} --cases 0 --corpus a --out checked")).json();
    assert_eq!((&checked["cases"], &checked["verdicts"]), (&json!(20), &fuzzed["verdicts"]));
}

#[test]
fn running_again_loses_and_doubles_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.ll", &crashing("dot"));
    let run = |flags| sandbox.run(&format!("{FUZZ} --mcpu gfx900 --family lds --out out {flags}"));
    let first = without_time(run("--cases 10 --corpus bad.ll"));
    assert_eq!(first["cases"], 12);
    let again = run("--cases 10 --corpus bad.ll");
    assert!(again.stderr.contains("12 cases were in the folder already"));
    assert_eq!(without_time(again), first);
    let longer = run("--cases 15 --corpus bad.ll");
    assert_eq!((longer.status, &longer.json()["cases"]), (1, &json!(17)));
    assert_eq!(run("--cases 0").json()["findings"], first["findings"]);
}

#[test]
fn shards_merge_to_the_whole_in_any_order() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.ll", &crashing("dot"));
    let fuzz = format!("{FUZZ} --cases 24 --corpus bad.ll --mcpu gfx900");
    let whole = essence(sandbox.run(&format!("{fuzz} --out whole")));
    for index in 0..3 {
        sandbox.run(&format!("{fuzz} --shard {index}/3 --out s{index}"));
    }
    assert_eq!(essence(sandbox.run("merge s0 s1 s2 --json --out m")), whole);
    assert_eq!(essence(sandbox.run("merge s2 s0 s1 s0 m --json --out m")), whole);
    let partial = sandbox.run("merge s2 s0 --out partial");
    assert!(partial.stderr.contains("shards not here: 1/3 of seed 0"), "{partial:?}");
    assert_eq!(sandbox.run("merge s0 nowhere --out never").status, 2);
    assert!(!sandbox.path("never").exists());
}

#[test]
fn one_crash_hit_twice_is_one_reduced_finding_that_repeats() {
    let sandbox = Sandbox::new();
    sandbox.write("corpus/a.ll", &crashing("<script>"));
    sandbox.write("corpus/b.ll", &crashing("<script> again"));
    let ran =
        sandbox.run(&format!("{FUZZ} --cases 0 --corpus corpus --mcpu gfx900 --out 'my out'"));
    let summary = ran.json();
    assert_eq!((ran.status, &summary["verdicts"]["crash"]), (1, &json!(2)));
    let [finding] = &summary["findings"].as_array().unwrap()[..] else { panic!("{summary}") };
    let reproducer = finding["reproducer"].as_str().unwrap();
    assert_eq!(sandbox.read(reproducer).lines().filter(|line| line.starts_with("  ")).count(), 3);
    let repeated = sandbox.repeat(reproducer);
    assert_eq!((&repeated["verdict"], &repeated["args"]), (&finding["verdict"], &finding["args"]));
    let page = sandbox.read("my out/report/index.html");
    assert!(page.contains("&#60;script&#62;") && page.matches("<script").count() == 1);

    let test = format!("my out/report/upstream/{}.ll", finding["id"].as_str().unwrap());
    assert!(!sandbox.passes_lit(&test, "llc-22"));
    sandbox.write(&test, &sandbox.read(&test).replace("gfx900", "gfx906"));
    assert!(sandbox.passes_lit(&test, "llc-22"));

    // All else comes back from the database, wherever that has moved.
    fs::create_dir(sandbox.path("moved")).unwrap();
    fs::rename(sandbox.path("my out/campaign.sqlite"), sandbox.path("moved/campaign.sqlite"))
        .unwrap();
    assert_eq!(sandbox.run("report moved").status, 1);
    assert_eq!(sandbox.repeat(&reproducer.replace("my out", "moved"))["verdict"], "crash");
}

#[test]
fn a_hang_costs_only_its_own_case() {
    let sandbox = Sandbox::new();
    sandbox.write_llc(r#"case $ir in *@lds_0*) exec sleep 600;; esac; echo "$ir" | llc-22 "$@""#);
    // Cases 0 and 16 share the first batch.
    let cases = "--cases 17 --shard 0/16 --family lds -O2 --mtriple amdgcn-amd-amdhsa";
    let line = format!("fuzz --json {cases} --llc ./llc --compile-timeout 1s --out out");
    let summary = sandbox.run(&line).json();
    assert_eq!((&summary["cases"], &summary["verdicts"]["crash"]), (&json!(2), &json!(1)));
    assert_eq!(summary["findings"][0]["kind"], "hang");
}

#[test]
fn a_bad_corpus_file_is_reported_after_the_others_are_done() {
    let sandbox = Sandbox::new();
    sandbox.write("corpus/a.ll", "define nonsense");
    sandbox.write("corpus/b.ll", &crashing("dot"));
    let ran = sandbox.run(&format!("{FUZZ} --cases 0 --corpus corpus --mcpu gfx906 --out out"));
    assert_eq!((ran.status, &ran.json()["cases"]), (2, &json!(2)));
    assert!(ran.stderr.contains("corpus/a.ll:1:"), "{ran:?}");
}

#[test]
fn a_folder_that_is_no_campaign_of_ours_is_left_untouched() {
    let sandbox = Sandbox::new();
    sandbox.write("notes/todo.txt", "keep me");
    sandbox.write("junk/campaign.sqlite", "this is not a database, whatever its name says");
    sandbox.run(&format!("{FUZZ} --cases 0 --out newer"));
    // SQLite keeps the format's number at this place in the file.
    let mut database = fs::read(sandbox.path("newer/campaign.sqlite")).unwrap();
    database[63] += 1;
    fs::write(sandbox.path("newer/campaign.sqlite"), database).unwrap();
    for (folder, why) in
        [("notes", "not a campaign"), ("junk", "not a database"), ("newer", "format 5")]
    {
        let before = files(&sandbox, folder);
        for command in ["fuzz --cases 1 --out", "report", "merge --out merged"] {
            let ran = sandbox.run(&format!("{command} {folder}"));
            assert!(ran.status == 2 && ran.stderr.contains(why), "{ran:?}");
        }
        assert_eq!(files(&sandbox, folder), before);
    }
}

#[test]
fn bad_usage_is_refused_before_a_folder_is_made() {
    let sandbox = Sandbox::new();
    for flags in ["--family i2", "--shard 2/2", "--mcpu gfx9000", "--time 0", "--llc ./none"] {
        assert_eq!(sandbox.run(&format!("fuzz --out out {flags}")).status, 2, "{flags}");
        assert!(!sandbox.path("out").exists());
    }
}

/// Starts an endless campaign, and waits until it has saved a finding.
fn start_endless(sandbox: &Sandbox, flags: &str) -> Child {
    sandbox.write("bad.ll", &crashing("dot"));
    let line = format!("{FUZZ} --time 1h --corpus bad.ll --mcpu gfx900 --jobs 1 --out out {flags}");
    let mut child = sandbox.command(&line).stdout(Stdio::piped()).spawn().unwrap();
    while !sandbox.path("out/findings").exists() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    child
}

#[test]
fn ctrl_c_ends_with_a_report_and_a_second_writer_is_refused() {
    let sandbox = Sandbox::new();
    let child = start_endless(&sandbox, "");
    let second = sandbox.run("fuzz --cases 1 --out out");
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let first = Ran::from(child.wait_with_output().unwrap());
    assert!(second.status == 2 && second.stderr.contains("another ldsmith"), "{second:?}");
    assert_eq!(first.status, 1);
    let id = first.json()["findings"][0]["id"].as_str().unwrap().to_owned();
    assert!(sandbox.read("out/report/index.html").contains(&id));
}

#[test]
fn a_killed_campaign_keeps_its_findings() {
    let sandbox = Sandbox::new();
    let mut child = start_endless(&sandbox, "");
    child.kill().unwrap();
    child.wait().unwrap();
    let resumed = sandbox.run(&format!("{FUZZ} --cases 0 --out out"));
    assert!(resumed.status == 1 && resumed.json()["verdicts"]["crash"] != 0, "{resumed:?}");
}

#[test]
fn a_shard_that_was_killed_is_named_until_it_is_finished() {
    let sandbox = Sandbox::new();
    let mut child = start_endless(&sandbox, "--shard 0/2");
    child.kill().unwrap();
    child.wait().unwrap();
    sandbox.run(&format!("{FUZZ} --cases 0 --shard 1/2 --out other"));
    let merge = || sandbox.run("merge out other --out all --json").json();
    assert_eq!(merge()["missing_shards"], json!(["0/2 of seed 0 (unfinished)"]));
    sandbox.run(&format!("{FUZZ} --cases 0 --shard 0/2 --out out"));
    assert_eq!(merge()["missing_shards"], Value::Null);
}

#[test]
fn a_campaign_that_cannot_write_resumes_to_the_same_result() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.ll", &crashing("dot"));
    let line = format!("{FUZZ} --cases 30 --corpus bad.ll --mcpu gfx900 --family lds");
    // Writes past this many KiB fail: first as the database is made, then after its first rows.
    for limit in [8, 104] {
        let script = format!("trap '' XFSZ; ulimit -f {limit}; exec \"$0\" {line} --out out");
        let mut shell = Command::new("bash");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_ldsmith")]).current_dir(sandbox.path(""));
        let ran = Ran::from(shell.output().unwrap());
        assert!(ran.status == 2 && ran.stderr.contains("disk"), "{ran:?}");
    }
    let [resumed, whole] = ["out", "whole"].map(|out| sandbox.run(&format!("{line} --out {out}")));
    assert_eq!(essence(resumed), essence(whole));
}

#[test]
fn reduce_keeps_the_failure_and_drops_the_rest() {
    let sandbox = Sandbox::new();
    sandbox.write("in.ll", &crashing("dot"));
    // The oldest llc takes no gaps in the numbers of values.
    for compiler in ["", "--llc llc-15"] {
        let ran = sandbox.run(&format!("reduce in.ll -o out.ll --mcpu gfx900 {compiler}"));
        assert_eq!(ran.status, 0, "{ran:?}");
        let reduced = sandbox.read("out.ll");
        let gone = ["innocent", "@tile", "mul ", "xor ", "undef", "poison"];
        assert!(gone.iter().all(|piece| !reduced.contains(piece)), "{reduced}");
        assert_eq!(sandbox.repeat("out.ll")["verdict"], "crash");
    }
}

#[test]
fn reduce_refuses_what_does_not_fail() {
    let sandbox = Sandbox::new();
    sandbox.write("in.ll", &crashing("dot"));
    for flags in ["--mcpu gfx906", "--mcpu gfx900 --function innocent"] {
        let ran = sandbox.run(&format!("reduce in.ll -o out.ll {flags}"));
        assert!(ran.status == 2 && ran.stderr.contains("nothing to reduce"), "{ran:?}");
        assert!(!sandbox.path("out.ll").exists());
    }
}

#[test]
fn a_planted_miscompile_is_found_grouped_and_marked() {
    let sandbox = Sandbox::new();
    sandbox.write_llc(r#"echo "$ir" | llc-22 "$@" | sed 's/v_dot4_i32_i8/v_dot4_u32_u8/'"#);
    let kernel = |name: &str| crashing(name).replace("udot4", "sdot4");
    sandbox.write("corpus/a.ll", &kernel("one"));
    sandbox.write("corpus/b.ll", &kernel("other").replace("xor", "sub"));
    let flags = "--cases 0 --corpus corpus --mcpu gfx906 --llc ./llc --out out";
    let summary = sandbox.run(&format!("{FUZZ} {flags}")).json();
    assert_eq!(summary["verdicts"]["miscompile"], 2, "{summary}");
    let [finding] = &summary["findings"].as_array().unwrap()[..] else { panic!("{summary}") };
    let repeated = sandbox.repeat(finding["reproducer"].as_str().unwrap());
    assert_eq!([&repeated["verdict"], &repeated["kind"]], ["miscompile", "value"]);
    assert!(sandbox.read("out/report/index.html").contains("<mark>global_store_dword"));
}

#[test]
fn a_campaign_of_each_format_opens_whole_and_goes_on() {
    let formats = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats")).unwrap();
    for format in formats.map(Result::unwrap) {
        let sandbox = Sandbox::new();
        fs::create_dir(sandbox.path("old")).unwrap();
        fs::copy(format.path(), sandbox.path("old/campaign.sqlite")).unwrap();
        let before = fs::read(format.path()).unwrap();
        let merged = essence(sandbox.run("merge old --out merged --json"));
        assert_eq!(fs::read(sandbox.path("old/campaign.sqlite")).unwrap(), before);

        let ran = sandbox.run("report old --json");
        let summary = ran.json();
        assert_eq!((&summary["cases"], &summary["shortened"]), (&json!(25), &json!(3)));
        assert_eq!(essence(ran), merged);
        let reproducer = summary["findings"][0]["reproducer"].as_str().unwrap();
        assert_eq!(sandbox.repeat(reproducer)["kind"], "addressing");
        let more = sandbox.run(&format!("{FUZZ} --out old --cases 5 --seed 9 --family lds"));
        assert_eq!(more.json()["cases"], 30);
    }
}

#[test]
fn mutants_of_a_corpus_are_checked() {
    let sandbox = Sandbox::new();
    let corpus = concat!(env!("CARGO_MANIFEST_DIR"), "/corpus/lds.ll");
    sandbox.write("lds.ll", &fs::read_to_string(corpus).unwrap());
    sandbox.run(&format!(
        "{FUZZ} --out out --cases 240 --corpus lds.ll --family lds --mcpu gfx900 -O2"
    ));
    assert!(sandbox.read("out/report/index.html").contains("mutant"));
}

#[test]
#[cfg(target_arch = "x86_64")]
fn coverage_grows_with_the_families_and_changes_no_verdict() {
    let sandbox = Sandbox::new();
    let run = |flags: &str| sandbox.run(&format!("{FUZZ} --mcpu gfx942 -O2 --cases 40 {flags}"));
    let reached = |ran: &Ran| -> u32 {
        let (_, rest) = ran.stderr.split_once("this run reached ").expect(&ran.stderr);
        rest.split(' ').next().unwrap().parse().unwrap()
    };
    let plain = run("--out plain --family lds").json();
    let one = run("--out one --family lds --coverage");
    let more = run("--out more --family lds --family clamp --family sync --coverage");
    assert!(5_000 < reached(&one) && reached(&one) < reached(&more), "{one:?} {more:?}");
    assert_eq!(one.json()["verdicts"], plain["verdicts"]);
    // Most blocks are credited to a kernel.
    let features = |summary: &Value| summary["features"].as_u64().unwrap();
    assert!(features(&one.json()) - features(&plain) > u64::from(reached(&one)) / 10);
    assert_eq!(run("--out none --coverage --llc llc-22").status, 2);
}
