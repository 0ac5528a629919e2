#!/bin/sh
# Builds Snake.app for Intel and Apple processors, and zips it.
set -eu
. packaging/lib.sh
. packaging/apple/apple.sh
. packaging/apple/filetypes.sh

need_macos
xcrun --find clang >/dev/null 2>&1 || note_missing "Xcode's command line tools: xcode-select --install"
stop_if_missing macOS

export MACOSX_DEPLOYMENT_TARGET=12.0 # the oldest that Go supports
enter_source_copy
for arch in amd64 arm64; do
	(
		export CGO_ENABLED=1 GOARCH=$arch
		release_build -tags "$release_tags,accessibility" -o "$work/$arch" .
	)
done
lipo -create -output "$work/snake" "$work/amd64" "$work/arm64"
icon 1024 "$work/icon.png"
"$FYNE" package --target darwin --release --executable "$work/snake" --icon "$work/icon.png"

plist=Snake.app/Contents/Info.plist
explain_local_network $plist
declare_file_types $plist
plutil -replace LSApplicationCategoryType -string public.app-category.arcade-games $plist
plutil -replace LSMinimumSystemVersion -string $MACOSX_DEPLOYMENT_TARGET $plist
licenses darwin/arm64 Snake.app/Contents/Resources/LICENSES.txt .
codesign --force --sign "${MACOS_CERTIFICATE:--}" Snake.app

ditto -c -k --keepParent Snake.app snake.zip
rm -rf "$dist/Snake.app"
move_to_dist Snake.app Snake.app
move_to_dist snake.zip "snake-$version-macos.zip"
