//! Leaderboards. Nothing is asked of a server until the player opens one, and nothing is sent until they choose to post.

mod bests;
mod entrances;
mod player;
mod posting;
mod screen;
mod server;
mod table;
mod words;

use std::cell::OnceCell;

use sycamore::prelude::*;
use tilefair_runtime::contest::{Contest, Entrant, Host, Seconds, Unsent};
use web_sys::Event;

pub use self::entrances::{door, result_button};
use self::posting::Delivery;
pub use self::posting::offer;
pub use self::screen::view;
use crate::app::app;
use crate::dom::{self, window};
use crate::storage::{self, Local};

#[derive(Clone, Copy)]
struct Leaders {
    has_server: bool,
    entrant: Signal<Option<Entrant>>,
    /// What has become of the last game that this tab tried to send to each contest.
    deliveries: Signal<Vec<(Contest, Delivery)>>,
    /// Counts this tab's changes to the boards, so that a board on show knows to look again.
    changes: Signal<u32>,
}

thread_local! {
    static LEADERS: OnceCell<Leaders> = const { OnceCell::new() };
}

fn leaders() -> Leaders {
    LEADERS.with(|leaders| *leaders.get().expect("the leaderboards are installed before any view is built"))
}

/// `host` is the text of [`Host::FILE`].
pub fn install(host: Option<String>) {
    let host: Host = host.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_default();
    let installed = Leaders {
        has_server: host.leaderboards,
        entrant: create_signal(Entrant::load(&Local)),
        deliveries: create_signal(Vec::new()),
        changes: create_signal(0),
    };
    LEADERS.with(|leaders| leaders.set(installed).ok());
    Unsent::tidy(&Local, now());
    storage::on_change_elsewhere(|name| {
        if name == Entrant::NAME {
            app().run(entrant);
        }
    });
    dom::keep(dom::listen(&window(), "online", |_: &Event| {
        posting::send_all();
        app().run(note_change);
    }));
    posting::send_all();
}

/// Read afresh, because another tab or an import may have changed it.
fn entrant() -> Option<Entrant> {
    let stored = Entrant::load(&Local);
    if leaders().entrant.with_untracked(|known| *known != stored) {
        leaders().entrant.set(stored.clone());
    }
    stored
}

fn is_posting() -> bool {
    leaders().entrant.with(|entrant| entrant.as_ref().is_some_and(|entrant| entrant.posting))
}

fn note_change() {
    leaders().changes.update(|changes| *changes += 1);
}

fn now() -> Seconds {
    (js_sys::Date::now() / 1000.0) as Seconds
}
