//! A theme's pictures and sounds. Each is known by its contents, whatever its name ends in.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use imagesize::ImageType;
use roxmltree::{Document, Node, ParsingOptions};
use tilefair_levels::{FileType, decode};

/// A picture that is no larger is enlarged with crisp pixels.
const LARGEST_PIXEL_ART: u32 = 48;
const SVG_NAMESPACE: &str = "http://www.w3.org/2000/svg";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MediaKind {
    Png,
    Jpeg,
    Webp,
    Svg,
    /// With its format's usual extension.
    Sound(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Media {
    /// Its path in the theme.
    pub name: String,
    pub kind: MediaKind,
    pub bytes: Arc<[u8]>,
    /// A picture's width and height. Of a drawing, only their ratio matters.
    pub size: (u32, u32),
    /// What of it will not work as its maker may expect. Each follows its name.
    pub warnings: Vec<&'static str>,
}

impl Media {
    pub const MAX_BYTES: usize = 8 << 20;
    pub const MAX_PIXELS: u32 = 4096;

    /// An error follows the file's name.
    pub fn picture(name: &str, bytes: Vec<u8>) -> Result<Media, String> {
        check_length(&bytes)?;
        let kind = match imagesize::image_type(&bytes) {
            Ok(ImageType::Png) => MediaKind::Png,
            Ok(ImageType::Jpeg) => MediaKind::Jpeg,
            Ok(ImageType::Webp) => MediaKind::Webp,
            _ => return Media::drawing(name, &bytes),
        };
        let size = imagesize::blob_size(&bytes).ok().filter(|size| size.width > 0 && size.height > 0);
        let size = size.ok_or("is damaged: its size cannot be read")?;
        if size.width.max(size.height) > Media::MAX_PIXELS as usize {
            return Err(format!("is {} by {} pixels, but the limit is 4,096 each way", size.width, size.height));
        }
        let size = (size.width as u32, size.height as u32);
        Ok(Media { name: name.to_owned(), kind, bytes: bytes.into(), size, warnings: Vec::new() })
    }

    /// An error follows the file's name.
    pub fn sound(name: &str, bytes: Vec<u8>) -> Result<Media, String> {
        const PLAYED: [&str; 9] = ["mp3", "wav", "ogg", "opus", "flac", "m4a", "aac", "mp4", "webm"];
        check_length(&bytes)?;
        // An MP3 without tags starts with a frame, whose first eleven bits are set.
        let bare_mp3 = matches!(bytes[..], [0xff, 0xe0..=0xfd, ..]).then_some(FileType::Recording("mp3"));
        match FileType::of_bytes(&bytes).or(bare_mp3) {
            Some(FileType::Recording(format)) if PLAYED.contains(&format) => {
                let (name, kind) = (name.to_owned(), MediaKind::Sound(format));
                Ok(Media { name, kind, bytes: bytes.into(), size: (0, 0), warnings: Vec::new() })
            }
            found => Err(wrong_type(found, "an MP3, WAV, Ogg, FLAC, AAC or WebM sound")),
        }
    }

    fn drawing(name: &str, bytes: &[u8]) -> Result<Media, String> {
        let other = || wrong_type(FileType::of_bytes(bytes), "a PNG, WebP, JPEG or SVG picture");
        let text = decode(bytes).ok().filter(|text| text.contains("<svg")).ok_or_else(other)?;
        // It is written out as UTF-8, whatever its declaration said.
        let text = text.trim_start();
        let text = text.strip_prefix("<?xml").and_then(|rest| rest.split_once("?>")).map_or(text, |(_, rest)| rest);
        let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
        let document = Document::parse_with_options(text, options).map_err(|why| format!("is a broken SVG: {why}"))?;
        let root = document.root_element();
        if root.tag_name().name() != "svg" {
            return Err(other());
        }
        // Browsers show no SVG without its namespace, and scale none without a view box.
        let mut added = String::new();
        if root.tag_name().namespace().is_none() {
            added += &format!(" xmlns=\"{SVG_NAMESPACE}\"");
        }
        let size = view_box(root).or_else(|| stated_size(root));
        let (width, height) = size.ok_or("has no size: give the SVG a `viewBox`")?;
        if !root.has_attribute("viewBox") {
            added += &format!(" viewBox=\"0 0 {width} {height}\"");
        }
        let start = root.range().start;
        let end_of_name = start + text[start..].find(|letter: char| letter.is_whitespace()).unwrap_or("<svg".len());
        let scale = 1000.0 / width.max(height);
        Ok(Media {
            name: name.to_owned(),
            kind: MediaKind::Svg,
            bytes: [&text[..end_of_name], &added, &text[end_of_name..]].concat().into_bytes().into(),
            size: ((width * scale).ceil() as u32, (height * scale).ceil() as u32),
            warnings: drawing_warnings(&document),
        })
    }

    pub fn extension(&self) -> &'static str {
        match self.kind {
            MediaKind::Png => "png",
            MediaKind::Jpeg => "jpg",
            MediaKind::Webp => "webp",
            MediaKind::Svg => "svg",
            MediaKind::Sound(format) => format,
        }
    }

    pub(crate) fn picture_type(&self) -> String {
        match self.kind {
            MediaKind::Jpeg => "image/jpeg".to_owned(),
            MediaKind::Svg => "image/svg+xml".to_owned(),
            _ => format!("image/{}", self.extension()),
        }
    }

    pub fn data_url(&self) -> String {
        format!("data:{};base64,{}", self.picture_type(), BASE64_STANDARD.encode(&self.bytes))
    }

    /// The picture as large as fits, in the middle of an area. A browser runs no script of an SVG that is shown so, and
    /// fetches nothing for it, which is why a maker's markup never enters a site in any other way.
    pub(crate) fn image_element(&self, attributes: &str, (width, height): (u32, u32)) -> String {
        let is_pixel_art = self.kind != MediaKind::Svg && self.size.0.max(self.size.1) <= LARGEST_PIXEL_ART;
        let style = if is_pixel_art { r#" style="image-rendering:pixelated""# } else { "" };
        format!(r#"<image{attributes}{style} width="{width}" height="{height}" href="{}"/>"#, self.data_url())
    }

    /// What a site stores, which is safe even if it is opened by itself.
    pub(crate) fn as_file(&self) -> Vec<u8> {
        if self.kind == MediaKind::Svg { self.standing_in(self.size) } else { self.bytes.to_vec() }
    }

    /// An SVG of this size, at the foot of which the picture stands as large as fits.
    pub(crate) fn standing_in(&self, (width, height): (u32, u32)) -> Vec<u8> {
        let image = self.image_element(r#" preserveAspectRatio="xMidYMax""#, (width, height));
        let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
        format!(r#"<svg xmlns="{SVG_NAMESPACE}" {size}>{image}</svg>"#).into_bytes()
    }
}

fn check_length(bytes: &[u8]) -> Result<(), &'static str> {
    match bytes.len() {
        0 => Err("is empty"),
        length if length > Media::MAX_BYTES => Err("is too large: the limit is 8 MiB"),
        _ => Ok(()),
    }
}

fn wrong_type(found: Option<FileType>, wanted: &str) -> String {
    let seen = match found {
        Some(FileType::Picture(format) | FileType::Recording(format) | FileType::OtherBinary(format)) => format,
        Some(FileType::Document(format) | FileType::Archive(format)) => format,
        _ => return format!("is not {wanted}"),
    };
    format!("is of the type {}; save it as {wanted}", seen.to_ascii_uppercase())
}

fn view_box(root: Node<'_, '_>) -> Option<(f32, f32)> {
    let mut numbers = root.attribute("viewBox")?.split([' ', ',', '\n', '\t']).filter(|part| !part.is_empty()).skip(2);
    positive(numbers.next()?).zip(positive(numbers.next()?))
}

/// In pixels, which is what a drawing without a view box is drawn in.
fn stated_size(root: Node<'_, '_>) -> Option<(f32, f32)> {
    const UNITS: [(&str, f32); 6] =
        [("px", 1.0), ("pt", 1.3333), ("mm", 3.7795), ("cm", 37.795), ("in", 96.0), ("", 1.0)];
    let pixels = |name| {
        let length = root.attribute(name)?.trim();
        UNITS.iter().find_map(|(unit, pixels)| Some(positive(length.strip_suffix(unit)?)? * pixels))
    };
    pixels("width").zip(pixels("height"))
}

fn positive(number: &str) -> Option<f32> {
    number.parse().ok().filter(|number| (1e-3..1e7).contains(number))
}

fn drawing_warnings(document: &Document<'_>) -> Vec<&'static str> {
    let is_script = |node: Node<'_, '_>| {
        node.tag_name().name() == "script" || node.attributes().any(|attribute| attribute.name().starts_with("on"))
    };
    let links_out = |node: Node<'_, '_>| {
        let is_outside = |target: &str| !target.starts_with('#') && !target.starts_with("data:");
        ["image", "use"].contains(&node.tag_name().name())
            && node.attributes().any(|attribute| attribute.name() == "href" && is_outside(attribute.value()))
    };
    let warnings = [
        document.descendants().any(is_script).then_some("holds script, which will not run"),
        document.descendants().any(links_out).then_some("links to another file, which will not show; embed it"),
    ];
    warnings.into_iter().flatten().collect()
}
