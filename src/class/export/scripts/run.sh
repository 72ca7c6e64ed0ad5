# run BASENAME INPUT SECONDS REPETITIONS MEGABYTES KILOBYTES: prints the program's output.
readonly program=./$1 seconds=$3 megabytes=$5 run_time_error=9 no_interpreter=137

install -m 644 -- "$2" stdin0 || exit "$judge_failed"
limits=(-istdin0 "-t$seconds" "-T$((3 * ${seconds%.*} + 10))" "-r$4" "-f$6")
memory=("-d$((megabytes * 1024))" "-m$((megabytes * 1024))")

case $language in
  # A static program needs no other file, so it sees only this folder.
  c | cpp | cc) "${safeexec[@]}" "${limits[@]}" "${memory[@]}" -n1 "-R$PWD" -- "$program" ;;
  py3) jailed "${limits[@]}" "${memory[@]}" -- /usr/bin/env python3 "$program" ;;
  java | kt)
    jailed "${limits[@]}" "${roomy[@]}" -- /usr/bin/env java "-Xmx${megabytes}m" -Xss64m \
      -XX:+UseSerialGC -XX:-UsePerfData -jar "$program"
    ;;
esac
status=$?
((status == no_interpreter)) && exit "$judge_failed"
((status > 10)) && exit "$run_time_error"
exit "$status"
