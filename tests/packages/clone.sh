#!/usr/bin/env bash
# Usage: tests/packages/clone.sh
# Clones the last commit into a folder with an awkward name, and plays it by the README alone.
set -euo pipefail

# shellcheck source=scripts/lib/build.sh
source "$(dirname -- "$(readlink -f -- "$0")")/../../scripts/lib/build.sh"
# shellcheck source=tests/packages/lib/real_keys.sh
source "$root/tests/packages/lib/real_keys.sh"

install_packages git "${game_packages[@]}" "${test_packages[@]}"
scratch=$(mktemp -d)
trap 'rm -rf -- "$scratch"' EXIT

origin=$root
if [[ ! -e $root/.git ]]; then
    # An unpacked source archive has no history, so its files are committed elsewhere.
    origin=$scratch/origin
    git init --quiet "$origin"
    git -C "$origin" --work-tree="$root" add --all
    git -C "$origin" -c user.name=test -c user.email=test@snake.example commit --quiet -m Snapshot
fi

clone="$scratch/Игры 游戏 é/my snake"
git clone --quiet "file://$origin" "$clone"

readme_command=$(awk '/^```sh/ { getline; print $1; exit }' "$clone/README.md")
# The first run builds, which takes longer than the window tests wait for a window.
(cd "$clone" && "$readme_command" --version)
play_with_real_keys "$clone/$readme_command"

changes=$(git -C "$clone" status --porcelain)
if [[ -n $changes ]]; then
    printf 'clone: building and playing changed the checkout:\n%s\n' "$changes" >&2
    exit 1
fi
echo "clone: it builds and plays with $readme_command."
