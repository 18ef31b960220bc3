//! Settles the goals: samples first, then Z3, trying the IR's other behaviours before refuting.

use crate::backend::{Chosen, Notes, Plan, Reach, Sides};
use crate::counterexample::{Replay, shrink};
use crate::exchange;
use crate::execution::Execution;
use crate::goal::{Goal, Subject};

use crate::oracle::Oracle;
use crate::source::loop_reason;
use crate::sweep::Sweeper;
use crate::values::Results;
use crate::{Options, Proof, Result, Stopped, assumed, unknown};
use ldsmith_ir::{APPROXIMATED, AccessKind, Behaviour, Choices, FAST_MATH, Loops, Others, Site};

use ldsmith_term::{Answer, Leaf, Model, Op, Substitution, Tape, Term};

use std::time::{Duration, Instant};

/// How many of the IR's behaviours one proof may try.
const MOST_BEHAVIOURS: usize = 48;

/// The most time for the solver on a function that cannot be proved.
const SHORT_SEARCH: Duration = Duration::from_secs(2);

/// How many of the last stores the samples are made to reach, before the solver is asked.
const FAVOURED_STORES: usize = 2;
/// Where nothing can be refuted, the solver is not asked to pick among more than these.
const MANY_CHOICES: usize = 100;
/// The search among the IR's choices evaluates all terms once for each. It is not begun above this.
const MOST_SEARCH_STEPS: usize = 20_000_000;
/// How many conditions go into one query.
const BATCH: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Effort {
    Samples,
    Solver,
}

/// What a search for a defined run comes to.
enum Search {
    Found(Model),
    /// The solver has shown that there is none. Nothing else counts towards a proof.
    RuledOut,
    /// No sample is one, which shows nothing.
    NotSampled,
    /// The solver gave up, for this reason.
    GaveUp(String),
}

/// Whether goals are known to hold in every defined run.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
#[must_use]
enum Standing {
    Open,
    Shown,
}

/// The IR with all its choices left open.
struct Open<'t> {
    choices: Vec<(Site, Term<'t>)>,
    /// The ways in which the machine's results can differ from it.
    mismatches: Vec<Term<'t>>,
    /// That it is undefined, or accesses other bytes than the default behaviour.
    strays: Term<'t>,
}

struct Decision<'a, 't> {
    problem: Sides<'a>,
    options: &'a Options,
    notes: &'a Notes,
    execution: &'a Execution<'t>,
    oracle: Oracle<'t>,
    results: Results<'a, 't>,
    /// Conditions under which a violation proves nothing, with their causes.
    doubts: Vec<(Term<'t>, &'static str)>,
    /// The variable for the lane's number, if the IR reads that.
    lane: Option<Term<'t>>,
    /// That none of them holds.
    sure: Term<'t>,
    /// The choices of the behaviour that is tried now, and that behaviour unless it is the default.
    fixed: Chosen,
    current: Option<Behaviour<'t>>,
    /// The condition that the machine differs from every behaviour that was tried before.
    unexplained: Term<'t>,
    open: Option<Open<'t>>,
    /// Drops the guards that only say that a loop has ended.
    after_loops: Option<Substitution<'t>>,
    sweeper: Sweeper<'t>,
    /// Why a goal could not be settled.
    unsettled: Option<String>,
}

/// Starts from the `first` behaviour, or else from the default one.
pub fn decide<'t>(
    problem: Sides<'_>,
    execution: Execution<'t>,
    first: Option<(Chosen, Behaviour<'t>)>,
    oracle: Oracle<'t>,
    Plan { options, notes, reach, deadline, .. }: Plan<'_>,
) -> Result<Proof> {
    let (cx, results) = (execution.launch.cx, execution.results(problem.function, deadline));
    let mut doubts = [&execution.behaviour.inexact[..], &execution.outcome.disputes].concat();
    let ids = &execution.launch.ids;
    let lane = Some(ids.lane_numbers[0]).filter(|it| {
        it.name().is_some() && ldsmith_ir::reads_lane_number(problem.module, problem.function)
    });
    doubts.extend(
        lane.map(|it| (it.differs(ids.true_lane()), "a lane that the work-item cannot have")),
    );
    let sure = !cx.any(doubts.iter().map(|(condition, _)| *condition));
    let (fixed, current) = first.unzip();
    let mut decision = Decision {
        problem,
        options,
        notes,
        execution: &execution,
        oracle,
        results,
        doubts,
        lane,
        fixed: fixed.unwrap_or_default(),
        current,
        unexplained: cx.bit(true),
        sure,
        open: None,
        after_loops: None,
        sweeper: Sweeper::default(),
        unsettled: None,
    };

    decision.leave_out_unfinished_runs()?;
    if let Reach::Pinned(_) = reach
        && execution.has_choices
    {
        return unknown("so many choices are left to the replay");
    }
    if !options.solver_only {
        // Samples can only refute.
        let _ = decision.settle(Effort::Samples)?;
    }
    if let Reach::Pinned(_) = reach {
        return unknown("one launch shows no fault");
    }
    if !execution.complete {
        notes.has_longer_runs.set(true);
        return if reach == Reach::Glance {
            unknown(loop_reason())
        } else {
            decision.search_short_runs()
        };
    }
    match (decision.settle(Effort::Solver)?, decision.unsettled) {
        (Standing::Shown, None) => Ok(Proof::Proved { note: assumed::note(&execution) }),
        (_, reason) => unknown(reason.unwrap_or_else(|| "a goal was left open".into())),
    }
}

impl<'t> Decision<'_, 't> {
    /// Where no proof is possible, the solver gets a share of the time to refute the runs that were followed.
    fn search_short_runs(&mut self) -> Result<Proof> {
        let share = SHORT_SEARCH.min(self.options.timeout / 5);
        let deadline = self.results.deadline.min(Instant::now() + share);
        (self.results.deadline, self.oracle.solver.deadline) = (deadline, deadline);
        let rounds = self.execution.launch.inputs.loop_bound;
        match self.settle(Effort::Solver) {
            Err(refuted @ Stopped(Proof::Miscompile { .. })) => Err(refuted),
            Ok(Standing::Shown) if self.unsettled.is_none() => {
                unknown(format!("{}, and those of up to {rounds} rounds have none", loop_reason()))
            }
            _ => unknown(loop_reason()),
        }
    }

    /// Whether the runs include some that no input leads to.
    fn is_general(&self) -> bool {
        self.execution.loops == Loops::Generalized
    }

    fn behaviour(&self) -> &Behaviour<'t> {
        self.current.as_ref().unwrap_or(&self.execution.behaviour)
    }

    fn run(&self, choices: &mut Choices<'_, 't>) -> Result<Behaviour<'t>> {
        self.execution.run_ir(self.problem, choices)
    }

    /// Where no run passes the loop bound this assumes nothing. Otherwise no proof is possible, and
    /// what the longer runs did until they were cut off is judged first.
    fn leave_out_unfinished_runs(&mut self) -> Result<()> {
        let Some(cut) = &self.execution.cut else { return Ok(()) };
        if !self.execution.complete {
            let _ = self.settle_rules(&cut.goals_before, Effort::Samples)?;
        }
        self.oracle.assume([cut.finished]);
        match self.oracle.find_witness() {
            Answer::Satisfied(_) => {}
            Answer::Unsatisfiable => return unknown(loop_reason()),
            Answer::Unknown(reason) => return unknown(reason),
        }
        if self.execution.complete {
            let last = self.execution.made.last().map(|made| made.request.guard);
            let sure =
                last.filter(|&guard| !guard.is_ones() && self.oracle.never(cut.finished & !guard));
            self.after_loops = sure.map(|guard| Substitution::new([(guard, guard.like(1))]));
        }
        Ok(())
    }

    fn settle(&mut self, effort: Effort) -> Result<Standing> {
        let goals = &self.execution.goals;
        let before = self.settle_rules(&goals.before_values, effort)?;
        let values = self.settle_values(effort)?;
        Ok(before.min(values).min(self.settle_rules(&goals.after_values, effort)?))
    }

    /// How goals stand after a search for their violation. An error is such a violation.
    fn standing(&mut self, search: Search) -> std::result::Result<Standing, Model> {
        match search {
            Search::Found(model) => return Err(model),
            Search::RuledOut => return Ok(Standing::Shown),
            Search::NotSampled => {}
            Search::GaveUp(reason) => drop(self.unsettled.get_or_insert(reason)),
        }
        Ok(Standing::Open)
    }

    /// A defined run in which `premise` and one of the conditions hold.
    fn find(&mut self, premise: Term<'t>, conditions: &[Term<'t>], effort: Effort) -> Search {
        let cx = self.results.cx;
        let mut open: Vec<_> =
            conditions.iter().copied().filter(|condition| !condition.is_zero()).collect();
        open.sort_by_key(|condition| condition.id());
        open.dedup();
        if effort == Effort::Samples {
            let condition = premise & cx.any(open);
            return self
                .oracle
                .test(condition)
                .or_else(|| self.oracle.test_hard(condition))
                .map_or(Search::NotSampled, Search::Found);
        }
        if !open.is_empty() && !self.options.solver_only {
            let stores = self
                .execution
                .behaviour
                .accesses
                .iter()
                .rev()
                .filter(|it| it.kind != AccessKind::Load);
            stores.take(FAVOURED_STORES).for_each(|store| self.oracle.favour(store.guard));
        }
        // An earlier answer of the solver may serve again.
        if !self.options.solver_only
            && let Some(model) = self.oracle.test_answers(premise & cx.any(open.iter().copied()))
        {
            return Search::Found(model);
        }
        open.retain(|&condition| {
            self.options.solver_only || !self.oracle.is_assumed(cx.bit(true), !condition)
        });
        if let Some(substitution) = &mut self.after_loops {
            open =
                open.iter().map(|&it| substitution.apply(it)).filter(|it| !it.is_zero()).collect();
        }
        if !self.options.solver_only {
            self.sweeper.apply(&mut open, &mut self.oracle);
            open.retain(|it| !it.is_zero());
        }
        open.extend((self.options.solver_only && open.is_empty()).then_some(cx.bit(false)));
        // Questions about rounding take far longer together than one by one.
        let rounding =
            Tape::new(open.iter().copied()).depending_on(|node| matches!(node.op(), Op::Float(_)));
        let (hard, easy): (Vec<_>, Vec<_>) = open.into_iter().partition(|it| rounding.contains(it));
        // So do those about what others may have written.
        let size = if self.execution.others == Others::Writing { 1 } else { BATCH };
        for batch in easy.chunks(size).chain(hard.chunks(1)) {
            let any = cx.any(batch.iter().copied());
            // The premise is seldom needed, and it slows Z3 down.
            let answer = match self.oracle.solve(any, self.results.deadline) {
                Answer::Satisfied(model) if !Tape::new([premise]).run(&model).holds(premise) => {
                    self.oracle.solve(premise & any, self.results.deadline)
                }
                answer => answer,
            };
            match answer {
                Answer::Unsatisfiable => {}
                Answer::Satisfied(model) => return Search::Found(model),
                Answer::Unknown(reason) => return Search::GaveUp(reason),
            }
        }
        Search::RuledOut
    }

    /// How the goals stand. An error is a small input that violates one, with the first such goal.
    fn violation<'g>(
        &mut self,
        premise: Term<'t>,
        goals: &[&'g Goal<'t>],
        effort: Effort,
    ) -> std::result::Result<Standing, (&'g Goal<'t>, Model)> {
        let conditions: Vec<_> = goals.iter().map(|goal| goal.violated).collect();
        let search = self.find(premise, &conditions, effort);
        let model = match self.standing(search) {
            Ok(standing) => return Ok(standing),
            Err(model) => model,
        };
        let model = self
            .in_true_lane(&model, premise & premise.cx().any(conditions.iter().copied()))
            .unwrap_or(model);
        let tape = Tape::new(conditions.into_iter().chain([self.sure]));
        let values = tape.run(&model);
        let Some(goal) = goals.iter().find(|goal| values.holds(goal.violated)) else {
            return Ok(Standing::Open);
        };
        if self.is_general() {
            return Err((goal, model));
        }
        let sure = if values.holds(self.sure) { self.sure } else { premise };
        let conditions = [self.oracle.assumptions(), &[premise, sure, goal.violated]].concat();
        Err((goal, shrink(&model, &self.oracle.plain, &conditions)))
    }

    /// The same input in the lane that goes with its ids, if the condition holds there too.
    fn in_true_lane(&self, model: &Model, condition: Term<'t>) -> Option<Model> {
        let (leaf, lane) = (Leaf::of(self.lane?, || 0)?, self.execution.launch.ids.true_lane());
        let mut moved = model.clone();
        moved.insert(leaf, Tape::new([lane]).run(model).get(lane));
        let all = condition & condition.cx().all(self.oracle.assumptions().iter().copied());
        Tape::new([all]).run(&moved).holds(all).then_some(moved)
    }

    /// Ends with the refutation, if the violation is beyond doubt. Otherwise no proof is possible
    /// either, and the search goes on without the goal, or without the doubtful inputs.
    fn refute(
        &mut self,
        goal: &Goal<'t>,
        model: &Model,
        goals: &mut Vec<&Goal<'t>>,
        premise: &mut Term<'t>,
    ) -> Result<()> {
        if self.is_general() {
            return unknown(&goal.what);
        }
        self.notes.suspects.borrow_mut().push(model.clone());
        let tape = Tape::new(self.doubts.iter().map(|(condition, _)| *condition));
        let values = tape.run(model);
        let involved = [self.oracle.assumptions(), &[goal.violated]].concat();
        if let Some(name) = involved.into_iter().find_map(Term::approximation) {
            let why = if name.starts_with("v_") { ", which is approximate" } else { "" };
            return unknown(format!("the answer depends on {name}{why}"));
        }
        if goal.kind.is_some() && !self.are_pairings_right() {
            return unknown(exchange::MISMATCH);
        }
        let applies =
            |cause| ![FAST_MATH, APPROXIMATED].contains(cause) || goal.may_concern_floats();
        let doubt = self
            .doubts
            .iter()
            .find(|(condition, cause)| values.holds(*condition) && applies(cause));
        let reason = match (goal.kind, doubt) {
            (None, _) => {
                goals.retain(|other| other.kind.is_some());
                goal.what.clone()
            }
            (_, Some((_, cause))) => {
                *premise = *premise & self.sure;
                format!("the answer depends on {cause}")
            }
            (Some(kind), None) => {
                let replay = Replay {
                    launch: &self.execution.launch,
                    behaviour: self.behaviour(),
                    made: &self.execution.made,
                    executed: &self.execution.executed,
                    sides: self.problem,
                };
                return Err(Stopped(Proof::Miscompile {
                    kind,
                    reason: goal.what.clone(),
                    counterexample: Box::new(replay.show(goal, model)),
                }));
            }
        };
        self.unsettled.get_or_insert(reason);
        self.oracle.solver.deadline =
            self.oracle.solver.deadline.min(Instant::now() + self.options.timeout / 20);
        Ok(())
    }

    /// Under a wrong pairing the machine's terms are not what it computes, in any lane.
    fn are_pairings_right(&mut self) -> bool {
        let behaviour = self.current.as_ref().unwrap_or(&self.execution.behaviour);
        let goals = exchange::goals(&self.execution.pairings, behaviour, &mut self.oracle);
        goals.iter().all(|goal| self.oracle.never(goal.violated))
    }

    fn settle_rules(&mut self, goals: &[Goal<'t>], effort: Effort) -> Result<Standing> {
        let (mut goals, mut premise) =
            (goals.iter().collect::<Vec<_>>(), self.results.cx.bit(true));
        let mut best = Standing::Shown;
        loop {
            let (goal, model) = match self.violation(premise, &goals, effort) {
                Ok(standing) => return Ok(standing.min(best)),
                Err(violation) => violation,
            };
            if !self.choices_keep_accesses(&model)? {
                return Ok(Standing::Open);
            }
            self.refute(goal, &model, &mut goals, &mut premise)?;
            best = Standing::Open;
        }
    }

    fn settle_values(&mut self, effort: Effort) -> Result<Standing> {
        let (cx, mut best) = (self.results.cx, Standing::Shown);
        for _ in 0..MOST_BEHAVIOURS {
            let behaviour = self.current.as_ref().unwrap_or(&self.execution.behaviour);
            if self.execution.has_other_facts(behaviour) {
                return unknown(
                    "a loop or a ballot depends on which result a float operation gives",
                );
            }
            let pairwise = if self.options.solver_only {
                None
            } else {
                self.results.pairwise(behaviour, &mut self.oracle)
            };
            let search =
                pairwise.map(|conditions| self.find(self.unexplained, &conditions, effort));
            if let Some(Ok(standing)) = search.map(|search| self.standing(search)) {
                return Ok(standing.min(best));
            }
            let exact = self.results.exact(
                self.current.as_ref().unwrap_or(&self.execution.behaviour),
                &mut self.oracle,
            )?;
            let mut goals: Vec<_> = exact.iter().collect();
            self.fixed = loop {
                let (goal, model) = match self.violation(self.unexplained, &goals, effort) {
                    Ok(standing) => return Ok(standing.min(best)),
                    Err(violation) => violation,
                };
                if !self.choices_keep_accesses(&model)? {
                    return Ok(Standing::Open);
                }
                let is_value = goal.kind.is_some() || matches!(goal.subject, Subject::Shared);
                if is_value && let Some(fixed) = self.explain(&model)? {
                    break fixed;
                }
                let mut premise = self.unexplained;
                self.refute(goal, &model, &mut goals, &mut premise)?;
                (self.unexplained, best) = (premise, Standing::Open);
            };
            // All rounds must agree on the choices before their loop, so there one behaviour has to do.
            if !self.is_general() {
                self.unexplained =
                    self.unexplained & cx.any(exact.iter().map(|goal| goal.violated));
            }
            self.current =
                Some(self.run(&mut Choices { fixed: self.fixed.clone(), ..Choices::default() })?);
        }
        unknown(format!("the IR allows more results than the {MOST_BEHAVIOURS} that are tried"))
    }

    fn open(&mut self) -> Result<&Open<'t>> {
        let open = match self.open.take() {
            Some(open) => open,
            None => {
                let (cx, default) = (self.results.cx, &self.execution.behaviour);
                let mut choices = Choices { open: true, ..Choices::default() };
                let behaviour = self.run(&mut choices)?;
                let mismatches = self
                    .results
                    .exact(&behaviour, &mut self.oracle)?
                    .into_iter()
                    .map(|goal| goal.violated)
                    .collect();
                let strays = behaviour.strays_from(default, cx);
                Open { choices: choices.met, mismatches, strays }
            }
        };
        Ok(self.open.insert(open))
    }

    /// The terms with the model's values for all inputs but the choices.
    fn on_input(open: &Open<'t>, terms: &[Term<'t>], model: &Model) -> Vec<Term<'t>> {
        let tape = Tape::new(terms.iter().copied());
        let values = tape.run(model);
        let choices: rustc_hash::FxHashSet<_> =
            open.choices.iter().map(|(_, choice)| *choice).collect();
        let inputs = tape
            .nodes()
            .iter()
            .filter(|&&node| values.leaf(node).is_some() && !choices.contains(&node));
        let mut substitution =
            Substitution::new(inputs.map(|&input| (input, input.like(values.get(input)))));
        terms.iter().map(|&term| substitution.apply(term)).collect()
    }

    /// Whether, on this input, every behaviour is defined and touches the same bytes.
    fn choices_keep_accesses(&mut self, model: &Model) -> Result<bool> {
        if !self.execution.has_choices || self.is_general() {
            return Ok(true);
        }
        let open = self.open()?;
        let strays = Self::on_input(open, &[open.strays], model);
        let same = strays[0].is_zero()
            || matches!(self.oracle.solver.solve(&strays, &Model::new()), Answer::Unsatisfiable);
        if !same {
            self.unsettled.get_or_insert(
                "an address or a branch depends on which result a float operation gives".into(),
            );
        }
        Ok(same)
    }

    /// Choices, near the present ones, under which the IR gives the machine's results on this input.
    fn explain(&mut self, model: &Model) -> Result<Option<Chosen>> {
        if !self.execution.has_choices {
            return Ok(None);
        }
        let (cx, present) = (self.results.cx, self.fixed.clone());
        let open = self.open()?;
        let mismatches = Self::on_input(open, &open.mismatches, model);
        let tape = Tape::new(mismatches.iter().copied());
        let relevant: Vec<_> = open
            .choices
            .iter()
            .filter(|(_, choice)| tape.contains(*choice))
            .filter_map(|&(site, choice)| Some((site, Leaf::of(choice, || 0)?, choice.width())))
            .collect();
        if relevant.len() * tape.nodes().len() > MOST_SEARCH_STEPS {
            return unknown("the IR allows too many results to search them for the code's");
        }
        let start: Model = relevant
            .iter()
            .map(|&(site, leaf, _)| (leaf, present.get(&site).copied().unwrap_or(0)))
            .collect();
        let wrong = |choices: &Model| {
            let values = tape.run(choices);
            mismatches.iter().filter(|&&mismatch| values.holds(mismatch)).count()
        };
        let mut best = start.clone();
        for &(_, leaf, width) in &relevant {
            let variants = (0..1 << width).map(|value| {
                best.iter()
                    .map(|(&known, &old)| (known, if known == leaf { value } else { old }))
                    .collect::<Model>()
            });
            best = [best.clone()].into_iter().chain(variants).min_by_key(wrong).unwrap_or_default();
        }
        if wrong(&best) > 0 && self.is_general() && relevant.len() > MANY_CHOICES {
            return Ok(None);
        } else if wrong(&best) > 0 {
            let (matches, deadline) =
                (!cx.any(mismatches.iter().copied()), Instant::now() + self.options.timeout / 20);
            best = match self.oracle.solver.solve_until(&[matches], &start, deadline) {
                Answer::Satisfied(choices) => choices,
                Answer::Unsatisfiable => return Ok(None),
                Answer::Unknown(reason) => return unknown(reason),
            };
        }
        for (&leaf, &old) in &start {
            let new = best.insert(leaf, old).unwrap_or(0);
            if new != old && wrong(&best) > 0 {
                best.insert(leaf, new);
            }
        }
        Ok(Some(
            present
                .into_iter()
                .chain(relevant.iter().map(|(site, leaf, _)| (*site, best[leaf])))
                .collect(),
        ))
    }
}
