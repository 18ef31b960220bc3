//! What small functions mean, as the LangRef has it, with no machine code in sight.

use ldsmith_ir::model::Function;
use ldsmith_ir::{AccessKind, Behaviour, Choices, Inputs, Loops, Others, Stop, run, run_among};
use ldsmith_llvm::Source;
use ldsmith_machine::event::{Action, Barrier, Ordering, Scope};
use ldsmith_term::space::{Apertures, Space};
use ldsmith_term::{Arena, Cx, Leaf, Model, Substitution, Tape, Term, Terms};
use std::time::{Duration, Instant};

/// The only function of a module.
struct Subject(Source);

impl Subject {
    fn new(text: &str) -> Subject {
        Subject(Source::read(text.as_bytes()).unwrap())
    }

    fn function(&self) -> &Function {
        &self.0.module().functions[self.0.definitions()[0]]
    }

    fn run<'t>(&self, inputs: &Inputs<'t>) -> Result<Behaviour<'t>, Stop> {
        run(self.0.module(), self.function(), inputs, &mut Choices::default())
    }
}

fn inputs<'t>(cx: Cx<'t>, arguments: &[Term<'t>]) -> Inputs<'t> {
    Inputs {
        arguments: arguments.iter().map(|&value| vec![value.into()]).collect(),
        globals: Vec::new(),
        intrinsics: <_>::default(),
        memory: <_>::default(),
        apertures: Apertures { local: cx.constant(1 << 16, 32), private: cx.constant(2 << 16, 32) },
        local_size: 1 << 16,
        private_size: 1 << 16,
        high_address: cx.zero(32),
        trust_types: false,
        generation: 9,
        has_graphics: false,
        strict_range: cx.bit(true),
        loose_median: cx.bit(false),
        loop_bound: 4,
        deadline: Instant::now() + Duration::from_secs(3600),
    }
}

fn value_of(term: Term<'_>, variables: &[(Term<'_>, u64)]) -> u64 {
    let leaf = |&(variable, value)| (Leaf::of(variable, || 0).unwrap(), value);
    Tape::new([term]).run(&Model::from_iter(variables.iter().map(leaf))).get(term)
}

#[derive(Debug, PartialEq)]
enum Answer {
    Is(u64),
    Poison,
    Undefined,
}

/// The result of one operation on the bytes `%a` and `%b`.
fn answer(operation: &str, a: u64, b: u64) -> Answer {
    let text = format!("define i8 @f(i8 %a, i8 %b) {{\n%r = {operation}\nret i8 %r\n}}");
    let arena = Arena::new();
    let cx = Terms::new(&arena);
    let arguments = [cx.variable("a", 8), cx.variable("b", 8)];
    let behaviour = Subject::new(&text).run(&inputs(cx, &arguments)).unwrap();
    let at = |term| value_of(term, &[(arguments[0], a), (arguments[1], b)]);
    if behaviour.assumptions.iter().any(|&assumption| at(assumption) == 0) {
        return Answer::Undefined;
    }
    let result = &behaviour.returned[0];
    if at(result.poison) == 1 { Answer::Poison } else { Answer::Is(at(result.bits.bits(0, 8))) }
}

#[test]
fn flags_make_poison_and_division_makes_undefined_runs() {
    for (operation, a, b, expected) in [
        ("add i8 %a, %b", 200, 100, Answer::Is(44)),
        ("add nuw i8 %a, %b", 200, 100, Answer::Poison),
        ("add nsw i8 %a, %b", 200, 100, Answer::Is(44)),
        ("add nsw i8 %a, %b", 100, 100, Answer::Poison),
        ("shl i8 %a, %b", 1, 7, Answer::Is(128)),
        ("shl i8 %a, %b", 1, 8, Answer::Poison),
        ("lshr exact i8 %a, %b", 5, 1, Answer::Poison),
        ("or disjoint i8 %a, %b", 3, 1, Answer::Poison),
        ("sdiv i8 %a, %b", 0xf9, 2, Answer::Is(0xfd)),
        ("sdiv i8 %a, %b", 0x80, 0xff, Answer::Undefined),
        ("urem i8 %a, %b", 1, 0, Answer::Undefined),
        ("call i8 @llvm.sadd.sat.i8(i8 %a, i8 %b)", 100, 100, Answer::Is(127)),
        ("call i8 @llvm.ctlz.i8(i8 %a, i1 true)", 0, 0, Answer::Poison),
    ] {
        assert_eq!(answer(operation, a, b), expected, "{operation} of {a} and {b}");
    }
}

#[test]
fn a_vector_of_bits_is_one_byte_in_memory() {
    let subject = Subject::new(
        "define void @f(ptr addrspace(3) %p, i1 %bit) {
           %v = insertelement <8 x i1> zeroinitializer, i1 %bit, i32 5
           store <8 x i1> %v, ptr addrspace(3) %p
           ret void
         }",
    );
    let arena = Arena::new();
    let cx = Terms::new(&arena);
    let bit = cx.variable("bit", 1);
    let behaviour = subject.run(&inputs(cx, &[cx.variable("p", 32), bit])).unwrap();
    let [store] = &behaviour.accesses[..] else { panic!("one access is made") };
    assert!(store.kind == AccessKind::Store && store.space == Space::Local && store.size == 1);
    assert_eq!(value_of(store.bytes[0].bits, &[(bit, 1)]), 1 << 5);
}

#[test]
fn the_log_keeps_order_ordering_and_scope() {
    let subject = Subject::new(
        r#"define void @f(ptr addrspace(1) %p) {
             store i32 1, ptr addrspace(1) %p
             fence syncscope("workgroup-one-as") release
             call void @llvm.amdgcn.s.barrier()
             %v = load atomic i32, ptr addrspace(1) %p syncscope("agent") acquire, align 4
             ret void
           }"#,
    );
    let arena = Arena::new();
    let cx = Terms::new(&arena);
    let behaviour = subject.run(&inputs(cx, &[cx.variable("p", 64)])).unwrap();
    let actions = Vec::from_iter(behaviour.events.iter().map(|event| event.action));
    let [
        Action::Access { index: 0, atomic: None },
        Action::Fence(fence),
        Action::Barrier(Barrier::Whole),
        Action::Access { index: 1, atomic: Some(load) },
    ] = actions[..]
    else {
        panic!("{actions:?}")
    };
    let told = [fence, load].map(|it| (it.ordering, it.scope, it.within_one_space));
    let written =
        [(Ordering::Release, Scope::Workgroup, true), (Ordering::Acquire, Scope::Agent, false)];
    assert_eq!(told, written);
}

const SUM: &str = "
    define i32 @f(i32 %n) {
    entry:
      br label %round
    round:
      %i = phi i32 [ 0, %entry ], [ %next, %round ]
      %sum = phi i32 [ 0, %entry ], [ %more, %round ]
      %more = add i32 %sum, %i
      %next = add i32 %i, 1
      %again = icmp ult i32 %next, %n
      br i1 %again, label %round, label %done
    done:
      ret i32 %more
    }";

#[test]
fn a_loop_is_followed_to_its_bound_and_the_rest_is_named() {
    let arena = Arena::new();
    let cx = Terms::new(&arena);
    let n = cx.variable("n", 32);
    let behaviour = Subject::new(SUM).run(&inputs(cx, &[n])).unwrap();
    let unfinished = cx.any(behaviour.unfinished.iter().copied());
    assert_eq!(value_of(behaviour.returned[0].bits.bits(0, 32), &[(n, 4)]), 6);
    assert_eq!([4, 1000].map(|rounds| value_of(unfinished, &[(n, rounds)])), [0, 1]);
}

#[test]
fn a_generalized_loop_is_one_round_from_any_state() {
    let (arena, subject) = (Arena::new(), Subject::new(SUM));
    let cx = Terms::new(&arena);
    let (n, setting) = (cx.variable("n", 32), (Others::Writing, Loops::Generalized));
    let (module, choices) = (subject.0.module(), &mut Choices::default());
    let behaviour =
        run_among(setting, module, subject.function(), &inputs(cx, &[n]), choices).unwrap();
    let [round] = &behaviour.loops[..] else { panic!("there is one loop") };
    let [i, sum] = round.variables[..] else { panic!("it carries two values") };
    let state = [(i.now, 500), (sum.now, 7)].map(|(now, value)| (now, now.like(value)));
    let at = |term, rounds| value_of(Substitution::new(state).apply(term), &[(n, rounds)]);
    assert_eq!([i.first, sum.first, i.next, sum.next].map(|it| at(it, 1000)), [0, 0, 501, 507]);
    assert_eq!([1000, 501].map(|rounds| at(round.repeats, rounds)), [1, 0]);
    assert_eq!(at(behaviour.returned[0].bits.bits(0, 32), 501), 507);
    assert!(behaviour.unfinished.is_empty());
}

#[test]
fn what_is_not_modelled_is_named_and_differs_from_a_lack_of_time() {
    let arena = Arena::new();
    let cx = Terms::new(&arena);
    let mut inputs = inputs(cx, &[cx.variable("n", 32)]);
    let grows = "define void @f(i32 %n) {\n%p = alloca i8, i32 %n, addrspace(5)\nret void\n}";
    let stop = Subject::new(grows).run(&inputs).err().unwrap();
    assert!(matches!(&stop, Stop::Unsupported(what) if what.0.contains("variable size")), "{stop}");

    (inputs.deadline, inputs.loop_bound) = (Instant::now(), 10_000);
    assert_eq!(Subject::new(SUM).run(&inputs).err(), Some(Stop::OutOfTime));
}
