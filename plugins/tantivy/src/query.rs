//! Queries from plain text: units decide what matches, and words only add to the score.

use hmmseg::{Mode, Token};
use tantivy::query::{BooleanQuery, BoostQuery, Occur, PhraseQuery, Query, TermQuery};
use tantivy::schema::{Field, IndexRecordOption};
use tantivy::Term;

use crate::HmmsegTokenizer;

/// At full weight, words can rank short texts worse than units alone do.
const WORD_WEIGHT: f32 = 0.5;
/// Tantivy gives a phrase the sum of its terms' weights, and a word has two units or more.
const PHRASE_WEIGHT: f32 = WORD_WEIGHT / 2.0;

/// How much of a query's text a document must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Match {
    /// Any unit: for ranked answers to a question.
    Any,
    /// Every unit, anywhere.
    All,
    /// Every unit, in order.
    Phrase,
}

impl HmmsegTokenizer {
    /// A query for `text`, in which nothing is syntax, on a field that this tokenizer indexed.
    /// Documents that hold the text's words whole rank first. Text with no tokens finds nothing.
    pub fn query(
        &mut self,
        field: Field,
        text: &str,
        how: Match,
    ) -> hmmseg::Result<Box<dyn Query>> {
        let tokenizer = match &mut self.for_queries {
            Some(tokenizer) => tokenizer,
            slot if self.mode == Mode::Words => slot.insert(self.settings.build()?),
            slot => slot.insert(self.settings.clone().mode(Mode::Query).build()?),
        };
        let (words, units): (Vec<_>, Vec<_>) = tokenizer.tokenize(text)?.partition(|t| t.stacked);
        let occur = match how {
            Match::Phrase => return Ok(sequence(field, &units)),
            Match::All => Occur::Must,
            Match::Any => Occur::Should,
        };
        let mut clauses: Vec<_> = units.iter().map(|t| (occur, single(field, t))).collect();
        for word in &words {
            let query = if self.mode == Mode::Chars {
                BoostQuery::new(sequence(field, units_of(word, &units)), PHRASE_WEIGHT)
            } else {
                BoostQuery::new(single(field, word), WORD_WEIGHT)
            };
            clauses.push((Occur::Should, Box::new(query)));
        }
        Ok(Box::new(BooleanQuery::new(clauses)))
    }
}

fn units_of<'a>(word: &Token, units: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let index = |position| units.partition_point(|unit| unit.position < position);
    &units[index(word.position)..index(word.position + u32::from(word.position_length))]
}

fn single(field: Field, token: &Token) -> Box<dyn Query> {
    let term = Term::from_field_text(field, token.term);
    Box::new(TermQuery::new(term, IndexRecordOption::WithFreqs))
}

fn sequence(field: Field, tokens: &[Token]) -> Box<dyn Query> {
    match tokens {
        [] => Box::new(tantivy::query::EmptyQuery),
        [token] => single(field, token),
        _ => {
            let place = |t: &Token| (t.position as usize, Term::from_field_text(field, t.term));
            let terms = tokens.iter().map(place).collect();
            Box::new(PhraseQuery::new_with_offset(terms))
        }
    }
}
