# shellcheck shell=sh
# What the APK and the store bundle share. Both take the AndroidManifest.xml beside main.go.

need_ndk() {
	ndk=${ANDROID_NDK_HOME:-${ANDROID_HOME:+$ANDROID_HOME/ndk-bundle}}
	[ -d "$ndk/toolchains/llvm/prebuilt" ] ||
		note_missing "the Android NDK${ndk:+, which is not in $ndk}: install it from https://developer.android.com/ndk and set ANDROID_NDK_HOME"
}

add_licenses() {
	mkdir assets
	licenses android/arm64 assets/LICENSES.txt .
}
