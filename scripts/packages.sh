# shellcheck shell=bash
# Installs the packages of cmake/packages.txt. Sourced from the repository's root.

is_present() {
    local package=$1 kind=${2%%:*} name=${2#*:}
    if command -v apt-get >/dev/null; then
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]]
        return
    fi
    case $kind in
    command) command -v "$name" ;;
    pkg-config) pkg-config --exists "$name" ;;
    header) c++ -std=c++20 -E -x c++ - <<<"#include <$name>" ;;
    font) fc-list --quiet "$name" ;;
    esac >/dev/null 2>&1
}

# need GROUP...: makes sure that the packages of those groups are there.
need() {
    local group package probe missing=() as_root=()
    while read -r group package probe; do
        if [[ " $* " == *" $group "* ]] && ! is_present "$package" "$probe"; then
            missing+=("$package")
        fi
    done <cmake/packages.txt
    ((${#missing[@]} > 0)) || return 0

    if ! command -v apt-get >/dev/null; then
        echo "These are missing, by their Debian names. Install your system's equivalents: ${missing[*]}" >&2
        exit 1
    fi
    echo "Installing missing packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
