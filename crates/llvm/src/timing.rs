//! Where the time goes, by phase. It is measured only if `LDSMITH_TIMING` is set.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};

static IS_ON: LazyLock<bool> = LazyLock::new(|| std::env::var_os("LDSMITH_TIMING").is_some());
/// The time on the clock and the count, by each phase after those around it.
static TOTALS: Mutex<BTreeMap<Vec<&str>, (Duration, u64)>> = Mutex::new(BTreeMap::new());

thread_local! {
    static OPEN: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

/// It lasts until it is dropped.
#[must_use]
pub struct Phase(Option<Instant>);

pub fn phase(name: &'static str) -> Phase {
    Phase(IS_ON.then(|| {
        OPEN.with_borrow_mut(|open| open.push(name));
        Instant::now()
    }))
}

impl Drop for Phase {
    fn drop(&mut self) {
        let Some(start) = self.0 else { return };
        let mut totals = TOTALS.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
        OPEN.with_borrow_mut(|open| {
            let (time, count) = totals.entry(open.clone()).or_default();
            (*time, *count) = (*time + start.elapsed(), *count + 1);
            open.pop();
        })
    }
}

/// A line for each phase, summed over all threads: seconds, count and name. Empty if nothing was measured.
pub fn table() -> String {
    let totals = TOTALS.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let line = |(path, (time, count)): (&Vec<&str>, &(Duration, u64))| {
        format!("{:9.3} s {count:8}  {}\n", time.as_secs_f64(), path.join(" / "))
    };
    totals.iter().map(line).collect()
}
