# bash completion for gabarito. Its words come from the program's own help, so they stay true.
_gabarito() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local program=${COMP_WORDS[0]/#\~/$HOME} command=${COMP_WORDS[1]} words

  if ((COMP_CWORD == 1)); then
    words="--help --version $("$program" --lang en --help | sed -n '/^Commands:/,/^$/s/^ *\([a-z]\+\) .*/\1/p')"
  elif [[ $current == -* ]]; then
    words=$("$program" "$command" --help 2>/dev/null | grep -o -- '^ *\(-., \)\?--[a-z-]\+' | grep -o -- '--.*')
  elif [[ $previous == --family ]]; then
    words=$("$program" gen "${COMP_WORDS[2]}" --list 2>/dev/null | cut -d ' ' -f 1)
  elif [[ $previous == --points ]]; then
    words=equal
  elif [[ $previous == --* ]]; then
    words=$("$program" "$command" --help 2>/dev/null | awk -v flag="$previous" \
      '$1 == flag && gsub(/\|/, " ", $2) { print $2 }')
  elif ((COMP_CWORD == 2)); then
    words=$("$program" show | cut -d ' ' -f 1)
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _gabarito gabarito
