//! Which tries are made for a function, and how they share its time.

use crate::backend::{Backend, Notes, Plan, Reach, Sides};
use crate::pins::Pins;
use crate::{Options, Proof, attempts, replay};
use ldsmith_ir::model::Convention;
use ldsmith_ir::{Loops, Others};
use std::time::{Duration, Instant};

// Each is a share of the time that is then left.
/// A proof that takes longer is begun again, after a quick look for a fault in fixed launches.
const FIRST_TRY: f32 = 0.04;
const QUICK_LOOK: f32 = 0.05;
const INDUCTION: f32 = 0.7;
const GLANCE: f32 = 0.1;
const LONG_LOOK: f32 = 0.7;
/// Under a short time-out the first try still gets this, up to half of the time. To begin a quick proof again would double it.
const LEAST_FIRST_TRY: Duration = Duration::from_millis(400);

fn with_share(plan: Plan<'_>, share: f32) -> Plan<'_> {
    let now = Instant::now();
    Plan { deadline: now + plan.deadline.saturating_duration_since(now).mul_f32(share), ..plan }
}

fn is_undecided(proof: &Proof) -> bool {
    matches!(proof, Proof::Unknown { .. } | Proof::Unsupported { .. })
}

/// By induction where the function has loops. That cannot refute, so else they are unrolled.
pub fn decide<B: Backend>(
    backend: &B,
    options: &Options,
    trust_types: bool,
    deadline: Instant,
) -> Proof {
    let (Sides { module, function, .. }, notes) = (backend.sides(), &Notes::default());
    let plain = Plan { trust_types, deadline, ..Plan::plain(options, notes) };
    if !B::GENERALIZES {
        return attempts(backend, plain);
    }
    if !ldsmith_ir::has_loops(module, function) {
        return or_replayed(in_two_stages(backend, plain), backend, plain);
    }
    let general = Plan { others: Others::Writing, loops: Loops::Generalized, ..plain };
    let obstacle = match in_two_stages(backend, with_share(general, INDUCTION)) {
        decided @ (Proof::Proved { .. } | Proof::Miscompile { .. }) => return decided,
        Proof::Unknown { reason } | Proof::Unsupported { reason } => Some(reason),
        Proof::Vacuous { .. } => None,
    };
    let glance = Plan { reach: Reach::Glance, ..with_share(plain, GLANCE) };
    let mut proof = unrolled(backend, glance);
    if is_undecided(&proof) && (notes.has_longer_runs.get() || Instant::now() >= glance.deadline) {
        proof = fault_in_fixed_launch(backend, with_share(plain, LONG_LOOK))
            .unwrap_or_else(|| unrolled(backend, plain));
    }
    match (proof, obstacle) {
        (Proof::Unknown { reason }, Some(obstacle)) if reason != obstacle => {
            Proof::Unknown { reason: format!("{reason}; induction stopped here: {obstacle}") }
        }
        (proof, _) => proof,
    }
}

fn can_fix_launch(backend: &impl Backend, options: &Options) -> bool {
    let is_plain = !options.solver_only && options.emit_smt.is_none();
    is_plain && backend.sides().function.convention == Convention::Kernel
}

/// Wrong index arithmetic keeps a solver busy, and is plain to see once the indices are numbers.
fn in_two_stages(backend: &impl Backend, plan: Plan<'_>) -> Proof {
    let attempt = |plan: Plan<'_>| match attempts(backend, plan) {
        // An arbitrary round may be one that no run reaches.
        Proof::Miscompile { reason, .. } if plan.loops == Loops::Generalized => {
            Proof::Unknown { reason }
        }
        proof => proof,
    };
    if !can_fix_launch(backend, plan.options) {
        return attempt(plan);
    }
    let least = with_share(plan, 0.5).deadline.min(Instant::now() + LEAST_FIRST_TRY);
    let first = Plan { deadline: with_share(plan, FIRST_TRY).deadline.max(least), ..plan };
    match attempt(first) {
        proof if is_undecided(&proof) && Instant::now() >= first.deadline => {
            fault_in_fixed_launch(backend, with_share(plan, QUICK_LOOK))
                .unwrap_or_else(|| attempt(plan))
        }
        proof => proof,
    }
}

fn fault_in_fixed_launch(backend: &impl Backend, plan: Plan<'_>) -> Option<Proof> {
    let plan = Plan { others: Others::Idle, loops: Loops::Unrolled, ..plan };
    let may_go_on = || can_fix_launch(backend, plan.options) && Instant::now() < plan.deadline;
    let attempt = |pins| {
        unrolled(backend, Plan { reach: Reach::Pinned(pins), notes: &<_>::default(), ..plan })
    };
    let launches = Pins::ALL.into_iter().take_while(|_| may_go_on());
    launches.map(attempt).find(|proof| matches!(proof, Proof::Miscompile { .. }))
}

fn unrolled(backend: &impl Backend, plan: Plan<'_>) -> Proof {
    or_replayed(attempts(backend, plan), backend, plan)
}

fn or_replayed(proof: Proof, backend: &impl Backend, plan: Plan<'_>) -> Proof {
    is_undecided(&proof).then(|| replay::refutation(backend, plan)).flatten().unwrap_or(proof)
}
