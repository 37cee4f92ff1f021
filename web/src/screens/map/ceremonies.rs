//! What is said and shown as a gate opens, and the finale. Neither stands between the player and the next level.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use sycamore::prelude::*;
use sycamore::web::tags::{div, h2, li, p, section, span, ul};
use tilefair_app::screens::MapScreen;
use tilefair_app::text::{app as app_text, campaign, map as text};
use tilefair_app::{Ceremony, Route};
use tilefair_sound::Sound;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::camera::Camera;
use crate::shell::Shell;
use crate::{dom, widgets};

/// When the lock gives and the doors swing, in milliseconds. The styles use the same.
const GATE_SOUNDS: [(u32, Sound); 2] = [(1000, Sound::AWARD), (1350, Sound::NEW_BEST)];
const FINALE_SOUNDS: [(u32, Sound); 5] =
    [(300, Sound::WIN), (1500, Sound::AWARD), (1800, Sound::AWARD), (2100, Sound::AWARD), (2500, Sound::NEW_BEST)];
const CONFETTI: usize = 28;
const FIREWORKS: usize = 6;

pub(super) fn view(
    shell: Shell,
    map: &Rc<MapScreen>,
    camera: Camera,
    shown: Signal<Option<Ceremony>>,
    title: String,
) -> View {
    let map = map.clone();
    View::from_dynamic(move || {
        let ceremony = shown.get()?;
        Some(untrack(|| match ceremony {
            Ceremony::Gate(index) => gate(shell, &map, camera, shown, index),
            Ceremony::Finale => finale(shell, &map, camera, shown, &title),
        }))
    })
}

fn gate(shell: Shell, map: &MapScreen, camera: Camera, shown: Signal<Option<Ceremony>>, index: usize) -> View {
    play(shell, &GATE_SOUNDS);
    let name = &map.campaign.chapter_name(index).unwrap_or_default();
    let close = move || {
        shown.set(None);
        camera.focus(".stop.current");
    };
    let card = section().class("proclamation").children((
        heading(text::gate_opens(name)),
        gifts(shell, map, Ceremony::Gate(index)),
        widgets::round("red dismiss", "ui-close", app_text::close(), close),
    ));
    (confetti(shell, map, "confetti"), card).into()
}

fn finale(shell: Shell, map: &MapScreen, camera: Camera, shown: Signal<Option<Ceremony>>, title: &str) -> View {
    play(shell, &FINALE_SOUNDS);
    let trophy = map.trail.trophy().y;
    on_mount(move || {
        // The taller the view, the more of the landmark behind the trophy.
        let (low, high) = camera.seen.get_untracked();
        camera.look_at(trophy + (high - low - 620).max(0) / 2);
    });
    let count = map.campaign.levels.len();
    let (stars, crowns) = shell.read(|state| {
        let progress = state.context.progress();
        (map.campaign.stars_in(progress, 0..count), (0..count).filter(|&index| map.has_crown(progress, index)).count())
    });
    let feat = |symbol: &str, words: String| li().children((widgets::icon(symbol), span().children(words)));
    let feats = ul().class("feats").children((
        feat("ui-trophy", app_text::level_count(count)),
        feat("ui-star-full", campaign::stars_in_all(stars)),
        feat("ui-crown", text::crowns(crowns)),
    ));
    let rest = if stars < 3 * count { text::finale_more(3 * count - stars) } else { text::finale_perfect().to_owned() };
    let stay = move || {
        shown.set(None);
        camera.focus(".trophy");
    };
    let has_home = shell.read(|state| !state.context.is_standalone);
    let home = has_home.then(|| View::from(widgets::link("button green", &Route::Home).children(text::to_the_fair())));
    let card = section().class("proclamation grand").children((
        heading(text::finale(title)),
        feats,
        gifts(shell, map, Ceremony::Finale),
        p().children(rest),
        div().class("actions").children((widgets::pressable("button blue", stay).children(text::stay()), home)),
    ));
    let fireworks: Vec<View> = (0..FIREWORKS).map(|_| span().into()).collect();
    (
        div().class("fireworks").children(fireworks),
        confetti(shell, map, "confetti lasting"),
        p().class("acclaim lettered").children(text::finale_title()),
        card,
    )
        .into()
}

/// It takes the focus from the screen's title, so that a screen reader starts at the news.
fn heading(words: String) -> View {
    let node = create_node_ref();
    on_mount(move || drop(node.get().unchecked_into::<HtmlElement>().focus()));
    h2().r#ref(node).tabindex("-1").children(words).into()
}

fn gifts(shell: Shell, map: &MapScreen, ceremony: Ceremony) -> Option<View> {
    let gifts = shell.read(|state| map.gifts(&state.context, ceremony));
    let gifts: Vec<View> = gifts
        .into_iter()
        .map(|gift| li().children((widgets::icon(gift.icon), span().children(gift.words))).into())
        .collect();
    (!gifts.is_empty()).then(|| ul().class("gifts").children(gifts).into())
}

/// Paper, and the game's own pieces.
fn confetti(shell: Shell, map: &MapScreen, class: &'static str) -> View {
    let sprites = map.campaign.levels.last().map_or(&[][..], |level| shell.games()[level.game].info.map_sprites);
    let scrap = |index: usize| {
        let sprite = sprites.get(index / 3 % sprites.len().max(1)).filter(|_| index.is_multiple_of(3));
        let scatter = [("--across", index * 37 % 100), ("--late", index * 53 % 29), ("--hue", index * 67 % 360)];
        let scrap = span().class(if sprite.is_some() { "piece" } else { "paper" }).children(sprite.map(widgets::icon));
        widgets::styled(scrap, &scatter.map(|(name, value)| (name, value.to_string())))
    };
    div().class(class).children((0..CONFETTI).map(scrap).collect::<Vec<_>>()).into()
}

fn play(shell: Shell, sounds: &[(u32, Sound)]) {
    for (&(millis, sound), step) in sounds.iter().zip(0..) {
        let step = if sound == Sound::AWARD { step } else { 0 };
        dom::keep(Timeout::new(millis, move || shell.audio().play(sound, step)));
    }
}
