# shellcheck shell=sh
# What the macOS and iOS packages share.

need_macos() { [ "$(uname -s)" = Darwin ] || lack "macOS, the only system on which Apple's tools run"; }

# explain_local_network PLIST gives the reason that the system shows when it
# asks the player for access. Fyne's Info.plist has none.
explain_local_network() {
	plutil -replace NSLocalNetworkUsageDescription \
		-string "Snake uses the local network to host and join games with people nearby." "$1"
}
