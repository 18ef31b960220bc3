//! A program written against the first release, `2c7fa9f`, and a campaign that it stored.
//!
//! Both stand for what users have. When a change breaks this file, mend the change.

#![allow(deprecated)]

use ldsmith_campaign::{Campaign, CorpusFile, Folder, Plan, Progress, Shard};
use ldsmith_check::{
    Checked, Choices, Code, Configuration, Event, Judged, Lowering, Options, Side, Source, Survey,
    Tally, Verdict, check, lower, pair_with_assembly, thread_pool,
};
use ldsmith_gcn::Listing;
use ldsmith_synth::search::Effort;
use ldsmith_synth::{Optimizer, Reach, Version};
use ldsmith_variants::{BYTES_PER_KERNEL, Capabilities, Family, Mutator, generate, module};
use serde_json::Value;
use std::fs;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const STORE: &str = "define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  store i32 1234, ptr addrspace(1) %p
  ret void
}";

fn options() -> Options {
    let timeout = Duration::from_secs(300);
    let prover = ldsmith_prove::Options { timeout, solver_only: false, emit_smt: None };
    Options { prover, compile_timeout: timeout }
}

fn choices() -> Choices {
    let mut choices = Choices::default();
    let flags = ["-mcpu=gfx900", "-mtriple=amdgcn-amd-amdhsa", "-O2"];
    choices.read_flags(&flags.map(String::from)).unwrap();
    choices
}

fn on_a_large_stack(work: impl FnOnce() + Send) {
    thread_pool(1).unwrap().install(work)
}

fn checked(source: &Source) -> Checked {
    check(source, &source.definitions(), &Configuration::new("gfx900"), &options())
        .unwrap()
        .remove(0)
}

#[test]
fn code_is_checked_edited_and_judged_again() {
    on_a_large_stack(|| {
        let source = Source::read(STORE.as_bytes()).unwrap();
        let Checked { function, configuration, outcome, lowering } = checked(&source);
        assert_eq!(outcome.verdict, Verdict::Proved);

        let Lowering { code, record, bytes } = lowering.unwrap();
        let Code { listing, target, compiler, machine } = &*code;
        let wrong = listing.text().replace("0x4d2", "0x4d3");
        let code = Arc::new(Code {
            listing: Listing::parse(&wrong),
            target: target.clone(),
            compiler: compiler.clone(),
            machine: machine.clone(),
        });
        let edited = Lowering { code, record, bytes };
        assert_eq!(edited.judge(&source, function, &options()).verdict, Verdict::Miscompile);
        let proof = ldsmith_prove::prove(edited.problem(&source, function), &options().prover);
        assert!(matches!(proof, ldsmith_prove::Proof::Miscompile { .. }));

        let paired = pair_with_assembly(&source, &[function], &configuration, &wrong, &options());
        let verdict = paired.unwrap().remove(0).prove(&source, &options()).outcome.verdict;
        assert_eq!(verdict, Verdict::Miscompile);
    })
}

#[test]
fn either_architecture_is_judged_and_measured() {
    on_a_large_stack(|| {
        let source = Source::read(STORE.as_bytes()).unwrap();
        for (processor, is_r600) in [("gfx1100", false), ("redwood", true)] {
            let configuration = Configuration::new(processor);
            let lowered = lower(&source, &[0], &configuration, &options()).unwrap().remove(0);
            assert_eq!((lowered.gcn().is_none(), lowered.r600().is_some()), (is_r600, is_r600));
            let Judged { checked, r600 } = lowered.prove_keeping_code(&source, &options());
            assert_eq!((checked.outcome.verdict, r600.is_some()), (Verdict::Proved, is_r600));
            let judged = Judged { checked, r600 };
            assert!(judged.listing().unwrap().text().contains("k:"));
            assert!(Version::of_judged(&judged, "k").unwrap().size.instructions > 1);
            assert_eq!(Side::of(&source, &judged, "linked").verdict, Verdict::Proved);
        }
    })
}

#[test]
fn generated_kernels_and_their_mutants_are_checked() {
    on_a_large_stack(|| {
        let target = Capabilities::of("gfx900");
        let bytes = [7; BYTES_PER_KERNEL];
        let kernel = generate("lds".parse::<Family>().unwrap(), target, "k", &bytes);
        let mutator = Mutator::of(STORE, "k").unwrap();
        let mutant = mutator.mutant(target, "m", &bytes);
        for text in [module([&kernel]), mutator.module([&mutant])] {
            let source = Source::read(text.as_bytes()).unwrap();
            assert!(!checked(&source).outcome.verdict.is_finding(), "{text}");
        }
    })
}

#[test]
fn files_are_surveyed_and_shortened() {
    let wasteful = "define i32 @f(i32 %a) {
      %b = call i32 @llvm.amdgcn.alignbyte(i32 %a, i32 %a, i32 0)
      %r = xor i32 %b, %a
      ret i32 %r
    }";
    let folder = TempDir::new().unwrap();
    let paths = [folder.path().join("f.ll")];
    fs::write(&paths[0], wasteful).unwrap();
    on_a_large_stack(|| {
        let (choices, options) = (&choices(), &options());
        let mut tally = Tally::default();
        Survey { choices, functions: &[], assembly: None, options }.run(
            &paths,
            |event| match event {
                Event::Checked(row) => tally.add(row.outcome.verdict, 1),
                Event::Warning(problem) | Event::Error(problem) => panic!("{problem}"),
                Event::Progress(_) => {}
            },
        );
        assert_eq!((tally.count(Verdict::Proved), tally.total()), (1, 1));

        let deadline = Instant::now() + Duration::from_secs(300);
        let source = Source::read(wasteful.as_bytes()).unwrap();
        let Checked { function, lowering, .. } = checked(&source);
        let lowering = lowering.unwrap();
        let shorter =
            Optimizer::with_store(None).shorten(&source, function, &lowering, options, deadline);
        let (before, after) = (Version::of(&lowering, "f").unwrap(), shorter.unwrap().version);
        assert!(after.size.instructions < before.size.instructions);

        let reach = Reach { effort: Effort::Quick, other_selector: false, store: None };
        let survey = ldsmith_synth::Survey {
            choices,
            functions: &[],
            options,
            deadline,
            emit: false,
            reach,
        };
        let events = survey.run(&paths, &|_, _| {});
        assert!(matches!(&events[..], [ldsmith_synth::Event::Done(row)] if row.after.is_some()));
    })
}

#[test]
fn a_campaign_runs_and_publishes() {
    let out = TempDir::new().unwrap();
    let campaign = Campaign {
        plan: Plan {
            seed: 1,
            families: vec!["lds".parse::<Family>().unwrap()],
            choices: choices(),
            cases: Some(8),
            shard: Shard { index: 0, count: 1 },
        },
        corpus: Vec::<CorpusFile>::new(),
        time: None,
        optimize: false,
        feedback: false,
        options: options(),
    };
    on_a_large_stack(|| {
        let mut folder = Folder::create(out.path()).unwrap();
        let progress = campaign.run(&mut folder, &AtomicBool::new(false), &|_: &Progress| {});
        assert_eq!(progress.unwrap().verdicts.total(), 8);
        folder.publish().unwrap();
        drop(folder);
        assert!(Folder::open(out.path()).unwrap().report_path().exists());
    })
}

/// `summary.json` is what the release printed for `report old --json`.
#[test]
fn its_campaign_opens_whole() {
    let (stored, here) =
        (concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released"), TempDir::new().unwrap());
    fs::create_dir(here.path().join("old")).unwrap();
    fs::copy(format!("{stored}/campaign.sqlite"), here.path().join("old/campaign.sqlite")).unwrap();
    let mut report = Command::new(env!("CARGO_BIN_EXE_ldsmith"));
    let printed = report.args(["report", "old", "--json"]).current_dir(&here).output().unwrap();
    let read = |bytes: &[u8]| serde_json::from_slice::<Value>(bytes).unwrap();
    let (then, now) =
        (read(&fs::read(format!("{stored}/summary.json")).unwrap()), read(&printed.stdout));
    for (key, value) in then.as_object().unwrap().iter().filter(|(key, _)| *key != "findings") {
        assert_eq!(&now[key], value, "{key}");
    }
    // Findings may gain keys, and are sorted by their impact.
    let [findings, shown] = [&then, &now].map(|summary| summary["findings"].as_array().unwrap());
    assert!(findings.len() > 1 && findings.len() == shown.len());
    for finding in findings {
        let same = shown.iter().find(|other| other["id"] == finding["id"]).unwrap();
        for (key, value) in finding.as_object().unwrap() {
            assert_eq!(&same[key], value, "{key}");
        }
        assert!(here.path().join(finding["reproducer"].as_str().unwrap()).exists());
    }
}
