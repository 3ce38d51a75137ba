use std::ptr::null;

use crate::error::{c_string, check, fetch};
use crate::{ffi, Batch, Model, Result, Tokens};

/// Which tokens a text gives. A unit is one Han character, one emoji, a run of letters or a run
/// of digits, and depends on no model or dictionary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// The segmenter's words, without overlap.
    #[default]
    Words,
    /// The units.
    Chars,
    /// The units; each word, and each known word inside it, is stacked on its first unit.
    Index,
    /// The units; each word is stacked on its first unit.
    Query,
}

/// The settings of a [`Tokenizer`]. Share one between threads, and build a tokenizer on each.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Builder {
    model: Option<Model>,
    options: Vec<(String, String)>,
}

impl Builder {
    /// Uses `model` in place of the built-in one.
    pub fn model(mut self, model: &Model) -> Self {
        self.model = Some(model.clone());
        self
    }

    /// Chooses the mode.
    pub fn mode(self, mode: Mode) -> Self {
        let name = match mode {
            Mode::Words => "words",
            Mode::Chars => "chars",
            Mode::Index => "index",
            Mode::Query => "query",
        };
        self.option("mode", name)
    }

    /// Sets an option of `hmmseg.h`, such as `stop_words` or `fold_traditional`. If it is not
    /// known, [`build`](Self::build) fails with a list of those that are.
    pub fn option(mut self, name: &str, value: impl ToString) -> Self {
        self.options.push((name.to_owned(), value.to_string()));
        self
    }

    /// Makes a tokenizer.
    pub fn build(&self) -> Result<Tokenizer> {
        Ok(Tokenizer {
            handle: self.open()?,
            cutter: None,
            settings: self.clone(),
        })
    }

    fn open(&self) -> Result<Handle> {
        let options = Options(unsafe { fetch(|out, error| ffi::hmmseg_options_new(out, error)) }?);
        for (name, value) in &self.options {
            let (name, value) = (c_string(name)?, c_string(value)?);
            check(|error| unsafe {
                ffi::hmmseg_options_set(options.0, name.as_ptr(), value.as_ptr(), error)
            })?;
        }
        let model = self.model.as_ref().map_or(null(), |model| model.0);
        unsafe { fetch(|out, error| ffi::hmmseg_tokenizer_new(model, options.0, out, error)) }
            .map(Handle)
    }

    fn open_cutter(&self) -> Result<Handle> {
        let mut settings = Self::default().option("keep_punctuation", true);
        settings.model.clone_from(&self.model);
        settings.options.extend_from_slice(&self.options);
        settings.mode(Mode::Words).open()
    }
}

struct Options(*mut ffi::Options);

impl Drop for Options {
    fn drop(&mut self) {
        unsafe { ffi::hmmseg_options_free(self.0) }
    }
}

#[derive(Debug)]
struct Handle(*mut ffi::Tokenizer);

// SAFETY: it is tied to no thread, and each call that changes it takes `&mut self`.
unsafe impl Send for Handle {}
unsafe impl Sync for Handle {}

impl Handle {
    #[inline]
    fn tokenize(&mut self, text: &str) -> Result<Tokens<'_>> {
        unsafe {
            let output = fetch(|out, error| {
                ffi::hmmseg_tokenize(self.0, text.as_ptr(), text.len(), ffi::UTF8, out, error)
            })?;
            Ok(Tokens::new(&output))
        }
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        unsafe { ffi::hmmseg_tokenizer_free(self.0) }
    }
}

/// A model, options and scratch space. Make one for each thread, and reuse it.
///
/// Its calls fail only if memory runs out, or on more than 1 GiB of text.
#[derive(Debug)]
pub struct Tokenizer {
    handle: Handle,
    cutter: Option<Handle>,
    settings: Builder,
}

impl Tokenizer {
    /// A tokenizer in words mode, with the built-in model.
    pub fn new() -> Result<Self> {
        Self::builder().build()
    }

    /// Starts from the default settings.
    pub fn builder() -> Builder {
        Builder::default()
    }

    /// The tokens of a text.
    ///
    /// ```
    /// use hmmseg::{Mode, Tokenizer};
    ///
    /// let mut tokenizer = Tokenizer::builder().mode(Mode::Chars).build()?;
    /// let tokens: Vec<_> = tokenizer.tokenize("學Rust")?.map(|t| (t.term, t.range())).collect();
    /// assert_eq!(tokens, [("学", 0..3), ("rust", 3..7)]);
    /// # Ok::<(), hmmseg::Error>(())
    /// ```
    ///
    /// They borrow the tokenizer's buffers, so they cannot outlive its next call:
    ///
    /// ```compile_fail,E0499
    /// let mut tokenizer = hmmseg::Tokenizer::new().unwrap();
    /// let first = tokenizer.tokenize("春天").unwrap().next();
    /// let second = tokenizer.tokenize("秋天").unwrap().next();
    /// assert_ne!(first, second);
    /// ```
    #[inline]
    pub fn tokenize(&mut self, text: &str) -> Result<Tokens<'_>> {
        self.handle.tokenize(text)
    }

    /// The tokens of many texts. Offsets and positions count from the start of each.
    ///
    /// ```
    /// let mut tokenizer = hmmseg::Tokenizer::new()?;
    /// let batch = tokenizer.tokenize_batch(["喜欢音乐", "", "春天"])?;
    /// assert_eq!(batch.map(|tokens| tokens.len()).collect::<Vec<_>>(), [2, 0, 1]);
    /// # Ok::<(), hmmseg::Error>(())
    /// ```
    pub fn tokenize_batch(
        &mut self,
        texts: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Batch<'_>> {
        let mut joined = String::new();
        let mut lengths = Vec::new();
        for text in texts {
            let text = text.as_ref();
            joined.push_str(text);
            lengths.push(text.len());
        }
        let (handle, count) = (self.handle.0, lengths.len());
        let (texts, lengths) = (joined.as_ptr(), lengths.as_ptr());
        unsafe {
            let output = fetch(|out, error| {
                ffi::hmmseg_tokenize_batch(handle, texts, lengths, count, ffi::UTF8, out, error)
            })?;
            Ok(Batch::new(&output, count))
        }
    }

    /// The words of a text as they were written, whatever the mode. White space is left out, and
    /// punctuation is kept unless `keep_punctuation` is set to false.
    pub fn cut<'t>(&mut self, text: &'t str) -> Result<Vec<&'t str>> {
        let cutter = match &mut self.cutter {
            Some(cutter) => cutter,
            slot => slot.insert(self.settings.open_cutter()?),
        };
        let tokens = cutter.tokenize(text)?;
        let mut words = Vec::with_capacity(tokens.len());
        let mut done = 0;
        for token in tokens {
            // One character can give several tokens, and is written once.
            if token.end > done {
                words.push(&text[token.start.max(done)..token.end]);
                done = token.end;
            }
        }
        Ok(words)
    }

    /// Folds a text as terms are folded, without cutting it: for prefix and wildcard queries.
    ///
    /// ```
    /// assert_eq!(hmmseg::Tokenizer::new()?.fold("ＷｉＦｉ密码")?, "wifi密码");
    /// # Ok::<(), hmmseg::Error>(())
    /// ```
    pub fn fold(&mut self, text: &str) -> Result<&str> {
        let handle = self.handle.0;
        // SAFETY: folding well-formed text gives well-formed text.
        unsafe {
            let output = fetch(|out, error| {
                ffi::hmmseg_fold(handle, text.as_ptr(), text.len(), ffi::UTF8, out, error)
            })?;
            let folded = ffi::slice(output.terms, output.terms_length);
            Ok(std::str::from_utf8_unchecked(folded))
        }
    }

    /// A hash of all that decides the tokens. Keep it with an index, to know when to rebuild it.
    pub fn fingerprint(&self) -> u64 {
        unsafe { ffi::hmmseg_tokenizer_fingerprint(self.handle.0) }
    }
}
