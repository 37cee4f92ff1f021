//! Secrets and encryption, by WebCrypto.

use js_sys::{Array, Object, Promise, Reflect, Uint8Array};
use tilefair_app::CipherTask;
use tilefair_lazy::lazy;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::dom::window;

const NONCE_BYTES: usize = 12;

#[wasm_bindgen(js_namespace = ["crypto", "subtle"])]
extern "C" {
    #[wasm_bindgen(js_name = importKey)]
    fn import_key(format: &str, key: &Uint8Array, algorithm: &Object, is_extractable: bool, uses: &Array) -> Promise;
    fn encrypt(algorithm: &Object, key: &JsValue, bytes: &Uint8Array) -> Promise;
    fn decrypt(algorithm: &Object, key: &JsValue, bytes: &Uint8Array) -> Promise;
}

/// Bytes that are fit for a secret. Unlike encryption, they can be had over plain HTTP.
pub fn random<const COUNT: usize>() -> Option<[u8; COUNT]> {
    let mut bytes = [0; COUNT];
    window().crypto().ok()?.get_random_values_with_u8_array(&mut bytes).ok()?;
    Some(bytes)
}

#[lazy(online)]
pub fn run(task: CipherTask, then: Box<dyn FnOnce(Option<Vec<u8>>)>) {
    spawn_local(async move { then(carry_out(task).await) });
}

async fn carry_out(CipherTask { key, is_sealing, bytes }: CipherTask) -> Option<Vec<u8>> {
    let fresh = random::<NONCE_BYTES>()?;
    let (nonce, input) = if is_sealing { (&fresh[..], &bytes[..]) } else { bytes.split_at_checked(NONCE_BYTES)? };
    let algorithm = Object::new();
    Reflect::set(&algorithm, &"name".into(), &"AES-GCM".into()).ok()?;
    Reflect::set(&algorithm, &"iv".into(), &Uint8Array::from(nonce)).ok()?;
    let uses = Array::of2(&"encrypt".into(), &"decrypt".into());
    let key = JsFuture::from(import_key("raw", &key[..].into(), &algorithm, false, &uses)).await.ok()?;
    let work = if is_sealing { encrypt } else { decrypt };
    let output = Uint8Array::new(&JsFuture::from(work(&algorithm, &key, &input.into())).await.ok()?).to_vec();
    Some(if is_sealing { [nonce, &output].concat() } else { output })
}
