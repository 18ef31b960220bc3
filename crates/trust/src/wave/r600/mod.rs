//! The runner for R600 to Cayman: control flow, fetches, stores and exports.

mod alu;

pub use alu::Meanings;

use super::{Halt, Launch, MOST_STEPS, Ran, Run, lanes_of, little_endian};
use crate::reference::{bank_address, export_address};
use fastrand::Rng;
use ldsmith_ir::r600::{export_target, stream_target};
use ldsmith_r600::program::{Action, Fetch, FetchKind, Flow, Select, Stacking};
use ldsmith_r600::{Program, Target};
use ldsmith_term::space::Space;

enum Level {
    /// The lanes that were active when it was pushed.
    Branch(u64),
    /// The lanes that entered, those that have not left, and those that wait for the next round.
    Loop { entered: u64, inside: u64, waiting: u64 },
}

struct Wave<'a, 't> {
    target: Target,
    launch: &'a Launch,
    meanings: &'a Meanings<'t>,
    /// For what the hardware leaves undefined.
    rng: Rng,
    /// For each lane, each register's channels.
    registers: Vec<[[u32; 4]; 128]>,
    active: u64,
    stack: Vec<Level>,
    run: Run,
}

pub fn run(
    target: Target,
    is_kernel: bool,
    program: &Program,
    launch: &Launch,
    meanings: &Meanings<'_>,
) -> Ran<Run> {
    let mut rng = Rng::with_seed(launch.seed);
    let mut registers = vec![[(); _].map(|()| [(); _].map(|()| rng.u32(..))); launch.ids.len()];
    for (file, ids) in registers.iter_mut().zip(&launch.ids) {
        if is_kernel {
            file[0][..3].copy_from_slice(ids);
        }
        for (register, limbs) in file.iter_mut().zip(&launch.input.arguments).filter(|_| !is_kernel)
        {
            *register =
                [0, 1, 2, 3].map(|channel| (limbs[channel / 2] >> (channel % 2 * 32)) as u32);
        }
    }
    let (active, stack, run) = (launch.exec, Vec::new(), Run::new(launch));
    let mut wave = Wave { target, launch, meanings, rng, registers, active, stack, run };
    let mut next = 0;
    for _ in 0..MOST_STEPS {
        let Some(control) = program.controls.get(next) else {
            return if program.unfinished {
                Ok(wave.run)
            } else {
                Err(Halt::Fault("it runs past its end"))
            };
        };
        next = wave.control(&control.action)?.unwrap_or(next + 1);
        if control.ends {
            return Ok(wave.run);
        }
    }
    Err(Halt::Fault("it does not end"))
}

impl Wave<'_, '_> {
    /// Gives the next instruction, if it jumps.
    fn control(&mut self, action: &Action) -> Ran<Option<usize>> {
        match action {
            &Action::Flow { kind, target, pops } => {
                return Ok(self.flow(kind, pops)?.then_some(target));
            }
            Action::Alu(clause) => {
                self.stack.extend(
                    (clause.stacking == Stacking::PushBefore).then_some(Level::Branch(self.active)),
                );
                self.clause(clause)?;
                self.pop((clause.stacking == Stacking::PopAfter).into())?;
            }
            _ => {
                lanes_of(self.active).into_iter().try_for_each(|lane| self.in_lane(action, lane))?
            }
        }
        Ok(None)
    }

    /// The lanes that have neither left the innermost loop nor wait for its next round.
    fn running(&self) -> u64 {
        let of_loop = |level: &Level| match level {
            Level::Loop { inside, waiting, .. } => Some(inside & !waiting),
            Level::Branch(_) => None,
        };
        self.stack.iter().rev().find_map(of_loop).unwrap_or(u64::MAX)
    }

    fn pop(&mut self, count: usize) -> Ran<()> {
        for _ in 0..count {
            let Some(Level::Branch(saved)) = self.stack.pop() else {
                return Err(Halt::Fault("it pops too much"));
            };
            self.active = saved & self.running();
        }
        Ok(())
    }

    /// Says whether it jumps.
    fn flow(&mut self, kind: Flow, pops: usize) -> Ran<bool> {
        let innermost = self.stack.iter().rposition(|level| matches!(level, Level::Loop { .. }));
        let (running, active) = (self.running(), self.active);
        let level = if matches!(kind, Flow::Break | Flow::Continue) {
            innermost
        } else {
            self.stack.len().checked_sub(1)
        };
        match (kind, level.map(|level| &mut self.stack[level])) {
            (Flow::Push, _) => self.stack.push(Level::Branch(active)),
            (Flow::Pop, _) => self.pop(pops)?,
            (Flow::Jump, _) => {}
            (Flow::Else, Some(Level::Branch(saved))) => self.active = *saved & running & !active,
            (Flow::LoopStart, _) if active == 0 => return Ok(true),
            (Flow::LoopStart, _) => {
                self.stack.push(Level::Loop { entered: active, inside: active, waiting: 0 })
            }
            (Flow::LoopEnd, Some(Level::Loop { entered, inside, waiting })) => {
                let again = *inside & (active | std::mem::take(waiting));
                self.active = if again == 0 { *entered } else { again };
                self.stack.truncate(self.stack.len() - usize::from(again == 0));
                return Ok(again != 0);
            }
            (Flow::Break | Flow::Continue, Some(Level::Loop { inside, waiting, .. })) => {
                if kind == Flow::Break {
                    *inside &= !active
                } else {
                    *waiting |= active
                }
                self.active = 0;
                let all_gone = self.running() == 0;
                self.stack
                    .truncate(innermost.filter(|_| all_gone).map_or(usize::MAX, |level| level + 1));
                return Ok(all_gone);
            }
            _ => return Err(Halt::Fault("its control flow is not nested")),
        }
        let jumps = matches!(kind, Flow::Jump | Flow::Else) && self.active == 0;
        self.pop(if jumps { pops } else { 0 }).map(|()| jumps)
    }

    fn register(&mut self, lane: usize, number: u8) -> &mut [u32; 4] {
        &mut self.registers[lane][usize::from(number) % 128]
    }

    fn selected(&mut self, channels: &[u32], select: Select) -> u32 {
        match select {
            Select::Channel(channel) if usize::from(channel) < channels.len() => {
                channels[usize::from(channel)]
            }
            Select::Zero => 0,
            Select::One => 1f32.to_bits(),
            _ => self.rng.u32(..),
        }
    }

    fn store(&mut self, lane: usize, space: Space, start: u64, bytes: &[u8]) {
        (start..)
            .zip(bytes)
            .for_each(|(address, &byte)| self.run.store(lane, (space, address), byte));
    }

    fn load(&mut self, lane: usize, space: Space, start: u32, size: u32) -> Ran<Vec<u8>> {
        let place = |index| (space, start.wrapping_add(index).into());
        (0..size).map(|index| self.run.load(self.launch, lane, place(index))).collect()
    }

    /// A constant buffer can be read anywhere.
    fn constants(&self, bank: u8, offset: u32, size: u32) -> Vec<u8> {
        let place = |index| {
            (
                Space::Global,
                bank_address(bank.into()).wrapping_add(offset).wrapping_add(index).into(),
            )
        };
        (0..size)
            .map(place)
            .map(|place| self.launch.byte(place).unwrap_or(self.launch.input.byte(place)))
            .collect()
    }

    fn in_lane(&mut self, action: &Action, lane: usize) -> Ran<()> {
        let dword = |wave: &mut Self, index| u64::from(wave.register(lane, index)[0] << 2);
        match *action {
            Action::Fetch { ref fetches, .. } => {
                fetches.iter().try_for_each(|fetch| self.fetch(fetch, lane))?
            }
            Action::Store { data, index, mask: Some(mask) } => {
                let (start, bytes) =
                    (dword(self, index), self.register(lane, data).map(u32::to_le_bytes));
                for (channel, bytes) in
                    (0..).zip(bytes).filter(|(channel, _)| mask >> channel & 1 == 1)
                {
                    self.store(lane, Space::Global, start + 4 * channel, &bytes);
                }
            }
            Action::MaskedStore { data, index } => {
                let (start, [set, _, _, cleared]) =
                    (dword(self, index), self.register(lane, data).map(u32::to_le_bytes));
                for (address, (set, cleared)) in (start..).zip(set.into_iter().zip(cleared)) {
                    // The hardware merges atomically, so a byte that stays is neither read nor written.
                    let old = match cleared {
                        0 if set == 0 => continue,
                        0xff => 0,
                        _ => self.load(lane, Space::Global, address as u32, 1)?[0],
                    };
                    self.store(lane, Space::Global, address, &[old & !cleared | set]);
                }
            }
            Action::Export { register, swizzle, target: Some((kind, base)), .. } => {
                let channels = *self.register(lane, register);
                let values = swizzle.map(|select| self.selected(&channels, select).to_le_bytes());
                self.store(
                    lane,
                    Space::Frame,
                    export_address(export_target(kind, base), 0),
                    values.as_flattened(),
                );
            }
            Action::Stream { register, target: Some((buffer, base, mask)) } => {
                for channel in (0..4).filter(|channel| mask >> channel & 1 == 1) {
                    let (value, target) =
                        (self.register(lane, register)[channel], stream_target(buffer, base, mask));
                    self.store(
                        lane,
                        Space::Frame,
                        export_address(target, channel),
                        &value.to_le_bytes(),
                    );
                }
            }
            Action::CallFetchShader | Action::Nothing | Action::End => {}
            _ => {
                return Err(Halt::Unsupported("stores that the text does not show in full".into()));
            }
        }
        Ok(())
    }

    fn fetch(&mut self, fetch: &Fetch, lane: usize) -> Ran<()> {
        let source = *self.register(lane, fetch.source);
        let bytes = match fetch.kind {
            FetchKind::Bytes { buffer: buffer @ (1 | 3), channel, offset, size } => {
                let address = source[usize::from(channel)].wrapping_add(offset.into());
                match buffer {
                    1 => self.load(lane, Space::Global, address, size.into())?,
                    _ => self.constants(0, address, size.into()),
                }
            }
            FetchKind::Row { bank: Some(bank), channel, offset } => self.constants(
                bank,
                (source[usize::from(channel)] << 4).wrapping_add(offset.into()),
                16,
            ),
            _ => return Err(Halt::Unsupported("textures and tables".into())),
        };
        let values = Vec::from_iter(bytes.chunks(4).map(|bytes| little_endian(bytes) as u32));
        for (channel, select) in
            fetch.swizzle.into_iter().enumerate().filter(|it| it.1 != Select::Masked)
        {
            self.register(lane, fetch.destination)[channel] = self.selected(&values, select);
        }
        Ok(())
    }
}
