#!/usr/bin/env bash
# A study split under GNU parallel merges into the unsplit result, and shards that do not belong
# together are refused. Runs in the build folder.
set -euo pipefail
parallel --version 2>/dev/null | grep 'GNU parallel' >/dev/null ||
    { echo 'skipped: this test needs GNU parallel' && exit 77; }
program=$PWD/brainworks
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT
cd "$scratch"
export XDG_CACHE_HOME=$scratch XDG_DATA_HOME=$scratch PARALLEL_HOME=$scratch
unset BRAINWORKS_DATA

mkdir -p 'my pack/weapons'
echo 'damage: 20' >'my pack/weapons/machinegun.yaml'
for width in 384 512; do
    cat >"room$width.yaml" <<END
boxes: [{ room: [[0, 0, 0], [$width, 256, 192]] }]
entities:
- { classname: info_player_deathmatch, origin: [48, 48, 24] }
- { classname: info_player_deathmatch, origin: [336, 208, 24] }
- { classname: weapon_rocketlauncher, origin: [192, 128, 24] }
END
done
study=(compare --pack 'my pack' --map room384.yaml --map room512.yaml --bots 'pro,casual'
    --minutes 0.15 --matches 8)

parallel --quote "$program" "${study[@]}" --shard {}/3 ::: 1 2 3 >all
awk -F '[:,]' '/^[{]"shard"/ { file = "part" $2 } { print >file }' all
for format in --json --csv ''; do
    "$program" "${study[@]}" ${format:+"$format"} >whole
    "$program" merge part3 part1 part2 ${format:+"$format"} | cmp whole -
done
grep 'Played: 8 matches a side' whole
"$program" merge - <all | cmp whole -
{ printf '\xEF\xBB\xBF' && sed 's/$/\r/' all; } >mailed
"$program" merge mailed | cmp whole -
"$program" merge all --report merged.html >/dev/null
"$program" "${study[@]}" --report whole.html >/dev/null
cmp whole.html merged.html

# refused MESSAGE FILE...
refused() {
    local status=0
    "$program" merge "${@:2}" >out 2>err || status=$?
    cat err
    [ $status = 1 ] && [ ! -s out ] && grep -q -- "$1" err
}

refused 'shard 2/3 is missing' part1 part3
refused 'shard 2/3 is given twice' all part2
refused 'is not a shard' whole
refused 'cannot read' nowhere
: >empty
refused 'is empty' part1 part2 empty
sed '$d' part3 >short
refused 'unfinished or damaged' part1 part2 short
sed '2s/"counts":\[/&1/' part3 >altered
refused 'unfinished or damaged' part1 part2 altered
"$program" "${study[@]}" --seed 2 --shard 3/3 >reseeded
refused 'different studies' part1 part2 reseeded
"$program" "${study[@]}" --shard 3/8 >recut
refused 'is one of 8' part1 part2 recut
echo 'damage: 21' >'my pack/weapons/machinegun.yaml'
"$program" "${study[@]}" --shard 3/3 >edited
refused 'different tables or maps' part1 part2 edited
refused 'other tables or maps' all
