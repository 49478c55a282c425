# shellcheck shell=bash
# Builds the web player that exported pages are made of. Sourced from the repository's root, after packages.sh.

web_data=build/share/brickyard/web

# build_web TARGET...: web_template is the web player.
build_web() {
    # Debian's Emscripten finds its own node modules only this way.
    export NODE_PATH=/usr/share/nodejs
    emcmake cmake --preset web --log-level=WARNING 2> >(grep -v '^configure: ' >&2) >/dev/null &&
        cmake --build build-web --parallel "${JOBS:-$(nproc)}" --target "$@" >&2 &&
        install -D -m 644 build-web/player.html "$web_data/player.html" &&
        rm -f "$web_data/missing.txt"
}

# All but the export of pages works without the web player, so this never fails.
build_web_if_possible() {
    local reason
    # After one refusal, only ./run web asks for a password again.
    [[ -e $web_data/missing.txt ]] || need web || true
    reason=$(missing_packages web | xargs)
    if [[ -n $reason ]]; then
        reason="These packages are missing: $reason."
    elif build_web web_template; then
        return
    else
        reason="Its build with Emscripten failed."
    fi
    # One from older sources might not play what these programs write.
    rm -f "$web_data/player.html"
    mkdir -p "$web_data"
    echo "$reason" >"$web_data/missing.txt"
    echo "There is no web player, so pages cannot be exported. $reason All else works. To try again: ./run web" >&2
}
