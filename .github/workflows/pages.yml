# Tests the site, then publishes it on GitHub Pages. In the repository's settings, set Pages' source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/cache@v5
        with:
          path: ~/.cache/gridcade
          key: tools-${{ hashFiles('Cargo.lock', 'package-lock.json', 'scripts/lib/tools.sh') }}
          restore-keys: tools-
      # The runner has Chrome and Firefox.
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends mosquitto nginx pgn-extract php-cli php-codesniffer webkit2gtk-driver xvfb
      - id: pages
        uses: actions/configure-pages@v6
      # It leaves the site that it tested in dist/.
      - run: scripts/test --strict
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
