//! A level's editor.

mod easel;
mod figures;
mod findings;
mod memory;
mod painting;
mod palette;
mod publish;
mod rules;
mod source;
mod studying;

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, h1, header, main, nav, section, span};
use tilefair_core::{Cell, Named};
use tilefair_games::GameId;
use tilefair_studio::{Desk, Document, Editor, Kit, Report, Sketch};
use tilefair_text::{app as app_text, studio as text};
use web_sys::{Event, KeyboardEvent};

pub use self::memory::keep_line;
use self::memory::{Choices, Memory, recall, store};
use self::studying::Tuning;
use super::{Page, Place, begin, cards, controls, lab, sources};
use crate::app::app;
use crate::dom::{self, document, window};
use crate::route::Route;
use crate::{dialogs, screens, widgets};

/// From here the palette and the findings have places of their own. The styles use the same.
const WIDE: &str = "(min-width: 1180px) and (min-height: 640px)";

/// The state of the screen.
#[derive(Clone, Copy)]
struct Bench {
    place: Place,
    editor: Signal<Editor>,
    text: ReadSignal<String>,
    /// `None` while the text cannot be read.
    sketch: ReadSignal<Option<Sketch>>,
    /// Whether the text is not a level that can be played.
    is_refused: ReadSignal<bool>,
    /// The game that the text last named.
    game: Signal<GameId>,
    /// A group of the palette, and a brush in it.
    brush: Signal<(usize, usize)>,
    fills: Signal<bool>,
    mirrors: Signal<bool>,
    /// The cell that the keyboard, or the mouse, is at.
    cursor: Signal<Option<Cell>>,
    is_stroking: Signal<bool>,
    /// Whether the caret is in the level's text, which then must not change under it.
    is_typing: Signal<bool>,
    tab: Signal<Tab>,
    shows_heat: Signal<bool>,
    report: Signal<Option<Report>>,
    /// The text that the worker was given, or that it has since amended.
    studied: Signal<Option<String>>,
    /// Whether the report is of an earlier text.
    is_stale: Signal<bool>,
    /// Why the study stopped.
    failure: Signal<Option<String>>,
    tuning: Signal<Tuning>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Draw,
    Rules,
    Difficulty,
    Text,
}

pub fn view(place: Place, desk: Desk) -> Option<View> {
    let bench = Bench::new(recall(place, &desk)?);
    let game = create_selector(move || bench.game.get());
    create_effect(move || screens::enter(Some(game.get()), Some(text::TITLE)));
    sources::take_drops(begin);
    bench.keep_stored(desk);
    bench.keep_studied();
    bench.listen_for_shortcuts();
    on_cleanup(move || {
        lab::cancel();
        let report = bench.report.get_clone().filter(|report| report.is_done && !bench.is_stale.get());
        Memory { place, editor: bench.editor.get_clone(), report, choices: bench.choices() }.keep();
    });

    let is_wide = create_signal(dom::matches_media(WIDE));
    dom::keep(dom::listen(&window(), "resize", move |_: &Event| app().run(|| is_wide.set(dom::matches_media(WIDE)))));
    let tab = create_selector(move || match bench.tab.get() {
        Tab::Draw | Tab::Difficulty if is_wide.get() => Tab::Rules,
        tab => tab,
    });
    let pane = |own: Tab, body: View| {
        let class = move || format!("pane {}{}", own.name(), if tab.get() == own { " chosen" } else { "" });
        section().class(class).attr("aria-label", own.label()).children(body)
    };
    let of_game = |build: fn(Bench, &'static Kit) -> View| {
        View::from_dynamic(move || {
            let kit = Kit::of(game.get());
            untrack(|| build(bench, kit))
        })
    };
    let screen = main().class("screen studio workbench").attr("data-game", move || game.get().name()).children((
        bench.top_bar(),
        bench.easel(),
        bench.summary(),
        pane(Tab::Draw, of_game(Bench::palette)),
        bench.tabs(tab),
        pane(Tab::Rules, of_game(Bench::rules)),
        pane(Tab::Text, bench.source()),
        pane(Tab::Difficulty, bench.findings()),
    ));
    Some(screen.attr("data-tab", move || tab.get().name()).into())
}

impl Bench {
    fn new(Memory { place, editor, report, choices }: Memory) -> Bench {
        let game = create_signal(editor.document().game().unwrap_or(GameId::Fruit));
        let studied = report.as_ref().map(|_| editor.document().text().to_owned());
        let editor = create_signal(editor);
        let bench = Bench {
            place,
            editor,
            text: create_selector(move || editor.with(|editor| editor.document().text().to_owned())),
            sketch: create_selector(move || editor.with(|editor| Sketch::of(editor.document()))),
            is_refused: create_selector(move || editor.with(|editor| editor.document().level().is_err())),
            game,
            brush: create_signal(choices.brush),
            fills: create_signal(choices.fills),
            mirrors: create_signal(choices.mirrors),
            cursor: create_signal(None),
            is_stroking: create_signal(false),
            is_typing: create_signal(false),
            tab: create_signal(choices.tab),
            shows_heat: create_signal(choices.shows_heat),
            is_stale: create_signal(report.is_none()),
            report: create_signal(report),
            studied: create_signal(studied),
            failure: create_signal(None),
            tuning: create_signal(Tuning::Idle),
        };
        create_effect(move || {
            if let Some(named) = bench.read(Document::game).filter(|&named| named != game.get_untracked()) {
                bench.brush.set((0, 0));
                game.set(named);
            }
        });
        bench
    }

    fn choices(self) -> Choices {
        Choices {
            tab: self.tab.get(),
            brush: self.brush.get(),
            fills: self.fills.get(),
            mirrors: self.mirrors.get(),
            shows_heat: self.shows_heat.get(),
        }
    }

    fn read<T>(self, read: impl FnOnce(&Document) -> T) -> T {
        self.editor.with(|editor| read(editor.document()))
    }

    /// Something about the document, which tells its readers only when it changes.
    fn watch<T: PartialEq + 'static>(self, read: impl Fn(&Document) -> T + 'static) -> ReadSignal<T> {
        create_selector(move || self.read(&read))
    }

    fn edit(self, edit: impl FnOnce(&mut Editor)) {
        app().run(|| self.editor.update(edit));
    }

    fn keep_stored(self, mut desk: Desk) {
        create_effect(move || {
            if !self.is_stroking.get() {
                self.text.with(|text| store(&mut desk, self.place, text));
            }
        });
    }

    fn listen_for_shortcuts(self) {
        dom::keep(dom::listen(&document(), "keydown", move |event: &KeyboardEvent| {
            let is_ours = (event.ctrl_key() || event.meta_key()) && !dom::is_typing(event);
            if !is_ours || app().run(dialogs::on_show).is_some() {
                return;
            }
            match event.key().to_ascii_lowercase().as_str() {
                "z" if !event.shift_key() => self.edit(Editor::undo),
                "z" | "y" => self.edit(Editor::redo),
                _ => return,
            }
            event.prevent_default();
        }));
    }

    fn top_bar(self) -> View {
        let back =
            if self.place.member.is_some() { Place::of(self.place.draft).route() } else { Route::Studio(Page::Lobby) };
        let name = controls::text_box(self.watch(|document| Kit::NAME.read(document)), move |name| {
            self.edit(|editor| editor.set(&Kit::NAME, &name));
        });
        let name = name.attr("aria-label", text::NAME).placeholder(text::UNTITLED);
        let name = name.disabled(self.watch(|document| document.keys().is_none()));
        let test =
            widgets::labelled("green", "ui-play", text::TEST, move || Route::Studio(Page::Test(self.place)).go());
        let heading = self.watch(cards::level_name);
        header()
            .class("bench-bar")
            .children((
                widgets::round_link("ui-back", app_text::BACK, &back),
                h1().class("unseen").tabindex("-1").children(move || heading.get_clone()),
                name.on(events::change, move |_| self.edit(Editor::end_step)),
                test.disabled(self.is_refused),
                widgets::labelled("gold", "ui-share", text::PUBLISH, move || self.show_publish()),
                widgets::mute_button(),
            ))
            .into()
    }

    fn tabs(self, shown: ReadSignal<Tab>) -> View {
        let button = |tab: Tab| {
            controls::toggle(&format!("tab {}", tab.name()), move || shown.get() == tab, move || self.tab.set(tab))
                .children((widgets::icon(tab.icon()), span().children(tab.label())))
                .into()
        };
        let buttons: Vec<View> = [Tab::Draw, Tab::Rules, Tab::Difficulty, Tab::Text].map(button).into();
        nav().class("tabs").attr("aria-label", text::PANELS).children(div().children(buttons)).into()
    }
}

impl Tab {
    fn name(self) -> &'static str {
        ["for-draw", "for-rules", "for-difficulty", "for-text"][self as usize]
    }

    fn label(self) -> &'static str {
        [text::DRAW, text::RULES, text::DIFFICULTY, text::TEXT][self as usize]
    }

    fn icon(self) -> &'static str {
        ["studio-brush", "ui-flag", "ui-chart", "studio-text"][self as usize]
    }
}
