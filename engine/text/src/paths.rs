//! Where a site keeps each language's files. `app.js`, `first-screen.js` and `offline.js` must agree.

use crate::ENGLISH;

/// The players' catalogue, or the one that has the studio's words too.
pub fn catalogue_path(language: &str, with_studio: bool) -> String {
    path(language, if with_studio { "-studio" } else { "" }, "")
}

/// The few words that are shown of a game's level until a player can act.
pub fn first_level_catalogue_path(language: &str, game: &str) -> String {
    path(language, "-first-", game)
}

/// The script that translates the page until the app starts. English has none.
pub fn first_screen_path(language: &str) -> String {
    format!("translations/{language}.js")
}

/// Translations have a folder of their own, which the checksums that every player downloads leave out.
fn path(language: &str, kind: &str, game: &str) -> String {
    [if language == ENGLISH.tag { "text/" } else { "translations/" }, language, kind, game, ".txt"].concat()
}
