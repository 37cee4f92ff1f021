//! This very site with a maker's pack in it, or the maker's own game, as the zip that `tilefair export --zip` writes.

pub use tilefair_archive::FILE_LIST;
use tilefair_archive::SiteFiles;
use tilefair_contest::Host;
use tilefair_levels::{Pack, publish};
use tilefair_standalone::{Slots, Standalone, is_carried, set_site_id};

use crate::level::EditableGames;
use crate::own_game::OwnGame;

/// What is to be zipped.
pub struct SiteOrder<'a> {
    pack: &'a Pack,
    own: Option<(&'a OwnGame, Slots)>,
}

/// The file to fetch for one of the site's. A host may add a script to a page, so the site has a copy of each as text.
pub fn source_of(name: &str) -> String {
    if name.ends_with(".html") { format!("{name}.txt") } else { name.to_owned() }
}

impl<'a> SiteOrder<'a> {
    pub fn new(pack: &'a Pack, own: Option<&'a OwnGame>, games: EditableGames) -> SiteOrder<'a> {
        SiteOrder { pack, own: own.map(|own| (own, Slots::of(games.games, games.editors))) }
    }

    /// Whether it needs this one of the site's files.
    pub fn needs(&self, name: &str) -> bool {
        self.own.as_ref().is_none_or(|(_, slots)| is_carried(name, slots, self.pack))
    }

    /// `plain_host` is [`Host::FILE`] as it was built: the copy goes to a plain file server, whatever this one's host offers.
    pub fn zip(&self, mut files: SiteFiles, plain_host: &[u8]) -> Result<Vec<u8>, String> {
        publish::restore_file(&mut files, Host::FILE, plain_host);
        if let Some((own, slots)) = &self.own {
            let (site_id, script) = (own.site_id()?, own.script.as_deref());
            files = Standalone { pack: self.pack, theme: &own.theme, slots, site_id: site_id.as_ref(), script }
                .site(&files)?;
        } else {
            set_site_id(&mut files, None)?;
            publish::add_pack(&mut files, self.pack);
        }
        tilefair_archive::zipped(&files).map_err(|error| error.to_string())
    }
}
