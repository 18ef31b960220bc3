#!/bin/bash
# One night of fuzzing, compared with the last good one. docs/nightly.md describes it.
set -euo pipefail
shopt -s nullglob

usage="usage: ${0##*/} [OPTION...] [STAGE] [-- FLAGS OF ldsmith fuzz]

  --state DIR              what lasts from night to night [nightly]
  --night NUMBER           tonight's name and seed, above the earlier nights'. Repeat it to resume [the time]
  --shards N               [1]
  --time TIME              for each shard [1h]
  --target-time SECONDS    for each cargo-fuzz target; 0 skips them [60 in a checkout, else 0]
  --llc PATH               [the linked LLVM]
  --accepted FILE          findings that are known from the first night on
  --tolerated-drop POINTS  by how much the proved share may fall [0]
  --jobs N                 also the cores that a Slurm job asks for [one for each core]
  --trial                  compare as usual, and never become a baseline
  --expect-baseline        fall short if there is no earlier night to compare with
  --sbatch FLAG            a further flag for each Slurm job, such as --mem=8G. May be repeated

Stages: all (the default), targets, shard I, merge; slurm submits the last three as jobs.
LDSMITH names the program, and CARGO_FUZZ_FLAGS holds further flags for cargo fuzz."

say() { echo "nightly: $*" >&2; }
refuse() { say "$*"; exit 2; }

self=$(realpath "$0")
root=${self%/*/*}
targets_folder=$root/fuzz
state=nightly night=$(date -u +%Y%m%d%H%M%S) shards=1 time=1h llc= is_trial= expects_baseline=
# The script is in a checkout, or under share/ldsmith.
if [ -d "$targets_folder" ]; then
    PATH=$root/target/release:$PATH target_time=60
else
    PATH=${root%/*/*}/bin:$PATH target_time=0
fi
ldsmith=${LDSMITH:-ldsmith}
options=() known=() jobs=() stage=() resources=()
while [ $# -gt 0 ]; do
    case $1 in
    --) shift; break ;;
    -h | --help) echo "$usage"; exit ;;
    --trial) is_trial=1; options+=("$1"); shift; continue ;;
    --expect-baseline) expects_baseline=1; options+=("$1"); shift; continue ;;
    --*=*) set -- "${1%%=*}" "${1#*=}" "${@:2}"; continue ;;
    -*) [ $# -gt 1 ] || refuse "$1 needs a value" ;;
    *) stage+=("$1"); shift; continue ;;
    esac
    case $1 in
    --state) state=$2 ;;
    --night) night=$2 ;;
    --shards) shards=$2 ;;
    --time) time=$2 ;;
    --target-time) target_time=$2 ;;
    --llc) llc=$2 ;;
    --accepted | --tolerated-drop) known+=("$1" "$2") ;;
    --jobs) jobs=("$1" "$2") ;;
    --sbatch) resources+=("$2") ;;
    *) refuse "unknown option $1; see --help" ;;
    esac
    options+=("$1" "$2")
    shift 2
done
fuzz_flags=("$@")
for number in "$night" "$shards" "$target_time"; do
    [[ $number =~ ^(0|[1-9][0-9]{0,17})$ ]] || refuse "'$number' is not a number"
done
[ "$shards" -gt 0 ] || refuse "--shards must be above 0"
command -v "$ldsmith" >/dev/null || refuse "cannot find $ldsmith; install it, or set LDSMITH"
# The cargo-fuzz targets run in another folder.
[[ $llc != */* ]] || llc=$(realpath -s "$llc")
compiler=(${llc:+--llc "$llc"})
tonight=$state/nights/$night

# A merge on another machine is not told of the compiler.
if [ -z "$llc" ] && [ "${stage[*]}" = merge ] && [ -f "$tonight/llc" ]; then llc=$(<"$tonight/llc"); fi

# The nights that were fit to compare with, the oldest first. With `own`, only those of tonight's
# --llc, and those from before that was recorded.
baselines() {
    for folder in "$state"/baselines/*/; do
        if [ $# = 0 ] || [ ! -f "$folder/llc" ] || [ "$(<"$folder/llc")" = "$llc" ]; then basename "$folder"; fi
    done | sort -n
}

latest() { baselines "$@" | awk -v night="$night" '$1 < night' | tail -n 1; }
last_night=$(latest own)
last_night=${last_night:-$(latest)}
# On the first night nothing is known but what is accepted, which may be nothing.
if [ -n "$last_night" ]; then known+=(--baseline "$state/baselines/$last_night"); fi
[[ " ${known[*]} " == *" --accepted "* ]] || known+=(--accepted /dev/null)

# Runs a campaign. What it finds is judged by the merge.
fuzz() {
    local status=0
    mkdir -p "$tonight" && printf %s "$llc" >"$tonight/llc"
    "$ldsmith" fuzz --seed "$night" "${compiler[@]}" "${jobs[@]}" "$@" | tail -n 3 || status=$?
    case $status in 0 | 1 | 3) ;; *) return "$status" ;; esac
}

finish() { mkdir -p "$tonight/finished" && touch "$tonight/finished/$1"; }

# A target stops at each finding, so it is started again until its time is up.
run_target() {
    local end=$((SECONDS + target_time)) corpus before after
    corpus=$(realpath -m "$state/corpus/$1")
    mkdir -p "$corpus"
    while [ "$SECONDS" -lt "$end" ]; do
        before=("$tonight"/fuzz/artifacts/findings/*.ll)
        # shellcheck disable=SC2086 # one word for each flag
        (cd "$tonight" && LDSMITH_FLAGS="${LDSMITH_FLAGS:-} ${llc:+$(printf %q "--llc=$llc")}" \
            cargo fuzz run --fuzz-dir "$targets_folder" -s none ${CARGO_FUZZ_FLAGS:-} "$1" "$corpus" -- \
            -max_total_time=$((end - SECONDS > 0 ? end - SECONDS : 1)) -artifact_prefix="$1-" >>"$1.log" 2>&1) && return
        after=("$tonight"/fuzz/artifacts/findings/*.ll)
        [ ${#after[@]} -gt ${#before[@]} ] || { say "the target $1 failed; see $tonight/$1.log"; return 2; }
    done
}

# The cargo-fuzz targets, then a campaign of their findings and the seed corpus.
targets() {
    local status=0 found=() names
    mkdir -p "$tonight/found"
    if [ "$target_time" -gt 0 ]; then
        # shellcheck disable=SC2086 # one word for each flag
        cargo fuzz build --fuzz-dir "$targets_folder" -s none ${CARGO_FUZZ_FLAGS:-} || return 2
        names=$(cargo fuzz list --fuzz-dir "$targets_folder") || return 2
        for target in $names; do
            say "cargo-fuzz target $target"
            run_target "$target" || status=$?
        done
    fi
    for file in "$tonight"/fuzz/artifacts/findings/*.ll; do
        sed 's/^; ldsmith check [^ ]* /; RUN: llc /' "$file" >"$tonight/found/${file##*/}" || return 2
        found=(--corpus "$tonight/found")
    done
    fuzz --out "$tonight/targets" --cases 0 --no-optimize --seed-corpus "${found[@]}" || return
    [ "$status" = 0 ] && finish targets
}

shard() {
    fuzz --out "$tonight/shard-$1" --shard "$1/$shards" --time "$time" "${known[@]}" "${fuzz_flags[@]}" &&
        finish "shard-$1"
}

warn() {
    say "$1"
    printf '\n> **%s.**\n' "$1" >>"$tonight/all/report/summary.md"
}

merge() {
    local status=0 parts=() unfinished=() part old
    for part in targets $(seq -f 'shard-%.0f' 0 $((shards - 1))); do
        # A part that was killed as it began has a database that is still empty.
        [ ! -s "$tonight/$part/campaign.sqlite" ] || parts+=("$tonight/$part")
        [ -e "$tonight/finished/$part" ] || unfinished+=("$part")
    done
    [ ${#parts[@]} -gt 0 ] || refuse "no part of night $night is in $tonight"
    "$ldsmith" merge "${parts[@]}" --out "$tonight/all" "${known[@]}" "${jobs[@]}" || status=$?
    case $status in 0 | 1 | 3) ;; *) return "$status" ;; esac
    ln -sfn "nights/$night/all" "$state/latest"
    if [ -z "$last_night" ]; then
        warn "There is no earlier night in $state, so this is a first night: only what is accepted is known"
        [ -z "$expects_baseline" ] || status=$((status == 0 ? 3 : status))
    fi
    if [ ${#unfinished[@]} -gt 0 ]; then
        warn "Did not finish: ${unfinished[*]}"
        return $((status == 0 ? 3 : status))
    fi
    if [ -n "$is_trial" ]; then
        say "night $night is a trial, so it is not the next one's baseline"
    elif grep -q '"fit_for_baseline":true' "$tonight/all/report/report.json"; then
        rm -rf "$state/draft" "$state/baselines/$night"
        mkdir -p "$state/draft" "$state/baselines"
        cp "$tonight/all/campaign.sqlite" "$state/draft"
        printf %s "$llc" >"$state/draft/llc"
        mv "$state/draft" "$state/baselines/$night"
        for old in $(baselines own | head -n -2) $(baselines | head -n -16); do rm -rf "$state/baselines/$old"; done
    else
        say "night $night falls short, so it is not the next one's baseline"
    fi
    return "$status"
}

# A time as ldsmith takes it, such as 90, 45m or "1h 30m", in minutes and rounded up.
minutes() {
    local rest=$1 seconds=0 unit
    while [[ $rest =~ ^\ *([0-9]+)(\.[0-9]+)?\ *([a-z]*)(.*) ]]; do
        case ${BASH_REMATCH[3]} in
        d | day*) unit=86400 ;; h | hr* | hour*) unit=3600 ;; m | min*) unit=60 ;; '' | s | sec*) unit=1 ;; ms) unit=0 ;;
        *) break ;;
        esac
        seconds=$((seconds + unit * (10#${BASH_REMATCH[1]} + (${#BASH_REMATCH[2]} > 0)))) rest=${BASH_REMATCH[4]}
    done
    [ -z "$rest" ] || refuse "cannot read '$1' as a time for Slurm; give it in d, h, m and s"
    echo $(((seconds + 59) / 60))
}

# Prints the id of the merge job, whose exit status is the night's.
slurm() {
    # For building, for the replays and for the report.
    local spare=60 job array fuzzing names=("$targets_folder"/fuzz_targets/*.rs)
    fuzzing=$(minutes "$time")
    mkdir -p "$tonight"
    submit() {
        local own=(${jobs[1]:+"--cpus-per-task=${jobs[1]}"})
        # A flag would win over a limit that the user has set in either of these ways.
        [ -n "${SBATCH_TIMELIMIT:-}" ] || grep -Eq '^#SBATCH +(-t|--time[ =])' "${self%.sh}.sbatch" ||
            own+=("--time=$(($2 + spare))")
        sbatch --parsable --job-name "ldsmith-$1" --output "$tonight/$1-%j.log" "${own[@]}" "${resources[@]}" "${@:3}" \
            "${self%.sh}.sbatch" "$self" "${options[@]}" --night "$night" "$1" -- "${fuzz_flags[@]}" | cut -d ';' -f 1
    }
    job=$(submit targets $((${#names[@]} * target_time / 60)))
    array=$(submit shard "$fuzzing" --array "0-$((shards - 1))")
    submit merge 0 --dependency "afterany:$job:$array"
}

case ${stage[*]:-all} in
all)
    targets || true
    for ((index = 0; index < shards; index++)); do shard "$index" || true; done
    merge
    ;;
targets | merge | slurm) "${stage[0]}" ;;
shard) shard "${SLURM_ARRAY_TASK_ID:?the stage shard needs a number}" ;;
"shard "*) shard "${stage[1]}" ;;
*) refuse "unknown stage '${stage[*]}'; see --help" ;;
esac
