name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  UV_FROZEN: "1"
  UV_PYTHON: "3.11"
  # uv's own Python is built for an old glibc. The runner's would pass its new one on to the app.
  UV_PYTHON_PREFERENCE: only-managed

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - name: Check the tag against the version
        if: github.ref_type == 'tag'
        run: |
          version=$(python3 -c "import game; print(game.__version__)")
          [ "$GITHUB_REF_NAME" = "v$version" ] || { echo "::error::The tag is not v$version."; exit 1; }
      - uses: astral-sh/setup-uv@v10.0.1 # It has no tag for a major version.
      - run: .ci/run

  tests: # Linux's are among the checks.
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v7
      - uses: astral-sh/setup-uv@v10.0.1
      - run: uv run pytest

  app:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            program: dist/rogues-table/rogues-table
          - os: windows-latest
            program: dist/rogues-table/rogues-table.exe
          - os: macos-latest
            program: dist/Rogues' Table.app/Contents/MacOS/rogues-table
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30 # A windowed app that crashes waits for somebody to close its message.
    steps:
      - uses: actions/checkout@v7
      - uses: astral-sh/setup-uv@v10.0.1
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: uv run --group build pyinstaller --noconfirm build.spec | tee build.log
      - name: Check that glibc 2.34 is enough
        if: runner.os == 'Linux'
        run: grep -E 'needs glibc 2\.([12][0-9]|3[0-4]) ' build.log
      - name: Play every game in the built app, with no Python on the path
        env:
          PROGRAM: ${{ matrix.program }}
        run: PATH=/nowhere "./$PROGRAM" self-test
      - name: Install it, and play every game again
        if: runner.os == 'Windows'
        env:
          MSYS_NO_PATHCONV: "1" # Or /S would be taken for a path.
        run: |
          setup=$(echo dist/*-setup.exe)
          "./$setup" /S
          "$(cygpath "$LOCALAPPDATA")/Programs/rogues-table/rogues-table.exe" self-test
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.tar.gz
            dist/*.zip
            dist/*-setup.exe
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [checks, tests, app]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" --generate-notes rogues-table-*
