//! Chooses one way for each need, so that the whole costs least.
//!
//! The exact problem is NP-hard, because needs share their inputs. This is a local search with three
//! moves. One changes a single need. One evicts an instruction, and changes at once all that depends
//! on it: that finds the savings which appear only when the last user of a value is gone. The last
//! chooses anew for a need and all that serves only it, as if none of that were there.

use super::graph::{Action, Cost, Graph, INSTRUCTION, NeedId, Timing, Way};
use super::schedule::schedule;
use crate::code::burden::Burden;
use crate::code::frame::Frame;
use crate::code::sequence::Sequence;
use std::time::Instant;

/// In bytes. In a part of a function, a change that saves no instruction only makes the proof harder.
const CHANGE: Cost = 16;

/// A way for each need, with how often each is asked for.
#[derive(Clone)]
struct Selection<'a> {
    graph: &'a Graph,
    costs: &'a [Vec<Cost>],
    choice: Vec<usize>,
    users: Vec<u32>,
    total: Cost,
}

impl<'a> Selection<'a> {
    fn inputs(&self, id: NeedId) -> &'a [NeedId] {
        &self.graph.needs[id].ways[self.choice[id]].inputs
    }

    fn is_live(&self, id: NeedId) -> bool {
        self.users[id] > 0
    }

    fn acquire(&mut self, id: NeedId) {
        self.users[id] += 1;
        if self.users[id] == 1 {
            self.total += self.costs[id][self.choice[id]];
            self.inputs(id).iter().for_each(|&input| self.acquire(input));
        }
    }

    fn release(&mut self, id: NeedId) {
        self.users[id] -= 1;
        if self.users[id] == 0 {
            self.total -= self.costs[id][self.choice[id]];
            self.inputs(id).iter().for_each(|&input| self.release(input));
        }
    }

    fn choose(&mut self, id: NeedId, way: usize) {
        let (old, old_inputs) = (self.choice[id], self.inputs(id));
        self.choice[id] = way;
        if self.is_live(id) {
            self.total = self.total + self.costs[id][way] - self.costs[id][old];
            self.inputs(id).iter().for_each(|&input| self.acquire(input));
            old_inputs.iter().for_each(|&input| self.release(input));
        }
    }

    fn live(&self) -> Vec<bool> {
        self.users.iter().map(|&users| users > 0).collect()
    }

    fn fits(&self, frame: &Frame, most: Burden) -> bool {
        let sequence = schedule(self.graph, &self.choice, &self.live(), frame);
        sequence.is_some_and(|it| it.burden().moves_no_more_than(&most))
    }

    /// Gives each need that is not `live`, or that depends on the evicted one, the way that adds least
    /// to what is there. Says whether the function can do without the evicted need.
    fn reroute(&mut self, live: &[bool], evicted: Option<NeedId>, may_share: bool) -> bool {
        let mut prices: Vec<Option<Cost>> = Vec::with_capacity(live.len());
        for (id, need) in self.graph.needs.iter().enumerate() {
            let price = |way: usize| {
                let inputs = need.ways[way].inputs.iter();
                inputs.copied().try_fold(self.costs[id][way], |sum, input: NeedId| {
                    Some(sum.saturating_add(prices[input]?))
                })
            };
            let is_allowed = |&way: &usize| {
                may_share || way == 0 || !matches!(need.ways[way].action, Action::Same)
            };
            let best = match price(self.choice[id]) {
                _ if evicted == Some(id) => None,
                Some(price) if live[id] => Some((price, self.choice[id])),
                _ => (0..need.ways.len())
                    .filter(is_allowed)
                    .filter_map(|way| Some((price(way)?, way)))
                    .min(),
            };
            match best {
                Some((_, way)) if way != self.choice[id] => self.choose(id, way),
                None if need.timing == Timing::Always => return false,
                _ => {}
            }
            prices.push(best.map(|(price, _)| if live[id] { 0 } else { price }));
        }
        true
    }

    /// Makes each single change that is a saving and that `is_valid` accepts.
    fn polish(&mut self, is_valid: impl Fn(&Self) -> bool) {
        for id in (0..self.choice.len()).rev() {
            for way in 0..if self.is_live(id) { self.costs[id].len() } else { 0 } {
                let (old, before) = (self.choice[id], self.total);
                self.choose(id, way);
                if self.total >= before || !is_valid(self) {
                    self.choose(id, old);
                }
            }
        }
    }

    /// A cheaper selection in which the need's own part of the code is chosen anew.
    fn rebuilt(&mut self, id: NeedId, is_valid: impl Fn(&Self) -> bool) -> Option<Self> {
        let (inputs, total) = (self.inputs(id), self.total);
        inputs.iter().for_each(|&input| self.release(input));
        let rest = (total - self.total >= 2 * INSTRUCTION).then(|| self.live());
        inputs.iter().for_each(|&input| self.acquire(input));
        let (mut rest, mut trial) = (rest?, self.clone());
        rest[id] = false;
        trial.reroute(&rest, None, true);
        (trial.total < total && is_valid(&trial)).then_some(trial)
    }

    /// A cheaper selection that does without the need, if one is near.
    fn without(&self, evicted: NeedId, is_valid: impl Fn(&Self) -> bool) -> Option<Self> {
        // Sharing a value is free, but fails where it is wanted in two places of a tuple.
        [true, false].into_iter().find_map(|may_share| {
            let mut trial = self.clone();
            trial.reroute(&self.live(), Some(evicted), may_share).then_some(())?;
            if (self.total..self.total + 2 * INSTRUCTION).contains(&trial.total) {
                trial.polish(|trial| !trial.is_live(evicted));
            }
            (trial.total < self.total && is_valid(&trial)).then_some(trial)
        })
    }
}

/// The cheapest code found that asks no more of memory.
pub fn select(graph: &Graph, frame: &Frame, most: Burden, deadline: Instant) -> Option<Sequence> {
    let surcharge = if frame.is_whole { 0 } else { CHANGE };
    let cost = |(number, way): (usize, &Way)| way.cost() + if number > 0 { surcharge } else { 0 };
    let costs = graph.needs.iter().map(|need| need.ways.iter().enumerate().map(cost).collect());
    let (costs, count): (Vec<_>, _) = (costs.collect(), graph.needs.len());
    let mut best =
        Selection { graph, costs: &costs, choice: vec![0; count], users: vec![0; count], total: 0 };
    (0..count)
        .filter(|&id| graph.needs[id].timing == Timing::Always)
        .for_each(|id| best.acquire(id));
    let is_valid =
        |selection: &Selection<'_>| Instant::now() < deadline && selection.fits(frame, most);
    loop {
        let before = best.total;
        best.reroute(&best.live(), None, true);
        best.polish(is_valid);
        for id in (0..count).rev().take_while(|_| Instant::now() < deadline) {
            if best.is_live(id) && graph.needs[id].ways.len() > 1 {
                best = best.rebuilt(id, is_valid).unwrap_or(best);
            }
        }
        for id in (0..count).take_while(|_| Instant::now() < deadline) {
            let can_go = graph.needs[id].timing != Timing::Always
                && costs[id][best.choice[id]] >= INSTRUCTION;
            if can_go && best.is_live(id) {
                best = best.without(id, is_valid).unwrap_or(best);
            }
        }
        if best.total == before {
            break;
        }
    }
    schedule(graph, &best.choice, &best.live(), frame)
}
