# shellcheck shell=sh disable=SC2154 # lib.sh sets id

# declare_file_types PLIST has the Finder open replays, maps and exports in the game.
declare_file_types() {
	plutil -replace UTExportedTypeDeclarations -json '[]' "$1"
	plutil -replace CFBundleDocumentTypes -json '[]' "$1"
	for kind in replay map data; do
		plutil -insert UTExportedTypeDeclarations.0 -json "{
			\"UTTypeIdentifier\": \"$id.$kind\", \"UTTypeDescription\": \"Snake $kind\", \"UTTypeConformsTo\": [\"public.data\"],
			\"UTTypeTagSpecification\": {\"public.filename-extension\": [\"snake$kind\"]}}" "$1"
		plutil -insert CFBundleDocumentTypes.0 -json "{
			\"CFBundleTypeName\": \"Snake $kind\", \"CFBundleTypeRole\": \"Viewer\",
			\"LSHandlerRank\": \"Owner\", \"LSItemContentTypes\": [\"$id.$kind\"]}" "$1"
	done
}
