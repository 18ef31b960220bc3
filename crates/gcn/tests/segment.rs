//! The executor runs a loop's body once, from any state.

use ldsmith_gcn::run::{Entry, Environment, Exit, Program, Request, Scratch, run_segment};
use ldsmith_gcn::syntax::Register;
use ldsmith_gcn::{Listing, Target};
use ldsmith_term::space::Apertures;
use ldsmith_term::{Arena, Leaf, Model, Tape, Term, Terms};
use std::time::{Duration, Instant};

struct NoMemory;

impl<'t> Environment<'t> for NoMemory {
    fn load(&mut self, _: &Request<'t>) -> Vec<Term<'t>> {
        panic!("nothing is loaded")
    }

    fn store(&mut self, _: &Request<'t>, _: &[Term<'t>]) {
        panic!("nothing is stored")
    }

    fn route(&mut self, _: Term<'t>, _: Term<'t>) -> [Term<'t>; 2] {
        panic!("no address is flat")
    }

    fn always(&mut self, guard: Term<'t>, condition: Term<'t>) -> bool {
        guard.entails(condition)
    }
}

#[test]
fn a_segment_stops_at_its_cut_point() {
    let target = Target::new("amdgcn-amd-amdhsa", "gfx900", "").unwrap();
    let listing = Listing::parse(
        "f:\ns_mov_b32 s4, 0\n.Lround:\ns_add_u32 s4, s4, 3\ns_cmp_lt_u32 s4, 1000\n\
         s_cbranch_scc1 .Lround\ns_endpgm\n.Lfunc_end0:\n",
    );
    let program = Program::of_code("f", listing.code("f", &target).unwrap());
    let arena = Arena::new();
    let cx = Terms::new(&arena);
    let zero = cx.zero(32);
    let entry = Entry {
        scalars: Vec::new(),
        vectors: Vec::new(),
        descriptor: <_>::default(),
        modes: <_>::default(),
        lane_numbers: [zero, cx.constant(1, 32)],
        two_lanes: false,
        exit: Exit::End,
        scratch: Scratch { buffer: [zero; 4], linked: None, flat: None },
        apertures: Apertures { local: cx.constant(1 << 16, 32), private: cx.constant(2 << 16, 32) },
        code_high: zero,
        symbols: Vec::new(),
        strict_range: cx.bit(true),
        loose_median: cx.bit(false),
        loop_bound: 4,
        deadline: Instant::now() + Duration::from_secs(3600),
    };
    let counter = [Register::scalar(4, 1)];
    let (outcome, reached) =
        run_segment((&program, 1, &[1]), &target, &entry, &counter, &mut NoMemory).unwrap();
    let [again] = &reached[..] else { panic!("one edge leads back") };
    let (before, after) = (outcome.first_values[0][0], again.values[0][0]);
    let from = |start| {
        let tape = Tape::new([again.guard, after]);
        let values = tape.run(&Model::from([(Leaf::of(before, || 0).unwrap(), start)]));
        (values.holds(again.guard), values.get(after))
    };
    assert_eq!([from(500), from(997)], [(true, 503), (false, 1000)]);
}
