//! The letters and numbers of MML.

use std::ops::RangeInclusive;

/// A mistake within one voice.
pub struct Fault {
    pub offset: usize,
    pub cause: String,
}

impl Fault {
    pub fn at<T>(offset: usize, cause: impl Into<String>) -> Result<T, Self> {
        Err(Self { offset, cause: cause.into() })
    }
}

pub struct Cursor<'a> {
    text: &'a str,
    /// In bytes.
    pub offset: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, offset: 0 }
    }

    /// Skips spaces, bar lines and comments, and returns the next character in lower case.
    pub fn peek(&mut self) -> Option<char> {
        loop {
            match self.rest().chars().next()? {
                ';' => self.offset += self.rest().find('\n').unwrap_or(self.rest().len()),
                letter if letter.is_whitespace() || letter == '|' => self.offset += letter.len_utf8(),
                letter => return Some(letter.to_ascii_lowercase()),
            }
        }
    }

    /// Moves past the word if it comes next, in either case.
    pub fn take(&mut self, word: &str) -> bool {
        self.peek();
        let is_next = self.rest().get(..word.len()).is_some_and(|next| next.eq_ignore_ascii_case(word));
        if is_next {
            self.offset += word.len();
        }
        is_next
    }

    pub fn optional_number(&mut self, what: &str, range: RangeInclusive<u32>) -> Result<Option<u32>, Fault> {
        if self.peek().is_some_and(|next| next.is_ascii_digit()) {
            self.number(what, range).map(Some)
        } else {
            Ok(None)
        }
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> Result<u32, Fault> {
        self.peek();
        let digits = self.rest().bytes().take_while(u8::is_ascii_digit).count();
        match self.rest()[..digits].parse() {
            Ok(number) if range.contains(&number) => {
                self.offset += digits;
                Ok(number)
            }
            _ => Fault::at(self.offset, format!("expected {what} from {} to {}", range.start(), range.end())),
        }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }
}
