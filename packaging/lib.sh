# shellcheck shell=sh
# What the packaging scripts share. They run from the root of the checkout.

app_detail() { sed -n "s/^ *$1 = \"\(.*\)\".*/\1/p" FyneApp.toml; }
id=$(app_detail ID)
version=$(app_detail Version)
dist=$PWD/dist
export id version

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM

# note_missing keeps a description, so that stop_if_missing can list them all at once.
missing=
note_missing() { missing="$missing
  - $1"; }

# need PROGRAM DESCRIPTION
need() { command -v "$1" >/dev/null || note_missing "$2"; }

stop_if_missing() {
	[ -n "$missing" ] || return 0
	echo "The $1 package cannot be built on this machine, which lacks:$missing" >&2
	exit 1
}

# enter_source_copy moves into a copy of the source, which has the browser game
# in it. `fyne package` rewrites FyneApp.toml, leaves files beside it and packs
# any executable that it finds.
enter_source_copy() {
	# The Makefile names the pinned tool, which it builds if need be.
	make -s --no-print-directory "$FYNE"
	FYNE=$PWD/$FYNE
	mkdir -p "$work/source" "$dist"
	for entry in *; do
		case $entry in
		bin | dist | snake | snake.exe | snake-server | snake.db*) ;;
		*) cp -R "$entry" "$work/source/" ;;
		esac
	done
	web=$(scripts/embed-web.sh)
	cp "$web/web.zip" "$work/source/internal/online/webapp/builtin/"
	cd "$work/source" || exit
}

# release_build ARGUMENT... is go build as `fyne package --release` runs it.
release_tags=release,migrated_fynedo
release_build() { go build -trimpath -tags "$release_tags" -ldflags '-s -w' "$@"; }

# icon SIDE FILE
icon() { go run ./internal/paint/icon -size "$1" >"$2"; }

# licenses OS/ARCH FILE PACKAGE...
licenses() {
	licenses_platform=$1 licenses_file=$2
	shift 2
	go run ./packaging/notices -platform "$licenses_platform" "$@" >"$licenses_file"
}

# move_to_dist FILE NAME replaces dist/NAME, once FILE is whole.
move_to_dist() {
	mv -f "$1" "$dist/$2"
	echo "Wrote dist/$2"
}
