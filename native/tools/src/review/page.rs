//! A review as one web page that needs no other file.

use std::path::Path;

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tilefair_core::{Cell, Colour};
use tilefair_review::{Curve, Verdict, words};

use super::ReviewedGame;
use crate::figures::counted;
use crate::report;

/// It marks a file as a review, so it must not change.
const TITLE: &str = "Review of a game · Tilefair";

/// Whether a path holds nothing, or nothing but an earlier review.
pub fn may_replace(path: &Path) -> bool {
    report::is_vacant_or_titled(path, TITLE)
}

pub fn page(game: &ReviewedGame<'_>, name: &str) -> String {
    let review = &game.review;
    let moments = review.turning_points().into_iter().chain(review.best_move());
    let page = html! {
        (DOCTYPE)
        html lang="en-GB" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (TITLE) }
                style { (PreEscaped(report::STYLE)) (PreEscaped(include_str!("style.css"))) }
            }
            body {
                header {
                    p.brand { "Tilefair review" }
                    h1 { (name) }
                    p { (game.status.name()) " after " (counted(review.moves as u64, "move")) " · accuracy " (review.accuracy()) }
                }
                main {
                    section {
                        h2 { (words::curve_title(review.measure)) }
                        (curve(game))
                        @if review.mistakes().next().is_none() { p { (words::no_mistakes(review)) } }
                        p { (words::answer(review)) " " (words::skill(review).join(" ")) " " (words::luck(review)) }
                    }
                    @for verdict in moments { (moment(game, verdict)) }
                }
                footer { (words::basis(review).join(" ")) }
            }
        }
    };
    page.into_string()
}

fn curve(game: &ReviewedGame<'_>) -> Markup {
    let (review, curve) = (&game.review, Curve::of(&game.review));
    let marks = review.turning_points().into_iter().map(|verdict| ("mistake", verdict));
    let marks = marks.chain(review.best_move().map(|verdict| ("best", verdict)));
    html! {
        div.curve {
            span.high { (words::value(review.measure, curve.range.1)) }
            span.low { (words::value(review.measure, curve.range.0)) }
            svg viewBox="0 0 1000 1000" preserveAspectRatio="none" role="img" aria-label=(words::curve_title(review.measure)) {
                polygon points=(curve.area()) {}
                polyline points=(curve.line()) {}
            }
            @for (class, verdict) in marks {
                @if let Some((x, y)) = curve.at(verdict.place - 1) {
                    a class=(class) href={ "#move-" (verdict.place) } style={ "left:" (x / 10) "%;top:" (y / 10) "%" } { (verdict.place) }
                }
            }
        }
    }
}

fn moment(game: &ReviewedGame<'_>, verdict: &Verdict) -> Markup {
    let played = std::slice::from_ref(&verdict.played);
    let choices = [("Played", played), ("Better", &verdict.better)];
    html! {
        section id={ "move-" (verdict.place) } {
            h2 { (words::title(&game.review, verdict)) }
            @if let Some(reason) = game.reason(verdict) { p { (reason) } }
            @if let Some(cost) = words::cost(&game.review, verdict) { p.note { (cost) } }
            div.choices {
                @for (label, moves) in choices.into_iter().filter(|(_, moves)| !moves.is_empty()) {
                    figure {
                        figcaption { (label) ": " code { (moves.join(" ")) } }
                        div.boards {
                            (board(game.rows_instead_of(verdict.place, &[]), moves))
                            span.then { "then" }
                            (board(game.rows_instead_of(verdict.place, moves), &[]))
                        }
                    }
                }
            }
        }
    }
}

/// The cells that these moves name are ringed. A short row is set in by half a cell, as on a hexagonal board.
fn board(rows: Option<Vec<String>>, moves: &[String]) -> Markup {
    let rows = rows.unwrap_or_default();
    let width = rows.iter().map(String::len).max().unwrap_or(0);
    let named: Vec<Cell> = moves.iter().flat_map(|made| made.split([':', '-'])).filter_map(Cell::parse).collect();
    html! {
        svg.board viewBox={ "-1 -1 " (10 * width + 2) " " (10 * rows.len() + 2) } role="img" aria-label=(rows.join(" / ")) {
            @for (row, letters) in rows.iter().enumerate() {
                @for (col, letter) in letters.chars().enumerate() {
                    @let (x, y) = (10 * col + 5 * (width - letters.len()), 10 * row);
                    @let kind = Colour::from_letter(letter).map_or(if letter == '.' { "empty".to_owned() } else { "other".to_owned() }, |_| format!("c{letter}"));
                    @let is_named = named.contains(&Cell::new(col as u8, row as u8));
                    rect.(kind).named[is_named] x=(x) y=(y) width="9" height="9" rx="2.5" {}
                    @if letter != '.' { text x={ (x + 4) ".5" } y={ (y + 6) ".5" } { (letter) } }
                }
            }
        }
    }
}
