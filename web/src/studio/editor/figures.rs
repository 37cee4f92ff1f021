//! What the study says in figures: each bot's rate, the curve, and what is left in a loss.

use sycamore::prelude::*;
use sycamore::web::events;
use sycamore::web::tags::{div, h2, input, label, p, span};
use tilefair_levels::Level;
use tilefair_studio::{Rating, Report, chart};
use tilefair_text::studio as text;

use super::Bench;
use crate::studio::controls;
use crate::widgets;

impl Bench {
    pub(super) fn figures(self) -> View {
        div().class("measures").hidden(self.is_refused).children((self.rates(), self.curve(), self.losses())).into()
    }

    fn rates(self) -> View {
        let for_score = self.found(|report| !report.has_goal);
        let bot = |name: &'static str, of: fn(&Report) -> &Rating| {
            let rating = self.found(move |report| of(report).clone());
            View::from_dynamic(move || rate(name, &rating.get_clone(), for_score.get()))
        };
        div()
            .class("part")
            .children((
                h2().children(move || if for_score.get() { text::MEAN_SCORES } else { text::WIN_RATES }),
                bot(text::BOTS[0], |report| &report.random),
                bot(text::BOTS[1], |report| &report.casual),
                bot(text::BOTS[2], |report| &report.expert),
                p().class("hint").hidden(for_score).children(text::RATES_HELP),
            ))
            .into()
    }

    fn curve(self) -> View {
        let limit = self.watch(|document| document.level().ok().and_then(Level::move_limit));
        let drawn = self.found(move |report| (chart::against_limit(report, limit.get()), said_of_curve(report)));
        let picture = move || {
            let (markup, words) = drawn.get_clone();
            View::from((controls::drawing("chart", markup), p().class("hint").children(words)))
        };
        div()
            .class("part")
            .hidden(self.found(|report| !report.has_goal))
            .children((h2().children(text::CURVE), picture))
            .into()
    }

    fn losses(self) -> View {
        let (losses, has_heat) = (self.found(Report::losses), self.found(|report| !report.heat().is_empty()));
        let missed = self.found(|report| {
            report
                .missed
                .iter()
                .map(|(goal, count)| text::missed(goal, report.share_of_losses(*count)))
                .collect::<Vec<_>>()
        });
        let is_empty = create_selector(move || !has_heat.get() && missed.with(Vec::is_empty));
        let switch = input()
            .r#type("checkbox")
            .role("switch")
            .checked(self.shows_heat.get_untracked())
            .on(events::change, move |_| self.shows_heat.set(!self.shows_heat.get()));
        let heat = div().hidden(create_selector(move || !has_heat.get())).children((
            label().class("entry").children((span().children(text::SHOW_HEAT), switch)),
            p().class("hint").children(move || text::heat_help(losses.get())),
        ));
        let goals =
            move || missed.get_clone().into_iter().map(|words| p().children(words).into()).collect::<Vec<View>>();
        div().class("part").hidden(is_empty).children((h2().children(text::LEFT), goals, heat)).into()
    }
}

fn rate(name: &'static str, rating: &Rating, for_score: bool) -> View {
    let (low, high) = rating.interval();
    let (figure, detail) = match rating.games {
        0 => (String::new(), text::MEASURING.to_owned()),
        games if for_score => (widgets::grouped(rating.mean_score.unwrap_or(0)), text::games(games)),
        games => {
            let spread = text::rating(widgets::grouped(games.into()), high, low);
            (
                text::percent(rating.percent()),
                rating.moves_needed.map_or(spread.clone(), |moves| text::usual_win(moves, &spread)),
            )
        }
    };
    let reach = [("--rate", rating.percent()), ("--low", low), ("--high", high)];
    let reach = reach.map(|(name, percent)| (name, format!("{percent}%")));
    let gauge = (!for_score)
        .then(|| widgets::styled(span().class(if rating.games > 0 { "gauge" } else { "gauge unmeasured" }), &reach));
    let parts = (
        span().children(name),
        widgets::maybe(gauge),
        span().class("figure").children(figure),
        span().class("hint").children(detail),
    );
    div().class("rate").children(parts).into()
}

fn said_of_curve(report: &Report) -> String {
    match (report.curve_games, report.curve.last()) {
        (0, _) => text::MEASURING.to_owned(),
        (_, None) => text::CURVE_NONE.to_owned(),
        (games, Some(&most)) => {
            let moves = report.curve.iter().position(|&wins| 2 * wins >= games).unwrap_or(report.curve.len() - 1);
            let wins = report.curve.get(moves).copied().unwrap_or(most);
            text::curve_said(games, moves, Rating { games, wins, ..Rating::default() }.percent())
        }
    }
}
