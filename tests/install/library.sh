#!/usr/bin/env bash
# Installs the library, moves it, and builds and runs the manual's example against it.
# Usage: library.sh BUILD_FOLDER [CMAKE_OPTION...]
set -euo pipefail

checkout=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for file in autoplay.cpp CMakeLists.txt; do
    if [[ $(<"$checkout/docs/library.md") != *"$(<"$checkout/docs/example/$file")"* ]]; then
        echo "docs/library.md does not show docs/example/$file as it is" >&2
        exit 1
    fi
done

cmake --install "$1" --component library --prefix "$scratch/installed" >/dev/null
mv "$scratch/installed" "$scratch/moved here"
cmake -S "$checkout/docs/example" -B "$scratch/build" "-DCMAKE_PREFIX_PATH=$scratch/moved here" "${@:2}"
cmake --build "$scratch/build"
"$scratch/build/autoplay" "$checkout/tests/data/harbour.json" | tee "$scratch/printed"
grep -q '^Quay: cleared after' "$scratch/printed"
