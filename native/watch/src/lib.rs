//! The development server: it rebuilds the site when a file changes, and the open page reloads by itself.
//! This crate is internal: its interface may change in any release.

mod changes;
mod server;
mod state;

use std::net::{Ipv4Addr, TcpListener};
use std::path::Path;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use tilefair_bundle::{Bundle, Profile};
use tokio::sync::watch;

use crate::state::{Part, State};

/// An editor saves a file in several steps, and a formatter saves several files.
const DEBOUNCE: Duration = Duration::from_millis(60);

/// Serves the checkout at `root` on loopback until the process is stopped.
pub fn run(root: &Path, target: &Path, port: u16) -> Result<()> {
    let listener =
        TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| format!("cannot listen on port {port}"))?;
    let state = watch::Sender::new(State::default());
    // Each part has a thread of its own, so that a change of style does not wait for the compiler.
    let content = spawn_builder(Part::Content, state.clone(), {
        let root = root.to_owned();
        move || tilefair_bundle::build_content(&root)
    });
    let wasm = spawn_builder(Part::Wasm, state.clone(), {
        let (root, target) = (root.to_owned(), target.to_owned());
        move || tilefair_bundle::build_wasm(&root, &target, Profile::Draft)
    });
    let _watcher = changes::watch(root, move |part| {
        let builder = if part == Part::Wasm { &wasm } else { &content };
        builder.send(()).ok();
    })?;
    println!("Watching. Open http://{}/ and press Ctrl-C to stop.", listener.local_addr()?);
    println!("The first build of the WebAssembly takes a few minutes.");
    server::serve(listener, state.subscribe())
}

/// Builds a part now, and again after each message.
fn spawn_builder(
    part: Part,
    state: watch::Sender<State>,
    build: impl Fn() -> Result<Bundle> + Send + 'static,
) -> mpsc::Sender<()> {
    let (sender, changes) = mpsc::channel();
    thread::spawn(move || {
        loop {
            let began = Instant::now();
            let built = build();
            match &built {
                Ok(_) => println!("Built the {part} in {:.2} s.", began.elapsed().as_secs_f32()),
                Err(error) => eprintln!("error: {error:#}"),
            }
            state.send_modify(|state| state.update(part, built));
            if !wait_for_change(&changes) {
                return;
            }
        }
    });
    sender
}

fn wait_for_change(changes: &Receiver<()>) -> bool {
    let is_watching = changes.recv().is_ok();
    while changes.recv_timeout(DEBOUNCE).is_ok() {}
    is_watching
}
