//! A daily's histogram, with the player's place in it and the bots' marks, and who won a race.

use sycamore::prelude::*;
use sycamore::web::tags::{div, li, p, section, span, ul};
use tilefair_app::online::{Chart, Mark, MarkKind, Standing};
use tilefair_app::text::standing as text;
use tilefair_lazy::lazy;

use super::select::select;
use crate::shell::Shell;
use crate::widgets::styled;

#[lazy(online)]
pub(super) fn view(shell: Shell) -> View {
    let standing = select(shell, |online, _| online.standing().cloned());
    let is_on = create_selector(move || standing.with(Option::is_some));
    let known = create_selector(move || {
        standing.with(|it| if let Some(Standing::Known(chart)) = it { Some(chart.clone()) } else { None })
    });
    let verdict =
        create_selector(move || known.get_clone().map_or(text::comparing().to_owned(), |chart| chart.verdict));
    let frame = move || -> View {
        let verdict = p().class("verdict-line").attr("aria-live", "polite").children(move || verdict.get_clone());
        let body = move || known.get_clone().as_ref().map(chart);
        section().class("comparison").attr("aria-label", text::title()).children((verdict, body)).into()
    };
    let outcome = select(shell, |online, _| online.race()?.outcome.clone());
    let outcome = move || outcome.get_clone().map(|words| View::from(p().class("standing").children(words)));
    (outcome, move || is_on.get().then(|| untrack(frame))).into()
}

fn chart(chart: &Chart) -> View {
    let thousandths = |place: u16| format!("{place}e-1%");
    let bar = |(index, height): (usize, &u8)| {
        styled(
            span().class(if index < chart.bars_beaten { "beaten" } else { "" }),
            &[("--height", format!("{height}%"))],
        )
    };
    let bars = div().class("bars").children(chart.bars.iter().enumerate().map(bar).collect::<Vec<_>>());
    let bars = styled(
        bars,
        &[("left", thousandths(chart.span[0])), ("right", thousandths(1000_u16.saturating_sub(chart.span[1])))],
    );
    let pin = |mark: &Mark| {
        styled(span().class("pin").attr("data-mark", name(mark.kind)), &[("left", thousandths(mark.place))])
    };
    let key = |mark: &Mark| li().attr("data-mark", name(mark.kind)).children(mark.label.clone()).into();
    (
        div()
            .class(if chart.is_of_players { "histogram" } else { "histogram stand-in" })
            .attr("aria-hidden", "true")
            .children((bars, chart.marks.iter().rev().map(pin).collect::<Vec<_>>())),
        ul().class("key").children(chart.marks.iter().map(key).collect::<Vec<View>>()),
        p().class("source").children(chart.source.clone()),
    )
        .into()
}

fn name(kind: MarkKind) -> &'static str {
    match kind {
        MarkKind::Player => "player",
        MarkKind::Casual => "casual",
        MarkKind::Expert => "expert",
    }
}
