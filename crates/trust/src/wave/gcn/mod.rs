//! The runner for GCN, CDNA and RDNA kernels.

mod alu;
mod counters;
mod lanes;
mod memory;
mod start;

pub use alu::Meanings;
pub use lanes::Concrete;
pub use start::{KERNARG, Kernel};

use super::{Halt, Launch, MOST_STEPS, Ran, Run, lanes_of};
use counters::Counters;
use fastrand::Rng;
use ldsmith_gcn::Statement;
use ldsmith_gcn::opcode::{Opcode, Test};
use ldsmith_gcn::syntax::{File, Register, Value, special};
use ldsmith_term::mask;
use rustc_hash::FxHashMap;

struct Wave<'a, 't> {
    kernel: &'a Kernel<'a>,
    launch: &'a Launch,
    meanings: &'a Meanings<'t>,
    /// The statement that it runs next.
    next: usize,
    /// For what the hardware leaves undefined.
    rng: Rng,
    scalars: [u32; 256],
    /// Each VGPR that was used, in each lane.
    vectors: FxHashMap<u16, [u32; 64]>,
    /// While VGPR indexing is on: whether it applies to the destination.
    indexing: Option<bool>,
    counters: Counters,
    run: Run,
    /// The wave's private memory, as the hardware interleaves it.
    scratch: FxHashMap<u64, u8>,
}

pub fn run(kernel: &Kernel<'_>, launch: &Launch, meanings: &Meanings<'_>) -> Ran<Run> {
    let mut wave = Wave::new(kernel, launch, meanings);
    let mut steps = MOST_STEPS;
    while !wave.run_to_barrier(&mut steps)? {}
    Ok(wave.run)
}

/// Runs a work-group's waves in turn, from barrier to barrier, on one memory. `steps` counts down.
pub fn run_group(
    kernel: &Kernel<'_>,
    launches: &[Launch],
    meanings: &Meanings<'_>,
    steps: &mut usize,
) -> Ran<Run> {
    let mut waves =
        Vec::from_iter(launches.iter().map(|launch| Wave::new(kernel, launch, meanings)));
    let mut run = Run::of_group();
    while !waves.is_empty() {
        for mut wave in std::mem::take(&mut waves) {
            wave.run = run;
            let has_ended = wave.run_to_barrier(steps)?;
            run = std::mem::replace(&mut wave.run, Run::of_group());
            waves.extend((!has_ended).then_some(wave));
        }
    }
    Ok(run)
}

impl<'a, 't> Wave<'a, 't> {
    fn new(kernel: &'a Kernel<'a>, launch: &'a Launch, meanings: &'a Meanings<'t>) -> Self {
        let mut rng = Rng::with_seed(launch.seed);
        let mut wave = Wave {
            kernel,
            launch,
            meanings,
            next: kernel.program.entry(),
            scalars: [(); _].map(|()| rng.u32(..)),
            rng,
            vectors: FxHashMap::default(),
            indexing: None,
            counters: Counters::default(),
            run: Run::new(launch),
            scratch: FxHashMap::default(),
        };
        wave.start();
        wave
    }

    /// Says whether the wave has ended instead.
    fn run_to_barrier(&mut self, steps: &mut usize) -> Ran<bool> {
        let code = self.kernel.program.main();
        loop {
            *steps = steps.checked_sub(1).ok_or(Halt::Fault("it does not end"))?;
            let statement =
                code.statements.get(self.next).ok_or(Halt::Fault("it runs past its end"))?;
            self.next += 1;
            match &statement.decoded.opcode {
                Opcode::End => return Ok(true),
                Opcode::Boundary(_) => return Err(Halt::Fault("it runs past its end")),
                Opcode::Branch { test, when, label } if self.holds(*test) == *when => {
                    self.next =
                        *code.labels.get(label).ok_or(Halt::Fault("it branches nowhere"))?;
                }
                _ if matches!(&*statement.instruction.mnemonic, "s_barrier" | "s_barrier_wait") => {
                    return Ok(false);
                }
                _ => self.step(statement)?,
            }
        }
    }
}

impl Wave<'_, '_> {
    fn size(&self) -> usize {
        self.launch.ids.len()
    }

    fn mask_register(&self, first: u16) -> Register {
        Register::scalar(first, self.size() as u16 / 32)
    }

    fn exec(&mut self) -> u64 {
        self.read(self.mask_register(special::EXEC), 0)
    }

    fn active_lanes(&mut self) -> Vec<usize> {
        lanes_of(self.exec())
    }

    fn word(&mut self, file: File, number: u16, lane: usize) -> &mut u32 {
        if file == File::Scalar {
            return &mut self.scalars[usize::from(number) % 256];
        }
        // The same junk in every run of this launch, in whatever order registers are first used.
        let mut junk = Rng::with_seed(self.launch.seed ^ u64::from(number) << 40);
        &mut self.vectors.entry(number).or_insert_with(|| [(); _].map(|()| junk.u32(..)))[lane]
    }

    /// One or two registers.
    fn read(&mut self, register: Register, lane: usize) -> u64 {
        let words = register.numbers().rev();
        words
            .fold(0, |high, number| high << 32 | u64::from(*self.word(register.file, number, lane)))
    }

    fn write(&mut self, register: Register, lane: usize, value: u64) {
        for (number, shift) in register.numbers().zip([0, 32]) {
            *self.word(register.file, number, lane) = (value >> shift) as u32;
        }
    }

    /// An operand without modifiers.
    fn operand(&mut self, value: &Value, lane: usize) -> Ran<u64> {
        Ok(match value {
            Value::Register(register) => self.read(*register, lane),
            Value::Integer(integer) => *integer as u64,
            Value::Float(float) => (*float as f32).to_bits().into(),
            Value::Word(word) => match word.as_str() {
                "null" | "off" => 0,
                "SCRATCH_RSRC_DWORD0" => self.scratch_descriptor()[0].into(),
                "SCRATCH_RSRC_DWORD1" => self.scratch_descriptor()[1].into(),
                _ => return Err(Halt::Unsupported(format!("the operand {word}"))),
            },
        })
    }

    fn holds(&mut self, test: Test) -> bool {
        match test {
            Test::Always => true,
            Test::Scc => self.scalars[usize::from(special::SCC)] & 1 == 1,
            Test::Vcc => self.read(self.mask_register(special::VCC), 0) != 0,
            Test::Exec => self.exec() != 0,
        }
    }

    fn step(&mut self, statement: &Statement) -> Ran<()> {
        let Statement { instruction, decoded, .. } = statement;
        let operand = |index: usize| &instruction.operands[index].value;
        let written = || decoded.writes[0];
        if matches!(decoded.opcode, Opcode::Outlined(_) | Opcode::Memory(_))
            && self.cross_lanes(instruction)?
        {
            return Ok(());
        }
        match &decoded.opcode {
            &Opcode::CountLowerLanes(high) => self.count_lower_lanes(instruction, high)?,
            Opcode::Alu(op) => match self.indexing.filter(|_| op.row.vector) {
                Some(to_destination) => {
                    self.move_relative(written(), operand(1), to_destination, 8)?
                }
                None => self.compute(instruction, &[op])?,
            },
            Opcode::Dual(first, second) => self.compute(instruction, &[first, second])?,
            Opcode::Memory(op) => self.access(op, instruction)?,
            Opcode::Wait(wait) => self.wait(wait),
            Opcode::ReadFirstLane => {
                let first = self.active_lanes().first().copied().unwrap_or(0);
                let value = self.operand(operand(1), first)?;
                self.write(written(), 0, value);
            }
            Opcode::ReadLane | Opcode::WriteLane => {
                let lane = self.operand(operand(2), 0)? as usize % self.size();
                let value = self.operand(operand(1), lane)?;
                self.write(written(), lane, value);
            }
            Opcode::Swap => {
                for lane in self.active_lanes() {
                    let [a, b] = [0, 1].map(|index| self.read(decoded.writes[index], lane));
                    self.write(decoded.writes[0], lane, b);
                    self.write(decoded.writes[1], lane, a);
                }
            }
            Opcode::SaveExec(row) => {
                let (source, old) = (self.operand(operand(1), 0)?, self.exec());
                let new = self.meanings.of_masks(row, source, old);
                self.write(written(), 0, old);
                self.write(self.mask_register(special::EXEC), 0, new);
                self.scalars[usize::from(special::SCC)] = (new != 0).into();
            }
            &Opcode::MoveRelative(to_destination) => {
                self.move_relative(written(), operand(1), to_destination, 32)?
            }
            &Opcode::IndexMode(mode) => {
                if mode.is_some() {
                    self.scalars[usize::from(special::M0)] =
                        self.operand(operand(0), 0)? as u32 & 255;
                }
                self.indexing = mode;
            }
            &Opcode::SetScratchBase(number) => {
                self.scalars[usize::from(number)] = self.operand(operand(1), 0)? as u32
            }
            Opcode::ReleaseVectors => self.vectors.clear(),
            Opcode::Nop(_) | Opcode::Hint | Opcode::Synchronize | Opcode::Branch { .. } => {}
            _ => return Err(Halt::Unsupported(instruction.mnemonic.clone())),
        }
        Ok(())
    }

    fn move_relative(
        &mut self,
        destination: Register,
        source: &Value,
        to_destination: bool,
        bits: u32,
    ) -> Ran<()> {
        let index =
            (u64::from(self.scalars[usize::from(special::M0)]) & mask(bits)).min(512) as u16;
        let moved = |register: Register| Register { first: register.first + index, ..register };
        let (destination, source) = match *source {
            Value::Register(source) if !to_destination && source.file == destination.file => {
                (destination, Value::Register(moved(source)))
            }
            _ => (if to_destination { moved(destination) } else { destination }, source.clone()),
        };
        for lane in if destination.file == File::Vector { self.active_lanes() } else { vec![0] } {
            let value = self.operand(&source, lane)?;
            self.write(destination, lane, value);
        }
        Ok(())
    }
}
