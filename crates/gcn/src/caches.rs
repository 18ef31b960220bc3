//! Each generation's caches: which an access gets past, and which an instruction maintains.

use crate::memory::{Action, Atomic, MemoryOp};
use crate::opcode::{Decoded, Opcode};
use crate::syntax::{Instruction, Operand, Value};
use crate::wait::{self, Counter};
use crate::{Feature, Result, Target, unsupported};
use ldsmith_machine::event::Barrier;
use ldsmith_machine::traffic::{Caches, GroupOrder, Hierarchy, Queue, Sent};
use ldsmith_target::{CacheLevels, Counters};
use ldsmith_term::space::Space;

const BELOW_L2: Caches = Caches::UNIT.with(Caches::ARRAY);
const WITHIN_AGENT: Caches = BELOW_L2.with(Caches::CHIPLET);

/// The id of the work-group's own barrier.
const GROUP_BARRIER: u16 = u16::MAX;

fn queue(counter: Counter, in_order: bool, target: &Target) -> Queue {
    Queue { counter: counter as usize, name: counter.describe(target).0, in_order }
}

fn store_counter(target: &Target) -> Counter {
    if target.counters() == Counters::Three { Counter::Load } else { Counter::Store }
}

pub fn hierarchy(target: &Target, has_caller: bool) -> Hierarchy {
    use CacheLevels::*;
    let (within_agent, beyond) = match target.cache_levels() {
        Unit => (Caches::UNIT, Caches::NONE),
        Device => (Caches::UNIT, Caches::DEVICE),
        Chiplets => (Caches::UNIT | Caches::CHIPLET, Caches::DEVICE),
        ArrayByDlc | ArrayByGlc => (BELOW_L2, Caches::NONE),
        Scoped => (BELOW_L2, Caches::DEVICE),
    };
    let group_order = match target.has_workgroup_processors() {
        true if target.has(Feature::CuMode) => GroupOrder::KeptForAcquires,
        false if !target.has(Feature::SplitGroups) => GroupOrder::Kept,
        _ => GroupOrder::NotKept,
    };
    let callers = [
        (Space::Global, Counter::Load),
        (Space::Global, store_counter(target)),
        (Space::Local, Counter::Local),
    ];
    let callers = callers.map(|(space, counter)| (space, queue(counter, false, target)));
    Hierarchy {
        within_group: if group_order == GroupOrder::NotKept { Caches::UNIT } else { Caches::NONE },
        within_agent,
        within_system: within_agent | beyond,
        written_back: Caches::CHIPLET | Caches::DEVICE,
        unmarked: if target.cache_levels() == Device { Caches::DEVICE } else { Caches::NONE },
        group_order,
        has_wide_flat: target.has_wide_flat_scratch(),
        has_lds: !target.has(Feature::SplitGroups),
        policy_bits: match target.cache_levels() {
            Unit => 0b11,
            Device | Chiplets => 0b1_0011,
            ArrayByDlc | ArrayByGlc => 0b111,
            Scoped => 0b1_1111,
        },
        nontemporal_bit: if target.cache_levels() == Scoped { 1 } else { 2 },
        has_exact_accesses: true,
        caller: if has_caller { callers.into() } else { Vec::new() },
    }
}

/// The levels below the scope that `sc0` and `sc1`, or `scope`, name.
fn named_scope(instruction: &Instruction) -> Caches {
    // Where an instruction has no operands, its first modifier is read as one.
    let has = |word| {
        instruction.has(word) || instruction.operands.first().and_then(Operand::word) == Some(word)
    };
    match () {
        _ if has("scope:SCOPE_SYS") || has("sc1") && has("sc0") => Caches::ALL,
        _ if has("scope:SCOPE_DEV") || has("sc1") => WITHIN_AGENT,
        _ if has("scope:SCOPE_SE") || has("sc0") => Caches::UNIT,
        _ => Caches::NONE,
    }
}

fn passed(op: &MemoryOp, instruction: &Instruction, target: &Target) -> Caches {
    use CacheLevels::*;
    let with = |bit: &str, caches| if instruction.has(bit) { caches } else { Caches::NONE };
    match (target.cache_levels(), op.action) {
        _ if op.is_scalar() => Caches::NONE,
        // There `sc0` asks for the old value.
        (Chiplets, Action::Atomic(_)) => WITHIN_AGENT | with("sc1", Caches::DEVICE),
        (Chiplets, Action::Store) => Caches::UNIT | named_scope(instruction),
        (Chiplets | Scoped, _) => named_scope(instruction),
        (_, Action::Store | Action::Atomic(_)) => BELOW_L2,
        (ArrayByDlc, Action::Load) => with("glc", Caches::UNIT) | with("dlc", Caches::ARRAY),
        (Unit | Device | ArrayByGlc, Action::Load) => with("glc", BELOW_L2),
    }
}

/// The cache bits, as a buffer intrinsic's last operand has them.
fn policy(instruction: &Instruction) -> u32 {
    let bits = instruction.modifiers.iter().map(|modifier| match modifier.as_str() {
        "glc" | "sc0" => 1,
        "slc" | "nt" => 2,
        "dlc" => 4,
        "scope:SCOPE_SE" => 8,
        "scc" | "sc1" | "scope:SCOPE_DEV" => 16,
        "scope:SCOPE_SYS" => 24,
        "th:TH_ATOMIC_RETURN" => 1,
        "th:TH_ATOMIC_NT" => 2,
        "th:TH_ATOMIC_NT_RETURN" => 3,
        "th:TH_ATOMIC_CASCADE_RT" => 4,
        "th:TH_ATOMIC_CASCADE_NT" => 6,
        other => match other.strip_prefix("th:TH_LOAD_").or(other.strip_prefix("th:TH_STORE_")) {
            Some("NT") => 1,
            Some("HT") => 2,
            Some("LU" | "WB" | "RT_WB" | "BYPASS") => 3,
            Some("NT_RT") => 4,
            Some("RT_NT") => 5,
            Some("NT_HT") => 6,
            Some("NT_WB") => 7,
            _ => 0,
        },
    });
    bits.fold(0, |all, bits| all | bits)
}

/// `reaches_local` says whether a flat address may be in LDS.
pub(crate) fn access(
    decoded: &Decoded,
    instruction: &Instruction,
    reaches_local: bool,
    target: &Target,
) -> Option<Sent> {
    let Opcode::Memory(op) = &decoded.opcode else { return None };
    let events = wait::events(decoded, reaches_local, target);
    let first = |wanted: fn(Counter) -> bool| {
        let found = events.iter().find(|(counter, _)| wanted(*counter));
        found.map(|&(counter, in_order)| queue(counter, in_order, target))
    };
    Some(Sent::Access {
        global: first(|counter| counter != Counter::Local),
        local: first(if op.loads_into_lds() {
            |_| true
        } else {
            |counter| counter == Counter::Local
        }),
        passes: passed(op, instruction, target),
        policy: policy(instruction),
        is_compare_swap: op.action == Action::Atomic(Atomic::CompareSwap),
    })
}

/// What a barrier or an instruction that maintains a cache sends.
pub(crate) fn synchronization(instruction: &Instruction, target: &Target) -> Result<Vec<Sent>> {
    let invalidate = |caches| Sent::Invalidate(caches, None);
    let write_back = |caches| Sent::WriteBack(caches, queue(store_counter(target), false, target));
    let scope = named_scope(instruction);
    let is_groups = |id: &Value| matches!(id, &Value::Integer(id) if id as u16 == GROUP_BARRIER);
    Ok(vec![match instruction.mnemonic.as_str() {
        "s_barrier" => Sent::Barrier(Barrier::Whole),
        "s_barrier_signal" | "s_barrier_wait"
            if !instruction.operands.iter().all(|id| is_groups(&id.value)) =>
        {
            return unsupported("a barrier other than the work-group's");
        }
        "s_barrier_signal" => Sent::Barrier(Barrier::Signal),
        "s_barrier_wait" => Sent::Barrier(Barrier::Wait),
        "buffer_wbinvl1" | "buffer_wbinvl1_vol" | "buffer_gl0_inv" => invalidate(Caches::UNIT),
        "buffer_gl1_inv" => invalidate(Caches::ARRAY),
        "buffer_invl2" => invalidate(Caches::DEVICE),
        "buffer_inv" => invalidate(scope),
        "global_inv" => Sent::Invalidate(scope, Some(queue(Counter::Load, true, target))),
        "buffer_wbl2" if target.cache_levels() == CacheLevels::Device => write_back(Caches::DEVICE),
        "buffer_wbl2" | "global_wb" => write_back(scope),
        "global_wbinv" => return Ok(vec![write_back(scope), invalidate(scope)]),
        "s_dcache_inv" => Sent::InvalidateScalarCache,
        _ => return Ok(Vec::new()),
    }])
}
