use super::batch::{Batch, LANES, Lanes};
use super::encode::{Candidate, Source};
use super::enumerate::{Operand, Query};
use super::evaluate::{Evaluator, Path};
use super::forms::{Field, forms};
use super::grammar::{Encoding, Grammar};
use super::{Catalog, Effort, Program, Store, Task};
use ldsmith_check::Configuration;
use ldsmith_gcn::Target;
use ldsmith_gcn::syntax::File;
use ldsmith_term::{Answer, Arena, Leaf, Model, Solver, Tape, Term, Terms};
use std::array::from_fn;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

fn target(processor: &str) -> Target {
    Target::new("amdgcn--", processor, "").unwrap()
}

fn random_words<const N: usize>() -> [Lanes; N] {
    let mut rng = fastrand::Rng::with_seed(1);
    from_fn(|_| from_fn(|lane| u64::from(rng.u32(..) >> if lane % 4 == 3 { 28 } else { 0 })))
}

/// The first instruction found for a function of two words.
fn found(processor: &str, care: u32, goal: impl Fn(u32, u32) -> u32) -> Option<String> {
    let ([a, b], target) = (random_words(), target(processor));
    let query = Query {
        goal: from_fn(|lane| (goal(a[lane] as u32, b[lane] as u32) & care).into()),
        care,
        inputs: 0,
        file: File::Vector,
        operands: [a, b].map(|samples| Operand { samples, inputs: 0 }).into(),
        hints: Vec::new(),
    };
    let candidate = Catalog::new(&target).search(&query).first()?.clone();
    Some(candidate.instruction(&candidate.carriers(&target)[0]).to_string())
}

#[test]
fn batches_agree_with_the_evaluator_on_every_form() {
    let (arena, target, values) = (Arena::new(), target("gfx906"), random_words::<3>());
    let cx = Terms::new(&arena);
    let inputs = ["a", "b", "c"].map(|name| cx.variable(name, 32));
    for form in forms(&target) {
        let candidate = Candidate::plain(form, (0..form.arity()).map(Source::Operand));
        let term = candidate.evaluate(&inputs, cx.zero(32), &target).unwrap();
        let (batch, tape) = (Batch::new(&[term], &inputs).unwrap(), Tape::new([term]));
        let results = *batch.run(&values, &mut Vec::new()).next().unwrap();
        let words = values.map(|lanes| lanes.map(|word| word as u32));
        for path in Path::available() {
            let narrow = Evaluator::new(path).samples(&batch, words.each_ref());
            assert_eq!(narrow.map(u64::from), results, "{} on {path:?}", form.mnemonic);
        }
        for lane in 0..LANES {
            let leaves = inputs.map(|input| Leaf::of(input, || 0).unwrap());
            let model: Model = leaves.into_iter().zip(values.map(|each| each[lane])).collect();
            assert_eq!(results[lane], tape.run(&model).get(term), "{}", form.mnemonic);
        }
    }
}

#[test]
fn constants_and_modifiers_are_solved_for() {
    let on_gfx900 = |care, goal: fn(u32, u32) -> u32| found("gfx900", care, goal).unwrap();
    assert_eq!(on_gfx900(!0, |a, _| a >> 13 & 31), "v_bfe_u32 v0, v1, 13, 5");
    assert_eq!(on_gfx900(!0, |a, _| a.wrapping_add(0x1234)), "v_add_u32_e32 v0, 0x1234, v2");
    assert_eq!(on_gfx900(0xff, |a, _| a >> 11 & 0xff), "v_lshrrev_b32_e32 v0, 11, v2");
    assert!(on_gfx900(!0, |a, b| a.swap_bytes() & 0xff_ffff | b << 24).starts_with("v_perm_b32"));
    let product = on_gfx900(!0, |a, b| (a >> 24) * (b >> 8 & 255));
    assert!(product.contains("_sdwa") && product.contains("BYTE_3"), "{product}");
}

#[test]
fn only_the_processors_own_instructions_are_found() {
    let dot = |a: u32, b: u32| (0..4).map(|i| (a >> (8 * i) & 255) * (b >> (8 * i) & 255)).sum();
    assert_eq!(found("gfx906", !0, dot).unwrap(), "v_dot4_u32_u8 v0, v1, v2, 0");
    assert_eq!(found("gfx900", !0, dot), None);
}

#[test]
fn whatever_the_operand_rules_allow_assembles() {
    for processor in
        ["gfx600", "gfx803", "gfx900", "gfx906", "gfx942", "gfx1030", "gfx1100", "gfx1201"]
    {
        let (target, mut text) = (target(processor), String::new());
        for form in forms(&target) {
            for odd in [Source::Operand(3), Source::Constant(7), Source::Constant(0x1_2345)] {
                for (position, sdwa) in (0..form.arity()).flat_map(|at| [(at, false), (at, true)]) {
                    let source = |at| if at == position { odd } else { Source::Operand(at) };
                    let mut candidate = Candidate::plain(form, (0..form.arity()).map(source));
                    if sdwa && form.has_sdwa(&target) {
                        candidate.result = Field { start: 8, width: 8, signed: true, twice: false };
                        candidate.fields[0] = candidate.result;
                    }
                    if sdwa && form.is_packed() {
                        candidate.fields[position] = Field::HALVES[position];
                    }
                    for carriers in candidate.carriers(&target) {
                        text += &format!("{}\n", candidate.instruction(&carriers));
                    }
                }
            }
        }
        let configuration = Configuration::new(processor);
        let (compiler, machine) = (configuration.compiler().unwrap(), configuration.machine());
        let sizes = compiler.assemble(&[&text], &machine, Duration::from_secs(600)).unwrap();
        let line = |error: &_| text.lines().nth(Option::unwrap_or(*error, 0));
        let bytes = sizes[0].clone().map_err(|error| (line(&error.line), error.message));
        assert!(bytes.as_ref().is_ok_and(|&bytes| bytes > 4000), "{processor}: {bytes:?}");
    }
}

#[test]
fn fields_are_read_as_the_table_reads_them() {
    let (arena, target) = (Arena::new(), target("gfx900"));
    let cx = Terms::new(&arena);
    let named = |name| forms(&target).into_iter().find(|form| form.mnemonic == name).unwrap();
    let sdwa = Field::parts().map(|field| ("v_or_b32", field));
    for (name, field) in sdwa.chain(Field::HALVES.map(|field| ("v_pk_add_u16", field))) {
        let word = 0x81c3_92b4;
        let plain = Candidate::plain(named(name), [word, 0].map(Source::Constant));
        let value =
            |candidate: Candidate| candidate.evaluate(&[], cx.zero(32), &target).unwrap().value();
        let fields = [field, Field::WHOLE, Field::WHOLE];
        assert_eq!(value(Candidate { fields, ..plain.clone() }), Some(field.read(word).into()));
        if !plain.form.is_packed() {
            assert_eq!(value(Candidate { result: field, ..plain }), Some(field.place(word).into()));
        }
    }
}

fn result<'t>(program: &Program, operands: &[Term<'t>], catalog: &Catalog) -> Term<'t> {
    let (mut terms, old) = (operands.to_vec(), operands[0].like(0x9e37_79b9));
    for candidate in program {
        terms.push(candidate.evaluate(&terms, old, &catalog.target).unwrap());
    }
    terms[terms.len() - 1]
}

fn programs(
    catalog: &Catalog,
    query: &Query,
    effort: Effort,
    start: Option<&Program>,
) -> Vec<Program> {
    let length = start.map_or(if effort == Effort::Pairs { 3 } else { 4 }, Vec::len);
    catalog.programs(
        &Task { query, effort, length, start },
        Instant::now() + Duration::from_secs(3600),
    )
}

/// The length of the first program found for a function of three words that is proved to give it.
fn proved_length(effort: Effort, goal: for<'t> fn([Term<'t>; 3]) -> Term<'t>) -> Option<usize> {
    let (arena, catalog) = (Arena::new(), Catalog::new(&target("gfx906")));
    let cx = Terms::new(&arena);
    let inputs = ["a", "b", "c"].map(|name| cx.variable(name, 32));
    let (query, operands) = Query::of(goal(inputs), &inputs).unwrap();
    let is_proved = |program: &&Program| {
        let differs = result(program, &operands, &catalog).differs(goal(inputs));
        let solver = Solver::new(Instant::now() + Duration::from_secs(600));
        matches!(solver.solve(&[differs], &Model::new()), Answer::Unsatisfiable)
    };
    programs(&catalog, &query, effort, None).iter().find(is_proved).map(Vec::len)
}

#[test]
fn a_random_pair_of_the_grammar_is_found_again() {
    let (arena, catalog) = (Arena::new(), Catalog::new(&target("gfx906")));
    let (cx, mut rng) = (Terms::new(&arena), fastrand::Rng::with_seed(7));
    let inputs = ["a", "b"].map(|name| cx.variable(name, 32));
    let (template, _) = Query::of(inputs[0] * inputs[1], &inputs).unwrap();
    let (grammar, meanings) =
        (Grammar::new(&template), Vec::from_iter(catalog.meanings(File::Vector)));
    let scale: usize = std::env::var("LDSMITH_TEST_SCALE").map_or(1, |text| text.parse().unwrap());
    let mut planted = 0;
    while planted < 12 * scale {
        let instruction = |reads_earlier| {
            let meaning = rng.choice(&meanings)?;
            let encoding = rng.choice(Vec::from_iter(Grammar::encodings(meaning, &catalog)))?;
            let choice = rng.choice(grammar.choices(meaning, encoding, reads_earlier))?;
            let result = Field::parts().nth(rng.usize(..24)).filter(|_| encoding == Encoding::Sdwa);
            Some(grammar.candidate(meaning, choice, result.unwrap_or(Field::WHOLE)))
                .filter(|_| !(reads_earlier && meaning.is_permutation()))
        };
        let Some(program) = [false, true].into_iter().map(instruction).collect() else { continue };
        let (query, operands) = Query::of(result(&program, &inputs, &catalog), &inputs).unwrap();
        let has_constants = |wanted: &Query| {
            let atoms = wanted.atoms();
            let mut constants = program
                .iter()
                .filter(|each| each.form.mnemonic != "v_perm_b32")
                .flat_map(|each| &each.sources);
            constants.all(|source| {
                matches!(source, Source::Operand(_))
                    || atoms.iter().any(|atom| atom.source == *source)
            })
        };
        if operands.len() == 2
            && has_constants(&query)
            && catalog.cost(&program).is_some()
            && catalog.search(&query).is_empty()
        {
            planted += 1;
            assert!(!programs(&catalog, &query, Effort::Pairs, None).is_empty(), "{program:#?}");
        }
    }
}

#[test]
fn longer_programs_have_their_constants_solved_for() {
    let pair = |goal| proved_length(Effort::Pairs, goal);
    assert_eq!(pair(|[a, b, c]| a.reverse(8).dot(b, c, 8, [false; 3], false)), Some(2));
    assert_eq!(pair(|[a, b, _]| (a * b) ^ a.like(0x1234_5678)), Some(2));
    assert_eq!(pair(|[a, b, c]| (a + b).trunc(24).reverse(8).join(c.trunc(8))), Some(2));
    assert_eq!(pair(|[a, b, c]| (a * b) ^ (b + c)), None);
    let triple = |goal| proved_length(Effort::Triples, goal);
    assert_eq!(triple(|[a, b, c]| (a * b) ^ (b + c)), Some(3));
    assert_eq!(triple(|[a, b, c]| c.trunc(8).join(b.trunc(5)).join(a.extract(3, 19))), Some(3));
}

#[test]
fn the_random_walk_shortens_a_slice_with_many_inputs() {
    let (arena, catalog) = (Arena::new(), Catalog::new(&target("gfx906")));
    let cx = Terms::new(&arena);
    let inputs = ["a", "b", "c", "d", "e"].map(|name| cx.variable(name, 32));
    let step = |name, sources: [usize; 2]| {
        let mut forms = catalog.meanings(File::Vector).map(|meaning| meaning.form);
        Candidate::plain(
            forms.find(|form| form.mnemonic == name).unwrap(),
            sources.map(Source::Operand),
        )
    };
    let start = vec![
        step("v_and_b32", [0, 1]),
        step("v_or_b32", [5, 2]),
        step("v_add_u32", [6, 3]),
        step("v_add_u32", [7, 4]),
    ];
    let goal = result(&start, &inputs, &catalog);
    let found =
        programs(&catalog, &Query::of(goal, &inputs).unwrap().0, Effort::Triples, Some(&start));
    assert_eq!((found[0].len(), result(&found[0], &inputs, &catalog)), (2, goal));
}

#[test]
fn a_later_run_takes_its_answer_from_the_store_unless_that_is_damaged() {
    let (arena, folder) = (Arena::new(), tempfile::tempdir().unwrap());
    let a = Terms::new(&arena).variable("a", 32);
    let (query, _) = Query::of((a * a).reverse(1), &[a]).unwrap();
    let run = || {
        let store = Store::open(folder.path()).unwrap();
        let catalog = Catalog::new(&target("gfx900")).with_store(Some(store.into()));
        let found = programs(&catalog, &query, Effort::Pairs, None);
        (format!("{:?}", found[0]), catalog.evaluations.load(Relaxed) > 0)
    };
    let (first, second) = (run(), run());
    assert_eq!((&first.0, first.1, second.1), (&second.0, true, false));
    let file = rusqlite::Connection::open(folder.path().join("slices.sqlite")).unwrap();
    file.execute(
        "UPDATE answers SET programs = replace(programs, '\"Operand\":1', '\"Operand\":9')",
        [],
    )
    .unwrap();
    assert_eq!(run(), first);
}
