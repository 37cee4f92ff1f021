//! The one list of games.

use tilefair_core::{Game, Named};

/// Hands the list to another macro. A new game is a new line here.
#[doc(hidden)]
#[macro_export]
macro_rules! each_game {
    ($($then:ident)::+ ! $($arguments:tt)*) => {
        $($then)::+! { [
            stars::Stars,
            //
            fruit::Fruit,
            //
            blocks::Blocks,
            //
            bubbles::Bubbles,
            //
            snow::Snow,
        ] $($arguments)* }
    };
}

/// Evaluates an expression with a type alias for the game that a [`GameId`] names.
///
/// ```
/// use tilefair_core::{Game, Named};
/// use tilefair_games::{GameId, with_game};
///
/// for &id in GameId::ALL {
///     assert_eq!(with_game!(id, G => G::NAME), id.name());
/// }
/// ```
#[macro_export]
macro_rules! with_game {
    ($id:expr, $alias:ident => $body:expr) => {
        $crate::each_game!($crate::match_game! $id, $alias, $body)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! match_game {
    ([$($folder:ident :: $game:ident,)*] $id:expr, $alias:ident, $body:expr) => {
        match $id {
            $($crate::GameId::$game => {
                type $alias = $crate::$folder::$game;
                $body
            })*
        }
    };
}

macro_rules! define_ids {
    ([$($folder:ident :: $game:ident,)*]) => {
        /// Names a game at run time.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum GameId {
            $($game,)*
        }

        impl GameId {
            pub const ALL: &[GameId] = &[$(GameId::$game,)*];
        }

        impl Named for GameId {
            const NAMES: &[(&str, GameId)] = &[$((<crate::$folder::$game as Game>::NAME, GameId::$game),)*];
        }
    };
}

each_game!(define_ids!);
