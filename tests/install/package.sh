#!/usr/bin/env bash
# Unpacks a .deb or a tarball into a scratch folder, and uses it as a user would, with the checkout out of reach.
# It takes test_installed from build/, so run ./run test first.
# Usage: package.sh PACKAGE
set -euo pipefail

fail() {
    echo "$1" >&2
    exit 1
}

checkout=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

prefix=$scratch/unpacked/usr
mkdir -p "$prefix"
case ${1:?Usage: package.sh PACKAGE} in
*.deb) dpkg-deb --extract "$1" "$scratch/unpacked" ;;
*) tar --extract --file "$1" --directory "$prefix" --strip-components 1 ;;
esac
cp "$checkout/build/tests/test_installed" "$scratch"

for file in share/brickyard/{schemas/pack.schema.json,web/player.html} share/applications/brickyard-{editor,player}.desktop \
    share/icons/hicolor/scalable/apps/brickyard.svg share/doc/brickyard/{copyright,THIRD-PARTY.md,licenses/fonts-inter} \
    lib/brickyard/system-text.so include/brickyard/core/pack/pack.hpp; do
    [[ -s $prefix/$file ]] || fail "The package lacks $file."
done
if grep --recursive --files-with-matches --fixed-strings "$checkout" "$prefix"; then
    fail "Those files of the package name the checkout."
fi
[[ -z $(find "$prefix" -type l) ]] || fail "The package has symbolic links, which may lead out of it."

cd "$scratch"
export BRICKYARD_PROGRAMS=$prefix/bin
# Containers often forbid mount namespaces. Then what keeps the checkout out of reach is that nothing names it.
if unshare --map-root-user --mount mount -t tmpfs none "$checkout" 2>/dev/null; then
    # shellcheck disable=SC2016
    unshare --map-root-user --mount sh -c 'mount -t tmpfs none "$0" && ./test_installed' "$checkout"
    echo "The package works, with the checkout hidden."
else
    ./test_installed
    echo "The package works. The checkout could not be hidden, but no file of the package names it."
fi
