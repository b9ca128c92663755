name: Build
description: Installs the tools, and writes dist/ and target/npm/.

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 24
    - name: Install Rust
      shell: bash
      run: |
        . scripts/lib/tools.sh
        rustup toolchain install "$RUST_VERSION" --profile minimal --target wasm32-unknown-unknown
        rustup default "$RUST_VERSION"
    - name: Keep Trunk and wasm-bindgen between runs
      uses: actions/cache@v5
      with:
        path: ~/.cache/coin-puzzle
        key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/lib/tools.sh') }}
    - shell: bash
      run: scripts/build
