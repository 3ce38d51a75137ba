use std::fmt;
use std::path::Path;
use std::ptr::null;

use crate::error::{c_path, check, fetch};
use crate::{ffi, Result};

/// Score tables plus user words. It is immutable, `Send + Sync` and cheap to clone.
///
/// ```
/// use hmmseg::{Model, Tokenizer};
///
/// let model = Model::builtin()?.with_words("云杉智库\n")?;
/// let mut tokenizer = Tokenizer::builder().model(&model).build()?;
/// assert_eq!(tokenizer.cut("欢迎云杉智库")?, ["欢迎", "云杉智库"]);
/// # Ok::<(), hmmseg::Error>(())
/// ```
pub struct Model(pub(crate) *mut ffi::Model);

// SAFETY: a model never changes, and any thread may retain or release it.
unsafe impl Send for Model {}
unsafe impl Sync for Model {}

/// How well a model cuts a corpus. Punctuation counts as words.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Score {
    /// Words in the corpus.
    pub gold_words: u64,
    /// Words that the model cut.
    pub output_words: u64,
    /// Those with exactly the span of a gold word.
    pub correct_words: u64,
    /// Gold words with a Han character that the model does not list.
    pub unknown_words: u64,
    /// Those that it cut right.
    pub correct_unknown_words: u64,
    /// Correct words over output words.
    pub precision: f64,
    /// Correct words over gold words.
    pub recall: f64,
    /// The harmonic mean of precision and recall.
    pub f1: f64,
    /// Correct unknown words over unknown words.
    pub unknown_recall: f64,
}

impl Model {
    /// The model that is built into the library.
    pub fn builtin() -> Result<Self> {
        unsafe { fetch(|model, error| ffi::hmmseg_model_default(model, error)) }.map(Self)
    }

    /// Reads and validates a model file, which is not used afterwards.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = c_path(path.as_ref())?;
        unsafe { fetch(|model, error| ffi::hmmseg_model_open(path.as_ptr(), model, error)) }
            .map(Self)
    }

    /// The same for the bytes of a model file, which are copied.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let (data, size) = (bytes.as_ptr(), bytes.len());
        unsafe { fetch(|model, error| ffi::hmmseg_model_read(data, size, null(), model, error)) }
            .map(Self)
    }

    /// Writes the score tables, without user words. `path` is replaced whole or not at all.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<()> {
        let path = c_path(path.as_ref())?;
        check(|error| unsafe { ffi::hmmseg_model_save(self.0, path.as_ptr(), error) })
    }

    /// A new model with more user words, one a line: `word [count] [tag]`. Count 0 removes one.
    pub fn with_words(&self, lines: &str) -> Result<Self> {
        let (text, size) = (lines.as_ptr(), lines.len());
        unsafe {
            fetch(|model, error| {
                ffi::hmmseg_model_add_dictionary(self.0, text, size, null(), model, error)
            })
        }
        .map(Self)
    }

    /// The same for the lines of a file.
    pub fn with_dictionary_file(&self, path: impl AsRef<Path>) -> Result<Self> {
        let path = c_path(path.as_ref())?;
        unsafe {
            fetch(|model, error| {
                ffi::hmmseg_model_add_dictionary_file(self.0, path.as_ptr(), model, error)
            })
        }
        .map(Self)
    }

    /// A hash of the score tables and the user words, the same on every machine.
    pub fn fingerprint(&self) -> u64 {
        unsafe { ffi::hmmseg_model_fingerprint(self.0) }
    }

    /// Scores the model on a corpus: a sentence a line, with words separated by spaces.
    pub fn evaluate(&self, corpus: &str) -> Result<Score> {
        let (text, size) = (corpus.as_ptr(), corpus.len());
        unsafe {
            fetch(|score, error| ffi::hmmseg_evaluate(self.0, text, size, null(), score, error))
        }
    }

    /// The same for a file.
    pub fn evaluate_file(&self, path: impl AsRef<Path>) -> Result<Score> {
        let path = c_path(path.as_ref())?;
        unsafe {
            fetch(|score, error| ffi::hmmseg_evaluate_file(self.0, path.as_ptr(), score, error))
        }
    }
}

impl Clone for Model {
    fn clone(&self) -> Self {
        Self(unsafe { ffi::hmmseg_model_retain(self.0) })
    }
}

impl Drop for Model {
    fn drop(&mut self) {
        unsafe { ffi::hmmseg_model_release(self.0) }
    }
}

impl fmt::Debug for Model {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Model({:016x})", self.fingerprint())
    }
}
