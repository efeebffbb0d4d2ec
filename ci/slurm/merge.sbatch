#!/bin/bash
#SBATCH --job-name=warpcheck-merge
#SBATCH --nodes=1
#SBATCH --time=0:10:00
# The job that follows the array of ci/slurm/submit. Arguments: WARPCHECK OUT
set -euo pipefail
shopt -s nullglob
exec "$1" merge --out "$2" "$2"/shards/*/results.json
