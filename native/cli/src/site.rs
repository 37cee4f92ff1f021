//! The site that `serve` and `export` publish.

use std::env;
use std::path::PathBuf;

use clap::Args;
use tilefair_levels::{Pack, publish};
use tilefair_server::{Site, SiteSource};
use tilefair_tools::check::{Demands, LevelSet};
use tilefair_tools::export::{self, SiteFiles};
use tilefair_tools::level_files;

use crate::failure::Failure;
use crate::findings;

/// A development aid: a folder that stands in for the built-in site.
const DRAFT: &str = "TILEFAIR_DRAFT";

#[derive(Args)]
pub struct SiteArgs {
    /// Add a campaign of your own, from a pack or a folder of levels that passes `check`
    #[arg(long, value_name = "PACK")]
    levels: Option<PathBuf>,
}

impl SiteArgs {
    pub fn to_serve(&self) -> Result<Site, Failure> {
        Ok(Site { source: source()?, pack: self.pack()? })
    }

    pub fn to_export(&self) -> Result<SiteFiles, Failure> {
        let mut files = match source()? {
            SiteSource::Memory { files, .. } => files,
            SiteSource::Folder(folder) => export::read_folder(&folder)?,
        };
        if let Some(pack) = self.pack()? {
            publish::add_pack(&mut files, &pack);
        }
        Ok(files)
    }

    fn pack(&self) -> Result<Option<Pack>, Failure> {
        let Some(path) = &self.levels else { return Ok(None) };
        let pack = level_files::pack(path)?;
        let set = if path.is_dir() { LevelSet::of(std::slice::from_ref(path)) } else { LevelSet::of_pack(path, &pack) };
        findings::verdict(&findings::report(&set, Demands::default())).map(|()| Some(pack))
    }
}

fn source() -> Result<SiteSource, Failure> {
    match env::var_os(DRAFT).filter(|folder| !folder.is_empty()).map(PathBuf::from) {
        Some(folder) if folder.join("index.html").is_file() => Ok(SiteSource::Folder(folder)),
        Some(_) => Err(Failure::refused("TILEFAIR_DRAFT names a folder that holds no site")),
        None if tilefair_site::FILES.is_empty() => {
            Err(Failure::refused("this program was built without the games; build it again without TILEFAIR_SKIP_SITE"))
        }
        None => {
            let files = tilefair_site::FILES.iter().map(|file| (file.path.to_owned(), file.bytes.to_vec()));
            let brotli = tilefair_site::COMPRESSED.iter().map(|file| (file.path, file.bytes));
            Ok(SiteSource::Memory { files: files.collect(), brotli: brotli.collect() })
        }
    }
}
