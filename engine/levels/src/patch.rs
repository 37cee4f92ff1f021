//! Carries a change over from `toml_edit`'s output to the text as it was written.
//!
//! `toml_edit` ends every line in `\n` and gathers dotted keys, so its whole output would change lines that no one asked it to.

/// A text's lines, each with its own line end.
pub(crate) struct Lines {
    lines: Vec<(String, &'static str)>,
    has_last_line_end: bool,
}

const LINE_ENDS: [&str; 3] = ["\r\n", "\n", "\r"];

impl Lines {
    pub fn new(text: &str) -> Lines {
        let (mut lines, mut rest) = (Vec::new(), text);
        while let Some(length) = rest.find(['\r', '\n']) {
            let end = LINE_ENDS.into_iter().find(|end| rest[length..].starts_with(end)).unwrap_or("\n");
            lines.push((rest[..length].to_owned(), end));
            rest = &rest[length + end.len()..];
        }
        if !rest.is_empty() {
            lines.push((rest.to_owned(), lines.last().map_or("\n", |(_, end)| end)));
        }
        Lines { lines, has_last_line_end: rest.is_empty() }
    }

    pub fn into_text(mut self) -> String {
        if let Some((_, end)) = self.lines.last_mut().filter(|_| !self.has_last_line_end) {
            *end = "";
        }
        self.lines.into_iter().map(|(line, end)| line + end).collect()
    }

    /// Lines end in `\n`, and headers are in lower case, so that `[[Level]]` goes on with `[[level]]`.
    pub fn for_parser(&self) -> String {
        let folded =
            |line: &str| if line.trim_start().starts_with('[') { line.to_ascii_lowercase() } else { line.into() };
        self.lines.iter().map(|(line, _)| folded(line) + "\n").collect()
    }

    /// Changes the lines in which `after` differs from `before`. `None` if they cannot be found here.
    pub fn patch(&mut self, before: &str, after: &str, keeps_comments: bool) -> Option<()> {
        let (before, after): (Vec<&str>, Vec<&str>) = (before.lines().collect(), after.lines().collect());
        let head = before.iter().zip(&after).take_while(|(old, new)| old == new).count();
        let tail =
            before[head..].iter().rev().zip(after[head..].iter().rev()).take_while(|(old, new)| old == new).count();
        let (old, new) = (&before[head..before.len() - tail], &after[head..after.len() - tail]);
        let start = match (old.len(), head) {
            (0, 0) => 0,
            (0, _) => self.find(&before, head - 1, 1)? + 1,
            (count, _) => self.find(&before, head, count)?,
        };
        let kept = if keeps_comments && new.is_empty() { leading_comments(old) } else { 0 };
        let model = if old.is_empty() { start.saturating_sub(1) } else { start };
        let end = self.lines.get(model).map_or("\n", |(_, end)| end);
        self.lines.splice(start + kept..start + old.len(), new.iter().map(|&line| (line.to_owned(), end)));
        Some(())
    }

    /// Where some lines of `printed` are here. Lines that occur several times are told apart by counting.
    fn find(&self, printed: &[&str], start: usize, count: usize) -> Option<usize> {
        let (wanted, own) = (&printed[start..start + count], self.for_parser());
        let earlier = printed.windows(count).take(start).filter(|lines| *lines == wanted).count();
        let own: Vec<&str> = own.lines().collect();
        own.windows(count).enumerate().filter(|(_, lines)| *lines == wanted).map(|(place, _)| place).nth(earlier)
    }
}

/// How many lines there are up to the last comment above a key.
fn leading_comments(lines: &[&str]) -> usize {
    let is_comment = |line: &str| line.trim_start().starts_with('#');
    let above = lines.iter().take_while(|line| is_comment(line) || line.trim().is_empty()).count();
    lines[..above].iter().rposition(|line| is_comment(line)).map_or(0, |last| last + 1)
}
