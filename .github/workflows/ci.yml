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
    container:
      image: debian:12
      # The tests need orphans to be reaped, and the browsers more shared memory than 64 MB.
      options: --init --shm-size=1g
    env:
      # The runner's own belongs to another user, and Firefox will not start in that as root.
      HOME: /root
    timeout-minutes: 90
    steps:
      - name: Install what the actions below need
        run: apt-get update && apt-get install --yes bzip2 ca-certificates git zstd
      - uses: actions/checkout@v6
      - name: Trust the checkout, which belongs to another user than the container's
        run: git config --global --add safe.directory '*'
      - uses: mamba-org/setup-micromamba@v3
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/ccache
            ~/.cache/fewest/tidy
          key: build-${{ github.sha }}
          restore-keys: build-
      - run: bash .ci/run

  readme:
    name: The README's commands on ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - if: runner.os == 'macOS'
        run: >-
          brew install ninja cli11 fast_float fmt nlohmann-json pugixml tomlplusplus libdeflate zstd
          libb64 utf8cpp yaml-cpp googletest
      - run: scripts/run maze examples/moonrise.txt
      - run: scripts/test
