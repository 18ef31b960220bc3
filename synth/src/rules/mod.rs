//! From shortened functions to rules that a backend could adopt.

mod advice;
mod difference;
mod general;
mod page;
mod rewrite;

#[allow(deprecated)]
pub use crate::compat::files;
pub use difference::rewrites;
pub use general::Validity;
#[doc(hidden)]
pub use page::pages;
pub use rewrite::Rewrite;

use crate::account::Account;
use crate::job::Job;
use crate::optimizer::{Optimizer, Version};
use crate::search::Effort;
use crate::survey::{Measures, Reach, Row, measures};
use ldsmith_check::{Configuration, Options, Source, Verdict, check};
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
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

/// What tells whether a rule is worth a patch.
#[doc(hidden)]
#[derive(Default)]
pub struct Profile {
    /// How many different functions have it.
    functions: usize,
    /// The example before and after.
    measures: Option<[Measures; 2]>,
    survives_opt: bool,
    /// A later compiler's version, and whether its code for the example has the rule too.
    later: Option<(String, bool)>,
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
    /// The rules that save most over all rows, first those that the `later` compiler still misses.
    /// Examples come only from `quoted`. Call this within a [`ldsmith_check::thread_pool`].
    #[doc(hidden)]
    pub fn profiled(
        &self,
        quoted: &[Row],
        counted: &[Row],
        later: Option<&Path>,
    ) -> Vec<(Rule, Profile)> {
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
            self.rule(
                group,
                &optimizer,
                later,
                start + share / 2,
                self.deadline.min(start + 2 * share),
            )
        };
        let mut rules: Vec<_> = groups.par_iter().with_max_len(1).filter_map(rule).collect();
        rules.sort_by_key(|(_, it)| {
            (!it.survives_opt, it.later.as_ref().is_some_and(|(_, misses)| !misses))
        });
        rules
    }

    /// The example is reduced until `reducing`.
    fn rule(
        &self,
        group: &[Instance<'_>],
        optimizer: &Optimizer,
        later: Option<&Path>,
        reducing: Instant,
        deadline: Instant,
    ) -> Option<(Rule, Profile)> {
        let kinds = group[0].rewrite.kinds();
        let shows = |ir: &str, configuration: &Configuration, effort| {
            Some(self.example(ir, configuration, &kinds, optimizer, effort, deadline)?.0)
        };
        // A lit test runs `llc` alone, and the rule must not hang on that.
        let survives = |ir: &str, configuration: &Configuration, effort| {
            let mut with_opt = configuration.clone();
            with_opt.flags.push(ldsmith_check::OPT_FLAG.into());
            ir.contains("store ") && shows(ir, &with_opt, effort).is_some()
        };
        let mut smallest: Vec<_> =
            group.iter().filter(|each| each.may_quote).map(|each| each.row).collect();
        smallest.sort_by_key(|row| row.before.map(|before| before.size));
        let efforts = [Effort::Quick, self.reach.effort].into_iter();
        let tries = efforts
            .flat_map(|effort| smallest.iter().take(MOST_EXAMPLES).map(move |row| (row, effort)));
        let examples = tries.filter_map(|(row, effort)| {
            let ir = row.origin.0.extract(&[row.origin.1]);
            let ir = String::from_utf8_lossy(&ir);
            let code = ir.split_inclusive('\n').filter(|line| !line.trim_start().starts_with(';'));
            let plain = row.configuration.without_opt().unwrap_or(row.configuration.clone());
            let example = shows(&String::from_iter(code), &plain, effort)?;
            Some((survives(&example.ir, &plain, effort), example, effort))
        });
        let mut first = None;
        let lasting = examples.into_iter().find_map(|it| {
            if it.0 {
                Some(it)
            } else {
                first.get_or_insert(it);
                None
            }
        });
        let (survives_opt, mut example, effort) = lasting.or(first)?;
        let configuration = example.configuration.clone();
        (self.shrink)(&example.ir.clone(), &mut |ir| {
            let smaller = (Instant::now() < reducing).then(|| shows(ir, &configuration, effort));
            let smaller =
                smaller.flatten().filter(|_| !survives_opt || survives(ir, &configuration, effort));
            smaller.map(|smaller| example = smaller).is_some()
        });
        let later = later.and_then(|llc| {
            let other = Configuration { llc: Some(llc.into()), ..configuration.clone() };
            Some((
                other.compiler().ok()?.version().into(),
                shows(&example.ir, &other, effort).is_some(),
            ))
        });
        let profile = Profile {
            functions: BTreeSet::from_iter(group.iter().map(|each| &each.row.function)).len(),
            measures: self
                .example(&example.ir, &configuration, &kinds, optimizer, effort, deadline)
                .map(|it| it.1),
            survives_opt,
            later,
        };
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
        let (saved, instances) = (saved(group), group.len());
        Some((Rule { form, validity, saved, instances, unquoted, processors, example }, profile))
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
    ) -> Option<(Example, [Measures; 2])> {
        // lit and FileCheck would obey these wherever they stand.
        let is_inert = !["RUN:", "CHECK", "DEFINE:", "REQUIRES:", "XFAIL:"]
            .iter()
            .any(|word| ir.contains(word));
        let source =
            Source::read(ir.as_bytes()).ok().filter(|_| is_inert && Instant::now() < deadline)?;
        let [function] = source.definitions()[..] else { return None };
        let checked = check(&source, &[function], configuration, self.options).ok()?.pop()?;
        let original = checked.lowering.filter(|_| checked.outcome.verdict == Verdict::Proved)?;
        let account = Account::default();
        let job = Job::new(&source, function, self.options, deadline, &account);
        let mut best = optimizer.shorten_either(job, &original, None);
        for slower in [Effort::Pairs, Effort::Triples].into_iter().filter(|&each| each <= effort) {
            best = optimizer.deepen(job, &original, best.as_ref(), slower).or(best);
        }
        let best = best?;
        let found = rewrites(&source, function, &original, best.lowering.as_ref()?, deadline);
        found.iter().any(|rewrite| rewrite.kinds() == kinds).then_some(())?;
        let listings = [Version::of(&original, job.symbol())?, best.version];
        let cycles = crate::estimate::cycles(
            &[&listings[0].lines, &listings[1].lines],
            &original.code,
            self.options.compile_timeout,
        );
        let measures = [0, 1].map(|side| Measures {
            cycles: cycles.as_ref().map(|it| it[side]),
            ..measures(&listings[side], Some(&original), None)
        });
        let (ir, symbol) = (ir.into(), job.symbol().into());
        Some((Example { ir, symbol, configuration: checked.configuration, listings }, measures))
    }
}

fn saved(group: &[Instance<'_>]) -> f64 {
    group.iter().map(|instance| instance.rewrite.saved).sum()
}
