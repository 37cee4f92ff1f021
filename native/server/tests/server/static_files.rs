//! The site's files.

use std::fs;
use std::io::Read;

use tempfile::TempDir;
use tilefair_server::{CannotListen, Listener, Site, SiteSource};
use tilefair_server_test_support::{ClientResponse, LocalServer};

use crate::{SCRIPT, TestServer, sqlite};

struct RunningSite {
    server: TestServer,
    _folder: TempDir,
}

impl RunningSite {
    fn get(&self, path: &str, headers: &[(&str, &str)]) -> ClientResponse {
        self.server.client.send("GET", path, headers, b"").unwrap()
    }
}

fn start() -> RunningSite {
    let (database, _folder) = sqlite();
    RunningSite { server: TestServer::start(&database), _folder }
}

#[test]
fn each_file_has_the_type_that_browsers_insist_on() {
    let site = start();
    for (path, body, kind) in [
        ("", "index.html", "text/html; charset=utf-8"),
        ("?from=friend", "index.html", "text/html; charset=utf-8"),
        ("app.wasm", "app.wasm", "application/wasm"),
        ("app.webmanifest", "app.webmanifest", "application/manifest+json"),
        ("face.woff2", "face.woff2", "font/woff2"),
        ("art/a.svg", "art/a.svg", "image/svg+xml"),
    ] {
        let answer = site.get(path, &[]);
        assert_eq!(
            (answer.body().as_slice(), answer.headers()["content-type"].to_str().unwrap()),
            (body.as_bytes(), kind)
        );
    }
}

#[test]
fn the_site_says_that_there_are_leaderboards() {
    assert_eq!(start().get("server.json", &[]).body(), br#"{"leaderboards":true}"#);
}

#[test]
fn nothing_is_served_but_the_site() {
    let site = start();
    for path in ["Cargo.toml", "art/", "art/../../Cargo.toml", "%00", "/index.html"] {
        assert_eq!(site.get(path, &[]).status(), 404, "{path}");
    }
    assert_eq!(site.server.client.send("POST", "index.html", &[], b"x").unwrap().status(), 405);
}

#[test]
fn a_file_comes_in_the_best_coding_that_is_accepted() {
    let site = start();
    for (offer, expected) in [("gzip, deflate, br", "br"), ("br;q=0, GZIP;q=0.5", "gzip"), ("zstd", "")] {
        let answer = site.get("app.js", &[("accept-encoding", offer)]);
        let (coding, sent) = (answer.headers().get("content-encoding"), answer.body().as_slice());
        assert_eq!(coding.map_or("", |coding| coding.to_str().unwrap()), expected);
        assert_eq!(answer.headers()["content-length"], sent.len().to_string());
        let decoder: Box<dyn Read> = match expected {
            "br" => Box::new(brotli_decompressor::Decompressor::new(sent, 4096)),
            "gzip" => Box::new(flate2::read::GzDecoder::new(sent)),
            _ => Box::new(sent),
        };
        assert_eq!(std::io::read_to_string(decoder).unwrap(), SCRIPT.repeat(100));
    }
}

#[test]
fn a_browser_always_asks_but_fetches_only_what_changed() {
    let site = start();
    let first = site.get("app.js", &[]);
    assert_eq!(first.headers()["cache-control"], "no-cache");
    let held = [("if-none-match", first.headers()["etag"].to_str().unwrap())];
    assert_eq!(site.get("app.js", &held).status(), 304);
    assert_eq!(site.get("app.wasm", &held).status(), 200);
}

#[test]
fn pages_may_run_nothing_inline_and_reach_no_other_origin() {
    let answer = start().get("", &[]);
    let policy = answer.headers()["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'none'") && policy.contains("'wasm-unsafe-eval'"), "{policy}");
    assert!(!["unsafe-inline", "'unsafe-eval", "*", "http"].iter().any(|loose| policy.contains(loose)), "{policy}");
    assert_eq!(answer.headers()["x-content-type-options"], "nosniff");
}

#[test]
fn a_file_that_is_no_page_may_do_nothing_if_it_is_shown_as_one() {
    let answer = start().get("app.wasm", &[]);
    assert_eq!(answer.headers()["content-security-policy"], "default-src 'none'; frame-ancestors 'none'");
}

#[test]
fn a_port_that_is_taken_is_named() {
    let site = start();
    let server = &site.server.local;
    let second = server.runtime.block_on(Listener::bind("127.0.0.1", server.address.port()));
    assert!(matches!(second, Err(CannotListen::Taken(port)) if port == server.address.port()));
}

#[test]
fn a_folder_is_read_afresh_for_each_request_and_nothing_outside_it_is_served() {
    let (database, folder) = sqlite();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    fs::create_dir(folder.path().join("site")).unwrap();
    ["site/index.html", "site/.hidden", "beside"].into_iter().for_each(|name| write(name, "first"));
    let site = Site { source: SiteSource::Folder(folder.path().join("site")), pack: None };
    let server = LocalServer::start(site, &database, |boards| boards).unwrap();
    let get = |path, headers: &[_]| server.client().send("GET", path, headers, b"").unwrap();
    let first = get("", &[]);
    let held = [("if-none-match", first.headers()["etag"].to_str().unwrap())];
    assert_eq!(get("", &held).status(), 304);
    write("site/index.html", "later");
    assert_eq!(get("", &held).body(), b"later");
    assert_eq!(get("server.json", &[]).body(), br#"{"leaderboards":true}"#);
    for path in [".hidden", "../beside", &format!("{}", folder.path().join("beside").display())] {
        assert_eq!(server.client().send("GET", path, &[], b"").unwrap().status(), 404, "{path}");
    }
}
