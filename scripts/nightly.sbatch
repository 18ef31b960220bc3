#!/bin/sh
# One stage of `nightly.sh slurm`. Further resources go here, in SBATCH_* variables or in its --sbatch.
#SBATCH --requeue
#SBATCH --open-mode=append

"$@"
status=$?
# Slurm requeues after a preemption or a node's failure, but not after a kill, as for want of memory.
if [ "$status" -gt 128 ] && [ "${SLURM_RESTART_COUNT:-0}" -lt 2 ]; then
    scontrol requeue "${SLURM_ARRAY_JOB_ID:-$SLURM_JOB_ID}${SLURM_ARRAY_TASK_ID:+_$SLURM_ARRAY_TASK_ID}"
fi
exit "$status"
