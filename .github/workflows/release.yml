name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  extras:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: .ci/extras extras
      - uses: actions/upload-artifact@v6
        with:
          name: extras
          path: extras

  build:
    needs: [test, extras]
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, suffix: .exe }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
      PROGRAM: huntcade${{ matrix.suffix }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with:
          name: extras
          path: archive
      - run: rustup target add "$TARGET"
      - run: cargo build --profile dist --locked --target "$TARGET"
      - run: |
          cp "target/$TARGET/dist/$PROGRAM" archive
          tar -czf "huntcade-$TARGET.tar.gz" -C archive .
      - uses: actions/upload-artifact@v6
        with:
          name: archive-${{ matrix.target }}
          path: huntcade-*.tar.gz

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: archive-*
          merge-multiple: true
      - run: sha256sum huntcade-*.tar.gz > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" huntcade-*.tar.gz SHA256SUMS --generate-notes --verify-tag
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
