//! Writes a quickly built, unoptimised site to `target/draft`, for `TILEFAIR_DRAFT` or any file server.

use std::path::Path;

use tilefair_bundle::Profile;

fn main() -> anyhow::Result<()> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    tilefair_bundle::build(&root, &root.join("target/wasm"), Profile::Draft)?.write_to(&root.join("target/draft"))
}
