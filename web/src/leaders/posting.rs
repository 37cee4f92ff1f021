//! Sending finished games. Each is stored first, and stays until the server has answered for it.

use std::cell::{Cell, RefCell};

use gloo_timers::callback::Timeout;
use tilefair_runtime::contest::{Contest, Entry, Placing, Reason, Unsent};
use tilefair_runtime::{Outcome, Save};

use super::{leaders, server};
use crate::app::app;
use crate::storage::Local;

/// The wait before trying again doubles from the first of these to the second.
const RETRY_MILLIS: (u32, u32) = (5_000, 600_000);

#[derive(Clone, PartialEq)]
pub(super) enum Delivery {
    Sending,
    Ranked(Placing),
    /// It is kept, and will be sent again.
    Held(Reason),
    Refused(Reason),
}

thread_local! {
    static RETRY: RefCell<Option<Timeout>> = const { RefCell::new(None) };
    static WAIT_MILLIS: Cell<u32> = const { Cell::new(RETRY_MILLIS.0) };
}

pub(super) fn delivery(contest: Contest) -> Option<Delivery> {
    leaders().deliveries.with(|all| all.iter().find(|(other, _)| *other == contest).map(|(_, it)| it.clone()))
}

pub(super) fn note(contest: Contest, delivery: Option<Delivery>) {
    app().run(|| {
        leaders().deliveries.update(|all| {
            all.retain(|(other, _)| *other != contest);
            all.extend(delivery.map(|delivery| (contest, delivery)));
        });
    });
}

/// Takes a game that has just ended. It waits on the device even if the player has not yet chosen to post.
pub fn offer(contest: Contest, save: Save, outcome: Outcome) {
    if leaders().has_server && outcome.is_success() {
        Unsent { merit: outcome.merit(), entry: Entry::of(contest, save) }.queue(&Local, super::now());
        send_all();
    }
}

pub(super) fn send_all() {
    if leaders().has_server {
        server::in_turn(async {
            let mut is_stuck = false;
            for contest in Unsent::contests(&Local) {
                is_stuck |= send(contest).await;
            }
            plan_retry(is_stuck);
        });
    }
}

/// Says whether time alone may mend a failure.
async fn send(contest: Contest) -> bool {
    let entrant = app().run(super::entrant).filter(|entrant| entrant.posting);
    let (Some(entrant), Some(game)) = (entrant, Unsent::of(&Local, contest)) else { return false };
    if !matches!(app().run(|| delivery(contest)), Some(Delivery::Held(_))) {
        note(contest, Some(Delivery::Sending));
    }
    let delivery = match server::post(&entrant, &game.entry).await {
        Ok(placing) => Delivery::Ranked(placing),
        Err(reason) if reason.may_pass() => Delivery::Held(reason),
        Err(reason) => Delivery::Refused(reason),
    };
    let held_for = if let Delivery::Held(reason) = delivery { Some(reason) } else { None };
    if held_for.is_none() {
        game.settle(&Local);
        app().run(super::note_change);
    }
    note(contest, Some(delivery));
    held_for.is_some_and(|reason| ![Reason::NameTaken, Reason::BadName].contains(&reason))
}

fn plan_retry(is_stuck: bool) {
    let wait = WAIT_MILLIS.get();
    WAIT_MILLIS.set(if is_stuck { (wait * 2).min(RETRY_MILLIS.1) } else { RETRY_MILLIS.0 });
    RETRY.set(is_stuck.then(|| Timeout::new(wait, send_all)));
}
