#!/usr/bin/env bash
# Checks the format of the C++ files, then runs clang-tidy and shellcheck. Called by ./run lint [FOLDER...].
set -euo pipefail

files() {
    git ls-files --cached --others --exclude-standard -- "$@"
}

files "$@" | grep -E '\.(cpp|hpp)$' | xargs clang-format --dry-run --Werror

# Each folder is one unit, so the standard headers are parsed once a folder and not once a file.
pattern=$(printf '%s|' "${@%/}" | tr / _)
sed -n 's/^ *"file": "\(.*\.c[px][px]\)",\{0,1\}$/\1/p' build/compile_commands.json |
    grep -E "/unity_(${pattern%|})" | sort -u |
    xargs -n 1 -P "${JOBS:-$(nproc)}" clang-tidy -p build --quiet --config-file=.clang-tidy \
        --extra-arg=-Wno-unknown-warning-option 2> >(grep -v 'warnings generated' >&2)

files | grep -E '\.sh$|^run$|^\.ci/' | xargs shellcheck -x
echo "Format and linters: clean"
