#!/bin/bash
# Runs each reproducer in reports/faults with a later compiler, and writes the answers into the
# last column of reports/README.md, and their counts into its first table.
set -euo pipefail
cd "$(dirname "$0")/.."
compiler=${1:?usage: ${0##*/} LLC_OR_LLD}
ldsmith=${LDSMITH:-target/release/ldsmith}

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
