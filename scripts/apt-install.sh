# As root, install Debian packages without starting the services that they bring.
# shellcheck shell=sh
set -eu

# Debian asks this file before it starts a service. An administrator's own is left to decide.
policy=/usr/sbin/policy-rc.d
if [ ! -e "$policy" ]; then
    trap 'rm -f "$policy"' EXIT
    trap 'exit 1' HUP INT TERM
    printf '#!/bin/sh\nexit 101\n' >"$policy"
    chmod +x "$policy"
fi

export DEBIAN_FRONTEND=noninteractive
apt-get update -qq || true # One unreachable source need not stop the rest.
apt-get install -qq --no-install-recommends -o DPkg::Lock::Timeout=120 "$@"

# Nor should they start at the next boot.
for package; do
    if [ -x "/etc/init.d/$package" ]; then
        update-rc.d "$package" disable || true
    fi
done
