//! A module as plain data, free of LLVM's lifetimes. Sizes and offsets come from LLVM's data layout.

use ldsmith_machine::event::Synchronization;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Module {
    /// Definitions and declarations, intrinsics included, in module order.
    pub functions: Vec<Function>,
    pub globals: Vec<Global>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Global {
    pub name: String,
    pub address_space: u32,
    pub value_type: Type,
    /// The stated alignment, else the type's.
    pub align: u64,
    pub constant: bool,
    /// Absent for declarations and for definitions that the linker may replace.
    pub initializer: Option<Value>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Function {
    /// The IR name, unquoted and unescaped. A function without a name has its number.
    pub name: String,
    /// Its label in the assembly, unquoted and unescaped.
    pub symbol: String,
    pub convention: Convention,
    pub parameters: Vec<Parameter>,
    pub return_type: Type,
    pub return_attributes: ValueAttributes,
    /// String attributes, and enum attributes by name with an empty value.
    pub attributes: BTreeMap<String, String>,
    /// `!reqd_work_group_size`.
    pub required_group_size: Option<[u32; 3]>,
    /// Empty for a declaration. The entry block comes first.
    pub blocks: Vec<Block>,
    /// Debug intrinsics and debug records are left out.
    pub instructions: Vec<Instruction>,
    /// What each fence and atomic access asks for, by its index among the instructions.
    #[doc(hidden)]
    #[serde(default)]
    pub synchronization: BTreeMap<usize, Synchronization>,
    /// The indices of the instructions with `!nontemporal`.
    #[doc(hidden)]
    #[serde(default)]
    pub nontemporal: Vec<usize>,
    /// The same for `!amdgpu.ignore.denormal.mode`.
    #[doc(hidden)]
    #[serde(default)]
    pub ignoring_denormals: Vec<usize>,
    /// The same for `afn`.
    #[doc(hidden)]
    #[serde(default)]
    pub approximated: Vec<usize>,
    /// The same for an `!fpmath` that allows 2.5 units in the last place or more.
    #[doc(hidden)]
    #[serde(default)]
    pub loosened: Vec<usize>,
    /// The same for `reassoc`.
    #[doc(hidden)]
    #[serde(default)]
    pub reassociated: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Convention {
    /// `amdgpu_kernel` and `spir_kernel`.
    Kernel,
    /// The C, fast and cold conventions.
    Callable,
    /// `amdgpu_gfx`.
    Graphics,
    /// `amdgpu_ps`.
    PixelShader,
    /// `amdgpu_cs`.
    ComputeShader,
    /// `amdgpu_vs`, `_gs`, `_hs`, `_es` and `_ls`.
    GeometryStage,
    /// Any other, by LLVM's number.
    Other(u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Parameter {
    /// As the IR prints it, without `%`.
    pub name: String,
    pub ty: Type,
    pub attributes: ValueAttributes,
}

/// What attributes or metadata promise about an argument, a return value or a loaded value.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ValueAttributes {
    pub in_register: bool,
    pub zero_extend: bool,
    pub sign_extend: bool,
    pub no_alias: bool,
    pub no_undef: bool,
    pub non_null: bool,
    /// `readonly` or `readnone`.
    pub read_only: bool,
    pub align: Option<u64>,
    pub dereferenceable: Option<u64>,
    pub by_reference: Option<Type>,
    pub by_value: Option<Type>,
    /// Half-open, possibly wrapping ranges, one of which holds the value. Empty: no promise.
    pub ranges: Vec<(u128, u128)>,
    /// The `nofpclass` mask, with the bits of `llvm.is.fpclass`.
    pub excluded_float_classes: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Block {
    pub name: String,
    /// Indices into the function's instructions.
    pub instructions: std::ops::Range<usize>,
}

pub type Type = Arc<TypeInfo>;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct TypeInfo {
    pub kind: TypeKind,
    /// Bytes that a store writes; 0 for unsized types.
    pub store_size: u64,
    /// The distance between array elements.
    pub alloc_size: u64,
    pub align: u64,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum TypeKind {
    Void,
    Integer(u32),
    Half,
    BFloat,
    Float,
    Double,
    Pointer {
        address_space: u32,
        bits: u32,
    },
    Vector {
        length: u32,
        element: Type,
    },
    Array {
        length: u64,
        element: Type,
    },
    /// Each field with its byte offset.
    Struct(Vec<(u64, Type)>),
    /// Any other, as LLVM prints it.
    Other(String),
}

/// An operand with its type.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Value {
    pub ty: Type,
    pub kind: ValueKind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ValueKind {
    Argument(usize),
    Instruction(usize),
    /// An index into the module's globals.
    Global(usize),
    /// The bits of a scalar integer or float, least significant word first.
    Bits(Vec<u64>),
    /// `zeroinitializer` or `null`.
    Zero,
    Undef,
    Poison,
    /// The elements of a constant vector (splats too), array or struct.
    Elements(Vec<Value>),
    /// A constant expression.
    Expression(Box<Operation>),
    /// Metadata, a function's address or anything else, as LLVM prints it.
    Other(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Instruction {
    pub ty: Type,
    pub operation: Operation,
}

/// The flags that make a result poison or loosen its meaning.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Flags {
    /// `nuw`, on GEPs and `trunc` too.
    pub no_unsigned_wrap: bool,
    /// `nsw`, and a GEP's `nusw`, which `inbounds` implies.
    pub no_signed_wrap: bool,
    pub in_bounds: bool,
    pub exact: bool,
    pub disjoint: bool,
    pub non_negative: bool,
    pub same_sign: bool,
    pub no_nans: bool,
    pub no_infinities: bool,
    pub no_signed_zeros: bool,
    pub contract: bool,
    /// `reassoc`, `arcp`, `afn` or `!fpmath`.
    pub approximate: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Operation {
    Binary {
        op: BinaryOp,
        flags: Flags,
        left: Value,
        right: Value,
    },
    Negate {
        flags: Flags,
        value: Value,
    },
    Cast {
        op: CastOp,
        flags: Flags,
        value: Value,
    },
    IntCompare {
        predicate: IntPredicate,
        flags: Flags,
        left: Value,
        right: Value,
    },
    /// `predicate` is LLVM's number: bit 0 equal, 1 greater, 2 less, 3 unordered.
    FloatCompare {
        predicate: u8,
        flags: Flags,
        left: Value,
        right: Value,
    },
    Select {
        flags: Flags,
        condition: Value,
        if_true: Value,
        if_false: Value,
    },
    Freeze(Value),
    ExtractElement {
        vector: Value,
        index: Value,
    },
    InsertElement {
        vector: Value,
        element: Value,
        index: Value,
    },
    /// `None` is a poison element.
    Shuffle {
        left: Value,
        right: Value,
        mask: Vec<Option<u32>>,
    },
    ExtractValue {
        aggregate: Value,
        indices: Vec<u32>,
    },
    InsertValue {
        aggregate: Value,
        element: Value,
        indices: Vec<u32>,
    },
    ElementPointer {
        flags: Flags,
        base: Value,
        steps: Vec<PointerStep>,
    },
    Alloca {
        allocated: Type,
        count: Value,
        align: u64,
    },
    /// `promises` holds `!range`, `!noundef`, `!nonnull`, `!align` and `!dereferenceable`.
    Load {
        pointer: Value,
        access: Access,
        promises: Box<ValueAttributes>,
    },
    Store {
        pointer: Value,
        value: Value,
        access: Access,
    },
    /// `op` as the IR spells it: `add`, `xchg`, `umax`.
    ReadModifyWrite {
        op: String,
        pointer: Value,
        value: Value,
        access: Access,
    },
    CompareExchange {
        pointer: Value,
        expected: Value,
        new: Value,
        weak: bool,
        access: Access,
    },
    /// A fence, or anything else that only keeps the compiler from moving code.
    Fence,
    Call(Box<Call>),
    /// Each value with the index of the block it comes from.
    Phi(Vec<(Value, usize)>),
    Jump(usize),
    Branch {
        condition: Value,
        if_true: usize,
        if_false: usize,
    },
    Switch {
        value: Value,
        cases: Vec<(Value, usize)>,
        default: usize,
    },
    Return(Option<Value>),
    Unreachable,
    /// Anything else, by name: `va_arg`, `inline assembly`, `indirect call`.
    Other(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    /// An index into the module's functions.
    pub callee: usize,
    /// Each with the call site's attributes.
    pub arguments: Vec<(Value, ValueAttributes)>,
    pub flags: Flags,
    /// The call site's return attributes and `!range`.
    pub promises: ValueAttributes,
    pub aliasing: Aliasing,
}

/// One index of a GEP.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum PointerStep {
    /// A struct field's byte offset.
    Field(u64),
    /// A scalar or vector index, and the bytes that one step covers.
    Index { index: Value, stride: u64 },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Access {
    pub align: u64,
    pub volatile: bool,
    pub atomic: bool,
    /// `!invariant.load`.
    pub invariant: bool,
    pub aliasing: Aliasing,
}

/// Alias metadata. Equal numbers stand for the same metadata node of the module.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Aliasing {
    /// `!alias.scope`, as (domain, scope).
    pub scopes: Vec<(u32, u32)>,
    /// `!noalias`, as (domain, scope).
    pub excluded_scopes: Vec<(u32, u32)>,
    pub type_tag: Option<TypeTag>,
}

/// A `!tbaa` access tag.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TypeTag {
    /// Each (type, offset) from the base type down through its fields to the access type, then
    /// up through that type's parents to the root.
    pub path: Vec<(u32, u64)>,
    /// The access type.
    pub access: u32,
    /// The tag says that the memory is constant.
    pub constant: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BinaryOp {
    Add,
    Sub,
    Mul,
    UDiv,
    SDiv,
    URem,
    SRem,
    Shl,
    LShr,
    AShr,
    And,
    Or,
    Xor,
    FAdd,
    FSub,
    FMul,
    FDiv,
    FRem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CastOp {
    Trunc,
    ZExt,
    SExt,
    FpTrunc,
    FpExt,
    FpToUi,
    FpToSi,
    UiToFp,
    SiToFp,
    PtrToInt,
    IntToPtr,
    BitCast,
    AddrSpaceCast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum IntPredicate {
    Eq,
    Ne,
    Ugt,
    Uge,
    Ult,
    Ule,
    Sgt,
    Sge,
    Slt,
    Sle,
}
