# Publishes the playground on GitHub Pages when it is run by hand. In the repository's settings, set
# the source of Pages to "GitHub Actions" first.
name: Pages

on:
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container:
      image: debian:12
      # The browsers need more shared memory than 64 MB.
      options: --shm-size=1g
    env:
      # The runner's own belongs to another user, and Firefox will not start in that as root.
      HOME: /root
    timeout-minutes: 45
    steps:
      - name: Install what the checkout needs
        run: apt-get update && apt-get install --yes ca-certificates git
      - uses: actions/checkout@v6
      - run: scripts/test-web
      - run: install -D -m 644 build/web/fewest.html site/index.html
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
