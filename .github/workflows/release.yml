# Pushing a tag such as v1.0.0 makes a release with the packages, and publishes the site.
# This workflow has been checked with actionlint, but it has never been run.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # The scripts are written for Debian 12, and the Linux packages then need no newer glibc.
    container: rust:1.95-bookworm
    timeout-minutes: 180
    steps:
      - uses: actions/checkout@v4
      - run: .ci/release
        env:
          DEBFULLNAME: ${{ github.actor }}
          DEBEMAIL: ${{ github.actor }}@users.noreply.github.com
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: target/dist/tanchi*
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/web

  attach:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes tanchi*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
