//! The report as JUnit XML, in which a new finding fails, a known one is skipped and a fixed one passes.

use crate::{Earlier, Results, Standing};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use std::time::Duration;

fn case(class: &str, name: String, mut status: TestCaseStatus, message: String) -> TestCase {
    status.set_message(message);
    let mut case = TestCase::new(name, status);
    case.set_classname(format!("ldsmith.{class}"));
    case
}

pub fn junit(results: &Results) -> String {
    let failure = || TestCaseStatus::non_success(NonSuccessKind::Failure);
    let mut suite = TestSuite::new("ldsmith");
    suite.time = Duration::try_from_secs_f64(results.seconds).ok();
    let shortfalls = results.shortfalls();
    let status = if shortfalls.is_empty() { TestCaseStatus::success() } else { failure() };
    suite.add_test_case(case(
        "campaign",
        "is whole and decided".into(),
        status,
        shortfalls.join(" "),
    ));
    for finding in &results.findings {
        let example = &finding.example;
        let is_known = results.standing(finding) == Some(Standing::Known);
        let mut status = if is_known { TestCaseStatus::skipped() } else { failure() };
        status.set_type(example.symptom());
        status.set_description(format!(
            "{}\n{}\n{}",
            example.reason(),
            finding.command(),
            example.ir
        ));
        let message =
            format!("{} {}", example.cause, results.upstream(finding).unwrap_or_default());
        suite.add_test_case(case("findings", finding.id.clone(), status, message.trim().into()));
    }
    if let Some(comparison) = &results.comparison {
        let earlier = [
            (&comparison.fixed, "fixed", TestCaseStatus::success()),
            (&comparison.unconfirmed, "unconfirmed", TestCaseStatus::skipped()),
        ];
        for (findings, class, status) in earlier {
            suite.add_test_cases(findings.iter().map(|Earlier { id, function, now, .. }| {
                case(class, format!("{id} {function}"), status.clone(), now.clone())
            }));
        }
    }
    let mut report = Report::new("ldsmith");
    report.add_test_suite(suite);
    report.to_string().expect("writing to a string does not fail")
}
