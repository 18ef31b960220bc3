//! What may happen to a value between its load and its store. A family lists these in a table.

pub mod bits;
pub mod float;
pub mod integer;
pub mod movement;

use crate::builder::Builder;
use crate::types::{Type, Value};

/// One row of a family's table.
#[derive(Clone, Copy)]
pub struct Operation {
    weight: u32,
    valid: fn(Type) -> bool,
    emit: fn(&mut Builder, &Value) -> Value,
}

/// `emit` is given only values of a type that is `valid`, and finds its other operands itself.
pub const fn row(
    weight: u32,
    valid: fn(Type) -> bool,
    emit: fn(&mut Builder, &Value) -> Value,
) -> Operation {
    Operation { weight, valid, emit }
}

pub fn any(_: Type) -> bool {
    true
}

impl Builder<'_> {
    /// Passes the value through `steps` operations of the table, or fewer if none is valid.
    pub fn transform(&mut self, table: &[Operation], mut value: Value, steps: u32) -> Value {
        for _ in 0..steps {
            let valid = table.iter().filter(|row| (row.valid)(value.ty));
            let options: Vec<_> = valid.map(|row| (row.weight, row.emit)).collect();
            if options.is_empty() {
                break;
            }
            if self.reusable.last() != Some(&value) {
                self.reusable.push(value.clone());
            }
            value = self.choose.weighted(&options)(self, &value);
        }
        value
    }
}
