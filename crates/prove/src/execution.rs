//! Runs both sides from the same inputs, and gathers the goals that do not concern values.

use crate::backend::{Attempt, Backend, Chosen, Ran, Returned, Sides};
use crate::exchange::Pairing;
use crate::goal::{Goal, Goals};
use crate::induction::{Invariants, Round, Rounds, Ties, facts_of};
use crate::launch::Launch;
use crate::memory::{MachineMemory, Made, has_mixed_loads, has_repeated_volatile};
use crate::oracle::Oracle;
use crate::ordering::{Anchors, Rules};
use crate::source::Source;
use crate::values::Results;
use crate::walk::Executed;
use crate::{Kind, Result, order};
use ldsmith_ir::model::Function;
use ldsmith_ir::{Behaviour, Choices, Loops, Others};
use ldsmith_machine::Outcome;
use ldsmith_machine::wave::{FOREIGN, Operation};
use ldsmith_term::{Tape, Term};
use std::time::Instant;

/// The IR's default behaviour and the machine's run.
pub struct Execution<'t> {
    pub launch: Launch<'t>,
    pub behaviour: Behaviour<'t>,
    pub has_choices: bool,
    /// Whether `!tbaa` separates any two accesses.
    pub uses_types: bool,
    pub made: Vec<Made<'t>>,
    pub others: Others,
    pub anchors: Option<Anchors<'t>>,
    /// The further proofs that the function needs, in which memory changes.
    pub further: Vec<Others>,
    pub ordered_stores: Vec<order::OrderedByte<'t>>,
    pub computed: Vec<Term<'t>>,
    pub executed: Vec<Executed<'t>>,
    pub outcome: Outcome<'t>,
    pub returned: Vec<Returned<'t>>,
    pub pairings: Vec<Pairing<'t>>,
    pub rounds: Vec<Round<'t>>,
    pub invariants: Invariants<'t>,
    pub loops: Loops,
    pub goals: Goals<'t>,
    /// Whether all defined runs stay within the loop bound. If not, nothing can be proved.
    pub complete: bool,
    /// The machine's runs that were cut off there, if there are any.
    pub cut: Option<Cut<'t>>,
}

pub struct Cut<'t> {
    /// The condition that a run is not among them. Most goals speak only of such runs.
    pub finished: Term<'t>,
    /// The goals that speak of all runs, however they go on.
    pub goals_before: Vec<Goal<'t>>,
}

/// A load from an address that the second lane supplies may read bytes that only it is entitled to.
fn on_own_address<'t>(goal: Goal<'t>, second_active: Term<'t>) -> Vec<Goal<'t>> {
    if goal.kind != Some(Kind::StrayAccess) || !Tape::new([goal.violated]).contains(second_active) {
        return vec![goal];
    }
    let what = "it could not be ruled out that a load from another lane's address is stray";
    only_refuted_if(goal, !second_active, what)
}

/// A wave may hang for another lane's sake, unless the IR is known to end in every lane.
fn for_own_sake<'t>(goal: Goal<'t>, is_sure: Term<'t>) -> Vec<Goal<'t>> {
    match goal.kind {
        Some(Kind::Termination) => {
            only_refuted_if(goal, is_sure, "it could not be ruled out that the wave never ends")
        }
        _ => vec![goal],
    }
}

fn only_refuted_if<'t>(goal: Goal<'t>, is_sure: Term<'t>, otherwise: &str) -> Vec<Goal<'t>> {
    let doubt = Goal::new(goal.violated & !is_sure, None, otherwise, goal.line);
    vec![Goal { violated: goal.violated & is_sure, ..goal }, doubt]
}

impl<'t> Execution<'t> {
    pub fn new<B: Backend>(
        backend: &B,
        attempt: Attempt<'_, 't>,
    ) -> Result<(Self, Oracle<'t>, B::Trace<'t>)> {
        let (cx, sides, mut goals) = (attempt.cx, backend.sides(), Goals::default());
        let (source, abi) = Source::new(backend, attempt)?;
        let Source {
            mut launch,
            mut oracle,
            mut behaviour,
            has_choices,
            uses_types,
            invariants,
            complete,
            ..
        } = source;
        let (loaded, layout) = backend.load(&mut launch, abi, &mut behaviour, &mut goals)?;
        let spare_lds = layout.spare_lds(sides.module, sides.record, &behaviour, &mut goals);
        let slots = layout.reserve(spare_lds, &mut launch, &mut oracle, &behaviour, complete)?;
        for the_loop in &behaviour.loops {
            oracle.favour(the_loop.repeats);
            oracle.favour(the_loop.entered & !the_loop.repeats);
        }
        let mut ties = Ties::default();
        // A run in which a loop's registers hold anything shows what to tie them to.
        let (ran, trace) = loop {
            let mut memory = MachineMemory::new(
                &behaviour,
                &launch,
                attempt.plan.others,
                layout.clone(),
                slots,
                &mut oracle,
            );
            (memory.rounds, memory.only_refutes) = (Rounds::new(&ties), attempt.only_refutes);
            let (ran, trace) = backend.run(&loaded, &behaviour, memory)?;
            if ran.rounds.is_empty()
                || !ties.extend(&ran.rounds, ran.effects(), &behaviour, &oracle)
            {
                break (ran, trace);
            }
        };
        let Ran {
            mut outcome,
            made,
            anchors,
            accessing,
            accessing_before_cut,
            promised,
            returned,
            pairings,
            rounds,
            computed,
            executed,
        } = ran;

        let cut =
            outcome.obligations_before_cut.map_or(&[][..], |count| &outcome.obligations[..count]);
        let mut goals_before: Vec<_> = cut.iter().cloned().map(Goal::from).collect();
        goals_before.retain(|goal| goal.kind.is_some_and(|kind| kind != Kind::Termination));
        goals_before
            .extend_from_slice(&accessing.before_values[..accessing_before_cut.unwrap_or(0)]);

        let second_active = outcome.second_active.unwrap_or(cx.bit(false));
        // A refutation takes the judged lane for the IR's first, and the machine may have read the other.
        if behaviour.exchanges.iter().any(|it| it.operation == Operation::FirstLane)
            && !second_active.is_ones()
        {
            outcome.disputes.push((second_active, FOREIGN.name));
        }
        let obligations = outcome.obligations.drain(..).map(Goal::from);
        let (rules, doubts): (Vec<_>, Vec<_>) = obligations
            .flat_map(|goal| for_own_sake(goal, cx.bit(complete) & !second_active))
            .partition(|goal| goal.kind.is_some());
        goals.before_values.extend(rules.into_iter().chain(accessing.before_values));
        let (missed, ordered_stores) = order::volatile_goals(&behaviour, &made, &mut oracle);
        let later = &mut goals.after_values;
        later.extend(
            accessing.after_values.into_iter().flat_map(|it| on_own_address(it, second_active)),
        );
        later.extend(doubts.into_iter().chain(missed));
        // A group that fits one wave needs no barriers.
        if launch.ids.most > launch.ids.wave_size {
            later.push(order::barrier_goal(cx, &behaviour.events, &outcome.events));
        }
        later.extend(slots.into_iter().flat_map(|slots| slots.goals(&made, oracle.assumptions())));
        let returns = !behaviour.repeats_from(0, cx);
        later.extend(promised.into_iter().map(|it| Goal { violated: returns & it.violated, ..it }));
        let mut further =
            Vec::from_iter(has_repeated_volatile(&behaviour).then_some(Others::ChangingVolatile));
        if attempt.plan.others == Others::ChangingVolatile && has_mixed_loads(&behaviour) {
            behaviour
                .inexact
                .push((cx.bit(true), "which loads of some bytes are the volatile ones"));
        }
        if let Some(anchors) = &anchors {
            let rules = Rules::new(&behaviour, &made, anchors, sides.lines);
            further.extend(rules.depends_on_others().then_some(Others::Writing));
            let doubt = (attempt.plan.others == Others::Writing).then(|| rules.doubt()).flatten();
            later.extend(rules.goals());
            behaviour.inexact.extend(doubt.map(|cause| (cx.bit(true), cause)));
        }

        let [wave, lane] =
            [0, 1].map(|side| cx.any(outcome.unfinished.iter().map(|pair| pair[side])));
        let execution = Execution {
            complete: complete && oracle.never(lane),
            cut: (!wave.is_zero()).then_some(Cut { finished: !wave, goals_before }),
            launch,
            behaviour,
            has_choices,
            uses_types,
            made,
            others: attempt.plan.others,
            loops: attempt.plan.loops,
            anchors,
            further,
            ordered_stores,
            computed,
            executed,
            outcome,
            returned,
            pairings,
            rounds,
            invariants,
            goals,
        };
        Ok((execution, oracle, trace))
    }

    pub fn results<'a>(&'a self, function: &'a Function, deadline: Instant) -> Results<'a, 't> {
        let (inputs, outcome) = (&self.launch.inputs, &self.outcome);
        let is_renewed = self.others == Others::Writing || self.loops == Loops::Generalized;
        Results {
            cx: self.launch.cx,
            function,
            initial: &inputs.memory,
            trust_types: inputs.trust_types,
            made: &self.made,
            anchors: self.anchors.as_ref().filter(|_| is_renewed),
            returned: &self.returned,
            pairings: &self.pairings,
            rounds: &self.rounds,
            ordered_stores: &self.ordered_stores,
            exports: &outcome.exports,
            return_line: outcome.return_line,
            second_active: outcome.second_active.unwrap_or(self.launch.cx.bit(true)),
            deadline,
        }
    }

    pub fn run_ir(&self, sides: Sides<'_>, choices: &mut Choices<'_, 't>) -> Result<Behaviour<'t>> {
        let (setting, inputs) = ((self.others, self.loops), &self.launch.inputs);
        Ok(ldsmith_ir::run_among(setting, sides.module, sides.function, inputs, choices)?)
    }

    /// The behaviour that fuses and flushes where the machine code does, if the IR has a choice.
    pub fn following_machine(&self, sides: Sides<'_>) -> Result<Option<(Chosen, Behaviour<'t>)>> {
        if !self.has_choices {
            return Ok(None);
        }
        let tape = Tape::new(self.computed.iter().copied());
        let mut choices = Choices { guide: Some(&tape), ..Choices::default() };
        let behaviour = self.run_ir(sides, &mut choices)?;
        Ok(Some((choices.fixed, behaviour)))
    }

    /// Whether what was assumed of the loops, or taken for the ballots, is not this behaviour's too.
    pub fn has_other_facts(&self, behaviour: &Behaviour<'t>) -> bool {
        let ballots = |of: &Behaviour<'t>| {
            Vec::from_iter(
                of.exchanges
                    .iter()
                    .filter(|it| it.operation == Operation::Ballot)
                    .map(|it| it.guard),
            )
        };
        ballots(behaviour) != ballots(&self.behaviour)
            || self.loops == Loops::Generalized
                && facts_of(behaviour, &self.invariants)
                    != facts_of(&self.behaviour, &self.invariants)
    }
}
