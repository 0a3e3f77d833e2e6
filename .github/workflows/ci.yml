name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable
      - run: cargo test --locked
      - run: cargo test --locked --test command -- --ignored languages
      - run: cargo test --locked --test steps -- --ignored

  site:
    runs-on: ubuntu-latest
    env:
      GRIDWHY_RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases
      CHROMIUM: google-chrome
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup target add wasm32-unknown-unknown
      - run: sudo apt-get update && sudo apt-get install --yes clang llvm
      - run: npm --prefix web ci && npm --prefix web run build
      - run: cargo build --locked && npm --prefix web test
      - uses: actions/upload-pages-artifact@v4
        with:
          path: web/dist

  pack:
    if: github.ref_type == 'tag'
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable && rustup target add ${{ matrix.target }}
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install "maturin[zig]"
      - run: .github/pack "$GITHUB_REF_NAME" ${{ matrix.target }}
      # The runner for both kinds of Mac is Apple silicon, whose pip refuses an Intel wheel.
      - if: matrix.target != 'x86_64-apple-darwin'
        run: pip install target/archives/*.whl && gridwhy check cheese examples/cheese.py
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: target/archives/

  release:
    needs: [test, site, pack]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: "*-*-*"
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md." gridwhy-*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
