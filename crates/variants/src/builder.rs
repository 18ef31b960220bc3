//! Writes one kernel's instructions, and keeps track of their types.

use crate::capabilities::{Capabilities, R600};
use crate::choices::Choices;
use crate::kernel::Kernel;
use crate::memory::Memory;
use crate::types::{I1, I32, Type, Value, list};
use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::fmt::{Display, Write};

pub struct Builder<'a> {
    pub choose: Choices<'a>,
    pub target: Capabilities,
    pub r600: Option<R600>,
    /// The calling convention.
    pub convention: &'static str,
    pub name: &'a str,
    pub memory: Memory,
    /// The most work-items that a group may have.
    pub group_size: u32,
    /// Values that a later operation may use again.
    pub reusable: Vec<Value>,
    pub globals: Vec<String>,
    /// The definitions of the functions that it calls.
    pub callees: Vec<String>,
    pub attributes: Vec<String>,
    /// The function's parameters are fixed, and it may not read its ids.
    pub is_closed: bool,
    /// Operations take their further operands from `reusable`, and load nothing.
    pub only_reuses: bool,
    /// A kernel that was made in another way, and stands for all that is written here.
    pub ready: Option<Kernel>,
    /// What the names of its values start with.
    prefix: String,
    parameters: Vec<String>,
    declarations: BTreeSet<String>,
    body: String,
    registers: u32,
    lane: Option<Value>,
    bytes: usize,
}

impl<'a> Builder<'a> {
    pub fn new(target: Capabilities, name: &'a str, bytes: &'a [u8]) -> Self {
        let mut choose = Choices::new(bytes);
        let group_size = choose.weighted(&[(6, 1024), (1, 256), (1, 64)]);
        let limit = format!(r#""amdgpu-flat-work-group-size"="1,{group_size}""#);
        Builder {
            memory: Memory::new(target, &mut choose),
            choose,
            target,
            r600: None,
            convention: "amdgpu_kernel",
            name,
            group_size,
            reusable: Vec::new(),
            globals: Vec::new(),
            callees: Vec::new(),
            attributes: if group_size < 1024 { vec![limit] } else { Vec::new() },
            is_closed: false,
            only_reuses: false,
            ready: None,
            prefix: String::new(),
            parameters: Vec::new(),
            declarations: BTreeSet::new(),
            body: String::new(),
            registers: 0,
            lane: None,
            bytes: bytes.len(),
        }
    }

    pub fn finish(mut self) -> Kernel {
        self.end_with_global_store();
        let bytes_used = self.bytes - self.choose.bytes_left();
        if let Some(ready) = self.ready {
            return Kernel { bytes_used, ..ready };
        }
        let Builder { name, body, convention, .. } = self;
        let mut text: String = self.globals.iter().map(|line| format!("{line}\n\n")).collect();
        let parameters = list(self.parameters);
        let attributes: String = self.attributes.iter().map(|one| format!(" {one}")).collect();
        text += &format!("define {convention} void @{name}({parameters}){attributes} {{\n");
        text += &format!("{body}  ret void\n}}\n");
        text.extend(self.callees.iter().map(|callee| format!("\n{callee}")));
        Kernel { name: name.into(), text, declarations: self.declarations, bytes_used }
    }

    /// Prepares to write instructions for another function, which has these values in reach.
    pub fn splice_into(&mut self, prefix: String, values: Vec<Value>) {
        (self.prefix, self.reusable) = (prefix, values);
        self.memory.spaces = [1, 0, 0, 0, 0];
    }

    /// Those instructions, after the parameters and before the declarations that they need.
    /// `None` if they need what a closed function lacks.
    pub fn into_parts(self) -> Option<(Vec<String>, String, BTreeSet<String>)> {
        let fits = !self.is_closed || self.parameters.is_empty() && self.lane.is_none();
        fits.then_some((self.parameters, self.body, self.declarations))
    }

    /// Adds an instruction that has no result.
    pub fn effect(&mut self, instruction: impl Display) {
        writeln!(self.body, "  {instruction}").expect("a string takes any text");
    }

    /// Starts a block.
    pub fn label(&mut self, name: &str) {
        self.body += &format!("{name}:\n");
    }

    /// Adds an instruction, and returns the name of its result.
    pub fn register(&mut self, stem: &str, instruction: impl Display) -> String {
        let name = format!("%{}{stem}{}", self.prefix, self.registers);
        self.registers += 1;
        self.effect(format_args!("{name} = {instruction}"));
        name
    }

    pub fn compute(&mut self, ty: Type, instruction: impl Display) -> Value {
        Value { ty, text: self.register("v", instruction) }
    }

    /// Adds a parameter of this type and attributes, and returns its name.
    pub fn parameter(&mut self, stem: &str, declared: impl Display) -> String {
        let name = format!("%{}{stem}{}", self.prefix, self.parameters.len());
        self.parameters.push(format!("{declared} {name}"));
        name
    }

    pub fn argument(&mut self, ty: Type) -> Value {
        Value { ty, text: self.parameter("arg", ty) }
    }

    /// The work-item's id, which is below `group_size`.
    pub fn lane(&mut self) -> Value {
        let lane = self.lane.take().unwrap_or_else(|| {
            let axis = self.choose.weighted(&[(14, 'x'), (1, 'y'), (1, 'z')]);
            let stem = if self.r600.is_some() { "r600.read.tidig" } else { "amdgcn.workitem.id" };
            self.call(I32, &format!("{stem}.{axis}"), &[])
        });
        self.lane.insert(lane).clone()
    }

    /// A number that differs from lane to lane, or one that does not.
    pub fn any_index(&mut self) -> Value {
        if self.choose.one_in(2) { self.lane() } else { self.argument(I32) }
    }

    pub fn binary(&mut self, op: &str, left: &Value, right: &Value) -> Value {
        self.compute(left.ty, format_args!("{op} {left}, {}", right.text))
    }

    pub fn with_constant(&mut self, op: &str, left: &Value, right: i64) -> Value {
        self.binary(op, left, &Value::int(left.ty, right))
    }

    /// `comparison` is an opcode with its predicate.
    pub fn compare(&mut self, comparison: &str, left: &Value, right: &Value) -> Value {
        Value { ty: left.ty.of(I1), ..self.binary(comparison, left, right) }
    }

    pub fn select(&mut self, condition: &Value, if_true: &Value, if_false: &Value) -> Value {
        self.compute(if_true.ty, format_args!("select {condition}, {if_true}, {if_false}"))
    }

    /// Adds nothing if the value has that type already.
    pub fn cast(&mut self, op: &str, value: &Value, to: Type) -> Value {
        if value.ty == to {
            return value.clone();
        }
        self.compute(to, format_args!("{op} {value} to {to}"))
    }

    /// Extends or truncates each integer element to the width of `element`.
    pub fn resize(&mut self, value: &Value, element: Type, signed: bool) -> Value {
        let op = match element.element_bits().cmp(&value.ty.element_bits()) {
            Ordering::Greater if signed => "sext",
            Ordering::Greater => "zext",
            _ => "trunc",
        };
        self.cast(op, value, value.ty.of(element))
    }

    pub fn extract(&mut self, vector: &Value, index: &Value) -> Value {
        self.compute(vector.ty.scalar(), format_args!("extractelement {vector}, {index}"))
    }

    pub fn shuffle(&mut self, left: &Value, right: &Value, picks: &[u32]) -> Value {
        let picks: Vec<_> = picks.iter().map(|&pick| Value::int(I32, pick.into())).collect();
        let mask = Value::vector(&picks);
        self.compute(mask.ty.of(left.ty), format_args!("shufflevector {left}, {right}, {mask}"))
    }

    /// Calls and declares `llvm.<intrinsic>`.
    pub fn call(&mut self, result: Type, intrinsic: &str, arguments: &[&Value]) -> Value {
        Value { ty: result, text: self.call_returning(result, intrinsic, arguments) }
    }

    /// The same for a result of any type, of which it gives the name.
    pub fn call_returning(
        &mut self,
        result: impl Display,
        intrinsic: &str,
        arguments: &[&Value],
    ) -> String {
        let callee = format!("{result} @llvm.{intrinsic}");
        let types = list(arguments.iter().map(|argument| argument.ty));
        self.declarations.insert(format!("declare {callee}({types})"));
        self.register("v", format_args!("call {callee}({})", list(arguments)))
    }

    /// The same for one without a result.
    pub fn call_for_effect(&mut self, intrinsic: &str, arguments: &[&Value]) {
        self.call_with(
            intrinsic,
            arguments.iter().map(|one| (one.ty.to_string(), one.text.clone())),
        );
    }

    /// Each argument is its type and what follows that.
    pub fn call_with(
        &mut self,
        intrinsic: &str,
        arguments: impl IntoIterator<Item = (String, String)>,
    ) {
        let (types, typed): (Vec<_>, Vec<_>) =
            arguments.into_iter().map(|(ty, rest)| (ty.clone(), format!("{ty} {rest}"))).unzip();
        self.declarations.insert(format!("declare void @llvm.{intrinsic}({})", list(types)));
        self.effect(format_args!("call void @llvm.{intrinsic}({})", list(typed)));
    }

    /// Calls an intrinsic that is overloaded on, and returns, the type of its first argument.
    pub fn elementwise(&mut self, intrinsic: &str, arguments: &[&Value]) -> Value {
        let ty = arguments[0].ty;
        self.call(ty, &format!("{intrinsic}.{}", ty.mangled()), arguments)
    }

    pub fn reduce(&mut self, op: &str, vector: &Value) -> Value {
        let intrinsic = format!("vector.reduce.{op}.{}", vector.ty.mangled());
        self.call(vector.ty.scalar(), &intrinsic, &[vector])
    }

    /// A value that the compiler cannot know: most often loaded, else an argument.
    pub fn input(&mut self, ty: Type) -> Value {
        let value = if self.choose.one_in(8) && ty.bits() <= 256 {
            self.argument(ty)
        } else {
            self.load_fresh(ty)
        };
        self.reusable.push(value.clone());
        value
    }

    /// A further operand for an operation: an earlier value, a constant or a new input.
    pub fn operand(&mut self, ty: Type) -> Value {
        let earlier: Vec<_> = self.reusable.iter().filter(|one| one.ty == ty).cloned().collect();
        let has_shape = |one: &&Value| one.ty.is_int() && ty.is_int() && one.ty.length == ty.length;
        let alike: Vec<_> = self.reusable.iter().filter(has_shape).cloned().collect();
        match self.choose.weighted(&[(5, 0), (4, 1), (2, 2), (7, 3), (2, 4)]) {
            0 => self.constant(ty),
            1 if !earlier.is_empty() => self.choose.among(&earlier),
            2 if !alike.is_empty() => {
                let (value, signed) = (self.choose.among(&alike), self.choose.one_in(2));
                self.resize(&value, ty, signed)
            }
            // The last is most often the other operand, and folds look for operands that are alike.
            4 if let Some(last) = earlier.last() => last.clone(),
            _ if self.only_reuses && !earlier.is_empty() => self.choose.among(&earlier),
            _ => self.input(ty),
        }
    }

    /// A constant of the kinds that the backend looks for; now and then a different one per element.
    pub fn constant(&mut self, ty: Type) -> Value {
        if ty.is_vector() && self.choose.one_in(3) {
            let elements: Vec<_> = (0..ty.elements()).map(|_| self.constant(ty.scalar())).collect();
            return Value::vector(&elements);
        }
        if !ty.is_int() {
            let floats = [1.0, 0.0, 0.5, 2.0, 4.0, -1.0, -0.0, -0.5, 0.25, 3.0, 255.0];
            return Value::float(ty, self.choose.among(&floats));
        }
        let bits = ty.element_bits().min(64);
        let number = match self.choose.below(6) {
            // 64 and -16 are the ends of the inline constants.
            0 | 1 => self.choose.among(&[1, 0, -1, 2, 7, 64, 65, -16, -17]),
            2 => 1 << self.choose.below(bits),
            3 => !(-2 << self.choose.below(bits)),
            4 => i64::from_le_bytes(self.choose.word().to_le_bytes().map(|byte| byte % 2 * 0xff)),
            _ => self.choose.word() as i64,
        };
        Value::int(ty, number)
    }
}
