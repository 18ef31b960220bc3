//! Turns a function's assembly into MIR, and has LLVM insert the waits and wait states that it misses.
//!
//! MIR names pseudo opcodes, with their definitions and implicit operands. Those are learned from `llc`'s complaints.
//! It gets no memory operands, so waits that only order memory are not checked.

use ldsmith_ir::model::Convention;
use ldsmith_llvm::{Machine, process};
use ldsmith_prove::Problem;
use regex::Regex;
use std::collections::BTreeMap;
use std::process::Command;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::Duration;

const PASSES: &str = "si-insert-waitcnts,post-RA-hazard-rec,amdgpu-wait-sgpr-hazards";
const TAG: &str = "debug-instr-number";
/// Stands for a relocation.
const LITERAL: &str = "305419896";

/// From an encoding's name towards its pseudo opcode's.
const RENAMINGS: [(&str, &str); 12] = [
    (r"_(vi|gfx[0-9a]+)$", ""),
    (r"^V_\w+?\dV_", "V_"),
    ("_NC_U32", "_U32"),
    ("^V_ADD_CO_CI", "V_ADDC"),
    ("^V_SUB(REV)?_CO_CI", "V_SUBB${1}"),
    ("^(V_ADDC|V_SUBB|V_SUBBREV)_CO", "${1}"),
    ("^V_MAD_CO_", "V_MAD_"),
    ("_LEGACY_(.16)", "_${1}"),
    ("DOT2ACC", "DOT2C"),
    ("LANE_B32_e64", "LANE_B32"),
    ("^S_SETPC_B64", "S_SETPC_B64_return"),
    (r"^(S_\w*LOAD)_B32", "${1}_DWORD"),
];

#[derive(Default)]
struct Shape {
    is_unknown: bool,
    definitions: usize,
    implicit: Vec<String>,
}

type Shapes = BTreeMap<String, Shape>;

struct Encoded {
    opcode: String,
    /// Each with its kind.
    operands: Vec<(String, String)>,
}

#[derive(Default)]
struct Block {
    label: String,
    code: Vec<Encoded>,
}

fn run(program: &str, machine: &Machine, flags: &[&str], input: &str) -> Result<String, String> {
    let mut command = Command::new(program);
    let triple = if program.starts_with("llc") { "-mtriple" } else { "-triple" };
    command
        .args([triple, &machine.triple, "-mcpu", &machine.cpu])
        .arg(format!("-mattr={}", machine.features));
    let ran = process::run(command.args(flags), input.as_bytes(), Duration::from_secs(60));
    let (output, _) = ran.map_err(|error| error.to_string())?.map_err(|stop| stop.log)?;
    Ok(String::from_utf8_lossy(&output).into())
}

fn blocks(problem: Problem<'_>, machine: &Machine) -> Result<Vec<Block>, String> {
    let lines = problem.listing.code_lines(&problem.function.symbol).flat_map(|(_, it)| [it, "\n"]);
    let mut blocks = vec![Block::default()];
    for line in run("llvm-mc-22", machine, &["-show-inst"], &String::from_iter(lines))?.lines() {
        let last = blocks.last_mut().expect("there is a first block");
        let has_ended = last
            .code
            .last()
            .is_some_and(|it| pattern!("^S_(C?BRANCH|ENDPGM|SETPC)").is_match(&it.opcode));
        if let Some(label) = line.strip_suffix(':').filter(|it| it.starts_with(".LBB")) {
            blocks.push(Block { label: label.into(), code: Vec::new() });
        } else if let Some(found) = pattern!(r"<MCInst #\d+ (\w+)").captures(line) {
            let block = if has_ended { blocks.push_mut(Block::default()) } else { last };
            block.code.push(Encoded { opcode: found[1].into(), operands: Vec::new() });
        } else if let (Some(found), Some(it)) =
            (pattern!(r"<MCOperand (\w+):(.*?)>").captures(line), last.code.last_mut())
        {
            it.operands.push((found[1].into(), found[2].into()));
        }
    }
    Ok(blocks)
}

fn pseudo_opcode(encoded: &str, is_rdna: bool, shapes: &Shapes) -> Result<String, String> {
    static TABLE: LazyLock<[(Regex, &str); 12]> =
        LazyLock::new(|| RENAMINGS.map(|(from, to)| (Regex::new(from).expect("a pattern"), to)));
    if encoded.starts_with("V_DUAL_") {
        return Ok(encoded.into());
    }
    let mut name =
        TABLE.iter().fold(encoded.to_owned(), |name, (from, to)| from.replace(&name, *to).into());
    let words = |found: &regex::Captures<'_>| {
        format!("{}_DWORDX{}", &found[1], found[2].parse().unwrap_or(0) / 32)
    };
    name = pattern!(r"^(S_\w*LOAD)_B(\d+)").replace(&name, words).into();
    if is_rdna {
        name = pattern!(r"^(V_CMPX_\w+?)(_e32|_e64)").replace(&name, "${1}_nosdst${2}").into();
    }
    let without_m0 = name.starts_with("DS_").then(|| format!("{name}_gfx9"));
    let others = [name.clone(), format!("{name}_e64"), name.replace("_e", "_pseudo_e")];
    let mut all = without_m0.into_iter().chain(others);
    all.find(|it| shapes.get(it).is_none_or(|shape| !shape.is_unknown))
        .ok_or(format!("no pseudo opcode for {encoded}"))
}

fn statement(
    encoded: &Encoded,
    blocks: &[Block],
    is_rdna: bool,
    shapes: &Shapes,
) -> Result<String, String> {
    let (opcode, blank) = (pseudo_opcode(&encoded.opcode, is_rdna, shapes)?, Shape::default());
    let shape = shapes.get(&opcode).unwrap_or(&blank);
    let operand = |(kind, value): &(String, String)| match (
        &**kind,
        blocks.iter().position(|it| it.label == *value),
    ) {
        ("Reg", _) => format!(
            "${}",
            pattern!(r"_(gfx[a-z0-9]+|vi)\b|_gfx[a-z0-9]+").replace_all(value, "").to_lowercase()
        ),
        ("Imm", _) => value.clone(),
        (_, block) => block.map_or(LITERAL.into(), |number| format!("%bb.{number}")),
    };
    let mut operands = Vec::from_iter(encoded.operands.iter().map(operand));
    let count = operands.len();
    if pattern!("(LOAD|READ).*_D16").is_match(&opcode) {
        // It keeps half of its destination.
        operands[count - 1] = operands[0].clone();
    } else if pattern!("^S_(MOVK|ADDK|MULK|CMPK_.._I|SETREG)").is_match(&opcode) {
        operands[count - 1] = (operands[count - 1].parse::<i64>().unwrap_or(0) as i16).to_string();
    } else if opcode.ends_with("_dpp") && is_rdna {
        operands.pop();
    } else if opcode.ends_with("_sdwa") {
        // The verifier takes no constant there, though the hardware does.
        let sources = &[2, 4][..1 + usize::from(count > 9 || opcode.contains("CMP"))];
        for &source in sources.iter().filter(|&&it| encoded.operands[it].0 != "Reg") {
            operands[source] = "$vgpr255".into();
        }
    }
    operands.iter_mut().take(shape.definitions).for_each(|it| it.insert_str(0, "def "));
    operands.extend((!opcode.starts_with("S_")).then(|| "implicit $exec".into()));
    operands.extend_from_slice(&shape.implicit);
    Ok(format!("    {opcode} {}", String::from_iter(operands.iter().flat_map(|it| [it, ", "]))))
}

/// Whether the complaint told something new.
fn learn(complaint: &str, shapes: &mut Shapes) -> bool {
    let definition = pattern!(
        r"Explicit definition marked as use.*\n.*\n.*\n- instruction: (?:.* = )?(\w+).*\n- operand (\d+)"
    );
    if let Some(found) = pattern!(r"unknown machine instruction name '(\w+)'").captures(complaint) {
        return !std::mem::replace(
            &mut shapes.entry(found[1].into()).or_default().is_unknown,
            true,
        );
    } else if let Some(found) =
        pattern!(r"missing implicit register operand '(.*)'\n\s*(\w+)").captures(complaint)
    {
        let implicit = &mut shapes.entry(found[2].into()).or_default().implicit;
        return (!implicit.iter().any(|it| *it == found[1]))
            .then(|| implicit.push(found[1].into()))
            .is_some();
    }
    let mut is_new = false;
    for found in definition.captures_iter(complaint) {
        let (shape, count) =
            (shapes.entry(found[1].into()).or_default(), found[2].parse().unwrap_or(0) + 1);
        is_new |= count > shape.definitions;
        shape.definitions = shape.definitions.max(count);
    }
    is_new
}

/// The instructions that LLVM adds or changes. An error says why it could not read the function.
pub fn additions(problem: Problem<'_>, machine: &Machine) -> Result<Vec<String>, String> {
    static SHAPES: Mutex<Shapes> = Mutex::new(Shapes::new());
    let (blocks, is_rdna) = (blocks(problem, machine)?, problem.target.has_workgroup_processors());
    let is_kernel = problem.function.convention == Convention::Kernel;
    let through = |passes, mir: &str| {
        run(
            "llc-22",
            machine,
            &["-x", "mir", "-run-pass", passes, "-o", "-", "-disable-symbolication"],
            mir,
        )
    };
    let mut shapes = SHAPES.lock().unwrap_or_else(PoisonError::into_inner);
    let (mir, before) = loop {
        let convention = if is_kernel { "amdgpu_kernel" } else { "" };
        let mut mir = format!(
            "--- |\n  define {convention} void @f() {{ ret void }}\n...\n---\nname: f\n\
             machineFunctionInfo:\n  isEntryFunction: {is_kernel}\nbody: |\n"
        );
        let mut tags = 1..;
        for (number, block) in blocks.iter().enumerate() {
            mir += &format!("  bb.{number}:\n");
            for (encoded, tag) in block.code.iter().zip(&mut tags) {
                mir += &format!("{}{TAG} {tag}\n", statement(encoded, &blocks, is_rdna, &shapes)?);
            }
        }
        match through("none", &mir) {
            Ok(printed) => break (mir, printed),
            Err(complaint) if learn(&complaint, &mut shapes) => {}
            Err(complaint) => {
                return Err(complaint
                    .lines()
                    .find(|it| it.contains("error") || it.contains("Bad "))
                    .unwrap_or_default()
                    .into());
            }
        }
    };
    drop(shapes);
    let is_new =
        |line: &&str| pattern!(r"^    \S").is_match(line) && !before.lines().any(|it| it == *line);
    let after = through(PASSES, &mir)?;
    let body = after.split_once("\nbody:").unwrap_or_default().1;
    Ok(body.lines().filter(is_new).map(|line| line.trim().into()).collect())
}
