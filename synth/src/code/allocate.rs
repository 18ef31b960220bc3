//! Register allocation for straight-line code. It never adds a copy or a spill: both would cost
//! the instructions that the search has just saved, so it fails instead.

use super::sequence::{Placed, Sequence, Value, with_values};
use super::step::Placement;
use ldsmith_gcn::syntax::File;
use rustc_hash::FxHashMap;

/// The registers that may be given out.
#[derive(Clone)]
pub struct Budget {
    pub scalars: Vec<u16>,
    pub vectors: Vec<u16>,
    /// Tuples of VGPRs start at even numbers.
    pub even_tuples: bool,
}

/// When a value is written and last read. Step `n` reads at `2n + 1`, and writes at `2n + 2`.
type Life = (u32, u32);

/// What is asked of one value's register.
#[derive(Clone, Default)]
struct Demands {
    file: Option<File>,
    life: Life,
    /// Other values, and how many registers above this one each lies.
    neighbours: Vec<(Value, i32)>,
    /// Values whose numbers must differ from this one's, modulo the second.
    apart: Vec<(Value, u16)>,
    alignment: u16,
    fixed: Vec<u16>,
    preferred: Option<u16>,
}

/// Values whose registers lie at set distances from each other, with their offsets from the lowest.
type Web = Vec<(Value, u16)>;

fn gather_demands(sequence: &Sequence, budget: &Budget) -> Vec<Demands> {
    let mut all = vec![Demands::default(); sequence.value_count];
    fn link(all: &mut [Demands], low: Value, high: Value, distance: i32) {
        all[low].neighbours.push((high, distance));
        all[high].neighbours.push((low, -distance));
    }
    for &(value, register) in &sequence.entry {
        all[value].file = Some(register.file);
        all[value].fixed.push(register.first);
    }
    for &(one, other, modulus) in &sequence.apart {
        all[one].apart.push((other, modulus));
        all[other].apart.push((one, modulus));
    }
    for (Placed { step, reads, writes, .. }, time) in sequence.steps.iter().zip((1..).step_by(2)) {
        for (slot, values) in with_values(&step.writes, writes) {
            for (&value, number) in values.iter().zip(slot.register.numbers()) {
                all[value].file = Some(slot.register.file);
                all[value].life = (time + u32::from(!step.early), time + 1);
                all[value].preferred = (slot.placement == Placement::Preferred).then_some(number);
            }
        }
        reads.iter().for_each(|&value| all[value].life.1 = time);
        for (slot, values) in
            with_values(&step.reads, reads).chain(with_values(&step.writes, writes))
        {
            values.windows(2).for_each(|pair| link(&mut all, pair[0], pair[1], 1));
            for (&value, number) in values.iter().zip(slot.register.numbers()) {
                all[value].fixed.extend((slot.placement == Placement::Fixed).then_some(number));
            }
            let first = &mut all[values[0]];
            first.alignment = first.alignment.max(match (slot.register.file, values.len()) {
                (File::Scalar, 3..) => 4,
                (File::Scalar, 2) => 2,
                (File::Vector, 2..) if budget.even_tuples => 2,
                _ => 1,
            });
        }
        if step.tied {
            let old = reads[reads.len() - usize::from(step.writes[0].register.count)];
            link(&mut all, old, writes[0], 0);
        }
    }
    all
}

/// `None` if a value would have to lie in two places.
fn find_webs(demands: &[Demands]) -> Option<Vec<Web>> {
    let (mut offsets, mut webs) = (vec![None; demands.len()], Vec::new());
    for start in (0..demands.len()).filter(|&value| demands[value].file.is_some()) {
        let (mut members, mut pending) = (Vec::new(), vec![(start, offsets[start].unwrap_or(0))]);
        while let Some((value, offset)) = pending.pop() {
            match offsets[value].replace(offset) {
                Some(known) if known != offset => return None,
                Some(_) => continue,
                None => members.push((value, offset)),
            }
            let neighbours = demands[value].neighbours.iter();
            pending.extend(neighbours.map(|&(other, distance)| (other, offset + distance)));
        }
        if let Some(lowest) = members.iter().map(|&(_, offset)| offset).min() {
            webs.push(members.iter().map(|&(value, at)| (value, (at - lowest) as u16)).collect());
        }
    }
    Some(webs)
}

fn overlap(a: Life, b: Life) -> bool {
    a.0 <= b.1 && b.0 <= a.1
}

struct Colouring<'a> {
    demands: &'a [Demands],
    budget: &'a Budget,
    busy: FxHashMap<(Option<File>, u16), Vec<Life>>,
    numbers: Vec<Option<u16>>,
}

impl<'a> Colouring<'a> {
    fn usable(&self, web: &Web) -> &'a [u16] {
        match self.demands[web[0].0].file {
            Some(File::Scalar) => &self.budget.scalars,
            _ => &self.budget.vectors,
        }
    }

    /// Puts the web's lowest register at `base`, if it fits there.
    fn place(&mut self, web: &Web, base: u16) -> bool {
        let fits = web.iter().all(|&(value, offset)| {
            let (Demands { file, life, alignment, fixed, preferred, apart, .. }, number) =
                (&self.demands[value], base + offset);
            let is_own = !fixed.is_empty() || *preferred == Some(number);
            let is_apart = |&(other, modulus): &(Value, u16)| {
                let in_web = web.iter().find(|member| member.0 == other).map(|&(_, at)| base + at);
                in_web.or(self.numbers[other]).is_none_or(|its| its % modulus != number % modulus)
            };
            let mut busy = self.busy.get(&(*file, number)).into_iter().flatten();
            number % (*alignment).max(1) == 0
                && fixed.iter().all(|&fixed| fixed == number)
                && apart.iter().all(is_apart)
                && !busy.any(|&other| overlap(*life, other))
                && (is_own || self.usable(web).binary_search(&number).is_ok())
        });
        for &(value, offset) in web.iter().filter(|_| fits) {
            let Demands { file, life, .. } = self.demands[value];
            self.busy.entry((file, base + offset)).or_default().push(life);
            self.numbers[value] = Some(base + offset);
        }
        fits
    }

    /// The base that gives the first member with a wish its wish.
    fn wished(&self, web: &Web, wish: impl Fn(&Demands) -> Option<u16>) -> Option<u16> {
        web.iter().find_map(|&(value, offset)| wish(&self.demands[value])?.checked_sub(offset))
    }

    fn colour(mut self, webs: &[Web], follow_preferences: bool) -> Option<Vec<u16>> {
        let mut open = Vec::new();
        for web in webs {
            match self.wished(web, |demands| demands.fixed.first().copied()) {
                Some(base) => self.place(web, base).then_some(())?,
                None => open.push(web),
            }
        }
        open.retain(|web| {
            let base = self.wished(web, |demands| demands.preferred);
            !(follow_preferences && base.is_some_and(|base| self.place(web, base)))
        });
        for web in open {
            self.usable(web).iter().find(|&&base| self.place(web, base))?;
        }
        Some(self.numbers.into_iter().map(Option::unwrap_or_default).collect())
    }
}

/// The register number of each value.
pub fn allocate(sequence: &Sequence, budget: &Budget) -> Option<Vec<u16>> {
    let demands = gather_demands(sequence, budget);
    let mut webs = find_webs(&demands)?;
    for web in &mut webs {
        web.sort_by_key(|&(value, offset)| (offset, demands[value].life));
        let clashes = |pair: &[(Value, u16)]| {
            pair[0].1 == pair[1].1 && overlap(demands[pair[0].0].life, demands[pair[1].0].life)
        };
        if web.windows(2).any(clashes) {
            return None;
        }
    }
    // Tuples are the hardest to fit, so they go first.
    webs.sort_by_key(|web| std::cmp::Reverse(web[web.len() - 1].1));
    [true, false].into_iter().find_map(|follow_preferences| {
        let (busy, numbers) = (FxHashMap::default(), vec![None; demands.len()]);
        Colouring { demands: &demands, budget, busy, numbers }.colour(&webs, follow_preferences)
    })
}
