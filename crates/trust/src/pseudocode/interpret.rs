//! Runs one opcode's pseudocode on concrete values.

use super::Manual;
use super::number::{Format, Kind, Number, ones};
use super::syntax::{Expression, Lambda, Statement};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::rc::Rc;

type Ran<T> = Result<T, String>;

/// What a run did, besides setting variables.
#[derive(Default)]
pub struct Effects {
    pub stored: BTreeMap<u64, u8>,
    /// The bits of `D0` that were assigned.
    pub assigned: u128,
    /// Arithmetic gave a NaN of this format, whose sign and payload the pseudocode does not say.
    pub open_nan: Option<Format>,
    pub met_denormal: bool,
}

pub struct Interpreter<'a> {
    manual: &'a Manual,
    memory: &'a dyn Fn(u64) -> u8,
    variables: FxHashMap<String, Number>,
    arrays: FxHashMap<String, Vec<Number>>,
    lambdas: FxHashMap<String, Rc<Lambda>>,
    /// Each lane's VGPRs.
    vectors: Vec<Vec<Number>>,
    pub effects: Effects,
}

enum Flow {
    /// With the value of the last statement, if that was an expression.
    Next(Option<Number>),
    Break,
    Return(Number),
}

fn is_named(expression: &Expression, wanted: &str) -> bool {
    matches!(expression, Expression::Name(name) if name == wanted)
}

/// The address, if the expression is `MEM[address]`.
fn memory_address(expression: &Expression) -> Option<&Expression> {
    let Expression::Index(base, indices) = expression else { return None };
    is_named(base, "MEM").then(|| &indices[0])
}

/// An index counts the bits of the register, whatever type it is read as.
fn untyped(expression: &Expression) -> &Expression {
    match expression {
        Expression::Typed(inner, ..) if memory_address(inner).is_none() => inner,
        other => other,
    }
}

impl<'a> Interpreter<'a> {
    pub fn new(manual: &'a Manual, memory: &'a dyn Fn(u64) -> u8) -> Self {
        let (variables, arrays, lambdas, vectors, effects) = <_>::default();
        let mut interpreter =
            Interpreter { manual, memory, variables, arrays, lambdas, vectors, effects };
        for (name, mode) in [("MODE", 0u8), ("NEAREST_EVEN", 0), ("TOWARD_ZERO", 3)] {
            interpreter.set(&format!("ROUND_{name}"), mode, 2);
        }
        let floats = [
            ("INF", f64::INFINITY),
            ("NAN", f64::NAN),
            ("UNDERFLOW_F32", 0.0),
            ("OVERFLOW_F32", f64::INFINITY),
        ];
        for (name, value) in floats {
            interpreter.variables.insert(name.into(), Format::of(32).round(value, false));
        }
        interpreter
    }

    pub fn set(&mut self, name: &str, bits: impl Into<u128>, width: u32) {
        self.variables.insert(name.into(), Number::unsigned(bits, width));
    }

    pub fn set_vectors(&mut self, lanes: Vec<Vec<u32>>) {
        let numbers = |own: Vec<u32>| own.into_iter().map(|it| Number::unsigned(it, 32)).collect();
        self.vectors = lanes.into_iter().map(numbers).collect();
    }

    pub fn vector(&self, lane: usize, number: usize) -> u128 {
        self.vectors[lane][number].bits
    }

    pub fn get(&self, name: &str) -> u128 {
        self.variables.get(name).map_or(0, |number| number.bits)
    }

    pub fn run(&mut self, mnemonic: &str) -> Ran<()> {
        let routine =
            self.manual.routines.get(mnemonic).ok_or(format!("no function {mnemonic}"))?;
        self.block(routine.statements.as_ref()?).map(drop)
    }

    fn block(&mut self, statements: &[Statement]) -> Ran<Flow> {
        let mut flow = Flow::Next(None);
        for statement in statements {
            flow = self.statement(statement)?;
            if !matches!(flow, Flow::Next(_)) {
                break;
            }
        }
        Ok(flow)
    }

    fn statement(&mut self, statement: &Statement) -> Ran<Flow> {
        match statement {
            Statement::Evaluate(expression) => {
                return Ok(Flow::Next(Some(self.value(expression)?)));
            }
            Statement::Lambda(name, lambda) => {
                self.lambdas.insert(name.clone(), lambda.clone());
            }
            Statement::Declare(name, zero, None) => {
                // Fields of the encoding are declared too.
                self.variables.entry(name.clone()).or_insert(*zero);
            }
            // The array `S` stands for the sources.
            Statement::Declare(name, zero, Some(length)) => {
                let element = |index| self.variables.get(&format!("{name}{index}")).unwrap_or(zero);
                self.arrays.insert(name.clone(), (0..*length).map(element).copied().collect());
            }
            Statement::If(branches) => {
                for (condition, body) in branches {
                    if self.value(condition)?.bits != 0 {
                        return self.block(body);
                    }
                }
            }
            Statement::For(name, [first, last], body) => {
                for index in self.value(first)?.integer()..=self.value(last)?.integer() {
                    self.variables.insert(name.clone(), Number::signed(index, 32));
                    match self.block(body)? {
                        Flow::Next(_) => {}
                        Flow::Break => break,
                        returned => return Ok(returned),
                    }
                }
            }
            Statement::Break => return Ok(Flow::Break),
            Statement::Return(value) => return Ok(Flow::Return(self.value(value)?)),
        }
        Ok(Flow::Next(None))
    }

    fn range(&mut self, indices: &[Expression]) -> Ran<(u32, u32)> {
        let [high, low] = [0, indices.len() - 1].map(|index| self.value(&indices[index]));
        Ok((high?.bits as u32, low?.bits as u32))
    }

    /// The element, if this indexes an array.
    fn element(&mut self, base: &Expression, index: &Expression) -> Ran<Option<&mut Number>> {
        if let Expression::Index(file, lane) = base
            && is_named(file, "VGPR")
        {
            let [lane, number] =
                [self.value(&lane[0])?, self.value(index)?].map(|it| it.bits as usize);
            let register = self.vectors.get_mut(lane).and_then(|own| own.get_mut(number));
            return register.map(Some).ok_or(format!("VGPR[{lane}][{number}]"));
        }
        let Expression::Name(name) = base else { return Ok(None) };
        let position = self.value(index)?.bits as usize;
        let element = self.arrays.get_mut(name).map(|array| array.get_mut(position));
        element.map(|found| found.ok_or(format!("{name}[{position}]"))).transpose()
    }

    fn value(&mut self, expression: &Expression) -> Ran<Number> {
        Ok(match expression {
            Expression::Literal(number) => *number,
            Expression::Name(name) => *self.variables.get(name).ok_or(format!("no {name}"))?,
            Expression::Typed(inner, _, Kind::Float(format))
                if is_named(inner, "INF") || is_named(inner, "NAN") =>
            {
                self.value(inner)?.cast(*format)
            }
            Expression::Typed(inner, width, kind) => {
                let bits = match memory_address(inner) {
                    Some(address) => self.load(address, *width)?,
                    None => self.value(inner)?.integer() as u128,
                };
                Number::new(bits, *width, *kind)
            }
            Expression::Cast(inner, width, kind) => match (self.value(inner)?, *kind) {
                (value, Kind::Float(to)) if value.format().is_some() => value.cast(to),
                (value, kind) => Number::new(value.integer() as u128, *width, kind),
            },
            Expression::Index(base, indices) => match self.element(base, &indices[0])? {
                Some(element) => *element,
                None => {
                    let (high, low) = self.range(indices)?;
                    self.value(untyped(base))?.slice(high, low)
                }
            },
            Expression::Concatenation(parts) => {
                self.values(parts)?.into_iter().fold(Number::unsigned(0u8, 0), |high, low| {
                    Number::unsigned(high.bits << low.width | low.bits, high.width + low.width)
                })
            }
            Expression::Call(name, arguments) => {
                let arguments = self.values(arguments)?;
                self.call(name, &arguments)?
            }
            Expression::Unary(operator, operand) => {
                let Number { bits, width, kind } = self.value(operand)?;
                match (operator.as_str(), kind) {
                    ("!", _) => Number::unsigned(bits == 0, 1),
                    ("~", _) => Number::new(!bits, width, kind),
                    ("-", Kind::Float(format)) => format.number(bits ^ 1 << (width - 1)),
                    ("-", _) => Number::new(bits.wrapping_neg(), width, kind),
                    _ => Number::new(bits, width, kind),
                }
            }
            Expression::Binary(_, operands) if is_named(untyped(&operands[1]), "DENORM") => {
                Number::unsigned(self.value(&operands[0])?.is_denormal(), 1)
            }
            Expression::Binary(operator, operands) => {
                let (a, b) = (self.value(&operands[0])?, self.value(&operands[1])?);
                // `x == -0.0` is how CDNA's manual asks which zero `x` is.
                let is_signed = matches!(operands[1], Expression::Unary(..));
                match operator == "==" && is_signed && b.format().is_some() && b.real() == 0.0 {
                    true => Number::unsigned(a.real() == 0.0 && a.sign() == b.sign(), 1),
                    false => self.effects.binary(operator, a, b),
                }
            }
            Expression::Select(parts) => {
                let holds = self.value(&parts[0])?.bits != 0;
                self.value(&parts[if holds { 1 } else { 2 }])?
            }
            Expression::Assignment(operator, sides) => {
                let mut value = self.value(&sides[1])?;
                if let Some(operator) = operator {
                    let old = self.value(&sides[0])?;
                    value = self.effects.binary(operator, old, value);
                }
                self.assign(&sides[0], value, None)?;
                value
            }
        })
    }

    fn values(&mut self, expressions: &[Expression]) -> Ran<Vec<Number>> {
        expressions.iter().map(|expression| self.value(expression)).collect()
    }

    fn load(&mut self, address: &Expression, width: u32) -> Ran<u128> {
        let start = self.value(address)?.bits as u64;
        let byte = |at| self.effects.stored.get(&at).copied().unwrap_or_else(|| (self.memory)(at));
        let addresses = start..start + u64::from(width / 8);
        Ok(addresses.rev().fold(0, |high, at| high << 8 | u128::from(byte(at))))
    }

    /// Sets the target, or with `field` only that many of its bits from that position.
    fn assign(&mut self, target: &Expression, value: Number, field: Option<(u32, u32)>) -> Ran<()> {
        let bits = value.integer() as u128;
        match target {
            Expression::Name(name) => {
                let name = if name == "D" { "D0" } else { name };
                let (low, width) = field.unwrap_or((0, value.width));
                let place = ones(width) << low;
                let old = self.variables.get(name).copied().unwrap_or(Number::unsigned(0u8, 0));
                let merged = old.bits & !place | bits << low & place;
                let new = match field.is_some() || matches!(name, "D0" | "RETURN_DATA") {
                    true => Number::unsigned(merged, old.width.max(low + width)),
                    false => value,
                };
                self.effects.assigned |= if name == "D0" { place } else { 0 };
                self.variables.insert(name.into(), new);
            }
            Expression::Typed(inner, width, _) => match memory_address(inner) {
                Some(address) => {
                    let start = self.value(address)?.bits as u64;
                    let bytes = bits.to_le_bytes().into_iter().take(*width as usize / 8);
                    self.effects.stored.extend((start..).zip(bytes));
                }
                None => self.assign(inner, value, Some((0, *width)))?,
            },
            Expression::Index(base, indices) => match self.element(base, &indices[0])? {
                Some(element) => *element = Number::new(bits, element.width, element.kind),
                None => {
                    let (high, low) = self.range(indices)?;
                    self.assign(untyped(base), value, Some((low, high - low + 1)))?;
                }
            },
            Expression::Concatenation(parts) => {
                let mut rest = value.bits;
                for part in parts.iter().rev() {
                    let width = self.value(part)?.width;
                    self.assign(part, Number::unsigned(rest, width), None)?;
                    rest >>= width;
                }
            }
            other => return Err(format!("an assignment to {other:?}")),
        }
        Ok(())
    }

    fn call(&mut self, name: &str, arguments: &[Number]) -> Ran<Number> {
        if let Some(lambda) = self.lambdas.get(name).cloned() {
            self.variables.extend(lambda.0.iter().cloned().zip(arguments.iter().copied()));
            return match self.block(&lambda.1)? {
                Flow::Return(value) | Flow::Next(Some(value)) => Ok(value),
                _ => Err(format!("{name} returns nothing")),
            };
        }
        let toward_zero = self.get("ROUND_MODE") == self.get("ROUND_TOWARD_ZERO");
        if let Some(result) = self.effects.builtin(name, arguments, toward_zero) {
            return Ok(result);
        }
        // One opcode may be defined by others.
        let mut inner = Interpreter::new(self.manual, self.memory);
        inner.set("WAVE_MODE.IEEE", self.get("WAVE_MODE.IEEE"), 1);
        for (index, argument) in arguments.iter().enumerate() {
            inner.set(&format!("S{index}"), argument.bits, argument.width);
        }
        inner.run(name)?;
        Ok(Number::new(inner.get("D0"), arguments[0].width, arguments[0].kind))
    }
}
