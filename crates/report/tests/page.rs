use ldsmith_check::{Configuration, Outcome, Status, Tally, Verdict};
use ldsmith_prove::{Counterexample, Input};
use ldsmith_report::{
    Code, Comparison, Details, Example, Group, Report, Results, Saved, Share, Shortening,
    ShorteningGroup, files, html,
};

fn group(text: &str) -> Group {
    let inputs = vec![Input { name: text.into(), value: "0x1".into() }];
    let counterexample = Some(Box::new(Counterexample { inputs, ..Counterexample::default() }));
    let example = Example {
        ir: text.into(),
        configuration: Configuration::new(text),
        compiler: text.into(),
        outcome: Outcome { counterexample, ..Outcome::new(Verdict::Miscompile, text) },
        cause: text.into(),
        assembly: format!(
            "\"{text}\":\n; %bb.0:\n\tv_mov_b32 v0, 1\n\tds_write_b32 v1, v0 ; why\n"
        ),
        wrong_line: Some(3),
        pass: Some(text.into()),
        trials: Vec::new(),
    };
    let processors = vec![text.into()];
    Group {
        id: "1f".into(),
        cases: 1234,
        seconds: None,
        processors,
        reproducer: "my out/1f.ll".into(),
        example,
    }
}

fn shortening(text: &str) -> Shortening {
    let code =
        |listing: &str, instructions, bytes| Code { listing: listing.into(), instructions, bytes };
    Shortening {
        rule: None,
        function: text.into(),
        ir: text.into(),
        configuration: Configuration::new(text),
        before: code("s_waitcnt 0\nv_mul v0\nv_mul v1\nv_add v0\nds_write v0\n", 4, 20),
        after: code("v_dot4 v0\nds_write v0\n", 2, 16),
    }
}

fn results(text: &str) -> Results {
    let mut verdicts = Tally::default();
    verdicts.add(Verdict::Proved, 1_000_007);
    let share = |family: &str, cases| Share {
        family: family.into(),
        processor: "gfx900".into(),
        generation: "gfx9".into(),
        verdict: Verdict::Proved,
        cases,
    };
    Results {
        compilers: vec![text.into()],
        verdicts,
        shares: vec![share("lds", 1_000_000), share(text, 7)],
        findings: vec![group(text)],
        undecided: vec![group(text)],
        shortened: 3,
        shortenings: vec![ShorteningGroup {
            cases: 3,
            saved: Saved { instructions: 5, bytes: 12 },
            best: shortening(text),
        }],
        missing_shards: vec![text.into()],
        ..Results::default()
    }
}

fn page(text: &str) -> String {
    html(&results(text))
}

fn file(results: &Results, name: &str) -> String {
    files(results).into_iter().find(|(path, _)| path == name).unwrap().1
}

#[test]
fn text_from_users_stays_text() {
    let page = page("<script>\"&");
    assert_eq!(page.matches("<script").count(), 1, "the page's own");
    assert!(page.contains("&#60;script&#62;&#34;&#38;"));
}

#[test]
fn the_page_loads_nothing() {
    let page = page("k");
    assert!(["src=", "<link", "url(", "@import", "http"].iter().all(|word| !page.contains(word)));
}

#[test]
fn counts_are_summed_by_family_and_processor() {
    let page = page("k");
    assert!(page.contains("1,000,007 cases"));
    assert!(page.contains(r#"<td>lds</td><td>1,000,000</td><td class="zero">0</td>"#));
    assert!(page.contains("1,000,000 · 100%"));
    assert!(page.contains("<td>gfx900</td><td>1,000,007</td>"));
}

#[test]
fn the_wrong_and_the_changed_instructions_are_marked() {
    let page = page("k");
    let marked: Vec<_> = page.split("<mark>").skip(1).filter_map(|s| s.split('<').next()).collect();
    let changed = ["s_waitcnt 0", "v_dot4 v0", "v_mul v0", "v_mul v1", "v_add v0"];
    assert_eq!(marked, [&["ds_write_b32 v1, v0"][..], &changed].concat());
    assert!(page.contains("4 → 2 instructions and 20 → 16 bytes"));
    assert!(page.contains("saves 5 instructions and 12 bytes in 3 cases"));
}

#[test]
fn a_shape_names_the_opcodes_that_changed_but_no_waits() {
    assert_eq!(shortening("k").shape(), "v_add, v_mul → v_dot4");
}

#[test]
fn a_command_is_quoted_for_the_shell() {
    assert_eq!(group("$(x)").command(), "ldsmith check 'my out/1f.ll' '--mcpu=$(x)' -O2");
}

#[test]
fn an_empty_campaign_says_so() {
    let page = html(&Results::default());
    assert!(page.contains("0 cases") && page.contains("No miscompile and no crash was found."));
}

#[test]
fn text_from_users_stays_text_in_the_other_formats() {
    let results = results("<b>|```\n# x");
    let summary = file(&results, "summary.md");
    assert!(summary.contains(r"| &lt;b\>\|\`\`\` \# x, ") && !summary.contains("<b>"), "{summary}");
    assert!(file(&results, "report.md").contains("````llvm\n<b>|```\n# x\n````\n"));
    assert!(!file(&results, "junit.xml").contains("<b>"));
    assert!(file(&results, "upstream/1f.ll").lines().nth(2) == Some("; END."));
    let json: serde_json::Value = serde_json::from_str(&file(&results, "report.json")).unwrap();
    assert_eq!(json["findings"][0]["ir"], "<b>|```\n# x");
}

#[test]
fn the_proved_share_may_fall_by_chance_and_no_further() {
    let tally = |proved, unknown| {
        let mut tally = Tally::default();
        tally.add(Verdict::Proved, proved);
        tally.add(Verdict::Unknown, unknown);
        tally
    };
    let status = |old, verdicts, tolerated_drop| {
        let comparison =
            Comparison { baseline_verdicts: Some(old), tolerated_drop, ..Comparison::default() };
        Results { verdicts, comparison: Some(comparison), ..Results::default() }.status()
    };
    assert_eq!(status(tally(100, 0), tally(97, 3), 0.0), Status::Success);
    assert_eq!(status(tally(10_000, 0), tally(9700, 300), 0.0), Status::Undecided);
    assert_eq!(status(tally(10_000, 0), tally(9700, 300), 2.0), Status::Success);
    assert_eq!(status(tally(90, 10), tally(90, 10), 0.0), Status::Undecided);
}

/// The page as Chromium has it after loading, and after a script of the test's.
fn in_browser(results: &Results, script: &str) -> String {
    let folder = tempfile::TempDir::new().unwrap();
    let page = folder.path().join("index.html");
    std::fs::write(&page, html(results) + script).unwrap();
    let mut browser = std::process::Command::new("chromium");
    let flags = "--headless --disable-gpu --no-first-run --disable-background-networking --disable-component-update --disable-sync --dump-dom --virtual-time-budget=2000";
    browser
        .args(flags.split(' '))
        .arg(format!("--user-data-dir={}/profile", folder.path().display()));
    // Chromium's sandbox refuses root.
    if std::os::unix::fs::MetadataExt::uid(&page.metadata().unwrap()) == 0 {
        browser.arg("--no-sandbox");
    }
    String::from_utf8(browser.arg(&page).output().unwrap().stdout).unwrap()
}

#[test]
fn a_browser_shows_a_thousand_findings_and_runs_none_of_their_text() {
    let name = "<script>document.body.remove()</script>";
    let findings = (0..1000).map(|number| Group { id: format!("value-{number}"), ..group(name) });
    let shown = in_browser(&Results { findings: findings.collect(), ..results(name) }, "");
    assert_eq!(shown.matches(r#"<p id="value-"#).count(), 1000);
    assert!(shown.contains("&lt;script&gt;document.body.remove()"));
}

#[test]
fn filters_links_and_buttons_work_in_a_browser() {
    let finding = |id: &str, cpu, met: &str, verdict, global_isel| {
        let mut own = Group { id: id.into(), processors: vec![met.into()], ..group(cpu) };
        (own.example.outcome.verdict, own.example.configuration.global_isel) =
            (verdict, global_isel);
        own
    };
    let findings = vec![
        finding("a", "gfx942", "gfx700", Verdict::Miscompile, false),
        finding("b", "gfx942", "gfx942", Verdict::Crash, true),
        finding("c", "gfx803", "gfx803", Verdict::Miscompile, false),
        finding("d", "gfx1201", "gfx1201", Verdict::Crash, false),
    ];
    let script = r#"<script>
      const log = [], ids = (which) => [...document.querySelectorAll(which + " > p[id]")].map((p) => p.id).join("");
      for (const choice of [{ impact: "high" }, { generation: "gfx7" }, { selector: "GlobalISel" }, { status: "unlisted" },
                            { search: "GFX803" }, { verdict: "crash", impact: "low" }]) {
        form.reset();
        Object.entries(choice).forEach(([name, value]) => (form[name].value = value));
        form.dispatchEvent(new Event("input"));
        log.push(ids(".finding:not([hidden])"));
      }
      navigator.clipboard.writeText = async (text) => log.push(text.replaceAll("\n", "|"));
      document.querySelector("[data-copy=both]").click();
      addEventListener("hashchange", () => (document.body.textContent = [...log, ids(".finding[open]:not([hidden])")].join(";")));
      location.hash = "c";
    </script>"#;
    let shown = in_browser(&Results { findings, ..results("k") }, script);
    let copied = "ldsmith check - --mcpu=gfx942 -O2 &lt;&lt;'IR'|gfx942|IR|";
    assert!(
        shown.contains(&format!("<body>ad;a;b;abcd;c;b;{copied};c</body>")),
        "{}",
        shown.rsplit("</head>").next().unwrap()
    );
}

#[test]
fn coverage_tells_what_was_not_tested_from_what_does_not_apply() {
    let generations = [("lds", ["gfx9", "gfx12"].into()), ("kcache", ["r600"].into())].into();
    let (results, details) = (results("lds"), Details { generations, ..Details::default() });
    let (_, text) = Report::new(&results, &details).files().remove(1);
    for row in [
        "| kcache | n/a | n/a | not tested | not tested |",
        "| lds | 1,000,007 · 100% | not tested | n/a | 1,000,007 · 100% |",
        "| All | 1,000,007 · 100% | not tested | not tested | 1,000,007 · 100% |",
    ] {
        assert!(text.contains(row), "{text}");
    }
}
