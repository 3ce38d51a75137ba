//! Indexes a few sentences in Tantivy and prints ranked, highlighted hits.

use hmmseg_tantivy::{HmmsegTokenizer, Match};
use tantivy::collector::TopDocs;
use tantivy::schema::{Schema, STORED};
use tantivy::snippet::SnippetGenerator;
use tantivy::{doc, Index, TantivyDocument};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut schema = Schema::builder();
    let body = schema.add_text_field("body", hmmseg_tantivy::text_options() | STORED);
    let index = Index::create_in_ram(schema.build());
    hmmseg_tantivy::register(&index)?;

    let mut writer = index.writer(15_000_000)?;
    for text in ["周末有一场音乐会", "他的口音听起来很快乐", "图书馆照常开放"]
    {
        writer.add_document(doc!(body => text))?;
    }
    writer.commit()?;

    let searcher = index.reader()?.searcher();
    let query = HmmsegTokenizer::default().query(body, "音乐", Match::All)?;
    let snippets = SnippetGenerator::create(&searcher, &query, body)?;
    for (score, address) in searcher.search(&query, &TopDocs::with_limit(10).order_by_score())? {
        let document: TantivyDocument = searcher.doc(address)?;
        let html = snippets.snippet_from_doc(&document).to_html();
        println!("{score:.2} {}", html.replace("</b><b>", ""));
    }
    Ok(())
}
