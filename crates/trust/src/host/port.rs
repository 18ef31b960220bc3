//! Rewrites a generated kernel so that the host can run it.

use ldsmith_ir::model::Function;
use regex::Captures;

/// The bytes that each argument has in the block of arguments. The three ids come first.
pub const SLOT: usize = 512;

/// The kernel without the attributes that set float modes, which the host does not have.
pub fn with_plain_modes(kernel: &str) -> String {
    let mode_pattern = pattern!(r#" "denormal-fp-math[^"]*"="[^"]*""#);
    mode_pattern.replace_all(kernel, "").into()
}

/// The host has none of the GPU's own operations and pointers, and a callee would not know where its bytes are.
pub fn can_port(kernel: &str) -> bool {
    kernel.split("@llvm.amdgcn.").skip(1).all(|name| name.starts_with("workitem.id"))
        && !["addrspacecast", "addrspace(7)"].iter().any(|it| kernel.contains(it))
        && kernel.matches("define ").count() == 1
}

/// The kernel as a function for [`ldsmith_llvm::jit::Jit::call`]: arguments and ids are loaded from
/// a block, and each access asks where its bytes are.
pub fn port(kernel: &str, function: &Function, lds_addresses: &[(String, u32)]) -> String {
    let parameter_pattern = pattern!(r"(?: noalias| align \d+)* %\S+$");
    let id_pattern = pattern!(r"call i32 @llvm.amdgcn.workitem.id.(.)\(\)");
    let access_pattern = pattern!(r"\b(load|store|atomicrmw|cmpxchg) |@llvm\.mem");
    let pointer_pattern =
        pattern!(r"(ptr(?: addrspace\(([13456])\))?)(?: align \d+)? ([%@][\w.]+)");
    let global_pattern = pattern!(r"@([\w.]+)");
    let block_pattern = pattern!(r"(?m)^declare void @llvm\.mem.*|(@llvm\.mem\w+)[\w.]*");
    // Without its overload's name, LLVM declares the block operation for the host's pointers.
    let kernel = block_pattern.replace_all(kernel, "$1");
    let slot = |index: usize| format!("getelementptr i8, ptr %.arguments, i64 {}", SLOT * index);
    let (mut text, mut accesses) = (String::new(), 0);
    for line in kernel.lines().filter(|line| !line.starts_with('@')) {
        if let Some((_, rest)) = line.split_once('(').filter(|_| line.starts_with("define ")) {
            text += &format!(
                "define void @{}(ptr %.arguments, ptr %.locate, ptr %.context) {{\n",
                function.name
            );
            for (index, axis) in ["x", "y", "z"].into_iter().enumerate() {
                text += &format!("  %.{axis} = {}\n", slot(index));
            }
            let declared = rest.rsplit_once(')').map_or("", |(list, _)| list).split(", ");
            for (index, (parameter, declared)) in
                function.parameters.iter().zip(declared).enumerate()
            {
                let (name, ty) = (&parameter.name, parameter_pattern.replace(declared, ""));
                text += &format!(
                    "  %.{name} = {}\n  %{name} = load {ty}, ptr %.{name}, align 1\n",
                    slot(index + 3)
                );
            }
            text.extend(kernel.contains("\nentry:").then_some("  br label %entry\n"));
            continue;
        }
        let line = pointer_pattern.replace_all(line, |found: &Captures<'_>| {
            if !access_pattern.is_match(line) {
                return found[0].to_string();
            }
            accesses += 1;
            text += &format!(
                "  %.n{accesses} = ptrtoint {} {} to i64
  %.h{accesses} = call ptr %.locate(ptr %.context, i32 {}, i64 %.n{accesses})\n",
                &found[1],
                &found[3],
                found.get(2).map_or("0", |space| space.as_str())
            );
            format!("ptr %.h{accesses}")
        });
        text.extend([&id_pattern.replace(&line, "load i32, ptr %.$1, align 1"), "\n"]);
    }
    let placed = global_pattern.replace_all(&text, |found: &Captures<'_>| {
        match lds_addresses.iter().find(|(name, _)| *name == found[1]) {
            Some((_, address)) => format!("inttoptr (i64 {address} to ptr addrspace(3))"),
            None => found[0].to_string(),
        }
    });
    // x86 compiles `minnum` without the order of zeros that the LangRef asks for. `minimumnum` has
    // it, and differs only in taking a signalling NaN as quiet, which the LangRef allows.
    let ordered =
        placed.replace("llvm.minnum", "llvm.minimumnum").replace("llvm.maxnum", "llvm.maximumnum");
    ordered.replace(", addrspace(5)", "").replace(" addrspace(5)", "")
}

/// A ported kernel that loads and stores each vector of elements like `i30` as one integer, with the
/// first element in its lowest bits. LLVM's scalarizer leaves those accesses whole.
pub fn with_packed_accesses_split(kernel: &str) -> String {
    let access_pattern = pattern!(
        r"(?m)^  (?:(%\S+) = load|store) (?:volatile )?<(\d+) x i(\d+)>(.*), (ptr %[\w.]+).*"
    );
    let split = |found: &Captures<'_>| {
        let [count, width] = [2, 3].map(|group| found[group].parse::<u32>().unwrap_or(0));
        if count == 1 || width == 1 || width % 8 == 0 {
            return found[0].to_string();
        }
        let (vector, whole) = (format!("<{count} x i{width}>"), format!("i{}", count * width));
        let (stored, pointer) = (&found[4], &found[5]);
        let own = format!("%.split{}", found.get_match().start());
        let parts = (0..count).map(|it| (format!("{own}.{it}"), format!("{own}.{}", it + 1), it));
        match found.get(1).map(|name| name.as_str()) {
            Some(name) => {
                let steps = parts.map(|(last, next, place)| {
                    format!(
                        "  {next}.a = lshr {whole} {own}, {}
  {next}.b = trunc {whole} {next}.a to i{width}
  {next} = insertelement {vector} {last}, i{width} {next}.b, i32 {place}\n",
                        place * width
                    )
                });
                format!(
                    "  {own} = load {whole}, {pointer}, align 1
  {own}.0 = freeze {vector} zeroinitializer\n{}  {name} = freeze {vector} {own}.{count}",
                    String::from_iter(steps)
                )
            }
            None => {
                let steps = parts.map(|(last, next, place)| {
                    format!(
                        "  {next}.a = extractelement {vector}{stored}, i32 {place}
  {next}.b = zext i{width} {next}.a to {whole}
  {next}.c = shl {whole} {next}.b, {}
  {next} = or {whole} {last}, {next}.c\n",
                        place * width
                    )
                });
                format!(
                    "  {own}.0 = freeze {whole} 0\n{}  store {whole} {own}.{count}, {pointer}, align 1",
                    String::from_iter(steps)
                )
            }
        }
    };
    access_pattern.replace_all(kernel, split).into()
}
