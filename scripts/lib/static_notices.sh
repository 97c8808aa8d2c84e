# shellcheck shell=bash
# shellcheck disable=SC2154  # The caller sets platform, and static_recipes.sh the list.

# notice TITLE FILE
notice() {
    printf '\n\n======== %s ========\n\n' "$1"
    cat -- "$2"
}

# Prints the licence of everything that is linked into the program for $platform.
third_party_notices() {
    cat <<'END'
Third-party notices

Snake contains the libraries below, built from the source packages named. Each notice covers its
whole package, including build tools and tests that are no part of this program.

Portions of this software are copyright (c) The FreeType Project (www.freetype.org).
All rights reserved. FreeType is used under the FreeType License (FTL).

The GCC runtime libraries are used under the GCC Runtime Library Exception, version 3.1.
The licence of each font is in its own file beside this one.
END
    local library notices licence files=()
    for library in "${static_libraries[@]}"; do
        notices=$(static_prefix)/notices/$library
        notice "$library $(<"$notices/version")" "$notices/copyright"
        files+=("$notices/copyright")
    done
    if [[ $platform == windows ]]; then
        notice "MinGW-w64 runtime and winpthreads" /usr/share/doc/mingw-w64-common/copyright
        files+=(/usr/share/doc/mingw-w64-common/copyright)
    fi
    # Debian's notices point to a folder that the player's machine may not have.
    while read -r licence; do
        if [[ -f $licence ]]; then
            notice "$licence" "$licence"
        fi
    done < <(grep -hoE '/usr/share/common-licenses/[A-Za-z0-9.-]*[A-Za-z0-9]' "${files[@]}" | sort -u)
}
