//! Fetches, stores to global memory, and LDS.

use super::Machine;
use crate::program::{Fetch, FetchKind, Select};
use crate::table::Local;
use crate::{Result, unsupported};
use ldsmith_machine::{Request, Rule};
use ldsmith_term::space::Space;
use ldsmith_term::{Op, Tape, Term, mask};

/// The buffers that the driver binds for a kernel's fetches.
const GLOBAL_BUFFER: u8 = 1;
const CODE_BUFFER: u8 = 2;
const ARGUMENT_BUFFER: u8 = 3;

impl<'t> Machine<'_, 't> {
    pub(super) fn request(
        &self,
        guard: Term<'t>,
        space: Space,
        address: Term<'t>,
        size: u32,
    ) -> Request<'t> {
        Request {
            lane: 0,
            guard,
            space,
            address,
            flat: None,
            size,
            align: (1, 1),
            scalar: false,
            active: self.cx.bit(true),
            atomic: false,
            range_checked: false,
            coherent: true,
            line: self.line,
        }
    }

    pub(super) fn store_term(&mut self, request: &Request<'t>, value: Term<'t>) {
        let bytes: Vec<_> = (0..request.size).map(|byte| value.extract(8 * byte, 8)).collect();
        self.memory.store(request, &bytes);
    }

    /// Any row of a constant buffer can be read.
    pub(super) fn constants(
        &mut self,
        guard: Term<'t>,
        bank: u8,
        offset: Term<'t>,
        size: u32,
    ) -> Result<Vec<Term<'t>>> {
        let Some(&start) = self.entry.banks.get(usize::from(bank)) else {
            return unsupported(format!("the constant buffer {bank}"));
        };
        let request = Request {
            range_checked: true,
            ..self.request(guard, Space::Global, start + offset, size)
        };
        Ok(self.memory.load(&request))
    }

    pub(super) fn fetches(&mut self, fetches: &[Fetch]) -> Result<()> {
        for (index, fetch) in fetches.iter().enumerate() {
            self.line = fetch.line;
            self.count_step()?;
            let read = match fetch.kind {
                FetchKind::Bytes { channel, .. } | FetchKind::Row { channel, .. } => {
                    [Select::Channel(channel); 4]
                }
                FetchKind::Texture { coordinates, .. } => coordinates,
            };
            let feeds = |earlier: &Fetch| {
                let mut written =
                    (0..).zip(earlier.swizzle).filter(|(_, select)| *select != Select::Masked);
                earlier.destination == fetch.source
                    && written.any(|(channel, _)| read.contains(&Select::Channel(channel)))
            };
            if fetches[..index].iter().any(feeds) {
                self.dispute(
                    self.active,
                    "whether a fetch sees the result of an earlier one in its clause",
                );
            }
            let values = self.fetch(fetch)?;
            for (channel, select) in (0..).zip(fetch.swizzle) {
                let value = match select {
                    Select::Masked => continue,
                    Select::Channel(from) => values
                        .get(usize::from(from))
                        .copied()
                        .unwrap_or_else(|| self.cx.variable("a channel that the format lacks", 32)),
                    constant => self.select(0, constant),
                };
                self.write(self.active, fetch.destination, channel, value);
            }
        }
        Ok(())
    }

    /// The channels that it brings.
    fn fetch(&mut self, fetch: &Fetch) -> Result<Vec<Term<'t>>> {
        let guard = self.active;
        let bytes = match fetch.kind {
            FetchKind::Bytes { buffer, channel, offset, size } => {
                let address = self.read(guard, fetch.source, channel).plus(offset.into());
                self.buffer(buffer, address, size.into())?
            }
            FetchKind::Row { bank: Some(bank), channel, offset } => {
                if self.entry.is_kernel && bank > 0 {
                    self.dispute(guard, "which buffer a kernel's indexed constant comes from");
                }
                let row = self.read(guard, fetch.source, channel);
                self.constants(guard, bank, row.shift_left(4).plus(offset.into()), 16)?
            }
            FetchKind::Texture { sampler, coordinates, complete: true } => {
                // LLVM masks a coordinate that is undef, which the IR's side reads as zero.
                let coordinates = coordinates.map(|select| {
                    self.select(
                        fetch.source,
                        if select == Select::Masked { Select::Zero } else { select },
                    )
                });
                let channels = sampler.sample(coordinates);
                let values = channels.iter().map(|channel| channel.result).collect();
                self.run.loose.extend(channels);
                return Ok(values);
            }
            _ => return unsupported("a fetch that the text does not show in full"),
        };
        Ok(bytes.chunks(4).map(|dword| self.cx.concat(dword).zext(32)).collect())
    }

    /// Each buffer has addresses of its own, so a pointer is right for only one of them.
    fn buffer(&mut self, buffer: u8, address: Term<'t>, size: u32) -> Result<Vec<Term<'t>>> {
        let guard = self.active;
        let start = match buffer {
            GLOBAL_BUFFER | CODE_BUFFER => self.cx.zero(32),
            0 | ARGUMENT_BUFFER => self.entry.banks[0],
            _ => return unsupported(format!("a fetch from buffer {buffer}")),
        };
        if buffer == 0 || !self.entry.is_kernel && buffer != GLOBAL_BUFFER {
            self.dispute(guard, "what the driver binds to this buffer");
        }
        let tables = || self.entry.symbols.iter().map(|symbol| symbol.1);
        let in_table = tables().any(|table| address.has_addend(table));
        let mentions_table = tables().next().is_some() && {
            let tape = Tape::new([address]);
            tables().any(|table| {
                table.parts().iter().any(|&part| part.name().is_some() && tape.contains(part))
            })
        };
        if buffer != CODE_BUFFER && in_table {
            self.forbid(
                guard,
                Rule::Addressing,
                "it reads a constant table, which lies beside the code, through another buffer",
            );
        } else if buffer == CODE_BUFFER && !mentions_table {
            self.forbid(
                guard,
                Rule::Addressing,
                "it reads the buffer that holds the code at an address that is no table's",
            );
        } else if mentions_table && !in_table {
            self.dispute(
                guard,
                "which buffer an address that may be a constant table's belongs to",
            );
        }
        let request = Request {
            align: (1, size.min(4)),
            ..self.request(guard, Space::Global, start + address, size)
        };
        Ok(self.memory.load(&request))
    }

    pub(super) fn store(&mut self, data: u8, index: u8, mask: u8) {
        let address = self.read(self.active, index, 0).shift_left(2);
        let channels: Vec<u8> = (0..4).filter(|channel| mask >> channel & 1 == 1).collect();
        for run in channels.chunk_by(|a, b| a + 1 == *b) {
            let values = run.iter().map(|&channel| self.read(self.active, data, channel));
            let bytes: Vec<_> =
                values.flat_map(|value| [0, 8, 16, 24].map(|low| value.extract(low, 8))).collect();
            let request = self.request(
                self.active,
                Space::Global,
                address.plus(4 * u64::from(run[0])),
                bytes.len() as u32,
            );
            self.memory.store(&request, &bytes);
        }
    }

    pub(super) fn masked_store(&mut self, data: u8, index: u8) {
        let guard = self.active;
        let [set, cleared, dword] = [(data, 0), (data, 3), (index, 0)]
            .map(|(number, channel)| self.read(guard, number, channel));
        if let Some((byte, size, value)) = field_of(set, cleared) {
            // Past the end of the dword the mask would be cut short.
            let request = self.request(guard, Space::Global, byte.join(dword.trunc(30)), size);
            if size == 1 || self.memory.always(guard, !byte.bit(0)) {
                return self.store_term(&request, value);
            }
        }
        for byte in 0..4 {
            let [set, cleared] = [set, cleared].map(|bits| bits.extract(8 * byte, 8));
            let mut request = self.request(
                guard & !(set | cleared).is(0),
                Space::Global,
                dword.shift_left(2).plus(byte.into()),
                1,
            );
            request.range_checked = true;
            if !request.guard.is_zero() {
                let is_whole = self.memory.always(request.guard, cleared.is(0xff));
                let value =
                    if is_whole { set } else { self.memory.load(&request)[0] & !cleared | set };
                self.store_term(&request, value);
            }
        }
    }

    /// Returns what goes on the queue.
    pub(super) fn local(
        &mut self,
        guard: Term<'t>,
        local: Local,
        sources: &[Term<'t>],
    ) -> Option<Term<'t>> {
        // A write of a dword is what LLVM makes of an atomic exchange whose result is not used.
        let atomic = local.atomic || local.size == 4 && !local.returns;
        let request = Request {
            align: (1, local.size),
            atomic,
            ..self.request(guard, Space::Local, sources[0], local.size)
        };
        let old = (local.returns || local.atomic)
            .then(|| self.cx.concat(&self.memory.load(&request)).extend(local.signed, 32));
        if let Some(new) = local.stores {
            let operands = [&[old.unwrap_or(sources[0])], &sources[1..]].concat();
            self.store_term(&request, new(&operands));
        }
        old.filter(|_| local.returns)
    }
}

/// The byte's number in the dword, the size and the value, if the mask is one or two whole bytes
/// and nothing is set outside it.
fn field_of<'t>(set: Term<'t>, cleared: Term<'t>) -> Option<(Term<'t>, u32, Term<'t>)> {
    let cx = set.cx();
    let (ones, count) = match (cleared.op(), cleared.args()) {
        (Op::Shl, &[ones, count]) => (ones.value()?, count),
        (Op::Const(bits), _) if bits != 0 => {
            (bits >> bits.trailing_zeros(), cx.constant(bits.trailing_zeros().into(), 5))
        }
        _ => return None,
    };
    let size = [1, 2].into_iter().find(|size| ones == mask(8 * size))?;
    let value = match (count.value(), set.op(), set.args()) {
        (Some(count), ..) => set.shift_right(false, count as u32),
        (_, Op::Shl, &[value, _]) => value,
        _ => set,
    };
    let is_field = value.bound() <= ones
        && value.shl_by(count) == set
        && count.bound() < 32
        && count.zext(5).trunc(3).is_zero();
    is_field.then(|| (count.zext(5).extract(3, 2), size, value))
}
