# shellcheck shell=bash
# Installing and building, for ./run, ./test and .ci/run. Everything here prints to standard error.
# BUILD_DIR (default: build), CC, CFLAGS, JOBS and GAMES_PATH (default: /usr/games) are taken from
# the environment.

root=$(CDPATH='' cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd -P)
build=$root/${BUILD_DIR:-build}
jobs=${JOBS:-$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)}

# shellcheck disable=SC2034  # The scripts that source this one use it.
build_packages=(gcc libc6-dev make autoconf automake pkg-config
    libyaml-dev libinih-dev libzip-dev libjansson-dev libcsv-dev libunistring-dev libmicrohttpd-dev)
# shellcheck disable=SC2034  # Likewise. These are for clang.
sanitizer_flags='-O1 -gline-tables-only -fno-omit-frame-pointer -fno-sanitize-recover=all'
sanitizer_flags+=' -fsanitize=address,undefined,float-cast-overflow'

die() {
    printf '%s\n' "$@" >&2
    exit 1
}

# Looks for what a Debian package provides rather than for the package, so that it works anywhere.
is_installed() {
    case $1 in
    gcc) command -v "${CC:-gcc}" || command -v cc ;;
    libc6-dev) "${CC:-cc}" -E - <<<'#include <stdio.h>' ;;
    libyaml-dev) pkg-config --exists yaml-0.1 ;;
    libinih-dev) pkg-config --exists inih ;;
    libzip-dev) pkg-config --exists libzip ;;
    libjansson-dev) pkg-config --exists jansson ;;
    libcsv-dev) "${CC:-cc}" -E - <<<'#include <csv.h>' ;;
    libunistring-dev) "${CC:-cc}" -E - <<<'#include <uniconv.h>' ;;
    libmicrohttpd-dev) pkg-config --exists libmicrohttpd ;;
    check) pkg-config --exists check ;;
    nodejs) command -v node ;;
    clang-tools) command -v clang-query ;;
    libclang-rt-dev) clang -fsanitize=address -x c -o /dev/null - <<<'int main(void){}' ;;
    locales) [ -f /usr/share/i18n/locales/de_DE ] ;;
    openarena | openarena-server) PATH=$PATH:${GAMES_PATH-/usr/games} command -v "$1" ;;
    xvfb) command -v Xvfb ;;
    libgl1-mesa-dri) compgen -G "/usr/lib/*/dri/swrast_dri.so" ;;
    *) command -v "$1" ;;
    esac >/dev/null 2>&1
}

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@" >&2
}

# Debian's package starts a game server that is open to the network, now and at every boot. The
# tests need only its files.
turn_off_game_service() {
    echo "Turning off the game server that the package starts." >&2
    as_root invoke-rc.d openarena-server stop >&2 &&
        as_root update-rc.d openarena-server disable >&2 && return
    echo "That failed; if the openarena-server service is running, stop it yourself." >&2
}

# install_missing PACKAGE...
install_missing() {
    local package missing=()
    for package; do
        is_installed "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0

    echo "Missing packages: ${missing[*]}" >&2
    command -v apt-get >/dev/null ||
        die "Those are Debian's names. Install your system's equivalents, then run this again."
    local by_hand="apt-get install --no-install-recommends ${missing[*]}"
    [ "$(id -u)" = 0 ] || command -v sudo >/dev/null ||
        die "There is no sudo here. As root, run: $by_hand"
    echo "Installing them with apt-get." >&2
    # One unreachable source fails the update, yet may not be a source of ours.
    apt_get update </dev/null || true
    apt_get install -y --no-install-recommends "${missing[@]}" </dev/null ||
        die "They could not be installed. As root, run: $by_hand"
    [[ " ${missing[*]} " != *" openarena-server "* ]] || turn_off_game_service </dev/null
}

# logged COMMAND...: runs it in the build folder, and shows its output only if it fails.
logged() {
    (cd "$build" && "$@") </dev/null >"$build/last.log" 2>&1 && return
    tail -n 60 "$build/last.log" >&2
    die "The build failed; $build/last.log has the whole of it." \
        "If it used to work, remove $build and try again."
}

# Objects remember the flags and the folder they were built with, and make notices neither.
start_afresh_if_stale() {
    local stamp=$build/built-with wanted="$root ${CC-} ${CFLAGS-}"
    if [ -f "$stamp" ] && [ "$(cat "$stamp")" != "$wanted" ]; then
        rm -rf "$build"
    fi
    mkdir -p "$build" || die "Copy $root to a folder that you can write to, and run it there."
    echo "$wanted" >"$stamp"
}

configure() {
    # Relative, because make cannot take a source path that has a space in it.
    local source
    # shellcheck disable=SC2001  # The shell's own patterns cannot say this.
    source=$(sed 's|[^/][^/]*|..|g' <<<"${BUILD_DIR:-build}")
    [[ -x $root/configure && -f $root/Makefile.in && -f $root/build-aux/install-sh ]] ||
        logged autoreconf --install "$source"
    logged "$source/configure"
}

# build_program with-check|without-check
build_program() {
    start_afresh_if_stale
    (
        # Several runs may start at once.
        if command -v flock >/dev/null; then flock 9; fi
        [ -x "$build/brainworks" ] || echo "Building BrainWorks in $build" >&2
        if [ ! -f "$build/Makefile" ] || [ ! -x "$root/configure" ] ||
            { [ "$1" = with-check ] && ! grep -q '^CHECK_LIBS = .' "$build/Makefile"; }; then
            configure
        fi
        logged make -j"$jobs"
    ) 9>"$build/lock" || exit
}
