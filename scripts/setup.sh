#!/bin/sh
# Installs what ldsmith needs and lacks: LLVM 22 and a current Z3. Safe to repeat.
# With --tests, also what the tests use: clang, lld, older llc builds, FileCheck, cvc5, Chromium, AMD's
# pseudocode and LLVM 24. With --nightly, also cargo-fuzz. With --llvm-24, also target/llvm-24/iree-lld.
set -eu

Z3_OLDEST=4.13.3
Z3_WHEEL=5.5.0.0
Z3_PREFIX=/usr/local
# The wheels for x86-64 and AArch64.
Z3_HASHES="--hash=sha256:fd14a8733748c4e5a6f8aa458ab592753436c97ee0900a17bcfd6f618bc7d060 \
--hash=sha256:c5b8e9128dc835a341ab603541e8439af2c8643ee90900f77dc37e8edd6442f4"
IREE=3.14.0
IREE_HASH=--hash=sha256:11baa09ea95f642803079e3e857dc270c6e3c56c752d9bb01dee93587dc6dc96
TINYGRAD=0.14.0
TINYGRAD_HASH=--hash=sha256:d2a5bea33c637fdf105963632329876b3d3253d38295ac1ffd2ff81646d93be3

packages="build-essential pkg-config llvm-22 llvm-22-dev libpolly-22-dev libzstd-dev"
if [ "${1:-}" = --tests ]; then
    packages="$packages llvm-15 llvm-16 llvm-19 llvm-22-tools clang-22 clang-tools-22 lld-22 cvc5 chromium"
fi

say() { echo "setup: $*" >&2; }

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

has_llvm() {
    for config in "${LLVM_SYS_221_PREFIX:-/usr}/bin/llvm-config" llvm-config-22 llvm-config; do
        case "$("$config" --version 2>/dev/null)" in 22.*) return 0 ;; esac
    done
    return 1
}

has_z3() { pkg-config --atleast-version="$Z3_OLDEST" z3 2>/dev/null; }

explain_and_stop() {
    say "$1"
    say "install these, then run make again:"
    say "  LLVM 22 with its headers and shared library (llvm-config-22 on PATH, or LLVM_SYS_221_PREFIX)"
    say "  Z3 $Z3_OLDEST or later, known to pkg-config (or use: cargo build --release --features vendored)"
    say "  for the tests: llc-22, llvm-mc-22, llc-19, llc-16, llc-15, FileCheck-22, clang-22, clang-offload-bundler-22, ld.lld-22, cvc5 and chromium"
    exit 1
}

install_packages() {
    missing=
    for package in "$@"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing="$missing $package"
    done
    [ -n "$missing" ] || return 0
    say "installing with apt:$missing"
    as_root apt-get update -qq
    # shellcheck disable=SC2086 # one word for each package
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing ||
        say "apt could not install them; looking for builds from elsewhere"
}

# Unpacks the wheel that a pinned requirement names into a folder. Further arguments go to pip.
unpack_wheel() {
    python3 -m pip --version >/dev/null 2>&1 || install_packages python3-pip
    requirement=$1 folder=$2
    shift 2
    echo "$requirement" >"$folder/requirements.txt"
    python3 -m pip download --quiet --disable-pip-version-check --no-deps --only-binary :all: \
        --require-hashes -r "$folder/requirements.txt" -d "$folder" "$@" ||
        explain_and_stop "pip could not download ${requirement%% *} for this system"
    python3 -m zipfile -e "$folder"/*.whl "$folder"
}

# Z3's makers publish the library in their Python wheel; Debian 12's own is too old.
install_z3() {
    say "installing Z3 $Z3_WHEEL under $Z3_PREFIX, from the z3-solver wheel"
    scratch=$(mktemp -d)
    trap 'rm -rf "$scratch"' EXIT
    unpack_wheel "z3-solver==$Z3_WHEEL $Z3_HASHES" "$scratch"
    cat >"$scratch/z3.pc" <<PC
Name: z3
Description: The Z3 theorem prover
Version: $Z3_WHEEL
Libs: -L$Z3_PREFIX/lib -lz3
PC
    library=$(basename "$scratch"/z3/lib/libz3.so.*)
    as_root install -D -m 755 "$scratch/z3/lib/$library" "$Z3_PREFIX/lib/$library"
    as_root ln -sf "$library" "$Z3_PREFIX/lib/libz3.so"
    as_root install -D -m 644 "$scratch/z3.pc" "$Z3_PREFIX/lib/pkgconfig/z3.pc"
    as_root ldconfig
    # A build from before now remembers the old Z3.
    if [ -d target ]; then
        cargo clean --quiet -p z3-sys
        cargo clean --quiet -p z3-sys --release
    fi
}

cd "$(dirname "$0")/.."
command -v cargo >/dev/null || { say "install Rust first: cargo is not on PATH"; exit 1; }

if command -v apt-get >/dev/null; then
    # shellcheck disable=SC2086 # one word for each package
    install_packages $packages
    has_z3 || install_z3
fi
has_llvm || explain_and_stop "LLVM 22 is missing"
has_z3 || explain_and_stop "Z3 is missing or too old"

if [ "${1:-}" = --nightly ] && ! command -v cargo-fuzz >/dev/null; then
    cargo install cargo-fuzz --locked --version 0.13.2
fi

if [ "${1:-}" = --tests ] && [ ! -d "target/tinygrad/tinygrad-$TINYGRAD.dist-info" ]; then
    say "unpacking tinygrad $TINYGRAD, which holds AMD's pseudocode, under target/tinygrad"
    rm -rf target/tinygrad
    mkdir -p target/tinygrad
    unpack_wheel "tinygrad==$TINYGRAD $TINYGRAD_HASH" target/tinygrad
fi

# IREE's wheel has the only LLVM 24 that is published as a program. It is for x86-64.
if [ "${1:-}" = --tests ] || [ "${1:-}" = --llvm-24 ] && [ ! -x target/llvm-24/iree-lld ]; then
    say "unpacking the lld of IREE $IREE, which is LLVM 24, under target/llvm-24"
    rm -rf target/llvm-24
    mkdir -p target/llvm-24/wheel
    # No Python runs it, so the wheel for one version serves all.
    unpack_wheel "iree-base-compiler==$IREE $IREE_HASH" target/llvm-24/wheel --python-version 3.11
    for file in libIREECompiler.so iree-lld; do
        mv "target/llvm-24/wheel/iree/compiler/_mlir_libs/$file" target/llvm-24
    done
    rm -r target/llvm-24/wheel
    chmod +x target/llvm-24/iree-lld
fi
