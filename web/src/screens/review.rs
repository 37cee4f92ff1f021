//! A game's review: one sentence and one picture, then the curve, then skill and luck.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{dd, div, dl, dt, h1, h2, header, input, main, p, section, span};
use tilefair_app::screens::{ReviewScreen, Screen};
use tilefair_app::text::{app as app_text, loading, play, review_screen as text};
use tilefair_app::{Context, Message, Pose, ReviewChoice, ReviewMessage};
use tilefair_lazy::lazy;
use tilefair_review::{Curve, Review, Verdict, words};
use tilefair_scene::common::words::sentences;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Event, HtmlElement, HtmlInputElement};

use crate::shell::Shell;
use crate::{board, host, hud, scenery, widgets};

/// What the move on show was.
#[derive(Clone, Copy, Default, PartialEq)]
enum Tone {
    #[default]
    Waiting,
    Mistake,
    Strong,
    Plain,
}

impl Tone {
    fn of(verdict: &Verdict) -> Tone {
        match (verdict.is_mistake(), verdict.gain > 0) {
            (true, _) => Tone::Mistake,
            (_, true) => Tone::Strong,
            _ => Tone::Plain,
        }
    }

    fn class(self) -> &'static str {
        match self {
            Tone::Waiting => "pending",
            Tone::Mistake => "mistake",
            Tone::Strong => "strong",
            Tone::Plain => "plain",
        }
    }
}

fn select<T: PartialEq + Default + 'static>(shell: Shell, part: fn(&ReviewScreen, &Context) -> T) -> ReadSignal<T> {
    shell.select(move |state| match &state.screen {
        Screen::Review(screen) => part(screen, &state.context),
        _ => T::default(),
    })
}

/// A view that is built again as each batch of verdicts arrives.
fn with_review(shell: Shell, view: impl Fn(&Review) -> View + 'static) -> View {
    let seen = select(shell, |screen, _| screen.review().map(|review| (review.progress, review.is_finished())));
    View::from_dynamic(move || {
        seen.track();
        untrack(|| {
            shell.read(|state| match &state.screen {
                Screen::Review(screen) => widgets::maybe(screen.review().map(&view)),
                _ => View::new(),
            })
        })
    })
}

#[lazy(review)]
pub(super) fn view(shell: Shell, screen: &ReviewScreen) -> View {
    let game = screen.game();
    scenery::enter(shell, Some(game), Some(&app_text::pair(text::title(), screen.title())));
    let back = widgets::round("violet", "ui-back", app_text::back(), shell.sends(Message::Back));
    let top = header().class("hud").children((back, hud::plaque(shell, View::new()), widgets::mute_button(shell)));
    let is_finished = select(shell, |screen, _| screen.is_finished());
    let sheet = div().class("review-sheet").children((
        top,
        verdict(shell, screen),
        board::field(shell, game, ""),
        showing(shell),
        choices(shell),
        timeline(shell, screen.moves()),
        with_review(shell, |review| widgets::maybe(review.is_finished().then(|| balance(review)))),
    ));
    main()
        .class("screen review")
        .attr("data-game", game.name())
        .attr("aria-busy", move || (!is_finished.get()).to_string())
        .children(div().class("scroller").tabindex("0").children(sheet))
        .into()
}

fn verdict(shell: Shell, screen: &ReviewScreen) -> View {
    let tone = select(shell, |screen, _| match (screen.verdict(), screen.review()) {
        (Some(verdict), _) => Tone::of(verdict),
        (None, Some(review)) if review.is_finished() && screen.place().is_none() && review.graded() > 0 => Tone::Strong,
        (None, Some(review)) if review.is_finished() => Tone::Plain,
        _ => Tone::Waiting,
    });
    let (headline, why) = (select(shell, |screen, _| screen.headline()), select(shell, ReviewScreen::explanation));
    let cost = select(shell, |screen, _| words::cost(screen.review()?, screen.verdict()?));
    let has_failed = select(shell, |screen, _| screen.has_failed());
    let retry = move || {
        let button = || widgets::labelled("blue", "ui-restart", loading::retry(), shell.sends(ReviewMessage::Retry));
        widgets::maybe(has_failed.get().then(button))
    };
    // A screen reader starts a new screen at its title.
    let node = create_node_ref();
    on_mount(move || drop(node.get().unchecked_into::<HtmlElement>().focus()));
    let pose = move || match tone.get() {
        Tone::Mistake => Pose::Teach,
        Tone::Strong => Pose::Glad,
        Tone::Waiting | Tone::Plain => Pose::Idle,
    };
    let said = div().children((
        h1().r#ref(node).tabindex("-1").children(move || headline.get_clone()),
        p().class("why").children(move || why.get_clone()),
        p().class("cost").children(move || cost.get_clone().unwrap_or_default()),
        retry,
    ));
    section()
        .class(move || format!("panel finding {}", tone.get().class()))
        .children((host::view(shell, screen.game(), pose), said))
        .into()
}

/// A tag on the board, where there are two moves that it could be showing.
fn showing(shell: Shell) -> View {
    let shown =
        select(shell, |screen, _| screen.verdict().filter(|verdict| verdict.is_mistake()).map(|_| screen.choice()));
    let tag = |choice| {
        let (class, label) = match choice {
            ReviewChoice::Played => ("showing", text::played()),
            ReviewChoice::Better => ("showing better", text::better()),
        };
        span().class(class).attr("aria-hidden", "true").children(label)
    };
    View::from_dynamic(move || widgets::maybe(shown.get().map(tag)))
}

fn choices(shell: Shell) -> View {
    let has_place = select(shell, |screen, _| screen.place().is_some() || screen.is_finished());
    let has_better = select(shell, |screen, _| screen.verdict().is_some_and(Verdict::is_mistake));
    let chosen = select(shell, |screen, _| screen.place().map(|_| screen.choice()));
    let play = |tone: &str, label, choice, is_on_offer: ReadSignal<bool>| {
        widgets::labelled(tone, "ui-play", label, shell.sends(ReviewMessage::Play(choice)))
            .attr("aria-pressed", move || (chosen.get() == Some(choice)).to_string())
            .disabled(move || !is_on_offer.get())
    };
    div()
        .class("review-choices")
        .children((
            play("blue small", text::played(), ReviewChoice::Played, has_place),
            play("green small", text::better(), ReviewChoice::Better, has_better),
            widgets::labelled("gold small", "ui-restart", text::try_from_here(), shell.sends(ReviewMessage::AskToTry))
                .disabled(move || !has_place.get()),
        ))
        .into()
}

/// The moves that mattered, and the curve, which is also a slider over all the moves.
fn timeline(shell: Shell, total: usize) -> View {
    let place = select(shell, |screen, _| screen.place());
    let show = move |place| shell.send(ReviewMessage::Show(place));
    let now = move || place.get().unwrap_or(total + 1);
    let scrub = move |event: Event| {
        let slider = event.target().map(JsCast::unchecked_into::<HtmlInputElement>);
        show(slider.map_or(0, |slider| slider.value_as_number() as usize));
    };
    let reading = select(shell, |screen, _| {
        let review = screen.review()?;
        let value = if screen.place().is_some() { screen.verdict()?.forecast } else { review.outcome? };
        Some(words::value(review.measure, value))
    });
    let title = select(shell, |screen, _| screen.review().map(|review| words::curve_title(review.measure)));
    let spoken = move || {
        let place = text::place(now().min(total), total);
        reading.get_clone().map_or(place.clone(), |value| app_text::pair(place, value))
    };
    let slider = input().r#type("range").min("1").max((total + 1).to_string()).attr("aria-label", text::position());
    let slider = slider.attr("aria-valuetext", spoken).prop("value", move || JsValue::from(now()));
    let cursor =
        move || widgets::styled(span().class("cursor"), &[("--x", format!("{}%", (now() - 1) * 100 / total.max(1)))]);
    let earlier = widgets::round("blue mirrored", "ui-step", play::watch_back(), move || show(now() - 1));
    let later = widgets::round("blue", "ui-step", play::watch_step(), move || show(now() + 1));
    let plot =
        div().class("curve-slider").children((with_review(shell, curve), cursor, slider.on(events::input, scrub)));
    section()
        .class("panel timeline")
        .children((
            div().class("moments").children(with_review(shell, move |review| moments(shell, review, place))),
            div().class("steps").children((
                earlier.disabled(move || now() <= 1),
                plot,
                later.disabled(move || now() >= total),
            )),
            h2().children((
                span().children(move || title.get().unwrap_or_default()),
                span().class("reading").children(move || reading.get_clone().unwrap_or_default()),
            )),
        ))
        .into()
}

fn key_moments(review: &Review) -> impl Iterator<Item = &Verdict> {
    review.turning_points().into_iter().chain(review.best_move())
}

fn moments(shell: Shell, review: &Review, shown: ReadSignal<Option<usize>>) -> View {
    let chip = |verdict: &Verdict| -> View {
        let (place, tone) = (verdict.place, Tone::of(verdict));
        let button = widgets::pressable(format!("moment {}", tone.class()), shell.sends(ReviewMessage::Show(place)));
        let symbol = widgets::icon(if tone == Tone::Mistake { "ui-flag" } else { "ui-star-full" });
        widgets::named(button, words::title(review, verdict))
            .attr("aria-pressed", move || (shown.get() == Some(place)).to_string())
            .children((symbol, span().children(tilefair_text::number(place as i64))))
            .into()
    };
    if !review.is_finished() {
        return widgets::bar(review.progress.0 as u64, review.progress.1 as u64);
    }
    let chips: Vec<View> = key_moments(review).map(chip).collect();
    // With no best move either, the headline says it.
    let is_faultless = review.mistakes().next().is_none() && review.best_move().is_some();
    let none = is_faultless.then(|| span().class("none").children(words::no_mistakes(review)));
    (chips, widgets::maybe(none), widgets::maybe((review.graded() > 0).then(|| accuracy(review.accuracy())))).into()
}

fn accuracy(figure: u8) -> View {
    let seen = (span().children(text::accuracy()), span().class("figure").children(figure.to_string()));
    let ring = div().class("accuracy").role("img").attr("aria-label", text::accuracy_is(figure)).children(seen);
    widgets::styled(ring, &[("--filled", format!("{figure}%"))])
}

fn curve(review: &Review) -> View {
    let curve = Curve::of(review);
    let dot = |verdict: &Verdict| {
        let (x, y) = curve.at(verdict.place - 1)?;
        Some(format!(
            r#"<path class="rim" d="M{x} {y}h0"/><path class="{}" d="M{x} {y}h0"/>"#,
            Tone::of(verdict).class()
        ))
    };
    let dots: String = key_moments(review).filter_map(dot).collect();
    let (side, area, line) = (Curve::SIDE, curve.area(), curve.line());
    let markup = format!(
        r#"<svg viewBox="0 0 {side} {side}" preserveAspectRatio="none" aria-hidden="true"><polygon points="{area}"/><polyline points="{line}"/>{dots}</svg>"#
    );
    div().class("curve").dangerously_set_inner_html(markup).into()
}

/// Skill and luck, each as words and as a bar to the left for a loss or to the right for a gain.
fn balance(review: &Review) -> View {
    let (lost, gained, luck) = (review.lost(), review.gained(), review.luck());
    let most = lost.max(gained).max(luck.saturating_abs()).max(review.margin.saturating_mul(4)).max(1);
    let share = |amount: i64| format!("{}%", i128::from(amount.max(0)) * 50 / i128::from(most));
    let row = |symbol, name: &'static str, words: String, (down, up): (i64, i64)| -> View {
        let bar = widgets::styled(span().class("tug"), &[("--down", share(down)), ("--up", share(up))]);
        div().children((dt().children((widgets::icon(symbol), name)), dd().children((bar, words)))).into()
    };
    let rows = dl().children((
        row("ui-hint", text::skill(), sentences(&words::skill(review)), (lost, gained)),
        row("ui-dice", text::luck(), words::luck(review), (luck.saturating_neg(), luck)),
    ));
    let notes = p().class("blurb").children(sentences(&words::basis(review)));
    let answer = p().class("answer").children(words::answer(review));
    section().class("panel balance").children((h2().children(text::question()), answer, rows, notes)).into()
}
