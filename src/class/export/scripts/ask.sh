feedback=$(mktemp -d)
said=$(ask 2>"$feedback/errors")
status=$?
errors=$(<"$feedback/errors")
rm -r "$feedback"
echo "$errors" >&2
# A failed assertion counts as the status 1. Any other exception is no ruling at all.
if ((status != 0)) && [[ $errors == *Assert* ]]; then
  status=1
elif ((status == 1)) && grep -qE '^(Traceback |Exception in thread |Node\.js v)' <<<"$errors"; then
  exit "$failed"
fi
