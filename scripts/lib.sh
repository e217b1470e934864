# Shared by run, test and check, which set $root to the checkout before they read it.
# shellcheck shell=sh disable=SC2154

venv=$root/.venv

say() { printf '%s\n' "$*" >&2; }
die() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

is_recent_python() {
    "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))' >/dev/null 2>&1
}

find_python() {
    if [ -n "${PYTHON:-}" ]; then
        set -- "$PYTHON"
    else
        set -- python3 python3.14 python3.13 python3.12 python3.11 python
    fi
    for python; do
        is_recent_python "$python" && return
    done
    die "Tablée needs Python 3.11 or later: install it, or set PYTHON to its path."
}

create_venv() {
    find_python
    { mkdir -p "$venv" && [ -w "$venv" ]; } 2>/dev/null ||
        die "Cannot write to $venv: run Tablée from a folder of your own."
    "$python" -m venv --clear "$venv" >/dev/null 2>&1 ||
        die "$python could not create $venv: on Debian or Ubuntu, install python3-venv."
}

# Install the checkout in .venv, with the extra named in $1 if any, unless it is there already.
install_project() {
    wanted="$root $(cat "$root/pyproject.toml" "$root/constraints.txt" | cksum)"
    stamp=$venv/installed${1:+-$1}
    if [ "$(cat "$stamp" 2>/dev/null)" = "$wanted" ] && [ -x "$venv/bin/tablee" ] &&
        is_recent_python "$venv/bin/python"; then
        return
    fi

    say "Installing Tablée in $venv…"
    # pip's own launcher stops working if the venv is half made, was moved or has lost its Python.
    { is_recent_python "$venv/bin/python" && "$venv/bin/pip" --version >/dev/null 2>&1; } ||
        create_venv
    rm -f "$stamp"
    log=$venv/install.log
    (cd "$root" && "$venv/bin/python" -m pip install --constraint constraints.txt \
        --editable ".${1:+[$1]}") >"$log" 2>&1 ||
        die "Could not install Tablée. Is the network up? pip's report is in $log"
    printf '%s\n' "$wanted" | tee "$venv/installed" >"$stamp"
}

# Install Debian packages, or say why not and fail.
install_from_debian() {
    if ! have apt-get; then
        say "Not installing $*: this system has no apt-get."
        return 1
    fi
    sudo=
    if [ "$(id -u)" != 0 ]; then
        sudo="sudo -n"
        if ! $sudo true 2>/dev/null; then
            say "Not installing $*: that takes root, or sudo without a password."
            return 1
        fi
    fi
    say "Installing $* from Debian…"
    $sudo sh "$root/scripts/apt-install.sh" "$@" >/dev/null && return
    say "Could not install $*: apt-get failed."
    return 1
}

have_postgres() { have initdb || ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1; }
have_compose() { have docker-compose || docker compose version >/dev/null 2>&1; }
have_font() { ! have apt-get || [ -n "$(fc-list 2>/dev/null)" ]; }
have_chromium() {
    [ -n "${CHROMIUM:-}" ] || have chromium || have chromium-browser || have google-chrome ||
        have google-chrome-stable
}

# Debian does not package Firefox's driver.
install_geckodriver() {
    if have geckodriver || [ -x "$root/.tools/bin/geckodriver" ]; then
        return
    fi
    if ! have micromamba; then
        say "Not installing geckodriver: that takes micromamba. You may put it on PATH yourself."
        return 1
    fi
    say "Installing geckodriver from conda-forge in $root/.tools…"
    micromamba create --quiet --yes --prefix "$root/.tools" --override-channels \
        --channel conda-forge geckodriver >/dev/null
}

install_test_programs() {
    missing=
    have git || missing="$missing git"
    have "${CXX:-g++}" || missing="$missing g++"
    have_postgres || missing="$missing postgresql"
    have redis-server || missing="$missing redis-server"
    have_chromium || missing="$missing chromium"
    ! have apt-get || have chromium-headless-shell || missing="$missing chromium-headless-shell"
    have_font || missing="$missing fontconfig fonts-dejavu-core"
    have pgbouncer || have /usr/sbin/pgbouncer || missing="$missing pgbouncer"
    have caddy || missing="$missing caddy"
    have_compose || missing="$missing docker-compose"
    have firefox || have firefox-esr || missing="$missing firefox-esr"
    # Without GStreamer's audio sink, WebKit cannot play a table's sounds.
    have WebKitWebDriver || missing="$missing webkit2gtk-driver gstreamer1.0-plugins-good"
    have Xvfb || missing="$missing xvfb"
    if [ -n "$missing" ]; then
        # shellcheck disable=SC2086 # One argument per package.
        install_from_debian $missing || say "Tests that need them are skipped, or fail if CI=true."
    fi
    install_geckodriver || say "Firefox's tests are skipped, or fail if CI=true."
}
