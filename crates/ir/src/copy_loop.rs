//! A copy or a fill of a variable size, as loops. That is one way to do it, and a proof needs the one
//! that the code takes: LLVM copies 16 bytes at a time and then the rest one by one.

use crate::model::{
    Access, BinaryOp, Block, Call, Convention, Flags, Function, Instruction, IntPredicate,
    Operation, Parameter, PointerStep, Type, TypeInfo, TypeKind, Value, ValueKind,
};
use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

const WIDEST: u64 = 16;

/// One function for each list of types and alignments. There are few, and each lives on.
static MADE: Mutex<BTreeMap<String, &'static Function>> = Mutex::new(BTreeMap::new());

/// A function that does what the call does, with the same arguments.
pub(crate) fn loops_for(call: &Call, void: &Type) -> &'static Function {
    let facts = call.arguments.iter().map(|(value, promises)| (&value.ty, promises.align));
    let mut made = MADE.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    let key = format!("{:?}", Vec::from_iter(facts));
    made.entry(key).or_insert_with(|| Box::leak(Box::new(Builder::function(call, void))))
}

fn integer(bits: u32) -> Type {
    let size = u64::from(bits.div_ceil(8));
    Arc::new(TypeInfo {
        kind: TypeKind::Integer(bits),
        store_size: size,
        alloc_size: size,
        align: 1,
    })
}

struct Builder<'a> {
    call: &'a Call,
    void: &'a Type,
    blocks: Vec<Block>,
    instructions: Vec<Instruction>,
}

impl Builder<'_> {
    fn function(call: &Call, void: &Type) -> Function {
        let mut this = Builder { call, void, blocks: Vec::new(), instructions: Vec::new() };
        let (size, zero) = (this.argument(2), this.number(0));
        if this.copies() {
            let most = this.binary(BinaryOp::And, size.clone(), this.number(WIDEST.wrapping_neg()));
            let rest = this.binary(BinaryOp::And, size, this.number(WIDEST - 1));
            this.each(zero, most.clone(), WIDEST);
            this.each(most, rest, 1);
        } else {
            this.each(zero, size, 1);
        }
        this.end_block(Operation::Return(None));
        let parameter = |(value, _): &(Value, _)| Parameter {
            name: String::new(),
            ty: value.ty.clone(),
            attributes: Default::default(),
        };
        Function {
            name: String::new(),
            symbol: String::new(),
            convention: Convention::Callable,
            parameters: call.arguments.iter().map(parameter).collect(),
            return_type: void.clone(),
            return_attributes: Default::default(),
            attributes: BTreeMap::new(),
            required_group_size: None,
            blocks: this.blocks,
            instructions: this.instructions,
            synchronization: BTreeMap::new(),
            nontemporal: Vec::new(),
            ignoring_denormals: Vec::new(),
            approximated: Vec::new(),
            loosened: Vec::new(),
            reassociated: Vec::new(),
        }
    }

    fn copies(&self) -> bool {
        self.argument(1).ty.address_space().is_some()
    }

    fn argument(&self, index: usize) -> Value {
        Value { ty: self.call.arguments[index].0.ty.clone(), kind: ValueKind::Argument(index) }
    }

    fn number(&self, value: u64) -> Value {
        Value { kind: ValueKind::Bits(vec![value]), ..self.argument(2) }
    }

    fn add(&mut self, ty: Type, operation: Operation) -> Value {
        self.instructions.push(Instruction { ty: ty.clone(), operation });
        Value { ty, kind: ValueKind::Instruction(self.instructions.len() - 1) }
    }

    fn binary(&mut self, op: BinaryOp, left: Value, right: Value) -> Value {
        self.add(left.ty.clone(), Operation::Binary { op, flags: Flags::default(), left, right })
    }

    fn end_block(&mut self, terminator: Operation) {
        self.add(self.void.clone(), terminator);
        let start = self.blocks.last().map_or(0, |last| last.instructions.end);
        self.blocks
            .push(Block { name: String::new(), instructions: start..self.instructions.len() });
    }

    /// Ends a block, for the loop `body` if `left` is the less, and else for the block after that.
    fn branch(&mut self, left: Value, right: Value, body: usize) {
        let (predicate, flags) = (IntPredicate::Ult, Flags::default());
        let condition =
            self.add(integer(1), Operation::IntCompare { predicate, flags, left, right });
        self.end_block(Operation::Branch { condition, if_true: body, if_false: body + 1 });
    }

    /// The address of a piece in the memory that an argument points to, and how it is accessed.
    fn piece(&mut self, argument: usize, offset: &Value, size: u64) -> (Value, Access) {
        let (base, stated) = (self.argument(argument), self.call.arguments[argument].1.align);
        let steps = vec![PointerStep::Index { index: offset.clone(), stride: 1 }];
        let ty = base.ty.clone();
        let pointer =
            self.add(ty, Operation::ElementPointer { flags: Flags::default(), base, steps });
        (pointer, Access { align: stated.unwrap_or(1).min(size), ..Access::default() })
    }

    /// A loop over `length` bytes from `start` on, in pieces of `size`.
    fn each(&mut self, start: Value, length: Value, size: u64) {
        let body = self.blocks.len() + 1;
        self.branch(self.number(0), length.clone(), body);
        let next =
            Value { kind: ValueKind::Instruction(self.instructions.len() + 1), ..self.argument(2) };
        let done = self
            .add(next.ty.clone(), Operation::Phi(vec![(self.number(0), body - 1), (next, body)]));
        let next = self.binary(BinaryOp::Add, done.clone(), self.number(size));
        let offset = self.binary(BinaryOp::Add, start, done);
        let mut value = self.argument(1);
        if self.copies() {
            let ((pointer, access), promises) = (self.piece(1, &offset, size), Box::default());
            value =
                self.add(integer(8 * size as u32), Operation::Load { pointer, access, promises });
        }
        let (pointer, access) = self.piece(0, &offset, size);
        self.add(self.void.clone(), Operation::Store { pointer, value, access });
        self.branch(next, length, body);
    }
}
