#!/bin/sh
# Compiles the HIP kernels of tests/kernels to IR, as target/hip/NAME.CPU.ll. `hip.sh NAME CPU FILE` compiles one.
set -eu
root=$(dirname "$0")/..

compile() {
    clang-22 -x hip --offload-arch="$2" --offload-device-only -nogpulib -nogpuinc -O3 -S -emit-llvm \
        "$root/tests/kernels/$1.hip" -o "$3"
}

if [ $# -gt 0 ]; then
    compile "$@"
    exit
fi
cd "$root"
root=.
mkdir -p target/hip
for name in everyday learning; do
    for processor in gfx942 gfx1100; do
        compile $name $processor target/hip/$name.$processor.ll
    done
done
