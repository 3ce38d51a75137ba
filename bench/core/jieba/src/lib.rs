//! The newest jieba-rs behind a C function, so that one program can time it beside hmmseg.

use jieba_rs::Jieba;
use std::{hint::black_box, slice, str, sync::LazyLock};

static JIEBA: LazyLock<Jieba> = LazyLock::new(Jieba::new);

/// Calls `cut` or `cut_for_search`, with the HMM, and returns the number of tokens.
///
/// # Safety
/// `text` points to `length` bytes of valid UTF-8.
#[no_mangle]
pub unsafe extern "C" fn jieba_cut(text: *const u8, length: usize, for_search: bool) -> usize {
    let text = str::from_utf8_unchecked(slice::from_raw_parts(text, length));
    if for_search {
        black_box(JIEBA.cut_for_search(text, true)).len()
    } else {
        black_box(JIEBA.cut(text, true)).len()
    }
}

/// The same for each line of a text, for a caller whose calls are slow.
///
/// # Safety
/// As for [`jieba_cut`].
#[no_mangle]
pub unsafe extern "C" fn jieba_cut_lines(text: *const u8, length: usize, for_search: bool) {
    for line in str::from_utf8_unchecked(slice::from_raw_parts(text, length)).lines() {
        jieba_cut(line.as_ptr(), line.len(), for_search);
    }
}
