# Installing and packaging: see docs/packaging.md.

FYNE_VERSION := v1.7.4
ACTIONLINT_VERSION := v1.7.12
ACTIONLINT := .tools/actionlint-$(ACTIONLINT_VERSION)/actionlint
# The scripts ask for it once they know that they have all else.
export FYNE := .tools/fyne-$(FYNE_VERSION)/fyne

PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)

.PHONY: install uninstall package-linux package-windows package-darwin package-android release-android package-ios compile-ios lint-packaging test-types

install uninstall: export PREFIX := $(PREFIX)

install: build-tools ## Install the programs, icons and desktop entry under PREFIX
	@packaging/linux/install.sh install

uninstall: ## Remove what install put under PREFIX
	@packaging/linux/install.sh uninstall

package-linux: build-tools ## Build an archive and a .deb in dist/
	@scripts/install-packages.sh linux
	@packaging/linux/package.sh

package-windows: ## Build Snake.exe and a .zip in dist/
	@scripts/check-go.sh
	@scripts/install-packages.sh windows
	@packaging/windows/package.sh

package-darwin: ## Build Snake.app and a .zip in dist/ (needs macOS)
	@scripts/check-go.sh
	@packaging/apple/darwin.sh

package-android: ## Build an .apk in dist/ (needs the NDK)
	@scripts/check-go.sh
	@packaging/android/package.sh

release-android: ## Build a signed .aab for a store in dist/ (needs the SDK, the NDK and a key)
	@scripts/check-go.sh
	@packaging/android/release.sh

package-ios: ## Build an .ipa in dist/ (needs Xcode 26 and a certificate)
	@scripts/check-go.sh
	@packaging/apple/ios.sh

compile-ios:
	@scripts/check-go.sh
	@packaging/apple/compile-ios.sh

lint: lint-packaging

lint-packaging: test-tools $(ACTIONLINT)
	shellcheck -x packaging/*.sh packaging/*/*.sh
	$(ACTIONLINT) .github/workflows/*.yml

test-portable: test-types

test-types:
	go test -count=1 -run TypeChecks ./packaging

$(FYNE):
	GOBIN="$(CURDIR)/$(@D)" go install fyne.io/tools/cmd/fyne@$(FYNE_VERSION)

$(ACTIONLINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)
