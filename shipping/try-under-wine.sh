#!/usr/bin/env bash
# Tests, builds, installs and uninstalls the Windows app under Wine.
#
#   try-under-wine.sh FOLDER [STAGE...] [-- PYTEST_ARGUMENT...]
#   try-under-wine.sh FOLDER play [-- APP_ARGUMENT...]
#
# The stages are setup, tests, build, install, self-test and uninstall: all of them by default.
# FOLDER is outside the repository. It keeps what each stage made, so a run can go on from any.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)

fail() {
    echo "try-under-wine: $*" >&2
    exit 1
}

[ $# -gt 0 ] || fail "give a work folder, then any of: setup tests build install self-test uninstall play"
for tool in wine makensis micromamba uv python3 xvfb-run; do
    command -v $tool >/dev/null || fail "$tool is not installed"
done
[ -n "${DISPLAY:-}" ] || exec xvfb-run -a -s "-screen 0 1920x1080x24" "$0" "$@"

work=$(realpath -m "$1")
shift
[[ $work/ != "$root"/* ]] || fail "the work folder must be outside the repository"
stages=()
while [ $# -gt 0 ] && [ "$1" != -- ]; do
    stages+=("$1")
    shift
done
[ ${#stages[@]} -gt 0 ] || stages=(setup tests build install self-test uninstall)
arguments=("${@:2}")

export LANG=C.UTF-8 WINEPREFIX=$work/prefix WINEDEBUG=-all
# Without winedbg, a crash ends the program and does not wait on a dialog.
export WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b"
unset ROGUES_TABLE_HOME
app_data=$WINEPREFIX/drive_c/users/$(id -un)/AppData
installed=$app_data/Local/Programs/rogues-table
shortcut="$app_data/Roaming/Microsoft/Windows/Start Menu/Programs/Rogues' Table.lnk"
sample=$root/saves/format-1/die-race.rogue
save=$app_data/Local/rogues-table/saves/kept.rogue
classes='HKCU\Software\Classes'
listing='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\rogues-table'

# Wine's Python wants pipes for its streams, and nothing may wait for ever.
windows() { timeout 1h wine "$@" </dev/null 2>&1 | cat; }
windows_python() {
    WINEPATH="Z:$work/python;Z:$work/python/Library/bin" PYTHONPYCACHEPREFIX="Z:$work/bytecode" \
        windows "$work/python/python.exe" -u "$@"
}
registry_has() { [[ $(windows reg query "$1" /s) == *"$2"* ]]; }
registry_lacks() { ! windows reg query "$1" >/dev/null; }
expect() {
    "${@:2}" || fail "it is not true that $1"
    echo "ok: $1"
}

stage_setup() {
    if [ ! -e "$work/python/python.exe" ]; then
        micromamba create -q -y --platform win-64 -r "$work/mamba" -p "$work/python" \
            -c conda-forge python=3.11
        rm -rf "${work:?}"/python/{lib,bin} # Leftovers in Linux's style; "lib" clashes with "Lib".
    fi
    uv export -q --frozen --group build --no-hashes --no-emit-project -o "$work/pins.txt"
    uv pip sync -q --python-platform x86_64-pc-windows-msvc --python-version 3.11 \
        --only-binary :all: --target "$work/python/Lib/site-packages" "$work/pins.txt"
    if [ ! -d "$app_data" ]; then
        windows wineboot -i
        windows winecfg -v win10
    fi
    # numpy calls crealf, which Wine 8's own ucrtbase lacks.
    cp --remove-destination "$work/python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32/"
}

stage_tests() {
    # Wine 8 hangs on an empty pipe message, which the process pool of `simulate` sends.
    windows_python -m pytest -n0 -p no:cacheprovider -k "not simulate" "${arguments[@]}"
}

stage_build() {
    rm -rf "$work/dist"
    windows_python -m PyInstaller --noconfirm --log-level WARN \
        --distpath "$work/dist" --workpath "$work/build" build.spec
    python3 -m shipping.installer "$work/dist/rogues-table"
}

stage_install() {
    local old=$work/old/rogues-table setup version
    setup=$(echo "$work"/dist/*-setup.exe)
    version=$(python3 -c "import game; print(game.__version__)")
    # A stand-in for an older version, with a file that the present one lacks.
    mkdir -p "$old/_internal" "$(dirname "$save")"
    cp "$work"/dist/rogues-table/{NOTICES.txt,rogues-table.ico} "$old"
    touch "$old/rogues-table.exe" "$old/_internal/outdated.dll"
    python3 -m shipping.installer "$old" --version 0.0.1
    windows "$work"/old/*-setup.exe /S
    expect "an older version is installed" test -e "$installed/_internal/outdated.dll"
    cp "$sample" "$save"

    windows "$setup" /S
    expect "the upgrade leaves exactly the new files" \
        diff -r -x uninstall.exe "$work/dist/rogues-table" "$installed"
    expect "the upgrade keeps a saved game" cmp "$sample" "$save"
    expect "Windows lists version $version" registry_has "$listing" "$version"
    expect "the Start menu has an entry" test -e "$shortcut"
    expect ".rogue is our file type" registry_has "$classes\\.rogue" RoguesTable.Game
    expect "that type opens the app" registry_has "$classes\\RoguesTable.Game" 'table.exe" "%1"'
}

stage_self-test() { (cd / && windows "$installed/rogues-table.exe" self-test); }

stage_play() { (cd / && windows "$installed/rogues-table.exe" "${arguments[@]}"); }

stage_uninstall() {
    windows "$installed/uninstall.exe" /S
    timeout 2m wineserver --wait # The uninstaller goes on in a copy of itself.
    expect "the app is gone" test ! -e "$installed"
    expect "the Start menu has no entry" test ! -e "$shortcut"
    for key in "$listing" "$classes\\.rogue" "$classes\\RoguesTable.Game"; do
        expect "$key is gone" registry_lacks "$key"
    done
    expect "the saved game is still there" cmp "$sample" "$save"
}

for stage in "${stages[@]}"; do
    declare -F "stage_$stage" >/dev/null || fail "there is no stage called $stage"
done
mkdir -p "$work"
cd "$root"
trap 'wineserver --kill || true' EXIT # It ends this folder's programs only.
for stage in "${stages[@]}"; do
    echo "== $stage, after $SECONDS s"
    "stage_$stage"
done
echo "== done, after $SECONDS s"
