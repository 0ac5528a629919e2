#!/bin/sh
# Builds the archive and the .deb.
set -eu
. packaging/lib.sh
. packaging/linux/tree.sh
umask 022

[ "$(uname -s)" = Linux ] || note_missing "Linux"
need xz "xz, which compresses the archive"
stop_if_missing Linux

arch=$(go env GOARCH)
root=$work/debian/snake
enter_source_copy
build_install_tree "$root/usr" release_build

"$FYNE" package --target linux --release --executable "$root/usr/bin/snake"
# Fyne's archive has no place for the licences, and names the builder as the owner.
mkdir "$work/archive"
tar -xf Snake.tar.xz -C "$work/archive"
licenses "linux/$arch" "$work/archive/snake/LICENSES.txt" .
cp "packaging/linux/$id.mime.xml" "$work/archive/snake/filetypes.xml"
sed -i -E 's/^(user-)?(un)?install:/fyne-&/' "$work/archive/snake/Makefile"
cat packaging/linux/filetypes.mk >>"$work/archive/snake/Makefile"
tar -cJf "$work/snake.tar.xz" --owner=0 --group=0 -C "$work/archive" snake
move_to_dist "$work/snake.tar.xz" "snake-$version-linux-$arch.tar.xz"

# Only a system that is made of .debs knows which of them hold our libraries.
dpkg-query --status libc6 >/dev/null 2>&1 || note_missing "Debian, or a system derived from it"
need dpkg-shlibdeps "Debian's dpkg-dev"
stop_if_missing .deb

cd "$work"
touch debian/control # dpkg-shlibdeps wants one
mkdir "$root/DEBIAN"
linked=$(dpkg-shlibdeps -O "$root"/usr/bin/*)
arch=$(dpkg --print-architecture)
sed -e "s/@VERSION@/$version/" -e "s/@ARCH@/$arch/" -e "s/@SIZE@/$(du -sk "$root/usr" | cut -f 1)/" \
	-e "s/@LINKED@/${linked#shlibs:Depends=}/" -e '/^#/d' source/packaging/linux/control >"$root/DEBIAN/control"
(cd "$root" && find usr -type f -exec md5sum {} + >DEBIAN/md5sums)
chmod -R u=rwX,go=rX "$root"
dpkg-deb --root-owner-group -Zxz --build "$root" snake.deb >/dev/null
move_to_dist snake.deb "snake_${version}_$arch.deb"
