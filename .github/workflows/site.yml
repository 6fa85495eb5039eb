# Tests every push and pull request, and publishes the default branch's site to GitHub Pages.
name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - uses: actions/cache@v4
        with:
          path: |
            ~/.cache/popstar
            ~/.cargo/registry
            target
          key: rust-${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
      - name: Install WebKit, and the fonts that the tests of layout need
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends fonts-noto-cjk webkit2gtk-driver xvfb xauth
      # The runner has Rust, Chrome and Firefox. These commands set up whatever else they lack.
      - run: npm test
      - run: xvfb-run --auto-servernum --server-args="-screen 0 1280x1024x24" npm run test:slow
      - run: npm run release
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist/release
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  publish:
    if: github.event_name != 'pull_request' && github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    needs: test
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
