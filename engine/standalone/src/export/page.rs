//! The page of a maker's site, with its icon and its manifest.

use html_escape::encode_quoted_attribute as escaped;
use serde_json::json;
use tilefair_archive::{SiteFiles, text_of};
use tilefair_text::{catalogue_path, entries};

use super::styles::{STYLES, themed};
use super::{MAKERS_SCRIPT, OWN_SCRIPT, Standalone, add_media, sprite_picture};
use crate::slots::{COLOURS, ICON, LOGO, SHARE};
use crate::theme::{Media, MediaKind};

const PAGE: &str = "index.html";
/// Browsers install no site for a smaller one.
const SMALLEST_ICON: u32 = 144;

/// It must come after the sheets and the catalogue.
pub(super) fn write(site: &mut SiteFiles, standalone: &Standalone<'_>) -> Result<(), String> {
    let (theme, title) = (standalone.theme, standalone.title());
    let sky = theme.colours.get("sky").map_or(COLOURS[0].2, String::as_str);
    let touch_icon = add_icons_and_manifest(site, standalone, sky)?;

    let meta =
        |kind: &str, name: &str, content: &str| format!("<meta {kind}=\"{name}\" content=\"{}\" />", escaped(content));
    let mut head = vec![
        "<meta charset=\"utf-8\" />".to_owned(),
        meta("name", "viewport", "width=device-width, initial-scale=1, viewport-fit=cover"),
        meta("name", "theme-color", sky),
        format!("<title>{}</title>", escaped(&title)),
        meta("property", "og:title", &title),
    ];
    if let Some(description) = &theme.description {
        head.extend([meta("name", "description", description), meta("property", "og:description", description)]);
    }
    if let Some(picture) = theme.media_in(SHARE) {
        let address = theme.address.clone().unwrap_or_default() + &add_media(site, "share", picture);
        head.extend([meta("property", "og:image", &address), meta("name", "twitter:card", "summary_large_image")]);
    }
    let link = |relation: &str, file: &str| format!("<link rel=\"{relation}\" href=\"{file}\" />");
    head.extend([link("icon", "icon.svg"), link("manifest", "app.webmanifest")]);
    head.extend(touch_icon.map(|file| link("apple-touch-icon", &file)));
    let scripts = [OWN_SCRIPT].into_iter().chain(standalone.script.map(|_| MAKERS_SCRIPT));
    head.extend(scripts.map(|script| format!("<script src=\"{script}\" defer></script>")));
    head.extend(loading_lines(site)?);
    head.push(link("stylesheet", STYLES));

    let catalogue = text_of(site, &catalogue_path("en", false))?;
    let said = |wanted| escaped(entries(catalogue).find(|&(file, key, _)| (file, key) == wanted).map_or("", |it| it.2));
    let (loading, retry) = (said(("loading", "loading")), said(("loading", "retry")));
    let (head, themed, title) = (head.join("\n    "), themed(standalone), escaped(&title));
    let languages: Vec<&str> = standalone.languages(site).iter().map(|language| language.tag).collect();
    let languages = languages.join(" ");
    let page = format!(
        r#"<!doctype html>
<html lang="en" data-languages="{languages}" data-standalone data-themed="{themed}">
  <head>
    {head}
  </head>
  <body>
    <div id="splash" class="splash">
      <h1 class="own-title lettered">{title}</h1>
      <progress class="download" data-label="loading.loading" aria-label="{loading}"></progress>
      <noscript>{title} needs JavaScript, which this browser or frame does not allow.</noscript>
      <p id="failure" role="alert" hidden></p>
      <button id="retry" class="button green" type="button" data-text="loading.retry" hidden>{retry}</button>
    </div>
  </body>
</html>
"#
    );
    site.insert(PAGE.to_owned(), page.into_bytes());
    Ok(())
}

/// The lines of our own page's head that start the app, so that a maker's site loads as ours does.
fn loading_lines(site: &SiteFiles) -> Result<Vec<String>, String> {
    let head = text_of(site, PAGE)?.split("</head>").next().unwrap_or_default();
    let starts = ["<script", "<link rel=\"stylesheet\"", "<link rel=\"modulepreload\""];
    let lines = head.lines().map(|line| line.trim().trim_start_matches(super::site_id::SCRIPT));
    Ok(lines.filter(|line| starts.iter().any(|start| line.starts_with(start))).map(str::to_owned).collect())
}

/// Gives the icon for iOS, which takes no SVG.
fn add_icons_and_manifest(
    site: &mut SiteFiles,
    standalone: &Standalone<'_>,
    sky: &str,
) -> Result<Option<String>, String> {
    let own = standalone.theme.media_in(ICON);
    let picture = match own {
        Some(icon) => icon.image_element("", (100, 100)),
        None => {
            let emblem = first_piece(site, standalone).or_else(|| standalone.theme.media_in(LOGO).cloned());
            let emblem = emblem.map(|emblem| emblem.image_element(r#" x="14" y="14""#, (72, 72)));
            format!(r#"<rect width="100" height="100" rx="22" fill="{sky}"/>{}"#, emblem.unwrap_or_default())
        }
    };
    let icon = format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{picture}</svg>"#);
    site.insert("icon.svg".to_owned(), icon.into_bytes());

    let mut icons = vec![json!({ "src": "icon.svg", "sizes": "any", "type": "image/svg+xml" })];
    let raster = own.filter(|icon| icon.kind != MediaKind::Svg && icon.size.0 == icon.size.1);
    let raster = raster.map(|icon| (add_media(site, "icon", icon), icon));
    if let Some((file, icon)) = raster.as_ref().filter(|(_, icon)| icon.size.0 >= SMALLEST_ICON) {
        icons.push(json!({ "src": file, "sizes": format!("{0}x{0}", icon.size.0), "type": icon.picture_type() }));
    }
    let manifest = json!({
        "name": standalone.title(),
        "short_name": standalone.title(),
        "description": standalone.theme.description.as_deref().unwrap_or_default(),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": sky,
        "theme_color": sky,
        "categories": ["games"],
        "icons": icons,
    });
    site.insert("app.webmanifest".to_owned(), manifest.to_string().into_bytes());
    Ok(raster.map(|(file, _)| file))
}

fn first_piece(site: &SiteFiles, standalone: &Standalone<'_>) -> Option<Media> {
    let game = standalone.slots.of_game(*standalone.games().first()?)?;
    let sheet = text_of(site, &format!("art/{}.svg", game.game.name())).ok()?;
    Media::picture("", sprite_picture(sheet, game.slots.first()?.targets.first()?)?.into_bytes()).ok()
}
