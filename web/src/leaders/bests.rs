//! The player's own bests, which need no server.

use sycamore::prelude::*;
use sycamore::web::tags::{li, p, span, ul};
use tilefair_runtime::contest::{Contest, TOP};
use tilefair_text::leaders as text;

use super::words;
use crate::app::app;
use crate::widgets;
use crate::widgets::merit_in_words;

fn best(contest: Contest) -> Option<i64> {
    app().progress.with(|progress| progress.level(&contest.standing_key()).best)
}

/// Those of this contest and of the days or weeks before it, the latest first.
pub(super) fn view(latest: Contest) -> View {
    let row = |contest: Contest| -> Option<View> {
        let result = span().class("result").children(merit_in_words(best(contest)?));
        Some(
            li().children((widgets::icon("ui-calendar"), span().class("who").children(words::period(contest)), result))
                .into(),
        )
    };
    let earlier = (0..).map_while(|back| latest.shifted(-back));
    let rows: Vec<View> = earlier.filter_map(row).take(TOP).collect();
    if rows.is_empty() {
        p().class("nothing").children(text::NO_BESTS).into()
    } else {
        ul().class("ranks").children(rows).into()
    }
}
