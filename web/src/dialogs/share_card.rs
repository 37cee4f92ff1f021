//! The picture of a result: its world, its board as it began, and how it ended.

use js_sys::Promise;
use tilefair_app::text::{app as app_text, play};
use tilefair_app::words;
use tilefair_core::Status;
use tilefair_levels::Level;
use tilefair_session::GameResult;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement};

use crate::art::Art;
use crate::dom;
use crate::downloads;
use crate::shell::Shell;

const SIDE: u32 = 1080;
/// The middle of the column of lettering, and its width.
const COLUMN: (f64, f64) = (845.0, 410.0);

/// The sheets of the level's board must have arrived.
pub(super) async fn draw(shell: Shell, level: &Level, result: Option<&(String, GameResult)>) -> Result<Blob, JsValue> {
    let (game, options) = (shell.games().get(level.game()), shell.display_options());
    let canvas: HtmlCanvasElement = dom::canvas_for_words();
    canvas.set_width(SIDE);
    canvas.set_height(SIDE);
    let pen: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or("no canvas")?.unchecked_into();

    let placed = |svg: &str, area: &str| svg.replacen("<svg ", &format!("<svg {area} "), 1);
    let file = async |name: &str| downloads::text(name).await.unwrap_or_default();
    let art = shell.art();
    let board = game.view().picture(level, &options, 0.85).unwrap_or_default().to_svg(&art.sizes());
    let sheets =
        [level.game().name(), Art::EFFECTS, Art::ICONS].map(|name| art.sheet(name).unwrap_or_default()).concat();
    let stars = result.filter(|(_, end)| end.status == Status::Won).map(|(_, end)| stars(end.stars));
    // Each layer is a picture of its own, because their ids may clash.
    let layers = [
        placed(&file(&format!("worlds/{}.svg", game.view().world(&options))).await, r#"width="1080" height="1080""#),
        placed(&file("logo.svg").await, r#"x="270" y="40" width="540" height="180""#),
        sheets + &placed(&board, r#"x="40" y="260" width="580" height="760""#) + &stars.unwrap_or_default(),
    ];
    for layer in layers {
        let svg = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="{SIDE}" height="{SIDE}">{layer}</svg>"#);
        pen.draw_image_with_html_image_element(&dom::decode_svg(&svg).await?, 0.0, 0.0)?;
    }

    let title = result.map(|(title, _)| title.as_str()).or(level.about.name.as_deref());
    letter(&pen, game.info.title(), 430.0, 104, "#fff")?;
    letter(&pen, title.unwrap_or(app_text::motto()), 505.0, 46, "#fff")?;
    if let Some(&(_, end)) = result {
        letter(&pen, &words::result(end), if end.status == Status::Won { 830.0 } else { 700.0 }, 124, "#ffd54a")?;
        letter(&pen, if end.assisted { play::assisted() } else { "" }, 905.0, 46, "#fff")?;
    }
    let encoded = Promise::new(&mut |done, _| drop(canvas.to_blob(&done)));
    JsFuture::from(encoded).await?.dyn_into()
}

fn stars(earned: u8) -> String {
    let star = |place: u8| {
        let (kind, x, y) = (
            if place < earned { "full" } else { "empty" },
            650 + 130 * u32::from(place),
            if place == 1 { 550 } else { 575 },
        );
        format!(r##"<use href="#ui-star-{kind}" x="{x}" y="{y}" width="130" height="130"/>"##)
    };
    // An empty star is too dark for the night sky.
    let plate = r##"<rect x="640" y="545" width="410" height="170" rx="60" fill="#fff" opacity=".5"/>"##;
    plate.to_owned() + &(0..3).map(star).collect::<String>()
}

fn letter(pen: &CanvasRenderingContext2d, words: &str, y: f64, size: u32, colour: &str) -> Result<(), JsValue> {
    let (x, width) = COLUMN;
    pen.set_font(&format!("700 {size}px Fredoka, ui-rounded, system-ui, sans-serif"));
    pen.set_text_align("center");
    pen.set_line_join("round");
    pen.set_line_width(f64::from(size) / 5.0);
    pen.set_stroke_style_str("#24104e");
    pen.set_fill_style_str(colour);
    pen.stroke_text_with_max_width(words, x, y, width)?;
    pen.fill_text_with_max_width(words, x, y, width)
}
