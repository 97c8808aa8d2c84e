# shellcheck shell=bash
# shellcheck disable=SC2034  # The lists are for the scripts that source this file.

# The Debian and Ubuntu packages that each job needs. A list leaves out what the first one has.
game_packages=(
    g++ cmake ninja-build pkg-config
    libsdl2-dev libsdl2-image-dev libsdl2-mixer-dev libsdl2-ttf-dev libfmt-dev libcli11-dev libtomlplusplus-dev
    libsqlite3-dev libsqlitecpp-dev libutfcpp-dev nlohmann-json3-dev libenet-dev
    libmbedtls-dev libminiupnpc-dev libnatpmp-dev libcgif-dev zlib1g-dev
)
test_packages=(
    libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev
    xvfb openbox x11-xkb-utils libx11-dev libxext-dev libxtst-dev libxdamage-dev libgl1-mesa-dri libgl1
    x11-xserver-utils x11-utils wmctrl iproute2 nftables util-linux miniupnpd-nftables python3
)
wayland_test_packages=(weston libegl1 libegl-mesa0 libgles2)
lint_packages=(clang-format clang-tidy-22 clang-22 libc++-22-dev libc++abi-22-dev jq shellcheck mypy flake8)
archive_test_packages=(wine wine64 unzip bsdutils)
deb_test_packages=(appstream debootstrap desktop-file-utils lintian)

# What install_packages was asked for and could not vouch for.
unmet_packages=()

has_command() {
    command -v "$1" >/dev/null
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$1" 2>/dev/null) =~ (^|$'\n')installed ]]
}

# Standard input and output are left to the program that the calling script goes on to run.
apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120 "$@")
    if ((EUID != 0)); then
        command=(sudo "${command[@]}")
    fi
    "${command[@]}" </dev/null >&2
}

# Prints the mirror that this machine takes Debian's packages from.
debian_mirror() {
    # shellcheck disable=SC2016  # These are apt's variables.
    apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Created-By: Packages' 'Origin: Debian' |
        awk '$2 !~ /-/ && !found++ { print $1 }' | grep . ||
        { echo "apt knows no Debian mirror: run apt-get update, on Debian." >&2 && false; }
}

may_install() {
    ((EUID == 0)) || { has_command sudo && sudo true; }
}

# install_packages PACKAGE...
# Installs those that are missing. Where it cannot, it names them and still succeeds: they may
# have been installed by other means, and the build will tell.
install_packages() {
    if ! has_command dpkg-query || ! has_command apt-get; then
        unmet_packages+=("$@")
        return
    fi

    local package missing=()
    for package in "$@"; do
        is_installed "$package" || missing+=("$package")
    done
    if ((${#missing[@]} == 0)); then
        return
    fi

    echo "Missing packages: ${missing[*]}" >&2
    if may_install; then
        # One unreachable source fails the update, although the others may have all that is needed.
        apt_get update || true
        if apt_get install --yes --no-install-recommends "${missing[@]}"; then
            return
        fi
    fi
    unmet_packages+=("${missing[@]}")
    echo "Could not install them; going on with what is here. To install them, run as root:" >&2
    echo "  apt-get update && apt-get install ${missing[*]}" >&2
}

# Ends the script after a failure that a missing package may explain.
fail_naming_packages() {
    echo "$1" >&2
    if ((${#unmet_packages[@]} > 0)); then
        echo "It needs these packages (Debian's names): ${unmet_packages[*]}" >&2
    fi
    exit 1
}
