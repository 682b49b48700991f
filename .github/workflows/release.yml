# This has been linted, and has never run.
name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:trixie
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends git make npm python3-pip python3-venv
      - uses: actions/checkout@v4
      - name: The tag is the program's version
        run: test "$GITHUB_REF_NAME" = "v$(python3 -c 'import firmware; print(firmware.__version__)')"
      - run: make release
        env:
          # The repository's variable names the broker through which friends play: see docs/phones/hosting.md.
          RELAY: ${{ vars.RELAY }}
      - uses: actions/upload-artifact@v4
        with:
          name: release
          path: dist/release
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: release
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes "See CHANGELOG.md." ./*
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}

  site:
    needs: publish
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4
