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

# wrap_host_compiler FOLDER ARGUMENTS
wrap_host_compiler() {
  local real
  real=$(command -v "${HOST_COMPILER:-g++}") || cannot_tell "no host compiler was found"
  HOST_COMPILER=$work/host/$1/g++
  mkdir -p "host/$1"
  printf '#!/bin/bash\nexec %q %s "$@"\n' "$real" "$2" >"$HOST_COMPILER"
  chmod +x "$HOST_COMPILER"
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

# until_it_fails TRIES. The fault does not show in every session, so one right answer proves little.
until_it_fails() {
  local try said status
  take_turn
  for ((try = 1; try <= $1; try++)); do
    said=$(
      trap 'stop_gdb; rm -f commands replies' EXIT
      session
    )
    status=$?
    if ((status != 0 || try == $1)); then break; fi
  done
  printf 'Session %s of at most %s:\n%s\n' "$try" "$1" "$said"
  exit $status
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

# is_at FILE:LINE...
is_at() {
  local place
  ask frame
  for place; do
    if [[ $reply == *[/\ ]"$place"$'\n'* ]]; then return; fi
  done
  return 1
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

# Whether this thread is held at the breakpoint too, and was not counted there at the last stop.
thread_has_arrived() {
  local stopped=$focus was_held=$held stop_pc pc
  held=
  if [[ $focus == "$2" ]]; then
    is_at "$1"
    return
  fi
  ask 'output/x $pc'
  stop_pc=${reply//[^0-9a-fx]/}
  gdb "cuda $2"
  find_focus
  [[ $focus == "$2" ]] || return
  ask 'output/x $pc'
  pc=${reply//[^0-9a-fx]/}
  ask 'info breakpoints'
  if [[ $pc == "$stop_pc" || $reply == *"${pc#0x} "* ]] && is_at "$1"; then
    ask 'info cuda lanes'
    if grep -q '^\*.* active' <<<"$reply"; then
      if [[ $pc != "$stop_pc" ]]; then held=$pc; fi
      if [[ $pc != "$was_held" ]]; then return; fi
    fi
  fi
  gdb "cuda $stopped"
  return 1
}

# arrive FILE:LINE HIT FOCUS. Continues until that thread, or with no FOCUS the host, gets there for the HIT-th time.
arrive() {
  local hits=0 held='' stopped
  [[ $reply == *'Breakpoint '[0-9]* ]] || cannot_tell "the breakpoint is refused"
  while onward; do
    if [[ $reply == *'received signal'* || $reply == *'CUDA Exception'* ]]; then mishap crash "the program gets a signal"; fi
    find_focus
    stopped=$focus
    if [[ $3 && $focus ]]; then
      thread_has_arrived "$1" "$3" || continue
    elif [[ $3 || $focus ]] || ! is_at "$1"; then
      continue
    fi
    if ((++hits == $2)); then return; fi
    if [[ $focus != "$stopped" ]]; then gdb "cuda $stopped"; fi
  done
  never_stopped "$3"
}

# move COMMAND TRIES FOCUS FILE:LINE... Whether the command lands there, on that thread. Its reply is in $moved.
move() {
  local command=$1 tries=$2 thread=$3
  shift 3
  while ((tries-- > 0)); do
    gdb "$command"
    moved=$reply
    astray=', and the program runs to its end'
    if has_ended; then return 1; fi
    astray=
    find_focus
    # A step moves the whole warp, and before 13.0 the focus may end on its first lane.
    if [[ $thread && $focus && $focus != "$thread" ]]; then
      gdb "cuda $thread"
      find_focus
    fi
    if is_at ${never[@]+"${never[@]}"}; then wrong "a step lands on a line that does not run"; fi
    if [[ $thread && $focus != "$thread" ]]; then return 1; fi
    is_at "$@"
    local landed=$?
    if [[ $moved$reply == *'No such file or directory'* || $reply == *$'\tin '* ]]; then
      astray=', but in a file that does not exist'
      return 1
    fi
    if ((landed == 0)); then return; fi
  done
  return 1
}

# Leaves what cuda-gdb says of the device's fault in $answer.
await_fault() {
  if [[ $1 == core ]]; then
    take_turn
    echo '$ CUDA_ENABLE_COREDUMP_ON_EXCEPTION=1 CUDA_COREDUMP_FILE=gpu.core ./program'
    CUDA_ENABLE_COREDUMP_ON_EXCEPTION=1 CUDA_COREDUMP_FILE=gpu.core CUDA_COREDUMP_GENERATION_FLAGS=skip_abort \
      timeout "$limit" "$program" </dev/null >program.out 2>&1
    [[ -f gpu.core ]] || mishap not-reached "the program leaves no GPU core dump"
    gdb 'target cudacore gpu.core'
  else
    onward || never_stopped device
  fi
  answer=$reply
  find_focus
  [[ $focus ]] || mishap not-reached "no device thread is in focus"
}

# Leaves "FILE:LINE" in $answer. A warp runs on a little after a bad access, so the frame's line may be past it.
find_faulting_line() {
  gdb 'info line *$errorpc'
  if [[ $reply =~ ^Line\ ([0-9]+)\ of\ \"([^\"]*/)?([^\"/]*)\" && $(find "$source" -name "${BASH_REMATCH[3]}") ]]; then
    answer=${BASH_REMATCH[3]}:${BASH_REMATCH[1]}
  else
    own_frame 0
    answer=$(sed -n '/^#/s/.* at //p' <<<"$reply")
    answer=${answer##*/}
  fi
}

# own_frame N. Selects the N-th caller of the innermost frame in the program's source: an assert stops below that.
own_frame() {
  gdb bt
  [[ $(grep -m 1 -F -f <(find "$source" -type f -printf '/%f:\n %f:\n') <<<"$reply") =~ ^#([0-9]+) ]] ||
    mishap unreadable "no frame is in the program's source"
  gdb "frame $((BASH_REMATCH[1] + $1))"
}

select_frame() {
  gdb "frame $1"
  [[ $reply == "#$1 "* ]] || mishap unreadable "there is no frame $1"
}

save_core() {
  if [[ ${CORE:-} ]]; then
    if [[ ! -f gpu.core ]]; then gdb 'gcore --no-cpu --cuda-core-file gpu.core'; fi
    cp gpu.core "$CORE"
  fi
}

# Leaves the reply in $answer, without "$1 = ", a reference's address and the note on managed memory.
read_out() {
  gdb "$1"
  answer=${reply%$'\n'}
  answer=${answer#\$[0-9]* = }
  answer=${answer% // Resident on GPU}
  if [[ $answer =~ ^(\([^{]*\)\ )?@0x[0-9a-f]+:\ (.*) ]]; then answer=${BASH_REMATCH[2]}; fi
}

unless_as_before() {
  if [[ $answer && $shown == "$answer" ]]; then
    wrong "cuda-gdb shows $answer, expected $expected"
  fi
}

# expect PATTERN [inexact]. Inexact: the right answer has spellings that the pattern lacks.
expect() {
  if [[ $answer =~ ^($1)$ ]]; then return; fi
  if [[ ${2:-} && $reply == \$*' = '* && $answer != *'<'[oeu]* ]] || [[ $answer == \"* && $1 == '\{'* ]]; then
    cannot_tell "cuda-gdb shows $answer; compare that with $expected"
  fi
  wrong "cuda-gdb shows $answer, expected $expected"
}

# Without spaces, and without address spaces unless the expected type has one.
bare_type() {
  if [[ $expected == *@* ]]; then echo "${1// /}"; else sed 's/@[a-z_]*//g; s/ //g' <<<"$1"; fi
}

expect_type() {
  answer=${answer#type = }
  if [[ $(bare_type "$answer") == "$(bare_type "$expected")" ]]; then return; fi
  if [[ $reply != 'type = '* || $(bare_type "$answer") == "$(bare_type "$shown")" ]]; then
    wrong "cuda-gdb shows $answer, expected $expected"
  fi
  cannot_tell "cuda-gdb shows $answer; compare that with $expected"
}

count_threads() {
  answer=$(sed -n -E 's/^[* ]*(\([0-9,]+\) +){4}([0-9]+) .*/\2/p' <<<"$reply" | paste -s -d +)
  answer=$((answer))
}

list_lanes() {
  answer=$(sed -n -E 's/^[* ]*([0-9]+) +active .*/\1/p' <<<"$reply" | paste -s -d ' ')
}

# open_cubin FILE:LINE. Opens the machine code of that line, and leaves its address in $address.
open_cubin() {
  for cubin in "$work"/*.cubin "$work"/keep/*.cubin; do
    [[ -f $cubin ]] || continue
    ask "file ${cubin#"$work"/}"
    ask "info line $1"
    [[ $reply == Line* ]] || continue
    gdb "file ${cubin#"$work"/}"
    gdb "info line $1"
    address=
    if [[ $reply =~ starts\ at\ address\ (0x[0-9a-f]+) ]]; then
      address=${BASH_REMATCH[1]}
      return
    fi
  done
  [[ ${address+tried} ]] || cannot_tell "no machine code names the file of $1"
  mishap missing "$1 has no code"
}

# In a cubin every function starts at 0, so an address may lie in several.
find_functions() {
  ask "info symbol $address"
  functions=$(sed -n 's/.* in section \.text\.//p' <<<"$reply")
}

# expect_described FILE:LINE NAME
expect_described() {
  gdb "info scope $1"
  if [[ $reply == *"Symbol $2 is "* ]]; then return; fi
  gdb "info address $2"
  if [[ $reply == "Symbol \""* ]]; then return; fi
  find_functions
  # Those two commands see nothing of a class, a closure or a namespace around the function.
  if [[ $functions == *$'\n'* || $functions == _Z[NZ]* ]] && LC_ALL=C grep -q -a -z "$2\$" "$cubin"; then
    cannot_tell "the cubin names $2 somewhere, and only a stop on a GPU can tell whether it is in reach"
  fi
  wrong "the debug info has no $2 at $1"
}

# read_declared_type NAME. With no frame, cuda-gdb finds only parameters and globals.
read_declared_type() {
  local function
  gdb 'set language c++'
  find_functions
  for function in $functions ''; do
    read_out "whatis $function::$1"
    if [[ $reply == 'type = '* ]]; then return; fi
  done
  cannot_tell "only a stop on a GPU can show the type of $1"
}

expect_source() {
  gdb 'info source'
  [[ $reply == *'Located in '* ]] || mishap not-reached "cuda-gdb has the wrong path for the source"
}

expect_names() {
  answer=$(sed -n '/^__/d; s/^\([[:alnum:]_]*\) = .*/\1/p' <<<"$reply" | LC_ALL=C sort -u | paste -s -d ' ')
  [[ $answer == "$1" ]] || wrong "cuda-gdb lists '$answer', expected '$1'"
}

expect_output() {
  if [[ ${debugger:-} ]]; then
    gdb delete
    if onward; then mishap crash "the program does not run to its end"; fi
  fi
  cat program.out
  sed 's/^[[:space:]]*//; s/[[:space:]]*$//' program.out | grep -q -x -F -e "$1" || wrong "the program does not print $1"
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
