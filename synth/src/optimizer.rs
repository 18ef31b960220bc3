//! Shortens one function, from the compiler's code and from its other selector's.

use crate::account::Account;
use crate::code::descriptor::is_as_modest;
use crate::code::frame::Frame;
use crate::code::splice::{Edits, transplant};
use crate::job::{Draft, Job, edited};
use crate::regions::{LONGEST_SLICE, Regions};
use crate::rules::{Rewrite, rewrites};
use crate::search::Catalog;
use crate::search::{Effort, Store};
use crate::straight::Straight;
use ldsmith_check::{Checked, Code, Judged, Lowering, Options, Source};
use ldsmith_gcn::opcode::decode;
use ldsmith_gcn::syntax::Instruction;
use ldsmith_gcn::{System, Target};
use ldsmith_ir::model::Convention;
use serde::Serialize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

/// By how many instructions the other selector's code may be longer, and still be searched.
const MOST_SURPLUS: u64 = 24;
const NAMING_TIME: Duration = Duration::from_secs(1);

/// The lesser is the better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Size {
    /// Without waits, hints and `s_endpgm`. On R600, the ALU instructions.
    pub instructions: u64,
    pub bytes: u64,
}

/// One function's code.
#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub size: Size,
    /// Each instruction as text.
    pub lines: Vec<String>,
}

/// Code that is assembled and proved, and beats the compiler's.
pub struct Shorter {
    pub version: Version,
    /// What turns the compiler's assembly into this.
    pub(crate) edits: Edits,
    /// The size of the other selector's code, if the search started from there.
    pub other_selector: Option<Size>,
    /// Absent on R600.
    pub(crate) lowering: Option<Lowering>,
}

/// Keeps what the search has learned, for all the functions and threads of a run.
#[derive(Default)]
pub struct Optimizer {
    catalogs: Mutex<Vec<Arc<Catalog>>>,
    store: Option<Arc<Store>>,
}

impl Shorter {
    /// The title of the rewrite that saves most over the `original` code.
    pub fn chief_rule(&self, source: &Source, original: &Checked) -> Option<String> {
        let (old, new) = (original.lowering.as_ref()?, self.lowering.as_ref()?);
        let found = rewrites(source, original.function, old, new, Instant::now() + NAMING_TIME);
        let saved = |title: &String| {
            let alike = found.iter().filter(|rewrite| rewrite.title() == *title);
            alike.map(|rewrite| rewrite.saved).sum::<f64>()
        };
        found.iter().map(Rewrite::title).max_by(|one, other| saved(one).total_cmp(&saved(other)))
    }
}

impl Version {
    /// The same for either architecture.
    pub fn of_judged(judged: &Judged, symbol: &str) -> Option<Version> {
        match &judged.r600 {
            Some(lowering) => crate::r600::version(lowering),
            None => Version::of(judged.checked.lowering.as_ref()?, symbol),
        }
    }

    /// `None` if the code does not assemble.
    pub fn of(lowering: &Lowering, symbol: &str) -> Option<Version> {
        let Code { listing, target, .. } = &*lowering.code;
        let lines: Vec<_> = listing.instructions(symbol).map(|(_, text)| text.into()).collect();
        let counts = |line: &&String| {
            decode(&Instruction::parse(line), target).map_or(true, |decoded| decoded.counts())
        };
        let instructions = lines.iter().filter(counts).count() as u64;
        Some(Version { size: Size { instructions, bytes: lowering.bytes.clone().ok()? }, lines })
    }
}

impl Optimizer {
    /// An optimizer that keeps the answers of its slower searches in a store, for later runs.
    pub fn with_store(store: Option<Arc<Store>>) -> Optimizer {
        Optimizer { store, ..Optimizer::default() }
    }

    fn catalog(&self, target: &Target) -> Arc<Catalog> {
        let mut catalogs = self.catalogs.lock().unwrap_or_else(PoisonError::into_inner);
        let known = catalogs.iter().find(|catalog| catalog.target == *target).cloned();
        known.unwrap_or_else(|| {
            catalogs.push_mut(Arc::new(Catalog::new(target).with_store(self.store.clone()))).clone()
        })
    }

    /// Like [`Optimizer::shorten`], for either architecture.
    pub fn shorten_judged(
        &self,
        source: &Source,
        judged: &Judged,
        options: &Options,
        deadline: Instant,
    ) -> Option<Shorter> {
        let function = judged.checked.function;
        match &judged.r600 {
            Some(lowering) => crate::r600::shorten(source, function, lowering, options, deadline),
            None => {
                self.shorten(source, function, judged.checked.lowering.as_ref()?, options, deadline)
            }
        }
    }

    /// The best code found by the deadline for a function whose own is proved. The calling thread
    /// needs the stack of a [`ldsmith_check::thread_pool`].
    pub fn shorten(
        &self,
        source: &Source,
        function: usize,
        original: &Lowering,
        options: &Options,
        deadline: Instant,
    ) -> Option<Shorter> {
        let account = Account::default();
        self.shorten_either(Job::new(source, function, options, deadline, &account), original, None)
    }

    /// The quick search, from the function's own code and from `other`, the other selector's.
    pub(crate) fn shorten_either(
        &self,
        job: Job<'_>,
        original: &Lowering,
        other: Option<&Lowering>,
    ) -> Option<Shorter> {
        let size = |lowering: &Lowering| Some(Version::of(lowering, job.symbol())?.size);
        let limit = size(original)?;
        // Far longer code, such as that of another level, rarely ends up shorter.
        let other = other.and_then(|other| adopted(job, original, other)).filter(|other| {
            size(other).is_some_and(|size| {
                size.instructions <= limit.instructions + MOST_SURPLUS.min(limit.instructions)
            })
        });
        let share = if other.is_some() { 0.75 } else { 1.0 };
        let own = self.descend(job.with_share(share), original, Effort::Quick);
        let weight = |it: &Lowering| Some(Draft::of(it.clone(), job.symbol()).ok()?.body.weight());
        let best_so_far = own.as_ref().unwrap_or(original);
        let from_other = other.and_then(|other| {
            let found = self.descend(job.with_share(0.7), &other, Effort::Quick);
            let mut both = found.iter().chain([&other]).filter(|it| {
                size(it)
                    .zip(size(best_so_far))
                    .is_some_and(|(its, own)| its.instructions < own.instructions)
                    && weight(it) <= weight(best_so_far)
                    && job.is_within(job.bar(original), it)
            });
            let best = both.find(|it| !std::ptr::eq(*it, &other) || job.proves(it))?;
            Some((best.clone(), size(&other)))
        });
        let (best, other_selector) = from_other.or(own.map(|own| (own, None)))?;
        shorter(job, original, best, other_selector)
    }

    /// A slower search, from the best code so far. `None` if that stays the best.
    pub(crate) fn deepen(
        &self,
        job: Job<'_>,
        original: &Lowering,
        best: Option<&Shorter>,
        effort: Effort,
    ) -> Option<Shorter> {
        let start = best.and_then(|best| best.lowering.as_ref()).unwrap_or(original);
        let other_selector = best.and_then(|best| best.other_selector);
        shorter(job, original, self.descend(job, start, effort)?, other_selector)
    }

    fn descend(&self, job: Job<'_>, start: &Lowering, effort: Effort) -> Option<Lowering> {
        let catalog = self.catalog(&start.code.target);
        // As in the prover, a panic costs only this function.
        catch_unwind(AssertUnwindSafe(|| descend(job, start, &catalog, effort))).ok()?
    }
}

/// Proved code that is shorter than `start`, and no worse.
fn descend(job: Job<'_>, start: &Lowering, catalog: &Catalog, effort: Effort) -> Option<Lowering> {
    let first = Draft::of(start.clone(), job.symbol())
        .inspect_err(|obstacle| job.account.entries().obstacle = Some(obstacle))
        .ok()?;
    let frame = &Frame::of(start.problem(job.source, job.function), &first.body)?;
    job.has_time().then(|| job.account.open(&first.body))?;
    let (bar, is_straight) = (job.bar(start), first.body.is_straight());
    let by_slices = |job: Job<'_>, start: &Draft| {
        Regions { job, frame, catalog, bar }
            .shorten(Draft::of(start.lowering.clone(), job.symbol()).ok()?, effort)
    };
    let in_one_piece =
        |job: Job<'_>, start: &Draft| Straight { job, start, frame, catalog, bar }.shorten(effort);
    let best = match first.body.statements.len() {
        _ if !is_straight => by_slices(job, &first),
        length if length <= 2 * LONGEST_SLICE => {
            let whole = in_one_piece(job.with_share(0.8), &first);
            job.account
                .has_refused()
                .then(|| by_slices(job, whole.as_ref().unwrap_or(&first)))
                .flatten()
                .or(whole)
        }
        _ => {
            let sliced = by_slices(job.with_share(0.6), &first);
            in_one_piece(job, sliced.as_ref().unwrap_or(&first)).or(sliced)
        }
    };
    let size = |it: &Lowering| Some(Version::of(it, job.symbol())?.size);
    best.map(|draft| draft.lowering).filter(|it| size(it) < size(start))
}

fn shorter(
    job: Job<'_>,
    original: &Lowering,
    best: Lowering,
    other_selector: Option<Size>,
) -> Option<Shorter> {
    let edits = transplant(&original.code.listing, &best.code.listing, job.symbol())?;
    let version = Version::of(&best, job.symbol())?;
    Some(Shorter { version, edits, other_selector, lowering: Some(best) })
}

/// The original's module with the function as `other` has it. It is still to be proved there.
fn adopted(job: Job<'_>, original: &Lowering, other: &Lowering) -> Option<Lowering> {
    let (listing, symbol) = (&original.code.listing, job.symbol());
    let is_kernel = job.source.module().functions[job.function].convention == Convention::Kernel;
    // Callers count on a function's registers, PAL lists them apart, and debug tables name labels.
    let is_apart = (is_kernel || !listing.text().contains("s_swappc"))
        && original.code.target.system != System::Pal
        && !listing.text().contains(".debug_");
    let edits = transplant(listing, &other.code.listing, symbol).filter(|_| is_apart)?;
    let adopted = Lowering { bytes: other.bytes.clone(), ..edited(original, &edits) };
    (!is_kernel || is_as_modest(&adopted.code.listing, listing, symbol, &original.code.target))
        .then_some(adopted)
}
