//! Fetches this site's files, and saves them as a zip with a maker's pack among them.

use std::collections::BTreeMap;

use js_sys::{Array, Uint8Array};
use tilefair_studio::site::{FILE_LIST, SiteOrder, source_of};
use tilefair_studio::text;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Response};

use crate::dom::{self, window};

const PLAIN_HOST: &[u8] = include_bytes!("../../static/server.json");

pub async fn download(order: &SiteOrder<'_>, file_name: &str) -> Result<(), String> {
    let list = fetch(FILE_LIST.to_owned()).await?;
    let mut names: Vec<String> = serde_json::from_slice(&list).map_err(|_| text::site_file_missing(FILE_LIST))?;
    names.retain(|name| order.needs(name));
    let requests: Vec<_> = names.iter().map(|name| fetch(source_of(name))).collect();
    let mut files = BTreeMap::from([(FILE_LIST.to_owned(), list)]);
    for (name, request) in names.into_iter().zip(requests) {
        files.insert(name, request.await?);
    }
    save_zip(&order.zip(files, PLAIN_HOST)?, file_name)
}

pub fn save_zip(zip: &[u8], file_name: &str) -> Result<(), String> {
    let options = BlobPropertyBag::new();
    options.set_type("application/zip");
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(zip)), &options);
    blob.map(|blob| dom::download(&blob, file_name)).map_err(|_| text::no_memory().to_owned())
}

/// The request starts at once, not when it is awaited.
fn fetch(name: String) -> impl Future<Output = Result<Vec<u8>, String>> {
    let request = JsFuture::from(window().fetch_with_str(&name));
    let read = async {
        let response = request.await.ok().map(JsCast::unchecked_into::<Response>).filter(Response::ok)?;
        Some(Uint8Array::new(&JsFuture::from(response.array_buffer().ok()?).await.ok()?).to_vec())
    };
    async move { read.await.ok_or_else(|| text::site_file_missing(name)) }
}
