//! The hot loop: one form on many choices of sources, in the widest vector registers at hand.

use super::batch::{Batch, LANES, Word};
use super::forms::Field;

/// A 32-bit value on each sample.
pub type Samples = [u32; LANES];

/// The machine instructions that evaluate candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    /// One candidate at a time, for comparison.
    Scalar,
    /// Whatever vector instructions every machine of the build's kind has.
    Portable,
    Avx2,
    Avx512,
}

impl Path {
    /// Those that this machine has, the fastest last.
    pub fn available() -> impl Iterator<Item = Path> {
        [Path::Scalar, Path::Portable, Path::Avx2, Path::Avx512]
            .into_iter()
            .filter(|path| path.exists())
    }

    fn exists(self) -> bool {
        match self {
            Path::Scalar | Path::Portable => true,
            #[cfg(target_arch = "x86_64")]
            Path::Avx2 => is_x86_feature_detected!("avx2"),
            #[cfg(target_arch = "x86_64")]
            Path::Avx512 => {
                is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512dq")
            }
            #[cfg(not(target_arch = "x86_64"))]
            _ => false,
        }
    }
}

/// One source's value in each candidate.
#[derive(Clone, Copy)]
pub enum Column<'a> {
    Same(u32),
    Each(&'a [u32], Field),
}

/// What becomes of the results.
enum Output<'a> {
    Values(&'a mut [u32]),
    /// The positions of those that equal `goal` in the `care` bits.
    Hits {
        goal: u32,
        care: u32,
        hits: &'a mut Vec<u32>,
    },
}

struct Work<'a> {
    batch: &'a Batch,
    columns: [Column<'a>; 3],
    output: Output<'a>,
}

/// Room for the nodes of a tape, in lanes of either width.
#[derive(Default)]
struct Space<const N: usize> {
    narrow: Vec<[u32; N]>,
    wide: Vec<[u64; N]>,
}

pub struct Evaluator {
    path: Path,
    single: Space<1>,
    vectors: Space<LANES>,
    /// How many times a form was evaluated on one sample.
    pub evaluations: u64,
}

impl Work<'_> {
    fn count(&self) -> usize {
        let length =
            |column: &Column<'_>| if let Column::Each(all, _) = column { all.len() } else { 0 };
        self.columns.iter().map(length).max().unwrap_or(0)
    }

    #[inline(always)]
    fn run_in<W: Word, const N: usize>(mut self, space: &mut Vec<[W; N]>) {
        let (count, mut inputs) = (self.count(), [[W::of(0); N]; 3]);
        for (input, column) in inputs.iter_mut().zip(self.columns) {
            if let Column::Same(value) = column {
                input.fill(W::of(value.into()));
            }
        }
        for start in (0..count).step_by(N) {
            let end = count.min(start + N);
            for (input, column) in inputs.iter_mut().zip(self.columns) {
                let Column::Each(all, field) = column else { continue };
                let lanes = input.iter_mut().zip(&all[start..end]);
                match field {
                    Field::WHOLE => lanes.for_each(|(lane, &word)| *lane = W::of(word.into())),
                    _ => lanes.for_each(|(lane, &word)| *lane = W::of(field.read(word).into())),
                }
            }
            let Some(results) = self.batch.compute(&inputs, space) else { return };
            match &mut self.output {
                Output::Values(values) => values[start..end]
                    .iter_mut()
                    .zip(results)
                    .for_each(|(to, from)| *to = from.low()),
                &mut Output::Hits { goal, care, ref mut hits } => {
                    let is_hit = |result: &W| result.low() & care == goal;
                    if results.iter().map(|result| u32::from(is_hit(result))).sum::<u32>() > 0 {
                        let found = (start as u32..end as u32).zip(results);
                        hits.extend(found.filter(|(_, result)| is_hit(result)).map(|(at, _)| at));
                    }
                }
            }
        }
    }

    #[inline(always)]
    fn run<const N: usize>(self, space: &mut Space<N>) {
        if self.batch.is_wide {
            self.run_in(&mut space.wide)
        } else {
            self.run_in(&mut space.narrow)
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2")]
    fn run_avx2(self, space: &mut Space<LANES>) {
        self.run(space)
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx512f,avx512dq")]
    fn run_avx512(self, space: &mut Space<LANES>) {
        self.run(space)
    }
}

impl Evaluator {
    /// A path that the machine lacks gives way to the portable one.
    pub fn new(path: Path) -> Evaluator {
        let path = if path.exists() { path } else { Path::Portable };
        Evaluator { path, single: <_>::default(), vectors: <_>::default(), evaluations: 0 }
    }

    fn run(&mut self, work: Work<'_>) {
        self.evaluations += work.count() as u64;
        match self.path {
            Path::Scalar => work.run(&mut self.single),
            // SAFETY: `new` has checked that the machine has these instructions.
            #[cfg(target_arch = "x86_64")]
            Path::Avx2 => unsafe { work.run_avx2(&mut self.vectors) },
            // SAFETY: as above.
            #[cfg(target_arch = "x86_64")]
            Path::Avx512 => unsafe { work.run_avx512(&mut self.vectors) },
            _ => work.run(&mut self.vectors),
        }
    }

    /// Fills `hits` with the positions of the candidates that give the goal in the `care` bits.
    pub fn sift(
        &mut self,
        batch: &Batch,
        columns: [Column<'_>; 3],
        goal: u32,
        care: u32,
        hits: &mut Vec<u32>,
    ) {
        hits.clear();
        self.run(Work { batch, columns, output: Output::Hits { goal: goal & care, care, hits } });
    }

    /// One candidate on all samples.
    pub fn samples(&mut self, batch: &Batch, sources: [&Samples; 3]) -> Samples {
        let (mut values, columns) =
            ([0; LANES], sources.map(|all| Column::Each(all, Field::WHOLE)));
        self.run(Work { batch, columns, output: Output::Values(&mut values) });
        values
    }
}
