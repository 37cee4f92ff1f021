//! Scales down a photograph that is far larger than it will be shown, so that the theme stays small enough to keep.

use tilefair_app::ChosenFile;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, HtmlCanvasElement, HtmlImageElement, Url};

use crate::dom::{self, window};

/// `None` for any file that is better left as it is.
pub(super) async fn shrunk(file: &File, widest: Option<u32>) -> Option<ChosenFile> {
    let widest = widest.filter(|_| ["image/png", "image/jpeg", "image/webp"].contains(&file.type_().as_str()))?;
    let (image, address) = (HtmlImageElement::new().ok()?, Url::create_object_url_with_blob(file).ok()?);
    image.set_src(&address);
    let decoded = JsFuture::from(image.decode()).await;
    Url::revoke_object_url(&address).ok()?;
    let side = decoded.ok().map(|_| image.natural_width().max(image.natural_height())).filter(|&side| side > widest)?;
    let [width, height] = [image.natural_width(), image.natural_height()].map(|length| (length * widest / side).max(1));

    let canvas: HtmlCanvasElement = dom::create("canvas");
    canvas.set_width(width);
    canvas.set_height(height);
    let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width.into(), height.into()).ok()?;
    // A browser that cannot write WebP gives a PNG.
    let address =
        canvas.to_data_url_with_type(if file.type_() == "image/jpeg" { "image/jpeg" } else { "image/webp" }).ok()?;
    let bytes: Vec<u8> = window().atob(address.split_once(',')?.1).ok()?.chars().map(|byte| byte as u8).collect();
    Some(ChosenFile { name: file.name(), size: bytes.len() as u64, bytes: Some(bytes) })
}
