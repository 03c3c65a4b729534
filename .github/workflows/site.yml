# Publishes the static site on GitHub Pages. It has never run on GitHub.
# In the repository's settings, set the source of Pages to "GitHub Actions".
name: site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      GAMECHIP_DOWNLOAD_MICROMAMBA: "yes"
    steps:
      - run: apt-get update && apt-get install --yes ca-certificates curl git
      - uses: actions/checkout@v4
      - run: scripts/site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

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
