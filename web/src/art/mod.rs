//! The sprite sheets. Each is fetched when something first needs it, and kept as text.

mod overlays;
mod symbols;

use std::cell::{Cell, OnceCell, Ref, RefCell};

use sycamore::prelude::*;
use tilefair_core::GameId;
use tilefair_scene::Sheets;
use wasm_bindgen_futures::spawn_local;
use web_sys::Element;

use crate::{dom, downloads};

/// A handle. Whatever asks for a sheet that has not arrived is run again, if it is reactive, when one does.
#[derive(Clone, Copy)]
pub struct Art(&'static Library);

struct Library {
    files: RefCell<Vec<&'static File>>,
    sizes: RefCell<Sheets>,
    arrivals: Signal<()>,
    overlays_changed: Signal<()>,
    has_failed: Signal<bool>,
    /// Holds the page's copies of symbols.
    holder: Element,
}

/// `art/NAME.svg`. The ids in it begin with its name and a hyphen, except in the sheet of emblems.
struct File {
    name: String,
    source: OnceCell<String>,
    /// Its contents under each set of overlays that it has had, the present one last.
    overlaid: RefCell<Vec<&'static str>>,
    is_on_its_way: Cell<bool>,
    /// Whether the player need not be told if it fails to arrive.
    is_decoration: Cell<bool>,
}

impl File {
    fn contents(&'static self) -> Option<&'static str> {
        self.overlaid.borrow().last().copied().or_else(|| Some(contents(self.source.get()?)))
    }
}

fn contents(source: &str) -> &str {
    source.split_once('>').and_then(|(_, rest)| rest.rsplit_once("</svg>")).map_or("", |(contents, _)| contents)
}

impl Art {
    /// The interface's icons, which are all that start-up waits for.
    pub const ICONS: &str = "ui";
    /// The sheet of effects that all games share.
    pub const EFFECTS: &str = "fx";
    /// Copies of the few sprites of each game that are shown away from its own screens.
    const EMBLEMS: &str = "emblems";

    /// The request starts at once, not when it is awaited.
    pub fn fetch(name: &str) -> impl Future<Output = Option<String>> + use<> {
        downloads::text(&format!("art/{name}.svg"))
    }

    /// `icons` is the text of that sheet.
    pub fn new(icons: String) -> Art {
        let (arrivals, has_failed) = (create_signal(()), create_signal(false));
        let art = Art(Box::leak(Box::new(Library {
            files: RefCell::default(),
            sizes: RefCell::default(),
            arrivals,
            overlays_changed: create_signal(()),
            has_failed,
            holder: dom::create("div"),
        })));
        art.watch_page();
        art.keep(art.add(Art::ICONS), icons);
        art
    }

    /// A sheet's markup, without its outer element. If it has not been asked for, it is now.
    pub fn sheet(self, name: &str) -> Option<&'static str> {
        let contents = self.file(name).contents();
        if contents.is_none() {
            self.0.arrivals.track();
        }
        contents
    }

    /// Whether all that a game's board is painted with has arrived.
    pub fn has_board(self, game: GameId) -> bool {
        self.sheet(game.name()).is_some() & self.sheet(Art::EFFECTS).is_some()
    }

    /// Whether a sheet that a screen can do without has arrived. If it has not been asked for, it is now.
    pub fn has_decoration(self, name: &str) -> bool {
        self.file(name).is_decoration.set(true);
        self.sheet(name).is_some()
    }

    /// The sizes of the symbols that have arrived.
    pub fn sizes(self) -> Ref<'static, Sheets> {
        self.0.sizes.borrow()
    }

    /// Whether the sheet with this symbol has arrived. If it has not been asked for, it is now.
    pub fn has_symbol(self, id: &str) -> bool {
        self.file_with(id).is_some_and(|file| self.sheet(&file.name).is_some())
    }

    /// The emblems stand in for a game's own sheet until something else has asked for that.
    fn file_with(self, id: &str) -> Option<&'static File> {
        let own = id.split_once('-')?.0;
        let is_emblem = || {
            let has_it = |emblems: &str| Sheets::element(emblems, id).is_some();
            own != Art::EFFECTS && self.sheet(Art::EMBLEMS).is_none_or(has_it)
        };
        Some(self.asked_for(own).unwrap_or_else(|| self.file(if is_emblem() { Art::EMBLEMS } else { own })))
    }

    /// Whether a sheet has failed to arrive since the last retry.
    pub fn has_failed(self) -> bool {
        self.0.has_failed.get()
    }

    pub fn retry(self) {
        self.0.has_failed.set(false);
        self.0.files.borrow().iter().for_each(|file| self.download(file));
    }

    /// Puts other text in place of a sheet that has arrived. Its symbols must keep their ids and sizes.
    pub fn repaint(self, name: &str, source: String) {
        self.0.files.borrow_mut().retain(|file| file.name != name);
        self.add(name).source.get_or_init(|| source);
        self.sweep();
        self.supply();
    }

    fn asked_for(self, name: &str) -> Option<&'static File> {
        self.0.files.borrow().iter().copied().find(|file| file.name == name)
    }

    fn file(self, name: &str) -> &'static File {
        self.asked_for(name).unwrap_or_else(|| {
            let file = self.add(name);
            self.download(file);
            file
        })
    }

    fn add(self, name: &str) -> &'static File {
        let (source, overlaid, is_on_its_way, is_decoration) = Default::default();
        let file = Box::leak(Box::new(File { name: name.to_owned(), source, overlaid, is_on_its_way, is_decoration }));
        self.0.files.borrow_mut().push(file);
        file
    }

    fn download(self, file: &'static File) {
        if file.source.get().is_some() || file.is_on_its_way.replace(true) {
            return;
        }
        let request = Art::fetch(&file.name);
        spawn_local(async move {
            // Some hosts, and networks that want a login, answer any request with a page.
            let source = request.await.filter(|source| source.starts_with("<svg"));
            file.is_on_its_way.set(false);
            match source {
                Some(source) => self.keep(file, source),
                None if file.is_decoration.get() => {}
                None => self.0.has_failed.set(true),
            }
        });
    }

    fn keep(self, file: &File, source: String) {
        self.0.sizes.borrow_mut().add(file.source.get_or_init(|| source));
        self.0.arrivals.set(());
        self.supply();
    }
}
