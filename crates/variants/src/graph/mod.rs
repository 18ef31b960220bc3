//! Kernels whose values form a graph: operands are used again, and results have several users.
//!
//! All values of a graph have one type. Its accesses are plain, so that the time goes to what lies
//! between them.

pub mod float;
pub mod integer;

use crate::builder::Builder;
use crate::memory::{Anchor, Space};
use crate::types::{I1, I8, I16, I32, Type, Value, list};

/// A weight, and what adds one operation and gives its result.
pub type Node = (u32, fn(&mut Graph) -> Value);

/// Which inputs differ from lane to lane. That decides between the scalar and the vector unit.
#[derive(Clone, Copy, PartialEq)]
pub enum Divergence {
    None,
    Some,
    All,
}

pub struct Graph<'b, 'a> {
    pub b: &'b mut Builder<'a>,
    pub ty: Type,
    divergence: Divergence,
    /// These two hold what is defined on every path to here.
    values: Vec<Value>,
    conditions: Vec<Value>,
    /// The values that nothing has used yet.
    unused: Vec<Value>,
    /// Where each lane's inputs lie, and its results go.
    source: Anchor,
    target: Anchor,
    loads: i64,
    stores: i64,
    block: String,
    blocks: u32,
}

/// How many values each lane has room for.
const SLOTS: u32 = 16;

impl<'b, 'a> Graph<'b, 'a> {
    pub fn new(b: &'b mut Builder<'a>, ty: Type) -> Self {
        use Divergence::*;
        let divergence = b.choose.weighted(&[(4, Some), (3, All), (3, None)]);
        Graph::with_divergence(b, ty, divergence)
    }

    pub fn with_divergence(b: &'b mut Builder<'a>, ty: Type, divergence: Divergence) -> Self {
        b.label("entry");
        b.only_reuses = true;
        let [source, target] = b.own_arrays(SLOTS * ty.bytes());
        let (values, conditions, unused) = Default::default();
        let mut graph = Graph {
            b,
            ty,
            divergence,
            values,
            conditions,
            unused,
            source,
            target,
            loads: 0,
            stores: 0,
            block: "entry".into(),
            blocks: 0,
        };
        for _ in 0..graph.b.choose.within(2..=4) {
            let input = graph.input();
            graph.values.push(input);
        }
        graph
    }

    fn input(&mut self) -> Value {
        let is_divergent = match self.divergence {
            Divergence::Some => self.values.len().is_multiple_of(2),
            all => all == Divergence::All,
        };
        // A narrow input has known bits, on which many folds depend.
        let is_narrow = self.ty.is_int() && self.b.choose.one_in(6);
        let narrow = self.ty.of(self.b.choose.among(&[I8, I16, I32]));
        let ty = if is_narrow && narrow.bits() < self.ty.bits() { narrow } else { self.ty };
        let value = match is_divergent {
            true if ty == I32 && self.b.choose.one_in(6) => self.b.lane(),
            true => {
                self.loads += 1;
                self.b.load_plainly(ty, &self.source, (self.loads - 1) * i64::from(self.ty.bytes()))
            }
            false => self.b.argument(ty),
        };
        let signed = self.b.choose.one_in(2);
        if ty == self.ty { value } else { self.b.resize(&value, self.ty, signed) }
    }

    /// An earlier value: mostly one that has no user yet, or a recent one.
    pub fn value(&mut self) -> Value {
        let value = match self.b.choose.below(8) {
            0..4 if let Some(last) = self.unused.last() => last.clone(),
            0..6 => self.b.choose.among(&self.values[self.values.len().saturating_sub(3)..]),
            _ => self.b.choose.among(&self.values),
        };
        self.unused.retain(|other| *other != value);
        value
    }

    /// The same, or a constant.
    pub fn operand(&mut self) -> Value {
        if self.b.choose.one_in(4) { self.b.constant(self.ty) } else { self.value() }
    }

    fn on_value(&mut self, operation: fn(&mut Builder, &Value) -> Value) -> Value {
        let value = self.value();
        operation(self.b, &value)
    }

    pub fn operands(&mut self) -> (Value, Value) {
        let (left, right) = (self.value(), self.operand());
        self.seldom_alike(left, right)
    }

    /// Most operations on twice the same value fold away, and their users with them.
    fn seldom_alike(&mut self, left: Value, right: Value) -> (Value, Value) {
        if right != left || self.b.choose.one_in(16) {
            return (left, right);
        }
        let others = Vec::from_iter(self.values.iter().filter(|it| **it != left).cloned());
        let other =
            if others.is_empty() { self.b.constant(self.ty) } else { self.b.choose.among(&others) };
        (left, other)
    }

    /// An input that is the same in all lanes, or any input if there is none.
    pub fn invariant(&mut self) -> Value {
        self.values[1].clone()
    }

    /// An earlier condition, a new comparison, or logic on two conditions.
    pub fn condition(&mut self) -> Value {
        let condition = match self.b.choose.below(8) {
            0..4 if !self.conditions.is_empty() => return self.b.choose.among(&self.conditions),
            4 if !self.conditions.is_empty() => {
                let (earlier, op) = (
                    self.b.choose.among(&self.conditions),
                    self.b.choose.among(&["and", "or", "xor"]),
                );
                let other = if self.b.choose.one_in(4) {
                    Value::int(earlier.ty, 1)
                } else {
                    self.comparison()
                };
                self.b.binary(op, &earlier, &other)
            }
            _ => self.comparison(),
        };
        self.note_condition(condition)
    }

    pub fn note_condition(&mut self, condition: Value) -> Value {
        self.conditions.push(condition.clone());
        condition
    }

    /// The latest condition as 0 or 1. There must be one.
    pub fn last_carry(&mut self) -> Value {
        self.b.resize(&self.conditions[self.conditions.len() - 1], self.ty, false)
    }

    fn comparison(&mut self) -> Value {
        let predicate = match self.ty.is_int() {
            true => format!(
                "icmp {}",
                self.b
                    .choose
                    .among(&["eq", "ne", "ult", "slt", "ugt", "sgt", "ule", "sle", "uge", "sge"])
            ),
            false => format!(
                "fcmp {}",
                self.b.choose.among(&[
                    "olt", "ogt", "oeq", "une", "ole", "oge", "ult", "ugt", "uno", "ord", "one",
                    "ueq", "ule", "uge"
                ])
            ),
        };
        let left = self.b.choose.among(&self.values);
        let right = match self.b.choose.below(6) {
            0 if self.ty.is_int() => Value::int(self.ty, 0),
            0 | 1 => self.b.constant(self.ty),
            _ => self.b.choose.among(&self.values),
        };
        let (left, right) = self.seldom_alike(left, right);
        self.b.compare(&predicate, &left, &right)
    }

    pub fn add(&mut self, value: Value) {
        self.unused.push(value.clone());
        self.values.push(value);
    }

    pub fn grow(&mut self, nodes: &[Node], count: u32) {
        for _ in 0..count {
            self.b.reusable.clone_from(&self.values);
            let value = self.b.choose.weighted(nodes)(self);
            self.add(value);
        }
    }

    /// Adds a graph that shares only the values so far, and stores its last result.
    pub fn grow_apart(&mut self, nodes: &[Node], count: u32) {
        let before = (self.values.clone(), self.conditions.clone(), self.unused.clone());
        self.grow(nodes, count);
        self.store(&self.values[self.values.len() - 1].clone());
        (self.values, self.conditions, self.unused) = before;
    }

    fn store(&mut self, value: &Value) {
        let slot = self.stores % i64::from(SLOTS);
        self.b.store_plainly(value, &self.target, slot * i64::from(self.ty.bytes()));
        self.stores += 1;
    }

    fn jump(&mut self, to: &str) {
        self.b.effect(format_args!("br label %{to}"));
    }

    fn start(&mut self, block: String) {
        self.b.label(&block);
        self.block = block;
    }

    /// A triangle or a diamond, whose sides may hold others up to this depth. The type is a scalar.
    pub fn branch(&mut self, nodes: &[Node], depth: u32) {
        self.blocks += 1;
        let [then, otherwise, join] =
            ["then", "else", "join"].map(|stem| format!("{stem}{}", self.blocks));
        // A condition with users of several kinds must be kept in several forms.
        let latest = self.conditions.last().filter(|_| self.b.choose.one_in(2)).cloned();
        let condition = latest.unwrap_or_else(|| self.condition());
        let has_both = self.b.choose.one_in(3);
        let mut targets = [&then, if has_both { &otherwise } else { &join }];
        self.b.choose.shuffle(&mut targets);
        self.b.effect(format_args!("br {condition}, label %{}, label %{}", targets[0], targets[1]));
        let mut arrivals = Vec::from_iter((!has_both).then(|| self.arrival()));
        for side in [then, otherwise].into_iter().take(1 + usize::from(has_both)) {
            let before = (self.values.clone(), self.conditions.clone(), self.unused.clone());
            self.start(side);
            let count = self.b.choose.within(0..=2);
            self.grow(nodes, count);
            if depth > 1 && self.b.choose.one_in(4) {
                self.branch(nodes, depth - 1);
            }
            // Without an effect, the branch would become a select.
            if !self.b.choose.one_in(4) {
                let value = self.value();
                self.store(&value);
            }
            arrivals.push(self.arrival());
            self.jump(&join);
            (self.values, self.conditions, self.unused) = before;
        }
        self.start(join);
        let phi = |graph: &mut Self, ty: Type, part: fn(&Arrival) -> &Value| {
            let incoming =
                arrivals.iter().map(|it| format!("[ {}, %{} ]", part(it).text, it.block));
            graph.b.compute(ty, format_args!("phi {ty} {}", list(incoming)))
        };
        if !self.b.choose.one_in(3) {
            let merged = phi(self, self.ty, |arrival| &arrival.value);
            self.add(merged);
        }
        if self.b.choose.one_in(4) {
            let merged = phi(self, I1, |arrival| &arrival.condition);
            self.note_condition(merged);
        }
    }

    /// What the present block would bring to a join.
    fn arrival(&mut self) -> Arrival {
        let condition = self
            .b
            .choose
            .among(&[&self.conditions[..], &[Value::int(I1, 0), Value::int(I1, 1)]].concat());
        let value = if self.b.choose.one_in(6) {
            self.b.constant(self.ty)
        } else {
            self.values[self.values.len() - 1].clone()
        };
        Arrival { block: self.block.clone(), value, condition }
    }

    /// Stores what has no user, and now and then a value or a condition that has one.
    pub fn finish(mut self) {
        let mut results = std::mem::take(&mut self.unused);
        if results.is_empty() || self.b.choose.one_in(3) {
            results.push(self.value());
        }
        results.iter().for_each(|result| self.store(result));
        if let Some(condition) =
            self.conditions.pop().filter(|_| self.ty.is_int() && self.b.choose.one_in(2))
        {
            let signed = self.b.choose.one_in(4);
            let flag = self.b.resize(&condition, self.ty, signed);
            self.store(&flag);
        }
    }
}

struct Arrival {
    block: String,
    value: Value,
    condition: Value,
}

impl Builder<'_> {
    /// Two objects that are apart, in each of which every lane has so many bytes to itself.
    pub fn own_arrays(&mut self, bytes: u32) -> [Anchor; 2] {
        let lane = self.lane();
        [(); 2].map(|()| {
            let array = self.restricted(Space::Global, 16);
            self.stepped(&array, I8.times(bytes), &lane, true)
        })
    }
}
