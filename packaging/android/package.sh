#!/bin/sh
# Builds an APK for every processor, from the AndroidManifest.xml beside main.go.
set -eu
. packaging/lib.sh

ndk=${ANDROID_NDK_HOME:-${ANDROID_HOME:+$ANDROID_HOME/ndk-bundle}}
[ -d "$ndk/toolchains/llvm/prebuilt" ] ||
	lack "the Android NDK${ndk:+, which is not in $ndk}: install it from https://developer.android.com/ndk and set ANDROID_NDK_HOME"
stop_if_lacking Android

enter_copy
mkdir assets
licenses android/arm64 assets/LICENSES.txt .
# Some phones have pages of 16 KB, which older NDKs do not allow for.
CGO_LDFLAGS=-Wl,-z,max-page-size=16384 "$FYNE" package --target android --release
deliver Snake.apk "snake-$version-android.apk"
