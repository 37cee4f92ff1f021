//! The `lazy` attribute of `tilefair-lazy`. This crate is internal: its interface may change in any release.

use std::hash::{DefaultHasher, Hash, Hasher};

use proc_macro::{Delimiter, Group, Spacing, TokenStream, TokenTree};

/// The builds that are split: the optimised WebAssembly.
const IS_SPLIT: &str = r#"all(target_family = "wasm", not(debug_assertions))"#;

/// Moves a function, and all that only such functions reach, to a part. Its arguments' words name the part:
/// `#[lazy(stars, bots)]` is `stars_bots`.
///
/// The function must be free-standing and not generic, and its parameters must be plain names.
///
/// It writes the import and the export by which `wasm_split_cli_support` knows a split point. That library's own attribute
/// makes the function `async`, which the app's `update` cannot call.
#[proc_macro_attribute]
pub fn lazy(part: TokenStream, function: TokenStream) -> TokenStream {
    let part = part.to_string().split(',').map(str::trim).collect::<Vec<_>>().join("_");
    let mut head: Vec<TokenTree> = function.into_iter().collect();
    let body = head.pop().expect("a function has a body");
    let keyword = head.iter().position(|token| token.to_string() == "fn").expect("only a function can be lazy");
    let [_, name, TokenTree::Group(parameters), ..] = &head[keyword..] else { panic!("it must not be generic") };
    let signature: TokenStream = head[keyword + 2..].iter().cloned().collect();
    let (arguments, id) = (names_of(parameters), id_of(name));
    let symbol = |side: &str| format!("__wasm_split_00{part}00_{side}_{id:032x}");
    let (import, export) = (symbol("import"), symbol("export"));

    let mut inner = code("fn body");
    inner.extend(signature.clone().into_iter().chain([body]));
    inner.extend(code(&format!(
        r#"#[cfg({IS_SPLIT})]
        #[allow(unsafe_code, improper_ctypes, improper_ctypes_definitions)]
        {{
            #[link(wasm_import_module = "__wasm_split_placeholder__")]
            unsafe extern "C" {{ #[link_name = "{import}"] safe fn import {signature}; }}
            #[unsafe(export_name = "{export}")]
            extern "C" fn export {signature} {{ body({arguments}) }}
            import({arguments})
        }}
        #[cfg(not({IS_SPLIT}))]
        {{
            tilefair_lazy::enter("{part}");
            body({arguments})
        }}"#
    )));
    head.into_iter().chain([Group::new(Delimiter::Brace, inner).into()]).collect()
}

fn code(text: &str) -> TokenStream {
    text.parse().expect("the attribute writes valid code")
}

/// With commas between them.
fn names_of(parameters: &Group) -> String {
    let tokens: Vec<TokenTree> = parameters.stream().into_iter().collect();
    let name = |pair: &[TokenTree]| match pair {
        [TokenTree::Ident(name), TokenTree::Punct(mark)] if *mark == ':' && mark.spacing() == Spacing::Alone => {
            Some(name.to_string())
        }
        _ => None,
    };
    tokens.windows(2).filter_map(name).collect::<Vec<_>>().join(", ")
}

/// Different for each function in the program.
fn id_of(name: &TokenTree) -> u64 {
    let mut hasher = DefaultHasher::new();
    (std::env::var("CARGO_PKG_NAME").ok(), name.span().file(), name.to_string()).hash(&mut hasher);
    hasher.finish()
}
