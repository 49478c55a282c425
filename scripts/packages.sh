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

# missing_packages GROUP...: prints those of these groups that are not there, one a line.
missing_packages() {
    local group package probe
    while read -r group package probe; do
        if [[ " $* " == *" $group "* ]] && ! is_present "$package" "$probe"; then
            echo "$package"
        fi
    done <cmake/packages.txt
}

# need GROUP...: installs what is missing of those groups, or fails and says why.
need() {
    local missing as_root=()
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]} > 0)) || return 0

    if ! command -v apt-get >/dev/null; then
        echo "These are missing, by their Debian names. Install your system's equivalents: ${missing[*]}" >&2
        return 1
    fi
    echo "Installing missing packages: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    # Tasks that run side by side take turns, since apt fails where another is at work.
    local apt=(flock cmake/packages.txt "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get)
    if ! "${apt[@]}" update -qq || ! "${apt[@]}" install -y -qq --no-install-recommends "${missing[@]}" >&2; then
        echo "These could not be installed: ${missing[*]}" >&2
        return 1
    fi
}
