use super::batch::{Batch, LANES, Lanes};
use super::encode::{Candidate, Source};
use super::enumerate::{Catalog, Operand, Query};
use super::forms::{Field, forms};
use ldsmith_check::Configuration;
use ldsmith_gcn::Target;
use ldsmith_gcn::syntax::File;
use ldsmith_term::{Arena, Leaf, Model, Tape, Terms};
use std::array::from_fn;
use std::time::Duration;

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
                        candidate.result = Field { start: 8, width: 8, signed: true };
                        candidate.fields[0] = candidate.result;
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
