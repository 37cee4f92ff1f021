//! What the app asks its shell to do.

use tilefair_core::GameId;
use tilefair_module::{Job, Part};
use tilefair_scene::{Flight, Vibration};
use tilefair_sound::Sound;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The state has changed, and should be shown again. Most frames of an animation do without it.
    Render,
    Board(BoardEffect),
    /// Adds a step to the history, with this fragment. No `AddressChanged` is wanted.
    PushAddress(String),
    /// Changes the present step of the history. No `AddressChanged` is wanted.
    ReplaceAddress(String),
    /// Answered by `AddressChanged`.
    GoBack,
    /// A sound, so many steps up its game's scale.
    PlaySound(Sound, u8),
    Vibrate(Vibration),
    /// Words for a screen reader.
    Announce(String),
    /// Answered by `TimerFired` after so many milliseconds. It replaces that timer's earlier setting.
    SetTimer(Timer, u32),
    /// Answered by `JobDone`.
    RunJob(Ticket, Job),
    /// Answered by `PartLoaded`.
    LoadPart(Part),
    /// Takes up a stored choice of language. Answered by `LanguageChanged` if that is another, and has loaded.
    LoadLanguage(Option<String>),
    /// Has the worker load what this game's jobs need, so that the first does not wait.
    PrepareWorker(GameId),
    /// Has the service worker cache the whole site.
    KeepOffline,
    ReloadPage,
    /// Answered by `ServerAnswered`.
    CallServer(Ticket, HttpRequest),
    /// Answered by `CipherDone`.
    RunCipher(Ticket, CipherTask),
    /// Saves a JSON file for the player.
    Download {
        name: String,
        json: String,
    },
    /// Asks that storage is never evicted. A refusal is answered by `PersistenceRefused`.
    RequestPersistence,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardEffect {
    /// The picture is out of date.
    Redraw,
    /// The game has changed, and its picture has yet to catch up.
    Moved,
    /// The options have changed, so the layout and the backdrop may have.
    Refit,
    /// By about this many cells.
    Shake(f32),
    Fly(Flight),
}

/// Pairs a request with its answer, so that one that is no longer wanted can be told and dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ticket(pub(crate) u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timer {
    /// The player has done nothing since the board came to rest.
    Idle,
    HideAchievements,
    /// The host has been glad for long enough.
    HostCalms,
    RetryPosting,
    Sync,
    Midnight,
    /// A screen has been on show for long enough that other downloads will not delay it.
    Prefetch,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HttpRequest {
    pub method: &'static str,
    /// Relative to the site's folder.
    pub path: String,
    pub headers: Vec<(&'static str, String)>,
    pub body: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HttpResponse {
    pub is_success: bool,
    pub body: String,
}

/// AES-GCM. Sealed bytes are a random nonce of 12 bytes, and then the ciphertext with its tag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CipherTask {
    pub key: [u8; 16],
    /// Otherwise it is opening.
    pub is_sealing: bool,
    pub bytes: Vec<u8>,
}
