//! The site that `serve` and `export` publish.

use std::env;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;
use tilefair_analysis::Severity;
use tilefair_core::Fault;
use tilefair_levels::{FileFault, Pack, decode, publish};
use tilefair_server::{Site, SiteSource};
use tilefair_standalone::{SiteId, Standalone, Theme, set_site_id};
use tilefair_tools::check::{Demands, Finding, LevelSet};
use tilefair_tools::export::{self, SiteFiles};
use tilefair_tools::theme::{self, SLOTS};
use tilefair_tools::{generate, level_files};

use crate::failure::Failure;
use crate::{findings, output};

/// A development aid: a folder that stands in for the built-in site.
const DRAFT: &str = "TILEFAIR_DRAFT";

#[derive(Args, Clone)]
pub struct SiteArgs {
    /// Add a campaign of your own, from a pack or a folder of levels that passes `check`
    #[arg(long, value_name = "PACK")]
    levels: Option<PathBuf>,
    /// Make a game of your own: only your levels, under your title
    #[arg(long, requires = "levels")]
    standalone: bool,
    /// Its pictures, sounds, colours and words: a folder with a theme.toml, or a zip of one
    #[arg(long, value_name = "DIR", requires = "standalone")]
    theme: Option<PathBuf>,
    /// A script of yours that runs before the game, to join it to a portal's kit
    #[arg(long, value_name = "FILE", requires = "standalone")]
    script: Option<PathBuf>,
    /// Keep saves under this id, wherever the site is put [default with --standalone: from the pack's title and author]
    #[arg(long, value_name = "ID")]
    site_id: Option<SiteId>,
}

impl SiteArgs {
    pub fn is_standalone(&self) -> bool {
        self.standalone
    }

    /// A standalone site starts at the level `from`, if one is given.
    pub fn to_serve(&self, from: Option<String>) -> Result<Site, Failure> {
        if self.standalone {
            self.to_export()?;
            let (arguments, ours) = (self.clone(), ours()?);
            let remade = move || arguments.remade(&ours, from.as_deref());
            return Ok(Site { source: SiteSource::Remade(Arc::new(remade)), pack: None });
        }
        let source = match &self.site_id {
            Some(_) => SiteSource::Memory { files: self.ours_with_id()?, brotli: Default::default() },
            None => source()?,
        };
        Ok(Site { source, pack: self.checked_pack()? })
    }

    pub fn to_export(&self) -> Result<SiteFiles, Failure> {
        if let Some(levels) = self.levels.as_ref().filter(|_| self.standalone) {
            let ours = ours()?;
            // The theme goes first, as the bots take their time over the levels.
            let (theme, found) = self.theme(&ours);
            findings::print(&found);
            if found.iter().any(|finding| finding.severity > Severity::Warning) {
                return Err(Failure::refused("the theme has faults, so nothing was written"));
            }
            let pack = checked(levels)?;
            self.tell_of_id(&pack);
            return self.standalone_site(&ours, &pack, &theme).map_err(Failure::Refused);
        }
        let mut files = self.ours_with_id()?;
        if let Some(pack) = self.checked_pack()? {
            publish::add_pack(&mut files, &pack);
        }
        Ok(files)
    }

    fn ours_with_id(&self) -> Result<SiteFiles, Failure> {
        let mut files = ours()?;
        set_site_id(&mut files, self.site_id.as_ref()).map(|()| files).map_err(Failure::Refused)
    }

    fn checked_pack(&self) -> Result<Option<Pack>, Failure> {
        self.levels.as_deref().map(checked).transpose()
    }

    fn theme(&self, ours: &SiteFiles) -> (Theme, Vec<Finding>) {
        self.theme.as_ref().map(|path| theme::open(path, Some(ours))).unwrap_or_default()
    }

    fn tell_of_id(&self, pack: &Pack) {
        let id = SiteId::of_pack(pack);
        match self.site_id {
            Some(_) => {}
            None if pack.title.as_deref().is_none_or(|title| title == generate::UNTITLED) => output::warning(
                "the pack has no title of its own, so on a portal it could share its saves with another maker's game; \
                 give it a `title` and an `author`, or add --site-id",
            ),
            None => {
                output::note(&format!("saves are kept under the id {id}, which comes from the pack's title and author"))
            }
        }
    }

    fn standalone_site(&self, ours: &SiteFiles, pack: &Pack, theme: &Theme) -> Result<SiteFiles, String> {
        let text =
            |path: &PathBuf| decode(&level_files::read(path)?).map_err(|fault| FileFault::new(path.display(), fault));
        let script = self.script.as_ref().map(text).transpose().map_err(|fault| fault.to_string())?;
        Standalone { pack, theme, slots: &SLOTS, site_id: self.site_id.as_ref(), script: script.as_deref() }.site(ours)
    }

    /// The site as the maker's files are now, or their faults. The bots checked the levels at the start, and not again.
    fn remade(&self, ours: &SiteFiles, from: Option<&str>) -> Result<SiteFiles, String> {
        let (theme, found) = self.theme(ours);
        findings::print(&found);
        let faults = found.iter().filter(|finding| finding.severity > Severity::Warning);
        let faults: Vec<String> = faults.map(|finding| finding.fault.to_string()).collect();
        if !faults.is_empty() {
            return Err(faults.join("\n"));
        }
        let mut pack =
            level_files::pack(self.levels.as_deref().unwrap_or(Path::new(""))).map_err(|fault| fault.to_string())?;
        if let Some(id) = from {
            let by_id = pack.levels.iter().position(|level| level.about.id.as_deref() == Some(id));
            let by_place = id.parse::<usize>().ok().and_then(|place| place.checked_sub(1));
            let first = by_id.or(by_place.filter(|&place| place < pack.levels.len()));
            pack.levels.drain(..first.ok_or_else(|| format!("--from: no level is {}", Fault::quote(id)))?);
        }
        self.standalone_site(ours, &pack, &theme)
    }
}

fn checked(path: &Path) -> Result<Pack, Failure> {
    let pack = level_files::pack(path)?;
    let set = if path.is_dir() { LevelSet::of(&[path.to_owned()]) } else { LevelSet::of_pack(path, &pack) };
    findings::verdict(&findings::report(&set, Demands::default())).map(|()| pack)
}

/// Our own site, as it was built.
pub fn ours() -> Result<SiteFiles, Failure> {
    match source()? {
        SiteSource::Memory { files, .. } => Ok(files),
        SiteSource::Folder(folder) => Ok(export::read_folder(&folder)?),
        SiteSource::Remade(make) => make().map_err(Failure::Refused),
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
