//! Weakens one wait, cache operation or cache bit, and says why the code may do without it.

use super::kernels::{FLAT, GLOBAL, Kernel, LDS, Operation, PRIVATE};
use super::program::{Counter, Design, Reach, Step, steps, waits};
use regex::Regex;
use std::sync::LazyLock;

/// Each way to weaken a line. An empty line is a deletion.
pub fn weakenings(line: &str) -> Vec<String> {
    static FIELD: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r" (vmcnt|lgkmcnt)\((\d+)\)").unwrap());
    const LOWER: [(&str, &str); 10] = [
        (" glc", ""),
        (" dlc", ""),
        (" sc0", ""),
        (" sc1", ""),
        (" sc1", " sc0"),
        ("SCOPE_SYS", "SCOPE_DEV"),
        ("SCOPE_DEV", "SCOPE_SE"),
        (" scope:SCOPE_SE", ""),
        ("cnt_dscnt", "cnt"),
        ("s_wait_loadcnt_dscnt", "s_wait_dscnt"),
    ];
    let name = line.split(' ').next().unwrap_or_default();
    let is_command = ["_wb", "_inv"].iter().any(|it| name.contains(it));
    let is_counted = ["loadcnt", "storecnt", "dscnt", "vscnt"].iter().any(|it| name.ends_with(it));
    let mut all = Vec::from_iter((is_command || is_counted).then(String::new));
    all.extend((is_counted && line.ends_with("0x0")).then(|| line.replace("0x0", "0x1")));
    for found in FIELD.captures_iter(line) {
        let (rest, count) = (line.replace(&found[0], ""), found[2].parse().unwrap_or(0u32));
        all.push(if rest == name { String::new() } else { rest });
        all.push(line.replace(&found[0], &format!(" {}({})", &found[1], count + 1)));
    }
    // On an update, `glc` and `sc0` ask for the old value.
    let applies = |(old, new): &(&str, &str)| {
        line.contains(old)
            && !(name.contains("atomic")
                && [*old, *new].iter().any(|it| matches!(*it, " glc" | " sc0")))
            && !(*new == " sc0" && line.contains(new))
    };
    all.extend(LOWER.into_iter().filter(applies).map(|(old, new)| line.replace(old, new)));
    all
}

/// A weakened line in its code.
pub struct Edit<'a> {
    pub kernel: Kernel,
    pub design: Design,
    /// The first level that all waves in the kernel's scope share.
    pub shared: Reach,
    pub lines: &'a [&'a str],
    pub index: usize,
    pub new: &'a str,
}

impl Edit<'_> {
    /// The accesses and write-backs that may be pending on a counter before the line.
    fn pending(&self, counter: Counter) -> Vec<Step> {
        let mut pending = Vec::new();
        for step in self.lines[..self.index].iter().flat_map(|line| steps(line, self.design)) {
            match step {
                Step::Wait(own, count) if own == counter => {
                    drop(pending.drain(..pending.len().saturating_sub(count)))
                }
                Step::Access { counter: own, .. }
                | Step::WriteBack(_, own)
                | Step::Counted(own)
                    if own == counter =>
                {
                    pending.push(step)
                }
                _ => {}
            }
        }
        pending
    }

    /// Why the code is right all the same, if that is known.
    pub fn excuse(&self) -> Option<&'static str> {
        let (Kernel { flag, data, scope, operation, .. }, old) =
            (self.kernel, self.lines[self.index]);
        let kept = waits(self.new, self.design);
        let Some((counter, count)) =
            waits(old, self.design).into_iter().find(|wait| !kept.contains(wait))
        else {
            return self.excuse_for_cache(old);
        };
        let allowed =
            kept.iter().find(|(own, _)| *own == counter).map_or(usize::MAX, |wait| wait.1);
        let pending = self.pending(counter);
        let spared =
            &pending[pending.len().saturating_sub(allowed)..pending.len().saturating_sub(count)];
        let is_repeated = self.lines[self.index + 1..]
            .iter()
            .flat_map(|line| steps(line, self.design))
            .take_while(|step| !matches!(step, Step::Access { .. }))
            .any(|step| matches!(step, Step::Wait(own, most) if own == counter && most <= count));
        let is_unordered = !self.kernel.releases()
            || !matches!(operation, Operation::FenceBeforeStore) && flag == PRIVATE;
        Some(match () {
            _ if spared.is_empty() => {
                "nothing is pending on that counter, or a flat access cannot be in LDS"
            }
            _ if is_repeated => "another wait for the same counter comes before the next access",
            _ if spared.iter().all(|step| matches!(step, Step::Counted(_))) => {
                "only an invalidate is pending, and later loads cannot pass it"
            }
            _ if data == LDS && spared.iter().all(|step| matches!(step, Step::WriteBack(..))) => {
                "no access that it orders goes to global memory"
            }
            _ if counter == Counter::Lds && flag == LDS && data == LDS => {
                "all waves see LDS accesses in one order"
            }
            _ if counter != Counter::Lds && self.shared == Reach::Unit => {
                "the waves share a compute unit, which keeps the order"
            }
            _ if flag == LDS || flag == PRIVATE => {
                "an atomic access to LDS or private memory tells nothing to waves beyond those that can reach it"
            }
            _ if scope.ends_with("one-as") && (counter == Counter::Lds) => {
                "a one-as scope does not order LDS against global memory"
            }
            _ if is_unordered => {
                "no release follows, and the load orders only other seq_cst accesses"
            }
            _ => return None,
        })
    }

    fn excuse_for_cache(&self, old: &str) -> Option<&'static str> {
        let Kernel { flag, data, .. } = self.kernel;
        let is_command = ["_wb", "_inv"].iter().any(|it| old.contains(it));
        let is_invalidate = old.contains("inv");
        Some(match () {
            _ if is_command && data == LDS => "no access that it orders goes to global memory",
            _ if flag == PRIVATE => "no other lane can reach private memory",
            _ if is_command && flag == LDS => {
                "an atomic access to LDS or private memory tells nothing to waves beyond those that can reach it"
            }
            _ if is_invalidate
                && !self.kernel.acquires()
                && !matches!(self.kernel.operation, Operation::CompareExchange(_)) =>
            {
                "no atomic read comes before the fence"
            }
            _ if is_command && !is_invalidate && !self.kernel.releases() => {
                "no atomic write follows the fence"
            }
            _ if self.shared == Reach::Unit => {
                "the waves share a compute unit, which keeps the order"
            }
            _ if matches!(flag, GLOBAL | FLAT)
                && self.shared <= Reach::Chiplet
                && (old.contains("store") || old.contains("atomic"))
                && self.design == Design::Cdna3 =>
            {
                "a store passes the compute unit's cache whatever its bits"
            }
            _ => return None,
        })
    }
}
