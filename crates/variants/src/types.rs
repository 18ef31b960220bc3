//! The types and values that generated code computes with.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Element {
    Int(u32),
    Half,
    Float,
    Double,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Type {
    pub element: Element,
    /// `None` for a scalar, which differs from a vector of one.
    pub length: Option<u32>,
}

pub const I1: Type = Type::int(1);
pub const I8: Type = Type::int(8);
pub const I16: Type = Type::int(16);
pub const I32: Type = Type::int(32);
pub const I64: Type = Type::int(64);
pub const HALF: Type = Type { element: Element::Half, length: None };
pub const FLOAT: Type = Type { element: Element::Float, length: None };
pub const DOUBLE: Type = Type { element: Element::Double, length: None };

impl Type {
    pub const fn int(bits: u32) -> Type {
        Type { element: Element::Int(bits), length: None }
    }

    /// A vector of this type's element.
    pub const fn times(self, length: u32) -> Type {
        Type { element: self.element, length: Some(length) }
    }

    pub fn scalar(self) -> Type {
        Type { element: self.element, length: None }
    }

    /// This shape with the element of `other`.
    pub fn of(self, other: Type) -> Type {
        Type { element: other.element, length: self.length }
    }

    pub fn is_vector(self) -> bool {
        self.length.is_some()
    }

    pub fn is_int(self) -> bool {
        matches!(self.element, Element::Int(_))
    }

    pub fn is_mask(self) -> bool {
        self.element == Element::Int(1)
    }

    pub fn elements(self) -> u32 {
        self.length.unwrap_or(1)
    }

    pub fn element_bits(self) -> u32 {
        match self.element {
            Element::Int(bits) => bits,
            Element::Half => 16,
            Element::Float => 32,
            Element::Double => 64,
        }
    }

    pub fn bits(self) -> u32 {
        self.element_bits() * self.elements()
    }

    pub fn bytes(self) -> u32 {
        self.bits().div_ceil(8)
    }

    /// Its part of an overloaded intrinsic's name.
    pub fn mangled(self) -> String {
        let class = if self.is_int() { 'i' } else { 'f' };
        let vector = self.length.map(|length| format!("v{length}")).unwrap_or_default();
        format!("{vector}{class}{}", self.element_bits())
    }
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.length, self.element) {
            (Some(length), _) => write!(f, "<{length} x {}>", self.scalar()),
            (None, Element::Int(bits)) => write!(f, "i{bits}"),
            (None, Element::Half) => f.write_str("half"),
            (None, Element::Float) => f.write_str("float"),
            (None, Element::Double) => f.write_str("double"),
        }
    }
}

impl FromStr for Type {
    type Err = ();

    fn from_str(text: &str) -> Result<Type, ()> {
        let vector =
            text.strip_prefix('<').and_then(|inside| inside.strip_suffix('>')?.split_once(" x "));
        let number = |digits: &str| {
            digits.parse::<u8>().ok().filter(|&number| number > 0).map(u32::from).ok_or(())
        };
        let element = match vector.map_or(text, |(_, element)| element) {
            "half" => HALF,
            "float" => FLOAT,
            "double" => DOUBLE,
            other => Type::int(number(other.strip_prefix('i').ok_or(())?)?),
        };
        vector.map_or(Ok(element), |(length, _)| Ok(element.times(number(length)?)))
    }
}

/// A register or a constant. It prints with its type, as a first operand does.
#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    pub ty: Type,
    pub text: String,
}

impl Value {
    /// The low bits of `number` in every element of an integer type.
    pub fn int(ty: Type, number: i64) -> Value {
        let spare = 64u32.saturating_sub(ty.element_bits());
        let text = match number << spare >> spare {
            number if ty.is_mask() => (number != 0).to_string(),
            number => number.to_string(),
        };
        Value::splat(ty, text)
    }

    /// `number`, which a half must hold exactly, in every element of a float type.
    pub fn float(ty: Type, number: f64) -> Value {
        Value::splat(ty, format!("{number:?}"))
    }

    /// A constant vector of constant scalars.
    pub fn vector(elements: &[Value]) -> Value {
        let ty = elements[0].ty.times(elements.len() as u32);
        Value { ty, text: format!("<{}>", list(elements)) }
    }

    fn splat(ty: Type, text: String) -> Value {
        let element = Value { ty: ty.scalar(), text };
        match ty.length {
            Some(length) => Value::vector(&vec![element; length as usize]),
            None => element,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.ty, self.text)
    }
}

/// The items with commas between them.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
