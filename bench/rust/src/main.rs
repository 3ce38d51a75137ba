//! Times the crate beside jieba-rs and the bare C ABI. It reads the output of workloads.py.

use std::ffi::c_void;
use std::hint::black_box;
use std::ptr::{null, null_mut};
use std::time::Instant;

const ROUNDS: usize = 15;

/// Room for an `hmmseg_result`.
type Output = [u64; 12];

extern "C" {
    fn hmmseg_tokenizer_new(
        model: *const c_void,
        options: *const c_void,
        tokenizer: *mut *mut c_void,
        error: *mut c_void,
    ) -> i32;
    fn hmmseg_tokenize(
        tokenizer: *mut c_void,
        text: *const u8,
        length: usize,
        encoding: i32,
        result: *mut Output,
        error: *mut c_void,
    ) -> i32;
}

/// In MB/s, after a pass that undoes what the last contender did to the caches.
fn speed<'a, T>(texts: &[&'a str], mut cut: impl FnMut(&'a str) -> T) -> f64 {
    let mut pass = || texts.iter().for_each(|text| drop(black_box(cut(text))));
    pass();
    let start = Instant::now();
    pass();
    let seconds = start.elapsed().as_secs_f64();
    texts.iter().map(|text| text.len()).sum::<usize>() as f64 / seconds / 1e6
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let workloads: Vec<serde_json::Value> = serde_json::from_reader(std::io::stdin().lock())?;
    let jieba = jieba_rs::Jieba::new();
    let mut tokenizer = hmmseg::Tokenizer::new()?;
    let (mut bare, mut output) = (null_mut(), Output::default());
    let status = unsafe { hmmseg_tokenizer_new(null(), null(), &mut bare, null_mut()) };
    assert_eq!(status, 0);

    println!(
        "| text | `tokenize` MB/s | `tokenize` / C | `tokenize` / jieba-rs | `cut` / jieba-rs |"
    );
    println!("|---|---|---|---|---|");
    for workload in &workloads {
        let texts = workload["texts"].as_array().ok_or("no texts")?;
        let texts: Vec<_> = texts.iter().filter_map(|text| text.as_str()).collect();
        let mut best = [0.0f64; 4];
        for _ in 0..ROUNDS {
            let round = [
                speed(&texts, |text| {
                    let tokens = tokenizer.tokenize(text).unwrap();
                    tokens
                        .map(|t| black_box(t.term).len() + t.end)
                        .sum::<usize>()
                }),
                speed(&texts, |text| tokenizer.cut(text).unwrap()),
                speed(&texts, |text| unsafe {
                    hmmseg_tokenize(bare, text.as_ptr(), text.len(), 0, &mut output, null_mut())
                }),
                speed(&texts, |text| jieba.cut(text, true)),
            ];
            best = std::array::from_fn(|i| best[i].max(round[i]));
        }
        let [tokenize, cut, c, peer] = best;
        println!(
            "| {} | {tokenize:.0} | {:.2} | {:.1}x | {:.1}x |",
            workload["name"].as_str().ok_or("no name")?,
            tokenize / c,
            tokenize / peer,
            cut / peer
        );
    }
    Ok(())
}
