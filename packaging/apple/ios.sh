#!/bin/sh
# Builds an .ipa, signed for the devices of a provisioning profile.
set -eu
. packaging/lib.sh
. packaging/apple/apple.sh

certificate=${IOS_CERTIFICATE:-Apple Development}
need_macos
need_ios_sdk
security find-certificate -c "$certificate" >/dev/null 2>&1 ||
	note_missing "the signing certificate \"$certificate\" in the keychain (IOS_CERTIFICATE names another)"
[ -n "${IOS_PROFILE:-}" ] || note_missing "a provisioning profile for $id, named in IOS_PROFILE"
stop_if_missing iOS

# A phone serves the browser game over plain HTTP, on which browsers take no Brotli.
export BROTLI="${BROTLI:-0}"
enter_source_copy
mkdir assets
licenses ios/arm64 assets/LICENSES.txt .
icon 1024 "$work/icon.png"
"$FYNE" package --target ios --release --tags accessibility --icon "$work/icon.png" --certificate "$certificate" --profile "$IOS_PROFILE"

explain_local_network Snake.app/Info.plist
# Changing Info.plist has made Xcode's signature invalid.
codesign --force --sign "$certificate" --preserve-metadata=identifier,entitlements Snake.app
mkdir Payload
mv Snake.app Payload/
ditto -c -k --norsrc --keepParent Payload snake.ipa
move_to_dist snake.ipa "snake-$version-ios.ipa"
