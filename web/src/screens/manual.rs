//! A game's how-to-play page.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p, span, table, tbody, td, th, tr};
use tilefair_core::{Cell, Named};
use tilefair_games::{GameId, with_game};
use tilefair_runtime::Campaign;
use tilefair_scene::{ComboTable, Illustration, Lore, Panel, Reach, Shown, Sprite, Still, card};
use tilefair_text::{app as app_text, manual as text, play};

use super::play::replay_tutorial;
use crate::app::app;
use crate::route::{Route, Trail};
use crate::{campaigns, widgets};

pub(super) fn view(game: GameId) -> View {
    let card = card(game);
    super::enter(Some(game), Some(&app_text::pair(card.title, text::TITLE)));
    let back =
        Some(app().came_from.get_clone()).filter(|from| matches!(from, Route::Play(..)) && from.game() == Some(game));
    let panels: Vec<View> = with_game!(game, G => G::PANELS.iter().map(panel::<G>).collect());
    let combos = with_game!(game, G => G::combo_table()).map(combos);
    let keys = widgets::panel(text::KEYBOARD, p().class("blurb").children((card.keys, " ", play::SHORTCUTS)));

    let lessons = create_signal(None);
    campaigns::load(Trail::Game(game), move |campaign| {
        if lessons.is_alive() {
            lessons.set(campaign.ok());
        }
    });
    let lessons = move || lessons.get_clone().map(|campaign| tutorials(game, &campaign));
    let body = div().class("spread").attr("data-game", game.name()).children((panels, combos, lessons, keys));
    widgets::page("manual", widgets::top_bar(&back.unwrap_or(Route::Start(game)), text::TITLE), body)
}

fn panel<G: Shown>(&Panel(heading, words, illustration): &Panel) -> View {
    let pictures: View = match illustration {
        Illustration::Sprites(sprites) => sprites.iter().map(widgets::icon).collect::<Vec<_>>().into(),
        Illustration::Move(keys, made) => {
            let stills = app().settings.with(|settings| Still::around_move::<G>(keys, made, &settings.look));
            let [before, after] = stills.unwrap_or_default();
            (
                widgets::picture(&before),
                span().class("then").children(widgets::icon("ui-next")),
                widgets::picture(&after),
            )
                .into()
        }
    };
    widgets::panel(heading, (div().class("illustration").children(pictures), p().class("blurb").children(words)))
}

fn combos(ComboTable { powers, pairs }: ComboTable) -> View {
    let head = |scope: &'static str, (sprite, reach): &(Sprite, Reach)| -> View {
        th().attr("scope", scope).children((widgets::icon(sprite), span().class("unseen").children(reach.name))).into()
    };
    let heads: Vec<View> = powers.iter().map(|power| head("col", power)).collect();
    let alone: Vec<View> = powers.iter().map(|(_, reach)| reached(reach)).collect();
    let row = |(power, pairs): (&(Sprite, Reach), &Vec<Reach>)| -> View {
        tr().children((head("row", power), pairs.iter().map(reached).collect::<Vec<_>>())).into()
    };
    let rows: Vec<View> = powers.iter().zip(&pairs).map(row).collect();
    let alone = tr().children((th().attr("scope", "row").children(text::ALONE), alone));
    let grid = table().class("combos").children(tbody().children((tr().children((td(), heads)), alone, rows)));
    widgets::panel(text::COMBOS, (p().class("blurb").children(text::COMBOS_BODY), grid))
}

fn reached(reach: &Reach) -> View {
    let square = |cell: Cell| {
        let class = if cell == reach.origin {
            "origin"
        } else if reach.cells.contains(&cell) {
            "hit"
        } else {
            return None;
        };
        Some(format!(
            r#"<rect class="{class}" x="{}.07" y="{}.07" width=".86" height=".86" rx=".2"/>"#,
            cell.col, cell.row
        ))
    };
    let squares: String = reach.size.cells().filter_map(square).collect();
    let markup = format!(r#"<svg viewBox="0 0 {} {}">{squares}</svg>"#, reach.size.width, reach.size.height);
    let picture = div()
        .role("img")
        .attr("aria-label", text::reach(reach.cells.len(), reach.name))
        .dangerously_set_inner_html(markup);
    td().children((picture, span().attr("aria-hidden", "true").children(reach.name))).into()
}

/// Only those of levels that are open, so that a lesson is no way past the map.
fn tutorials(game: GameId, campaign: &Campaign) -> View {
    let is_offered = |&place: &usize| {
        !campaign.levels[place].about.tutorial.is_empty()
            && app().progress.with(|progress| campaign.is_open(progress, place))
    };
    let lesson = |place: usize| -> View {
        let name = campaign.levels[place].about.name.clone().unwrap_or_else(|| app_text::level(place + 1));
        widgets::labelled("blue", "ui-play", name, move || replay_tutorial(Trail::Game(game), place)).into()
    };
    let lessons: Vec<View> = (0..campaign.levels.len()).filter(is_offered).map(lesson).collect();
    let actions = div().class("actions wrapping").children(lessons);
    widgets::panel(text::TUTORIALS, (p().class("blurb").children(text::TUTORIALS_BODY), actions))
}
