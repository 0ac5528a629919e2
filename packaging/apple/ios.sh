#!/bin/sh
# Builds an .ipa, signed for the devices of a provisioning profile.
set -eu
. packaging/lib.sh
. packaging/apple/apple.sh

certificate=${IOS_CERTIFICATE:-Apple Development}
need_macos
xcrun --sdk iphoneos --show-sdk-path >/dev/null 2>&1 || lack "Xcode with the iOS SDK"
security find-certificate -c "$certificate" >/dev/null 2>&1 ||
	lack "the signing certificate \"$certificate\" in the keychain (IOS_CERTIFICATE names another)"
[ -n "${IOS_PROFILE:-}" ] || lack "a provisioning profile for $id, named in IOS_PROFILE"
stop_if_lacking iOS

enter_copy
mkdir assets
licenses ios/arm64 assets/LICENSES.txt .
icon 1024 "$work/icon.png"
"$FYNE" package --target ios --release --icon "$work/icon.png" --certificate "$certificate" --profile "$IOS_PROFILE"

explain_local_network Snake.app/Info.plist
# That broke the seal of Xcode's signature.
codesign --force --sign "$certificate" --preserve-metadata=identifier,entitlements Snake.app
mkdir Payload
mv Snake.app Payload/
ditto -c -k --norsrc --keepParent Payload snake.ipa
deliver snake.ipa "snake-$version-ios.ipa"
