name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  GO_VERSION: "1.26"

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: Check the tag against the version
        run: |
          . packaging/lib.sh
          if [ "$GITHUB_REF_NAME" != "v${version:?}" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but FyneApp.toml says $version."
            exit 1
          fi

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  linux:
    needs: version
    runs-on: ubuntu-24.04
    # A program needs a C library at least as new as the one that it was built with.
    container: golang:1.26-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - run: make package-linux
      - run: apt-get install -y ./dist/*.deb && snake --version
      - uses: actions/upload-artifact@v5
        with: { name: linux, path: dist/*, if-no-files-found: error }

  windows:
    needs: web
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: ${{ env.GO_VERSION }}
      - uses: msys2/setup-msys2@v2
        with: { msystem: UCRT64, path-type: inherit, install: make zip mingw-w64-ucrt-x86_64-gcc }
      # The browser game and its fonts, which are cut from Debian's packages.
      - uses: actions/download-artifact@v6
        with: { name: carried, path: .tools }
      - run: make package-windows SNAKE_WEB_ARCHIVE=.tools/web.zip
        shell: msys2 {0}
      - uses: actions/upload-artifact@v5
        with: { name: windows, path: dist/*.zip, if-no-files-found: error }

  macos:
    needs: web
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: ${{ env.GO_VERSION }}
      - uses: actions/download-artifact@v6
        with: { name: carried, path: .tools }
      - run: make package-darwin SNAKE_WEB_ARCHIVE=.tools/web.zip
      - run: dist/Snake.app/Contents/MacOS/snake --version
      - uses: actions/upload-artifact@v5
        with: { name: macos, path: dist/*.zip, if-no-files-found: error }

  android:
    needs: version
    runs-on: ubuntu-24.04 # comes with the NDK, and sets ANDROID_NDK_HOME
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: ${{ env.GO_VERSION }}
      - run: make package-android
      - uses: actions/upload-artifact@v5
        with: { name: android, path: dist/*.apk, if-no-files-found: error }

  ios:
    needs: web
    runs-on: macos-26
    timeout-minutes: 45
    env:
      DEVELOPER_DIR: /Applications/Xcode_26.6.app # see packaging/apple/apple.sh
      CAN_SIGN: ${{ secrets.IOS_P12 != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: ${{ env.GO_VERSION }}
      - if: env.CAN_SIGN != 'true'
        run: echo "::warning::There is no .ipa without the signing secrets. See docs/packaging.md."
      - name: Install the certificate and the profile
        if: env.CAN_SIGN == 'true'
        env:
          P12: ${{ secrets.IOS_P12 }}
          P12_PASSWORD: ${{ secrets.IOS_P12_PASSWORD }}
          MOBILEPROVISION: ${{ secrets.IOS_MOBILEPROVISION }}
        run: |
          cd "$RUNNER_TEMP"
          keychain=$PWD/signing.keychain-db password=$(uuidgen)
          base64 --decode <<<"$P12" >signing.p12
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import signing.p12 -k "$keychain" -P "$P12_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
          security list-keychains -d user -s "$keychain"
          profiles="$HOME/Library/MobileDevice/Provisioning Profiles"
          mkdir -p "$profiles"
          base64 --decode <<<"$MOBILEPROVISION" >"$profiles/snake.mobileprovision"
      - uses: actions/download-artifact@v6
        with: { name: carried, path: .tools }
      - if: env.CAN_SIGN == 'true'
        run: make package-ios SNAKE_WEB_ARCHIVE=.tools/web.zip
        env:
          IOS_CERTIFICATE: ${{ vars.IOS_CERTIFICATE }}
          IOS_PROFILE: ${{ vars.IOS_PROFILE }}
      - if: env.CAN_SIGN == 'true'
        uses: actions/upload-artifact@v5
        with: { name: ios, path: dist/*.ipa, if-no-files-found: error }

  web:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: ${{ env.GO_VERSION }}
      - run: make package-web
      - run: scripts/package-web.sh dist/web web.zip
      - uses: actions/upload-artifact@v5
        with: { name: carried, path: web.zip, if-no-files-found: error }
      - run: tar -czf "dist/snake-${GITHUB_REF_NAME#v}-web.tar.gz" -C dist web
      - uses: actions/upload-artifact@v5
        with: { name: web, path: dist/*.tar.gz, if-no-files-found: error }

  draft:
    needs: [test, linux, windows, macos, android, ios, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with: { path: dist, merge-multiple: true }
      - name: Draft the release
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          rm web.zip
          sha256sum snake* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes ./*
