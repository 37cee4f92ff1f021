//! What is read from the text of the sprite sheets.

use crate::{Point, Sprite};

/// The size in cells of every symbol. A cell is 100 units of a symbol's `viewBox`.
#[derive(Clone, Debug, Default)]
pub struct Sheets {
    sizes: Vec<(String, Point)>,
}

impl Sheets {
    pub fn add(&mut self, sheet: &str) {
        self.sizes.extend(Sheets::symbols_of(sheet).map(|(id, size)| (id.to_owned(), size)));
    }

    pub fn size(&self, sprite: Sprite) -> Option<Point> {
        let wanted = sprite.to_string();
        self.sizes.iter().find(|(id, _)| *id == wanted).map(|(_, size)| *size)
    }

    /// The ids and sizes of one sheet's symbols.
    pub fn symbols_of(sheet: &str) -> impl Iterator<Item = (&str, Point)> {
        sheet.split("<symbol id=\"").skip(1).filter_map(symbol)
    }

    /// The markup of the element with this id. A browser takes milliseconds to parse a whole sheet.
    pub fn element<'a>(sheet: &'a str, id: &str) -> Option<&'a str> {
        let markup = &sheet[sheet[..sheet.find(&format!(" id=\"{id}\""))?].rfind('<')?..];
        let (mut length, mut depth) = (0, 0);
        for piece in markup.split_inclusive('>') {
            length += piece.len();
            match piece.rsplit_once('<').map(|(_, tag)| tag.as_bytes()) {
                Some([b'/', ..]) => depth -= 1,
                Some([b'!', ..] | [.., b'/', b'>']) | None => {}
                Some(_) => depth += 1,
            }
            if depth == 0 {
                return Some(&markup[..length]);
            }
        }
        None
    }

    /// Definitions of the elements with these ids, and of all that they refer to.
    pub fn extract(sheet: &str, ids: Vec<&str>) -> String {
        let mut markup = String::from("<defs>");
        ids.into_iter().rev().for_each(|id| Sheets::copy(id, &|_| Some(sheet), &mut markup));
        markup + "</defs>"
    }

    /// Adds an element and all that it refers to, except what `markup` has already or `sheet_of` gives no sheet for.
    pub fn copy<'a>(id: &str, sheet_of: &dyn Fn(&str) -> Option<&'a str>, markup: &mut String) {
        let sheet = sheet_of(id).filter(|_| Sheets::element(markup, id).is_none());
        if let Some(element) = sheet.and_then(|sheet| Sheets::element(sheet, id)) {
            markup.push_str(element);
            Sheets::references(element).for_each(|id| Sheets::copy(id, sheet_of, markup));
        }
    }

    /// The ids that some markup refers to, as `href="#ID"` or `url(#ID)`. Unlike a colour, an id has a hyphen.
    pub fn references(markup: &str) -> impl Iterator<Item = &str> {
        let ids = markup.split('#').skip(1).filter_map(|rest| rest.split(['"', ')']).next());
        ids.filter(|id| id.contains('-'))
    }
}

fn symbol(tag: &str) -> Option<(&str, Point)> {
    let (id, rest) = tag.split_once("\" viewBox=\"0 0 ")?;
    let (width, height) = rest.split_once('"')?.0.split_once(' ')?;
    let cells = |units: &str| units.parse::<u16>().ok().map(|units| f32::from(units) / 100.0);
    Some((id, Point::new(cells(width)?, cells(height)?)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_element_ends_at_its_own_closing_tag() {
        let group = r#"<g fill="red" id="a-b"><!-- a > b --><g><path/></g></g>"#;
        let sheet = format!(r#"<svg><path id="a-bc"/>{group}<g id="a-c"></g></svg>"#);
        assert_eq!(Sheets::element(&sheet, "a-b"), Some(group));
        assert_eq!(Sheets::element(&sheet, "a-bc"), Some(r#"<path id="a-bc"/>"#));
        assert_eq!(Sheets::element(&sheet, "a-d"), None);
    }

    #[test]
    fn an_extract_has_what_its_elements_refer_to_once_and_nothing_else() {
        let (tone, shape) =
            (r#"<stop id="a-tone"/>"#, r##"<g id="a-b"><use href="#a-tone" fill="url(#a-tone)"/></g>"##);
        let sheet = format!(r#"<svg>{tone}<path id="a-spare"/>{shape}</svg>"#);
        assert_eq!(Sheets::extract(&sheet, vec!["a-b", "a-b"]), format!("<defs>{shape}{tone}</defs>"));
    }

    #[test]
    fn references_are_to_shapes_and_paints_but_not_to_colours() {
        let markup = r##"<g fill="#fff" stroke="url(#ui-gold)"><use href="#ui-bulb" color="#24104e"/></g>"##;
        assert_eq!(Sheets::references(markup).collect::<Vec<_>>(), ["ui-gold", "ui-bulb"]);
    }
}
