# shellcheck shell=bash
# Bash completion for gamechip, which is itself asked what may come next.

_gamechip() {
  local words word candidate
  # Bash splits words at ":" and "=", and replaces only the last piece.
  read -r -a words <<<"${COMP_LINE:0:COMP_POINT}"
  [[ ${COMP_LINE:COMP_POINT-1:1} == ' ' ]] && words+=('')
  word=${words[-1]}

  COMPREPLY=()
  while IFS= read -r candidate; do
    if [[ $candidate == :files ]]; then
      compopt -o filenames
      mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$2" || true)
    else
      COMPREPLY+=("${candidate:${#word}-${#2}}")
    fi
  done < <(printf '%s\n' "${words[@]:1}" | "$1" complete 2>/dev/null)
  [[ ${COMPREPLY[*]} != *= ]] || compopt -o nospace
}

complete -F _gamechip gamechip
