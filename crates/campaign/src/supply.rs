//! Makes the functions of a batch: generated, bred from seeds, or mutated from the corpus.

use crate::failure::module_of;
use crate::lock::lock;
use crate::plan::{Case, Draw, Plan};
use crate::run::CorpusFile;
use crate::steering::{Seed, Steering, Traits, traits};
use crate::sweep::Listed;
use anyhow::{Context, Result};
use fastrand::Rng;
use ldsmith_check::{Configuration, Options, ReadError, Source, Verdict, check, gfx_name};
use ldsmith_target::instruction_set;
use ldsmith_variants::{BYTES_PER_KERNEL, Capabilities, Kernel, LEANING_BYTES, Mutator};
use std::collections::HashMap;
use std::sync::Mutex;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// With feedback, a kernel is chosen among this many, but for one kernel in `PLAIN_SHARE`.
const CANDIDATES: usize = 8;
const PLAIN_SHARE: u8 = 3;
/// One candidate in this many is bred from a seed.
const BRED_SHARE: u8 = 3;
/// How many of the corpus's functions are tried for one that is proved.
const MOST_DRAWS: usize = 4;

/// Functions in one module, and the configuration that they are for.
pub struct Supply {
    pub source: Source,
    pub items: Vec<Item>,
    pub configuration: Configuration,
}

pub struct Item {
    pub function: usize,
    /// What tells it from every other function.
    pub text: String,
    pub family: &'static str,
    pub seed: Option<Seed>,
    pub listed: Option<Listed>,
    /// For [`Steering::note_outcome`], and the [`places`] that they are for.
    pub traits: Traits,
    pub places: [u64; 2],
}

impl Item {
    /// One that does not come from the generator.
    pub fn given(function: usize, text: String, family: &'static str) -> Item {
        Item {
            function,
            text,
            family,
            seed: None,
            listed: None,
            traits: Traits::default(),
            places: [0; 2],
        }
    }
}

/// What a kernel's traits are counted by: the selector, and that with the generation.
pub fn places(configuration: &Configuration) -> [u64; 2] {
    ["", instruction_set(&configuration.cpu)]
        .map(|name| xxh3_64_with_seed(name.as_bytes(), configuration.global_isel.into()))
}

/// The first `count` kernels of the plan's batch. With `steering`, some are bred instead.
pub fn generated(
    plan: &Plan,
    number: u64,
    count: usize,
    steering: Option<&Mutex<Steering>>,
) -> Result<Supply> {
    let _timed = ldsmith_check::timing::phase("generate");
    let configuration = plan.configuration(number);
    let (mut kernels, mut items, places) = (Vec::new(), Vec::new(), places(&configuration));
    let affordable =
        |family, random: &mut Rng| steering.is_none_or(|it| lock(it).can_afford(family, random));
    for Draw { family, name, mut bytes, listed, mut random } in
        plan.draws(number, &configuration, affordable).take(count)
    {
        if let Some(Listed { expressions, number }) = listed {
            let kernel = expressions.kernel(number, &name);
            items.push(Item { listed, ..Item::given(0, kernel.to_module(), family.name()) });
            kernels.push(kernel);
            continue;
        }
        let mut draw = |random: &mut Rng| {
            if let Some(steering) = steering.filter(|_| random.u8(..BRED_SHARE) == 0) {
                lock(steering).inherit(family, &mut bytes, random);
            }
            let kernel = Case::new(family, &configuration, &name, &bytes).kernel;
            let seed = Seed { family, bytes: bytes[..kernel.bytes_used()].into() };
            random.fill(&mut bytes[LEANING_BYTES..]);
            (kernel, seed)
        };
        let (kernel, seed, traits) = match steering {
            Some(steering) => most_promising(steering, places, &mut random, draw),
            None => {
                let (kernel, seed) = draw(&mut random);
                (kernel, seed, Traits::default())
            }
        };
        let (text, family, seed) = (kernel.to_module(), family.name(), Some(seed));
        items.push(Item { function: 0, text, family, seed, listed, traits, places });
        kernels.push(kernel);
    }
    let source = Source::read(ldsmith_variants::module(&kernels).as_bytes())
        .with_context(|| format!("cannot read the kernels generated for batch {number}"))?;
    // A kernel's callees are among the definitions too.
    let functions = &source.module().functions;
    let by_name = HashMap::<_, _>::from_iter(
        source.definitions().into_iter().map(|it| (&*functions[it].name, it)),
    );
    items
        .iter_mut()
        .zip(&kernels)
        .for_each(|(item, kernel)| item.function = by_name[kernel.name()]);
    Ok(Supply { source, items, configuration })
}

/// The best of a few kernels. Now and then it is the first that is not tiresome, so that what the
/// traits do not show keeps its turn.
fn most_promising(
    steering: &Mutex<Steering>,
    places: [u64; 2],
    random: &mut Rng,
    mut draw: impl FnMut(&mut Rng) -> (Kernel, Seed),
) -> (Kernel, Seed, Traits) {
    let mut rated = |random: &mut Rng| {
        let (kernel, seed) = draw(random);
        let traits = traits(kernel.text(), places);
        let steering = lock(steering);
        let promise =
            if steering.is_tiresome(&traits, random) { -1.0 } else { steering.promise(&traits) };
        (promise, (kernel, seed, traits))
    };
    let (mut best, takes_first) = (rated(random), random.u8(..PLAIN_SHARE) == 0);
    for _ in 1..CANDIDATES {
        if takes_first && best.0 >= 0.0 {
            break;
        }
        best = std::cmp::max_by(rated(random), best, |a, b| a.0.total_cmp(&b.0));
    }
    best.1
}

/// Mutants of one of the corpus's functions. `None` if none that was drawn is proved as it is, and so
/// worth changing.
pub fn mutated(
    corpus: &[CorpusFile],
    number: u64,
    count: usize,
    mut random: Rng,
    options: &Options,
) -> Result<Option<Supply>> {
    for _ in 0..MOST_DRAWS {
        let Some(CorpusFile { source, configurations }) = random.choice(corpus) else { break };
        let (Some(function), Some(configuration)) =
            (random.choice(source.definitions()), random.choice(configurations))
        else {
            continue;
        };
        if check(source, &[function], configuration, options)?[0].outcome.verdict != Verdict::Proved
        {
            continue;
        }
        let original = module_of(source, function);
        let Some(mutator) = Mutator::of(&original, &source.module().functions[function].symbol)
        else {
            continue;
        };
        let target = Capabilities::of(gfx_name(&configuration.cpu));
        let mutant = |index| {
            let mut bytes = [0; 4 * BYTES_PER_KERNEL];
            random.fill(&mut bytes);
            mutator.mutant(target, &format!("mutant_{number}_{index}"), &bytes)
        };
        let mutants: Vec<_> = (0..count).map(mutant).collect();
        let source = match Source::read(mutator.module(&mutants).as_bytes()) {
            Ok(source) => source,
            Err(error @ ReadError::Worker(_)) => return Err(error.into()),
            Err(_) => continue,
        };
        let functions = source.definitions();
        let item = |(&function, mutant): (&usize, ldsmith_variants::Mutant)| {
            Item::given(function, mutant.text + &original, "mutant")
        };
        let items = functions[functions.len() - count..].iter().zip(mutants).map(item).collect();
        return Ok(Some(Supply { source, items, configuration: configuration.clone() }));
    }
    Ok(None)
}
