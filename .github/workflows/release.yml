# Builds the downloads, and for a tag puts them in a draft release. This has never been run: see docs/installing.md.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: python:3.11-bookworm # a newer system would need a newer glibc of the user
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: |
          sed -i 's/^Types: deb$/Types: deb deb-src/' /etc/apt/sources.list.d/debian.sources
          apt-get update
          apt-get install -y espeak-ng
      - run: pip install -e ".[bundle,test]"
      - run: python -m bundle
      - run: pytest -q tests/bundles/test_linux.py
      - name: Add the source of the voice, which the GPL requires
        run: |
          mkdir espeak-source
          (cd espeak-source && apt-get source --download-only espeak-ng pcaudiolib)
          tar -cf dist/espeak-source.tar espeak-source
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist

  others:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: windows-latest, program: build/win32/rummy-tutor/rummy-tutor.exe }
          - { system: macos-latest, program: build/darwin/image/Rummy Tutor.app/Contents/MacOS/rummy-tutor }
          - { system: macos-15-intel, program: build/darwin/image/Rummy Tutor.app/Contents/MacOS/rummy-tutor }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - if: runner.os == 'Windows'
        run: |
          choco install -y nsis
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - run: pip install -e ".[bundle]"
      - run: python -m bundle
      - name: Draw a lesson, and list the voices
        run: |
          "${{ matrix.program }}" picture kids/dealing --lang nb --out pictures
          "${{ matrix.program }}" voice
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist

  draft:
    if: github.ref_type == 'tag'
    needs: [linux, others]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --title "$GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
