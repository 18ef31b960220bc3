#!/bin/bash
# Brings reports/faults up to date: each reproducer's id and impact with the linked LLVM, and with a
# later compiler, if one is given, the last column of reports/README.md and the counts in its first table.
set -euo pipefail
cd "$(dirname "$0")/.."
compiler=${1:-}
ldsmith=${LDSMITH:-target/release/ldsmith}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# Sets a line of a reproducer's header.
set_field() {
    sed -i -e "/^; $2: /d" -e "0,/^\$/ s/^\$/; $2: $3\n/" "$1"
}

identify() {
    local own=$scratch/${1##*/} summary
    sed 's/^; ldsmith check [^ ]* /; RUN: llc /' "$1" >"$own"
    summary=$("$ldsmith" fuzz --cases 0 --no-optimize --jobs 1 --corpus "$own" --out "${own%.ll}" --json 2>/dev/null || true)
    for key in id impact; do
        [[ $summary =~ \"$key\":\"([a-z0-9-]*)\" ]] || { echo "$1 does not fail" >&2; return 1; }
        set_field "$1" $key "${BASH_REMATCH[1]}"
    done
}

export -f set_field identify
export ldsmith scratch
printf '%s\n' reports/faults/*.ll | xargs -P "$(nproc)" -n 1 bash -c 'identify "$0"'
[ -n "$compiler" ] || exit 0

for file in reports/faults/*.ll; do
    read -ra arguments < <(sed -n 's/^; ldsmith check //p' "$file")
    verdicts=$("$ldsmith" check "${arguments[@]}" --llc "$compiler" --json 2>/dev/null |
        grep -o '"verdict":"[a-z]*"' | cut -d '"' -f 4 || true)
    case $verdicts in
    *miscompile*) answer=Miscompiles ;;
    *crash*) answer=Crashes ;;
    *rejected*) answer=Refuses ;;
    *unknown* | *unsupported* | *vacuous* | '') answer=Undecided ;;
    *) answer=Proved ;;
    esac
    echo "$answer $file"
    sed -i "\\#(${file#reports/})# s/[^|]*|\$/ $answer |/" reports/README.md
done

counted=$(awk -F ' *[|] *' '
    NR == FNR && /^## / { table = substr($0, 4) }
    NR == FNR && /[(]faults[/]/ {
        all[table]++
        public[table] += !/No public report/
        failing[table] += /(Miscompiles|Crashes) [|]$/
    }
    NR != FNR && $2 in all { $0 = "| " $2 " | " all[$2] " | " public[$2] " | " failing[$2] " |" }
    NR != FNR' reports/README.md reports/README.md)
printf '%s\n' "$counted" >reports/README.md
