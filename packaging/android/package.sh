#!/bin/sh
# Builds an APK for every processor, to be installed by hand.
set -eu
. packaging/lib.sh
. packaging/android/android.sh

need_ndk
stop_if_missing Android

enter_source_copy
add_licenses
# Some phones have pages of 16 KB, which older NDKs do not allow for.
CGO_LDFLAGS=-Wl,-z,max-page-size=16384 "$FYNE" package --target android --release --tags accessibility
move_to_dist Snake.apk "snake-$version-android.apk"
