//! A game's how-to-play page.

use sycamore::prelude::*;
use sycamore::web::tags::{div, p, span, table, tbody, td, th, tr};
use tilefair_app::text::{app as app_text, gamepad, manual as text, play};
use tilefair_app::{CampaignId, Message, Route};
use tilefair_core::{Cell, GameId};
use tilefair_scene::common::words::sentences;
use tilefair_scene::{ComboTable, HelpPanel, Illustration, ReachDiagram, Sprite};

use crate::shell::Shell;
use crate::{scenery, widgets};

pub(super) fn view(shell: Shell, game: GameId, way_back: &Route, topics: &[&str]) -> View {
    let module = shell.games().get(game);
    scenery::enter(shell, Some(game), Some(&app_text::pair(module.info.title(), text::title())));
    let help = module.view().help(&shell.display_options());
    let (leading, rest): (Vec<_>, Vec<_>) = help.into_iter().partition(|help| topics.contains(&help.heading));
    let panels: Vec<View> = leading.into_iter().chain(rest).map(|help| panel(shell, help)).collect();
    let keys = sentences(&[module.info.text("keys").unwrap_or_default(), play::shortcuts()]);
    let keys = widgets::panel(text::keyboard(), p().class("blurb").children(keys));
    let keys = (keys, widgets::panel(gamepad::title(), crate::gamepad::controls(shell, Some(game))));
    let panels = (panels, module.view().combo_table().map(combos), tutorials(shell, CampaignId::Game(game)), keys);
    let body = div().class("spread").attr("data-game", game.name()).children(panels);
    widgets::page("manual", widgets::top_bar(shell, way_back, text::title()), body)
}

fn panel(shell: Shell, HelpPanel { heading, body, illustration }: HelpPanel) -> View {
    let pictures: View = match illustration {
        Illustration::Sprites(sprites) => sprites.iter().map(widgets::icon).collect::<Vec<_>>().into(),
        Illustration::BeforeAfter([before, after]) => {
            let then = span().class("then").children(widgets::icon("ui-next"));
            (widgets::picture(shell, &before), then, widgets::picture(shell, &after)).into()
        }
    };
    widgets::panel(heading, (div().class("illustration").children(pictures), p().class("blurb").children(body)))
}

fn combos(ComboTable { powers, pairs }: ComboTable) -> View {
    let head = |scope: &'static str, (sprite, reach): &(Sprite, ReachDiagram)| -> View {
        th().attr("scope", scope).children((widgets::icon(sprite), span().class("unseen").children(reach.name))).into()
    };
    let heads: Vec<View> = powers.iter().map(|power| head("col", power)).collect();
    let alone: Vec<View> = powers.iter().map(|(_, reach)| reached(reach)).collect();
    let row = |(power, pairs): (&(Sprite, ReachDiagram), &Vec<ReachDiagram>)| -> View {
        tr().children((head("row", power), pairs.iter().map(reached).collect::<Vec<_>>())).into()
    };
    let rows: Vec<View> = powers.iter().zip(&pairs).map(row).collect();
    let alone = tr().children((th().attr("scope", "row").children(text::alone()), alone));
    let grid = table().class("combos").children(tbody().children((tr().children((td(), heads)), alone, rows)));
    widgets::panel(text::combos(), (p().class("blurb").children(text::combos_body()), grid))
}

fn reached(reach: &ReachDiagram) -> View {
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

fn tutorials(shell: Shell, id: CampaignId) -> View {
    let offered = shell.select(move |state| {
        let campaign = state.context.campaigns.loaded(id)?;
        let named = |index: usize| (index, campaign.level_name(index).unwrap_or_else(|| app_text::level(index + 1)));
        Some(campaign.tutorials(state.context.progress()).map(named).collect::<Vec<_>>())
    });
    let button = move |(index, name): (usize, String)| -> View {
        widgets::labelled("blue", "ui-play", name, shell.sends(Message::AskToReplayTutorial(id, index))).into()
    };
    View::from_dynamic(move || {
        let buttons: Vec<View> = offered.get_clone()?.into_iter().map(button).collect();
        let actions = div().class("actions wrapping").children(buttons);
        Some(widgets::panel(text::tutorials(), (p().class("blurb").children(text::tutorials_body()), actions)))
    })
}
