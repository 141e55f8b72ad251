# For a tag such as v0.2.0: makes a release with all downloads, and publishes the game and the book.
# In the repository's settings, Pages must come from GitHub Actions, and the environment
# "github-pages" must allow tags.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-22.04 # the program runs on any Linux whose C library is as new as this one's
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag names this version
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - name: Install the tools
        run: |
          sudo apt-get update
          sudo apt-get install -y --no-install-recommends binaryen esbuild gcc-mingw-w64-x86-64-win32 libasound2 libudev-dev
          rustup update stable
          rustup target add wasm32-unknown-unknown x86_64-pc-windows-gnu
          cargo install --locked mdbook --version 0.5.2
      - run: cargo test --locked
      - id: pages
        uses: actions/configure-pages@v5
      - run: tools/package.sh
        env:
          MOONTAXI_ADDRESS: ${{ steps.pages.outputs.base_url }}/
      - name: Put the book beside the game
        run: |
          docs/build.sh
          cp -R target/web target/pages
          cp -R target/book target/pages/book
      - uses: actions/upload-artifact@v4
        with:
          name: packages-linux
          path: target/packages
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/pages

  build-macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: tools/package.sh macos
      - name: Check that the program starts
        run: |
          tar -xzf target/packages/*.tar.gz -C "$RUNNER_TEMP" --strip-components=1
          "$RUNNER_TEMP/moontaxi" check levels/01-*.txt
      - uses: actions/upload-artifact@v4
        with:
          name: packages-macos
          path: target/packages

  release:
    needs: [build, build-macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: packages-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}

  publish:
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
