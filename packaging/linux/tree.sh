# shellcheck shell=sh disable=SC2154 # lib.sh sets id
# The files of an installation, for `make install` and the .deb alike.

programs="snake snake-server snake-tool"
icon_sides="16 24 32 48 64 128 256 512"

icon_path() { echo "share/icons/hicolor/$1x$1/apps/$id.png"; }

# installed_files lists them, relative to the prefix.
installed_files() {
	for program in $programs; do echo "bin/$program"; done
	for side in $icon_sides; do icon_path "$side"; done
	echo "share/applications/$id.desktop"
	echo "share/metainfo/$id.metainfo.xml"
	echo "share/mime/packages/$id.xml"
	echo share/doc/snake/copyright
}

# build_install_tree FOLDER BUILD... makes them under FOLDER, with the given build command.
build_install_tree() {
	tree=$1
	shift
	for file in $(installed_files); do mkdir -p "$tree/${file%/*}"; done
	"$@" -o "$tree/bin/" . ./cmd/snake-server ./cmd/snake-tool
	for side in $icon_sides; do icon "$side" "$tree/$(icon_path "$side")"; done
	cp "packaging/linux/$id.desktop" "$tree/share/applications/"
	cp "packaging/linux/$id.metainfo.xml" "$tree/share/metainfo/"
	cp "packaging/linux/$id.mime.xml" "$tree/share/mime/packages/$id.xml"
	licenses "$(go env GOOS)/$(go env GOARCH)" "$tree/share/doc/snake/copyright" . ./cmd/snake-server ./cmd/snake-tool
}
