//! Searches for shorter code in some of the proved cases, so that checking keeps most of the time.

use crate::failure::module_of;
use crate::reduce::shrink;
use ldsmith_check::{Judged, Options, Source};
use ldsmith_report::{Code, Shortening};
use ldsmith_synth::{Optimizer, Version};
use ldsmith_variants::syntax::Module;
use std::convert::Infallible;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// With a time limit, the search gets one part in this many of the threads' time.
const TIME_SHARE: u32 = 5;
/// Without one, it gets one case in this many, chosen by its key so that runs repeat.
const CASE_SHARE: u64 = 16;
/// The most time for one case, with a time limit and without.
const CASE_TIMES: [Duration; 2] = [Duration::from_secs(1), Duration::from_secs(10)];

/// Offers ever smaller variants of a module with one function to `is_accepted`.
pub fn shrink_while(ir: &str, is_accepted: &mut dyn FnMut(&str) -> bool) {
    if let Some(module) = Module::parse(ir, 0) {
        let Ok(()) = shrink::<Infallible>(module, |smaller| Ok(is_accepted(smaller)));
    }
}

pub struct Shortener {
    optimizer: Optimizer,
    start: Instant,
    time: Option<Duration>,
    threads: u32,
    spent_microseconds: AtomicU64,
}

impl Shortener {
    pub fn new(start: Instant, time: Option<Duration>) -> Shortener {
        let (optimizer, spent_microseconds) = Default::default();
        let threads = rayon::current_num_threads() as u32;
        Shortener { optimizer, start, time, threads, spent_microseconds }
    }

    /// Until when the case may be searched, if it is its turn.
    fn deadline(&self, key: u64) -> Option<Instant> {
        let now = Instant::now();
        let Some(time) = self.time else {
            return key.is_multiple_of(CASE_SHARE).then_some(now + CASE_TIMES[1]);
        };
        let spent = Duration::from_micros(self.spent_microseconds.load(Relaxed));
        let is_due = spent * TIME_SHARE <= (now - self.start) * self.threads;
        is_due.then_some((now + CASE_TIMES[0]).min(self.start + time))
    }

    /// Shorter code for a proved case.
    pub fn shorten(
        &self,
        source: &Source,
        judged: &Judged,
        key: u64,
        options: &Options,
    ) -> Option<Shortening> {
        let (began, deadline) = (Instant::now(), self.deadline(key)?);
        let checked = &judged.checked;
        let shorter = self.optimizer.shorten_judged(source, judged, options, deadline);
        let rule = shorter.as_ref().and_then(|shorter| shorter.chief_rule(source, checked));
        self.spent_microseconds.fetch_add(began.elapsed().as_micros() as u64, Relaxed);
        let function = &source.module().functions[checked.function];
        let code = |Version { size, lines }| Code {
            listing: lines.join("\n"),
            instructions: size.instructions,
            bytes: size.bytes,
        };
        Some(Shortening {
            after: code(shorter?.version),
            before: code(Version::of_judged(judged, &function.symbol)?),
            rule,
            function: function.name.clone(),
            ir: module_of(source, checked.function),
            configuration: checked.configuration.clone(),
        })
    }
}
