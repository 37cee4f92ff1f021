//! Records' panel of accuracy over time.

use sycamore::prelude::*;
use sycamore::web::tags::{div, h3, p};
use tilefair_app::Context;
use tilefair_app::text::review_screen as text;
use tilefair_core::GameId;

use crate::widgets;

/// For one game, or for each that has been reviewed.
pub(super) fn view(context: &Context, chosen: Option<GameId>) -> View {
    let games = context.games.ids().filter(|&game| chosen.is_none_or(|chosen| chosen == game));
    let charts: Vec<View> = games.filter_map(|game| chart(context, game)).collect();
    if charts.is_empty() {
        return widgets::panel(text::over_time(), p().class("blurb").children(text::over_time_empty()));
    }
    widgets::panel(text::over_time(), div().class("spread").children(charts))
}

fn chart(context: &Context, game: GameId) -> Option<View> {
    let games = context.records.statistics().accuracy.of(game);
    let (&(first, _), &(last, latest), count) = (games.first()?, games.last()?, games.len());
    let mean = games.iter().map(|&(_, accuracy)| usize::from(accuracy)).sum::<usize>() / count;
    let points =
        games.iter().enumerate().map(|(place, &(_, accuracy))| ((2 * place + 1) * 500 / count, 100 - accuracy));
    let line: String = points.clone().map(|(x, y)| format!("{x},{y} ")).collect();
    let dots: String = points.map(|(x, y)| format!("M{x} {y}h0")).collect();
    let markup = format!(
        r#"<svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true"><polyline points="{line}"/><path d="{dots}"/></svg>"#
    );
    let day = |unix_seconds| {
        let date = tilefair_app::Now { unix_seconds, ..context.device.now }.today();
        p().children(context.device.dates.day(date))
    };
    let parts = (
        h3().children(context.games[game].info.title()),
        div().class("curve").dangerously_set_inner_html(markup),
        div()
            .class("days")
            .attr("aria-hidden", "true")
            .children((day(first), widgets::maybe((count > 1).then(|| day(last))))),
        p().class("blurb").children(text::over_time_summary(count, latest, mean)),
    );
    Some(div().class("accuracy-chart").attr("data-game", game.name()).children(parts).into())
}
