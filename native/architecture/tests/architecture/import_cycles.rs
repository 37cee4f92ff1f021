//! No modules of a crate import each other in a cycle.
//!
//! Modules with one parent are compared, each taken with all its submodules. A module and its own submodules are one
//! unit, so a submodule may use what its parent defines. A re-exported item counts for the module that defines it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, Item, ItemUse, Macro, Token, UseTree, VisRestricted};

use crate::sources::{files_in, read, shipped_items};

/// The segments of a path from the crate's root.
type ItemPath = Vec<String>;
type Graph = BTreeMap<ItemPath, BTreeSet<ItemPath>>;

#[derive(Default)]
struct Module {
    /// Every path in its code, as written.
    paths: Vec<ItemPath>,
    /// What its `use` declarations bring in, by the name that they give it.
    imports: BTreeMap<String, ItemPath>,
}

impl Module {
    fn parse(source: &str) -> Module {
        let mut module = Module::default();
        for item in shipped_items(source) {
            module.visit_item(&item);
            if let Item::Use(declaration) = &item {
                module.imports.extend(flatten(&declaration.tree, &[]));
            }
        }
        module
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, declaration: &ItemUse) {
        self.paths.extend(flatten(&declaration.tree, &[]).into_iter().map(|(_, path)| path));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &Macro) {
        let arguments = call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated);
        arguments.iter().flatten().for_each(|argument| self.visit_expr(argument));
    }

    fn visit_vis_restricted(&mut self, _: &VisRestricted) {}
}

fn flatten(tree: &UseTree, prefix: &[String]) -> Vec<(String, ItemPath)> {
    let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
    match tree {
        UseTree::Path(path) => flatten(&path.tree, &with(&path.ident)),
        UseTree::Name(name) => vec![(name.ident.to_string(), with(&name.ident))],
        UseTree::Rename(rename) => vec![(rename.rename.to_string(), with(&rename.ident))],
        UseTree::Glob(_) => vec![("*".to_owned(), prefix.to_vec())],
        UseTree::Group(group) => group.items.iter().flat_map(|tree| flatten(tree, prefix)).collect(),
    }
}

struct Crate(BTreeMap<ItemPath, Module>);

impl Crate {
    /// `files` are by their path under `src`.
    fn parse(files: impl IntoIterator<Item = (PathBuf, String)>) -> Crate {
        let module_path = |file: &Path| {
            let mut path: ItemPath = file.with_extension("").iter().map(|part| part.display().to_string()).collect();
            path.pop_if(|last| ["lib", "main", "mod"].contains(&last.as_str()));
            path
        };
        Crate(files.into_iter().map(|(file, source)| (module_path(&file), Module::parse(&source))).collect())
    }

    /// The module that defines what `path` names in the module `from`. For another crate's item it is `from`.
    fn resolve(&self, from: &[String], path: &[String]) -> ItemPath {
        let mut module = from.to_vec();
        for (place, segment) in path.iter().enumerate() {
            let child = [&module[..], std::slice::from_ref(segment)].concat();
            match segment.as_str() {
                "crate" => module.clear(),
                "super" => drop(module.pop()),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ => {
                    let import = self.0.get(&module).and_then(|it| it.imports.get(segment)).filter(|_| place > 0);
                    return import.map_or(module.clone(), |import| {
                        self.resolve(&module, &[import, &path[place + 1..]].concat())
                    });
                }
            }
        }
        module
    }

    fn imports_between_siblings(&self) -> Graph {
        let mut graph = Graph::new();
        for (from, module) in &self.0 {
            for to in module.paths.iter().map(|path| self.resolve(from, path)) {
                if let Some(fork) = from.iter().zip(&to).position(|(a, b)| a != b) {
                    graph.entry(from[..=fork].to_vec()).or_default().insert(to[..=fork].to_vec());
                }
            }
        }
        graph
    }

    /// The imports that lie on a cycle, each as `a -> b`.
    fn cycles(&self) -> Vec<String> {
        let graph = self.imports_between_siblings();
        let edges = graph.iter().flat_map(|(from, targets)| targets.iter().map(move |to| (from, to)));
        let on_cycles = edges.filter(|(from, to)| reachable(&graph, to).contains(from));
        on_cycles.map(|(from, to)| format!("{} -> {}", from.join("::"), to.join("::"))).collect()
    }
}

fn reachable<'a>(graph: &'a Graph, start: &'a ItemPath) -> BTreeSet<&'a ItemPath> {
    let (mut seen, mut pending) = (BTreeSet::new(), vec![start]);
    while let Some(module) = pending.pop() {
        pending.extend(graph.get(module).into_iter().flatten().filter(|&next| seen.insert(next)));
    }
    seen
}

#[test]
fn no_modules_of_a_crate_import_each_other_in_a_cycle() {
    let files = files_in(&["app", "engine", "games", "native", "web", "xtask"]);
    let mut found = Vec::new();
    for sources in files.iter().filter(|file| file.ends_with("Cargo.toml")).map(|file| file.with_file_name("src")) {
        let rust = files.iter().filter(|file| file.extension().is_some_and(|extension| extension == "rs"));
        let cycles =
            Crate::parse(rust.filter_map(|file| Some((file.strip_prefix(&sources).ok()?.into(), read(file))))).cycles();
        if !cycles.is_empty() {
            found.push(format!("{}: {}", sources.display(), cycles.join(", ")));
        }
    }
    assert!(found.is_empty(), "these imports form cycles:\n{}", found.join("\n"));
}

#[test]
fn a_cycle_is_found_through_a_re_export_and_a_submodule() {
    let with_inner = |inner: &str| {
        let files = [
            ("lib.rs", "mod a; mod b; pub use a::A;"),
            ("a.rs", "pub struct A(crate::b::B);"),
            ("b/mod.rs", "mod inner; pub struct B(inner::Inner);"),
            ("b/inner.rs", inner),
        ];
        Crate::parse(files.map(|(file, source)| (file.into(), source.to_owned()))).cycles()
    };
    assert_eq!(with_inner("use crate::A;"), ["a -> b", "b -> a"]);
    assert!(with_inner("use super::B; #[cfg(test)] mod tests { use crate::A; }").is_empty());
}
