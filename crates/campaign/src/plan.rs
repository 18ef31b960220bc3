//! Which cases a seed stands for. Nothing here depends on time, threads or earlier results.

use crate::sweep::Listed;
use fastrand::Rng;
use ldsmith_check::{Choices, Compiler, Configuration, OPT_FLAG, gfx_name, is_r600};
use ldsmith_gcn::Target;
use ldsmith_variants::{
    BYTES_PER_KERNEL, Capabilities, Family, Kernel, LEANING_BYTES, R600, generate, generate_r600,
};
use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// Kernels that share one run of the compiler, which halves the cost of each.
pub const BATCH_SIZE: usize = 48;
/// Consecutive cases are dealt to this many batches, so that a short run sees many configurations.
const BATCHES_PER_ROUND: u64 = 16;
/// A place in the round keeps its leaning for this many batches.
const LEANING_BATCHES: u64 = 256;
/// With one compiler, one batch in this many is checked under two configurations.
const RIVAL_SHARE: u8 = 8;
/// With all families, one batch in this many goes through the middle end.
const OPT_SHARE: u8 = 8;
const MOST_REDRAWS: usize = 4;
/// One of each kind of processor that people ship code for. They get four batches in five.
const MAIN_PROCESSORS: [&str; 7] =
    ["gfx942", "gfx950", "gfx1201", "gfx1100", "gfx90a", "gfx1030", "gfx1151"];

#[derive(Clone)]
pub struct Plan {
    pub seed: u64,
    /// All of them, if empty.
    pub families: Vec<Family>,
    /// What these leave open is varied.
    pub choices: Choices,
    /// Over all shards together. Without it, the cases never end.
    pub cases: Option<u64>,
    pub shard: Shard,
}

/// One of `count` parts of a plan, which share no case.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

pub struct Batch {
    pub configuration: Configuration,
    pub cases: Vec<Case>,
}

pub struct Case {
    pub family: Family,
    pub kernel: Kernel,
}

/// What a kernel is generated from.
pub(crate) struct Draw {
    pub family: Family,
    pub name: String,
    pub bytes: [u8; BYTES_PER_KERNEL],
    /// It stands for the bytes, in a batch that goes through the small expressions.
    pub listed: Option<Listed>,
    /// For whatever else is decided about it.
    pub random: Rng,
}

impl Shard {
    pub const WHOLE: Shard = Shard { index: 0, count: 1 };

    pub(crate) fn has(self, batch: u64) -> bool {
        batch % u64::from(self.count) == u64::from(self.index)
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        let numbers = text.split_once('/').and_then(|(i, n)| i.parse().ok().zip(n.parse().ok()));
        match numbers {
            Some((index, count)) if index < count => Ok(Shard { index, count }),
            _ => Err("expected I/N with I from 0 to N-1, such as 0/4"),
        }
    }
}

/// What the generators need to know of an R600 processor. `None` for any other.
fn r600(cpu: &str) -> Option<R600> {
    let target = ldsmith_r600::Target::new(cpu)?;
    Some(R600 { kernels: target.has_compute(), indexed_constants: target.has_indexed_constants() })
}

/// For each family, the generations that it can be generated for.
pub(crate) fn applicable_generations() -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut all = BTreeMap::<_, BTreeSet<_>>::new();
    for cpu in Target::processors().chain(ldsmith_r600::Target::all().map(|target| target.name)) {
        for family in r600(cpu).map_or_else(|| Family::ALL.into(), Family::for_r600) {
            all.entry(family.name()).or_default().insert(ldsmith_target::instruction_set(cpu));
        }
    }
    all
}

impl Plan {
    /// Refuses a processor for which none of the chosen families can be generated.
    pub fn validate(&self) -> anyhow::Result<()> {
        let lacking = self.choices.cpus.iter().find(|cpu| self.families_for(cpu).is_empty());
        match lacking.map(String::as_str).or(self
            .processors()
            .concat()
            .is_empty()
            .then_some("this triple"))
        {
            Some(what) => anyhow::bail!(
                "no chosen family is for {what}: R600 has kcache and r600-dot4, and from Evergreen on i1 and lds; amdgcn has all but the first two"
            ),
            None => Ok(()),
        }
    }

    fn families_for(&self, cpu: &str) -> Vec<Family> {
        let all = r600(cpu).map_or_else(|| Family::ALL.into(), Family::for_r600);
        if self.families.is_empty() {
            let oldest = self.compilers().iter().map(Compiler::major_version).min();
            all.into_iter()
                .filter(|it| oldest.is_none_or(|oldest| it.oldest_llvm() <= oldest))
                .collect()
        } else {
            self.families.iter().copied().filter(|family| all.contains(family)).collect()
        }
    }

    /// The external ones.
    fn compilers(&self) -> Vec<Compiler> {
        self.choices.llcs.iter().filter_map(|llc| Compiler::external(llc).ok()).collect()
    }

    /// The chosen processors of amdgcn, or else those that matter most.
    pub(crate) fn main_processors(&self) -> Vec<String> {
        if !self.choices.cpus.is_empty() {
            return self.choices.cpus.iter().filter(|cpu| !is_r600(cpu)).cloned().collect();
        }
        let [usable, _] = self.processors();
        MAIN_PROCESSORS
            .iter()
            .filter(|cpu| usable.contains(cpu))
            .map(|cpu| cpu.to_string())
            .collect()
    }

    /// Those of amdgcn and of R600 to draw from when none is chosen.
    fn processors(&self) -> [Vec<&'static str>; 2] {
        let triple = self.choices.triple.as_ref().or(self.choices.architecture.as_ref());
        let is_r600 = triple.map(|triple| triple.starts_with("r600"));
        // R600 has neither amdgcn's features nor GlobalISel.
        let fits_r600 = self.choices.features.is_empty() && self.choices.global_isel != Some(true);
        let compilers = self.compilers();
        let is_usable = |cpu: &&str| {
            compilers.iter().all(|one| one.has_processor(cpu)) && !self.families_for(cpu).is_empty()
        };
        let r600 = ldsmith_r600::Target::all()
            .map(|target| target.name)
            .filter(|_| is_r600.unwrap_or(fits_r600));
        [
            Target::processors().filter(|_| is_r600 != Some(true)).filter(is_usable).collect(),
            r600.filter(is_usable).collect(),
        ]
    }

    pub fn batches(&self) -> impl Iterator<Item = Batch> + Send {
        self.batch_numbers().map(|number| self.batch(number))
    }

    /// How many cases this shard has, if they end.
    pub fn case_count(&self) -> Option<u64> {
        let cases = self.cases?;
        // Counting is exact, but takes too long for a run that will never finish anyway.
        let count = || self.batch_numbers().map(|batch| self.indices(batch).count() as u64).sum();
        Some(if cases < 1 << 24 { count() } else { cases / u64::from(self.shard.count) })
    }

    pub(crate) fn batch_numbers(&self) -> impl Iterator<Item = u64> + Send {
        let numbers = (u64::from(self.shard.index)..).step_by(self.shard.count as usize);
        numbers.take_while(|&number| self.indices(number).next().is_some())
    }

    fn indices(&self, batch: u64) -> impl Iterator<Item = u64> {
        let place = batch % BATCHES_PER_ROUND;
        let first = (batch - place) * BATCH_SIZE as u64 + place;
        (first..self.cases.unwrap_or(u64::MAX)).step_by(BATCHES_PER_ROUND as usize).take(BATCH_SIZE)
    }

    pub(crate) fn size(&self, batch: u64) -> usize {
        self.indices(batch).count()
    }

    fn batch(&self, number: u64) -> Batch {
        let mut configuration = self.configuration(number);
        // A RUN line cannot ask for the middle end that is only drawn.
        configuration.flags.retain(|flag| self.choices.flags.contains(flag));
        let case = |draw: Draw| match draw.listed {
            Some(Listed { expressions, number }) => {
                Case { family: draw.family, kernel: expressions.kernel(number, &draw.name) }
            }
            None => Case::new(draw.family, &configuration, &draw.name, &draw.bytes),
        };
        Batch {
            cases: self.draws(number, &configuration, |_, _| true).map(case).collect(),
            configuration,
        }
    }

    /// A family that is not `affordable` gives its turn to another.
    pub(crate) fn draws<A: Fn(Family, &mut Rng) -> bool>(
        &self,
        batch: u64,
        configuration: &Configuration,
        affordable: A,
    ) -> impl Iterator<Item = Draw> + use<'_, A> {
        let mut families = self.families_for(&configuration.cpu);
        if families.is_empty() {
            families.clone_from(&self.families);
        }
        let mut leanings = self.random(
            "leaning",
            batch / LEANING_BATCHES * BATCHES_PER_ROUND + batch % BATCHES_PER_ROUND,
        );
        let leaning = if leanings.u8(..4) == 0 { 0 } else { leanings.u16(..) };
        let tickets =
            Vec::from_iter(families.iter().flat_map(|&it| vec![it; it.weight() as usize]));
        let mut sweep = self.sweep(batch).into_iter().flat_map(|sweep| sweep.kernels);
        self.indices(batch).map(move |index| {
            let (mut random, listed) = (self.random("case", index), sweep.next());
            let small =
                families.iter().find(|it| listed.is_some() && it.name() == crate::sweep::FAMILY);
            let mut family = tickets[random.usize(..tickets.len())];
            for _ in 0..MOST_REDRAWS {
                if affordable(family, &mut random) {
                    break;
                }
                family = tickets[random.usize(..tickets.len())];
            }
            let family = *small.unwrap_or(&family);
            let mut bytes = [0; BYTES_PER_KERNEL];
            random.fill(&mut bytes);
            bytes[..LEANING_BYTES].copy_from_slice(&leaning.to_le_bytes());
            Draw { family, name: format!("{}_{index}", family.name()), bytes, listed, random }
        })
    }

    /// The configuration with each compiler but the first.
    pub(crate) fn later_compilers(
        &self,
        first: &Configuration,
    ) -> impl Iterator<Item = Configuration> {
        self.choices
            .llcs
            .iter()
            .skip(1)
            .map(|llc| Configuration { llc: Some(llc.clone()), ..first.clone() })
    }

    /// Deals out the cases of a batch that `own` kernels leave over, at most one for each kernel to a rival.
    pub(crate) fn share_out(
        &self,
        batch: u64,
        own: usize,
        rivals: impl Iterator<Item = Configuration>,
    ) -> Vec<(Configuration, usize)> {
        let mut left = self.size(batch) - own;
        let take = |rival| {
            let count = left.min(own);
            left -= count;
            (count > 0).then_some((rival, count))
        };
        rivals.map_while(take).collect()
    }

    /// How many of a batch's cases have a kernel of their own. The others are the first of those
    /// again, with another compiler, selector or level.
    pub(crate) fn rivals(&self, batch: u64) -> (usize, Vec<(Configuration, usize)>) {
        let (own, size, mut random) =
            (self.configuration(batch), self.size(batch), self.random("rival", batch));
        let mut rivals: Vec<_> = self.later_compilers(&own).collect();
        let has_selectors = self.choices.global_isel.is_none() && !is_r600(&own.cpu);
        let is_due = rivals.is_empty()
            && own.level > 0
            && random.u8(..RIVAL_SHARE) == 0
            && self.sweep(batch).is_none();
        if is_due && self.choices.level.is_none() && !(has_selectors && random.u8(..4) > 0) {
            rivals.push(Configuration { level: (own.level + random.u8(..2)) % 3 + 1, ..own });
        } else if is_due && has_selectors {
            rivals.push(Configuration { global_isel: !own.global_isel, ..own });
        }
        // A short batch is the start of a whole one, unless a compiler would get no turn.
        let shared = if self.choices.llcs.len() > 1 { size } else { BATCH_SIZE };
        let count = shared.div_ceil(1 + rivals.len()).min(size);
        (count, self.share_out(batch, count, rivals.into_iter()))
    }

    fn processor(&self, random: &mut Rng) -> &'static str {
        let [gcn, r600] = self.processors();
        let wants_shaders = self.families.iter().any(|family| !Family::ALL.contains(family));
        let is_turn = random.u8(..if wants_shaders { 2 } else { 24 }) == 0;
        let main = Vec::from_iter(MAIN_PROCESSORS.into_iter().filter(|cpu| gcn.contains(cpu)));
        let processors = match random.u8(..5) {
            _ if gcn.is_empty() || is_turn && !r600.is_empty() => r600,
            1.. if !main.is_empty() => main,
            _ => gcn,
        };
        random.choice(processors).unwrap_or("gfx900")
    }

    fn may_add_opt(&self, configuration: &Configuration) -> bool {
        let has_opt =
            |compiler: &Compiler| compiler.refuses_flag(OPT_FLAG).is_ok_and(|why| why.is_none());
        self.families.is_empty()
            && configuration.level > 0
            && configuration.without_opt().is_none()
            && self.compilers().iter().all(has_opt)
    }

    /// Weighted towards what users ship: SelectionDAG at `-O2` for amdhsa. It has the first compiler.
    pub(crate) fn configuration(&self, batch: u64) -> Configuration {
        let mut random = self.random("configuration", batch);
        let sweep = self.sweep(batch);
        let drawn = match &sweep {
            Some(sweep) => Configuration::new(&sweep.cpu),
            None => Configuration {
                level: [0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3][random.usize(..12)],
                global_isel: random.u8(..10) == 0,
                ..Configuration::new(self.processor(&mut random))
            },
        };
        let mut allowed = self.choices.apply(drawn);
        allowed.retain(|one| one.llc.as_ref() == self.choices.llcs.first());
        allowed.retain(|one| sweep.as_ref().is_none_or(|sweep| sweep.cpu == one.cpu));
        let mut configuration = allowed.swap_remove(random.usize(..allowed.len()));
        let may_vary = sweep.is_none() && !is_r600(&configuration.cpu);
        if may_vary && random.u8(..OPT_SHARE) == 0 && self.may_add_opt(&configuration) {
            configuration.flags.push(OPT_FLAG.into());
        }
        let is_bare =
            may_vary && random.u8(..10) == 0 || !ldsmith_target::has_hsa(&configuration.cpu);
        let mut triple = if is_bare { "amdgcn--" } else { "amdgcn-amd-amdhsa" };
        if is_r600(&configuration.cpu) {
            (triple, configuration.global_isel) =
                ("r600--", self.choices.global_isel == Some(true));
        }
        configuration.triple.get_or_insert(triple.into());
        configuration
    }

    pub(crate) fn random(&self, purpose: &str, number: u64) -> Rng {
        let stream = xxh3_64_with_seed(purpose.as_bytes(), self.seed);
        Rng::with_seed(xxh3_64_with_seed(&number.to_le_bytes(), stream))
    }
}

impl Case {
    pub(crate) fn new(family: Family, to_run: &Configuration, name: &str, bytes: &[u8]) -> Case {
        let kernel = match r600(&to_run.cpu) {
            Some(processor) => generate_r600(family, processor, name, bytes),
            None => generate(family, Capabilities::of(gfx_name(&to_run.cpu)), name, bytes),
        };
        Case { family, kernel }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plan(seed: u64, cases: u64, shard: &str) -> Plan {
        let (families, choices) = (Vec::new(), Choices::default());
        Plan { seed, families, choices, cases: Some(cases), shard: shard.parse().unwrap() }
    }

    fn cases(plan: &Plan) -> Vec<(Configuration, String)> {
        let pairs = |Batch { configuration, cases }| {
            cases.into_iter().map(move |case| (configuration.clone(), case.kernel.to_module()))
        };
        let mut all: Vec<_> = plan.batches().flat_map(pairs).collect();
        all.sort();
        all
    }

    #[test]
    fn shards_split_the_cases_without_gap_or_overlap() {
        for count in [0, 1, 20, 512, 700] {
            let shards = ["0/3", "1/3", "2/3"].map(|shard| plan(5, count, shard));
            assert_eq!(shards.iter().filter_map(Plan::case_count).sum::<u64>(), count);
            let mut joined: Vec<_> = shards.iter().flat_map(cases).collect();
            joined.sort();
            assert_eq!(joined.len() as u64, count);
            assert_eq!(joined, cases(&plan(5, count, "0/1")));
        }
    }

    #[test]
    fn a_longer_run_repeats_a_shorter_one_and_another_seed_does_not() {
        let [short, long, other] =
            [(1, 50), (1, 600), (2, 600)].map(|(s, n)| cases(&plan(s, n, "0/1")));
        assert!(short.iter().all(|case| long.contains(case)));
        // The small expressions come in one order.
        assert!(short.iter().all(|case| !other.contains(case) || case.1.contains("@small_")));
    }

    #[test]
    fn only_what_the_flags_leave_open_varies() {
        let mut plan = plan(1, 0, "0/1");
        plan.choices =
            Choices { cpus: vec!["gfx906".into()], level: Some(1), ..Choices::default() };
        let seen: BTreeSet<_> = (0..2000).map(|batch| plan.configuration(batch)).collect();
        assert!(seen.iter().all(|one| one.cpu == "gfx906" && one.level == 1));
        assert_eq!(seen.len(), 8, "two triples by two selectors, with the middle end and without");
    }

    #[test]
    fn rivals_differ_in_one_thing_and_keep_the_count_of_cases() {
        let plan = plan(3, 5000, "0/1");
        let mut compared = 0;
        for batch in plan.batch_numbers() {
            let (own, (count, rivals)) = (plan.configuration(batch), plan.rivals(batch));
            assert_eq!(
                count + rivals.iter().map(|(_, count)| count).sum::<usize>(),
                plan.size(batch)
            );
            for (rival, count) in rivals {
                assert!((rival.level != own.level) != (rival.global_isel != own.global_isel));
                compared += count;
            }
        }
        assert!((100..600).contains(&compared), "{compared}");
    }

    #[test]
    fn most_batches_are_for_what_people_ship_and_the_rest_get_some() {
        let all = Vec::from_iter((0..2000).map(|batch| plan(1, 0, "0/1").configuration(batch)));
        let count = |wanted: fn(&&Configuration) -> bool| all.iter().filter(wanted).count();
        let shipped = count(|it| {
            MAIN_PROCESSORS.contains(&&*it.cpu)
                && !it.global_isel
                && it.triple.as_deref() == Some("amdgcn-amd-amdhsa")
        });
        let others = [
            count(|it| it.global_isel),
            count(|it| is_r600(&it.cpu)),
            count(|it| it.cpu.starts_with("gfx8")),
        ];
        assert!(shipped > 1200 && others.iter().all(|&count| count > 20), "{shipped} {others:?}");
    }

    #[test]
    fn a_shard_lies_within_its_count() {
        assert!(["1/1", "0/0", "-1/2", "2", "a/b", ""].iter().all(|s| s.parse::<Shard>().is_err()));
    }
}
