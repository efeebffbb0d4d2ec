#!/bin/bash
#SBATCH --job-name=warpcheck
#SBATCH --nodes=1
#SBATCH --cpus-per-task=4
#SBATCH --time=2:00:00
# One task of the array that ci/slurm/submit starts. Arguments: WARPCHECK OUT SHARDS [OPTIONS OF run]
set -euo pipefail
exec "$1" run --shard "$SLURM_ARRAY_TASK_ID/$3" --out "$2/shards/$SLURM_ARRAY_TASK_ID" "${@:4}"
