# The tests that need no display. `.ci/run` has the rest, on Linux.
name: test

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.100 --profile minimal --no-self-update
      - run: .ci/packages play
      - run: 'cargo +1.100 test --locked --release --no-fail-fast -- --skip real_window:: --skip tiled::'
