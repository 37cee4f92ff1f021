//! How the app's dialogs look.

mod goal;
mod guard;
mod language;
mod looks;
mod name;
mod open;
mod options;
mod outlet;
mod pause;
mod question;
mod rehearsal;
mod result;
mod share;
mod share_card;

pub use outlet::outlet;
pub use question::confirm;
pub use rehearsal::rehearse_soon;
