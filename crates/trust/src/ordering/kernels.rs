//! One kernel for each atomic operation, ordering, scope and address space.
//!
//! Each stores 16 bits, synchronizes on 32, loads 16, and stores what it has read as 64. So the
//! simulator tells the accesses apart by their sizes.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operation {
    Load,
    Store,
    Update(&'static str),
    /// With its ordering on failure.
    CompareExchange(&'static str),
    /// A fence and a relaxed store.
    FenceBeforeStore,
    /// A relaxed load and a fence.
    FenceAfterLoad,
}

pub const GLOBAL: u32 = 1;
pub const LDS: u32 = 3;
pub const FLAT: u32 = 0;
pub const PRIVATE: u32 = 5;

const SCOPES: [&str; 10] = [
    "",
    "agent",
    "workgroup",
    "wavefront",
    "singlethread",
    "one-as",
    "agent-one-as",
    "workgroup-one-as",
    "wavefront-one-as",
    "singlethread-one-as",
];
const ORDERINGS: [&str; 6] = ["unordered", "monotonic", "acquire", "release", "acq_rel", "seq_cst"];
const UPDATES: [&str; 17] = [
    "xchg",
    "add",
    "sub",
    "and",
    "nand",
    "or",
    "xor",
    "max",
    "min",
    "umax",
    "umin",
    "uinc_wrap",
    "udec_wrap",
    "fadd",
    "fsub",
    "fmax",
    "fmin",
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Kernel {
    pub operation: Operation,
    pub ordering: &'static str,
    pub scope: &'static str,
    /// The address spaces of the atomic access and of the plain ones.
    pub flag: u32,
    pub data: u32,
}

impl Kernel {
    pub fn all() -> Vec<Kernel> {
        use Operation::*;
        let exchanges = ["monotonic", "acquire", "seq_cst"].map(CompareExchange);
        let operations = [Load, Store, FenceBeforeStore, FenceAfterLoad]
            .into_iter()
            .chain(UPDATES.map(Update))
            .chain(exchanges);
        let mut all = Vec::new();
        for (operation, ordering) in
            operations.flat_map(|it| ORDERINGS.map(|ordering| (it, ordering)))
        {
            let is_valid = match operation {
                Load => !matches!(ordering, "release" | "acq_rel"),
                Store => !matches!(ordering, "acquire" | "acq_rel"),
                FenceBeforeStore | FenceAfterLoad => !matches!(ordering, "unordered" | "monotonic"),
                _ => ordering != "unordered",
            };
            let spaces = [
                (GLOBAL, GLOBAL),
                (GLOBAL, LDS),
                (LDS, GLOBAL),
                (LDS, LDS),
                (FLAT, GLOBAL),
                (PRIVATE, GLOBAL),
            ];
            // The kinds of update differ only in their arithmetic, so one stands for all in mixed spaces.
            let is_new = |&(flag, data): &(u32, u32)| {
                !matches!(operation, Update(name) if name != "xchg")
                    || flag == data
                    || !matches!(flag, GLOBAL | LDS)
            };
            for (flag, data) in spaces.into_iter().filter(|it| is_valid && is_new(it)) {
                all.extend(SCOPES.map(|scope| Kernel { operation, ordering, scope, flag, data }));
            }
        }
        all
    }

    pub fn releases(self) -> bool {
        let writes = !matches!(self.operation, Operation::Load | Operation::FenceAfterLoad);
        writes && matches!(self.ordering, "release" | "acq_rel" | "seq_cst")
    }

    pub fn acquires(self) -> bool {
        let reads = !matches!(self.operation, Operation::Store | Operation::FenceBeforeStore);
        reads && matches!(self.ordering, "acquire" | "acq_rel" | "seq_cst")
    }

    pub fn text(self, name: &str) -> String {
        let Kernel { operation, ordering, scope, flag, data } = self;
        let (at, scoped) =
            (format!("ptr addrspace({flag}) %flag"), format!(r#"syncscope("{scope}")"#));
        // Without these promises most updates become loops.
        let ordinary = "!amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}, !amdgpu.ignore.denormal.mode !{}";
        let load = |ordering| format!("%read = load atomic i32, {at} {scoped} {ordering}, align 4");
        let store = |ordering| {
            format!(
                "store atomic i32 %id, {at} {scoped} {ordering}, align 4\n  %read = add i32 %id, 0"
            )
        };
        let middle = match operation {
            Operation::Load => load(ordering),
            Operation::Store => store(ordering),
            Operation::FenceBeforeStore => {
                format!("fence {scoped} {ordering}\n  {}", store("monotonic"))
            }
            Operation::FenceAfterLoad => {
                format!("{}\n  fence {scoped} {ordering}", load("monotonic"))
            }
            Operation::Update(name) if name.starts_with('f') => format!(
                "%old = atomicrmw {name} {at}, float 2.0 {scoped} {ordering}, {ordinary}\n  %read = bitcast float %old to i32"
            ),
            Operation::Update(name) => {
                format!("%read = atomicrmw {name} {at}, i32 %id {scoped} {ordering}, {ordinary}")
            }
            Operation::CompareExchange(failure) => format!(
                "%pair = cmpxchg {at}, i32 0, i32 %id {scoped} {ordering} {failure}\n  %read = extractvalue {{ i32, i1 }} %pair, 0"
            ),
        };
        let shared = format!("ptr addrspace({data})");
        format!(
            "define amdgpu_kernel void @{name}(ptr addrspace({flag}) %flags, {shared} %sent, {shared} %received, ptr addrspace(1) %results) {{
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %flag = getelementptr i32, ptr addrspace({flag}) %flags, i32 %id
  %outgoing = getelementptr i16, {shared} %sent, i32 %id
  %incoming = getelementptr i16, {shared} %received, i32 %id
  %result = getelementptr <2 x i32>, ptr addrspace(1) %results, i32 %id
  store i16 1, {shared} %outgoing
  {middle}
  %data = load i16, {shared} %incoming
  %wide = zext i16 %data to i32
  %half = insertelement <2 x i32> poison, i32 %read, i32 0
  %both = insertelement <2 x i32> %half, i32 %wide, i32 1
  store <2 x i32> %both, ptr addrspace(1) %result
  ret void
}}
"
        )
    }
}
