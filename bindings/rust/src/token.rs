//! Views of the library's result, which borrow the tokenizer and copy nothing.

use std::ffi::CStr;
use std::fmt;
use std::iter::FusedIterator;
use std::ops::Range;
use std::slice;

use crate::ffi;

/// What a token is made of. A word that mixes types has the first of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum TokenType {
    Ideographic,
    Hiragana,
    Katakana,
    Hangul,
    SoutheastAsian,
    Alphanum,
    Num,
    Emoji,
    Symbol,
    Punctuation,
}

impl TokenType {
    /// Elasticsearch's name for the type, such as `<IDEOGRAPHIC>`.
    pub fn name(self) -> &'static str {
        // SAFETY: each of these types has a name, and it is static.
        let name = unsafe { CStr::from_ptr(ffi::hmmseg_token_type_name(self as _)) };
        name.to_str().unwrap_or_default()
    }

    #[inline]
    fn new(code: u8) -> Self {
        match code {
            0 => Self::Ideographic,
            1 => Self::Hiragana,
            2 => Self::Katakana,
            3 => Self::Hangul,
            4 => Self::SoutheastAsian,
            5 => Self::Alphanum,
            6 => Self::Num,
            7 => Self::Emoji,
            9 => Self::Punctuation,
            _ => Self::Symbol,
        }
    }
}

/// A word or a unit of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Token<'a> {
    /// The folded form, for an index.
    pub term: &'a str,
    /// The byte at which it starts in the text.
    pub start: usize,
    /// The byte after its end.
    pub end: usize,
    /// From 0. It counts words in words mode, and units in the others.
    pub position: u32,
    /// The positions that it spans: 1 unless it is stacked.
    pub position_length: u16,
    /// What it is made of.
    pub token_type: TokenType,
    /// In index and query modes: a word on top of the units, not a unit.
    pub stacked: bool,
}

impl Token<'_> {
    /// `&text[token.range()]` is the token as it was written.
    #[inline]
    pub fn range(&self) -> Range<usize> {
        self.start..self.end
    }
}

/// The tokens of one text, in order of their starts.
#[derive(Clone)]
pub struct Tokens<'a> {
    tokens: slice::Iter<'a, ffi::Token>,
    // Not a slice, since what lies between terms need not be initialised.
    terms: *const u8,
}

// SAFETY: it only reads memory that cannot change while the tokenizer is borrowed.
unsafe impl Send for Tokens<'_> {}
unsafe impl Sync for Tokens<'_> {}

impl<'a> Tokens<'a> {
    /// # Safety
    /// The tokenizer that gave `output` must stay borrowed for `'a`.
    #[inline]
    pub(crate) unsafe fn new(output: &ffi::Output) -> Self {
        Self {
            tokens: ffi::slice(output.tokens, output.token_count).iter(),
            terms: output.terms,
        }
    }

    #[inline]
    fn view(&self, token: &ffi::Token) -> Token<'a> {
        // SAFETY: each term lies inside the term buffer and is well formed.
        let term = unsafe {
            let start = self.terms.add(token.term_offset as usize);
            std::str::from_utf8_unchecked(slice::from_raw_parts(start, token.term_length as usize))
        };
        Token {
            term,
            start: token.start_offset as usize,
            end: token.end_offset as usize,
            position: token.position,
            position_length: token.position_length,
            token_type: TokenType::new(token.token_type),
            stacked: token.flags & ffi::FLAG_STACKED != 0,
        }
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = Token<'a>;

    #[inline]
    fn next(&mut self) -> Option<Token<'a>> {
        self.tokens.next().map(|token| self.view(token))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.tokens.size_hint()
    }
}

impl ExactSizeIterator for Tokens<'_> {}
impl FusedIterator for Tokens<'_> {}

impl fmt::Debug for Tokens<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.clone()).finish()
    }
}

/// The tokens of each text of a batch.
#[derive(Clone, Debug)]
pub struct Batch<'a> {
    all: Tokens<'a>,
    bounds: slice::Windows<'a, u32>,
}

impl Batch<'_> {
    /// # Safety
    /// As for [`Tokens::new`], and `output` must be that of a batch of `count` texts.
    pub(crate) unsafe fn new(output: &ffi::Output, count: usize) -> Self {
        let starts = ffi::slice(output.text_starts, if count == 0 { 0 } else { count + 1 });
        Self {
            all: Tokens::new(output),
            bounds: starts.windows(2),
        }
    }
}

impl<'a> Iterator for Batch<'a> {
    type Item = Tokens<'a>;

    fn next(&mut self) -> Option<Tokens<'a>> {
        let bounds = self.bounds.next()?;
        Some(Tokens {
            tokens: self.all.tokens.as_slice()[bounds[0] as usize..bounds[1] as usize].iter(),
            terms: self.all.terms,
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.bounds.size_hint()
    }
}

impl ExactSizeIterator for Batch<'_> {}
impl FusedIterator for Batch<'_> {}
