//! Reading IR, and lifting it to plain data.

use ldsmith_ir::model::*;
use ldsmith_llvm::{ReadError, Source};
use std::process::Command;
use std::sync::Arc;

fn module(text: &str) -> Module {
    Source::read(text.as_bytes()).unwrap().module().clone()
}

fn operations(text: &str) -> Vec<Operation> {
    let function = module(text).functions.swap_remove(0);
    function.instructions.into_iter().map(|instruction| instruction.operation).collect()
}

fn error(bytes: &[u8]) -> ReadError {
    Source::read(bytes).err().expect("an error")
}

fn bits(value: &Value) -> &[u64] {
    let ValueKind::Bits(words) = &value.kind else { panic!("{value:?}") };
    words
}

const COPY: &str = "; RUN: llc < %s\n; CHECK: define { @nothing \"\n\
    define amdgpu_kernel void @\"a \\22b\\22\"(i64 addrspace(1)*, i64 addrspace(1)* %to) {
      %2 = load i64, i64 addrspace(1)* %0
      store i64 %2, i64 addrspace(1)* %to
      ret void
    }\n";

#[test]
fn text_in_any_dress_and_bitcode_give_the_same_module() {
    let plain = module(COPY);
    let function = &plain.functions[0];
    assert_eq!((function.name.as_str(), function.convention), ("a \"b\"", Convention::Kernel));
    assert_eq!(function.parameters.iter().map(|p| &p.name).collect::<Vec<_>>(), ["0", "to"]);
    assert_eq!(function.blocks[0].name, "1");
    let Operation::Load { access, .. } = &function.instructions[0].operation else { panic!() };
    assert_eq!(access.align, 8, "the target's layout decides an omitted alignment");

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("target datalayout = \"i64:64\"\n{COPY}")).unwrap();
    let bitcode = Command::new("llvm-as-15").arg(file.path()).arg("-o=-").output().unwrap().stdout;
    let windows = format!("\u{feff}{}", COPY.replace('\n', "\r\n")).into_bytes();
    let latin1 = [b"; caf\xe9\n", COPY.as_bytes()].concat();
    for bytes in [bitcode.clone(), windows, latin1] {
        assert_eq!(format!("{:?}", Source::read(&bytes).unwrap().module()), format!("{plain:?}"));
    }
    assert!(matches!(error(&bitcode[..bitcode.len() / 2]), ReadError::Invalid(_)));
}

#[test]
fn errors_say_where_and_why() {
    let text = b"target datalayout = \"e\"\ndefine void @f() {\n  %x = frob i32 1\n}";
    assert_eq!(error(text).to_string(), "3:8: expected instruction opcode");
    let text = b"define i32 @f() {\n%a = add i32 %b, 1\n%b = add i32 %a, 1\nret i32 %a\n}";
    assert!(error(text).to_string().contains("does not dominate all uses"));
    // With this flag LLVM verifies while it parses, and aborts.
    let flag = b"\n!llvm.module.flags = !{!0}\n!0 = !{i32 2, !\"Debug Info Version\", i32 3}";
    assert!(matches!(error(&[text, &flag[..]].concat()), ReadError::Invalid(_)));
    assert!(matches!(error(b"\xff\xfe;\0 \0@\"\\"), ReadError::Syntax { line: 1, .. }));
}

#[test]
fn hostile_sizes_stay_small() {
    let lifted = module(
        "@zeros = addrspace(1) global [4294967296 x i8] zeroinitializer
         define void @f(ptr %p) {
           %q = getelementptr <vscale x 2 x i8>, ptr %p, i32 0
           ret void
         }",
    );
    assert_eq!(lifted.globals[0].value_type.alloc_size, 1 << 32);
    assert!(matches!(lifted.globals[0].initializer.as_ref().unwrap().kind, ValueKind::Zero));
    assert!(matches!(lifted.functions[0].instructions[0].operation, Operation::Other(_)));

    let splat = b"\n@v = global <4000000000 x i8> splat (i8 1)";
    assert!(error(splat).to_string().starts_with("2:14: vector longer than"));
    let deep = format!("@g = external global {}i8{}", "{".repeat(999_999), "}".repeat(999_999));
    assert!(matches!(error(deep.as_bytes()), ReadError::Invalid(_)));
}

#[test]
fn types_have_the_targets_sizes_and_are_shared() {
    let lifted = module("declare void @f({i8, <3 x i32>}, <3 x i1>, ptr addrspace(3), <3 x i1>)");
    let types: Vec<_> = lifted.functions[0].parameters.iter().map(|p| &p.ty).collect();
    let TypeKind::Struct(fields) = &types[0].kind else { panic!() };
    assert_eq!((fields[1].0, fields[1].1.store_size, fields[1].1.alloc_size), (16, 12, 16));
    assert_eq!(types[1].store_size, 1);
    assert_eq!(types[2].kind, TypeKind::Pointer { address_space: 3, bits: 32 });
    assert!(Arc::ptr_eq(types[1], types[3]));
}

#[test]
fn constants_keep_every_bit() {
    let lifted = module(
        "@wide = global i130 -2
         @nan = global float 0x7FF4000000000000
         @splat = constant <2 x half> splat (half 1.0)
         @weak = weak global i8 1
         @field = global ptr getelementptr inbounds ({i8, [4 x i32]}, ptr @weak, i32 0, i32 1, i32 2)",
    );
    let initializer = |index: usize| lifted.globals[index].initializer.as_ref();
    assert_eq!(bits(initializer(0).unwrap()), [u64::MAX - 1, u64::MAX, 3]);
    assert_eq!(bits(initializer(1).unwrap()), [0x7fa0_0000]);
    let ValueKind::Elements(halves) = &initializer(2).unwrap().kind else { panic!() };
    assert_eq!(halves.iter().map(bits).collect::<Vec<_>>(), [[0x3c00], [0x3c00]]);
    assert!(initializer(3).is_none());
    let ValueKind::Expression(gep) = &initializer(4).unwrap().kind else { panic!() };
    let Operation::ElementPointer { flags, base, steps } = &**gep else { panic!() };
    assert!(flags.in_bounds && flags.no_signed_wrap && !flags.no_unsigned_wrap);
    assert!(matches!(base.kind, ValueKind::Global(3)));
    use PointerStep::*;
    assert!(matches!(steps[..], [Index { stride: 20, .. }, Field(4), Index { stride: 4, .. }]));
}

#[test]
fn attributes_are_read() {
    let lifted = module(
        r#"define amdgpu_ps noundef signext i8 @f(i8 inreg range(i8 -4, 4) %a, float nofpclass(nan) %b,
             ptr noalias nonnull readonly align 16 dereferenceable(8) %c) nounwind memory(none) "k"="v"
             !reqd_work_group_size !0 { ret i8 0 }
           declare amdgpu_kernel void @g(ptr addrspace(4) byref([3 x i16]))
           !0 = !{i32 8, i32 4, i32 1}"#,
    );
    let f = &lifted.functions[0];
    let [a, b, c] = [0, 1, 2].map(|index| &f.parameters[index].attributes);
    assert!(a.in_register && f.return_attributes.no_undef && f.return_attributes.sign_extend);
    assert_eq!((&a.ranges[..], b.excluded_float_classes), (&[(252, 4)][..], 3));
    assert!(c.no_alias && c.non_null && c.read_only && !c.no_undef);
    assert_eq!((c.align, c.dereferenceable), (Some(16), Some(8)));
    let attributes: Vec<_> = f.attributes.iter().map(|(k, v)| format!("{k}={v}")).collect();
    assert_eq!(attributes, ["k=v", "memory=", "nounwind="]);
    assert_eq!((f.required_group_size, f.convention), (Some([8, 4, 1]), Convention::PixelShader));
    let by_reference = &lifted.functions[1].parameters[0].attributes.by_reference;
    assert_eq!(by_reference.as_ref().unwrap().store_size, 6);
}

#[test]
fn flags_are_read() {
    let lifted = operations(
        "define void @f(i32 %x, float %y) {
           add nuw i32 %x, 1
           trunc nsw i32 %x to i8
           lshr exact i32 %x, 1
           or disjoint i32 %x, 1
           zext nneg i32 %x to i64
           icmp samesign ult i32 %x, 1
           fadd nnan ninf nsz contract float %y, %y
           fdiv float %y, %y, !fpmath !{float 2.5}
           sub i32 %x, 1
           ret void
         }",
    );
    let set_flags = |operation: &Operation| {
        let text = format!("{operation:#?}");
        let set = text.lines().filter_map(|line| line.trim().strip_suffix(": true,"));
        set.collect::<Vec<_>>().join(" ")
    };
    let expected = "no_unsigned_wrap,no_signed_wrap,exact,disjoint,non_negative,same_sign,\
                    no_nans no_infinities no_signed_zeros contract,approximate,,";
    assert_eq!(lifted.iter().map(set_flags).collect::<Vec<_>>().join(","), expected);
}

#[test]
fn memory_metadata_is_read() {
    let lifted = operations(
        r#"define void @f(ptr %p) {
           %a = load volatile i8, ptr %p, !range !{i8 0, i8 2, i8 4, i8 6}, !noundef !{}, !invariant.load !{}, !tbaa !4, !alias.scope !{!7}
           store atomic i8 %a, ptr %p monotonic, align 2, !tbaa !5, !noalias !{!7}
           atomicrmw uinc_wrap ptr %p, i32 1 monotonic
           ret void
         }
         !0 = !{!"root"}
         !1 = !{!"char", !0, i64 0}
         !2 = !{!"bool", !1, i64 0}
         !3 = !{!"pair", !1, i64 0, !2, i64 4}
         !4 = !{!3, !2, i64 4}
         !5 = !{!1, !1, i64 0, i64 1}
         !6 = distinct !{!6}
         !7 = distinct !{!7, !6}"#,
    );
    let Operation::Load { access: load, promises, .. } = &lifted[0] else { panic!() };
    let Operation::Store { access: store, .. } = &lifted[1] else { panic!() };
    assert!(load.volatile && load.invariant && !load.atomic && promises.no_undef);
    assert!(store.atomic && !store.volatile && !store.invariant && store.align == 2);
    assert_eq!(promises.ranges, [(0, 2), (4, 6)]);
    assert_eq!(load.aliasing.scopes.len(), 1);
    assert_eq!(load.aliasing.scopes, store.aliasing.excluded_scopes);
    let [field, char] = [load, store].map(|access| access.aliasing.type_tag.clone().unwrap());
    assert_eq!(field.path.iter().map(|step| step.1).collect::<Vec<_>>(), [4, 0, 0, 0]);
    assert_eq!((field.path[1].0, &field.path[2..]), (field.access, &char.path[..]));
    assert!(char.constant && !field.constant);
    assert!(matches!(&lifted[2], Operation::ReadModifyWrite { op, .. } if op == "uinc_wrap"));
}

#[test]
fn control_flow_and_calls_refer_by_index() {
    let lifted = operations(
        "define i32 @f(i32 %x, i1 %c, ptr %p) {
         entry:
           br i1 %c, label %yes, label %done
         yes:
           %r = call range(i32 0, 9) i32 @g(i32 noundef %x)
           call void %p()
           shufflevector <2 x i8> zeroinitializer, <2 x i8> poison, <2 x i32> <i32 3, i32 poison>
           switch i32 %x, label %done [i32 7, label %yes]
         done:
           %v = phi i32 [%x, %entry], [%r, %yes]
           ret i32 %v
         }
         declare i32 @g(i32)",
    );
    assert!(matches!(lifted[0], Operation::Branch { if_true: 1, if_false: 2, .. }));
    let Operation::Call(call) = &lifted[1] else { panic!() };
    assert!(call.callee == 1 && call.arguments[0].1.no_undef && call.promises.ranges == [(0, 9)]);
    assert!(matches!(&lifted[2], Operation::Other(name) if name == "indirect call"));
    assert!(matches!(&lifted[3], Operation::Shuffle { mask, .. } if mask == &[Some(3), None]));
    let Operation::Switch { cases, default: 2, .. } = &lifted[4] else { panic!() };
    assert_eq!((bits(&cases[0].0), cases[0].1), (&[7][..], 1));
    let Operation::Phi(incoming) = &lifted[5] else { panic!() };
    assert!(matches!(incoming[1], (Value { kind: ValueKind::Instruction(1), .. }, 1)));
}
