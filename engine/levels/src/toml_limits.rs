//! Bounds the stack and the memory that parsing takes, from a document's tokens alone. A table of three bytes takes the
//! parser a kilobyte, so a limit on a file's size is not enough.

use toml_parser::lexer::TokenKind;

const DEEPEST: u32 = 16;
/// These allow a pack of 10,000 levels about 60 lines and 12 tables each.
const MOST_TOKENS: u32 = 3_600_000;
const MOST_WORDS: u32 = 1_000_000;
const MOST_TABLES: usize = 120_000;
/// A table that means anything has a key and a value.
const BYTES_A_TABLE: usize = 16;
const TABLES_IN_ANY_FILE: usize = 1000;

#[derive(Debug, Default)]
pub(crate) struct Complexity {
    tables_left: usize,
    tokens: u32,
    words: u32,
    brackets: u32,
    dots: u32,
    is_within_line: bool,
}

impl Complexity {
    pub fn of(text: &str) -> Complexity {
        let tables_left = (TABLES_IN_ANY_FILE + text.len() / BYTES_A_TABLE).min(MOST_TABLES);
        Complexity { tables_left, ..Complexity::default() }
    }

    /// Fails with the cause, at the first token that is past a limit.
    pub fn add(&mut self, token: TokenKind) -> Result<(), &'static str> {
        use TokenKind::*;
        let is_header = token == LeftSquareBracket && self.brackets == 0 && !self.is_within_line;
        if is_header || matches!(token, LeftCurlyBracket | Dot) {
            let left = self.tables_left.checked_sub(1);
            self.tables_left =
                left.ok_or("there are too many tables: the limit is one for each 16 bytes, and 120,000")?;
        }
        match token {
            LeftSquareBracket | LeftCurlyBracket => self.brackets += 1,
            RightSquareBracket | RightCurlyBracket => self.brackets = self.brackets.saturating_sub(1),
            Dot => self.dots += 1,
            Equals | Comma | Newline => self.dots = 0,
            _ => {}
        }
        self.is_within_line = token != Newline && (self.is_within_line || token != Whitespace);
        self.tokens += 1;
        self.words += u32::from(matches!(
            token,
            Atom | BasicString | LiteralString | MlBasicString | MlLiteralString | LeftSquareBracket
        ));
        if self.brackets.max(self.dots) > DEEPEST {
            Err("this is nested more deeply than any level")
        } else if self.words > MOST_WORDS {
            Err("there are too many keys and values: the limit is 1,000,000")
        } else if self.tokens > MOST_TOKENS {
            Err("there are too many lines and values: the limit is 3,600,000 TOML tokens")
        } else {
            Ok(())
        }
    }
}
