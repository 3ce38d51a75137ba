//! Times the crate beside jieba-rs and the bare C ABI, on the workload files named.

use std::ffi::c_void;
use std::hint::black_box;
use std::path::PathBuf;
use std::ptr::{null, null_mut};

use cpu_time::ProcessTime;
use hmmseg::{Mode, Tokenizer};

const ROUNDS: usize = 9;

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

/// In MB/s of processor time, after a pass that undoes what the last one did to the caches.
fn speed<'a, T>(texts: &[&'a str], mut cut: impl FnMut(&'a str) -> T) -> f64 {
    let mut pass = || texts.iter().for_each(|text| drop(black_box(cut(text))));
    pass();
    let start = ProcessTime::now();
    pass();
    let seconds = start.elapsed().as_secs_f64();
    texts.iter().map(|text| text.len()).sum::<usize>() as f64 / seconds / 1e6
}

fn read_tokens(tokenizer: &mut Tokenizer, text: &str) -> usize {
    let tokens = tokenizer.tokenize(text).unwrap();
    tokens.map(|t| black_box(t.term).len() + t.end).sum()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let jieba = jieba_rs::Jieba::new();
    let mut words = Tokenizer::new()?;
    let mut index = Tokenizer::builder().mode(Mode::Index).build()?;
    let (mut bare, mut output) = (null_mut(), Output::default());
    let status = unsafe { hmmseg_tokenizer_new(null(), null(), &mut bare, null_mut()) };
    assert_eq!(status, 0);

    for path in std::env::args().skip(1).map(PathBuf::from) {
        let file = std::fs::read_to_string(&path)?;
        let texts: Vec<_> = file.lines().collect();
        let mut best = [0.0f64; 6];
        for _ in 0..ROUNDS {
            let round = [
                speed(&texts, |text| read_tokens(&mut words, text)),
                speed(&texts, |text| words.cut(text).unwrap()),
                speed(&texts, |text| read_tokens(&mut index, text)),
                speed(&texts, |text| unsafe {
                    hmmseg_tokenize(bare, text.as_ptr(), text.len(), 0, &mut output, null_mut())
                }),
                speed(&texts, |text| jieba.cut(text, true)),
                speed(&texts, |text| jieba.cut_for_search(text, true)),
            ];
            best = std::array::from_fn(|i| best[i].max(round[i]));
        }
        let [tokenize, cut, indexing, c, peer, peer_search] = best;
        let workload = path.file_stem().unwrap_or_default().display();
        println!("`cut`\tjieba-rs `cut`\t{workload}\t{cut}\t{peer}");
        println!("`tokenize`\tjieba-rs `cut`\t{workload}\t{tokenize}\t{peer}");
        println!("index mode\tjieba-rs `cut_for_search`\t{workload}\t{indexing}\t{peer_search}");
        println!("`tokenize`\tthe C ABI\t{workload}\t{tokenize}\t{c}");
    }
    Ok(())
}
