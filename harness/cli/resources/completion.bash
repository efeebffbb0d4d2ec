# shellcheck shell=bash
# Bash completion for warpcheck. The binary says what may follow; where it says nothing, bash offers files.
_warpcheck() {
  local word words=() program=${1/#\~\//$HOME/}
  # Bash makes three words of --flags=rdc.
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $word == = ]] || words+=("$word")
  done
  word=${COMP_WORDS[COMP_CWORD]}
  if [[ $word == = ]]; then word=; fi
  mapfile -t COMPREPLY < <("$program" completion -- "${words[@]}" "$word" 2>/dev/null)
}
complete -o default -F _warpcheck warpcheck
