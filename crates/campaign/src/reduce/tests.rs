use super::*;

const STORE: &str = "store i32 %r, ptr addrspace(1) %out, align 4";

fn kernel(body: &str) -> String {
    let parameters = "ptr addrspace(1) %out, ptr addrspace(1) %in, i32 %a, i32 %b";
    format!("define amdgpu_kernel void @k({parameters}) {{\n{body}\n{STORE}\nret void\n}}\n")
}

/// Reduces as if the failure needed only these pieces of text, and a store.
fn keeping(ir: &str, needed: &[&str]) -> String {
    let mut smallest = ir.to_owned();
    let still_fails = |text: &str| {
        let fails = needed.iter().chain(&["store "]).all(|piece| text.contains(piece));
        if fails {
            smallest = text.into();
        }
        Ok::<_, ()>(fails)
    };
    shrink(Module::parse(ir, 0).unwrap(), still_fails).unwrap();
    smallest
}

#[test]
fn only_what_the_failure_needs_is_left() {
    let ir = kernel(
        "%lane = call i32 @llvm.amdgcn.workitem.id.x()
         %p = getelementptr inbounds i32, ptr addrspace(3) @tile, i32 %lane
         %x = load volatile i32, ptr addrspace(3) %p, align 4, !tbaa !0
         store i32 %a, ptr addrspace(1) %in, align 4
         %y = add nsw i32 %x, %b
         %z = xor i32 %y, 5
         %n = trunc i32 %z to i8
         %r = sext i8 %n to i32",
    ) + "@tile = addrspace(3) global [1024 x i32] undef\n!0 = !{}\n\
         define void @other() {\nret void\n}\ndeclare i32 @llvm.amdgcn.workitem.id.x()\n";
    assert_eq!(
        keeping(&ir, &["xor"]),
        "define amdgpu_kernel void @k(i32 %arg0, ptr addrspace(1) %ptr1) {\n  \
         %z = xor i32 %arg0, 5\n  store i32 %z, ptr addrspace(1) %ptr1, align 4\n  ret void\n}\n"
    );
}

#[test]
fn what_keeps_an_operation_defined_stays() {
    let cases = [
        ("%n = and i32 %b, 31\n%r = shl i32 %a, %n", "shl", "and i32 %b, 31"),
        ("%n = or i32 %b, 1\n%r = udiv i32 %a, %n", "udiv", "or i32 %b, 1"),
        (
            "%n = and i32 %b, 1\n%r = extractelement <2 x i32> <i32 4, i32 5>, i32 %n",
            "extractelement",
            "and i32 %b, 1",
        ),
        ("%n = lshr i32 %b, 1\n%r = add nuw i32 %n, 1", "nuw", "lshr i32 %b, 1"),
        (
            "%s = shl i32 %a, %b\n%ok = icmp ult i32 %b, 32\n%r = select i1 %ok, i32 %s, i32 0",
            "shl",
            "select i1 %ok",
        ),
        (
            "%slot = alloca i32, addrspace(5)\nstore i32 %a, ptr addrspace(5) %slot\n\
             %r = load i32, ptr addrspace(5) %slot",
            "load",
            "store i32 %a, ptr addrspace(5) %slot",
        ),
        (
            "%v = insertelement <2 x i16> poison, i16 1, i32 0\n\
             %w = insertelement <2 x i16> %v, i16 2, i32 1\n%r = bitcast <2 x i16> %w to i32",
            "poison",
            "%w = insertelement",
        ),
    ];
    for (body, needed, guard) in cases {
        let reduced = keeping(&kernel(body), &[needed]);
        assert!(reduced.contains(guard), "{reduced}");
    }
}

#[test]
fn numbered_values_and_blocks_get_names() {
    let ir = "define void @k(i1 %0, ptr %1) {\nbr i1 %0, label %3, label %4\n3:\nbr label %4\n\
              4:\n%5 = phi i8 [ 0, %2 ], [ 1, %3 ]\nstore i8 %5, ptr %1\nret void\n}\n";
    let reduced = keeping(ir, &["phi"]);
    assert!(
        reduced.contains("{\n_2:\n") && reduced.contains("[ 0, %_2 ], [ 1, %_3 ]"),
        "{reduced}"
    );
}

#[test]
fn a_callee_and_its_globals_stay_only_while_it_is_called() {
    let ir = kernel("call void @callee()\n%r = add i32 %a, %b")
        + "@counter = global i8 0\ndefine void @callee() #0 {\nstore i8 1, ptr @counter\nret void\n}\n\
           attributes #0 = { noinline }\n";
    let pieces = ["@counter =", "void @callee() #0", "attributes #0"];
    assert!(pieces.iter().all(|piece| keeping(&ir, &["call"]).contains(piece)));
    assert!(!pieces.iter().any(|piece| keeping(&ir, &["add i32"]).contains(piece)));
}

#[test]
fn a_branch_goes_unless_it_guards_something() {
    let branching = |inside: &str| {
        kernel(&format!(
            "entry:\n%c = icmp ne i32 %b, 0\nbr i1 %c, label %then, label %join\nthen:\n%t = {inside} i32 %a, %b\n\
             br label %join\njoin:\n%r = phi i32 [ %a, %entry ], [ %t, %then ]"
        ))
    };
    let plain = keeping(&branching("xor"), &["xor"]);
    assert!(!plain.contains("br ") && !plain.contains("phi"), "{plain}");
    let guarded = keeping(&branching("udiv"), &["udiv"]);
    assert!(guarded.contains("icmp ne i32 %b, 0\n  br i1 %c"), "{guarded}");
}

#[test]
fn a_masked_shift_or_a_total_intrinsic_pins_nothing_before_it() {
    let reduced = |last: &str| {
        let ir =
            kernel(&format!("%x = load i32, ptr addrspace(1) %in\n%y = xor i32 %x, %b\n{last}"));
        keeping(&ir, &[last.rsplit("= ").next().unwrap().split('%').next().unwrap()])
    };
    let masked = reduced("%n = and i32 %y, 31\n%r = shl i32 %a, %n");
    assert!(!masked.contains("xor") && masked.contains(", 31"), "{masked}");
    assert!(reduced("%n = and i32 %y, 32\n%r = shl i32 %a, %n").contains("xor"));
    assert!(!reduced("%r = call i32 @llvm.ctlz.i32(i32 %y, i1 false)").contains("xor"));
    assert!(reduced("%r = call i32 @llvm.ctlz.i32(i32 %y, i1 true)").contains("xor"));
}
