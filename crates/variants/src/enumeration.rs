//! Every small expression, each between loads and a store.
//!
//! An expression is a list of operations on up to three inputs, earlier results and a few constants.
//! Two that differ only in the names of their inputs, or in the order of operands that commute, count once.

use crate::builder::Builder;
use crate::capabilities::Capabilities;
use crate::kernel::Kernel;
use crate::memory::Space;
use crate::types::{DOUBLE, FLOAT, HALF, I8, I16, I32, I64, Type, Value};
use std::sync::OnceLock;

const MOST_OPERATIONS: usize = 4;
const INPUTS: u8 = 3;
/// Expressions share a kernel, which spreads what each kernel costs. They share no value.
const PER_KERNEL: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Commutes,
    Ordered,
    /// Its first operand may be a constant, too.
    Difference,
    Unary,
}

/// A constant, from the width of an element.
type Constant = fn(u32) -> f64;

struct Operation {
    /// An instruction, or an intrinsic after `@`.
    name: &'static str,
    form: Form,
    constants: &'static [Constant],
}

const fn op(name: &'static str, form: Form, constants: &'static [Constant]) -> Operation {
    Operation { name, form, constants }
}

const LOW_HALF: Constant = |bits| ((1u64 << (bits / 2)) - 1) as f64;
const HIGH_HALF: Constant = |bits| -((1u64 << (bits / 2)) as f64);
const AMOUNTS: &[Constant] = &[|_| 1.0, |bits| f64::from(bits / 2), |bits| f64::from(bits - 1)];

const INTEGER: &[Operation] = &[
    op("and", Form::Commutes, &[LOW_HALF]),
    op("or", Form::Commutes, &[HIGH_HALF]),
    op("xor", Form::Commutes, &[|_| -1.0]),
    op("add", Form::Commutes, &[|_| 1.0, |_| -1.0]),
    op("sub", Form::Difference, &[|_| 0.0]),
    op("mul", Form::Commutes, &[|_| 3.0]),
    op("shl", Form::Ordered, AMOUNTS),
    op("lshr", Form::Ordered, AMOUNTS),
    op("ashr", Form::Ordered, AMOUNTS),
    op("@umin", Form::Commutes, &[LOW_HALF]),
    op("@umax", Form::Commutes, &[|_| 1.0]),
    op("@smin", Form::Commutes, &[LOW_HALF]),
    op("@smax", Form::Commutes, &[|_| 0.0]),
];

const FLOATING: &[Operation] = &[
    op("fadd", Form::Commutes, &[|_| 0.0]),
    op("fsub", Form::Difference, &[|_| 0.0]),
    op("fmul", Form::Commutes, &[|_| 2.0]),
    op("@minnum", Form::Commutes, &[|_| 1.0]),
    op("@maxnum", Form::Commutes, &[|_| 0.0]),
    op("fneg", Form::Unary, &[]),
    op("@fabs", Form::Unary, &[]),
];

const INTEGERS: &[Type] = &[I32, I16, I64, I8, I16.times(2)];
const FLOATS: &[Type] = &[FLOAT, HALF, DOUBLE, HALF.times(2)];

/// The expressions of one size over some operations.
struct Set {
    subject: &'static str,
    size: usize,
    operations: &'static [Operation],
    types: &'static [Type],
    all: OnceLock<Vec<Expression>>,
}

const fn set(
    subject: &'static str,
    size: usize,
    operations: &'static [Operation],
    types: &'static [Type],
) -> Set {
    Set { subject, size, operations, types, all: OnceLock::new() }
}

/// The smallest first. Logic of one and two operations is among the integer expressions.
static SETS: [Set; 8] = [
    set("integer", 1, INTEGER, INTEGERS),
    set("float", 1, FLOATING, FLOATS),
    set("integer", 2, INTEGER, INTEGERS),
    set("logic", 3, INTEGER.split_at(3).0, INTEGERS),
    set("float", 2, FLOATING, FLOATS),
    set("float", 3, FLOATING, FLOATS),
    set("logic", 4, INTEGER.split_at(3).0, INTEGERS),
    set("integer", 3, INTEGER, INTEGERS),
];

/// So many of them take minutes. The others take hours or days.
const SHORT_SETS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Operand {
    Result(u8),
    Input(u8),
    /// One of its operation's. For a unary operation it stands for no operand.
    Constant(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Step {
    operation: u8,
    operands: [Operand; 2],
}

/// Steps beyond the set's size are unused.
type Expression = [Step; MOST_OPERATIONS];

impl Set {
    fn expressions(&self) -> &[Expression] {
        self.all.get_or_init(|| {
            let mut all = Vec::new();
            self.extend(&mut Vec::new(), 0, &mut all);
            all
        })
    }

    /// Adds all that begin with these steps, which have used so many inputs.
    fn extend(&self, steps: &mut Vec<Step>, inputs: u8, all: &mut Vec<Expression>) {
        let is_used =
            |result| steps.iter().any(|step| step.operands.contains(&Operand::Result(result)));
        let loose = (0..steps.len() as u8).filter(|&result| !is_used(result)).count();
        // Each further step joins two loose results at most, and one is stored.
        if loose > self.size - steps.len() + 1 {
            return;
        }
        if steps.len() == self.size {
            return all.push(std::array::from_fn(|place| steps[place.min(self.size - 1)]));
        }
        let results = steps.len() as u8;
        // Inputs are numbered as they are first used.
        let values = |inputs: u8| {
            (0..results).map(Operand::Result).chain((0..INPUTS.min(inputs + 1)).map(Operand::Input))
        };
        let after = |inputs: u8, operand| inputs + u8::from(operand == Operand::Input(inputs));
        for (operation, Operation { form, constants, .. }) in (0..).zip(self.operations) {
            for left in values(inputs) {
                let constants = (0..constants.len().max(1) as u8).map(Operand::Constant);
                // An operation of a value with itself is folded before the back end sees it.
                let is_other = |&right: &Operand| match form {
                    Form::Commutes => right > left,
                    Form::Unary => false,
                    _ => right != left,
                };
                for right in values(after(inputs, left)).filter(is_other).chain(constants) {
                    let is_reversed =
                        *form == Form::Difference && matches!(right, Operand::Constant(_));
                    let step = Step {
                        operation,
                        operands: if is_reversed { [right, left] } else { [left, right] },
                    };
                    if !steps.contains(&step) {
                        steps.push(step);
                        self.extend(steps, after(after(inputs, left), right), all);
                        steps.pop();
                    }
                }
            }
        }
    }
}

/// All expressions of one set, over one type, on inputs that differ from lane to lane or do not.
#[derive(Clone, Copy)]
pub struct Expressions {
    set: &'static Set,
    ty: Type,
    is_divergent: bool,
}

impl Expressions {
    /// The short sets first, and among those the most usual type, and divergent inputs.
    pub fn all() -> impl Iterator<Item = Expressions> {
        let (short, long) = SETS.split_at(SHORT_SETS);
        [short, long].into_iter().flat_map(|sets| {
            let kinds = (0..INTEGERS.len()).flat_map(|place| [(place, true), (place, false)]);
            kinds.flat_map(move |(place, is_divergent)| {
                sets.iter().filter_map(move |set| {
                    Some(Expressions { set, ty: *set.types.get(place)?, is_divergent })
                })
            })
        })
    }

    /// Such as `logic, 3 operations`.
    pub fn subject(self) -> String {
        let Set { subject, size, .. } = self.set;
        format!("{subject}, {size} operation{}", if *size == 1 { "" } else { "s" })
    }

    /// Such as `uniform i32`.
    pub fn inputs(self) -> String {
        format!("{} {}", if self.is_divergent { "divergent" } else { "uniform" }, self.ty)
    }

    pub fn count(self) -> usize {
        self.set.expressions().len()
    }

    pub fn kernels(self) -> usize {
        self.count().div_ceil(PER_KERNEL)
    }

    /// One of [`Expressions::kernels`].
    pub fn kernel(self, number: usize, name: &str) -> Kernel {
        let mut builder = Builder::new(Capabilities::of(""), name, &[]);
        self.write(&mut builder, number);
        builder.finish()
    }

    pub(crate) fn write(self, b: &mut Builder, number: usize) {
        let size = self.ty.bytes().max(4);
        let [own, target] = b.own_arrays(4 * PER_KERNEL as u32 * size);
        let source = if self.is_divergent { own } else { b.restricted(Space::Constant, 16) };
        for (place, expression) in
            (0..).zip(self.set.expressions().iter().skip(number * PER_KERNEL).take(PER_KERNEL))
        {
            let offset = |slot: u8| i64::from((4 * place + u32::from(slot)) * size);
            let (mut inputs, mut results) = (Vec::<Value>::new(), Vec::<Value>::new());
            for step in &expression[..self.set.size] {
                let Operation { name, form, constants } =
                    &self.set.operations[usize::from(step.operation)];
                let mut operands = Vec::new();
                for operand in
                    step.operands.into_iter().take(if *form == Form::Unary { 1 } else { 2 })
                {
                    if operand == Operand::Input(inputs.len() as u8) {
                        inputs.push(b.load_plainly(self.ty, &source, offset(inputs.len() as u8)));
                    }
                    operands.push(match operand {
                        Operand::Result(index) => results[usize::from(index)].clone(),
                        Operand::Input(index) => inputs[usize::from(index)].clone(),
                        Operand::Constant(index) => {
                            match constants[usize::from(index)](self.ty.element_bits()) {
                                number if self.ty.is_int() => Value::int(self.ty, number as i64),
                                number => Value::float(self.ty, number),
                            }
                        }
                    });
                }
                results.push(match (name.strip_prefix('@'), &operands[..]) {
                    (Some(intrinsic), _) => b.elementwise(intrinsic, &Vec::from_iter(&operands)),
                    (None, [left, right]) => b.binary(name, left, right),
                    (None, _) => b.compute(self.ty, format_args!("{name} {}", operands[0])),
                });
            }
            b.store_plainly(&results[self.set.size - 1], &target, offset(0));
        }
    }
}

/// One kernel of any set. A campaign also goes through all of them in order.
pub(crate) fn fill(b: &mut Builder) {
    let larger = Vec::from_iter(Expressions::all().filter(|it| it.set.size > 2));
    let expressions = b.choose.among(&larger);
    let number = b.choose.below(expressions.kernels() as u32);
    expressions.write(b, number as usize);
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    /// The operations as one term, with its inputs named as they come and commuting operands in both orders.
    fn shapes(steps: &[Step], operand: Operand) -> Vec<String> {
        let Operand::Result(index) = operand else { return vec![format!("{operand:?}")] };
        let Step { operation, operands } = steps[usize::from(index)];
        let [lefts, rights] = operands.map(|operand| shapes(steps, operand));
        let pairs = lefts.iter().flat_map(|left| rights.iter().map(move |right| (left, right)));
        pairs
            .flat_map(|(a, b)| [format!("({operation} {a} {b})"), format!("({operation} {b} {a})")])
            .collect()
    }

    fn with_inputs_renamed(shape: &str) -> String {
        let mut order = Vec::from_iter(
            (0..INPUTS).filter_map(|it| Some((shape.find(&format!("Input({it})"))?, it))),
        );
        order.sort();
        order.iter().zip('a'..).fold(shape.into(), |text, ((_, it), name)| {
            text.replace(&format!("Input({it})"), &name.to_string())
        })
    }

    #[test]
    fn any_logic_of_three_operations_is_listed() {
        let set = &SETS[3];
        let all = set.expressions().iter().flat_map(|it| shapes(it, Operand::Result(2)));
        let listed = HashSet::<String>::from_iter(all.map(|it| with_inputs_renamed(&it)));
        let (mut random, mut tried) = (fastrand::Rng::with_seed(1), 0);
        while tried < 2000 {
            let steps = [0, 1, 2].map(|results| {
                let mut values = Vec::from_iter(
                    (0..results).map(Operand::Result).chain((0..INPUTS).map(Operand::Input)),
                );
                values.push(Operand::Constant(0));
                random.shuffle(&mut values);
                Step { operation: random.u8(..3), operands: [values[0], values[1]] }
            });
            let is_used =
                |result| steps.iter().any(|step| step.operands.contains(&Operand::Result(result)));
            let terms = [0, 1].map(|result| shapes(&steps, Operand::Result(result)));
            if is_used(0) && is_used(1) && !terms[0].contains(&terms[1][0]) {
                let shape = with_inputs_renamed(&shapes(&steps, Operand::Result(2))[0]);
                assert!(listed.contains(&shape), "{shape}");
                tried += 1;
            }
        }
    }

    #[test]
    fn the_kernels_hold_each_expression_once() {
        let first = Expressions::all().next().unwrap();
        let texts = (0..first.kernels()).map(|number| first.kernel(number, "k").to_module());
        assert_eq!(
            texts.map(|text| text.matches("  store ").count()).sum::<usize>(),
            first.count()
        );
    }
}
