#!/bin/sh
# Builds Snake.exe, on Windows or across from another system, and zips it with the licences.
set -eu
. packaging/lib.sh

compiler=${WINDOWS_CC:-x86_64-w64-mingw32-gcc}
need "$compiler" "$compiler, the MinGW-w64 C compiler (WINDOWS_CC names another)"
need zip "zip"
stop_if_missing Windows

enter_source_copy
icon 256 "$work/icon.png" # the largest that an .ico holds
CC=$compiler GOARCH=amd64 "$FYNE" package --target windows --release --tags accessibility --icon "$work/icon.png"
licenses windows/amd64 LICENSES.txt .
zip -q snake.zip Snake.exe LICENSES.txt
zip -q --junk-paths --to-crlf snake.zip packaging/windows/file-types.cmd
move_to_dist Snake.exe Snake.exe
move_to_dist snake.zip "snake-$version-windows-amd64.zip"
