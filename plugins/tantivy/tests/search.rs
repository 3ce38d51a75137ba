//! Searches on real indexes.

use std::ops::Range;

use hmmseg::{Mode, Model, Tokenizer};
use hmmseg_tantivy::{HmmsegTokenizer, Match};
use tantivy::collector::TopDocs;
use tantivy::query::{Query, QueryParser};
use tantivy::schema::{Field, Schema};
use tantivy::snippet::SnippetGenerator;
use tantivy::{doc, Index, Searcher};

const DOCUMENTS: &str = include_str!("../../../tests/data/search_documents.txt");

struct Library {
    index: Index,
    searcher: Searcher,
    body: Field,
}

impl Library {
    fn new(tokenizer: &str, documents: &[&str]) -> Self {
        let options = hmmseg_tantivy::text_options();
        let indexing = options.get_indexing_options().unwrap().clone();
        let options = options.set_indexing_options(indexing.set_tokenizer(tokenizer));
        let mut schema = Schema::builder();
        let body = schema.add_text_field("body", options);
        let index = Index::create_in_ram(schema.build());
        hmmseg_tantivy::register(&index).unwrap();
        let mut writer = index.writer_with_num_threads(1, 15_000_000).unwrap();
        for &text in documents {
            writer.add_document(doc!(body => text)).unwrap();
        }
        writer.commit().unwrap();
        let searcher = index.reader().unwrap().searcher();
        Self {
            index,
            searcher,
            body,
        }
    }

    fn parse(&self, text: &str) -> Box<dyn Query> {
        let quoted = format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""));
        let parser = QueryParser::for_index(&self.index, vec![self.body]);
        parser.parse_query(&quoted).unwrap()
    }

    fn find(&self, query: &dyn Query) -> Vec<usize> {
        let top = TopDocs::with_limit(100).order_by_score();
        let hits = self.searcher.search(query, &top).unwrap();
        hits.iter().map(|hit| hit.1.doc_id as usize).collect()
    }

    fn snippets(&self, query: &dyn Query, length: usize) -> SnippetGenerator {
        let mut snippets = SnippetGenerator::create(&self.searcher, query, self.body).unwrap();
        snippets.set_max_num_chars(length);
        snippets
    }
}

/// The byte ranges of a random run of whole units.
fn random_units(random: &mut fastrand::Rng, text: &str) -> Vec<Range<usize>> {
    let mut tokenizer = Tokenizer::builder().mode(Mode::Chars).build().unwrap();
    let tokens = tokenizer.tokenize(text).unwrap();
    let first = random.usize(..tokens.len());
    let run = tokens.skip(first).take(random.usize(1..=12));
    run.map(|token| token.range()).collect()
}

fn span(units: &[Range<usize>]) -> Range<usize> {
    units[0].start..units[units.len() - 1].end
}

#[test]
fn the_stock_parser_finds_and_highlights_any_run_of_units() {
    let documents: Vec<_> = DOCUMENTS.lines().collect();
    let library = Library::new("hmmseg", &documents);
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..1000 {
        let id = random.usize(..documents.len());
        let units = random_units(&mut random, documents[id]);
        let text = &documents[id][span(&units)];
        let query = library.parse(text);
        assert!(library.find(&query).contains(&id), "{text}");
        let snippet = library.snippets(&query, 1000).snippet(documents[id]);
        assert!(units.iter().all(|u| snippet.highlighted().contains(u)));
    }
}

#[test]
fn ranked_queries_never_miss_after_the_dictionary_changes() {
    let documents: Vec<_> = DOCUMENTS.lines().collect();
    let mut random = fastrand::Rng::with_seed(2);
    let mut odd_words = String::new();
    for text in documents.iter().cycle().take(200) {
        let units = random_units(&mut random, text);
        let word = &text[span(&units[..units.len().min(3)])];
        if word.chars().all(|c| ('一'..='龥').contains(&c)) {
            odd_words += &format!("{word}\n");
        }
    }
    let model = Model::builtin().unwrap().with_words(&odd_words);
    let changed = Tokenizer::builder().model(&model.unwrap());

    for (name, mode) in [("hmmseg", Mode::Chars), ("hmmseg_index", Mode::Index)] {
        let library = Library::new(name, &documents);
        let mut tokenizer = HmmsegTokenizer::with(mode, changed.clone()).unwrap();
        for _ in 0..300 {
            let id = random.usize(..documents.len());
            let text = &documents[id][span(&random_units(&mut random, documents[id]))];
            for how in [Match::Any, Match::All, Match::Phrase] {
                let query = tokenizer.query(library.body, text, how).unwrap();
                assert!(library.find(&query).contains(&id), "{name} {how:?} {text}");
                // Short fragments end in the middle of words.
                let snippets = library.snippets(&query, random.usize(30..80));
                assert!(snippets.snippet(documents[id]).to_html().contains("<b>"));
            }
        }
    }
}

#[test]
fn whole_words_rank_first() {
    for (name, mode) in [("hmmseg", Mode::Chars), ("hmmseg_index", Mode::Index)] {
        let library = Library::new(name, &["口音很乐观", "他们很喜欢音乐", "声音"]);
        let mut tokenizer = HmmsegTokenizer::with(mode, Tokenizer::builder()).unwrap();
        let mut find = |text, how| library.find(&tokenizer.query(library.body, text, how).unwrap());
        assert_eq!(find("音乐", Match::Any), [1, 0, 2]);
        assert_eq!(find("音乐", Match::All), [1, 0]);
        assert_eq!(find("音乐", Match::Phrase), [1]);
        for how in [Match::Any, Match::All, Match::Phrase] {
            assert!(find("\"（*）", how).is_empty());
        }
    }
}

#[test]
fn punctuation_breaks_a_phrase_and_space_does_not() {
    let library = Library::new("hmmseg", &["天黑了。路上没人", "用 Rust 寫程式"]);
    assert!(library.find(&library.parse("了路")).is_empty());
    assert_eq!(library.find(&library.parse("了。路")), [0]);
    let query = library.parse("用rust写");
    let snippet = library.snippets(&query, 100).snippet("用 Rust 寫程式");
    assert_eq!(snippet.to_html(), "<b>用</b> <b>Rust</b> <b>寫</b>程式");
}

#[test]
fn a_field_of_words_matches_whole_words() {
    let library = Library::new("hmmseg_words", &["喜欢音乐"]);
    let mut tokenizer = HmmsegTokenizer::with(Mode::Words, Tokenizer::builder()).unwrap();
    let query = tokenizer.query(library.body, "音乐", Match::All).unwrap();
    assert_eq!(library.find(&query), [0]);
    assert!(library.find(&library.parse("音")).is_empty());
}

#[test]
fn bad_settings_fail_before_any_document() {
    let settings = Tokenizer::builder().option("normalize", "perhaps");
    assert!(HmmsegTokenizer::with(Mode::Chars, settings).is_err());
}
