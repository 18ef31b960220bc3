//! The ordering and scope of fences and atomic accesses.

use super::Lifter;
use super::metadata::{attached, operands, string};
use inkwell::llvm_sys::core::*;
use inkwell::llvm_sys::prelude::LLVMValueRef;
use inkwell::llvm_sys::{LLVMAtomicOrdering, LLVMOpcode};
use ldsmith_machine::event::{Ordering, Scope, Spaces, Synchronization};

/// Each scope's name, and its name for one address space. Without clusters, a cluster is the agent.
const SCOPES: [(Scope, &str, &str); 6] = [
    (Scope::System, "", "one-as"),
    (Scope::Agent, "agent", "agent-one-as"),
    (Scope::Workgroup, "workgroup", "workgroup-one-as"),
    (Scope::Wave, "wavefront", "wavefront-one-as"),
    (Scope::Thread, "singlethread", "singlethread-one-as"),
    (Scope::Agent, "cluster", "cluster-one-as"),
];

fn ordering(of: LLVMAtomicOrdering) -> Ordering {
    use LLVMAtomicOrdering::*;
    match of {
        LLVMAtomicOrderingNotAtomic | LLVMAtomicOrderingUnordered => Ordering::Unordered,
        LLVMAtomicOrderingMonotonic => Ordering::Monotonic,
        LLVMAtomicOrderingAcquire => Ordering::Acquire,
        LLVMAtomicOrderingRelease => Ordering::Release,
        LLVMAtomicOrderingAcquireRelease => Ordering::AcquireRelease,
        LLVMAtomicOrderingSequentiallyConsistent => Ordering::SequentiallyConsistent,
    }
}

impl Lifter<'_> {
    /// `None` unless the value is a fence or an atomic access. An error names what is not modelled.
    pub(super) fn synchronization(
        &self,
        value: LLVMValueRef,
    ) -> Option<Result<Synchronization, &'static str>> {
        unsafe {
            if LLVMIsAInstruction(value).is_null() || LLVMIsAtomic(value) == 0 {
                return None;
            }
            let own = LLVMGetAtomicSyncScopeID(value);
            let is_named = |name: &str| {
                LLVMGetSyncScopeID(self.context.raw(), name.as_ptr().cast(), name.len()) == own
            };
            let Some(&(scope, _, alone)) =
                SCOPES.iter().find(|(_, all, alone)| is_named(all) || is_named(alone))
            else {
                return Some(Err("a synchronization scope that AMDGPU does not have"));
            };
            if self.tags(value).iter().any(|(prefix, _)| prefix == "amdgcn-av") {
                return Some(Err("an amdgcn-av tag, which is too new for ldsmith"));
            }
            let opcode = LLVMGetInstructionOpcode(value);
            let (success, on_failure) = match opcode {
                LLVMOpcode::LLVMAtomicCmpXchg => (
                    LLVMGetCmpXchgSuccessOrdering(value),
                    Some(LLVMGetCmpXchgFailureOrdering(value)),
                ),
                _ => (LLVMGetOrdering(value), None),
            };
            let limited = (opcode == LLVMOpcode::LLVMFence).then(|| self.fenced_spaces(value));
            Some(Ok(Synchronization {
                ordering: ordering(success),
                on_failure: on_failure.map(ordering),
                scope,
                within_one_space: is_named(alone),
                spaces: limited.flatten().unwrap_or(Spaces::BOTH),
            }))
        }
    }

    /// The prefix and suffix of each `!mmra` tag.
    fn tags(&self, instruction: LLVMValueRef) -> Vec<(String, String)> {
        let node = attached(instruction, self.kinds.mmra).unwrap_or_default();
        // It is one tag, or a list of them.
        let tags = node.iter().filter_map(|&tag| operands(tag)).chain([node.clone()]);
        tags.filter_map(|tag| Some((string(*tag.first()?)?, string(*tag.get(1)?)?))).collect()
    }

    /// The address spaces that a fence's tags name, if they name any.
    fn fenced_spaces(&self, fence: LLVMValueRef) -> Option<Spaces> {
        let tags = self.tags(fence);
        let names = |space: &str| {
            tags.iter().any(|(prefix, suffix)| {
                matches!(&**prefix, "amdgpu-synchronize-as" | "amdgpu-as") && suffix == space
            })
        };
        let spaces = Spaces { global: names("global"), local: names("local") };
        (spaces.global || spaces.local).then_some(spaces)
    }
}
