//! Everything that can happen to the app: the player's actions, and the answers to its effects.

use tilefair_contest::Contest;
use tilefair_levels::{Level, Pack};
use tilefair_module::{JobResult, Part};
use tilefair_scene::{Input, PointerId};
use tilefair_session::{MoveLog, Origin};

use crate::device::PortalRequest;
use crate::effect::{HttpResponse, Ticket, Timer};
use crate::files::ChosenFile;
use crate::load_error::LoadError;
use crate::missions::Mission;
use crate::route::{CampaignId, Route, Slot};
use crate::saves::ConflictSave;
use crate::settings::SettingChange;

#[derive(Clone)]
pub enum Message {
    /// A link was followed, or the history moved, to this fragment.
    AddressChanged(String),
    /// Goes there, as a step that the back button undoes.
    Go(Route),
    /// Goes there in place of the present step.
    Replace(Route),
    /// As `Go`, but a game that has ended there starts again, whereas Back or a reload shows its result.
    PlayAt(Route),
    Back,
    /// Asks again for the parts that the screen to come is waiting for.
    RetryLoading,
    ReloadPage,

    Alert {
        title: &'static str,
        words: String,
    },
    ShowOptions,
    ShowOpenDialog,
    /// A dialog that the shell knows by this number, and whose contents are its own.
    ShowShellDialog(u32),
    /// Says yes to the question on show.
    Confirm,
    CloseDialog,
    CloseAllDialogs,
    DismissStorageError(usize),

    ChangeSetting(SettingChange),
    /// The shell has installed another catalogue.
    LanguageChanged,
    AskToResetBest,
    /// With the key of the preset.
    ResetBest(String),

    /// Pasted or dropped: a link, a level or a pack.
    OpenText(String),
    OpenFiles(Vec<ChosenFile>),
    /// Shows a pack's map.
    OpenPack {
        pack: Pack,
        way_back: Route,
    },
    /// Plays the level at this index in the opened file.
    PlayOpened(usize),
    ExportBackup,
    ImportBackup(ChosenFile),
    RestoreConflict(Box<ConflictSave>),
    AskToDiscardConflict {
        save: Box<ConflictSave>,
        title: String,
    },
    DiscardConflict(Box<ConflictSave>),
    /// Something worth keeping has been stored.
    KeepStorage,
    /// The browser will not promise to keep it.
    PersistenceRefused,

    /// With all its levels.
    LoadCampaign(CampaignId),
    PressLockedLevel,
    /// Plays the level at this index with its tutorial, even if it has been won.
    AskToReplayTutorial(CampaignId, usize),
    ReplayTutorial(CampaignId, usize),
    AskToSwapMission(Mission),
    SwapMission(Mission),
    Watch(Box<Recording>),
    ShareLevel(Level),
    /// Puts a level on the studio's board. Nothing of it is saved or counted.
    StartPlaytest(Level),

    Board(BoardMessage),
    /// What the player did on a board that was shown before the app could act.
    HeldInput(Vec<BoardMessage>),
    Play(PlayMessage),
    Playback(WatchMessage),
    Review(ReviewMessage),
    Link(LinkMessage),
    Leaderboard(LeaderboardMessage),
    Posting(PostingMessage),
    Circle(CircleMessage),
    Sync(SyncMessage),

    VisibilityChanged {
        is_hidden: bool,
    },
    Portal(PortalRequest),
    /// So many are connected now.
    GamepadsChanged(u8),
    Focused,
    /// The page may be about to go for good.
    Unloading,
    CameOnline,
    /// Another tab has changed the text with this name.
    StorageChanged(String),
    /// The shell has used the storage itself, and that may have raised errors.
    StorageUsed,
    TimerFired(Timer),
    JobDone(Ticket, JobResult),
    /// With its bytes, if it is data.
    PartLoaded(Part, Result<Vec<u8>, LoadError>),
    /// `None` if no answer came.
    ServerAnswered(Ticket, Option<HttpResponse>),
    /// `None` if the bytes were not sealed with that key.
    CipherDone(Ticket, Option<Vec<u8>>),
}

/// For whichever board is on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardMessage {
    /// The shell can draw it. No time passes for a game until then.
    Shown,
    /// A frame is due, or the time that the stage asked to be woken at has come.
    Tick,
    Input(Option<PointerId>, Input),
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayMessage {
    Pause,
    /// Drops whatever is held or, if nothing is, pauses.
    Escape,
    /// Asks first, if much would be lost.
    AskToRestart,
    Restart,
    AskForNewGame,
    NewGame,
    Skip,
    EndTutorial,
    ShowResult,
    Share,
    /// Shows how a game that has ended could have gone on.
    ShowLesson,
    /// Asks first, if the player has not been told what it costs.
    AskForHelp(HelpKind),
    AcceptHelp(HelpKind),
    /// Picks up the booster at this place, or puts it back.
    Booster(usize),
    /// The player has read what a booster does to a result.
    AcceptBooster(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HelpKind {
    Hint,
    /// Where chance is hidden.
    Undo,
    /// A line that the bots find from here.
    Solution,
    /// The line that the level carries.
    WrittenSolution,
    /// Of a game that has ended, it counts as help only on a ranked board.
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WatchMessage {
    TogglePlaying,
    Step,
    /// To just after so many moves.
    Seek(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewMessage {
    /// The move at this place, from 1.
    Show(usize),
    Play(ReviewChoice),
    /// Plays on from the move on show. It asks first, if the player has not been told what help costs.
    AskToTry,
    Try,
    /// After the worker has failed.
    Retry,
}

/// One of the two moves of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewChoice {
    Played,
    Better,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkMessage {
    /// This and `Review` ask first, if they are help with a ranked board.
    Watch,
    AcceptWatch,
    Review,
    AcceptReview,
    Play,
    /// Takes up the try that is in progress.
    Continue,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LeaderboardMessage {
    Show(Contest),
    /// Shows this contest's mode, for the period on show.
    ShowMode(Contest),
    Play,
    Watch {
        entry: i64,
        name: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PostingMessage {
    /// From the end of a game: offers to post it, or else shows its leaderboard.
    PostResult(Contest),
    ShowNameForm,
    EditName,
    /// `random` becomes the player's key if they have none, so it must be fit for a secret.
    SubmitName {
        name: String,
        random: Option<[u8; 16]>,
    },
    Stop,
    Retry,
    AskToDeleteEntry(Contest, i64),
    DeleteEntry(Contest, i64),
    AskToDeleteAll,
    DeleteAll,
}

/// Each `random` becomes an invitation, so it must be fit for a secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CircleMessage {
    Found {
        title: String,
        random: [u8; 16],
    },
    /// Accepts the invitation on show.
    Join,
    Refresh,
    /// Shows the table so many days later.
    TurnDay(i8),
    /// With a member's id, which may be the player's own.
    AskToRemove(i64),
    Remove(i64),
    AskToRenew {
        random: [u8; 16],
    },
    Renew {
        random: [u8; 16],
    },
    /// Plays the daily of the entry with this id, beside its ghost.
    Race(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyncMessage {
    /// `random` becomes the sync's id and key, so it must be fit for a secret.
    Start {
        random: [[u8; 16]; 2],
    },
    /// Accepts the link on show.
    Pair,
    SyncNow,
    AskToStop,
    Stop,
    AskToDelete,
    Delete,
}

/// A game to watch, from just after so many of its moves.
#[derive(Clone)]
pub struct Recording {
    pub title: String,
    pub note: String,
    pub level: Level,
    pub log: MoveLog,
    pub from: usize,
}

/// A game to review.
#[derive(Clone)]
pub(crate) struct ReviewSubject {
    pub title: String,
    pub level: Level,
    pub log: MoveLog,
    /// Where a try from one of its moves is played, and what that counts towards.
    pub slot: Slot,
    pub origin: Origin,
    /// Whether it is the player's own unaided game, whose accuracy belongs in their records.
    pub is_for_the_record: bool,
}

impl Message {
    /// What to send to try this message again, after one of its parts has failed to load.
    pub fn after(self, error: LoadError) -> Message {
        if error == LoadError::Outdated { Message::ReloadPage } else { self }
    }
}

impl From<PlayMessage> for Message {
    fn from(message: PlayMessage) -> Message {
        Message::Play(message)
    }
}

impl From<BoardMessage> for Message {
    fn from(message: BoardMessage) -> Message {
        Message::Board(message)
    }
}

impl From<WatchMessage> for Message {
    fn from(message: WatchMessage) -> Message {
        Message::Playback(message)
    }
}

impl From<ReviewMessage> for Message {
    fn from(message: ReviewMessage) -> Message {
        Message::Review(message)
    }
}

impl From<LinkMessage> for Message {
    fn from(message: LinkMessage) -> Message {
        Message::Link(message)
    }
}

impl From<LeaderboardMessage> for Message {
    fn from(message: LeaderboardMessage) -> Message {
        Message::Leaderboard(message)
    }
}

impl From<PostingMessage> for Message {
    fn from(message: PostingMessage) -> Message {
        Message::Posting(message)
    }
}

impl From<CircleMessage> for Message {
    fn from(message: CircleMessage) -> Message {
        Message::Circle(message)
    }
}

impl From<SyncMessage> for Message {
    fn from(message: SyncMessage) -> Message {
        Message::Sync(message)
    }
}

impl From<SettingChange> for Message {
    fn from(change: SettingChange) -> Message {
        Message::ChangeSetting(change)
    }
}
