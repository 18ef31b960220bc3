//! Reading R600's text, and what one instruction group can hold.

use ldsmith_r600::limits::{reads_too_many_constants, slots};
use ldsmith_r600::program::{Action, Group};
use ldsmith_r600::{Fault, Program, Result, Target, decode, parse};

fn target(processor: &str) -> Target {
    Target::new(processor).unwrap()
}

fn read(lines: &[String], processor: &str) -> Result<Program> {
    let config = ".section .AMDGPU.config\n.long 166100\n.long 8\n.long 165900\n.long 0\n.text";
    parse(&format!("{config}\nk:\n{}\n.Lfunc_end0:\n", lines.join("\n")), "k", target(processor))
}

/// A program of one ALU clause.
fn clause(instructions: &[&str], processor: &str) -> Result<Program> {
    let start = format!("ALU {}, @2, KC0[CB0:0-32], KC1[]", instructions.len() - 1);
    let head = [start.as_str(), "CF_END", "ALU clause starting at 2:"];
    read(&Vec::from_iter(head.iter().chain(instructions).map(|&line| line.into())), processor)
}

fn groups(instructions: &[&str], processor: &str) -> Vec<Group> {
    match clause(instructions, processor).unwrap().controls.remove(0).action {
        Action::Alu(clause) => clause.groups,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_star_ends_a_group() {
    let code = ["MOV T1.X, T0.X,", "MOV * T1.Y, T0.Y,", "ADD_INT * T2.X, PV.X, PV.Y,"];
    let sizes = groups(&code, "redwood").into_iter().map(|group| group.instructions.len());
    assert_eq!(Vec::from_iter(sizes), [2, 1]);
}

#[test]
fn a_second_write_to_a_channel_takes_the_slot_that_cayman_lacks() {
    let code = ["MOV T1.Y, T0.X,", "MOV * T2.Y, T0.Y,"];
    let slots_on = |processor| slots(&groups(&code, processor)[0], target(processor));
    assert_eq!(slots_on("redwood"), Ok(vec![1, 4]));
    assert!(matches!(slots_on("cayman"), Err(Fault::Malformed { .. })));
}

#[test]
fn a_group_reads_two_halves_of_constants() {
    let reads_too_many = |last: &str| {
        let code = ["ADD_INT T1.X, KC0[2].X, KC0[2].Z,", &format!("MOV * T1.Y, {last},")];
        reads_too_many_constants(&groups(&code, "redwood")[0], target("redwood"))
    };
    assert_eq!(["KC0[2].Y", "KC0[2].W", "KC0[3].X"].map(reads_too_many), [false, false, true]);
}

#[test]
fn what_is_printed_reads_back() {
    let code = ["LSHR T0.X, KC0[2].Y, literal.x,", "MOV * T1.Y, T0.Y,", "2(2.802597e-45), 0(0.0)"];
    let printed = clause(&code, "redwood").unwrap().lines(target("redwood"));
    assert!(printed.iter().any(|line| line.contains("LSHR") && line.contains("KC0[2].Y")));
    assert_eq!(read(&printed, "redwood").unwrap().lines(target("redwood")), printed);
}

#[test]
fn an_unknown_operation_is_named() {
    let fault = clause(&["NO_SUCH * T1.X, T0.X,"], "redwood").unwrap_err();
    assert!(matches!(&fault, Fault::Unsupported(what) if what.contains("NO_SUCH")), "{fault:?}");
}

#[test]
fn bytes_that_end_too_soon_are_refused() {
    // An ALU clause of one slot, at an address past the end.
    let words = [100u32, 8 << 26 | 1 << 31];
    let bytes = words.map(u32::to_le_bytes).concat();
    for length in 1..=bytes.len() {
        assert!(decode(&bytes[..length], target("redwood")).is_err(), "{length}");
    }
}
