//! Writes a quickly built, unoptimised site to `target/draft`, for working on screens. Any file server will serve it.

use std::path::Path;

use tilefair_bundle::Bundle;

fn main() -> anyhow::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    Bundle::build(&root, &root.join("target/wasm"), "web-draft")?.write_to(&root.join("target/draft"))
}
