//! Edits and compares what a kernel asks of the hardware: its registers, and the work-item ids to set up.

use super::frame::same_occupancy;
use super::splice::Edits;
use ldsmith_gcn::descriptor::Descriptor;
use ldsmith_gcn::syntax::parse_integer;
use ldsmith_gcn::{Listing, Target};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// COMPUTE_PGM_RSRC1, which counts the blocks of registers.
const REGISTER_BLOCKS: i64 = 0xb848;
/// COMPUTE_PGM_RSRC2, which enables the kernel's inputs.
const ENABLED_INPUTS: i64 = 0xb84c;
/// The most that VCC, FLAT_SCRATCH and XNACK_MASK add to the numbered SGPRs.
const HIDDEN_SCALARS: i64 = 6;

/// The lines of a kernel's entry in the HSA metadata, which lies after line `from`.
pub fn metadata_entry(lines: &[&str], symbol: &str, from: usize) -> Option<Range<usize>> {
    let name = format!("{symbol}.kd");
    let named = (from..lines.len()).find(|&line| {
        let value = lines[line].strip_prefix("    .symbol:");
        value.is_some_and(|value| value.trim().trim_matches(['\'', '"']) == name)
    })?;
    let is_outside = |&line: &usize| !lines[line].starts_with("    ");
    Some((from..named).rev().find(is_outside)?..(named..lines.len()).find(is_outside)?)
}

/// The numbers that describe one kernel, each the last word of a line.
struct Settings<'a> {
    lines: Vec<&'a str>,
    code: Range<usize>,
    /// Where its descriptor and summary lie.
    tail: Range<usize>,
    edits: Edits,
}

impl<'a> Settings<'a> {
    fn of(listing: &'a Listing, symbol: &str) -> Option<Self> {
        let (code, lines) = (listing.lines_of(symbol)?, Vec::from_iter(listing.text().lines()));
        let next = (code.end..lines.len()).find(|&line| lines[line].contains("-- Begin function"));
        let tail = code.end..next.unwrap_or(lines.len());
        Some(Settings { lines, code, tail, edits: Edits::new() })
    }

    fn find(&self, mut within: Range<usize>, start: &str) -> Option<usize> {
        within.find(|&line| self.lines[line].trim_start().starts_with(start))
    }

    fn number(&self, line: usize) -> Option<(&'a str, i64)> {
        let (start, last) = self.lines[line].trim_end().rsplit_once([' ', '\t'])?;
        Some((start, parse_integer(last)?))
    }

    /// Changes a line's number, and gives how much it grew.
    fn change(&mut self, line: Option<usize>, change: impl Fn(i64) -> i64) -> Option<i64> {
        let (start, old) = self.number(line?)?;
        if change(old) != old {
            self.edits.insert(line?, format!("{start} {}\n", change(old)));
        }
        Some(change(old) - old)
    }

    fn change_named(&mut self, start: &str, change: impl Fn(i64) -> i64) -> Option<i64> {
        self.change(self.find(self.tail.clone(), start), change)
    }

    fn is_hsa(&self) -> bool {
        self.find(self.tail.clone(), ".amdhsa_kernel").is_some()
    }

    /// The line with a hardware register's value, unless a header within the code repeats it.
    fn register(&self, address: i64) -> Option<usize> {
        let is_key = |&line: &usize| {
            self.number(line).is_some_and(|(start, key)| start.trim() == ".long" && key == address)
        };
        let has_header = self.find(self.code.clone(), ".amd_kernel_code_t").is_some();
        Some((0..self.code.start).rev().find(is_key).filter(|_| !has_header)? + 1)
    }
}

/// The edits that give a kernel at least so many SGPRs and VGPRs. `None` if its descriptor is of
/// another kind.
pub fn register_edits(
    listing: &Listing,
    symbol: &str,
    target: &Target,
    counts: [u16; 2],
) -> Option<Edits> {
    let (mut settings, [scalars, vectors]) =
        (Settings::of(listing, symbol)?, counts.map(i64::from));
    let numbered = format!(".set {symbol}.numbered_sgpr,");
    let mut more_scalars = settings.change_named(&numbered, |old| old.max(scalars)).unwrap_or(0);
    if settings.is_hsa() {
        settings.change_named(".amdhsa_next_free_vgpr", |old| old.max(vectors))?;
        settings.change_named(".amdhsa_accum_offset", |old| old.max((vectors + 3) & !3));
        let grown = settings.change_named(".amdhsa_next_free_sgpr", |old| old.max(scalars))?;
        more_scalars = grown;
        let entry = metadata_entry(&settings.lines, symbol, settings.code.end)?;
        settings.change(settings.find(entry.clone(), ".vgpr_count:"), |old| old.max(vectors))?;
        settings.change(settings.find(entry, ".sgpr_count:"), |old| old + grown)?;
    } else {
        let unit = i64::from(target.vgpr_granule());
        let scalar_blocks =
            if target.allocates_sgprs() { (scalars + HIDDEN_SCALARS - 1) / 8 } else { 0 };
        settings.change(settings.register(REGISTER_BLOCKS), |old| {
            let fields =
                ((vectors - 1) / unit).max(old & 63) | scalar_blocks.max(old >> 6 & 15) << 6;
            old & !0x3ff | fields
        })?;
    }
    for start in [&format!(".set {symbol}.num_vgpr,"), "; NumVgprs:"] {
        settings.change_named(start, |old| old.max(vectors));
    }
    settings.change_named("; TotalNumSgprs:", |old| old + more_scalars);
    Some(settings.edits)
}

/// The edits that have the hardware set up no work-item id after this axis. `None` if that changes
/// nothing.
pub fn item_id_edits(listing: &Listing, symbol: &str, last_axis: i64) -> Option<Edits> {
    let mut settings = Settings::of(listing, symbol)?;
    let grown = if settings.is_hsa() {
        settings.change_named(".amdhsa_system_vgpr_workitem_id", |old| old.min(last_axis))?
    } else {
        let lowered = |old: i64| old & !(3 << 11) | (old >> 11 & 3).min(last_axis) << 11;
        settings.change(settings.register(ENABLED_INPUTS), lowered)?
    };
    settings.change_named("; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT:", |old| old.min(last_axis));
    (grown < 0).then_some(settings.edits)
}

/// The descriptor's fields that differ, each with its old and its new value.
pub fn changes(old: &Listing, new: &Listing, symbol: &str) -> Vec<(String, [i64; 2])> {
    let fields = |listing| {
        let Some(settings) = Settings::of(listing, symbol) else { return BTreeMap::new() };
        let named = settings.tail.clone().filter_map(|line| settings.number(line));
        let named =
            named.filter_map(|(name, value)| Some((name.trim().strip_prefix(".amdhsa_")?, value)));
        let registers =
            [("COMPUTE_PGM_RSRC1", REGISTER_BLOCKS), ("COMPUTE_PGM_RSRC2", ENABLED_INPUTS)];
        let registers = registers.into_iter().filter_map(|(name, address)| {
            Some((name, settings.number(settings.register(address)?)?.1))
        });
        named.chain(registers).collect()
    };
    let [old, new] = [old, new].map(fields);
    let names = BTreeSet::from_iter(old.keys().chain(new.keys()));
    let values = |name| [&old, &new].map(|it| it.get(name).copied().unwrap_or(0));
    names
        .into_iter()
        .map(|name| (name.to_string(), values(name)))
        .filter(|(_, [a, b])| a != b)
        .collect()
}

/// Whether a kernel is launched as in `old`, and as many of its waves fit.
pub fn is_as_modest(new: &Listing, old: &Listing, symbol: &str, target: &Target) -> bool {
    let [Ok(own), Ok(its)] = [new, old].map(|it| Descriptor::read(it, symbol, true, target)) else {
        return false;
    };
    let is_allowed = |(name, [old, new]): &(String, [i64; 2])| match &**name {
        "next_free_sgpr" => *new <= i64::from(target.free_sgprs()).max(*old),
        "next_free_vgpr" => *new <= same_occupancy(*old as u16, target).into(),
        "group_segment_fixed_size" => new < old,
        name => !name.contains("kernarg"),
    };
    own.vgprs <= its.vgprs.map(|count| same_occupancy(count, target))
        && own.private_size <= its.private_size
        && changes(old, new, symbol).iter().all(is_allowed)
}
