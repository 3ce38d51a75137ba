// The native methods for segmenters. Text and tokens are copied in bulk, so that Java never
// holds a pointer and the collector is never blocked.
#include <bit>
#include <memory>
#include <vector>

#include "bridge.hpp"

using namespace hmmseg::jni;

namespace {

// TokenBuffer.java reads a token as six ints.
constexpr size_t kIntsPerToken = 6;
static_assert(sizeof(hmmseg_token) == kIntsPerToken * sizeof(jint));
static_assert(std::endian::native == std::endian::little);

// The constants of Native.java.
enum Action : jint { kTokenize, kPiece, kLastPiece, kFold, kPinyin };

struct Segmenter {
  Segmenter() = default;
  Segmenter(const Segmenter&) = delete;
  Segmenter& operator=(const Segmenter&) = delete;

  ~Segmenter() {
    hmmseg_pinyin_free(pinyin);
    hmmseg_tokenizer_free(tokenizer);
    hmmseg_options_free(options);
    hmmseg_model_release(model);
  }

  hmmseg_model* model = nullptr;
  hmmseg_options* options = nullptr;
  hmmseg_tokenizer* tokenizer = nullptr;
  hmmseg_pinyin* pinyin = nullptr;  // made on first use
  std::vector<jchar> text;
  hmmseg_result result{};
};

// Java has checked the range.
void take_text(JNIEnv* env, Segmenter& segmenter, jcharArray text, jint offset, jint length) {
  if (segmenter.text.size() < static_cast<size_t>(length)) {
    segmenter.text.resize(length);
  }
  env->GetCharArrayRegion(text, offset, length, segmenter.text.data());
}

hmmseg_status make_pinyin(Segmenter& segmenter, hmmseg_error* error) {
  return segmenter.pinyin != nullptr
             ? HMMSEG_OK
             : hmmseg_pinyin_new(segmenter.model, segmenter.options, &segmenter.pinyin, error);
}

hmmseg_status perform(Segmenter& segmenter, jint action, size_t length, hmmseg_error* error) {
  const jchar* text = segmenter.text.data();
  hmmseg_result* result = &segmenter.result;
  switch (action) {
    case kTokenize:
      return hmmseg_tokenize(segmenter.tokenizer, text, length, HMMSEG_UTF16, result, error);
    case kFold:
      return hmmseg_fold(segmenter.tokenizer, text, length, HMMSEG_UTF16, result, error);
    case kPinyin:
      hmmseg_tokenizer_reset(segmenter.tokenizer);
      if (make_pinyin(segmenter, error)) {
        return error->status;
      }
      return hmmseg_pinyin_tokenize(segmenter.pinyin, text, length, HMMSEG_UTF16, result, error);
    default:
      return hmmseg_tokenize_stream(segmenter.tokenizer, text, length, HMMSEG_UTF16,
                                    action == kLastPiece, result, error);
  }
}

// Gives the result's two sizes, and copies it if the arrays have room.
jlong deliver(JNIEnv* env, const hmmseg_result& result, jintArray tokens, jcharArray terms) {
  const size_t ints = result.token_count * kIntsPerToken;
  if (ints <= static_cast<size_t>(env->GetArrayLength(tokens)) &&
      result.terms_length <= static_cast<size_t>(env->GetArrayLength(terms))) {
    env->SetIntArrayRegion(tokens, 0, static_cast<jsize>(ints),
                           reinterpret_cast<const jint*>(result.tokens));
    env->SetCharArrayRegion(terms, 0, static_cast<jsize>(result.terms_length),
                            static_cast<const jchar*>(result.terms));
  }
  return static_cast<jlong>(uint64_t{result.token_count} << 32 | result.terms_length);
}

}  // namespace

NATIVE_METHOD(jlong, newSegmenter)(JNIEnv* env, jclass native, jlong model, jbyteArray options) {
  return guarded(env, native, [&](hmmseg_error* error) -> jlong {
    auto segmenter = std::make_unique<Segmenter>();
    segmenter->model = hmmseg_model_retain(from_handle<hmmseg_model>(model));
    if (hmmseg_options_new(&segmenter->options, error)) {
      return 0;
    }
    const std::string pairs = to_string(env, options);
    for (const char* name = pairs.data(); name < pairs.data() + pairs.size();) {
      const char* value = name + std::strlen(name) + 1;
      if (hmmseg_options_set(segmenter->options, name, value, error)) {
        return 0;
      }
      name = value + std::strlen(value) + 1;
    }
    if (hmmseg_tokenizer_new(segmenter->model, segmenter->options, &segmenter->tokenizer, error)) {
      return 0;
    }
    return to_handle(segmenter.release());
  });
}

NATIVE_METHOD(void, freeSegmenter)(JNIEnv*, jclass, jlong handle) {
  delete from_handle<Segmenter>(handle);
}

NATIVE_METHOD(jlong, segmenterFingerprint)(JNIEnv*, jclass, jlong handle) {
  const Segmenter& segmenter = *from_handle<Segmenter>(handle);
  return static_cast<jlong>(hmmseg_tokenizer_fingerprint(segmenter.tokenizer));
}

NATIVE_METHOD(void, reset)(JNIEnv*, jclass, jlong handle) {
  hmmseg_tokenizer_reset(from_handle<Segmenter>(handle)->tokenizer);
}

NATIVE_METHOD(jlong, setPinyinLimits)
(JNIEnv* env, jclass native, jlong handle, jint stack, jint terms) {
  return guarded(env, native, [&](hmmseg_error* error) -> jlong {
    Segmenter& segmenter = *from_handle<Segmenter>(handle);
    return make_pinyin(segmenter, error) ||
           hmmseg_pinyin_set_limits(segmenter.pinyin, stack, terms, error);
  });
}

NATIVE_METHOD(jlong, run)
(JNIEnv* env, jclass native, jlong handle, jint action, jcharArray text, jint offset, jint length,
 jintArray tokens, jcharArray terms, jlongArray bases) {
  return guarded(env, native, [&](hmmseg_error* error) -> jlong {
    Segmenter& segmenter = *from_handle<Segmenter>(handle);
    take_text(env, segmenter, text, offset, length);
    if (perform(segmenter, action, length, error)) {
      return 0;
    }
    if (action == kPiece || action == kLastPiece) {
      const jlong values[] = {static_cast<jlong>(segmenter.result.offset_base),
                              static_cast<jlong>(segmenter.result.position_base)};
      env->SetLongArrayRegion(bases, 0, 2, values);
    }
    return deliver(env, segmenter.result, tokens, terms);
  });
}

NATIVE_METHOD(jlong, runBatch)
(JNIEnv* env, jclass native, jlong handle, jcharArray texts, jintArray lengths, jintArray tokens,
 jcharArray terms, jintArray starts) {
  return guarded(env, native, [&](hmmseg_error* error) -> jlong {
    Segmenter& segmenter = *from_handle<Segmenter>(handle);
    take_text(env, segmenter, texts, 0, env->GetArrayLength(texts));
    const jsize count = env->GetArrayLength(lengths);
    std::vector<jint> narrow(count);
    env->GetIntArrayRegion(lengths, 0, count, narrow.data());
    const std::vector<size_t> wide(narrow.begin(), narrow.end());
    if (hmmseg_tokenize_batch(segmenter.tokenizer, segmenter.text.data(), wide.data(), count,
                              HMMSEG_UTF16, &segmenter.result, error)) {
      return 0;
    }
    env->SetIntArrayRegion(starts, 0, count + 1,
                           reinterpret_cast<const jint*>(segmenter.result.text_starts));
    return deliver(env, segmenter.result, tokens, terms);
  });
}

NATIVE_METHOD(void, fetch)(JNIEnv* env, jclass, jlong handle, jintArray tokens, jcharArray terms) {
  deliver(env, from_handle<Segmenter>(handle)->result, tokens, terms);
}
