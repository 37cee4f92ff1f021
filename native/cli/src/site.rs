//! The site that `serve` and `export` publish.

use std::env;
use std::path::{Path, PathBuf};

use clap::Args;
use tilefair_levels::publish;
use tilefair_tools::check::Survey;
use tilefair_tools::export::{self, Site};
use tilefair_tools::files;

use crate::commands::check;
use crate::failure::Failure;

/// A development aid: a folder that stands in for the built-in site.
const DRAFT: &str = "TILEFAIR_DRAFT";

#[derive(Args)]
pub struct Contents {
    /// Add a campaign of your own, from a pack or a folder of levels that passes `check`
    #[arg(long, value_name = "PACK")]
    levels: Option<PathBuf>,
}

impl Contents {
    pub fn site(&self) -> Result<Site, Failure> {
        let mut site = app()?;
        if let Some(path) = &self.levels {
            let pack = files::pack(path)?;
            let survey =
                if path.is_dir() { Survey::of(std::slice::from_ref(path)) } else { Survey::of_pack(path, &pack) };
            check::verdict(&check::report(&survey, false))?;
            publish::add_pack(&mut site, &pack);
        }
        Ok(site)
    }
}

fn app() -> Result<Site, Failure> {
    let (site, lack) = match env::var_os(DRAFT).filter(|folder| !folder.is_empty()) {
        Some(folder) => (export::read_folder(Path::new(&folder))?, "TILEFAIR_DRAFT names a folder that holds no site"),
        None => (
            tilefair_site::FILES.iter().map(|file| (file.path.to_owned(), file.bytes.to_vec())).collect(),
            "this program was built without the games; build it again without TILEFAIR_SKIP_SITE",
        ),
    };
    if site.contains_key("index.html") { Ok(site) } else { Err(Failure::Refused(lack.to_owned())) }
}
