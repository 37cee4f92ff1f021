//! Compression, and the choice of it.

use std::io::{self, Write};

use axum::http::HeaderMap;
use axum::http::header::ACCEPT_ENCODING;
use flate2::write::GzEncoder;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Coding {
    Brotli,
    Gzip,
}

/// The first visitor waits while a file is compressed, so one larger than this is compressed lightly.
const LARGE: usize = 6 << 20;

impl Coding {
    /// The better first.
    pub(crate) const ALL: [Coding; 2] = [Coding::Brotli, Coding::Gzip];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Coding::Brotli => "br",
            Coding::Gzip => "gzip",
        }
    }

    /// The best that a request accepts.
    pub(crate) fn accepted(request: &HeaderMap) -> Option<Coding> {
        let offers = request.get(ACCEPT_ENCODING)?.to_str().ok()?;
        let is_offer_of = |coding: Coding, offer: &str| {
            let (name, weight) = offer.split_once(';').unwrap_or((offer, ""));
            let is_refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
            name.trim().eq_ignore_ascii_case(coding.name()) && !is_refused
        };
        Coding::ALL.into_iter().find(|&coding| offers.split(',').any(|offer| is_offer_of(coding, offer)))
    }

    pub(crate) fn compress(self, bytes: &[u8]) -> io::Result<Vec<u8>> {
        let quality = if bytes.len() > LARGE { 1 } else { 6 };
        match self {
            Coding::Brotli => {
                let mut encoder = brotli::CompressorWriter::new(Vec::new(), 1 << 16, quality, 22);
                encoder.write_all(bytes).map(|()| encoder.into_inner())
            }
            Coding::Gzip => {
                let mut encoder = GzEncoder::new(Vec::new(), flate2::Compression::new(quality));
                encoder.write_all(bytes).and_then(|()| encoder.finish())
            }
        }
    }
}
