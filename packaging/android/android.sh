# shellcheck shell=sh
# What the APK and the store bundle share. Both take the AndroidManifest.xml beside main.go.

# Each processor gets its own copy of the browser game, and a phone serves it
# over plain HTTP, on which browsers take no Brotli.
export BROTLI="${BROTLI:-0}"

need_ndk() {
	ndk=${ANDROID_NDK_HOME:-${ANDROID_HOME:+$ANDROID_HOME/ndk-bundle}}
	[ -d "$ndk/toolchains/llvm/prebuilt" ] ||
		note_missing "the Android NDK${ndk:+, which is not in $ndk}: install it from https://developer.android.com/ndk and set ANDROID_NDK_HOME"
}

add_licenses() {
	mkdir assets
	licenses android/arm64 assets/LICENSES.txt .
}
