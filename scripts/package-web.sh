#!/bin/sh
# Builds the browser game into a folder, dist/web unless another is given, with
# a .gz file beside each file that compresses. SNAKE_LDFLAGS goes to the linker.
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "${1:-$root/dist/web}"
out=$(cd "${1:-$root/dist/web}" && pwd)
cd "$root"

GOOS=js GOARCH=wasm go build -trimpath -ldflags "-s -w ${SNAKE_LDFLAGS:-}" -o "$out/snake.wasm" .
bytes=$(($(wc -c <"$out/snake.wasm")))

# install, since a toolchain in the module cache has read-only files.
install -m 644 packaging/web/* "$(go env GOROOT)/lib/wasm/wasm_exec.js" "$out"
install -m 644 Icon.png "$out/icon.png"
sed "s/@WASM_BYTES@/$bytes/" packaging/web/index.html >"$out/index.html"
chmod 644 "$out/snake.wasm"
go run ./packaging/notices -platform js/wasm . >"$out/LICENSES.txt"

for file in "$out"/*.wasm "$out"/*.js "$out"/*.css "$out"/*.html; do
	gzip -n -c "$file" >"$file.gz"
done
echo "Wrote $out: snake.wasm is $bytes bytes, or $(($(wc -c <"$out/snake.wasm.gz"))) gzipped."
