#!/bin/sh
# Builds a bundle for a store. jarsigner asks for the key's password.
set -eu
. packaging/lib.sh
. packaging/android/android.sh

need_ndk
[ -d "${ANDROID_HOME:-}/build-tools" ] || note_missing "the Android SDK with its build tools, named in ANDROID_HOME"
need bundletool "bundletool: see https://developer.android.com/tools/bundletool"
need jarsigner "jarsigner, which comes with a JDK"
[ -f "${ANDROID_KEYSTORE:-}" ] || note_missing "a keystore file, named in ANDROID_KEYSTORE"
[ -n "${ANDROID_KEY_NAME:-}" ] || note_missing "the name of the key in that file, in ANDROID_KEY_NAME"
stop_if_missing "Android store"

keystore=$(cd "$(dirname "$ANDROID_KEYSTORE")" && pwd)/$(basename "$ANDROID_KEYSTORE")
enter_source_copy
add_licenses
"$FYNE" release --target android --tags accessibility --keystore "$keystore" --key-name "$ANDROID_KEY_NAME"
move_to_dist Snake.aab "snake-$version-android.aab"
