# Attaches a binary for each system to the release of a tag such as v0.2.0, and makes the release if there is none.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      matrix:
        # A Linux binary needs the glibc that it was built against, so these use an older Ubuntu.
        include:
          - { target: x86_64-unknown-linux-gnu, system: ubuntu-22.04 }
          - { target: aarch64-unknown-linux-gnu, system: ubuntu-22.04-arm }
          - { target: x86_64-unknown-linux-musl, system: ubuntu-22.04, packages: musl-tools }
          - { target: armv7-unknown-linux-gnueabihf, system: ubuntu-22.04, packages: gcc-arm-linux-gnueabihf }
          - { target: x86_64-pc-windows-gnu, system: ubuntu-latest, packages: gcc-mingw-w64-x86-64 }
          - { target: aarch64-apple-darwin, system: macos-latest }
          - { target: x86_64-apple-darwin, system: macos-latest }
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    env:
      TARGET: ${{ matrix.target }}
      CARGO_TARGET_ARMV7_UNKNOWN_LINUX_GNUEABIHF_LINKER: arm-linux-gnueabihf-gcc
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install the cross compiler
        if: matrix.packages
        run: sudo apt-get update && sudo apt-get install --yes ${{ matrix.packages }}
      - run: rustup toolchain install stable --profile minimal --target "$TARGET" --no-self-update
      - run: cargo +stable build --locked --release --target "$TARGET"
      - name: Pack
        run: |
          name="termkreep-$GITHUB_REF_NAME-$TARGET"
          mkdir packed "$name"
          cp -R README.md LICENSE-* config.toml docs "$name"
          if [[ $TARGET == *windows* ]]; then
            cp "target/$TARGET/release/termkreep.exe" "$name"
            zip -qr "packed/$name.zip" "$name"
          else
            cp "target/$TARGET/release/termkreep" "$name"
            tar -czf "packed/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: packed
          if-no-files-found: error

  attach:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum termkreep-* > SHA256SUMS
      - run: gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
      - run: gh release upload "$GITHUB_REF_NAME" termkreep-* SHA256SUMS --clobber
