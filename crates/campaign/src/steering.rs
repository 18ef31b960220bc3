//! Feedback: builds on the kernels that reached something new, and avoids what only repeats a
//! known failure.

use fastrand::Rng;
use ldsmith_variants::{BYTES_PER_KERNEL, Family, LEANING_BYTES};
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;
use std::time::Duration;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// For each family. Beyond it a new seed replaces an old one, which keeps memory flat.
pub const MOST_SEEDS: usize = 2048;
/// Traits share this many slots for their yields, which keeps memory flat.
const SLOTS: usize = 1 << 20;
/// How often a kind of statement must have been wasted before it is avoided.
const LEAST_WASTE: u32 = 6;

/// What a case may take on average, besides compiling, before its family gets fewer turns.
const USUAL_TIME: Duration = Duration::from_millis(4);
/// What compiling adds to it, in any family.
const COMPILE_TIME: Duration = Duration::from_millis(4);
/// A family starts as if it had had this many usual cases.
const ASSUMED_CASES: u32 = 16;
const LEAST_SHARE: f32 = 0.05;

/// The bytes that a kernel was generated from, as far as they mattered.
#[derive(Clone, Debug)]
pub struct Seed {
    pub family: Family,
    pub bytes: Arc<[u8]>,
}

struct Parent {
    bytes: Arc<[u8]>,
    /// The features that it and its children were first to reach, and how many children it has had.
    gain: u32,
    children: u32,
}

#[derive(Clone, Copy, Default)]
struct Waste {
    wasted: u32,
    tries: u32,
}

/// How many kernels had a trait, and how many of those reached something new.
#[derive(Clone, Copy, Default)]
struct Yield {
    tries: u16,
    gains: u16,
}

/// What a kernel is made of, without names and most constants.
#[derive(Default)]
pub struct Traits {
    /// Each operation with its types.
    statements: Vec<u64>,
    /// Each of those with one that gives it an operand.
    links: Vec<u64>,
}

#[derive(Default)]
pub struct Steering {
    yields: Vec<Yield>,
    features: FxHashSet<u64>,
    parents: FxHashMap<&'static str, Vec<Parent>>,
    waste: FxHashMap<u64, Waste>,
    /// Each family's time and cases.
    spent: FxHashMap<&'static str, (Duration, u32)>,
}

impl Steering {
    /// From what earlier runs left.
    pub fn new(
        features: impl IntoIterator<Item = u64>,
        seeds: impl IntoIterator<Item = Seed>,
    ) -> Steering {
        let mut steering = Steering {
            features: features.into_iter().collect(),
            yields: vec![Yield::default(); SLOTS],
            ..Steering::default()
        };
        seeds.into_iter().for_each(|seed| steering.keep(&seed, 1));
        steering
    }

    /// Leaves only the features that no earlier case had.
    pub fn retain_new(&mut self, features: &mut Vec<u64>) {
        features.retain(|&feature| self.features.insert(feature));
    }

    pub fn keep(&mut self, seed: &Seed, gain: usize) {
        let parent = Parent { bytes: seed.bytes.clone(), gain: gain as u32, children: 0 };
        match self.parents.entry(seed.family.name()).or_default() {
            parents if parents.len() < MOST_SEEDS => parents.push(parent),
            parents => parents[xxh3_64(&seed.bytes) as usize % MOST_SEEDS] = parent,
        }
    }

    /// Makes `bytes`, which are random, a variant of one of the family's seeds, if it has any.
    pub fn inherit(
        &mut self,
        family: Family,
        bytes: &mut [u8; BYTES_PER_KERNEL],
        random: &mut Rng,
    ) {
        let Some(parents) = self.parents.get_mut(family.name()) else { return };
        let promise =
            |&index: &usize| 64 * (1 + parents[index].gain.min(16)) / (2 + parents[index].children);
        let Some(chosen) = (0..4).map(|_| random.usize(..parents.len())).max_by_key(promise) else {
            return;
        };
        parents[chosen].children += 1;
        let (parent, other) =
            (&parents[chosen].bytes, &parents[random.usize(..parents.len())].bytes);
        let length = parent.len().clamp(LEANING_BYTES + 1, BYTES_PER_KERNEL);
        let (cut, tail) = (random.usize(LEANING_BYTES..length), random.usize(..=other.len()));
        let (kept, inherited) = match random.u8(..4) {
            0 => (cut, &other[tail..]),
            1 => (cut, &[][..]),
            _ => (length, &[][..]),
        };
        bytes
            .iter_mut()
            .zip(parent.iter().take(kept).chain(inherited))
            .for_each(|(byte, old)| *byte = *old);
        for _ in 0..if kept == length { random.u8(1..=3) } else { 0 } {
            bytes[random.usize(LEANING_BYTES..length)] = random.u8(..);
        }
    }

    /// Notes whether a kernel with these traits only hit a known failure or stayed undecided, and
    /// whether its code had a new feature.
    pub fn note_outcome(&mut self, traits: &Traits, is_wasted: bool, has_gained: bool) {
        for &link in &traits.links {
            let Yield { tries, gains } = &mut self.yields[link as usize % SLOTS];
            *tries = tries.saturating_add(1);
            *gains = gains.saturating_add((has_gained && !is_wasted).into());
        }
        for &each in &traits.statements {
            // What has never been wasted needs no entry.
            let entry = if is_wasted {
                Some(self.waste.entry(each).or_default())
            } else {
                self.waste.get_mut(&each)
            };
            if let Some(waste) = entry {
                *waste =
                    Waste { wasted: waste.wasted + u32::from(is_wasted), tries: waste.tries + 1 };
            }
        }
    }

    /// `time` leaves out what went to a new finding.
    pub fn note_time(&mut self, family: &'static str, time: Duration) {
        let (total, cases) = self.spent.entry(family).or_default();
        (*total, *cases) = (*total + time, cases.saturating_add(1));
    }

    /// Whether a family gets this turn. A slow one gets its share of the time, not of the cases.
    pub fn can_afford(&self, family: Family, random: &mut Rng) -> bool {
        let (total, cases) = self.spent.get(family.name()).copied().unwrap_or_default();
        let mean = (total + USUAL_TIME * ASSUMED_CASES) / cases.saturating_add(ASSUMED_CASES);
        let share = (USUAL_TIME + COMPILE_TIME).div_duration_f32(mean + COMPILE_TIME);
        random.f32() < share.max(LEAST_SHARE)
    }

    /// How likely the kernel is to reach something new, for its size. An untried trait counts most.
    pub fn promise(&self, traits: &Traits) -> f32 {
        let rate = |&link: &u64| {
            let Yield { tries, gains } = self.yields[link as usize % SLOTS];
            ((f32::from(gains) + 1.0) / (f32::from(tries) + 1.0)).powi(2)
                / (f32::from(tries) + 1.0).sqrt()
        };
        traits.links.iter().map(rate).sum::<f32>() / (traits.links.len() + 8) as f32
    }

    /// Whether to draw another kernel instead. The more often a trait was wasted, the less often it
    /// gets its turn, but it always gets some.
    pub fn is_tiresome(&self, traits: &Traits, random: &mut Rng) -> bool {
        let known = traits.statements.iter().filter_map(|each| self.waste.get(each));
        let worst = known
            .filter(|waste| waste.wasted >= LEAST_WASTE && waste.wasted * 4 > waste.tries)
            .map(|waste| waste.wasted)
            .max();
        worst.is_some_and(|wasted| random.u32(..wasted.min(64)) > 1)
    }
}

/// Each statement is taken once for every seed in `places`, which stand for parts of the configuration.
pub fn traits(kernel: &str, places: [u64; 2]) -> Traits {
    let (mut traits, mut definitions) = (Traits::default(), FxHashMap::default());
    for line in kernel.lines().filter(|line| line.starts_with(' ')) {
        let (name, statement) = line.trim_start().split_once(" = ").unwrap_or(("", line));
        let mut hash = 0;
        for word in statement
            .split([' ', ','])
            .take(8)
            .filter(|word| !word.starts_with(|c: char| c.is_ascii_digit() || "%-".contains(c)))
        {
            let number =
                |prefix| word.strip_prefix(prefix)?.trim_end_matches('>').parse::<u32>().ok();
            let class = match (number('i'), number('<')) {
                (Some(width), _) if !width.is_power_of_two() || width == 2 || width == 4 => {
                    "odd width"
                }
                (_, Some(length)) if length > 4 => {
                    ["odd length", "long"][usize::from(length.is_power_of_two())]
                }
                _ => word,
            };
            hash = xxh3_64_with_seed(class.as_bytes(), hash);
        }
        traits.statements.extend(places.map(|place| hash ^ place));
        let operands = statement.split([' ', ',', ')']).filter(|word| word.starts_with('%'));
        let sources = operands.filter_map(|operand| definitions.get(operand).copied());
        traits.links.extend(sources.map(|source: u64| source.rotate_left(1) ^ hash ^ places[0]));
        definitions.insert(name, hash);
    }
    for list in [&mut traits.statements, &mut traits.links] {
        list.sort_unstable();
        list.dedup();
    }
    traits
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_mostly_wasted_is_avoided_and_never_always() {
        let kernel =
            |ty: &str| traits(&format!("  %v = load {ty}, ptr %p, align 4\n  ret void\n"), [1, 2]);
        let (mut steering, mut random) = (Steering::new([], []), Rng::with_seed(1));
        for round in 0..400 {
            let is_odd = round % 10 == 0;
            steering.note_outcome(
                &kernel(if is_odd { "<2 x i20>" } else { "<2 x i32>" }),
                is_odd,
                false,
            );
        }
        let mut avoided =
            |ty| (0..200).filter(|_| steering.is_tiresome(&kernel(ty), &mut random)).count();
        assert_eq!(avoided("<2 x i32>"), 0);
        assert!((150..200).contains(&avoided("<2 x i29>")));
    }

    #[test]
    fn a_slow_family_gets_fewer_turns_and_never_none() {
        let (mut steering, mut random) = (Steering::new([], []), Rng::with_seed(1));
        for (family, millis) in Family::ALL.iter().zip([1, 28, 10_000]) {
            (0..500).for_each(|_| steering.note_time(family.name(), Duration::from_millis(millis)));
        }
        let [quick, slow, slowest] = [0, 1, 2].map(|at| {
            (0..1000).filter(|_| steering.can_afford(Family::ALL[at], &mut random)).count()
        });
        assert!(quick == 1000 && (200..300).contains(&slow) && (20..80).contains(&slowest));
    }

    #[test]
    fn untried_traits_promise_most_and_barren_ones_least() {
        let kernel =
            |op: &str| traits(&format!("  %v = load i32, ptr %p\n  %w = {op} i32 %v, 1\n"), [1, 2]);
        let mut steering = Steering::new([], []);
        for _ in 0..10 {
            steering.note_outcome(&kernel("add"), false, false);
            steering.note_outcome(&kernel("shl"), false, true);
        }
        assert!(
            ["add", "shl", "xor"]
                .map(|op| steering.promise(&kernel(op)))
                .is_sorted_by(|a, b| a < b)
        );
    }

    #[test]
    fn a_child_keeps_the_start_of_its_parent_and_differs_from_it() {
        let (family, mut random) = (Family::ALL[0], Rng::with_seed(1));
        let mut steering = Steering::new([], [Seed { family, bytes: [7; 40].into() }]);
        let children: FxHashSet<_> = (0..50)
            .map(|_| {
                let mut bytes = [0; BYTES_PER_KERNEL];
                steering.inherit(family, &mut bytes, &mut random);
                bytes
            })
            .collect();
        assert!(
            children.len() > 40 && children.iter().all(|child| child[..LEANING_BYTES] == [7; 2])
        );
    }
}
