//! The registers at a function's start, from its descriptor, the compiler's record or its attributes.

use super::Problem;
use super::launch::{Abi, KERNARG, PACKET, QUEUE};
use crate::launch::{Launch, put};
use crate::{Result, unsupported};
use ldsmith_gcn::descriptor::{Descriptor, Input, Modes};
use ldsmith_gcn::run::{Entry, Exit, Program, Scratch};
use ldsmith_gcn::syntax::{File, special};
use ldsmith_gcn::{Feature, System, Target};
use ldsmith_ir::Behaviour;
use ldsmith_ir::model::{Convention, Function};
use ldsmith_term::Term;
use ldsmith_term::memory::Address;
use ldsmith_term::space::{ADDRESS_BITS, Space};

/// The names of the inputs in MIR's `argumentInfo`.
const RECORDED: [(&str, Input); 13] = [
    ("privateSegmentBuffer", Input::ScratchBuffer),
    ("implicitBufferPtr", Input::ImplicitBufferPointer),
    ("dispatchPtr", Input::DispatchPointer),
    ("queuePtr", Input::QueuePointer),
    ("kernargSegmentPtr", Input::KernargPointer),
    ("dispatchID", Input::DispatchId),
    ("flatScratchInit", Input::FlatScratchInit),
    ("privateSegmentSize", Input::PrivateSize),
    ("workGroupIDX", Input::GroupId(0)),
    ("workGroupIDY", Input::GroupId(1)),
    ("workGroupIDZ", Input::GroupId(2)),
    ("workGroupInfo", Input::GroupInfo),
    ("privateSegmentWaveByteOffset", Input::WaveOffset),
];

/// The modes that the driver or the caller sets for a function with these attributes.
fn modes_of(function: &Function, target: &Target) -> Modes {
    let attribute = |name: &str| function.attributes.get(name).map(String::as_str);
    let field = |text: &str| {
        let (results, operands) = text.split_once(',').unwrap_or((text, text));
        u8::from(results != "preserve-sign") << 1 | u8::from(operands != "preserve-sign")
    };
    let others = attribute("denormal-fp-math").unwrap_or("");
    let is_shader = matches!(
        function.convention,
        Convention::PixelShader | Convention::ComputeShader | Convention::GeometryStage
    );
    Modes {
        denormals: [field(attribute("denormal-fp-math-f32").unwrap_or(others)), field(others)],
        ieee: attribute("amdgpu-ieee").map_or(!is_shader, |value| value == "true"),
        dx10_clamp: attribute("amdgpu-dx10-clamp") != Some("false")
            || !target.has_ieee_and_clamp_modes(),
    }
}

/// Whether it is a shader with a result, which runs on into code that the driver appends.
pub fn falls_through(function: &Function) -> bool {
    let is_shader = !matches!(
        function.convention,
        Convention::Kernel | Convention::Callable | Convention::Graphics
    );
    is_shader && function.return_type.scalar_count() > 0
}

/// The two words of an address after adding an offset.
fn advanced<'t>([low, high]: [Term<'t>; 2], offset: Term<'t>) -> [Term<'t>; 2] {
    let (low, carry) = low.chained_sum(false, offset, low.cx().bit(false));
    [low, high.chained_sum(false, high.like(0), carry).0]
}

struct Builder<'a, 't> {
    problem: Problem<'a>,
    launch: &'a mut Launch<'t>,
    abi: &'a Abi<'t>,
    entry: Entry<'t>,
    /// The descriptor of all waves' scratch, this wave's offset in it, and what sets FLAT_SCRATCH.
    shared_scratch: [Term<'t>; 4],
    wave_offset: Term<'t>,
    flat_init: Term<'t>,
}

/// The machine's entry state, without its symbols.
pub fn entry<'t>(
    problem: Problem<'_>,
    descriptor: Descriptor,
    launch: &mut Launch<'t>,
    abi: &Abi<'t>,
    program: &Program,
    behaviour: &Behaviour<'t>,
) -> Result<Entry<'t>> {
    let (cx, function, target) = (launch.cx, problem.function, problem.target);
    let shared_scratch = ["base", "high word", "size", "flags"]
        .map(|word| cx.variable(&format!("the scratch descriptor's {word}"), 32));
    let (wave_offset, flat_init) =
        (cx.variable("the wave's scratch offset", 32), cx.variable("the flat scratch base", 64));
    let [low, high] = advanced([shared_scratch[0], shared_scratch[1]], wave_offset);
    let buffer = [low, high, shared_scratch[2], shared_scratch[3]];
    let two_lanes = program.crosses_lanes()
        || !behaviour.exchanges.is_empty()
        || function.convention != Convention::Kernel;
    let entry = Entry {
        scalars: Vec::new(),
        vectors: Vec::new(),
        modes: descriptor.modes.unwrap_or(modes_of(function, target)),
        descriptor,
        lane_numbers: if two_lanes {
            launch.ids.lane_numbers
        } else {
            [launch.ids.lane_numbers[0]; 2]
        },
        two_lanes,
        exit: Exit::End,
        scratch: Scratch {
            buffer,
            linked: Some([shared_scratch[0], shared_scratch[1]]),
            flat: None,
        },
        apertures: launch.inputs.apertures,
        code_high: cx.variable("the code's high address bits", ADDRESS_BITS - 33).zext(32),
        symbols: Vec::new(),
        strict_range: launch.inputs.strict_range,
        loose_median: launch.inputs.loose_median,
        loop_bound: launch.inputs.loop_bound,
        deadline: launch.inputs.deadline,
    };
    let mut builder =
        Builder { problem, launch, abi, entry, shared_scratch, wave_offset, flat_init };
    if two_lanes {
        let [own, other] = builder.entry.lane_numbers;
        let ids = &builder.launch.ids;
        builder
            .launch
            .assumptions
            .extend(ids.bounds(1).chain([own.differs(other)]).collect::<Vec<_>>());
    }
    match function.convention {
        Convention::Kernel => builder.kernel(behaviour)?,
        Convention::Callable | Convention::Graphics => builder.callable(),
        _ => builder.shader(behaviour)?,
    }
    if target.has_group_ids_in_ttmp() {
        let [x, y, z] = builder.launch.ids.groups;
        let inputs = builder.entry.descriptor.system_inputs.clone();
        let has = |axis| inputs.as_ref().is_none_or(|all| all.contains(&Input::GroupId(axis)));
        builder.scalars(special::TTMP + 9, x);
        if has(1) {
            // Without Z, the top half is zero.
            builder
                .scalars(special::TTMP + 7, if has(2) { y.trunc(16).join(z.trunc(16)) } else { y });
        }
    }
    Ok(builder.entry)
}

impl<'t> Builder<'_, 't> {
    fn scalars(&mut self, first: u16, value: Term<'t>) {
        self.entry.scalars.extend(
            (first..).zip((0..value.width()).step_by(32).map(|low| value.extract(low, 32))),
        );
    }

    fn vector(&mut self, number: u16, pair: [Term<'t>; 2]) {
        self.entry.vectors.push((number, if self.entry.two_lanes { pair } else { [pair[0]; 2] }));
    }

    fn region(&self, index: usize) -> Term<'t> {
        self.launch.inputs.memory.regions[index].base
    }

    fn place(&mut self, input: Input, first: u16) {
        let value = match input {
            Input::ScratchBuffer => {
                return self.entry.scalars.extend((first..).zip(self.shared_scratch));
            }
            Input::KernargPointer => self.region(KERNARG),
            Input::QueuePointer => self.region(QUEUE),
            Input::DispatchPointer => self.region(PACKET),
            Input::DispatchId => self
                .launch
                .inputs
                .intrinsics
                .get("amdgcn.dispatch.id")
                .copied()
                .unwrap_or_else(|| self.launch.cx.variable("the dispatch id", 64)),
            Input::FlatScratchInit => {
                let (low, high) = (self.flat_init.trunc(32), self.flat_init.extract(32, 32));
                self.entry.scratch.flat =
                    Some(match self.problem.target.has_flat_scratch_pointer() {
                        false => [high, (low + self.wave_offset).shift_right(false, 8)],
                        true => advanced([low, high], self.wave_offset),
                    });
                self.flat_init
            }
            Input::ImplicitBufferPointer => {
                let mut bytes = Vec::new();
                put(&mut bytes, 0, self.shared_scratch[0].join(self.shared_scratch[1]));
                self.launch.region("the scratch table", 16, bytes, 8)
            }
            Input::Preloaded(dword) => {
                let start = Address { base: self.region(KERNARG), offset: 4 * u64::from(dword) };
                self.launch.cx.concat(
                    &[0, 1, 2, 3].map(|byte| {
                        self.launch.inputs.memory.byte(Space::Global, start.plus(byte))
                    }),
                )
            }
            Input::GroupId(_) if self.problem.target.has_group_ids_in_ttmp() => return,
            Input::GroupId(axis) => self.launch.ids.groups[usize::from(axis)],
            Input::WaveOffset if self.problem.target.has(Feature::ArchitectedScratch) => return,
            Input::WaveOffset => self.wave_offset,
            Input::PrivateSize | Input::GroupInfo => return,
        };
        self.scalars(first, value);
    }

    /// Gives the inputs consecutive SGPRs, and returns the number of the next.
    fn pack(&mut self, inputs: &[Input], first: u16) -> u16 {
        inputs.iter().fold(first, |next, &input| {
            self.place(input, next);
            next + input.dwords()
        })
    }

    fn recorded(&self) -> Option<Vec<(Input, u16)>> {
        let registers = self
            .problem
            .record
            .entry_registers
            .as_ref()?
            .iter()
            .filter(|register| !register.vector);
        Some(
            registers
                .filter_map(|register| {
                    Some((
                        RECORDED.iter().find(|(name, _)| *name == register.name)?.1,
                        register.first,
                    ))
                })
                .collect(),
        )
    }

    fn lacks(&self, what: &str) -> bool {
        self.problem.function.attributes.contains_key(&format!("amdgpu-no-{what}"))
    }

    fn kernel(&mut self, behaviour: &Behaviour<'t>) -> Result<()> {
        let (target, descriptor) = (self.problem.target, self.entry.descriptor.clone());
        if let Some(recorded) = self.recorded().filter(|_| descriptor.user_inputs.is_none()) {
            recorded.into_iter().for_each(|(input, first)| self.place(input, first));
        } else {
            let has_arguments = !self.problem.function.parameters.is_empty()
                || !self.lacks("implicitarg-ptr") && target.system != System::None
                || self.launch.kernarg_end() > 0 && !self.lacks("implicitarg-ptr");
            let flat_scratch =
                target.has(Feature::FlatScratch) && !target.has(Feature::ArchitectedScratch);
            let by_attributes = [
                (Input::DispatchPointer, !self.lacks("dispatch-ptr")),
                (Input::QueuePointer, !self.lacks("queue-ptr")),
                (Input::KernargPointer, has_arguments),
                (Input::DispatchId, !self.lacks("dispatch-id")),
                (Input::FlatScratchInit, flat_scratch),
            ];
            let wanted = |inputs: &[(Input, bool)]| {
                inputs
                    .iter()
                    .filter(|(_, wanted)| *wanted)
                    .map(|(input, _)| *input)
                    .collect::<Vec<_>>()
            };
            let packed = self
                .pack(&descriptor.user_inputs.clone().unwrap_or_else(|| wanted(&by_attributes)), 0);
            let groups = [0, 1, 2].map(|axis| {
                (
                    Input::GroupId(axis),
                    axis == 0
                        || !self.lacks(["", "workgroup-id-y", "workgroup-id-z"][usize::from(axis)]),
                )
            });
            let mut system = descriptor.system_inputs.unwrap_or_else(|| wanted(&groups));
            // A kernel that takes private pointers can only be run with scratch set up.
            let needs_scratch = descriptor.user_count.is_none()
                || behaviour.accesses.iter().any(|access| access.space == Space::Private);
            system.extend(
                (needs_scratch && !system.contains(&Input::WaveOffset))
                    .then_some(Input::WaveOffset),
            );
            let groups =
                system.iter().filter(|input| matches!(input, Input::GroupId(_))).count() as u16;
            let padded = if target.has(Feature::SixteenSgprs)
                && target.has(Feature::Wave32)
                && descriptor.user_inputs.is_none()
            {
                packed.max(16 - groups)
            } else {
                packed
            };
            let count = descriptor.user_count.unwrap_or(padded);
            if count < packed && descriptor.user_inputs.is_none() {
                return unsupported(
                    "a descriptor with fewer user SGPRs than the kernel's attributes ask for",
                );
            }
            self.pack(&system, count);
        }
        self.global_table(0);
        let axes = descriptor.item_ids.unwrap_or(if !self.lacks("workitem-id-z") {
            3
        } else {
            2 - u8::from(self.lacks("workitem-id-y"))
        });
        if target.has(Feature::PackedIds) {
            self.vector(0, self.packed_ids(axes.into()));
        } else {
            (0..axes).for_each(|axis| {
                self.vector(axis.into(), self.launch.ids.items.map(|ids| ids[usize::from(axis)]))
            });
        }
        Ok(())
    }

    fn packed_ids(&self, axes: usize) -> [Term<'t>; 2] {
        self.launch
            .ids
            .items
            .map(|ids| self.launch.cx.concat(&ids.map(|id| id.trunc(10))[..axes]).zext(32))
    }

    /// Under PAL, an SGPR holds the low word of the table that has the scratch descriptor.
    fn global_table(&mut self, register: u16) {
        let (cx, function) = (self.launch.cx, self.problem.function);
        if self.problem.target.system != System::Pal {
            return;
        }
        let low =
            self.entry.scalars.iter().find(|(number, _)| *number == register).map(|(_, low)| *low);
        let low = low.unwrap_or_else(|| cx.variable("the global table's low word", 32));
        self.scalars(register, low);
        let stated = function
            .attributes
            .get("amdgpu-git-ptr-high")
            .and_then(|text| ldsmith_gcn::syntax::parse_integer(text));
        let base =
            low.join(stated.map_or(self.entry.code_high, |high| cx.constant(high as u64, 32)));
        // The driver sets the index stride for 64 lanes; a wave of 32 clears a bit of it.
        let flags = self.shared_scratch[3];
        self.entry.scratch.buffer[3] = if self.problem.target.has(Feature::Wave32) {
            flags.insert(21, cx.bit(false))
        } else {
            flags
        };
        let (mut bytes, start) =
            (Vec::new(), if function.convention == Convention::ComputeShader { 16 } else { 0 });
        (0..)
            .zip(self.shared_scratch)
            .for_each(|(index, word)| put(&mut bytes, start + 4 * index, word));
        let (low, high) = (self.shared_scratch[0], self.shared_scratch[1].trunc(16).zext(32));
        self.entry.scratch.flat = self
            .problem
            .target
            .has(Feature::FlatScratch)
            .then(|| advanced([low, high], self.wave_offset));
        self.launch.assumptions.push(Address::of(base).aligned(2));
        self.launch.inputs.memory.regions.push(ldsmith_term::space::Region {
            name: "the global table".into(),
            base: base.split_offset().0,
            bytes,
            readable: 32,
        });
    }

    /// Gives the arguments their registers; `has_registers` says which VGPR arguments get any.
    fn arguments(
        &mut self,
        mut scalar: u16,
        mut vector: u16,
        has_registers: impl Fn(usize, usize) -> bool,
    ) -> u16 {
        let mut position = 0;
        for &(index, file, ref dwords) in &self.abi.arguments.passed {
            position += usize::from(file == File::Vector);
            for &pair in dwords {
                if file == File::Scalar {
                    self.scalars(scalar, pair[0]);
                    scalar += 1;
                } else if has_registers(index, position - 1) {
                    self.vector(vector, pair);
                    vector += 1;
                }
            }
        }
        scalar
    }

    fn callable(&mut self) {
        let (cx, target) = (self.launch.cx, self.problem.target);
        self.entry.scratch = Scratch {
            buffer: self.shared_scratch,
            linked: None,
            flat: Some([self.flat_init.trunc(32), self.flat_init.extract(32, 32)]),
        };
        self.scalars(special::FLAT_SCRATCH, self.flat_init);
        if target.has(Feature::FlatScratch) {
            self.scalars(32, self.abi.stack_pointer);
        } else {
            self.place(Input::ScratchBuffer, 0);
            self.scalars(32, self.abi.stack_pointer.shift_left(target.wave_size().ilog2()));
        }
        let back = cx.variable("the return address", 64);
        self.scalars(30, back);
        self.entry.exit = Exit::Return(back);
        if self.problem.function.convention == Convention::Callable {
            self.pack(
                &[
                    Input::DispatchPointer,
                    Input::QueuePointer,
                    Input::KernargPointer,
                    Input::DispatchId,
                    Input::GroupId(0),
                    Input::GroupId(1),
                    Input::GroupId(2),
                ],
                4,
            );
            self.vector(31, self.packed_ids(3));
        }
        self.arguments(4, 0, |_, _| true);
    }

    fn shader(&mut self, behaviour: &Behaviour<'t>) -> Result<()> {
        let (function, target) = (self.problem.function, self.problem.target);
        if falls_through(function) {
            self.entry.exit = Exit::FallThrough;
        }
        let initial = function
            .attributes
            .get("InitialPSInputAddr")
            .and_then(|text| ldsmith_gcn::syntax::parse_integer(text))
            .unwrap_or(0) as u64;
        let vector_arguments =
            self.abi.arguments.passed.iter().filter(|(_, file, _)| *file == File::Vector);
        let used = vector_arguments.take(16).zip(0..).fold(initial, |used, ((index, ..), bit)| {
            used | u64::from(behaviour.used_arguments.contains(index)) << bit
        });
        // Input 0 is also enabled, with two VGPRs, when no interpolation mode would be.
        let allocated =
            self.entry.descriptor.pixel_inputs.map_or(used, |recorded| recorded & (used | !1));
        let is_pixel = function.convention == Convention::PixelShader;
        let forced =
            is_pixel && (allocated & 0x7f == 0 || allocated & 0xf == 0 && allocated >> 11 & 1 == 1);
        let sets_scratch = target.has(Feature::FlatScratch)
            && !target.has(Feature::ArchitectedScratch)
            && target.system != System::Pal;
        let leading = [
            (target.system == System::Mesa).then_some(Input::ImplicitBufferPointer),
            sets_scratch.then_some(Input::FlatScratchInit),
        ];
        let first = self.pack(&leading.into_iter().flatten().collect::<Vec<_>>(), 0);
        let next = self.arguments(first, if forced { 2 } else { 0 }, |_, position| {
            !is_pixel || position >= 16 || allocated >> position & 1 == 1
        });
        // Merged stages get theirs in fixed places, which the record has.
        let recorded = self
            .recorded()
            .and_then(|inputs| inputs.into_iter().find(|(input, _)| *input == Input::WaveOffset));
        let scratches =
            self.entry.descriptor.private_size > 0 && !target.has(Feature::ArchitectedScratch);
        if scratches
            && recorded.is_none()
            && target.merges_shader_stages()
            && function.convention == Convention::GeometryStage
        {
            return unsupported("scratch in a vertex, hull or geometry shader from gfx9 on");
        }
        if !self
            .entry
            .scalars
            .iter()
            .any(|(number, _)| recorded.is_some_and(|(_, first)| first == *number))
        {
            self.place(Input::WaveOffset, recorded.map_or(next, |(_, first)| first));
        }
        self.global_table(0);
        Ok(())
    }
}
