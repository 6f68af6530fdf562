#!/bin/bash
# Runs the tests with Windows Python under Wine, on Linux.
#
#   tests/wine.sh [PYTEST ARGUMENTS]     the tests
#   tests/wine.sh --run PROGRAM [...]    any Windows program instead, as in `--run python -m tutor list`
#
# It needs micromamba, python3 with venv, and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32.
#
# The first run sets everything up in rummy-tutor-wine in the user's cache folder ($XDG_CACHE_HOME or ~/.cache).
# Every checkout uses that folder, and so may other scripts. Delete it to start again.
#   prefix/                  the WINEPREFIX, set to Windows 10
#   prefix/drive_c/python/   Python with the app's and the tests' libraries and PyInstaller, but not the app itself
#   uv/bin/uv                installs more: see `install_libraries`
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/rummy-tutor-wine
version=3.11 # the `platform` module of 3.12 crashes Wine 8
export WINEPREFIX=$cache/prefix WINEPATH='C:\python;C:\python\Library\bin'
export WINEDEBUG=${WINEDEBUG:--all} WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' # no dialogs or menu entries
export LC_ALL=C.UTF-8 # Wine reads the names of files by it
python=$WINEPREFIX/drive_c/python

make_prefix() {
    wineboot --init
    winecfg -v win10
    # Wine 8 lacks this library, and pydantic's core takes its random numbers from it.
    x86_64-w64-mingw32-gcc -shared -x c - -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T size) { return RtlGenRandom(data, size); }
C
}

install_python() {
    rm -rf "$python" "$cache/install_libraries.done"
    CONDA_OVERRIDE_WIN=10 micromamba create -qy -p "$python" --platform win-64 -c conda-forge "python=$version"
    python3 -m venv "$cache/uv"
    "$cache/uv/bin/pip" install -q uv
}

# Unlike pip, uv can choose the dependencies for another system than its own.
install_libraries() {
    "$cache/uv/bin/uv" pip install -q --system-certs --target "$python/Lib/site-packages" \
        --python-platform x86_64-pc-windows-msvc --python-version "$version" \
        -r "$root/pyproject.toml" --extra test --extra bundle
}

# Runs a step, unless it has been finished before with the same second argument.
once() {
    [[ -f $cache/$1.done && $(<"$cache/$1.done") == "$2" ]] && return
    echo "Setting up in $cache: $1" >&2
    "$1" >&2 9>&- # Wine's server outlives the step, and must not hold the lock
    echo "$2" >"$cache/$1.done"
}

for program in wine micromamba x86_64-w64-mingw32-gcc; do
    command -v "$program" >/dev/null || { echo "$program is not installed: see the top of $0" >&2; exit 1; }
done
mkdir -p "$cache"
{
    flock 9
    once make_prefix win10
    once install_python "$version"
    once install_libraries "$(cksum <"$root/pyproject.toml")"
} 9>"$cache/lock"

unset PYTHONPATH
if [[ ${1:-} == --run ]]; then
    shift
else
    cd "$root"
    set -- python -m pytest "$@"
fi
# Windows Python does not start when Wine hands it a Linux file as a stream, but it does with pipes.
{ wine "$@" 2>&1 >&3 | cat >&2; } 3>&1 | cat
