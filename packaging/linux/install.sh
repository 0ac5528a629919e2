#!/bin/sh
# Installs or removes Snake under $DESTDIR$PREFIX, writing there through $SUDO if it is set.
# Usage: install.sh install|uninstall
set -eu
. packaging/lib.sh
. packaging/linux/tree.sh

refuse() {
	printf '%s\n' "$1" >&2
	exit 1
}

# Not every shell expands the ~ in `make install PREFIX=~/games`.
case $PREFIX in \~ | \~/*) PREFIX=$HOME${PREFIX#\~} ;; esac
case $PREFIX in
*[\"\`\$\\%]*) refuse "PREFIX cannot hold any of \" \` \$ \\ %, which desktops misread in a menu entry: $PREFIX" ;;
/*) ;;
*) refuse "PREFIX must be an absolute path, not \"$PREFIX\"." ;;
esac
root=${DESTDIR:-}$PREFIX
SUDO=${SUDO:-}

existing=$root
until [ -e "$existing" ]; do existing=$(dirname "$existing"); done
[ -n "$SUDO" ] || [ -w "$existing" ] || refuse "You cannot write to $existing. Add SUDO=sudo, or choose another PREFIX."

install_files() {
	[ "$(uname -s)" != Darwin ] || refuse "On macOS, run make package-darwin and move the app to Applications."
	web=$(scripts/embed-web.sh)
	build_install_tree "$work/tree" go build -overlay "$web/overlay.json" -ldflags '-s -w'
	# The desktop's PATH may lack the prefix.
	entry=share/applications/$id.desktop
	{
		grep -v '^Exec=' "packaging/linux/$id.desktop"
		printf 'Exec="%s" %%F\n' "${PREFIX%/}/bin/snake"
	} >"$work/tree/$entry"

	umask 022
	for file in $(installed_files); do
		case $file in bin/*) mode=755 ;; *) mode=644 ;; esac
		$SUDO mkdir -p "$root/${file%/*}"
		$SUDO install -m $mode "$work/tree/$file" "$root/$file"
	done
	echo "Installed $programs in $root/bin."
}

remove_files() {
	[ -e "$root/share/applications/$id.desktop" ] || refuse "Snake is not installed under $root. Give the PREFIX that it was installed with."
	for file in $(installed_files); do $SUDO rm -f "$root/$file"; done
	$SUDO rmdir "$root/share/doc/snake" 2>/dev/null || true
	echo "Removed Snake from $root. Scores and saved games are kept."
}

case $1 in
install) install_files ;;
uninstall) remove_files ;;
esac
# Desktops trust their cache of icons until this folder is newer.
$SUDO touch -c "$root/share/icons/hicolor"
# These caches lead from a file to the game. Whoever installs a staged tree rebuilds them.
if [ -z "${DESTDIR:-}" ]; then
	if command -v update-mime-database >/dev/null; then $SUDO update-mime-database "$root/share/mime"; fi
	if command -v update-desktop-database >/dev/null; then $SUDO update-desktop-database "$root/share/applications"; fi
fi
