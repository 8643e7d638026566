name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  CARGO_INCREMENTAL: "0"
  CARGO_TERM_COLOR: always

jobs:
  test:
    name: ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --no-self-update
      - name: Test with inventory
        run: cargo +stable test --locked --no-fail-fast
      - name: Test with linkme
        run: cargo +stable test --locked --no-fail-fast --features linkme
      - name: Test the bridges
        run: cargo +stable test --locked --no-fail-fast -p gotype-bridges --all-features

  miri:
    name: Miri with ${{ matrix.model }}
    runs-on: ubuntu-latest
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          - model: Stacked Borrows
            flags: -Zmiri-strict-provenance
          - model: Tree Borrows
            flags: -Zmiri-strict-provenance -Zmiri-tree-borrows
    steps:
      - uses: actions/checkout@v5
      - name: Install Miri
        run: rustup toolchain install nightly --profile minimal --component miri,rust-src --no-self-update
      # Miri links nothing, so only the inventory backend can work there.
      - name: Run the soundness suite
        run: cargo +nightly miri test --locked --test soundness
        env:
          MIRIFLAGS: ${{ matrix.flags }}
