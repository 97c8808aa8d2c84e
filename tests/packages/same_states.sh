#!/usr/bin/env bash
# The Windows and Linux programs print the same bytes for the same rules, seed and moves.
set -euo pipefail

# shellcheck source=tests/packages/archives.sh
source "$(dirname -- "$0")/archives.sh"

wanted_steps=100000
rule_sets=(
    '--preset '{classic,walled,orchard,pocket,endless,garden}
    '--preset orchard --edges wrap --food 5'
    '--board 256x256 --edges wrap --food 40'
    '--board 4x4 --edges wrap --food 3'
    '--board 2x2 --edges wrap --length 1'
    '--board 12x10 --edges wrap --food 12 --mode '{bonus,powerups,portals,bricks,poison}
    '--board 12x10 --edges wrap --food 12 --mode '{runaway,flip,fog,zen,sprint}
    '--board 12x10 --edges wrap --food 6 --mode bonus,powerups,portals,bricks,poison,runaway,flip,zen'
)
# Computer snakes play these, and so are compared too.
matches=(
    '--preset garden --bot easy,normal,hard --match '{last,race}' --mode '{bonus\,powerups\,fog,portals\,bricks\,poison}
)

blend_boards=(17x15 3x3 12x10 5x4 34x24 4x2 8x7)
blend_edges=(wrap walls)

# Sets `drawn` to a number below $1. It is not $RANDOM, whose sequence differs between versions of bash.
draw() {
    generator=$(((${generator:-1} * 1103515245 + 12345) % 2147483648))
    drawn=$((generator / 65536 % $1))
}

# Sets `rules` to the mode of that number with up to six others, on the next of the boards.
draw_blend() {
    local blend=${modes[$1 % ${#modes[@]}]} others
    draw 6
    for ((others = drawn + 1; others > 0; --others)); do
        draw ${#modes[@]}
        blend+=,${modes[drawn]}
    done
    draw 6
    rules=(--mode "$blend" --food $((drawn + 1)) --length 2)
    draw 2
    rules+=(--edges "${blend_edges[drawn]}" --board "${blend_boards[$1 % ${#blend_boards[@]}]}")
}

# Up to 8,000 steps, with a press before about one in four.
random_moves() {
    awk -v seed="$1" 'BEGIN {
        srand(seed)
        for (step = 0; step < 8000; ++step) printf "%s.", substr("UDLR", 1 + int(rand() * 16), 1)
    }'
}

unpack_windows
unpack_linux
mapfile -t modes < <(sed -nE 's/^ *MODE\((\w+)\).*/\1/p' "$root/include/snake/modes.hpp")
((${#modes[@]} > 0)) || fail "No modes were found in modes.hpp."
wanted_blends=$((2 * ${#modes[@]}))
cd "$scratch"
# Otherwise Wine boots anew for each round.
wineserver --persistent
wineboot &>/dev/null

# compare ARGUMENT...
compare() {
    "$linux_program" simulate "$@" <moves >linux.log
    wine "$windows_program" simulate "$@" <moves >windows.log
    cmp linux.log windows.log || fail "The states differ for: $*"
}

steps=0 rounds=0 lost=0 scored=0
while ((steps < wanted_steps || rounds < ${#rule_sets[@]})); do
    read -ra rules <<<"${rule_sets[rounds % ${#rule_sets[@]}]}"
    # The multiplier spreads the seeds over all 64 bits.
    printf -v seed %u $((++rounds * 0x9e3779b97f4a7c15))
    random_moves "$rounds" >moves
    compare "${rules[@]}" --seed "$seed" --moves -

    last=$(tail -n 1 linux.log)
    [[ $last =~ \"step\":([1-9][0-9]*) ]] || fail "Round $rounds took no step."
    steps=$((steps + BASH_REMATCH[1]))
    [[ $last != *'"phase":"over"'* ]] || ((++lost))
    [[ $last == *'"score":0'* ]] || ((++scored))
done
((lost > 0 && scored > 0)) || fail "The rounds never ate or never died, so they show too little."
for match in "${matches[@]}"; do
    read -ra rules <<<"$match"
    compare "${rules[@]}" --seed 1
    grep -q '"snakes"' linux.log || fail "No states were printed for: $match"
done

# Bots play the blends, since random moves would seldom open a lock or bring a crate home.
blends=0 refused=0 blend_steps=0 blends_scored=0
while ((blends < wanted_blends)); do
    draw_blend "$blends"
    rules+=(--seed "$generator" --max-steps 600)
    if ((blends % 3 == 2)); then
        rules+=(--bot 'normal,hard' --match race)
    else
        rules+=(--bot normal)
    fi
    if ! "$linux_program" simulate "${rules[@]}" --games 1 >/dev/null 2>refusal; then
        grep -qE 'cannot be played together|no room|no cell' refusal || fail "$(<refusal) for: ${rules[*]}"
        ((++refused < wanted_blends)) || fail "Too many blends were refused."
        continue
    fi
    compare "${rules[@]}"
    blend_steps=$((blend_steps + $(wc -l <linux.log) - 1))
    if grep -q '"score":[1-9]' linux.log; then ((++blends_scored)); fi
    ((++blends))
done
((blends_scored > blends / 2)) || fail "Only $blends_scored blends ate, so they show too little."

echo "The same states over $steps steps in $rounds rounds ($scored scored, $lost lost), ${#matches[@]} matches," \
    "and $blend_steps steps in $blends blends ($blends_scored scored)."
