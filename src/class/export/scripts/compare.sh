# compare OUTPUT ANSWER INPUT: as in gabarito's judge, white space does not count.
export LC_ALL=C
readonly right=4 wrong=6 judge_failed=43

words() { tr '\0' '?' <"$1" | tr -s '[:space:]' '\n' | grep -a .; }

# shellcheck disable=SC2016
readonly all_match='
  function size(x) { return x < 0 ? -x : x }
  function is_number(x) { return x ~ /^[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?$/ }
  $1 "" == $2 "" || (any_case && tolower($1) == tolower($2)) { next }
  absolute + relative > 0 && is_number($1) && is_number($2) {
    slack = absolute > relative * size($2) ? absolute : relative * size($2)
    if (exact && $2 !~ /[.eE]/) slack = size($2) > 1e15 ? -1 : $1 ~ /[.eE]/ ? absolute : 0
    if (size($1 - $2) <= slack * 1.000001) next
  }
  { exit 1 }'

[[ -r $1 && -r $2 ]] || exit "$judge_failed"
if paste <(words "$1") <(words "$2") | awk -F '\t' "${leeway[@]}" "$all_match"; then
  echo "The output is the answer."
  exit "$right"
fi
echo "The output is not the answer."
exit "$wrong"
