//! The score, the clock and the counters beside a board.

use sycamore::prelude::*;
use sycamore::web::tags::{div, span};
use tilefair_app::BoardMessage;
use tilefair_app::text::play as text;
use tilefair_scene::{Counter, CounterKind, Hud, Input, Tool, ToolState};
use wasm_bindgen::JsCast;

use crate::shell::Shell;
use crate::{board, dom, widgets};

/// That of the board on show.
pub fn signal(shell: Shell) -> ReadSignal<Hud> {
    shell.select(|state| state.board().map(|board| board.hud().clone()).unwrap_or_default())
}

pub fn plaque(shell: Shell, footing: View) -> View {
    let hud = signal(shell);
    let score = create_selector(move || hud.with(|hud| hud.score));
    let seconds = create_selector(move || hud.with(|hud| hud.seconds_left));
    let count = create_selector(move || hud.with(|hud| hud.counters.len()));
    let score = move || {
        score.get().map(|score| meter("score", text::score().into(), widgets::figures(&tilefair_text::number(score))))
    };
    let clock = move || {
        seconds.get().map(|left| {
            let figures = widgets::figures(&widgets::minutes(left));
            meter(if left <= 10 { "limit low" } else { "limit" }, text::time().into(), figures)
        })
    };
    let counters = move || -> Vec<View> {
        let slot = |place: usize| {
            let shown = create_selector(move || hud.with(|hud| hud.counters.get(place).cloned()));
            View::from_dynamic(move || shown.get_clone().map(|shown| counter(shell, &shown, hud)))
        };
        (0..count.get()).map(slot).collect()
    };
    div().class("plaque").children((clock, score, counters, footing)).into()
}

/// How near the score is to the second star and the third. A win earns the first.
pub fn star_meter(shell: Shell, [second, third]: [i64; 2], is_won: impl Fn() -> bool + 'static) -> View {
    // The marks stand apart however close their scores are, so the bar has one scale before the second and one after.
    const SECOND: i128 = 60;
    let hud = signal(shell);
    let part = |score: i64, from: i64, to: i64, width: i128| {
        let whole = (i128::from(to) - i128::from(from)).max(1);
        (i128::from(score) - i128::from(from)).clamp(0, whole) * width / whole
    };
    let share = move |score| format!("{}%", part(score, 0, second, SECOND) + part(score, second, third, 100 - SECOND));
    let score = create_selector(move || hud.with(|hud| hud.score.unwrap_or(0)));
    let mark = |at: i128, is_lit: ReadSignal<bool>| {
        let star = span().children(move || widgets::icon(if is_lit.get() { "ui-star-full" } else { "ui-star-empty" }));
        widgets::styled(star, &[("left", format!("{at}%"))])
    };
    let marks = (
        mark(20, create_selector(move || is_won() || score.get() >= second)),
        mark(SECOND, create_selector(move || score.get() >= second)),
        mark(100, create_selector(move || score.get() >= third && !hud.with(|hud| hud.assisted))),
    );
    let node = create_node_ref();
    let meter = div().r#ref(node).class("star-meter bar").children(marks).into();
    create_effect(move || dom::set_style(node.get().unchecked_ref(), "--filled", &share(score.get())));
    meter
}

/// The buttons for a game's own tools.
pub fn tools(shell: Shell) -> View {
    let hud = signal(shell);
    let count = create_selector(move || hud.with(|hud| hud.tools.len()));
    View::from_dynamic(move || (0..count.get()).map(|place| tool(shell, hud, place)).collect::<Vec<_>>())
}

fn tool(shell: Shell, hud: ReadSignal<Hud>, place: usize) -> View {
    let tool = create_selector(move || hud.with(|hud| hud.tools.get(place).cloned()));
    let press = move || {
        shell.send(BoardMessage::Input(None, Input::Tool(place)));
        board::focus();
    };
    View::from_dynamic(move || {
        let Tool { label, icon, key, count, state } = tool.get_clone()?;
        let key = key.to_ascii_uppercase();
        let name = count.map_or(text::tool(key, label), |count| text::tool_held(count, key, label));
        let class = if state == ToolState::Suggested { "button round tool suggested" } else { "button round tool" };
        let badge = count.map(|count| span().class("count").attr("aria-hidden", "true").children(count.to_string()));
        let button = widgets::named(widgets::pressable(class, press), name).disabled(state == ToolState::Off);
        Some(View::from(
            button
                .attr("aria-pressed", (state == ToolState::Armed).to_string())
                .children((widgets::icon(icon), widgets::maybe(badge))),
        ))
    })
}

fn meter(class: &str, caption: View, value: View) -> View {
    div()
        .class(format!("meter {class}"))
        .children((span().class("caption").children(caption), span().class("value").children(value)))
        .into()
}

fn counter(shell: Shell, counter: &Counter, hud: ReadSignal<Hud>) -> View {
    let unseen = |words: &'static str| span().class("unseen").children(words);
    let caption = counter.icon.map_or(counter.label.into(), |icon| (widgets::icon(icon), unseen(counter.label)).into());
    let number = tilefair_text::number(counter.value);
    let (class, value) = match counter.kind {
        CounterKind::Goal if counter.value == 0 => {
            ("goal met", (widgets::icon("ui-check"), unseen(text::done())).into())
        }
        CounterKind::Goal => ("goal", widgets::figures(&number)),
        CounterKind::Limit { low } => (if low { "limit low" } else { "limit" }, widgets::figures(&number)),
        CounterKind::Note => ("note", widgets::figures(&number)),
        CounterKind::Chain => {
            let class = if counter.value > 0 { "chain live" } else { "chain" };
            (class, (widgets::figures(&format!("×{number}")), draining_bar(shell, hud)).into())
        }
    };
    meter(class, caption, value)
}

/// The bar drains by CSS, so that a board at rest still asks for no frames.
fn draining_bar(shell: Shell, hud: ReadSignal<Hud>) -> View {
    let ends = create_selector(move || hud.with(|hud| hud.chain_ends));
    View::from_dynamic(move || {
        let (left, whole) = ends.get().and_then(|_| shell.read(|state| state.board()?.stage().chain()))?;
        let node = create_node_ref();
        let bar: View = span().class("drain").r#ref(node).into();
        let element = node.get().unchecked_into();
        dom::set_style(&element, "--lapse", &format!("{whole}ms"));
        dom::set_style(&element, "--rest", &format!("{}ms", i64::from(left) - i64::from(whole)));
        Some(bar)
    })
}
