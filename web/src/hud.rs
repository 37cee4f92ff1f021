//! The score, the clock and the counters beside a board.

use sycamore::prelude::*;
use sycamore::web::tags::{div, span};
use tilefair_app::BoardMessage;
use tilefair_app::text::play as text;
use tilefair_scene::{Counter, CounterKind, Hud, Input, Tool, ToolState, text as board_text};
use wasm_bindgen::JsCast;

use crate::shell::Shell;
use crate::{board, dom, widgets};

/// That of the board on show.
pub fn signal(shell: Shell) -> ReadSignal<Hud> {
    shell.select(|state| state.board().map(|board| board.hud().clone()).unwrap_or_default())
}

/// For a board that is watched or tested.
pub fn plaque(shell: Shell, footing: View) -> View {
    let hud = signal(shell);
    let is_goal = |counter: &Counter| counter.kind == CounterKind::Goal;
    let is_for_score =
        create_selector(move || hud.with(|hud| hud.score.is_some() && !hud.counters.iter().any(is_goal)));
    plaque_with(shell, is_for_score, create_selector(|| None), footing)
}

/// One figure leads, and the rest stand in a row. It is the score in a game for score, and otherwise the limit.
pub fn plaque_with(
    shell: Shell,
    is_for_score: ReadSignal<bool>,
    best: ReadSignal<Option<String>>,
    footing: View,
) -> View {
    let hud = signal(shell);
    let (score, seconds) =
        (create_selector(move || hud.with(|hud| hud.score)), create_selector(move || hud.with(|hud| hud.seconds_left)));
    let (has_score, has_clock) =
        (create_selector(move || score.get().is_some()), create_selector(move || seconds.get().is_some()));
    let count = create_selector(move || hud.with(|hud| hud.counters.len()));
    let score_meter = move || {
        let figures = move || widgets::figures(&tilefair_text::number(score.get().unwrap_or(0)));
        meter(|| "score", text::score().into(), View::from_dynamic(figures))
    };
    let clock = move || {
        let left = move || seconds.get().unwrap_or(0);
        let figures = View::from_dynamic(move || widgets::figures(&widgets::minutes(left())));
        meter(move || if left() <= 10 { "limit low" } else { "limit" }, text::time().into(), figures)
    };
    let best_meter = move || best.get_clone().map(|best| meter(|| "best", text::best().into(), best.into()));
    // A crowded row leaves the best to stand under the score.
    let has_room = move || count.get() + usize::from(has_clock.get()) <= 2;
    let meters = move || {
        let mut meters = Vec::new();
        meters.extend(is_for_score.get().then(score_meter));
        meters.extend((is_for_score.get() && has_room()).then(|| View::from_dynamic(best_meter)));
        meters.extend(has_clock.get().then(clock));
        meters.extend((0..count.get()).map(|place| counter(shell, hud, place)));
        let has_lead = is_for_score.get() || has_clock.get() || untrack(|| hud.with(leads_with_a_counter));
        let lead = (has_lead && !meters.is_empty()).then(|| div().class("lead").children(meters.remove(0)));
        View::from((widgets::maybe(lead), div().class("meters").children(meters)))
    };
    let small_print = move || match is_for_score.get() {
        true => (!has_room()).then(best_meter).flatten(),
        false => has_score.get().then(score_meter),
    };
    div().class("plaque").children((meters, div().class("footing").children((small_print, footing)))).into()
}

/// Where there is no limit, the moves made or a lone figure to bring down stands in for it.
fn leads_with_a_counter(hud: &Hud) -> bool {
    let leads = |first: &Counter| match first.kind {
        CounterKind::Limit { .. } => true,
        CounterKind::Goal => first.icon.is_none(),
        _ => first.label == board_text::moves(),
    };
    hud.counters.first().is_some_and(leads)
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
        let class = if state == ToolState::Suggested { "button small tool suggested" } else { "button small tool" };
        let badge = count.map(|count| span().class("count").attr("aria-hidden", "true").children(count.to_string()));
        let button = widgets::named(widgets::pressable(class, press), name).disabled(state == ToolState::Off);
        Some(View::from(button.attr("aria-pressed", (state == ToolState::Armed).to_string()).children((
            widgets::icon(icon),
            span().children(label),
            widgets::maybe(badge),
        ))))
    })
}

fn meter(class: impl Fn() -> &'static str + 'static, caption: View, value: View) -> View {
    div()
        .class(move || format!("meter {}", class()))
        .children((span().class("caption").children(caption), span().class("value").children(value)))
        .into()
}

/// Its caption is built again only for another counter, as a symbol is costly to style.
fn counter(shell: Shell, hud: ReadSignal<Hud>, place: usize) -> View {
    let shown = create_selector(move || hud.with(|hud| hud.counters.get(place).cloned()));
    let face = create_selector(move || shown.with(|shown| shown.as_ref().map(|shown| (shown.icon, shown.label))));
    let state = move || shown.with(|shown| shown.as_ref().map(|shown| (shown.kind, shown.value)));
    let unseen = |words: &'static str| span().class("unseen").children(words);
    let caption = move || {
        let (icon, label) = face.get()?;
        Some(icon.map_or(View::from(label), |icon| (widgets::icon(icon), unseen(label)).into()))
    };
    let class = move || match state() {
        Some((CounterKind::Goal, 0)) => "goal met",
        Some((CounterKind::Goal, _)) => "goal",
        Some((CounterKind::Limit { low: true }, _)) => "limit low",
        Some((CounterKind::Limit { .. }, _)) => "limit",
        Some((CounterKind::Chain, 0)) => "chain",
        Some((CounterKind::Chain, _)) => "chain live",
        _ => "note",
    };
    let value = move || {
        let (kind, value) = state()?;
        let number = tilefair_text::number(value);
        Some(match kind {
            CounterKind::Goal if value == 0 => (widgets::icon("ui-check"), unseen(text::done())).into(),
            CounterKind::Chain => (widgets::figures(&format!("×{number}")), draining_bar(shell, hud)).into(),
            _ => widgets::figures(&number),
        })
    };
    meter(class, View::from_dynamic(caption), View::from_dynamic(value))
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
