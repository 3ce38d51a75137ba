//! The part of `hmmseg.h` that the crate uses. Each `unsafe` block elsewhere rests on that
//! header's contract: arguments are borrowed for the call alone.

use std::ffi::{c_char, c_int, c_void};

use crate::{Progress, Score};

pub type Status = i32;
pub const UTF8: i32 = 0;
pub const FLAG_STACKED: u8 = 1;

#[repr(C)]
pub struct Model([u8; 0]);
#[repr(C)]
pub struct Options([u8; 0]);
#[repr(C)]
pub struct Tokenizer([u8; 0]);
#[repr(C)]
pub struct Trainer([u8; 0]);

#[repr(C)]
pub struct Error {
    pub status: Status,
    pub message: [c_char; 1020],
}

#[repr(C)]
pub struct Token {
    pub start_offset: u32,
    pub end_offset: u32,
    pub term_offset: u32,
    pub term_length: u32,
    pub position: u32,
    pub position_length: u16,
    pub token_type: u8,
    pub flags: u8,
}

/// `hmmseg_result`.
#[repr(C)]
pub struct Output {
    pub tokens: *const Token,
    pub token_count: usize,
    pub terms: *const u8,
    pub terms_length: usize,
    pub text_starts: *const u32,
    pub text: *const u8,
    pub text_length: usize,
    pub offset_base: u64,
    pub position_base: u64,
    pub reserved: [u64; 3],
}

pub type Callback = unsafe extern "C" fn(context: *mut c_void, progress: *const Progress) -> c_int;

extern "C" {
    pub fn hmmseg_version() -> *const c_char;
    pub fn hmmseg_token_type_name(token_type: c_int) -> *const c_char;

    pub fn hmmseg_model_default(model: *mut *mut Model, error: *mut Error) -> Status;
    pub fn hmmseg_model_open(
        path: *const c_char,
        model: *mut *mut Model,
        error: *mut Error,
    ) -> Status;
    pub fn hmmseg_model_read(
        data: *const u8,
        size: usize,
        name: *const c_char,
        model: *mut *mut Model,
        error: *mut Error,
    ) -> Status;
    pub fn hmmseg_model_save(model: *const Model, path: *const c_char, error: *mut Error)
        -> Status;
    pub fn hmmseg_model_add_dictionary(
        base: *const Model,
        text: *const u8,
        size: usize,
        name: *const c_char,
        model: *mut *mut Model,
        error: *mut Error,
    ) -> Status;
    pub fn hmmseg_model_add_dictionary_file(
        base: *const Model,
        path: *const c_char,
        model: *mut *mut Model,
        error: *mut Error,
    ) -> Status;
    pub fn hmmseg_model_fingerprint(model: *const Model) -> u64;
    pub fn hmmseg_model_retain(model: *mut Model) -> *mut Model;
    pub fn hmmseg_model_release(model: *mut Model);

    pub fn hmmseg_options_new(options: *mut *mut Options, error: *mut Error) -> Status;
    pub fn hmmseg_options_set(
        options: *mut Options,
        name: *const c_char,
        value: *const c_char,
        error: *mut Error,
    ) -> Status;
    pub fn hmmseg_options_free(options: *mut Options);

    pub fn hmmseg_tokenizer_new(
        model: *const Model,
        options: *const Options,
        tokenizer: *mut *mut Tokenizer,
        error: *mut Error,
    ) -> Status;
    pub fn hmmseg_tokenizer_free(tokenizer: *mut Tokenizer);
    pub fn hmmseg_tokenizer_fingerprint(tokenizer: *const Tokenizer) -> u64;
    pub fn hmmseg_tokenize(
        tokenizer: *mut Tokenizer,
        text: *const u8,
        length: usize,
        encoding: i32,
        result: *mut Output,
        error: *mut Error,
    ) -> Status;
    pub fn hmmseg_tokenize_batch(
        tokenizer: *mut Tokenizer,
        texts: *const u8,
        lengths: *const usize,
        count: usize,
        encoding: i32,
        result: *mut Output,
        error: *mut Error,
    ) -> Status;
    pub fn hmmseg_fold(
        tokenizer: *mut Tokenizer,
        text: *const u8,
        length: usize,
        encoding: i32,
        result: *mut Output,
        error: *mut Error,
    ) -> Status;

    pub fn hmmseg_evaluate(
        model: *const Model,
        corpus: *const u8,
        size: usize,
        name: *const c_char,
        score: *mut Score,
        error: *mut Error,
    ) -> Status;
    pub fn hmmseg_evaluate_file(
        model: *const Model,
        path: *const c_char,
        score: *mut Score,
        error: *mut Error,
    ) -> Status;

    pub fn hmmseg_trainer_new(
        algorithm: *const c_char,
        from: *const Model,
        trainer: *mut *mut Trainer,
        error: *mut Error,
    ) -> Status;
    pub fn hmmseg_trainer_set(
        trainer: *mut Trainer,
        name: *const c_char,
        value: *const c_char,
        error: *mut Error,
    ) -> Status;
    pub fn hmmseg_trainer_add(
        trainer: *mut Trainer,
        input: i32,
        text: *const u8,
        size: usize,
        name: *const c_char,
        error: *mut Error,
    ) -> Status;
    pub fn hmmseg_trainer_add_file(
        trainer: *mut Trainer,
        input: i32,
        path: *const c_char,
        error: *mut Error,
    ) -> Status;
    pub fn hmmseg_trainer_add_sentence(
        trainer: *mut Trainer,
        text: *const u8,
        size: usize,
        error: *mut Error,
    ) -> Status;
    pub fn hmmseg_trainer_run(
        trainer: *mut Trainer,
        callback: Callback,
        context: *mut c_void,
        model: *mut *mut Model,
        error: *mut Error,
    ) -> Status;
    pub fn hmmseg_trainer_free(trainer: *mut Trainer);
}

/// A slice of an array that may be null when it is empty.
///
/// # Safety
/// `length` items at `start` must stay valid and unchanged for `'a`.
#[inline]
pub unsafe fn slice<'a, T>(start: *const T, length: usize) -> &'a [T] {
    if length == 0 {
        &[]
    } else {
        std::slice::from_raw_parts(start, length)
    }
}
