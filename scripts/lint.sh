#!/usr/bin/env bash
# Checks the format of the C++ files, then runs clang-tidy and shellcheck. Called by ./run lint [FOLDER...].
set -euo pipefail

tidy=(clang-tidy --quiet --config-file=.clang-tidy --extra-arg=-Wno-unknown-warning-option)

files() {
    git ls-files --cached --others --exclude-standard -- "$@"
}

files "$@" | grep -E '\.(cpp|hpp)$' | xargs clang-format --dry-run --Werror

# Each folder is one unit, so the standard headers are parsed once a folder and not once a file.
folders=$(printf '%s|' "${@%/}")
folders=${folders%|}
sed -n 's/^ *"file": "\(.*\.c[px][px]\)",\{0,1\}$/\1/p' build/compile_commands.json |
    grep -v /embedded/ | grep -E "/unity_(${folders//\//_})|^$PWD/($folders)" | sort -u |
    xargs -n 1 -P "${JOBS:-$(nproc)}" "${tidy[@]}" -p build 2> >(grep -v 'warnings generated' >&2)

# These are no part of the desktop build.
if (($# == 0)); then
    "${tidy[@]}" docs/example/*.cpp -- -std=c++20 -I.
    "${tidy[@]}" runtime/web/*.cpp -- -std=c++20 -I. -isystem build/runtime/glad/include \
        -idirafter "$(em-config CACHE)/sysroot/include"
fi

files | grep -E '\.sh$|^run$|^\.ci/' | xargs shellcheck -x
echo "Format and linters: clean"
