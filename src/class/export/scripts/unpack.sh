# compare OUTPUT ANSWER INPUT: asks the problem's checker, which is built at the first call.
readonly right=4 wrong=6 failed=43 output=$1 answer=$2 input=$3
home=${TMPDIR:-/tmp}/checker-$UID-$(sha256sum <"$0" | cut -c -16)
if [[ ! -d $home ]]; then
  draft=$(mktemp -d) || exit "$failed"
  (cd "$draft" && unpack) && mv -T "$draft" "$home"
  rm -rf "$draft"
fi
[[ -O $home && ! -L $home ]] || exit "$failed"
