//! Kernels for the IR that the fuzzer's families leave out: every operation, odd widths, flags,
//! atomics, allocas, branches and loops.

use crate::numbers::{self, pick};
use fastrand::Rng;
use regex::Regex;
use std::sync::LazyLock;

// A template is a result's type and the lines that compute `%r`, separated by `;`. `%a`, `%b` and
// `%c` have type $T. In the same shape, $B is a boolean, $I an integer and $F a float; $E is $T's
// element. `{x|y}` picks one, and $K is a constant below the width.

const INTEGER: &[&str] = &[
    "$T;%r = {add|sub|mul}{||| nsw| nuw} $T %a, %b",
    "$T;%r = {and|or|xor|or disjoint} $T %a, %b",
    "$T;%n = and $T %b, $K;%r = {shl|shl nsw|shl nuw|lshr|ashr|lshr exact|ashr exact} $T %a, %n",
    "$T;%r = {shl|lshr|ashr} $T %a, {$K|%b}",
    "$T;%r = {udiv|sdiv|urem|srem|udiv exact|sdiv exact} $T %a, {$K|$K|%b}",
    "$B;%r = icmp{|| samesign} {eq|ne|ult|ule|ugt|uge|slt|sle|sgt|sge} $T %a, %b",
    "$T;%t = icmp {ult|sgt|eq} $T %a, %b;%r = select $B %t, $T %b, $T %c",
    "$T;%r = call $T @llvm.{smin|smax|umin|umax}($T %a, $T %b)",
    "$T;%r = call $T @llvm.{sadd|uadd|ssub|usub}.sat($T %a, $T %b)",
    "$T;%n = and $T %b, $K;%r = call $T @llvm.{sshl|ushl}.sat($T %a, $T %n)",
    "$T;%r = call $T @llvm.{ctpop|bitreverse}($T %a)",
    "$T;%r = call $T @llvm.{ctlz|cttz|abs}($T %a, i1 {false|true})",
    "$T;%r = call $T @llvm.{fshl|fshr}($T %a, $T %b, $T {%c|$K})",
    "$I;%r = call $I @llvm.{scmp|ucmp}($T %a, $T %b)",
    "$B;%p = call $P @llvm.{sadd|uadd|ssub|usub|smul|umul}.with.overflow($T %a, $T %b);\
     %r = extractvalue $P %p, 1",
    "$I;%w = {zext|sext|zext nneg} $T %a to $W;%r = trunc{|| nuw| nsw} $W %w to $I",
    "$F;%r = {sitofp|uitofp} $T %a to $F",
    "$T;%r = freeze $T %a",
];

const FLOAT: &[&str] = &[
    "$T;%r = {fadd|fsub|fmul|fdiv}{||| nnan| ninf| nsz} $T %a, %b",
    "$T;%r = {fadd|fsub|fmul|fdiv} $T %a, $K",
    "$T;%r = fneg $T %a",
    "$T;%r = call $T @llvm.{fabs|floor|ceil|trunc|rint|nearbyint|round|roundeven}($T %a)",
    "$T;%r = call $T @llvm.{copysign|minnum|maxnum|minimum|maximum}($T %a, $T {%b|%b|$K})",
    "$T;%r = call $T @llvm.{minimumnum|maximumnum}($T %a, $T %b)",
    "$T;%r = call $T @llvm.{fma|fmuladd}($T %a, $T %b, $T %c)",
    "$B;%r = fcmp {oeq|ogt|oge|olt|ole|one|ord|uno|ueq|ugt|uge|ult|ule|une} $T %a, %b",
    "$B;%r = call $B @llvm.is.fpclass($T %a, i32 {1|2|3|60|96|144|264|516|682|341})",
    "$T;%t = fcmp {olt|ugt} $T %a, %b;%r = select $B %t, $T %a, $T %b",
    "$I;%r = {fptosi|fptoui} $T %a to $I",
    "$I;%r = call $I @llvm.{fptosi|fptoui}.sat($T %a)",
];

const VECTOR: &[&str] = &[
    "$E;%i = and i32 %u, 3;%r = extractelement $T %a, i32 %i",
    "$T;%i = and i32 %id, 3;%e = extractelement $T %b, i32 1;%r = insertelement $T %a, $E %e, i32 %i",
];

const INTEGER_VECTOR: &[&str] =
    &["$E;%r = call $E @llvm.vector.reduce.{add|mul|and|or|xor|smin|smax|umin|umax}($T %a)"];

/// For `i32` and `i64`.
const WORD: &[&str] = &[
    "$T;%r = atomicrmw {xchg|add|sub|and|or|xor|min|max|nand|umin|umax|uinc_wrap|udec_wrap} \
     $O %out, $T %b monotonic",
    "$T;store $T %a, $O %out;%p = cmpxchg $O %out, $T {%a|%b}, $T %c monotonic monotonic;\
     %r = extractvalue $P %p, 0",
    "$T;%r = call $T @llvm.bswap($T %a)",
    "$T;%t = icmp ult {$T %a, %b|i32 %u, 9|i32 %id, 5};br i1 %t, label %yes#, label %no#;\
     yes#:;store $T %c, $O %out;%x = xor $T %a, %b;br label %end#;\
     no#:;%y = load $T, $O %out;br label %end#;\
     end#:;%r = phi $T [%x, %yes#], [%y, %no#]",
    "$T;%s = and i32 {%u|%id}, 3;br label %top#;\
     top#:;switch i32 %s, label %end# [i32 0, label %one# i32 2, label %two#];\
     one#:;store $T %b, $O %out;br label %end#;two#:;br label %end#;\
     end#:;%r = phi $T [%a, %top#], [%b, %one#], [%c, %two#]",
    "$T;%n = and i32 {%u|%id}, 3;br label %top#;top#:;br label %loop#;\
     loop#:;%i = phi i32 [0, %top#], [%j, %loop#];%x = phi $T [%a, %top#], [%r, %loop#];\
     %y = shl $T %x, 1;%r = {add|xor} $T %y, %b;%j = add i32 %i, 1;\
     %t = icmp ult i32 %i, %n;br i1 %t, label %loop#, label %end#;end#:",
    "$T;%i = and i32 {%u|%id}, 1;%e = getelementptr $T, ptr addrspace(5) %stack, i32 %i;\
     store{| volatile} $T %a, ptr addrspace(5) %stack;store $T %b, ptr addrspace(5) %e;\
     %r = load $T, ptr addrspace(5) %stack",
    "$T;call void @llvm.{memcpy|memmove}($O %out, ptr addrspace(1) %in, i64 {3|8|13}, i1 false);\
     %r = load $T, $O %out",
    "$T;%v = trunc $T %a to i8;call void @llvm.memset($O %out, i8 %v, i64 {1|6|16}, i1 false);\
     %r = load $T, $O %out",
];

/// A template's own values: single letters other than the kernel's.
static LOCAL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"%([d-tv-z])\b").unwrap());

/// The bytes between one lane's operands, and between its results.
const SLOT: u32 = 64;

fn with_choices(rng: &mut Rng, template: &str) -> String {
    let mut pieces = template.split(['{', '}']);
    let mut text = String::from(pieces.next().unwrap_or_default());
    while let (Some(options), Some(rest)) = (pieces.next(), pieces.next()) {
        text.extend([pick(rng, &Vec::from_iter(options.split('|'))), rest]);
    }
    text
}

pub fn kernel(rng: &mut Rng, name: &str) -> String {
    const FLOATS: [&str; 3] = ["half", "float", "double"];
    let width = pick(rng, &[3u32, 8, 8, 16, 16, 24, 32, 32, 32, 32, 33, 64, 64, 96, 128]);
    let (is_float, length) = (rng.u32(..3) == 0, pick(rng, &[1, 1, 1, 1, 2, 3, 4]));
    let element = if is_float { pick(rng, &FLOATS).into() } else { format!("i{width}") };
    let shaped = |element: &str| match length {
        1 => element.to_string(),
        _ => format!("<{length} x {element}>"),
    };
    let ty = shaped(&element);
    let mut templates = Vec::from(if is_float { FLOAT } else { INTEGER });
    match (length, is_float) {
        (1, false) if matches!(width, 32 | 64) => templates.extend(WORD.repeat(3)),
        (1, _) => {}
        (_, true) => templates.extend(VECTOR),
        (_, false) => templates.extend([VECTOR, INTEGER_VECTOR].concat()),
    }
    let output = format!("ptr addrspace({})", pick(rng, &[1, 1, 3]));
    let mut text = format!(
        "define amdgpu_kernel void @{name}(ptr addrspace(1) %inputs, {output} %outputs, i32 %u) \
         \"amdgpu-flat-work-group-size\"=\"1,64\" {{
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %stack = alloca [2 x i64], align 8, addrspace(5)
  %in = getelementptr [{lane} x i8], ptr addrspace(1) %inputs, i32 {}
  %out = getelementptr [{lane} x i8], {output} %outputs, i32 %id\n",
        pick(rng, &["%id", "%id", "0"]),
        lane = 4 * SLOT,
    );
    for (slot, operand) in (0..).zip(["a", "b", "c"]) {
        text += &format!(
            "  %at.{operand} = getelementptr i8, ptr addrspace(1) %in, i32 {}
  %{operand} = load {ty}, ptr addrspace(1) %at.{operand}, align 16\n",
            slot * SLOT
        );
    }
    let mut first = "%a".to_string();
    for step in 1..=rng.u32(1..=3) {
        let constant = match is_float {
            true => pick(rng, &["1.0", "0.0", "-0.0", "2.0", "-0.5", "3.0"]).into(),
            false => (1 + numbers::integer(rng, 8) % u64::from(width - 1)).to_string(),
        };
        let placeholders = [
            ("$P", "{$T, $B}".to_string()),
            ("$T", ty.clone()),
            ("$E", element.clone()),
            ("$B", shaped("i1")),
            ("$I", shaped(pick(rng, &["i8", "i16", "i32", "i32", "i64"]))),
            ("$W", shaped(&format!("i{}", width.max(64) + 8))),
            ("$F", shaped(pick(rng, &FLOATS))),
            ("$O", output.clone()),
            ("$K", if length == 1 { constant } else { format!("splat ({element} {constant})") }),
            ("#", step.to_string()),
        ];
        let template = pick(rng, &templates);
        let lines = with_choices(rng, template);
        let lines = LOCAL.replace_all(&lines, "%$1#").replace("%a", &first);
        let lines =
            placeholders.iter().fold(lines, |lines, (name, text)| lines.replace(name, text));
        let (result, lines) = lines.split_once(';').expect("a result type");
        text += &format!(
            "  {}
  %to{step} = getelementptr i8, {output} %out, i32 {}
  store {result} %r{step}, {output} %to{step}, align 16\n",
            lines.replace(';', "\n  "),
            step * SLOT
        );
        if result == ty {
            first = format!("%r{step}");
        }
    }
    text + "  ret void\n}\n"
}
