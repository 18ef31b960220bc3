//! A finding as every format shows it.

use crate::{Enumerated, Example, Group, Results, Standing};
use ldsmith_findings::{Cause, Evidence, Facts, Impact, KnownFault, first_id, title};
use ldsmith_target::instruction_set;
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

const MOST_KIN: usize = 3;

/// What a report shows beyond [`Results`].
#[derive(Default)]
pub struct Details {
    /// These two are by a finding's id.
    pub evidence: BTreeMap<String, Evidence>,
    pub lookalikes: BTreeMap<String, u64>,
    pub enumerated: Vec<Enumerated>,
    /// For each family, those that it can be generated for.
    pub generations: BTreeMap<&'static str, BTreeSet<&'static str>>,
}

pub struct Report<'a> {
    pub results: &'a Results,
    pub(crate) details: &'a Details,
    /// In the order of the findings.
    pub entries: Vec<Entry<'a>>,
}

pub struct Entry<'a> {
    pub group: &'a Group,
    pub example: &'a Example,
    pub(crate) evidence: Option<&'a Evidence>,
    pub(crate) cause: Option<Cause>,
    pub title: String,
    pub(crate) facts: Facts,
    pub impact: Impact,
    pub standing: Option<Standing>,
    pub(crate) listed: Option<&'static KnownFault>,
    /// From the accepted findings.
    pub(crate) accepted: Option<&'a str>,
    /// The ids of findings that may be the same fault.
    pub(crate) kin: Vec<&'a str>,
    pub(crate) lookalikes: u64,
}

impl Results {
    /// Puts what matters first.
    #[doc(hidden)]
    pub fn sort_findings(&mut self, details: &Details) {
        let mut findings = std::mem::take(&mut self.findings);
        findings.sort_by_cached_key(|group| {
            let Example { outcome, configuration, .. } = &group.example;
            (
                self.standing(group),
                Facts::of(&group.example, details.evidence.get(&group.id)).impact(),
                ldsmith_check::is_r600(&configuration.cpu),
                // A crash at least shows itself.
                outcome.verdict,
                KnownFault::with_id(&group.id).is_some(),
                outcome.kind.as_deref() != Some("value"),
                Reverse(group.cases),
            )
        });
        self.findings = findings;
    }
}

impl<'a> Report<'a> {
    pub fn new(results: &'a Results, details: &'a Details) -> Report<'a> {
        let mut entries =
            Vec::from_iter(results.findings.iter().map(|it| Entry::new(it, results, details)));
        let kin = Vec::from_iter(entries.iter().map(|entry| entry.kin_among(&entries)));
        entries.iter_mut().zip(kin).for_each(|(entry, kin)| entry.kin = kin);
        Report { results, details, entries }
    }
}

impl<'a> Entry<'a> {
    fn new(group: &'a Group, results: &'a Results, details: &'a Details) -> Entry<'a> {
        let (example, evidence) = (&group.example, details.evidence.get(&group.id));
        let (facts, listed) = (Facts::of(example, evidence), KnownFault::with_id(&group.id));
        Entry {
            group,
            example,
            evidence,
            cause: evidence.map(|evidence| Cause::of(example, evidence)),
            title: listed.map_or_else(|| title(example, evidence), |fault| fault.title.into()),
            impact: facts.impact(),
            facts,
            standing: results.standing(group),
            listed,
            accepted: results.upstream(group),
            kin: Vec::new(),
            lookalikes: details.lookalikes.get(&group.id).copied().unwrap_or(0),
        }
    }

    fn kin_among(&self, entries: &[Entry<'a>]) -> Vec<&'a str> {
        let Some(own) = &self.cause else { return Vec::new() };
        let earlier_id = first_id(self.example);
        let kinship = |other: &Entry| match &other.cause {
            _ if self.listed.is_some() && self.listed == other.listed => usize::MAX,
            Some(cause) => own.kinship(cause),
            None => usize::from(other.group.id == earlier_id),
        };
        let others = entries.iter().filter(|other| other.group.id != self.group.id);
        let mut kin =
            Vec::from_iter(others.map(|it| (kinship(it), &*it.group.id)).filter(|it| it.0 > 0));
        kin.sort_by_key(|(kinship, _)| Reverse(*kinship));
        kin.into_iter().take(MOST_KIN).map(|(_, id)| id).collect()
    }

    /// The address of its public report.
    pub fn upstream(&self) -> Option<&str> {
        self.accepted.or(self.listed.and_then(|fault| fault.upstream))
    }

    /// `new` or `known` against a baseline. Without one, whether `reports/` has it.
    pub fn status(&self) -> &'static str {
        let listing = if self.listed.is_some() { "known" } else { "unlisted" };
        self.standing.map_or(listing, Standing::name)
    }

    /// What is known of it elsewhere, in a few words.
    pub(crate) fn provenance(&self) -> String {
        match (self.upstream(), self.listed) {
            (Some(address), _) => match address.split_once("github.com/llvm/llvm-project/") {
                Some((_, path)) => format!("llvm #{}", path.rsplit('/').next().unwrap_or(path)),
                None => "public report".into(),
            },
            (None, Some(_)) => "no public report found".into(),
            (None, None) => "not among the known faults".into(),
        }
    }

    /// The processor, what is unusual in the configuration, and the step of the compiler.
    pub(crate) fn place(&self) -> String {
        let configuration = &self.example.configuration;
        let mut parts = vec![configuration.cpu.clone()];
        parts.extend(
            configuration
                .triple
                .iter()
                .filter(|it| it.starts_with("amdgcn") && !it.contains("amdhsa"))
                .cloned(),
        );
        parts.extend((configuration.level != 2).then(|| format!("-O{}", configuration.level)));
        parts.push(selector(configuration.global_isel).into());
        let switched = self
            .evidence
            .filter(|it| it.is_right_with(ldsmith_findings::NO_COMBINES))
            .map(|_| "DAG combiner");
        parts.extend(self.example.own_pass().or(switched).map(String::from));
        parts.join(", ")
    }

    /// Those on which it was met, or is known to fail.
    pub(crate) fn generations(&self) -> BTreeSet<&'static str> {
        let failing = self.example.failing().map(|configuration| &configuration.cpu);
        self.group.processors.iter().chain(failing).map(|cpu| instruction_set(cpu)).collect()
    }

    pub(crate) fn selectors(&self) -> BTreeSet<&'static str> {
        self.example.failing().map(|configuration| selector(configuration.global_isel)).collect()
    }

    /// What was changed to get the proved code that is shown.
    pub(crate) fn right_label(&self) -> Option<&str> {
        Some(&self.evidence?.right.as_ref()?.label)
    }

    pub(crate) fn backtrace(&self) -> String {
        self.evidence.map(|it| it.backtrace.join("\n")).unwrap_or_default()
    }

    /// What points to the place in the compiler, a sentence for each.
    pub(crate) fn clues(&self) -> Vec<String> {
        let mut clues = Vec::from_iter(
            self.example
                .pass
                .iter()
                .map(|pass| format!("The code is wrong from the pass '{pass}' on.")),
        );
        let Some(evidence) = self.evidence else { return clues };
        clues.extend(evidence.switch.iter().map(|flag| format!("It is proved with `{flag}`.")));
        let lacking = BTreeSet::from_iter(
            ldsmith_findings::suspects(self.example, evidence).into_iter().map(|it| it.1),
        );
        if let Some(right) = evidence.right.as_ref().filter(|_| !lacking.is_empty()) {
            let opcodes = Vec::from_iter(lacking).join("`, `");
            clues.push(format!(
                "The wrong bits pass through `{opcodes}`, which the proved code with `{}` lacks.",
                right.label
            ));
        }
        clues
    }

    pub(crate) fn about_impact(&self) -> String {
        format!("The impact is {}: {}.", self.impact.name(), self.facts.clauses().join("; "))
    }
}

pub(crate) fn selector(is_global_isel: bool) -> &'static str {
    if is_global_isel { "GlobalISel" } else { "SelectionDAG" }
}
