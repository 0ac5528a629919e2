#!/bin/sh
# Installs the missing packages of the given groups in packages.txt.
# Usage: install-packages.sh GROUP...
set -eu

# Other systems come with their window and sound libraries.
[ "$(uname -s)" = Linux ] || exit 0

present() {
	name=${1#*:}
	case $1 in
	program:*) command -v "$name" >/dev/null ;;
	postgres:*)
		for path in "$name" /usr/lib/postgresql/*/bin/"$name"; do
			! command -v "$path" >/dev/null || return 0
		done
		return 1
		;;
	font:*) [ -n "$(find /usr/share/fonts -name "$name" 2>/dev/null)" ] ;;
	library:*) pkg-config --exists "$name" 2>/dev/null ;;
	file:*)
		for path in /usr/lib*/"$name" /usr/lib/*/"$name"; do
			[ ! -e "$path" ] || return 0
		done
		return 1
		;;
	esac
}

as_root() {
	if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

manager=
for candidate in pacman dnf apt-get; do
	if present "program:$candidate"; then manager=$candidate; fi
done

missing=
while read -r group check apt dnf pacman why; do
	case " $* " in *" $group "*) ;; *) continue ;; esac
	if present "$check"; then continue; fi
	case $manager in
	dnf) package=$dnf ;;
	pacman) package=$pacman ;;
	*) package=$apt ;;
	esac
	[ "$package" != - ] || continue
	[ -n "$missing" ] || echo "Snake needs these system packages:"
	printf '  %-22s %s\n' "$package" "$why"
	missing="$missing $package"
done <"$(dirname "$0")/packages.txt"
[ -n "$missing" ] || exit 0

if [ -z "$manager" ]; then
	echo "Those are Debian's names. There is no apt, dnf or pacman here, so install them yourself if the build fails." >&2
	exit 0
fi
if [ "$(id -u)" -ne 0 ] && ! present program:sudo; then
	echo "There is no sudo here. Install them as root with $manager, then try again." >&2
	exit 1
fi

echo "Installing them with $manager, as root."
# shellcheck disable=SC2086 # one word for each package
set -- $missing
case $manager in
apt-get)
	# One unreachable source fails the update, though the others may have all we need.
	as_root apt-get update -qq || true
	as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300 "$@"
	;;
dnf) as_root dnf install -y "$@" ;;
pacman) as_root pacman -S --needed --noconfirm "$@" ;;
esac
