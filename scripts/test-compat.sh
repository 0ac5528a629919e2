#!/bin/sh
# Builds the first release from the repository's history, once, and has it meet
# today's programs and data. Further arguments go to `go test`.
set -eu
cd "$(dirname "$0")/.."

programs=$(scripts/build-release.sh)
SNAKE_RELEASE_DIR=$programs SNAKE_TEST_STRICT=1 go test -count=1 -timeout 20m "$@" ./e2e/compat
