#!/bin/bash
# BOCA unpacks each script alone, names it after the language, and runs it as root.
umask 022
readonly language=${0##*/} jail=/bocajail
readonly judge_failed=4

user=bocajail
id "$user" &>/dev/null || user=nobody
safeexec=$(command -v safeexec) || exit "$judge_failed"
safeexec=("$safeexec" "-U$(id -u "$user")" "-G$(id -g "$user")" -C.)

# jailed OPTION... -- COMMAND...
# Runs COMMAND under safeexec, inside BOCA's jail if this folder is in it. The status is safeexec's:
# 2 for a signal, 3 for time, 7 for memory, or 10 more than the command's own.
jailed() {
  if [[ $PWD != "$jail"/* ]]; then
    echo "There is no $jail: the team's code can read this machine's files." >&2
    "${safeexec[@]}" "$@"
    return
  fi
  chroot "$jail" test -x "${safeexec[0]}" || return "$judge_failed"
  local mounted=false status
  [[ ! -e $jail/proc/self ]] && mount -t proc proc "$jail/proc" && mounted=true
  chroot "$jail" env --chdir="${PWD#"$jail"}" "${safeexec[@]}" "$@"
  status=$?
  "$mounted" && umount "$jail/proc"
  return "$status"
}

# As much memory as safeexec can count, in KB, for tools that reserve far more than they use.
readonly roomy=(-d2000000 -m2000000 -F512 -u512)
