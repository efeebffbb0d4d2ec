#!/bin/bash
# Reproduces the fault that report.md describes, with nvcc and cuda-gdb from PATH, or from NVCC and CUDA_GDB.
# Exits with 1 while the fault is there, with 0 once the right answer shows, and with 2 where it cannot tell.
# The check: breakpoints/look_at_diverged debug breakpoint:added:look-at 31

sm=${SM:-90}
limit=${TIMEOUT:-10}
expected='3 stops at look_at_diverged.cu:9, and none elsewhere'
# How the fault showed when this was written.
outcome=wrong
shown=1

reproduce() {
  set_up source
  build -g -G -arch=sm_"$sm" -c "$source"/look_at_diverged.cu -o 0.o
  build -g -G -arch=sm_"$sm" 0.o -o program
  need_gpu
  start_gdb "$program"
  save_core
  gdb 'break look_at_diverged.cu:9'
  look_at=31,0,0
  count_stops 3 device '[/ ]look_at_diverged\.cu:9[[:space:]]' ''
  right "$expected, as expected"
}

# shellcheck shell=bash disable=SC2154,SC2016
# The rest is the same for every fault. It types plain commands at cuda-gdb, and reads the replies.

export LC_ALL=C # the replies are spelled by the locale
nvcc=${NVCC:-nvcc}
cuda_gdb=${CUDA_GDB:-cuda-gdb}
program=./program
reply=
answer=

verdict() {
  printf '\n%s\n' "${2//[[:cntrl:]]/ }"
  exit "$1"
}
right() { verdict 0 "RIGHT: $1"; }
wrong() { verdict 1 "FAULT: $1${astray:-}"; }
cannot_tell() { verdict 2 "CANNOT TELL: $1"; }

# mishap OUTCOME TEXT. It is the fault only if that is how the fault showed at first.
mishap() {
  if [[ $1 == "$outcome" ]]; then wrong "$2"; fi
  cannot_tell "$2"
}

# Works on a copy of the source, in a folder of the name given.
set_up() {
  local here toolkit
  here=$(cd "$(dirname "$0")" && pwd) || cannot_tell "the script's folder is unreadable"
  nvcc=$(command -v "$nvcc") || cannot_tell "no nvcc was found; put it on PATH, or set NVCC"
  if [[ $nvcc != /* ]]; then nvcc=$PWD/$nvcc; fi
  if [[ $cuda_gdb == [^/]*/* ]]; then cuda_gdb=$PWD/$cuda_gdb; fi
  toolkit=$(dirname "$(readlink -f "$nvcc")")/..
  work=$(mktemp -d) || cannot_tell "no temporary folder can be made"
  trap 'stop_gdb; rm -rf "$work"' EXIT
  source=$work/$1
  { cp -R "$here/source" "$source" && chmod -R u+w "$source" && cd "$work" && mkdir keep; } ||
    cannot_tell "the source cannot be copied"
  unset NVCC_PREPEND_FLAGS NVCC_APPEND_FLAGS
  export TMPDIR=$work CUDA_HOME=$toolkit
  export LD_LIBRARY_PATH=$work:$toolkit/lib64:$toolkit/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
  "$nvcc" --version | grep release
}

# Sessions that share a GPU hang, so a caller that runs several scripts says when this one may use it.
take_turn() {
  if [[ ${TAKE_TURNS:-} ]]; then
    echo @turn
    read -r _
    TAKE_TURNS=
  fi
}

# Without a GPU every CUDA call fails, and what is left in memory proves nothing.
need_gpu() {
  cat >gpu.cpp <<END
#include <cuda_runtime.h>
int main() {
  cudaDeviceProp gpu;
  return cudaFree(0) || cudaGetDeviceProperties(&gpu, 0) || gpu.major * 10 + gpu.minor < $sm;
}
END
  "$nvcc" ${HOST_COMPILER:+-ccbin "$HOST_COMPILER"} gpu.cpp -o gpu >/dev/null 2>&1 || cannot_tell "nvcc builds nothing here"
  take_turn
  timeout "$limit" ./gpu || cannot_tell "there is no usable GPU of sm_$sm or newer; SM names another"
}

try_build() {
  printf '$ nvcc%s\n' "$(printf ' %q' "${@//$work\//}")"
  reply=$(env ${build_environment[@]+"${build_environment[@]}"} timeout $((10 * limit)) \
    "$nvcc" ${HOST_COMPILER:+-ccbin "$HOST_COMPILER"} "$@" 2>&1)
  local status=$?
  if [[ $reply ]]; then echo "${reply//$work\//}"; fi
  if ((status == 124)); then mishap timeout "nvcc does not end"; fi
  return $status
}

build() {
  if try_build "$@"; then return; fi
  if [[ $reply == *"$shown"* ]]; then mishap build-error "the build fails"; fi
  cannot_tell "the build fails for another reason"
}

# Gives a command without showing it. The reply is in $reply.
ask() {
  local line status
  reply=
  if [[ $1 == *$'\n'* ]]; then cannot_tell "a line break cannot be sent to cuda-gdb"; fi
  printf '%s\necho \\n@@%s\\n\n' "$1" $$ >&"$to_gdb"
  while :; do
    IFS= read -r -t "$limit" line <&"$from_gdb"
    status=$?
    if ((status > 128)); then mishap timeout "cuda-gdb does not answer '$1'"; fi
    if ((status != 0)); then
      printf %s "$reply"
      if [[ $started ]]; then mishap crash "cuda-gdb dies at '$1'"; fi
      cannot_tell "cuda-gdb does not start"
    fi
    if [[ $line == *"@@$$" ]]; then return; fi
    if [[ $line ]]; then reply+=${line//$work\//}$'\n'; fi
  done
}

gdb() {
  echo "(cuda-gdb) ${1//$work\//}"
  ask "$1"
  printf %s "$reply"
}

start_gdb() {
  command -v "$cuda_gdb" >/dev/null || cannot_tell "no cuda-gdb was found; put it on PATH, or set CUDA_GDB"
  mkfifo commands replies || cannot_tell "no pipe can be made"
  "$cuda_gdb" -nx -q "$@" <commands >replies 2>&1 &
  debugger=$!
  disown
  exec {to_gdb}>commands {from_gdb}<replies
  trap : PIPE
  local setting
  started=
  for setting in prompt 'confirm off' 'width 0' 'height 0' 'print thread-events off' 'may-call-functions off' \
    'args </dev/null >program.out'; do ask "set $setting"; done
  started=yes
  timeout "$limit" "$cuda_gdb" --version | head -n 1
  echo '$ cuda-gdb' "$@"
  # A cached or guessed value is not the variable's own, and an abbreviated one cannot be compared.
  for setting in 'breakpoint pending on' 'print elements unlimited' 'print repeats unlimited' 'cuda ptx_cache off' \
    'cuda value_extrapolation off'; do gdb "set $setting"; done
}

# The debugger gets the chance to let go of the GPU.
stop_gdb() {
  [[ ${debugger:-} ]] || return 0
  local line=
  printf 'kill\necho \\n@@end\\n\n' 2>/dev/null 1>&"$to_gdb"
  while [[ $line != *@@end ]] && read -r -t 5 line <&"$from_gdb"; do :; done
  kill -KILL "$debugger" 2>/dev/null
}

has_ended() { [[ $reply == *'[Inferior 1 (process '*') exited'* ]]; }

# Runs or continues. False once the program has ended.
onward() {
  take_turn
  gdb "${resume:-run}"
  resume='continue'
  if [[ $reply == *'error while loading shared libraries'* ]]; then cannot_tell "the program cannot be loaded"; fi
  if has_ended; then return 1; fi
  if [[ $reply == *'hit Breakpoint'* || $reply == *'[Switching focus'* ]]; then return; fi
  local stop=$reply
  ask 'info program'
  if [[ $reply == *'not being run'* ]]; then cannot_tell "the program does not run under cuda-gdb"; fi
  reply=$stop
}

# Sets $focus to "block (0,0,0) thread (3,0,0)", or to nothing on the host.
find_focus() {
  ask 'cuda block thread'
  focus=
  if [[ $reply =~ (block\ \([0-9,]+\)),\ (thread\ \([0-9,]+\)) ]]; then focus="${BASH_REMATCH[1]} ${BASH_REMATCH[2]}"; fi
}

# A stop that never comes says nothing about a debugger that cannot stop on this GPU at all.
never_stopped() {
  if [[ $1 && $outcome ]]; then need_gpu; fi
  if [[ $1 && $outcome == not-reached ]]; then
    ask delete
    ask 'set cuda break_on_launch application'
    ask run
    find_focus
    [[ $focus ]] || cannot_tell "cuda-gdb does not stop in any kernel here"
  fi
  mishap not-reached "the stop never comes"
}

save_core() {
  if [[ ${CORE:-} ]]; then
    if [[ ! -f gpu.core ]]; then gdb 'gcore --no-cpu --cuda-core-file gpu.core'; fi
    cp gpu.core "$CORE"
  fi
}

# count_stops COUNT SIDE PATTERN [FOCUS]. Every stop's frame must match.
count_stops() {
  local hits=0 side
  while ((hits <= $1)) && onward; do
    if [[ $reply == *'received signal'* ]]; then wrong "the stop is reported as a signal"; fi
    find_focus
    side=${focus:+device}
    ask frame
    if [[ ${only_launches:-} && ! $reply =~ $3 ]]; then continue; fi
    [[ ${side:-host} == "$2" && $reply =~ $3 && $focus == "${4:-$focus}" ]] || wrong "it stops where it should not"
    ((++hits))
    if [[ ${look_at:-} && $focus ]]; then
      gdb "cuda thread ($look_at)"
      [[ $reply == *'[Switching focus'* ]] || cannot_tell "the focus does not go to thread ($look_at)"
      gdb "cuda $focus"
    fi
  done
  if ((hits == 0 && $1 > 0)); then never_stopped "${2#host}"; fi
  ((hits == $1)) || wrong "the count of stops is $hits, expected $1"
}

reproduce
