//! The table of properties. Its columns are, in groups:
//!
//! ```text
//! gfx6 gfx7 gfx8 gfx9   CDNA1 CDNA2 CDNA3 CDNA4   gfx10.1 gfx10.3   gfx11 gfx11.5   gfx12
//! ```

use crate::{Architecture, Target};
use CacheLevels::*;
use Counters::*;
use MatrixUnit::*;
use VolatileBits::*;
use WaitFields::*;

/// The wait counters, by how many there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counters {
    /// `vmcnt`, `lgkmcnt` and `expcnt`.
    Three,
    /// Stores have `vscnt`.
    Four,
    /// Loads, stores, samples, rays, LDS, scalar memory and exports have one each.
    Seven,
}

/// The layout of the immediate of `s_waitcnt`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WaitFields {
    /// `vmcnt` has the low four bits.
    Low,
    /// It has bits 14 and 15 too.
    Split,
    /// `expcnt`, `lgkmcnt` and `vmcnt` lie in this order.
    Moved,
}

/// How a volatile access outside LDS is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VolatileBits {
    /// Loads have `glc`.
    Glc,
    /// Loads have `glc dlc`.
    Dlc10,
    /// Stores have `dlc` too.
    Dlc11,
    /// All have `sc0 sc1`.
    Sc,
    /// All have the system's scope.
    Scope,
}

/// The caches of vector memory, and the bits that name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CacheLevels {
    /// One for each compute unit, which `glc` gets past, and a coherent L2.
    Unit,
    /// L2 is not coherent with other agents.
    Device,
    /// An agent has several L2s, and `sc0` and `sc1` give an access's scope.
    Chiplets,
    /// GL0, which `glc` gets past, and GL1, which `dlc` does.
    ArrayByDlc,
    /// `glc` gets past both.
    ArrayByGlc,
    /// The same two and an L2 that is not coherent with other agents, named by `scope`.
    Scoped,
}

/// The matrix unit, by the table of wait states that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatrixUnit {
    Absent,
    /// Its results are in AGPRs, which only moves can reach.
    Separate,
    /// Any instruction can read its results.
    Unified,
    /// Inputs of under 32 bits have a unit of their own, which takes half the passes.
    Paired,
    /// The same, with results that come one wait state later.
    Deeper,
}

const Y: bool = true;
const N: bool = false;

/// Gives [`Architecture`] and [`Target`] a method for each row. A short row does not compile.
macro_rules! properties {
    ($($(#[$doc:meta])* $name:ident: $ty:ty = [$($value:tt)*])*) => {
        impl Architecture {$(
            $(#[$doc])*
            pub const fn $name(self) -> $ty {
                const ROW: [$ty; Architecture::ALL.len()] = [$($value),*];
                ROW[self as usize]
            }
        )*}

        impl Target {$(
            $(#[$doc])*
            pub const fn $name(&self) -> $ty {
                self.architecture().$name()
            }
        )*}
    };
}

properties! {
    /// 6 for gfx6, up to 12. It is for tables and stored data, and is never compared.
    generation: u8 =                            [6 7 8 9  9 9 9 9  10 10  11 11  12]

    // Systems and launch

    /// LLVM can turn its code back into text.
    can_be_disassembled: bool =                 [N N Y Y  Y Y Y Y  Y Y  Y Y  Y]

    /// It can run under amdhsa.
    has_hsa: bool =                             [N Y Y Y  Y Y Y Y  Y Y  Y Y  Y]
    /// It can export and interpolate.
    has_graphics: bool =                        [Y Y Y Y  Y N N N  Y Y  Y Y  Y]
    /// Waves may have 32 lanes, and do by default.
    has_wave32: bool =                          [N N N N  N N N N  Y Y  Y Y  Y]
    /// A work-group may span two compute units, and a descriptor says in what order loads return.
    has_workgroup_processors: bool =            [N N N N  N N N N  Y Y  Y Y  Y]
    /// A work-group's waves may be spread over compute units (`tgsplit`).
    can_split_groups: bool =                    [N N N N  N Y Y Y  N N  N N  N]
    /// The firmware can put kernel arguments in SGPRs.
    preloads_arguments: bool =                  [N N N N  N Y Y Y  N N  N N  N]
    /// All three work-item ids arrive in v0.
    packs_item_ids: bool =                      [N N N N  N Y Y Y  N N  Y Y  Y]
    /// Work-group ids arrive in trap registers, with 16 bits each for Y and Z.
    has_group_ids_in_ttmp: bool =               [N N N N  N N N N  N N  N N  Y]
    /// Vertex, hull and geometry shaders run merged, with their inputs in fixed places.
    merges_shader_stages: bool =                [N N N Y  Y Y Y Y  Y Y  Y Y  Y]
    /// An export has the `vm` flag.
    has_export_valid_mask: bool =               [Y Y Y Y  Y Y Y Y  Y Y  N N  N]
    /// The bits of `COMPUTE_PGM_RSRC3` that only tune prefetching or scheduling, as `(first, end)`.
    launch_hint_bits: (u32, u32) =
        [(0,0) (0,0) (0,0) (0,0)  (0,0) (0,0) (0,0) (0,0)  (0,0) (0,0)  (4,10) (4,10)  (4,12)]

    // Registers

    /// A kernel gets only the SGPRs that it asks for, and VCC and its kin take the last of them.
    allocates_sgprs: bool =                     [Y Y Y Y  Y Y Y Y  N N  N N  N]
    /// The unit in which the hardware hands SGPRs out.
    sgpr_granule: u16 =                         [8 8 16 16  16 16 16 16  128 128  128 128  128]
    /// How many SGPRs a kernel loses to FLAT_SCRATCH and the registers that lie above it.
    flat_scratch_sgprs: u16 =                   [0 4 6 6  6 6 6 6  0 0  0 0  0]
    /// The most numbered SGPRs that never limit the waves on a SIMD.
    free_sgprs: u16 =                           [42 42 74 74  74 74 74 74  104 104  104 104  104]
    /// A SIMD has 256 VGPRs for each lane, to be shared by its waves.
    has_small_vgpr_file: bool =                 [Y Y Y Y  Y N N N  N N  N N  N]
    /// A wave can be started with few VGPRs and ask for more.
    has_dynamic_vgprs: bool =                   [N N N N  N N N N  N N  N N  Y]
    /// It has accumulation registers.
    has_accumulators: bool =                    [N N N N  Y Y Y Y  N N  N N  N]
    /// The accumulation registers follow the VGPRs in one file, and tuples start on even numbers.
    has_unified_registers: bool =               [N N N N  N Y Y Y  N N  N N  N]
    /// The apertures of LDS and private memory can be read from registers, and have 16 bits.
    has_aperture_registers: bool =              [N N N Y  Y Y Y Y  Y Y  Y Y  Y]

    // LDS

    /// The most KiB of LDS that a work-group can have.
    lds_kib: u64 =                              [32 64 64 64  64 64 64 160  64 64  64 64  64]
    /// The unit in which LDS is allocated, in bytes.
    local_granule: u64 =
        [256 512 512 512  512 512 512 1280  512 512  512 512  512]
    /// M0 is a limit on LDS addresses.
    limits_lds_by_m0: bool =                    [Y Y Y N  N N N N  N N  N N  N]
    /// A negative base is out of range, whatever the offset makes of it.
    checks_lds_base: bool =                     [Y N N N  N N N N  N N  N N  N]
    /// It has accesses of three dwords, and of four to LDS.
    has_wide_accesses: bool =                   [N Y Y Y  Y Y Y Y  Y Y  Y Y  Y]
    /// In unaligned mode, LDS and scratch accesses need no alignment.
    has_unaligned_lds_and_scratch: bool =       [N N N Y  Y Y Y Y  Y Y  Y Y  Y]
    /// The sources disagree on whether that holds for read2 and write2.
    may_round_lds_pairs: bool =                 [N N N Y  Y Y Y Y  N N  N N  N]
    /// Outside CU mode, LDS accesses of several dwords need their natural alignment even so.
    has_misaligned_lds_bug: bool =              [N N N N  N N N N  Y N  N N  N]

    // Global, flat and scratch memory

    /// It has flat instructions.
    has_flat: bool =                            [N Y Y Y  Y Y Y Y  Y Y  Y Y  Y]
    /// In unaligned mode, global and buffer accesses need no alignment.
    has_unaligned_global: bool =                [N Y Y Y  Y Y Y Y  Y Y  Y Y  Y]
    /// It has global and scratch instructions, and the d16 forms.
    has_segment_instructions: bool =            [N N N Y  Y Y Y Y  Y Y  Y Y  Y]
    /// A global load can write LDS in place of a register.
    has_global_loads_into_lds: bool =           [N N N Y  Y Y Y Y  Y Y  N N  N]
    /// The signed bits of the immediate offsets of global and scratch instructions.
    flat_offset_bits: u32 =                     [0 0 0 13  13 13 13 13  12 12  13 13  24]
    /// A flat instruction's offset may be negative too.
    has_negative_flat_offsets: bool =           [N N N N  N N N N  N N  N N  Y]
    /// A flat access ignores its offset in global memory, and a negative scratch offset must be a
    /// multiple of 4.
    has_offset_bugs: bool =                     [N N N N  N N N N  Y N  N N  N]
    /// The hardware sets up the scratch base.
    has_architected_scratch: bool =             [N N N N  N N Y Y  N N  Y Y  Y]
    /// FLAT_SCRATCH holds an address, not a size and an offset.
    has_flat_scratch_pointer: bool =            [N N N Y  Y Y Y Y  Y Y  Y Y  Y]
    /// A scratch instruction's register offsets are signed.
    has_signed_scratch_offsets: bool =          [N N N N  N N N N  N N  N N  Y]
    /// A scratch instruction with an SGPR and a negative immediate faults.
    has_negative_scratch_bug: bool =            [N N N Y  Y Y N N  N N  N N  N]
    /// Scratch is swizzled wrongly if adding the VGPR to the rest carries out of bit 1.
    has_scratch_carry_bug: bool =               [N N N N  N N N N  N N  Y Y  N]
    /// The unit in which a wave's scratch is allocated, in bytes.
    scratch_unit: u64 =
        [1024 1024 1024 1024  1024 1024 1024 1024  1024 1024  256 256  256]
    /// The bits in the count of those units.
    scratch_size_bits: u32 =                    [13 13 13 13  13 13 13 13  13 13  15 15  18]
    /// An atomic float addition outside LDS keeps denormals.
    keeps_denormals_in_atomics: bool =          [N N N N  N N N N  N N  N N  Y]
    /// The cache bits of a volatile access.
    volatile_marks: VolatileBits =
        [Glc Glc Glc Glc  Glc Glc Sc Sc  Dlc10 Dlc10  Dlc11 Dlc11  Scope]
    /// Its caches.
    cache_levels: CacheLevels =
        [Unit Unit Unit Unit  Unit Device Chiplets Chiplets  ArrayByDlc ArrayByDlc  ArrayByGlc ArrayByGlc  Scoped]
    /// Memory mnemonics say `load_b32`, not `load_dword`.
    names_accesses_by_bits: bool =              [N N N N  N N N N  N N  Y Y  Y]

    // Buffers

    /// The bits of a buffer instruction's immediate offset.
    buffer_offset_bits: u32 =                   [12 12 12 12  12 12 12 12  12 12  12 12  23]
    /// A descriptor picks one of four range checks.
    selects_range_check: bool =                 [N N N N  N N N N  Y Y  Y Y  Y]
    /// The manual says that the raw range check counts the scalar offset.
    checks_scalar_offset: bool =                [N N N N  N N N N  N N  Y Y  Y]
    /// A scalar offset can make the range check fail to work.
    has_scalar_offset_range_bug: bool =         [Y Y N N  N N N N  N N  N N  N]
    /// The first bit and the width of the data format in a descriptor's last word.
    buffer_format_field: (u32, u32) =
        [(15,4) (15,4) (15,4) (15,4)  (15,4) (15,4) (15,4) (15,4)  (12,7) (12,7)  (12,6) (12,6)  (12,6)]
    /// A scratch buffer is range-checked, and its descriptor says how large a swizzled element is.
    checks_scratch_buffer: bool =               [Y Y Y N  N N N N  N N  N N  N]
    /// The bit of a buffer intrinsic's policy that says that the buffer is swizzled.
    swizzle_policy_bit: u32 =                   [3 3 3 3  3 3 3 3  3 3  3 3  6]

    // Scalar loads

    /// The bits of the immediate offset, without its sign.
    scalar_offset_bits: u32 =                   [8 32 20 20  20 20 20 20  20 20  20 20  23]
    /// The bytes that the immediate offset counts in.
    scalar_offset_unit: i64 =                   [4 4 1 1  1 1 1 1  1 1  1 1  1]
    /// The immediate may be negative, and may go with an SGPR.
    has_signed_scalar_offsets: bool =           [N N N Y  Y Y Y Y  Y Y  Y Y  Y]
    /// The manual says that each part of an address loses its low bits before they are added.
    rounds_scalar_address_parts: bool =         [N N N N  N N N N  N N  N N  Y]
    /// It has scalar loads of 1, 2 and 12 bytes.
    has_narrow_scalar_loads: bool =             [N N N N  N N N N  N N  N N  Y]
    /// A scalar load that arrives can leave the flag "VCC is zero" wrong.
    has_vccz_bug: bool =                        [Y Y N N  N N N N  N N  N N  N]

    // Wait counters

    /// Which counters it has.
    counters: Counters =
        [Three Three Three Three  Three Three Three Three  Four Four  Four Four  Seven]
    /// Where they lie in the immediate of `s_waitcnt`.
    wait_fields: WaitFields =
        [Low Low Low Split  Split Split Split Split  Split Split  Moved Moved  Moved]
    /// The greatest count of vector memory accesses.
    most_vector_accesses: u32 =                 [15 15 15 63  63 63 63 63  63 63  63 63  63]
    /// The greatest count of LDS accesses.
    most_lds_accesses: u32 =                    [15 15 15 15  15 15 15 15  63 63  63 63  63]
    /// A flat access finishes in order on each of its two counters.
    counts_flat_in_order: bool =                [N N N N  N N N N  Y Y  Y Y  Y]
    /// Its manual keeps a flat access in the LDS queue even if no lane has work there.
    queues_flat_in_lds: bool =                  [N N N N  N N N N  N N  N N  Y]
    /// Vector loads write their registers in the order in which they were issued.
    lands_loads_in_order: bool =                [Y Y Y Y  Y Y Y Y  Y Y  Y Y  N]
    /// A store holds its data registers until `expcnt` falls.
    counts_store_data_as_export: bool =         [Y N N N  N N N N  N N  N N  N]

    // Wait states

    /// The bits of the count in `s_nop`.
    nop_bits: u32 =                             [3 3 4 4  4 4 4 4  4 4  4 4  4]
    /// From the vector ALU's write of an SGPR to a vector memory instruction that reads it.
    sgpr_to_vector_memory_states: u32 =         [0 0 5 5  5 5 5 5  0 0  0 0  0]
    /// From that write to a scalar load that reads it.
    sgpr_to_scalar_load_states: u32 =           [4 0 0 0  0 0 0 0  0 0  0 0  0]
    /// From that write to the vector ALU's use of it as a constant.
    sgpr_to_vector_alu_states: u32 =            [0 0 0 0  0 0 2 2  0 0  0 0  0]
    /// From the vector ALU's write of VCC to `v_div_fmas`.
    vcc_to_div_fmas_states: u32 =               [4 4 4 4  4 4 4 4  0 0  0 0  0]
    /// From a store of more than two dwords to the vector ALU's write of its data.
    wide_store_to_write_states: u32 =           [0 1 1 1  1 1 2 2  0 0  0 0  0]
    /// From the scalar ALU's write of M0 to a relative move or an interpolation.
    m0_to_use_states: u32 =                     [0 0 0 1  1 1 1 1  0 0  0 0  0]
    /// From a vector result that cannot be forwarded to its use.
    unforwarded_result_states: u32 =            [0 0 0 0  0 0 1 1  0 0  0 0  0]
    /// From a dot product to the use of its result.
    dot_to_use_states: u32 =                    [0 0 0 0  0 3 3 3  0 0  0 0  0]
    /// From the vector ALU's write of a VGPR to its move to an AGPR, and from a move back to a store.
    accumulator_move_states: u32 =              [0 0 0 0  2 0 0 0  0 0  0 0  0]
    /// From a move to an AGPR to a move from it.
    accumulator_read_states: u32 =              [0 0 0 0  3 0 0 0  0 0  0 0  0]
    /// From a store of more than two dwords with a scalar offset to the vector ALU's write of its data.
    offset_store_to_write_states: u32 =         [0 0 0 0  0 0 1 1  0 0  0 0  0]
    /// From the scalar ALU's write of a descriptor to a scalar buffer load.
    descriptor_to_scalar_load_states: u32 =     [4 0 0 0  0 0 0 0  0 0  0 0  0]
    /// From `s_setreg` to `s_getreg` of the same register.
    setreg_to_getreg_states: u32 =              [2 2 2 2  2 2 2 2  0 0  0 0  0]
    /// From `s_setreg` to another of the same register.
    setreg_to_setreg_states: u32 =              [1 1 2 2  2 2 2 2  0 0  0 0  0]
    /// From the scalar ALU's write of M0 to a message or GDS, and from `s_setreg` to `s_rfe`.
    to_message_states: u32 =                    [0 0 1 1  1 1 1 1  0 0  0 0  0]
    /// From the vector ALU's write of VCC or EXEC to its use of VCCZ or EXECZ, and of EXEC to DPP.
    mask_to_flag_states: u32 =                  [5 5 5 5  5 5 5 5  0 0  0 0  0]
    /// From the vector ALU's write of an SGPR to its use as the number of a lane.
    sgpr_to_lane_select_states: u32 =           [4 4 4 4  4 4 4 4  0 0  0 0  0]
    /// From the vector ALU's write of EXEC to the read or write of one lane, or a swap of lanes.
    exec_to_lane_states: u32 =                  [0 0 0 0  0 0 4 4  0 0  0 0  0]
    /// From the vector ALU's write of a VGPR to DPP or a swap of lanes that reads it.
    vgpr_to_dpp_states: u32 =                   [0 0 2 2  2 2 2 2  0 0  0 0  0]
    /// From the vector ALU's write of a VGPR to a matrix instruction that reads it, where AGPRs are no different.
    vgpr_to_matrix_states: u32 =                [0 0 0 0  0 2 2 2  0 0  0 0  0]
    /// From the vector ALU's write of EXEC to a matrix instruction.
    exec_to_matrix_states: u32 =                [0 0 0 0  4 4 4 4  0 0  0 0  0]
    /// From a move to an AGPR to a matrix instruction that adds to it.
    accumulator_to_addend_states: u32 =         [0 0 0 0  1 0 0 0  0 0  0 0  0]
    /// Its matrix unit.
    matrix_unit: MatrixUnit =
        [Absent Absent Absent Absent  Separate Unified Paired Deeper  Absent Absent  Absent Absent  Absent]
    /// A float atomic needs three wait states before `s_denorm_mode`.
    has_denormal_mode_bug: bool =               [N N N N  N N N N  Y Y  N N  N]
    /// `v_permlane` can miss the EXEC that `v_cmpx` has just written.
    has_permlane_exec_bug: bool =               [N N N N  N N N N  Y N  Y Y  Y]
    /// LDS and vector memory accesses can pass each other across a branch.
    has_lds_branch_bug: bool =                  [N N N N  N N N N  Y N  N N  N]
    /// A branch by 0x3f words goes wrong.
    has_branch_distance_bug: bool =             [N N N N  N N N N  Y N  N N  N]
    /// A 64-bit shift goes wrong if its count is in the last VGPR that the wave has.
    has_last_vgpr_shift_bug: bool =             [N N N N  N Y N N  N N  N N  N]
    /// In a wave of 64, writes of masks and results from before a change of EXEC are forwarded in part.
    has_wave64_forwarding_bugs: bool =          [N N N N  N N N N  N N  Y Y  N]
    /// A wave has to lower its priority after its exports.
    has_export_priority_bug: bool =             [N N N N  N N N N  N N  N Y  N]
    /// A wave can release its VGPRs before it ends.
    can_release_vgprs: bool =                   [N N N N  N N N N  N N  Y Y  Y]
    /// An SGPR or EXEC can be overwritten before an instruction of another unit has read it.
    has_scalar_overwrite_bugs: bool =           [N N N N  N N N N  Y N  N N  N]
    /// The vector ALU can read the result of a transcendental instruction too early.
    has_transcendental_use_bug: bool =          [N N N N  N N N N  N N  Y N  N]
    /// A d16 load can undo the vector ALU's write of the register's other half.
    has_d16_overwrite_bug: bool =               [N N N N  N N N N  N N  Y Y  N]
    /// Once the vector ALU has read an SGPR, a write of it has to be waited for.
    has_sgpr_read_bug: bool =                   [N N N N  N N N N  N N  N N  Y]
    /// With XNACK, consecutive memory instructions are replayed together.
    replays_soft_clauses: bool =                [Y Y Y Y  Y Y Y Y  N N  N N  N]

    // ALU

    /// It has 16-bit instructions, and passes two 16-bit values in a register.
    has_16_bit_instructions: bool =             [N N Y Y  Y Y Y Y  Y Y  Y Y  Y]
    /// The constant 1/(2π) needs no literal.
    has_inline_inverse_two_pi: bool =           [N N Y Y  Y Y Y Y  Y Y  Y Y  Y]
    /// It has `v_perm_b32`, and 64-bit shifts that take the count first.
    has_permute_and_reversed_shifts: bool =     [N N Y Y  Y Y Y Y  Y Y  Y Y  Y]
    /// It has SDWA.
    has_sdwa: bool =                            [N N Y Y  Y Y Y Y  Y Y  N N  N]
    /// SDWA takes SGPRs and constants.
    has_scalar_sdwa: bool =                     [N N N Y  Y Y Y Y  Y Y  N N  N]
    /// All sources agree that `clamp` saturates an integer result.
    has_integer_clamp: bool =                   [N N N Y  Y Y Y Y  Y Y  Y Y  Y]
    /// It has `v_med3_f16`.
    has_half_median: bool =                     [N N N Y  Y Y Y Y  Y Y  Y Y  Y]
    /// A flat access of several dwords works on private memory too.
    has_wide_flat_scratch: bool =               [N N N Y  Y Y Y Y  Y Y  Y Y  Y]
    /// Every 16-bit result keeps the other half of its register.
    keeps_other_half: bool =                    [N N N N  N N N N  Y Y  Y Y  Y]
    /// Some 16-bit instructions do, each as its row says.
    keeps_other_half_by_opcode: bool =          [N N N Y  Y Y Y Y  N N  N N  N]
    /// 16-bit operands are halves of registers.
    has_true16: bool =                          [N N N N  N N N N  N N  Y Y  Y]
    /// min, max and med3 flush denormals as the mode says.
    flushes_in_extremes: bool =                 [N N N Y  Y Y Y Y  Y Y  Y Y  Y]
    /// `ds_bpermute` and `ds_permute` stay within each 32 lanes.
    permutes_within_halves: bool =              [N N N N  N N N N  Y Y  Y Y  N]
    /// Of two NaNs, the pseudocode of min and max returns the first.
    extremes_pick_first_nan: bool =             [N N N N  N N N N  N N  Y Y  N]
    /// MODE has the IEEE and DX10 clamp bits. Without them, clamp turns a NaN into zero and the
    /// output modifier always applies.
    has_ieee_and_clamp_modes: bool =            [Y Y Y Y  Y Y Y Y  Y Y  Y Y  N]
    /// Its manual has dot products ignore `clamp`, though LLVM relies on it.
    may_ignore_dot_clamp: bool =                [N N N N  N N N N  N N  N N  Y]
    /// It has a dot product of signed with unsigned bytes.
    has_mixed_dot: bool =                       [N N N N  N N N N  N N  Y Y  Y]
    /// `v_cmpx` writes EXEC and no other mask.
    cmpx_writes_only_exec: bool =               [N N N N  N N N N  Y Y  Y Y  Y]
    /// The 64-bit encodings take a literal.
    has_vop3_literals: bool =                   [N N N N  N N N N  Y Y  Y Y  Y]
    /// How many SGPRs and literals one vector instruction can read.
    constant_bus_width: usize =                 [1 1 1 1  1 1 1 1  2 2  2 2  2]
    /// In a wave of 32, two instructions can issue as a VOPD pair.
    has_dual_issue: bool =                      [N N N N  N N N N  N N  Y Y  Y]

    /// It has WMMA.
    has_wave_matrices: bool =                   [N N N N  N N N N  N N  Y Y  Y]
    /// It has scalar float instructions.
    has_scalar_floats: bool =                   [N N N N  N N N N  N N  N Y  Y]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The IR's meaning and the generators know a processor only by its generation.
    #[test]
    fn what_is_asked_of_a_generation_holds_throughout_it() {
        let asked = |of: Architecture| {
            (
                [of.selects_range_check(), of.checks_scalar_offset(), of.flushes_in_extremes()],
                [of.has_export_valid_mask(), of.has_flat(), of.has_aperture_registers()],
                [of.has_permute_and_reversed_shifts(), of.has_scalar_offset_range_bug()],
                (of.buffer_format_field(), of.permutes_within_halves()),
                of.swizzle_policy_bit(),
            )
        };
        for architecture in Architecture::ALL {
            let oldest = Architecture::oldest_of(architecture.generation()).unwrap();
            assert_eq!(asked(architecture), asked(oldest), "{architecture:?}");
        }
    }

    #[test]
    fn columns_are_in_the_order_of_the_architectures() {
        assert!(Architecture::ALL.iter().enumerate().all(|(column, &it)| it as usize == column));
    }
}
