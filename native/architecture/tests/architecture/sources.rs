//! Finds and parses the source files that are shipped, which leaves out tests and examples.

use std::fs;
use std::path::{Path, PathBuf};

use syn::{Attribute, Item, Meta};
use walkdir::WalkDir;

const NOT_SHIPPED: [&str; 7] = ["benches", "e2e", "examples", "target", "test_support", "tests", "node_modules"];

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).unwrap()
}

/// The shipped files in these folders of the checkout, relative to it.
pub fn files_in(folders: &[&str]) -> Vec<PathBuf> {
    let is_shipped = |path: &Path| NOT_SHIPPED.iter().all(|&name| path.file_stem() != Some(name.as_ref()));
    let walk = |folder| WalkDir::new(root().join(folder)).sort_by_file_name().into_iter();
    let entries = folders.iter().flat_map(|folder| walk(folder).filter_entry(|entry| is_shipped(entry.path())));
    let files = entries.map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    files.map(|file| file.path().strip_prefix(root()).unwrap().to_owned()).collect()
}

pub fn read(file: &Path) -> String {
    fs::read_to_string(root().join(file)).unwrap_or_else(|error| panic!("{}: {error}", file.display()))
}

/// A Rust file's items, without those under `#[cfg(test)]`.
pub fn shipped_items(source: &str) -> Vec<Item> {
    let is_for_tests = |attribute: &Attribute| matches!(&attribute.meta, Meta::List(list) if list.path.is_ident("cfg") && list.tokens.to_string() == "test");
    let mut items = syn::parse_file(source).unwrap().items;
    items.retain(|item| match item {
        Item::Fn(item) => !item.attrs.iter().any(is_for_tests),
        Item::Impl(item) => !item.attrs.iter().any(is_for_tests),
        Item::Mod(item) => !item.attrs.iter().any(is_for_tests),
        Item::Use(item) => !item.attrs.iter().any(is_for_tests),
        _ => true,
    });
    items
}
