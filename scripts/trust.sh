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
check instructions 10000
check host 105000
check terms 20000
check solvers 4 corpus
check mutants 2000
check witnesses 2000

[ -z "$failed" ] || { echo "failed:$failed" >&2; exit 1; }
