//! What a game offers as missions.

/// Something to do so many times. It must be possible in the first chapter or in a free mode.
#[derive(Debug)]
pub struct MissionKind {
    /// The name of the [`StatEvent`](tilefair_session::StatEvent)s that it adds up. It is stored.
    pub event: &'static str,
    /// A sprite that the game's `emblems.txt` lists.
    pub emblem: &'static str,
    /// How many make a day's mission: about what three or four early levels give.
    pub daily: u64,
    /// Its sentence, given the count as the language writes it.
    pub words: fn(String) -> String,
}
