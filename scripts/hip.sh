#!/bin/sh
# Compiles the HIP kernels of tests/kernels to IR, as target/hip/NAME.CPU.ll.
set -eu
cd "$(dirname "$0")/.."
mkdir -p target/hip
for name in everyday learning; do
    for processor in gfx942 gfx1100; do
        clang-22 -x hip --offload-arch=$processor --offload-device-only -nogpulib -nogpuinc -O3 -S -emit-llvm \
            tests/kernels/$name.hip -o target/hip/$name.$processor.ll
    done
done
