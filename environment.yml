# The toolchain that `cargo xtask` sets up where the machine's own cannot build WebAssembly.
channels:
  - conda-forge
dependencies:
  - rust=1.96.0
  - rust-std-wasm32-unknown-unknown=1.96.0
