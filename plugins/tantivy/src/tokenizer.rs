use hmmseg::{Builder, Mode, Tokens};
use tantivy::tokenizer::{Token, TokenStream, Tokenizer};

/// A Tantivy tokenizer, and the maker of queries for the fields that it indexes.
///
/// Tantivy gives a tokenizer no way to fail. Rather than index a value of over 1 GiB as empty,
/// this one panics, which Tantivy returns as an error from `commit`.
#[derive(Debug)]
pub struct HmmsegTokenizer {
    pub(crate) mode: Mode,
    pub(crate) settings: Builder,
    // Made on first use, since Tantivy clones tokenizers freely.
    for_documents: Option<hmmseg::Tokenizer>,
    pub(crate) for_queries: Option<hmmseg::Tokenizer>,
    token: Token,
}

impl HmmsegTokenizer {
    /// A tokenizer in `mode`, with a model and options. The settings are checked here.
    pub fn with(mode: Mode, settings: Builder) -> hmmseg::Result<Self> {
        let mut tokenizer = Self::unchecked(mode, settings.mode(mode));
        tokenizer.for_documents = Some(tokenizer.settings.build()?);
        Ok(tokenizer)
    }

    fn unchecked(mode: Mode, settings: Builder) -> Self {
        Self {
            mode,
            settings,
            for_documents: None,
            for_queries: None,
            token: Token::default(),
        }
    }
}

/// The tokenizer that is registered as [`NAME`](crate::NAME).
impl Default for HmmsegTokenizer {
    fn default() -> Self {
        Self::unchecked(Mode::Chars, Builder::default().mode(Mode::Chars))
    }
}

impl Clone for HmmsegTokenizer {
    fn clone(&self) -> Self {
        Self::unchecked(self.mode, self.settings.clone())
    }
}

impl Tokenizer for HmmsegTokenizer {
    type TokenStream<'a> = HmmsegStream<'a>;

    fn token_stream<'a>(&'a mut self, text: &'a str) -> HmmsegStream<'a> {
        let tokenizer = self
            .for_documents
            .get_or_insert_with(|| self.settings.build().expect("cannot make a tokenizer"));
        self.token.reset();
        HmmsegStream {
            tokens: tokenizer.tokenize(text).expect("cannot tokenise a value"),
            token: &mut self.token,
        }
    }
}

/// The tokens of one value.
#[derive(Debug)]
pub struct HmmsegStream<'a> {
    tokens: Tokens<'a>,
    token: &'a mut Token,
}

impl TokenStream for HmmsegStream<'_> {
    fn advance(&mut self) -> bool {
        let Some(next) = self.tokens.next() else {
            return false;
        };
        self.token.text.clear();
        self.token.text.push_str(next.term);
        self.token.offset_from = next.start;
        self.token.offset_to = next.end;
        self.token.position = next.position as usize;
        self.token.position_length = next.position_length.into();
        true
    }

    fn token(&self) -> &Token {
        self.token
    }

    fn token_mut(&mut self) -> &mut Token {
        self.token
    }
}
