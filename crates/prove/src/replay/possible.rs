//! All the values that a term may have in each lane of a wave, for one input.

use crate::launch::Launch;
use crate::sample::Sample;
use ldsmith_ir::model::{Function, TypeKind};
use ldsmith_ir::{Choices, Word};
use ldsmith_machine::routes::{Senders, received};
use ldsmith_machine::wave::Operation;
use ldsmith_target::Architecture;
use ldsmith_term::approximate::possible_results;
use ldsmith_term::float::bits_of;
use ldsmith_term::space::Space;
use ldsmith_term::{Leaf, Model, Op, Role, Tape, Term, apply};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};
use std::hash::BuildHasher;

/// With more values than this, or more lists of operands, a term is taken to have any.
const MOST_VALUES: usize = 96;
const MOST_COMBINATIONS: usize = 4096;

/// `None` is any value.
type Possible = Option<SmallVec<[u64; 2]>>;

/// What shared memory holds where a sample does not say. Float arguments follow suit.
#[derive(Clone, Copy)]
pub enum Contents {
    Sampled,
    /// Small positive numbers, mostly, with which sums and products are exact.
    Halves,
    Floats,
}

/// One use of an operation of the whole wave, by either side.
pub struct Use<'a, 't> {
    pub operation: &'a Operation,
    pub guard: Term<'t>,
    pub operands: Vec<Word<'t>>,
    pub results: &'a [Term<'t>],
}

/// Where the inputs come from that a sample has no say in.
pub struct Sources<'a, 't> {
    launch: &'a Launch<'t>,
    uses: Vec<Use<'a, 't>>,
    /// By the node that stands for a result: its use and its number.
    results: FxHashMap<Term<'t>, (usize, usize)>,
    choices: FxHashSet<Term<'t>>,
    /// The arguments that are floats.
    floats: FxHashSet<Term<'t>>,
    /// The IR allows approximations with no stated bound.
    pub is_loose: bool,
}

pub struct Wave<'a, 't> {
    sources: &'a Sources<'a, 't>,
    sample: &'a Sample,
    contents: Contents,
    lanes: Vec<FxHashMap<Term<'t>, Possible>>,
    /// The inputs that have been read.
    read: Model,
}

/// An approximation without a stated bound is taken to err by less than so many times what the
/// instructions' own errors come to.
const LOOSENESS: u64 = 1024;

/// Whether such an approximation could change how two floats, or lists of them, compare.
fn is_near(args: &[Term<'_>], operands: &[SmallVec<[u64; 2]>]) -> bool {
    let rounded = |arg: &Term<'_>| {
        arg.find(
            |it| matches!(it.op(), Op::Float(_) | Op::Apply(_)).then(|| it.width()),
            |it| !it.op().is_input(),
        )
    };
    let Some(size) = args.iter().filter_map(rounded).min() else { return false };
    let (width, looseness) = (args[0].width(), if size == 16 { 16 } else { LOOSENESS });
    (0..width).step_by(size as usize).all(|low| {
        let range = |all: &[u64]| {
            let magnitudes = || all.iter().map(|it| it >> low & ldsmith_term::mask(size));
            (magnitudes().min().unwrap_or(0), magnitudes().max().unwrap_or(0))
        };
        let (a, b) = (range(&operands[0]), range(&operands[1]));
        let spread = (a.1 - a.0).saturating_add(b.1 - b.0).max(1);
        a.0.max(b.0).saturating_sub(a.1.min(b.1)) < spread.saturating_mul(looseness)
    })
}

impl Contents {
    pub const ALL: [Contents; 3] = [Contents::Floats, Contents::Halves, Contents::Sampled];

    fn byte(self, address: u64) -> Option<u64> {
        const HALVES: [u64; 8] = [0x3c00, 0x4000, 0x4200, 0x4400, 0x4500, 0x3800, 0xbc00, 0x3e00];
        let draw =
            |size: u64| fastrand::Rng::with_seed(FxBuildHasher.hash_one(address / size)).u8(..);
        let (value, size) = match self {
            Contents::Sampled => return None,
            Contents::Halves => (HALVES[usize::from(draw(2) % 8)], 2),
            Contents::Floats => ((f32::from(draw(4) % 32 + 1) / 4.0).to_bits().into(), 4),
        };
        Some(value >> (address % size * 8) & 0xff)
    }
}

impl<'a, 't> Sources<'a, 't> {
    pub fn new(
        launch: &'a Launch<'t>,
        function: &Function,
        uses: Vec<Use<'a, 't>>,
        choices: &Choices<'_, 't>,
    ) -> Self {
        let mut results = FxHashMap::default();
        for (index, it) in uses.iter().enumerate() {
            for (number, result) in it.results.iter().enumerate() {
                let is_new = |node: Term<'t>| matches!(node.op(), Op::Apply(_)).then_some(node);
                // A ballot has the judged lane's bit built in, and a uniform value is its own result.
                let node = match it.operation {
                    Operation::Ballot => result.find(
                        |it| is_new(it).filter(|it| it.width() == result.width()),
                        |node| node.width() > 1,
                    ),
                    _ => is_new(result.parts()[0]),
                };
                let is_unknown =
                    |node: &Term<'t>| node.args().iter().all(|key| key.value().is_some());
                if let Some(node) = node.filter(is_unknown) {
                    results.entry(node).or_insert((index, number));
                }
            }
        }
        let arguments = function.parameters.iter().zip(&launch.inputs.arguments);
        let floats = arguments.filter(|(it, _)| {
            matches!(it.ty.element().kind, TypeKind::Half | TypeKind::Float | TypeKind::Double)
        });
        let floats =
            floats.flat_map(|(_, scalars)| scalars.iter().filter_map(|it| it.narrow())).collect();
        Sources {
            launch,
            uses,
            results,
            floats,
            is_loose: false,
            choices: choices.met.iter().map(|it| it.1).collect(),
        }
    }

    pub fn has_exchanges(&self) -> bool {
        !self.results.is_empty()
    }
}

impl<'a, 't> Wave<'a, 't> {
    /// The wave that the sample's work-item is in. Where no lanes meet, that work-item alone.
    pub fn new(sources: &'a Sources<'a, 't>, sample: &'a Sample, contents: Contents) -> Self {
        let lanes = vec![FxHashMap::default()];
        let mut wave = Wave { sources, sample, contents, lanes, read: Model::new() };
        if sources.has_exchanges() {
            let ids = &sources.launch.ids;
            let [size, own] =
                [ids.sizes, ids.items[0]].map(|all| all.map(|it| wave.exactly(0, it).unwrap_or(0)));
            let [x, y, z] = size.map(|it| it.max(1));
            let first =
                (own[0] + x * (own[1] + y * own[2])) % (x * y * z) / ids.wave_size * ids.wave_size;
            let lane = |item: u64| {
                let values = [item % x, item / x % y, item / x / y, item - first];
                let variables =
                    ids.items[0].into_iter().chain([ids.lane_numbers[0]]).map(|it| it.parts()[0]);
                // The lane's number may be the id itself.
                let pairs =
                    Vec::from_iter(variables.zip(values).filter(|it| it.0.name().is_some()));
                pairs
                    .into_iter()
                    .rev()
                    .map(|(variable, value)| (variable, Some(smallvec![value])))
                    .collect()
            };
            wave.lanes = (first..(first + ids.wave_size).min(x * y * z)).map(lane).collect();
        }
        wave
    }

    pub fn lane_count(&self) -> usize {
        self.lanes.len()
    }

    pub fn exactly(&mut self, lane: usize, term: Term<'t>) -> Option<u64> {
        self.of(lane, term).filter(|all| all.len() == 1).map(|all| all[0])
    }

    /// The inputs that have been read, and one value for each other input of these terms.
    pub fn model(&mut self, lane: usize, terms: Vec<Term<'t>>) -> Model {
        let mut model = Model::new();
        Tape::new(terms).run_with(|term, leaf| {
            let leaf = leaf?;
            let is_choice = self.sources.choices.contains(&term);
            let middle =
                self.of(lane, term).filter(|_| !is_choice).map_or(0, |all| all[all.len() / 2]);
            Some(*model.entry(leaf).or_insert(middle))
        });
        let bytes = self.read.iter().filter(|(leaf, _)| matches!(leaf, Leaf::Byte { .. }));
        model.extend(bytes);
        model
    }

    fn of(&mut self, lane: usize, term: Term<'t>) -> Possible {
        if let Some(value) = term.value() {
            return Some(smallvec![value]);
        }
        if let Some(known) = self.lanes[lane].get(&term) {
            return known.clone();
        }
        let mut values = self.computed(lane, term);
        if let Some(all) = &mut values {
            all.sort_unstable();
            all.dedup();
        }
        let values = values.filter(|all| all.len() <= MOST_VALUES);
        let values =
            values.or_else(|| (term.width() <= 4).then(|| (0..1 << term.width()).collect()));
        self.lanes[lane].insert(term, values.clone());
        values
    }

    fn computed(&mut self, lane: usize, term: Term<'t>) -> Possible {
        let (sources, args) = (self.sources, term.args());
        if let Some(&(index, result)) = sources.results.get(&term) {
            let it = &sources.uses[index];
            let all = received(it.operation, &mut Sending { wave: self, it }, lane, result)?;
            return Some(
                all.into_iter().map(|value| value & ldsmith_term::mask(term.width())).collect(),
            );
        }
        if sources.choices.contains(&term)
            || sources.has_exchanges() && term.role() == Some(Role::Peer)
        {
            return None;
        }
        if term.op() == Op::Ite {
            let conditions = self.of(lane, args[0])?;
            let arms = conditions.iter().map(|&holds| self.of(lane, args[2 - holds as usize]));
            return Some(arms.collect::<Option<Vec<_>>>()?.concat().into());
        }
        let operands =
            args.iter().map(|&arg| self.of(lane, arg)).collect::<Option<SmallVec<[_; 4]>>>()?;
        if sources.is_loose && matches!(term.op(), Op::Eq | Op::Ult) && is_near(args, &operands) {
            return None;
        }
        let count = operands.iter().try_fold(1usize, |all, it| all.checked_mul(it.len()));
        let mut values = SmallVec::new();
        for mut number in 0..count.filter(|&count| count <= MOST_COMBINATIONS)? {
            let next = |all: &SmallVec<[u64; 2]>| {
                let chosen = all[number % all.len()];
                number /= all.len();
                chosen
            };
            let chosen: SmallVec<[u64; 6]> = operands.iter().map(next).collect();
            match term.op() {
                Op::Apply(function) if function.is_particular => {
                    let widths = args.iter().map(|arg| arg.width());
                    values.extend(possible_results(
                        function,
                        &Vec::from_iter(chosen.into_iter().zip(widths)),
                    )?)
                }
                Op::Apply(_) => return None,
                _ if sources.floats.contains(&term)
                    && !matches!(self.contents, Contents::Sampled) =>
                {
                    values.push(bits_of(f64::from(term.id() % 7 + 1) / 8.0, term.width()))
                }
                op if op.is_input() => {
                    values.push(self.input(Leaf::of(term, || chosen[0])?, term.width()))
                }
                op => values.push(apply(op, term.width(), args, |at| chosen[at])),
            }
        }
        Some(values)
    }

    fn input(&mut self, leaf: Leaf, width: u32) -> u64 {
        let filled = match leaf {
            Leaf::Byte { memory, address }
                if memory <= Space::Local as u32 && !self.sample.stated.contains_key(&leaf) =>
            {
                self.contents.byte(address)
            }
            _ => None,
        };
        let value =
            filled.unwrap_or_else(|| self.sample.value(leaf, width)) & ldsmith_term::mask(width);
        *self.read.entry(leaf).or_insert(value)
    }
}

struct Sending<'w, 'a, 't> {
    wave: &'w mut Wave<'a, 't>,
    it: &'a Use<'a, 't>,
}

impl Senders for Sending<'_, '_, '_> {
    fn wave_size(&self) -> usize {
        self.wave.sources.launch.ids.wave_size as usize
    }

    fn permutes_halves(&self) -> bool {
        Architecture::oldest_of(self.wave.sources.launch.inputs.generation)
            .is_some_and(|it| it.permutes_within_halves())
    }

    fn takes_part(&mut self, lane: usize) -> Option<bool> {
        Some(lane < self.wave.lane_count() && self.wave.exactly(lane, self.it.guard)? == 1)
    }

    fn widths(&self) -> Vec<u32> {
        self.it.operands.iter().map(|word| word.bits.width()).collect()
    }

    fn operand(&mut self, lane: usize, operand: usize) -> Option<Vec<u64>> {
        let Word { bits, free } = *self.it.operands.get(operand)?;
        (self.wave.exactly(lane, free)? == 0)
            .then(|| self.wave.of(lane, bits))?
            .map(|all| all.to_vec())
    }
}
