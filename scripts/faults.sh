#!/bin/bash
# Brings reports/ up to date: each reproducer's id and impact, and with a later compiler, if one is given,
# the issue texts and the tables of reports/README.md. Further arguments are the only reproducers to run.
set -euo pipefail
cd "$(dirname "$0")/.."
compiler=${1:-}
files=("${@:2}")
[ ${#files[@]} -gt 0 ] || files=(reports/faults/*.ll)
ldsmith=${LDSMITH:-target/release/ldsmith}
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

# Sets a line of a reproducer's header.
set_field() {
    sed -i -e "/^; $2: /d" -e "0,/^\$/ s/^\$/; $2: $3\n/" "$1"
}

field() { sed -n "s/^; $2: //p" "$1"; }

# Makes a campaign of a reproducer in a folder, with these flags, and prints the id and impact of its finding.
triage() {
    local file=$1 folder=$2 summary
    sed -e 's/^; ldsmith check [^ ]* /; RUN: llc /' -e 's/ --llc=[^ ]*//' "$file" >"$folder.ll"
    summary=$("$ldsmith" fuzz --cases 0 --no-optimize --jobs 1 --corpus "$folder.ll" --out "$folder" --json "${@:3}" 2>/dev/null || true)
    [[ $summary =~ \"id\":\"([a-z0-9-]*)\" ]] || return 1
    printf '%s ' "${BASH_REMATCH[1]}"
    [[ $summary =~ \"impact\":\"([a-z]*)\" ]] && echo "${BASH_REMATCH[1]}"
}

update() {
    local file=$1 name id impact arguments answer
    name=$(basename "$file" .ll)
    read -ra arguments < <(sed -n 's/^; ldsmith check //p' "$file")
    # A fault that the linked LLVM lacks names its compiler.
    read -r id impact < <(triage "$file" "$scratch/$name" $(printf '%s\n' "${arguments[@]}" | grep -e --llc=)) ||
        { echo "$file does not fail" >&2; return 1; }
    set_field "$file" id "$id"
    set_field "$file" impact "$impact"
    [ -n "$compiler" ] || return 0

    rm -f "reports/issues/$name.md"
    case $("$ldsmith" check $(printf '%s\n' "${arguments[@]}" | grep -v -e --llc=) --llc "$compiler" --json 2>/dev/null |
        grep -o '"verdict":"[a-z]*"' || true) in
    *miscompile*) answer=Miscompiles ;;
    *crash*) answer=Crashes ;;
    *rejected*) answer=Refuses ;;
    *unknown* | *unsupported* | *vacuous* | '') answer=Undecided ;;
    *) answer=Proved ;;
    esac
    echo "$answer" >"$scratch/$name.answer"
    # A campaign adds the machine verifier, which may stop the reproducer for another reason.
    [[ $answer =~ Miscompiles|Crashes ]] || return 0
    read -r id _ < <(triage "$file" "$scratch/$name.later" --llc "$compiler") || return 0
    { sed -n '1s/^; \(.*\)[.]$/# AMDGPU: \1/p' "$file"; tail -n +2 "$scratch/$name.later/report/upstream/$id.md"; } |
        sed "s#With $compiler (\([^)]*\))#With \1#" >"reports/issues/$name.md"
}

export -f set_field triage update
export ldsmith compiler scratch
mkdir -p reports/issues
printf '%s\n' "${files[@]}" | xargs -P "$(nproc)" -n 1 bash -c 'update "$0"'
[ -n "$compiler" ] || exit 0

for answer in "$scratch"/*.answer; do
    sed -i "\\#(faults/$(basename "$answer" .answer).ll)# s/[^|]*|\$/ $(cat "$answer") |/" reports/README.md
done

for impact in high medium low; do
    for issue in $(grep -l "^The impact is $impact" reports/issues/*.md); do
        name=$(basename "$issue" .md)
        address=$(field "reports/faults/$name.ll" 'public report')
        link=${address:+[Public report]($address)}
        echo "| $impact | $(sed -n '1s/^; //p' "reports/faults/$name.ll") | [$name](issues/$name.md) | ${link:-No public report found} |"
    done
done >"$scratch/rows"
sed -i -E -e '/^[|] (high|medium|low) [|]/d' reports/README.md
sed -i -e "/^| Impact | Fault |/{n;r $scratch/rows" -e '}' reports/README.md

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
