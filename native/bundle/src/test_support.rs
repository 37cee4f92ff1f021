//! A small checkout in a temporary folder.

use std::fs;

use tempfile::TempDir;

const ALWAYS: [(&str, &str); 7] = [
    ("games/registry/src/lib.rs", "//! The list.\nregister! {\n    tilefair_listed,\n}\n"),
    ("games/listed/art/showcase.svg", "<svg></svg>"),
    ("games/listed/text/en/listed.toml", "title = 'Q & A'"),
    ("web/static/index.html", "<!-- for each game --><a href='{first_level}'>{game.title}</a><!-- end -->"),
    ("games/listed/art/sprites.svg", "<svg/>"),
    ("web/styles/about.css", "about{}"),
    ("web/styles/base.css", "base{}"),
];

/// Its registry lists one game, named `listed`.
pub(crate) fn checkout_with(files: impl IntoIterator<Item = (String, &'static str)>) -> TempDir {
    let root = TempDir::new().unwrap();
    for (name, text) in ALWAYS.map(|(name, text)| (name.to_owned(), text)).into_iter().chain(files) {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    root
}
