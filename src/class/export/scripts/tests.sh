#!/bin/bash
# BOCA refuses the whole package if this fails, so it asks for no language's compiler.
language=${0##*/}
cd "$(dirname "$0")/.." || exit
answers=(output/*)

bash "compare/$language" "${answers[0]}" "${answers[0]}"
(($? == 4)) || exit 1
bash "compare/$language" <(cat "${answers[0]}"; echo more) "${answers[0]}"
(($? == 6))
