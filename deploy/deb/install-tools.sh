#!/bin/sh
# Installs those of the named Debian packages that this machine lacks.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "This needs Debian or one of its derivatives, with: $*" >&2
    exit 2
fi

missing=
for package; do
    if [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
        missing="$missing $package"
    fi
done
[ -n "$missing" ] || exit 0

echo "Installing$missing"
as_root=$([ "$(id -u)" = 0 ] || echo sudo)
$as_root apt-get -o DPkg::Lock::Timeout=600 update -qq
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get -o DPkg::Lock::Timeout=600 install -y -qq --no-install-recommends $missing
