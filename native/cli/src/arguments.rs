//! Arguments that several commands share.

use std::num::NonZero;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use tilefair_core::{Fault, GameId, Named};
use tilefair_levels::{LineFault, Position, decode};
use tilefair_registry::GAMES;
use tilefair_session::{AnySession, Link};
use tilefair_tools::figures::counted;
use tilefair_tools::level_files::{self, LocatedLevel};

use crate::failure::Failure;
use crate::output;

#[derive(Args)]
pub struct OneLevel {
    /// A level, a pack, a folder or another program's file; `-` reads standard input
    #[arg(value_name = "LEVEL")]
    path: PathBuf,
    /// Which level, where there are several: its id, or its place from 1
    #[arg(long, value_name = "ID")]
    id: Option<String>,
}

pub enum LevelOrLink {
    Level(Box<LocatedLevel>),
    /// Text with a link in it.
    Link(String),
}

/// A level at its start, or a link's game as far as it went.
pub struct OpenGame {
    pub label: String,
    pub session: Box<dyn AnySession>,
}

impl OpenGame {
    /// After more moves, if there are any.
    pub fn position(&self, moves: Option<&str>) -> Result<Position, Failure> {
        self.session.position(moves).map_err(|bad_move| self.refuse(&bad_move))
    }

    pub fn refuse(&self, bad_move: &LineFault) -> Failure {
        Failure::Failed(format!("{}: {bad_move}", self.label))
    }
}

impl OneLevel {
    pub fn open_game(&self) -> Result<OpenGame, Failure> {
        match self.open_level_or_link()? {
            LevelOrLink::Level(located) => {
                let session = GAMES[located.level.game()].rules().session(located.level.clone());
                Ok(OpenGame { session: session.map_err(|fault| located.locate(fault))?, label: located.label })
            }
            // A link's game is replayed on its own clock, which a line of moves could not do.
            LevelOrLink::Link(text) => {
                let session = Link::read(&text).and_then(|link| GAMES.open_link(&link));
                let session = session.map_err(|why| Failure::Refused(format!("the link is refused, because {why}")))?;
                let label = if session.result().assisted { "link (assisted)" } else { "link" };
                Ok(OpenGame { label: label.to_owned(), session })
            }
        }
    }

    pub fn open(&self) -> Result<LocatedLevel, Failure> {
        self.choose(level_files::entries(std::slice::from_ref(&self.path))?)
    }

    pub fn is_standard_input(&self) -> bool {
        self.path.as_os_str() == "-"
    }

    /// Every level of the path, unless one is chosen.
    pub fn open_all(&self) -> Result<Vec<LocatedLevel>, Failure> {
        let entries = level_files::entries(std::slice::from_ref(&self.path))?;
        if self.id.is_some() || entries.len() == 1 { Ok(vec![self.choose(entries)?]) } else { Ok(entries) }
    }

    /// A shared link may stand in the level's place, or in its file.
    pub fn open_level_or_link(&self) -> Result<LevelOrLink, Failure> {
        if let Some(text) = self.path.to_str().filter(|text| Link::is_in(text)) {
            return Ok(LevelOrLink::Link(text.to_owned()));
        } else if self.path.is_dir() {
            return Ok(LevelOrLink::Level(self.open()?.into()));
        }
        // Standard input can be read only once.
        let bytes = level_files::read(&self.path)?;
        match level_files::parse(&self.path, &bytes) {
            Ok(pack) => Ok(LevelOrLink::Level(self.choose(LocatedLevel::all_of(&self.path, pack))?.into())),
            Err(fault) => Ok(LevelOrLink::Link(decode(&bytes).ok().filter(|text| Link::is_in(text)).ok_or(fault)?)),
        }
    }

    fn choose(&self, mut entries: Vec<LocatedLevel>) -> Result<LocatedLevel, Failure> {
        output::import_notes(&entries);
        let holds = format!("{} holds {}", self.path.display(), counted(entries.len() as u64, "level"));
        let place = match &self.id {
            None if entries.len() == 1 => Ok(0),
            None => Err(format!("{holds}; choose one with --id, such as --id 1")),
            Some(id) => find(&entries, id).ok_or_else(|| format!("{holds}, and none is {}", Fault::quote(id))),
        };
        Ok(entries.swap_remove(place.map_err(Failure::Refused)?))
    }
}

/// The one with this id or place, or with none given all of them.
pub fn only(mut entries: Vec<LocatedLevel>, id: Option<&str>) -> Result<Vec<LocatedLevel>, Failure> {
    let Some(id) = id else { return Ok(entries) };
    let place = find(&entries, id).ok_or_else(|| Failure::Refused(format!("no level is {}", Fault::quote(id))))?;
    Ok(vec![entries.swap_remove(place)])
}

/// Refuses a level that `--write` could not store anything in.
pub fn check_writable(entry: &LocatedLevel) -> Result<(), Failure> {
    if entry.kind.is_imported() || !entry.path.is_file() {
        let advice = "--write needs a level file or a pack; `tilefair import` makes those";
        return Err(Failure::Refused(format!("{}: {advice}", entry.label)));
    }
    Ok(())
}

fn find(entries: &[LocatedLevel], id: &str) -> Option<usize> {
    let has_id = |entry: &LocatedLevel| match &entry.level.about.id {
        Some(own) => own == id,
        None => entry.path.file_stem().is_some_and(|stem| stem == id),
    };
    let by_place = || id.parse::<usize>().ok()?.checked_sub(1).filter(|&place| place < entries.len());
    entries.iter().position(has_id).or_else(by_place)
}

#[derive(Args)]
pub struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    /// Starts the pool that the command's work runs on, and gives its size.
    pub fn start(&self) -> Result<usize, Failure> {
        let cores = || std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = self.threads.map_or_else(cores, usize::from);
        let started = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global();
        started.map(|()| threads).map_err(|error| Failure::Refused(format!("{threads} threads cannot start: {error}")))
    }
}

/// Reads one of an enum's names, and lists them in the help.
pub fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(T::NAMES.iter().map(|&(name, _)| name));
    names.try_map(|name| T::from_name(&name).ok_or("unknown name"))
}

pub fn game() -> impl TypedValueParser<Value = GameId> {
    PossibleValuesParser::new(GAMES.ids().map(GameId::name)).try_map(|name| GAMES.find(&name).ok_or("unknown game"))
}
