//! The nightly script, as a user runs it.

pub mod common;

use common::{Ran, Sandbox};
use std::process::Command;

/// With the sandbox on `PATH`.
fn nightly(sandbox: &Sandbox, words: &str) -> Ran {
    let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/nightly.sh"));
    let path = format!("{}:{}", sandbox.path("").display(), std::env::var("PATH").unwrap());
    command
        .current_dir(sandbox.path(""))
        .env("LDSMITH", env!("CARGO_BIN_EXE_ldsmith"))
        .env("PATH", path);
    let line = format!("--target-time 0 {words} -- --cases 0");
    Ran::from(command.args(shlex::split(&line).unwrap()).output().unwrap())
}

#[test]
fn a_missing_shard_fails_the_night_and_the_last_good_one_is_kept() {
    let sandbox = Sandbox::new();
    let nightly = |words: &str| nightly(&sandbox, &format!("--shards 2 {words}"));
    let first = nightly("--night 1");
    assert_eq!(first.status, 0, "{first:?}");
    assert_eq!(nightly("--night 2 shard 1").status, 0);
    assert_eq!(nightly("--night 2 merge").status, 3);
    assert!(sandbox.read("nightly/latest/report/summary.md").contains("0/2 of seed 2"));
    assert!(
        sandbox.path("nightly/baselines/1").exists()
            && !sandbox.path("nightly/baselines/2").exists()
    );
    let resumed = nightly("--night 2");
    assert!(resumed.status == 0 && sandbox.path("nightly/baselines/2").exists(), "{resumed:?}");
    assert!(
        resumed.stdout.contains("0 new findings, 0 known, 0 fixed; 0 regressions"),
        "{resumed:?}"
    );
}

#[test]
fn a_lost_baseline_is_named_and_fails_a_night_that_expects_one() {
    let sandbox = Sandbox::new();
    let first = nightly(&sandbox, "--night 7 --expect-baseline");
    assert!(first.status == 3 && first.stderr.contains("no earlier night"), "{first:?}");
    assert!(sandbox.read("nightly/latest/report/summary.md").contains("first night"));
    assert_eq!(nightly(&sandbox, "--night 8 --expect-baseline").status, 0);
}

#[test]
fn a_night_with_another_llc_is_not_the_baseline_of_the_usual_one() {
    let sandbox = Sandbox::new();
    // It stands in for ldsmith, and only notes what a shard is compared with.
    sandbox.write_program("spy", "#!/bin/sh\necho \"$@\" >>calls");
    for (night, llc) in [("1", ""), ("2", "llc-19")] {
        sandbox.write(&format!("nightly/baselines/{night}/llc"), llc);
    }
    let baseline_of = |words: &str| {
        let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/scripts/nightly.sh"));
        command.current_dir(sandbox.path("")).env("LDSMITH", "./spy");
        assert!(command.args(words.split(' ')).args(["shard", "0"]).status().unwrap().success());
        sandbox.read("calls").rsplit_once("baselines/").unwrap().1[..1].to_owned()
    };
    let chosen = ["--night 3", "--night 3 --llc llc-19", "--night 3 --llc llc-16"].map(baseline_of);
    assert_eq!(chosen, ["1", "2", "2"]);

    assert_eq!(nightly(&sandbox, "--state trial --night 4 --trial").status, 0);
    assert!(sandbox.path("trial/latest").exists() && !sandbox.path("trial/baselines/4").exists());
}

#[test]
fn slurm_is_asked_for_time_and_cores() {
    let sandbox = Sandbox::new();
    sandbox.write_program("sbatch", "#!/bin/sh\necho \"$@\" >>calls; echo 5");
    assert_eq!(nightly(&sandbox, "--time '2h 30m' --jobs 8 --sbatch --mem=9G slurm").status, 0);
    let calls = sandbox.read("calls");
    let [_, shard, merge] = Vec::from_iter(calls.lines())[..] else { panic!("{calls}") };
    assert!(shard.contains("--cpus-per-task=8 --time=210 --mem=9G"), "{shard}");
    assert!(merge.contains("--time=60"), "{merge}");
    assert_eq!(nightly(&sandbox, "--time soon slurm").status, 2);
}
