//! This very site, with a maker's pack in it, as the zip that `tilefair export --zip --levels` writes.

use std::collections::BTreeMap;

use js_sys::{Array, Uint8Array};
use tilefair_levels::{Pack, publish};
use tilefair_runtime::contest::Host;
use tilefair_text::studio as text;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, BlobPropertyBag, Response};

use crate::dom::{self, window};

/// The site's own list of its files.
const LIST: &str = "files.json";
const PLAIN_HOST: &[u8] = include_bytes!("../../../../../assets/web/server.json");

pub async fn download(pack: &Pack, file_name: &str) -> Result<(), String> {
    let list = fetch(LIST).await?;
    let names: Vec<String> = serde_json::from_slice(&list).map_err(|_| text::site_file_missing(LIST))?;
    let requests: Vec<_> = names.iter().map(|name| fetch(name)).collect();
    let mut site = BTreeMap::from([(LIST.to_owned(), list)]);
    for (name, request) in names.iter().zip(requests) {
        site.insert(name.clone(), request.await?);
    }
    // The copy goes to a plain file server, whatever the host of this one offers.
    publish::restore_file(&mut site, Host::FILE, PLAIN_HOST);
    publish::add_pack(&mut site, pack);
    let zip = tilefair_archive::zipped(&site).map_err(|error| error.to_string())?;
    let options = BlobPropertyBag::new();
    options.set_type("application/zip");
    let blob = Blob::new_with_u8_array_sequence_and_options(&Array::of1(&Uint8Array::from(zip.as_slice())), &options);
    blob.map(|blob| dom::download(&blob, file_name)).map_err(|_| text::NO_MEMORY.to_owned())
}

/// The request starts at once, not when it is awaited.
fn fetch(name: &str) -> impl Future<Output = Result<Vec<u8>, String>> {
    let request = JsFuture::from(window().fetch_with_str(name));
    let read = async {
        let response = request.await.ok().map(JsCast::unchecked_into::<Response>).filter(Response::ok)?;
        Some(Uint8Array::new(&JsFuture::from(response.array_buffer().ok()?).await.ok()?).to_vec())
    };
    async move { read.await.ok_or_else(|| text::site_file_missing(name)) }
}
