/* hmmseg: Chinese word segmentation for full-text search. This header is the whole C ABI.
 *
 *   hmmseg_error error;
 *   hmmseg_tokenizer* tokenizer;
 *   hmmseg_result result;
 *   if (hmmseg_tokenizer_new(NULL, NULL, &tokenizer, &error) != HMMSEG_OK) ...
 *   if (hmmseg_tokenize(tokenizer, text, strlen(text), HMMSEG_UTF8, &result, &error)) ...
 *   ... result.tokens[0 .. result.token_count) ...
 *   hmmseg_tokenizer_free(tokenizer);
 *
 * Errors    A function that can fail returns a status and takes an hmmseg_error* last, which may
 *           be NULL and is written only on failure. After a failure, handles that were to be
 *           created are NULL and all others are still usable. The library never aborts, exits,
 *           prints or lets an exception out.
 * Threads   There is no global mutable state. A model is immutable, and any number of threads
 *           may share it. Every other handle belongs to one thread at a time; a call that takes
 *           it as const only reads it.
 * Pointers  Arguments are borrowed for the call alone. A pointer may be NULL where it says so, or
 *           where its length is 0. The free and release functions accept NULL.
 * Strings   Names, values, paths and messages are NUL-terminated UTF-8.
 */
#ifndef HMMSEG_H
#define HMMSEG_H

#include <stddef.h>
#include <stdint.h>

#ifndef HMMSEG_API
#if defined(_WIN32)
#define HMMSEG_API
#else
#define HMMSEG_API __attribute__((visibility("default")))
#endif
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* ---- Versions and errors ---------------------------------------------------------------- */

#define HMMSEG_VERSION "0.1.0"

/* The version of the library in use, such as "0.1.0". The string is static. */
HMMSEG_API const char* hmmseg_version(void);

typedef int32_t hmmseg_status;
enum {
  HMMSEG_OK = 0,
  HMMSEG_ERROR_ARGUMENT = 1,  /* a NULL pointer, an unknown option, a value out of range */
  HMMSEG_ERROR_MEMORY = 2,    /* an allocation failed */
  HMMSEG_ERROR_IO = 3,        /* a file could not be read or written */
  HMMSEG_ERROR_FORMAT = 4,    /* a damaged or newer model, a bad dictionary or corpus line */
  HMMSEG_ERROR_LIMIT = 5,     /* input past a stated limit */
  HMMSEG_ERROR_CANCELLED = 6, /* a progress callback asked to stop */
  HMMSEG_ERROR_INTERNAL = 7   /* a fault in the library */
};

/* The caller owns it, usually on the stack, and need not initialise it. */
typedef struct hmmseg_error {
  hmmseg_status status;
  char message[1020]; /* valid UTF-8; names the file and line where there is one */
} hmmseg_error;

/* Frees a string that a function of this library handed over. */
HMMSEG_API void hmmseg_string_free(char* string);

/* ---- Models ----------------------------------------------------------------------------- */

/* Score tables plus user words. Immutable and reference-counted: each function that gives a
 * model gives one reference, for hmmseg_model_release. */
typedef struct hmmseg_model hmmseg_model;

/* The model that is built into the library. Reads no file and takes microseconds. */
HMMSEG_API hmmseg_status hmmseg_model_default(hmmseg_model** model, hmmseg_error* error);

/* Reads and validates a model file, binary or JSON. The file is not used after the call, so it
 * may be replaced or removed at any time. */
HMMSEG_API hmmseg_status hmmseg_model_open(const char* path, hmmseg_model** model,
                                           hmmseg_error* error);

/* The same for the bytes of a model file, which are copied. Messages call it `name` (or NULL). */
HMMSEG_API hmmseg_status hmmseg_model_read(const void* data, size_t size, const char* name,
                                           hmmseg_model** model, hmmseg_error* error);

/* Makes a classic model of jieba's pretrained HMM. `path` is jieba's finalseg folder, or
 * cppjieba's hmm_model.utf8. */
HMMSEG_API hmmseg_status hmmseg_model_import(const char* path, hmmseg_model** model,
                                             hmmseg_error* error);

/* Writes the score tables, without user words. `path` is replaced whole or not at all. A classic
 * model is written as JSON if `path` ends in .json. */
HMMSEG_API hmmseg_status hmmseg_model_save(const hmmseg_model* model, const char* path,
                                           hmmseg_error* error);

/* Gives a new model: `base` (NULL for the default) with more user words. The score tables are
 * shared, and `base` does not change.
 *
 * `text` is `size` bytes of UTF-8, one entry a line: `word [count] [tag]`, as jieba, cppjieba
 * and IK write them. A word may hold any character, spaces too, and has at most 64 units and
 * marks. Count 0 removes a word. A later line replaces an earlier one for the same word.
 * Messages call the text `name` (or NULL). */
HMMSEG_API hmmseg_status hmmseg_model_add_dictionary(const hmmseg_model* base, const char* text,
                                                     size_t size, const char* name,
                                                     hmmseg_model** model, hmmseg_error* error);

/* The same for the contents of a file. */
HMMSEG_API hmmseg_status hmmseg_model_add_dictionary_file(const hmmseg_model* base,
                                                          const char* path, hmmseg_model** model,
                                                          hmmseg_error* error);

/* A hash of the score tables and the user words, the same on every machine. */
HMMSEG_API uint64_t hmmseg_model_fingerprint(const hmmseg_model* model);

/* Takes another reference, and returns `model`. */
HMMSEG_API hmmseg_model* hmmseg_model_retain(hmmseg_model* model);
HMMSEG_API void hmmseg_model_release(hmmseg_model* model);

/* ---- Options ---------------------------------------------------------------------------- */

/* Settings for tokenizers, by name and value. No option names a file.
 *
 * A unit is one Han character, one character of another unspaced script, one emoji cluster, one
 * symbol, a run of letters or a run of digits. Units depend on no model or dictionary.
 *
 * mode              words (default)  the segmenter's words, without overlap
 *                   chars            the units
 *                   index            the units; each word, and each known word inside it, is
 *                                    stacked on its first unit
 *                   query            the units; each word is stacked on its first unit
 * normalize         NFKC with case folding. Default true.
 * fold_accents      Remove accents from Latin letters. Default true, but false in words mode.
 * fold_traditional  Fold traditional characters to simplified. Defaults as fold_accents.
 * keep_punctuation  In words mode, give stop punctuation as tokens too. Default false.
 * stop_words        Terms to leave out, separated by white space, and with them any words that
 *                   are stacked on them. Each call adds to the list.
 * stop_punctuation  The characters that end a word and break a phrase, in place of the default:
 *                   Unicode's punctuation classes and all ASCII symbols. Others become units.
 * add_stop_punctuation, remove_stop_punctuation
 *                   Punctuation or symbols to put into that set, or take out of it.
 * cpu               auto (default), or a code path: plain, sse4, avx2, neon. All give the same
 *                   tokens. One that this machine lacks is an error.
 *
 * Booleans are true/false, on/off, yes/no or 1/0. Names and keywords ignore letter case. */
typedef struct hmmseg_options hmmseg_options;

HMMSEG_API hmmseg_status hmmseg_options_new(hmmseg_options** options, hmmseg_error* error);

/* An unknown name or value is an error that lists the known ones. */
HMMSEG_API hmmseg_status hmmseg_options_set(hmmseg_options* options, const char* name,
                                            const char* value, hmmseg_error* error);

/* Adds the words of a UTF-8 file to `stop_words`. */
HMMSEG_API hmmseg_status hmmseg_options_add_stop_words_file(hmmseg_options* options,
                                                            const char* path, hmmseg_error* error);

/* The name of option number `index`, or NULL past the last. The string is static. */
HMMSEG_API const char* hmmseg_options_name(size_t index);

HMMSEG_API void hmmseg_options_free(hmmseg_options* options);

/* ---- Tokens ----------------------------------------------------------------------------- */

/* Lengths and offsets count code units: bytes, or 16-bit units in the machine's byte order. */
typedef int32_t hmmseg_encoding;
enum { HMMSEG_UTF8 = 0, HMMSEG_UTF16 = 1 };

/* The most code units in one call. A stream has no limit on its total length. */
#define HMMSEG_MAX_TEXT_LENGTH ((size_t)1 << 30)

/* A word that mixes types has the lowest of them. */
enum {
  HMMSEG_TYPE_IDEOGRAPHIC = 0,
  HMMSEG_TYPE_HIRAGANA = 1,
  HMMSEG_TYPE_KATAKANA = 2,
  HMMSEG_TYPE_HANGUL = 3,
  HMMSEG_TYPE_SOUTHEAST_ASIAN = 4,
  HMMSEG_TYPE_ALPHANUM = 5,
  HMMSEG_TYPE_NUM = 6,
  HMMSEG_TYPE_EMOJI = 7,
  HMMSEG_TYPE_SYMBOL = 8,
  HMMSEG_TYPE_PUNCTUATION = 9
};

/* Elasticsearch's name for a type, such as "<IDEOGRAPHIC>", or NULL. The string is static. */
HMMSEG_API const char* hmmseg_token_type_name(int type);

enum {
  HMMSEG_FLAG_STACKED = 1 /* index and query modes: a word on top of the units, not a unit */
};

/* Start offsets and positions never decrease from one token to the next. Tokens that come from
 * one character, as the four units of U+337F do, all have that character's offsets.
 *
 * Positions start at 0. They count words in words mode and units in the others. Stop
 * punctuation between two tokens skips one position, however much of it there is, and so does
 * each stop word; white space skips none. */
typedef struct hmmseg_token {
  uint32_t start_offset; /* the token is text[start_offset .. end_offset) */
  uint32_t end_offset;
  uint32_t term_offset; /* its folded term is terms[term_offset ..][0 .. term_length) */
  uint32_t term_length; /* above 0, and never over 32,766 bytes as UTF-8 */
  uint32_t position;
  uint16_t position_length; /* the positions that it spans: 1 unless it is stacked */
  uint8_t type;             /* an HMMSEG_TYPE_ */
  uint8_t flags;            /* HMMSEG_FLAG_ bits; ignore those that you do not know */
} hmmseg_token;

/* The caller owns the struct. The tokenizer owns what it points to, which stays valid until
 * that tokenizer's next call. */
typedef struct hmmseg_result {
  const hmmseg_token* tokens;
  size_t token_count;
  /* In the text's encoding. Each term is well formed and has no NUL at its end. Terms may
   * overlap, and what lies between them is unspecified. */
  const void* terms;
  size_t terms_length;
  /* Batches only: text i has tokens[text_starts[i] .. text_starts[i + 1]). */
  const uint32_t* text_starts;
  /* Streams only: a copy of the part of the stream that these tokens' offsets index. Add the
   * bases to count offsets and positions from the start of the stream. */
  const void* text;
  size_t text_length;
  uint64_t offset_base;
  uint64_t position_base;
  uint64_t reserved[3];
} hmmseg_result;

/* ---- Tokenizers ------------------------------------------------------------------------- */

/* A model, options and scratch space. Make one for each thread, and reuse it. */
typedef struct hmmseg_tokenizer hmmseg_tokenizer;

/* NULL stands for the default model, or the default options. Both may be released afterwards. */
HMMSEG_API hmmseg_status hmmseg_tokenizer_new(const hmmseg_model* model,
                                              const hmmseg_options* options,
                                              hmmseg_tokenizer** tokenizer, hmmseg_error* error);

HMMSEG_API void hmmseg_tokenizer_free(hmmseg_tokenizer* tokenizer);

/* A hash of all that decides the tokens: the version of the rules, the options and, outside
 * chars mode, the model. Equal fingerprints give equal tokens, in any release. */
HMMSEG_API uint64_t hmmseg_tokenizer_fingerprint(const hmmseg_tokenizer* tokenizer);

/* Tokenises one text. No text is invalid: ill-formed UTF-8, lone surrogates, NUL and other
 * control characters act as stop punctuation. */
HMMSEG_API hmmseg_status hmmseg_tokenize(hmmseg_tokenizer* tokenizer, const void* text,
                                         size_t length, hmmseg_encoding encoding,
                                         hmmseg_result* result, hmmseg_error* error);

/* Tokenises `count` texts, each as hmmseg_tokenize would, into one result. They lie end to end
 * in `texts`, and lengths[i] is the length of text i. Offsets and positions count from the
 * start of each text. */
HMMSEG_API hmmseg_status hmmseg_tokenize_batch(hmmseg_tokenizer* tokenizer, const void* texts,
                                               const size_t* lengths, size_t count,
                                               hmmseg_encoding encoding, hmmseg_result* result,
                                               hmmseg_error* error);

/* Takes the next piece of a long text, cut anywhere, even inside a character, and gives the
 * tokens that are now certain; there may be none yet. Set `last` on the final piece, which may
 * be empty. Together the results hold the tokens that hmmseg_tokenize gives for the whole text.
 * Memory depends on the size of a piece alone.
 *
 * A stream ends at its last piece, at a failure, and at any other call that tokenises or folds;
 * the next piece starts a new one. All pieces of a stream have the same encoding. */
HMMSEG_API hmmseg_status hmmseg_tokenize_stream(hmmseg_tokenizer* tokenizer, const void* piece,
                                                size_t length, hmmseg_encoding encoding, int last,
                                                hmmseg_result* result, hmmseg_error* error);

/* Abandons the stream, if there is one. */
HMMSEG_API void hmmseg_tokenizer_reset(hmmseg_tokenizer* tokenizer);

/* Folds a text as this tokenizer folds terms, without cutting it: for prefix and wildcard
 * queries. The folded text is result->terms, and there are no tokens. */
HMMSEG_API hmmseg_status hmmseg_fold(hmmseg_tokenizer* tokenizer, const void* text, size_t length,
                                     hmmseg_encoding encoding, hmmseg_result* result,
                                     hmmseg_error* error);

/* ---- Pinyin ------------------------------------------------------------------------------ */

/* Turns a query that may hold pinyin into the characters that it stands for, for an index made
 * in chars or index mode. Han characters in a query stand for themselves alone.
 *
 * A host that can join phrases with AND and OR calls hmmseg_pinyin_parse, and hmmseg_pinyin_expand
 * for each phrase. One that takes a single stream of tokens calls hmmseg_pinyin_tokenize. What
 * each of the three gives stays valid until the handle's next call of one of them. */
typedef struct hmmseg_pinyin hmmseg_pinyin;

/* `options` are those of the index; their mode is ignored. The model's words decide which
 * spellings are likely. NULL stands for the defaults, and both may be released afterwards. */
HMMSEG_API hmmseg_status hmmseg_pinyin_new(const hmmseg_model* model, const hmmseg_options* options,
                                           hmmseg_pinyin** pinyin, hmmseg_error* error);

HMMSEG_API void hmmseg_pinyin_free(hmmseg_pinyin* pinyin);

enum {
  HMMSEG_PINYIN_PREFIX = 1,  /* parse: the last syllable may go on, so `xi` also finds `xiang` */
  HMMSEG_PINYIN_PHRASE = 2,  /* parse: the whole query is one phrase */
  HMMSEG_PINYIN_INITIALS = 4 /* expand: the index holds the terms of hmmseg_pinyin_initials */
};

/* The most code units in a query. */
#define HMMSEG_PINYIN_MAX_LENGTH ((size_t)1 << 20)

/* A pattern is text in which each sound is a short code that starts with this byte. */
#define HMMSEG_PINYIN_MARK '\x02'

/* One way to read a span of the query. The phrases of a span are adjacent, in order of `part`.
 * A document matches the span by sound if it holds one phrase of each part. It should also match
 * by the span's own text, which is how a Latin word finds itself. */
typedef struct hmmseg_pinyin_phrase {
  const char* pattern;   /* for hmmseg_pinyin_expand; plain text if it holds no mark */
  uint32_t start_offset; /* the span is text[start_offset .. end_offset); spans do not overlap */
  uint32_t end_offset;
  uint32_t part;   /* from 0; only a long or very ambiguous span has several */
  uint32_t weight; /* from 1 to 3: what a match is worth. Common words weigh most. */
} hmmseg_pinyin_phrase;

/* Finds the pinyin in `length` bytes of UTF-8. What lies outside the spans is ordinary text. */
HMMSEG_API hmmseg_status hmmseg_pinyin_parse(hmmseg_pinyin* pinyin, const char* text, size_t length,
                                             uint32_t flags, const hmmseg_pinyin_phrase** phrases,
                                             size_t* count, hmmseg_error* error);

/* Tokenises a pattern as chars mode does, in UTF-8. A sound takes one position and gives a token
 * for each term that may stand there; all but the first are HMMSEG_FLAG_STACKED. */
HMMSEG_API hmmseg_status hmmseg_pinyin_expand(hmmseg_pinyin* pinyin, const char* pattern,
                                              size_t length, uint32_t flags, hmmseg_result* result,
                                              hmmseg_error* error);

/* Gives a query as one graph of tokens that stays within the limits below.
 * Tokens at one position are alternatives, and each leads to position + position_length. A
 * token's offsets are those of the run of pinyin that it comes from. */
HMMSEG_API hmmseg_status hmmseg_pinyin_tokenize(hmmseg_pinyin* pinyin, const void* text,
                                                size_t length, hmmseg_encoding encoding,
                                                hmmseg_result* result, hmmseg_error* error);

/* Tells hmmseg_pinyin_tokenize how many tokens the host takes at one position (by default 1,024,
 * as Lucene does) and in all (by default 7,500). Neither goes below 1,024, nor `terms` above
 * 10,000. Past `terms`, the rest of the query is left out, so that it requires less.
 *
 * A syllable always has all its characters. An initial has the commonest that fit in `stack` and
 * in a quarter of `terms`: with 1,024, all those of China's standard list; with 2,048, all. */
HMMSEG_API hmmseg_status hmmseg_pinyin_set_limits(hmmseg_pinyin* pinyin, size_t stack, size_t terms,
                                                  hmmseg_error* error);

/* Optional help from the index, which makes initials fast: the terms to stack on the unit whose
 * term is `length` bytes of UTF-8. Gives their number, which is 0 unless the unit is a Han
 * character, and points `*terms` at them, end to end and 2 bytes each, until the next call of
 * this function. They depend on no model and are the same in every release. */
HMMSEG_API hmmseg_status hmmseg_pinyin_initials(hmmseg_pinyin* pinyin, const char* term,
                                                size_t length, const char** terms, size_t* count,
                                                hmmseg_error* error);

/* ---- Training and evaluation ------------------------------------------------------------- */

/* A corpus is UTF-8 with a sentence a line, as words separated by white space or as `word/tag`
 * items, or it is CoNLL-U. Messages call a text `name` (or NULL). */

typedef struct hmmseg_score {
  uint64_t gold_words; /* punctuation counts as words */
  uint64_t output_words;
  uint64_t correct_words; /* those with exactly the span of a gold word */
  uint64_t unknown_words; /* Chinese gold words, longer than a character, that it does not list */
  uint64_t correct_unknown_words;
  double precision; /* these four run from 0 to 1 */
  double recall;
  double f1;
  double unknown_recall;
} hmmseg_score;

/* Joins the words of each sentence of a corpus, cuts the text with `model` (NULL for the
 * default) and compares. */
HMMSEG_API hmmseg_status hmmseg_evaluate(const hmmseg_model* model, const char* corpus, size_t size,
                                         const char* name, hmmseg_score* score,
                                         hmmseg_error* error);

/* The same for the contents of a file. */
HMMSEG_API hmmseg_status hmmseg_evaluate_file(const hmmseg_model* model, const char* path,
                                              hmmseg_score* score, hmmseg_error* error);

/* Gathers sentences and makes a model of them. */
typedef struct hmmseg_trainer hmmseg_trainer;

/* `algorithm` is one of these, or NULL for the first:
 *
 * perceptron  the context model, from segmented text
 * counts      the classic model, from segmented text
 * baum-welch  adapts the classic model `from` to text that is not segmented
 *
 * `from` is a model of the same kind to go on from, or NULL to start afresh. */
HMMSEG_API hmmseg_status hmmseg_trainer_new(const char* algorithm, const hmmseg_model* from,
                                            hmmseg_trainer** trainer, hmmseg_error* error);

/* Sets an option, before any text is added. One that the algorithm lacks is an error.
 *
 * epochs           perceptron, baum-welch: passes over the corpus.
 * seed             perceptron: the same seed and inputs give the same model. Default 1.
 * builtin_lexicon  perceptron: without `from`, know the default model's words. Default true.
 * corpus_lexicon   perceptron: list the words that the corpus holds twice or more. Default true.
 * max_pairs        perceptron: the most character pairs to keep beside those that begin a word.
 *                  Fewer make a smaller, faster model. By default all that matter are kept.
 * smoothing        counts, baum-welch: added to each count; 0 for none. Default 0.1, or what
 *                  `from` has. */
HMMSEG_API hmmseg_status hmmseg_trainer_set(hmmseg_trainer* trainer, const char* name,
                                            const char* value, hmmseg_error* error);

typedef int32_t hmmseg_input;
enum {
  HMMSEG_INPUT_CORPUS = 0,    /* a corpus to learn from */
  HMMSEG_INPUT_DEV = 1,       /* a corpus to score after each epoch; the best epoch is kept */
  HMMSEG_INPUT_DICTIONARY = 2 /* perceptron: `word [count] [tag]` lines for the model's lexicon */
};

/* Adds all of a text, or none of it. */
HMMSEG_API hmmseg_status hmmseg_trainer_add(hmmseg_trainer* trainer, hmmseg_input input,
                                            const char* text, size_t size, const char* name,
                                            hmmseg_error* error);

/* The same for the contents of a file. */
HMMSEG_API hmmseg_status hmmseg_trainer_add_file(hmmseg_trainer* trainer, hmmseg_input input,
                                                 const char* path, hmmseg_error* error);

/* Adds one sentence to learn from: `size` bytes of words separated by white space. */
HMMSEG_API hmmseg_status hmmseg_trainer_add_sentence(hmmseg_trainer* trainer, const char* text,
                                                     size_t size, hmmseg_error* error);

/* A figure that is not known is NaN. */
typedef struct hmmseg_progress {
  uint32_t epoch; /* from 1 */
  uint32_t epochs;
  double done;   /* the share of this epoch that is done; 1 once, at its end */
  double loss;   /* perceptron: the share of wrong boundaries; baum-welch: -log P a character */
  double dev_f1; /* at the end of an epoch, if there is a dev corpus */
} hmmseg_progress;

/* Returns 0 to go on, or anything else to stop with HMMSEG_ERROR_CANCELLED. */
typedef int (*hmmseg_progress_callback)(void* context, const hmmseg_progress* progress);

/* Makes a model from all that was added. `callback` may be NULL. The trainer can take more text
 * and run again. */
HMMSEG_API hmmseg_status hmmseg_trainer_run(hmmseg_trainer* trainer,
                                            hmmseg_progress_callback callback, void* context,
                                            hmmseg_model** model, hmmseg_error* error);

HMMSEG_API void hmmseg_trainer_free(hmmseg_trainer* trainer);

/* ---- Seeing why -------------------------------------------------------------------------- */

/* These give a string for hmmseg_string_free. A NULL model is the default one, and a NULL format
 * is "table". docs/training.md describes the output. */

/* A model's kind, size, fingerprint, and start and transition tables, as "table" or "json". */
HMMSEG_API hmmseg_status hmmseg_model_info(const hmmseg_model* model, const char* format,
                                           char** info, hmmseg_error* error);

/* How words mode cuts `size` bytes of UTF-8: the trellis, the best path and the words that
 * mattered, as "table", "svg" or "json". The text has at most 1,024 units, marks and spaces. */
HMMSEG_API hmmseg_status hmmseg_explain(const hmmseg_model* model, const char* text, size_t size,
                                        const char* format, char** explanation,
                                        hmmseg_error* error);

/* ---- General hidden Markov models -------------------------------------------------------- */

/* A discrete HMM with any states and symbols, or a plain Markov chain, which has no symbols. It
 * has no part in tokenising. Immutable: any number of threads may share it.
 *
 * States and symbols are numbered from 0, tables lie row after row, and logarithms are natural.
 * A model's table holds at most 2^26 numbers. */
typedef struct hmmseg_hmm hmmseg_hmm;

/* In place of a symbol: nothing was observed. */
enum { HMMSEG_HMM_MISSING = -1 };

typedef struct hmmseg_hmm_parameters {
  size_t state_count;
  size_t symbol_count;
  const char* const* states; /* distinct names, or NULL for "0", "1", ... */
  const char* const* symbols;
  const double* start;      /* [state] */
  const double* transition; /* [from][to] */
  const double* emission;   /* [state][symbol] */
} hmmseg_hmm_parameters;

/* Copies the parameters. Each row must sum to 1, give or take 1e-5. */
HMMSEG_API hmmseg_status hmmseg_hmm_new(const hmmseg_hmm_parameters* parameters, hmmseg_hmm** hmm,
                                        hmmseg_error* error);

/* Random tables, to start Baum-Welch from. Only the counts and names of `shape` are read. */
HMMSEG_API hmmseg_status hmmseg_hmm_random(const hmmseg_hmm_parameters* shape, uint64_t seed,
                                           hmmseg_hmm** hmm, hmmseg_error* error);

/* Reads a JSON object with the keys states, symbols, start, transition and emission. A chain
 * lacks the second and the last. */
HMMSEG_API hmmseg_status hmmseg_hmm_open(const char* path, hmmseg_hmm** hmm, hmmseg_error* error);

/* The same for `size` bytes of JSON. Messages call them `name` (or NULL). */
HMMSEG_API hmmseg_status hmmseg_hmm_read(const char* json, size_t size, const char* name,
                                         hmmseg_hmm** hmm, hmmseg_error* error);

/* Writes that JSON, with every digit. `path` is replaced whole or not at all. */
HMMSEG_API hmmseg_status hmmseg_hmm_save(const hmmseg_hmm* hmm, const char* path,
                                         hmmseg_error* error);

/* The same as a string, for hmmseg_string_free. */
HMMSEG_API hmmseg_status hmmseg_hmm_json(const hmmseg_hmm* hmm, char** json, hmmseg_error* error);

/* The model owns the result. NULL gives NULL. */
HMMSEG_API const hmmseg_hmm_parameters* hmmseg_hmm_get(const hmmseg_hmm* hmm);

HMMSEG_API void hmmseg_hmm_free(hmmseg_hmm* hmm);

/* The next three give log P(symbols) and fill the caller's table of length x state_count numbers,
 * which is at most 2^28. The table may be NULL, and then there is no limit. In these and the two
 * after them, a sequence that the model cannot produce is HMMSEG_ERROR_ARGUMENT.
 *
 * log_alpha[t][i] is log P(the symbols up to t, state i at t). */
HMMSEG_API hmmseg_status hmmseg_hmm_forward(const hmmseg_hmm* hmm, const int32_t* symbols,
                                            size_t length, double* log_alpha,
                                            double* log_likelihood, hmmseg_error* error);

/* log_beta[t][i] is log P(the symbols after t | state i at t). */
HMMSEG_API hmmseg_status hmmseg_hmm_backward(const hmmseg_hmm* hmm, const int32_t* symbols,
                                             size_t length, double* log_beta,
                                             double* log_likelihood, hmmseg_error* error);

/* posteriors[t][i] is P(state i at t | all the symbols). */
HMMSEG_API hmmseg_status hmmseg_hmm_posterior(const hmmseg_hmm* hmm, const int32_t* symbols,
                                              size_t length, double* posteriors,
                                              double* log_likelihood, hmmseg_error* error);

/* Writes the `length` most probable states to `path`, and gives log P(path, symbols). The limit
 * of 2^28 holds. */
HMMSEG_API hmmseg_status hmmseg_hmm_viterbi(const hmmseg_hmm* hmm, const int32_t* symbols,
                                            size_t length, int32_t* path, double* log_probability,
                                            hmmseg_error* error);

/* Gives log P(states), by the start and transition tables alone. */
HMMSEG_API hmmseg_status hmmseg_hmm_score_chain(const hmmseg_hmm* hmm, const int32_t* states,
                                                size_t length, double* log_likelihood,
                                                hmmseg_error* error);

/* Draws `length` states and, unless `symbols` is NULL, a symbol for each. A seed gives the same
 * draw on every machine. */
HMMSEG_API hmmseg_status hmmseg_hmm_sample(const hmmseg_hmm* hmm, uint64_t seed, size_t length,
                                           int32_t* states, int32_t* symbols, hmmseg_error* error);

/* `count` sequences that lie end to end. An array that a function does not need may be NULL. */
typedef struct hmmseg_hmm_sequences {
  size_t count;
  const size_t* lengths;
  const int32_t* symbols;
  const int32_t* states;
} hmmseg_hmm_sequences;

/* Fits a model with the counts and names of `shape` to sequences whose states are known. `prior`
 * is a symmetric Dirichlet prior, added to each count; 0 gives maximum likelihood. A row without
 * any count is uniform. */
HMMSEG_API hmmseg_status hmmseg_hmm_fit_supervised(const hmmseg_hmm_parameters* shape,
                                                   const hmmseg_hmm_sequences* sequences,
                                                   double prior, hmmseg_hmm** hmm,
                                                   hmmseg_error* error);

/* The same for a plain chain: symbols are ignored. */
HMMSEG_API hmmseg_status hmmseg_hmm_fit_chain(const hmmseg_hmm_parameters* shape,
                                              const hmmseg_hmm_sequences* sequences, double prior,
                                              hmmseg_hmm** hmm, hmmseg_error* error);

/* Hears the log likelihood of all the sequences after 0, 1, 2, ... updates; the last call is about
 * the result. Returns 0 to go on, or anything else to stop with HMMSEG_ERROR_CANCELLED. */
typedef int (*hmmseg_hmm_callback)(void* context, uint32_t iteration, double log_likelihood,
                                   int converged);

/* Baum-Welch: improves on `from` until the log likelihood moves by less than `tolerance`, or for
 * `max_iterations` updates. `prior` is added to each expected count, except where `from` has a 0.
 * `callback` may be NULL. */
HMMSEG_API hmmseg_status hmmseg_hmm_fit(const hmmseg_hmm* from,
                                        const hmmseg_hmm_sequences* sequences,
                                        uint32_t max_iterations, double tolerance, double prior,
                                        hmmseg_hmm_callback callback, void* context,
                                        hmmseg_hmm** hmm, hmmseg_error* error);

/* Turns sequences of names into sequences of numbers. */
typedef struct hmmseg_hmm_reader hmmseg_hmm_reader;

typedef int32_t hmmseg_hmm_items;
enum {
  HMMSEG_HMM_SYMBOLS = 0,
  HMMSEG_HMM_STATES = 1,
  HMMSEG_HMM_LABELLED = 2 /* each item is symbol/state */
};

/* A name that `hmm` lacks is an error, but with `allow_missing` such a symbol is
 * HMMSEG_HMM_MISSING. If `hmm` is NULL, names are numbered as they appear. */
HMMSEG_API hmmseg_status hmmseg_hmm_reader_new(const hmmseg_hmm* hmm, hmmseg_hmm_items items,
                                               int allow_missing, hmmseg_hmm_reader** reader,
                                               hmmseg_error* error);

/* Adds one sequence of `count` items. */
HMMSEG_API hmmseg_status hmmseg_hmm_reader_add(hmmseg_hmm_reader* reader, const char* const* items,
                                               size_t count, hmmseg_error* error);

/* Adds all of a file, or none: a sequence on each line that is not blank, with white space
 * between items. */
HMMSEG_API hmmseg_status hmmseg_hmm_reader_add_file(hmmseg_hmm_reader* reader, const char* path,
                                                    hmmseg_error* error);

/* Shows all that was added, and the counts and names in `shape`, which may be NULL. The reader
 * owns what they point to, until its next call. */
HMMSEG_API hmmseg_status hmmseg_hmm_reader_get(hmmseg_hmm_reader* reader,
                                               hmmseg_hmm_sequences* sequences,
                                               hmmseg_hmm_parameters* shape, hmmseg_error* error);

HMMSEG_API void hmmseg_hmm_reader_free(hmmseg_hmm_reader* reader);

#ifdef __cplusplus
}
#endif

#endif /* HMMSEG_H */
