//! The GPU's address spaces for code that runs on the host: each access gets a copy of the bytes
//! at its address, and what it changes there is copied back.

use crate::reference::{Input, Place, Writes};
use ldsmith_ir::layout::address_space::{CONSTANT_32, LOCAL, PRIVATE};
use ldsmith_term::space::Space;

/// More bytes than any generated access has.
const WINDOW: usize = 512;

/// As aligned as any generated access says that it is.
#[repr(align(512))]
struct Bytes([u8; WINDOW]);

struct Window {
    start: Place,
    bytes: Box<Bytes>,
    before: [u8; WINDOW],
}

pub struct Memory<'a> {
    input: &'a Input,
    writes: Writes,
    windows: Vec<Window>,
}

impl<'a> Memory<'a> {
    pub fn new(input: &'a Input) -> Self {
        Memory { input, writes: Writes::new(), windows: Vec::new() }
    }

    fn copy_back(&mut self) {
        // A copy uses two windows at once.
        for Window { start, bytes, before } in self.windows.iter_mut().rev().take(2) {
            for (address, (&now, before)) in (start.1..).zip(bytes.0.iter().zip(before)) {
                if std::mem::replace(before, now) != now {
                    self.writes.insert((start.0, address), now);
                }
            }
        }
    }

    pub fn locate(&mut self, space: u32, address: u64) -> *mut u8 {
        self.copy_back();
        // The host computes all addresses with 64 bits.
        let start = match space {
            LOCAL => (Space::Local, address & 0xffff_ffff),
            CONSTANT_32 => (Space::Global, address & 0xffff_ffff),
            PRIVATE => (Space::Frame, address),
            _ => (Space::Global, address),
        };
        let before = std::array::from_fn(|index| {
            let place = (start.0, start.1.wrapping_add(index as u64));
            self.writes.get(&place).copied().unwrap_or_else(|| self.input.byte(place))
        });
        let window = Window { start, bytes: Box::new(Bytes(before)), before };
        self.windows.push_mut(window).bytes.0.as_mut_ptr()
    }

    pub fn finish(mut self) -> Writes {
        self.copy_back();
        self.writes.retain(|&(space, _), _| space != Space::Frame);
        self.writes
    }
}
