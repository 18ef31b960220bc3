#!/bin/sh
# The long runs of the checks in docs/trust.md. Goes on past a check that fails.
set -eu
cd "$(dirname "$0")/.."

cargo build --release -p ldsmith-trust
failed=
check() {
    echo "== $*"
    cargo run --quiet --release -p ldsmith-trust -- "$@" || failed="$failed $1"
}
check instructions 5000
check host 105000
check terms 20000
check solvers 4 corpus
check mutants 1300
check bits 280
check bits 60 --seed 2
check r600-mutants 600
check witnesses 1000
check ordering 1 25
scripts/hip.sh
check real-mutants 40 target/hip
rm -rf target/generated
cargo run --quiet --release -- gen --out target/generated --cases 200 --seed 1 -O2 \
    --family i1 --family lds --family dot4 --family clamp --family loops --family sync \
    --mcpu gfx900,gfx942,gfx1030,gfx1100,gfx1201 --mtriple amdgcn-amd-amdhsa
check shortened target/hip corpus target/generated

# The readers start from real assembly and real RUN lines.
scripts/setup.sh --nightly
seed() {
    mkdir -p "fuzz/corpus/$1"
    for file in corpus/i1.ll corpus/lds.ll; do
        llc-22 -mtriple="$2" -mcpu="$3" "$file" -o - |
            head -c 4000 >"fuzz/corpus/$1/$3-$(basename "$file" .ll).s"
    done
}
seed gcn_reader amdgcn-- gfx600
seed gcn_reader amdgcn-mesa-mesa3d gfx803
seed gcn_reader amdgcn-amd-amdhsa gfx942
seed gcn_reader amdgcn-amd-amdhsa gfx1201
seed r600_reader r600-- redwood
seed r600_reader r600-- cayman
llc-22 -mtriple=r600-- -mcpu=redwood -filetype=obj -o fuzz/corpus/r600_reader/object <<IR
define amdgpu_kernel void @k(ptr addrspace(1) %p, ptr addrspace(3) %q) {
  %v = load i8, ptr addrspace(3) %q
  store i8 %v, ptr addrspace(1) %p
  ret void
}
IR
mkdir -p fuzz/corpus/run_lines
echo '; RUN: not llc -load=a.so -amdgpu-x-file a -o b | llc -verify-x \\' | cat - corpus/*.ll |
    grep RUN: >fuzz/corpus/run_lines/seed
for target in gcn_reader r600_reader run_lines; do
    echo "== $target"
    cargo fuzz run -s none -a "$target" -- -max_total_time=600 -timeout=10 -verbosity=0 \
        -print_final_stats=1 || failed="$failed $target"
done

[ -z "$failed" ] || { echo "failed:$failed" >&2; exit 1; }
