#!/bin/bash
# Runs a night on a one-node Slurm of its own, which listens on loopback only, and kills one task.
# Needs root, and Debian's slurmctld, slurmd, slurm-client and munge.
set -euo pipefail

nightly=$(realpath "$(dirname "$0")/../scripts/nightly.sh")
work=$(mktemp -d)
chmod 755 "$work"
cd "$work"
export SLURM_CONF=$work/slurm.conf
daemons=()
trap 'scancel --me || true; kill "${daemons[@]}"; wait; rm -rf "$work"' EXIT

fail() { tail -n 20 ./*.log night/nights/1/*.log; echo "slurm test: $*" >&2; exit 1; }
await() {
    for _ in $(seq 600); do "$@" >/dev/null 2>&1 && return; sleep 0.5; done
    fail "waited in vain for: $*"
}

cat >slurm.conf <<CONF
ClusterName=ldsmith
SlurmctldHost=$(hostname -s)(127.0.0.1)
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$work/munge.socket,cred_expire=5
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SlurmdParameters=config_overrides
SchedulerParameters=sched_interval=2
StateSaveLocation=$work/state
SlurmdSpoolDir=$work/spool
SlurmctldPidFile=$work/slurmctld.pid
SlurmdPidFile=$work/slurmd.pid
NodeName=$(hostname -s) NodeAddr=127.0.0.1 CPUs=1
PartitionName=all Nodes=ALL Default=YES State=UP
CONF
mkdir state spool
mungekey --create --keyfile munge.key
munged --foreground --force --key-file munge.key --socket "$work/munge.socket" \
    --pid-file munge.pid --seed-file munge.seed >munge.log 2>&1 &
daemons+=($!)
await test -S munge.socket
slurmctld -D >slurmctld.log 2>&1 &
daemons+=($!)
slurmd -D >slurmd.log 2>&1 &
daemons+=($!)
await sh -c 'sinfo -h -o %t | grep -q idle'

campaign=(--cases 300 --family lds --mcpu gfx900 -O2 -global-isel=0 --no-optimize --timeout 60s)
merge=$("$nightly" --state night --night 1 --shards 2 --target-time 0 --jobs 1 slurm -- "${campaign[@]}")
task=$((merge - 1))_1

await test -s night/nights/1/shard-1/campaign.sqlite
job=$(squeue -h -j "$task" -o %A)
for pid in $(scontrol listpids "$job" | awk 'NR > 1 { print $1 }'); do
    if grep -qa 'shard-1' "/proc/$pid/cmdline" 2>/dev/null; then kill -KILL "$pid"; fi
done
await sh -c "scontrol show job $merge | grep -E 'JobState=(COMPLETED|FAILED)'"

scontrol show job "$task" | grep -q 'Restarts=1' || fail "the killed task was not requeued"
scontrol show job "$merge" | grep -q 'ExitCode=[01]:0' || fail "the night fell short"
count() { grep -o '^{"cases":[0-9]*'; }
merged=$("${LDSMITH:-ldsmith}" merge night/nights/1/shard-? --out merged --json | count)
[ "$merged" = '{"cases":300' ] || fail "the shards hold $merged, not 300"
[ -d night/baselines/1 ] || fail "the night did not become the baseline"
scontrol show job | grep -Eo 'JobName=\S+|Restarts=\S+|ExitCode=\S+' | paste - - -
cat night/latest/report/summary.md
