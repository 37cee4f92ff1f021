//! Puts a maker's words in place of ours.

use std::collections::BTreeMap;

/// Goes before a word of ours that is its own plural, for the maker's plural.
pub(crate) const MANY: &str = "many_";

/// The text with each of our words, or phrases, changed for the maker's. A capital stays a capital, and "a" and "an"
/// follow the new word's first letter. The longest phrase wins, nothing is changed twice, and no placeholder is touched.
pub fn reworded(text: &str, words: &BTreeMap<String, String>) -> String {
    let (mut changed, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let found = words.iter().filter(|(ours, _)| starts_with_word(rest, ours)).max_by_key(|(ours, _)| ours.len());
        let length = match found {
            Some((ours, theirs)) => {
                let is_one = || speaks_of_one(&text[..text.len() - rest.len()], &rest[ours.len()..]);
                let theirs = words.get(&format!("{MANY}{ours}")).filter(|_| !is_one()).unwrap_or(theirs);
                fit_article(&mut changed, theirs);
                changed += &if first.is_uppercase() { capitalised(theirs) } else { theirs.clone() };
                ours.len()
            }
            None => {
                let length = match first {
                    '{' => rest.find('}').map_or(1, |end| end + 1),
                    _ if first.is_alphanumeric() => rest.find(|it: char| !it.is_alphanumeric()).unwrap_or(rest.len()),
                    _ => first.len_utf8(),
                };
                changed += &rest[..length];
                length
            }
        };
        rest = &rest[length..];
    }
    changed
}

/// Whether a noun is singular, going by the words on each side of it.
fn speaks_of_one(before: &str, after: &str) -> bool {
    let is_singular = |word: &str| ["a", "an", "each", "every", "one", "that"].contains(&word.to_lowercase().as_str());
    before.split_whitespace().rev().take(2).any(is_singular) || after.trim_start_matches(" that").starts_with(" is ")
}

fn starts_with_word(text: &str, word: &str) -> bool {
    let is_it =
        |(start, rest): (&str, &str)| start.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphanumeric);
    !word.is_empty() && text.split_at_checked(word.len()).is_some_and(is_it)
}

/// Whether this word of ours is anywhere in the text.
pub(super) fn is_said(text: &str, word: &str) -> bool {
    reworded(text, &BTreeMap::from([(word.to_owned(), "\0".to_owned())])).contains('\0')
}

/// The usual spellings of a word's plural.
pub(super) fn plurals(word: &str) -> Vec<String> {
    let in_ies = word.strip_suffix('y').map(|stem| format!("{stem}ies"));
    let in_es = word.ends_with(['s', 'x', 'z', 'h', 'o']).then(|| format!("{word}es"));
    [Some(format!("{word}s")), in_es, in_ies].into_iter().flatten().collect()
}

pub(super) fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn fit_article(before: &mut String, word: &str) {
    let last = before.strip_suffix(' ').and_then(|before| before.rsplit(' ').next()).unwrap_or_default();
    if ["a", "an", "A", "An"].contains(&last) {
        before.truncate(before.len() - last.len());
        let word = word.to_lowercase();
        let sounds_as_vowel = word.starts_with(['a', 'e', 'i', 'o', 'u']) && !word.starts_with("uni");
        *before += if sounds_as_vowel { "n " } else { " " };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(words: &[(&str, &str)], text: &str) -> String {
        reworded(text, &words.iter().map(|&(ours, theirs)| (ours.to_owned(), theirs.to_owned())).collect())
    }

    #[test]
    fn whole_words_change_and_keep_their_capitals_and_articles() {
        let words = [("pear", "acorn"), ("orange", "kite"), ("shells", "pots")];
        assert_eq!(with(&words, "A pear appears by an orange. Shells!"), "An acorn appears by a kite. Pots!");
    }

    #[test]
    fn a_word_that_is_its_own_plural_can_become_one_that_is_not() {
        let ours = "Match the fish that is on a netted fish. Other fish stay. Cleared {count} fish.";
        let theirs = "Match the bug that is on a netted bug. Other bugs stay. Cleared {count} bugs.";
        assert_eq!(with(&[("fish", "bug"), ("many_fish", "bugs")], ours), theirs);
        assert_eq!(plurals("fir"), ["firs"]);
    }

    #[test]
    fn a_phrase_wins_over_its_words_nothing_changes_twice_and_placeholders_stay() {
        let words = [("ice", "fruit"), ("fruit", "ice"), ("thin ice", "a bog")];
        assert_eq!(with(&words, "Cleared {fruit} fruit, ice, thin ice… {"), "Cleared {fruit} ice, fruit, a bog… {");
    }
}
