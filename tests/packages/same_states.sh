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

# Up to 8,000 steps, with a press before about one in four.
random_moves() {
    awk -v seed="$1" 'BEGIN {
        srand(seed)
        for (step = 0; step < 8000; ++step) printf "%s.", substr("UDLR", 1 + int(rand() * 16), 1)
    }'
}

unpack_windows
unpack_linux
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
echo "The same states over $steps steps in $rounds rounds ($scored scored, $lost lost), and ${#matches[@]} matches."
