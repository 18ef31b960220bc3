//! Where callable functions and shaders find their arguments and leave their results.

use super::Problem;
use crate::launch::Launch;
use crate::slot::{Piece, Slot, extension};
use crate::{Result, unsupported};

use ldsmith_gcn::syntax::{File, Register};
use ldsmith_ir::layout::address_space::BUFFER_POINTER;
use ldsmith_ir::model::{Convention, TypeInfo, TypeKind};
use ldsmith_term::float::Rounding;
use ldsmith_term::space::Space;
use ldsmith_term::{Role, Term, Wide};
use std::ops::Range;

/// The arguments, as dwords that still have to be given their registers.
#[derive(Default)]
pub struct Arguments<'t> {
    /// For each parameter that is passed in registers: its index, its file and its dwords.
    pub passed: Vec<(usize, File, Vec<[Term<'t>; 2]>)>,
    /// The bytes at the stack pointer that hold arguments.
    pub stack_bytes: u64,
    /// Those of them that hold no `byval` object, which the function may overwrite.
    pub stack_slots: Vec<Range<u64>>,
}

/// How a value of this type is cut into registers.
pub fn slots(ty: &TypeInfo, problem: Problem<'_>) -> Result<Vec<Slot>> {
    let target = problem.target;
    let promotes = !target.has_16_bit_instructions() && problem.record.promotes_half == Some(true);
    let (mut slots, mut scalar) = (Vec::<Slot>::new(), 0);
    for field in ty.fields()? {
        let (element, width) = (field.ty.element(), field.ty.scalar_bits());
        let is_float = matches!(element.kind, TypeKind::Half | TypeKind::BFloat | TypeKind::Float);
        for index in 0..field.ty.scalar_count() {
            // A buffer pointer's offset, which is its low word, comes after its descriptor.
            let is_buffer = element.address_space().is_some() && width > 128;
            if is_buffer
                && (ty.scalar_count() > 1 || element.address_space() != Some(BUFFER_POINTER))
            {
                return unsupported(
                    "a strided buffer pointer, or one inside an argument or result",
                );
            }
            for low in
                (0..width).step_by(32).map(|low| if is_buffer { (low + 32) % width } else { low })
            {
                let piece = Piece { scalar, low, width: (width - low).min(32) };
                match slots
                    .last_mut()
                    .filter(|_| width == 16 && target.has_16_bit_instructions() && index % 2 == 1)
                {
                    Some(pair) => pair.pieces.push(piece),
                    None => {
                        let is_promoted = element.kind == TypeKind::Half && promotes;
                        slots.push(Slot { pieces: vec![piece], is_float, is_promoted })
                    }
                }
            }
            scalar += 1;
        }
    }
    Ok(slots)
}

impl Arguments<'_> {
    /// The offset of the next dword on the stack.
    fn take_stack_slot(&mut self) -> u64 {
        let offset = self.stack_bytes;
        self.stack_bytes += 4;
        match self.stack_slots.last_mut().filter(|last| last.end == offset) {
            Some(last) => last.end += 4,
            None => self.stack_slots.push(offset..offset + 4),
        }
        offset
    }
}

pub fn pass_arguments<'t>(
    launch: &mut Launch<'t>,
    stack_pointer: Term<'t>,
    problem: Problem<'_>,
) -> Result<Arguments<'t>> {
    let mut arguments = Arguments::default();
    let (cx, function) = (launch.cx, problem.function);
    let mut free_vectors = match function.convention {
        Convention::Callable => 31,
        Convention::Graphics => 32,
        Convention::Other(number) => return unsupported(format!("calling convention {number}")),
        _ => 136,
    };
    for (index, parameter) in function.parameters.iter().enumerate() {
        let attributes = &parameter.attributes;
        if let Some(ty) = &attributes.by_value {
            let offset =
                arguments.stack_bytes.next_multiple_of(attributes.align.unwrap_or(ty.align).max(4));
            arguments.stack_bytes = offset + ty.alloc_size.min(1 << 24).next_multiple_of(4);
            launch.inputs.arguments.push(vec![stack_pointer.plus(offset).into()]);
            continue;
        }
        if attributes.in_register && function.convention == Convention::Callable {
            return unsupported(
                "an inreg argument of a callable function, whose register depends on LLVM's version",
            );
        }
        let mut own = launch.scalars(parameter, Role::Own, false)?;
        let mut other = if attributes.in_register {
            own.clone()
        } else {
            launch.scalars(parameter, Role::Peer, false)?
        };
        let mut dwords = Vec::new();
        for slot in slots(&parameter.ty, problem)? {
            let extension = extension(&parameter.ty, attributes);
            if slot.is_promoted {
                // The caller's conversion has made a signalling NaN quiet.
                for scalars in [&mut own, &mut other] {
                    let half = &mut scalars[slot.pieces[0].scalar];
                    *half = half.map(Term::quiet);
                }
            }
            if !attributes.in_register && free_vectors == 0 {
                if slot.is_promoted {
                    return unsupported("a half argument on the stack before gfx8");
                }
                let offset = arguments.take_stack_slot();
                let address = |byte| cx.load(Space::Frame as u32, stack_pointer, offset + byte);
                let word = cx.concat(&[0, 1, 2, 3].map(address));
                for (piece, at) in slot.pieces.iter().zip([0, 16]) {
                    let (scalar, bits) = (&own[piece.scalar], word.extract(at, piece.width));
                    let kept = |low: u32| {
                        if low == piece.low {
                            bits
                        } else {
                            scalar.bits(low, (scalar.width() - low).min(32))
                        }
                    };
                    own[piece.scalar] = Wide::concat((0..scalar.width()).step_by(32).map(kept));
                    // A stack slot is loaded as a whole byte or extended word, like any padded value.
                    let stored = extension.map_or(piece.width.next_multiple_of(8), |_| 32);
                    launch.assumptions.push(
                        word.extract(at, stored)
                            .equals(bits.extend(extension == Some(true), stored)),
                    );
                }

                continue;
            }
            free_vectors -= u32::from(!attributes.in_register);
            let dword = [&own, &other].map(|scalars| {
                let bits = cx.concat(
                    &slot
                        .pieces
                        .iter()
                        .map(|piece| scalars[piece.scalar].bits(piece.low, piece.width))
                        .collect::<Vec<_>>(),
                );
                match extension {
                    _ if slot.is_promoted => bits.convert(32, Rounding::NearestEven),
                    None if bits.width() < 32 => {
                        bits.join(cx.variable("an argument's spare bits", 32 - bits.width()))
                    }
                    _ => bits.extend(extension == Some(true), 32),
                }
            });
            dwords.push(if attributes.in_register { [dword[0]; 2] } else { dword });
        }
        arguments.passed.push((
            index,
            if attributes.in_register { File::Scalar } else { File::Vector },
            dwords,
        ));
        launch.inputs.arguments.push(own);
    }
    Ok(arguments)
}

/// The register of each slot of the return value.
pub fn result_registers(problem: Problem<'_>) -> Result<Vec<(Register, Slot)>> {
    let function = problem.function;
    let is_shader = !matches!(function.convention, Convention::Callable | Convention::Graphics);
    let is_known = problem.record.promotes_half.is_some();
    let is_half =
        |ty: &&TypeInfo| ty.kind == TypeKind::BFloat || ty.kind == TypeKind::Half && !is_known;
    for ty in
        function.parameters.iter().map(|parameter| &parameter.ty).chain([&function.return_type])
    {
        if function.convention != Convention::Kernel
            && !problem.target.has_16_bit_instructions()
            && (ty.scalars()?.iter().any(is_half)
                || !is_known
                    && ty
                        .fields()?
                        .iter()
                        .any(|it| it.ty.scalar_count() > 1 && it.ty.scalar_bits() <= 16))
        {
            return unsupported(
                "a bfloat argument or result before gfx8, or a half or a vector of 16 bits where the convention is not known",
            );
        }
    }
    let slots = slots(&function.return_type, problem)?;
    if !is_shader && (slots.len() > 32 || function.return_attributes.in_register) {
        return unsupported("a result that is returned through the stack or in SGPRs");
    }
    let (mut scalars, mut vectors) = (0..106, 0..256);
    let place = |slot: Slot| match is_shader && !slot.is_float {
        true => Some((Register::scalar(scalars.next()?, 1), slot)),
        false => Some((Register::vector(vectors.next()?, 1), slot)),
    };
    slots
        .into_iter()
        .map(place)
        .collect::<Option<_>>()
        .map_or_else(|| unsupported("a result larger than the registers"), Ok)
}

/// The registers that hold the return value. `None` if it is returned in a way that is not modelled.
pub fn returned_registers(problem: Problem<'_>) -> Option<Vec<Register>> {
    Some(result_registers(problem).ok()?.into_iter().map(|(register, _)| register).collect())
}
