//! Runs a few instructions through the prover's own symbolic machine, and evaluates the result.

use ldsmith_gcn::descriptor::{Descriptor, Modes};
use ldsmith_gcn::run::{Entry, Environment, Exit, Program, Request, Scratch, run};
use ldsmith_gcn::syntax::{File, Register, special};
use ldsmith_gcn::{Listing, Target};
use ldsmith_term::space::Apertures;
use ldsmith_term::{Cx, Leaf, Tape, Term};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

/// How many registers of each file a snippet may use.
pub const REGISTERS: u16 = 16;

/// The lane that is followed. In a wave of 64 it lies in a mask's high word.
pub fn lane(target: &Target) -> u32 {
    target.wave_size() - 3
}

/// The registers before a snippet runs. Both files hold the same numbers.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    pub pairs: [u64; REGISTERS as usize / 2],
    pub vcc: u64,
    pub scc: bool,
}

pub struct Observed {
    /// Each watched register's value, and the bits of it that the prover leaves open.
    pub registers: Vec<(u64, u64)>,
    pub stored: BTreeMap<u64, u8>,
    /// Whether the prover leaves a stored byte open.
    pub stores_open: bool,
}

pub struct Snippet<'t> {
    tape: Tape<'t>,
    /// The register that each variable stands for.
    inputs: FxHashMap<Term<'t>, u16>,
    results: Vec<Term<'t>>,
    stores: Stores<'t>,
}

/// The address and value of each byte that the lane stores.
struct Stores<'t>(Vec<[Term<'t>; 2]>);

impl<'t> Environment<'t> for Stores<'t> {
    fn load(&mut self, request: &Request<'t>) -> Vec<Term<'t>> {
        let byte = |index| request.address.cx().load(0, request.address, index);
        (0..request.size.into()).map(byte).collect()
    }

    fn store(&mut self, request: &Request<'t>, bytes: &[Term<'t>]) {
        let own = (0..).zip(bytes).filter(|_| request.lane == 0);
        self.0.extend(own.map(|(index, &byte)| [request.address.plus(index), byte]));
    }

    fn route(&mut self, guard: Term<'t>, _: Term<'t>) -> [Term<'t>; 2] {
        [guard.like(0); 2]
    }

    fn always(&mut self, _: Term<'t>, condition: Term<'t>) -> bool {
        condition.is_ones()
    }
}

impl<'t> Snippet<'t> {
    pub fn new(
        cx: Cx<'t>,
        target: &Target,
        ieee: bool,
        code: &str,
        watched: &[Register],
    ) -> ldsmith_gcn::Result<Self> {
        let listing = Listing::parse(&format!("snippet:\n{code}\n"));
        let program = Program::of_code("snippet", listing.code("snippet", target)?);
        let numbers = (0..REGISTERS).chain([special::VCC, special::VCC + 1, special::SCC]);
        let width = |number| if number == special::SCC { 1 } else { 32 };
        let scalars: Vec<_> = numbers.map(|n| (n, cx.variable("input", width(n)))).collect();
        let vectors = scalars[..REGISTERS.into()].iter();
        let zero = cx.zero(32);
        let entry = Entry {
            vectors: vectors.map(|&(n, own)| (n, [own, cx.variable("other", 32)])).collect(),
            scalars,
            descriptor: Descriptor::default(),
            modes: Modes { ieee, ..Modes::default() },
            lane_numbers: [lane(target), 1]
                .map(|lane| cx.constant(lane.into(), target.wave_size().ilog2())),
            two_lanes: true,
            exit: Exit::FallThrough,
            scratch: Scratch { buffer: [zero; 4], linked: None, flat: None },
            apertures: Apertures { local: zero.like(1 << 16), private: zero.like(2 << 16) },
            code_high: zero,
            symbols: Vec::new(),
            strict_range: cx.bit(false),
            // Proofs cover both readings of `v_med3`; this one is the pseudocode's.
            loose_median: cx.bit(true),
            loop_bound: 1,
            deadline: Instant::now() + Duration::from_secs(3600),
        };
        let mut stores = Stores(Vec::new());
        let outcome = run(&program, target, &entry, watched, &mut stores)?;
        let results: Vec<_> = outcome.last_values.iter().map(|pair| pair[0]).collect();
        Ok(Snippet {
            tape: Tape::new(results.iter().chain(stores.0.as_flattened()).copied()),
            inputs: entry.scalars.iter().map(|&(number, variable)| (variable, number)).collect(),
            results,
            stores,
        })
    }

    pub fn evaluate(&self, start: &Start, memory: &dyn Fn(u64) -> u8) -> Observed {
        let [low, high] = [0, u64::MAX].map(|unknown| {
            self.tape.run_with(|term, leaf| {
                Some(match (leaf?, self.inputs.get(&term)) {
                    (Leaf::Byte { address, .. }, _) => memory(address).into(),
                    (_, None) => unknown,
                    (_, Some(&special::SCC)) => start.scc.into(),
                    (_, Some(&number)) => {
                        let pair = start.pairs.get(usize::from(number / 2)).unwrap_or(&start.vcc);
                        pair >> (number % 2 * 32)
                    }
                })
            })
        });
        let register = |&term: &Term<'t>| (low.get(term), low.get(term) ^ high.get(term));
        let byte = |&[address, byte]: &[Term<'t>; 2]| (low.get(address), low.get(byte) as u8);
        Observed {
            registers: self.results.iter().map(register).collect(),
            stored: self.stores.0.iter().map(byte).collect(),
            stores_open: self.stores.0.iter().any(|[_, byte]| register(byte).1 != 0),
        }
    }
}

/// The registers from an even number on.
pub fn registers(vector: bool, first: u16, count: u32) -> Register {
    let file = if vector { File::Vector } else { File::Scalar };
    Register { file, first, count: count as u16, half: None }
}
