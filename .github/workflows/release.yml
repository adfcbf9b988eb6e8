# For each platform: a wheel, a VS Code package and the bare executable. A version tag puts them in a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Zig links against glibc 2.28, whatever the runner has. That is what onnxruntime's wheels need too.
          - { runner: ubuntu-24.04, platform: linux-x64, flags: --zig --compatibility manylinux_2_28 }
          - { runner: ubuntu-24.04-arm, platform: linux-arm64, flags: --zig --compatibility manylinux_2_28 }
          - { runner: macos-15, platform: darwin-arm64 }
          - { runner: macos-15-intel, platform: darwin-x64 }
          - { runner: windows-2025, platform: win32-x64 }
    runs-on: ${{ matrix.runner }}
    env:
      PLATFORM: ${{ matrix.platform }}
      PYTHONUTF8: "1"
    steps:
      - name: Keep the line ends of test files
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal && rustup default stable
      - name: Test
        run: cargo test --locked
      - name: Build the wheel
        run: |
          pip install 'maturin[zig]'
          maturin build --release --out dist ${{ matrix.flags }}
      - name: Try the wheel
        run: |
          pip install dist/*.whl
          fuge info | grep 'engine: onnxruntime'
          test "$(fuge join --model-only Arbeit Zimmer)" = Arbeitszimmer
      - name: Take the wheel's executable for the other packages
        run: |
          python -m zipfile --extract dist/*.whl wheel
          chmod +x wheel/*.data/scripts/fuge*
          echo "FUGE_BINARY=$(ls wheel/*.data/scripts/fuge*)" >>"$GITHUB_ENV"
      - name: Try it on an old glibc
        if: runner.os == 'Linux'
        run: docker run --rm --volume "$PWD:/fuge:ro" almalinux:8 "/fuge/$FUGE_BINARY" join Arbeit Zimmer
      - name: Build the VS Code package
        working-directory: editors/vscode
        run: npm ci && npm run package && mv ./*.vsix ../../dist
      - name: Pack the executable
        run: |
          mkdir "fuge-$PLATFORM"
          cp "$FUGE_BINARY" LICENSE-* NOTICE README.md "fuge-$PLATFORM"
          tar -czf "dist/fuge-$PLATFORM.tar.gz" "fuge-$PLATFORM"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.platform }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Make a draft release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --verify-tag --generate-notes
