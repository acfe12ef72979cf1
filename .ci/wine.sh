# shellcheck shell=bash
# Sourced by the checks that run the Windows programs. Needs wine, wine64 and MinGW-w64.

# use_wine FOLDER: makes a Windows of its own in a new folder. `stop_wine` ends all that runs in it.
use_wine() {
    # Wine is kept from downloading its .NET and its browser, and from the desktop's menus and sound.
    export WINEPREFIX=$1 WINEDEBUG=-all LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winepulse.drv='
    mkdir "$WINEPREFIX"
    # It keeps one driver, which finds no device: with no driver at all, cpal panics.
    export ALSA_CONFIG_PATH=$WINEPREFIX/alsa.conf
    touch "$ALSA_CONFIG_PATH"
    # Otherwise Wine shuts down between programs, and takes seconds to start again.
    wineserver --persistent
    wine winecfg -v win10 &>/dev/null

    # Rust's standard library imports this DLL, which Windows 10 has and Wine 8 lacks.
    local dll=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [[ -e $dll ]] || x86_64-w64-mingw32-gcc -shared -o "$dll" -x c - <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
    return RtlGenRandom(bytes, count);
}
C
}

# stop_wine FOLDER
stop_wine() {
    if [[ -d $1 ]]; then
        WINEPREFIX=$1 wineserver --kill || true
        WINEPREFIX=$1 wineserver --wait
    fi
}
