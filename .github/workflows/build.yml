name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  app:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-22.04 # The oldest on offer, since the app needs a C library as new as this.
            program: dist/rogues-table/rogues-table
          - os: windows-latest
            program: dist/rogues-table/rogues-table.exe
          - os: macos-latest
            program: dist/Rogues' Table.app/Contents/MacOS/rogues-table
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30 # A windowed app that crashes waits for somebody to close its message.
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: astral-sh/setup-uv@v6
        with:
          python-version: "3.11"
      - run: uv run --frozen --group build pyinstaller --noconfirm build.spec
      - name: Play every game in the built app, with no Python on the path
        env:
          PROGRAM: ${{ matrix.program }}
        run: PATH=/nowhere "./$PROGRAM" self-test
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
          if-no-files-found: error

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [checks, app]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --generate-notes rogues-table-*
