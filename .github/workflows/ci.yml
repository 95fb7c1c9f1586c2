name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  ci:
    runs-on: ubuntu-latest
    # The instruction counts are those of Debian 12's compiler.
    container: debian:12
    timeout-minutes: 90
    steps:
      - name: Install what the actions below need
        run: apt-get update && apt-get install --yes bzip2 ca-certificates git zstd
      - uses: actions/checkout@v4
      - name: Trust the checkout, which belongs to another user than the container's
        run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/fewest/tidy
          key: build-${{ github.sha }}
          restore-keys: build-
      - run: bash .ci/run
