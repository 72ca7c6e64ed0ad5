# compile SOURCE BASENAME SECONDS MEGABYTES: leaves the program in the file BASENAME.
readonly source=$1 basename=$2 compile_error=1

case $language in
  c) name=main.c build='gcc -std=gnu17 -O2 -static -pipe main.c -lm -o program' ;;
  cpp | cc) name=main.cpp build='g++ -std=gnu++20 -O2 -static -pipe main.cpp -o program' ;;
  py3) name=program build='python3 -m py_compile program' ;;
  kt) name=main.kt build='kotlinc main.kt -include-runtime -d main.jar && mv main.jar program' ;;
  java)
    # It starts from the class that is named as the file, or else from Main.
    name=${source##*/}
    # shellcheck disable=SC2016
    build='javac -J-Xmx512m -J-XX:+UseSerialGC -encoding UTF-8 -d classes "./$1" || exit
      [ -e "classes/${1%.*}.class" ] || set Main
      jar -J-Xmx128m cfe program "${1%.*}" -C classes .'
    ;;
esac

folder=$(mktemp -d build.XXXXXX) && cp -- "$source" "$folder/$name" && chown -R "$user" "$folder" ||
  exit "$judge_failed"
(cd "$folder" && jailed "${roomy[@]}" -t60 -T120 -- /bin/sh -c "$build" sh "$name")
case $? in
  0) install -- "$folder/program" "$basename" && status=0 || status=$judge_failed ;;
  11 | 12) status=$compile_error ;;
  *) status=$judge_failed ;;
esac
rm -rf "$folder"
exit "$status"
