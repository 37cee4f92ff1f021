//! The site's files.

mod compression;
mod file;
mod remade;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::json;
use tilefair_contest::Host;
use tilefair_levels::{Pack, publish};

use self::file::StaticFile;
pub use self::remade::MakeSite;
use self::remade::RemadeSite;

pub struct Site {
    pub source: SiteSource,
    /// A maker's own campaign.
    pub pack: Option<Pack>,
}

pub enum SiteSource {
    /// By their path in the site. `brotli` has some that no host changes, compressed beforehand.
    Memory { files: BTreeMap<String, Vec<u8>>, brotli: BTreeMap<&'static str, &'static [u8]> },
    /// Read afresh for each request, so that an edit shows at the next reload.
    Folder(PathBuf),
    /// Made afresh for each visit to its page, and served as it is made.
    Remade(MakeSite),
}

/// What this host changes in the site as it was built.
pub(crate) struct HostChanges {
    pack: Option<Pack>,
    has_leaderboards: bool,
}

pub(crate) enum FileServer {
    Memory(BTreeMap<String, StaticFile>),
    Folder(PathBuf, HostChanges),
    Remade(Arc<RemadeSite>),
}

impl HostChanges {
    fn apply(&self, mut files: BTreeMap<String, Vec<u8>>) -> BTreeMap<String, Vec<u8>> {
        if let Some(pack) = &self.pack {
            publish::add_pack(&mut files, pack);
        }
        if self.has_leaderboards {
            publish::replace_file(&mut files, Host::FILE, json!(Host { leaderboards: true }).to_string());
        }
        files
    }
}

impl FileServer {
    pub(crate) fn new(Site { source, pack }: Site, has_leaderboards: bool) -> FileServer {
        let changes = HostChanges { pack, has_leaderboards };
        match source {
            SiteSource::Memory { files, brotli } => {
                let served = |(path, bytes): (String, Vec<u8>)| {
                    let file = StaticFile::new(&path, bytes, brotli.get(path.as_str()).copied());
                    (path, file)
                };
                FileServer::Memory(changes.apply(files).into_iter().map(served).collect())
            }
            SiteSource::Folder(folder) => FileServer::Folder(folder, changes),
            SiteSource::Remade(make) => FileServer::Remade(Arc::new(RemadeSite::new(make))),
        }
    }
}

pub(crate) async fn file(State(server): State<Arc<FileServer>>, uri: Uri, request: HeaderMap) -> Response {
    let path = uri.path().strip_prefix('/').filter(|path| !path.is_empty()).unwrap_or("index.html");
    let fresh;
    let file = match &*server {
        FileServer::Memory(files) => files.get(path),
        FileServer::Folder(folder, changes) => {
            let built = read_within(folder, path).await.map(|bytes| (path.to_owned(), bytes));
            fresh =
                changes.apply(built.into_iter().collect()).remove(path).map(|it| StaticFile::uncompressed(path, it));
            fresh.as_ref()
        }
        FileServer::Remade(site) => {
            let (site, name) = (site.clone(), path.to_owned());
            match tokio::task::spawn_blocking(move || site.read(&name)).await.unwrap_or(Ok(None)) {
                Ok(bytes) => fresh = bytes.map(|bytes| StaticFile::uncompressed(path, bytes)),
                Err(faults) => {
                    return (StatusCode::CONFLICT, format!("{faults}\n\nMend that, then reload.\n")).into_response();
                }
            }
            fresh.as_ref()
        }
    };
    match file {
        Some(file) => file.respond(request).await,
        None => (StatusCode::NOT_FOUND, "There is no such page. The games are at the site's root.\n").into_response(),
    }
}

/// Hidden files, and anything outside the folder, are no part of the site.
async fn read_within(folder: &Path, path: &str) -> Option<Vec<u8>> {
    let is_plain = |part: &str| !part.is_empty() && !part.starts_with('.') && !part.contains(['\\', ':']);
    let file = path.split('/').all(is_plain).then(|| folder.join(path))?;
    tokio::task::spawn_blocking(|| fs::read(file)).await.ok()?.ok()
}
