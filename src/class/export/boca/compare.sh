#!/bin/bash
# compare OUTPUT ANSWER INPUT: as in gabarito's judge, white space does not count.
export LC_ALL=C
readonly right=4 wrong=6 judge_failed=43

words() { tr -s '[:space:]' '\n' <"$1" | grep -a .; }

[[ -r $1 && -r $2 ]] || exit "$judge_failed"
if cmp -s <(words "$1") <(words "$2"); then
  echo "The output is the answer."
  exit "$right"
fi
echo "The output is not the answer."
exit "$wrong"
