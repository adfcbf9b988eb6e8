# shellcheck shell=bash
# What the suites with real clients begin with.

export PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=$PWD/tests/clients
[ -n "${FUGE_BINARY:-}" ] || cargo build --release

# Installs those of Debian's packages that are missing.
need() {
    if [ "$(dpkg-query -W -f '${db:Status-Status}\n' "$@" 2>/dev/null | grep -cx installed)" != $# ]; then
        apt-get update -q
        DEBIAN_FRONTEND=noninteractive apt-get install -q -y --no-install-recommends "$@"
    fi
}
