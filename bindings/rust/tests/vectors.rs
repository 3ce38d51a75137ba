//! The test vectors that every binding shares.

use hmmseg::{Model, Token, Tokenizer};
use serde_json::{json, Value};

fn describe(token: Token) -> Value {
    json!({
        "term": token.term,
        "type": token.token_type.name(),
        "position": token.position,
        "position_length": token.position_length,
        "stacked": token.stacked,
        "utf8": [token.start, token.end],
    })
}

#[test]
fn single_and_batch_calls_give_the_shared_tokens() -> hmmseg::Result<()> {
    let lines = include_str!("../../../tests/data/vectors.jsonl");
    assert!(lines.lines().count() > 20);
    for line in lines.lines() {
        let mut case: Value = serde_json::from_str(line).unwrap();
        for token in case["tokens"].as_array_mut().unwrap() {
            let fields = token.as_object_mut().unwrap();
            fields.retain(|name, _| name != "utf16" && name != "utf32");
        }
        let model = Model::builtin()?.with_words(case["dictionary"].as_str().unwrap())?;
        let mut builder = Tokenizer::builder().model(&model);
        for (name, value) in case["options"].as_object().unwrap() {
            builder = builder.option(name, value.as_str().unwrap());
        }
        let mut tokenizer = builder.build()?;
        let text = case["text"].as_str().unwrap();

        let single: Value = tokenizer.tokenize(text)?.map(describe).collect();
        assert_eq!(single, case["tokens"], "{}", case["name"]);

        let batch = tokenizer.tokenize_batch([text, "", text])?;
        let batch: Vec<Value> = batch.map(|tokens| tokens.map(describe).collect()).collect();
        assert_eq!(batch, [single.clone(), json!([]), single]);
    }
    Ok(())
}
