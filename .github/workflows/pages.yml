# Publishes the article on GitHub Pages. docs/hosting.md has the one setting that it needs.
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
  publish:
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-go@v6
        with:
          go-version: "1.27.3"
      - uses: actions/setup-node@v6
        with:
          node-version: "22"
      - run: make circuit CIRCUIT=measured
      - run: make test
      - id: pages
        uses: actions/configure-pages@v6
      - run: make site CIRCUIT=measured
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - id: deploy
        uses: actions/deploy-pages@v5
