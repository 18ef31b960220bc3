//! Makes the functions of a batch: generated, bred from seeds, or mutated from the corpus.

use crate::failure::module_of;
use crate::features::generation;
use crate::plan::{Case, Draw, Plan};
use crate::run::CorpusFile;
use crate::steering::{Seed, Steering, traits};
use anyhow::{Context, Result};
use fastrand::Rng;
use ldsmith_check::{Configuration, Options, ReadError, Source, Verdict, check, gfx_name};
use ldsmith_variants::{BYTES_PER_KERNEL, Capabilities, Mutator};
use std::sync::Mutex;
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// How often a kernel that is not worth checking is drawn again, and how many of the corpus's
/// functions are tried for one that is proved.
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
    /// For [`Steering::note_outcome`], and the [`places`] that they are for.
    pub traits: Vec<u64>,
    pub places: [u64; 2],
}

impl Item {
    /// One that does not come from the generator.
    pub fn given(function: usize, text: String, family: &'static str) -> Item {
        Item { function, text, family, seed: None, traits: Vec::new(), places: [0; 2] }
    }
}

/// What a kernel's traits are counted by: the selector, and that with the generation.
pub fn places(configuration: &Configuration) -> [u64; 2] {
    ["", generation(&configuration.cpu)]
        .map(|name| xxh3_64_with_seed(name.as_bytes(), configuration.global_isel.into()))
}

/// The first `count` kernels of the plan's batch. With `steering`, some are bred instead.
pub fn generated(
    plan: &Plan,
    number: u64,
    count: usize,
    steering: Option<&Mutex<Steering>>,
) -> Result<Supply> {
    let configuration = plan.configuration(number);
    let (mut kernels, mut items, places) = (Vec::new(), Vec::new(), places(&configuration));
    for Draw { family, name, mut bytes, mut random } in
        plan.draws(number, &configuration).take(count)
    {
        let lock =
            || steering.map(|steering| steering.lock().expect("no holder of the lock panics"));
        for draw in 1..=MOST_DRAWS {
            lock()
                .filter(|_| random.bool())
                .iter_mut()
                .for_each(|it| it.inherit(family, &mut bytes, &mut random));
            let kernel = Case::new(family, &configuration, &name, &bytes).kernel;
            let traits = steering.map_or(Vec::new(), |_| traits(kernel.text(), places));
            if draw == MOST_DRAWS || !lock().is_some_and(|it| it.is_tiresome(&traits, &mut random))
            {
                let seed = Some(Seed { family, bytes: bytes[..kernel.bytes_used()].into() });
                items.push(Item {
                    function: 0,
                    text: kernel.to_module(),
                    family: family.name(),
                    seed,
                    traits,
                    places,
                });
                kernels.push(kernel);
                break;
            }
            random.fill(&mut bytes);
        }
    }
    let source = Source::read(ldsmith_variants::module(&kernels).as_bytes())
        .with_context(|| format!("cannot read the kernels generated for batch {number}"))?;
    items
        .iter_mut()
        .zip(source.definitions())
        .for_each(|(item, function)| item.function = function);
    Ok(Supply { source, items, configuration })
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
