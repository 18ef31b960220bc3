//! The nodes of the term graph, and the table that keeps each of them once.

use crate::float::FloatOp;
use hashbrown::{HashMap, HashTable};
use rustc_hash::FxBuildHasher;
use std::cell::{Cell, RefCell};
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};

/// Owns the nodes of one [`Terms`].
pub type Arena = bumpalo::Bump;

/// The handle through which terms are made.
pub type Cx<'t> = &'t Terms<'t>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BitOp {
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op<'t> {
    Const(u64),
    /// A variable, by number.
    Var(u32),
    /// The byte that a memory first holds at the operand plus `offset`.
    Load {
        memory: u32,
        offset: u64,
    },
    /// An uninterpreted function of the operands.
    Apply(Function),
    /// The operand's bits from this position up.
    Extract(u32),
    /// The operands side by side, least significant first.
    Concat,
    /// One bit in every position.
    Repeat,
    Not,
    Bitwise(BitOp),
    /// A truth table over at most six single bits; operand 0 is the low bit of the row number.
    Logic(u64),
    Ite,
    /// The constant plus each zero-extended operand times its coefficient.
    Sum {
        constant: u64,
        coefficients: &'t [u64],
    },
    Mul,
    /// Division by zero gives all ones, as in SMT-LIB.
    UDiv,
    /// The count is no wider than the value, and is not reduced modulo the width.
    Shl,
    LShr,
    AShr,
    Eq,
    Ult,
    Slt,
    Float(FloatOp),
}

impl Op<'_> {
    /// Whether a model gives the node its value.
    pub fn is_input(self) -> bool {
        matches!(self, Op::Var(_) | Op::Load { .. } | Op::Apply(_))
    }
}

/// A function of which nothing is known but that equal operands give equal results. Uses with
/// different result widths are different functions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Function {
    pub name: &'static str,
    /// Tells apart functions of one name.
    pub number: u8,
    /// It stands for one particular function, so a model that picks another shows nothing.
    pub is_particular: bool,
}

/// What a variable stands for. Reasoning goes by this, never by a variable's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A value of the run that is judged.
    Own,
    /// A value of a second run beside it, such as another lane's.
    Peer,
}

pub(crate) struct Node<'t> {
    cx: Cx<'t>,
    op: Op<'t>,
    args: &'t [Term<'t>],
    id: u32,
    width: u32,
    bound: u64,
}

/// A bit-vector of 1 to 64 bits. Conditions are single bits. `==` compares nodes, not values.
#[derive(Clone, Copy)]
pub struct Term<'t>(&'t Node<'t>);

type Memo<'t, K, V> = RefCell<HashMap<K, V, FxBuildHasher, &'t Arena>>;

/// The terms of one proof.
pub struct Terms<'t> {
    arena: &'t Arena,
    nodes: RefCell<HashTable<Term<'t>, &'t Arena>>,
    count: Cell<u32>,
    names: Memo<'t, u32, (&'t str, Role)>,
    bits: Cell<[Option<Term<'t>>; 2]>,
    pub(crate) fusions: Memo<'t, (Term<'t>, Term<'t>), Option<Term<'t>>>,
    pub(crate) extracts: Memo<'t, (Term<'t>, u32, u32), Term<'t>>,
    pub(crate) offsets: Memo<'t, Term<'t>, (Term<'t>, u64)>,
    /// By a word's carry, or with `true` its borrow: the two words that gave it.
    pub(crate) carries: Memo<'t, (Term<'t>, bool), [Term<'t>; 2]>,
    pub(crate) never_signalling: Memo<'t, Term<'t>, bool>,
    /// By a float's magnitude: the narrower float that it was converted from.
    pub(crate) narrower: Memo<'t, Term<'t>, Option<Term<'t>>>,
    /// By a float's magnitude: the minimum or, with `true`, maximum that it is, and its operands.
    pub(crate) extremes: Memo<'t, Term<'t>, (bool, [Term<'t>; 3])>,
    pub(crate) never_denormal: Memo<'t, Term<'t>, bool>,
}

/// The low `width` bits.
pub const fn mask(width: u32) -> u64 {
    if width >= 64 { u64::MAX } else { (1 << width) - 1 }
}

/// The low `width` bits of `value` as a signed number.
pub const fn sign_extend(value: u64, width: u32) -> i64 {
    (value << (64 - width)) as i64 >> (64 - width)
}

pub(crate) const fn bit_length(value: u64) -> u32 {
    64 - value.leading_zeros()
}

fn hash_of(op: Op<'_>, width: u32, args: &[Term<'_>]) -> u64 {
    FxBuildHasher.hash_one((op, width, args))
}

impl<'t> Terms<'t> {
    pub fn new(arena: &'t Arena) -> Cx<'t> {
        fn memo<K, V>(arena: &Arena) -> Memo<'_, K, V> {
            RefCell::new(HashMap::with_hasher_in(FxBuildHasher, arena))
        }
        // The tables live in the arena too, so nothing needs to be dropped.
        arena.alloc(Terms {
            arena,
            nodes: RefCell::new(HashTable::with_capacity_in(1024, arena)),
            count: Cell::new(0),
            names: memo(arena),
            bits: Cell::new([None; 2]),
            fusions: memo(arena),
            extracts: memo(arena),
            offsets: memo(arena),
            carries: memo(arena),
            never_signalling: memo(arena),
            narrower: memo(arena),
            extremes: memo(arena),
            never_denormal: memo(arena),
        })
    }

    /// How many nodes exist.
    pub fn node_count(&self) -> usize {
        self.count.get() as usize
    }

    pub fn constant(&'t self, value: u64, width: u32) -> Term<'t> {
        if width == 1 {
            return self.bit(value & 1 == 1);
        }
        self.intern(Op::Const(value & mask(width)), width, &[])
    }

    pub fn zero(&'t self, width: u32) -> Term<'t> {
        self.constant(0, width)
    }

    pub fn ones(&'t self, width: u32) -> Term<'t> {
        self.constant(u64::MAX, width)
    }

    pub fn bit(&'t self, value: bool) -> Term<'t> {
        let mut bits = self.bits.get();
        let slot = &mut bits[usize::from(value)];
        let term = *slot.get_or_insert_with(|| self.intern(Op::Const(value.into()), 1, &[]));
        self.bits.set(bits);
        term
    }

    /// A new variable. The name is for people and need not be unique.
    pub fn variable(&'t self, name: &str, width: u32) -> Term<'t> {
        self.variable_as(Role::Own, name, width)
    }

    pub fn variable_as(&'t self, role: Role, name: &str, width: u32) -> Term<'t> {
        let number = self.names.borrow().len() as u32;
        self.names.borrow_mut().insert(number, (self.arena.alloc_str(name), role));
        self.intern(Op::Var(number), width, &[])
    }

    /// The byte that `memory` first holds at `base + offset`.
    pub fn load(&'t self, memory: u32, base: Term<'t>, offset: u64) -> Term<'t> {
        let (base, more) = base.split_offset();
        let offset = offset.wrapping_add(more) & mask(base.width());
        self.intern(Op::Load { memory, offset }, 8, &[base])
    }

    pub fn apply(&'t self, function: Function, operands: &[Term<'t>], width: u32) -> Term<'t> {
        self.intern(Op::Apply(function), width, operands)
    }

    pub(crate) fn keep(&self, values: &[u64]) -> &'t [u64] {
        self.arena.alloc_slice_copy(values)
    }

    /// The node as given, folded only when all of its operands are constants.
    pub(crate) fn node(&'t self, op: Op<'t>, width: u32, args: &[Term<'t>]) -> Term<'t> {
        if args.iter().all(|arg| arg.value().is_some()) {
            let value = crate::apply(op, width, args, |index| args[index].bound());
            return self.constant(value, width);
        }
        self.intern(op, width, args)
    }

    fn intern(&'t self, op: Op<'t>, width: u32, args: &[Term<'t>]) -> Term<'t> {
        assert!((1..=64).contains(&width), "a term of {width} bits");
        let hash = hash_of(op, width, args);
        let same =
            |term: &Term<'t>| term.0.op == op && term.0.width == width && term.0.args == args;
        if let Some(&term) = self.nodes.borrow().find(hash, same) {
            return term;
        }
        let id = self.count.replace(self.count.get() + 1);
        let bound = upper_bound(op, width, args);
        let args = self.arena.alloc_slice_copy(args);
        let term = Term(self.arena.alloc(Node { cx: self, op, args, id, width, bound }));
        let rehash = |term: &Term<'t>| hash_of(term.0.op, term.0.width, term.0.args);
        self.nodes.borrow_mut().insert_unique(hash, term, rehash);
        term
    }
}

fn upper_bound<'t>(op: Op<'t>, width: u32, args: &[Term<'t>]) -> u64 {
    let all = mask(width);
    match op {
        Op::Const(value) => value,
        Op::Extract(low) => all.min(args[0].bound() >> low),
        Op::Concat => crate::apply(op, width, args, |index| args[index].bound()),
        Op::Bitwise(BitOp::And) => args.iter().fold(all, |least, arg| least.min(arg.bound())),
        Op::Ite => args[1].bound().max(args[2].bound()),
        Op::Sum { constant, coefficients } => {
            let total = coefficients.iter().zip(args).fold(constant, |total, (&factor, arg)| {
                total.saturating_add(factor.saturating_mul(arg.bound()))
            });
            all.min(total)
        }
        Op::Mul => all.min(args[0].bound().saturating_mul(args[1].bound())),
        Op::LShr => args[0].bound(),
        _ => all,
    }
}

impl<'t> Term<'t> {
    pub fn cx(self) -> Cx<'t> {
        self.0.cx
    }

    pub fn op(self) -> Op<'t> {
        self.0.op
    }

    pub fn args(self) -> &'t [Term<'t>] {
        self.0.args
    }

    /// Operands always have lower numbers than their users.
    pub fn id(self) -> u32 {
        self.0.id
    }

    pub fn width(self) -> u32 {
        self.0.width
    }

    /// No value of the term is greater than this, read as unsigned.
    pub fn bound(self) -> u64 {
        self.0.bound
    }

    pub fn value(self) -> Option<u64> {
        match self.op() {
            Op::Const(value) => Some(value),
            _ => None,
        }
    }

    /// Whether this is the constant 0, or false.
    pub fn is_zero(self) -> bool {
        self.value() == Some(0)
    }

    /// Whether this is the constant with all bits set, or true.
    pub fn is_ones(self) -> bool {
        self.value() == Some(mask(self.width()))
    }

    /// A constant as wide as this term.
    pub fn like(self, value: u64) -> Term<'t> {
        self.cx().constant(value, self.width())
    }

    /// A variable's name.
    pub fn name(self) -> Option<&'t str> {
        match self.op() {
            Op::Var(number) => Some(self.cx().names.borrow()[&number].0),
            _ => None,
        }
    }

    /// A variable's role.
    pub fn role(self) -> Option<Role> {
        match self.op() {
            Op::Var(number) => Some(self.cx().names.borrow()[&number].1),
            _ => None,
        }
    }
}

impl PartialEq for Term<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Term<'_> {}

impl Hash for Term<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(self.id());
    }
}

/// The two terms in the order in which commutative nodes hold them.
pub(crate) fn ordered<'t>(a: Term<'t>, b: Term<'t>) -> [Term<'t>; 2] {
    let rank = |term: Term<'t>| (term.value().is_some(), term.id());
    if rank(a) <= rank(b) { [a, b] } else { [b, a] }
}

/// The precision sets the depth.
impl fmt::Debug for Term<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let depth = f.precision().unwrap_or(5);
        match self.op() {
            Op::Const(value) => write!(f, "{value:#x}:{}", self.width()),
            Op::Var(_) => write!(f, "{}:{}", self.name().unwrap_or_default(), self.width()),
            _ if depth == 0 => write!(f, "#{}", self.id()),
            op => {
                write!(f, "({op:x?}:{}", self.width())?;
                self.args().iter().try_for_each(|arg| write!(f, " {arg:.*?}", depth - 1))?;
                write!(f, ")")
            }
        }
    }
}
