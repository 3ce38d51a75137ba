//! Chinese word segmentation for full-text search.
//!
//! ```
//! assert_eq!(hmmseg::cut("我喜欢音乐。")?, ["我", "喜欢", "音乐", "。"]);
//! # Ok::<(), hmmseg::Error>(())
//! ```
//!
//! A [`Model`] is immutable and shared between threads. A [`Tokenizer`] holds scratch space, so
//! each thread makes one and reuses it. A [`Trainer`] makes new models.
#![warn(missing_docs)]

mod error;
mod ffi;
mod model;
mod token;
mod tokenizer;
mod trainer;

use std::cell::RefCell;
use std::ffi::CStr;

pub use error::{Error, ErrorKind, Result};
pub use model::{Model, Score};
pub use token::{Batch, Token, TokenType, Tokens};
pub use tokenizer::{Builder, Mode, Tokenizer};
pub use trainer::{Algorithm, Input, Progress, Trainer};

/// [`Tokenizer::cut`] with the built-in model.
pub fn cut(text: &str) -> Result<Vec<&str>> {
    thread_local! {
        static TOKENIZER: RefCell<Option<Tokenizer>> = const { RefCell::new(None) };
    }
    TOKENIZER.with_borrow_mut(|slot| match slot {
        Some(tokenizer) => tokenizer.cut(text),
        None => slot.insert(Tokenizer::new()?).cut(text),
    })
}

/// The version of the library in use, such as `0.1.0`.
pub fn version() -> &'static str {
    // SAFETY: the string is static.
    let version = unsafe { CStr::from_ptr(ffi::hmmseg_version()) };
    version.to_str().unwrap_or_default()
}
