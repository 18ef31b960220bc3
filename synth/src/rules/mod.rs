//! From shortened functions to rules that a backend could adopt.

mod difference;
mod general;
mod page;
mod rewrite;

pub use difference::rewrites;
pub use general::Validity;
pub use page::files;
pub use rewrite::Rewrite;

use crate::descent::Job;
use crate::optimizer::{Optimizer, Version};
use crate::search::Effort;
use crate::survey::{Reach, Row};
use ldsmith_check::{Configuration, Options, Source, Verdict, check};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;

/// One processor of each generation, and of each that differs much from its own.
const PROCESSORS: [&str; 10] = [
    "gfx600", "gfx700", "gfx803", "gfx900", "gfx906", "gfx90a", "gfx942", "gfx1030", "gfx1100",
    "gfx1201",
];
/// How many of a rule's smallest kernels are tried as its example.
const MOST_EXAMPLES: usize = 3;

/// Rewrites with the same opcodes.
pub struct Rule {
    /// Its commonest form, with its constants by name where a general one is proved.
    pub form: Rewrite,
    pub validity: Validity,
    pub saved: f64,
    pub instances: usize,
    /// How many of them are in functions that are only counted.
    pub unquoted: usize,
    pub processors: Vec<String>,
    pub example: Example,
}

/// A kernel whose proved shorter code has the rule in it.
pub struct Example {
    pub ir: String,
    pub symbol: String,
    pub configuration: Configuration,
    pub listings: [Version; 2],
}

/// Offers ever smaller variants of a module's text to the closure, which says if it accepts each.
pub type Shrink = fn(&str, &mut dyn FnMut(&str) -> bool);

pub struct Ranking<'a> {
    pub options: &'a Options,
    pub reach: &'a Reach,
    pub shrink: Shrink,
    /// The most rules to give.
    pub most: usize,
    pub deadline: Instant,
}

struct Instance<'a> {
    rewrite: Rewrite,
    row: &'a Row,
    may_quote: bool,
}

impl Ranking<'_> {
    /// The rules that save most over all rows. Examples come only from `quoted`. Call this within a
    /// [`ldsmith_check::thread_pool`].
    pub fn rules(&self, quoted: &[Row], counted: &[Row]) -> Vec<Rule> {
        let rows = quoted
            .par_iter()
            .map(|row| (row, true))
            .chain(counted.par_iter().map(|row| (row, false)));
        let instances = rows.flat_map_iter(|(row, may_quote)| {
            let (source, function) = &row.origin;
            let found = row
                .lowerings
                .iter()
                .flat_map(|[old, new]| rewrites(source, *function, old, new, self.deadline));
            found.map(move |rewrite| Instance { rewrite, row, may_quote })
        });
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for instance in instances.collect::<Vec<_>>() {
            groups.entry(instance.rewrite.kinds()).or_default().push(instance);
        }
        let mut groups: Vec<_> =
            groups.into_values().filter(|group| group.iter().any(|each| each.may_quote)).collect();
        groups.sort_by(|one, other| saved(other).total_cmp(&saved(one)));
        groups.truncate(self.most);
        let optimizer = Optimizer::with_store(self.reach.store.clone());
        let turns = groups.len().div_ceil(rayon::current_num_threads()) as u32;
        let share = self.deadline.saturating_duration_since(Instant::now()) / turns.max(1);
        let rule = |group: &Vec<_>| {
            let start = Instant::now();
            self.rule(group, &optimizer, start + share / 2, self.deadline.min(start + 2 * share))
        };
        groups.par_iter().with_max_len(1).filter_map(rule).collect()
    }

    /// The example is reduced until `reducing`.
    fn rule(
        &self,
        group: &[Instance<'_>],
        optimizer: &Optimizer,
        reducing: Instant,
        deadline: Instant,
    ) -> Option<Rule> {
        let kinds = group[0].rewrite.kinds();
        let shows = |ir: &str, configuration: &Configuration, effort| {
            self.example(ir, configuration, &kinds, optimizer, effort, deadline)
        };
        let mut smallest: Vec<_> =
            group.iter().filter(|each| each.may_quote).map(|each| each.row).collect();
        smallest.sort_by_key(|row| row.before.map(|before| before.size));
        let efforts = [Effort::Quick, self.reach.effort].into_iter();
        let mut tries = efforts
            .flat_map(|effort| smallest.iter().take(MOST_EXAMPLES).map(move |row| (row, effort)));
        let (mut example, effort) = tries.find_map(|(row, effort)| {
            let ir = row.origin.0.extract(&[row.origin.1]);
            let ir = String::from_utf8_lossy(&ir);
            let code = ir.split_inclusive('\n').filter(|line| !line.trim_start().starts_with(';'));
            Some((shows(&String::from_iter(code), &row.configuration, effort)?, effort))
        })?;
        let configuration = example.configuration.clone();
        (self.shrink)(&example.ir.clone(), &mut |ir| {
            let smaller = (Instant::now() < reducing).then(|| shows(ir, &configuration, effort));
            smaller.flatten().map(|smaller| example = smaller).is_some()
        });
        let mut processors: BTreeSet<_> = group.iter().map(|each| each.row.mcpu.clone()).collect();
        for cpu in PROCESSORS.map(String::from) {
            let triple = configuration.triple.clone().filter(|_| ldsmith_target::has_hsa(&cpu));
            let other = Configuration { cpu: cpu.clone(), triple, ..configuration.clone() };
            if !processors.contains(&cpu) {
                processors.extend(
                    shows(&example.ir, &other, effort).map(|shown| shown.configuration.cpu),
                );
            }
        }
        let mut processors = Vec::from_iter(processors);
        processors.sort_by_key(String::len);
        let (form, validity) =
            general::commonest(&Vec::from_iter(group.iter().map(|each| &each.rewrite)));
        let unquoted = group.iter().filter(|each| !each.may_quote).count();
        Some(Rule {
            form,
            validity,
            saved: saved(group),
            instances: group.len(),
            unquoted,
            processors,
            example,
        })
    }

    /// The module's function, if its proved shorter code has a rewrite of these kinds.
    fn example(
        &self,
        ir: &str,
        configuration: &Configuration,
        kinds: &str,
        optimizer: &Optimizer,
        effort: Effort,
        deadline: Instant,
    ) -> Option<Example> {
        // lit and FileCheck would obey these wherever they stand.
        let is_inert = !["RUN:", "CHECK", "DEFINE:", "REQUIRES:", "XFAIL:"]
            .iter()
            .any(|word| ir.contains(word));
        let source =
            Source::read(ir.as_bytes()).ok().filter(|_| is_inert && Instant::now() < deadline)?;
        let [function] = source.definitions()[..] else { return None };
        let checked = check(&source, &[function], configuration, self.options).ok()?.pop()?;
        let original = checked.lowering.filter(|_| checked.outcome.verdict == Verdict::Proved)?;
        let job = Job { source: &source, function, options: self.options, deadline };
        let mut best = optimizer.shorten_either(job, &original, None);
        for slower in [Effort::Pairs, Effort::Triples].into_iter().filter(|&each| each <= effort) {
            best = optimizer.deepen(job, &original, best.as_ref(), slower).or(best);
        }
        let best = best?;
        let found = rewrites(&source, function, &original, best.lowering.as_ref()?, deadline);
        found.iter().any(|rewrite| rewrite.kinds() == kinds).then_some(())?;
        let listings = [Version::of(&original, job.symbol())?, best.version];
        Some(Example {
            ir: ir.into(),
            symbol: job.symbol().into(),
            configuration: checked.configuration,
            listings,
        })
    }
}

fn saved(group: &[Instance<'_>]) -> f64 {
    group.iter().map(|instance| instance.rewrite.saved).sum()
}
