//! Chinese text in Tantivy.
//!
//! ```
//! use tantivy::{collector::Count, doc, query::QueryParser, schema::Schema, Index};
//!
//! let mut schema = Schema::builder();
//! let body = schema.add_text_field("body", hmmseg_tantivy::text_options());
//! let index = Index::create_in_ram(schema.build());
//! hmmseg_tantivy::register(&index)?;
//!
//! let mut writer = index.writer(15_000_000)?;
//! writer.add_document(doc!(body => "图书馆周末照常开放"))?;
//! writer.commit()?;
//!
//! let query = QueryParser::for_index(&index, vec![body]).parse_query("馆周末")?;
//! assert_eq!(index.reader()?.searcher().search(&query, &Count)?, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Tantivy cuts queries with the field's tokenizer and requires every token. So the default
//! tokenizer gives the units alone, and any run of them finds its document, whatever the
//! dictionary. Words come in at query time: [`HmmsegTokenizer::query`] ranks by them.
#![warn(missing_docs)]

mod query;
mod tokenizer;

pub use hmmseg;
use hmmseg::{Mode, Tokenizer};
pub use query::Match;
use tantivy::schema::{IndexRecordOption, TextFieldIndexing, TextOptions};
use tantivy::Index;
pub use tokenizer::{HmmsegStream, HmmsegTokenizer};

/// The name of the tokenizer that gives units.
pub const NAME: &str = "hmmseg";

/// Registers `hmmseg` (units), `hmmseg_index` (units with words stacked on them) and
/// `hmmseg_words`, with the built-in model. Call it each time that an index is opened.
pub fn register(index: &Index) -> hmmseg::Result<()> {
    for (name, mode) in [
        (NAME, Mode::Chars),
        ("hmmseg_index", Mode::Index),
        ("hmmseg_words", Mode::Words),
    ] {
        let tokenizer = HmmsegTokenizer::with(mode, Tokenizer::builder())?;
        index.tokenizers().register(name, tokenizer);
    }
    Ok(())
}

/// Options for a field that [`NAME`] indexes, with the positions that phrases need.
pub fn text_options() -> TextOptions {
    let indexing = TextFieldIndexing::default()
        .set_tokenizer(NAME)
        .set_index_option(IndexRecordOption::WithFreqsAndPositions);
    TextOptions::default().set_indexing_options(indexing)
}
