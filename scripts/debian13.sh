#!/usr/bin/env bash
# Runs a line of bash on a copy of the checkout, in a bare Debian 13 root that is made for it and removed afterwards.
# Ends with 77 where no such root can be made. Called by ./run test-debian13.
set -euo pipefail
source scripts/packages.sh

cannot() {
    echo "Not tested on Debian 13, since $1." >&2
    exit 77
}

# Whatever the command mounts or starts is invisible outside, and ends with it.
isolated() {
    unshare --mount --propagation private --pid --fork --kill-child --mount-proc "$@"
}

debian_mirror() {
    # shellcheck disable=SC2016
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n '/^http/{p;q}'
}

if ((EUID != 0)) || ! isolated chroot / true 2>/dev/null; then
    cannot "that needs root, with the right to make mount namespaces"
fi
command -v apt-get >/dev/null || cannot "there is no apt to take a mirror from"
need debian13
mirror=$(debian_mirror || true)
if [[ -z $mirror ]]; then
    apt-get update -qq
    mirror=$(debian_mirror || true)
fi
[[ -n $mirror ]] || cannot "apt's sources name no Debian mirror"

# Not in /tmp, which is often in memory. No file of the host is mounted into the root, so its removal can reach none.
scratch=$(mktemp -d /var/tmp/brickyard-debian13.XXXXXX)
trap 'rm -rf --one-file-system "$scratch"' EXIT
root=$scratch/root
{ mknod "$scratch/null" c 1 3 && : >"$scratch/null"; } 2>/dev/null || cannot "/var/tmp cannot hold device files"

echo "Making a Debian 13 root" >&2
isolated debootstrap --variant=minbase trixie "$root" "$mirror" >"$scratch/log" || {
    tail "$scratch/log" >&2
    exit 1
}
cp /etc/hosts "$root/etc/hosts"
echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/unsafe-io"
mkdir "$root/brickyard"
git ls-files -z --cached --others --exclude-standard | tar --create --null --ignore-failed-read --files-from - |
    tar --extract --no-same-owner --directory "$root/brickyard"

settings=(HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin)
for name in JOBS BRICKYARD_STRICT http_proxy https_proxy no_proxy; do
    [[ ! -v $name ]] || settings+=("$name=${!name}")
done
isolated env -i "${settings[@]}" chroot "$root" bash -ec "
    mount -t proc proc /proc
    mount -t tmpfs tmpfs /dev/shm
    mount -t devpts -o newinstance devpts /dev/pts
    cd /brickyard
    ${1:?Usage: debian13.sh COMMAND}"
