//! Messages between lanes: plain accesses around fences, atomics and barriers, in branches and loops.

use crate::builder::Builder;
use crate::types::{I32, Value};

const SCOPES: &[(u32, &str)] = &[
    (6, "workgroup"),
    (4, "agent"),
    (4, ""),
    (1, "wavefront"),
    (1, "workgroup-one-as"),
    (1, "agent-one-as"),
    (1, "one-as"),
];

/// LLVM combines the lanes' other updates of one address, which needs the whole wave.
const UNIFORM_UPDATES: &[&str] = &["xchg"];
const UPDATES: &[&str] = &["add", "xchg", "or", "sub", "umax", "and", "min", "xor"];

/// Without this, most updates become loops of compare-exchange.
const ORDINARY_MEMORY: &str = ", !amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}";

/// An address, with its type.
#[derive(Clone)]
struct Cell {
    pointer: String,
    is_uniform: bool,
}

struct Program<'a, 'b> {
    b: &'a mut Builder<'b>,
    data: Vec<Cell>,
    flags: Vec<Cell>,
    scope: &'static str,
    /// What has been loaded so far. It is stored in the end, so no load is dead.
    sum: Value,
    block: String,
    blocks: u32,
}

pub fn fill(b: &mut Builder) {
    b.label("entry");
    let lane = b.call(I32, "amdgcn.workitem.id.x", &[]);
    let neighbour = b.with_constant("xor", &lane, 64);
    let mut cells = || {
        let space = b.choose.among(&[1, 3]);
        let base = b.parameter("ptr", format_args!("ptr addrspace({space})"));
        let indices =
            if b.choose.one_in(3) { vec![None] } else { vec![Some(&lane), Some(&neighbour)] };
        let cell = |index: Option<&Value>| {
            let element = |index| {
                b.register(
                    "p",
                    format_args!("getelementptr i32, ptr addrspace({space}) {base}, {index}"),
                )
            };
            let name = index.map_or(base.clone(), element);
            Cell { pointer: format!("ptr addrspace({space}) {name}"), is_uniform: index.is_none() }
        };
        Vec::from_iter(indices.into_iter().map(cell))
    };
    let (data, flags) = ([cells(), cells()].concat(), [cells(), cells()].concat());
    let scope = b.choose.weighted(SCOPES);
    let mut program =
        Program { b, data, flags, scope, sum: lane.clone(), block: "entry".into(), blocks: 0 };
    for _ in 0..program.b.choose.within(1..=3) {
        match program.b.choose.below(5) {
            0 => program.repeat(),
            1 | 2 => program.branch(&lane),
            3 => program.message(&lane),
            _ => program.steps(true),
        }
    }
    let Program { b, sum, .. } = program;
    let out = b.parameter("ptr", "ptr addrspace(1)");
    let own = b.register("p", format_args!("getelementptr i32, ptr addrspace(1) {out}, {lane}"));
    b.effect(format_args!("store {sum}, ptr addrspace(1) {own}, align 4"));
}

impl Program<'_, '_> {
    fn new_block(&mut self) -> String {
        self.blocks += 1;
        format!("block{}", self.blocks)
    }

    fn enter(&mut self, block: &str) {
        self.b.label(block);
        self.block = block.into();
    }

    fn take_in(&mut self, value: &Value) {
        self.sum = self.b.binary("add", &self.sum, value);
    }

    /// An ordering, after the program's scope or now and then another.
    fn ordered(&mut self, orderings: &[&str]) -> String {
        let scope =
            if self.b.choose.one_in(6) { self.b.choose.weighted(SCOPES) } else { self.scope };
        let ordering = self.b.choose.among(orderings);
        if scope.is_empty() {
            ordering.into()
        } else {
            format!(r#"syncscope("{scope}") {ordering}"#)
        }
    }

    fn steps(&mut self, is_converged: bool) {
        for _ in 0..self.b.choose.within(1..=4) {
            match self.b.choose.below(8) {
                0..4 => self.plain(),
                4 | 5 if is_converged && self.b.choose.one_in(2) => self.barrier(),
                4..7 => drop(self.atomic()),
                _ => {
                    let ordered = self.ordered(&["release", "acquire", "acq_rel", "seq_cst"]);
                    self.b.effect(format_args!("fence {ordered}"));
                }
            }
        }
    }

    fn plain(&mut self) {
        let (cell, is_store) = (self.b.choose.among(&self.data), self.b.choose.one_in(2));
        self.access(&cell, is_store);
    }

    fn access(&mut self, Cell { pointer, .. }: &Cell, is_store: bool) {
        if is_store {
            self.b.effect(format_args!("store {}, {pointer}, align 4", self.sum));
        } else {
            let loaded = self.b.compute(I32, format_args!("load i32, {pointer}, align 4"));
            self.take_in(&loaded);
        }
    }

    fn barrier(&mut self) {
        self.b.effect(r#"fence syncscope("workgroup") release"#);
        self.b.call_for_effect("amdgcn.s.barrier", &[]);
        self.b.effect(r#"fence syncscope("workgroup") acquire"#);
    }

    /// Gives what it reads, if anything.
    fn atomic(&mut self) -> Option<Value> {
        let Cell { pointer, is_uniform } = self.b.choose.among(&self.flags);
        let operand = if self.b.choose.one_in(2) { self.sum.clone() } else { Value::int(I32, 5) };
        let any = ["acq_rel", "acquire", "release", "monotonic", "seq_cst"];
        let read = match self.b.choose.below(6) {
            0 | 1 => {
                let ordered = self.ordered(&["release", "monotonic", "seq_cst"]);
                self.b.effect(format_args!("store atomic {operand}, {pointer} {ordered}, align 4"));
                return None;
            }
            2 | 3 => {
                let ordered = self.ordered(&["acquire", "monotonic", "seq_cst"]);
                self.b.compute(I32, format_args!("load atomic i32, {pointer} {ordered}, align 4"))
            }
            4 => {
                let update =
                    self.b.choose.among(if is_uniform { UNIFORM_UPDATES } else { UPDATES });
                let ordered = self.ordered(&any);
                let promise = if self.b.choose.one_in(16) { "" } else { ORDINARY_MEMORY };
                self.b.compute(
                    I32,
                    format_args!("atomicrmw {update} {pointer}, {operand} {ordered}{promise}"),
                )
            }
            _ => {
                let (ordered, failure) =
                    (self.ordered(&any), self.b.choose.among(&["monotonic", "acquire"]));
                let pair = self.b.register(
                    "v",
                    format_args!("cmpxchg {pointer}, i32 0, {operand} {ordered} {failure}"),
                );
                self.b.compute(I32, format_args!("extractvalue {{ i32, i1 }} {pair}, 0"))
            }
        };
        // An update whose result is not used is counted as a store.
        if !self.b.choose.one_in(4) {
            self.take_in(&read);
        }
        Some(read)
    }

    /// Two arms, chosen by an argument, by the lane, or by what an atomic access reads.
    fn branch(&mut self, lane: &Value) {
        let is_uniform = self.b.choose.one_in(4);
        let tested = match is_uniform {
            true => self.b.argument(I32),
            false => {
                self.b.choose.one_in(2).then(|| self.atomic()).flatten().unwrap_or(lane.clone())
            }
        };
        let condition = self.b.compare("icmp ne", &tested, &Value::int(I32, 0));
        self.choose_arm(&condition, &mut |program, is_first| {
            if is_first || program.b.choose.one_in(2) {
                program.steps(is_uniform);
            }
        });
    }

    /// One lane stores and releases; the others acquire, and load if they have seen that.
    fn message(&mut self, lane: &Value) {
        let (data, Cell { pointer: flag, .. }) =
            (self.b.choose.among(&self.data), self.b.choose.among(&self.flags));
        let is_sender = self.b.compare("icmp eq", lane, &Value::int(I32, 0));
        self.choose_arm(&is_sender, &mut |program, is_sender| {
            let (has_fence, is_update) = (program.b.choose.one_in(2), program.b.choose.one_in(2));
            let strong =
                program.ordered(&[if is_sender { "release" } else { "acquire" }, "seq_cst"]);
            let own = if has_fence { program.ordered(&["monotonic"]) } else { strong.clone() };
            let fence = |program: &mut Self| {
                has_fence.then(|| program.b.effect(format_args!("fence {strong}")))
            };
            let exchange = format!(
                "atomicrmw xchg {flag}, i32 {} {own}{ORDINARY_MEMORY}",
                u8::from(is_sender)
            );
            if is_sender {
                program.access(&data, true);
                fence(program);
                return match is_update {
                    true => drop(program.b.compute(I32, exchange)),
                    false => {
                        program.b.effect(format_args!("store atomic i32 1, {flag} {own}, align 4"))
                    }
                };
            }
            let read = if is_update {
                exchange
            } else {
                format!("load atomic i32, {flag} {own}, align 4")
            };
            let seen = program.b.compute(I32, read);
            fence(program);
            let is_ready = program.b.compare("icmp ne", &seen, &Value::int(I32, 0));
            program.choose_arm(&is_ready, &mut |program, is_ready| {
                if is_ready {
                    program.access(&data, false);
                }
            });
        });
    }

    /// `fill` is told whether it writes the arm for a true condition.
    fn choose_arm(&mut self, condition: &Value, fill: &mut dyn FnMut(&mut Self, bool)) {
        let ([first, second, join], before) =
            ([(); 3].map(|()| self.new_block()), self.sum.clone());
        self.b.effect(format_args!("br {condition}, label %{first}, label %{second}"));
        let arms = [(first, true), (second, false)].map(|(block, is_first)| {
            self.enter(&block);
            self.sum = before.clone();
            fill(self, is_first);
            self.b.effect(format_args!("br label %{join}"));
            format!("[ {}, %{} ]", self.sum.text, self.block)
        });
        self.enter(&join);
        self.sum = self.b.compute(I32, format_args!("phi i32 {}", arms.join(", ")));
    }

    /// A loop of a few rounds.
    fn repeat(&mut self) {
        let ([body, done], before) = ([(); 2].map(|()| self.new_block()), self.block.clone());
        self.b.effect(format_args!("br label %{body}"));
        self.enter(&body);
        let mut carried = |first: &str, name: &str| {
            self.b.compute(
                I32,
                format_args!("phi i32 [ {first}, %{before} ], [ %{body}.{name}, %{body} ]"),
            )
        };
        let (round, sum) = (carried("0", "next"), carried(&self.sum.text, "sum"));
        self.sum = sum;
        self.steps(true);
        let rounds = self.b.choose.within(2..=3);
        self.b.effect(format_args!("%{body}.sum = add {}, {}", self.sum, round.text));
        self.b.effect(format_args!("%{body}.next = add {round}, 1"));
        self.b.effect(format_args!("%{body}.again = icmp ult i32 %{body}.next, {rounds}"));
        self.b.effect(format_args!("br i1 %{body}.again, label %{body}, label %{done}"));
        self.enter(&done);
    }
}
