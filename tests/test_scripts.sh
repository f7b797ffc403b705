#!/usr/bin/env bash
# ./run, ./test and the CI scripts on make-believe machines. PATH holds nothing but stand-ins and a
# few harmless tools, so nothing is really installed or built.
# shellcheck disable=SC2016  # The stand-ins expand their own variables.
set -euo pipefail
source_dir=$(cd -- "$(dirname -- "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
passed=0 failed=0

# stand_in PATH BODY
stand_in() {
    printf '#!/bin/sh\n%s\n' "$2" >"$1"
    chmod +x "$1"
}

# A Debian with no compiler, for a user who has sudo. Installing moves a file from shelf to bin.
fresh_machine() {
    local name
    machine=$(mktemp -d "$scratch/XXXXXX")
    bin=$machine/bin project="$machine/my project"
    mkdir "$bin" "$machine/shelf" "$project"
    cp -R "$source_dir"/{run,test,scripts,.ci} "$project"
    chmod -R u+w "$project"
    for name in bash cat chmod cp cut dirname env find grep head mkdir readlink rm sed sort tail; do
        ln -s "$(command -v "$name")" "$bin"
    done
    stand_in "$bin/id" 'echo "${USER_ID:-1000}"'
    stand_in "$bin/sudo" 'echo "through sudo" >&2; USER_ID=0 exec "$@"'
    stand_in "$bin/apt-get" '[ "$(id -u)" = 0 ] || exit 100
        for word; do [ ! -e "$M/shelf/$word" ] || cp "$M/shelf/$word" "$M/bin"; done
        [ ! -e "$M/bin/gcc" ] || cp "$M/bin/gcc" "$M/bin/cc"'
    for name in invoke-rc.d update-rc.d; do
        stand_in "$bin/$name" 'echo "${0##*/} $*"'
    done
    for name in gcc autoconf automake pkg-config parallel python3 openarena{,-server}; do
        stand_in "$machine/shelf/$name" :
    done
    stand_in "$bin/autoreconf" 'cp "$M/configure" "$2"'
    stand_in "$machine/configure" 'echo "CHECK_LIBS = -lcheck" >Makefile'
    stand_in "$machine/brainworks" 'printf "<%s>" "$@"; exit "${STATUS:-0}"'
    stand_in "$machine/shelf/make" 'cp "$M/brainworks" .
        case $* in *check*)
            echo ":global-test-result: $RESULT" >a.trs; echo "cases: $CASES" >a.log
            [ "$RESULT" != FAIL ] ;;
        esac'
}

# on_machine [NAME=VALUE...] SCRIPT ARGUMENT...
on_machine() {
    (cd "$project" && env -i PATH="$bin" GAMES_PATH="$bin" M="$machine" "$@")
}

# expect STATUS PATTERN COMMAND...: the pattern is for standard error, then standard output.
expect() {
    local status=0 said
    "${@:3}" >"$scratch/out" 2>"$scratch/err" || status=$?
    said=$(cat "$scratch/err" "$scratch/out")
    # shellcheck disable=SC2053  # It is meant as a pattern.
    if [[ $status == "$1" && $said == $2 ]]; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'line %s: expected %s and %s, but got %s and:\n%s\n' \
            "${BASH_LINENO[0]}" "$1" "$2" $status "$said"
    fi
}

fresh_machine
expect 0 'Missing packages: gcc *libyaml-dev*through sudo*Building*<match>' on_machine ./run
expect 2 '<show><a b>' on_machine STATUS=2 ./run show 'a b'
expect 0 '<play><--help>' on_machine ./run play --help
expect 0 'Missing packages: openarena*<play><--pack><mine>' on_machine ./run play --pack mine
expect 0 '<play>' on_machine ./run play
expect 0 'Missing packages: parallel python3*3 passed, 0 failed, 2 skipped' \
    on_machine RESULT=SKIP CASES='3 passed, 0 failed, 2 skipped' ./test
expect 1 '0 passed, 1 failed, 0 skipped' on_machine RESULT=FAIL ./test
expect 0 'Missing packages: openarena-server*server stop*server disable*3 passed*' \
    on_machine RESULT=PASS CASES='3 passed, 0 failed, 0 skipped' ./test --with-openarena
expect 1 'With --with-openarena, no test may be skipped*' \
    on_machine RESULT=SKIP ./test --with-openarena
expect 2 '*unknown argument --quick*' on_machine ./test --quick
expect 1 'There is no step lint*' on_machine .ci/run lint
stand_in "$bin/make" 'echo "a.c:1: error"; exit 2'
expect 1 'a.c:1: error*The build failed*' on_machine ./run

fresh_machine
rm "$bin/sudo"
expect 1 '*no sudo here. As root, run: apt-get install * gcc *' on_machine ./run
expect 0 'Missing packages*<match>' on_machine USER_ID=0 ./run

fresh_machine
stand_in "$bin/apt-get" 'exit 100'
expect 1 '*could not be installed*' on_machine ./run
rm "$bin/apt-get"
expect 1 "Missing packages: gcc * check*your system's equivalents*" on_machine ./test
expect 1 "Missing packages: * clang-tidy *your system's equivalents*" on_machine .ci/run

# including FOLDER PATH: checks a tree whose one file is in that folder and includes that path.
including() {
    local tree
    tree=$(mktemp -d "$scratch/XXXXXX")
    mkdir "$tree/$1"
    echo "#include $2" >"$tree/$1/a.c"
    "$source_dir/.ci/check-includes" "$tree"
}

expect 0 '' including brain '"nav/nav.h"'
expect 0 '' including base '<sys/stat.h>'
expect 1 'src/brain/a.c:1: brain may not include from match' including brain '"match/match.h"'
expect 1 '*base may not include from tables' including base '<tables/load.h>'
expect 1 '*cli may not include from plugin' including cli '"plugin/a.h"'
expect 1 '*as a path from src*' including base '"base/../cli/cli.h"'
expect 1 '*not in the list of folders*' including extra '<stdio.h>'

echo "cases: $passed passed, $failed failed, 0 skipped"
[ $failed = 0 ]
