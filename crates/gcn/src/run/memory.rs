//! Executes memory instructions: forms their addresses and checks the rules on them.

use super::{Machine, Pair, Request, Rule};
use crate::listing::Statement;
use crate::memory::{Action, Family, MemoryOp, has_format};
use crate::syntax::{Instruction, Register, special};
use crate::{Feature, Result, caches};
use ldsmith_machine::event;
use ldsmith_machine::traffic::Sent;
use ldsmith_term::buffer::Piece;
use ldsmith_term::space::Space;
use ldsmith_term::{Term, Wide};

/// Where some bytes of one lane's access go, if the condition holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Place<'t> {
    pub condition: Term<'t>,
    pub space: Space,
    pub address: Term<'t>,
    pub flat: Option<Term<'t>>,
    /// Which bytes of the data these are.
    pub start: u32,
    pub size: u32,
    /// The descriptor lays it out, in a way that is not modelled.
    pub is_opaque: bool,
}

/// The operands of one lane's access.
#[derive(Clone, Copy)]
pub(super) struct Lane<'a, 't> {
    pub number: usize,
    pub guard: Term<'t>,
    pub op: &'a MemoryOp,
    pub instruction: &'a Instruction,
    pub vector: Option<Term<'t>>,
}

impl<'t> Lane<'_, 't> {
    pub fn place(&self, space: Space, address: Term<'t>) -> Place<'t> {
        Place {
            condition: self.guard.like(1),
            space,
            address,
            flat: None,
            start: 0,
            size: self.op.size,
            is_opaque: false,
        }
    }

    pub fn offset(&self) -> u64 {
        self.op.offsets[0] as u64
    }
}

impl<'t> Machine<'_, 't> {
    /// Lane 1 stands for lanes that are judged in their turn, so it is not held to the rules.
    pub(super) fn require_of(
        &mut self,
        lane: Lane<'_, 't>,
        condition: Term<'t>,
        rule: Rule,
        what: &str,
    ) {
        if lane.number == 0 {
            self.require(lane.guard, condition, rule, || what.into());
        }
    }

    pub(super) fn access(&mut self, op: &MemoryOp, statement: &Statement) -> Result<()> {
        let Statement { instruction, decoded, .. } = statement;
        if !op.encodable {
            self.forbid(Rule::Encoding, "the offset does not fit its field".into());
        }
        let active = self.active();
        let guards = active.map(|bit| self.path & bit);
        let vector = op.vector_address.map(|register| self.value_under(register, guards));

        let words: Vec<Pair<'t>> = op
            .data
            .iter()
            .flat_map(|data| data.numbers())
            .map(|number| self.value_under(Register::vector(number, 1), guards))
            .collect();
        let share = self.share_of(op, vector, &words)?;
        let plain = share.map(|it| MemoryOp { action: Action::Atomic(it.atomic), ..op.clone() });
        let op = plain.as_ref().unwrap_or(op);
        let takes_part = share.map_or(active, |it| it.takes_part);
        let lane_guards = takes_part.map(|bit| self.path & bit);
        let lane = |number: usize| Lane {
            number,
            guard: lane_guards[number],
            op,
            instruction,
            vector: vector.map(|pair| pair[number]),
        };
        let high = op.half.or(op.data.first().and_then(|data| data.half)) == Some(true);
        let data = |lane: usize| {
            (!words.is_empty()).then(|| {
                Wide::concat(
                    words
                        .iter()
                        .map(|pair| if high { pair[lane].extract(16, 16) } else { pair[lane] }),
                )
            })
        };

        let places = self.places(lane(0), None)?;
        if let Some(mut sent) =
            caches::access(decoded, instruction, self.reached_local, self.target)
        {
            if let Sent::Access { is_compare_swap, .. } = &mut sent {
                *is_compare_swap &= !self.is_last_try();
            }
            self.send(sent);
        }
        let sent = share.map(|it| it.operand.into()).or_else(|| data(0));
        let mut own = self.transfer(lane(0), &places, sent, takes_part[0]);
        if let Some(share) = share {
            self.environment.note_combined(lane_guards[0] & takes_part[1]);
            own = own.map(|read| self.returned_for(share, lane_guards[0], &read));
        }
        if let (true, Some(loaded)) = (op.loads_into_lds(), &own) {
            self.store_in_lds(op, guards[0], loaded);
        }
        for place in places.iter().filter(|place| place.space == Space::Local) {
            self.check_staged(guards[0] & place.condition, Some((place.address, place.size)));
        }
        let shared = |place: &Place<'t>| place.space != Space::Private;
        if let Some(started) =
            self.outcome.second_active.filter(|_| !op.is_scalar() && places.iter().any(shared))
        {
            self.require(guards[1], started, Rule::Stray, || {
                "a lane that was inactive at the start accesses memory".into()
            });
        }
        let uniform = vector.is_none_or(|pair| pair[0] == pair[1]) && op.action == Action::Load;
        let other = if !self.entry.two_lanes
            || share.is_some()
            || places.iter().all(shared) && (uniform || op.result.is_none())
        {
            own.clone()
        } else {
            let places = self.places(lane(1), Some(&places))?;
            self.transfer(lane(1), &places, data(1), active[1])
        };
        let (Some(result), Some(own), Some(other)) = (op.result, own, other) else { return Ok(()) };
        // Lanes that load from one address get one value, even where the terms do not show it.
        let together = match vector {
            Some([own, other]) if op.action == Action::Load && places.iter().all(shared) => {
                guards[0] & own.equals(other)
            }
            _ => self.cx.bit(false),
        };
        for (number, low) in result.numbers().zip((0..).step_by(32)) {
            let register = Register { first: number, count: 1, half: None, ..result };
            let mut words = [&own, &other]
                .map(|loaded| loaded.bits(low, loaded.width().min(32)).extend(op.signed, 32));
            words[1] = together.ite(words[0], words[1]);
            if let Some(high) = op.half {
                let old = if self.target.has(Feature::SramEcc) {
                    self.arbitrary_pair("the half that ECC may clear", 32)
                } else {
                    self.value_under(register, guards)
                };
                words = [0, 1]
                    .map(|lane| old[lane].insert(if high { 16 } else { 0 }, words[lane].trunc(16)));
            }
            if op.is_scalar() {
                self.write_scalar(register, words[0])
            } else {
                self.write_vector(register, active, words)
            }
        }
        Ok(())
    }

    /// The alignment that an access needs, and the one that the most cautious source asks for.
    fn alignment(&self, op: &MemoryOp, place: &Place<'t>) -> (u32, u32) {
        let target = self.target;
        let natural = place.size.next_power_of_two();
        let relaxed = target.is_unaligned(place.space == Space::Global);
        let needed = match (op.family, place.space) {
            _ if place.is_opaque => 1,
            _ if matches!(op.action, Action::Atomic(_)) => natural,
            (Family::Scalar | Family::ScalarBuffer, _) => natural.min(4),
            (_, Space::Local) if target.has(Feature::MisalignedLdsBug) && place.size > 4 => natural,
            (Family::Local, _)
                if relaxed && op.offsets.len() == 2 && target.may_round_lds_pairs() =>
            {
                return (1, natural);
            }
            _ if relaxed => 1,
            (Family::Local, _) => natural,
            _ => natural.min(4),
        };
        (needed, needed)
    }

    /// Makes one lane's access, and gives what it loads.
    fn transfer(
        &mut self,
        lane: Lane<'_, 't>,
        places: &[Place<'t>],
        data: Option<Wide<'t>>,
        active: Term<'t>,
    ) -> Option<Wide<'t>> {
        let op = lane.op;
        let coherent = self
            .target
            .volatile_bits(op.action == Action::Store)
            .iter()
            .all(|bit| lane.instruction.has(bit));
        let format = has_format(lane.instruction).then(|| self.descriptor(op));
        let data = data.map(|data| format.map_or(data.clone(), |buffer| buffer.packed(&data)));
        let size = if format.is_some() { 16 } else { op.size as usize * op.offsets.len() };
        let mut loaded = vec![self.cx.zero(8); size];
        let mut filled = vec![false; loaded.len()];
        for place in places {
            let request = Request {
                lane: lane.number,
                guard: place.condition & if op.is_scalar() { self.path } else { lane.guard },
                space: place.space,
                address: place.address,
                flat: place.flat,
                size: place.size,
                align: self.alignment(op, place),
                scalar: op.is_scalar(),
                active,
                atomic: matches!(op.action, Action::Atomic(_)),
                range_checked: place.flat.is_none() && !place.condition.is_ones(),
                coherent: coherent || op.family == Family::Local,
                line: self.line,
            };
            if lane.number == 0 {
                let action = event::Action::Access { index: self.accesses, atomic: None };
                self.accesses += usize::from(self.silence.is_none());
                self.log(request.guard, action);
                if op.is_scalar() {
                    self.check_not_idle(&request);
                }
                if place.space == Space::Global && lane.instruction.has("th:TH_LOAD_LU") {
                    let what = "a load is marked as the last use of global memory, which may discard an earlier store";
                    self.require(request.guard, self.cx.bit(false), Rule::Disputed, || what.into());
                }
            }
            let old = if op.action == Action::Store { Vec::new() } else { self.load(&request) };
            for (index, &byte) in (place.start as usize..).zip(&old) {
                // A flat address is in one of its places; a buffer's may be in none, and gives zero.
                loaded[index] = if place.flat.is_some() && !filled[index] {
                    byte
                } else {
                    place.condition.ite(byte, loaded[index])
                };
                filled[index] = true;
            }
            let (stored, start) = match (op.action, &data) {
                (Action::Atomic(atomic), Some(data)) => (
                    self.updated((atomic, lane.instruction), &request, self.cx.concat(&old), data)
                        .into(),
                    0,
                ),
                (_, Some(data)) => (data.clone(), place.start),
                _ => continue,
            };
            let bytes: Vec<_> =
                (start..start + place.size).map(|index| stored.bits(8 * index, 8)).collect();
            self.stores += usize::from(!request.guard.is_zero());
            self.store(&request, &bytes);
        }
        let loaded = (op.result.is_some() || op.loads_into_lds()).then(|| Wide::concat(loaded))?;
        let Some(buffer) = format else { return Some(loaded) };
        let piece = |&Place { start, size, address, condition, .. }| Piece {
            start,
            size,
            address,
            condition,
        };
        Some(buffer.unpacked(&Vec::from_iter(places.iter().map(piece)), &loaded, op.size / 4))
    }

    /// A scalar load runs even if no lane does, and the IR then says nothing of its address.
    fn check_not_idle(&mut self, request: &Request<'t>) {
        if !request.guard.entails(request.active) && !self.environment.is_always_readable(request) {
            let exec = self.scalar_value(self.exec_register());
            let is_idle = self.is_empty(exec);
            self.require(request.guard, !is_idle, Rule::Disputed, || {
                "it could not be ruled out that a scalar load runs, and faults, while no lane is active".into()
            });
        }
    }

    /// `first` are lane 0's places, when those of lane 1 are asked for.
    fn places(
        &mut self,
        lane: Lane<'_, 't>,
        first: Option<&[Place<'t>]>,
    ) -> Result<Vec<Place<'t>>> {
        let op = lane.op;
        let base = op
            .scalar_address
            .filter(|register| register.count <= 2)
            .map(|register| self.scalar_value(register));
        let sum = |width: u32| {
            self.cx
                .constant(lane.offset(), width)
                .plus_all(base.into_iter().chain(lane.vector).map(|part| (1, part)))
        };
        match op.family {
            Family::Local => Ok(self.local_places(lane)),
            Family::Global => Ok(vec![lane.place(Space::Global, sum(64))]),
            Family::Scratch => {
                let place = lane.place(Space::Private, sum(32));
                self.check_scratch(lane, base);
                Ok(vec![place])
            }
            Family::Flat => self.flat_places(lane, sum(64), first),
            Family::Scalar | Family::ScalarBuffer => self.scalar_places(lane, base),
            Family::Buffer => self.buffer_places(lane),
        }
    }

    fn local_places(&mut self, lane: Lane<'_, 't>) -> Vec<Place<'t>> {
        let (op, base) = (lane.op, lane.vector.unwrap_or(self.cx.zero(32)));
        if op.action == Action::Store
            && op.offsets.len() == 2
            && op.offsets[0] == op.offsets[1]
            && op.data[0] != op.data[1]
        {
            self.require_of(
                lane,
                self.cx.bit(false),
                Rule::Disputed,
                "the sources disagree on which value a write2 with equal offsets stores",
            );
        }
        if self.target.checks_lds_base() && op.offsets.iter().any(|&offset| offset != 0) {
            self.require_of(
                lane,
                !base.sign(),
                Rule::Addressing,
                "an offset is added to a negative LDS address, which gfx6 takes as out of range",
            );
        }
        let places: Vec<_> = (0..)
            .zip(&op.offsets)
            .map(|(index, &offset)| Place {
                start: index * op.size,
                ..lane.place(Space::Local, base.plus(offset as u64))
            })
            .collect();
        if self.target.limits_lds_by_m0() {
            let limit = self.scalar(special::M0);
            for place in places.iter().filter(|_| !limit.is_ones()) {
                self.require_of(
                    lane,
                    place.address.plus(u64::from(op.size) - 1).ult(limit),
                    Rule::Addressing,
                    "the LDS access is beyond the limit in M0",
                );
            }
        }
        places
    }

    fn check_flat_scratch(&mut self, lane: Lane<'_, 't>) {
        if !self.target.has(Feature::ArchitectedScratch) {
            let Some(expected) = self.entry.scratch.flat else {
                let why = "it may use flat scratch, which the function has no means to set up";
                return self.require_of(lane, self.cx.bit(false), Rule::Disputed, why);
            };
            let [low, high] = [0, 1].map(|word| {
                self.scalar(special::FLAT_SCRATCH + word as u16).equals(expected[word])
            });
            self.require_of(
                lane,
                low & high,
                Rule::Abi,
                "FLAT_SCRATCH does not point to the wave's private memory",
            );
        }
    }

    fn check_scratch(&mut self, lane: Lane<'_, 't>, scalar: Option<Term<'t>>) {
        let (target, offset) = (self.target, lane.op.offsets[0]);
        for part in
            scalar.into_iter().chain(lane.vector).filter(|_| !target.has_signed_scratch_offsets())
        {
            self.require_of(
                lane,
                !part.sign(),
                Rule::Addressing,
                "a scratch register offset is negative, but the hardware reads it as unsigned",
            );
        }
        if let (true, Some(scalar), Some(vector)) =
            (target.has_signed_scratch_offsets(), scalar, lane.vector)
        {
            let what =
                "the manual does not say whether the sum of two scratch offsets wraps at 32 bits";
            self.require_of(
                lane,
                !(scalar.sign() & vector.sign() & !(scalar + vector).sign()),
                Rule::Disputed,
                what,
            );
        }
        let faults = offset < 0
            && (target.has_negative_scratch_bug() && scalar.is_some()
                || self.target.has(Feature::OffsetBugs)
                    && lane.vector.is_some()
                    && offset % 4 != 0);
        self.require_of(
            lane,
            self.cx.bit(!faults),
            Rule::Addressing,
            "this negative scratch offset goes wrong on this processor",
        );
        if let (true, Some(scalar), Some(vector)) =
            (target.has_scratch_carry_bug(), scalar, lane.vector)
        {
            let carries =
                scalar.plus(offset as u64).trunc(2).overflows(false, false, vector.trunc(2));
            self.require_of(
                lane,
                !carries,
                Rule::Addressing,
                "the scratch offsets carry out of bit 1, which gfx11 swizzles wrongly",
            );
        }
        self.check_flat_scratch(lane);
    }

    fn flat_places(
        &mut self,
        lane: Lane<'_, 't>,
        address: Term<'t>,
        first: Option<&[Place<'t>]>,
    ) -> Result<Vec<Place<'t>>> {
        let apertures = self.entry.apertures;
        // What holds of every address of an arbitrary lane holds of the other lane's too.
        let [in_local, in_private] = match first {
            Some(&[only]) if only.condition.is_ones() => {
                [Space::Local, Space::Private].map(|space| self.cx.bit(only.space == space))
            }
            Some(_) => apertures.classify(address),
            None if self.silence.is_some() => {
                let [local, private] = apertures.classify(address);
                let is_outside = self.environment.always(lane.guard, !local);
                [if is_outside { local.like(0) } else { local }, private]
            }
            None => self.environment.route(lane.guard, address),
        };
        if let (true, Some(base)) = (lane.offset() != 0, lane.vector) {
            let [base_local, base_private] = apertures.classify(base);
            self.require_of(
                lane,
                !(base_local ^ in_local) & !(base_private ^ in_private),
                Rule::Addressing,
                "the address space is chosen before the offset is added, and differs after it",
            );
            if self.target.has(Feature::OffsetBugs) {
                self.require_of(
                    lane,
                    in_local | in_private,
                    Rule::Addressing,
                    "gfx10.1 ignores a flat offset in global memory",
                );
            }
        }
        if !(lane.guard & in_private).is_zero() {
            self.check_flat_scratch(Lane { guard: lane.guard & in_private, ..lane });
            if matches!(lane.op.action, Action::Atomic(_)) && lane.op.size > 4 {
                let what = "a 64-bit flat atomic reaches private memory, where it does not work";
                self.require_of(lane, !in_private, Rule::Addressing, what);
            }
        }
        // A work-group that is spread over compute units has no LDS.
        let has_lds = !self.target.has(Feature::SplitGroups);
        if has_lds && lane.number == 0 && !(lane.guard & in_local).is_zero() {
            self.note_flat_to_lds();
        }
        let all = [
            (!in_local & !in_private, Space::Global, address),
            (in_local, Space::Local, address.trunc(32)),
            (in_private, Space::Private, address.trunc(32)),
        ];
        let possible = all.into_iter().filter(|(condition, ..)| !condition.is_zero());
        Ok(possible
            .map(|(condition, space, within)| Place {
                condition,
                flat: Some(address),
                ..lane.place(space, within)
            })
            .collect())
    }
}
