//! The wait states after a matrix instruction of CDNA, which grow with the passes that it takes.

use super::Hazard;
use crate::syntax::{File, Register};
use crate::timing::Issued;
use crate::timing::issued::meets;
use ldsmith_target::MatrixUnit::{self, *};

/// What is multiplied.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Inputs {
    Narrow,
    Single,
    Double,
}

#[derive(Clone, Debug, PartialEq)]
struct Product {
    inputs: Inputs,
    passes: u32,
    result: Register,
    addend: Option<Register>,
}

impl Product {
    fn of(issued: Issued<'_>, unit: MatrixUnit) -> Option<Product> {
        let name = Some(issued.name()).filter(|_| unit != Absent && issued.is_matrix())?;
        let inputs = match name {
            _ if name.ends_with("f64") => Inputs::Double,
            _ if name.ends_with("_f32") && matches!(unit, Paired | Deeper) => Inputs::Single,
            _ => Inputs::Narrow,
        };
        let side = [("_4x4x", 2), ("_16x16x", 8), ("_32x32x", 16)];
        let whole = side.into_iter().find(|(shape, _)| name.contains(shape))?.1;
        let has_blocks = ["_2b_", "_4b_", "_16b_"].iter().any(|blocks| name.contains(blocks));
        // The formats of 6 and 4 bits have the numbers from 2 on.
        let is_byte = |format| issued.instruction.number(format).is_ok_and(|number| number < 2);
        let has_bytes = name.ends_with("f8f6f4") && (is_byte("cbsz") || is_byte("blgp"));
        let passes = match (inputs, unit) {
            (Inputs::Double, _) if whole == 2 => 4,
            (Inputs::Double, Deeper) => 16,
            (Inputs::Narrow, Paired | Deeper) if !has_blocks && !has_bytes => whole / 2,
            _ => whole,
        };
        // A sparse one adds to its destination, and its third source is an index.
        let addend = issued.operand(if issued.starts("v_smfmac") { 0 } else { 3 });
        Some(Product { inputs, passes, result: issued.operand(0)?, addend })
    }

    fn is_small_double(&self) -> bool {
        (self.inputs, self.passes) == (Inputs::Double, 4)
    }

    /// Until its result is in the registers.
    fn to_result(&self, unit: MatrixUnit) -> u32 {
        self.passes
            + match (self.inputs, unit) {
                _ if self.is_small_double() => 2,
                (Inputs::Single, _) | (_, Separate) => 2,
                (Inputs::Narrow, Deeper) if self.passes > 2 => 4,
                _ => 3,
            }
    }

    fn to_memory(&self, unit: MatrixUnit) -> u32 {
        match self.inputs {
            Inputs::Double if self.is_small_double() => 9,
            Inputs::Double => 18,
            _ => self.to_result(unit),
        }
    }

    /// Until `next` may add to registers that overlap the result.
    fn to_addend(&self, next: &Product, unit: MatrixUnit) -> u32 {
        let is_chained = next.addend == Some(self.result);
        match (self.inputs, next.inputs, unit) {
            _ if is_chained && self.is_small_double() && next.is_small_double() => 4,
            (.., Paired | Deeper) if is_chained && self.passes == 2 => 2,
            _ if is_chained => 0,
            (.., Separate) => 2,
            (Inputs::Double | Inputs::Single, Inputs::Narrow, _) => 0,
            (Inputs::Double, ..) if self.is_small_double() => 4,
            (Inputs::Double, ..) | (_, Inputs::Double, Unified) => self.passes + 1,
            (Inputs::Single, ..) | (.., Unified) => self.passes,
            (_, Inputs::Narrow, Deeper) => self.passes + 2,
            (.., Deeper) if self.passes > 2 => self.passes + 2,
            _ => self.passes + 1,
        }
    }

    /// The wait states that an instruction needs after this one, and why.
    fn needs(
        &self,
        result: &[Register],
        issued: Issued<'_>,
        unit: MatrixUnit,
    ) -> Option<(u32, &'static str)> {
        let written = issued.alu_writes(File::Vector);
        if let Some(next) = Product::of(issued, unit) {
            let factors = issued
                .instruction
                .operands
                .iter()
                .skip(1)
                .take(if issued.starts("v_smfmac") { 3 } else { 2 });
            return match Vec::from_iter(factors.filter_map(|it| it.register())) {
                factors if meets(&factors, result) => Some((
                    if unit == Separate { 4 } else { self.to_result(unit) },
                    "a matrix instruction multiplies the result of another",
                )),
                _ => meets(next.addend.as_slice(), result).then(|| {
                    (
                        self.to_addend(&next, unit),
                        "a matrix instruction adds to part of another's result",
                    )
                }),
            };
        }
        let early = if unit == Separate { 3 } else { 0 };
        if meets(&issued.decoded.reads, result) {
            let states =
                if issued.is_vector_alu() { self.to_result(unit) } else { self.to_memory(unit) };
            Some((states, "the result of a matrix instruction is read"))
        } else if meets(&written, result) {
            Some((
                self.to_result(unit) - early,
                "the result of a matrix instruction is overwritten",
            ))
        } else if self.inputs == Inputs::Narrow && meets(&written, self.addend.as_slice()) {
            let states = self.passes.saturating_sub(early.max(1));
            Some((states, "the vector ALU overwrites what a matrix instruction has yet to add"))
        } else {
            let is_fused = matches!(issued.name(), "v_fma_f64" | "v_fmac_f64");
            (self.inputs == Inputs::Double && is_fused)
                .then_some((2, "v_fma_f64 follows a matrix instruction on doubles"))
        }
    }
}

/// No rule asks for more.
const MOST_STATES: u32 = 20;

#[derive(Clone, Debug, PartialEq)]
struct Running {
    product: Product,
    /// The registers of its result that no later matrix instruction has taken over.
    owned: Vec<Register>,
    /// The wait states since.
    age: u32,
    line: usize,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Matrices(Vec<Running>);

impl Matrices {
    pub fn check<'a>(
        &'a self,
        issued: Issued<'a>,
        unit: MatrixUnit,
    ) -> impl Iterator<Item = Hazard> + 'a {
        self.0.iter().filter_map(move |Running { product, owned, age, line }| {
            let (states, what) =
                product.needs(owned, issued, unit).filter(|(states, _)| states > age)?;
            Some(Hazard { what, states: states - age, line: *line })
        })
    }

    pub fn issue(&mut self, issued: Issued<'_>, line: usize, unit: MatrixUnit) {
        self.0.retain_mut(|running| {
            running.age += issued.wait_states();
            running.age < MOST_STATES
        });
        let Some(product) = Product::of(issued, unit) else { return };
        // Results leave the unit in order.
        for earlier in &mut self.0 {
            earlier.owned.retain(|it| !it.overlaps(product.result));
        }
        let owned = product.result.numbers().map(|number| Register::vector(number, 1)).collect();
        self.0.push(Running { product, owned, age: 0, line });
    }

    pub fn merge(&mut self, other: &Matrices) {
        for theirs in &other.0 {
            match self
                .0
                .iter_mut()
                .find(|ours| (ours.line, &ours.owned) == (theirs.line, &theirs.owned))
            {
                Some(ours) => ours.age = ours.age.min(theirs.age),
                None => self.0.push(theirs.clone()),
            }
        }
    }
}
