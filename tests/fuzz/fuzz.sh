#!/usr/bin/env bash
# Called by ./run fuzz. Each reader's corpus stays in the build folder, beside any input that broke it.
# Usage: fuzz.sh BUILD_FOLDER SECONDS [READER...]
set -euo pipefail

build=$1
seconds=$2
shift 2
(($# > 0)) || set -- pack share-code replay lbreakout

for reader; do
    corpus=$build/corpus/$reader
    mkdir -p "$corpus"
    if ! BRICKYARD_FUZZ_CORPUS=$corpus "$build/tests/fuzz_readers" "$corpus" -max_total_time="$seconds" -max_len=8192 \
        -timeout=20 -rss_limit_mb=2048 -malloc_limit_mb=1024 -artifact_prefix="$corpus-" 2>"$corpus.log"; then
        tail -n 60 "$corpus.log" >&2
        echo "Repeat it with: BRICKYARD_FUZZ_CORPUS=$corpus $build/tests/fuzz_readers FILE" >&2
        exit 1
    fi
    echo "$reader: no finding. $(tail -n 1 "$corpus.log")"
done
