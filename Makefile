GOLANGCI_LINT_VERSION := v2.12.2
GOLANGCI_LINT := .tools/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint
# Cached findings name their files by full path, so another checkout's would
# be reported here without their nolint comments.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.tools/lint-cache

# The game's packages that have other files on other platforms.
PLATFORM_PACKAGES = $(shell go list -deps -f '{{if and .Module .Module.Main .IgnoredGoFiles}}{{.Dir}}{{end}}' .)
# -trimpath shares compiled packages with the browser build.
WASM = GOOS=js GOARCH=wasm GOFLAGS="$$(go env GOFLAGS) -trimpath"
# The test cache cannot see the programs that tests build, hence -count=1.
STRICT_TEST := SNAKE_TEST_STRICT=1 go test -count=1 -timeout 30m -vet=off
# The race detector makes tests ten times as slow, so those that run on one
# goroutine go without it, and so do the inner loops of drawing and of SQLite.
# A package that uses sync's generic types must keep it: the linker shares
# their code, and a copy without the detector causes false reports.
ONE_GOROUTINE := /snake(/app|/(engine|e2e/.+|packaging|internal/(apicheck|challenge|fonts|journey|mapedit|mapfile|paint|replaygif)|app/internal/everyscreen)(/.*)?)?$$
UNINSTRUMENTED := golang.org/x/image/vector golang.org/x/image/draw github.com/go-text/typesetting/harfbuzz github.com/go-text/typesetting/font/... modernc.org/sqlite/lib

.DEFAULT_GOAL := help
.NOTPARALLEL:
.PHONY: help run build test lint test-builds test-plain test-race test-e2e test-portable test-compat bench bench-go bench-window bench-load screenshots build-tools test-tools

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-16s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

run: build ## Build and start the game; pass flags with ARGS="--play"
	bin/snake $(ARGS)

build: build-tools ## Install missing system packages and build bin/snake, with the browser game in it
	@test -e bin/snake || echo "The first build compiles the graphics libraries and takes a few minutes."
	web=$$(BROTLI=$${BROTLI:-5} scripts/embed-web.sh) && go build -overlay "$$web/overlay.json" -o bin/snake .

test: lint test-builds test-plain test-race test-e2e test-portable ## Install what the tests need, then lint, vet and run them all

# Compilers and linters would spend a third of their time collecting garbage.
lint test-builds test-plain test-race test-portable: export GOGC := 400
lint test-builds test-plain test-race test-portable: export GOMEMLIMIT := 3GiB

lint: test-tools $(GOLANGCI_LINT) ## Lint and vet the desktop, mobile and browser code
	shellcheck .ci/run scripts/*.sh
	$(GOLANGCI_LINT) run ./...
	$(GOLANGCI_LINT) run --build-tags mobile $(PLATFORM_PACKAGES)
	$(WASM) $(GOLANGCI_LINT) run $(PLATFORM_PACKAGES)
	go vet ./...

# The end-to-end tests build the browser game.
test-builds: test-tools
	go build ./...
	go build -tags mobile -o /dev/null .

test-plain: test-tools
	$(STRICT_TEST) $$(go list ./... | grep -E '$(ONE_GOROUTINE)')

# By default each package would idle for a second as it exits.
test-race: test-tools
	GORACE=atexit_sleep_ms=0 $(STRICT_TEST) -race $(UNINSTRUMENTED:%=-gcflags=%=-race=false) $$(go list ./... | grep -Ev '$(ONE_GOROUTINE)|/e2e$$')

# These games run in real time, so they get the machine to themselves.
test-e2e: test-tools
	$(STRICT_TEST) ./e2e

# Recorded games must end alike on every platform. WebAssembly has little room
# for environment variables, so it gets none but the PATH.
test-portable: test-tools
	CGO_ENABLED=0 GOARCH=386 go test ./engine/replay
	$(WASM) go test -exec "env -i 'PATH=$$PATH' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" ./engine/replay

test-compat: test-tools ## Have the first release play against this version, and open its data
	scripts/test-compat.sh

bench: bench-go bench-window bench-load ## Print each benchmark beside its baseline

bench-go: test-tools
	go test -run '^$$' -bench . -benchmem -p 1 -timeout 60m ./...
	scripts/bench-step.sh

bench-window: test-tools
	go run ./e2e/bench

bench-load: test-tools
	scripts/bench-load.sh

screenshots: test-tools ## Regenerate the pictures in the docs from the real game
	go run ./e2e/screenshots

.PHONY: package-web
package-web: ## Build the browser game in dist/web
	@scripts/check-go.sh
	scripts/package-web.sh

build-tools:
	@scripts/check-go.sh
	@scripts/install-packages.sh build

test-tools:
	@scripts/check-go.sh
	@scripts/install-packages.sh build test fonts

$(GOLANGCI_LINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)

include packaging/packaging.mk
