//! The ways into a leaderboard from other screens.

use sycamore::prelude::*;
use sycamore::web::tags::span;
use tilefair_runtime::contest::{Contest, Placing, Reason, Unsent};
use tilefair_text::leaders as text;

use super::posting::{self, Delivery};
use super::{leaders, player, words};
use crate::route::Route;
use crate::storage::Local;
use crate::widgets;

pub(super) fn title() -> &'static str {
    if leaders().has_server { text::TITLE } else { text::OWN_BESTS }
}

/// A round button.
pub fn door(contest: Contest) -> View {
    let link = widgets::link("button round violet", &Route::Leaders(contest)).children(widgets::icon("ui-trophy"));
    widgets::named(link, text::door(title(), words::mode(contest))).into()
}

/// For the end of a game: the offer to post it, or what became of it.
pub fn result_button(contest: Contest) -> Option<View> {
    let could_post = move || !super::is_posting() && Unsent::of(&Local, contest).is_some();
    let label = move || match posting::delivery(contest) {
        _ if could_post() => text::POST_THIS.to_owned(),
        Some(Delivery::Sending) => text::SENDING.to_owned(),
        Some(Delivery::Ranked(Placing { players, own: Some(own) })) => {
            text::rank(widgets::grouped(players), widgets::grouped(own.rank))
        }
        Some(Delivery::Refused(_) | Delivery::Held(Reason::NameTaken | Reason::BadName)) => text::NOT_POSTED.to_owned(),
        Some(Delivery::Held(_)) => text::WILL_POST.to_owned(),
        Some(Delivery::Ranked(_)) | None => text::TITLE.to_owned(),
    };
    let open = move || Route::Leaders(contest).go();
    let press = move || if could_post() { player::show(open) } else { open() };
    let face = || (widgets::icon("ui-trophy"), span().attr("aria-live", "polite").children(label));
    leaders().has_server.then(|| widgets::pressable("button violet ranking", press).children(face()).into())
}
