//! A panel of the how-to-play page, as data.

pub(crate) struct Help {
    pub heading: fn() -> &'static str,
    pub body: fn() -> &'static str,
    pub picture: HelpPicture,
}

pub(crate) enum HelpPicture {
    Sprites(&'static [&'static str]),
    /// A board before and after a move.
    Move {
        board: &'static str,
        made: &'static str,
    },
}
