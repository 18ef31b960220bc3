//! What our meaning of the IR says that a kernel does on a concrete input.

mod allowed;
mod input;

pub use allowed::{Match, export_address};
use allowed::{Output, outputs};
pub use input::{Input, Place, Writes};

use ldsmith_ir::model::{Function, Module};
use ldsmith_ir::r600::{BANK_BYTES, BANKS, GENERATION};
use ldsmith_ir::{Behaviour, Choices, Inputs, Separation, Stop};
use ldsmith_term::space::{Apertures, InitialMemory, Region, Space};
use ldsmith_term::{Cx, Leaf, Tape, Term, Values, Wide};
use rustc_hash::FxHashMap;
use std::cell::OnceCell;
use std::time::{Duration, Instant};

/// What a kernel's meaning depends on besides its text.
pub struct Setting<'a> {
    pub generation: u8,
    pub local_size: u64,
    /// The address of each LDS global.
    pub lds_addresses: &'a [(String, u32)],
}

/// Where one of R600's constant buffers lies in global memory.
pub fn bank_address(bank: u32) -> u32 {
    0xf000_0000 + bank * BANK_BYTES as u32
}

/// What a variable stands for.
#[derive(Clone, Copy)]
enum Role {
    /// Eight bytes of an argument, by its index and their number.
    Argument(usize, usize),
    Id(usize),
}

pub struct Reference<'a, 't> {
    module: &'a Module,
    pub function: &'a Function,
    inputs: Inputs<'t>,
    roles: FxHashMap<Term<'t>, Role>,
    /// The behaviour with the usual choices.
    usual: Behaviour<'t>,
    /// What it writes, and what is written with each choice as a variable.
    outputs: Vec<Output<'t>>,
    open: OnceCell<Vec<Output<'t>>>,
    /// That the run is defined and ends.
    defined: Vec<Term<'t>>,
    tape: Tape<'t>,
}

impl<'a, 't> Reference<'a, 't> {
    pub fn new(
        cx: Cx<'t>,
        module: &'a Module,
        function: &'a Function,
        setting: &Setting<'_>,
    ) -> Result<Self, Stop> {
        let mut roles = FxHashMap::default();
        let mut variable = |role, width| {
            let variable = cx.variable("input", width);
            roles.insert(variable, role);
            variable
        };
        let mut arguments = Vec::new();
        for (index, parameter) in function.parameters.iter().enumerate() {
            let limbs = 0..parameter.ty.store_size.div_ceil(8) as usize;
            let packed = Wide::concat(limbs.map(|limb| variable(Role::Argument(index, limb), 64)));
            let (width, count) = (parameter.ty.scalar_bits(), parameter.ty.scalar_count() as u32);
            arguments
                .push((0..count).map(|element| packed.extract(element * width, width)).collect());
        }
        let names = [
            ["amdgcn.workitem.id.x", "r600.read.tidig.x"],
            ["amdgcn.workitem.id.y", "r600.read.tidig.y"],
            ["amdgcn.workitem.id.z", "r600.read.tidig.z"],
        ];
        let ids = [0, 1, 2].map(|axis| variable(Role::Id(axis), 32));
        let bank = |bank| Region {
            name: String::new(),
            base: cx.constant(bank_address(bank).into(), 32),
            bytes: Vec::new(),
            readable: 0,
        };
        let regions = (0..BANKS).filter(|_| setting.generation == GENERATION).map(bank).collect();
        let address = |name: &String| {
            let (_, address) = setting.lds_addresses.iter().find(|(known, _)| known == name)?;
            Some(cx.constant((*address).into(), 32))
        };
        let inputs = Inputs {
            arguments,
            globals: module.globals.iter().map(|global| address(&global.name)).collect(),
            intrinsics: names
                .into_iter()
                .zip(ids)
                .flat_map(|(names, id)| names.map(|name| (name, id)))
                .collect(),
            memory: InitialMemory { regions },
            apertures: Apertures {
                local: cx.constant(1 << 16, 32),
                private: cx.constant(2 << 16, 32),
            },
            local_size: setting.local_size,
            private_size: 0,
            high_address: cx.zero(32),
            trust_types: true,
            generation: setting.generation,
            has_graphics: true,
            strict_range: cx.bit(false),
            loose_median: cx.bit(false),
            loop_bound: 8,
            deadline: Instant::now() + Duration::from_secs(3600),
        };
        let usual = ldsmith_ir::run(module, function, &inputs, &mut Choices::default())?;
        let mut defined = usual.assumptions.clone();
        defined.extend(usual.unfinished.iter().map(|&unfinished| !unfinished));
        let mut roots = defined.clone();
        roots.extend(usual.inexact.iter().map(|&(condition, _)| condition));
        roots
            .extend(usual.accesses.iter().flat_map(|access| [access.guard, access.address.term()]));
        let outputs = outputs(&usual);
        roots.extend(
            outputs.iter().flat_map(|output| {
                output.bytes.as_flattened().iter().copied().chain([output.guard])
            }),
        );
        let (tape, open) = (Tape::new(roots), OnceCell::new());
        Ok(Reference { module, function, inputs, roles, usual, outputs, open, defined, tape })
    }

    /// Evaluates a tape for one work-item. `other` gives the variables that are no inputs.
    fn evaluate<'v>(
        &self,
        tape: &'v Tape<'t>,
        input: &Input,
        ids: [u32; 3],
        other: impl Fn(Term<'t>) -> u64,
    ) -> Values<'v, 't> {
        tape.run_with(|term, leaf| {
            Some(match leaf? {
                // The runners refuse approximate instructions.
                Leaf::Result { .. } => 0,
                Leaf::Byte { memory, address } => Space::ALL
                    .get(memory as usize)
                    .map_or(0, |&space| input.byte((space, address)).into()),
                Leaf::Var(_) => match self.roles.get(&term) {
                    Some(&Role::Argument(index, limb)) => input.arguments[index][limb],
                    Some(&Role::Id(axis)) => ids[axis].into(),
                    None => other(term),
                },
            })
        })
    }

    fn run(&self, input: &Input, ids: [u32; 3]) -> Values<'_, 't> {
        self.evaluate(&self.tape, input, ids, |_| 0)
    }

    /// The index and the addresses of each access that a run makes outside its stack.
    fn accesses(&self, run: &Values<'_, 't>) -> Vec<(usize, std::ops::Range<u64>)> {
        let all = self.usual.accesses.iter().enumerate();
        let made =
            all.filter(|(_, access)| run.holds(access.guard) && access.space != Space::Frame);
        made.map(|(index, access)| {
            let start = run.get(access.address.term());
            (index, start..start.wrapping_add(access.size))
        })
        .collect()
    }

    /// The first and last byte of each access that a work-item makes.
    pub fn touched(&self, input: &Input, ids: [u32; 3]) -> Vec<Place> {
        let ends = |(index, bytes): (usize, std::ops::Range<u64>)| {
            [bytes.start, bytes.end - 1].map(|address| (self.usual.accesses[index].space, address))
        };
        self.accesses(&self.run(input, ids)).into_iter().flat_map(ends).collect()
    }

    fn is_defined(&self, input: &Input, ids: [u32; 3]) -> bool {
        let run = self.run(input, ids);
        let accesses = self.accesses(&run);
        let breaks_promise = |(first, bytes): &(usize, std::ops::Range<u64>)| {
            accesses.iter().any(|(second, others)| {
                bytes.start < others.end
                    && others.start < bytes.end
                    && matches!(
                        self.usual.accesses[*first].separation(&self.usual.accesses[*second]),
                        Some(Separation::Promise | Separation::Types)
                    )
            })
        };
        // Neither the host nor the runner has apertures, so no flat pointer may land in one.
        let in_aperture = |&(index, _): &(usize, _)| {
            let access = &self.usual.accesses[index];
            access.flat.is_some() && access.space != Space::Global
        };
        !accesses.iter().any(in_aperture)
            && self.defined.iter().all(|&condition| run.holds(condition))
            && !accesses.iter().any(breaks_promise)
    }
}
