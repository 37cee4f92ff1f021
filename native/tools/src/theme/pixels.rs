//! Decodes a theme's PNG, JPEG and WebP pictures.

use std::io::Cursor;

use tilefair_standalone::{Media, MediaKind};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

pub(super) struct Pixels {
    pub width: usize,
    pub height: usize,
    /// Grey, grey and alpha, RGB or RGBA.
    channels: usize,
    samples: Vec<u8>,
}

impl Pixels {
    /// `None` for a drawing or a sound.
    pub fn of(media: &Media) -> Option<Result<Pixels, String>> {
        let samples = match media.kind {
            MediaKind::Png => png(&media.bytes).map_err(|error| error.to_string()),
            MediaKind::Jpeg => jpeg(&media.bytes).map_err(|error| error.to_string()),
            MediaKind::Webp => webp(&media.bytes).map_err(|error| error.to_string()),
            MediaKind::Svg | MediaKind::Sound(_) => return None,
        };
        let (width, height) = (media.size.0 as usize, media.size.1 as usize);
        Some(samples.map(|samples| Pixels { width, height, channels: samples.len() / (width * height), samples }))
    }

    /// Red, green and blue, each times the alpha, and then the alpha.
    pub fn at(&self, x: usize, y: usize) -> [u32; 4] {
        let [red, green, blue, alpha] = match self.samples[(y * self.width + x) * self.channels..][..self.channels] {
            [grey] => [grey, grey, grey, 255],
            [grey, alpha] => [grey, grey, grey, alpha],
            [red, green, blue] => [red, green, blue, 255],
            [red, green, blue, alpha] => [red, green, blue, alpha],
            _ => [0; 4],
        }
        .map(u32::from);
        [red * alpha / 255, green * alpha / 255, blue * alpha / 255, alpha]
    }
}

fn png(bytes: &[u8]) -> Result<Vec<u8>, png::DecodingError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let mut samples = vec![0; reader.output_buffer_size()];
    reader.next_frame(&mut samples).map(|_| samples)
}

fn jpeg(bytes: &[u8]) -> Result<Vec<u8>, zune_jpeg::errors::DecodeErrors> {
    JpegDecoder::new_with_options(bytes, DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGB)).decode()
}

fn webp(bytes: &[u8]) -> Result<Vec<u8>, image_webp::DecodingError> {
    let mut decoder = image_webp::WebPDecoder::new(Cursor::new(bytes))?;
    let mut samples = vec![0; decoder.output_buffer_size().unwrap_or(0)];
    decoder.read_image(&mut samples).map(|()| samples)
}
