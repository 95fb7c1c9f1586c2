# On a tag such as v1.2.0, tests and builds the files of a release, and attaches them to it.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The tests need orphans to be reaped.
      options: --init
    timeout-minutes: 60
    steps:
      - name: Install what the checkout needs
        run: apt-get update && apt-get install --yes ca-certificates git
      - uses: actions/checkout@v6
      - run: scripts/test
      - run: scripts/release "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v4
        with:
          name: attachments
          path: build/attachments

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: attachments
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
