# Packs the game for the three platforms, and keeps each as an artifact of the run.
# First set the repository variable ENTRACTE_SOURCE to Entracte's git URL.
name: Ship

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  ship:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: web, archive: web.zip }
          - { platform: windows, archive: windows.zip }
          - { platform: linux, archive: linux.tar.gz }
    runs-on: ubuntu-latest
    # A Linux program runs on systems that are no older than the one that built it.
    container: debian:12
    env:
      ENTRACTE_SOURCE: ${{ vars.ENTRACTE_SOURCE }}
    steps:
      - name: Install what ./dev starts with
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates cmake git
      - uses: actions/checkout@v4
      - name: Install micromamba, which installs Emscripten
        if: matrix.platform == 'web'
        uses: mamba-org/setup-micromamba@v2
      - name: Ship
        run: bash dev ship ${{ matrix.platform }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist/${{ matrix.archive }}
          if-no-files-found: error
