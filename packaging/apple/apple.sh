# shellcheck shell=sh
# What the macOS and iOS packages share.

need_macos() { [ "$(uname -s)" = Darwin ] || note_missing "macOS, the only system on which Apple's tools run"; }

# Linked with the SDK of Xcode 27, an iOS app must use scenes. Fyne does not, and dies at launch.
newest_ios_sdk=26

need_ios_sdk() {
	if ! ios_sdk=$(xcrun --sdk iphoneos --show-sdk-version 2>/dev/null); then
		note_missing "Xcode $newest_ios_sdk with the iOS SDK"
	elif [ "${ios_sdk%%.*}" -gt $newest_ios_sdk ]; then
		note_missing "Xcode $newest_ios_sdk: built with the iOS $ios_sdk SDK, the game would die at launch (DEVELOPER_DIR names another Xcode)"
	fi
}

# explain_local_network PLIST gives the reason that the system shows when it
# asks the player for access, and names the service. Fyne's Info.plist has neither.
explain_local_network() {
	plutil -replace NSLocalNetworkUsageDescription \
		-string "Snake uses the local network to host and join games with people nearby." "$1"
	plutil -replace NSBonjourServices -json '["_snake-game._tcp"]' "$1"
}
