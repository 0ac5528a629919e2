#!/bin/sh
# Compiles and links the game for iOS, which needs no certificate, and keeps nothing.
set -eu
. packaging/lib.sh
. packaging/apple/apple.sh

need_macos
need_ios_sdk
stop_if_missing iOS

flags="-isysroot $(xcrun --sdk iphoneos --show-sdk-path) -miphoneos-version-min=13.0 -arch arm64"
GOOS=ios GOARCH=arm64 CGO_ENABLED=1 CGO_CFLAGS=$flags CGO_LDFLAGS=$flags go build -tags accessibility -o "$work/snake" .
