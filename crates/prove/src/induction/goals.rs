//! Both sides enter and repeat each loop alike, and the ties hold.

use super::Round;
use crate::goal::{Goal, Subject};
use crate::oracle::Oracle;
use crate::values::differ;
use ldsmith_ir::{Behaviour, Loop};
use ldsmith_term::{Substitution, Term};

pub fn goals<'t>(
    rounds: &[Round<'t>],
    behaviour: &Behaviour<'t>,
    oracle: &mut Oracle<'t>,
) -> Vec<Goal<'t>> {
    let mut goals = Vec::new();
    for (number, wanted) in behaviour.loops.iter().enumerate() {
        match rounds.iter().find(|round| round.number == number) {
            Some(round) => goals.extend(round_goals(round, wanted, oracle)),
            None => goals.push(Goal::new(
                wanted.entered,
                None,
                "a loop of the IR has none in the code",
                None,
            )),
        }
    }
    goals.retain(|goal| !goal.violated.is_zero());
    goals
}

fn round_goals<'t>(round: &Round<'t>, wanted: &Loop<'t>, oracle: &mut Oracle<'t>) -> Vec<Goal<'t>> {
    let goal = |violated, what: &str| Goal {
        subject: Subject::Shared,
        ..Goal::new(
            violated,
            None,
            format!("the loop on line {} {what}", round.line + 1),
            round.line,
        )
    };
    let mut goals = vec![
        goal(round.entered ^ wanted.entered, "may be entered otherwise than in the IR"),
        goal(round.repeats ^ wanted.repeats, "may go round otherwise than in the IR"),
    ];
    let (mut at_first, mut at_next) = (wanted.at_first(), wanted.at_next());
    for (place, carried) in round.carried.iter().enumerate() {
        let Some(tie) = carried.tie else { continue };
        let (first, next) = match tie.is_high {
            true => (
                round.carried[place - 1].first.join(carried.first),
                round.carried[place - 1].next.join(carried.next),
            ),
            false => (carried.first, carried.next),
        };
        // What holds of an arbitrary round holds of the first and of the next.
        let poison =
            tie.motion.map(|it| it.poison).filter(|&it| oracle.always(wanted.entered, !it));
        let mut fails = |guard: Term<'t>, at: &mut Substitution<'t>, found: Term<'t>| {
            let is_defined = poison.map_or(guard, |it| guard & !at.apply(it));
            let [bits, free, found] = [at.apply(tie.whole.bits), at.apply(tie.whole.free), found]
                .map(|it| oracle.under(guard, it));
            is_defined & differ(bits, found, free)
        };
        let enters = fails(wanted.entered, &mut at_first, first);
        let steps = tie
            .motion
            .map_or(first.cx().bit(false), |it| it.premise & next.equals(tie.whole.bits + it.step));
        let repeats = fails(wanted.repeats, &mut at_next, next) & !steps;
        goals.push(goal(enters, "may start with another value than the IR's"));
        goals.push(goal(repeats, "may carry another value round than the IR's"));
    }
    goals
}
