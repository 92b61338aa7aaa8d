#!/usr/bin/env bash
# Checks the exit status and the messages of `replay verify`. Usage: replay_verify.sh PROGRAM
set -eu
program=$1
golden=$(find tests/replays -name guideline.json | sort -V | tail -n 1)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# expect STATUS WORDS FILE
expect() {
    local status=0
    "$program" replay verify "$3" >"$scratch/output" 2>&1 || status=$?
    if [[ $status != "$1" ]] || ! grep -qF "$2" "$scratch/output"; then
        echo "$3: expected status $1 and \"$2\", but got $status:"
        cat "$scratch/output"
        exit 1
    fi
}

awk '{ printf "  %s\r\n", $0 }' "$golden" >"$scratch/resaved.json"
sed 's/"score":/"score":1/' "$golden" >"$scratch/altered.json"
head -c 4000 "$golden" >"$scratch/short.json"

expect 0 "Marathon on Guideline" "$golden"
expect 0 ": ok" "$scratch/resaved.json"
expect 1 "altered" "$scratch/altered.json"
expect 1 "cut short" "$scratch/short.json"
expect 1 "no such file" "$scratch/missing.json"
expect 1 "not a whole replay" data/rulesets/guideline.json
