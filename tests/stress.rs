//! Compilers that change or stall, inputs that are something else, and outputs that would do harm.

pub mod common;

use common::{Ran, Sandbox};
use std::fs;
use std::os::unix::fs::symlink;

const STORE: &str = "define amdgpu_kernel void @k(ptr addrspace(1) %p) {
  store i32 1, ptr addrspace(1) %p
  ret void
}
";
const FUZZ: &str =
    "fuzz --json --no-optimize --family lds --mcpu gfx900 -O2 --jobs 1 --llc ./llc --out out";

fn with_kernel() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("k.ll", STORE);
    sandbox
}

fn assert_refused(ran: Ran, why: &str) {
    assert!(ran.status == 2 && ran.stderr.contains(why), "expected '{why}' in {ran:?}");
}

#[test]
fn a_compiler_that_changes_stops_the_campaign_and_leaves_no_finding() {
    let rebuilt = "printf '#!/bin/sh\\nkill -SEGV $$\\n' >new; chmod +x new; mv new";
    for (change, why) in [
        (format!("{rebuilt} llc"), "llc has changed"),
        (format!("{rebuilt} real"), "real has changed"),
        ("rm llc".into(), "llc is gone"),
        ("echo llc-19 >choice".into(), "runs another program"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("choice", "llc-22");
        sandbox.write_program("real", "#!/bin/sh\nexec $(cat choice) \"$@\"");
        // The change comes with the second batch's first kernel.
        let script = format!(
            "#!/bin/sh\nir=$(cat)\ncase $ir in *@lds_1\\(*) {change};; esac\necho \"$ir\" | ./real \"$@\""
        );
        sandbox.write_program("llc", &script);
        assert_refused(sandbox.run(&format!("{FUZZ} --cases 3")), why);
        let kept = sandbox.run("report out --json").json();
        assert!(kept["cases"] == 1 && kept["verdicts"]["proved"] == 1, "{why}: {kept}");
    }
}

#[test]
fn cases_are_checked_again_once_a_wrapper_runs_another_compiler() {
    let sandbox = Sandbox::new();
    sandbox.write_program("llc", "#!/bin/sh\nexec \"$(dirname \"$0\")/target\" \"$@\"");
    let cases_with = |text: &str| {
        sandbox.write_program("target", &format!("#!/bin/sh\n{text}\nexec llc-22 \"$@\""));
        sandbox.run(&format!("{FUZZ} --cases 2")).json()["cases"].clone()
    };
    assert_eq!(["", "", "true"].map(cases_with), [2, 2, 4]);
}

#[test]
fn a_compiler_that_gets_no_cpu_or_stalls_once_does_not_hang() {
    let stopped = "(sleep 4; kill -CONT $$) & kill -STOP $$";
    let once = "[ -e stalled ] || { touch stalled; sleep 600; }";
    for delay in [stopped, once] {
        let sandbox = with_kernel();
        sandbox
            .write_llc(&format!("case $ir in *@k*) {delay};; esac; echo \"$ir\" | llc-22 \"$@\""));
        let ran = sandbox.run("check k.ll --mcpu gfx900 --llc ./llc --compile-timeout 1s");
        assert_eq!(ran.status, 0, "{delay}: {ran:?}");
    }
}

#[test]
fn a_hang_names_the_flag_that_sets_its_limit() {
    let sandbox = with_kernel();
    sandbox.write_llc("case $ir in *@k*) while :; do :; done;; esac; echo \"$ir\" | llc-22 \"$@\"");
    let row =
        sandbox.run("check k.ll --mcpu gfx900 --llc ./llc --compile-timeout 300ms --json").json();
    assert!(
        row["kind"] == "hang" && row["reason"].as_str().unwrap().contains("--compile-timeout"),
        "{row}"
    );
}

#[test]
fn a_compiler_that_does_not_say_its_version_is_refused() {
    let sandbox = with_kernel();
    sandbox.write_program("llc", "#!/bin/sh\nexec sleep 600");
    assert_refused(sandbox.run("check k.ll --llc ./llc"), "does not answer --version");
}

#[test]
fn named_types_beyond_the_limits_are_refused() {
    let sandbox = Sandbox::new();
    let chain = |length: usize, members: usize, ending: &str| {
        let link = |number| {
            format!(
                "%t{number} = type {{ {} }}\n",
                vec![format!("%t{}{ending}", number + 1); members].join(", ")
            )
        };
        format!("{}%t{length} = type {{ i8 }}\n{STORE}", String::from_iter((0..length).map(link)))
    };
    for text in [chain(60, 2, ""), chain(100_000, 1, "")] {
        sandbox.write("k.ll", &text);
        assert_refused(sandbox.run("check k.ll --mcpu gfx900"), "k.ll:1:1: type beyond the limit");
    }
    for text in [chain(12, 2, ""), chain(60, 2, "*")] {
        sandbox.write("k.ll", &text);
        assert_eq!(sandbox.run("check k.ll --mcpu gfx900").status, 0);
    }
}

#[test]
fn no_output_takes_the_place_of_its_input() {
    let sandbox = with_kernel();
    symlink("k.ll", sandbox.path("link.s")).unwrap();
    fs::hard_link(sandbox.path("k.ll"), sandbox.path("hard.s")).unwrap();
    for command in ["optimize k.ll --mcpu gfx900 --emit", "reduce k.ll --mcpu gfx900 -o"] {
        for output in ["k.ll", "./k.ll", "link.s", "hard.s"] {
            assert_refused(sandbox.run(&format!("{command} {output}")), "is the input");
        }
        for output in ["k.ll/below", "."] {
            let ran = sandbox.run(&format!("{command} {output}"));
            assert_eq!(ran.stdout, "", "nothing is searched");
            assert_refused(ran, "cannot write");
        }
    }
    assert_eq!(sandbox.read("k.ll"), STORE);
}

#[test]
fn a_folder_is_read_in_any_case_and_through_links() {
    let sandbox = Sandbox::new();
    sandbox.write("in/UPPER.LL", STORE);
    sandbox.write("elsewhere/k.ll", STORE);
    for (target, link) in [("../elsewhere", "in/linked"), (".", "in/loop"), ("none", "in/stale.o")]
    {
        symlink(target, sandbox.path(link)).unwrap();
    }
    let ran = sandbox.run("check in --mcpu gfx900");
    assert!(ran.status == 0 && ran.stdout.ends_with("2 proved\n"), "{ran:?}");
    symlink("none", sandbox.path("in/lost.ll")).unwrap();
    assert_refused(sandbox.run("check in --mcpu gfx900"), "lost.ll");
}

#[test]
fn a_file_that_is_no_ir_explains_itself() {
    let sandbox = with_kernel();
    sandbox.tool(
        "llc-22 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 k.ll -stop-after=finalize-isel -o k.mir",
    );
    sandbox.tool("llc-22 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 k.ll -o k.s");
    sandbox.tool("llc-22 -mtriple=amdgcn-amd-amdhsa -mcpu=gfx900 k.ll -filetype=obj -o k.o");
    sandbox.tool("sh -c 'llvm-objdump-22 -d k.o >k.dis; iconv -t utf-16 k.ll >wide.ll; iconv -t utf-16be k.s >wide.s'");
    sandbox.write("k.hip", "#include <hip/hip_runtime.h>\n__global__ void k() {}\n");
    sandbox.write("fenced.ll", &format!("```llvm\n{STORE}```\n"));
    sandbox.write("typo.ll", &STORE.replace("store", "stor"));
    let debug = "!llvm.module.flags = !{!0}\n!0 = !{i32 2, !\"Debug Info Version\", i32 3}";
    let broken = "define i32 @f() {\n%a = add i32 %b, 1\n%b = add i32 %a, 1\nret i32 %a\n}\n";
    sandbox.write("broken.ll", &format!("{broken}{debug}"));
    for (words, why) in [
        ("check k.mir", "looks like MIR"),
        ("check k.hip", "HIP or OpenCL source"),
        ("check k.s", "give it with --asm"),
        ("check k.o", "is an object"),
        ("check wide.ll", "UTF-16"),
        ("check fenced.ll", "code fence"),
        (
            "check typo.ll",
            "The line is: stor i32 1, ptr addrspace(1) %p. The input must be LLVM IR",
        ),
        ("check broken.ll", "does not dominate all uses"),
        ("check k.ll --asm k.dis", "looks like a disassembly"),
        ("check k.ll --asm k.mir", "looks like MIR"),
        ("check k.ll --asm k.ll", "looks like LLVM IR"),
        ("check k.ll --asm wide.s", "UTF-16"),
        ("scan k.dis", "looks like a disassembly"),
    ] {
        assert_refused(sandbox.run(words), why);
    }
}

/// On NFS, only a lock on a file that is open for writing reaches other nodes.
#[test]
fn a_campaign_is_locked_through_a_file() {
    let sandbox = Sandbox::new();
    sandbox.run("fuzz --cases 0 --out out");
    let held = fs::File::options().append(true).open(sandbox.path("out/campaign.lock")).unwrap();
    held.lock().unwrap();
    assert_refused(sandbox.run("fuzz --cases 1 --out out"), "another ldsmith");
}
