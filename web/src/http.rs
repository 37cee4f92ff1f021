//! The app's requests to its server.

use tilefair_app::{HttpRequest, HttpResponse};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, Headers, RequestInit, Response};

use crate::dom::window;

/// Longer than the server waits for a request's body.
const TIMEOUT_MILLIS: u32 = 45_000;

/// `None` if no answer came.
pub async fn call(request: HttpRequest) -> Option<HttpResponse> {
    // A request that is sure to fail would only put an error in the console.
    if window().navigator().on_line() { exchange(request).await.ok() } else { None }
}

async fn exchange(request: HttpRequest) -> Result<HttpResponse, JsValue> {
    let (options, headers) = (RequestInit::new(), Headers::new()?);
    for (name, value) in &request.headers {
        headers.set(name, value)?;
    }
    if let Some(body) = request.body {
        options.set_body(&body.into());
    }
    options.set_method(request.method);
    options.set_headers(&headers);
    options.set_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT_MILLIS)));
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(&request.path, &options)).await?.unchecked_into();
    let body = JsFuture::from(response.text()?).await?.as_string().unwrap_or_default();
    Ok(HttpResponse { is_success: response.ok(), body })
}
