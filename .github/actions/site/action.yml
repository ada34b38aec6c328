name: Site
description: Tests the games, then builds the site into dist/

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
    # xtask fetches Rust for wasm and binaryen with it.
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
    - shell: bash
      run: |
        rustup update stable --no-self-update
        cargo test --locked
        cargo xtask web
    # The fonts and pictures may be served only with their licences.
    - run: cp --parents LICENSE-* assets/*/*LICENSE* dist
      shell: bash
