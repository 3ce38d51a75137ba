//! Cuts a sentence into words, then lists its tokens for a search index.

use hmmseg::{Mode, Model, Tokenizer};

fn main() -> hmmseg::Result<()> {
    println!("{}", hmmseg::cut("我喜欢音乐。")?.join(" / "));

    let model = Model::builtin()?.with_words("云杉智库")?;
    let settings = Tokenizer::builder().model(&model).mode(Mode::Index);
    for token in settings.build()?.tokenize("云杉智库发布AI报告")? {
        println!("{} {:?} {}", token.position, token.range(), token.term);
    }
    Ok(())
}
